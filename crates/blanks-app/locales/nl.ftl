### Dutch. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Nederlands
language-direction = ltr
language-separator = {"."}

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

need-shape = Bedenk een woord. Hoeveel letters heeft het?
in-english = Dit spel is in het Engels.
nothing-to-draw = Er is geen lijst om een nieuw woord uit te halen.
nothing-to-practise = Er is niets te oefenen. Hier komen woorden die je niet raadt of waarbij je een hint nodig hebt.
secret-no-letters = Daar zitten geen letters in om te raden. Gebruik er minstens één.
secret-too-long = Dat is te lang. Gebruik hoogstens { $most } tekens.

## Playing

news-guess = { $count ->
    [0] Helaas, er zit geen { $letter } in.
    [1] Ja, de { $letter } zit er één keer in.
    [2] Ja, de { $letter } zit er twee keer in.
   *[other] Ja, de { $letter } zit er { $count } keer in.
}
news-wrong-answer = Helaas, het is niet { $answer }.
news-misspelt = Net niet. Je goede letters blijven staan.
news-mispunctuated = De letters zijn goed. Kijk de apostrofs, streepjes en spaties na.
news-no-capital = De letters zijn goed, maar er hoort een hoofdletter in.
news-right-answer = Ja, dat is het.
taken-back = Teruggenomen: { $what }
taken-back-answer = Het antwoord is teruggenomen.
matches = { $count ->
    [one] 1 woord past
   *[other] { NUMBER($count, useGrouping: "false") } woorden passen
}
misses-left = { $count ->
    [one] Nog 1 misser over
   *[other] Nog { $count } missers over
}
tries-left = { $count ->
    [one] Nog 1 poging
   *[other] Nog { $count } pogingen
}
guesses = { $count ->
    [one] 1 poging
   *[other] { $count } pogingen
}
team-standing = { $up ->
    [yes] { $name }, aan de beurt: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [one] 1 punt
   *[other] { $score } punten
}
pupil-first-time = In één keer goed: { $known } van de { $size }.
pupil-kept-going = Je hebt doorgezet en had er nog { $more } goed.
pupil-learnt = Woorden geleerd: { $solved } van de { $size }.
pupil-tested = Goed gespeld: { $known } van de { $size }.
test-waiting = Je antwoorden zijn binnen. Je ziet je uitslag als het dictee is afgelopen.

refusal-blank = Je hebt niets getypt. Typ een letter.
refusal-not-a-letter = Dat is geen letter. Typ een letter.
refusal-whole-word = Typ het hele woord.
refusal-other-script = De { $letter } komt uit een ander alfabet en kost je dus niets. Controleer de taal van je toetsenbord.
refusal-repeated-hit = De { $letter } heb je al gevonden. Probeer een andere letter.
refusal-repeated-miss = De { $letter } heb je al geprobeerd, en die zit er niet in.
refusal-repeated-answer = { $answer } heb je al geprobeerd, en dat is niet het antwoord.
refusal-wrong-length = { $count ->
    [one] Het antwoord heeft 1 letter, en dit heeft er { $typed }.
   *[other] Het antwoord heeft { $count } letters, en dit heeft er { $typed }.
}
refusal-wrong-number = Op het bord staat een ander getal. Probeer het nog eens.
refusal-not-the-phrase = Dat is niet de zin. Raad maar verder.
refusal-inside-a-syllable = Een lettergreep vind je met de eerste letter. Probeer een medeklinker.
refusal-no-clue = Hier is geen aanwijzing bij.
refusal-no-hint = Helaas, er is geen hint.
refusal-no-help-in-a-run = In een marathon zijn er geen hints of aanwijzingen.
refusal-nothing-to-take-back = Er is niets om terug te nemen.
refusal-over = Dit spel is afgelopen.
refusal-not-now = Dat kan niet op dit moment in het spel.

## The end of a game

