### Turkish. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Türkçe
language-direction = ltr
language-separator = {"."}

two-sentences = { $first } { $second }
two-lines =
    { $first }
    { $second }
percentage = %{ $percent }

full-stop = { $stopped ->
    [yes] {""}
   *[no] {"."}
}

## Beginning a game

need-shape = Aklından bir kelime tut. Kaç harfli?
in-english = Bu oyun İngilizce.
nothing-to-draw = Yenisini seçecek bir liste yok.
nothing-to-practise = Çalışacak kelime yok. Bilemediğin ya da yardım aldığın kelimeler buraya gelir.
secret-no-letters = Bunda tahmin edilecek harf yok. En az bir harf kullan.
secret-too-long = Bu çok uzun. En fazla { $most } karakter kullan.

## Playing

news-guess = { $count ->
    [0] Maalesef { $letter } harfi yok.
    [1] Evet, bir tane { $letter } var.
    [2] Evet, iki tane { $letter } var.
   *[other] Evet, { $count } tane { $letter } var.
}
news-wrong-answer = Maalesef cevap { $answer } değil.
news-misspelt = Tam olmadı. Doğru harflerin yerinde kalıyor.
news-mispunctuated = Harfler doğru. Kesme işaretlerini, kısa çizgileri ve boşlukları kontrol et.
news-no-capital = Harfler doğru ama büyük harf gerekiyor.
news-right-answer = Evet, bildin!
taken-back = Geri alındı: { $what }
taken-back-answer = Cevap geri alındı.
matches = { NUMBER($count, useGrouping: "false") } kelime uyuyor
misses-left = { $count } hata hakkı kaldı
tries-left = { $count } deneme hakkı kaldı
guesses = { $count } tahmin
team-standing = { $up ->
    [yes] { $name } (sıra onlarda): { points }.
   *[no] { $name }: { points }.
}
points = { $score } puan
pupil-first-time = İlk denemede doğru: { $known }/{ $size }.
pupil-kept-going = Pes etmedin ve { $more } tane daha bildin.
pupil-learnt = Öğrendiğin kelimeler: { $solved }/{ $size }.
pupil-tested = Doğru yazdıkların: { $known }/{ $size }.
test-waiting = Cevapların alındı. Test bitince sonuçlarını göreceksin.

refusal-blank = Hiçbir şey yazmadın. Bir harf yaz.
refusal-not-a-letter = Bu bir harf değil. Bir harf yaz.
refusal-whole-word = Kelimenin tamamını yaz.
refusal-other-script = { $letter } başka bir alfabeden, bu yüzden sayılmadı. Klavyenin dilini kontrol et.
refusal-repeated-hit = { $letter } harfini zaten buldun. Başka bir harf dene.
refusal-repeated-miss = { $letter } harfini zaten denedin, o harf yok.
refusal-repeated-answer = Bunu zaten denedin, cevap { $answer } değil.
refusal-wrong-length = Cevap { $count } harfli, senin yazdığın ise { $typed } harfli.
refusal-wrong-number = Panodaki sayı bu değil. Tekrar dene.
refusal-not-the-phrase = Aranan söz bu değil. Tahmine devam et.
refusal-inside-a-syllable = Heceler ilk harfleriyle bulunur. Bir sessiz harf dene.
refusal-no-clue = Bunun ipucu yok.
refusal-no-hint = Maalesef verilecek bir yardım yok.
refusal-no-help-in-a-run = Maratonda yardım ya da ipucu yok.
refusal-nothing-to-take-back = Geri alınacak bir şey yok.
refusal-over = Bu oyun bitti.
refusal-not-now = Oyunun bu aşamasında bu yapılamaz.

## The end of a game

ending-won = Kazandın! { ending-given-up }
ending-right = Doğru! { ending-given-up }
ending-not-yet = İyi denemeydi! { ending-given-up }
ending-capital = Büyük harfle yazılır: { $word }
ending-lost = Kaybettin. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] Aranan söz: { $answer }{ full-stop }
   *[no] Aranan kelime: { $answer }{ full-stop }
}
ending-uncovered = Yaşasın! { guesses } ile buldun.
ending-uncovered-slowly = Çözüldü. { guesses } ile buldun.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Ben kazandım! Tuttuğun söz: { $answer }{ full-stop }
   *[no] Ben kazandım! Tuttuğun kelime: { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Kazandın! Tuttuğun sözü bulamadım.
   *[no] Kazandın! Tuttuğun kelimeyi bulamadım.
}
ending-disproved = Yanıtlarından biri yanlış olduğu için bu bir galibiyet sayılmaz.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Hiç hata yok.
   *[other] { $count } hata.
}
par = { $standing ->
    [under] Hedef { $par } idi, sen daha iyisini yaptın!
    [level] Hedef { $par } idi, tam tutturdun.
    [helped] Hedef { $par } idi, ama yardım aldın.
    [both-lost] Bunu iyi bir oyuncu da kaybederdi.
   *[over] Hedef { $par } idi.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Kelime { $number } · Hedef { $par }
   *[other] Kelime { $number } · Hedef { $par } · Rekor { $best }
}
run-won-back = Bir hata hakkını geri kazandın, { $count } hakla devam ediyorsun.
run-over = { $count ->
    [0] Maraton bitti.
   *[other] Maraton bitti, { $count } kelime çözdün.
}
run-new-best = Bu senin yeni rekorun!
run-best = Rekorun { $count } kelime.
run-left = { $number }. kelimeden devam et.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Söz: { $result } { $trail }
   *[no] Kelime: { $result } { $trail }
}
day-result = { $result }, hedef { $par }
day-misses = { $count ->
    [0] hatasız
   *[other] { $count } hata
}
day-unsolved = çözülemedi
day-streak = Seri: { $count } gün

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Sözler · { $language }
    [pictures] Resimler · { $language }
    [dictionary] Sözlük · { $language }
   *[words] Günlük kelimeler · { $language }
}
pack-theme = { $name ->
    [birds] Kuşlar
    [body] Vücut
    [clothes] Giysiler
    [food] Yiyecekler
    [garden] Bahçe
    [home] Evde
    [jobs] Meslekler
    [music] Müzik
    [ocean] Okyanus
    [school] Okul
    [space] Uzay
    [sports] Spor
    [travel] Seyahat
   *[animals] Hayvanlar
}

