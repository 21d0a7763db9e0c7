### Swedish. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Svenska
language-direction = ltr
language-separator = {"\u00A0"}

two-sentences = { $first } { $second }
two-lines =
    { $first }
    { $second }
percentage = { $percent } %

full-stop = { $stopped ->
    [yes] {""}
   *[no] {"."}
}

## Beginning a game

need-shape = Tänk på ett ord. Hur många bokstäver har det?
in-english = Det här spelet är på engelska.
nothing-to-draw = Det finns ingen lista att ta ett nytt ord från.
nothing-to-practise = Det finns inget att öva på. Här hamnar ord som du inte klarar eller behöver tips till.
secret-no-letters = Där finns inga bokstäver att gissa. Använd minst en.
secret-too-long = Det är för långt. Använd högst { $most } tecken.

## Playing

news-guess = { $count ->
    [0] Tyvärr, det finns inget { $letter }.
    [1] Ja, { $letter } finns med en gång.
    [2] Ja, { $letter } finns med två gånger.
   *[other] Ja, { $letter } finns med { $count } gånger.
}
news-wrong-answer = Tyvärr, det är inte { $answer }.
news-misspelt = Inte riktigt. De bokstäver som är rätt står kvar.
news-mispunctuated = Bokstäverna är rätt. Kolla apostrofer, bindestreck och mellanslag.
news-no-capital = Bokstäverna är rätt, men det ska vara stor bokstav.
news-right-answer = Ja, det är rätt.
taken-back = Ångrat: { $what }
taken-back-answer = Svaret är ångrat.
matches = { NUMBER($count, useGrouping: "false") } ord passar
misses-left = { $count ->
    [one] 1 miss kvar
   *[other] { $count } missar kvar
}
tries-left = { $count } försök kvar
guesses = { $count ->
    [one] 1 gissning
   *[other] { $count } gissningar
}
team-standing = { $up ->
    [yes] { $name }, på tur: { points }.
   *[no] { $name }: { points }.
}
points = { $score } poäng
pupil-first-time = Rätt på första försöket: { $known } av { $size }.
pupil-kept-going = Du kämpade på och klarade { $more } till.
pupil-learnt = Ord du har lärt dig: { $solved } av { $size }.
pupil-tested = Rätt stavade: { $known } av { $size }.
test-waiting = Dina svar är inlämnade. Du får se ditt resultat när testet är slut.

refusal-blank = Du skrev ingenting. Skriv en bokstav.
refusal-not-a-letter = Det är ingen bokstav. Skriv en bokstav.
refusal-whole-word = Skriv hela ordet.
refusal-other-script = { $letter } hör till ett annat alfabet, så det kostar inget. Kolla språket på ditt tangentbord.
refusal-repeated-hit = Du har redan hittat { $letter }. Prova en annan bokstav.
refusal-repeated-miss = Du har redan provat { $letter }, och det finns inte med.
refusal-repeated-answer = Du har redan provat { $answer }, och det är inte svaret.
refusal-wrong-length = { $count ->
    [one] Svaret har 1 bokstav, och det du skrev har { $typed }.
   *[other] Svaret har { $count } bokstäver, och det du skrev har { $typed }.
}
refusal-wrong-number = Det står ett annat tal på tavlan. Försök igen.
refusal-not-the-phrase = Det är inte rätt fras. Fortsätt gissa.
refusal-inside-a-syllable = En stavelse hittar du med dess första bokstav. Prova en konsonant.
refusal-no-clue = Det finns ingen ledtråd den här gången.
refusal-no-hint = Tyvärr, det finns inget tips att ge.
refusal-no-help-in-a-run = I ett maraton finns inga tips eller ledtrådar.
refusal-nothing-to-take-back = Det finns inget att ta tillbaka.
refusal-over = Det här spelet är slut.
refusal-not-now = Det går inte just nu i spelet.

## The end of a game

