//! A run: its stock, its ladder, its best, and coming back to it.

use blanks_app::sitting::{Choices, Sitting, Source};
use blanks_app::{App, Error, lock};
use blanks_core::dealer::{Command, Leg};
use serde_json::{Value, json};

use crate::rig::{Tab, app, begin, list, today};

fn run(app: &App, is_host: bool) -> Tab<'_> {
    begin(app, is_host, json!({ "mode": "run" })).unwrap()
}

fn leg(tab: &Tab) -> Leg {
    lock(&tab.1).saved().unwrap().record.setup.run.unwrap()
}

/// Solves the word with this many misses, and gives the next word's stock.
fn go_on(tab: &Tab, misses: u32) -> Value {
    tab.solve_with(misses as usize);
    tab.ask("next")["game"]["misses_left"].take()
}

#[test]
fn one_stock_of_misses_lasts_from_word_to_word() {
    let app = app();
    for is_host in [true, false] {
        let tab = run(&app, is_host);
        assert_eq!(tab.view()["game"]["misses_left"], 12);
        assert_eq!(go_on(&tab, 5), 7);
        assert_eq!(go_on(&tab, 4), 3);
        let lost = tab.solve_with(3);
        let news =
            "The run is over, with 2 words solved. That is your best yet!";
        assert_eq!(lost["run_news"], news);
        let again = tab.ask("next")["game"].take();
        assert_eq!(again["misses_left"], 12);
        assert_eq!(again["leg"], "Word 1 · Par 1 · Best 2");
    }
}

#[test]
fn beating_par_wins_a_miss_back_and_matching_it_does_not() {
    let app = app();
    let tab = run(&app, true);
    assert_eq!(go_on(&tab, 5), 7);
    assert_eq!(leg(&tab).par, 1);
    assert_eq!(go_on(&tab, 1), 6);
    let news = tab.solve_with(0)["run_news"].take();
    assert_eq!(news, "You win back a miss, and go on with 7.");
    assert_eq!(tab.ask("next")["game"]["misses_left"], 7);
}

#[test]
fn nothing_is_said_to_be_won_back_while_a_word_goes_on() {
    let app = app();
    let tab = run(&app, true);
    let absent = ('a'..='z').rfind(|it| !tab.secret().contains(*it)).unwrap();
    let game = tab.guess(&absent.to_string());
    assert_eq!(
        (&game["misses_left"], &game["run_news"]),
        (&json!(11), &Value::Null)
    );
}

#[test]
fn a_terminal_that_was_left_behind_catches_up_and_changes_nothing() {
    let app = app();
    let terminal = || {
        let choices = Choices { source: Source::Run(0), ..Choices::default() };
        Sitting::begin(&app, choices, app.ready_list("english").unwrap())
            .unwrap()
    };
    let (mut first, mut second) = (terminal(), terminal());
    let secret = first.saved().unwrap().record.setup.secret.clone();
    first.send(&app, Command::Answer(secret)).unwrap();
    first.next(&app).unwrap();
    assert!(matches!(
        second.send(&app, Command::GiveUp),
        Err(Error::Stale(_))
    ));
    assert_eq!(second.game(), first.game());
    assert_eq!(app.history().summary.total.played, 1);
}

#[test]
fn a_full_stock_does_not_grow() {
    let app = app();
    let tab = run(&app, true);
    assert_eq!(tab.solve_with(0)["run_news"], Value::Null);
    assert_eq!(tab.ask("next")["game"]["misses_left"], 12);
}

#[test]
fn the_words_get_harder_and_none_comes_twice() {
    let app = app();
    let tab = run(&app, true);
    let (mut pars, mut words) = (Vec::new(), std::collections::HashSet::new());
    for _ in 0..12 {
        pars.push(leg(&tab).par);
        words.insert(tab.secret());
        go_on(&tab, 0);
    }
    assert!(pars.is_sorted() && pars[11] >= pars[0] + 3, "{pars:?}");
    assert_eq!(words.len(), 12);
}

#[test]
fn a_run_has_no_hint_and_no_clue_but_has_a_review() {
    let app = app();
    let request = json!({ "mode": "run", "list": "animals" });
    let tab = begin(&app, true, request).unwrap();
    assert_eq!(tab.view()["game"]["clue"], Value::Null);
    for command in ["hint", "clue"] {
        let refusal = tab.send(json!({ "command": command })).unwrap_err();
        assert_eq!(refusal.to_string(), "A run has no hints or clues.");
    }
    tab.solve_with(1);
    let opening = tab.ask("review")["game"]["turning_point"].take();
    assert!(opening.as_str().unwrap().contains("chance of being there"));
}

#[test]
fn the_owners_run_goes_on_in_any_sitting_within_a_word_or_between_two() {
    let app = app();
    let first = run(&app, true);
    first.solve_with(3);
    let second = run(&app, true);
    assert_eq!((leg(&second).run.solved, leg(&second).run.stock), (1, 9));
    let game = second.guess("e");
    assert_eq!(run(&app, true).view()["game"], game);
    assert_eq!(first.reload(true).view()["game"], game);
    assert_eq!(today(&app, true, json!({}))["run"], "Go on from word 2.");
}

#[test]
fn a_visitors_run_and_best_are_their_own() {
    let app = app();
    let tab = begin(&app, false, json!({ "mode": "run", "best": 4 })).unwrap();
    tab.solve_with(2);
    let id = tab.view()["id"].take();
    let back = json!({ "mode": "run", "earlier": id });
    let again = begin(&app, false, back).unwrap().reload(false);
    assert_eq!(again.view()["game"]["leg"], "Word 2 · Par 1 · Best 4");
    again.ask("give_up");
    let day = today(&app, false, json!({ "run": id }));
    assert_eq!(day["run"], "Your best is 4 words.");
    assert_eq!(leg(&run(&app, true)).run.to_beat, 0);
}

#[test]
fn a_list_of_one_word_still_makes_a_run() {
    let app = app();
    let request = json!({ "mode": "run", "list": list(&app, &["ox"]) });
    assert_eq!(go_on(&begin(&app, true, request).unwrap(), 2), 10);
}

#[test]
fn a_word_that_ended_a_run_is_practised_as_any_other() {
    let app = app();
    run(&app, true).ask("give_up");
    let practice = begin(&app, true, json!({ "mode": "practice" })).unwrap();
    assert_eq!(practice.view()["game"]["leg"], Value::Null);
    assert_eq!(practice.view()["can_hint"], true);
}
