### Polish. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Polski
language-direction = ltr
language-separator = {"\u00A0"}

two-sentences = { $first } { $second }
two-lines =
    { $first }
    { $second }
percentage = { $percent }%

full-stop = { $stopped ->
    [yes] {""}
   *[no] {"."}
}

## Beginning a game

need-shape = Pomyśl o jakimś słowie. Ile ma liter?
in-english = Ta gra jest po angielsku.
nothing-to-draw = Nie ma listy, z której można losować dalej.
nothing-to-practise = Nie ma czego ćwiczyć. Słowa trafiają tu, gdy ich nie odgadniesz albo użyjesz podpowiedzi.
secret-no-letters = Tu nie ma liter do odgadnięcia. Wpisz choć jedną.
secret-too-long = To za długie. Limit znaków: { $most }.

## Playing

news-guess = { $count ->
    [0] Niestety, nie ma litery { $letter }.
    [1] Tak, { $letter } występuje raz.
    [2] Tak, { $letter } występuje dwa razy.
   *[other] Tak, { $letter } występuje { $count } razy.
}
news-wrong-answer = Niestety, to nie { $answer }.
news-misspelt = Nie całkiem. Dobre litery zostają na miejscu.
news-mispunctuated = Litery są dobre. Sprawdź apostrofy, łączniki i spacje.
news-no-capital = Litery są dobre, ale potrzebna jest wielka litera.
news-right-answer = Tak, zgadza się.
taken-back = Cofnięto: { $what }
taken-back-answer = Cofnięto odpowiedź.
matches = { $count ->
    [one] Pasuje { NUMBER($count, useGrouping: "false") } słowo
    [few] Pasują { NUMBER($count, useGrouping: "false") } słowa
   *[many] Pasuje { NUMBER($count, useGrouping: "false") } słów
}
misses-left = { $count ->
    [one] Jeszcze { $count } pudło
    [few] Jeszcze { $count } pudła
   *[many] Jeszcze { $count } pudeł
}
tries-left = { $count ->
    [one] Jeszcze { $count } próba
    [few] Jeszcze { $count } próby
   *[many] Jeszcze { $count } prób
}
guesses = { $count ->
    [one] { $count } ruch
    [few] { $count } ruchy
   *[many] { $count } ruchów
}
team-standing = { $up ->
    [yes] { $name }, teraz gra: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [one] { $score } punkt
    [few] { $score } punkty
   *[many] { $score } punktów
}
pupil-first-time = Dobrze za pierwszym razem: { $known } z { $size }.
pupil-kept-going = Nie poddajesz się i masz o { $more } więcej.
pupil-learnt = Opanowane słowa: { $solved } z { $size }.
pupil-tested = Dobrze napisane: { $known } z { $size }.
test-waiting = Twoje odpowiedzi są już oddane. Wynik zobaczysz, gdy test się skończy.

refusal-blank = Nic tu nie ma. Wpisz literę.
refusal-not-a-letter = To nie jest litera. Wpisz literę.
refusal-whole-word = Wpisz całe słowo.
refusal-other-script = Litera { $letter } jest z innego alfabetu, więc nic nie tracisz. Sprawdź język klawiatury.
refusal-repeated-hit = Litera { $letter } jest już odkryta. Spróbuj innej.
refusal-repeated-miss = Litera { $letter } już była i nie ma jej w haśle.
refusal-repeated-answer = Odpowiedź { $answer } już była i nie jest dobra.
refusal-wrong-length = { $count ->
    [one] Hasło ma { $count } literę, a twoja odpowiedź – { $typed }.
    [few] Hasło ma { $count } litery, a twoja odpowiedź – { $typed }.
   *[many] Hasło ma { $count } liter, a twoja odpowiedź – { $typed }.
}
refusal-wrong-number = Na planszy jest inna liczba. Spróbuj jeszcze raz.
refusal-not-the-phrase = To nie to hasło. Zgaduj dalej.
refusal-inside-a-syllable = Sylabę odkrywa jej pierwsza litera. Spróbuj spółgłoski.
refusal-no-clue = Do tego hasła nie ma wskazówki.
refusal-no-hint = Niestety, nie mam podpowiedzi.
refusal-no-help-in-a-run = W maratonie nie ma podpowiedzi ani wskazówek.
refusal-nothing-to-take-back = Nie ma czego cofać.
refusal-over = Ta gra już się skończyła.
refusal-not-now = W tej chwili gry nie można tego zrobić.

## The end of a game

