//! What a player is given at the end: a picture, a meaning and a streak.

use blanks_app::App;
use serde_json::{Value, json};

use crate::rig::*;

fn daily<'a>(app: &'a App, date: &str) -> Tab<'a> {
    begin(app, true, json!({ "mode": "daily", "date": date })).unwrap()
}

/// The word of a day, which a guest finds out by giving up.
fn word_of(app: &App, date: &str) -> String {
    let asked = json!({ "mode": "daily", "date": date });
    let mut view = begin(app, false, asked).unwrap().ask("give_up");
    let Value::Array(tiles) = view["game"]["tiles"].take() else { panic!() };
    tiles.iter().filter_map(|it| it["text"].as_str()).collect()
}

#[test]
fn a_default_word_keeps_its_meaning_until_the_end_or_until_asked() {
    let app = app();
    let page = daily(&app, "2026-12-25");
    let game = &page.view()["game"];
    assert_eq!([&game["clue"], &game["meaning"]], [&Value::Null; 2]);
    let meaning = blanks_lists::packs::meaning("gadget").unwrap();
    assert_eq!(page.say("guess", "!")["game"]["clue"], *meaning);
    let view = page.say("guess", "gadget");
    assert_eq!(view["game"]["meaning"], format!("GADGET: {meaning}."));
    assert_eq!(view["game"]["figure"]["url"], "/figures/balloons/6/won");
    assert!(view["share"].to_string().contains("💡✅"));
    assert_eq!(app.history().latest[0].hints, 1);
}

#[test]
fn the_adversarys_last_word_is_explained_too() {
    let app = app();
    let page = begin(&app, false, json!({ "mode": "evil" })).unwrap();
    assert_eq!(page.view()["game"]["clue_waiting"], false);
    assert!(page.ask("give_up")["game"]["meaning"].is_string());
}

#[test]
fn the_daily_result_counts_the_days_won_in_a_row() {
    let app = app();
    let win = |date| {
        daily(&app, date).say("guess", &word_of(&app, date))["share"]
            .to_string()
    };
    assert!(win("2026-02-26").contains("Streak: 1 day"));
    daily(&app, "2026-02-27").ask("give_up");
    assert!(win("2026-02-28").contains("Streak: 1 day"));
    assert!(win("2026-03-01").contains("Streak: 2 days"));
}
