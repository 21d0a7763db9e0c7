### Everything that a player or a pupil is told, in Fluent's syntax:
### https://projectfluent.org/fluent/guide/
###
### An argument that is true or false is "yes" or "no". Numbers are given
### their separators. Messages marked "specified" are fixed to the character.
### `docs/translating.md` says how to add or correct a language.

# What the language calls itself.
language-name = English
# Either ltr or rtl.
language-direction = ltr
# What parts the thousands in 1,000.
language-separator = {","}

two-sentences = { $first } { $second }
two-lines =
    { $first }
    { $second }
percentage = { $percent }%

# The end of a sentence whose last words may bring their own.
full-stop = { $stopped ->
    [yes] {""}
   *[no] {"."}
}

## Beginning a game

need-shape = Think of a word. How many letters does it have?
in-english = This game is in English.
nothing-to-draw = There is no list to draw another from.
nothing-to-practise = There is nothing to practise. Words come here when you lose them or need a hint.
secret-no-letters = That has no letters to guess. Please use at least one.
secret-too-long = That is too long. Please use at most { $most } characters.

## Playing

news-guess = { $count ->
    [0] Sorry, there is no { $letter }.
    [1] Yes, { $letter } appears once.
    [2] Yes, { $letter } appears twice.
   *[other] Yes, { $letter } appears { $count } times.
}
news-wrong-answer = Sorry, it is not { $answer }.
news-misspelt = Not quite. Your right letters stay in place.
news-mispunctuated = The letters are right. Check the apostrophes, hyphens and spaces.
news-no-capital = The letters are right, but it needs a capital.
news-right-answer = Yes, that is it.
taken-back = Taken back: { $what }
taken-back-answer = The answer is taken back.
matches = { $count ->
    [one] 1 word matches
   *[other] { NUMBER($count, useGrouping: "false") } words match
}
misses-left = { $count ->
    [one] 1 miss left
   *[other] { $count } misses left
}
tries-left = { $count ->
    [one] 1 try left
   *[other] { $count } tries left
}
guesses = { $count ->
    [one] 1 guess
   *[other] { $count } guesses
}
team-standing = { $up ->
    [yes] { $name }, to play: { points }.
   *[no] { $name }: { points }.
}
points = { $score ->
    [one] 1 point
   *[other] { $score } points
}
pupil-first-time = Right first time: { $known } of { $size }.
pupil-kept-going = You kept going, and got { $more } more.
pupil-learnt = Words learnt: { $solved } of { $size }.
pupil-tested = Spelt right: { $known } of { $size }.
test-waiting = Your answers are in. You will see your marks when the test ends.

refusal-blank = You did not type anything. Please enter a letter.
refusal-not-a-letter = That is not a letter. Please enter a letter.
refusal-whole-word = Please type the whole word.
refusal-other-script = { $letter } is from another alphabet, so it costs nothing. Please check the language of your keyboard.
refusal-repeated-hit = You have already found { $letter }. Please try another letter.
refusal-repeated-miss = You have already tried { $letter }, and it is not there.
refusal-repeated-answer = You have already tried { $answer }, and it is not the answer.
refusal-wrong-length = { $count ->
    [one] The answer has 1 letter, and that has { $typed }.
   *[other] The answer has { $count } letters, and that has { $typed }.
}
refusal-wrong-number = That number is not the one on the board. Please try again.
refusal-not-the-phrase = That is not the phrase. Please keep guessing.
refusal-inside-a-syllable = A syllable is found by its first letter. Please try a consonant.
refusal-no-clue = There is no clue for this one.
refusal-no-hint = Sorry, there is no hint to give.
refusal-no-help-in-a-run = A run has no hints or clues.
refusal-nothing-to-take-back = There is nothing to take back.
refusal-over = This game is over.
refusal-not-now = That is not possible at this point in the game.

## The end of a game

ending-won = You won! { ending-given-up }
ending-right = That is right! { ending-given-up }
ending-not-yet = Good try! { ending-given-up }
ending-capital = It is written with a capital: { $word }
ending-lost = You lost. { ending-given-up }
ending-given-up = { $phrase ->
    [yes] The phrase was { $answer }{ full-stop }
   *[no] The word was { $answer }{ full-stop }
}
# Specified.
ending-uncovered = Hooray! It took you { guesses }.
ending-uncovered-slowly = Solved. It took you { guesses }.
ending-uncovered-forms = { ending-uncovered } { ending-given-up }
ending-computer-won = { $phrase ->
    [yes] I won! Your phrase was { $answer }{ full-stop }
   *[no] I won! Your word was { $answer }{ full-stop }
}
ending-computer-lost = { $phrase ->
    [yes] You won! Your phrase beat me.
   *[no] You won! Your word beat me.
}
ending-disproved = That is no win, as one of your replies was wrong.
ending-meaning = { $answer }: { $meaning }{ full-stop }

## Par, which as in golf is what a good player would score; lower is better

