//! A spelling is marked as it is written, and has one mark wherever it shows.

use serde_json::{Value, json};

use crate::rig::{School, rows, text};

/// The game after one try at a word, in a list with these settings.
fn tried(word: &str, typed: &str, list: Value) -> Value {
    let school = School::new();
    let class = school.open(&school.spellings(&[word], list), None);
    school.spell(&school.join(&class, "Ann"), &[typed])
}

#[test]
fn accents_count_unless_the_teacher_chooses_loose_ones() {
    let status = |list| tried("élève", "eleve", list)["status"].take();
    assert_eq!(status(json!({})), "playing");
    assert_eq!(status(json!({ "accents": "loose" })), "won");
}

#[test]
fn right_letters_without_their_apostrophe_cost_a_try_and_say_why() {
    let game = tried("it's", "its", json!({}));
    assert_eq!(game["misses_left"], 2);
    assert_eq!(game["tiles"][0]["text"], "");
    assert!(game.to_string().contains("Check the apostrophes"), "{game}");
}

#[test]
fn a_missing_capital_is_pointed_out_and_counts_if_the_teacher_says_so() {
    let lenient = tried("Paris", "paris", json!({}));
    assert_eq!(lenient["status"], "won");
    assert!(lenient.to_string().contains("with a capital: Paris"));
    let list = json!({ "teaching": { "capitals": true } });
    let strict = tried("Paris", "paris", list.clone());
    assert_eq!(strict["status"], "playing");
    assert!(strict.to_string().contains("needs a capital"));
    assert_eq!(tried("Paris", "Paris", list.clone())["status"], "won");
    let school = School::new();
    let class = school.open(&school.spellings(&["Paris"], list), None);
    let seat = school.join(&class, "Ann");
    let lost = school.spell(&seat, &["Parris", "pariss", "Pari"]);
    assert_eq!(lost["wrong_answers"], json!(["Parris", "pariss", "Pari"]));
    assert!(lost.to_string().contains("with a capital: Paris"));
}

#[test]
fn a_clue_is_blanked_and_a_word_with_none_is_shown_until_the_first_try() {
    let school = School::new();
    let entries = json!([
        { "text": "close", "clue": "Please close the door" },
        { "text": "guard" },
    ]);
    let teaching = json!({ "in_order": true });
    let list = json!({ "rules": "spelling", "teaching": teaching, "entries": entries });
    let class = school.open(&text(&school.post("lists", list)["id"]), None);
    let seat = school.join(&class, "Ann");
    let first = school.get(&seat);
    assert_eq!(first["game"]["clue"], "Please _____ the door");
    assert!(!first.to_string().to_lowercase().contains("close"));
    let turn = school.try_typing(&seat, "close").unwrap()["turn"].take();
    let second =
        school.post(&seat, json!({ "command": "next", "turn": turn }));
    assert_eq!(second["spelling"]["glimpse"], "guard");
    let tried = school.try_typing(&seat, "gard").unwrap();
    assert_eq!(tried["spelling"]["glimpse"], Value::Null);
}

#[test]
fn a_word_that_is_misspelt_at_the_bell_is_missed_everywhere() {
    let school = School::new();
    let register = school.register("Ann");
    let class = school.lesson(&register, &["heart", "guard", "bicycle"]);
    school.spell(&school.join(&class, "Ann"), &["heart", "gard"]);
    school.close(&class);
    assert_eq!(school.term(&register), ["Ann 1/2"]);
    assert_eq!(
        school.get(&class.path)["pupils"]["rows"],
        json!([["Ann", "1", "1", "guard"]])
    );
    let csv = school.file(&format!("registers/{register}/csv"));
    assert!(csv.contains("guard,missed,1,no,GARD"), "{csv}");
    assert!(csv.contains("bicycle,not reached"), "{csv}");
}

#[test]
fn support_in_mid_class_leaves_the_results_and_the_term_agreeing() {
    let school = School::new();
    let register = school.register("Ann");
    let words = ["one", "two", "three", "four"];
    let class = school.lesson(&register, &words);
    school.spell(&school.join(&class, "Ann"), &words);
    let support = json!({ "most_words": 3 });
    school.post(
        &class.path,
        json!({ "command": "support", "nickname": "Ann", "support": support }),
    );
    assert_eq!(school.term(&register), ["Ann 4/4"]);
    assert_eq!(
        school.get(&class.path)["pupils"]["rows"],
        json!([["Ann", "4", "4", ""]])
    );
}

#[test]
fn a_seated_pupil_gets_their_support_when_the_class_gets_their_register() {
    let school = School::new();
    let register = school.register("Ann Lee");
    let support = json!({ "extra_misses": 2 });
    school.edit(
        &register,
        json!({ "command": "support", "pupil": "Ann Lee", "support": support }),
    );
    let class = school.open(&school.spellings(&["one"], json!({})), None);
    school.join(&class, "Ann");
    let command = json!({ "command": "register", "register": register });
    school.post(&class.path, command);
    let seat = school.get(&class.path)["seats"][0].take();
    assert_eq!(seat["name"], "Ann Lee");
    assert_eq!(seat["described"], "2 extra misses");
}

#[test]
fn a_revision_marks_no_word_more_loosely_than_its_own_lesson_did() {
    let school = School::new();
    let register = school.register("Ann");
    for (word, wrong, list) in [
        ("élève", "elev", json!({ "language": "fr" })),
        ("guard", "gard", json!({ "language": "en", "accents": "loose" })),
    ] {
        let list = school.spellings(&[word], list);
        let class = school.open(&list, Some(&register));
        school.spell(&school.join(&class, "Ann"), &[wrong]);
    }
    let revision =
        school.post(&format!("registers/{register}/revision"), json!({}));
    let list = school.get(&format!("lists/{}", text(&revision["id"])));
    assert_eq!(list["accents"], "strict");
    assert_eq!(rows(&list["entries"]).len(), 2);
}
