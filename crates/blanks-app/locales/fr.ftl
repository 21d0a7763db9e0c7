### French. Model-written from en.ftl, and not yet reviewed by a speaker.
### docs/translating.md says how to correct it.

language-name = Français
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

need-shape = Pense à un mot. Combien de lettres a-t-il ?
in-english = Ce jeu est en anglais.
nothing-to-draw = Il n’y a pas de liste où piocher un autre mot.
nothing-to-practise = Il n’y a rien à réviser. Les mots arrivent ici quand tu les rates ou que tu demandes de l’aide.
secret-no-letters = Il n’y a aucune lettre à deviner. Mets-en au moins une.
secret-too-long = C’est trop long. Utilise { $most } caractères au maximum.

## Playing

news-guess = { $count ->
    [0] Dommage, la lettre { $letter } n’y est pas.
    [1] Oui, la lettre { $letter } y est une fois.
    [2] Oui, la lettre { $letter } y est deux fois.
   *[other] Oui, la lettre { $letter } y est { $count } fois.
}
news-wrong-answer = Dommage, ce n’est pas { $answer }.
news-misspelt = Pas tout à fait. Tes bonnes lettres restent en place.
news-mispunctuated = Les lettres sont bonnes. Vérifie les apostrophes, les traits d’union et les espaces.
news-no-capital = Les lettres sont bonnes, mais il faut une majuscule.
news-right-answer = Oui, c’est ça.
taken-back = Annulé : { $what }
taken-back-answer = La réponse est annulée.
matches = { $count ->
    [one] { $count } mot correspond
   *[other] { NUMBER($count, useGrouping: "false") } mots correspondent
}
misses-left = { $count ->
    [one] { $count } erreur restante
   *[other] { $count } erreurs restantes
}
tries-left = { $count ->
    [one] { $count } essai restant
   *[other] { $count } essais restants
}
guesses = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
team-standing = { $up ->
    [yes] { $name }, à vous de jouer : { points }.
   *[no] { $name } : { points }.
}
points = { $score ->
    [one] { $score } point
   *[other] { $score } points
}
pupil-first-time = Du premier coup : { $known } sur { $size }.
pupil-kept-going = Tu as continué, et tu en as réussi { $more } de plus.
pupil-learnt = Mots appris : { $solved } sur { $size }.
pupil-tested = Mots bien écrits : { $known } sur { $size }.
test-waiting = Tes réponses sont bien arrivées. Tu verras tes résultats à la fin de la dictée.

refusal-blank = Tu n’as rien écrit. Tape une lettre.
refusal-not-a-letter = Ce n’est pas une lettre. Tape une lettre.
refusal-whole-word = Écris le mot en entier.
refusal-other-script = La lettre { $letter } vient d’un autre alphabet, donc elle ne te coûte rien. Vérifie la langue de ton clavier.
refusal-repeated-hit = Tu as déjà trouvé la lettre { $letter }. Essaies-en une autre.
refusal-repeated-miss = Tu as déjà essayé la lettre { $letter }, et elle n’y est pas.
refusal-repeated-answer = Tu as déjà essayé { $answer }, et ce n’est pas la réponse.
refusal-wrong-length = { $count ->
    [one] La réponse a { $count } lettre, et la tienne en a { $typed }.
   *[other] La réponse a { $count } lettres, et la tienne en a { $typed }.
}
refusal-wrong-number = Ce nombre n’est pas celui de la grille. Réessaie.
refusal-not-the-phrase = Ce n’est pas la bonne expression. Continue à chercher.
refusal-inside-a-syllable = On trouve une syllabe par sa première lettre. Essaie une consonne.
refusal-no-clue = Il n’y a pas d’indice cette fois-ci.
refusal-no-hint = Dommage, il n’y a pas d’aide à donner.
refusal-no-help-in-a-run = Dans un marathon, il n’y a ni aide ni indice.
refusal-nothing-to-take-back = Il n’y a rien à annuler.
refusal-over = Cette partie est terminée.
refusal-not-now = Ce n’est pas possible à ce moment de la partie.

## The end of a game