ending-won = Je hebt gewonnen! { ending-given-up }
ending-right = Dat is goed! { ending-given-up }
ending-not-yet = Goed geprobeerd! { ending-given-up }
ending-capital = Je schrijft het met een hoofdletter: { $word }
ending-lost = Je hebt verloren. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] De zin was { $answer }{ full-stop }
   *[no] Het woord was { $answer }{ full-stop }
}
ending-uncovered = Hoera! Je had { guesses } nodig.
ending-uncovered-slowly = Opgelost. Je had { guesses } nodig.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Ik heb gewonnen! Je zin was { $answer }{ full-stop }
   *[no] Ik heb gewonnen! Je woord was { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Je hebt gewonnen! Je zin was te moeilijk voor mij.
   *[no] Je hebt gewonnen! Je woord was te moeilijk voor mij.
}
ending-disproved = Dat is geen overwinning, want een van je antwoorden klopte niet.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Geen missers.
    [one] 1 misser.
   *[other] { $count } missers.
}
par = { $standing ->
    [under] Het doel was { $par }, en jij deed het beter!
    [level] Het doel was { $par }, en dat heb je precies gehaald.
    [helped] Het doel was { $par }, maar je had hulp.
    [both-lost] Een goede speler had hier ook verloren.
   *[over] Het doel was { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Woord { $number } · Doel { $par }
   *[other] Woord { $number } · Doel { $par } · Record { $best }
}
run-won-back = Je wint een misser terug en gaat verder met { $count }.
run-over = { $count ->
    [0] De marathon is voorbij.
    [one] De marathon is voorbij. Je hebt 1 woord opgelost.
   *[other] De marathon is voorbij. Je hebt { $count } woorden opgelost.
}
run-new-best = Dat is je nieuwe record!
run-best = { $count ->
    [one] Je record is 1 woord.
   *[other] Je record is { $count } woorden.
}
run-left = Ga verder bij woord { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Zin: { $result } { $trail }
   *[no] Woord: { $result } { $trail }
}
day-result = { $result }, doel { $par }
day-misses = { $count ->
    [0] geen missers
    [one] 1 misser
   *[other] { $count } missers
}
day-unsolved = niet opgelost
day-streak = { $count ->
    [one] Reeks: 1 dag
   *[other] Reeks: { $count } dagen
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Zinnen · { $language }
    [pictures] Plaatjes · { $language }
    [dictionary] Woordenboek · { $language }
   *[words] Alledaagse woorden · { $language }
}
pack-theme = { $name ->
    [birds] Vogels
    [body] Het lichaam
    [clothes] Kleding
    [food] Eten
    [garden] De tuin
    [home] Thuis
    [jobs] Beroepen
    [music] Muziek
    [ocean] De oceaan
    [school] School
    [space] De ruimte
    [sports] Sport
    [travel] Reizen
   *[animals] Dieren
}

## The review of a finished game

review-swing = De beslissende poging was { $guess }: je kans om te winnen ging van { $before } naar { $after }.
review-long-shot = De beslissende poging was { $guess }: de kans dat die erin zat, was { $chance }.
review-narrowing = De beslissende poging was { $guess }: het aantal passende woorden ging van { $before } naar { $after }.
review-filling = De beslissende poging was { $guess }. Ingevulde vakjes: { $count }.
review-instead = De oplosser zou de { $letter } hebben geprobeerd.
review-unlucky = De oplosser zou die ook hebben geprobeerd.
review-heading = { $column ->
    [guess] Poging
    [result] Uitslag
    [solver] Oplosser
    [before] Voor
    [yours] Jij
    [theirs] Beste
   *[after] Na
}
review-note = { $kind ->
    [words] ‘Voor’ en ‘Na’ laten zien uit hoeveel woorden het spel nog kon kiezen.
    [hitting] ‘Jij’ en ‘Beste’ zijn de kans dat jouw letter en die van de oplosser erin zaten.
   *[winning] ‘Voor’ en ‘Na’ zijn de kans om te winnen als je speelt zoals de oplosser.
}
review-outcome = { $hit ->
    [yes] raak
   *[no] mis
}

## Hints

hint = Probeer de { $letter }. { $reason }
hint-bare = Probeer de { $letter }.
reason-only = Er past maar één antwoord, en daar zit de { $letter } in.
reason-in-all = De { $letter } zit in elk antwoord dat past, dus die is altijd raak.
reason-in-most = De { $letter } zit in { $holders } van de { $matches } antwoorden die passen, vaker dan elke andere letter.
reason-in-as-many = De { $letter } zit in { $holders } van de { $matches } antwoorden die passen; geen letter zit er vaker in.
reason-in-fewer = De { $letter } zit in { $holders } van de { $matches } antwoorden die passen. De { $commoner } zit er vaker in, maar met de { $letter } kom je uiteindelijk verder.
reason-nothing-likely = Geen van de overige letters lijkt kansrijk, dus probeer de { $letter }.
reason-estimated = { $grounds ->
    [blend] Als je kijkt naar de antwoorden die passen en naar hoe woorden gespeld worden, { likelihood }
    [list] Als je kijkt naar de spelling van de woorden in de lijst, { likelihood }
    [phrases] Als je kijkt naar de woorden die in de lege vakjes passen, { likelihood }
   *[spelling] Als je kijkt naar hoe woorden gespeld worden, { likelihood }
}
likelihood = is de kans ongeveer { $percent }% dat de { $letter } erin zit.
outlook-sure = Als je vanaf nu perfect speelt, win je zeker.
outlook-wins = Als je vanaf nu goed speelt, win je { $percent }% van de keren.
outlook-dodged = Het woord kan je nog ontwijken.
outlook-no-misses = Als je vanaf nu goed speelt, hoef je niet meer te missen.
outlook-few-misses = Als je vanaf nu goed speelt, mis je bijna niet meer.
outlook-misses = Als je vanaf nu goed speelt, mis je gemiddeld nog { $whole },{ $tenths } keer.

## The reverse game, in which the computer guesses

reverse-guess = Ik raad de { $letter }. Waar staat die?
reverse-doubt = Geen woord dat ik ken past bij je antwoorden. Als ze allemaal kloppen, ga ik op de spelling af.
reverse-fits = { $word } past bij al je antwoorden. Goed gespeeld!
reverse-misplaced = Je antwoord over de { $letter } past niet bij { $word }.
reply-shape = Geef het aantal letters, hoogstens { $most }: 5 voor een woord, of 3 4 voor een zin.
reply-taken = Je zei dat de { $shown } daar staat, dus de { $guess } kan daar niet. Een fout antwoord kun je terugnemen.
reply-no-letter-there = Daar hoort geen letter.
reply-no-such-place = { $count ->
    [one] Plek { $place } bestaat niet: je woord heeft 1 letter.
   *[other] Plek { $place } bestaat niet: je woord heeft { $count } letters.
}
reply-unclear = Geef de plekken van de { $letter }, zoals 1 3, of 0 als die er niet in zit.
reply-moved = Over de { $letter } zei je eerst iets anders. Een fout antwoord kun je terugnemen.
reply-not-guessed = De { $letter } heb ik nog niet geraden, dus laat die weg.
reply-misfit = { $word } past niet op het bord.

## For a screen reader

spoken-empty = Een leeg bord.
spoken-blank = leeg
spoken-place = { $first ->
    [yes] { $word }
   *[no] Volgend woord, { $word }
}
spoken-bare-word = { $count ->
    [one] 1 letter, nog leeg.
   *[other] { $count } letters, allemaal leeg.
}
spoken-word = { $count ->
    [one] 1 letter: { $cells }.
   *[other] { $count } letters: { $cells }.
}

figure-happy = { $figure ->
    [snowman] De zon is weg en de sneeuwpop heeft een vriendje.
    [balloons] De ballonnen dragen de beer over een regenboog.
    [flower] De bloem bloeit onder een regenboog, met twee jonge plantjes.
   *[gallows] De vogelverschrikker is vrij en springt van blijdschap.
}
figure-whole = { $figure ->
    [snowman] De sneeuwpop is heel, met een roodborstje op zijn arm.
   *[gallows] De vogelverschrikker is compleet.
}
figure-bare = { $figure ->
    [snowman] De sneeuwpop is gesmolten.
    [balloons] De beer heeft zijn laatste ballon uitgezwaaid.
    [flower] De bloem heeft het laatste blaadje laten vallen.
   *[gallows] De galg is leeg.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] De bloem heeft nog 1 blaadje.
       *[other] De bloem heeft nog { $count } blaadjes.
    }
   *[balloons] { $count ->
        [one] De beer heeft nog 1 ballon.
       *[other] De beer heeft nog { $count } ballonnen.
    }
}
figure-gained = De vogelverschrikker krijgt { figure-parts }.
figure-lost = De vogelverschrikker verliest { figure-parts }.
figure-melted = De sneeuwpop verliest { figure-parts }.
figure-parts = { $count ->
    [0] niets meer
    [1] { $first }
    [2] { $first } en { $last }
   *[other] alles van { $first } tot en met { $last }
}
figure-part = { $part ->
    [base] zijn onderste bal
    [body] zijn lijf
    [buttons] zijn knopen
    [eyes] zijn ogen
    [hat] zijn hoed
    [head] zijn hoofd
    [left-arm] zijn linkerarm
    [left-boot] zijn linkerlaars
    [left-hand] zijn linkerhand
    [left-leg] zijn linkerbeen
    [middle] zijn buik
    [nose] zijn neus
    [right-arm] zijn rechterarm
    [right-boot] zijn rechterlaars
    [right-hand] zijn rechterhand
    [right-leg] zijn rechterbeen
    [robin] zijn roodborstje
    [scarf] zijn sjaal
    [smile] zijn lach
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = Het bord is te lang. Gebruik hoogstens { $most } tekens.
board-control = Er staat een stuurteken op het bord. Gebruik letters, en _ voor lege vakjes.
board-not-a-letter = { $sign } is geen letter en kan dus geen misser zijn.
board-no-letters = Het bord heeft geen letters of lege vakjes. Schrijf het zo: or_n_e.
board-contradiction = De { $letter } staat op het bord én bij de foute letters. Haal die op een van beide plekken weg.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. De waarschijnlijkste antwoorden:
    [some] { solver-matches }. De { $shown } waarschijnlijkste:
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] Niets uit de lijst past
    [one] { $composed ->
        [yes] 1 antwoord uit de lijst past
       *[no] 1 woord past
    }
   *[other] { $composed ->
        [yes] { $matches } antwoorden uit de lijst passen
       *[no] { $matches } woorden passen
    }
}
solver-composed = Woord voor woord samengesteld:
solver-oversight = Is het { $answer }? Dat is veel waarschijnlijker, maar dan staat { $letter } ook op een lege plek. Een geraden letter verschijnt overal, dus controleer het bord.
solver-full = Het bord is vol, dus er valt niets te raden.
solver-all-tried = Alle letters zijn al geprobeerd.
solver-foreign = In deze lijst komt geen enkele letter van het bord voor. Kies een andere bij ‘{ label-words-from }’.
solver-slight = <1%
solver-off = De oplosser staat uit zolang er een les of show bezig is, tenzij de spelleider hem toestaat.