par-misses = { $count ->
    [0] No misses.
    [one] 1 miss.
   *[other] { $count } misses.
}
par = { $standing ->
    [under] Par was { $par }, and you beat it!
    [level] Par was { $par }, and you matched it.
    [helped] Par was { $par }, but you had help.
    [both-lost] A good player would have lost this one too.
   *[over] Par was { $par }.
}

## A run: word after word, on one stock of misses

run-leg = { $best ->
    [0] Word { $number } · Par { $par }
   *[other] Word { $number } · Par { $par } · Best { $best }
}
run-won-back = You win back a miss, and go on with { $count }.
run-over = { $count ->
    [0] The run is over.
    [one] The run is over, with 1 word solved.
   *[other] The run is over, with { $count } words solved.
}
run-new-best = That is your best yet!
run-best = { $count ->
    [one] Your best is 1 word.
   *[other] Your best is { $count } words.
}
run-left = Go on from word { $number }.

## The day's result, which is shared

day-heading = Blanks { $day }
day-line = { $phrase ->
    [yes] Phrase: { $result } { $trail }
   *[no] Word: { $result } { $trail }
}
# $result is one of the next two, or "guesses".
day-result = { $result }, par { $par }
day-misses = { $count ->
    [0] no misses
    [one] 1 miss
   *[other] { $count } misses
}
day-unsolved = not solved
day-streak = { $count ->
    [one] Streak: 1 day
   *[other] Streak: { $count } days
}

## The titles of the built-in packs

# $language is what the pack's language calls itself.
pack-title = { $kind ->
    [phrases] Phrases · { $language }
    [pictures] Pictures · { $language }
    [dictionary] Dictionary · { $language }
   *[words] Everyday words · { $language }
}
pack-theme = { $name ->
    [birds] Birds
    [body] The Body
    [clothes] Clothes
    [food] Food
    [garden] The Garden
    [home] At Home
    [jobs] Jobs
    [music] Music
    [ocean] The Ocean
    [school] School
    [space] Space
    [sports] Sports
    [travel] Travel
   *[animals] Animals
}

## The review of a finished game

review-swing = The guess that mattered was { $guess }: your chance of winning went from { $before } to { $after }.
review-long-shot = The guess that mattered was { $guess }: its chance of being there was { $chance }.
review-narrowing = The guess that mattered was { $guess }: it cut the words that fit from { $before } to { $after }.
review-filling = { $count ->
    [one] The guess that mattered was { $guess }: it filled 1 blank.
   *[other] The guess that mattered was { $guess }: it filled { $count } blanks.
}
review-instead = The solver would have tried { $letter }.
review-unlucky = The solver would have tried it too.
review-heading = { $column ->
    [guess] Guess
    [result] Result
    [solver] Solver
    [before] Before
    [yours] Yours
    [theirs] Best
   *[after] After
}
review-note = { $kind ->
    [words] Before and After are the words that it could still choose from.
    [hitting] Yours and Best are how likely your letter and the solver's were to be there.
   *[winning] Before and After are the chances of winning with the solver's play.
}
review-outcome = { $hit ->
    [yes] hit
   *[no] miss
}

## Hints

hint = Try { $letter }. { $reason }
hint-bare = Try { $letter }.
reason-only = Only one answer fits, and { $letter } is in it.
reason-in-all = { $letter } is in every answer that fits, so it cannot miss.
reason-in-most = { $letter } is in { $holders } of the { $matches } answers that fit, more than any other letter.
reason-in-as-many = { $letter } is in { $holders } of the { $matches } answers that fit; no letter is in more.
reason-in-fewer = { $letter } is in { $holders } of the { $matches } answers that fit. { $commoner } is in more, but { $letter } does better in the long run.
reason-nothing-likely = No untried letter looks likely, so try { $letter }.
reason-estimated = { $grounds ->
    [blend] Going by the answers that fit and by how words are spelled, { likelihood }
    [list] Going by how the list's words are spelled, { likelihood }
    [phrases] Going by the words that could fill the blanks, { likelihood }
   *[spelling] Going by how words are spelled, { likelihood }
}
likelihood = { $letter } is about { $percent }% likely to be there.
outlook-sure = With the best play from here, you are sure to win.
outlook-wins = Good play from here wins { $percent }% of the time.
outlook-dodged = The word can still dodge you.
outlook-no-misses = Good play from here need not miss again.
outlook-few-misses = Good play from here will seldom miss again.
outlook-misses = Good play from here averages { $whole }.{ $tenths } more misses.

## The reverse game, in which the computer guesses

reverse-guess = I guess { $letter }. Where is it?
reverse-doubt = No word that I know fits your replies. If they are all right, I will go by spelling.
reverse-fits = { $word } fits all your replies. Well played!
reverse-misplaced = Your reply about { $letter } does not fit { $word }.
reply-shape = Please give the number of letters, up to { $most }: 5 for a word, or 3 4 for a phrase.
reply-taken = You told me that { $shown } is there, so { $guess } cannot be. You can take back a reply that was wrong.
reply-no-letter-there = No letter goes there.
reply-no-such-place = { $count ->
    [one] There is no place { $place }: your word has 1 letter.
   *[other] There is no place { $place }: your word has { $count } letters.
}
reply-unclear = Please give the places of { $letter }, such as 1 3, or say no.
reply-moved = That is not what you told me about { $letter }. You can take back a reply that was wrong.
reply-not-guessed = I have not guessed { $letter } yet, so please leave it out.
reply-misfit = { $word } does not fit the board.

