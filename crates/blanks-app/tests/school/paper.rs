//! What a teacher prints for a week, and the term as a workbook.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::{Value, json};

use crate::rig::{School, text};

/// A worksheet's sections, as HTML.
fn print(list: Value, query: &str) -> Vec<String> {
    let school = School::new();
    let id = text(&school.post("lists", list)["id"]);
    let html = school.file(&format!("lists/{id}/worksheet?{query}"));
    html.split("<section").skip(1).map(String::from).collect()
}

fn list(entries: &[(&str, &str)]) -> Value {
    let entry = |(text, clue): &(_, _)| json!({ "text": text, "clue": clue });
    json!({ "name": "Oak", "entries": Vec::from_iter(entries.iter().map(entry)) })
}

/// The text of each element that has this class and nothing inside it.
fn texts<'a>(html: &'a str, class: &str) -> Vec<&'a str> {
    let opening = format!("class=\"{class}\">");
    let starts = html.match_indices(&opening).map(|(at, it)| at + it.len());
    starts.filter_map(|at| html[at..].split('<').next()).collect()
}

const LINE: &str = r#"<span class="line"></span>"#;

#[test]
fn a_test_sheet_is_the_same_whatever_its_words_are() {
    let pages = |one: &str, other: &str| {
        let sentence = format!("{one} is here, said {one}.");
        print(list(&[(one, &sentence), (other, "")]), "kind=test")
    };
    let (short, long) = (pages("Al", "ox"), pages("Bartholomew", "x-ray gun"));
    assert_eq!(short[0], long[0]);
    assert!(short[0].contains(&format!("{LINE} is here, said _____.")));
    assert_eq!(texts(&long[1], "answer"), ["Bartholomew", "x-ray gun"]);
    assert!(long[1].contains("Bartholomew is here, said Bartholomew."));
}

#[test]
fn a_sentence_that_spells_another_word_of_the_test_is_only_read_out() {
    let week = list(&[("a", "I see a duck."), ("see", "We see it.")]);
    let pages = print(week.clone(), "kind=test");
    assert!(!pages[0].contains("duck") && pages[0].contains(" it."));
    assert_eq!(pages[0].matches(LINE).count(), 2);
    assert!(pages[1].contains("duck") && pages[1].contains("only a line"));
    let first = print(week, "kind=test&count=1");
    assert!(first[0].contains(&format!("I see {LINE} duck.")));
    assert!(!first[1].contains("only a line"));
}

#[test]
fn without_sentences_pupils_have_lines_and_the_teacher_has_all() {
    let week = || list(&[("otter", "The otter floats.")]);
    let pages = print(week(), "kind=test&sentences=false");
    assert!(pages[0].contains(LINE) && !pages[0].contains("floats"));
    assert!(pages[1].contains("The otter floats."));
    assert!(print(week(), "kind=cover")[0].contains("The otter floats."));
    assert!(
        !print(week(), "kind=cover&sentences=false")[0].contains("floats")
    );
}

#[test]
fn a_spelling_sheet_has_the_first_two_hundred_words_in_order() {
    let words = Vec::from_iter((0..230).rev().map(|it| format!("w{it}x")));
    let long = || list(&Vec::from_iter(words.iter().map(|it| (&**it, ""))));
    let test = print(long(), "kind=test&seed=5&versions=3");
    assert_eq!(test.len(), 2);
    assert_eq!(test[0].matches(LINE).count(), 200);
    assert_eq!(texts(&test[1], "answer"), words[..200]);
    assert!(test[1].contains("Words 1 to 200 of 230."));
    assert_eq!(texts(&print(long(), "kind=cover")[0], "model"), words[..200]);
}

#[test]
fn a_longer_word_gets_fewer_and_wider_spaces_to_write_in() {
    for (word, tries) in
        [("said", 3), ("accidentally", 2), ("the long way home", 1)]
    {
        let page = &print(list(&[(word, "")]), "kind=cover")[0];
        assert_eq!(page.matches("Cover and write").count(), tries, "{word}");
    }
}

#[test]
fn a_list_with_lower_case_support_is_printed_in_lower_case() {
    let supported = |entries| {
        let mut list = list(entries);
        list["teaching"]["support"]["lower_case"] = true.into();
        list
    };
    let given = |pages: &[String]| texts(&pages[0], "box").concat();
    let shouted = || supported(&[("AAAA", "Four")]);
    let pages = print(shouted(), "given=50&bank=true");
    assert_eq!(given(&pages), "aa");
    assert!(pages.iter().all(|it| it.contains(">aaaa<")));
    assert_eq!(given(&print(shouted(), "given=50&lower_case=false")), "AA");
    let greek = print(supported(&[("ΣΟΦΟΣ", "")]), "kind=cover");
    assert_eq!(texts(&greek[0], "model"), ["σοφος"]);
    let mixed = print(supported(&[("I", ""), ("February", "")]), "kind=cover");
    assert_eq!(texts(&mixed[0], "model"), ["I", "February"]);
}

#[test]
fn a_word_and_its_sentence_stay_text_on_a_spelling_sheet() {
    for query in ["kind=cover", "kind=test"] {
        let week = list(&[("<i>w", "<b>See <i>w <b>"), ("zz", "<b>")]);
        let html = print(week, query).concat();
        assert!(html.contains("&lt;i&gt;w") && html.contains("&lt;b&gt;"));
        assert!(!html.contains("<i>") && !html.contains("<b>"));
    }
}

#[test]
fn a_workbook_keeps_text_numbers_and_dates_apart() {
    let school = School::new();
    let register = school.register("Ann\nBen");
    let list = school.spellings(&["=sum", "true"], json!({ "name": "1/2" }));
    let seat = school.join(&school.open(&list, Some(&register)), "Ann");
    school.spell(&seat, &["=som", "=sum"]);
    let path = format!("registers/{register}");
    let bytes = school.bytes("GET", &format!("{path}/xlsx"), "").unwrap();
    let mut book = Xlsx::new(Cursor::new(bytes)).unwrap();
    assert!(book.worksheet_formula("Sheet1").unwrap().is_empty());
    let sheet = book.worksheet_range("Sheet1").unwrap();
    let rows = Vec::from_iter(sheet.rows());
    let csv = school.file(&format!("{path}/csv"));
    assert_eq!((rows.len(), csv.lines().count()), (5, 5));
    assert_eq!(rows[0][5], "Wrong guesses");
    assert_eq!(rows[1][2..5], ["1/2", "=sum", "missed"]);
    assert_eq!(rows[1][5], Data::Float(1.0));
    assert_eq!(rows[4][3..5], ["true", "absent"]);
    assert_eq!(rows[4][5], Data::Empty);
    let Data::DateTime(date) = rows[1][1] else { panic!("{:?}", rows[1]) };
    let (year, month, day, ..) = date.to_ymd_hms_milli();
    let lesson = &school.get(&path)["lessons"][0];
    assert_eq!(lesson["day"], format!("{year}-{month:02}-{day:02}"));
}
