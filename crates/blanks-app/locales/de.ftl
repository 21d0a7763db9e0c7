### German. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Deutsch
language-direction = ltr
language-separator = {"."}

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

need-shape = Denk dir ein Wort aus. Wie viele Buchstaben hat es?
in-english = Dieses Spiel ist auf Englisch.
nothing-to-draw = Es gibt keine Liste, aus der ein neues Wort kommen könnte.
nothing-to-practise = Es gibt nichts zu üben. Hier landen Wörter, die du nicht schaffst oder für die du einen Tipp brauchst.
secret-no-letters = Da gibt es keine Buchstaben zu raten. Bitte nimm mindestens einen.
secret-too-long = Das ist zu lang. Bitte nimm höchstens { $most } Zeichen.

## Playing

news-guess = { $count ->
    [0] Schade, es gibt kein { $letter }.
    [1] Ja, { $letter } kommt einmal vor.
    [2] Ja, { $letter } kommt zweimal vor.
   *[other] Ja, { $letter } kommt { $count }-mal vor.
}
news-wrong-answer = Schade, { $answer } ist es nicht.
news-misspelt = Nicht ganz. Deine richtigen Buchstaben bleiben stehen.
news-mispunctuated = Die Buchstaben stimmen. Prüf die Apostrophe, Bindestriche und Leerzeichen.
news-no-capital = Die Buchstaben stimmen, aber achte auf die Großschreibung.
news-right-answer = Ja, das ist es.
taken-back = Zurückgenommen: { $what }
taken-back-answer = Die Lösung ist zurückgenommen.
matches = { $count ->
    [one] 1 Wort passt
   *[other] { NUMBER($count, useGrouping: "false") } Wörter passen
}
misses-left = Noch { $count } Fehler erlaubt
tries-left = { $count ->
    [one] Noch 1 Versuch
   *[other] Noch { $count } Versuche
}
guesses = { $count ->
    [one] 1 Versuch
   *[other] { $count } Versuche
}
team-standing = { $up ->
    [yes] { $name }, am Zug: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [one] 1 Punkt
   *[other] { $score } Punkte
}
pupil-first-time = Gleich richtig: { $known } von { $size }.
pupil-kept-going = Du hast weitergemacht und noch { $more } geschafft.
pupil-learnt = Gelernte Wörter: { $solved } von { $size }.
pupil-tested = Richtig geschrieben: { $known } von { $size }.
test-waiting = Deine Antworten sind angekommen. Dein Ergebnis siehst du, wenn der Test zu Ende ist.

refusal-blank = Du hast nichts eingegeben. Bitte gib einen Buchstaben ein.
refusal-not-a-letter = Das ist kein Buchstabe. Bitte gib einen Buchstaben ein.
refusal-whole-word = Bitte schreib das ganze Wort.
refusal-other-script = { $letter } gehört zu einem anderen Alphabet und kostet dich nichts. Bitte prüf die Sprache deiner Tastatur.
refusal-repeated-hit = { $letter } hast du schon gefunden. Bitte nimm einen anderen Buchstaben.
refusal-repeated-miss = { $letter } hast du schon probiert, und es kommt nicht vor.
refusal-repeated-answer = { $answer } hast du schon probiert, und es ist nicht die Lösung.
refusal-wrong-length = Die Lösung hat { $count } Buchstaben, deine Antwort hat { $typed }.
refusal-wrong-number = Auf der Tafel steht eine andere Zahl. Bitte versuch es noch mal.
refusal-not-the-phrase = Das ist nicht der gesuchte Ausdruck. Rate weiter.
refusal-inside-a-syllable = Eine Silbe findest du über ihren ersten Buchstaben. Bitte probier einen Konsonanten.
refusal-no-clue = Hierzu gibt es keinen Hinweis.
refusal-no-hint = Es gibt leider keinen Tipp.
refusal-no-help-in-a-run = Im Marathon gibt es keine Tipps und keine Hinweise.
refusal-nothing-to-take-back = Es gibt nichts zurückzunehmen.
refusal-over = Dieses Spiel ist vorbei.
refusal-not-now = Das geht an dieser Stelle im Spiel nicht.

## The end of a game

ending-won = Du hast gewonnen! { ending-given-up }
ending-right = Das ist richtig! { ending-given-up }
ending-not-yet = Guter Versuch! { ending-given-up }
ending-capital = Das schreibt man groß: { $word }
ending-lost = Du hast verloren. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] Der Ausdruck war { $answer }{ full-stop }
   *[no] Das Wort war { $answer }{ full-stop }
}
ending-uncovered = Hurra! Du hast { guesses } gebraucht.
ending-uncovered-slowly = Gelöst. Du hast { guesses } gebraucht.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Ich habe gewonnen! Dein Ausdruck war { $answer }{ full-stop }
   *[no] Ich habe gewonnen! Dein Wort war { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Du hast gewonnen! Dein Ausdruck war zu schwer für mich.
   *[no] Du hast gewonnen! Dein Wort war zu schwer für mich.
}
ending-disproved = Das ist kein Sieg, denn eine deiner Antworten war falsch.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Keine Fehler.
   *[other] { $count } Fehler.
}
par = { $standing ->
    [under] Das Ziel war { $par }, und du warst besser!
    [level] Das Ziel war { $par }, und du hast es erreicht.
    [helped] Das Ziel war { $par }, aber du hattest Hilfe.
    [both-lost] Hier hätte auch ein Profi verloren.
   *[over] Das Ziel war { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Wort { $number } · Ziel { $par }
   *[other] Wort { $number } · Ziel { $par } · Rekord { $best }
}
run-won-back = Du bekommst einen Fehler gutgeschrieben und hast jetzt { $count } übrig.
run-over = { $count ->
    [0] Der Marathon ist vorbei.
    [one] Der Marathon ist vorbei. Du hast 1 Wort gelöst.
   *[other] Der Marathon ist vorbei. Du hast { $count } Wörter gelöst.
}
run-new-best = Das ist dein neuer Rekord!
run-best = { $count ->
    [one] Dein Rekord: 1 Wort.
   *[other] Dein Rekord: { $count } Wörter.
}
run-left = Mach bei Wort { $number } weiter.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Ausdruck: { $result } { $trail }
   *[no] Wort: { $result } { $trail }
}
day-result = { $result }, Ziel { $par }
day-misses = { $count ->
    [0] keine Fehler
   *[other] { $count } Fehler
}
day-unsolved = nicht gelöst
day-streak = { $count ->
    [one] Serie: 1 Tag
   *[other] Serie: { $count } Tage
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Ausdrücke · { $language }
    [pictures] Bilder · { $language }
    [dictionary] Wörterbuch · { $language }
   *[words] Alltagswörter · { $language }
}
pack-theme = { $name ->
    [birds] Vögel
    [body] Der Körper
    [clothes] Kleidung
    [food] Essen
    [garden] Der Garten
    [home] Zu Hause
    [jobs] Berufe
    [music] Musik
    [ocean] Das Meer
    [school] Schule
    [space] Weltall
    [sports] Sport
    [travel] Reisen
   *[animals] Tiere
}