ending-won = Wygrywasz! { ending-given-up }
ending-right = Dobrze! { ending-given-up }
ending-not-yet = Dobrze, że próbujesz! { ending-given-up }
ending-capital = Piszemy to wielką literą: { $word }
ending-lost = Nie udało się. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] Szukane hasło to { $answer }{ full-stop }
   *[no] Szukane słowo to { $answer }{ full-stop }
}
ending-uncovered = Hura! Twój wynik to { guesses }.
ending-uncovered-slowly = Odgadnięte. Twój wynik to { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Wygrywam! Twoje hasło to { $answer }{ full-stop }
   *[no] Wygrywam! Twoje słowo to { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Wygrywasz! Twoje hasło mnie pokonało.
   *[no] Wygrywasz! Twoje słowo mnie pokonało.
}
ending-disproved = To nie jest wygrana, bo jedna z odpowiedzi była błędna.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Bez pudła.
    [one] { $count } pudło.
    [few] { $count } pudła.
   *[many] { $count } pudeł.
}
par = { $standing ->
    [under] Cel wynosił { $par }, a tobie poszło lepiej!
    [level] Cel wynosił { $par } i masz dokładnie tyle.
    [helped] Cel wynosił { $par }, ale była pomoc.
    [both-lost] Dobry gracz też by tu przegrał.
   *[over] Cel wynosił { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Słowo { $number } · Cel { $par }
   *[other] Słowo { $number } · Cel { $par } · Rekord { $best }
}
run-won-back = Odzyskujesz jedno pudło i masz ich w zapasie { $count }.
run-over = { $count ->
    [0] Koniec maratonu.
    [one] Koniec maratonu: { $count } odgadnięte słowo.
    [few] Koniec maratonu: { $count } odgadnięte słowa.
   *[many] Koniec maratonu: { $count } odgadniętych słów.
}
run-new-best = To twój nowy rekord!
run-best = { $count ->
    [one] Twój rekord to { $count } słowo.
    [few] Twój rekord to { $count } słowa.
   *[many] Twój rekord to { $count } słów.
}
run-left = Graj dalej od słowa nr { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Hasło: { $result } { $trail }
   *[no] Słowo: { $result } { $trail }
}
day-result = { $result }, cel { $par }
day-misses = { $count ->
    [0] bez pudła
    [one] { $count } pudło
    [few] { $count } pudła
   *[many] { $count } pudeł
}
day-unsolved = nieodgadnięte
day-streak = { $count ->
    [one] Seria: { $count } dzień
    [few] Seria: { $count } dni
   *[many] Seria: { $count } dni
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Hasła · { $language }
    [pictures] Obrazki · { $language }
    [dictionary] Słownik · { $language }
   *[words] Codzienne słowa · { $language }
}
pack-theme = { $name ->
    [birds] Ptaki
    [body] Ciało
    [clothes] Ubrania
    [food] Jedzenie
    [garden] Ogród
    [home] W domu
    [jobs] Zawody
    [music] Muzyka
    [ocean] Ocean
    [school] Szkoła
    [space] Kosmos
    [sports] Sport
    [travel] Podróże
   *[animals] Zwierzęta
}

## The review of a finished game

review-swing = Kluczowy ruch to { $guess }: twoja szansa na wygraną zmieniła się z { $before } na { $after }.
review-long-shot = Kluczowy ruch to { $guess }: szansa trafienia wynosiła { $chance }.
review-narrowing = Kluczowy ruch to { $guess }: liczba pasujących słów spadła z { $before } do { $after }.
review-filling = Kluczowy ruch to { $guess }. Odkryte pola: { $count }.
review-instead = Pomocnik spróbowałby litery { $letter }.
review-unlucky = Pomocnik zagrałby tak samo.
review-heading = { $column ->
    [guess] Ruch
    [result] Wynik
    [solver] Pomocnik
    [before] Przed
    [yours] Twoja
    [theirs] Najlepsza
   *[after] Po
}
review-note = { $kind ->
    [words] „Przed” i „Po” to liczba słów, z których gra mogła jeszcze wybierać.
    [hitting] „Twoja” i „Najlepsza” to szanse trafienia dla twojej litery i litery pomocnika.
   *[winning] „Przed” i „Po” to szanse na wygraną, gdyby dalej grał pomocnik.
}
review-outcome = { $hit ->
    [yes] trafienie
   *[no] pudło
}

## Hints

hint = Spróbuj litery { $letter }. { $reason }
hint-bare = Spróbuj litery { $letter }.
reason-only = Pasuje tylko jedna odpowiedź i jest w niej { $letter }.
reason-in-all = { $letter } jest w każdej pasującej odpowiedzi, więc na pewno trafisz.
reason-in-most = { $letter } jest w { $holders } z { $matches } pasujących odpowiedzi – częściej niż każda inna litera.
reason-in-as-many = { $letter } jest w { $holders } z { $matches } pasujących odpowiedzi; żadna litera nie jest częstsza.
reason-in-fewer = { $letter } jest w { $holders } z { $matches } pasujących odpowiedzi. { $commoner } występuje częściej, ale { $letter } bardziej się opłaca na dłuższą metę.
reason-nothing-likely = Żadna z pozostałych liter nie ma dużych szans, więc spróbuj { $letter }.
reason-estimated = { $grounds ->
    [blend] Sądząc po pasujących odpowiedziach i pisowni słów, { likelihood }
    [list] Sądząc po pisowni słów z listy, { likelihood }
    [phrases] Sądząc po słowach, które pasują do pustych pól, { likelihood }
   *[spelling] Sądząc po pisowni słów, { likelihood }
}
likelihood = szansa na literę { $letter } to około { $percent }%.
outlook-sure = Grając dalej najlepiej, jak się da, na pewno wygrasz.
outlook-wins = Dobra gra daje teraz { $percent }% szans na wygraną.
outlook-dodged = Słowo wciąż może ci się wymknąć.
outlook-no-misses = Przy dobrej grze obejdzie się już bez pudła.
outlook-few-misses = Przy dobrej grze raczej już nie spudłujesz.
outlook-misses = Przy dobrej grze czeka cię średnio jeszcze { $whole },{ $tenths } pudła.

## The reverse game, in which the computer guesses

reverse-guess = Wybieram { $letter }. Gdzie jest ta litera?
reverse-doubt = Żadne znane mi słowo nie pasuje do twoich odpowiedzi. Jeśli są dobre, będę zgadywać według pisowni.
reverse-fits = { $word } pasuje do wszystkich twoich odpowiedzi. Dobra gra!
reverse-misplaced = { $word } nie pasuje do twojej odpowiedzi o literze { $letter }.
reply-shape = Podaj liczbę liter, najwyżej { $most }: 5 dla słowa albo 3 4 dla kilku słów.
reply-taken = Według ciebie jest tam { $shown }, więc nie może tam być { $guess }. Błędną odpowiedź możesz cofnąć.
reply-no-letter-there = To nie jest miejsce na literę.
reply-no-such-place = { $count ->
    [one] Nie ma miejsca { $place }: twoje słowo ma { $count } literę.
    [few] Nie ma miejsca { $place }: twoje słowo ma { $count } litery.
   *[many] Nie ma miejsca { $place }: twoje słowo ma { $count } liter.
}
reply-unclear = Podaj miejsca litery { $letter }, np. 1 3, albo 0, jeśli jej nie ma.
reply-moved = Twoja odpowiedź o literze { $letter } była inna. Błędną odpowiedź możesz cofnąć.
reply-not-guessed = Litery { $letter } jeszcze nie było, więc ją pomiń.
reply-misfit = { $word } nie pasuje do planszy.

## For a screen reader

spoken-empty = Pusta plansza.
spoken-blank = puste
spoken-place = { $first ->
    [yes] { $word }
   *[no] Następne słowo, { $word }
}
spoken-bare-word = { $count ->
    [one] { $count } litera, zakryta.
    [few] { $count } litery, wszystkie zakryte.
   *[many] { $count } liter, wszystkie zakryte.
}
spoken-word = { $count ->
    [one] { $count } litera: { $cells }.
    [few] { $count } litery: { $cells }.
   *[many] { $count } liter: { $cells }.
}

figure-happy = { $figure ->
    [snowman] Słońce się schowało, a bałwan ma małego przyjaciela.
    [balloons] Balony niosą misia nad tęczą.
    [flower] Kwiatek kwitnie pod tęczą, a obok rosną dwa kiełki.
   *[gallows] Strach na wróble jest wolny i skacze z radości.
}
figure-whole = { $figure ->
    [snowman] Bałwan jest cały, a na jego ręce siedzi rudzik.
   *[gallows] Strach na wróble jest już cały.
}
figure-bare = { $figure ->
    [snowman] Bałwan się roztopił.
    [balloons] Miś pomachał ostatniemu balonowi na pożegnanie.
    [flower] Kwiatek zgubił ostatni płatek.
   *[gallows] Szubienica stoi pusta.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] Kwiatek ma jeszcze { $count } płatek.
        [few] Kwiatek ma jeszcze { $count } płatki.
       *[many] Kwiatek ma jeszcze { $count } płatków.
    }
   *[balloons] { $count ->
        [one] Miś ma jeszcze { $count } balon.
        [few] Miś ma jeszcze { $count } balony.
       *[many] Miś ma jeszcze { $count } balonów.
    }
}
figure-gained = { $count ->
    [0] Strach na wróble nie dostał { figure-parts }.
   *[other] Strach na wróble dostał { figure-parts }.
}
figure-lost = { $count ->
    [0] Strach na wróble nie stracił { figure-parts }.
   *[other] Strach na wróble stracił { figure-parts }.
}
figure-melted = { $count ->
    [0] Bałwan nie stracił { figure-parts }.
   *[other] Bałwan stracił { figure-parts }.
}
figure-parts = { $count ->
    [0] nic więcej
    [1] { $first }
    [2] { $first } i { $last }
   *[other] { $first }, { $last } i wszystko pomiędzy
}
figure-part = { $part ->
    [base] dolną kulę
    [body] tułów
    [buttons] guziki
    [eyes] oczy
    [hat] kapelusz
    [head] głowę
    [left-arm] lewą rękę
    [left-boot] lewy but
    [left-hand] lewą dłoń
    [left-leg] lewą nogę
    [middle] środkową kulę
    [nose] nos
    [right-arm] prawą rękę
    [right-boot] prawy but
    [right-hand] prawą dłoń
    [right-leg] prawą nogę
    [robin] rudzika
    [scarf] szalik
    [smile] uśmiech
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = Plansza jest za długa. Limit znaków: { $most }.
board-control = Na planszy jest znak sterujący. Używaj liter, a dla pustych pól znaku _.
board-not-a-letter = { $sign } to nie litera, więc nie może być pudłem.
board-no-letters = Na planszy nie ma liter ani pustych pól. Zapisz ją tak: ja_ł_o.
board-contradiction = Litera { $letter } jest i na planszy, i wśród błędnych liter. Usuń ją z jednego z tych miejsc.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. Najbardziej prawdopodobne odpowiedzi:
    [some] { solver-matches }. Najbardziej prawdopodobne ({ $shown }):
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] Nic z listy nie pasuje
    [one] { $composed ->
        [yes] Pasuje { $matches } hasło z listy
       *[no] Pasuje { $matches } słowo
    }
    [few] { $composed ->
        [yes] Pasują { $matches } hasła z listy
       *[no] Pasują { $matches } słowa
    }
   *[many] { $composed ->
        [yes] Pasuje { $matches } haseł z listy
       *[no] Pasuje { $matches } słów
    }
}
solver-composed = Złożone słowo po słowie:
solver-oversight = Czy to { $answer }? To dużo bardziej prawdopodobne, ale litera { $letter } musiałaby być też w pustym polu. Odgadnięta litera pojawia się wszędzie, więc sprawdź planszę.
solver-full = Plansza jest pełna, więc nie ma czego zgadywać.
solver-all-tried = Wszystkie litery już były.
solver-foreign = Na tej liście nie ma żadnej litery z planszy. Wybierz inną w polu „{ label-words-from }”.
solver-slight = <1%
solver-off = Pomocnik jest wyłączony na czas lekcji lub teleturnieju, chyba że prowadzący na niego zezwoli.

