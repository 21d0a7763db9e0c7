### Greek. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Ελληνικά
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

need-shape = Σκέψου μια λέξη. Πόσα γράμματα έχει;
in-english = Αυτό το παιχνίδι είναι στα αγγλικά.
nothing-to-draw = Δεν υπάρχει λίστα για να βγει άλλη λέξη.
nothing-to-practise = Δεν υπάρχει κάτι για εξάσκηση. Εδώ έρχονται οι λέξεις που δεν βρίσκεις ή που σε κάνουν να ζητήσεις βοήθεια.
secret-no-letters = Αυτό δεν έχει γράμματα για μάντεμα. Βάλε τουλάχιστον ένα.
secret-too-long = Είναι πολύ μεγάλο. Γράψε έως { $most } χαρακτήρες.

## Playing

news-guess = { $count ->
    [0] Δυστυχώς, δεν υπάρχει { $letter }.
    [1] Ναι, το { $letter } υπάρχει μία φορά.
    [2] Ναι, το { $letter } υπάρχει δύο φορές.
   *[other] Ναι, το { $letter } υπάρχει { $count } φορές.
}
news-wrong-answer = Δυστυχώς, δεν είναι { $answer }.
news-misspelt = Όχι ακριβώς. Τα σωστά γράμματα μένουν στη θέση τους.
news-mispunctuated = Τα γράμματα είναι σωστά. Έλεγξε τις αποστρόφους, τα ενωτικά και τα κενά.
news-no-capital = Τα γράμματα είναι σωστά, αλλά χρειάζεται κεφαλαίο.
news-right-answer = Ναι, αυτό είναι.
taken-back = Αναιρέθηκε: { $what }
taken-back-answer = Η λύση αναιρέθηκε.
matches = { $count ->
    [one] Ταιριάζει { NUMBER($count, useGrouping: "false") } λέξη
   *[other] Ταιριάζουν { NUMBER($count, useGrouping: "false") } λέξεις
}
misses-left = { $count ->
    [one] Μένει { $count } λάθος
   *[other] Μένουν { $count } λάθη
}
tries-left = { $count ->
    [one] Μένει { $count } προσπάθεια
   *[other] Μένουν { $count } προσπάθειες
}
guesses = { $count ->
    [one] { $count } προσπάθεια
   *[other] { $count } προσπάθειες
}
team-standing = { $up ->
    [yes] { $name }, σειρά σας: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [one] { $score } πόντος
   *[other] { $score } πόντοι
}
pupil-first-time = Σωστές με την πρώτη: { $known } από { $size }.
pupil-kept-going = Συνέχισες την προσπάθεια και βρήκες ακόμα { $more }.
pupil-learnt = Λέξεις που έμαθες: { $solved } από { $size }.
pupil-tested = Έγραψες σωστά: { $known } από { $size }.
test-waiting = Οι απαντήσεις σου παραδόθηκαν. Θα δεις πώς τα πήγες όταν τελειώσει το τεστ.

refusal-blank = Δεν έγραψες τίποτα. Γράψε ένα γράμμα.
refusal-not-a-letter = Αυτό δεν είναι γράμμα. Γράψε ένα γράμμα.
refusal-whole-word = Γράψε ολόκληρη τη λέξη.
refusal-other-script = Το { $letter } είναι από άλλο αλφάβητο, οπότε δεν χάνεις τίποτα. Έλεγξε τη γλώσσα του πληκτρολογίου.
refusal-repeated-hit = Το { $letter } το βρήκες ήδη. Δοκίμασε άλλο γράμμα.
refusal-repeated-miss = Το { $letter } το δοκίμασες ήδη και δεν υπάρχει.
refusal-repeated-answer = Το { $answer } το δοκίμασες ήδη και δεν είναι η απάντηση.
refusal-wrong-length = { $count ->
    [one] Η απάντηση έχει { $count } γράμμα, ενώ αυτό έχει { $typed }.
   *[other] Η απάντηση έχει { $count } γράμματα, ενώ αυτό έχει { $typed }.
}
refusal-wrong-number = Ο πίνακας έχει άλλον αριθμό. Δοκίμασε ξανά.
refusal-not-the-phrase = Δεν είναι αυτή η φράση. Συνέχισε να μαντεύεις.
refusal-inside-a-syllable = Η συλλαβή ανοίγει με το πρώτο της γράμμα. Δοκίμασε ένα σύμφωνο.
refusal-no-clue = Δεν υπάρχει στοιχείο γι’ αυτό.
refusal-no-hint = Δυστυχώς, δεν υπάρχει βοήθεια.
refusal-no-help-in-a-run = Στον μαραθώνιο δεν υπάρχουν βοήθειες ούτε στοιχεία.
refusal-nothing-to-take-back = Δεν υπάρχει κάτι να πάρεις πίσω.
refusal-over = Αυτό το παιχνίδι τελείωσε.
refusal-not-now = Αυτό δεν γίνεται σε αυτό το σημείο του παιχνιδιού.

## The end of a game