## The review of a finished game

review-swing = Entscheidend war der Versuch { $guess }: Deine Gewinnchance ging von { $before } auf { $after }.
review-long-shot = Entscheidend war der Versuch { $guess }: Die Trefferchance lag bei { $chance }.
review-narrowing = Entscheidend war der Versuch { $guess }: Die Zahl der passenden Wörter sank von { $before } auf { $after }.
review-filling = Entscheidend war der Versuch { $guess }. Gefüllte Lücken: { $count }.
review-instead = Der Löser hätte { $letter } versucht.
review-unlucky = Der Löser hätte das auch versucht.
review-heading = { $column ->
    [guess] Versuch
    [result] Ergebnis
    [solver] Löser
    [before] Vorher
    [yours] Deiner
    [theirs] Bester
   *[after] Nachher
}
review-note = { $kind ->
    [words] „Vorher“ und „Nachher“ zeigen, wie viele Wörter noch zur Wahl standen.
    [hitting] „Deiner“ und „Bester“ zeigen die Trefferchance für deinen Buchstaben und den des Lösers.
   *[winning] „Vorher“ und „Nachher“ zeigen die Gewinnchance, wenn man wie der Löser spielt.
}
review-outcome = { $hit ->
    [yes] Treffer
   *[no] daneben
}

## Hints

hint = Probier { $letter }. { $reason }
hint-bare = Probier { $letter }.
reason-only = Nur eine Lösung passt, und { $letter } kommt darin vor.
reason-in-all = { $letter } steckt in jeder passenden Lösung, trifft also sicher.
reason-in-most = { $letter } steckt in { $holders } der { $matches } passenden Lösungen, öfter als jeder andere Buchstabe.
reason-in-as-many = { $letter } steckt in { $holders } der { $matches } passenden Lösungen; kein Buchstabe steckt in mehr.
reason-in-fewer = { $letter } steckt in { $holders } der { $matches } passenden Lösungen. { $commoner } ist häufiger, aber { $letter } bringt auf Dauer mehr.
reason-nothing-likely = Keiner der übrigen Buchstaben ist wahrscheinlich, also probier { $letter }.
reason-estimated = { $grounds ->
    [blend] Die passenden Lösungen und die übliche Schreibweise sprechen dafür: { likelihood }
    [list] Die Schreibweise der Wörter in der Liste spricht dafür: { likelihood }
    [phrases] Die Wörter, die in die Lücken passen, sprechen dafür: { likelihood }
   *[spelling] Die übliche Schreibweise von Wörtern spricht dafür: { likelihood }
}
likelihood = { $letter } hat eine Trefferchance von etwa { $percent } %.
outlook-sure = Wenn du ab jetzt bestmöglich spielst, gewinnst du sicher.
outlook-wins = Wenn du ab jetzt gut spielst, gewinnst du in { $percent } % der Fälle.
outlook-dodged = Das Wort kann dir noch ausweichen.
outlook-no-misses = Wenn du ab jetzt gut spielst, geht es ohne weitere Fehler.
outlook-few-misses = Wenn du ab jetzt gut spielst, liegst du nur noch selten daneben.
outlook-misses = Wenn du ab jetzt gut spielst, machst du im Schnitt noch { $whole },{ $tenths } Fehler.

## The reverse game, in which the computer guesses

reverse-guess = Ich rate { $letter }. Wo steht es?
reverse-doubt = Kein Wort, das ich kenne, passt zu deinen Antworten. Wenn sie alle stimmen, rate ich nach der üblichen Schreibweise.
reverse-fits = { $word } passt zu all deinen Antworten. Gut gespielt!
reverse-misplaced = Deine Antwort zu { $letter } passt nicht zu { $word }.
reply-shape = Bitte gib die Anzahl der Buchstaben an, höchstens { $most }: 5 für ein Wort oder 3 4 für einen Ausdruck.
reply-taken = Du hast gesagt, dass dort { $shown } steht, also geht { $guess } nicht. Eine falsche Antwort kannst du zurücknehmen.
reply-no-letter-there = Dort gehört kein Buchstabe hin.
reply-no-such-place = Stelle { $place } gibt es nicht: Dein Wort hat { $count } Buchstaben.
reply-unclear = Bitte gib die Stellen von { $letter } an, etwa 1 3, oder 0, wenn es nicht vorkommt.
reply-moved = Zu { $letter } hast du mir etwas anderes gesagt. Eine falsche Antwort kannst du zurücknehmen.
reply-not-guessed = { $letter } habe ich noch nicht geraten, also lass es bitte weg.
reply-misfit = { $word } passt nicht zur Tafel.

## For a screen reader

spoken-empty = Eine leere Tafel.
spoken-blank = Lücke
spoken-place = { $first ->
    [yes] { $word }
   *[no] Nächstes Wort, { $word }
}
spoken-bare-word = { $count ->
    [one] 1 Buchstabe, verdeckt.
   *[other] { $count } Buchstaben, alle verdeckt.
}
spoken-word = { $count ->
    [one] 1 Buchstabe: { $cells }.
   *[other] { $count } Buchstaben: { $cells }.
}