## For a screen reader

spoken-empty = An empty board.
spoken-blank = blank
spoken-place = { $first ->
    [yes] { $word }
   *[no] Next word, { $word }
}
spoken-bare-word = { $count ->
    [one] 1 letter, all blank.
   *[other] { $count } letters, all blank.
}
spoken-word = { $count ->
    [one] 1 letter: { $cells }.
   *[other] { $count } letters: { $cells }.
}

figure-happy = { $figure ->
    [snowman] The sun has gone in, and the snowman has a little friend.
    [balloons] The balloons carry the bear over a rainbow.
    [flower] The flower blooms under a rainbow, with two seedlings.
   *[gallows] The scarecrow is free, and jumps for joy.
}
figure-whole = { $figure ->
    [snowman] The snowman is whole, with a robin on his arm.
   *[gallows] The scarecrow is complete.
}
figure-bare = { $figure ->
    [snowman] The snowman has melted away.
    [balloons] The bear has waved goodbye to his last balloon.
    [flower] The flower has dropped its last petal.
   *[gallows] The gallows stands empty.
}
figure-left = { $figure ->
    [flower] { $count ->
        [one] The flower has 1 petal left.
       *[other] The flower has { $count } petals left.
    }
   *[balloons] { $count ->
        [one] The bear has 1 balloon left.
       *[other] The bear has { $count } balloons left.
    }
}
figure-gained = The scarecrow has gained { figure-parts }.
figure-lost = The scarecrow has lost { figure-parts }.
figure-melted = The snowman has lost { figure-parts }.
figure-parts = { $count ->
    [0] nothing more
    [1] { $first }
    [2] { $first } and { $last }
   *[other] everything from { $first } to { $last }
}
figure-part = { $part ->
    [base] his base
    [body] his body
    [buttons] his buttons
    [eyes] his eyes
    [hat] his hat
    [head] his head
    [left-arm] his left arm
    [left-boot] his left boot
    [left-hand] his left hand
    [left-leg] his left leg
    [middle] his middle
    [nose] his nose
    [right-arm] his right arm
    [right-boot] his right boot
    [right-hand] his right hand
    [right-leg] his right leg
    [robin] his robin
    [scarf] his scarf
    [smile] his smile
   *[other] { $part }
}

## The solver: `blanks solve`, and its page

board-too-long = The board is too long. Please use at most { $most } characters.
board-control = The board holds a control character. Please use letters, and _ for blanks.
board-not-a-letter = { $sign } is not a letter, so it cannot be a wrong guess.
board-no-letters = The board has no letters or blanks. Please write it like or_n_e.
board-contradiction = { $letter } is on the board and among the wrong letters. Please remove it from one of them.

solver-fitting = { $answers ->
    [none] { solver-matches }.
    [composed] { solver-matches }. The likeliest answers:
    [some] { solver-matches }. The likeliest { $shown }:
   *[all] { solver-matches }:
}
solver-matches = { $matches ->
    [0] Nothing in the list fits
    [one] { $composed ->
        [yes] 1 listed entry fits
       *[no] 1 word fits
    }
   *[other] { $composed ->
        [yes] { $matches } listed entries fit
       *[no] { $matches } words fit
    }
}
solver-composed = Put together word by word:
solver-oversight = Is it { $answer }? That is far likelier, but it needs { $letter } under a blank too. A guess shows its letter everywhere, so check the board.
solver-full = The board is full, so there is nothing to guess.
solver-all-tried = Every letter has been tried.
solver-foreign = This list has none of the board's letters. Please choose another under “{ label-words-from }”.
solver-slight = <1%
solver-off = The solver is off while a class or a show is open, unless the host allows it.

label-title-solver = Solver · Blanks
label-solver = Solver
label-solver-link = Stuck on a puzzle? Ask the solver
label-solver-board = The board, with _ for each blank
label-solver-wrong = Wrong letters
label-solver-tiles = Tiles
label-solver-tile = Word { $word }, place { $place }: { $text }
label-solver-tile-blank = blank
label-solver-add-blank = + Blank
label-solver-add-word = + Word
label-solver-remove = Remove
label-solver-blank-out = Blank out
label-solver-clear = New board
label-solver-begin = Type the board, or tap it out with “{ label-solver-add-blank }”.
label-solver-tap-tile = Tap a tile to fill it, or a letter that missed.
label-solver-tap-letter = Now tap its letter, or more tiles.
label-solver-try = Try { $letter }
label-solver-best = Best letter
label-solver-answers = Answers
label-solver-words = Word by word
label-solver-words-note = Choose a word to fix it, and again to let it go.
label-solver-word = Word { $word }
label-solver-letters = Each letter's chance of being there
label-solver-switch = Allow the solver during classes and shows
label-solver-barred = Only you can use the solver while a class or a show is open.
label-solver-allowed = Pupils and players can use it too, until Blanks is next started.