## The review of a finished game

review-swing = Belirleyici tahmin { $guess } oldu: kazanma olasılığın { $before } iken { $after } oldu.
review-long-shot = Belirleyici tahmin { $guess } oldu: çıkma olasılığı { $chance } idi.
review-narrowing = Belirleyici tahmin { $guess } oldu: uyan { $before } kelimeden geriye { $after } kelime kaldı.
review-filling = Belirleyici tahmin { $guess } oldu: { $count } boşluğu doldurdu.
review-instead = Çözücü { $letter } harfini denerdi.
review-unlucky = Çözücü de aynı harfi denerdi.
review-heading = { $column ->
    [guess] Tahmin
    [result] Sonuç
    [solver] Çözücü
    [before] Önce
    [yours] Seninki
    [theirs] En iyi
   *[after] Sonra
}
review-note = { $kind ->
    [words] “Önce” ve “Sonra”, oyunun hâlâ seçebileceği kelimelerin sayısıdır.
    [hitting] “Seninki” ve “En iyi”, senin harfinin ve çözücünün harfinin çıkma olasılığıdır.
   *[winning] “Önce” ve “Sonra”, çözücü gibi oynayınca kazanma olasılığıdır.
}
review-outcome = { $hit ->
    [yes] doğru
   *[no] yanlış
}

## Hints

hint = { $letter } harfini dene. { $reason }
hint-bare = { $letter } harfini dene.
reason-only = Tek bir cevap uyuyor, onda da { $letter } var.
reason-in-all = Uyan her cevapta { $letter } var, yani kesin çıkar.
reason-in-most = Uyan { $matches } cevabın { $holders } tanesinde { $letter } var; en çok geçen harf bu.
reason-in-as-many = Uyan { $matches } cevabın { $holders } tanesinde { $letter } var; daha çok geçen bir harf yok.
reason-in-fewer = Uyan { $matches } cevabın { $holders } tanesinde { $letter } var. { $commoner } daha çok geçiyor ama uzun vadede { $letter } daha iyi.
reason-nothing-likely = Kalan harflerin hiçbiri pek olası değil, o yüzden { $letter } harfini dene.
reason-estimated = { $grounds ->
    [blend] Uyan cevaplara ve kelimelerin yazılışına bakılırsa { likelihood }
    [list] Listedeki kelimelerin yazılışına bakılırsa { likelihood }
    [phrases] Boşluklara gelebilecek kelimelere bakılırsa { likelihood }
   *[spelling] Kelimelerin yazılışına bakılırsa { likelihood }
}
likelihood = { $letter } harfinin çıkma olasılığı yaklaşık %{ $percent }.
outlook-sure = Bundan sonra en iyi hamleleri yaparsan kesin kazanırsın.
outlook-wins = Bundan sonra iyi oynarsan %{ $percent } olasılıkla kazanırsın.
outlook-dodged = Kelime hâlâ senden kaçabilir.
outlook-no-misses = Bundan sonra iyi oynarsan hiç hata yapmadan bitirebilirsin.
outlook-few-misses = Bundan sonra iyi oynarsan pek hata yapmazsın.
outlook-misses = Bundan sonra iyi oynarsan ortalama { $whole },{ $tenths } hata daha yaparsın.

## The reverse game, in which the computer guesses

reverse-guess = Tahminim { $letter }. Nerede?
reverse-doubt = Bildiğim hiçbir kelime yanıtlarına uymuyor. Hepsi doğruysa kelimelerin yazılışından yola çıkacağım.
reverse-fits = { $word } bütün yanıtlarına uyuyor. İyi oynadın!
reverse-misplaced = { $letter } harfi için verdiğin yanıt { $word } ile uyuşmuyor.
reply-shape = Harf sayısını yaz (en fazla { $most }): tek kelime için 5, birkaç kelime için 3 4 gibi.
reply-taken = Orada { $shown } olduğunu söylemiştin, yani { $guess } olamaz. Yanlış verdiğin bir yanıtı geri alabilirsin.
reply-no-letter-there = Oraya harf gelmiyor.
reply-no-such-place = { $place } numaralı yer yok: kelimen { $count } harfli.
reply-unclear = { $letter } harfinin yerlerini 1 3 gibi belirt ya da olmadığını söyle.
reply-moved = { $letter } harfi için böyle dememiştin. Yanlış verdiğin bir yanıtı geri alabilirsin.
reply-not-guessed = { $letter } harfini henüz söylemedim, onu yazma.
reply-misfit = { $word } panoya uymuyor.

## For a screen reader

spoken-empty = Boş bir pano.
spoken-blank = boş
spoken-place = { $first ->
    [yes] { $word }
   *[no] Sonraki kelime, { $word }
}
spoken-bare-word = { $count ->
    [one] { $count } harf, boş.
   *[other] { $count } harf, hepsi boş.
}
spoken-word = { $count } harf: { $cells }.