ending-won = Tu as gagné ! { ending-given-up }
ending-right = C’est juste ! { ending-given-up }
ending-not-yet = Bien essayé ! { ending-given-up }
ending-capital = Cela s’écrit avec une majuscule : { $word }
ending-lost = Tu as perdu. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] L’expression était { $answer }{ full-stop }
   *[no] Le mot était { $answer }{ full-stop }
}
ending-uncovered = Hourra ! Tu as trouvé en { guesses }.
ending-uncovered-slowly = C’est résolu. Tu as trouvé en { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] J’ai gagné ! Ton expression était { $answer }{ full-stop }
   *[no] J’ai gagné ! Ton mot était { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] Tu as gagné ! Ton expression était trop dure pour moi.
   *[no] Tu as gagné ! Ton mot était trop dur pour moi.
}
ending-disproved = Ce n’est pas une victoire, car une des réponses était fausse.
ending-meaning = { $answer } : { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] Aucune erreur.
    [one] { $count } erreur.
   *[other] { $count } erreurs.
}
par = { $standing ->
    [under] L’objectif était de { $par }, et tu as fait mieux !
    [level] L’objectif était de { $par }, et tu l’as atteint.
    [helped] L’objectif était de { $par }, mais il y a eu de l’aide.
    [both-lost] Même quelqu’un qui joue bien aurait perdu cette fois-ci.
   *[over] L’objectif était de { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Mot { $number } · Objectif { $par }
   *[other] Mot { $number } · Objectif { $par } · Record { $best }
}
run-won-back = Tu regagnes une erreur permise, ce qui t’en fait { $count }.
run-over = { $count ->
    [0] Le marathon est terminé.
    [one] Le marathon est terminé, avec { $count } mot trouvé.
   *[other] Le marathon est terminé, avec { $count } mots trouvés.
}
run-new-best = C’est ton nouveau record !
run-best = { $count ->
    [one] Ton record est de { $count } mot.
   *[other] Ton record est de { $count } mots.
}
run-left = Reprends au mot { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Expression : { $result } { $trail }
   *[no] Mot : { $result } { $trail }
}
day-result = { $result }, objectif { $par }
day-misses = { $count ->
    [0] aucune erreur
    [one] { $count } erreur
   *[other] { $count } erreurs
}
day-unsolved = pas trouvé
day-streak = { $count ->
    [one] Série : { $count } jour
   *[other] Série : { $count } jours
}

## The titles of the built-in packs

pack-title = { $kind ->
    [phrases] Expressions · { $language }
    [pictures] Images · { $language }
    [dictionary] Dictionnaire · { $language }
   *[words] Mots courants · { $language }
}
pack-theme = { $name ->
    [birds] Oiseaux
    [body] Le corps
    [clothes] Vêtements
    [food] Nourriture
    [garden] Le jardin
    [home] À la maison
    [jobs] Métiers
    [music] Musique
    [ocean] L’océan
    [school] L’école
    [space] L’espace
    [sports] Sports
    [travel] Voyages
   *[animals] Animaux
}

## The review of a finished game

review-swing = L’essai décisif était { $guess } : tes chances de gagner sont passées de { $before } à { $after }.
review-long-shot = L’essai décisif était { $guess } : ses chances d’y être étaient de { $chance }.
review-narrowing = L’essai décisif était { $guess } : il a réduit le nombre de mots possibles de { $before } à { $after }.
review-filling = L’essai décisif était { $guess }. Cases remplies : { $count }.
review-instead = Le solveur aurait essayé la lettre { $letter }.
review-unlucky = Le solveur aurait fait le même essai.
review-heading = { $column ->
    [guess] Essai
    [result] Résultat
    [solver] Solveur
    [before] Avant
    [yours] Toi
    [theirs] Idéal
   *[after] Après
}
review-note = { $kind ->
    [words] « Avant » et « Après » comptent les mots que le jeu pouvait encore choisir.
    [hitting] « Toi » et « Idéal » donnent les chances que ta lettre et celle du solveur y soient.
   *[winning] « Avant » et « Après » donnent les chances de gagner en jouant comme le solveur.
}
review-outcome = { $hit ->
    [yes] trouvé
   *[no] raté
}

## Hints

hint = Essaie la lettre { $letter }. { $reason }
hint-bare = Essaie la lettre { $letter }.
reason-only = Une seule réponse est possible, et la lettre { $letter } y est.
reason-in-all = La lettre { $letter } est dans toutes les réponses possibles : impossible de rater.
reason-in-most = La lettre { $letter } est dans { $holders } des { $matches } réponses possibles, plus que toute autre lettre.
reason-in-as-many = La lettre { $letter } est dans { $holders } des { $matches } réponses possibles ; aucune lettre ne fait mieux.
reason-in-fewer = La lettre { $letter } est dans { $holders } des { $matches } réponses possibles. La lettre { $commoner } est plus fréquente, mais { $letter } est un meilleur choix pour la suite.
reason-nothing-likely = Aucune lettre restante ne semble probable, alors essaie { $letter }.
reason-estimated = { $grounds ->
    [blend] D’après les réponses possibles et l’orthographe des mots, { likelihood }
    [list] D’après l’orthographe des mots de la liste, { likelihood }
    [phrases] D’après les mots qui pourraient remplir les cases vides, { likelihood }
   *[spelling] D’après l’orthographe des mots, { likelihood }
}
likelihood = la lettre { $letter } a environ { $percent } % de chances d’y être.
outlook-sure = En jouant au mieux maintenant, tu gagnes à coup sûr.
outlook-wins = En jouant bien maintenant, tu gagnes dans { $percent } % des cas.
outlook-dodged = Le mot peut encore t’échapper.
outlook-no-misses = En jouant bien maintenant, tu peux finir sans autre erreur.
outlook-few-misses = En jouant bien maintenant, tu ne feras presque plus d’erreurs.
outlook-misses = { $whole ->
    [one] En jouant bien maintenant, tu feras encore { $whole },{ $tenths } erreur en moyenne.
   *[other] En jouant bien maintenant, tu feras encore { $whole },{ $tenths } erreurs en moyenne.
}

## The reverse game, in which the computer guesses

reverse-guess = Je propose la lettre { $letter }. Où est-elle ?
reverse-doubt = Aucun mot que je connais ne correspond à tes réponses. Si elles sont toutes justes, je me fierai à l’orthographe.
reverse-fits = { $word } correspond à toutes tes réponses. Bien joué !
reverse-misplaced = Ta réponse pour la lettre { $letter } ne correspond pas à { $word }.
reply-shape = Donne le nombre de lettres, { $most } au maximum : 5 pour un mot, ou 3 4 pour une expression.
reply-taken = Tu m’as dit que la lettre { $shown } est là, donc { $guess } ne peut pas y être. Tu peux annuler une réponse fausse.
reply-no-letter-there = Aucune lettre ne va à cet endroit.
reply-no-such-place = { $count ->
    [one] Il n’y a pas de case { $place } : ton mot a { $count } lettre.
   *[other] Il n’y a pas de case { $place } : ton mot a { $count } lettres.
}
reply-unclear = Donne les cases de la lettre { $letter }, par exemple 1 3, ou 0 si elle n’y est pas.
reply-moved = Ce n’est pas ce que tu m’as dit pour la lettre { $letter }. Tu peux annuler une réponse fausse.
reply-not-guessed = Je n’ai pas encore proposé la lettre { $letter }, alors ne la mets pas.
reply-misfit = { $word } ne correspond pas à la grille.

## For a screen reader

spoken-empty = Une grille vide.
spoken-blank = vide
spoken-place = { $first ->
    [yes] { $word }
   *[no] Mot suivant, { $word }
}
spoken-bare-word = { $count ->
    [one] { $count } lettre, cachée.
   *[other] { $count } lettres, toutes cachées.
}
spoken-word = { $count ->
    [one] { $count } lettre : { $cells }.
   *[other] { $count } lettres : { $cells }.
}

figure-happy = { $figure ->
    [snowman] Le soleil s’est caché, et le bonhomme de neige a un petit compagnon.
    [balloons] Les ballons emportent l’ours au-dessus d’un arc-en-ciel.
    [flower] La fleur s’épanouit sous un arc-en-ciel, avec deux jeunes pousses.
   *[gallows] L’épouvantail est libre et saute de joie.
}
figure-whole = { $figure ->
    [snowman] Le bonhomme de neige est entier, avec un rouge-gorge sur le bras.
   *[gallows] L’épouvantail est complet.
}
figure-bare = { $figure ->
    [snowman] Le bonhomme de neige a fondu.
    [balloons] L’ours a dit au revoir à son dernier ballon.
    [flower] La fleur a perdu son dernier pétale.
   *[gallows] La potence est vide.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] Il reste { $count } pétale à la fleur.
       *[other] Il reste { $count } pétales à la fleur.
    }
   *[balloons] { $count ->
        [one] Il reste { $count } ballon à l’ours.
       *[other] Il reste { $count } ballons à l’ours.
    }
}
figure-gained = { $count ->
    [0] L’épouvantail n’a rien reçu de plus.
   *[other] L’épouvantail a reçu { figure-parts }.
}
figure-lost = { $count ->
    [0] L’épouvantail n’a rien perdu de plus.
   *[other] L’épouvantail a perdu { figure-parts }.
}
figure-melted = { $count ->
    [0] Le bonhomme de neige n’a rien perdu de plus.
   *[other] Le bonhomme de neige a perdu { figure-parts }.
}
figure-parts = { $count ->
    [0] rien de plus
    [1] { $first }
    [2] { $first } et { $last }
   *[other] plusieurs éléments, de { $first } à { $last }
}
figure-part = { $part ->
    [base] sa base
    [body] son corps
    [buttons] ses boutons
    [eyes] ses yeux
    [hat] son chapeau
    [head] sa tête
    [left-arm] son bras gauche
    [left-boot] sa botte gauche
    [left-hand] sa main gauche
    [left-leg] sa jambe gauche
    [middle] son ventre
    [nose] son nez
    [right-arm] son bras droit
    [right-boot] sa botte droite
    [right-hand] sa main droite
    [right-leg] sa jambe droite
    [robin] son rouge-gorge
    [scarf] son écharpe
    [smile] son sourire
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = La grille est trop longue. Utilise { $most } caractères au maximum.
board-control = La grille contient un caractère de contrôle. Utilise des lettres, et _ pour les cases vides.
board-not-a-letter = { $sign } n’est pas une lettre, donc ça ne peut pas être une erreur.
board-no-letters = La grille n’a ni lettres ni cases vides. Écris-la comme ceci : or_n_e.
board-contradiction = La lettre { $letter } est à la fois dans la grille et parmi les mauvaises lettres. Retire-la d’un des deux endroits.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. Les réponses les plus probables :
    [some] { solver-matches }. Les { $shown } plus probables :
   *[all] { solver-matches } :
}
solver-matches = { $matches ->
    [0] Rien ne correspond dans la liste
    [one] { $composed ->
        [yes] { $matches } entrée de la liste correspond
       *[no] { $matches } mot correspond
    }
   *[other] { $composed ->
        [yes] { $matches } entrées de la liste correspondent
       *[no] { $matches } mots correspondent
    }
}
solver-composed = En assemblant mot par mot :
solver-oversight = Serait-ce { $answer } ? C’est bien plus probable, mais il faudrait un autre { $letter } dans une case vide. Une lettre trouvée apparaît partout : la grille est à vérifier.
solver-full = La grille est complète, il n’y a donc rien à deviner.
solver-all-tried = Toutes les lettres ont été essayées.
solver-foreign = Cette liste ne contient aucune lettre de la grille. Choisis-en une autre dans « { label-words-from } ».
solver-slight = <1 %
solver-off = Le solveur est désactivé tant qu’une séance ou une émission est en cours, sauf si la régie l’autorise.

