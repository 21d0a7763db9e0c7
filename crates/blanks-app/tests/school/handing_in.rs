//! Homework and tests on paper come back into the term.

use serde_json::{Value, json};

use crate::rig::*;

const WORDS: [&str; 3] = ["knee", "rabbit", "lamb"];

/// A register, and a test that has been sent home to it.
struct Week {
    school: School,
    register: String,
    list: String,
    sent: String,
}

impl Week {
    fn new(names: &str) -> Self {
        let school = School::new();
        let (register, list) =
            (school.register(names), school.week("Week 1", &WORDS));
        let sent = school.send_home(&list, json!({ "steps": "test" }));
        Self { school, register, list, sent }
    }

    fn done(&self, name: &str, answers: [&str; 3]) -> Child<'_> {
        let mut child = Child::new(&self.school, &self.sent, name);
        child.types(&answers);
        child
    }

    fn resend(&self, words: &[&str]) -> String {
        let edited = crate::rig::week("Week 1", words).to_string();
        let path = format!("lists/{}", self.list);
        self.school.send("PUT", &path, &edited).unwrap();
        self.school.send_home(&self.list, json!({ "steps": "test" }))
    }

    fn try_to(&self, mut order: Value) -> blanks_app::Result<Value> {
        if order["of"].is_null() {
            order["of"] =
                json!({ "from": "home", "list": self.list, "steps": "test" });
        }
        self.school
            .try_post(&format!("registers/{}/results", self.register), order)
    }

    fn enter(&self, pupil: &str, text: &str) -> blanks_app::Result<Value> {
        self.try_to(
            json!({ "command": "enter", "pupil": pupil, "text": text }),
        )
    }

    fn paste(&self, text: &str) -> Value {
        self.try_to(json!({ "command": "paste", "text": text })).unwrap()
    }

    fn term(&self) -> Vec<String> {
        self.school.term(&self.register)
    }
}

#[test]
fn a_code_typed_down_the_register_lands_in_the_term() {
    let week = Week::new("Ada Reed\nBo Lind");
    let code = week.done("Ada", ["knee", "rabit", "lamb"]).code();
    let view = week
        .enter("Ada Reed", &code.to_lowercase().replace('-', " "))
        .unwrap();
    assert_eq!(view["summary"], "1 of 2 have a result. Not yet: Bo Lind.");
    assert_eq!(view["pupils"][0]["result"]["missed"], json!([1]));
    week.enter("Ada Reed", &code).unwrap();
    assert_eq!(week.term(), ["Ada Reed 2/3", "Bo Lind absent"]);
    assert_eq!(rows(&week.school.get("rooms")).len(), 1);

    let revision = week
        .school
        .post(&format!("registers/{}/revision", week.register), json!({}));
    assert_eq!(revision["size"], 1);
    week.try_to(json!({ "command": "clear", "pupil": "Ada Reed" })).unwrap();
    assert_eq!(week.term(), ["Ada Reed", "Bo Lind"]);
}

#[test]
fn a_cleared_result_is_put_back_with_its_misspellings() {
    let week = Week::new("Ada");
    let ada = week.done("Ada", ["knee", "rabit", "lamb"]);
    let result = week.paste(&ada.message())["pupils"][0]["result"].clone();
    assert_eq!(result["marks"][1]["typed"], json!(["RABIT"]));
    week.try_to(json!({ "command": "clear", "pupil": "Ada" })).unwrap();
    let restore = |marks: &Value| {
        let order =
            json!({ "command": "restore", "pupil": "Ada", "marks": marks });
        week.try_to(order)
    };
    assert!(restore(&json!([])).is_err());
    let view = restore(&result["marks"]).unwrap();
    assert_eq!(view["pupils"][0]["result"], result);
}

#[test]
fn a_slip_or_another_homeworks_code_is_refused_with_its_cause() {
    let week = Week::new("Ada");
    let code = week.done("Ada", WORDS).code();
    let slip = week.enter("Ada", &code[1..]).unwrap_err().to_string();
    assert!(slip.contains("slip of the pen"), "{slip}");

    let other = week.school.week("Week 2", &["gnat"]);
    let other = week.school.send_home(&other, json!({ "steps": "test" }));
    let code = Child::new(&week.school, &other, "Ada").types(&["gnat"]).code();
    let refusal = week.enter("Ada", &code).unwrap_err().to_string();
    assert!(refusal.contains("“Week 2 (homework: test)”"), "{refusal}");
    assert_eq!(week.term(), ["Ada"]);
}

#[test]
fn codes_are_still_read_after_their_list_is_edited_or_deleted() {
    let week = Week::new("Ada\nBo");
    let early = week.done("Ada", ["nee", "rabbit", "lamb"]).code();
    let resent = week.resend(&["lamb", "knee", "gnat"]);
    let late = Child::new(&week.school, &resent, "Bo")
        .types(&["lamb", "knee", "nat"])
        .code();
    week.school.send("DELETE", &format!("lists/{}", week.list), "").unwrap();

    week.enter("Ada", &early).unwrap();
    week.enter("Bo", &late).unwrap();
    assert_eq!(week.term(), ["Ada 2/3", "Bo 2/3"]);
    assert_eq!(rows(&week.school.get("sendings")).len(), 1);
}

