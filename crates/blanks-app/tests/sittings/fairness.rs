//! A game charges only for real mistakes, and its advice is true.

use blanks_app::App;
use serde_json::{Value, json};

use crate::rig::*;

fn refusal(page: &Tab, text: &str) -> String {
    let sent = page.send(json!({ "command": "guess", "text": text }));
    sent.unwrap_err().to_string()
}

fn first_hint(app: &App, mode: &str, phrases: &[&str]) -> Value {
    let asked = json!({ "mode": mode, "list": list(app, phrases) });
    begin(app, true, asked).unwrap().ask("hint")["game"].take()
}

#[test]
fn a_slip_that_the_board_rules_out_is_explained_and_costs_nothing() {
    let app = app();
    let page = challenge(&app, "Apollo 13", Value::Null);
    for (typed, said) in [
        ("о", "check the language of your keyboard"),
        ("Аpollo", "check the language of your keyboard"),
        ("Apollo 11", "not the one on the board"),
        ("apolo", "has 6 letters, and that has 5"),
    ] {
        assert!(refusal(&page, typed).contains(said), "{typed}");
    }
    let game = &page.say("guess", "apollo")["game"];
    assert_eq!((&game["status"], &game["misses"]), (&json!("won"), &json!(0)));
}

#[test]
fn every_way_to_type_a_secret_gives_one_set_of_keys() {
    let app = app();
    let list =
        read(&json!({ "language": "es", "entries": [{ "text": "sol" }] }));
    let list = app.add_list(list.unwrap(), Default::default()).unwrap();
    let keys = |secret| {
        let asked =
            json!({ "mode": "projector", "list": list.id, "secret": secret });
        let projector = begin(&app, true, asked).unwrap();
        let views = [
            challenge(&app, secret, json!("es")).view(),
            projector.view(),
            projector.say("secret", secret),
        ];
        views.map(|mut it| it["game"]["keys"].take())
    };
    assert_eq!(keys("camisa"), keys("mañana"));
    assert_eq!(keys("camisa")[0].as_array().unwrap().len(), 27);
}

#[test]
fn against_the_adversary_only_a_certain_win_is_promised() {
    let app = app();
    let list = list(&app, &["bat", "cat", "hat", "mat", "dog"]);
    let hint = |misses| {
        let asked = json!({ "mode": "evil", "list": list, "misses": misses });
        let page = begin(&app, true, asked).unwrap();
        page.ask("hint")["game"]["hint"].to_string()
    };
    assert!(hint(2).contains("can still dodge") && !hint(2).contains('%'));
    assert!(hint(6).contains("sure to win"));
}

#[test]
fn advice_on_a_phrase_is_the_same_whatever_the_list_holds() {
    let app = app();
    for mode in ["puzzle", "hangman"] {
        let game = first_hint(&app, mode, &["jazz quiz"]);
        assert_eq!(
            game["hint"],
            first_hint(&app, mode, &["tall tree"])["hint"]
        );
        assert_eq!(game["matches"], Value::Null);
    }
}

#[test]
fn the_computer_expects_a_person_to_choose_the_commoner_word() {
    let app = app();
    for (words, wanted) in [(["dog", "yak"], "DOG"), (["cub", "sky"], "SKY")] {
        let asked = json!({ "mode": "reverse", "list": list(&app, &words) });
        let view = begin(&app, true, asked).unwrap().say("secret", "3");
        let guess = view["game"]["reverse"]["guess"].as_str().unwrap();
        assert!(wanted.contains(guess), "{guess}");
    }
}

#[test]
fn advice_on_a_foreign_phrase_comes_from_the_other_phrases() {
    let app = app();
    let asked =
        json!({ "mode": "puzzle", "list": list(&app, &["шш жж", "аа ааа"]) });
    let page = begin(&app, true, asked).unwrap();
    for _ in 0..2 {
        let game = &page.ask("hint")["game"];
        let is_short = game["tiles"].as_array().unwrap().len() == 5;
        assert_eq!(game["hint"].to_string().contains("Try А"), is_short);
        page.ask("give_up");
        page.ask("next");
    }
}

#[test]
fn a_phrases_review_gives_each_letters_chance() {
    let app = app();
    let page = begin(&app, false, json!({ "mode": "puzzle" })).unwrap();
    page.say("guess", "e");
    page.ask("give_up");
    let row = &page.ask("review")["game"]["review"]["rows"][0];
    assert!(
        [3, 4].iter().all(|&it| row[it].to_string().contains('%')),
        "{row}"
    );
}

#[test]
fn a_refused_answer_is_no_match_and_is_listed_apart() {
    let app = app();
    let words = ["bat", "cat"];
    let asked = json!({ "mode": "evil", "list": list(&app, &words) });
    let page = begin(&app, true, asked).unwrap();
    page.say("guess", "z");
    let game = &page.say("guess", "bat")["game"];
    assert_eq!(game["matches"], "1 word matches");
    assert_eq!(game["wrong_answers"], json!(["BAT"]));
    assert!(page.ask("hint")["game"]["hint"].to_string().contains("Only one"));
}

#[test]
fn a_right_to_left_letter_is_isolated_in_its_sentence() {
    let app = app();
    let page = challenge(&app, "שלום", json!("he"));
    let news = &page.say("guess", "א")["game"]["news"];
    assert_eq!(news, "Sorry, there is no \u{2068}א\u{2069}.");
    assert!(!refusal(&page, "א").contains('\u{2068}'));
}

#[test]
fn only_a_projector_takes_a_move_back_and_its_points_with_it() {
    let app = app();
    let asked =
        json!({ "mode": "projector", "secret": "otter", "teams": ["A", "B"] });
    let page = begin(&app, true, asked).unwrap();
    let before = page.say("guess", "t");
    page.say("guess", "otter");
    let after = page.ask("take_back");
    assert_eq!(
        (&after["game"], &after["teams"]),
        (&before["game"], &before["teams"])
    );
    assert_eq!(page.ask("take_back")["can_undo"], false);

    let alone = challenge(&app, "otter", Value::Null);
    assert_eq!(alone.say("guess", "z")["can_undo"], false);
    assert!(alone.send(json!({ "command": "take_back" })).is_err());
}