figure-happy = { $figure ->
    [snowman] Güneş saklandı, kardan adamın da küçük bir arkadaşı oldu.
    [balloons] Balonlar ayıyı gökkuşağının üzerinden uçuruyor.
    [flower] Çiçek, yanında iki fideyle gökkuşağının altında açıyor.
   *[gallows] Korkuluk kurtuldu, sevinçten zıplıyor.
}
figure-whole = { $figure ->
    [snowman] Kardan adam sapasağlam, kolunda da bir kuş var.
   *[gallows] Korkuluk tamamlandı.
}
figure-bare = { $figure ->
    [snowman] Kardan adam eridi gitti.
    [balloons] Ayı son balonuna da el salladı.
    [flower] Çiçek son yaprağını da döktü.
   *[gallows] Darağacı boş.
}
figure-left = { $figure ->
    [flower] Çiçeğin { $count } yaprağı kaldı.
   *[balloons] Ayının { $count } balonu kaldı.
}
figure-gained = { $count ->
    [0] Korkuluğa { figure-parts } eklenmedi.
   *[other] Korkuluğa { figure-parts } eklendi.
}
figure-lost = { $count ->
    [0] Korkuluktan { figure-parts } eksilmedi.
   *[other] Korkuluktan { figure-parts } eksildi.
}
figure-melted = { $count ->
    [0] Kardan adamdan { figure-parts } eksilmedi.
   *[other] Kardan adamdan { figure-parts } eksildi.
}
figure-parts = { $count ->
    [0] başka bir şey
    [1] { $first }
    [2] { $first } ve { $last }
   *[other] { $first }, { $last } ve aradaki her şey
}
figure-part = { $part ->
    [base] alt gövde
    [body] gövde
    [buttons] düğmeler
    [eyes] gözler
    [hat] şapka
    [head] baş
    [left-arm] sol kol
    [left-boot] sol çizme
    [left-hand] sol el
    [left-leg] sol bacak
    [middle] göbek
    [nose] burun
    [right-arm] sağ kol
    [right-boot] sağ çizme
    [right-hand] sağ el
    [right-leg] sağ bacak
    [robin] kuş
    [scarf] atkı
    [smile] gülümseme
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = Pano çok uzun. En fazla { $most } karakter kullan.
board-control = Panoda bir kontrol karakteri var. Harfleri, boşluklar için de _ işaretini kullan.
board-not-a-letter = { $sign } bir harf değil, bu yüzden yanlış tahmin sayılamaz.
board-no-letters = Panoda harf ya da boşluk yok. Şöyle yaz: po_ta_al.
board-contradiction = { $letter } hem panoda hem de yanlış harfler arasında. Birinden çıkar.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. En olası cevaplar:
    [some] { solver-matches }. En olası { $shown } tanesi:
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] Listede uyan bir şey yok
    [one] { $composed ->
        [yes] Listeden { $matches } kayıt uyuyor
       *[no] { $matches } kelime uyuyor
    }
   *[other] { $composed ->
        [yes] Listeden { $matches } kayıt uyuyor
       *[no] { $matches } kelime uyuyor
    }
}
solver-composed = Kelime kelime birleştirilenler:
solver-oversight = { $answer } olabilir mi? Bu çok daha olası, ama { $letter } harfinin bir boşlukta da olması gerekir. Bilinen harf her yerde açılır; tahtayı kontrol et.
solver-full = Pano dolu, tahmin edilecek bir şey kalmadı.
solver-all-tried = Bütün harfler denendi.
solver-foreign = Panodaki harflerin hiçbiri bu listede yok. “{ label-words-from }” bölümünden başka bir liste seç.
solver-slight = <%1
solver-off = Oyunu yöneten kişi izin vermedikçe, ders ya da yarışma sürerken çözücü kapalıdır.

label-title-solver = Çözücü · Blanks
label-solver = Çözücü
label-solver-link = Takıldın mı? Çözücüye sor
label-solver-board = Pano (her boşluk için _ yaz)
label-solver-wrong = Yanlış harfler
label-solver-tiles = Kutular
label-solver-tile = Kelime { $word }, kutu { $place }: { $text }
label-solver-tile-blank = boş
label-solver-add-blank = + Kutu
label-solver-add-word = + Kelime
label-solver-remove = Kaldır
label-solver-blank-out = Boşalt
label-solver-clear = Yeni pano
label-solver-begin = Panoyu yaz ya da “{ label-solver-add-blank }” ile oluştur.
label-solver-tap-tile = Doldurmak için bir kutuya ya da çıkmayan bir harfe dokun.
label-solver-tap-letter = Şimdi harfine ya da başka kutulara dokun.
label-solver-try = { $letter } harfini dene
label-solver-best = En iyi harf
label-solver-answers = Cevaplar
label-solver-words = Kelime kelime
label-solver-words-note = Sabitlemek için bir kelime seç, bırakmak için yeniden seç.
label-solver-word = Kelime { $word }
label-solver-letters = Her harfin çıkma olasılığı
label-solver-switch = Ders ve yarışmalarda çözücüye izin ver
label-solver-barred = Ders ya da yarışma sürerken çözücüyü yalnızca sen kullanabilirsin.
label-solver-allowed = Blanks yeniden başlatılana kadar öğrenciler ve oyuncular da kullanabilir.

## The game show: what the host says

part-toss-up = { $amount } değerinde hızlı tur
part-round = Tur { $number }/{ $rounds }
part-final = Tur { $number }: son çevirme
part-tie-break = Eşitlik bozma turu
part-bonus = Bonus turu