label-title-solver = Pomocnik · Blanks
label-solver = Pomocnik
label-solver-link = Trudne hasło? Zapytaj pomocnika
label-solver-board = Plansza, z _ w każdym pustym polu
label-solver-wrong = Błędne litery
label-solver-tiles = Pola
label-solver-tile = Słowo { $word }, miejsce { $place }: { $text }
label-solver-tile-blank = puste
label-solver-add-blank = + Pole
label-solver-add-word = + Słowo
label-solver-remove = Usuń
label-solver-blank-out = Wyczyść pole
label-solver-clear = Od nowa
label-solver-begin = Wpisz planszę albo ułóż ją przyciskiem „{ label-solver-add-blank }”.
label-solver-tap-tile = Dotknij pola, by je wypełnić, albo litery, której nie ma.
label-solver-tap-letter = Teraz dotknij litery albo kolejnych pól.
label-solver-try = Spróbuj { $letter }
label-solver-best = Najlepsza litera
label-solver-answers = Odpowiedzi
label-solver-words = Słowo po słowie
label-solver-words-note = Wybierz słowo, by je przypiąć, i jeszcze raz, by je odpiąć.
label-solver-word = Słowo { $word }
label-solver-letters = Szanse każdej litery
label-solver-switch = Zezwalaj na pomocnika podczas lekcji i teleturniejów
label-solver-barred = Podczas lekcji lub teleturnieju tylko ty możesz korzystać z pomocnika.
label-solver-allowed = Uczniowie i gracze też mogą z niego korzystać, do następnego uruchomienia Blanks.

## The game show: what the host says

part-toss-up = „Kto pierwszy” za { $amount }
part-round = Runda { $number } z { $rounds }
part-final = Runda { $number }: ostatnie zakręcenie
part-tie-break = Dogrywka
part-bonus = Runda bonusowa