label-title-solver = Solveur · Blanks
label-solver = Solveur
label-solver-link = Tu sèches ? Demande au solveur
label-solver-board = La grille, avec _ pour chaque case vide
label-solver-wrong = Mauvaises lettres
label-solver-tiles = Cases
label-solver-tile = Mot { $word }, case { $place } : { $text }
label-solver-tile-blank = vide
label-solver-add-blank = + Case
label-solver-add-word = + Mot
label-solver-remove = Retirer
label-solver-blank-out = Vider
label-solver-clear = Autre grille
label-solver-begin = Tape la grille, ou construis-la avec « { label-solver-add-blank } ».
label-solver-tap-tile = Touche une case pour la remplir, ou une lettre qui n’y est pas.
label-solver-tap-letter = Touche maintenant sa lettre, ou d’autres cases.
label-solver-try = Essaie { $letter }
label-solver-best = Meilleure lettre
label-solver-answers = Réponses
label-solver-words = Mot par mot
label-solver-words-note = Choisis un mot pour le fixer, et encore une fois pour le libérer.
label-solver-word = Mot { $word }
label-solver-letters = Les chances de chaque lettre d’y être
label-solver-switch = Autoriser le solveur pendant les séances et les émissions
label-solver-barred = Personne d’autre que toi ne peut utiliser le solveur tant qu’une séance ou une émission est en cours.
label-solver-allowed = Les élèves et les personnes qui jouent peuvent aussi l’utiliser, jusqu’au prochain démarrage de Blanks.

## The game show: what the host says

part-toss-up = Énigme rapide pour { $amount }
part-round = Manche { $number } sur { $rounds }
part-final = Manche { $number } : le dernier tour de roue
part-tie-break = Manche décisive
part-bonus = Manche bonus