said-welcome = Hoş geldiniz! { label-show-name } başlıyor!
said-began = { $part }.
said-category = { $part }. Kategori: { $category }{ full-stop }
said-spun = { $name } çevirdi: { $amount }.
said-lose-a-turn = { $name } çevirdi: Pas.
said-bankrupt = { $lost ->
    [0] { $name } çevirdi: İflas. Neyse ki kaybedecek bir şeyi yoktu.
   *[other] { $name } çevirdi: İflas! { $lost } kaybetti!
}
said-final-spin = Son çevirme! Sessiz harfler { $value } değerinde, sesliler bedava ve bu son tur.
said-bought = { $name }, { $price } karşılığında { $letter } harfini aldı.
said-called = { $name }, { $letter } dedi.
said-found = { $paid ->
    [0] { $count } tane { $letter } var.
   *[other] { $count } tane { $letter } var, kazanç: { $paid }.
}
said-absent = { $letter } harfi yok.
said-repeated = { $letter } daha önce söylendi.
said-only-vowels = Yalnızca sesli harfler kaldı.
said-no-vowels = Sesli harf kalmadı.
said-free-vowels = Herkes denedi, artık sesli harfler bedava.
said-buzzed = { $name } butona bastı!
said-wrong = { $name }, “{ $answer }” dedi. Doğru değil.
said-wrong-aloud = { $name } cevap verdi ama doğru değil.
said-locked-out = { $name } bu turun dışında kaldı.
said-passed = { $name } pas geçti.
said-time-up = { $name } için süre doldu.
said-solved = { $name }, “{ $answer }” cevabını bildi ve kasasına { $paid } ekledi!
said-unsolved = Kimse bilemedi. Cevap: “{ $answer }”.
said-prize-lost = Cevap: “{ $answer }”. Zarfta { $prize } vardı.
said-given = { $name } bir zarf çekti. Verilen harfler: { $letters }.
said-picked = { $name } şunları seçti: { $letters }.
said-turned = { $count ->
    [0] Hiçbiri yok.
    [one] { $count } kutu açıldı.
   *[other] { $count } kutu açıldı.
}
said-lot = Eşitliği bozacak bulmaca kalmadığı için { $name } kurayla { $paid } kazandı.
said-corrected = Sunucunun düzeltmesiyle { $name } için yeni toplam: { $total }.
said-undone = Sunucu son hamleyi geri aldı.
said-replaced = Sunucu bulmacayı değiştirdi.
said-meanwhile = { $name }, { $letters } dedi; puanı { $amount }.
said-won = { $name }, { $total } ile yarışmayı kazandı!
said-rematch = Yeni ifadelerle rövanş!
said-evening = Gecenin durumu.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Sunucunun başlatması bekleniyor.
prompt-locked-out = Telefonlar ya da yerlerinin boşaltılması bekleniyor.
prompt-coming-up = Sırada: { $part }.
prompt-buzz = Cevabı bulunca butona bas!
prompt-over = Yarışmanın sonuna geldik.
prompt-ended = Bu yarışma sona erdi.
ask-envelope = { $name } gizli bir ödül için oynuyor.
ask-thought = { $name } düşünüyor.
ask-choice = { $spin ->
    [yes] { $name }, çevir ya da çöz.
   *[no] { $name }, çöz ya da pas geç.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, çevir, bedava sesli harf al ya da çöz.
       *[other] { $name }, çevir, sesli harf satın al ya da çöz.
    }
   *[no] { $price ->
        [0] { $name }, bedava sesli harf al ya da çöz.
       *[other] { $name }, sesli harf satın al ya da çöz.
    }
}
ask-consonant = { $name }, { $amount } için bir sessiz harf söyle.
ask-letter = { $name }, bir harf söyle. Sessiz harfler { $amount } değerinde.
ask-picks = { $name }, { $picks } seç.
ask-guesses = { $name }, haydi çöz! İstediğin kadar tahmin edebilirsin.
ask-answer = { $name }, cevabın nedir?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 sesli harf
       *[other] { consonants } ve 1 sesli harf
    }
}
consonants = { $consonants } sessiz harf

## The game show: what cannot be done

show-not-now = Bu şu anda yapılamaz.
show-not-your-turn = Biraz bekle: şimdi { $name } oynuyor.
show-host-only = Bunu yalnızca sunucu yapabilir.
show-locked-out = { $name } bu hızlı turun dışında kaldı.
show-paused = Yarışma duraklatıldı.
show-over = Yarışma bitti.
show-no-such-seat = Böyle bir oyuncu yok.
show-not-a-letter = Tek bir harf seç.
show-no-such-key = { $letter } bu yarışmanın alfabesinde yok. Klavyenin dilini kontrol et.
show-spin-first = Sessiz harf söylemeden önce çarkı çevir.
show-consonant-needed = Çarkı çevirdin, şimdi bir sessiz harf söyle.
show-letter-first = Önce bir harf söyle.
show-only-vowels = Yalnızca sesli harfler kaldı, çevirmeye gerek yok.
show-no-vowels = Satın alınacak sesli harf kalmadı.
show-cannot-afford = Sesli harf için bu turdaki kazancından { $price } ödemen gerekir.
show-already-picked = { $letter } zaten sende. Başka bir harf seç.
show-wrong-picks = Lütfen { $picks } seç.
show-empty-answer = Cevabın tamamını ver.
show-nothing-to-undo = Geri alınacak bir şey yok.
show-take-a-seat = Önce bir yer seç.
show-seat-taken = { $name } için başka bir telefon oynuyor.
show-keep-your-seat = Yarışma başladı, lütfen yerinde kal.

## Rooms

room-closed = Bu oda kapatıldı.
room-shut = Oyunu yöneten kişi başka kimseyi içeri almıyor. Kapıyı açmasını iste.
room-full = Maalesef bu oda dolu.
room-no-nickname = Bir takma ad yaz.
room-nickname-taken = Bu takma adı başkası kullanıyor. Başka bir tane seç.
class-waiting = Öğrenciler bekleniyor
class-count = { $pupils } öğrenci, { $finished } tanesi bitirdi
class-ended = Sona erdi: { class-count }
too-many-teams = En fazla { $most } takım olabilir.

## Homework, and links that carry their own words

homework-solved = Çözülen: { $solved }/{ $size }
homework-first-time = İlk denemede: { $first_time }/{ $size }
homework-missed = Çalışılacaklar: { $missed }
homework-typed = { $word } için yazılan: { $typed }
homework-typed-and-more = { $word } için yazılan: { $typed } (gösterilmeyen { $more } tane daha var)
link-cut-off = Bu bağlantı ya da dosya eksik veya değiştirilmiş. Tamamını kopyala ya da yeniden iste.
link-foreign = Bu bağlantıda Blanks ile oynanacak bir şey yok. Bağlantıyı yeniden iste.
link-later = Bu, daha yeni bir Blanks sürümüyle hazırlanmış. O sürümle aç.
needs-the-program = Birden çok cihazda oynamak için onları birbirine bağlayan Blanks programı gerekir: README dosyasında anlatıldığı gibi kur ve “blanks serve --lan” komutunu çalıştır. Bu sayfadaki “Send home”, her öğrenciye tek başına oynayacağı bir liste verir.

