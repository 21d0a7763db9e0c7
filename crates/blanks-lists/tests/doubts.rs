//! All of a file's words are played or named, and odd entries are pointed out.

mod common;

use blanks_lists::{Options, ReadError, TableChoices, read};
use common::*;

fn doubts(file: &str) -> String {
    let warnings = list(file, &phrases()).report.warnings;
    Vec::from_iter(warnings.into_iter().map(|it| it.message)).join(" ")
}

#[test]
fn words_that_are_not_played_are_named() {
    for (file, named) in [
        (
            "fig,it is soft,,oak,it has acorns\nplum,it is dark,,elm,it is tall",
            "column 4 that begins “oak”",
        ),
        (
            "fig,figue,oak,chêne\nplum,prune,elm,orme\nsour lime,citron vert,old yew,vieil if",
            "column",
        ),
        (
            "|Word|Clue|\n|-|-|\n|fig|soft|\n|plum|dark|\n|lime|sour|\n|pear|ripe|\n\n- oak\n- elm\n- yew",
            "The list that begins “oak”",
        ),
        (
            "|Word|Clue|\n|-|-|\n|fig|soft|\n|plum|dark|\n\n- run - go fast\n- hop - jump",
            "The list that begins “run",
        ),
        (
            "Cell:\nThe basic unit of life.\n\nTissue:\nA group of cells.\n\nOrgan:\nSeveral tissues at work.",
            "They could be the entries",
        ),
        (
            "# Trees\n\n## Week 1\n\nAlso learn oak, elm, yew, ash, fir, box, bay.\n\n- fig\n- plum\n- lime",
            "The paragraph “Also learn",
        ),
        (
            "Word,Clue,Bonus word\nfig,it is soft,oak\nplum,it is dark,elm",
            "“oak”",
        ),
        ("1\tfig\t4\toak\n2\tplum\t5\telm\n3\tlime\t6\tyew", "column 4"),
        ("fig - soft\toak - tall\nplum - dark\telm - old", "several entries"),
        (
            r#"{"words": ["fig", "plum"], "levels": ["easy", "hard"]}"#,
            "“levels”",
        ),
        (
            "const a = ['fig', 'plum'];\nconst b = [oak, 'elm', 'yew', 'ash'];",
            "“b”",
        ),
    ] {
        assert!(doubts(file).contains(named), "{file}: {}", doubts(file));
    }
}

#[test]
fn an_entry_unlike_its_neighbours_is_a_doubt() {
    for (odd, likeness) in [
        ("Challenge words", "a heading"),
        ("Please learn all of these by Friday.", "a paragraph"),
    ] {
        let file = format!(r#"["fig", "plum", "{odd}", "lime", "pear"]"#);
        assert_eq!(doubts(&file), format!("“{odd}” looks like {likeness}."));
    }
    let clued = "fig - soft\nplum - dark\nIn the woods\noak - tall";
    assert_eq!(doubts(clued), "“In the woods” looks like a heading.");
    let fruit = Vec::from_iter(('a'..='z').map(|it| format!("{it}fig")));
    let script =
        format!("let fruit = {fruit:?}; let sizes = ['big', 'small'];");
    assert!(doubts(&script).starts_with("“sizes” was played too"));
}

#[test]
fn an_ordinary_vocabulary_raises_none() {
    for file in [
        "chat,cat\nchien,dog\noiseau,bird",
        "chat\tcat\nchien\tdog\noiseau\tbird",
        "Word,Meaning,Example\nfig,a fruit,I ate one\noak,a tree,It fell",
    ] {
        assert_eq!(doubts(file), "", "{file}");
    }
}

#[test]
fn two_columns_that_are_named_alike_are_both_played() {
    all_give("fig / oak", &["Easy words,Hard words\nfig,oak"]);
}

#[test]
fn weeks_across_the_top_of_a_grid_are_categories() {
    let wanted = "fig@Week 1 / oak@Week 2 / plum@Week 1 / elm@Week 2";
    let file = "Week 1,Week 2\nfig,oak\nplum,elm";
    all_give(wanted, &[file, &file.replace(',', "\t")]);
    all_give(
        &wanted.replace("Week", "Viikko"),
        &[&file.replace("Week", "Viikko")],
    );
}

#[test]
fn a_deck_with_too_many_kanji_is_offered_its_kana() {
    let letter =
        |first: char, by| char::from_u32(u32::from(first) + by).unwrap();
    // Its first 300 rows have few enough.
    let row = |number: u32| {
        let kana = String::from_iter(
            [number / 30, number % 30].map(|it| letter('か', it)),
        );
        format!("{}{kana},{kana},thing {number}\n", letter('一', number / 2))
    };
    let file = "Word,Reading,Meaning\n".to_owned()
        + &String::from_iter((0..600).map(row));
    assert!(refusal(&file, &words()).ends_with("kana, use --column 2."));
    let kana = Options { columns: vec!["2".parse().unwrap()], ..words() };
    assert_eq!(list(&file, &kana).lexicon.entry(0).clue(), Some("thing 0"));
}

#[test]
fn a_moodle_definition_loses_the_name_of_its_sound() {
    for sound in [
        r#"<audio controls><source src="@@PLUGINFILE@@/fig.mp3">@@PLUGINFILE@@/fig.mp3</audio>"#,
        r#"<a href="@@PLUGINFILE@@/a%20fig.mp3">a fig.mp3</a>"#,
    ] {
        let definition = format!("<![CDATA[<p>soft {sound}</p>]]>");
        let entry = format!(
            "<CONCEPT>fig</CONCEPT><DEFINITION>{definition}</DEFINITION>"
        );
        all_give(
            "fig=soft",
            &[&format!("<GLOSSARY><ENTRY>{entry}</ENTRY></GLOSSARY>")],
        );
    }
}

#[test]
fn a_header_alone_is_not_played_in_silence() {
    for file in [
        "word,clue\n",
        "Word;Clue;Notes\n;;\n",
        "Word\tHint",
        "id|word|clue",
        "\"word\",\"clue\"\r\n",
        "sep=,\nQuestion,Answer",
        "Week 1\nGerman,English",
    ] {
        assert!(doubts(file).contains("no rows"), "{file}");
    }
    assert_eq!(doubts("word, bird, third"), "");
}

#[test]
fn a_lone_line_that_is_said_to_be_a_header_has_no_words() {
    let table = TableChoices { has_header: Some(true), roles: Vec::new() };
    let options = Options { table, ..phrases() };
    for file in ["word,clue,category\n", "Word;Clue", "Word\tHint\n\n"] {
        let outcome = read(file.as_bytes(), &options);
        assert!(matches!(outcome, Err(ReadError::NoWords(_))), "{file}");
    }
}

#[test]
fn a_word_that_is_counted_twice_is_no_heading() {
    let file = "cat 120\nhat 900\nbat 900\nhut 3\ncat 5000\nmat 7";
    let lexicon = list(file, &words()).lexicon;
    let entries = lexicon.entries().map(|it| (it.text(), it.category()));
    let wanted = ["cat", "hat", "bat", "hut", "mat"].map(|it| (it, None));
    assert_eq!(Vec::from_iter(entries), wanted);
}