said-welcome = Bienvenue dans « { label-show-name } » !
said-began = { $part }.
said-category = { $part }. Catégorie : { $category }{ full-stop }
said-spun = { $name } tombe sur { $amount }.
said-lose-a-turn = { $name } tombe sur « Tour perdu ».
said-bankrupt = { $lost ->
    [0] { $name } tombe sur « Banqueroute », mais n’a rien à perdre.
   *[other] { $name } tombe sur « Banqueroute » et perd { $lost } !
}
said-final-spin = Dernier lancer ! Les consonnes rapportent { $value }, les voyelles sont gratuites, et c’est la dernière manche.
said-bought = { $name } achète la lettre { $letter } pour { $price }.
said-called = { $name } propose la lettre { $letter }.
said-found = { $paid ->
    [0] La lettre { $letter } y est { $count } fois.
   *[other] La lettre { $letter } y est { $count } fois et rapporte { $paid }.
}
said-absent = La lettre { $letter } n’y est pas.
said-repeated = La lettre { $letter } a déjà été proposée.
said-only-vowels = Il ne reste que des voyelles.
said-no-vowels = Il ne reste plus de voyelles.
said-free-vowels = Tout le monde a essayé, alors les voyelles sont gratuites.
said-buzzed = { $name } buzze !
said-wrong = { $name } dit « { $answer } ». Ce n’est pas ça.
said-wrong-aloud = { $name } répond, mais ce n’est pas ça.
said-locked-out = { $name } ne peut plus buzzer.
said-passed = { $name } passe.
said-time-up = Temps écoulé pour { $name }.
said-solved = { $name } trouve « { $answer } » et empoche { $paid } !
said-unsolved = Personne ne trouve. C’était « { $answer } ».
said-prize-lost = C’était « { $answer } ». L’enveloppe contenait { $prize }.
said-given = { $name } tire une enveloppe et reçoit { $letters }.
said-picked = { $name } choisit { $letters }.
said-turned = { $count ->
    [0] Aucune de ces lettres n’y est.
    [one] Cela dévoile { $count } case.
   *[other] Cela dévoile { $count } cases.
}
said-lot = { $name } gagne { $paid } par tirage au sort, car il ne reste plus d’énigme pour départager.
said-corrected = Après correction de la régie, { $name } a maintenant { $total }.
said-undone = La régie annule le dernier coup.
said-replaced = La régie remplace l'énigme.
said-meanwhile = { $name } a proposé { $letters } et a { $amount }.
said-won = { $name } remporte l’émission avec { $total } !
said-rematch = Une revanche, avec de nouvelles phrases !
said-evening = La soirée jusqu'ici.
said-standing = { $name } : { $total }.

## The game show: what it is waiting for

prompt-waiting = On attend le signal de la régie.
prompt-locked-out = On attend les téléphones, ou que leurs places soient libérées.
prompt-coming-up = À suivre : { $part }.
prompt-buzz = Buzze dès que tu sais !
prompt-over = C’est la fin de l’émission.
prompt-ended = Cette émission est terminée.
ask-envelope = { $name } joue pour un prix mystère.
ask-thought = { $name } réfléchit.
ask-choice = { $spin ->
    [yes] { $name }, tourne la roue ou réponds.
   *[no] { $name }, réponds ou passe.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, tourne la roue, prends une voyelle gratuite ou réponds.
       *[other] { $name }, tourne la roue, achète une voyelle ou réponds.
    }
   *[no] { $price ->
        [0] { $name }, prends une voyelle gratuite ou réponds.
       *[other] { $name }, achète une voyelle ou réponds.
    }
}
ask-consonant = { $name }, propose une consonne pour { $amount }.
ask-letter = { $name }, propose une lettre. Les consonnes rapportent { $amount }.
ask-picks = { $name }, choisis { $picks }.
ask-guesses = { $name }, à toi de trouver ! Essaie autant de fois que tu veux.
ask-answer = { $name }, quelle est ta réponse ?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 voyelle
       *[other] { consonants } et 1 voyelle
    }
}
consonants = { $consonants ->
    [one] { $consonants } consonne
   *[other] { $consonants } consonnes
}

## The game show: what cannot be done

show-not-now = Ce n’est pas possible pour l’instant.
show-not-your-turn = Patience : c’est à { $name } de jouer.
show-host-only = Seule la régie peut faire ça.
show-locked-out = { $name } ne peut plus jouer cette énigme rapide.
show-paused = L’émission est en pause.
show-over = L’émission est terminée.
show-no-such-seat = Cette personne n’est pas dans la partie.
show-not-a-letter = Choisis une seule lettre.
show-no-such-key = La lettre { $letter } n’est pas dans l’alphabet de cette émission. Vérifie la langue de ton clavier.
show-spin-first = Tourne la roue avant de proposer une consonne.
show-consonant-needed = Tu as tourné la roue, alors propose une consonne.
show-letter-first = Propose d’abord une lettre.
show-only-vowels = Il ne reste que des voyelles : inutile de tourner la roue.
show-no-vowels = Il n’y a plus de voyelles à acheter.
show-cannot-afford = Une voyelle coûte { $price }, à prendre sur tes gains de la manche.
show-already-picked = Tu as déjà la lettre { $letter }. Choisis-en une autre.
show-wrong-picks = Choisis { $picks }.
show-empty-answer = Donne la réponse en entier.
show-nothing-to-undo = Il n’y a rien à annuler.
show-take-a-seat = Choisis d’abord une place.
show-seat-taken = Un autre téléphone joue pour { $name }.
show-keep-your-seat = L’émission a commencé, alors garde ta place.

## Rooms