ending-won = Du vann! { ending-given-up }
ending-right = Det är rätt! { ending-given-up }
ending-not-yet = Bra försök! { ending-given-up }
ending-capital = Det skrivs med stor bokstav: { $word }
ending-lost = Du förlorade. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] Frasen var { $answer }{ full-stop }
   *[no] Ordet var { $answer }{ full-stop }
}
ending-uncovered = Hurra! Du klarade det på { guesses }.
ending-uncovered-slowly = Löst. Du klarade det på { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Jag vann! Din fras var { $answer }{ full-stop }
   *[no] Jag vann! Ditt ord var { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Du vann! Din fras var för svår för mig.
   *[no] Du vann! Ditt ord var för svårt för mig.
}
ending-disproved = Det är ingen vinst, för ett av dina svar var fel.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Inga missar.
    [one] 1 miss.
   *[other] { $count } missar.
}
par = { $standing ->
    [under] Par var { $par }, och du gick under par!
    [level] Par var { $par }, och du gick på par.
    [helped] Par var { $par }, men du fick hjälp.
    [both-lost] En bra spelare hade också förlorat här.
   *[over] Par var { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Ord { $number } · Par { $par }
   *[other] Ord { $number } · Par { $par } · Rekord { $best }
}
run-won-back = Du vinner tillbaka en miss och fortsätter med { $count }.
run-over = { $count ->
    [0] Maratonet är slut.
   *[other] Maratonet är slut. Du löste { $count } ord.
}
run-new-best = Det är ditt nya rekord!
run-best = Ditt rekord är { $count } ord.
run-left = Fortsätt från ord { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Fras: { $result } { $trail }
   *[no] Ord: { $result } { $trail }
}
day-result = { $result }, par { $par }
day-misses = { $count ->
    [0] inga missar
    [one] 1 miss
   *[other] { $count } missar
}
day-unsolved = inte löst
day-streak = { $count ->
    [one] Svit: 1 dag
   *[other] Svit: { $count } dagar
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Fraser · { $language }
    [pictures] Bilder · { $language }
    [dictionary] Ordbok · { $language }
   *[words] Vardagsord · { $language }
}
pack-theme = { $name ->
    [birds] Fåglar
    [body] Kroppen
    [clothes] Kläder
    [food] Mat
    [garden] Trädgården
    [home] Hemma
    [jobs] Yrken
    [music] Musik
    [ocean] Havet
    [school] Skolan
    [space] Rymden
    [sports] Sport
    [travel] Resor
   *[animals] Djur
}

## The review of a finished game

review-swing = Den avgörande gissningen var { $guess }: din chans att vinna gick från { $before } till { $after }.
review-long-shot = Den avgörande gissningen var { $guess }: chansen att den fanns med var { $chance }.
review-narrowing = Den avgörande gissningen var { $guess }: antalet ord som passade minskade från { $before } till { $after }.
review-filling = Den avgörande gissningen var { $guess }. Ifyllda rutor: { $count }.
review-instead = Lösaren hade provat { $letter }.
review-unlucky = Lösaren hade också provat den.
review-heading = { $column ->
    [guess] Gissning
    [result] Resultat
    [solver] Lösaren
    [before] Före
    [yours] Din
    [theirs] Bäst
   *[after] Efter
}
review-note = { $kind ->
    [words] ”Före” och ”Efter” visar hur många ord spelet fortfarande kunde välja bland.
    [hitting] ”Din” och ”Bäst” visar chansen att din bokstav och lösarens fanns med.
   *[winning] ”Före” och ”Efter” visar chansen att vinna om man spelar som lösaren.
}
review-outcome = { $hit ->
    [yes] träff
   *[no] miss
}

## Hints

hint = Prova { $letter }. { $reason }
hint-bare = Prova { $letter }.
reason-only = Bara ett svar passar, och { $letter } finns i det.
reason-in-all = { $letter } finns i alla svar som passar, så det kan inte bli fel.
reason-in-most = { $letter } finns i { $holders } av de { $matches } svar som passar, fler än någon annan bokstav.
reason-in-as-many = { $letter } finns i { $holders } av de { $matches } svar som passar; ingen bokstav finns i fler.
reason-in-fewer = { $letter } finns i { $holders } av de { $matches } svar som passar. { $commoner } finns i fler, men { $letter } är bättre i längden.
reason-nothing-likely = Ingen av bokstäverna som är kvar verkar trolig, så prova { $letter }.
reason-estimated = { $grounds ->
    [blend] Att döma av svaren som passar och hur ord brukar stavas { likelihood }
    [list] Att döma av hur listans ord stavas { likelihood }
    [phrases] Att döma av orden som kan fylla luckorna { likelihood }
   *[spelling] Att döma av hur ord brukar stavas { likelihood }
}
likelihood = är chansen ungefär { $percent } % att { $letter } finns med.
outlook-sure = Om du spelar på bästa sätt från och med nu vinner du säkert.
outlook-wins = Om du spelar bra från och med nu vinner du { $percent } % av gångerna.
outlook-dodged = Ordet kan fortfarande smita undan.
outlook-no-misses = Om du spelar bra från och med nu behöver du inte missa mer.
outlook-few-misses = Om du spelar bra från och med nu missar du sällan igen.
outlook-misses = Om du spelar bra från och med nu blir det i snitt { $whole },{ $tenths } missar till.

## The reverse game, in which the computer guesses

reverse-guess = Jag gissar på { $letter }. Var finns det?
reverse-doubt = Inget ord jag kan passar dina svar. Om alla stämmer går jag efter hur ord brukar stavas.
reverse-fits = { $word } passar alla dina svar. Bra spelat!
reverse-misplaced = Ditt svar om { $letter } stämmer inte med { $word }.
reply-shape = Ange antalet bokstäver, högst { $most }: 5 för ett ord eller 3 4 för en fras.
reply-taken = Du sa att { $shown } står där, så { $guess } kan inte göra det. Du kan ta tillbaka ett svar som blev fel.
reply-no-letter-there = Där ska det inte stå någon bokstav.
reply-no-such-place = { $count ->
    [one] Plats { $place } finns inte: ditt ord har 1 bokstav.
   *[other] Plats { $place } finns inte: ditt ord har { $count } bokstäver.
}
reply-unclear = Ange platserna för { $letter }, till exempel 1 3, eller 0 om det inte finns med.
reply-moved = Så sa du inte om { $letter } förut. Du kan ta tillbaka ett svar som blev fel.
reply-not-guessed = Jag har inte gissat på { $letter } än, så ta inte med det.
reply-misfit = { $word } passar inte på tavlan.

## For a screen reader

spoken-empty = En tom tavla.
spoken-blank = lucka
spoken-place = { $first ->
    [yes] { $word }
   *[no] Nästa ord, { $word }
}
spoken-bare-word = { $count ->
    [one] 1 bokstav, dold.
   *[other] { $count } bokstäver, alla dolda.
}
spoken-word = { $count ->
    [one] 1 bokstav: { $cells }.
   *[other] { $count } bokstäver: { $cells }.
}

figure-happy = { $figure ->
    [snowman] Solen har gått i moln, och snögubben har fått en liten vän.
    [balloons] Ballongerna bär björnen över en regnbåge.
    [flower] Blomman blommar under en regnbåge, med två små plantor.
   *[gallows] Fågelskrämman är fri och hoppar av glädje.
}
figure-whole = { $figure ->
    [snowman] Snögubben är hel och har en rödhake på armen.
   *[gallows] Fågelskrämman är färdig.
}
figure-bare = { $figure ->
    [snowman] Snögubben har smält bort.
    [balloons] Björnen har vinkat hej då till sin sista ballong.
    [flower] Blomman har tappat sitt sista kronblad.
   *[gallows] Galgen står tom.
}
figure-left = { $figure ->
    [flower] Blomman har { $count } kronblad kvar.
   *[balloons] { $count ->
        [one] Björnen har 1 ballong kvar.
       *[other] Björnen har { $count } ballonger kvar.
    }
}
figure-gained = { $count ->
    [0] Fågelskrämman har inte fått något mer.
   *[other] Fågelskrämman har fått { figure-parts }.
}
figure-lost = { $count ->
    [0] Fågelskrämman har inte förlorat något mer.
   *[other] Fågelskrämman har förlorat { figure-parts }.
}
figure-melted = { $count ->
    [0] Snögubben har inte förlorat något mer.
   *[other] Snögubben har förlorat { figure-parts }.
}
figure-parts = { $count ->
    [0] inget mer
    [1] { $first }
    [2] { $first } och { $last }
   *[other] allt från { $first } till { $last }
}
figure-part = { $part ->
    [base] sitt nedersta klot
    [body] sin kropp
    [buttons] sina knappar
    [eyes] sina ögon
    [hat] sin hatt
    [head] sitt huvud
    [left-arm] sin vänstra arm
    [left-boot] sin vänstra stövel
    [left-hand] sin vänstra hand
    [left-leg] sitt vänstra ben
    [middle] sin mage
    [nose] sin näsa
    [right-arm] sin högra arm
    [right-boot] sin högra stövel
    [right-hand] sin högra hand
    [right-leg] sitt högra ben
    [robin] sin rödhake
    [scarf] sin halsduk
    [smile] sitt leende
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = Texten på tavlan är för lång. Använd högst { $most } tecken.
board-control = Det finns ett styrtecken på tavlan. Använd bokstäver, och _ för luckor.
board-not-a-letter = { $sign } är ingen bokstav, så det kan inte vara en felgissning.
board-no-letters = Tavlan har varken bokstäver eller luckor. Skriv så här: or_n_e.
board-contradiction = { $letter } finns både på tavlan och bland de felaktiga bokstäverna. Ta bort det från ett av ställena.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. De troligaste svaren:
    [some] { solver-matches }. De { $shown } troligaste:
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] Inget i listan passar
   *[other] { $composed ->
        [yes] { $matches } svar i listan passar
       *[no] { $matches } ord passar
    }
}
solver-composed = Ihopsatt ord för ord:
solver-oversight = Är det { $answer }? Det är mycket troligare, men då finns { $letter } även i en tom ruta. En gissad bokstav visas överallt, så kontrollera brädet.
solver-full = Tavlan är full, så det finns inget att gissa.
solver-all-tried = Alla bokstäver är redan provade.
solver-foreign = Den här listan har ingen av tavlans bokstäver. Välj en annan under ”{ label-words-from }”.
solver-slight = <1 %
solver-off = Lösaren är avstängd medan en lektion eller show pågår, om inte spelledaren tillåter den.