figure-happy = { $figure ->
    [snowman] Die Sonne hat sich versteckt, und der Schneemann hat einen kleinen Freund.
    [balloons] Die Ballons tragen den Bären über einen Regenbogen.
    [flower] Die Blume blüht unter einem Regenbogen, mit zwei kleinen Pflänzchen.
   *[gallows] Die Vogelscheuche ist frei und hüpft vor Freude.
}
figure-whole = { $figure ->
    [snowman] Der Schneemann ist ganz und hat ein Rotkehlchen auf dem Arm.
   *[gallows] Die Vogelscheuche ist vollständig.
}
figure-bare = { $figure ->
    [snowman] Der Schneemann ist geschmolzen.
    [balloons] Der Bär hat seinem letzten Ballon nachgewinkt.
    [flower] Die Blume hat ihr letztes Blütenblatt verloren.
   *[gallows] Der Galgen ist leer.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] Die Blume hat noch 1 Blütenblatt.
       *[other] Die Blume hat noch { $count } Blütenblätter.
    }
   *[balloons] { $count ->
        [one] Der Bär hat noch 1 Ballon.
       *[other] Der Bär hat noch { $count } Ballons.
    }
}
figure-gained = Die Vogelscheuche bekommt { figure-parts }.
figure-lost = Die Vogelscheuche verliert { figure-parts }.
figure-melted = Der Schneemann verliert { figure-parts }.
figure-parts = { $count ->
    [0] nichts weiter
    [1] { $first }
    [2] { $first } und { $last }
   *[other] mehrere Teile, zuerst { $first } und zuletzt { $last }
}
figure-part = { $part ->
    [base] die untere Kugel
    [body] den Körper
    [buttons] die Knöpfe
    [eyes] die Augen
    [hat] den Hut
    [head] den Kopf
    [left-arm] den linken Arm
    [left-boot] den linken Stiefel
    [left-hand] die linke Hand
    [left-leg] das linke Bein
    [middle] die mittlere Kugel
    [nose] die Nase
    [right-arm] den rechten Arm
    [right-boot] den rechten Stiefel
    [right-hand] die rechte Hand
    [right-leg] das rechte Bein
    [robin] das Rotkehlchen
    [scarf] den Schal
    [smile] das Lächeln
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = Das Rätsel ist zu lang. Bitte nimm höchstens { $most } Zeichen.
board-control = Das Rätsel enthält ein Steuerzeichen. Bitte nimm Buchstaben und _ für Lücken.
board-not-a-letter = { $sign } ist kein Buchstabe und kann deshalb kein Fehlversuch sein.
board-no-letters = Das Rätsel hat weder Buchstaben noch Lücken. Bitte schreib es so: or_n_e.
board-contradiction = { $letter } steht im Rätsel und bei den falschen Buchstaben. Bitte entferne es an einer der beiden Stellen.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. Die wahrscheinlichsten Lösungen:
    [some] { solver-matches }. Die { $shown } wahrscheinlichsten:
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] Nichts aus der Liste passt
    [one] { $composed ->
        [yes] 1 Eintrag der Liste passt
       *[no] 1 Wort passt
    }
   *[other] { $composed ->
        [yes] { $matches } Einträge der Liste passen
       *[no] { $matches } Wörter passen
    }
}
solver-composed = Wort für Wort zusammengesetzt:
solver-oversight = Ist es { $answer }? Das ist viel wahrscheinlicher, doch dann stünde { $letter } auch in einer Lücke. Ein erratener Buchstabe erscheint überall, also prüfe die Eingabe.
solver-full = Das Rätsel hat keine Lücken, also gibt es nichts zu raten.
solver-all-tried = Alle Buchstaben wurden schon probiert.
solver-foreign = In dieser Liste kommt kein Buchstabe des Rätsels vor. Bitte wähl unter „{ label-words-from }“ eine andere.
solver-slight = <1 %
solver-off = Der Löser ist aus, solange eine Spielstunde oder Show läuft, außer die Spielleitung erlaubt ihn.

label-title-solver = Löser · Blanks
label-solver = Löser
label-solver-link = Kommst du nicht weiter? Frag den Löser
label-solver-board = Das Rätsel, mit _ für jede Lücke
label-solver-wrong = Falsche Buchstaben
label-solver-tiles = Felder
label-solver-tile = Wort { $word }, Stelle { $place }: { $text }
label-solver-tile-blank = Lücke
label-solver-add-blank = + Lücke
label-solver-add-word = + Wort
label-solver-remove = Löschen
label-solver-blank-out = Leeren
label-solver-clear = Neues Rätsel
label-solver-begin = Gib das Rätsel ein oder bau es mit „{ label-solver-add-blank }“ auf.
label-solver-tap-tile = Tippe auf ein Feld, um es zu füllen, oder auf einen falschen Buchstaben.
label-solver-tap-letter = Tippe jetzt auf den Buchstaben dazu oder auf weitere Felder.
label-solver-try = Probier { $letter }
label-solver-best = Bester Buchstabe
label-solver-answers = Lösungen
label-solver-words = Wort für Wort
label-solver-words-note = Wähl ein Wort, um es festzuhalten, und noch mal, um es freizugeben.
label-solver-word = Wort { $word }
label-solver-letters = Trefferchance für jeden Buchstaben
label-solver-switch = Löser in Spielstunden und Shows erlauben
label-solver-barred = Solange eine Spielstunde oder Show läuft, kannst nur du den Löser benutzen.
label-solver-allowed = Die Klasse und alle, die mitspielen, können ihn auch benutzen, bis Blanks neu gestartet wird.

## The game show: what the host says

part-toss-up = Schnellrunde um { $amount }
part-round = Runde { $number } von { $rounds }
part-final = Runde { $number }: die letzte Drehung
part-tie-break = Stechen
part-bonus = Bonusrunde