ending-won = Κέρδισες! { ending-given-up }
ending-right = Σωστά! { ending-given-up }
ending-not-yet = Καλή προσπάθεια! { ending-given-up }
ending-capital = Γράφεται με κεφαλαίο: { $word }
ending-lost = Έχασες. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] Η φράση ήταν { $answer }{ full-stop }
   *[no] Η λέξη ήταν { $answer }{ full-stop }
}
ending-uncovered = Ζήτω! Το βρήκες με { guesses }.
ending-uncovered-slowly = Λύθηκε. Το βρήκες με { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] Κέρδισα! Η φράση σου ήταν { $answer }{ full-stop }
   *[no] Κέρδισα! Η λέξη σου ήταν { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Κέρδισες! Η φράση σου με νίκησε.
   *[no] Κέρδισες! Η λέξη σου με νίκησε.
}
ending-disproved = Δεν μετράει ως νίκη, γιατί μία από τις απαντήσεις σου ήταν λάθος.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Κανένα λάθος.
    [one] { $count } λάθος.
   *[other] { $count } λάθη.
}
par = { $standing ->
    [under] Ο στόχος ήταν { $par } και τα πήγες καλύτερα!
    [level] Ο στόχος ήταν { $par } και τον πέτυχες.
    [helped] Ο στόχος ήταν { $par }, αλλά είχες βοήθεια.
    [both-lost] Εδώ θα έχανε και ένας καλός παίκτης.
   *[over] Ο στόχος ήταν { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Λέξη { $number } · Στόχος { $par }
   *[other] Λέξη { $number } · Στόχος { $par } · Ρεκόρ { $best }
}
run-won-back = Κερδίζεις πίσω ένα λάθος και συνεχίζεις με { $count }.
run-over = { $count ->
    [0] Ο μαραθώνιος τελείωσε.
    [one] Ο μαραθώνιος τελείωσε. Βρήκες { $count } λέξη.
   *[other] Ο μαραθώνιος τελείωσε. Βρήκες { $count } λέξεις.
}
run-new-best = Έκανες νέο ρεκόρ!
run-best = { $count ->
    [one] Το ρεκόρ σου είναι { $count } λέξη.
   *[other] Το ρεκόρ σου είναι { $count } λέξεις.
}
run-left = Συνέχισε από τη λέξη { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Φράση: { $result } { $trail }
   *[no] Λέξη: { $result } { $trail }
}
day-result = { $result }, στόχος { $par }
day-misses = { $count ->
    [0] κανένα λάθος
    [one] { $count } λάθος
   *[other] { $count } λάθη
}
day-unsolved = δεν λύθηκε
day-streak = { $count ->
    [one] Σερί: { $count } μέρα
   *[other] Σερί: { $count } μέρες
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Φράσεις · { $language }
    [pictures] Εικόνες · { $language }
    [dictionary] Λεξικό · { $language }
   *[words] Καθημερινές λέξεις · { $language }
}
pack-theme = { $name ->
    [birds] Πουλιά
    [body] Το σώμα
    [clothes] Ρούχα
    [food] Φαγητό
    [garden] Ο κήπος
    [home] Στο σπίτι
    [jobs] Επαγγέλματα
    [music] Μουσική
    [ocean] Ο ωκεανός
    [school] Σχολείο
    [space] Διάστημα
    [sports] Αθλήματα
    [travel] Ταξίδια
   *[animals] Ζώα
}

## The review of a finished game

review-swing = Η κρίσιμη επιλογή ήταν το { $guess }: η πιθανότητα να κερδίσεις πήγε από { $before } σε { $after }.
review-long-shot = Η κρίσιμη επιλογή ήταν το { $guess }: είχε { $chance } πιθανότητα να υπάρχει.
review-narrowing = Η κρίσιμη επιλογή ήταν το { $guess }: μείωσε τις λέξεις που ταιριάζουν από { $before } σε { $after }.
review-filling = Η κρίσιμη επιλογή ήταν το { $guess }. Κενά που συμπλήρωσε: { $count }.
review-instead = Ο λύτης θα δοκίμαζε το { $letter }.
review-unlucky = Το ίδιο θα δοκίμαζε και ο λύτης.
review-heading = { $column ->
    [guess] Επιλογή
    [result] Έκβαση
    [solver] Λύτης
    [before] Πριν
    [yours] Δικό σου
    [theirs] Καλύτερο
   *[after] Μετά
}
review-note = { $kind ->
    [words] «Πριν» και «Μετά» είναι οι λέξεις από τις οποίες μπορούσε ακόμα να διαλέξει το παιχνίδι.
    [hitting] «Δικό σου» και «Καλύτερο» είναι οι πιθανότητες να υπάρχει το δικό σου γράμμα και το γράμμα του λύτη.
   *[winning] «Πριν» και «Μετά» είναι οι πιθανότητες νίκης αν παίζεις όπως ο λύτης.
}
review-outcome = { $hit ->
    [yes] σωστό
   *[no] λάθος
}

## Hints

hint = Δοκίμασε το { $letter }. { $reason }
hint-bare = Δοκίμασε το { $letter }.
reason-only = Μόνο μία απάντηση ταιριάζει, και έχει το { $letter }.
reason-in-all = Το { $letter } υπάρχει σε κάθε απάντηση που ταιριάζει, άρα είναι σίγουρο.
reason-in-most = Το { $letter } υπάρχει σε { $holders } από τις { $matches } απαντήσεις που ταιριάζουν, πιο συχνά από κάθε άλλο γράμμα.
reason-in-as-many = Το { $letter } υπάρχει σε { $holders } από τις { $matches } απαντήσεις που ταιριάζουν· κανένα γράμμα δεν υπάρχει σε περισσότερες.
reason-in-fewer = Το { $letter } υπάρχει σε { $holders } από τις { $matches } απαντήσεις που ταιριάζουν. Το { $commoner } υπάρχει σε περισσότερες, αλλά το { $letter } συμφέρει πιο πολύ στη συνέχεια.
reason-nothing-likely = Κανένα από τα γράμματα που μένουν δεν φαίνεται πιθανό, οπότε δοκίμασε το { $letter }.
reason-estimated = { $grounds ->
    [blend] Με βάση τις απαντήσεις που ταιριάζουν και το πώς γράφονται οι λέξεις, { likelihood }
    [list] Με βάση το πώς γράφονται οι λέξεις της λίστας, { likelihood }
    [phrases] Με βάση τις λέξεις που ταιριάζουν στα κενά, { likelihood }
   *[spelling] Με βάση το πώς γράφονται οι λέξεις, { likelihood }
}
likelihood = το { $letter } έχει περίπου { $percent }% πιθανότητα να υπάρχει.
outlook-sure = Με τις καλύτερες κινήσεις από εδώ και πέρα, κερδίζεις σίγουρα.
outlook-wins = Με καλό παιχνίδι από εδώ και πέρα, έχεις { $percent }% πιθανότητα να κερδίσεις.
outlook-dodged = Η λέξη μπορεί ακόμα να σου ξεφύγει.
outlook-no-misses = Με καλό παιχνίδι, μπορείς να μην κάνεις άλλο λάθος.
outlook-few-misses = Με καλό παιχνίδι, δύσκολα θα κάνεις άλλο λάθος.
outlook-misses = Με καλό παιχνίδι, θα κάνεις κατά μέσο όρο { $whole },{ $tenths } λάθη ακόμα.

## The reverse game, in which the computer guesses

reverse-guess = Λέω το { $letter }. Πού είναι;
reverse-doubt = Καμία λέξη που ξέρω δεν ταιριάζει με τις απαντήσεις σου. Αν είναι όλες σωστές, θα πάω με βάση την ορθογραφία.
reverse-fits = Το { $word } ταιριάζει με όλες τις απαντήσεις σου. Έπαιξες ωραία!
reverse-misplaced = Η απάντησή σου για το { $letter } δεν ταιριάζει με το { $word }.
reply-shape = Δώσε τον αριθμό των γραμμάτων, έως { $most }: 5 για λέξη ή 3 4 για φράση.
reply-taken = Μου είπες ότι εκεί είναι το { $shown }, άρα δεν μπορεί να είναι το { $guess }. Μπορείς να πάρεις πίσω μια λάθος απάντηση.
reply-no-letter-there = Εκεί δεν μπαίνει γράμμα.
reply-no-such-place = { $count ->
    [one] Δεν υπάρχει θέση { $place }: η λέξη σου έχει { $count } γράμμα.
   *[other] Δεν υπάρχει θέση { $place }: η λέξη σου έχει { $count } γράμματα.
}
reply-unclear = Δώσε τις θέσεις του { $letter }, π.χ. 1 3, ή 0 αν δεν υπάρχει.
reply-moved = Άλλο μου είπες για το { $letter }. Μπορείς να πάρεις πίσω μια λάθος απάντηση.
reply-not-guessed = Δεν έχω πει ακόμα το { $letter }, οπότε μην το βάλεις.
reply-misfit = Το { $word } δεν ταιριάζει στον πίνακα.

## For a screen reader

spoken-empty = Άδειος πίνακας.
spoken-blank = κενό
spoken-place = { $first ->
    [yes] { $word }
   *[no] Επόμενη λέξη, { $word }
}
spoken-bare-word = { $count ->
    [one] { $count } γράμμα, κενό.
   *[other] { $count } γράμματα, όλα κενά.
}
spoken-word = { $count ->
    [one] { $count } γράμμα: { $cells }.
   *[other] { $count } γράμματα: { $cells }.
}

figure-happy = { $figure ->
    [snowman] Ο ήλιος κρύφτηκε και ο χιονάνθρωπος έχει έναν μικρό φίλο.
    [balloons] Τα μπαλόνια ταξιδεύουν το αρκουδάκι πάνω από ένα ουράνιο τόξο.
    [flower] Το λουλούδι ανθίζει κάτω από ένα ουράνιο τόξο, μαζί με δύο βλασταράκια.
   *[gallows] Το σκιάχτρο είναι ελεύθερο και πηδά από τη χαρά του.
}
figure-whole = { $figure ->
    [snowman] Ο χιονάνθρωπος είναι ολόκληρος, με έναν κοκκινολαίμη στο χέρι του.
   *[gallows] Το σκιάχτρο είναι ολόκληρο.
}
figure-bare = { $figure ->
    [snowman] Ο χιονάνθρωπος έλιωσε.
    [balloons] Το αρκουδάκι αποχαιρέτησε το τελευταίο του μπαλόνι.
    [flower] Το λουλούδι έριξε το τελευταίο του πέταλο.
   *[gallows] Η κρεμάλα είναι άδεια.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] Το λουλούδι έχει ακόμα { $count } πέταλο.
       *[other] Το λουλούδι έχει ακόμα { $count } πέταλα.
    }
   *[balloons] { $count ->
        [one] Το αρκουδάκι έχει ακόμα { $count } μπαλόνι.
       *[other] Το αρκουδάκι έχει ακόμα { $count } μπαλόνια.
    }
}
figure-gained = { $count ->
    [0] Το σκιάχτρο δεν απέκτησε { figure-parts }.
   *[other] Το σκιάχτρο απέκτησε { figure-parts }.
}
figure-lost = { $count ->
    [0] Το σκιάχτρο δεν έχασε { figure-parts }.
   *[other] Το σκιάχτρο έχασε { figure-parts }.
}
figure-melted = { $count ->
    [0] Ο χιονάνθρωπος δεν έχασε { figure-parts }.
   *[other] Ο χιονάνθρωπος έχασε { figure-parts }.
}
figure-parts = { $count ->
    [0] τίποτα άλλο
    [1] { $first }
    [2] { $first } και { $last }
   *[other] τα πάντα από { $first } μέχρι { $last }
}
figure-part = { $part ->
    [base] τη βάση του
    [body] το σώμα του
    [buttons] τα κουμπιά του
    [eyes] τα μάτια του
    [hat] το καπέλο του
    [head] το κεφάλι του
    [left-arm] το αριστερό του χέρι
    [left-boot] την αριστερή του μπότα
    [left-hand] την αριστερή του παλάμη
    [left-leg] το αριστερό του πόδι
    [middle] την κοιλιά του
    [nose] τη μύτη του
    [right-arm] το δεξί του χέρι
    [right-boot] τη δεξιά του μπότα
    [right-hand] τη δεξιά του παλάμη
    [right-leg] το δεξί του πόδι
    [robin] τον κοκκινολαίμη του
    [scarf] το κασκόλ του
    [smile] το χαμόγελό του
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = Ο πίνακας είναι πολύ μεγάλος. Γράψε έως { $most } χαρακτήρες.
board-control = Ο πίνακας έχει έναν χαρακτήρα ελέγχου. Βάλε γράμματα, και _ για τα κενά.
board-not-a-letter = Το { $sign } δεν είναι γράμμα, άρα δεν μπαίνει στα λάθος γράμματα.
board-no-letters = Ο πίνακας δεν έχει γράμματα ή κενά. Γράψε κάτι σαν λε_ό_ι.
board-contradiction = Το { $letter } είναι και στον πίνακα και στα λάθος γράμματα. Βγάλε το από το ένα.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. Οι πιο πιθανές απαντήσεις:
    [some] { solver-matches }. Οι { $shown } πιο πιθανές:
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] Τίποτα από τη λίστα δεν ταιριάζει
    [one] { $composed ->
        [yes] Ταιριάζει { $matches } εγγραφή της λίστας
       *[no] Ταιριάζει { $matches } λέξη
    }
   *[other] { $composed ->
        [yes] Ταιριάζουν { $matches } εγγραφές της λίστας
       *[no] Ταιριάζουν { $matches } λέξεις
    }
}
solver-composed = Φτιαγμένες λέξη προς λέξη:
solver-oversight = Μήπως είναι { $answer }; Είναι πολύ πιο πιθανό, αλλά τότε το { $letter } υπάρχει και σε κενό. Ένα σωστό γράμμα φαίνεται παντού, γι’ αυτό έλεγξε τον πίνακα.
solver-full = Ο πίνακας είναι γεμάτος, άρα δεν μένει κάτι να μαντέψεις.
solver-all-tried = Έχουν δοκιμαστεί όλα τα γράμματα.
solver-foreign = Αυτή η λίστα δεν έχει κανένα από τα γράμματα του πίνακα. Διάλεξε άλλη στο «{ label-words-from }».
solver-slight = <1%
solver-off = Ο λύτης είναι κλειστός όσο γίνεται μάθημα ή σόου, εκτός αν τον επιτρέψει ο διοργανωτής.