label-title-solver = Oplosser · Blanks
label-solver = Oplosser
label-solver-link = Kom je er niet uit? Vraag het de oplosser
label-solver-board = Het bord, met _ voor elk leeg vakje
label-solver-wrong = Foute letters
label-solver-tiles = Vakjes
label-solver-tile = Woord { $word }, plek { $place }: { $text }
label-solver-tile-blank = leeg
label-solver-add-blank = + Vakje
label-solver-add-word = + Woord
label-solver-remove = Weghalen
label-solver-blank-out = Leegmaken
label-solver-clear = Nieuw bord
label-solver-begin = Typ het bord, of bouw het op met ‘{ label-solver-add-blank }’.
label-solver-tap-tile = Tik op een vakje om het te vullen, of op een letter die fout was.
label-solver-tap-letter = Tik nu op de letter ervan, of op meer vakjes.
label-solver-try = Probeer de { $letter }
label-solver-best = Beste letter
label-solver-answers = Antwoorden
label-solver-words = Woord voor woord
label-solver-words-note = Kies een woord om het vast te zetten, en nog eens om het los te laten.
label-solver-word = Woord { $word }
label-solver-letters = De kans per letter dat die erin zit
label-solver-switch = Oplosser toestaan tijdens lessen en shows
label-solver-barred = Alleen jij kunt de oplosser gebruiken zolang er een les of show bezig is.
label-solver-allowed = Leerlingen en spelers kunnen hem ook gebruiken, totdat Blanks opnieuw wordt gestart.

## The game show: what the host says

part-toss-up = Snelle ronde voor { $amount }
part-round = Ronde { $number } van { $rounds }
part-final = Ronde { $number }: de laatste draai
part-tie-break = Beslissingsronde
part-bonus = Bonusronde