said-welcome = Witamy! Przed wami { label-show-name }!
said-began = { $part }.
said-category = { $part }. Kategoria: { $category }{ full-stop }
said-spun = { $name } kręci: na kole { $amount }.
said-lose-a-turn = { $name } kręci: Strata tury.
said-bankrupt = { $lost ->
    [0] { $name } kręci: Bankrut, ale nie ma nic do stracenia.
   *[other] { $name } kręci: Bankrut! Traci { $lost }!
}
said-final-spin = Ostatni obrót koła! Spółgłoski są po { $value }, samogłoski za darmo, a to ostatnia runda.
said-bought = { $name } kupuje { $letter } za { $price }.
said-called = { $name } podaje literę { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] { $letter } występuje raz.
        [few] { $letter } występuje { $count } razy.
       *[many] { $letter } występuje { $count } razy.
    }
   *[other] { $count ->
        [one] { $letter } występuje raz, co daje { $paid }.
        [few] { $letter } występuje { $count } razy, co daje { $paid }.
       *[many] { $letter } występuje { $count } razy, co daje { $paid }.
    }
}
said-absent = Nie ma litery { $letter }.
said-repeated = Litera { $letter } już była.
said-only-vowels = Zostały same samogłoski.
said-no-vowels = Nie ma już samogłosek.
said-free-vowels = Wszyscy już próbowali, więc samogłoski są za darmo.
said-buzzed = { $name } się zgłasza!
said-wrong = { $name } mówi: „{ $answer }”. To nie to.
said-wrong-aloud = { $name } odpowiada, ale to nie to.
said-locked-out = { $name } nie może się już zgłaszać.
said-passed = { $name } pasuje.
said-time-up = { $name }: koniec czasu.
said-solved = { $name } odgaduje hasło „{ $answer }” i zdobywa { $paid }!
said-unsolved = Nikt nie odgadł. Hasło to „{ $answer }”.
said-prize-lost = Hasło to „{ $answer }”. Nagroda w kopercie: { $prize }.
said-given = { $name } losuje kopertę i dostaje { $letters }.
said-picked = { $name } wybiera { $letters }.
said-turned = { $count ->
    [0] Nie ma żadnej z nich.
    [one] Odkrywamy { $count } pole.
    [few] Odkrywamy { $count } pola.
   *[many] Odkrywamy { $count } pól.
}
said-lot = { $name } wygrywa { $paid } w losowaniu, bo zabrakło haseł na dogrywkę.
said-corrected = Po poprawce prowadzącego { $name } ma { $total }.
said-undone = Prowadzący cofa ostatni ruch.
said-replaced = Prowadzący wymienia hasło.
said-meanwhile = { $name }: podane litery { $letters }, stan { $amount }.
said-won = { $name } wygrywa teleturniej z wynikiem { $total }!
said-rematch = Rewanż, z nowymi hasłami!
said-evening = Wyniki wieczoru.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Czekamy, aż prowadzący zacznie.
prompt-locked-out = Czekamy na telefony albo na zwolnienie ich miejsc.
prompt-coming-up = Za chwilę: { $part }.
prompt-buzz = Wiesz? Zgłoś się!
prompt-over = To już koniec teleturnieju.
prompt-ended = Ten teleturniej się zakończył.
ask-envelope = { $name } gra o ukrytą nagrodę.
ask-thought = { $name } myśli.
ask-choice = { $spin ->
    [yes] { $name }, kręć albo podaj hasło.
   *[no] { $name }, podaj hasło albo spasuj.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, kręć, weź darmową samogłoskę albo podaj hasło.
       *[other] { $name }, kręć, kup samogłoskę albo podaj hasło.
    }
   *[no] { $price ->
        [0] { $name }, weź darmową samogłoskę albo podaj hasło.
       *[other] { $name }, kup samogłoskę albo podaj hasło.
    }
}
ask-consonant = { $name }, podaj spółgłoskę za { $amount }.
ask-letter = { $name }, podaj literę. Spółgłoski są po { $amount }.
ask-picks = { $name }, wybierz { $picks }.
ask-guesses = { $name }, podaj hasło! Zgaduj, ile chcesz.
ask-answer = { $name }, jaka jest twoja odpowiedź?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 samogłoskę
       *[other] { consonants } i 1 samogłoskę
    }
}
consonants = { $consonants ->
    [one] { $consonants } spółgłoskę
    [few] { $consonants } spółgłoski
   *[many] { $consonants } spółgłosek
}

## The game show: what cannot be done

show-not-now = Teraz nie można tego zrobić.
show-not-your-turn = Poczekaj: teraz gra { $name }.
show-host-only = Może to zrobić tylko prowadzący.
show-locked-out = { $name } nie gra już o to hasło.
show-paused = Teleturniej jest wstrzymany.
show-over = Teleturniej się skończył.
show-no-such-seat = Nie ma takiego gracza.
show-not-a-letter = Wybierz jedną literę.
show-no-such-key = Litery { $letter } nie ma w alfabecie tej gry. Sprawdź język klawiatury.
show-spin-first = Zakręć kołem, zanim podasz spółgłoskę.
show-consonant-needed = Koło już stanęło, więc podaj spółgłoskę.
show-letter-first = Najpierw podaj literę.
show-only-vowels = Zostały same samogłoski, więc nie ma po co kręcić.
show-no-vowels = Nie ma już samogłosek do kupienia.
show-cannot-afford = Samogłoska kosztuje { $price } z wygranej w tej rundzie.
show-already-picked = Masz już { $letter }. Wybierz inną literę.
show-wrong-picks = Wybierz { $picks }.
show-empty-answer = Podaj całe hasło.
show-nothing-to-undo = Nie ma czego cofać.
show-take-a-seat = Najpierw zajmij miejsce.
show-seat-taken = { $name } gra już z innego telefonu.
show-keep-your-seat = Teleturniej już trwa, więc zostań na swoim miejscu.

## Rooms

