//! Choosing a list, `blanks words` and `blanks packs`, from outside.

mod common;

use common::Sandbox;
use serde_json::{Value, json};

const UNTIDY: &str = "Melon\n\nmelon\nb4\nit's\nlemon\n  fig \n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("untidy.txt", UNTIDY);
    sandbox
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn the_statistics_count_letters_lengths_and_skips() {
    let stats =
        parsed(&sandbox().output(&["words", "untidy.txt", "--json"], ""));
    assert_eq!(stats["words"], 3);
    let skipped =
        ["blank", "duplicate", "not_letters"].map(|it| &stats["skipped"][it]);
    assert_eq!(skipped, [1, 1, 2]);
    assert_eq!(
        stats["letters"][0],
        json!({"letter": "E", "occurrences": 2, "words": 2})
    );
    assert_eq!(
        stats["lengths"],
        json!([{"length": 3, "words": 1}, {"length": 5, "words": 2}])
    );
    assert_eq!(stats["files"][0]["layout"], "lines");
}

#[test]
fn the_tables_say_how_the_file_was_read() {
    let text = sandbox().output(&["words", "-"], "Hint;Word\nsweet;banana\n");
    for line in [
        "Encoding  UTF-8",
        "Layout    a table, separated by semicolons",
        "          entries in column 2 (Word)",
        "N           2        1   100%  ██████████████████████████▊",
    ] {
        assert!(text.lines().any(|it| it == line), "{line}\n{text}");
    }
}

#[test]
fn one_notice_counts_what_was_skipped() {
    let outcome = sandbox().run(&["words", "--list", "-d", "untidy.txt"], "");
    assert_eq!(outcome.stdout, "Melon\nlemon\nfig\n");
    assert_eq!(
        outcome.stderr,
        "untidy.txt: skipped 1 blank line, 1 duplicate, 2 entries not all \
         letters. `blanks words --skipped` lists them, and --phrases allows \
         spaces, digits and punctuation.\n"
    );
}

#[test]
fn every_skipped_line_is_listed_with_its_file() {
    let args = ["words", "untidy.txt", "-", "--skipped"];
    let text = sandbox().output(&args, "fig\n".repeat(100));
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines.len(), 104);
    assert_eq!(lines[2], "untidy.txt:4\tnot all letters\tb4");
    assert_eq!(lines[103], "standard input:100\tduplicate\tfig");
}

#[test]
fn a_close_call_is_announced_and_can_be_settled() {
    let (sandbox, file) = (sandbox(), "fig,figue,Feige\nplum,prune,Pflaume\n");
    let guessed = sandbox.run(&["words", "-", "--list"], file);
    assert!(guessed.stderr.contains("--column 1"), "{}", guessed.stderr);
    let settled =
        sandbox.run(&["words", "-", "--list", "--column", "2"], file);
    assert_eq!(settled.stdout, "figue\tfig\nprune\tplum\n");
    assert_eq!(settled.stderr, "");
}

#[test]
fn lengths_are_counted_in_letters() {
    let args =
        ["words", "-", "--phrases", "--list", "-m", "4", "--max-length", "4"];
    let file = "fig\nit's me\ngo on!\ne\u{301}meu\nplums";
    assert_eq!(sandbox().output(&args, file), "go on!\némeu\n");
}

#[test]
fn bad_data_names_the_file_and_the_cause() {
    let sandbox = sandbox();
    sandbox.file("empty", "").file("digits", "123\n").file("binary", [0; 99]);
    std::fs::create_dir(sandbox.folder().join("folder")).unwrap();
    let huge = std::fs::File::create(sandbox.folder().join("huge")).unwrap();
    huge.set_len((256 << 20) + 1).unwrap();
    for (file, cause) in [
        ("./absent", "no such file"),
        ("empty", "is empty"),
        ("digits", "no words"),
        ("binary", "a binary file"),
        ("folder", "a folder"),
        ("huge", "256 MiB"),
        ("./untidy.txt", "the longest 5"),
    ] {
        let outcome = sandbox.run(&["words", file, "-m", "9"], "");
        assert_eq!(outcome.code, Some(1));
        assert!(outcome.stderr.starts_with(&format!("blanks: {file}: ")));
        assert!(outcome.stderr.contains(cause), "{}", outcome.stderr);
    }
}

#[test]
fn options_that_cannot_work_are_bad_usage() {
    for args in [
        &["words", "-m", "5", "--max-length", "4"][..],
        &["words", "--pack", "nonesuch"],
        &["words", "--lang", "cy"],
        &["words", "--column", "2"],
        &["words", "untidy.txt", "--encoding", "morse"],
    ] {
        assert_eq!(sandbox().run(args, "").code, Some(2), "{args:?}");
    }
}

#[test]
fn a_language_alone_chooses_its_pack() {
    let name = |code| {
        parsed(&sandbox().output(&["words", "--json", "--lang", code], ""))["name"].take()
    };
    assert_eq!(name("es"), "Everyday Spanish");
    assert_eq!(name("it"), "Pictures in Italian");
    assert_eq!(name("en"), "Everyday English");
}

#[test]
fn a_listed_pack_has_the_size_that_it_claims() {
    let sandbox = sandbox();
    let packs = parsed(&sandbox.output(&["packs", "--json"], ""));
    let name = packs[2]["name"].as_str().unwrap();
    let entries = sandbox.output(&["words", "--pack", name, "--list"], "");
    assert_eq!(packs[2]["words"], entries.lines().count());
    assert!(sandbox.output(&["packs"], "").contains(name));
}

#[test]
fn the_binary_carries_the_notices_for_its_words() {
    let credits = Sandbox::new().output(&["packs", "--credits"], "");
    assert!(credits.contains("Kevin Atkinson"));
    assert!(credits.contains("Unicode, Inc."));
    assert!(credits.contains("Open Government Licence"));
    assert!(credits.contains("Carnegie Mellon University"));
}

#[test]
fn a_header_can_be_overruled_and_a_skip_names_its_cure() {
    let args = ["words", "-", "--list", "--header", "no"];
    let listed = sandbox().output(&args, "word,clue\nalto/a,tall\n");
    assert_eq!(listed, "word\tclue\nalto/a\ttall\n");
    let plain = sandbox().run(&args[..3], "fig\nplum\ncrab apple\n");
    assert!(plain.stderr.contains("--phrases"), "{}", plain.stderr);
}
