### Italian. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Italiano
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

need-shape = Pensa a una parola. Quante lettere ha?
in-english = Questo gioco è in inglese.
nothing-to-draw = Non c'è una lista da cui pescarne un'altra.
nothing-to-practise = Non c'è niente da ripassare. Le parole arrivano qui quando non le indovini o chiedi un aiuto.
secret-no-letters = Non ci sono lettere da indovinare. Usane almeno una.
secret-too-long = È troppo lungo. Usa al massimo { $most } caratteri.

## Playing

news-guess = { $count ->
    [0] Peccato, la { $letter } non c'è.
    [1] Sì! La { $letter } compare una volta.
    [2] Sì! La { $letter } compare due volte.
   *[other] Sì! La { $letter } compare { $count } volte.
}
news-wrong-answer = Peccato, non è { $answer }.
news-misspelt = Quasi. Le lettere giuste restano al loro posto.
news-mispunctuated = Le lettere sono giuste. Controlla apostrofi, trattini e spazi.
news-no-capital = Le lettere sono giuste, ma ci vuole la maiuscola.
news-right-answer = Sì, esatto!
taken-back = Annullato: { $what }
taken-back-answer = La risposta è annullata.
matches = { $count ->
    [one] { NUMBER($count, useGrouping: "false") } parola possibile
   *[other] { NUMBER($count, useGrouping: "false") } parole possibili
}
misses-left = { $count ->
    [one] Resta { $count } errore
   *[other] Restano { $count } errori
}
tries-left = { $count ->
    [one] Resta { $count } tentativo
   *[other] Restano { $count } tentativi
}
guesses = { $count ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}
team-standing = { $up ->
    [yes] { $name }, di turno: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [one] { $score } punto
   *[other] { $score } punti
}
pupil-first-time = Giuste al primo colpo: { $known } su { $size }.
pupil-kept-going = Hai continuato e ce l'hai fatta con { $more } in più.
pupil-learnt = Parole imparate: { $solved } su { $size }.
pupil-tested = Scritte bene: { $known } su { $size }.
test-waiting = Le tue risposte sono arrivate. Vedrai i risultati alla fine della verifica.

refusal-blank = Non hai scritto niente. Scrivi una lettera.
refusal-not-a-letter = Questa non è una lettera. Scrivi una lettera.
refusal-whole-word = Scrivi la parola intera.
refusal-other-script = { $letter } è di un altro alfabeto, quindi non conta. Controlla la lingua della tastiera.
refusal-repeated-hit = Hai già trovato la { $letter }. Prova un'altra lettera.
refusal-repeated-miss = Hai già provato la { $letter }, e non c'è.
refusal-repeated-answer = Hai già provato { $answer }, e non è la risposta.
refusal-wrong-length = { $count ->
    [one] La risposta ha { $count } lettera, la tua ne ha { $typed }.
   *[other] La risposta ha { $count } lettere, la tua ne ha { $typed }.
}
refusal-wrong-number = Quel numero non è quello sul tabellone. Riprova.
refusal-not-the-phrase = Non è questa la frase. Continua a provare.
refusal-inside-a-syllable = Una sillaba si trova con la sua prima lettera. Prova una consonante.
refusal-no-clue = Questa volta non c'è un indizio.
refusal-no-hint = Mi dispiace, non ho aiuti da darti.
refusal-no-help-in-a-run = In una maratona non ci sono aiuti né indizi.
refusal-nothing-to-take-back = Non c'è niente da annullare.
refusal-over = Questa partita è finita.
refusal-not-now = Non si può fare in questo momento della partita.

## The end of a game

ending-won = Hai vinto! { ending-given-up }
ending-right = Giusto! { ending-given-up }
ending-not-yet = Bel tentativo! { ending-given-up }
ending-capital = Si scrive con la maiuscola: { $word }
ending-lost = Hai perso. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] La frase era { $answer }{ full-stop }
   *[no] La parola era { $answer }{ full-stop }
}
ending-uncovered = Evviva! Ce l'hai fatta in { guesses }.
ending-uncovered-slowly = Risolta. Ce l'hai fatta in { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Ho vinto! La tua frase era { $answer }{ full-stop }
   *[no] Ho vinto! La tua parola era { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Hai vinto! La tua frase era troppo difficile per me.
   *[no] Hai vinto! La tua parola era troppo difficile per me.
}
ending-disproved = Non è una vittoria, perché una delle tue risposte era sbagliata.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Nessun errore.
    [one] { $count } errore.
   *[other] { $count } errori.
}
par = { $standing ->
    [under] L'obiettivo era { $par } e hai fatto meglio!
    [level] L'obiettivo era { $par } e l'hai raggiunto.
    [helped] L'obiettivo era { $par }, ma hai avuto un aiuto.
    [both-lost] Questa volta avrebbe perso anche chi gioca bene.
   *[over] L'obiettivo era { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Parola { $number } · Obiettivo { $par }
   *[other] Parola { $number } · Obiettivo { $par } · Record { $best }
}
run-won-back = Recuperi un errore e continui con { $count } a disposizione.
run-over = { $count ->
    [0] La maratona è finita.
    [one] La maratona è finita, con { $count } parola risolta.
   *[other] La maratona è finita, con { $count } parole risolte.
}
run-new-best = È il tuo nuovo record!
run-best = { $count ->
    [one] Il tuo record è di { $count } parola.
   *[other] Il tuo record è di { $count } parole.
}
run-left = Riprendi dalla parola { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Frase: { $result } { $trail }
   *[no] Parola: { $result } { $trail }
}
day-result = { $result }, obiettivo { $par }
day-misses = { $count ->
    [0] nessun errore
    [one] { $count } errore
   *[other] { $count } errori
}
day-unsolved = non risolta
day-streak = { $count ->
    [one] Serie: { $count } giorno
   *[other] Serie: { $count } giorni
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Frasi · { $language }
    [pictures] Immagini · { $language }
    [dictionary] Dizionario · { $language }
   *[words] Parole comuni · { $language }
}
pack-theme = { $name ->
    [birds] Uccelli
    [body] Il corpo
    [clothes] Vestiti
    [food] Cibo
    [garden] Il giardino
    [home] In casa
    [jobs] Mestieri
    [music] Musica
    [ocean] L'oceano
    [school] La scuola
    [space] Lo spazio
    [sports] Sport
    [travel] Viaggi
   *[animals] Animali
}