room-closed = Cette salle a été fermée.
room-shut = La personne qui mène le jeu ne laisse plus entrer. Demande-lui d’ouvrir la porte.
room-full = Dommage, cette salle est pleine.
room-no-nickname = Écris un pseudo.
room-nickname-taken = Quelqu’un a déjà ce pseudo ici. Choisis-en un autre.
class-waiting = En attente des élèves
class-count = { $pupils ->
    [one] { $pupils } élève
   *[other] { $pupils } élèves
}, { $finished ->
    [one] { $finished } a fini
   *[other] { $finished } ont fini
}
class-ended = Terminée : { class-count }
too-many-teams = Il peut y avoir { $most } équipes au maximum.

## Homework, and links that carry their own words

homework-solved = Mots trouvés : { $solved } sur { $size }
homework-first-time = Du premier coup : { $first_time } sur { $size }
homework-missed = À réviser : { $missed }
homework-typed = Écrit pour { $word } : { $typed }
homework-typed-and-more = Écrit pour { $word } : { $typed } (autres essais non affichés : { $more })
link-cut-off = Ce lien ou ce fichier a été coupé ou modifié. Copie-le en entier, ou redemande-le.
link-foreign = Ce lien ne contient aucun jeu pour Blanks. Redemande-le.
link-later = Ceci a été créé avec une version plus récente de Blanks. Ouvre-le avec cette version.
needs-the-program = Pour jouer sur plusieurs appareils, il faut le programme Blanks, qui les relie : installe-le en suivant son README, puis lance « blanks serve --lan ». Depuis cette page, « Send home » donne à chaque élève une liste pour jouer en solo.

## Worksheets

sheet-untitled = Mots à trouver
sheet-name = Prénom
sheet-date = Date
sheet-version = Version { $letter }
sheet-bank = Banque de mots
sheet-key = Corrigé
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Remplis les cases vides à l’aide des indices et de la banque de mots.
       *[no] Remplis les cases vides à l’aide des indices.
    }
   *[no] { $bank ->
        [yes] Remplis les cases vides à l’aide de la banque de mots.
       *[no] Remplis les cases vides.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Créé avec Blanks, tirage { $seed }.
   *[no] { sheet-puzzles } sur une liste de { $all }. Créé avec Blanks, tirage { $seed }.
}
sheet-puzzles = { $count ->
    [one] { $count } énigme
   *[other] { $count } énigmes
}
sheet-spelling = Orthographe
sheet-cover-task = Regarde le mot. Cache-le. Écris-le. Puis vérifie.
sheet-look = Regarde
sheet-write = Cache et écris
sheet-teachers-copy = Fiche prof
sheet-read-out = Dis le numéro et le mot. Lis sa phrase, puis répète le mot.
sheet-withheld = Quand une phrase dévoilerait un autre mot de cette dictée, les élèves n’ont qu’une ligne.
sheet-first = Mots 1 à { $count } sur { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] Un pseudo peut avoir { $most } caractères au maximum.
    [teams] Un nom d’équipe peut avoir { $most } caractères au maximum.
    [clue] Un indice peut avoir { $most } caractères au maximum.
    [name] Un nom de liste peut avoir { $most } caractères au maximum.
   *[answer] Une réponse peut avoir { $most } caractères au maximum.
}

## Requests that come to nothing

error-moved-on = La partie a avancé entre-temps.
error-host-only = Ceci est réservé à la régie. Si c’est toi qui mènes le jeu, ouvre le lien affiché par « blanks serve ».
error-storage = Oups, ça n’a pas marché. Le terminal de la régie explique pourquoi.
error-no-list = Cette liste n’existe pas. Elle a peut-être été supprimée.
error-no-sitting = Cette partie n’existe plus. Commences-en une autre.
error-no-challenge = Ce défi n’existe pas. Demande un nouveau lien.
error-no-room = Cette salle n’existe pas. Elle a peut-être été supprimée.
error-no-code = Aucune salle n’a ce code. Vérifie-le et réessaie.
error-no-seat = Tu n’es plus dans cette salle. Rejoins-la de nouveau.
error-damaged-game = Cette partie est endommagée et ne peut pas continuer. Commences-en une autre.
error-too-many = Il y a eu trop d’essais. Attends un instant.
error-too-slow = Cela a pris trop de temps. Réessaie.
error-wrong-address = Utilise l’adresse qui est sur l’écran de la régie, ou une adresse affichée par « blanks serve ».
error-not-shared = Les autres appareils ne sont pas acceptés pour l’instant. Demande à la personne qui mène le jeu de les autoriser.
error-not-public = Cette adresse sert seulement à rejoindre une salle. Utilise l'invitation que tu as reçue.

## Every page

page-home-link = Blanks : accueil
page-language = Langue de cette page
page-translated = Cette traduction a été écrite par un modèle de langage.
page-needs-scripts = Blanks a besoin de JavaScript. Active-le.
page-too-old = Ce navigateur est trop ancien pour Blanks, et la page risque de ne pas marcher. Mets-le à jour, ou utilise Safari 15.4, Chrome 100, Firefox 115 ou une version plus récente.
page-refused = Blanks ne répond pas à cette adresse

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Jouer · Blanks
label-title-projector = Projecteur · Blanks
label-title-class = Séance · Blanks
label-title-join = Rejoindre · Blanks
label-title-pupil = Tes mots · Blanks
label-title-stage = { label-show-name }
label-title-podium = Ton pupitre · Blanks
label-title-missing = Page introuvable · Blanks