said-welcome = Welkom bij { label-show-name }!
said-began = { $part }.
said-category = { $part }. Categorie: { $category }{ full-stop }
said-spun = { $name } draait { $amount }.
said-lose-a-turn = { $name } draait ‘Beurt kwijt’.
said-bankrupt = { $lost ->
    [0] { $name } draait ‘Bankroet’, maar heeft niets te verliezen.
   *[other] { $name } draait ‘Bankroet’ en verliest { $lost }!
}
said-final-spin = De laatste draai! Medeklinkers leveren { $value } op, klinkers zijn gratis en dit is de laatste ronde.
said-bought = { $name } koopt de { $letter } voor { $price }.
said-called = { $name } noemt de { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] De { $letter } zit er één keer in.
       *[other] De { $letter } zit er { $count } keer in.
    }
   *[other] { $count ->
        [one] De { $letter } zit er één keer in, goed voor { $paid }.
       *[other] De { $letter } zit er { $count } keer in, goed voor { $paid }.
    }
}
said-absent = Er zit geen { $letter } in.
said-repeated = De { $letter } is al genoemd.
said-only-vowels = Er zijn alleen nog klinkers over.
said-no-vowels = Er zijn geen klinkers meer.
said-free-vowels = Iedereen heeft het geprobeerd, dus klinkers zijn nu gratis.
said-buzzed = { $name } drukt af!
said-wrong = { $name } zegt ‘{ $answer }’. Dat is het niet.
said-wrong-aloud = { $name } antwoordt, maar dat is het niet.
said-locked-out = { $name } is af.
said-passed = { $name } past.
said-time-up = De tijd is om voor { $name }.
said-solved = { $name } raadt ‘{ $answer }’ en wint { $paid }!
said-unsolved = Niemand lost het op. Het was ‘{ $answer }’.
said-prize-lost = Het was ‘{ $answer }’. In de envelop zat { $prize }.
said-given = { $name } trekt een envelop en krijgt { $letters }.
said-picked = { $name } kiest { $letters }.
said-turned = { $count ->
    [0] Die zitten er geen van alle in.
    [one] Er draait 1 vakje om.
   *[other] Er draaien { $count } vakjes om.
}
said-lot = { $name } wint { $paid } door loting, want er is geen puzzel meer om te beslissen.
said-corrected = Na een correctie van de spelleider heeft { $name } nu { $total }.
said-undone = De spelleider neemt de laatste zet terug.
said-replaced = De spelleider vervangt de puzzel.
said-meanwhile = { $name } noemde { $letters } en heeft { $amount }.
said-won = { $name } wint de show met { $total }!
said-rematch = Een revanche, met nieuwe zinnen!
said-evening = De avond tot nu toe.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Wachten tot de spelleider begint.
prompt-locked-out = Wachten op de telefoons, of tot hun plaatsen zijn vrijgemaakt.
prompt-coming-up = Zo meteen: { $part }.
prompt-buzz = Druk af als je het weet!
prompt-over = Dat was de show.
prompt-ended = Deze show is beëindigd.
ask-envelope = { $name } speelt voor een geheime prijs.
ask-thought = { $name } denkt na.
ask-choice = { $spin ->
    [yes] { $name }, draaien of oplossen?
   *[no] { $name }, oplossen of passen?
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, draaien, een gratis klinker nemen of oplossen?
       *[other] { $name }, draaien, een klinker kopen of oplossen?
    }
   *[no] { $price ->
        [0] { $name }, een gratis klinker nemen of oplossen?
       *[other] { $name }, een klinker kopen of oplossen?
    }
}
ask-consonant = { $name }, noem een medeklinker voor { $amount }.
ask-letter = { $name }, noem een letter. Medeklinkers leveren { $amount } op.
ask-picks = { $name }, kies { $picks }.
ask-guesses = { $name }, los het op! Raad zo vaak je wilt.
ask-answer = { $name }, wat is je antwoord?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 klinker
       *[other] { consonants } en 1 klinker
    }
}
consonants = { $consonants ->
    [one] 1 medeklinker
   *[other] { $consonants } medeklinkers
}

## The game show: what cannot be done

show-not-now = Dat kan nu even niet.
show-not-your-turn = Even wachten: { $name } is aan de beurt.
show-host-only = Dat kan alleen de spelleider.
show-locked-out = { $name } is af in deze snelle ronde.
show-paused = De show staat op pauze.
show-over = De show is afgelopen.
show-no-such-seat = Die speler bestaat niet.
show-not-a-letter = Kies één letter.
show-no-such-key = De { $letter } zit niet in het alfabet van deze show. Controleer de taal van je toetsenbord.
show-spin-first = Draai eerst, voordat je een medeklinker noemt.
show-consonant-needed = Je hebt gedraaid, dus noem nu een medeklinker.
show-letter-first = Noem eerst een letter.
show-only-vowels = Er zijn alleen nog klinkers over, dus draaien heeft geen zin.
show-no-vowels = Er zijn geen klinkers meer te koop.
show-cannot-afford = Een klinker kost { $price } van het geld van deze ronde.
show-already-picked = De { $letter } heb je al. Kies een andere letter.
show-wrong-picks = Kies { $picks }.
show-empty-answer = Geef het hele antwoord.
show-nothing-to-undo = Er is niets om ongedaan te maken.
show-take-a-seat = Neem eerst plaats.
show-seat-taken = Een andere telefoon speelt voor { $name }.
show-keep-your-seat = De show is begonnen, dus blijf op je plek.

## Rooms

room-closed = Deze kamer is gesloten.
room-shut = De spelleider laat niemand meer binnen. Vraag of de deur open mag.
room-full = Helaas, deze kamer is vol.
room-no-nickname = Typ een bijnaam.
room-nickname-taken = Iemand hier heeft die bijnaam al. Kies een andere.
class-waiting = Wachten op leerlingen
class-count = { $pupils ->
    [one] 1 leerling, { $finished } klaar
   *[other] { $pupils } leerlingen, { $finished } klaar
}
class-ended = Afgelopen: { class-count }
too-many-teams = Er kunnen hoogstens { $most } teams zijn.

## Homework, and links that carry their own words