## The game show: what the host says

part-toss-up = Toss-up for { $amount }
part-round = Round { $number } of { $rounds }
part-final = Round { $number }: the final spin
part-tie-break = Tie-break
part-bonus = Bonus round

said-welcome = Welcome to { label-show-name }!
said-began = { $part }.
said-category = { $part }. Category: { $category }{ full-stop }
said-spun = { $name } spins { $amount }.
said-lose-a-turn = { $name } spins Lose a Turn.
said-bankrupt = { $lost ->
    [0] { $name } spins Bankrupt, with nothing to lose.
   *[other] { $name } spins Bankrupt and loses { $lost }!
}
said-final-spin = The final spin! Consonants pay { $value }, vowels are free, and this is the last round.
said-bought = { $name } buys { $letter } for { $price }.
said-called = { $name } calls { $letter }.
said-found = { $paid ->
    [0] { $count ->
        [one] There is one { $letter }.
       *[other] There are { $count } { $letter }'s.
    }
   *[other] { $count ->
        [one] There is one { $letter }, for { $paid }.
       *[other] There are { $count } { $letter }'s, for { $paid }.
    }
}
said-absent = There is no { $letter }.
said-repeated = { $letter } has been called already.
said-only-vowels = Only vowels remain.
said-no-vowels = No vowels remain.
said-free-vowels = Everyone has tried, so vowels are free.
said-buzzed = { $name } buzzes!
said-wrong = { $name } says "{ $answer }". That is not it.
said-wrong-aloud = { $name } answers, but that is not it.
said-locked-out = { $name } is locked out.
said-passed = { $name } passes.
said-time-up = { $name } is out of time.
said-solved = { $name } solves "{ $answer }" and banks { $paid }!
said-unsolved = Nobody solves it. It was "{ $answer }".
said-prize-lost = It was "{ $answer }". The envelope held { $prize }.
said-given = { $name } draws an envelope, and is given { $letters }.
said-picked = { $name } picks { $letters }.
said-turned = { $count ->
    [0] None of them is there.
    [one] That turns 1 tile.
   *[other] That turns { $count } tiles.
}
said-lot = { $name } wins { $paid } by lot, as no puzzle is left to break the tie.
said-corrected = { $name } now has { $total }, by the host's correction.
said-undone = The host takes back the last move.
said-replaced = The host replaces the puzzle.
said-meanwhile = { $name } called { $letters }, and has { $amount }.
said-won = { $name } wins the show with { $total }!
said-rematch = A rematch, with new phrases!
said-evening = The evening so far.
said-standing = { $name }: { $total }.

## The game show: what it is waiting for

prompt-waiting = Waiting for the host to start.
prompt-locked-out = Waiting for the phones, or for their seats to be freed.
prompt-coming-up = Coming up: { $part }.
prompt-buzz = Buzz when you know it!
prompt-over = That is the end of the show.
prompt-ended = This show has ended.
ask-envelope = { $name } plays for a hidden prize.
ask-thought = { $name } is thinking.
ask-choice = { $spin ->
    [yes] { $name }, spin or solve.
   *[no] { $name }, solve or pass.
}
ask-choice-with-vowel = { $spin ->
    [yes] { $price ->
        [0] { $name }, spin, take a free vowel or solve.
       *[other] { $name }, spin, buy a vowel or solve.
    }
   *[no] { $price ->
        [0] { $name }, take a free vowel or solve.
       *[other] { $name }, buy a vowel or solve.
    }
}
ask-consonant = { $name }, call a consonant for { $amount }.
ask-letter = { $name }, call a letter. Consonants pay { $amount }.
ask-picks = { $name }, pick { $picks }.
ask-guesses = { $name }, solve it! Guess as often as you like.
ask-answer = { $name }, what is your answer?
picks = { $vowels ->
    [0] { consonants }
   *[other] { $consonants ->
        [0] 1 vowel
       *[other] { consonants } and 1 vowel
    }
}
consonants = { $consonants ->
    [one] 1 consonant
   *[other] { $consonants } consonants
}

## The game show: what cannot be done

show-not-now = That cannot be done just now.
show-not-your-turn = Please wait: it is { $name }'s turn.
show-host-only = Only the host can do that.
show-locked-out = { $name } is out of this toss-up.
show-paused = The show is paused.
show-over = The show is over.
show-no-such-seat = There is no such player.
show-not-a-letter = Please choose a single letter.
show-no-such-key = { $letter } is not in this show's alphabet. Please check the language of your keyboard.
show-spin-first = Please spin before you call a consonant.
show-consonant-needed = You have spun, so please call a consonant.
show-letter-first = Please call a letter first.
show-only-vowels = Only vowels remain, so there is nothing to spin for.
show-no-vowels = There are no vowels left to buy.
show-cannot-afford = A vowel costs { $price } of this round's money.
show-already-picked = You have { $letter } already. Please pick another letter.
show-wrong-picks = Please pick { $picks }.
show-empty-answer = Please give the whole answer.
show-nothing-to-undo = There is nothing to undo.
show-take-a-seat = Please take a seat first.
show-seat-taken = Another phone is playing for { $name }.
show-keep-your-seat = The show has begun, so please keep your seat.

