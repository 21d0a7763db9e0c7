### What only the terminal, a script or the host's own pages say. It is not
### translated. Everything that a player is told is in `../../locales/`.

## The terminal

# Specified.
need-phrase = Enter a phrase:
need-secret = Enter a secret (it will not be shown):
# Specified.
news-classic-repeat = You already guessed this letter
# Specified.
news-classic-slip = Please enter only a single letter

## Opening a room

room-show-title = { label-show-name }: { $list }
room-no-such-nickname = Nobody here has that nickname.
too-many-rooms = { $most } rooms are open. Please end one first.
show-cannot-begin = The show cannot begin: { $why }.
show-too-few-phrases = This show needs { $needed } phrases, and the list has { $found }. Please choose a longer list, fewer rounds or a quick show.
show-unplayable = That phrase cannot be played here. Please keep to the letters of this show's keyboard.
show-bad-seat = The show cannot begin, because of seat { $seat }: { $why }.
show-bad-part = { $part }: { $why }
show-no-phrase = This has no phrase yet. Please type one, or drop it.
show-no-phrase-left = The list has no phrase left that is new. Please type one, or set up another show.
show-none-of-category = This show has no unused phrase of the category “{ $category }”. Please type a phrase too, or leave the category empty.
show-no-more-phrases = A rematch needs { $lacking ->
    [1] 1 more new phrase
   *[other] { $lacking } more new phrases
} in this show's alphabet. Please choose another list.
said-substituted = The host replaces the next puzzle.
show-unread-round = The round “{ $text }” means nothing here, so its phrase may go anywhere. Please use a number, toss-up, bonus or spare.
unclear-empty = Please type an amount, such as 250.
unclear-amount = “{ $text }” is not a whole amount. Please type it like 2500 or 2,500.
unclear-wedge = “{ $text }” is not a wedge. Please use an amount, Top, Bankrupt or Lose a turn.
unclear-commas = “{ $text }” could be one amount or several. Please put a space between amounts, or leave the commas out.
no-such-translation = Blanks has no translation with the code “{ $code }”. Please choose from { $codes }.
room-no-such-claim = That device has stopped asking. It can ask again from the join page.

## Registers

register-empty = Please paste at least one name, each on a line of its own.
register-too-long = A register can have at most { $most } pupils. Please split it.
register-long-name = The name that begins “{ $name }” has more than { $most } characters. Please put each name on a line of its own.
register-left-out = Only names are kept. The rest is left out: { $columns }.
register-known = { $names } on the register already. For two children of one name, give it twice.
register-name-taken = There is a pupil called “{ $name }” already. If they are the same child, please merge them.
register-no-pupil = Nobody here is called “{ $name }”. Please reload the page.
register-all-known = There is nothing to revise: every word was known when it was last met.
error-no-register = There is no such register. It may have been deleted.

## Lists

list-empty = Please add at least one word first.
list-entry = Entry { $number }: { $why }
list-too-long = That list has { $entries } entries, and one in the browser can have { $most }. Please split it, or play it in the terminal.
list-unreadable = That cannot be used: { $why }
list-format = For the format, { $why }.
list-roles = Please choose a column to hold the words.
list-parts = To be saved as several, a list must have from 1 to { $most } categories.
list-parts-saved = Saving these again replaces { $names }. Any changes made there since the last split are lost.
list-kana = It has more kanji than a list can, so its kana in column { $column } are played.
list-form = Play as “{ $plain }”
list-forms = Play as “{ $plain }”, and also accept “{ $others }”
workbook-too-large = That is more than an Excel sheet can hold. Please download the CSV.
list-changed = This list has been changed somewhere else since you opened it.
list-file-damaged = This file is damaged. Please download it again.
list-is-a-backup = This file is a backup of everything, not one list. Please use “Restore a backup” under “Teach”.
backup-damaged = This file is damaged, or was not made by “Back up everything”. Nothing has changed. Please choose another.
backup-is-a-list = This file is one list, not a backup. Please open it with “New word list”.
backup-is-an-export = This file is an export from a terminal. Please give it to “blanks history --import”.
backup-known = Everything in that backup is here already.
backup-restored = Restored { $lists }, { $games } and { $others }.
backup-doubled = { $restored } { $doubled } of them had changed here too, so both versions are kept.