label-sorry = Oups !
label-go-home = Accueil
label-try-again = Réessayer
label-missing-heading = On a fait chou blanc
label-missing = Il n’y a pas de page à cette adresse.
label-unreachable = Impossible de joindre Blanks. Est-il toujours en marche ?
label-failed = Ça n’a pas marché.
label-let-others-join = Accepter d’autres appareils
label-address-to-share = Adresse à partager
label-switch-is-off = Pour l’instant, seul cet ordinateur peut jouer.
label-switch-is-on = Si un pare-feu le demande, autorise Blanks. Les appareils doivent être sur le même réseau.
label-switch-resumed = D’autres appareils jouaient avant le redémarrage de Blanks, ils peuvent donc revenir.
label-locked-out = D’autres appareils ont une place ici, mais ne peuvent plus entrer depuis le redémarrage de Blanks.
label-no-network = Cet ordinateur n’est sur aucun réseau. Connecte-le au Wi-Fi ou à un partage de connexion.
label-link-only-here = Pour l’instant, ce lien ne marche que sur cet ordinateur. La régie peut accepter d’autres appareils depuis l’accueil ; recrée ensuite le lien.
label-reconnecting = Reconnexion…
label-unsaved = L’enregistrement s’est arrêté, et Blanks garde tout en mémoire en attendant de pouvoir reprendre. Laisse-le en marche ; son terminal explique pourquoi.
label-close = Fermer
label-cancel = Annuler
label-copy = Copier
label-copied = Copié
label-copy-by-hand = Sélectionné : copie-le

## Labels: choosing a game

label-home-heading = Blanks : des jeux de lettres à deviner
label-teach-heading = Enseigner
label-teach = Colle une liste, puis joue au projecteur, sur tablettes ou sur papier.
label-file-teach = Colle une liste, puis joue au projecteur, imprime-la ou donne-la à faire à la maison.
label-this-computer = Cet ordinateur
label-about-show = Anime un jeu télé, avec une roue sur la télévision et des téléphones comme buzzers.
label-file-about-show = Anime un jeu télé sur un seul écran, avec une roue et des adversaires virtuels.
label-have-a-code = Tu as un code de salle ?
label-play = Jouer
label-mode-hangman = Pendu
label-mode-puzzle = Expression cachée
label-mode-daily = Mot du jour
label-mode-daily_phrase = Expression du jour
label-mode-run = Marathon
label-mode-evil = Pendu diabolique
label-mode-reverse = Pendu inversé
label-mode-practice = Révision
label-mode-challenge = Un défi pour toi
label-mode-projector = Projecteur
label-about-hangman = Trouve le mot avant de faire trop d’erreurs.
label-about-puzzle = Découvre une expression avec le moins d’essais possible.
label-today = Aujourd’hui
label-about-daily = Un mot par jour, le même pour tout le monde.
label-about-par = L’objectif est le score de quelqu’un qui joue bien.
label-about-run = Mot après mot, avec une seule réserve d’erreurs. Fais-en moins que l’objectif pour en regagner une.
label-go-on = Reprendre
label-in-english = En anglais
label-your-days = Ton calendrier
label-earlier-month = Mois précédent
label-later-month = Mois suivant
label-word-solved = Mot trouvé
label-word-unsolved = Mot non trouvé
label-phrase-solved = Expression trouvée
label-phrase-unsolved = Expression non trouvée
label-pick-a-theme = Choisis un thème
label-picture-packs = Des indices en images, dans plein de langues
label-challenge = Lance un défi
label-challenge-secret = Ton mot ou ton expression à deviner
label-challenge-make = Créer un lien
label-challenge-send = Envoie ce lien. Il ne dévoile rien.
label-challenge-copy = Copier le lien
label-optional-clue = Un indice, si tu veux
label-language = Langue
label-language-not-set = Non définie
label-change-game = Changer de jeu
label-game = Jeu
label-words-from = Liste de mots
label-group-saved = Tes listes
label-group-words = Mots et expressions
label-group-themes = Thèmes
label-group-pictures = Images
label-misses-allowed = Erreurs permises
label-show-clues = Voir les indices
label-clues-always = Toujours
label-clues-ask = Sur demande
label-clues-never = Jamais
label-difficulty = Difficulté
label-difficulty-any = Peu importe
label-difficulty-easy = Facile
label-difficulty-medium = Moyenne
label-difficulty-hard = Difficile
label-figure = Dessin
label-figure-balloons = Ballons
label-figure-snowman = Bonhomme de neige
label-figure-flower = Fleur
label-figure-gallows = Épouvantail

## Labels: playing

label-letters = Lettres
label-key-hit = { $letter }, trouvée
label-key-picked = { $letter }, choisie
label-key-miss = { $letter }, absente
label-pick-a-letter = Choisis une lettre.
label-type-a-letter = Tape une lettre
label-not = Sans
label-wrong-answers = Mauvaises réponses
label-waiting = En attente : { $moves }
label-not-played = La partie avait avancé, donc ceci n’a pas été joué : { $moves }
label-your-secret = ton mot secret
label-your-move = ton coup
label-category = Catégorie : { $category }.
label-clue-is = Indice : { $clue }.
label-tally = { $tally }.
label-letter-or-answer = Une lettre ou la réponse entière
label-know-the-answer = Tu as la réponse ?
label-guess = Essayer
label-clue = Indice
label-hint = Aide
label-give-up = Abandonner
label-give-up-question = Abandonner et voir la réponse ?
label-give-up-yes = Oui, abandonner
label-play-again = Rejouer
label-new-run = Nouveau marathon
label-end-run = Arrêter le marathon
label-end-run-question = Arrêter ce marathon et voir la réponse ? Si tu quittes seulement la page, il est conservé.
label-end-run-yes = Oui, arrêter
label-more-games = Autres jeux
label-share = Partager ton score
label-review = Analyse
label-review-heading = Tes essais et ceux du solveur
label-shape-note = Pour une expression, donne la longueur de chaque mot, par exemple 3 4.
label-start = Jouer
label-tap-places = Touche chaque case où elle est.
label-place = Case { $place }
label-there = C’est là
label-not-there = Nulle part
label-take-back = Annuler
label-what-was-it = C’était quoi ?
label-tell-me = Dis-moi
label-teams = Équipes
label-show-the-answer = Voir la réponse
label-show-the-answer-question = Arrêter ce mot et montrer la réponse à tout le monde ?
label-show-the-answer-yes = Oui, montrer
label-undo = Annuler
label-redo = Rétablir
label-next-word = Mot suivant
label-type-a-secret = Mot secret
label-retype = Retaper le mot secret
label-retype-note = Ce mot recommence, avec les scores d’avant.
label-in-order = Jouer la liste dans l'ordre
label-full-screen = Plein écran

