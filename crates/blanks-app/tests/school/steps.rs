//! Learn, practise and test, in class and at home.

use serde_json::{Value, json};

use crate::rig::*;

const WORDS: [&str; 3] = ["knee", "rabbit", "don't"];

fn test_of(school: &School, words: &[&str], prompt: &str) -> Class {
    let list = school.week("Week", words);
    school.class(json!({ "list": list, "step": "test", "prompt": prompt }))
}

#[test]
fn the_default_homework_is_all_three_steps_and_the_test_counts() {
    let school = School::new();
    let sent = school.send_home(&school.week("Week 1", &WORDS), json!({}));
    let mut ada = Child::new(&school, &sent, "Ada");
    assert_eq!(ada.view["steps"], json!(["learn", "practise", "test"]));
    assert_eq!(ada.view["card"]["around"], json!(["Say ", " now."]));
    assert_eq!(ada.view["speech"]["clue"], "Say knee now.");

    ada.types(&["nee"]);
    assert_eq!(ada.view["game"]["ending"], "Good try! The word was KNEE.");
    assert_eq!(
        ada.view["difference"]["answer"][0],
        json!({ "text": "k", "differs": true })
    );
    ada.types(&["rabbit", "don't", "knee"]);
    assert_eq!(
        (&ada.view["onward"], &ada.view["stars"]),
        (&json!("practise"), &json!(3))
    );

    ada.types(&WORDS).types(&["knee", "rabit"]);
    assert_eq!(
        (&ada.view["step"], &ada.view["stars"]),
        (&json!("test"), &json!(3))
    );
    for hidden in ["hand_in", "difference", "card", "called"] {
        assert_eq!(ada.view[hidden], Value::Null);
    }
    assert_eq!(
        (&ada.view["score"], &ada.view["report"]),
        (&json!(0), &json!([]))
    );
    assert_eq!(ada.view["starred"], json!([]));

    ada.types(&["dont"]);
    assert_eq!(ada.view["summary"], "Spelt right: 1 of 3.");
    assert_eq!(
        (&ada.view["score"], &ada.view["stars"]),
        (&json!(33), &json!(3))
    );
    assert_eq!(rows(&ada.view["marked"]).len(), 3);
    assert_eq!(rows(&ada.view["starred"]).len(), 1);
    assert_eq!(ada.code().len(), "BCDF-GHJK".len());
}

#[test]
fn a_list_with_next_weeks_words_begins_again_and_keeps_last_weeks_work() {
    let school = School::new();
    let list = school.week("Spellings", &WORDS);
    let resend = |words: &[&str]| {
        let edited = week("Spellings", words).to_string();
        school.send("PUT", &format!("lists/{list}"), &edited).unwrap();
        school.send_home(&list, json!({}))
    };
    let first = resend(&WORDS);
    let mut ada = Child::new(&school, &first, "Ada");
    let code = ada.types(&WORDS).types(&WORDS).types(&WORDS).code();

    ada.opens(&resend(&["knee", "gnat", "lamb"]));
    assert_eq!(
        (&ada.view["step"], &ada.view["stars"]),
        (&json!("learn"), &json!(0))
    );
    ada.types(&["knee"]).opens(&first);
    assert_eq!(ada.code(), code);
    ada.opens(&resend(&["knee", "rabbit", "won't"]));
    assert_eq!(ada.view["step"], "test");
}

#[test]
fn words_that_were_right_in_the_end_are_not_passed_off_as_known() {
    let school = School::new();
    let list = school.spellings(&["knee", "lamb"], json!({}));
    let sent = school.send_home(&list, json!({ "steps": "practise" }));
    let mut ada = Child::new(&school, &sent, "Ada");
    ada.types(&["nee", "knee", "lamb"]);
    let said = "Right first time: 1 of 2. You kept going, and got 1 more.";
    assert_eq!(ada.view["summary"], said);
}

#[test]
fn a_pupil_learns_nothing_of_a_test_until_the_teacher_ends_it() {
    let school = School::new();
    let class = test_of(&school, &WORDS, "clue");
    let views = |name, answers: [&str; 3]| {
        let seat = school.join(&class, name);
        let views = answers.map(|it| {
            let mut view = school.try_typing(&seat, it).unwrap();
            view["nickname"].take();
            view
        });
        (seat, views)
    };
    let (ada, right) = views("Ada", WORDS);
    let (bo, wrong) = views("Bo", ["k", "rabit", "dont"]);
    assert_eq!(right, wrong);
    let all = json!(right).to_string().to_lowercase();
    assert!(WORDS.iter().all(|it| !all.contains(it)), "{all}");
    assert_eq!(right[0]["game"]["tiles"], json!([]));

    school.close(&class);
    assert_eq!(school.get(&ada)["summary"], "Spelt right: 3 of 3.");
    let marked = school.get(&bo)["marked"].take();
    assert_eq!(
        (&marked[1]["word"], &marked[1]["is_right"]),
        (&json!("rabbit"), &json!(false))
    );
}