label-title-solver = Lösaren · Blanks
label-solver = Lösaren
label-solver-link = Har du kört fast? Fråga lösaren
label-solver-board = Tavlan, med _ för varje lucka
label-solver-wrong = Fel bokstäver
label-solver-tiles = Rutor
label-solver-tile = Ord { $word }, plats { $place }: { $text }
label-solver-tile-blank = lucka
label-solver-add-blank = + Lucka
label-solver-add-word = + Ord
label-solver-remove = Ta bort
label-solver-blank-out = Töm
label-solver-clear = Ny tavla
label-solver-begin = Skriv in tavlan, eller bygg den med ”{ label-solver-add-blank }”.
label-solver-tap-tile = Tryck på en ruta för att fylla den, eller på en bokstav som var fel.
label-solver-tap-letter = Tryck nu på rutans bokstav, eller på fler rutor.
label-solver-try = Prova { $letter }
label-solver-best = Bästa bokstaven
label-solver-answers = Svar
label-solver-words = Ord för ord
label-solver-words-note = Välj ett ord för att låsa det, och en gång till för att släppa det.
label-solver-word = Ord { $word }
label-solver-letters = Varje bokstavs chans att finnas med
label-solver-switch = Tillåt lösaren under lektioner och shower
label-solver-barred = Bara du kan använda lösaren medan en lektion eller show pågår.
label-solver-allowed = Elever och spelare kan också använda den, tills Blanks startas nästa gång.

## The game show: what the host says

part-toss-up = Snabbrunda om { $amount }
part-round = Runda { $number } av { $rounds }
part-final = Runda { $number }: sista snurret
part-tie-break = Utslagsrunda
part-bonus = Bonusrunda