## Sending homework

homework-about = Pupils { $steps ->
    [all] learn, practise and are tested on
    [learn] look at, cover and write
    [test] are tested on
   *[practise] { $is_spelt ->
        [yes] spell
       *[no] play
    }
} { $is_all ->
    [yes] { $size ->
        [one] this one word
       *[other] these { $size } words
    }
   *[no] { $size } of these { $out_of } words, the same for everyone,
} { $in_order ->
    [yes] in the list's order
   *[no] each in their own order
}{ $steps ->
    [test] , with one try at each.
    [all] . Until the test, a missed word comes back.
   *[practise] , and a missed word comes back.
}
homework-revised = From earlier weeks they also have: { $words }.
homework-test = In the test, each word is { $is_spoken ->
    [yes] spoken. A device with no voice gives its clue, or else a brief look at it.
   *[no] given by its clue.
}
homework-local-address = Pupils cannot reach { $host } from home, as only this computer or its own network knows it. Give the address of a public website, or send the file.
homework-in-drive = Google Drive shows a page's source, and does not run it. Send the file instead, for pupils to download.
homework-long-link = This link has { $length } characters, and Google Classroom refuses one of over { $most }. Send the file, or fewer words.
test-needs-clues = “{ $word }” has no clue to be tested by. Give it one, or have the words spoken or read out.
homework-bad-address = Please give the whole address of the hosted page, such as https://example.org/blanks.html.
homework-no-page = Files for homework are made from blanks.html, which this copy of Blanks lacks. Put that file beside the program, or give its path in BLANKS_PAGE. In the source, scripts/build_page.sh makes it.
homework-wrong-page = The blanks.html beside this program, or named in BLANKS_PAGE, is damaged or of another version. Please replace it. In the source, scripts/build_page.sh makes it.

## Results that are handed in

hand-in-bad-code = That is not a code for this homework. Check it for a slip of the pen: codes have no vowels, and no L, S, Z, 0, 1, 2, 5 or 8.
hand-in-other-homework = That is a code for “{ $title }”, sent on { $day }. Choose that homework to enter it.
hand-in-other-words = That is a code for this list's new words. Make a file or a link of them under Send home, and then choose that homework here.
hand-in-too-many = That has more than { $most } results. Please paste it in parts.
hand-in-none = No result was found in that. Each has a code, such as BCDF-GHJK.
hand-in-pasted = { $counted } counted, { $repeated } here already, and { $asked } to check.
hand-in-unreadable = “{ $line }”: { $why }
hand-in-whose = Whose is “{ $name }”, with { $known } of { $size }?
hand-in-instead = { $name } has { $had } already. This is another result, with { $known } of { $size }.
hand-in-summary = { $is_whole ->
    [yes] Everyone has a result.
   *[no] { $done } of { $all } have a result. Not yet: { $owing }.
}

## A field that is wrong: its name as the page gives it, and the cure