said-welcome = Herzlich willkommen! Hier ist „{ label-show-name }“!
said-began = { $part }.
said-category = { $part }. Kategorie: { $category }{ full-stop }
said-spun = { $name } dreht { $amount }.
said-lose-a-turn = { $name } landet auf „Aussetzen“.
said-bankrupt = { $lost ->
    [0] { $name } landet auf „Bankrott“, hat aber nichts zu verlieren.
   *[other] { $name } landet auf „Bankrott“ und verliert { $lost }!
}
said-final-spin = Der letzte Dreh! Konsonanten bringen { $value }, Vokale sind gratis, und das ist die letzte Runde.
said-bought = { $name } kauft ein { $letter } für { $price }.
said-called = { $name } nennt ein { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] { $letter } kommt einmal vor.
       *[other] { $letter } kommt { $count }-mal vor.
    }
   *[other] { $count ->
        [one] { $letter } kommt einmal vor, das bringt { $paid }.
       *[other] { $letter } kommt { $count }-mal vor, das bringt { $paid }.
    }
}
said-absent = Es gibt kein { $letter }.
said-repeated = { $letter } wurde schon genannt.
said-only-vowels = Es fehlen nur noch Vokale.
said-no-vowels = Es fehlen keine Vokale mehr.
said-free-vowels = Alle haben es versucht, also sind Vokale jetzt gratis.
said-buzzed = { $name } buzzert!
said-wrong = { $name } sagt „{ $answer }“. Das ist es nicht.
said-wrong-aloud = { $name } antwortet, aber das ist es nicht.
said-locked-out = { $name } ist gesperrt.
said-passed = { $name } passt.
said-time-up = Für { $name } ist die Zeit um.
said-solved = { $name } löst „{ $answer }“ und sichert sich { $paid }!
said-unsolved = Niemand löst das Rätsel. Gesucht war „{ $answer }“.
said-prize-lost = Gesucht war „{ $answer }“. Im Umschlag: { $prize }.
said-given = { $name } zieht einen Umschlag und bekommt { $letters }.
said-picked = { $name } wählt { $letters }.
said-turned = { $count ->
    [0] Keiner davon kommt vor.
    [one] Das deckt 1 Feld auf.
   *[other] Das deckt { $count } Felder auf.
}
said-lot = { $name } gewinnt { $paid } per Los, weil kein Rätsel für ein Stechen übrig ist.
said-corrected = Die Spielleitung korrigiert: { $name } hat jetzt { $total }.
said-undone = Die Spielleitung nimmt den letzten Zug zurück.
said-replaced = Die Spielleitung tauscht das Rätsel aus.
said-meanwhile = { $name } hat { $letters } genannt und hat { $amount }.
said-won = { $name } gewinnt die Show mit { $total }!
said-rematch = Revanche, mit neuen Rätseln!
said-evening = Der Abend bisher.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Wir warten, bis die Spielleitung startet.
prompt-locked-out = Warten auf die Handys oder darauf, dass ihre Plätze frei werden.
prompt-coming-up = Als Nächstes: { $part }.
prompt-buzz = Drück den Buzzer, wenn du es weißt!
prompt-over = Das war die Show.
prompt-ended = Diese Show ist beendet.
ask-envelope = { $name } spielt um einen geheimen Preis.
ask-thought = { $name } überlegt.
ask-choice = { $spin ->
    [yes] { $name }, drehen oder lösen?
   *[no] { $name }, lösen oder passen?
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, drehen, einen Gratisvokal nehmen oder lösen?
       *[other] { $name }, drehen, einen Vokal kaufen oder lösen?
    }
   *[no] { $price ->
        [0] { $name }, einen Gratisvokal nehmen oder lösen?
       *[other] { $name }, einen Vokal kaufen oder lösen?
    }
}
ask-consonant = { $name }, nenn einen Konsonanten für { $amount }.
ask-letter = { $name }, nenn einen Buchstaben. Konsonanten bringen { $amount }.
ask-picks = { $name }, wähl { $picks }.
ask-guesses = { $name }, lös das Rätsel! Rate, so oft du willst.
ask-answer = { $name }, wie lautet deine Lösung?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 Vokal
       *[other] { consonants } und 1 Vokal
    }
}
consonants = { $consonants } Konsonanten

## The game show: what cannot be done

show-not-now = Das geht gerade nicht.
show-not-your-turn = Bitte warte: { $name } ist dran.
show-host-only = Das kann nur die Spielleitung.
show-locked-out = { $name } ist in dieser Schnellrunde raus.
show-paused = Die Show macht Pause.
show-over = Die Show ist vorbei.
show-no-such-seat = Diese Person spielt nicht mit.
show-not-a-letter = Bitte wähl einen einzelnen Buchstaben.
show-no-such-key = { $letter } gehört nicht zum Alphabet dieser Show. Bitte prüf die Sprache deiner Tastatur.
show-spin-first = Bitte dreh erst, bevor du einen Konsonanten nennst.
show-consonant-needed = Du hast gedreht, also nenn bitte einen Konsonanten.
show-letter-first = Bitte nenn zuerst einen Buchstaben.
show-only-vowels = Es fehlen nur noch Vokale, Drehen bringt also nichts.
show-no-vowels = Es gibt keine Vokale mehr zu kaufen.
show-cannot-afford = Ein Vokal kostet { $price } vom Geld dieser Runde.
show-already-picked = { $letter } hast du schon. Bitte wähl einen anderen Buchstaben.
show-wrong-picks = Bitte wähl { $picks }.
show-empty-answer = Bitte gib die ganze Lösung an.
show-nothing-to-undo = Es gibt nichts rückgängig zu machen.
show-take-a-seat = Bitte nimm zuerst Platz.
show-seat-taken = Ein anderes Handy spielt für { $name }.
show-keep-your-seat = Die Show hat begonnen, also bleib bitte auf deinem Platz.

## Rooms

room-closed = Dieser Raum wurde geschlossen.
room-shut = Die Spielleitung lässt niemanden mehr herein. Bitte sie, die Tür zu öffnen.
room-full = Dieser Raum ist leider voll.
room-no-nickname = Bitte gib einen Spitznamen ein.
room-nickname-taken = Diesen Spitznamen hat hier schon jemand. Bitte wähl einen anderen.
class-waiting = Warten auf die Klasse
class-count = { $pupils ->
    [one] 1 Kind, { $finished } fertig
   *[other] { $pupils } Kinder, { $finished } fertig
}
class-ended = Beendet: { class-count }
too-many-teams = Es kann höchstens { $most } Teams geben.

## Homework, and links that carry their own words