said-welcome = Välkomna till { label-show-name }!
said-began = { $part }.
said-category = { $part }. Kategori: { $category }{ full-stop }
said-spun = { $name } snurrar fram { $amount }.
said-lose-a-turn = { $name } hamnar på Stå över.
said-bankrupt = { $lost ->
    [0] { $name } hamnar på Bankrutt, men har inget att förlora.
   *[other] { $name } hamnar på Bankrutt och förlorar { $lost }!
}
said-final-spin = Sista snurret! Konsonanter ger { $value }, vokaler är gratis och det här är sista rundan.
said-bought = { $name } köper { $letter } för { $price }.
said-called = { $name } säger { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] Det finns ett { $letter }.
       *[other] Det finns { $count } stycken { $letter }.
    }
   *[other] { $count ->
        [one] Det finns ett { $letter }, och det ger { $paid }.
       *[other] Det finns { $count } stycken { $letter }, och det ger { $paid }.
    }
}
said-absent = Det finns inget { $letter }.
said-repeated = { $letter } har redan sagts.
said-only-vowels = Bara vokaler är kvar.
said-no-vowels = Inga vokaler är kvar.
said-free-vowels = Alla har försökt, så nu är vokalerna gratis.
said-buzzed = { $name } trycker!
said-wrong = { $name } säger ”{ $answer }”. Det är inte rätt.
said-wrong-aloud = { $name } svarar, men det är inte rätt.
said-locked-out = { $name } är ute.
said-passed = { $name } passar.
said-time-up = Tiden är ute för { $name }.
said-solved = { $name } löser ”{ $answer }” och säkrar { $paid }!
said-unsolved = Ingen löser det. Svaret var ”{ $answer }”.
said-prize-lost = Svaret var ”{ $answer }”. I kuvertet låg { $prize }.
said-given = { $name } drar ett kuvert och får { $letters }.
said-picked = { $name } väljer { $letters }.
said-turned = { $count ->
    [0] Ingen av dem finns med.
    [one] Då vänds 1 ruta.
   *[other] Då vänds { $count } rutor.
}
said-lot = { $name } vinner { $paid } genom lottning, eftersom ingen gåta finns kvar som kan avgöra.
said-corrected = Efter spelledarens rättelse har { $name } nu { $total }.
said-undone = Spelledaren tar tillbaka det senaste draget.
said-replaced = Spelledaren byter ut gåtan.
said-meanwhile = { $name } sa { $letters } och har { $amount }.
said-won = { $name } vinner showen med { $total }!
said-rematch = Returmatch, med nya fraser!
said-evening = Kvällen hittills.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Väntar på att spelledaren ska starta.
prompt-locked-out = Väntar på telefonerna, eller på att deras platser blir lediga.
prompt-coming-up = Härnäst: { $part }.
prompt-buzz = Tryck när du vet svaret!
prompt-over = Nu är showen slut.
prompt-ended = Den här showen har avslutats.
ask-envelope = { $name } spelar om ett hemligt pris.
ask-thought = { $name } funderar.
ask-choice = { $spin ->
    [yes] { $name }, snurra eller lös.
   *[no] { $name }, lös eller passa.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, snurra, ta en gratis vokal eller lös.
       *[other] { $name }, snurra, köp en vokal eller lös.
    }
   *[no] { $price ->
        [0] { $name }, ta en gratis vokal eller lös.
       *[other] { $name }, köp en vokal eller lös.
    }
}
ask-consonant = { $name }, säg en konsonant för { $amount }.
ask-letter = { $name }, säg en bokstav. Konsonanter ger { $amount }.
ask-picks = { $name }, välj { $picks }.
ask-guesses = { $name }, lös gåtan! Gissa så många gånger du vill.
ask-answer = { $name }, vad svarar du?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 vokal
       *[other] { consonants } och 1 vokal
    }
}
consonants = { $consonants ->
    [one] 1 konsonant
   *[other] { $consonants } konsonanter
}

## The game show: what cannot be done

show-not-now = Det går inte just nu.
show-not-your-turn = Vänta lite: nu spelar { $name }.
show-host-only = Det kan bara spelledaren göra.
show-locked-out = { $name } är ute ur den här snabbrundan.
show-paused = Showen är pausad.
show-over = Showen är slut.
show-no-such-seat = Den spelaren finns inte.
show-not-a-letter = Välj en enda bokstav.
show-no-such-key = { $letter } finns inte i den här showens alfabet. Kolla språket på ditt tangentbord.
show-spin-first = Snurra innan du säger en konsonant.
show-consonant-needed = Du har snurrat, så säg en konsonant.
show-letter-first = Säg en bokstav först.
show-only-vowels = Bara vokaler är kvar, så det finns inget att snurra om.
show-no-vowels = Det finns inga vokaler kvar att köpa.
show-cannot-afford = En vokal kostar { $price } av den här rundans pengar.
show-already-picked = Du har redan { $letter }. Välj en annan bokstav.
show-wrong-picks = Välj { $picks }.
show-empty-answer = Ge hela svaret.
show-nothing-to-undo = Det finns inget att ångra.
show-take-a-seat = Ta en plats först.
show-seat-taken = En annan mobil spelar för { $name }.
show-keep-your-seat = Showen har börjat, så stanna på din plats.

## Rooms

room-closed = Det här rummet har stängts.
room-shut = Spelledaren släpper inte in några fler. Be spelledaren att öppna dörren.
room-full = Tyvärr, rummet är fullt.
room-no-nickname = Skriv ett smeknamn.
room-nickname-taken = Någon här har redan det smeknamnet. Välj ett annat.
class-waiting = Väntar på elever
class-count = { $pupils ->
    [one] 1 elev, { $finished } har gjort klart
   *[other] { $pupils } elever, { $finished } har gjort klart
}
class-ended = Avslutad: { class-count }
too-many-teams = Det får vara högst { $most } lag.