## Worksheets

sheet-untitled = Kelime bulmacaları
sheet-name = Ad
sheet-date = Tarih
sheet-version = { $letter } grubu
sheet-bank = Kelime havuzu
sheet-key = Cevap anahtarı
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] İpuçlarını ve kelime havuzunu kullanarak boş kutuları doldur.
       *[no] İpuçlarını kullanarak boş kutuları doldur.
    }
   *[no] { $bank ->
        [yes] Kelime havuzunu kullanarak boş kutuları doldur.
       *[no] Boş kutuları doldur.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Blanks ile hazırlandı, karıştırma kodu { $seed }.
   *[no] { $all } maddelik bir listeden { sheet-puzzles }. Blanks ile hazırlandı, karıştırma kodu { $seed }.
}
sheet-puzzles = { $count } bulmaca
sheet-spelling = Yazım çalışması
sheet-cover-task = Kelimeye bak. Üstünü kapat. Yaz. Sonra kontrol et.
sheet-look = Bak
sheet-write = Kapat ve yaz
sheet-teachers-copy = Öğretmen nüshası
sheet-read-out = Numarayı ve kelimeyi söyleyin. Cümlesini okuyun, sonra kelimeyi tekrar söyleyin.
sheet-withheld = Cümle bu testteki başka bir kelimeyi ele verecekse öğrencilerde yalnızca bir çizgi bulunur.
sheet-first = { $all } kelimeden ilk { $count } tanesi.

## A text that is too long

field-too-long = { $field ->
    [nickname] Takma ad en fazla { $most } karakter olabilir.
    [teams] Takım adı en fazla { $most } karakter olabilir.
    [clue] İpucu en fazla { $most } karakter olabilir.
    [name] Liste adı en fazla { $most } karakter olabilir.
   *[answer] Cevap en fazla { $most } karakter olabilir.
}

## Requests that come to nothing

error-moved-on = Oyun bu arada ilerledi.
error-host-only = Burası yalnızca oyunu yöneten kişi için. O sensen “blanks serve” komutunun gösterdiği bağlantıyı aç.
error-storage = Maalesef olmadı. Nedeni oyunu yönetenin terminalinde yazıyor.
error-no-list = Böyle bir liste yok. Silinmiş olabilir.
error-no-sitting = Bu oyun artık yok. Yeni bir oyun başlat.
error-no-challenge = Böyle bir meydan okuma yok. Yeni bir bağlantı iste.
error-no-room = Böyle bir oda yok. Silinmiş olabilir.
error-no-code = Bu kodla bir oda yok. Kodu kontrol edip tekrar dene.
error-no-seat = Artık bu odada değilsin. Yeniden katıl.
error-damaged-game = Bu oyun bozulmuş, devam edilemiyor. Yeni bir oyun başlat.
error-too-many = Çok fazla deneme yapıldı. Biraz bekle.
error-too-slow = Çok uzun sürdü. Tekrar dene.
error-wrong-address = Oyunu yönetenin ekranındaki adresi ya da “blanks serve” komutunun gösterdiği adreslerden birini kullan.
error-not-shared = Oyunu yöneten kişi şu anda başka cihazların katılmasına izin vermiyor. Bu ayarı açmasını iste.
error-not-public = Bu adres yalnızca bir odaya katılmak içindir. Lütfen sunucunun davetini kullan.

## Every page

page-home-link = Blanks: ana sayfa
page-language = Bu sayfanın dili
page-translated = Bu çeviri bir dil modeli tarafından yazıldı.
page-needs-scripts = Blanks için JavaScript gerekiyor. Lütfen etkinleştir.
page-too-old = Bu tarayıcı Blanks için çok eski, sayfa çalışmayabilir. Tarayıcıyı güncelle ya da Safari 15.4, Chrome 100, Firefox 115 veya daha yenisini kullan.
page-refused = Blanks bu adreste yanıt vermiyor

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Oyna · Blanks
label-title-projector = Projeksiyon · Blanks
label-title-class = Ders · Blanks
label-title-join = Katıl · Blanks
label-title-pupil = Kelimelerin · Blanks
label-title-stage = { label-show-name }
label-title-podium = Kürsün · Blanks
label-title-missing = Bulunamadı · Blanks

label-sorry = Üzgünüz!
label-go-home = Ana sayfa
label-try-again = Tekrar dene
label-missing-heading = Burası boş çıktı
label-missing = Bu adreste bir sayfa yok.
label-unreachable = Blanks programına ulaşılamıyor. Hâlâ çalışıyor mu?
label-failed = Bu işe yaramadı.
label-let-others-join = Başka cihazlar katılabilsin
label-address-to-share = Paylaşılacak adres
label-switch-is-off = Şimdilik yalnızca bu bilgisayarda oynanabilir.
label-switch-is-on = Güvenlik duvarı sorarsa Blanks için izin ver. Cihazlar aynı ağda olmalı.
label-switch-resumed = Blanks yeniden başlamadan önce başka cihazlar oynuyordu, bu yüzden yine katılabilirler.
label-locked-out = Başka cihazların burada yeri var, ama Blanks yeniden başladığından beri katılamıyorlar.
label-no-network = Bu bilgisayar bir ağa bağlı değil. Wi-Fi ağına ya da bir erişim noktasına bağla.
label-link-only-here = Bu bağlantı şimdilik yalnızca bu bilgisayarda çalışır. Başka bir cihaz için oyunu yöneten kişi ana sayfadan izin verebilir; sonra bağlantıyı yeniden oluştur.
label-reconnecting = Yeniden bağlanıyor…
label-unsaved = Kaydetme durdu; Blanks yeniden kaydedebilene kadar her şeyi bellekte tutuyor. Programı kapatma; nedeni terminalinde yazıyor.
label-close = Kapat
label-cancel = Vazgeç
label-copy = Kopyala
label-copied = Kopyalandı
label-copy-by-hand = Seçildi: şimdi kopyala