room-closed = Ten pokój został zamknięty.
room-shut = Prowadzący nikogo już nie wpuszcza. Poproś o otwarcie drzwi.
room-full = Niestety, ten pokój jest pełny.
room-no-nickname = Wpisz pseudonim.
room-nickname-taken = Ktoś tu ma już taki pseudonim. Wybierz inny.
class-waiting = Czekamy na uczniów
class-count = { $pupils ->
    [one] { $pupils } osoba, gotowe: { $finished }
    [few] { $pupils } osoby, gotowe: { $finished }
   *[many] { $pupils } osób, gotowe: { $finished }
}
class-ended = Koniec: { class-count }
too-many-teams = Limit drużyn: { $most }.

## Homework, and links that carry their own words

homework-solved = Odgadnięte: { $solved } z { $size }
homework-first-time = Za pierwszym razem: { $first_time } z { $size }
homework-missed = Do przećwiczenia: { $missed }
homework-typed = Wpisano zamiast { $word }: { $typed }
homework-typed-and-more = Wpisano zamiast { $word }: { $typed } (inne, niepokazane: { $more })
link-cut-off = Ten link lub plik został ucięty albo zmieniony. Skopiuj go w całości albo poproś o niego jeszcze raz.
link-foreign = W tym linku nie ma nic, w co można zagrać w Blanks. Poproś o niego jeszcze raz.
link-later = To powstało w nowszej wersji Blanks. Otwórz to w tamtej wersji.
needs-the-program = Do gry na kilku urządzeniach potrzebny jest program Blanks, który je łączy: zainstaluj go według pliku README i uruchom „blanks serve --lan”. Na tej stronie przycisk „Send home” daje każdemu uczniowi listę do samodzielnej gry.

## Worksheets

sheet-untitled = Zagadki słowne
sheet-name = Imię
sheet-date = Data
sheet-version = Wersja { $letter }
sheet-bank = Bank słów
sheet-key = Klucz odpowiedzi
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Uzupełnij puste kratki, korzystając ze wskazówek i z banku słów.
       *[no] Uzupełnij puste kratki, korzystając ze wskazówek.
    }
   *[no] { $bank ->
        [yes] Uzupełnij puste kratki, korzystając z banku słów.
       *[no] Uzupełnij puste kratki.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Utworzono w Blanks, ziarno losowania { $seed }.
   *[no] { sheet-puzzles } z listy liczącej { $all }. Utworzono w Blanks, ziarno losowania { $seed }.
}
sheet-puzzles = { $count ->
    [one] { $count } zagadka
    [few] { $count } zagadki
   *[many] { $count } zagadek
}
sheet-spelling = Ortografia
sheet-cover-task = Popatrz na słowo. Zakryj je. Napisz. Potem sprawdź.
sheet-look = Popatrz
sheet-write = Zakryj i napisz
sheet-teachers-copy = Dla nauczyciela
sheet-read-out = Podaj numer i słowo. Przeczytaj zdanie, a potem powtórz słowo.
sheet-withheld = Tam, gdzie zdanie zdradziłoby inne słowo z tego testu, uczniowie mają tylko linię.
sheet-first = Słowa od 1 do { $count } z { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Limit znaków w pseudonimie: { $most }.
    [teams] Limit znaków w nazwie drużyny: { $most }.
    [clue] Limit znaków we wskazówce: { $most }.
    [name] Limit znaków w nazwie listy: { $most }.
   *[answer] Limit znaków w odpowiedzi: { $most }.
}

## Requests that come to nothing

error-moved-on = Gra poszła już dalej.
error-host-only = To tylko dla prowadzącego. Jeśli to ty, otwórz link wyświetlony przez „blanks serve”.
error-storage = Niestety, nie udało się. Powód widać w terminalu prowadzącego.
error-no-list = Nie ma takiej listy. Być może została usunięta.
error-no-sitting = Tej gry już tu nie ma. Zacznij nową.
error-no-challenge = Nie ma takiego wyzwania. Poproś o nowy link.
error-no-room = Nie ma takiego pokoju. Być może został usunięty.
error-no-code = Nie ma pokoju z takim kodem. Sprawdź go i spróbuj jeszcze raz.
error-no-seat = Nie ma cię już w tym pokoju. Dołącz ponownie.
error-damaged-game = Ta gra jest uszkodzona i nie da się grać dalej. Zacznij nową.
error-too-many = Za dużo prób. Poczekaj chwilę.
error-too-slow = To trwało za długo. Spróbuj jeszcze raz.
error-wrong-address = Użyj adresu z ekranu prowadzącego albo wyświetlonego przez „blanks serve”.
error-not-shared = Prowadzący nie wpuszcza teraz innych urządzeń. Poproś o włączenie tej opcji.
error-not-public = Ten adres służy tylko do dołączania do pokoju. Użyj zaproszenia od prowadzącego.

## Every page

page-home-link = Blanks: strona główna
page-language = Język tej strony
page-translated = To tłumaczenie napisał model językowy.
page-needs-scripts = Blanks potrzebuje JavaScriptu. Włącz go.
page-too-old = Ta przeglądarka jest za stara dla Blanks, więc strona może nie działać. Zaktualizuj ją albo użyj Safari 15.4, Chrome 100, Firefoksa 115 lub nowszych.
page-refused = Blanks nie odpowiada pod tym adresem

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Gra · Blanks
label-title-projector = Projektor · Blanks
label-title-class = Lekcja · Blanks
label-title-join = Dołącz · Blanks
label-title-pupil = Twoje słowa · Blanks
label-title-stage = { label-show-name }
label-title-podium = Twój pulpit · Blanks
label-title-missing = Nie znaleziono · Blanks