homework-solved = Opgelost: { $solved } van { $size }
homework-first-time = In één keer: { $first_time } van { $size }
homework-missed = Nog oefenen: { $missed }
homework-typed = Getypt voor { $word }: { $typed }
homework-typed-and-more = Getypt voor { $word }: { $typed } (andere, niet getoond: { $more })
link-cut-off = Deze link of dit bestand is afgebroken of veranderd. Kopieer alles, of vraag er opnieuw om.
link-foreign = In deze link zit niets wat Blanks kan spelen. Vraag er opnieuw om.
link-later = Dit is gemaakt met een nieuwere versie van Blanks. Open het met die versie.
needs-the-program = Om op meerdere apparaten te spelen heb je het programma Blanks nodig, dat ze verbindt: installeer het zoals in de README staat en start ‘blanks serve --lan’. Vanaf deze pagina geeft ‘Send home’ elke leerling een lijst om alleen te spelen.

## Worksheets

sheet-untitled = Woordpuzzels
sheet-name = Naam
sheet-date = Datum
sheet-version = Versie { $letter }
sheet-bank = Woordenlijst
sheet-key = Antwoorden
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Vul de lege vakjes in. Gebruik de aanwijzingen en de woordenlijst.
       *[no] Vul de lege vakjes in. Gebruik de aanwijzingen.
    }
   *[no] { $bank ->
        [yes] Vul de lege vakjes in. Gebruik de woordenlijst.
       *[no] Vul de lege vakjes in.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Gemaakt met Blanks, startgetal { $seed }.
   *[no] { sheet-puzzles } uit een lijst van { $all }. Gemaakt met Blanks, startgetal { $seed }.
}
sheet-puzzles = { $count ->
    [one] 1 puzzel
   *[other] { $count } puzzels
}
sheet-spelling = Spelling
sheet-cover-task = Kijk naar het woord. Dek het af. Schrijf het op. Kijk het dan na.
sheet-look = Kijk
sheet-write = Dek af en schrijf
sheet-teachers-copy = Voor de leerkracht
sheet-read-out = Zeg het nummer en het woord. Lees de zin voor en zeg het woord dan nog een keer.
sheet-withheld = Waar een zin een ander woord uit dit dictee zou verklappen, krijgen leerlingen alleen een lijn.
sheet-first = Woorden 1 tot en met { $count } van de { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Een bijnaam mag hoogstens { $most } tekens hebben.
    [teams] Een teamnaam mag hoogstens { $most } tekens hebben.
    [clue] Een aanwijzing mag hoogstens { $most } tekens hebben.
    [name] De naam van een lijst mag hoogstens { $most } tekens hebben.
   *[answer] Een antwoord mag hoogstens { $most } tekens hebben.
}

## Requests that come to nothing

error-moved-on = Het spel is al verder.
error-host-only = Dit is alleen voor de spelleider. Ben jij dat? Open dan de link die ‘blanks serve’ liet zien.
error-storage = Helaas, dat is niet gelukt. In de terminal van de spelleider staat waarom.
error-no-list = Die lijst bestaat niet. Misschien is hij verwijderd.
error-no-sitting = Dit spel is er niet meer. Begin een nieuw spel.
error-no-challenge = Die uitdaging bestaat niet. Vraag om een nieuwe link.
error-no-room = Die kamer bestaat niet. Misschien is hij verwijderd.
error-no-code = Er is geen kamer met die code. Controleer de code en probeer het nog eens.
error-no-seat = Je zit niet meer in deze kamer. Doe opnieuw mee.
error-damaged-game = Dit spel is beschadigd en kan niet verder. Begin een nieuw spel.
error-too-many = Er is te vaak geprobeerd. Wacht even.
error-too-slow = Dat duurde te lang. Probeer het nog eens.
error-wrong-address = Gebruik het adres op het scherm van de spelleider, of een adres dat ‘blanks serve’ liet zien.
error-not-shared = De spelleider laat nu geen andere apparaten toe. Vraag of dat aangezet kan worden.
error-not-public = Dit adres is alleen om aan een kamer mee te doen. Gebruik de uitnodiging van de spelleider.

## Every page

page-home-link = Blanks: startpagina
page-language = Taal van deze pagina
page-translated = Deze vertaling is geschreven door een taalmodel.
page-needs-scripts = Blanks heeft JavaScript nodig. Zet het aan.
page-too-old = Deze browser is te oud voor Blanks, dus de pagina werkt misschien niet. Werk hem bij, of gebruik Safari 15.4, Chrome 100, Firefox 115 of nieuwer.
page-refused = Blanks antwoordt niet op dit adres

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Spelen · Blanks
label-title-projector = Digibord · Blanks
label-title-class = Les · Blanks
label-title-join = Meedoen · Blanks
label-title-pupil = Jouw woorden · Blanks
label-title-stage = { label-show-name }
label-title-podium = Jouw plek · Blanks
label-title-missing = Niet gevonden · Blanks

label-sorry = Sorry!
label-go-home = Naar start
label-try-again = Opnieuw proberen
label-missing-heading = Misgeraden
label-missing = Op dit adres staat geen pagina.
label-unreachable = Blanks is niet bereikbaar. Staat het nog aan?
label-failed = Dat is niet gelukt.
label-let-others-join = Andere apparaten toelaten
label-address-to-share = Adres om te delen
label-switch-is-off = Voorlopig kan alleen deze computer spelen.
label-switch-is-on = Sta Blanks toe als een firewall erom vraagt. De apparaten moeten op hetzelfde netwerk zitten.
label-switch-resumed = Andere apparaten speelden voordat Blanks opnieuw startte, dus ze kunnen weer meedoen.
label-locked-out = Andere apparaten hebben hier een plaats, maar kunnen niet meedoen sinds Blanks opnieuw is gestart.
label-no-network = Deze computer zit niet op een netwerk. Maak verbinding met wifi of een hotspot.
label-link-only-here = Voorlopig werkt deze link alleen op deze computer. De spelleider kan andere apparaten toelaten op de startpagina; maak de link daarna opnieuw.
label-reconnecting = Opnieuw verbinden…
label-unsaved = Opslaan lukt niet meer. Blanks houdt alles in het geheugen tot het weer kan opslaan. Laat het aanstaan; in de terminal staat waarom.
label-close = Sluiten
label-cancel = Annuleren
label-copy = Kopiëren
label-copied = Gekopieerd
label-copy-by-hand = Geselecteerd: kopieer het nu