## Labels: spelling, and words that are spoken

label-spell-it = Écris le mot en entier.
label-your-spelling = Ton orthographe
label-check = Vérifier
label-delete-letter = Effacer une lettre
label-key-shift = Maj, pour une majuscule
label-key-space = Espace
label-key-apostrophe = Apostrophe
label-key-hyphen = Trait d’union
label-look-carefully = Regarde bien. Le mot va bientôt être caché.
label-cover-it = Le cacher
label-look-again = Revoir le mot
label-hear = Écouter
label-slower = Ralentir
label-read-clue = Lire l’indice
label-no-voice = Cet appareil n’a pas de voix pour cette langue ({ $language }), donc il ne peut pas parler. Tu peux quand même jouer.

## Labels: learning words, a test of them, and stars

label-step-learn = Apprendre
label-step-practise = Réviser
label-step-test = Dictée
label-steps = Étapes
label-step-done = { $step } : terminé
label-next-step = Ensuite : { $step }
label-done-so-far = Faits : { $done } sur { $size }
label-stop-here = Tu peux t’arrêter ici et continuer un autre jour.
label-more-words = Il reste encore des mots à faire.
label-look-then-cover = Regarde le mot et dis-le. Puis cache-le.
label-hear-sentence = Phrase
label-covered = Le mot est caché.
label-you-wrote = Tu as écrit
label-word-is = Le mot est
label-letters-lacking = Il manque : { $letters }.
label-letters-extra = En trop : { $letters }.
label-word-number = Mot { $number }
label-test-type = Écris le mot. Tu as un seul essai.
label-test-listen = Écoute, puis écris. Tu as un seul essai.
label-test-teacher = Écoute ton ou ta prof. Tu as un seul essai.
label-ask-teacher = Cet appareil ne peut pas parler. Demande à ton ou ta prof de dire le mot { $number }.
label-skip-word = Passer
label-skip-word-question = Passer ce mot ? Tu ne pourras pas y revenir.
label-skip-word-yes = Oui, passer
label-wait-for-teacher = Tu as fini ! Attends ton ou ta prof.
label-test-over = La dictée est terminée
label-your-words = Tes mots
label-spelt-right = Juste
label-skipped = Passé
label-your-stars = Tes étoiles
label-stars = Étoiles : { $stars }
label-stars-before = Avant
label-stars-now = Cette fois
label-hand-in = Rendre
label-your-code = Ton code
label-code-note = Recopie ce code dans ton cahier, pour ton ou ta prof.
label-message-note = Ou envoie tout ce message à ton ou ta prof.
label-share-message = Partager
label-title-cards = Apprendre · Blanks
label-show-it = Le montrer
label-word-before = Retour
label-cards-keys = Une télécommande ou les flèches du clavier servent à cacher, montrer et avancer.

## Labels: setting up the projector

label-about-projector = Une grande partie pour toute la salle. La réponse n’apparaît qu’à la fin de chaque partie.
label-first-secret = Ou commence par un mot secret, tapé sans s’afficher
label-play-together = Jouer ensemble
label-team-number = Équipe { $number }
label-team-names = Renards, Baleines, Grenouilles, Lions, Hiboux, Flamants
label-unseen-secret = Le mot secret, qui reste caché
label-play-it = Jouer

## Labels: rooms and classes

label-join-a-room = Rejoindre une salle
label-join-in = Viens jouer
label-join = Entrer
label-room-code = Code de la salle
label-your-nickname = Ton pseudo
label-carry-on = Continuer : { $nickname }
label-tap-your-name = Touche ton nom
label-not-listed = Mon nom n’y est pas
label-name-in-use = { $nickname } est déjà là. C’est toi ?
label-that-is-me = Oui, c’est moi
label-go-back = Retour
label-claim-waiting = Demande à ton ou ta prof, ou à la personne qui mène le jeu, de te faire entrer. Ton numéro est le { $number }.
label-claim-refused = Ta demande a été refusée. Vérifie ton nom.
label-claim-asks = { $nickname } demande à continuer sur l’appareil qui affiche { $number }.
label-let-in = Faire entrer
label-refuse = Refuser
label-someone-else = Autre élève
label-room-language = Langue pour tout le monde
label-own-language = Selon l’appareil
label-how-to-join = Comment participer
label-qr-code = Code QR pour participer
label-scan-this = Scanne ceci, ou va sur { $address } et tape
label-another-try = Nouvel essai
label-solved = Trouvés : { $solved } sur { $size }
label-well-done = Bravo !
label-class-ended = Cette séance est terminée
label-class-results = Résultats, avec les réponses
label-end-class = Finir la séance
label-end-class-question = Terminer la séance pour tout le monde et afficher les résultats ?
label-end-test-question = Terminer la dictée pour tout le monde et donner aux élèves leurs résultats ?
label-test-words = Mots et résultats (ne pas projeter)
label-end-class-yes = Oui, terminer
label-finished = Terminé
label-so-far = { $solved } sur { $size }
label-remove-pupil = Retirer { $nickname }
label-remove-pupil-question = Retirer { $nickname }, avec ses résultats ?
label-remove-pupil-yes = Oui, retirer
label-close-door = Fermer la porte
label-open-door = Ouvrir la porte
label-door-shut = La porte est fermée : personne d’autre ne peut entrer.
label-same-device = Sur le même appareil que { $names }
label-class-needs-program = Les appareils des élèves ne peuvent pas se connecter depuis cette page. Pour cela, installe le programme Blanks en suivant son README, puis lance « blanks serve --lan ».

## Labels: homework, and the one-file page

