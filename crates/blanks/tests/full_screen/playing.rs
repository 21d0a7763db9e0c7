//! What the keys and the mouse do.

use crate::common::Sandbox;
use crate::pty::*;
use crate::{open, open_list, with_list};

#[test]
fn one_key_is_one_guess() {
    let sandbox = with_list("orange");
    let mut pty = open_list(&sandbox, &[]);
    pty.press("r").see("Yes, R appears once.").see("▐ R ▌");
    pty.press("Z").see("5 misses left · Z");
    pty.press("z").see("already tried Z").see("5 misses left");
    pty.press("oange").see("You won! The word was ORANGE.");
    pty.press(ENTER).see("6 misses left");
}

#[test]
fn chords_arrows_and_pasted_text_are_never_guesses() {
    let sandbox = with_list("orange");
    let mut pty = open_list(&sandbox, &[]);
    let ctrl_b_alt_x_both = "\x02\x1bx\x1b\x18";
    let paste = "\x1b[200~quiz\r\x1b[201~";
    pty.press(ctrl_b_alt_x_both).press(DOWN).press(RIGHT).press(paste);
    pty.press("o").see("Yes, O appears once.").see("6 misses left");
}

#[test]
fn a_whole_answer_can_be_corrected_cancelled_or_pasted() {
    let sandbox = with_list("orange");
    let mut pty = open_list(&sandbox, &[]);
    pty.press("\roranges\r")
        .see("The answer has 6 letters, and that has 7.")
        .see("› oranges");
    pty.press(ESCAPE).see("Enter Solve").see("6 misses left");
    pty.press("\r\x1b[200~O-range!x\x1b[201~").press(BACKSPACE).press(ENTER);
    pty.see("You won!");
}

#[test]
fn hint_clue_giving_up_and_review_are_one_key_each() {
    let sandbox = Sandbox::new();
    let args = ["hangman", "--pack", "pictures-es", "--clues", "ask"];
    let mut pty = open(&sandbox, &args);
    pty.see("! Clue").press("!");
    pty.until("the clue", |pty| !pty.text().contains("! Clue"));
    pty.press("?").see("Try ").press("ñ");
    pty.press("*").see("The word was").press("?").see("Solver");
    pty.press(ESCAPE).see("The word was");
}

#[test]
fn the_mouse_works_on_the_menu_the_alphabet_and_the_controls() {
    let sandbox = Sandbox::new();
    let mut pty = open(&sandbox, &[]);
    pty.click("Packs").click("Birds").see("Hangman · Birds");
    pty.click("Q   R").until("a reply", |pty| {
        pty.text().contains("there is no Q") || pty.text().contains("Yes, Q")
    });
    pty.click("Give up").see("The word was");
}

#[test]
fn keys_typed_while_the_adversary_thinks_are_all_played() {
    let sandbox = with_list("cat\ndog\nhen\npig");
    let mut pty = open_list(&sandbox, &["--evil"]);
    pty.press("qxzjv").see("1 miss left · Q X Z J V");
}

#[test]
fn a_friends_secret_never_reaches_the_terminal() {
    let sandbox = with_list("cat");
    let mut pty = open_list(&sandbox, &["--ask"]);
    pty.press("ŝŝŝŝ").see("› ••••").press(ENTER).see("6 misses left");
    assert!(!pty.written().contains('ŝ'));
}

#[test]
fn a_phrase_can_be_shown_while_it_is_typed() {
    let sandbox = Sandbox::new();
    let mut pty = open(&sandbox, &["wheel"]);
    pty.press("Go on").see("•••••").press("\t").see("› Go on").press(ENTER);
    pty.see("0 guesses").press("gozn").see("It took you 4 guesses.");
}

#[test]
fn reverse_replies_are_marked_refused_and_taken_back() {
    let sandbox = with_list("ара");
    let mut pty = open_list(&sandbox, &["--reverse"]);
    pty.press("3\r").see("I guess А.").press(" ").see("▐ А ▌│");
    pty.click("│\n").see("▐ А ▌│   │▐ А ▌").press(ENTER).see("I guess Р.");
    pty.press("1\r").see("You told me that А is there");
    pty.press(BACKSPACE).see("I guess А.").press("13\r").see("I guess Р.");
    pty.press(RIGHT)
        .press(RIGHT)
        .press(" \r")
        .see("I won! Your word was АРА.");
}