## The review of a finished game

review-swing = La mossa decisiva è stata { $guess }: la tua probabilità di vincere è passata da { $before } a { $after }.
review-long-shot = La mossa decisiva è stata { $guess }: la probabilità che ci fosse era pari a { $chance }.
review-narrowing = La mossa decisiva è stata { $guess }: ha ridotto le parole possibili da { $before } a { $after }.
review-filling = La mossa decisiva è stata { $guess }. Caselle riempite: { $count }.
review-instead = Il risolutore avrebbe provato la { $letter }.
review-unlucky = Il risolutore avrebbe fatto lo stesso.
review-heading = { $column ->
    [guess] Mossa
    [result] Esito
    [solver] Consiglio
    [before] Prima
    [yours] Tua
    [theirs] Migliore
   *[after] Dopo
}
review-note = { $kind ->
    [words] «Prima» e «Dopo» sono le parole tra cui il gioco poteva ancora scegliere.
    [hitting] «Tua» e «Migliore» sono le probabilità che ci fossero la tua lettera e quella del risolutore.
   *[winning] «Prima» e «Dopo» sono le probabilità di vincere giocando come il risolutore.
}
review-outcome = { $hit ->
    [yes] giusta
   *[no] errata
}

## Hints

hint = Prova la { $letter }. { $reason }
hint-bare = Prova la { $letter }.
reason-only = C'è una sola risposta possibile, e contiene la { $letter }.
reason-in-all = La { $letter } è in tutte le risposte possibili, quindi non puoi sbagliare.
reason-in-most = La { $letter } è in { $holders } delle { $matches } risposte possibili, più di ogni altra lettera.
reason-in-as-many = La { $letter } è in { $holders } delle { $matches } risposte possibili; nessuna lettera la supera.
reason-in-fewer = La { $letter } è in { $holders } delle { $matches } risposte possibili. La { $commoner } è più frequente, ma alla lunga conviene la { $letter }.
reason-nothing-likely = Nessuna delle lettere rimaste sembra probabile, quindi prova la { $letter }.
reason-estimated = { $grounds ->
    [blend] In base alle risposte possibili e a come si scrivono le parole, { likelihood }
    [list] In base a come si scrivono le parole della lista, { likelihood }
    [phrases] In base alle parole che possono riempire gli spazi, { likelihood }
   *[spelling] In base a come si scrivono le parole, { likelihood }
}
likelihood = la { $letter } ha circa { $percent } probabilità su 100 di esserci.
outlook-sure = Con le mosse migliori da qui in poi, vinci di sicuro.
outlook-wins = Giocando bene da qui in poi, hai { $percent } probabilità su 100 di vincere.
outlook-dodged = La parola può ancora sfuggirti.
outlook-no-misses = Giocando bene da qui in poi, puoi finire senza altri errori.
outlook-few-misses = Giocando bene da qui in poi, è raro sbagliare ancora.
outlook-misses = Giocando bene da qui in poi, si fanno in media altri { $whole },{ $tenths } errori.

## The reverse game, in which the computer guesses

reverse-guess = Provo la { $letter }. Dov'è?
reverse-doubt = Nessuna parola che conosco corrisponde alle tue risposte. Se sono tutte giuste, mi baserò sull'ortografia.
reverse-fits = { $word } corrisponde a tutte le tue risposte. Bella partita!
reverse-misplaced = La tua risposta sulla { $letter } non torna con { $word }.
reply-shape = Indica il numero di lettere, fino a { $most }: 5 per una parola, o 3 4 per una frase.
reply-taken = Mi hai detto che lì c'è la { $shown }, quindi non può esserci la { $guess }. Se hai sbagliato una risposta, puoi annullarla.
reply-no-letter-there = Lì non va nessuna lettera.
reply-no-such-place = { $count ->
    [one] La posizione { $place } non c'è: la tua parola ha { $count } lettera.
   *[other] La posizione { $place } non c'è: la tua parola ha { $count } lettere.
}
reply-unclear = Indica le posizioni della { $letter }, per esempio 1 3, oppure di' che non c'è.
reply-moved = Non è quello che mi hai detto sulla { $letter }. Se hai sbagliato una risposta, puoi annullarla.
reply-not-guessed = Non ho ancora provato la { $letter }, quindi non metterla.
reply-misfit = { $word } non corrisponde al tabellone.

## For a screen reader

spoken-empty = Un tabellone vuoto.
spoken-blank = vuoto
spoken-place = { $first ->
    [yes] { $word }
   *[no] Parola successiva, { $word }
}
spoken-bare-word = { $count ->
    [one] { $count } lettera, nascosta.
   *[other] { $count } lettere, tutte nascoste.
}
spoken-word = { $count ->
    [one] { $count } lettera: { $cells }.
   *[other] { $count } lettere: { $cells }.
}

