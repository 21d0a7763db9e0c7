//! The games follow their viewer's language.

use blanks_app::words::Catalogue;
use blanks_app::{App, lock};
use serde_json::{Value, json};

use crate::rig::{app, begin_in};

fn view(app: &App, code: &str, request: Value) -> Value {
    let tab = begin_in(code, app, false, request).unwrap();
    json!(lock(&tab.1).view(app, Catalogue::of(code).unwrap()))
}

#[test]
fn a_game_with_no_list_named_is_in_the_viewers_language() {
    let app = app();
    for mode in ["hangman", "puzzle", "evil", "run", "daily", "daily_phrase"] {
        let view = view(&app, "es", json!({ "mode": mode }));
        assert_eq!(view["game"]["language"], "es", "{mode}");
        assert_eq!(view["fallback"], Value::Null);
    }
}

#[test]
fn a_game_that_falls_back_to_english_says_so() {
    let app = app();
    for request in [json!({ "mode": "puzzle" }), json!({ "list": "animals" })]
    {
        assert!(view(&app, "it", request.clone())["fallback"].is_string());
        assert_eq!(view(&app, "en", request)["fallback"], Value::Null);
    }
}

#[test]
fn a_picture_that_stands_in_is_a_clue_to_ask_for() {
    let app = app();
    let waits =
        |request| view(&app, "it", request)["game"]["clue_waiting"].take();
    assert_eq!(waits(json!({})), true);
    assert_eq!(waits(json!({ "list": "pictures-it" })), false);
}

#[test]
fn the_packs_titles_are_in_the_viewers_language() {
    let home = json!(app().home(false, Catalogue::of("de").unwrap()));
    let title = |name: &str| {
        let mut packs = home["packs"].as_array().unwrap().iter();
        packs.find(|it| it["name"] == name).unwrap()["title"].clone()
    };
    assert_eq!(title("animals"), "Tiere");
    assert_eq!(title("pictures-es"), "Bilder · Español");
    assert_eq!([&home["words"], &home["phrases"]], ["words-de", "phrases-de"]);
}