label-title-solver = Λύτης · Blanks
label-solver = Λύτης
label-solver-link = Κόλλησες; Ρώτα τον λύτη
label-solver-board = Ο πίνακας, με _ για κάθε κενό
label-solver-wrong = Λάθος γράμματα
label-solver-tiles = Κουτάκια
label-solver-tile = Λέξη { $word }, θέση { $place }: { $text }
label-solver-tile-blank = κενό
label-solver-add-blank = + Κενό
label-solver-add-word = + Λέξη
label-solver-remove = Σβήσε
label-solver-blank-out = Άδειασμα
label-solver-clear = Νέος πίνακας
label-solver-begin = Γράψε τον πίνακα ή φτιάξε τον πατώντας «{ label-solver-add-blank }».
label-solver-tap-tile = Πάτα ένα κουτάκι για να το γεμίσεις, ή ένα γράμμα που ήταν λάθος.
label-solver-tap-letter = Τώρα πάτα το γράμμα του ή κι άλλα κουτάκια.
label-solver-try = Δοκίμασε το { $letter }
label-solver-best = Καλύτερο γράμμα
label-solver-answers = Απαντήσεις
label-solver-words = Λέξη προς λέξη
label-solver-words-note = Διάλεξε μια λέξη για να την κλειδώσεις, και ξανά για να την αφήσεις.
label-solver-word = Λέξη { $word }
label-solver-letters = Η πιθανότητα κάθε γράμματος
label-solver-switch = Να επιτρέπεται ο λύτης σε μαθήματα και σόου
label-solver-barred = Μόνο εσύ μπορείς να χρησιμοποιείς τον λύτη όσο γίνεται μάθημα ή σόου.
label-solver-allowed = Μπορούν να τον χρησιμοποιούν και τα παιδιά και οι παίκτες, μέχρι να ξεκινήσει ξανά το Blanks.

## The game show: what the host says

part-toss-up = Γύρος ταχύτητας για { $amount }
part-round = Γύρος { $number } από { $rounds }
part-final = Γύρος { $number }: το τελευταίο γύρισμα
part-tie-break = Γύρος μπαράζ
part-bonus = Γύρος μπόνους