figure-happy = { $figure ->
    [snowman] Il sole si è nascosto e il pupazzo di neve ha un piccolo amico.
    [balloons] I palloncini portano l'orso sopra un arcobaleno.
    [flower] Il fiore sboccia sotto un arcobaleno, con due germogli.
   *[gallows] Lo spaventapasseri è libero e salta di gioia.
}
figure-whole = { $figure ->
    [snowman] Il pupazzo di neve è intero, con un pettirosso sul braccio.
   *[gallows] Lo spaventapasseri è completo.
}
figure-bare = { $figure ->
    [snowman] Il pupazzo di neve si è sciolto.
    [balloons] L'orso ha salutato il suo ultimo palloncino.
    [flower] Il fiore ha perso l'ultimo petalo.
   *[gallows] La forca è vuota.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] Al fiore resta { $count } petalo.
       *[other] Al fiore restano { $count } petali.
    }
   *[balloons] { $count ->
        [one] All'orso resta { $count } palloncino.
       *[other] All'orso restano { $count } palloncini.
    }
}
figure-gained = { $count ->
    [0] Lo spaventapasseri non ha ricevuto { figure-parts }.
   *[other] Lo spaventapasseri ha ricevuto { figure-parts }.
}
figure-lost = { $count ->
    [0] Lo spaventapasseri non ha perso { figure-parts }.
   *[other] Lo spaventapasseri ha perso { figure-parts }.
}
figure-melted = { $count ->
    [0] Il pupazzo di neve non ha perso { figure-parts }.
   *[other] Il pupazzo di neve ha perso { figure-parts }.
}
figure-parts = { $count ->
    [0] nient'altro
    [1] { $first }
    [2] { $first } e { $last }
   *[other] vari pezzi: prima { $first }, poi via via gli altri e infine { $last }
}
figure-part = { $part ->
    [base] la base
    [body] il corpo
    [buttons] i bottoni
    [eyes] gli occhi
    [hat] il cappello
    [head] la testa
    [left-arm] il braccio sinistro
    [left-boot] lo stivale sinistro
    [left-hand] la mano sinistra
    [left-leg] la gamba sinistra
    [middle] la pancia
    [nose] il naso
    [right-arm] il braccio destro
    [right-boot] lo stivale destro
    [right-hand] la mano destra
    [right-leg] la gamba destra
    [robin] il pettirosso
    [scarf] la sciarpa
    [smile] il sorriso
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = Il tabellone è troppo lungo. Usa al massimo { $most } caratteri.
board-control = Il tabellone contiene un carattere di controllo. Usa le lettere, e _ per le caselle vuote.
board-not-a-letter = { $sign } non è una lettera, quindi non può stare tra quelle sbagliate.
board-no-letters = Il tabellone non ha lettere né caselle vuote. Scrivilo così: a_an_ia.
board-contradiction = La { $letter } è sia sul tabellone sia tra le lettere sbagliate. Toglila da una delle due parti.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. Le risposte più probabili:
    [some] { solver-matches }. Le { $shown } più probabili:
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] Nessuna voce della lista corrisponde
    [one] { $composed ->
        [yes] { $matches } voce della lista corrisponde
       *[no] { $matches } parola corrisponde
    }
   *[other] { $composed ->
        [yes] { $matches } voci della lista corrispondono
       *[no] { $matches } parole corrispondono
    }
}
solver-composed = Composte parola per parola:
solver-oversight = Sarà { $answer }? È molto più probabile, ma servirebbe un’altra { $letter } in una casella vuota. Una lettera indovinata compare ovunque, quindi controlla il tabellone.
solver-full = Il tabellone è completo, quindi non c'è niente da indovinare.
solver-all-tried = Tutte le lettere sono già state provate.
solver-foreign = Questa lista non ha nessuna lettera del tabellone. Scegline un'altra in «{ label-words-from }».
solver-slight = <1%
solver-off = Il risolutore è disattivato finché è in corso una lezione o uno show, a meno che chi conduce non lo consenta.

label-title-solver = Risolutore · Blanks
label-solver = Risolutore
label-solver-link = Non ne vieni a capo? Chiedi al risolutore
label-solver-board = Il tabellone, con _ per ogni casella vuota
label-solver-wrong = Lettere sbagliate
label-solver-tiles = Caselle
label-solver-tile = Parola { $word }, posizione { $place }: { $text }
label-solver-tile-blank = vuota
label-solver-add-blank = + Casella
label-solver-add-word = + Parola
label-solver-remove = Togli
label-solver-blank-out = Svuota
label-solver-clear = Ricomincia
label-solver-begin = Scrivi il tabellone, o componilo con «{ label-solver-add-blank }».
label-solver-tap-tile = Tocca una casella per riempirla, o una lettera sbagliata.
label-solver-tap-letter = Ora tocca la sua lettera, o altre caselle.
label-solver-try = Prova la { $letter }
label-solver-best = Lettera migliore
label-solver-answers = Risposte
label-solver-words = Parola per parola
label-solver-words-note = Scegli una parola per fissarla, e di nuovo per liberarla.
label-solver-word = Parola { $word }
label-solver-letters = Probabilità che ogni lettera ci sia
label-solver-switch = Consenti il risolutore durante lezioni e show
label-solver-barred = Solo tu puoi usare il risolutore finché è in corso una lezione o uno show.
label-solver-allowed = Possono usarlo anche la classe e chi gioca, fino al prossimo avvio di Blanks.

## The game show: what the host says

part-toss-up = Manche lampo da { $amount }
part-round = Manche { $number } di { $rounds }
part-final = Manche { $number }: l'ultimo giro
part-tie-break = Spareggio
part-bonus = Manche bonus

