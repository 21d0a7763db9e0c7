//! Counts, hints and endings say only what is so.

use blanks_app::App;
use serde_json::{Value, json};

use crate::rig::*;

/// The first letter that a hint names.
fn hinted(page: &Tab) -> String {
    let hint = page.ask("hint")["game"]["hint"].take();
    hint.as_str().unwrap().chars().nth("Try ".len()).unwrap().into()
}

fn one_miss<'a>(app: &'a App, words: &[&str], mode: &str) -> Tab<'a> {
    let asked = json!({ "mode": mode, "list": list(app, words), "misses": 1 });
    begin(app, true, asked).unwrap()
}

#[test]
fn a_revealed_syllable_or_accent_counts_as_all_that_it_shows() {
    for (words, key) in [
        (&["사과", "상어", "소금", "새우"][..], "ㅅ"),
        (&["कमल", "किताब", "कुरसी"], "क"),
        (&["côte", "coin"], "o"),
    ] {
        for mode in ["hangman", "evil"] {
            let app = app();
            let page = one_miss(&app, words, mode);
            let game = &page.say("guess", key)["game"];
            assert_eq!(game["matches"], "1 word matches", "{words:?}");
            while page.view()["game"]["status"] == "playing" {
                page.say("guess", &hinted(&page));
            }
            assert_eq!(page.view()["game"]["status"], "won", "{words:?}");
        }
    }
}

#[test]
fn a_hint_foresees_what_a_syllable_will_show() {
    let app = app();
    let page = one_miss(&app, &["사과", "상어", "소금"], "hangman");
    let hint = page.ask("hint")["game"]["hint"].to_string();
    assert!(hint.contains("sure to win"), "{hint}");
}

#[test]
fn a_persons_reply_places_a_key_and_not_its_syllable() {
    let app = app();
    let page = one_miss(&app, &["किताब", "कुरसी"], "reverse");
    assert_eq!(page.say("secret", "3")["game"]["reverse"]["guess"], "क");
    let view = page.send(json!({ "command": "places", "places": [0] }));
    assert_eq!(view.unwrap()["game"]["matches"], "2 words match");
}

#[test]
fn with_no_dictionary_a_challenge_has_hints_and_no_figures() {
    for (secret, language) in [
        ("camisa", json!("es")),
        ("gato", json!("es")),
        ("tout va bien", json!("fr")),
        ("þorn", Value::Null),
    ] {
        let app = app();
        let page = challenge(&app, secret, language);
        let letter = hinted(&page);
        let game = &page.view()["game"];
        assert_eq!(game["hint"], format!("Try {letter}."), "{secret}");
        assert_eq!(game["matches"], Value::Null, "{secret}");
        page.say("guess", &letter);
        page.ask("give_up");
        let rows = page.ask("review")["game"]["review"]["rows"].to_string();
        assert!(rows.contains(&letter) && !rows.contains('%'), "{rows}");
    }
}

#[test]
fn a_rare_letter_is_never_the_only_extra_key() {
    let app = app();
    for secret in ["þorn", "ŋaro", "ɔkra", "əli"] {
        let view = challenge(&app, secret, Value::Null).view();
        let keys = view["game"]["keys"].as_array().unwrap().len();
        assert!((26 + 8..=26 + 32).contains(&keys), "{secret}: {keys}");
    }
}

#[test]
fn a_reverse_game_is_not_won_by_a_false_reply() {
    for (word, is_won) in [("zzz", true), ("cat", false)] {
        let app = app();
        let page = one_miss(&app, &["cat"], "reverse");
        page.say("secret", "3");
        assert_eq!(page.say("guess", "no")["game"]["player_won"], true);
        let game = &page.say("name", word)["game"];
        assert_eq!(game["player_won"], is_won);
        assert_eq!(game["ending"].to_string().contains("You won"), is_won);
        let total = app.history().summary.total;
        assert_eq!((total.played, total.won), (1, usize::from(is_won)));
    }
}