## Labels: choosing a game

label-home-heading = Blanks: harf tahmin oyunları
label-teach-heading = Öğret
label-teach = Bir liste yapıştır; projeksiyonda, tabletlerde ya da kâğıtta oyna.
label-file-teach = Bir liste yapıştır; projeksiyonda oyna, yazdır ya da eve gönder.
label-this-computer = Bu bilgisayar
label-about-show = Bir yarışma sun: çark televizyonda, butonlar telefonlarda.
label-file-about-show = Tek ekranda, çarklı ve bilgisayar oyunculu bir yarışma sun.
label-have-a-code = Oda kodun var mı?
label-play = Oyna
label-mode-hangman = Adam asmaca
label-mode-puzzle = Gizli söz
label-mode-daily = Günün kelimesi
label-mode-daily_phrase = Günün sözü
label-mode-run = Maraton
label-mode-evil = Hileli adam asmaca
label-mode-reverse = Ters adam asmaca
label-mode-practice = Alıştırma
label-mode-challenge = Arkadaşından meydan okuma
label-mode-projector = Projeksiyon
label-about-hangman = Hakların bitmeden kelimeyi bul.
label-about-puzzle = Gizli sözü en az tahminle ortaya çıkar.
label-today = Bugün
label-about-daily = Her gün bir kelime, herkes için aynı.
label-about-par = Hedef, iyi bir oyuncunun alacağı sonuçtur.
label-about-run = Hata hakların bitene kadar art arda kelimeler. Hedeften az hata yap, bir hakkını geri kazan.
label-go-on = Devam et
label-in-english = İngilizce
label-your-days = Günlerin
label-earlier-month = Önceki ay
label-later-month = Sonraki ay
label-word-solved = Kelime çözüldü
label-word-unsolved = Kelime çözülemedi
label-phrase-solved = Söz çözüldü
label-phrase-unsolved = Söz çözülemedi
label-pick-a-theme = Bir konu seç
label-picture-packs = Birçok dilde resimli ipuçları
label-challenge = Arkadaşına meydan oku
label-challenge-secret = Gizli kelimen ya da sözün
label-challenge-make = Bağlantı oluştur
label-challenge-send = Bu bağlantıyı gönder. Cevabı ele vermez.
label-challenge-copy = Bağlantıyı kopyala
label-optional-clue = İstersen bir ipucu
label-language = Dil
label-language-not-set = Seçilmedi
label-change-game = Oyun değiştir
label-game = Oyun
label-words-from = Kelime listesi
label-group-saved = Listelerin
label-group-words = Kelimeler ve sözler
label-group-themes = Konular
label-group-pictures = Resimler
label-misses-allowed = Hata hakkı
label-show-clues = İpuçlarını göster
label-clues-always = Her zaman
label-clues-ask = İstediğimde
label-clues-never = Asla
label-difficulty = Zorluk
label-difficulty-any = Hepsi
label-difficulty-easy = Kolay
label-difficulty-medium = Orta
label-difficulty-hard = Zor
label-figure = Çizim
label-figure-balloons = Balonlar
label-figure-snowman = Kardan adam
label-figure-flower = Çiçek
label-figure-gallows = Korkuluk

## Labels: playing

label-letters = Harfler
label-key-hit = { $letter }, bulundu
label-key-picked = { $letter }, seçildi
label-key-miss = { $letter }, yok
label-pick-a-letter = Bir harf seç.
label-type-a-letter = Bir harf yaz
label-not = Yok:
label-wrong-answers = Yanlış cevaplar
label-waiting = Oynanmayı bekleyen: { $moves }
label-not-played = Oyun ilerlediği için şu oynanmadı: { $moves }
label-your-secret = gizli kelimen
label-your-move = hamlen
label-category = Kategori: { $category }.
label-clue-is = İpucu: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Bir harf ya da cevabın tamamı
label-know-the-answer = Cevabı biliyor musun?
label-guess = Dene
label-clue = İpucu
label-hint = Yardım
label-give-up = Pes et
label-give-up-question = Pes edip cevabı görmek ister misin?
label-give-up-yes = Evet, pes
label-play-again = Yine oyna
label-new-run = Yeni maraton
label-end-run = Maratonu bitir
label-end-run-question = Maratonu bitirip cevabı görmek ister misin? Yalnızca sayfadan ayrılırsan maraton kayıtlı kalır.
label-end-run-yes = Evet, bitir
label-more-games = Diğer oyunlar
label-share = Sonucunu paylaş
label-review = İnceleme
label-review-heading = Senin ve çözücünün tahminleri
label-shape-note = Birkaç kelime varsa her birinin harf sayısını 3 4 gibi yaz.
label-start = Başla
label-tap-places = Geçtiği her yere dokun.
label-place = Kutu { $place }
label-there = Burada
label-not-there = Yok
label-take-back = Geri al
label-what-was-it = Neydi?
label-tell-me = Söyle
label-teams = Takımlar
label-show-the-answer = Cevabı göster
label-show-the-answer-question = Bu kelime bitirilip cevap herkese gösterilsin mi?
label-show-the-answer-yes = Evet, göster
label-undo = Geri al
label-redo = Yinele
label-next-word = Yeni kelime
label-type-a-secret = Gizli kelime yaz
label-retype = Gizli kelimeyi yeniden yaz
label-retype-note = Bu kelime baştan başlar, puanlar da ondan önceki haline döner.
label-in-order = Listeyi sırayla oyna
label-full-screen = Tam ekran

## Labels: spelling, and words that are spoken