said-welcome = Vi diamo il benvenuto al { label-show-name }!
said-began = { $part }.
said-category = { $part }. Categoria: { $category }{ full-stop }
said-spun = { $name } gira: esce { $amount }.
said-lose-a-turn = { $name } gira: esce Passamano.
said-bankrupt = { $lost ->
    [0] { $name } fa Bancarotta, ma non aveva niente da perdere.
   *[other] { $name } fa Bancarotta e perde { $lost }!
}
said-final-spin = Ultimo giro! Le consonanti valgono { $value }, le vocali sono gratis e questa è l'ultima manche.
said-bought = { $name } compra la { $letter } per { $price }.
said-called = { $name } chiama la { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] C'è una { $letter }.
       *[other] Ci sono { $count } { $letter }.
    }
   *[other] { $count ->
        [one] C'è una { $letter }, che vale { $paid }.
       *[other] Ci sono { $count } { $letter }, per un totale di { $paid }.
    }
}
said-absent = La { $letter } non c'è.
said-repeated = La { $letter } è già stata chiamata.
said-only-vowels = Restano solo vocali.
said-no-vowels = Le vocali sono finite.
said-free-vowels = Ci hanno provato tutti, quindi le vocali sono gratis.
said-buzzed = { $name } si prenota!
said-wrong = { $name } dice «{ $answer }». Non è la risposta giusta.
said-wrong-aloud = { $name } risponde, ma non indovina.
said-locked-out = { $name } è fuori da questa manche.
said-passed = { $name } passa.
said-time-up = Tempo scaduto per { $name }.
said-solved = { $name } indovina «{ $answer }» e incassa { $paid }!
said-unsolved = Nessuno indovina. Era «{ $answer }».
said-prize-lost = Era «{ $answer }». La busta conteneva { $prize }.
said-given = { $name } pesca una busta e riceve { $letters }.
said-picked = { $name } sceglie { $letters }.
said-turned = { $count ->
    [0] Non ce n'è nessuna.
    [one] Si scopre { $count } casella.
   *[other] Si scoprono { $count } caselle.
}
said-lot = { $name } vince { $paid } per sorteggio, perché non restano frasi per lo spareggio.
said-corrected = Dopo la correzione di chi conduce, { $name } ha { $total }.
said-undone = Chi conduce annulla l'ultima mossa.
said-replaced = Chi conduce sostituisce la frase.
said-meanwhile = { $name } ha chiamato { $letters } e ha { $amount }.
said-won = { $name } vince lo show con { $total }!
said-rematch = Rivincita, con frasi nuove!
said-evening = La serata finora.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Aspettiamo il via di chi conduce.
prompt-locked-out = In attesa dei telefoni, o che i loro posti siano liberati.
prompt-coming-up = Tra poco: { $part }.
prompt-buzz = Se la sai, prenotati!
prompt-over = Lo show finisce qui.
prompt-ended = Questo show è finito.
ask-envelope = { $name } gioca per un premio segreto.
ask-thought = { $name } ci sta pensando.
ask-choice = { $spin ->
    [yes] { $name }, gira o risolvi.
   *[no] { $name }, risolvi o passa.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, gira, prendi una vocale gratis o risolvi.
       *[other] { $name }, gira, compra una vocale o risolvi.
    }
   *[no] { $price ->
        [0] { $name }, prendi una vocale gratis o risolvi.
       *[other] { $name }, compra una vocale o risolvi.
    }
}
ask-consonant = { $name }, chiama una consonante per { $amount }.
ask-letter = { $name }, chiama una lettera. Le consonanti valgono { $amount }.
ask-picks = { $name }, scegli { $picks }.
ask-guesses = { $name }, risolvi! Prova quante volte vuoi.
ask-answer = { $name }, qual è la tua risposta?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 vocale
       *[other] { consonants } e 1 vocale
    }
}
consonants = { $consonants ->
    [one] { $consonants } consonante
   *[other] { $consonants } consonanti
}

## The game show: what cannot be done

show-not-now = Adesso non si può fare.
show-not-your-turn = Aspetta: tocca a { $name }.
show-host-only = Può farlo solo chi conduce.
show-locked-out = { $name } è fuori da questa manche lampo.
show-paused = Lo show è in pausa.
show-over = Lo show è finito.
show-no-such-seat = Questa persona non è in gara.
show-not-a-letter = Scegli una sola lettera.
show-no-such-key = { $letter } non è nell'alfabeto di questo show. Controlla la lingua della tastiera.
show-spin-first = Gira la ruota prima di chiamare una consonante.
show-consonant-needed = Hai già girato: ora chiama una consonante.
show-letter-first = Prima chiama una lettera.
show-only-vowels = Restano solo vocali, quindi non serve girare.
show-no-vowels = Non ci sono più vocali da comprare.
show-cannot-afford = Una vocale costa { $price }, da pagare con i soldi di questa manche.
show-already-picked = Hai già la { $letter }. Scegli un'altra lettera.
show-wrong-picks = Scegli { $picks }.
show-empty-answer = Dai la risposta completa.
show-nothing-to-undo = Non c'è niente da annullare.
show-take-a-seat = Prima prendi posto.
show-seat-taken = Un altro telefono gioca già per { $name }.
show-keep-your-seat = Lo show è iniziato: resta al tuo posto.

## Rooms

room-closed = Questa stanza è stata chiusa.
room-shut = Chi conduce non fa entrare più nessuno. Chiedi di aprire la porta.
room-full = Mi dispiace, questa stanza è piena.
room-no-nickname = Scrivi un soprannome.
room-nickname-taken = Qui c'è già qualcuno con questo soprannome. Scegline un altro.
class-waiting = In attesa della classe
class-count = { $pupils ->
    [one] { $pupils } partecipante, { $finished } al traguardo
   *[other] { $pupils } partecipanti, { $finished } al traguardo
}
class-ended = Terminata: { class-count }
too-many-teams = Le squadre possono essere al massimo { $most }.

## Homework, and links that carry their own words