## Homework, and links that carry their own words

homework-solved = Lösta: { $solved } av { $size }
homework-first-time = På första försöket: { $first_time } av { $size }
homework-missed = Att öva på: { $missed }
homework-typed = Skrev för { $word }: { $typed }
homework-typed-and-more = Skrev för { $word }: { $typed } (fler som inte visas: { $more })
link-cut-off = Länken eller filen har klippts av eller ändrats. Kopiera hela, eller be att få den igen.
link-foreign = Länken innehåller inget som Blanks kan spela. Be att få den igen.
link-later = Det här gjordes i en nyare version av Blanks. Öppna det med den versionen.
needs-the-program = För att spela på flera enheter behövs programmet Blanks, som kopplar ihop dem: installera det enligt dess README och kör ”blanks serve --lan”. Från den här sidan ger ”Send home” varje elev en lista att spela på egen hand.

## Worksheets

sheet-untitled = Ordgåtor
sheet-name = Namn
sheet-date = Datum
sheet-version = Version { $letter }
sheet-bank = Ordbank
sheet-key = Facit
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Fyll i de tomma rutorna med hjälp av ledtrådarna och ordbanken.
       *[no] Fyll i de tomma rutorna med hjälp av ledtrådarna.
    }
   *[no] { $bank ->
        [yes] Fyll i de tomma rutorna med hjälp av ordbanken.
       *[no] Fyll i de tomma rutorna.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Gjort med Blanks, slumpfrö { $seed }.
   *[no] { sheet-puzzles } från en lista med { $all }. Gjort med Blanks, slumpfrö { $seed }.
}
sheet-puzzles = { $count ->
    [one] 1 gåta
   *[other] { $count } gåtor
}
sheet-spelling = Stavning
sheet-cover-task = Titta på ordet. Täck över det. Skriv det. Kolla sedan om det blev rätt.
sheet-look = Titta
sheet-write = Täck och skriv
sheet-teachers-copy = Lärarens exemplar
sheet-read-out = Säg numret och ordet. Läs meningen och säg sedan ordet igen.
sheet-withheld = Där en mening skulle avslöja ett annat ord i testet får eleverna bara en linje.
sheet-first = Ord 1 till { $count } av { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Ett smeknamn får ha högst { $most } tecken.
    [teams] Ett lagnamn får ha högst { $most } tecken.
    [clue] En ledtråd får ha högst { $most } tecken.
    [name] Namnet på en lista får ha högst { $most } tecken.
   *[answer] Ett svar får ha högst { $most } tecken.
}

## Requests that come to nothing

error-moved-on = Spelet har gått vidare.
error-host-only = Det här är bara för spelledaren. Om det är du, öppna länken som ”blanks serve” skrev ut.
error-storage = Tyvärr, det gick inte. I spelledarens terminal står det varför.
error-no-list = Den listan finns inte. Den kan ha tagits bort.
error-no-sitting = Det här spelet finns inte kvar. Starta ett nytt.
error-no-challenge = Den utmaningen finns inte. Be om en ny länk.
error-no-room = Det rummet finns inte. Det kan ha tagits bort.
error-no-code = Inget rum har den koden. Kolla den och försök igen.
error-no-seat = Du är inte kvar i det här rummet. Gå med igen.
error-damaged-game = Det här spelet är skadat och kan inte fortsätta. Starta ett nytt.
error-too-many = Det har blivit för många försök. Vänta en stund.
error-too-slow = Det tog för lång tid. Försök igen.
error-wrong-address = Använd adressen på spelledarens skärm, eller en som ”blanks serve” skrev ut.
error-not-shared = Spelledaren släpper inte in andra enheter just nu. Be spelledaren att slå på det.
error-not-public = Den här adressen är bara till för att gå med i ett rum. Använd spelledarens inbjudan.

## Every page

page-home-link = Blanks: startsida
page-language = Sidans språk
page-translated = Den här översättningen är skriven av en språkmodell.
page-needs-scripts = Blanks behöver JavaScript. Slå på det.
page-too-old = Den här webbläsaren är för gammal för Blanks, så sidan kanske inte fungerar. Uppdatera den, eller använd Safari 15.4, Chrome 100, Firefox 115 eller senare.
page-refused = Blanks svarar inte på den här adressen

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Spela · Blanks
label-title-projector = Projektor · Blanks
label-title-class = Lektion · Blanks
label-title-join = Gå med · Blanks
label-title-pupil = Dina ord · Blanks
label-title-stage = { label-show-name }
label-title-podium = Din plats · Blanks
label-title-missing = Hittades inte · Blanks

label-sorry = Hoppsan!
label-go-home = Till start
label-try-again = Försök igen
label-missing-heading = Här var det tomt
label-missing = Det finns ingen sida på den här adressen.
label-unreachable = Det går inte att nå Blanks. Är det fortfarande igång?
label-failed = Det gick inte.
label-let-others-join = Släpp in andra enheter
label-address-to-share = Adress att dela
label-switch-is-off = Just nu kan bara den här datorn spela.
label-switch-is-on = Tillåt Blanks om en brandvägg frågar. Enheterna måste vara på samma nätverk.
label-switch-resumed = Andra enheter spelade innan Blanks startades om, så de släpps in igen.
label-locked-out = Andra enheter har platser här, men kommer inte in sedan Blanks startades om.
label-no-network = Den här datorn är inte på något nätverk. Anslut den till wifi eller en surfzon.
label-link-only-here = Just nu fungerar länken bara på den här datorn. Spelledaren kan släppa in andra enheter från startsidan; skapa sedan länken igen.
label-reconnecting = Ansluter igen …
label-unsaved = Det går inte att spara, så Blanks håller allt i minnet tills det går igen. Låt det vara igång; i terminalen står det varför.
label-close = Stäng
label-cancel = Avbryt
label-copy = Kopiera
label-copied = Kopierat
label-copy-by-hand = Markerat: kopiera nu