homework-solved = Gelöst: { $solved } von { $size }
homework-first-time = Beim ersten Versuch: { $first_time } von { $size }
homework-missed = Zum Üben: { $missed }
homework-typed = Für { $word } geschrieben: { $typed }
homework-typed-and-more = Für { $word } geschrieben: { $typed } (weitere, nicht angezeigt: { $more })
link-cut-off = Dieser Link oder diese Datei wurde abgeschnitten oder verändert. Bitte kopiere alles oder frag noch mal danach.
link-foreign = Dieser Link enthält nichts, was Blanks spielen kann. Bitte frag noch mal danach.
link-later = Das wurde mit einer neueren Version von Blanks erstellt. Bitte öffne es mit dieser Version.
needs-the-program = Zum Spielen auf mehreren Geräten brauchst du das Programm Blanks, das sie verbindet: Installiere es wie in der README beschrieben und starte „blanks serve --lan“. Von dieser Seite aus gibt „Send home“ jedem Kind eine Liste, die es allein spielen kann.

## Worksheets

sheet-untitled = Worträtsel
sheet-name = Name
sheet-date = Datum
sheet-version = Version { $letter }
sheet-bank = Wortspeicher
sheet-key = Lösungen
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Fülle die leeren Kästchen aus. Die Hinweise und der Wortspeicher helfen dir.
       *[no] Fülle die leeren Kästchen aus. Die Hinweise helfen dir.
    }
   *[no] { $bank ->
        [yes] Fülle die leeren Kästchen aus. Der Wortspeicher hilft dir.
       *[no] Fülle die leeren Kästchen aus.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Erstellt mit Blanks, Startwert { $seed }.
   *[no] { sheet-puzzles } aus einer Liste von { $all }. Erstellt mit Blanks, Startwert { $seed }.
}
sheet-puzzles = { $count } Rätsel
sheet-spelling = Rechtschreibung
sheet-cover-task = Schau dir das Wort an. Deck es ab. Schreib es auf. Dann vergleiche.
sheet-look = Anschauen
sheet-write = Abdecken, schreiben
sheet-teachers-copy = Für die Lehrkraft
sheet-read-out = Sag die Nummer und das Wort. Lies den Satz dazu vor und sag dann das Wort noch einmal.
sheet-withheld = Wo ein Satz ein anderes Wort aus diesem Test verraten würde, haben die Kinder nur eine Linie.
sheet-first = Wörter 1 bis { $count } von { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Ein Spitzname darf höchstens { $most } Zeichen haben.
    [teams] Ein Teamname darf höchstens { $most } Zeichen haben.
    [clue] Ein Hinweis darf höchstens { $most } Zeichen haben.
    [name] Der Name einer Liste darf höchstens { $most } Zeichen haben.
   *[answer] Eine Lösung darf höchstens { $most } Zeichen haben.
}

## Requests that come to nothing

error-moved-on = Das Spiel ist schon weiter.
error-host-only = Das ist nur für die Spielleitung. Wenn du das bist, öffne bitte den Link, den „blanks serve“ ausgegeben hat.
error-storage = Das hat leider nicht geklappt. Der Grund steht im Terminal der Spielleitung.
error-no-list = Diese Liste gibt es nicht. Vielleicht wurde sie gelöscht.
error-no-sitting = Dieses Spiel gibt es nicht mehr. Bitte starte ein neues.
error-no-challenge = Diese Herausforderung gibt es nicht. Bitte frag nach einem neuen Link.
error-no-room = Diesen Raum gibt es nicht. Vielleicht wurde er gelöscht.
error-no-code = Kein Raum hat diesen Code. Bitte prüf ihn und versuch es noch mal.
error-no-seat = Du bist nicht mehr in diesem Raum. Bitte tritt noch mal bei.
error-damaged-game = Dieses Spiel ist beschädigt und kann nicht weitergehen. Bitte starte ein neues.
error-too-many = Das waren zu viele Versuche. Bitte warte einen Moment.
error-too-slow = Das hat zu lange gedauert. Bitte versuch es noch mal.
error-wrong-address = Bitte nimm die Adresse auf dem Bildschirm der Spielleitung oder eine, die „blanks serve“ ausgegeben hat.
error-not-shared = Die Spielleitung lässt gerade keine anderen Geräte zu. Bitte sie, das einzuschalten.
error-not-public = Diese Adresse dient nur zum Betreten eines Raums. Bitte nutze die Einladung der Spielleitung.

## Every page

page-home-link = Blanks: Startseite
page-language = Sprache dieser Seite
page-translated = Diese Übersetzung wurde von einem Sprachmodell geschrieben.
page-needs-scripts = Blanks braucht JavaScript. Bitte schalte es ein.
page-too-old = Dieser Browser ist zu alt für Blanks, deshalb funktioniert die Seite vielleicht nicht. Bitte aktualisiere ihn oder nimm Safari 15.4, Chrome 100, Firefox 115 oder neuer.
page-refused = Blanks antwortet nicht unter dieser Adresse

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Spielen · Blanks
label-title-projector = Beamer · Blanks
label-title-class = Spielstunde · Blanks
label-title-join = Beitreten · Blanks
label-title-pupil = Deine Wörter · Blanks
label-title-stage = { label-show-name }
label-title-podium = Dein Pult · Blanks
label-title-missing = Nicht gefunden · Blanks

label-sorry = Oje!
label-go-home = Zur Startseite
label-try-again = Noch mal versuchen
label-missing-heading = Hier ist eine Lücke
label-missing = Unter dieser Adresse gibt es keine Seite.
label-unreachable = Blanks ist nicht erreichbar. Läuft es noch?
label-failed = Das hat nicht geklappt.
label-let-others-join = Andere Geräte zulassen
label-address-to-share = Adresse zum Teilen
label-switch-is-off = Im Moment kann nur dieser Computer spielen.
label-switch-is-on = Falls eine Firewall fragt, lass Blanks zu. Die Geräte müssen im selben Netzwerk sein.
label-switch-resumed = Andere Geräte haben vor dem Neustart von Blanks gespielt und sind deshalb wieder zugelassen.
label-locked-out = Andere Geräte haben hier Plätze, kommen aber seit dem Neustart von Blanks nicht herein.
label-no-network = Dieser Computer ist in keinem Netzwerk. Verbinde ihn mit einem WLAN oder Hotspot.
label-link-only-here = Im Moment funktioniert dieser Link nur auf diesem Computer. Andere Geräte kann die Spielleitung auf der Startseite zulassen; erstelle den Link danach neu.
label-reconnecting = Verbinde neu …
label-unsaved = Das Speichern klappt gerade nicht. Blanks behält alles im Arbeitsspeicher, bis es wieder speichern kann. Lass es laufen; der Grund steht im Terminal.
label-close = Schließen
label-cancel = Abbrechen
label-copy = Kopieren
label-copied = Kopiert
label-copy-by-hand = Markiert: jetzt kopieren