homework-solved = Risolte: { $solved } su { $size }
homework-first-time = Al primo tentativo: { $first_time } su { $size }
homework-missed = Da ripassare: { $missed }
homework-typed = Scritto al posto di { $word }: { $typed }
homework-typed-and-more = Scritto al posto di { $word }: { $typed } (altri non mostrati: { $more })
link-cut-off = Questo link o file è stato tagliato o modificato. Copialo per intero, o chiedilo di nuovo.
link-foreign = In questo link non c'è niente da giocare con Blanks. Chiedilo di nuovo.
link-later = È stato creato con una versione più recente di Blanks. Aprilo con quella versione.
needs-the-program = Per giocare su più dispositivi serve il programma Blanks, che li collega: installalo come spiega il suo README ed esegui «blanks serve --lan». Da questa pagina, «Send home» dà a ogni partecipante una lista con cui giocare per conto proprio.

## Worksheets

sheet-untitled = Giochi con le parole
sheet-name = Nome
sheet-date = Data
sheet-version = Versione { $letter }
sheet-bank = Elenco di parole
sheet-key = Soluzioni
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Usa gli indizi e l'elenco di parole per riempire le caselle vuote.
       *[no] Usa gli indizi per riempire le caselle vuote.
    }
   *[no] { $bank ->
        [yes] Usa l'elenco di parole per riempire le caselle vuote.
       *[no] Riempi le caselle vuote.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Creato con Blanks, seme { $seed }.
   *[no] { sheet-puzzles } da una lista di { $all }. Creato con Blanks, seme { $seed }.
}
sheet-puzzles = { $count ->
    [one] { $count } enigma
   *[other] { $count } enigmi
}
sheet-spelling = Ortografia
sheet-cover-task = Guarda la parola. Coprila. Scrivila. Poi controlla.
sheet-look = Guarda
sheet-write = Copri e scrivi
sheet-teachers-copy = Copia per l'insegnante
sheet-read-out = Di' il numero e la parola. Leggi la sua frase, poi ripeti la parola.
sheet-withheld = Dove una frase svelerebbe un'altra parola di questa verifica, la classe ha solo una riga.
sheet-first = Parole da 1 a { $count } su { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Un soprannome può avere al massimo { $most } caratteri.
    [teams] Il nome di una squadra può avere al massimo { $most } caratteri.
    [clue] Un indizio può avere al massimo { $most } caratteri.
    [name] Il nome di una lista può avere al massimo { $most } caratteri.
   *[answer] Una risposta può avere al massimo { $most } caratteri.
}

## Requests that come to nothing

error-moved-on = Il gioco è già andato avanti.
error-host-only = Questo è solo per chi conduce. Se sei tu, apri il link mostrato da «blanks serve».
error-storage = Mi dispiace, non ha funzionato. Il motivo è nel terminale di chi conduce.
error-no-list = Questa lista non esiste. Forse è stata eliminata.
error-no-sitting = Questa partita non c'è più. Iniziane un'altra.
error-no-challenge = Questa sfida non esiste. Chiedi un nuovo link.
error-no-room = Questa stanza non esiste. Forse è stata eliminata.
error-no-code = Nessuna stanza ha questo codice. Controllalo e riprova.
error-no-seat = Non sei più in questa stanza. Entra di nuovo.
error-damaged-game = Questa partita è danneggiata e non può continuare. Iniziane un'altra.
error-too-many = Ci sono stati troppi tentativi. Aspetta un momento.
error-too-slow = Ci è voluto troppo tempo. Riprova.
error-wrong-address = Usa l'indirizzo sullo schermo di chi conduce, o uno di quelli mostrati da «blanks serve».
error-not-shared = Per ora chi conduce non fa entrare altri dispositivi. Chiedi di attivare questa opzione.
error-not-public = Questo indirizzo serve solo per entrare in una stanza. Usa l'invito che hai ricevuto.

## Every page

page-home-link = Blanks: pagina iniziale
page-language = Lingua di questa pagina
page-translated = Questa traduzione è stata scritta da un modello linguistico.
page-needs-scripts = Blanks ha bisogno di JavaScript. Attivalo.
page-too-old = Questo browser è troppo vecchio per Blanks e la pagina potrebbe non funzionare. Aggiornalo, o usa Safari 15.4, Chrome 100, Firefox 115 o versioni successive.
page-refused = Blanks non risponde a questo indirizzo

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Gioca · Blanks
label-title-projector = Proiettore · Blanks
label-title-class = Lezione · Blanks
label-title-join = Entra · Blanks
label-title-pupil = Le tue parole · Blanks
label-title-stage = { label-show-name }
label-title-podium = La tua postazione · Blanks
label-title-missing = Pagina non trovata · Blanks

label-sorry = Ops!
label-go-home = Torna all'inizio
label-try-again = Riprova
label-missing-heading = Un buco nell'acqua
label-missing = A questo indirizzo non c'è nessuna pagina.
label-unreachable = Blanks non è raggiungibile. È ancora in funzione?
label-failed = Non ha funzionato.
label-let-others-join = Fai entrare altri dispositivi
label-address-to-share = Indirizzo da condividere
label-switch-is-off = Per ora si può giocare solo su questo computer.
label-switch-is-on = Se il firewall lo chiede, autorizza Blanks. I dispositivi devono essere sulla stessa rete.
label-switch-resumed = Altri dispositivi giocavano prima del riavvio di Blanks, quindi possono rientrare.
label-locked-out = Altri dispositivi hanno un posto qui, ma non possono entrare dal riavvio di Blanks.
label-no-network = Questo computer non è in rete. Collegalo al Wi-Fi o a un hotspot.
label-link-only-here = Per ora questo link funziona solo su questo computer. Per usare un altro dispositivo, chi conduce può farlo entrare dalla pagina iniziale; poi crea di nuovo il link.
label-reconnecting = Riconnessione…
label-unsaved = Il salvataggio si è interrotto e Blanks tiene tutto in memoria finché non potrà salvare di nuovo. Non chiuderlo; il motivo è nel suo terminale.
label-close = Chiudi
label-cancel = Annulla
label-copy = Copia
label-copied = Copiato
label-copy-by-hand = Selezionato: ora copialo