label-sorry = Przepraszamy!
label-go-home = Strona główna
label-try-again = Spróbuj jeszcze raz
label-missing-heading = Pudło!
label-missing = Pod tym adresem nie ma strony.
label-unreachable = Brak połączenia z Blanks. Czy program nadal działa?
label-failed = Nie udało się.
label-let-others-join = Wpuszczaj inne urządzenia
label-address-to-share = Adres dla graczy
label-switch-is-off = Na razie można grać tylko na tym komputerze.
label-switch-is-on = Jeśli zapora zapyta, zezwól Blanks na dostęp. Urządzenia muszą być w tej samej sieci.
label-switch-resumed = Inne urządzenia grały przed ponownym uruchomieniem Blanks, więc mogą znów dołączyć.
label-locked-out = Inne urządzenia mają tu miejsca, ale nie mogą dołączyć od ponownego uruchomienia Blanks.
label-no-network = Ten komputer nie jest w żadnej sieci. Połącz go z Wi-Fi lub hotspotem.
label-link-only-here = Na razie ten link działa tylko na tym komputerze. Prowadzący może wpuścić inne urządzenia na stronie głównej; potem utwórz link ponownie.
label-reconnecting = Łączę ponownie…
label-unsaved = Zapisywanie nie działa i Blanks trzyma wszystko w pamięci, aż znów będzie można zapisywać. Nie wyłączaj programu; powód widać w terminalu.
label-close = Zamknij
label-cancel = Anuluj
label-copy = Kopiuj
label-copied = Skopiowano
label-copy-by-hand = Zaznaczone: teraz skopiuj

## Labels: choosing a game

label-home-heading = Blanks: gry w zgadywanie liter
label-teach-heading = Nauczanie
label-teach = Wklej listę i grajcie na projektorze, tabletach lub na papierze.
label-file-teach = Wklej listę, a potem graj na projektorze, wydrukuj ją lub zadaj do domu.
label-this-computer = Ten komputer
label-about-show = Poprowadź teleturniej z kołem na telewizorze i telefonami zamiast przycisków.
label-file-about-show = Poprowadź teleturniej na jednym ekranie, z kołem i graczami komputerowymi.
label-have-a-code = Masz kod pokoju?
label-play = Graj
label-mode-hangman = Wisielec
label-mode-puzzle = Ukryte hasło
label-mode-daily = Słowo dnia
label-mode-daily_phrase = Hasło dnia
label-mode-run = Maraton
label-mode-evil = Złośliwy wisielec
label-mode-reverse = Wisielec na odwrót
label-mode-practice = Trening
label-mode-challenge = Wyzwanie od znajomych
label-mode-projector = Projektor
label-about-hangman = Odgadnij słowo, zanim wyczerpiesz limit pudeł.
label-about-puzzle = Odkryj hasło w jak najmniejszej liczbie ruchów.
label-today = Dzisiaj
label-about-daily = Jedno słowo dziennie, to samo dla wszystkich.
label-about-par = Cel to wynik, jaki uzyskałby dobry gracz.
label-about-run = Słowo za słowem z jednym limitem pudeł. Zejdź poniżej celu, a odzyskasz jedno.
label-go-on = Graj dalej
label-in-english = Po angielsku
label-your-days = Twoje dni
label-earlier-month = Poprzedni miesiąc
label-later-month = Następny miesiąc
label-word-solved = Słowo odgadnięte
label-word-unsolved = Słowo nieodgadnięte
label-phrase-solved = Hasło odgadnięte
label-phrase-unsolved = Hasło nieodgadnięte
label-pick-a-theme = Wybierz temat
label-picture-packs = Wskazówki obrazkowe w wielu językach
label-challenge = Rzuć komuś wyzwanie
label-challenge-secret = Twoje tajne słowo lub hasło
label-challenge-make = Utwórz link
label-challenge-send = Wyślij ten link. Niczego nie zdradza.
label-challenge-copy = Kopiuj link
label-optional-clue = Wskazówka, jeśli chcesz
label-language = Język
label-language-not-set = Nie wybrano
label-change-game = Zmień grę
label-game = Gra
label-words-from = Źródło słów
label-group-saved = Twoje listy
label-group-words = Słowa i hasła
label-group-themes = Tematy
label-group-pictures = Obrazki
label-misses-allowed = Limit pudeł
label-show-clues = Pokazuj wskazówki
label-clues-always = Zawsze
label-clues-ask = Gdy poproszę
label-clues-never = Nigdy
label-difficulty = Poziom
label-difficulty-any = Dowolny
label-difficulty-easy = Łatwy
label-difficulty-medium = Średni
label-difficulty-hard = Trudny
label-figure = Rysunek
label-figure-balloons = Balony
label-figure-snowman = Bałwan
label-figure-flower = Kwiatek
label-figure-gallows = Strach na wróble

## Labels: playing

label-letters = Litery
label-key-hit = { $letter }, odkryta
label-key-picked = { $letter }, wybrana
label-key-miss = { $letter }, nie ma
label-pick-a-letter = Wybierz literę.
label-type-a-letter = Wpisz literę
label-not = Nie ma:
label-wrong-answers = Błędne odpowiedzi
label-waiting = Czeka w kolejce: { $moves }
label-not-played = Gra poszła już dalej, więc tego nie zagrano: { $moves }
label-your-secret = twoje hasło
label-your-move = twój ruch
label-category = Kategoria: { $category }.
label-clue-is = Wskazówka: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Litera albo całe hasło
label-know-the-answer = Znasz hasło?
label-guess = Zgaduj
label-clue = Wskazówka
label-hint = Podpowiedź
label-give-up = Poddaj się
label-give-up-question = Poddajesz się i chcesz zobaczyć hasło?
label-give-up-yes = Tak, poddaję się
label-play-again = Jeszcze raz
label-new-run = Nowy maraton
label-end-run = Zakończ maraton
label-end-run-question = Zakończyć maraton i pokazać odpowiedź? Jeśli tylko opuścisz stronę, maraton zostanie zachowany.
label-end-run-yes = Tak, zakończ
label-more-games = Więcej gier
label-share = Udostępnij wynik
label-review = Analiza
label-review-heading = Twoje ruchy obok ruchów pomocnika
label-shape-note = Jeśli słów jest kilka, podaj długość każdego, np. 3 4.
label-start = Start
label-tap-places = Dotknij każdego miejsca.
label-place = Miejsce { $place }
label-there = Tutaj
label-not-there = Nie ma
label-take-back = Cofnij
label-what-was-it = Co to było?
label-tell-me = Powiedz
label-teams = Drużyny
label-show-the-answer = Pokaż hasło
label-show-the-answer-question = Zakończyć to słowo i pokazać wszystkim odpowiedź?
label-show-the-answer-yes = Tak, pokaż
label-undo = Cofnij
label-redo = Ponów
label-next-word = Następne słowo
label-type-a-secret = Wpisz hasło
label-retype = Wpisz hasło ponownie
label-retype-note = To hasło zacznie się od nowa, z punktami sprzed niego.
label-in-order = Graj listę po kolei
label-full-screen = Pełny ekran