## Labels: choosing a game

label-home-heading = Blanks: Spiele zum Buchstabenraten
label-teach-heading = Unterrichten
label-teach = Füg eine Liste ein und spiel sie am Beamer, auf Tablets oder auf Papier.
label-file-teach = Füg eine Liste ein und spiel sie am Beamer, druck sie aus oder gib sie mit nach Hause.
label-this-computer = Dieser Computer
label-about-show = Moderiere eine Spielshow, mit dem Rad im Fernseher und Handys als Buzzer.
label-file-about-show = Moderiere eine Spielshow an einem Bildschirm, mit Rad und Computergegnern.
label-have-a-code = Hast du einen Raumcode?
label-play = Spielen
label-mode-hangman = Galgenmännchen
label-mode-puzzle = Satzrätsel
label-mode-daily = Wort des Tages
label-mode-daily_phrase = Ausdruck des Tages
label-mode-run = Marathon
label-mode-evil = Fieses Galgenmännchen
label-mode-reverse = Galgenmännchen andersrum
label-mode-practice = Üben
label-mode-challenge = Herausforderung
label-mode-projector = Beamer
label-about-hangman = Finde das Wort, bevor du zu oft danebenliegst.
label-about-puzzle = Deck einen Ausdruck mit möglichst wenigen Versuchen auf.
label-today = Heute
label-about-daily = Jeden Tag ein Wort, für alle dasselbe.
label-about-par = Das Ziel ist das, was ein Profi schaffen würde.
label-about-run = Wort für Wort mit einem einzigen Vorrat an Fehlern. Bleib unter dem Ziel, dann bekommst du einen zurück.
label-go-on = Weiter
label-in-english = Auf Englisch
label-your-days = Deine Tage
label-earlier-month = Voriger Monat
label-later-month = Nächster Monat
label-word-solved = Wort gelöst
label-word-unsolved = Wort nicht gelöst
label-phrase-solved = Ausdruck gelöst
label-phrase-unsolved = Ausdruck nicht gelöst
label-pick-a-theme = Wähl ein Thema
label-picture-packs = Bilderrätsel in vielen Sprachen
label-challenge = Fordere jemanden heraus
label-challenge-secret = Dein geheimes Wort oder dein Ausdruck
label-challenge-make = Link erstellen
label-challenge-send = Verschick diesen Link. Er verrät nichts.
label-challenge-copy = Link kopieren
label-optional-clue = Ein Hinweis, wenn du magst
label-language = Sprache
label-language-not-set = Nicht festgelegt
label-change-game = Spiel ändern
label-game = Spiel
label-words-from = Wörter aus
label-group-saved = Deine Listen
label-group-words = Wörter und Ausdrücke
label-group-themes = Themen
label-group-pictures = Bilder
label-misses-allowed = Erlaubte Fehler
label-show-clues = Hinweise zeigen
label-clues-always = Immer
label-clues-ask = Auf Wunsch
label-clues-never = Nie
label-difficulty = Schwierigkeit
label-difficulty-any = Egal
label-difficulty-easy = Leicht
label-difficulty-medium = Mittel
label-difficulty-hard = Schwer
label-figure = Figur
label-figure-balloons = Ballons
label-figure-snowman = Schneemann
label-figure-flower = Blume
label-figure-gallows = Vogelscheuche

## Labels: playing

label-letters = Buchstaben
label-key-hit = { $letter }, gefunden
label-key-picked = { $letter }, gewählt
label-key-miss = { $letter }, kommt nicht vor
label-pick-a-letter = Wähl einen Buchstaben.
label-type-a-letter = Buchstaben eingeben
label-not = Nicht
label-wrong-answers = Falsche Antworten
label-waiting = Wird gleich gespielt: { $moves }
label-not-played = Das Spiel war schon weiter, deshalb wurde das nicht gespielt: { $moves }
label-your-secret = dein Geheimwort
label-your-move = dein Zug
label-category = Kategorie: { $category }.
label-clue-is = Hinweis: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Ein Buchstabe oder die ganze Lösung
label-know-the-answer = Weißt du die Lösung?
label-guess = Raten
label-clue = Hinweis
label-hint = Tipp
label-give-up = Aufgeben
label-give-up-question = Aufgeben und die Lösung ansehen?
label-give-up-yes = Ja, aufgeben
label-play-again = Noch mal
label-new-run = Neuer Marathon
label-end-run = Marathon beenden
label-end-run-question = Diesen Marathon beenden und die Lösung ansehen? Wenn du nur die Seite verlässt, bleibt er gespeichert.
label-end-run-yes = Ja, beenden
label-more-games = Mehr Spiele
label-share = Ergebnis teilen
label-review = Rückblick
label-review-heading = Deine Versuche und die des Lösers
label-shape-note = Bei mehreren Wörtern gib die Länge jedes Worts an, etwa 3 4.
label-start = Los
label-tap-places = Tippe auf jede Stelle.
label-place = Stelle { $place }
label-there = Genau da
label-not-there = Nicht drin
label-take-back = Zurücknehmen
label-what-was-it = Was war es?
label-tell-me = Verraten
label-teams = Teams
label-show-the-answer = Lösung zeigen
label-show-the-answer-question = Dieses Wort beenden und allen die Lösung zeigen?
label-show-the-answer-yes = Ja, zeigen
label-undo = Rückgängig
label-redo = Wiederholen
label-next-word = Nächstes Wort
label-type-a-secret = Eigenes Wort
label-retype = Wort neu eingeben
label-retype-note = Dieses Wort beginnt von vorn, mit dem Punktestand von davor.
label-in-order = Die Liste der Reihe nach spielen
label-full-screen = Vollbild

## Labels: spelling, and words that are spoken