## Labels: choosing a game

label-home-heading = Blanks: giochi di lettere da indovinare
label-teach-heading = Insegna
label-teach = Incolla una lista e gioca al proiettore, sui tablet o su carta.
label-file-teach = Incolla una lista e gioca al proiettore, stampala o assegnala per casa.
label-this-computer = Questo computer
label-about-show = Conduci un gioco a premi, con la ruota in TV e i telefoni come pulsanti.
label-file-about-show = Conduci un gioco a premi su un solo schermo, con la ruota e avversari virtuali.
label-have-a-code = Hai il codice di una stanza?
label-play = Gioca
label-mode-hangman = Impiccato
label-mode-puzzle = Frase nascosta
label-mode-daily = Parola del giorno
label-mode-daily_phrase = Frase del giorno
label-mode-run = Maratona
label-mode-evil = Impiccato perfido
label-mode-reverse = Impiccato al contrario
label-mode-practice = Ripasso
label-mode-challenge = Una sfida per te
label-mode-projector = Proiettore
label-about-hangman = Trova la parola prima di fare troppi errori.
label-about-puzzle = Scopri una frase con meno tentativi che puoi.
label-today = Oggi
label-about-daily = Una parola al giorno, uguale per tutti.
label-about-par = L'obiettivo è il risultato di chi gioca bene.
label-about-run = Parola dopo parola, con una sola scorta di errori. Resta sotto l'obiettivo per recuperarne uno.
label-go-on = Riprendi
label-in-english = In inglese
label-your-days = I tuoi giorni
label-earlier-month = Mese precedente
label-later-month = Mese successivo
label-word-solved = Parola risolta
label-word-unsolved = Parola non risolta
label-phrase-solved = Frase risolta
label-phrase-unsolved = Frase non risolta
label-pick-a-theme = Scegli un tema
label-picture-packs = Indizi illustrati in tante lingue
label-challenge = Sfida chi vuoi
label-challenge-secret = La tua parola o frase segreta
label-challenge-make = Crea un link
label-challenge-send = Invia questo link. Non svela niente.
label-challenge-copy = Copia il link
label-optional-clue = Un indizio, se vuoi
label-language = Lingua
label-language-not-set = Non impostata
label-change-game = Cambia gioco
label-game = Gioco
label-words-from = Parole da
label-group-saved = Le tue liste
label-group-words = Parole e frasi
label-group-themes = Temi
label-group-pictures = Immagini
label-misses-allowed = Errori concessi
label-show-clues = Mostra indizi
label-clues-always = Sempre
label-clues-ask = Se li chiedo
label-clues-never = Mai
label-difficulty = Difficoltà
label-difficulty-any = Tutte
label-difficulty-easy = Facile
label-difficulty-medium = Media
label-difficulty-hard = Difficile
label-figure = Disegno
label-figure-balloons = Palloncini
label-figure-snowman = Pupazzo di neve
label-figure-flower = Fiore
label-figure-gallows = Spaventapasseri

## Labels: playing

label-letters = Lettere
label-key-hit = { $letter }, trovata
label-key-picked = { $letter }, scelta
label-key-miss = { $letter }, non c'è
label-pick-a-letter = Scegli una lettera.
label-type-a-letter = Scrivi una lettera
label-not = Niente
label-wrong-answers = Risposte sbagliate
label-waiting = In attesa: { $moves }
label-not-played = Il gioco era già andato avanti, quindi questo non è stato giocato: { $moves }
label-your-secret = il tuo segreto
label-your-move = la tua mossa
label-category = Categoria: { $category }.
label-clue-is = Indizio: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Una lettera o tutta la risposta
label-know-the-answer = Sai la risposta?
label-guess = Prova
label-clue = Indizio
label-hint = Aiuto
label-give-up = Mi arrendo
label-give-up-question = Vuoi arrenderti e vedere la risposta?
label-give-up-yes = Sì, mi arrendo
label-play-again = Gioca ancora
label-new-run = Nuova maratona
label-end-run = Termina la maratona
label-end-run-question = Vuoi terminare la maratona e vedere la risposta? Se esci solo dalla pagina, resta salvata.
label-end-run-yes = Sì, termina
label-more-games = Altri giochi
label-share = Condividi il risultato
label-review = Analisi
label-review-heading = Le tue mosse accanto a quelle del risolutore
label-shape-note = Per una frase, indica la lunghezza di ogni parola, per esempio 3 4.
label-start = Inizia
label-tap-places = Tocca ogni posizione.
label-place = Posizione { $place }
label-there = È lì
label-not-there = Non c'è
label-take-back = Annulla
label-what-was-it = Qual era?
label-tell-me = Dimmelo
label-teams = Squadre
label-show-the-answer = Mostra risposta
label-show-the-answer-question = Chiudere questa parola e mostrare a tutti la risposta?
label-show-the-answer-yes = Sì, mostrala
label-undo = Annulla
label-redo = Ripeti
label-next-word = Altra parola
label-type-a-secret = Scrivi un segreto
label-retype = Riscrivi il segreto
label-retype-note = Questa parola ricomincia, con i punteggi di prima.
label-in-order = Gioca la lista in ordine
label-full-screen = Schermo intero

## Labels: spelling, and words that are spoken

