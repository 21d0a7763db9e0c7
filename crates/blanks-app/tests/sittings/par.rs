//! Par, and the review that follows it.

use serde_json::{Value, json};

use crate::rig::{app, begin, begin_in, challenge};

/// The game of a friend's English secret, after these guesses and answer.
fn played(secret: &str, letters: &str) -> Value {
    let app = app();
    let tab = challenge(&app, secret, Value::Null);
    let game = tab.guess(letters);
    if game["status"] == "playing" {
        return tab.say("guess", secret)["game"].take();
    }
    game
}

#[test]
fn a_finished_game_says_how_it_stands_beside_par() {
    let said = |letters| played("otter", letters)["par"].take();
    assert_eq!(said(""), "No misses. Par was 3, and you beat it!");
    assert_eq!(said("zqx"), "3 misses. Par was 3, and you matched it.");
    assert_eq!(said("zqxj"), "4 misses. Par was 3.");
    assert_eq!(said("zqxjvk"), "Par was 3.");
}

#[test]
fn par_is_not_told_until_the_end() {
    let app = app();
    let tab = challenge(&app, "otter", Value::Null);
    assert_eq!(tab.guess("zo")["par"], Value::Null);
}

#[test]
fn a_hint_does_not_beat_par() {
    let app = app();
    let tab = challenge(&app, "otter", Value::Null);
    tab.ask("hint");
    let game = tab.solve_with(0);
    assert_eq!(game["par"], "No misses. Par was 3, but you had help.");
    assert_eq!(game["beat_par"], false);
}

#[test]
fn par_can_always_be_beaten_and_is_never_a_losing_score() {
    assert_eq!(played("entertainment", "")["beat_par"], true);
    assert_eq!(
        played("jazz", "eiouy")["par"],
        "5 misses. Par was 5, and you matched it."
    );
}

#[test]
fn a_review_with_no_figures_has_no_columns_for_them() {
    let app = app();
    let tab = begin_in("es", &app, false, json!({ "mode": "daily_phrase" }))
        .unwrap();
    tab.guess("ao");
    tab.ask("give_up");
    let game = tab.ask("review")["game"].take();
    assert_eq!(
        game["turning_point"],
        "The guess that mattered was O: it filled 2 blanks."
    );
    assert_eq!(
        game["review"]["headings"],
        json!(["Guess", "Result", "Solver"])
    );
    assert_eq!(game["review_note"], Value::Null);
}

#[test]
fn a_word_that_beats_a_good_player_is_no_disgrace() {
    let game = played("jazz", "eiouyt");
    assert_eq!(game["par"], "A good player would have lost this one too.");
}

#[test]
fn a_phrase_has_a_par_in_guesses_and_is_cheered_only_within_it() {
    let app = app();
    let begin = || {
        let request = json!({ "mode": "daily_phrase", "date": "2026-01-01" });
        begin(&app, false, request).unwrap()
    };
    let quick = begin().solve_with(1);
    assert_eq!(quick["ending"], "Hooray! It took you 2 guesses.");
    assert_eq!(quick["par"], "Par was 5, and you beat it!");
    let slow = begin().solve_with(10);
    assert_eq!(slow["ending"], "Solved. It took you 11 guesses.");
    assert_eq!(slow["par"], "Par was 5.");
}

#[test]
fn there_is_no_par_where_it_could_not_be_fair() {
    let app = app();
    let evil = begin(&app, true, json!({ "mode": "evil" })).unwrap();
    let projector = begin(&app, true, json!({ "mode": "projector" })).unwrap();
    for tab in [evil, projector, challenge(&app, "ardilla", json!("es"))] {
        let game = tab.ask("give_up")["game"].take();
        assert!(game["ending"].is_string() && game["par"].is_null(), "{game}");
    }
}

#[test]
fn knowing_a_short_list_by_heart_is_no_part_of_par() {
    let app = app();
    let total = |clues: &str| -> usize {
        let list = app.ready_list("words-es").unwrap();
        let solver = blanks_core::solver::Solver::new(list.lexicon.clone());
        let misses = |entry: blanks_core::lexicon::Entry| {
            solver.par_game(&entry.secret(), clues == "shown").misses()
                as usize
        };
        list.lexicon.entries().step_by(10).map(misses).sum()
    };
    assert!(total("hidden") > 2 * total("shown"));
}

#[test]
fn a_review_opens_with_the_guess_that_mattered() {
    let opening = |secret, letters| {
        let app = app();
        let tab = challenge(&app, secret, Value::Null);
        tab.guess(letters);
        tab.ask("review")["game"]["turning_point"].take()
    };
    assert_eq!(
        opening("elephant", "elphant"),
        "The guess that mattered was E: it cut the words that fit from 12,608 to 32."
    );
    assert_eq!(
        opening("otter", "zqxjvk"),
        "The guess that mattered was Q: your chance of winning went from 60% to 42%. The solver would have tried E."
    );
    assert_eq!(
        opening("red fox", "erdqfox"),
        "The guess that mattered was Q: its chance of being there was 1%. The solver would have tried T."
    );
}