said-welcome = Καλώς ήρθατε στο { label-show-name }!
said-began = { $part }.
said-category = { $part }. Κατηγορία: { $category }{ full-stop }
said-spun = { $name }: φέρνει { $amount }.
said-lose-a-turn = { $name }: φέρνει «Χάνεις σειρά».
said-bankrupt = { $lost ->
    [0] { $name }: φέρνει «Χρεοκοπία», αλλά δεν έχει τίποτα να χάσει.
   *[other] { $name }: φέρνει «Χρεοκοπία» και χάνει { $lost }!
}
said-final-spin = Το τελευταίο γύρισμα! Τα σύμφωνα δίνουν { $value }, τα φωνήεντα είναι δωρεάν και αυτός είναι ο τελευταίος γύρος.
said-bought = { $name }: αγοράζει το { $letter } για { $price }.
said-called = { $name }: λέει το { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] Υπάρχει ένα { $letter }.
       *[other] Υπάρχουν { $count } { $letter }.
    }
   *[other] { $count ->
        [one] Υπάρχει ένα { $letter }, με κέρδος { $paid }.
       *[other] Υπάρχουν { $count } { $letter }, με κέρδος { $paid }.
    }
}
said-absent = Δεν υπάρχει { $letter }.
said-repeated = Το { $letter } έχει ήδη ειπωθεί.
said-only-vowels = Μένουν μόνο φωνήεντα.
said-no-vowels = Δεν μένουν άλλα φωνήεντα.
said-free-vowels = Δοκίμασαν όλοι, οπότε τα φωνήεντα είναι δωρεάν.
said-buzzed = { $name }: πατάει το κουμπί!
said-wrong = { $name }: λέει «{ $answer }». Δεν είναι αυτό.
said-wrong-aloud = { $name }: απαντά, αλλά δεν είναι αυτό.
said-locked-out = { $name }: μένει εκτός γύρου.
said-passed = { $name }: λέει πάσο.
said-time-up = { $name }: τέλος χρόνου.
said-solved = { $name }: βρίσκει τη λύση «{ $answer }» και κερδίζει { $paid }!
said-unsolved = Κανείς δεν το βρήκε. Ήταν «{ $answer }».
said-prize-lost = Ήταν «{ $answer }». Ο φάκελος έκρυβε { $prize }.
said-given = { $name }: τραβά έναν φάκελο και παίρνει τα { $letters }.
said-picked = { $name }: διαλέγει { $letters }.
said-turned = { $count ->
    [0] Δεν υπάρχει κανένα από αυτά.
    [one] Ανοίγει { $count } κουτάκι.
   *[other] Ανοίγουν { $count } κουτάκια.
}
said-lot = { $name }: κερδίζει { $paid } με κλήρωση, γιατί δεν έμεινε γρίφος για το μπαράζ.
said-corrected = { $name }: έχει τώρα { $total }, με διόρθωση του παρουσιαστή.
said-undone = Ο παρουσιαστής παίρνει πίσω την τελευταία κίνηση.
said-replaced = Ο παρουσιαστής αλλάζει τον γρίφο.
said-meanwhile = { $name }: είπε { $letters } και έχει { $amount }.
said-won = { $name }: κερδίζει το σόου με { $total }!
said-rematch = Ρεβάνς, με νέες φράσεις!
said-evening = Η βραδιά ως τώρα.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Περιμένουμε να ξεκινήσει ο παρουσιαστής.
prompt-locked-out = Περιμένουμε τα κινητά, ή να ελευθερωθούν οι θέσεις τους.
prompt-coming-up = Ακολουθεί: { $part }.
prompt-buzz = Το ξέρεις; Πάτα το κουμπί!
prompt-over = Εδώ τελειώνει το σόου.
prompt-ended = Αυτό το σόου έχει τελειώσει.
ask-envelope = { $name }: παίζει για ένα κρυφό έπαθλο.
ask-thought = { $name }: σκέφτεται.
ask-choice = { $spin ->
    [yes] { $name }: γύρισε τον τροχό ή πες τη λύση.
   *[no] { $name }: πες τη λύση ή πήγαινε πάσο.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }: γύρισε τον τροχό, πάρε δωρεάν φωνήεν ή πες τη λύση.
       *[other] { $name }: γύρισε τον τροχό, αγόρασε φωνήεν ή πες τη λύση.
    }
   *[no] { $price ->
        [0] { $name }: πάρε δωρεάν φωνήεν ή πες τη λύση.
       *[other] { $name }: αγόρασε φωνήεν ή πες τη λύση.
    }
}
ask-consonant = { $name }: πες ένα σύμφωνο για { $amount }.
ask-letter = { $name }: πες ένα γράμμα. Τα σύμφωνα δίνουν { $amount }.
ask-picks = { $name }: διάλεξε { $picks }.
ask-guesses = { $name }: βρες τη λύση! Μάντεψε όσες φορές θέλεις.
ask-answer = { $name }: ποια είναι η απάντησή σου;
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 φωνήεν
       *[other] { consonants } και 1 φωνήεν
    }
}
consonants = { $consonants ->
    [one] { $consonants } σύμφωνο
   *[other] { $consonants } σύμφωνα
}

## The game show: what cannot be done

show-not-now = Αυτό δεν γίνεται τώρα.
show-not-your-turn = Περίμενε. Τώρα παίζει: { $name }.
show-host-only = Μόνο ο παρουσιαστής μπορεί να το κάνει.
show-locked-out = { $name }: είναι εκτός σε αυτόν τον γύρο ταχύτητας.
show-paused = Το σόου είναι σε παύση.
show-over = Το σόου τελείωσε.
show-no-such-seat = Δεν υπάρχει τέτοιος παίκτης.
show-not-a-letter = Διάλεξε ένα μόνο γράμμα.
show-no-such-key = Το { $letter } δεν ανήκει στο αλφάβητο αυτού του σόου. Έλεγξε τη γλώσσα του πληκτρολογίου.
show-spin-first = Γύρισε τον τροχό πριν πεις σύμφωνο.
show-consonant-needed = Γύρισες τον τροχό, οπότε πες ένα σύμφωνο.
show-letter-first = Πες πρώτα ένα γράμμα.
show-only-vowels = Μένουν μόνο φωνήεντα, οπότε δεν χρειάζεται να γυρίσεις τον τροχό.
show-no-vowels = Δεν έμειναν φωνήεντα για αγορά.
show-cannot-afford = Ένα φωνήεν κοστίζει { $price } από τα χρήματα αυτού του γύρου.
show-already-picked = Έχεις ήδη το { $letter }. Διάλεξε άλλο γράμμα.
show-wrong-picks = Διάλεξε { $picks }.
show-empty-answer = Δώσε ολόκληρη την απάντηση.
show-nothing-to-undo = Δεν υπάρχει κάτι για αναίρεση.
show-take-a-seat = Πάρε πρώτα μια θέση.
show-seat-taken = { $name }: παίζει ήδη από άλλο κινητό.
show-keep-your-seat = Το σόου ξεκίνησε, οπότε μείνε στη θέση σου.

## Rooms

room-closed = Αυτό το δωμάτιο έκλεισε.
room-shut = Ο διοργανωτής δεν αφήνει άλλους να μπουν. Ζήτα να ανοίξει την πόρτα.
room-full = Δυστυχώς, το δωμάτιο είναι γεμάτο.
room-no-nickname = Γράψε ένα ψευδώνυμο.
room-nickname-taken = Αυτό το ψευδώνυμο είναι πιασμένο. Διάλεξε άλλο.
class-waiting = Περιμένουμε τα παιδιά
class-count = { $pupils ->
    [one] { $pupils } παιδί, τελείωσαν: { $finished }
   *[other] { $pupils } παιδιά, τελείωσαν: { $finished }
}
class-ended = Έληξε: { class-count }
too-many-teams = Οι ομάδες μπορούν να είναι το πολύ { $most }.

## Homework, and links that carry their own words