label-spell-it = Scrivi la parola intera.
label-your-spelling = Come la scrivi tu
label-check = Verifica
label-delete-letter = Cancella una lettera
label-key-shift = Maiusc, per una maiuscola
label-key-space = Spazio
label-key-apostrophe = Apostrofo
label-key-hyphen = Trattino
label-look-carefully = Guarda bene. Tra poco la parola verrà coperta.
label-cover-it = Coprila
label-look-again = Guarda di nuovo
label-hear = Ascolta
label-slower = Più lento
label-read-clue = Leggi l'indizio
label-no-voice = Questo dispositivo non ha una voce in { $language }, quindi non può parlare. Puoi giocare lo stesso.

## Labels: learning words, a test of them, and stars

label-step-learn = Impara
label-step-practise = Ripassa
label-step-test = Verifica
label-steps = Tappe
label-step-done = { $step }: fatto
label-next-step = Avanti: { $step }
label-done-so-far = Fatte: { $done } su { $size }
label-stop-here = Puoi fermarti qui e continuare un altro giorno.
label-more-words = Ci sono ancora altre parole da fare.
label-look-then-cover = Guarda la parola e dilla. Poi coprila.
label-hear-sentence = Frase
label-covered = La parola è coperta.
label-you-wrote = Hai scritto
label-word-is = La parola è
label-letters-lacking = Da aggiungere: { $letters }.
label-letters-extra = Da togliere: { $letters }.
label-word-number = Parola { $number }
label-test-type = Scrivi la parola. Hai un solo tentativo.
label-test-listen = Ascolta, poi scrivi. Hai un solo tentativo.
label-test-teacher = Ascolta l'insegnante. Hai un solo tentativo.
label-ask-teacher = Questo dispositivo non può parlare. Chiedi all'insegnante di dire la parola { $number }.
label-skip-word = Salta
label-skip-word-question = Saltare questa parola? Non potrai tornare indietro.
label-skip-word-yes = Sì, saltala
label-wait-for-teacher = Hai finito! Aspetta l'insegnante.
label-test-over = La verifica è finita
label-your-words = Le tue parole
label-spelt-right = Giusta
label-skipped = Saltata
label-your-stars = Le tue stelle
label-stars = Stelle: { $stars }
label-stars-before = Prima
label-stars-now = Questa volta
label-hand-in = Consegna
label-your-code = Il tuo codice
label-code-note = Copia questo codice sul quaderno, per l'insegnante.
label-message-note = Oppure invia all'insegnante tutto questo messaggio.
label-share-message = Condividi
label-title-cards = Impara · Blanks
label-show-it = Mostrala
label-word-before = Indietro
label-cards-keys = Usa un telecomando o i tasti freccia per coprire, mostrare e andare avanti.

## Labels: setting up the projector

label-about-projector = Una grande partita per tutta l'aula. Ogni risposta si vede solo a fine partita.
label-first-secret = Oppure inizia con un segreto, scritto di nascosto
label-play-together = Gioca in gruppo
label-team-number = Squadra { $number }
label-team-names = Volpi, Balene, Rane, Leoni, Gufi, Fenicotteri
label-unseen-secret = Il segreto, che resta nascosto
label-play-it = Gioca

## Labels: rooms and classes

label-join-a-room = Entra in una stanza
label-join-in = Partecipa
label-join = Entra
label-room-code = Codice stanza
label-your-nickname = Il tuo soprannome
label-carry-on = Continua come { $nickname }
label-tap-your-name = Tocca il tuo nome
label-not-listed = Il mio nome non c'è
label-name-in-use = { $nickname } è già nella stanza. Sei tu?
label-that-is-me = Sì, sono io
label-go-back = Indietro
label-claim-waiting = Chiedi all'insegnante o a chi conduce di farti entrare. Il tuo numero è { $number }.
label-claim-refused = Non hai avuto il permesso di entrare. Controlla il tuo nome.
label-claim-asks = { $nickname } chiede di continuare sul dispositivo che mostra { $number }.
label-let-in = Fai entrare
label-refuse = Rifiuta
label-someone-else = Un'altra persona
label-room-language = Lingua per tutti
label-own-language = Quella di ogni dispositivo
label-how-to-join = Come entrare
label-qr-code = Codice QR per entrare
label-scan-this = Inquadra il codice, o vai su { $address } e scrivi
label-another-try = Altro tentativo
label-solved = Risolte: { $solved } su { $size }
label-well-done = Ottimo lavoro!
label-class-ended = Questa lezione è finita
label-class-results = Risultati, con le risposte
label-end-class = Termina lezione
label-end-class-question = Terminare la lezione per tutti e mostrare i risultati?
label-end-test-question = Terminare la verifica per tutti e dare loro i risultati?
label-test-words = Parole e risultati (da non proiettare)
label-end-class-yes = Sì, termina
label-finished = Ha finito
label-so-far = { $solved } su { $size }
label-remove-pupil = Rimuovi { $nickname }
label-remove-pupil-question = Rimuovere { $nickname } e i suoi risultati?
label-remove-pupil-yes = Sì, rimuovi
label-close-door = Chiudi la porta
label-open-door = Apri la porta
label-door-shut = La porta è chiusa, quindi non può entrare nessun altro.
label-same-device = Sullo stesso dispositivo di { $names }
label-class-needs-program = Da questa pagina i dispositivi della classe non possono entrare. Per farli entrare, installa il programma Blanks come spiega il suo README ed esegui «blanks serve --lan».

## Labels: homework, and the one-file page