field-wrong = { $field ->
    [mode] There is no such game. Please choose hangman, puzzle, daily, evil, reverse or practice.
    [figure] There is no such figure. Please choose balloons, snowman, flower or gallows.
    [misses] Please set “Misses allowed” to a whole number from 1 to 12.
    [step] Please set the step to learn, practise or test.
    [steps] Please set the steps to all, learn, practise or test.
    [prompt] Please give a test's words by clue, spoken or teacher.
    [missed] That is not one of this test's words. Please reload the page.
    [clues] Please set “Show clues” to always, ask or never.
    [difficulty] Please set “Difficulty” to easy, medium or hard, or leave it out.
    [date] Please give a real date, such as 2026-03-31.
    [language] Please give “Language” as a code, such as en, es, de or tr.
    [accents] Please set “Accents” to loose or strict.
    [words] Please set “How many” to a whole number from 1 to 200.
    [players] Please give each player a name.
    [rounds] Please set “Rounds” to a whole number from 1 to 20.
    [wheel] Please check “Wedges”: a wedge must be a whole amount with no currency sign, top, bankrupt or lose_a_turn. A wheel has 2 to 48, and at least one must pay.
    [top] Please give “Top wedge in each round” one or more { field-amounts }.
    [toss_ups] Please give “Opening toss-ups” at most 10 { field-amounts }.
    [prizes] Please give “Bonus prizes” one or more { field-amounts }.
    [vowel_price] Please set “Price of a vowel” to { field-amount }.
    [minimum_win] Please set “Least for solving” to { field-amount }.
    [final_spin_extra] Please set “Final spin adds” to { field-amount }.
    [tie_break] Please set “Tie-break” to a whole amount from 1 to 1,000,000,000.
    [total] Please set the score to { field-amount }.
    [turn] Please set “Limit for a turn” to { field-limit }.
    [answer] Please set “Limit after a buzz” to { field-limit }.
    [bonus] Please set “Limit for the bonus” to { field-limit }.
    [reveal] Please set “Between toss-up tiles” to 0.1 to 60 seconds.
    [computer] Please set “Before a computer moves” to 0 to 3600 seconds.
    [interval] Please set “Between puzzles” to 0 to 3600 seconds.
    [given] Please set “Letters given” to a whole percentage from 0 to 90.
    [versions] Please set “Different versions” to a whole number from 1 to 26.
    [count] Please set the number of puzzles to a whole number from 1 to 200.
    [seed] Please give the seed as a whole number, as the answer key shows it.
    [bank] Please set “Include a word bank” to true or false.
    [rules] Please set “Game” to hangman or spelling.
    [letters] Please set “Letters given” to none, first or vowels.
    [extra_misses] Please set “Extra misses” to a whole number from 0 to 11.
    [most_words] Please set “Words at most” to a whole number from 1 to 200, or leave it empty.
    [key] Please give “key” as 32 hexadecimal digits.
   *[other] Please correct “{ $field }”, or leave it out ({ $detail }).
}
field-amount = a whole amount with no currency sign, from 0 to 1,000,000,000
field-amounts = whole amounts with no currency sign, such as 2,500, and none above 1,000,000,000
field-limit = 1 to 3600 seconds, or leave it empty for no limit

## Requests that no player's page makes

error-not-json = That is not JSON: { $detail }.
error-incomplete = That request is incomplete: { $detail }.
error-not-a-command = That is not a command of this game, with its turn.
error-no-results = Only a class has results.
error-no-figure = There is no such figure.
error-no-route = There is no such route or file.
error-damaged-show = This show cannot go on, as { $why }. Please start another.
error-too-large = That is too large. A list can have 16 MiB, a backup 256 MiB through “Restore a backup”, and anything else 16 KiB.
error-not-sent-as-json = Please send JSON, with “Content-Type: application/json”.
error-address-down = This computer does not have that address now. Please choose another.
error-cannot-listen = Blanks could not make that change, and its window says why. Please close it and start it again.
error-other-site = Other sites may not use this server.

## Pages

# The one-file page and the site have these four as HTML, for when nothing can run.
page-not-started = Blanks has not started
page-open-in-a-browser = Please open this file in a web browser, with JavaScript on: Safari 15.4, Chrome 100, Firefox 115 or later. If you have, it may have been cut off, so fetch it again.
page-not-fetched = Please check the connection, and reload. Blanks needs JavaScript, and Safari 15.4, Chrome 100, Firefox 115 or later.
page-on-an-ipad = An iPad or a phone only previews files, and cannot play them. Please ask for a link instead.
label-title-teach = Teach · Blanks
label-title-list = Word list · Blanks
label-title-term = Term · Blanks
label-title-hand-in = Enter results · Blanks
label-title-results = Results · Blanks
label-title-show = Set up { label-show-name }
label-title-desk = Host's desk · Blanks