homework-solved = Λύθηκαν: { $solved } από { $size }
homework-first-time = Με την πρώτη: { $first_time } από { $size }
homework-missed = Για εξάσκηση: { $missed }
homework-typed = Γράφτηκε αντί για { $word }: { $typed }
homework-typed-and-more = Γράφτηκε αντί για { $word }: { $typed } (άλλα που δεν φαίνονται: { $more })
link-cut-off = Ο σύνδεσμος ή το αρχείο έχει κοπεί ή αλλάξει. Κάνε αντιγραφή χωρίς να λείπει κάτι ή ζήτα να σου το ξαναστείλουν.
link-foreign = Αυτός ο σύνδεσμος δεν έχει κάτι που να παίζεται στο Blanks. Ζήτα τον ξανά.
link-later = Αυτό φτιάχτηκε με νεότερη έκδοση του Blanks. Άνοιξέ το με εκείνη την έκδοση.
needs-the-program = Για παιχνίδι σε πολλές συσκευές χρειάζεται το πρόγραμμα Blanks, που τις συνδέει: εγκατάστησέ το όπως λέει το README του και τρέξε «blanks serve --lan». Από αυτή τη σελίδα, το «Send home» δίνει σε κάθε παιδί μια λίστα για να παίξει μόνο του.

## Worksheets

sheet-untitled = Γρίφοι με λέξεις
sheet-name = Όνομα
sheet-date = Ημερομηνία
sheet-version = Παραλλαγή { $letter }
sheet-bank = Τράπεζα λέξεων
sheet-key = Λύσεις
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Συμπλήρωσε τα άδεια κουτάκια με τη βοήθεια των στοιχείων και της τράπεζας λέξεων.
       *[no] Συμπλήρωσε τα άδεια κουτάκια με τη βοήθεια των στοιχείων.
    }
   *[no] { $bank ->
        [yes] Συμπλήρωσε τα άδεια κουτάκια με τη βοήθεια της τράπεζας λέξεων.
       *[no] Συμπλήρωσε τα άδεια κουτάκια.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Φτιάχτηκε με το Blanks, αριθμός κλήρωσης { $seed }.
   *[no] { sheet-puzzles } από λίστα με { $all }. Φτιάχτηκε με το Blanks, αριθμός κλήρωσης { $seed }.
}
sheet-puzzles = { $count ->
    [one] { $count } γρίφος
   *[other] { $count } γρίφοι
}
sheet-spelling = Ορθογραφία
sheet-cover-task = Κοίτα τη λέξη. Κρύψε τη. Γράψε τη. Μετά έλεγξέ τη.
sheet-look = Κοίτα
sheet-write = Κρύψε και γράψε
sheet-teachers-copy = Αντίτυπο εκπαιδευτικού
sheet-read-out = Πες τον αριθμό και τη λέξη. Διάβασε την πρότασή της και μετά πες ξανά τη λέξη.
sheet-withheld = Όπου μια πρόταση θα φανέρωνε άλλη λέξη του τεστ, τα παιδιά έχουν μόνο μια γραμμή.
sheet-first = Λέξεις 1 έως { $count } από { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Το ψευδώνυμο μπορεί να έχει έως { $most } χαρακτήρες.
    [teams] Το όνομα της ομάδας μπορεί να έχει έως { $most } χαρακτήρες.
    [clue] Το στοιχείο μπορεί να έχει έως { $most } χαρακτήρες.
    [name] Το όνομα της λίστας μπορεί να έχει έως { $most } χαρακτήρες.
   *[answer] Η απάντηση μπορεί να έχει έως { $most } χαρακτήρες.
}

## Requests that come to nothing

error-moved-on = Το παιχνίδι έχει προχωρήσει.
error-host-only = Αυτό είναι μόνο για τον διοργανωτή. Αν είσαι εσύ, άνοιξε τον σύνδεσμο που εμφάνισε το «blanks serve».
error-storage = Δυστυχώς, δεν πέτυχε. Το τερματικό του διοργανωτή λέει γιατί.
error-no-list = Δεν υπάρχει τέτοια λίστα. Ίσως έχει διαγραφεί.
error-no-sitting = Αυτό το παιχνίδι δεν υπάρχει πια. Ξεκίνα άλλο.
error-no-challenge = Δεν υπάρχει τέτοια πρόκληση. Ζήτα νέο σύνδεσμο.
error-no-room = Δεν υπάρχει τέτοιο δωμάτιο. Ίσως έχει διαγραφεί.
error-no-code = Κανένα δωμάτιο δεν έχει αυτόν τον κωδικό. Έλεγξέ τον και δοκίμασε ξανά.
error-no-seat = Δεν είσαι πια σε αυτό το δωμάτιο. Μπες ξανά.
error-damaged-game = Αυτό το παιχνίδι χάλασε και δεν μπορεί να συνεχιστεί. Ξεκίνα άλλο.
error-too-many = Έγιναν πάρα πολλές προσπάθειες. Περίμενε λίγο.
error-too-slow = Αυτό άργησε πολύ. Δοκίμασε ξανά.
error-wrong-address = Χρησιμοποίησε τη διεύθυνση που είναι στην οθόνη του διοργανωτή ή μία που εμφάνισε το «blanks serve».
error-not-shared = Ο διοργανωτής δεν αφήνει τώρα άλλες συσκευές να μπουν. Ζήτα να το ενεργοποιήσει.
error-not-public = Αυτή η διεύθυνση είναι μόνο για είσοδο σε δωμάτιο. Χρησιμοποίησε την πρόσκληση που έλαβες.

## Every page

page-home-link = Blanks: αρχική
page-language = Γλώσσα της σελίδας
page-translated = Αυτή η μετάφραση γράφτηκε από γλωσσικό μοντέλο.
page-needs-scripts = Το Blanks χρειάζεται JavaScript. Ενεργοποίησέ τη.
page-too-old = Αυτός ο περιηγητής είναι πολύ παλιός για το Blanks και η σελίδα ίσως δεν δουλέψει. Ενημέρωσέ τον ή χρησιμοποίησε Safari 15.4, Chrome 100, Firefox 115 ή νεότερο.
page-refused = Το Blanks δεν απαντά σε αυτή τη διεύθυνση

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Παιχνίδι · Blanks
label-title-projector = Προβολέας · Blanks
label-title-class = Μάθημα · Blanks
label-title-join = Είσοδος · Blanks
label-title-pupil = Οι λέξεις σου · Blanks
label-title-stage = { label-show-name }
label-title-podium = Η θέση σου · Blanks
label-title-missing = Δεν βρέθηκε · Blanks

label-sorry = Συγγνώμη!
label-go-home = Στην αρχική
label-try-again = Δοκίμασε ξανά
label-missing-heading = Πέσαμε σε κενό
label-missing = Δεν υπάρχει σελίδα σε αυτή τη διεύθυνση.
label-unreachable = Το Blanks δεν απαντά. Τρέχει ακόμα;
label-failed = Αυτό δεν πέτυχε.
label-let-others-join = Να μπαίνουν κι άλλες συσκευές
label-address-to-share = Διεύθυνση για τους παίκτες
label-switch-is-off = Για την ώρα, παίζει μόνο αυτός ο υπολογιστής.
label-switch-is-on = Αν ρωτήσει το τείχος προστασίας, επίτρεψε το Blanks. Οι συσκευές πρέπει να είναι στο ίδιο δίκτυο.
label-switch-resumed = Άλλες συσκευές έπαιζαν πριν από την επανεκκίνηση του Blanks, γι' αυτό μπορούν να ξαναμπούν.
label-locked-out = Άλλες συσκευές έχουν θέσεις εδώ, αλλά δεν μπορούν να μπουν μετά την επανεκκίνηση του Blanks.
label-no-network = Αυτός ο υπολογιστής δεν είναι σε δίκτυο. Σύνδεσέ τον σε Wi-Fi ή hotspot.
label-link-only-here = Για την ώρα, ο σύνδεσμος δουλεύει μόνο σε αυτόν τον υπολογιστή. Ο διοργανωτής μπορεί να επιτρέψει κι άλλες συσκευές από την αρχική σελίδα· μετά φτιάξε ξανά τον σύνδεσμο.
label-reconnecting = Επανασύνδεση…
label-unsaved = Η αποθήκευση σταμάτησε και το Blanks κρατά τα πάντα στη μνήμη μέχρι να μπορέσει να αποθηκεύσει ξανά. Μην το κλείσεις· το τερματικό του λέει γιατί.
label-close = Κλείσιμο
label-cancel = Άκυρο
label-copy = Αντιγραφή
label-copied = Αντιγράφηκε
label-copy-by-hand = Επιλέχθηκε: κάνε αντιγραφή

