//! The game show.

use crate::common::Sandbox;
use crate::looks::compare;
use crate::pty::*;
use crate::{open, open_at, with_list};

const PHRASE: &str = "Look before you leap";
const QUICK: [&str; 4] = ["--quick", "--rounds", "1", "--no-timers"];

/// One phrase, a wheel that always pays 500, and no waits but these.
fn studio(timers: &str) -> Sandbox {
    let sandbox = with_list(PHRASE);
    let timers = format!(r#"{{"interval": 0, "computer": 0{timers}}}"#);
    let settings = format!(r#"{{"wheel": [500, 500], "timers": {timers}}}"#);
    sandbox.file("settings.json", settings);
    sandbox
}

fn start(size: Size, sandbox: &Sandbox, options: &[&str]) -> Pty {
    let show =
        ["show", "--players", "Red,Blue", "--settings", "settings.json"];
    open_at(size, sandbox, &[&show, options].concat())
}

fn round(size: Size, sandbox: &Sandbox) -> Pty {
    let mut pty =
        start(size, sandbox, &[&["-d", "list.txt"], &QUICK[..]].concat());
    pty.see("Red, spin");
    pty
}

/// Spins, stops the wheel early and calls L, for 1,000.
fn earn(pty: &mut Pty) -> &mut Pty {
    pty.press("  ").see("call a consonant").press("l").see("Red, spin, buy")
}

#[test]
fn a_round_looks_right() {
    compare("show", |size| {
        let mut pty = round(size, &studio(""));
        earn(&mut pty).press("o").see("750");
        pty
    });
}

#[test]
fn the_wheel_turns_and_stops_by_itself() {
    let sandbox = studio("");
    let mut pty = round(USUAL, &sandbox);
    assert!(!pty.press(" ").see("▼").text().contains("spins"));
    pty.see("Red, call a consonant for 500.");
}

#[test]
fn a_typed_solution_wins_the_show() {
    let sandbox = studio("");
    let mut pty = round(USUAL, &sandbox);
    pty.press("\rlook out\r").see("Blue, spin");
    pty.press(ENTER).press(PHRASE).press(ENTER).see("★ 2 Blue");
    assert!(pty.press(ESCAPE).finish().success());
    pty.assert_restored();
}

#[test]
fn the_host_judges_undoes_corrects_and_makes_the_final_spin() {
    let sandbox = studio("");
    let mut pty = round(USUAL, &sandbox);
    pty.press("-").see("Blue, spin");
    pty.press("\t").see("paused").press(BACKSPACE).see("› 1 Red");
    pty.press("=9\r").see("not two numbers").press("\x152 7,500\r");
    pty.see("7,500 banked").press("* ").see("Consonants pay 1,500.");
}

#[test]
fn the_first_buzz_answers_and_a_wrong_answer_locks_out() {
    let sandbox = studio("");
    let mut pty = start(USUAL, &sandbox, &["--no-timers", "--seed", "1"]);
    pty.see("Space More").press("21").see("Blue, what is your answer?");
    pty.press("xyz").see("› xyz").press(ENTER).see("× 2 Blue");
    pty.click("1 Red")
        .see("Red, what is your answer?")
        .press("+")
        .see("1,000");
}

#[test]
fn typing_that_outlasts_the_clock_is_not_the_next_players_call() {
    let sandbox = studio(r#", "turn": 2"#);
    let mut pty =
        start(USUAL, &sandbox, &[&["-d", "list.txt"], &QUICK[..3]].concat());
    pty.see(" s\n").press("\rlook").see("Too late!");
    pty.press(" before")
        .see("› look before")
        .press(ENTER)
        .see("spin or solve");
}

#[test]
fn the_bonus_round_takes_picks_and_then_any_number_of_guesses() {
    let sandbox = studio("");
    let options = ["--rounds", "1", "--no-timers", "--seed", "1"];
    let mut pty = start(SIZES[0], &sandbox, &options);
    for toss_up in ["Toss-up for 1,000", "Toss-up for 2,000"] {
        pty.see(toss_up).see("1 Buzz").press("1+");
    }
    pty.see("Red, spin").press("+").see("Red, pick").see("ABCD");
    pty.press("qxzu")
        .see("solve it!")
        .press("one\rtwo")
        .see("› two")
        .see("ONE");
    pty.press("\x15+").see("★ 1 Red");
}

#[test]
fn computers_play_to_a_winner_and_their_turns_can_be_skipped() {
    let sandbox = Sandbox::new();
    let slow = r#"{"timers": {"computer": 600, "interval": 600}}"#;
    sandbox.file("slow.json", slow);
    let args =
        "show --players bot:easy,bot:hard --seed 1 --settings slow.json";
    let args = Vec::from_iter(args.split(' ').chain(QUICK));
    let mut pty = open(&sandbox, &args);
    while !pty.text().contains('★') {
        let frames = pty.written().len();
        pty.press(" ").until("a frame", |pty| pty.written().len() > frames);
    }
}

#[test]
fn a_show_that_was_left_continues_from_the_menu() {
    let sandbox = studio("");
    let mut pty = round(USUAL, &sandbox);
    earn(&mut pty).press(ESCAPE).finish();
    assert!(pty.text().contains("blanks show --continue"));
    let mut pty = open(&sandbox, &[]);
    pty.click("Game show").click("Tab Continue").see("Red, spin, buy");
}

#[test]
fn the_menu_starts_a_show_for_the_names_given() {
    let sandbox = Sandbox::new();
    let mut pty = open(&sandbox, &[]);
    pty.click("Game show").see("Who is playing?");
    pty.press("\x15Ann, Raj\r").see("1 Ann").see("2 Raj");
}

#[test]
fn a_phrase_named_before_the_show_is_gone_when_its_board_goes_up() {
    let sandbox = studio("");
    sandbox.file("list.txt", "Congratulations to Samantha");
    let faces = [(None, "xterm"), (Some("--plain"), "xterm"), (None, "dumb")];
    for (plain, term) in faces {
        let show = ["show", "--players", "Red,Blue", "-d", "list.txt"];
        let options = ["--settings", "settings.json"].into_iter().chain(plain);
        let args = [&show[..], &QUICK, &Vec::from_iter(options)].concat();
        let mut pty =
            Pty::start(sandbox.command(&args).env("TERM", term), USUAL);
        assert!(!pty.see("Samantha").see("Enter").text().contains("Round"));
        assert!(
            !pty.press(ENTER).see("Red, spin").text().contains("Samantha")
        );
    }
}

#[test]
fn in_line_mode_typing_that_outlasts_the_clock_is_dropped() {
    let sandbox = studio(r#", "turn": 2"#);
    let show = "show --plain --players Red,Blue --settings settings.json";
    let args = show.split(' ').chain(["-d", "list.txt"]);
    let args = [&Vec::from_iter(args), &QUICK[..3]].concat();
    let mut pty = Pty::start(&sandbox.command(&args), USUAL);
    pty.see("Red, spin").press("solve half typ").see("Blue, spin");
    pty.press(PHRASE).press(ENTER).see("Blue wins the show");
}

#[test]
fn a_small_screen_keeps_the_players_name_and_the_hosts_help() {
    let sandbox = studio("");
    let show = "show --players Annabel,Rajesh,Cy,Di,Ed,Flo -d list.txt";
    let args = Vec::from_iter(show.split(' ').chain(QUICK));
    let mut pty = open_at(SIZES[0], &sandbox, &args);
    pty.see("› 1 Annabel").press("/").see("› 2 Rajesh");
    pty.press("\t=").see("its total, as: 1 2500").press("3 12500\r");
    pty.press("=1 20000\r+").see("12k");
}

#[test]
fn the_header_names_the_program_once() {
    let sandbox = Sandbox::new();
    let mut pty = open(&sandbox, &[]);
    let screen = pty.click("Game show").see("Who is playing?").text();
    assert_eq!(screen.to_lowercase().matches("blanks").count(), 1);
}

#[test]
fn after_the_winner_a_score_is_corrected_and_a_rematch_keeps_the_total() {
    let sandbox = studio("");
    let mut pty = round(USUAL, &sandbox);
    pty.press("+").see("★ 1 Red").press("=2 £1,500\r").see("★ 2 Blue");
    pty.press("r").see("Red, spin").press("+").see("Red: 2,000. Blue: 1,500.");
}

#[test]
fn enter_skips_the_computers_moves() {
    let sandbox = with_list(PHRASE);
    let settings = r#"{"timers": {"interval": 0, "computer": 3600}}"#;
    sandbox.file("settings.json", settings);
    let show =
        ["show", "--players", "bot:easy,Red", "--settings", "settings.json"];
    let list = ["-d", "list.txt", "--seed", "1"];
    let mut pty = open(&sandbox, &[&show[..], &list, &QUICK].concat());
    pty.see("Red, spin").press("/").see("Skip to a person");
    pty.press(ENTER).see("Red, spin");
}

#[test]
fn line_mode_offers_a_rematch() {
    let sandbox = studio("");
    let show = ["show", "--plain", "--players", "Red,Blue", "-d", "list.txt"];
    let args = [&show[..], &["--settings", "settings.json"], &QUICK].concat();
    let mut pty = Pty::start(&sandbox.command(&args), USUAL);
    pty.see("Red, spin").press("/right\r").see("A rematch?").press("y\r");
    pty.see("The evening so far. Red: 1,000. Blue: 0.");
}

#[test]
fn a_rematch_that_is_short_of_phrases_takes_another_list() {
    let sandbox = studio("");
    let mut pty = round(USUAL, &sandbox);
    pty.press("+").see("Other list").press("l").see("Name a pack");
    pty.press("pictures-ru\r").see("1 more new phrase");
    pty.press(&"\x7f".repeat(2)).press("es\r").see("Red, spin");
}

#[test]
fn line_mode_takes_another_list_for_a_rematch() {
    let sandbox = studio("");
    let show = ["show", "--plain", "--players", "Red,Blue", "-d", "list.txt"];
    let args = [&show[..], &["--settings", "settings.json"], &QUICK].concat();
    let mut pty = Pty::start(&sandbox.command(&args), USUAL);
    pty.see("Red, spin").press("/right\r").see("A rematch?");
    pty.press("/rematch pictures-ru\r").see("For more phrases, type /rematch");
    pty.press("/rematch pictures-es\r").see("The evening so far.");
}