## Labels: spelling, and words that are spoken

label-spell-it = Wpisz całe słowo.
label-your-spelling = Twoja pisownia
label-check = Sprawdź
label-delete-letter = Usuń literę
label-key-shift = Shift, aby wpisać wielką literę
label-key-space = Spacja
label-key-apostrophe = Apostrof
label-key-hyphen = Łącznik
label-look-carefully = Przyjrzyj się uważnie. Słowo zaraz zostanie zakryte.
label-cover-it = Zakryj
label-look-again = Spójrz jeszcze raz
label-hear = Posłuchaj
label-slower = Wolniej
label-read-clue = Czytaj wskazówkę
label-no-voice = To urządzenie nie ma głosu dla tego języka ({ $language }), więc nie może mówić. Nadal możesz grać.

## Labels: learning words, a test of them, and stars

label-step-learn = Nauka
label-step-practise = Trening
label-step-test = Test
label-steps = Kroki
label-step-done = { $step }: gotowe
label-next-step = Dalej: { $step }
label-done-so-far = Zrobione: { $done } z { $size }
label-stop-here = Możesz tu skończyć i wrócić innego dnia.
label-more-words = Czekają jeszcze kolejne słowa.
label-look-then-cover = Popatrz i powiedz słowo. Potem je zakryj.
label-hear-sentence = Zdanie
label-covered = Słowo jest zakryte.
label-you-wrote = Twoja pisownia
label-word-is = Poprawna pisownia
label-letters-lacking = Brakuje: { $letters }.
label-letters-extra = Niepotrzebne: { $letters }.
label-word-number = Słowo { $number }
label-test-type = Wpisz słowo. Masz jedną próbę.
label-test-listen = Posłuchaj, a potem wpisz. Masz jedną próbę.
label-test-teacher = Słuchaj nauczyciela. Masz jedną próbę.
label-ask-teacher = To urządzenie nie może mówić. Poproś nauczyciela o przeczytanie słowa numer { $number }.
label-skip-word = Pomiń
label-skip-word-question = Pominąć to słowo? Nie da się do niego wrócić.
label-skip-word-yes = Tak, pomiń
label-wait-for-teacher = Gotowe! Poczekaj na nauczyciela.
label-test-over = Test się skończył
label-your-words = Twoje słowa
label-spelt-right = Dobrze
label-skipped = Pominięte
label-your-stars = Twoje gwiazdki
label-stars = Gwiazdki: { $stars }
label-stars-before = Wcześniej
label-stars-now = Tym razem
label-hand-in = Oddaj pracę
label-your-code = Twój kod
label-code-note = Przepisz ten kod do zeszytu, dla nauczyciela.
label-message-note = Albo wyślij nauczycielowi całą tę wiadomość.
label-share-message = Udostępnij
label-title-cards = Nauka · Blanks
label-show-it = Pokaż
label-word-before = Wróć
label-cards-keys = Pilotem lub klawiszami strzałek zakrywasz, pokazujesz i przechodzisz dalej.

## Labels: setting up the projector

label-about-projector = Jedna wielka gra dla całej sali. Hasło widać dopiero po zakończeniu gry.
label-first-secret = Albo zacznij od własnego hasła, wpisanego w ukryciu
label-play-together = Grajmy razem
label-team-number = Drużyna { $number }
label-team-names = Lisy, Wieloryby, Żaby, Lwy, Sowy, Flamingi
label-unseen-secret = Hasło, które pozostanie ukryte
label-play-it = Graj

## Labels: rooms and classes

label-join-a-room = Dołącz do pokoju
label-join-in = Dołącz do gry
label-join = Dołącz
label-room-code = Kod pokoju
label-your-nickname = Twój pseudonim
label-carry-on = Graj dalej jako { $nickname }
label-tap-your-name = Dotknij swojego imienia
label-not-listed = Nie ma tu mojego imienia
label-name-in-use = { $nickname } już tu jest. Czy to ty?
label-that-is-me = Tak, to ja
label-go-back = Wróć
label-claim-waiting = Poproś nauczyciela lub prowadzącego o wpuszczenie. Twój numer to { $number }.
label-claim-refused = Nie wpuszczono cię. Sprawdź swoje imię.
label-claim-asks = { $nickname } chce grać dalej na urządzeniu z numerem { $number }.
label-let-in = Wpuść
label-refuse = Odmów
label-someone-else = Ktoś inny
label-room-language = Język dla wszystkich
label-own-language = Język urządzenia
label-how-to-join = Jak dołączyć
label-qr-code = Kod QR do dołączenia
label-scan-this = Zeskanuj to albo wejdź na { $address } i wpisz
label-another-try = Kolejna próba
label-solved = Odgadnięte: { $solved } z { $size }
label-well-done = Brawo!
label-class-ended = Ta lekcja się skończyła
label-class-results = Wyniki z odpowiedziami
label-end-class = Zakończ lekcję
label-end-class-question = Zakończyć lekcję dla wszystkich i pokazać wyniki?
label-end-test-question = Zakończyć test dla wszystkich i pokazać im ich wyniki?
label-test-words = Słowa i wyniki (nie pokazuj na projektorze)
label-end-class-yes = Tak, zakończ
label-finished = Gotowe
label-so-far = { $solved } z { $size }
label-remove-pupil = Usuń: { $nickname }
label-remove-pupil-question = Usunąć tę osobę ({ $nickname }) razem z wynikami?
label-remove-pupil-yes = Tak, usuń
label-close-door = Zamknij drzwi
label-open-door = Otwórz drzwi
label-door-shut = Drzwi są zamknięte, więc nikt nowy nie dołączy.
label-same-device = Na tym samym urządzeniu co { $names }
label-class-needs-program = Urządzenia uczniów nie mogą dołączyć z tej strony. Aby mogły, zainstaluj program Blanks według pliku README i uruchom „blanks serve --lan”.

## Labels: homework, and the one-file page