## Labels: choosing a game

label-home-heading = Blanks: παιχνίδια όπου μαντεύεις γράμματα
label-teach-heading = Διδάσκω
label-teach = Επικόλλησε μια λίστα και παίξτε στον προβολέα, σε τάμπλετ ή στο χαρτί.
label-file-teach = Επικόλλησε μια λίστα και παίξε τη στον προβολέα, τύπωσέ τη ή στείλε τη για το σπίτι.
label-this-computer = Αυτός ο υπολογιστής
label-about-show = Παρουσίασε ένα τηλεπαιχνίδι, με τροχό στην τηλεόραση και κινητά για κουμπιά.
label-file-about-show = Παρουσίασε ένα τηλεπαιχνίδι σε μία οθόνη, με τροχό και παίκτες του υπολογιστή.
label-have-a-code = Έχεις κωδικό δωματίου;
label-play = Παίξε
label-mode-hangman = Κρεμάλα
label-mode-puzzle = Κρυμμένη φράση
label-mode-daily = Λέξη της ημέρας
label-mode-daily_phrase = Φράση της ημέρας
label-mode-run = Μαραθώνιος
label-mode-evil = Πονηρή κρεμάλα
label-mode-reverse = Ανάποδη κρεμάλα
label-mode-practice = Εξάσκηση
label-mode-challenge = Φιλική πρόκληση
label-mode-projector = Προβολέας
label-about-hangman = Βρες τη λέξη πριν σου τελειώσουν τα λάθη.
label-about-puzzle = Αποκάλυψε μια φράση με όσο λιγότερες προσπάθειες μπορείς.
label-today = Σήμερα
label-about-daily = Μία λέξη τη μέρα, ίδια για όλους.
label-about-par = Ο στόχος είναι το σκορ που θα έκανε ένας καλός παίκτης.
label-about-run = Η μία λέξη μετά την άλλη, με ένα απόθεμα λαθών. Κάνε λιγότερα από τον στόχο και κερδίζεις ένα πίσω.
label-go-on = Συνέχεια
label-in-english = Στα αγγλικά
label-your-days = Οι μέρες σου
label-earlier-month = Προηγούμενος μήνας
label-later-month = Επόμενος μήνας
label-word-solved = Η λέξη λύθηκε
label-word-unsolved = Η λέξη δεν λύθηκε
label-phrase-solved = Η φράση λύθηκε
label-phrase-unsolved = Η φράση δεν λύθηκε
label-pick-a-theme = Διάλεξε θέμα
label-picture-packs = Στοιχεία με εικόνες σε πολλές γλώσσες
label-challenge = Στείλε μια πρόκληση
label-challenge-secret = Η μυστική σου λέξη ή φράση
label-challenge-make = Φτιάξε σύνδεσμο
label-challenge-send = Στείλε αυτόν τον σύνδεσμο. Δεν μαρτυρά τίποτα.
label-challenge-copy = Αντιγραφή συνδέσμου
label-optional-clue = Ένα στοιχείο, αν θέλεις
label-language = Γλώσσα
label-language-not-set = Δεν ορίστηκε
label-change-game = Άλλο παιχνίδι
label-game = Παιχνίδι
label-words-from = Λέξεις από
label-group-saved = Οι λίστες σου
label-group-words = Λέξεις και φράσεις
label-group-themes = Θέματα
label-group-pictures = Εικόνες
label-misses-allowed = Όριο λαθών
label-show-clues = Εμφάνιση στοιχείων
label-clues-always = Πάντα
label-clues-ask = Όταν ζητάω
label-clues-never = Ποτέ
label-difficulty = Δυσκολία
label-difficulty-any = Όλες
label-difficulty-easy = Εύκολο
label-difficulty-medium = Μέτριο
label-difficulty-hard = Δύσκολο
label-figure = Φιγούρα
label-figure-balloons = Μπαλόνια
label-figure-snowman = Χιονάνθρωπος
label-figure-flower = Λουλούδι
label-figure-gallows = Σκιάχτρο

## Labels: playing

label-letters = Γράμματα
label-key-hit = { $letter }, βρέθηκε
label-key-picked = { $letter }, επιλέχθηκε
label-key-miss = { $letter }, δεν υπάρχει
label-pick-a-letter = Διάλεξε ένα γράμμα.
label-type-a-letter = Γράψε ένα γράμμα
label-not = Όχι:
label-wrong-answers = Λάθος απαντήσεις
label-waiting = Σε αναμονή: { $moves }
label-not-played = Το παιχνίδι είχε προχωρήσει, οπότε αυτό δεν παίχτηκε: { $moves }
label-your-secret = το μυστικό σου
label-your-move = η κίνησή σου
label-category = Κατηγορία: { $category }.
label-clue-is = Στοιχείο: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Ένα γράμμα ή όλη η απάντηση
label-know-the-answer = Ξέρεις την απάντηση;
label-guess = Μάντεψε
label-clue = Στοιχείο
label-hint = Βοήθεια
label-give-up = Τα παρατάω
label-give-up-question = Τα παρατάς, για να δεις την απάντηση;
label-give-up-yes = Ναι, τα παρατάω
label-play-again = Παίξε ξανά
label-new-run = Νέος μαραθώνιος
label-end-run = Λήξη μαραθωνίου
label-end-run-question = Να λήξει ο μαραθώνιος, για να δεις την απάντηση; Αν απλώς φύγεις από τη σελίδα, μένει αποθηκευμένος.
label-end-run-yes = Ναι, να λήξει
label-more-games = Άλλα παιχνίδια
label-share = Μοιράσου το σκορ
label-review = Ανάλυση
label-review-heading = Οι επιλογές σου δίπλα σε αυτές του λύτη
label-shape-note = Για φράση, δώσε το μήκος κάθε λέξης, π.χ. 3 4.
label-start = Ξεκίνα
label-tap-places = Πάτα κάθε θέση.
label-place = Θέση { $place }
label-there = Εδώ
label-not-there = Δεν υπάρχει
label-take-back = Αναίρεση
label-what-was-it = Τι ήταν;
label-tell-me = Πες μου
label-teams = Ομάδες
label-show-the-answer = Δείξε τη λύση
label-show-the-answer-question = Να τελειώσει αυτή η λέξη και να δουν όλοι τη λύση;
label-show-the-answer-yes = Ναι, δείξε τη
label-undo = Αναίρεση
label-redo = Επανάληψη
label-next-word = Επόμενη λέξη
label-type-a-secret = Γράψε μυστικό
label-retype = Ξαναγράψε το μυστικό
label-retype-note = Αυτή η λέξη ξεκινά από την αρχή, με το σκορ όπως ήταν πριν.
label-in-order = Παίξε τη λίστα με τη σειρά
label-full-screen = Πλήρης οθόνη

## Labels: spelling, and words that are spoken