label-spell-it = Schreib das ganze Wort.
label-your-spelling = So schreibst du es
label-check = Prüfen
label-delete-letter = Einen Buchstaben löschen
label-key-shift = Umschalttaste, für einen Großbuchstaben
label-key-space = Leerzeichen
label-key-apostrophe = Apostroph
label-key-hyphen = Bindestrich
label-look-carefully = Schau genau hin. Gleich wird das Wort abgedeckt.
label-cover-it = Abdecken
label-look-again = Noch mal ansehen
label-hear = Anhören
label-slower = Langsamer
label-read-clue = Hinweis vorlesen
label-no-voice = Dieses Gerät hat keine Stimme für { $language } und kann deshalb nicht vorlesen. Spielen kannst du trotzdem.

## Labels: learning words, a test of them, and stars

label-step-learn = Lernen
label-step-practise = Üben
label-step-test = Test
label-steps = Schritte
label-step-done = { $step }: fertig
label-next-step = Weiter: { $step }
label-done-so-far = { $done } von { $size } geschafft
label-stop-here = Du kannst hier aufhören und an einem anderen Tag weitermachen.
label-more-words = Es kommen noch mehr Wörter.
label-look-then-cover = Schau hin und sag das Wort. Dann deck es ab.
label-hear-sentence = Satz
label-covered = Das Wort ist abgedeckt.
label-you-wrote = Dein Wort war
label-word-is = Richtig ist
label-letters-lacking = Das fehlt: { $letters }.
label-letters-extra = Das ist zu viel: { $letters }.
label-word-number = Wort { $number }
label-test-type = Schreib das Wort. Du hast einen Versuch.
label-test-listen = Hör zu und schreib dann. Du hast einen Versuch.
label-test-teacher = Hör deiner Lehrkraft zu. Du hast einen Versuch.
label-ask-teacher = Dieses Gerät kann nicht vorlesen. Bitte deine Lehrkraft, Wort { $number } zu sagen.
label-skip-word = Auslassen
label-skip-word-question = Dieses Wort auslassen? Du kannst es später nicht nachholen.
label-skip-word-yes = Ja, auslassen
label-wait-for-teacher = Geschafft! Warte auf deine Lehrkraft.
label-test-over = Der Test ist vorbei
label-your-words = Deine Wörter
label-spelt-right = Richtig
label-skipped = Ausgelassen
label-your-stars = Deine Sterne
label-stars = Sterne: { $stars }
label-stars-before = Früher
label-stars-now = Diesmal
label-hand-in = Abgeben
label-your-code = Dein Code
label-code-note = Schreib diesen Code für deine Lehrkraft in dein Heft.
label-message-note = Oder schick deiner Lehrkraft diese ganze Nachricht.
label-share-message = Teilen
label-title-cards = Lernen · Blanks
label-show-it = Aufdecken
label-word-before = Zurück
label-cards-keys = Mit einem Presenter oder den Pfeiltasten kannst du abdecken, aufdecken und weitergehen.

## Labels: setting up the projector

label-about-projector = Ein großes Spiel für den ganzen Raum. Die Lösung erscheint erst, wenn das Spiel zu Ende ist.
label-first-secret = Oder beginne mit einem verdeckt getippten Geheimwort
label-play-together = Zusammen spielen
label-team-number = Team { $number }
label-team-names = Füchse, Wale, Frösche, Löwen, Eulen, Flamingos
label-unseen-secret = Das Geheimwort, das verdeckt bleibt
label-play-it = Spielen

## Labels: rooms and classes

label-join-a-room = Einem Raum beitreten
label-join-in = Mach mit
label-join = Beitreten
label-room-code = Raumcode
label-your-nickname = Dein Spitzname
label-carry-on = Weiter als { $nickname }
label-tap-your-name = Tippe auf deinen Namen
label-not-listed = Mein Name fehlt
label-name-in-use = { $nickname } ist schon dabei. Bist du das?
label-that-is-me = Ja, das bin ich
label-go-back = Zurück
label-claim-waiting = Bitte deine Lehrkraft oder die Spielleitung, dich hereinzulassen. Deine Nummer ist { $number }.
label-claim-refused = Du wurdest nicht hereingelassen. Bitte prüf deinen Namen.
label-claim-asks = { $nickname } möchte an dem Gerät weitermachen, das { $number } anzeigt.
label-let-in = Hereinlassen
label-refuse = Ablehnen
label-someone-else = Jemand anderes
label-room-language = Sprache für alle
label-own-language = Je nach Gerät
label-how-to-join = So machst du mit
label-qr-code = QR-Code zum Beitreten
label-scan-this = Scanne das hier oder öffne { $address } und tippe
label-another-try = Neuer Versuch
label-solved = { $solved } von { $size } gelöst
label-well-done = Gut gemacht!
label-class-ended = Diese Spielstunde ist vorbei
label-class-results = Ergebnisse mit Lösungen
label-end-class = Stunde beenden
label-end-class-question = Die Spielstunde für alle beenden und die Ergebnisse zeigen?
label-end-test-question = Den Test für alle beenden und ihnen ihre Ergebnisse zeigen?
label-test-words = Wörter und Ergebnisse (nicht am Beamer zeigen)
label-end-class-yes = Ja, beenden
label-finished = Fertig
label-so-far = { $solved } von { $size }
label-remove-pupil = { $nickname } entfernen
label-remove-pupil-question = { $nickname } samt Ergebnissen entfernen?
label-remove-pupil-yes = Ja, entfernen
label-close-door = Tür schließen
label-open-door = Tür öffnen
label-door-shut = Die Tür ist zu, also kann niemand mehr dazukommen.
label-same-device = Am selben Gerät wie { $names }
label-class-needs-program = Über diese Seite können die Geräte der Klasse nicht mitmachen. Installiere dafür das Programm Blanks wie in der README beschrieben und starte „blanks serve --lan“.

## Labels: homework, and the one-file page