## Labels: choosing a game

label-home-heading = Blanks: spel där du gissar bokstäver
label-teach-heading = Undervisa
label-teach = Klistra in en lista och spela den på projektorn, på surfplattor eller på papper.
label-file-teach = Klistra in en lista och spela den på projektorn, skriv ut den eller skicka hem den.
label-this-computer = Den här datorn
label-about-show = Led en spelshow, med ett hjul på tv:n och mobiler som svarsknappar.
label-file-about-show = Led en spelshow på en enda skärm, med hjul och datorspelare.
label-have-a-code = Har du en rumskod?
label-play = Spela
label-mode-hangman = Hänga gubbe
label-mode-puzzle = Frasgåta
label-mode-daily = Dagens ord
label-mode-daily_phrase = Dagens fras
label-mode-run = Maraton
label-mode-evil = Elak hänga gubbe
label-mode-reverse = Omvänd hänga gubbe
label-mode-practice = Öva
label-mode-challenge = En kompis utmaning
label-mode-projector = Projektor
label-about-hangman = Hitta ordet innan dina missar tar slut.
label-about-puzzle = Avslöja en fras med så få gissningar du kan.
label-today = I dag
label-about-daily = Ett ord om dagen, samma för alla.
label-about-par = Par är det resultat en bra spelare skulle få.
label-about-run = Ord efter ord med samma förråd av missar. Gå under par så vinner du tillbaka en.
label-go-on = Fortsätt
label-in-english = På engelska
label-your-days = Dina dagar
label-earlier-month = Föregående månad
label-later-month = Nästa månad
label-word-solved = Ordet löst
label-word-unsolved = Ordet inte löst
label-phrase-solved = Frasen löst
label-phrase-unsolved = Frasen inte löst
label-pick-a-theme = Välj ett tema
label-picture-packs = Bildledtrådar på många språk
label-challenge = Utmana en kompis
label-challenge-secret = Ditt hemliga ord eller din fras
label-challenge-make = Skapa länk
label-challenge-send = Skicka den här länken. Den avslöjar inget.
label-challenge-copy = Kopiera länken
label-optional-clue = En ledtråd, om du vill
label-language = Språk
label-language-not-set = Inte valt
label-change-game = Byt spel
label-game = Spel
label-words-from = Ord från
label-group-saved = Dina listor
label-group-words = Ord och fraser
label-group-themes = Teman
label-group-pictures = Bilder
label-misses-allowed = Tillåtna missar
label-show-clues = Visa ledtrådar
label-clues-always = Alltid
label-clues-ask = När jag vill
label-clues-never = Aldrig
label-difficulty = Svårighet
label-difficulty-any = Alla
label-difficulty-easy = Lätt
label-difficulty-medium = Medel
label-difficulty-hard = Svår
label-figure = Figur
label-figure-balloons = Ballonger
label-figure-snowman = Snögubbe
label-figure-flower = Blomma
label-figure-gallows = Fågelskrämma

## Labels: playing

label-letters = Bokstäver
label-key-hit = { $letter }, hittad
label-key-picked = { $letter }, vald
label-key-miss = { $letter }, finns inte med
label-pick-a-letter = Välj en bokstav.
label-type-a-letter = Skriv en bokstav
label-not = Inte
label-wrong-answers = Fel svar
label-waiting = Väntar på att spelas: { $moves }
label-not-played = Spelet hade gått vidare, så det här spelades inte: { $moves }
label-your-secret = ditt hemliga ord
label-your-move = ditt drag
label-category = Kategori: { $category }.
label-clue-is = Ledtråd: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = En bokstav eller hela svaret
label-know-the-answer = Vet du svaret?
label-guess = Gissa
label-clue = Ledtråd
label-hint = Tips
label-give-up = Ge upp
label-give-up-question = Vill du ge upp och se svaret?
label-give-up-yes = Ja, ge upp
label-play-again = Spela igen
label-new-run = Nytt maraton
label-end-run = Avsluta maratonet
label-end-run-question = Vill du avsluta maratonet och se svaret? Om du bara lämnar sidan sparas det.
label-end-run-yes = Ja, avsluta
label-more-games = Fler spel
label-share = Dela ditt resultat
label-review = Genomgång
label-review-heading = Dina gissningar bredvid lösarens
label-shape-note = För en fras anger du varje ords längd, till exempel 3 4.
label-start = Starta
label-tap-places = Tryck på varje plats.
label-place = Plats { $place }
label-there = Där
label-not-there = Finns inte
label-take-back = Ta tillbaka
label-what-was-it = Vad var det?
label-tell-me = Berätta
label-teams = Lag
label-show-the-answer = Visa svaret
label-show-the-answer-question = Avsluta det här ordet och visa svaret för alla?
label-show-the-answer-yes = Ja, visa
label-undo = Ångra
label-redo = Gör om
label-next-word = Nästa ord
label-type-a-secret = Eget ord
label-retype = Skriv om ordet
label-retype-note = Det här ordet börjar om, med poängen som de var före det.
label-in-order = Spela listan i ordning
label-full-screen = Helskärm

## Labels: spelling, and words that are spoken