label-spell-it = Γράψε ολόκληρη τη λέξη.
label-your-spelling = Πώς τη γράφεις
label-check = Έλεγχος
label-delete-letter = Σβήσε ένα γράμμα
label-key-shift = Shift, για κεφαλαίο
label-key-space = Κενό
label-key-apostrophe = Απόστροφος
label-key-hyphen = Ενωτικό
label-look-carefully = Κοίτα προσεκτικά. Σε λίγο η λέξη θα κρυφτεί.
label-cover-it = Κρύψε τη
label-look-again = Κοίτα ξανά
label-hear = Άκου
label-slower = Πιο αργά
label-read-clue = Άκου το στοιχείο
label-no-voice = Αυτή η συσκευή δεν έχει φωνή για τη γλώσσα ({ $language }), οπότε δεν μπορεί να μιλήσει. Μπορείς όμως να παίξεις.

## Labels: learning words, a test of them, and stars

label-step-learn = Μαθαίνω
label-step-practise = Εξάσκηση
label-step-test = Τεστ
label-steps = Βήματα
label-step-done = { $step }: ολοκληρώθηκε
label-next-step = Επόμενο: { $step }
label-done-so-far = Έγιναν: { $done } από { $size }
label-stop-here = Μπορείς να σταματήσεις εδώ και να συνεχίσεις μια άλλη μέρα.
label-more-words = Έχεις κι άλλες λέξεις να κάνεις.
label-look-then-cover = Κοίτα τη λέξη και πες τη. Μετά κρύψε τη.
label-hear-sentence = Πρόταση
label-covered = Η λέξη είναι κρυμμένη.
label-you-wrote = Έγραψες
label-word-is = Η λέξη είναι
label-letters-lacking = Λείπουν: { $letters }.
label-letters-extra = Δεν χρειάζονται: { $letters }.
label-word-number = Λέξη { $number }
label-test-type = Γράψε τη λέξη. Έχεις μία προσπάθεια.
label-test-listen = Άκου και μετά γράψε. Έχεις μία προσπάθεια.
label-test-teacher = Άκου τον δάσκαλο ή τη δασκάλα σου. Έχεις μία προσπάθεια.
label-ask-teacher = Αυτή η συσκευή δεν μπορεί να μιλήσει. Ζήτα από τον δάσκαλο ή τη δασκάλα σου να πει τη λέξη { $number }.
label-skip-word = Παράλειψη
label-skip-word-question = Να παραλείψεις αυτή τη λέξη; Δεν θα μπορείς να γυρίσεις σε αυτή.
label-skip-word-yes = Ναι, την αφήνω
label-wait-for-teacher = Τελείωσες! Περίμενε τον δάσκαλο ή τη δασκάλα σου.
label-test-over = Το τεστ τελείωσε
label-your-words = Οι λέξεις σου
label-spelt-right = Σωστή
label-skipped = Παραλείφθηκε
label-your-stars = Τα αστέρια σου
label-stars = Αστέρια: { $stars }
label-stars-before = Πριν
label-stars-now = Αυτή τη φορά
label-hand-in = Παράδοση
label-your-code = Ο κωδικός σου
label-code-note = Αντίγραψε αυτόν τον κωδικό στο τετράδιό σου, για τον δάσκαλο ή τη δασκάλα σου.
label-message-note = Ή στείλε όλο αυτό το μήνυμα στον δάσκαλο ή στη δασκάλα σου.
label-share-message = Μοιράσου το
label-title-cards = Μαθαίνω · Blanks
label-show-it = Δείξε τη
label-word-before = Πίσω
label-cards-keys = Με τηλεχειριστήριο ή με τα βελάκια κρύβεις, δείχνεις και προχωράς.

## Labels: setting up the projector

label-about-projector = Ένα μεγάλο παιχνίδι για όλη την αίθουσα. Καμία λύση δεν φαίνεται πριν τελειώσει το παιχνίδι της.
label-first-secret = Ή ξεκίνα με ένα μυστικό, γραμμένο κρυφά
label-play-together = Παίξτε μαζί
label-team-number = Ομάδα { $number }
label-team-names = Αλεπούδες, Φάλαινες, Βατράχια, Λιοντάρια, Κουκουβάγιες, Φλαμίνγκο
label-unseen-secret = Το μυστικό, που μένει κρυφό
label-play-it = Παίξε το

## Labels: rooms and classes

label-join-a-room = Μπες σε δωμάτιο
label-join-in = Έλα να παίξεις
label-join = Μπες
label-room-code = Κωδικός δωματίου
label-your-nickname = Το ψευδώνυμό σου
label-carry-on = Συνέχισε ως { $nickname }
label-tap-your-name = Πάτα το όνομά σου
label-not-listed = Το όνομά μου λείπει
label-name-in-use = Το όνομα { $nickname } είναι ήδη μέσα. Εσύ είσαι;
label-that-is-me = Ναι, εγώ είμαι
label-go-back = Πίσω
label-claim-waiting = Ζήτα από τον δάσκαλο ή τον διοργανωτή να σε βάλει μέσα. Ο αριθμός σου είναι { $number }.
label-claim-refused = Δεν σου δόθηκε άδεια να μπεις. Έλεγξε το όνομά σου.
label-claim-asks = { $nickname }: ζητά να συνεχίσει στη συσκευή που δείχνει { $number }.
label-let-in = Να μπει
label-refuse = Απόρριψη
label-someone-else = Άλλο παιδί
label-room-language = Γλώσσα για όλους
label-own-language = Της κάθε συσκευής
label-how-to-join = Πώς θα μπεις
label-qr-code = Κωδικός QR για είσοδο
label-scan-this = Σκάναρε αυτό ή πήγαινε στο { $address } και γράψε
label-another-try = Νέα προσπάθεια
label-solved = Λύθηκαν: { $solved } από { $size }
label-well-done = Μπράβο!
label-class-ended = Αυτό το μάθημα τελείωσε
label-class-results = Αποτελέσματα, με λύσεις
label-end-class = Λήξη μαθήματος
label-end-class-question = Να λήξει το μάθημα για όλους και να φανούν τα αποτελέσματα;
label-end-test-question = Να λήξει το τεστ για όλους και να δουν τα αποτελέσματά τους;
label-test-words = Λέξεις και βαθμοί (όχι για προβολή)
label-end-class-yes = Ναι, να λήξει
label-finished = Τελείωσε
label-so-far = { $solved } από { $size }
label-remove-pupil = Αφαίρεση: { $nickname }
label-remove-pupil-question = { $nickname }: να αφαιρεθεί μαζί με τα αποτελέσματα;
label-remove-pupil-yes = Ναι, να αφαιρεθεί
label-close-door = Κλείσε την πόρτα
label-open-door = Άνοιξε την πόρτα
label-door-shut = Η πόρτα είναι κλειστή, οπότε δεν μπορεί να μπει κανείς άλλος.
label-same-device = Στην ίδια συσκευή με: { $names }
label-class-needs-program = Οι συσκευές των παιδιών δεν μπορούν να μπουν από αυτή τη σελίδα. Για να γίνει αυτό, εγκατάστησε το πρόγραμμα Blanks όπως λέει το README του και τρέξε «blanks serve --lan».

## Labels: homework, and the one-file page