## Labels: choosing a game

label-home-heading = Blanks: spellen met letters raden
label-teach-heading = Lesgeven
label-teach = Plak een lijst en speel die op het digibord, op tablets of op papier.
label-file-teach = Plak een lijst en speel die op het digibord, druk hem af of geef hem mee naar huis.
label-this-computer = Deze computer
label-about-show = Presenteer een spelshow, met een rad op tv en telefoons als drukknop.
label-file-about-show = Presenteer een spelshow op één scherm, met een rad en computerspelers.
label-have-a-code = Heb je een kamercode?
label-play = Spelen
label-mode-hangman = Galgje
label-mode-puzzle = Zinnenpuzzel
label-mode-daily = Woord van de dag
label-mode-daily_phrase = Zin van de dag
label-mode-run = Marathon
label-mode-evil = Gemeen galgje
label-mode-reverse = Omgekeerd galgje
label-mode-practice = Oefenen
label-mode-challenge = Uitdaging van een vriend
label-mode-projector = Digibord
label-about-hangman = Vind het woord voordat je missers op zijn.
label-about-puzzle = Ontdek een zin in zo weinig mogelijk pogingen.
label-today = Vandaag
label-about-daily = Elke dag één woord, voor iedereen hetzelfde.
label-about-par = Het doel is wat een goede speler zou halen.
label-about-run = Woord na woord met één voorraad missers. Blijf onder het doel en win er een terug.
label-go-on = Ga verder
label-in-english = In het Engels
label-your-days = Jouw dagen
label-earlier-month = Vorige maand
label-later-month = Volgende maand
label-word-solved = Woord opgelost
label-word-unsolved = Woord niet opgelost
label-phrase-solved = Zin opgelost
label-phrase-unsolved = Zin niet opgelost
label-pick-a-theme = Kies een thema
label-picture-packs = Plaatjes als aanwijzing, in veel talen
label-challenge = Daag iemand uit
label-challenge-secret = Je geheime woord of zin
label-challenge-make = Link maken
label-challenge-send = Stuur deze link. Hij verklapt niets.
label-challenge-copy = Link kopiëren
label-optional-clue = Een aanwijzing, als je wilt
label-language = Taal
label-language-not-set = Niet ingesteld
label-change-game = Ander spel
label-game = Spel
label-words-from = Woorden uit
label-group-saved = Jouw lijsten
label-group-words = Woorden en zinnen
label-group-themes = Thema’s
label-group-pictures = Plaatjes
label-misses-allowed = Aantal missers
label-show-clues = Aanwijzingen tonen
label-clues-always = Altijd
label-clues-ask = Als ik het vraag
label-clues-never = Nooit
label-difficulty = Niveau
label-difficulty-any = Alles
label-difficulty-easy = Makkelijk
label-difficulty-medium = Gemiddeld
label-difficulty-hard = Moeilijk
label-figure = Figuur
label-figure-balloons = Ballonnen
label-figure-snowman = Sneeuwpop
label-figure-flower = Bloem
label-figure-gallows = Vogelverschrikker

## Labels: playing

label-letters = Letters
label-key-hit = { $letter }, gevonden
label-key-picked = { $letter }, gekozen
label-key-miss = { $letter }, zit er niet in
label-pick-a-letter = Kies een letter.
label-type-a-letter = Typ een letter
label-not = Niet
label-wrong-answers = Foute antwoorden
label-waiting = Wordt zo gespeeld: { $moves }
label-not-played = Het spel was al verder, dus dit is niet gespeeld: { $moves }
label-your-secret = je geheime woord
label-your-move = je zet
label-category = Categorie: { $category }.
label-clue-is = Aanwijzing: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Een letter of het hele antwoord
label-know-the-answer = Weet je het antwoord?
label-guess = Raad
label-clue = Aanwijzing
label-hint = Hint
label-give-up = Opgeven
label-give-up-question = Opgeven en het antwoord zien?
label-give-up-yes = Ja, opgeven
label-play-again = Nog een keer
label-new-run = Nieuwe marathon
label-end-run = Marathon stoppen
label-end-run-question = Deze marathon stoppen en het antwoord zien? Als je alleen de pagina verlaat, blijft hij bewaard.
label-end-run-yes = Ja, stoppen
label-more-games = Meer spellen
label-share = Deel je resultaat
label-review = Terugblik
label-review-heading = Jouw pogingen naast die van de oplosser
label-shape-note = Geef bij een zin de lengte van elk woord, zoals 3 4.
label-start = Start
label-tap-places = Tik op elke plek.
label-place = Plek { $place }
label-there = Daar
label-not-there = Nergens
label-take-back = Terugnemen
label-what-was-it = Wat was het?
label-tell-me = Vertel
label-teams = Teams
label-show-the-answer = Toon antwoord
label-show-the-answer-question = Stoppen met dit woord en iedereen het antwoord laten zien?
label-show-the-answer-yes = Ja, laat zien
label-undo = Herstel
label-redo = Opnieuw
label-next-word = Volgend woord
label-type-a-secret = Eigen woord
label-retype = Woord opnieuw typen
label-retype-note = Dit woord begint opnieuw, met de stand van daarvoor.
label-in-order = De lijst op volgorde spelen
label-full-screen = Volledig scherm

## Labels: spelling, and words that are spoken