## Rooms

room-closed = This room has been closed.
room-shut = The host is not letting anyone else in. Please ask them to open the door.
room-full = Sorry, this room is full.
room-no-nickname = Please type a nickname.
room-nickname-taken = Someone here has that nickname. Please choose another.
class-waiting = Waiting for pupils
class-count = { $pupils ->
    [one] 1 pupil, { $finished } finished
   *[other] { $pupils } pupils, { $finished } finished
}
class-ended = Ended: { class-count }
too-many-teams = There can be at most { $most } teams.

## Homework, and links that carry their own words

homework-solved = Solved: { $solved } of { $size }
homework-first-time = At the first try: { $first_time } of { $size }
homework-missed = To practise: { $missed }
homework-typed = Typed for { $word }: { $typed }
homework-typed-and-more = Typed for { $word }: { $typed } (more that are not shown: { $more })
link-cut-off = This link or file has been cut off or changed. Please copy the whole of it, or ask for it again.
link-foreign = This link holds nothing that Blanks can play. Please ask for it again.
link-later = This was made by a later version of Blanks. Please open it with that version.
needs-the-program = Playing on several devices needs the Blanks program, which joins them up: install it as its README says, and run “blanks serve --lan”. From this page, “Send home” gives each pupil a list to play alone.

## Worksheets

sheet-untitled = Word puzzles
sheet-name = Name
sheet-date = Date
sheet-version = Version { $letter }
sheet-bank = Word bank
sheet-key = Answer key
sheet-task = { $clues ->
    [yes] { $bank ->
        [yes] Use the clues and the word bank to fill in the empty boxes.
       *[no] Use the clues to fill in the empty boxes.
    }
   *[no] { $bank ->
        [yes] Use the word bank to fill in the empty boxes.
       *[no] Fill in the empty boxes.
    }
}
sheet-note = { $whole ->
    [yes] { sheet-puzzles }. Made with Blanks, seed { $seed }.
   *[no] { sheet-puzzles } from a list of { $all }. Made with Blanks, seed { $seed }.
}
sheet-puzzles = { $count ->
    [one] 1 puzzle
   *[other] { $count } puzzles
}
# The title of a spelling sheet whose list has no name.
sheet-spelling = Spelling
sheet-cover-task = Look at the word. Cover it. Write it. Then check it.
# The headings of two columns. The second is narrow.
sheet-look = Look
sheet-write = Cover and write
sheet-teachers-copy = Teacher's copy
sheet-read-out = Say the number and the word. Read its sentence, then say the word again.
sheet-withheld = Where a sentence would show another word of this test, pupils have only a line.
sheet-first = Words 1 to { $count } of { $all }.

## A text that is too long

field-too-long = { $field ->
    [nickname] A nickname can have at most { $most } characters.
    [teams] A team's name can have at most { $most } characters.
    [clue] A clue can have at most { $most } characters.
    [name] A list's name can have at most { $most } characters.
   *[answer] An answer can have at most { $most } characters.
}

## Requests that come to nothing

error-moved-on = The game has moved on.
error-host-only = This is for the host only. If that is you, please open the link that “blanks serve” printed.
error-storage = Sorry, that did not work. The host's terminal says why.
error-no-list = There is no such list. It may have been deleted.
error-no-sitting = This game is no longer here. Please start another.
error-no-challenge = There is no such challenge. Please ask for a new link.
error-no-room = There is no such room. It may have been deleted.
error-no-code = No room has that code. Please check it and try again.
error-no-seat = You are not in this room any more. Please join again.
error-damaged-game = This game is damaged, and cannot go on. Please start another.
error-too-many = There have been too many tries. Please wait a moment.
error-too-slow = That took too long. Please try again.
error-wrong-address = Please use the address that is on the host's screen, or one that “blanks serve” printed.
error-not-shared = The host is not letting other devices join just now. Please ask them to turn that on.
error-not-public = This address is only for joining a room. Please use the host's invitation.

## Every page

page-home-link = Blanks: home
page-language = Language of this page
# Shown in every language but English.
page-translated = This translation was written by a language model.
page-needs-scripts = Blanks needs JavaScript. Please turn it on.
page-too-old = This browser is too old for Blanks, so the page may not work. Please update it, or use Safari 15.4, Chrome 100, Firefox 115 or later.
page-refused = Blanks does not answer at this address

## The pages' own labels. A page fills their gaps, so none may have a plural.

label-title-home = Blanks
label-title-play = Play · Blanks
label-title-projector = Projector · Blanks
label-title-class = Class · Blanks
label-title-join = Join · Blanks
label-title-pupil = Your words · Blanks
label-title-stage = { label-show-name }
label-title-podium = Your podium · Blanks
label-title-missing = Not found · Blanks