label-title-homework = Εργασία για το σπίτι · Blanks
label-who-is-playing = Ποιος παίζει;
label-your-name = Το όνομά σου
label-name-needed = Γράψε το όνομά σου.
label-not-name = Δεν είσαι { $name };
label-unnamed-work = Κάποιος έχει ήδη αρχίσει αυτή την εργασία σε αυτή τη συσκευή. { $name }: ήσουν εσύ;
label-not-me = Όχι, ήταν άλλο παιδί
label-earlier-work = Αυτή η συσκευή έχει την προηγούμενη δουλειά σου σε αυτή την εργασία, αλλά ο ιστότοπος του σχολείου δεν δείχνει τίποτα. Θέλεις να τη συνεχίσεις;
label-preview = Αυτή είναι προεπισκόπηση. Τίποτα δεν αποθηκεύεται.
label-not-counted = Ο ιστότοπος του σχολείου άνοιξε την εργασία μόνο για προβολή, οπότε ό,τι κάνεις τώρα δεν μετράει.
label-attempt = Προσπάθεια { $number }
label-how-it-went = Πώς τα πήγες
label-see-summary = Δες τη σύνοψη
label-copy-summary = Αντιγραφή σύνοψης
label-print = Εκτύπωση
label-start-again = Από την αρχή
label-start-again-question = Ξανά από την πρώτη λέξη; Αυτή η προσπάθεια θα μείνει στη σύνοψή σου.
label-start-again-yes = Ναι, από την αρχή
label-progress-unkept = Αυτός ο περιηγητής δεν κρατά την πρόοδό σου, οπότε τελείωσε πριν κλείσεις τη σελίδα.
label-progress-offline = Είσαι εκτός σύνδεσης, οπότε ο ιστότοπος του σχολείου ίσως δεν έχει την πιο πρόσφατη δουλειά σου. Όταν συνδεθείς, άνοιξε ξανά την εργασία σε αυτή τη συσκευή.
label-progress-unsent = Ο ιστότοπος του σχολείου δεν δέχτηκε την πρόοδό σου. Κράτα τη σελίδα ανοιχτή και αντίγραψε τη σύνοψη όταν τελειώσεις.
label-file-unsaved = Αυτός ο περιηγητής δεν κρατά τις λίστες και τα παιχνίδια σου: ο χώρος του είναι γεμάτος ή απενεργοποιημένος. Θα χαθούν αν κλείσεις ή ανανεώσεις την καρτέλα, οπότε κατέβασε όποια λίστα θέλεις να κρατήσεις.
label-some-unreadable = Κάποια δεδομένα σε αυτόν τον περιηγητή είναι χαλασμένα ή από νεότερη έκδοση του Blanks. Παραλείπονται, αλλά δεν σβήνονται.
label-one-screen = Όλοι παίζουν σε αυτή την οθόνη. Για να γίνουν τα κινητά κουμπιά, εγκατάστησε το πρόγραμμα Blanks όπως λέει το README του και τρέξε «blanks serve --lan».
label-file-no-phone-note = Παίξτε με τη σειρά στο πληκτρολόγιο ή αγγίξτε την οθόνη.
label-file-seat-no-phone = Σε αυτή την οθόνη
label-file-link-only-here = Για την ώρα, ο σύνδεσμος δουλεύει μόνο σε αυτόν τον υπολογιστή. Για άλλη συσκευή, ανέβασε τη σελίδα σε έναν ιστότοπο και φτιάξε τον σύνδεσμο εκεί.
label-file-unreachable = Ένα μέρος του Blanks δεν φορτώθηκε. Έλεγξε τη σύνδεσή σου και δοκίμασε ξανά.
label-engine-stopped = Δυστυχώς, το Blanks δεν τα κατάφερε. Ό,τι είχε αποθηκευτεί δεν χάθηκε, οπότε δοκίμασε ξανά.
label-download-page = Λήψη του Blanks σε ένα αρχείο
label-licences = Άδειες χρήσης
label-works-offline = Το Blanks λειτουργεί πλέον σε αυτή τη συσκευή και χωρίς σύνδεση.
label-leave-question = Φεύγεις από τη σελίδα; Οι αλλαγές σου δεν έχουν αποθηκευτεί.

## Labels: the game show

label-show-name = Σόου Blanks
label-start-the-show = Ξεκίνα το σόου
label-no-phone-note = Όσοι δεν έχουν κινητό παίζουν σε αυτή την οθόνη.
label-players = Παίκτες
label-in-the-audience = Στο κοινό
label-take-a-seat = Πάρε θέση
label-wrong-seat = Λάθος θέση; Πάρε άλλη
label-play-as = Παίξε ως { $name }
label-join-team = Μπες στην ομάδα { $name }
label-how-to-sit = Διάλεξε θέση για να παίξεις. Αν είχες θέση σε άλλη συσκευή, μπες ξανά με το ίδιο ψευδώνυμο.
label-spin = Γύρισε
label-pass = Πάσο
label-pass-question = Πάσο; Ο γύρος μπόνους δεν δίνει δεύτερη ευκαιρία.
label-pass-yes = Ναι, πάσο
label-wait-for-the-wheel = Ο τροχός γυρίζει ακόμα, οπότε αυτό δεν παίχτηκε: { $moves }
label-not-your-move = Τώρα δεν μπορείς να πεις γράμμα εδώ, οπότε αυτό δεν παίχτηκε: { $moves }
label-not-sent = Η σύνδεση κόπηκε, οπότε αυτό ίσως δεν παίχτηκε: { $moves }
label-answer-cut-off = { $name }: η σειρά τελείωσε πριν ολοκληρωθεί η απάντηση, οπότε δεν μέτρησε.
label-solve = Λύση
label-your-answer = Η απάντησή σου
label-vowel-price = Φωνήεντα: { $price }
label-buzz = Το ξέρω!
label-buzz-for = Το ξέρω: { $name }
label-banked = στο ταμείο
label-amount-banked = { $amount } στο ταμείο
label-amount-tonight = { $amount } συνολικά
label-seat-winner = Νίκη
label-seat-to-play = Παίζει
label-seat-locked-out = Εκτός γύρου
label-seat-computer = Υπολογιστής
label-seat-phone = Κινητό: { $nickname }
label-seat-no-phone = Χωρίς κινητό ακόμα
label-the-winner = Η νίκη
label-the-winner-is = Κερδίζει
label-wheel = Ο τροχός.
label-wheel-shows = Ο τροχός δείχνει { $wedge }.
label-wheel-spinning = Ο τροχός γυρίζει.
label-round-and-round = Γυρίζει, γυρίζει…
label-wedge-bankrupt = Χρεοκοπία
label-wedge-lose_a_turn = Χάνεις σειρά
label-tile-turned = { $letter }: λέξη { $word }, γράμμα { $place }.
label-seconds-left = Δευτερόλεπτα που μένουν: { $seconds }
label-ten-seconds-left = Μένουν 10 δευτερόλεπτα.

## Labels: the host's buttons on the stage

label-mute = Σίγαση
label-open-desk = Πάνελ παρουσιαστή, με λύσεις
label-another-show = Νέο σόου
label-hurry = Παράλειψη κινήσεων υπολογιστή
label-rematch = Ρεβάνς
label-used-letters = Ειπώθηκαν: { $letters }
label-home = Αρχική
label-pause = Παύση
label-resume = Συνέχεια
label-skip = Χωρίς αναμονή
label-turn-a-tile = Άνοιξε κουτάκι
label-final-spin = Τελευταίο γύρισμα
label-final-spin-question = Να γίνει το τελευταίο γύρισμα; Αυτός ο γύρος θα είναι ο τελευταίος.
label-final-spin-yes = Ναι, γύρισε
label-final-spin-no-round = Δεν υπάρχει τώρα γύρος για να τελειώσει.
label-final-spin-too-late = Ο γύρος τελείωσε νωρίτερα, οπότε το τελευταίο γύρισμα δεν έγινε.
label-final-spin-waits = Το τελευταίο γύρισμα θα γίνει μετά από αυτή την κίνηση.