#[test]
fn a_test_looks_the_same_whatever_its_word_is() {
    let first_view = |words: &[&str]| {
        let school = School::new();
        let seat = school.join(&test_of(&school, words, "teacher"), "Ada");
        let refusal = school.try_typing(&seat, &"a".repeat(201)).unwrap_err();
        let mut view = school.get(&seat);
        view["code"].take();
        (view, refusal.to_string())
    };
    assert_eq!(first_view(&["I", "b4u café"]), first_view(&["b4u café", "I"]));
}

#[test]
fn a_tests_sentence_spells_none_of_its_other_words() {
    let school = School::new();
    let list = school.week("Week 1", &["knee", "now"]);
    let sent = school
        .send_home(&list, json!({ "steps": "test", "prompt": "spoken" }));
    let ada = Child::new(&school, &sent, "Ada");
    assert_eq!(ada.view["game"]["clue"], "Say _____ ….");
    assert_eq!(ada.view["speech"]["clue"], "Say knee now.");
}

#[test]
fn a_teacher_reads_a_test_out_in_order_and_its_accents_count() {
    let school = School::new();
    let entries = ["café", "thé"].map(|text| json!({ "text": text }));
    let list =
        text(&school.post("lists", json!({ "entries": entries }))["id"]);
    let asked = json!({ "kind": "class", "list": list, "step": "test", "prompt": "clue" });
    let refusal = school.try_post("rooms", asked).unwrap_err().to_string();
    assert!(refusal.starts_with("“café” has no clue"), "{refusal}");

    let class = school.class(json!({ "list": list, "step": "test" }));
    assert_eq!(school.get(&class.path)["cards"][1]["word"], "thé");
    let seat = school.join(&class, "Ada");
    let view = school.try_typing(&seat, "cafe").unwrap();
    assert_eq!((&view["called"], &view["speech"]), (&json!(2), &Value::Null));
    assert_eq!(view["spelling"]["glimpse"], Value::Null);
    school.try_typing(&seat, "thé").unwrap();
    school.close(&class);
    assert_eq!(school.get(&seat)["summary"], "Spelt right: 1 of 2.");
}

#[test]
fn a_few_unknown_words_come_back_and_copying_one_does_not_clear_it() {
    let school = School::new();
    let register = school.register("Ada");
    let class = school.lesson(&register, &["ax", "by", "cz", "dw", "knee"]);
    let seat = school.join(&class, "Ada");
    school.spell(
        &seat,
        &["aa", "ax", "bb", "by", "cc", "cz", "dd", "dw", "nee", "knee"],
    );

    let list = school.week("Week 2", &["knee", "lamb"]);
    let asked = json!({ "list": list, "register": register, "revise": true, "step": "learn" });
    let seat = school.join(&school.class(asked), "Ada");
    school.spell(&seat, &["knee", "lamb", "ax", "by", "cz"]);
    assert_eq!(school.get(&seat)["summary"], "Words learnt: 5 of 5.");
    assert_eq!(school.get(&format!("{seat}/stars"))[0]["stars"], 5);
    let term = school.get(&format!("registers/{register}"));
    assert_eq!(rows(&term["unknown"]).len(), 5);

    let offer =
        school.get(&format!("lists/{list}/homework?revise={register}"));
    assert!(
        text(&offer["about"]).contains("also have: ax, by, cz."),
        "{offer}"
    );
}

#[test]
fn a_link_that_cannot_reach_a_pupil_is_warned_of() {
    let school = School::new();
    let warnings = |list: &str, address: &str| {
        let asked = json!({ "address": address });
        school.post(&format!("lists/{list}/homework"), asked)["warnings"]
            .to_string()
    };
    let list = school.week("Week", &WORDS);
    for local in [
        "localhost:8080",
        "192.168.1.4",
        "[::1]:80",
        "Staff.local",
        "intranet",
    ] {
        let said = warnings(&list, &format!("http://{local}/blanks.html"));
        assert!(said.contains("cannot reach"), "{local}: {said}");
    }
    assert!(
        warnings(&list, "https://drive.google.com/file/d/1").contains("Drive")
    );
    assert_eq!(warnings(&list, "https://example.org/blanks.html"), "[]");
    assert!(
        warnings("phrases", "https://example.org/")
            .contains("Google Classroom")
    );
}