label-title-homework = Devoirs · Blanks
label-who-is-playing = Qui joue ?
label-your-name = Ton prénom
label-name-needed = Écris ton prénom.
label-not-name = Tu n’es pas { $name } ?
label-unnamed-work = Quelqu’un a déjà commencé ces devoirs sur cet appareil. C’était toi, { $name } ?
label-not-me = Non, c’était quelqu’un d’autre
label-earlier-work = Cet appareil a gardé ton travail sur ces devoirs, mais le site de ton école n’en montre aucun. Reprendre ce travail ?
label-preview = Ceci est un aperçu. Rien n’est enregistré.
label-not-counted = Le site de ton école a ouvert ces devoirs seulement pour les regarder : ce que tu fais maintenant ne compte pas.
label-attempt = Tentative { $number }
label-how-it-went = Où tu en es
label-see-summary = Voir ton bilan
label-copy-summary = Copier le bilan
label-print = Imprimer
label-start-again = Recommencer
label-start-again-question = Recommencer au premier mot ? Cette tentative restera dans ton bilan.
label-start-again-yes = Oui, recommencer
label-progress-unkept = Ce navigateur ne garde pas ta progression, alors termine avant de fermer cette page.
label-progress-offline = Tu es hors ligne : le site de ton école n’a peut-être pas ton dernier travail. Quand la connexion sera revenue, rouvre ces devoirs sur cet appareil.
label-progress-unsent = Le site de ton école n’a pas enregistré ta progression. Garde cette page ouverte, et copie le bilan quand tu as fini.
label-file-unsaved = Ce navigateur ne garde pas tes listes ni tes parties : son stockage est plein ou désactivé. Elles disparaîtront si tu fermes ou recharges cet onglet, alors télécharge les listes que tu veux garder.
label-some-unreadable = Certains éléments gardés dans ce navigateur sont endommagés ou viennent d’une version plus récente de Blanks. Ils sont ignorés, mais conservés.
label-one-screen = Tout le monde joue sur cet écran. Pour buzzer avec des téléphones, installe le programme Blanks en suivant son README, puis lance « blanks serve --lan ».
label-file-no-phone-note = Jouez à tour de rôle au clavier, ou touchez l’écran.
label-file-seat-no-phone = Sur cet écran
label-file-link-only-here = Pour l’instant, ce lien ne marche que sur cet ordinateur. Pour jouer sur un autre appareil, mets cette page sur un site web et crée le lien là-bas.
label-file-unreachable = Une partie de Blanks n’a pas pu être chargée. Vérifie ta connexion et réessaie.
label-engine-stopped = Oups, Blanks n’a pas réussi. Rien de ce qui était enregistré n’est perdu, alors réessaie.
label-download-page = Télécharger Blanks en un seul fichier
label-licences = Licences
label-works-offline = Blanks marche maintenant sans connexion sur cet appareil.
label-leave-question = Quitter cette page ? Tes modifications ne sont pas enregistrées.

## Labels: the game show

label-show-name = Le Blanks Show
label-start-the-show = Lancer l’émission
label-no-phone-note = Les personnes sans téléphone jouent sur cet écran.
label-players = En jeu
label-in-the-audience = Dans le public
label-take-a-seat = Prends place
label-wrong-seat = Mauvaise place ? Changer
label-play-as = Jouer pour { $name }
label-join-team = Rejoindre l'équipe { $name }
label-how-to-sit = Choisis une place pour jouer. Si tu en avais une sur un autre appareil, reviens avec le même pseudo.
label-spin = Tourner
label-pass = Passer
label-pass-question = Passer ? La manche bonus ne donne pas de seconde chance.
label-pass-yes = Oui, passer
label-wait-for-the-wheel = La roue tourne encore, donc ceci n’a pas été joué : { $moves }
label-not-your-move = On ne peut pas proposer de lettre ici pour l’instant, donc ceci n’a pas été joué : { $moves }
label-not-sent = La connexion a échoué, donc ceci n’a peut-être pas été joué : { $moves }
label-answer-cut-off = { $name } n’a pas fini avant la fin du tour, donc cette réponse ne compte pas.
label-solve = Répondre
label-your-answer = Ta réponse
label-vowel-price = Voyelles : { $price }
label-buzz = Buzz !
label-buzz-for = Buzz : { $name }
label-banked = en banque
label-amount-banked = { $amount } en banque
label-amount-tonight = { $amount } en tout
label-seat-winner = Victoire
label-seat-to-play = À toi
label-seat-locked-out = Hors jeu
label-seat-computer = Ordinateur
label-seat-phone = Téléphone : { $nickname }
label-seat-no-phone = Pas de téléphone
label-the-winner = La victoire
label-the-winner-is = La victoire revient à
label-wheel = La roue.
label-wheel-shows = La roue indique { $wedge }.
label-wheel-spinning = La roue tourne.
label-round-and-round = Elle tourne, elle tourne…
label-wedge-bankrupt = Banqueroute
label-wedge-lose_a_turn = Tour perdu
label-tile-turned = { $letter } : mot { $word }, lettre { $place }.
label-seconds-left = Secondes restantes : { $seconds }
label-ten-seconds-left = Plus que 10 secondes.

## Labels: the host's buttons on the stage

label-mute = Muet
label-open-desk = Régie, avec les réponses
label-another-show = Autre émission
label-hurry = Passer les coups de l'ordinateur
label-rematch = Revanche
label-used-letters = Déjà proposées : { $letters }
label-home = Accueil
label-pause = Pause
label-resume = Reprendre
label-skip = Ne pas attendre
label-turn-a-tile = Dévoiler une case
label-final-spin = Dernier lancer
label-final-spin-question = Faire le dernier lancer ? Cette manche sera la dernière.
label-final-spin-yes = Oui, lancer
label-final-spin-no-round = Il n’y a pas de manche à terminer pour l’instant.
label-final-spin-too-late = La manche s’est terminée avant le dernier lancer, qui n’a donc pas eu lieu.
label-final-spin-waits = Le dernier lancer aura lieu après ce coup.