label-spell-it = Typ het hele woord.
label-your-spelling = Jouw spelling
label-check = Nakijken
label-delete-letter = Een letter wissen
label-key-shift = Shift, voor een hoofdletter
label-key-space = Spatie
label-key-apostrophe = Apostrof
label-key-hyphen = Streepje
label-look-carefully = Kijk goed. Het woord wordt zo afgedekt.
label-cover-it = Afdekken
label-look-again = Nog eens kijken
label-hear = Luister
label-slower = Langzamer
label-read-clue = Lees aanwijzing
label-no-voice = Dit apparaat heeft geen stem voor { $language } en kan dus niet voorlezen. Je kunt wel gewoon spelen.

## Labels: learning words, a test of them, and stars

label-step-learn = Leren
label-step-practise = Oefenen
label-step-test = Dictee
label-steps = Stappen
label-step-done = { $step }: klaar
label-next-step = Verder: { $step }
label-done-so-far = { $done } van { $size } klaar
label-stop-here = Je mag hier stoppen en op een andere dag verdergaan.
label-more-words = Er komen nog meer woorden.
label-look-then-cover = Kijk en zeg het woord. Dek het dan af.
label-hear-sentence = Zin
label-covered = Het woord is afgedekt.
label-you-wrote = Jij schreef
label-word-is = Het woord is
label-letters-lacking = Dit ontbreekt: { $letters }.
label-letters-extra = Niet nodig: { $letters }.
label-word-number = Woord { $number }
label-test-type = Typ het woord. Je mag het één keer proberen.
label-test-listen = Luister en typ dan. Je mag het één keer proberen.
label-test-teacher = Luister naar je leerkracht. Je mag het één keer proberen.
label-ask-teacher = Dit apparaat kan niet voorlezen. Vraag je leerkracht om woord { $number } te zeggen.
label-skip-word = Overslaan
label-skip-word-question = Dit woord overslaan? Je kunt er niet meer naar terug.
label-skip-word-yes = Ja, overslaan
label-wait-for-teacher = Klaar! Wacht op je leerkracht.
label-test-over = Het dictee is afgelopen
label-your-words = Jouw woorden
label-spelt-right = Goed
label-skipped = Overgeslagen
label-your-stars = Jouw sterren
label-stars = Sterren: { $stars }
label-stars-before = Eerder
label-stars-now = Deze keer
label-hand-in = Inleveren
label-your-code = Jouw code
label-code-note = Schrijf deze code in je schrift, voor je leerkracht.
label-message-note = Of stuur dit hele bericht naar je leerkracht.
label-share-message = Delen
label-title-cards = Leren · Blanks
label-show-it = Laten zien
label-word-before = Terug
label-cards-keys = Met een presenter of de pijltjestoetsen kun je afdekken, laten zien en verdergaan.

## Labels: setting up the projector

label-about-projector = Eén groot spel voor de hele groep. Het antwoord verschijnt pas als het spel is afgelopen.
label-first-secret = Of begin met een geheim woord dat je onzichtbaar typt
label-play-together = Samen spelen
label-team-number = Team { $number }
label-team-names = Vossen, Walvissen, Kikkers, Leeuwen, Uilen, Flamingo’s
label-unseen-secret = Het geheime woord, dat onzichtbaar blijft
label-play-it = Spelen

## Labels: rooms and classes

label-join-a-room = Meedoen in een kamer
label-join-in = Doe mee
label-join = Meedoen
label-room-code = Kamercode
label-your-nickname = Je bijnaam
label-carry-on = Verder als { $nickname }
label-tap-your-name = Tik op je naam
label-not-listed = Mijn naam staat er niet
label-name-in-use = { $nickname } doet al mee. Ben jij dat?
label-that-is-me = Ja, dat ben ik
label-go-back = Terug
label-claim-waiting = Vraag je leerkracht of de spelleider om je binnen te laten. Je nummer is { $number }.
label-claim-refused = Je bent niet binnengelaten. Controleer je naam.
label-claim-asks = { $nickname } wil verder op het apparaat waarop { $number } staat.
label-let-in = Binnenlaten
label-refuse = Weigeren
label-someone-else = Iemand anders
label-room-language = Taal voor iedereen
label-own-language = Per apparaat
label-how-to-join = Zo doe je mee
label-qr-code = QR-code om mee te doen
label-scan-this = Scan dit, of ga naar { $address } en typ
label-another-try = Nieuwe poging
label-solved = { $solved } van { $size } opgelost
label-well-done = Goed gedaan!
label-class-ended = Deze les is afgelopen
label-class-results = Resultaten, met antwoorden
label-end-class = Les stoppen
label-end-class-question = De les voor iedereen stoppen en de resultaten tonen?
label-end-test-question = Het dictee voor iedereen stoppen en de leerlingen hun uitslag geven?
label-test-words = Woorden en uitslagen (niet op het digibord)
label-end-class-yes = Ja, stoppen
label-finished = Klaar
label-so-far = { $solved } van { $size }
label-remove-pupil = { $nickname } verwijderen
label-remove-pupil-question = { $nickname } verwijderen, met resultaten en al?
label-remove-pupil-yes = Ja, verwijderen
label-close-door = Deur sluiten
label-open-door = Deur openen
label-door-shut = De deur is dicht, dus er kan niemand meer bij.
label-same-device = Op hetzelfde apparaat als { $names }
label-class-needs-program = Apparaten van leerlingen kunnen niet meedoen via deze pagina. Installeer daarvoor het programma Blanks zoals in de README staat en start ‘blanks serve --lan’.

## Labels: homework, and the one-file page