label-sorry = Sorry!
label-go-home = Go home
label-try-again = Try again
label-missing-heading = We drew a blank
label-missing = There is no page at this address.
label-unreachable = Blanks cannot be reached. Is it still running?
label-failed = That did not work.
label-let-others-join = Let other devices join
label-address-to-share = Address to share
label-switch-is-off = For now, only this computer can play.
label-switch-is-on = If a firewall asks, allow Blanks. Devices must be on the same network.
label-switch-resumed = Other devices were playing before Blanks restarted, so they can join again.
label-locked-out = Other devices have seats here, but cannot join since Blanks restarted.
label-no-network = This computer is on no network. Connect it to Wi-Fi or a hotspot.
label-link-only-here = For now, this link works only on this computer. For another device, the host can let it join from the home page; then make the link again.
label-reconnecting = Reconnecting…
label-unsaved = Saving has stopped, and Blanks is holding everything in memory until it can save again. Keep it running; its terminal says why.
label-close = Close
label-cancel = Cancel
label-copy = Copy
label-copied = Copied
label-copy-by-hand = Selected: now copy it

## Labels: choosing a game

label-home-heading = Blanks: letter-guessing games
# The way in for teachers.
label-teach-heading = Teach
label-teach = Paste a list, then play it on the projector, on tablets or on paper.
label-file-teach = Paste a list, then play it on the projector, print it or send it home.
# The network switch and backups are behind this.
label-this-computer = This computer
label-about-show = Host a game show, with a wheel on the television and phones for buzzers.
label-file-about-show = Host a game show on one screen, with a wheel and computer players.
label-have-a-code = Have you got a room code?
label-play = Play
label-mode-hangman = Hangman
label-mode-puzzle = Phrase puzzle
label-mode-daily = Daily word
label-mode-daily_phrase = Daily phrase
# Word after word, until the misses run out.
label-mode-run = Run
label-mode-evil = Evil hangman
label-mode-reverse = Reverse hangman
label-mode-practice = Practice
label-mode-challenge = A friend's challenge
label-mode-projector = Projector
label-about-hangman = Find the word before your misses run out.
label-about-puzzle = Uncover a phrase in as few guesses as you can.
label-today = Today
label-about-daily = One word a day, the same for everyone.
label-about-par = Par is what a good player would score.
label-about-run = Word after word on one stock of misses. Beat par to win one back.
# Said of a game that is begun, but not finished.
label-go-on = Go on
label-in-english = In English
label-your-days = Your days
label-earlier-month = Earlier month
label-later-month = Later month
# What a calendar's marks mean.
label-word-solved = Word solved
label-word-unsolved = Word not solved
label-phrase-solved = Phrase solved
label-phrase-unsolved = Phrase not solved
label-pick-a-theme = Pick a theme
label-picture-packs = Picture clues in many languages
label-challenge = Challenge a friend
label-challenge-secret = Your secret word or phrase
label-challenge-make = Make a link
label-challenge-send = Send this link. It gives nothing away.
label-challenge-copy = Copy the link
label-optional-clue = A clue, if you like
label-language = Language
label-language-not-set = Not set
label-change-game = Change game
label-game = Game
label-words-from = Words from
label-group-saved = Your lists
label-group-words = Words and phrases
label-group-themes = Themes
label-group-pictures = Pictures
label-misses-allowed = Misses allowed
label-show-clues = Show clues
label-clues-always = Always
label-clues-ask = When I ask
label-clues-never = Never
label-difficulty = Difficulty
label-difficulty-any = Any
label-difficulty-easy = Easy
label-difficulty-medium = Medium
label-difficulty-hard = Hard
label-figure = Figure
label-figure-balloons = Balloons
label-figure-snowman = Snowman
label-figure-flower = Flower
label-figure-gallows = Scarecrow

## Labels: playing

label-letters = Letters
label-key-hit = { $letter }, found
label-key-picked = { $letter }, picked
label-key-miss = { $letter }, not there
label-pick-a-letter = Pick a letter.
label-type-a-letter = Type a letter
label-not = Not
label-wrong-answers = Wrong answers
label-waiting = Waiting to be played: { $moves }
label-not-played = The game had moved on, so this was not played: { $moves }
label-your-secret = your secret
label-your-move = your move
label-category = Category: { $category }.
label-clue-is = Clue: { $clue }.
label-tally = { $tally }.
label-letter-or-answer = A letter or the whole answer
label-know-the-answer = Know the answer?
label-guess = Guess
label-clue = Clue
label-hint = Hint
label-give-up = Give up
label-give-up-question = Give up, and see the answer?
label-give-up-yes = Yes, give up
label-play-again = Play again
label-new-run = New run
label-end-run = End the run
label-end-run-question = End this run, and see the answer? If you only leave the page, it is kept.
label-end-run-yes = Yes, end it
label-more-games = More games
label-share = Share your result
label-review = Review
label-review-heading = Your guesses beside the solver's
label-shape-note = For a phrase, give each word's length, such as 3 4.
label-start = Start
label-tap-places = Tap each place.
label-place = Place { $place }
label-there = There
label-not-there = Not there
label-take-back = Take back
label-what-was-it = What was it?
label-tell-me = Tell me
label-teams = Teams
label-show-the-answer = Show the answer
label-show-the-answer-question = End this word, and show everyone the answer?
label-show-the-answer-yes = Yes, show it
label-undo = Undo
label-redo = Redo
label-next-word = Next word
label-type-a-secret = Type a secret
label-retype = Retype the secret
label-retype-note = This word starts again, with the scores as they were before it.
label-in-order = Play the list in order
label-full-screen = Full screen