#[test]
fn a_beaten_computer_checks_the_players_word() {
    let sandbox = with_list("aha");
    let mut pty = open_list(&sandbox, &["--reverse", "--misses", "1"]);
    pty.press("3\r\r").see("What was it?").press("cat\r");
    pty.see("Your reply about A does not fit CAT.");
}

#[test]
fn the_daily_result_is_copied_and_left_on_the_terminal() {
    let sandbox = Sandbox::new();
    let mut pty = open(&sandbox, &["hangman", "--daily", "2026-12-25"]);
    let result =
        "Blanks 2026-12-25\nWord: 1 miss, par 1 ❌✅✅✅✅✅\nStreak: 1 day";
    pty.press("zgadet").see("❌✅✅✅✅✅").press("\t").see("Copied");
    assert!(pty.written().contains("\x1b]52;c;QmxhbmtzIDIwMjYtMTItMjUK"));
    assert!(pty.press(ESCAPE).finish().success());
    assert_eq!(pty.text().trim_end(), result);
}

#[test]
fn the_days_word_leads_to_its_phrase_and_the_calendar() {
    let sandbox = Sandbox::new();
    let mut pty = open(&sandbox, &["hangman", "--daily", "2026-12-25"]);
    pty.press("gadet").see("you beat it").press(ENTER).see("Daily phrase");
    pty.press("*").see("Press * again").press("*").see("Phrase: not solved");
    pty.see("Word: no misses").press("#").see("Mo   Tu");
}

#[test]
fn one_stray_key_does_not_end_a_run() {
    let sandbox = with_list("cat");
    let mut pty = open_list(&sandbox, &["--run"]);
    pty.see("Word 1 · Par 1").press("z*").see("Press * again");
    pty.press("cat").see("1 miss. Par was 1").press(ENTER);
    pty.see("Word 2").see("11 misses left").press("**").see("The run is over");
}

#[test]
fn a_dumb_terminal_and_plain_get_line_mode() {
    let sandbox = with_list("cat");
    let mut dumb = sandbox.command(&crate::ON_LIST);
    dumb.env("TERM", "dumb");
    let plain = sandbox.command(&["hangman", "-d", "list.txt", "--plain"]);
    for command in [dumb, plain] {
        let mut pty = Pty::start(&command, USUAL);
        assert!(!pty.see("Your guess:").screen().alternate_screen());
    }
}

#[test]
fn a_hint_on_a_small_screen_ends_with_a_whole_sentence() {
    let sandbox = Sandbox::new();
    let args = ["hangman", "--secret", "strawberry", "--misses", "12"];
    let mut pty = crate::open_at(SIZES[0], &sandbox, &args);
    let screen = pty.press("zqxjkv?").see("Try ").text();
    let hint = &screen[screen.find("Try ").unwrap()..];
    let hint = &hint[..hint.find("Enter Solve").unwrap()];
    let last = hint.lines().rfind(|row| row.contains(char::is_lowercase));
    assert!(last.unwrap().ends_with('.'), "{screen}");
}

#[test]
fn a_hint_of_three_lines_does_not_touch_the_keys() {
    let sandbox = Sandbox::new();
    let args = ["hangman", "--secret", "strawberry"];
    let screen = open(&sandbox, &args).press("?").see("Try ").text();
    let beside_figure = |row: &str| row.chars().skip(31).collect::<String>();
    let rows: Vec<_> = screen.lines().map(beside_figure).collect();
    let from_hint = rows.iter().skip_while(|row| !row.contains("Try "));
    let hint: Vec<_> =
        from_hint.take_while(|row| !row.trim().is_empty()).collect();
    assert_eq!(hint.len(), 3, "{screen}");
    assert!(hint[2].trim_end().ends_with('.'), "{screen}");
}