label-spell-it = Kelimenin tamamını yaz.
label-your-spelling = Senin yazdığın
label-check = Kontrol et
label-delete-letter = Bir harf sil
label-key-shift = Shift, büyük harf için
label-key-space = Boşluk
label-key-apostrophe = Kesme işareti
label-key-hyphen = Kısa çizgi
label-look-carefully = Dikkatle bak. Kelime birazdan gizlenecek.
label-cover-it = Gizle
label-look-again = Yeniden bak
label-hear = Dinle
label-slower = Yavaş
label-read-clue = İpucunu oku
label-no-voice = Bu cihazda { $language } için ses yok, bu yüzden konuşamıyor. Yine de oynayabilirsin.

## Labels: learning words, a test of them, and stars

label-step-learn = Öğren
label-step-practise = Alıştırma
label-step-test = Test
label-steps = Adımlar
label-step-done = { $step }: bitti
label-next-step = Sıradaki: { $step }
label-done-so-far = { $done }/{ $size } bitti
label-stop-here = Burada durup başka bir gün devam edebilirsin.
label-more-words = Sırada başka kelimeler var.
label-look-then-cover = Kelimeye bak ve söyle. Sonra gizle.
label-hear-sentence = Cümle
label-covered = Kelime gizli.
label-you-wrote = Senin yazdığın
label-word-is = Doğrusu
label-letters-lacking = Eksik: { $letters }.
label-letters-extra = Fazla: { $letters }.
label-word-number = Kelime { $number }
label-test-type = Kelimeyi yaz. Bir hakkın var.
label-test-listen = Dinle, sonra yaz. Bir hakkın var.
label-test-teacher = Öğretmenini dinle. Bir hakkın var.
label-ask-teacher = Bu cihaz konuşamıyor. Öğretmeninden { $number } numaralı kelimeyi söylemesini iste.
label-skip-word = Atla
label-skip-word-question = Bu kelime atlansın mı? Ona geri dönemezsin.
label-skip-word-yes = Evet, atla
label-wait-for-teacher = Hepsi bitti! Öğretmenini bekle.
label-test-over = Test bitti
label-your-words = Kelimelerin
label-spelt-right = Doğru
label-skipped = Atlandı
label-your-stars = Yıldızların
label-stars = Yıldız: { $stars }
label-stars-before = Önceden
label-stars-now = Bu sefer
label-hand-in = Teslim et
label-your-code = Kodun
label-code-note = Bu kodu öğretmenin için defterine yaz.
label-message-note = Ya da bu mesajın tamamını öğretmenine gönder.
label-share-message = Paylaş
label-title-cards = Öğren · Blanks
label-show-it = Göster
label-word-before = Geri
label-cards-keys = Sunum kumandası ya da ok tuşlarıyla gizle, göster ve ilerle.

## Labels: setting up the projector

label-about-projector = Bütün sınıf için tek bir büyük oyun. Oyun bitmeden cevap gösterilmez.
label-first-secret = Ya da kimse görmeden gizli bir kelime yazarak başla
label-play-together = Birlikte oyna
label-team-number = Takım { $number }
label-team-names = Tilkiler, Balinalar, Kurbağalar, Aslanlar, Baykuşlar, Flamingolar
label-unseen-secret = Gizli kelime (ekranda görünmez)
label-play-it = Oyna

## Labels: rooms and classes

label-join-a-room = Odaya katıl
label-join-in = Sen de katıl
label-join = Katıl
label-room-code = Oda kodu
label-your-nickname = Takma adın
label-carry-on = { $nickname } olarak devam et
label-tap-your-name = Adına dokun
label-not-listed = Adım burada yok
label-name-in-use = { $nickname } zaten katılmış. Bu sen misin?
label-that-is-me = Evet, benim
label-go-back = Geri dön
label-claim-waiting = Öğretmeninden ya da oyunu yönetenden seni içeri almasını iste. Numaran: { $number }.
label-claim-refused = İçeri alınmadın. Adını kontrol et.
label-claim-asks = { $nickname }, ekranında { $number } yazan cihazda devam etmek istiyor.
label-let-in = İçeri al
label-refuse = Reddet
label-someone-else = Başka biri
label-room-language = Herkes için dil
label-own-language = Her cihazın kendi dili
label-how-to-join = Nasıl katılırım?
label-qr-code = Katılmak için karekod
label-scan-this = Bunu tara ya da { $address } adresine gidip şunu yaz:
label-another-try = Yeni deneme
label-solved = { $solved }/{ $size } çözüldü
label-well-done = Aferin!
label-class-ended = Bu ders sona erdi
label-class-results = Sonuçlar ve cevaplar
label-end-class = Dersi bitir
label-end-class-question = Ders herkes için bitirilip sonuçlar gösterilsin mi?
label-end-test-question = Test herkes için bitirilip herkese kendi sonucu gösterilsin mi?
label-test-words = Kelimeler ve sonuçlar (ekrana yansıtma)
label-end-class-yes = Evet, bitir
label-finished = Bitirdi
label-so-far = { $solved }/{ $size }
label-remove-pupil = Çıkar: { $nickname }
label-remove-pupil-question = { $nickname }, sonuçlarıyla birlikte çıkarılsın mı?
label-remove-pupil-yes = Evet, çıkar
label-close-door = Kapıyı kapat
label-open-door = Kapıyı aç
label-door-shut = Kapı kapalı, bu yüzden yeni kimse katılamaz.
label-same-device = { $names } ile aynı cihazda
label-class-needs-program = Öğrencilerin cihazları bu sayfadan katılamaz. Bunun için Blanks programını README dosyasında anlatıldığı gibi kur ve “blanks serve --lan” komutunu çalıştır.

## Labels: homework, and the one-file page