label-title-homework = Huiswerk · Blanks
label-who-is-playing = Wie speelt er?
label-your-name = Je naam
label-name-needed = Typ je naam.
label-not-name = Niet { $name }?
label-unnamed-work = Iemand is op dit apparaat al aan dit huiswerk begonnen. Was jij dat, { $name }?
label-not-me = Nee, dat was iemand anders
label-earlier-work = Op dit apparaat staat je eerdere werk aan dit huiswerk, maar op de site van je school staat niets. Verdergaan met dat werk?
label-preview = Dit is een voorbeeld. Er wordt niets bewaard.
label-not-counted = De site van je school heeft dit alleen geopend om te bekijken, dus wat je nu doet telt niet mee.
label-attempt = Poging { $number }
label-how-it-went = Zo is het gegaan
label-see-summary = Bekijk je overzicht
label-copy-summary = Overzicht kopiëren
label-print = Printen
label-start-again = Opnieuw
label-start-again-question = Opnieuw beginnen bij het eerste woord? Deze poging blijft in je overzicht staan.
label-start-again-yes = Ja, opnieuw
label-progress-unkept = Deze browser bewaart je voortgang niet, dus maak alles af voordat je deze pagina sluit.
label-progress-offline = Je bent offline, dus de site van je school heeft je laatste werk misschien niet. Open dit huiswerk opnieuw op dit apparaat als je weer online bent.
label-progress-unsent = De site van je school heeft je voortgang niet aangenomen. Laat deze pagina open en kopieer het overzicht als je klaar bent.
label-file-unsaved = Deze browser bewaart je lijsten en spellen niet: de opslag is vol of staat uit. Ze blijven tot je dit tabblad sluit of vernieuwt, dus download elke lijst die je wilt houden.
label-some-unreadable = Sommige dingen die in deze browser bewaard zijn, zijn beschadigd of komen uit een nieuwere versie van Blanks. Ze worden overgeslagen, maar blijven bewaard.
label-one-screen = Iedereen speelt op dit scherm. Wil je telefoons als drukknop? Installeer dan het programma Blanks zoals in de README staat en start ‘blanks serve --lan’.
label-file-no-phone-note = Gebruik om de beurt het toetsenbord, of tik op het scherm.
label-file-seat-no-phone = Op dit scherm
label-file-link-only-here = Voorlopig werkt deze link alleen op deze computer. Wil je op een ander apparaat spelen? Zet deze pagina dan op een website en maak de link daar.
label-file-unreachable = Een deel van Blanks kon niet worden geladen. Controleer je verbinding en probeer het nog eens.
label-engine-stopped = Helaas, dat lukte Blanks niet. Alles wat was opgeslagen is er nog, dus probeer het nog eens.
label-download-page = Blanks als één bestand downloaden
label-licences = Licenties
label-works-offline = Blanks werkt op dit apparaat nu ook zonder internet.
label-leave-question = Deze pagina verlaten? Je wijzigingen zijn niet opgeslagen.

## Labels: the game show

label-show-name = De Blanks-show
label-start-the-show = Start de show
label-no-phone-note = Wie geen telefoon heeft, speelt op dit scherm.
label-players = Spelers
label-in-the-audience = In het publiek
label-take-a-seat = Neem plaats
label-wrong-seat = Verkeerde plek? Wissel
label-play-as = Speel als { $name }
label-join-team = Bij het team van { $name }
label-how-to-sit = Kies een plaats om mee te spelen. Had je er een op een ander apparaat, doe dan opnieuw mee met dezelfde bijnaam.
label-spin = Draai
label-pass = Pas
label-pass-question = Passen? In de bonusronde krijg je geen tweede kans.
label-pass-yes = Ja, ik pas
label-wait-for-the-wheel = Het rad draait nog, dus dit is niet gespeeld: { $moves }
label-not-your-move = Hier kan nu geen letter genoemd worden, dus dit is niet gespeeld: { $moves }
label-not-sent = De verbinding viel weg, dus dit is misschien niet gespeeld: { $moves }
label-answer-cut-off = De beurt was voorbij voordat { $name } klaar was, dus dat antwoord telt niet.
label-solve = Los op
label-your-answer = Je antwoord
label-vowel-price = Klinkers: { $price }
label-buzz = Druk!
label-buzz-for = Druk: { $name }
label-banked = op de bank
label-amount-banked = { $amount } op de bank
label-amount-tonight = { $amount } in totaal
label-seat-winner = Winnaar
label-seat-to-play = Aan de beurt
label-seat-locked-out = Af
label-seat-computer = Computer
label-seat-phone = Telefoon: { $nickname }
label-seat-no-phone = Nog geen telefoon
label-the-winner = De winnaar
label-the-winner-is = De winnaar is
label-wheel = Het rad.
label-wheel-shows = Het rad staat op { $wedge }.
label-wheel-spinning = Het rad draait.
label-round-and-round = Het draait en het draait…
label-wedge-bankrupt = Bankroet
label-wedge-lose_a_turn = Beurt kwijt
label-tile-turned = { $letter }: woord { $word }, letter { $place }.
label-seconds-left = Seconden over: { $seconds }
label-ten-seconds-left = Nog 10 seconden.

## Labels: the host's buttons on the stage

label-mute = Geluid uit
label-open-desk = Regietafel, met antwoorden
label-another-show = Nieuwe show
label-hurry = Zetten van de computer overslaan
label-rematch = Revanche
label-used-letters = Gebruikt: { $letters }
label-home = Startpagina
label-pause = Pauze
label-resume = Verder
label-skip = Niet wachten
label-turn-a-tile = Vakje omdraaien
label-final-spin = Laatste draai
label-final-spin-question = Voor het laatst draaien? Deze ronde is dan de laatste.
label-final-spin-yes = Ja, draaien
label-final-spin-no-round = Er is nu geen ronde om af te sluiten.
label-final-spin-too-late = De ronde was al voorbij, dus de laatste draai ging niet door.
label-final-spin-waits = De laatste draai komt na deze zet.