label-spell-it = Skriv hela ordet.
label-your-spelling = Din stavning
label-check = Rätta
label-delete-letter = Sudda en bokstav
label-key-shift = Skift, för stor bokstav
label-key-space = Mellanslag
label-key-apostrophe = Apostrof
label-key-hyphen = Bindestreck
label-look-carefully = Titta noga. Snart täcks ordet över.
label-cover-it = Täck över
label-look-again = Titta igen
label-hear = Lyssna
label-slower = Långsammare
label-read-clue = Läs ledtråden
label-no-voice = Den här enheten har ingen röst för { $language }, så den kan inte läsa upp. Du kan spela ändå.

## Labels: learning words, a test of them, and stars

label-step-learn = Lär
label-step-practise = Öva
label-step-test = Test
label-steps = Steg
label-step-done = { $step }: klart
label-next-step = Nästa: { $step }
label-done-so-far = Klart: { $done } av { $size }
label-stop-here = Du kan sluta här och fortsätta en annan dag.
label-more-words = Det finns fler ord kvar.
label-look-then-cover = Titta och säg ordet. Täck sedan över det.
label-hear-sentence = Mening
label-covered = Ordet är övertäckt.
label-you-wrote = Du skrev
label-word-is = Ordet är
label-letters-lacking = Saknas: { $letters }.
label-letters-extra = Behövs inte: { $letters }.
label-word-number = Ord { $number }
label-test-type = Skriv ordet. Du har ett försök.
label-test-listen = Lyssna och skriv sedan. Du har ett försök.
label-test-teacher = Lyssna på din lärare. Du har ett försök.
label-ask-teacher = Den här enheten kan inte läsa upp. Be din lärare säga ord { $number }.
label-skip-word = Hoppa över
label-skip-word-question = Hoppa över det här ordet? Du kan inte gå tillbaka till det.
label-skip-word-yes = Ja, hoppa över
label-wait-for-teacher = Klart! Vänta på din lärare.
label-test-over = Testet är slut
label-your-words = Dina ord
label-spelt-right = Rätt
label-skipped = Överhoppat
label-your-stars = Dina stjärnor
label-stars = Stjärnor: { $stars }
label-stars-before = Tidigare
label-stars-now = Den här gången
label-hand-in = Lämna in
label-your-code = Din kod
label-code-note = Skriv av koden i din bok, så att din lärare kan se den.
label-message-note = Eller skicka hela det här meddelandet till din lärare.
label-share-message = Dela
label-title-cards = Lär dig · Blanks
label-show-it = Visa
label-word-before = Tillbaka
label-cards-keys = Använd en klickare eller piltangenterna för att täcka över, visa och gå vidare.

## Labels: setting up the projector

label-about-projector = Ett stort spel för hela rummet. Svaret visas inte förrän spelet är slut.
label-first-secret = Eller börja med ett hemligt ord som skrivs dolt
label-play-together = Spela tillsammans
label-team-number = Lag { $number }
label-team-names = Rävarna, Valarna, Grodorna, Lejonen, Ugglorna, Flamingorna
label-unseen-secret = Det hemliga ordet, som inte visas
label-play-it = Spela

## Labels: rooms and classes

label-join-a-room = Gå med i ett rum
label-join-in = Var med
label-join = Gå med
label-room-code = Rumskod
label-your-nickname = Ditt smeknamn
label-carry-on = Fortsätt som { $nickname }
label-tap-your-name = Tryck på ditt namn
label-not-listed = Mitt namn saknas
label-name-in-use = { $nickname } är redan med. Är det du?
label-that-is-me = Ja, det är jag
label-go-back = Tillbaka
label-claim-waiting = Be din lärare eller spelledaren att släppa in dig. Ditt nummer är { $number }.
label-claim-refused = Du blev inte insläppt. Kolla ditt namn.
label-claim-asks = { $nickname } vill fortsätta på enheten som visar { $number }.
label-let-in = Släpp in
label-refuse = Neka
label-someone-else = Någon annan
label-room-language = Språk för alla
label-own-language = Varje enhets eget
label-how-to-join = Så går du med
label-qr-code = QR-kod för att gå med
label-scan-this = Skanna här, eller gå till { $address } och skriv
label-another-try = Nytt försök
label-solved = Löst: { $solved } av { $size }
label-well-done = Bra jobbat!
label-class-ended = Lektionen är slut
label-class-results = Resultat, med svar
label-end-class = Avsluta lektion
label-end-class-question = Avsluta lektionen för alla och visa resultaten?
label-end-test-question = Avsluta testet för alla och ge dem deras resultat?
label-test-words = Ord och resultat (visa inte på projektorn)
label-end-class-yes = Ja, avsluta
label-finished = Klar
label-so-far = { $solved } av { $size }
label-remove-pupil = Ta bort { $nickname }
label-remove-pupil-question = Ta bort { $nickname } och elevens resultat?
label-remove-pupil-yes = Ja, ta bort
label-close-door = Stäng dörren
label-open-door = Öppna dörren
label-door-shut = Dörren är stängd, så ingen ny kan gå med.
label-same-device = På samma enhet som { $names }
label-class-needs-program = Elevernas enheter kan inte gå med från den här sidan. För det installerar du programmet Blanks enligt dess README och kör ”blanks serve --lan”.

## Labels: homework, and the one-file page