label-title-homework = Ödev · Blanks
label-who-is-playing = Kim oynuyor?
label-your-name = Adın
label-name-needed = Adını yaz.
label-not-name = { $name } değil misin?
label-unnamed-work = Bu cihazda biri bu ödeve daha önce başlamış. O sen miydin, { $name }?
label-not-me = Hayır, başka biriydi
label-earlier-work = Bu ödevdeki önceki çalışman bu cihazda duruyor ama okulunun sitesinde görünmüyor. O çalışmaya devam edilsin mi?
label-preview = Bu bir önizleme. Hiçbir şey kaydedilmez.
label-not-counted = Okulunun sitesi bunu yalnızca bakmak için açtı, bu yüzden şimdi yaptıkların sayılmaz.
label-attempt = { $number }. deneme
label-how-it-went = Nasıl gitti?
label-see-summary = Özetini gör
label-copy-summary = Özeti kopyala
label-print = Yazdır
label-start-again = Baştan başla
label-start-again-question = İlk kelimeden yeniden başlansın mı? Bu deneme özetinde kalacak.
label-start-again-yes = Evet, baştan başla
label-progress-unkept = Bu tarayıcı ilerlemeni kaydetmiyor, bu yüzden sayfayı kapatmadan önce bitir.
label-progress-offline = İnternete bağlı değilsin, bu yüzden son çalışman okulunun sitesine ulaşmamış olabilir. Yeniden bağlanınca bu ödevi bu cihazda tekrar aç.
label-progress-unsent = Okulunun sitesi ilerlemeni almadı. Bu sayfayı açık tut, bitirince özeti kopyala.
label-file-unsaved = Bu tarayıcı listelerini ve oyunlarını kaydetmiyor: depolama alanı dolu ya da kapalı. Bu sekmeyi kapatınca ya da yenileyince silinirler; saklamak istediğin listeleri indir.
label-some-unreadable = Bu tarayıcıda saklanan bazı kayıtlar bozuk ya da daha yeni bir Blanks sürümüne ait. Bunlar atlanıyor ama silinmiyor.
label-one-screen = Herkes bu ekranda oynar. Telefonları buton olarak kullanmak için Blanks programını README dosyasında anlatıldığı gibi kur ve “blanks serve --lan” komutunu çalıştır.
label-file-no-phone-note = Klavyeyi sırayla kullanın ya da ekrana dokunun.
label-file-seat-no-phone = Bu ekranda
label-file-link-only-here = Bu bağlantı şimdilik yalnızca bu bilgisayarda çalışır. Başka bir cihazda oynamak için bu sayfayı bir web sitesine koy ve bağlantıyı orada oluştur.
label-file-unreachable = Blanks'in bir bölümü yüklenemedi. Bağlantını kontrol et ve tekrar dene.
label-engine-stopped = Maalesef Blanks bunu yapamadı. Kaydedilen hiçbir şey kaybolmadı, tekrar dene.
label-download-page = Blanks'i tek dosya olarak indir
label-licences = Lisanslar
label-works-offline = Blanks artık bu cihazda internetsiz de çalışıyor.
label-leave-question = Bu sayfadan çıkılsın mı? Değişikliklerin kaydedilmedi.

## Labels: the game show

label-show-name = Blanks Yarışması
label-start-the-show = Yarışmayı başlat
label-no-phone-note = Telefonu olmayanlar bu ekranda oynar.
label-players = Oyuncular
label-in-the-audience = Seyirciler arasında
label-take-a-seat = Bir yer seç
label-wrong-seat = Yanlış yer mi? Değiştir
label-play-as = { $name } olarak oyna
label-join-team = { $name } takımına katıl
label-how-to-sit = Oynamak için bir yer seç. Başka bir cihazda yerin varsa aynı takma adla yeniden katıl.
label-spin = Çevir
label-pass = Pas
label-pass-question = Pas mı? Bonus turunda ikinci bir şans yok.
label-pass-yes = Evet, pas
label-wait-for-the-wheel = Çark hâlâ döndüğü için şu oynanmadı: { $moves }
label-not-your-move = Şu anda buradan harf söylenemediği için şu oynanmadı: { $moves }
label-not-sent = Bağlantı koptuğu için şu oynanmamış olabilir: { $moves }
label-answer-cut-off = { $name } bitiremeden sırası geçti, bu yüzden o cevap sayılmadı.
label-solve = Çöz
label-your-answer = Cevabın
label-vowel-price = Sesliler: { $price }
label-buzz = Bas!
label-buzz-for = Bas: { $name }
label-banked = kasada
label-amount-banked = Kasada { $amount }
label-amount-tonight = Toplam { $amount }
label-seat-winner = Kazanan
label-seat-to-play = Sıra onda
label-seat-locked-out = Tur dışı
label-seat-computer = Bilgisayar
label-seat-phone = Telefon: { $nickname }
label-seat-no-phone = Henüz telefon yok
label-the-winner = Kazanan
label-the-winner-is = Ve kazanan
label-wheel = Çark.
label-wheel-shows = Çarkta { $wedge } geldi.
label-wheel-spinning = Çark dönüyor.
label-round-and-round = Dönüyor, dönüyor…
label-wedge-bankrupt = İflas
label-wedge-lose_a_turn = Pas
label-tile-turned = { $letter }: kelime { $word }, harf { $place }.
label-seconds-left = Kalan saniye: { $seconds }
label-ten-seconds-left = 10 saniye kaldı.

## Labels: the host's buttons on the stage

label-mute = Sesi kapat
label-open-desk = Sunucu masası (cevaplarla)
label-another-show = Yeni yarışma
label-hurry = Bilgisayarın hamlelerini atla
label-rematch = Rövanş
label-used-letters = Kullanılanlar: { $letters }
label-home = Ana sayfa
label-pause = Duraklat
label-resume = Devam et
label-skip = Beklemeyi atla
label-turn-a-tile = Kutu aç
label-final-spin = Son çevirme
label-final-spin-question = Çark son kez çevrilsin mi? Bu, son tur olacak.
label-final-spin-yes = Evet, çevir
label-final-spin-no-round = Şu anda bitirilecek bir tur yok.
label-final-spin-too-late = Tur daha önce bittiği için son çevirme yapılmadı.
label-final-spin-waits = Son çevirme bu hamleden sonra yapılacak.