label-title-homework = Compiti · Blanks
label-who-is-playing = Chi gioca?
label-your-name = Il tuo nome
label-name-needed = Scrivi il tuo nome.
label-not-name = Non sei { $name }?
label-unnamed-work = Qualcuno ha già iniziato questi compiti su questo dispositivo. Eri tu, { $name }?
label-not-me = No, era un'altra persona
label-earlier-work = Su questo dispositivo c'è il lavoro che hai già fatto per questi compiti, ma sul sito della tua scuola non risulta. Continuare quel lavoro?
label-preview = Questa è un'anteprima. Non viene salvato nulla.
label-not-counted = Il sito della tua scuola ha aperto questi compiti solo per guardarli, quindi quello che fai ora non conta.
label-attempt = Tentativo { $number }
label-how-it-went = Com'è andata
label-see-summary = Vedi il riepilogo
label-copy-summary = Copia il riepilogo
label-print = Stampa
label-start-again = Ricomincia
label-start-again-question = Ricominciare dalla prima parola? Questo tentativo resta nel tuo riepilogo.
label-start-again-yes = Sì, ricomincia
label-progress-unkept = Questo browser non salva i tuoi progressi, quindi finisci prima di chiudere la pagina.
label-progress-offline = Sei offline, quindi il sito della tua scuola potrebbe non avere il tuo ultimo lavoro. Quando torni online, riapri questi compiti su questo dispositivo.
label-progress-unsent = Il sito della tua scuola non ha ricevuto i tuoi progressi. Tieni aperta questa pagina e copia il riepilogo quando hai finito.
label-file-unsaved = Questo browser non salva le tue liste e partite: la sua memoria è piena o disattivata. Restano finché non chiudi o ricarichi questa scheda, quindi scarica le liste che vuoi conservare.
label-some-unreadable = Alcuni dati salvati in questo browser sono danneggiati o vengono da una versione più recente di Blanks. Vengono ignorati, ma non eliminati.
label-one-screen = Tutti giocano su questo schermo. Per usare i telefoni come pulsanti, installa il programma Blanks come spiega il suo README ed esegui «blanks serve --lan».
label-file-no-phone-note = Usate la tastiera a turno, o toccate lo schermo.
label-file-seat-no-phone = Su questo schermo
label-file-link-only-here = Per ora questo link funziona solo su questo computer. Per giocare su un altro dispositivo, metti questa pagina su un sito e crea il link da lì.
label-file-unreachable = Una parte di Blanks non è stata caricata. Controlla la connessione e riprova.
label-engine-stopped = Mi dispiace, Blanks non è riuscito a farlo. Quello che era salvato c'è ancora, quindi riprova.
label-download-page = Scarica Blanks in un solo file
label-licences = Licenze
label-works-offline = Ora Blanks funziona su questo dispositivo anche senza connessione.
label-leave-question = Uscire da questa pagina? Le tue modifiche non sono salvate.

## Labels: the game show

label-show-name = Blanks Show
label-start-the-show = Inizia lo show
label-no-phone-note = Chi non ha un telefono gioca su questo schermo.
label-players = Concorrenti
label-in-the-audience = Tra il pubblico
label-take-a-seat = Prendi posto
label-wrong-seat = Posto sbagliato? Cambialo
label-play-as = Gioca come { $name }
label-join-team = Entra nella squadra { $name }
label-how-to-sit = Scegli un posto per giocare. Se ne avevi uno su un altro dispositivo, rientra con lo stesso soprannome.
label-spin = Gira
label-pass = Passa
label-pass-question = Vuoi passare? Nella manche bonus non c'è una seconda possibilità.
label-pass-yes = Sì, passo
label-wait-for-the-wheel = La ruota sta ancora girando, quindi questo non è stato giocato: { $moves }
label-not-your-move = Adesso qui non si possono chiamare lettere, quindi questo non è stato giocato: { $moves }
label-not-sent = La connessione è caduta, quindi questo potrebbe non essere stato giocato: { $moves }
label-answer-cut-off = Il turno si è chiuso prima che { $name } finisse, quindi quella risposta non conta.
label-solve = Risolvi
label-your-answer = La tua risposta
label-vowel-price = Vocali: { $price }
label-buzz = La so!
label-buzz-for = La so: { $name }
label-banked = in cassa
label-amount-banked = { $amount } in cassa
label-amount-tonight = { $amount } in tutto
label-seat-winner = Ha vinto
label-seat-to-play = Di turno
label-seat-locked-out = Fuori
label-seat-computer = Computer
label-seat-phone = Telefono: { $nickname }
label-seat-no-phone = Ancora senza telefono
label-the-winner = Chi ha vinto
label-the-winner-is = E vince
label-wheel = La ruota.
label-wheel-shows = La ruota indica { $wedge }.
label-wheel-spinning = La ruota sta girando.
label-round-and-round = Gira e rigira…
label-wedge-bankrupt = Bancarotta
label-wedge-lose_a_turn = Passamano
label-tile-turned = { $letter }: parola { $word }, lettera { $place }.
label-seconds-left = Secondi rimasti: { $seconds }
label-ten-seconds-left = Mancano 10 secondi.

## Labels: the host's buttons on the stage

label-mute = Silenzia
label-open-desk = Regia, con le risposte
label-another-show = Un altro show
label-hurry = Salta le mosse del computer
label-rematch = Rivincita
label-used-letters = Usate: { $letters }
label-home = Home
label-pause = Pausa
label-resume = Riprendi
label-skip = Salta l'attesa
label-turn-a-tile = Scopri casella
label-final-spin = Ultimo giro
label-final-spin-question = Fare l'ultimo giro? Questa manche sarà l'ultima.
label-final-spin-yes = Sì, gira
label-final-spin-no-round = Adesso non c'è nessuna manche da chiudere.
label-final-spin-too-late = La manche è finita prima dell'ultimo giro, che quindi non è stato fatto.
label-final-spin-waits = L'ultimo giro arriverà dopo questa mossa.