label-title-homework = Hausaufgabe · Blanks
label-who-is-playing = Wer spielt?
label-your-name = Dein Name
label-name-needed = Bitte gib deinen Namen ein.
label-not-name = Nicht { $name }?
label-unnamed-work = Jemand hat diese Hausaufgabe auf diesem Gerät schon angefangen. Warst du das, { $name }?
label-not-me = Nein, das war jemand anderes
label-earlier-work = Auf diesem Gerät ist dein früherer Stand dieser Hausaufgabe gespeichert, aber die Website deiner Schule zeigt keinen. Damit weitermachen?
label-preview = Das ist eine Vorschau. Nichts wird gespeichert.
label-not-counted = Die Website deiner Schule hat das nur zum Ansehen geöffnet. Was du jetzt machst, zählt also nicht.
label-attempt = Versuch { $number }
label-how-it-went = So lief es bisher
label-see-summary = Deine Übersicht
label-copy-summary = Übersicht kopieren
label-print = Drucken
label-start-again = Von vorn
label-start-again-question = Noch mal beim ersten Wort anfangen? Dieser Versuch bleibt in deiner Übersicht.
label-start-again-yes = Ja, von vorn
label-progress-unkept = Dieser Browser speichert deinen Fortschritt nicht. Mach also alles fertig, bevor du die Seite schließt.
label-progress-offline = Du bist offline, deshalb hat die Website deiner Schule vielleicht nicht deinen neuesten Stand. Öffne diese Hausaufgabe noch mal auf diesem Gerät, wenn du wieder online bist.
label-progress-unsent = Die Website deiner Schule hat deinen Fortschritt nicht angenommen. Lass diese Seite offen und kopiere die Übersicht, wenn du fertig bist.
label-file-unsaved = Dieser Browser speichert deine Listen und Spiele nicht: Sein Speicher ist voll oder ausgeschaltet. Sie bleiben nur, bis du diesen Tab schließt oder neu lädst. Lade also jede Liste herunter, die du behalten willst.
label-some-unreadable = Manches, was in diesem Browser gespeichert ist, ist beschädigt oder stammt aus einer neueren Version von Blanks. Es wird übersprungen, bleibt aber erhalten.
label-one-screen = Alle spielen an diesem Bildschirm. Für Handys als Buzzer installiere das Programm Blanks wie in der README beschrieben und starte „blanks serve --lan“.
label-file-no-phone-note = Wechselt euch an der Tastatur ab oder tippt auf den Bildschirm.
label-file-seat-no-phone = An diesem Bildschirm
label-file-link-only-here = Im Moment funktioniert dieser Link nur auf diesem Computer. Um auf einem anderen Gerät zu spielen, stell diese Seite auf eine Website und erstelle den Link dort.
label-file-unreachable = Ein Teil von Blanks konnte nicht geladen werden. Prüf bitte deine Verbindung und versuch es noch mal.
label-engine-stopped = Das hat Blanks leider nicht geschafft. Nichts Gespeichertes ist verloren, also versuch es bitte noch mal.
label-download-page = Blanks als eine Datei herunterladen
label-licences = Lizenzen
label-works-offline = Blanks läuft auf diesem Gerät jetzt auch ohne Internet.
label-leave-question = Diese Seite verlassen? Deine Änderungen sind nicht gespeichert.

## Labels: the game show

label-show-name = Die Blanks-Show
label-start-the-show = Show starten
label-no-phone-note = Wer kein Handy hat, spielt an diesem Bildschirm.
label-players = Mitspielende
label-in-the-audience = Im Publikum
label-take-a-seat = Nimm Platz
label-wrong-seat = Falscher Platz? Wechseln
label-play-as = Als { $name } spielen
label-join-team = Ins Team von { $name }
label-how-to-sit = Wähle einen Platz, um mitzuspielen. Hattest du einen auf einem anderen Gerät, tritt mit demselben Spitznamen noch einmal bei.
label-spin = Drehen
label-pass = Passen
label-pass-question = Passen? In der Bonusrunde gibt es keine zweite Chance.
label-pass-yes = Ja, passen
label-wait-for-the-wheel = Das Rad dreht sich noch, deshalb wurde das nicht gespielt: { $moves }
label-not-your-move = Hier kann gerade kein Buchstabe genannt werden, deshalb wurde das nicht gespielt: { $moves }
label-not-sent = Die Verbindung ist abgebrochen, deshalb wurde das vielleicht nicht gespielt: { $moves }
label-answer-cut-off = Der Zug war vorbei, bevor { $name } fertig war, deshalb zählt die Antwort nicht.
label-solve = Lösen
label-your-answer = Deine Lösung
label-vowel-price = Vokale: { $price }
label-buzz = Buzzern!
label-buzz-for = Buzzer: { $name }
label-banked = gesichert
label-amount-banked = { $amount } gesichert
label-amount-tonight = { $amount } insgesamt
label-seat-winner = Gewonnen
label-seat-to-play = Am Zug
label-seat-locked-out = Gesperrt
label-seat-computer = Computer
label-seat-phone = Handy: { $nickname }
label-seat-no-phone = Noch kein Handy
label-the-winner = Wer gewonnen hat
label-the-winner-is = Gewonnen hat
label-wheel = Das Rad.
label-wheel-shows = Das Rad zeigt { $wedge }.
label-wheel-spinning = Das Rad dreht sich.
label-round-and-round = Es dreht und dreht sich …
label-wedge-bankrupt = Bankrott
label-wedge-lose_a_turn = Aussetzen
label-tile-turned = { $letter }: Wort { $word }, Buchstabe { $place }.
label-seconds-left = Sekunden übrig: { $seconds }
label-ten-seconds-left = Noch 10 Sekunden.

## Labels: the host's buttons on the stage

label-mute = Ton aus
label-open-desk = Regiepult mit Lösungen
label-another-show = Neue Show
label-hurry = Computerzüge überspringen
label-rematch = Revanche
label-used-letters = Verwendet: { $letters }
label-home = Startseite
label-pause = Pause
label-resume = Weiter
label-skip = Nicht warten
label-turn-a-tile = Feld aufdecken
label-final-spin = Letzter Dreh
label-final-spin-question = Zum letzten Mal drehen? Diese Runde ist dann die letzte.
label-final-spin-yes = Ja, drehen
label-final-spin-no-round = Gerade läuft keine Runde, die enden könnte.
label-final-spin-too-late = Die Runde war vor dem letzten Dreh zu Ende, deshalb fiel er aus.
label-final-spin-waits = Der letzte Dreh kommt nach diesem Zug.