label-title-homework = Läxa · Blanks
label-who-is-playing = Vem spelar?
label-your-name = Ditt namn
label-name-needed = Skriv ditt namn.
label-not-name = Inte { $name }?
label-unnamed-work = Någon har redan börjat på den här läxan på den här enheten. Var det du, { $name }?
label-not-me = Nej, det var någon annan
label-earlier-work = Ditt tidigare arbete med läxan finns på den här enheten, men skolans webbplats visar inget. Fortsätta med det arbetet?
label-preview = Det här är en förhandsvisning. Inget sparas.
label-not-counted = Skolans webbplats har öppnat läxan bara för visning, så det du gör nu räknas inte.
label-attempt = Försök { $number }
label-how-it-went = Så har det gått
label-see-summary = Se din översikt
label-copy-summary = Kopiera översikten
label-print = Skriv ut
label-start-again = Börja om
label-start-again-question = Börja om från första ordet? Det här försöket står kvar i din översikt.
label-start-again-yes = Ja, börja om
label-progress-unkept = Den här webbläsaren sparar inte hur långt du har kommit, så gör klart innan du stänger sidan.
label-progress-offline = Du är offline, så skolans webbplats har kanske inte ditt senaste arbete. Öppna läxan igen på den här enheten när du är online.
label-progress-unsent = Skolans webbplats tog inte emot dina framsteg. Låt sidan vara öppen och kopiera översikten när du är klar.
label-file-unsaved = Den här webbläsaren sparar inte dina listor och spel: lagringen är full eller avstängd. De finns kvar tills du stänger eller laddar om fliken, så ladda ner de listor du vill behålla.
label-some-unreadable = En del av det som sparats i den här webbläsaren är skadat eller kommer från en nyare version av Blanks. Det hoppas över, men finns kvar.
label-one-screen = Alla spelar på den här skärmen. Vill du ha mobiler som svarsknappar installerar du programmet Blanks enligt dess README och kör ”blanks serve --lan”.
label-file-no-phone-note = Turas om vid tangentbordet, eller tryck på skärmen.
label-file-seat-no-phone = På den här skärmen
label-file-link-only-here = Just nu fungerar länken bara på den här datorn. För att spela på en annan enhet lägger du sidan på en webbplats och skapar länken där.
label-file-unreachable = En del av Blanks gick inte att hämta. Kontrollera din anslutning och försök igen.
label-engine-stopped = Tyvärr, det klarade inte Blanks. Inget som var sparat har försvunnit, så försök igen.
label-download-page = Ladda ner Blanks som en enda fil
label-licences = Licenser
label-works-offline = Nu fungerar Blanks utan internet på den här enheten.
label-leave-question = Lämna sidan? Dina ändringar är inte sparade.

## Labels: the game show

label-show-name = Blanks-showen
label-start-the-show = Starta showen
label-no-phone-note = Den som inte har en mobil spelar på den här skärmen.
label-players = Spelare
label-in-the-audience = I publiken
label-take-a-seat = Ta en plats
label-wrong-seat = Fel plats? Ta en annan
label-play-as = Spela som { $name }
label-join-team = Gå med i laget { $name }
label-how-to-sit = Välj en plats för att spela. Om du hade en på en annan enhet, gå med igen med samma smeknamn.
label-spin = Snurra
label-pass = Passa
label-pass-question = Vill du passa? I bonusrundan får du ingen andra chans.
label-pass-yes = Ja, passa
label-wait-for-the-wheel = Hjulet snurrar fortfarande, så det här spelades inte: { $moves }
label-not-your-move = Det går inte att välja en bokstav här just nu, så det här spelades inte: { $moves }
label-not-sent = Anslutningen bröts, så det här kanske inte spelades: { $moves }
label-answer-cut-off = Turen tog slut innan { $name } var klar, så svaret räknades inte.
label-solve = Lös
label-your-answer = Ditt svar
label-vowel-price = Vokaler: { $price }
label-buzz = Tryck!
label-buzz-for = Tryck: { $name }
label-banked = på banken
label-amount-banked = { $amount } på banken
label-amount-tonight = { $amount } totalt
label-seat-winner = Vinnare
label-seat-to-play = På tur
label-seat-locked-out = Ute
label-seat-computer = Dator
label-seat-phone = Mobil: { $nickname }
label-seat-no-phone = Ingen mobil än
label-the-winner = Vinnaren
label-the-winner-is = Vinnaren är
label-wheel = Hjulet.
label-wheel-shows = Hjulet visar { $wedge }.
label-wheel-spinning = Hjulet snurrar.
label-round-and-round = Runt, runt det går …
label-wedge-bankrupt = Bankrutt
label-wedge-lose_a_turn = Stå över
label-tile-turned = { $letter }: ord { $word }, bokstav { $place }.
label-seconds-left = Sekunder kvar: { $seconds }
label-ten-seconds-left = 10 sekunder kvar.

## Labels: the host's buttons on the stage

label-mute = Ljud av
label-open-desk = Spelledarens bord, med svar
label-another-show = Ny show
label-hurry = Hoppa över datorns drag
label-rematch = Returmatch
label-used-letters = Använda: { $letters }
label-home = Startsida
label-pause = Pausa
label-resume = Fortsätt
label-skip = Vänta inte
label-turn-a-tile = Vänd en ruta
label-final-spin = Sista snurret
label-final-spin-question = Dags för sista snurret? Den här rundan blir då den sista.
label-final-spin-yes = Ja, snurra
label-final-spin-no-round = Det finns ingen runda att avsluta just nu.
label-final-spin-too-late = Rundan tog slut före sista snurret, så det blev inte av.
label-final-spin-waits = Sista snurret kommer efter det här draget.
