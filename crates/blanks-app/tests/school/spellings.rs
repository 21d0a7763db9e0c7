//! The lists that schools teach, and what the editor makes of a teacher's.

use serde_json::{Value, json};

use crate::rig::{School, rows, text};

/// What each entry of a list could be made into, as `word: clue | word`.
fn separations(list: Value) -> Vec<String> {
    let row = |it: &Value| match it["clue"].as_str() {
        Some(clue) => format!("{}: {clue}", text(&it["text"])),
        None => text(&it["text"]),
    };
    let offer = |it: &Value| {
        Vec::from_iter(rows(&it["rows"]).iter().map(row)).join(" | ")
    };
    let check = School::new().post("lists/check", list);
    rows(&check["separations"]).iter().map(offer).collect()
}

fn suggested(word: &str, mut list: Value) -> Vec<String> {
    list["entries"] = json!([{ "text": word }]);
    let all = School::new().post("lists/clues", list);
    rows(&all).iter().flat_map(|it| rows(&it["clues"])).map(text).collect()
}

#[test]
fn a_built_in_list_raises_no_doubt_and_splits_into_its_weeks() {
    let school = School::new();
    let lists = school.get("spellings");
    assert_eq!(rows(&lists).len(), 13);
    for list in rows(&lists) {
        let check = school.post("lists/check", list.clone());
        for part in ["problems", "doubts", "separations"] {
            assert_eq!(check[part], json!([]), "{}", list["name"]);
        }
        assert_eq!(check["clues"], check["size"]);
    }
    let weeks = school.post("lists/split", lists[2].clone());
    assert_eq!(weeks[3]["name"], "Dolch first grade: Week 4");
}

#[test]
fn a_pasted_spelling_list_is_offered_as_separate_words() {
    let pasted = "accident(ally)\naddress\nbusy/business\n\
        criticise (critic + ise)\nequip (-ped, -ment)";
    let read = School::new().send("POST", "lists/read", pasted).unwrap();
    let read: Value = serde_json::from_str(&read).unwrap();
    assert_eq!(
        separations(json!({ "entries": read["entries"] })),
        [
            "accident | accidentally",
            "busy | business",
            "equip | equipped | equipment"
        ]
    );
}

#[test]
fn a_sentence_stays_with_the_word_that_it_uses() {
    let entries = json!([
        { "text": "actual(ly)", "clue": "It is actually blue." },
        { "text": "woman/women", "clue": "One woman sang." },
    ]);
    assert_eq!(
        separations(json!({ "entries": entries })),
        [
            "actual | actually: It is actually blue.",
            "woman: One woman sang. | women"
        ]
    );
}

#[test]
fn vocabulary_keeps_its_forms_together_unless_it_is_to_be_spelt() {
    let entries = json!([
        { "text": "alto/a", "clue": "tall" },
        { "text": "AC/DC", "literal": true },
    ]);
    assert_eq!(separations(json!({ "entries": entries })), [""; 0]);
    let spelt = json!({ "entries": entries, "rules": "spelling" });
    assert_eq!(separations(spelt), ["alto: tall | alta"]);
}

#[test]
fn a_sentence_is_suggested_once_and_first_if_the_word_is_to_be_spelt() {
    assert_eq!(suggested("The", json!({})), ["Look up at the moon."]);
    let sentence = "My bicycle has two wheels and a bell.";
    let guessed = suggested("bicycle", json!({}));
    assert!(guessed.len() > 1 && guessed.last().unwrap() == sentence);
    let spelt = suggested("bicycle", json!({ "rules": "spelling" }));
    assert_eq!(spelt[0], sentence);
}

#[test]
fn a_clue_is_found_past_an_article() {
    for (language, written, bare) in [
        ("es", "el gato", "gato"),
        ("es", "(el) gato", "gato"),
        ("de", "Der Adler", "Adler"),
        ("fr", "l’aigle", "aigle"),
        ("el", "ένας αετός", "αετός"),
    ] {
        let clues = |word| suggested(word, json!({ "language": language }));
        assert!(!clues(bare).is_empty(), "{bare}");
        assert_eq!(clues(written), clues(bare), "{written}");
    }
    assert_eq!(suggested("el gato", json!({ "language": "de" })), [""; 0]);
}

#[test]
fn a_sentence_that_a_game_would_not_hide_is_not_suggested() {
    let clues = suggested("the bicycle", json!({}));
    assert!(!clues.is_empty() && !clues.concat().contains("bicycle"));
}
