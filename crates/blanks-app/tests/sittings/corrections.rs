//! A teacher's mistake at a projector can be put right.

use blanks_app::App;
use serde_json::{Value, json};

use crate::rig::*;

fn projector<'a>(app: &'a App, secret: &str) -> Tab<'a> {
    let asked = json!({
        "mode": "projector", "secret": secret, "clue": "It swims", "teams": ["A", "B"],
    });
    begin(app, true, asked).unwrap()
}

fn standing(view: &Value) -> [&Value; 2] {
    [&view["game"], &view["teams"]]
}

#[test]
fn a_retyped_secret_is_neither_shown_nor_scored() {
    let app = app();
    let page = projector(&app, "seal");
    page.say("guess", "seal");
    let before = page.say("secret", "ottter");
    // In mid-game, and once the wrong word has been won.
    for guess in ["t", "otter"] {
        assert_ne!(page.say("guess", guess)["teams"], before["teams"]);
        let after = page.say("retype", "otter");
        assert_eq!(after["teams"], before["teams"]);
        assert_eq!(after["game"]["tiles"].as_array().unwrap().len(), 5);
        assert_eq!(after["game"]["guesses"], 0);
        assert!(!after.to_string().to_lowercase().contains("ott"));
    }
    assert_eq!(page.reload(true).view()["teams"], before["teams"]);
}

#[test]
fn a_retyped_secret_keeps_its_clue_unless_it_is_given_another() {
    let app = app();
    let page = projector(&app, "ottter");
    assert_eq!(page.say("retype", "oter")["game"]["clue"], "It swims");
    let order = json!({ "command": "retype", "text": "otter", "clue": "Wet" });
    assert_eq!(page.send(order).unwrap()["game"]["clue"], "Wet");
}

#[test]
fn a_refused_retyping_changes_nothing() {
    let app = app();
    let page = projector(&app, "otter");
    let before = page.say("guess", "t");
    assert!(page.send(json!({ "command": "retype", "text": "12" })).is_err());
    assert_eq!(page.view(), before);
}

#[test]
fn only_a_secret_typed_at_a_projector_can_be_retyped() {
    let app = app();
    let secret = read(&json!({ "secret": "otter" })).unwrap();
    let id = app.add_challenge(secret).unwrap();
    let challenge = json!({ "mode": "challenge", "challenge": id });
    for asked in [challenge, json!({ "mode": "projector" })] {
        let page = begin(&app, true, asked).unwrap();
        assert_eq!(page.view()["can_retype"], false);
        let order = json!({ "command": "retype", "text": "ox" });
        assert!(page.send(order).is_err());
    }
}

#[test]
fn an_undo_says_what_it_took_back_but_never_the_secret() {
    let app = app();
    let page = projector(&app, "otter");
    for guess in ["z", "utter", "otter"] {
        assert_eq!(page.say("guess", guess)["undone"], Value::Null);
    }
    let said = [(); 3].map(|()| page.ask("take_back")["undone"].take());
    let wanted =
        ["The answer is taken back.", "Taken back: UTTER", "Taken back: Z"];
    assert_eq!(said, wanted);
    assert_eq!(page.ask("redo")["undone"], Value::Null);
}

#[test]
fn a_redo_brings_back_each_move_with_its_points_even_after_a_rest() {
    let app = app();
    let page = projector(&app, "otter");
    let played = ["t", "otter"].map(|guess| page.say("guess", guess));
    page.ask("take_back");
    page.ask("take_back");
    let page = page.reload(true);
    for before in &played {
        assert_eq!(page.view()["can_redo"], true);
        assert_eq!(standing(&page.ask("redo")), standing(before));
    }
    assert!(page.send(json!({ "command": "redo" })).is_err());
}

#[test]
fn a_new_move_or_a_new_word_ends_the_chance_to_redo() {
    let app = app();
    for (command, text) in [("guess", "e"), ("secret", "ox"), ("retype", "ox")]
    {
        let page = projector(&app, "otter");
        page.say("guess", "t");
        page.ask("take_back");
        assert!(
            page.send(json!({ "command": "guess", "text": "1" })).is_err()
        );
        assert_eq!(page.view()["can_redo"], true);
        assert_eq!(page.say(command, text)["can_redo"], false);
        assert!(page.send(json!({ "command": "redo" })).is_err());
    }
}