## Labels: spelling, and words that are spoken

label-spell-it = Type the whole word.
label-your-spelling = Your spelling
label-check = Check
label-delete-letter = Delete a letter
# The names of keys on the screen. Shift makes the next letter a capital.
label-key-shift = Shift, for a capital
label-key-space = Space
label-key-apostrophe = Apostrophe
label-key-hyphen = Hyphen
# Said while a word is shown for a few seconds.
label-look-carefully = Look carefully. It will soon be covered.
label-cover-it = Cover it
label-look-again = Look again
label-hear = Hear it
label-slower = Slower
label-read-clue = Read the clue
# $language is a language's name, as the browser gives it.
label-no-voice = This device has no voice for { $language }, so it cannot speak. You can still play.

## Labels: learning words, a test of them, and stars

# The three steps of a week's spelling. Each is a verb or a noun, of one word.
label-step-learn = Learn
label-step-practise = Practise
label-step-test = Test
label-steps = Steps
# $step is one of those three.
label-step-done = { $step }: done
label-next-step = Next: { $step }
label-done-so-far = { $done } of { $size } done
label-stop-here = You can stop here, and go on another day.
label-more-words = There are more words to do.
label-look-then-cover = Look and say it. Then cover it.
# A button beside “Hear it”, which says the whole sentence. Keep it short.
label-hear-sentence = Sentence
# What a screen reader says for the place of a covered word.
label-covered = The word is covered.
# Each of these two is followed by a spelling.
label-you-wrote = You wrote
label-word-is = The word is
# For a screen reader. $letters are those in which a misspelling differs.
label-letters-lacking = Missing: { $letters }.
label-letters-extra = Not needed: { $letters }.
label-word-number = Word { $number }
label-test-type = Type the word. You have one try.
label-test-listen = Listen, then type. You have one try.
label-test-teacher = Listen to your teacher. You have one try.
label-ask-teacher = This device cannot speak. Ask your teacher to say word { $number }.
label-skip-word = Skip
label-skip-word-question = Skip this word? You cannot come back to it.
label-skip-word-yes = Yes, skip it
label-wait-for-teacher = All done! Wait for your teacher.
label-test-over = The test is over
label-your-words = Your words
label-spelt-right = Right
label-skipped = Skipped
label-your-stars = Your stars
label-stars = Stars: { $stars }
# The rows of stars: for old lessons together, and for this one.
label-stars-before = Before
label-stars-now = This time
label-hand-in = Hand it in
label-your-code = Your code
label-code-note = Copy this code into your book, for your teacher.
label-message-note = Or send your teacher all of this message.
label-share-message = Share
label-title-cards = Learn · Blanks
label-show-it = Show it
label-word-before = Back
label-cards-keys = A clicker or the arrow keys cover, show and go on.

## Labels: setting up the projector

label-about-projector = One big game for the whole room. No answer is shown until its game ends.
label-first-secret = Or start with a secret, typed unseen
label-play-together = Play together
label-team-number = Team { $number }
# Six names, parted by commas.
label-team-names = Foxes, Whales, Frogs, Lions, Owls, Flamingos
label-unseen-secret = The secret, which stays unseen
label-play-it = Play it

## Labels: rooms and classes

label-join-a-room = Join a room
label-join-in = Join in
label-join = Join
label-room-code = Room code
label-your-nickname = Your nickname
label-carry-on = Carry on as { $nickname }
label-tap-your-name = Tap your name
label-not-listed = My name is not here
label-name-in-use = { $nickname } has joined already. Is that you?
label-that-is-me = Yes, that is me
label-go-back = Go back
label-claim-waiting = Ask your teacher or host to let you in. Your number is { $number }.
label-claim-refused = You were not let in. Please check your name.
label-claim-asks = { $nickname } asks to carry on at the device that shows { $number }.
label-let-in = Let them in
label-refuse = Refuse
# On a shared tablet, this leads back to the choice of pupils.
label-someone-else = Someone else
label-room-language = Language for everyone
label-own-language = Each device's own
label-how-to-join = How to join
label-qr-code = QR code to join
label-scan-this = Scan this, or go to { $address } and type
label-another-try = Another try
label-solved = { $solved } of { $size } solved
label-well-done = Well done!
label-class-ended = This class has ended
label-class-results = Results, with answers
label-end-class = End the class
label-end-class-question = End the class for everyone, and show the results?
label-end-test-question = End the test for everyone, and give them their marks?
# A link for the teacher, on the page that the whole class sees.
label-test-words = Words and marks (do not project)
label-end-class-yes = Yes, end it
label-finished = Finished
label-so-far = { $solved } of { $size }
label-remove-pupil = Remove { $nickname }
label-remove-pupil-question = Remove { $nickname }, with their results?
label-remove-pupil-yes = Yes, remove them
label-close-door = Close the door
label-open-door = Open the door
label-door-shut = The door is closed, so nobody new can join.
label-same-device = On the same device as { $names }
label-class-needs-program = Pupils' devices cannot join from this page. For that, install the Blanks program as its README says, and run “blanks serve --lan”.