#[test]
fn a_result_for_a_corrected_list_is_whole_and_keeps_those_before_it() {
    let week = Week::new("Ada\nBo");
    let early = week.done("Ada", ["nee", "rabbit", "lamb"]).message();
    week.paste(&early);
    let resent = week.resend(&["knee", "rabbit", "gnat"]);
    let late = |name| {
        let mut child = Child::new(&week.school, &resent, name);
        child.types(&["nee", "rabbit", "nat"]).message()
    };
    let view = week.paste(&(early + &late("Bo") + &late("Ada")));
    assert_eq!(view["told"], "1 counted, 1 here already, and 1 to check.");
    assert_eq!(week.term(), ["Ada 2/3", "Bo 1/3"]);
    let csv = week.school.file(&format!("registers/{}/csv", week.register));
    assert_eq!(
        (csv.matches("NEE").count(), csv.matches("NAT").count()),
        (2, 1)
    );
}

#[test]
fn a_list_that_is_given_next_weeks_words_is_another_homework() {
    let week = Week::new("Ada");
    week.enter("Ada", &week.done("Ada", WORDS).code()).unwrap();
    let resent = week.resend(&["knee", "gnat", "comb"]);
    let mut ada = Child::new(&week.school, &resent, "Ada");
    let code = ada.types(&["knee", "nat", "come"]).code();
    let refusal = week.enter("Ada", &code).unwrap_err().to_string();
    assert!(refusal.contains("Choose that homework"), "{refusal}");

    let sendings = week.school.get("sendings");
    let [latest, _] = rows(&sendings) else { panic!("{sendings}") };
    let enter = json!({ "of": latest["of"], "command": "enter", "pupil": "Ada", "text": code });
    week.try_to(enter).unwrap();
    let term = week.school.get(&format!("registers/{}", week.register));
    assert_eq!(rows(&term["lessons"]).len(), 2);
}

#[test]
fn two_children_of_one_name_and_one_score_are_two_results() {
    let week = Week::new("Ben Khan\nBen Taylor");
    let thread = [(); 2].map(|()| week.done("Ben", WORDS).message()).concat();
    let view = week.paste(&thread);
    week.enter("Ben Khan", &text(&view["questions"][0]["text"])).unwrap();
    let told = "0 counted, 1 here already, and 1 to check.";
    assert_eq!(week.paste(&thread)["told"], told);
    let csv = week.school.file(&format!("registers/{}/csv", week.register));
    assert_eq!(csv.matches(",not in,").count(), WORDS.len());
}

#[test]
fn a_thread_is_searched_and_each_result_counts_once() {
    let week =
        Week::new("Ada Reed\nAda Rowe\nBo Lind\nZoë Hill\nSam Patel\nLynn Wu");
    let bo = week.done("bo", ["knee", "rabit", "lamb"]).message();
    let quoted = bo.replace('\n', "\n> ");
    let ada = week.done("Ada", WORDS);
    let thread = format!(
        "From: Mrs Lind\nRing 7946-3477 for the rhythm class.\n{bo}\nThanks!\n> {quoted}\n\
         Lynn {code}\n{ada}\n[9:15] Pat: here is zoe's: {code}\nSam Lee: {slip}",
        code = ada.code(),
        slip = &ada.code()[1..],
        ada = ada.message(),
    );
    let view = week.paste(&thread);
    assert_eq!(view["told"], "2 counted, 1 here already, and 3 to check.");
    let [ada, zoe, slip] = rows(&view["questions"]) else { panic!("{view}") };
    assert_eq!(
        (&ada["why"], &ada["pupil"]),
        (&json!("Whose is “Ada”, with 3 of 3?"), &Value::Null)
    );
    assert_eq!(zoe["pupil"], view["pupils"][5]["id"]);
    assert_eq!(slip["text"], Value::Null);

    week.enter("Ada Rowe", &text(&ada["text"])).unwrap();
    week.enter("Zoë Hill", &text(&zoe["text"])).unwrap();
    assert_eq!(
        week.paste(&thread)["told"],
        "0 counted, 5 here already, and 1 to check."
    );
    let csv = week.school.file(&format!("registers/{}/csv", week.register));
    assert_eq!(csv.matches("RABIT").count(), 1, "{csv}");
}

#[test]
fn a_second_result_is_asked_about_and_a_message_adds_to_its_code() {
    let week = Week::new("Ada");
    let first = week.done("Ada", ["nee", "rabbit", "lamb"]);
    week.enter("Ada", &first.code()).unwrap();
    let view =
        week.paste(&(first.message() + &week.done("Ada", WORDS).message()));
    let why = "Ada has 2 already. This is another result, with 3 of 3.";
    assert_eq!(view["questions"][0]["why"], why);
    let results = week.school.get(&format!("rooms/{}", text(&view["room"])));
    assert_eq!(results["typed"]["rows"], json!([["knee", "NEE", "1", "Ada"]]));
}

#[test]
fn the_misses_of_a_test_on_paper_are_marks_like_any_other() {
    let week = Week::new("Ada\nBo\nCy");
    let of =
        json!({ "from": "paper", "list": week.list, "day": "2020-01-10" });
    let mark = |pupil, missed| {
        week.try_to(json!({ "of": of, "command": "mark", "pupil": pupil, "missed": missed }))
    };
    for (pupil, missed) in
        [("Ada", vec![0]), ("Ada", vec![0, 2]), ("Bo", vec![])]
    {
        mark(pupil, missed).unwrap();
    }
    assert!(mark("Cy", vec![3]).is_err());
    assert_eq!(week.term(), ["Ada 1/3", "Bo 3/3", "Cy absent"]);

    let other = week.school.another();
    other.restore(&week.school.file("backup"));
    assert_eq!(other.term(&week.register), week.term());
    let term = other.get(&format!("registers/{}", week.register));
    assert_eq!(term["lessons"][0]["title"], "Week 1 (on paper)");
    assert_eq!(
        (&term["lessons"][0]["day"], &term["lessons"][0]["outside"]),
        (&of["day"], &of)
    );
}