label-title-homework = Praca domowa · Blanks
label-who-is-playing = Kto gra?
label-your-name = Twoje imię
label-name-needed = Wpisz swoje imię.
label-not-name = { $name } to nie ty?
label-unnamed-work = Ktoś już zaczął tę pracę domową na tym urządzeniu. { $name }, czy to ty?
label-not-me = Nie, to ktoś inny
label-earlier-work = Na tym urządzeniu są twoje wcześniejsze postępy w tej pracy domowej, ale strona szkoły ich nie pokazuje. Kontynuować od tego miejsca?
label-preview = To jest podgląd. Nic nie jest zapisywane.
label-not-counted = Strona szkoły otworzyła tę pracę tylko do obejrzenia, więc to, co teraz zrobisz, się nie liczy.
label-attempt = Podejście { $number }
label-how-it-went = Jak ci poszło
label-see-summary = Zobacz wyniki
label-copy-summary = Kopiuj wyniki
label-print = Drukuj
label-start-again = Od nowa
label-start-again-question = Zacząć od pierwszego słowa? To podejście zostanie w twoich wynikach.
label-start-again-yes = Tak, od nowa
label-progress-unkept = Ta przeglądarka nie zapisuje twoich postępów, więc skończ przed zamknięciem strony.
label-progress-offline = Nie masz internetu, więc strona szkoły może nie mieć twoich ostatnich postępów. Gdy internet wróci, otwórz tę pracę domową jeszcze raz na tym urządzeniu.
label-progress-unsent = Strona szkoły nie przyjęła twoich postępów. Nie zamykaj tej strony, a na koniec skopiuj wyniki.
label-file-unsaved = Ta przeglądarka nie zapisuje twoich list ani gier: jej pamięć jest pełna lub wyłączona. Znikną po zamknięciu lub odświeżeniu karty, więc pobierz listy, które chcesz zachować.
label-some-unreadable = Część danych w tej przeglądarce jest uszkodzona lub pochodzi z nowszej wersji Blanks. Są pomijane, ale nie usuwane.
label-one-screen = Wszyscy grają na tym ekranie. Aby telefony były przyciskami, zainstaluj program Blanks według pliku README i uruchom „blanks serve --lan”.
label-file-no-phone-note = Zmieniajcie się przy klawiaturze albo dotykajcie ekranu.
label-file-seat-no-phone = Na tym ekranie
label-file-link-only-here = Na razie ten link działa tylko na tym komputerze. Aby grać na innym urządzeniu, umieść tę stronę w internecie i tam utwórz link.
label-file-unreachable = Nie udało się wczytać części Blanks. Sprawdź połączenie i spróbuj jeszcze raz.
label-engine-stopped = Niestety, Blanks nie dał rady. Nic, co zapisano, nie przepadło, więc spróbuj jeszcze raz.
label-download-page = Pobierz Blanks jako jeden plik
label-licences = Licencje
label-works-offline = Blanks działa już na tym urządzeniu bez internetu.
label-leave-question = Opuścić stronę? Zmiany nie są zapisane.

## Labels: the game show

label-show-name = Teleturniej Blanks
label-start-the-show = Zacznij teleturniej
label-no-phone-note = Kto nie ma telefonu, gra na tym ekranie.
label-players = Gracze
label-in-the-audience = Na widowni
label-take-a-seat = Zajmij miejsce
label-wrong-seat = Złe miejsce? Zmień je
label-play-as = Graj jako { $name }
label-join-team = Dołącz do drużyny { $name }
label-how-to-sit = Wybierz miejsce, aby grać. Aby odzyskać miejsce z innego urządzenia, dołącz ponownie z tym samym pseudonimem.
label-spin = Kręć
label-pass = Pas
label-pass-question = Pasujesz? W rundzie bonusowej nie ma drugiej szansy.
label-pass-yes = Tak, pasuję
label-wait-for-the-wheel = Koło jeszcze się kręci, więc tego nie zagrano: { $moves }
label-not-your-move = Teraz nie można tu podać litery, więc tego nie zagrano: { $moves }
label-not-sent = Połączenie zerwane, więc to mogło nie zostać zagrane: { $moves }
label-answer-cut-off = { $name }: tura minęła przed końcem odpowiedzi, więc ta się nie liczy.
label-solve = Hasło
label-your-answer = Twoja odpowiedź
label-vowel-price = Samogłoski: { $price }
label-buzz = Wiem!
label-buzz-for = Wiem: { $name }
label-banked = w banku
label-amount-banked = { $amount } w banku
label-amount-tonight = { $amount } łącznie
label-seat-winner = Wygrywa
label-seat-to-play = Teraz gra
label-seat-locked-out = Poza grą
label-seat-computer = Komputer
label-seat-phone = Telefon: { $nickname }
label-seat-no-phone = Jeszcze bez telefonu
label-the-winner = Zwycięstwo
label-the-winner-is = Wygrywa
label-wheel = Koło.
label-wheel-shows = Na kole: { $wedge }.
label-wheel-spinning = Koło się kręci.
label-round-and-round = Kręci się, kręci…
label-wedge-bankrupt = Bankrut
label-wedge-lose_a_turn = Strata tury
label-tile-turned = { $letter }: słowo { $word }, litera { $place }.
label-seconds-left = Zostało sekund: { $seconds }
label-ten-seconds-left = Zostało 10 sekund.

## Labels: the host's buttons on the stage

label-mute = Wycisz
label-open-desk = Pulpit prowadzącego, z hasłami
label-another-show = Nowa gra
label-hurry = Pomiń ruchy komputera
label-rematch = Rewanż
label-used-letters = Użyte: { $letters }
label-home = Główna
label-pause = Pauza
label-resume = Wznów
label-skip = Nie czekaj
label-turn-a-tile = Odkryj pole
label-final-spin = Ostatni obrót
label-final-spin-question = Zakręcić ostatni raz? Ta runda będzie ostatnia.
label-final-spin-yes = Tak, kręć
label-final-spin-no-round = Nie trwa teraz żadna runda, którą można zakończyć.
label-final-spin-too-late = Runda skończyła się wcześniej, więc ostatniego obrotu nie było.
label-final-spin-waits = Ostatni obrót nastąpi po tym ruchu.