## Labels: homework, and the one-file page

label-title-homework = Homework · Blanks
label-who-is-playing = Who is playing?
label-your-name = Your name
label-name-needed = Please type your name.
# On a shared device, this leads back to the choice of children.
label-not-name = Not { $name }?
label-unnamed-work = Someone has already begun this homework on this device. Was that you, { $name }?
label-not-me = No, that was someone else
label-earlier-work = This device has your earlier work on this homework, but your school's site shows none. Carry on with that work?
label-preview = This is a preview. Nothing is kept.
label-not-counted = Your school's site has opened this only to be looked at, so what you do now is not counted.
# One go at the whole homework.
label-attempt = Attempt { $number }
label-how-it-went = How it has gone
label-see-summary = See your summary
label-copy-summary = Copy the summary
label-print = Print
label-start-again = Start again
label-start-again-question = Start again from the first word? This attempt stays in your summary.
label-start-again-yes = Yes, start again
label-progress-unkept = This browser is not keeping your progress, so finish before you close this page.
label-progress-offline = You are offline, so your school's site may not have your latest work. When you are back online, open this homework again on this device.
label-progress-unsent = Your school's site did not take your progress. Keep this page open, and copy the summary when you finish.
# The one-file page says each “label-file-NAME” in place of “label-NAME”.
label-file-unsaved = This browser is not keeping your lists and games: its storage is full or turned off. They last until you close or reload this tab, so download any list that you want to keep.
label-some-unreadable = Some things kept in this browser are damaged, or are from a later version of Blanks. They are skipped, and kept.
label-one-screen = Everyone plays on this screen. For phones as buzzers, install the Blanks program as its README says, and run “blanks serve --lan”.
label-file-no-phone-note = Take turns at the keyboard, or tap the screen.
label-file-seat-no-phone = On this screen
label-file-link-only-here = For now this link works only on this computer. To play on another device, put this page on a website and make the link there.
label-file-unreachable = Part of Blanks could not be fetched. Please check your connection, and try again.
label-engine-stopped = Sorry, Blanks could not do that. Nothing that was saved is lost, so please try again.
label-download-page = Download Blanks as one file
label-licences = Licences
label-works-offline = Blanks now works on this device without a connection.
label-leave-question = Leave this page? Your changes are not saved.

## Labels: the game show

label-show-name = The Blanks Show
label-start-the-show = Start the show
label-no-phone-note = Anyone without a phone plays on this screen.
label-players = Players
label-in-the-audience = In the audience
label-take-a-seat = Take a seat
label-wrong-seat = Wrong seat? Take another
label-play-as = Play as { $name }
label-join-team = Join { $name }'s team
label-how-to-sit = Pick a seat to play. If you had one on another device, join again with the same nickname.
label-spin = Spin
label-pass = Pass
label-pass-question = Pass? The bonus round gives no second chance.
label-pass-yes = Yes, pass
label-wait-for-the-wheel = The wheel is still turning, so this was not played: { $moves }
label-not-your-move = No letter can be called here just now, so this was not played: { $moves }
label-not-sent = The connection failed, so this may not have been played: { $moves }
label-answer-cut-off = The turn ended before { $name } finished, so that answer was not played.
label-solve = Solve
label-your-answer = Your answer
label-vowel-price = Vowels: { $price }
label-buzz = Buzz!
label-buzz-for = Buzz: { $name }
label-banked = banked
label-amount-banked = { $amount } banked
label-amount-tonight = { $amount } in all
label-seat-winner = Winner
label-seat-to-play = To play
label-seat-locked-out = Locked out
label-seat-computer = Computer
label-seat-phone = Phone: { $nickname }
label-seat-no-phone = No phone yet
label-the-winner = The winner
label-the-winner-is = The winner is
label-wheel = The wheel.
label-wheel-shows = The wheel shows { $wedge }.
label-wheel-spinning = The wheel is spinning.
label-round-and-round = Round and round it goes…
label-wedge-bankrupt = Bankrupt
label-wedge-lose_a_turn = Lose a Turn
label-tile-turned = { $letter }: word { $word }, letter { $place }.
label-seconds-left = Seconds left: { $seconds }
label-ten-seconds-left = 10 seconds left.

## Labels: the host's buttons on the stage

label-mute = Mute
label-open-desk = Host's desk, with answers
label-another-show = Another show
label-hurry = Skip the computers' moves
label-rematch = Rematch
label-used-letters = Used: { $letters }
label-home = Home
label-pause = Pause
label-resume = Resume
label-skip = Skip the wait
label-turn-a-tile = Turn a tile
label-final-spin = Final spin
label-final-spin-question = Make the final spin? This round will be the last.
label-final-spin-yes = Yes, spin
label-final-spin-no-round = There is no round to end just now.
label-final-spin-too-late = The round ended before the final spin, so that was not made.
label-final-spin-waits = The final spin will come after this move.
