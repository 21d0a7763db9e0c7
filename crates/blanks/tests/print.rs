//! `blanks print`, run as a teacher would run it.

mod common;

use common::Sandbox;

const LIST: &str = "because\nfriend\nice cream\n";

fn classroom() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("week_12.txt", LIST);
    sandbox
}

fn print(sandbox: &Sandbox, options: &[&str]) -> common::Outcome {
    sandbox.run(&[&["print", "--words", "week_12.txt"], options].concat(), "")
}

fn read(sandbox: &Sandbox, name: &str) -> String {
    std::fs::read_to_string(sandbox.folder().join(name)).unwrap()
}

#[test]
fn the_answers_are_only_on_the_key_and_include_phrases() {
    let html = print(&classroom(), &[]).stdout;
    let (sheet, key) = html.split_once(r#"<section class="key""#).unwrap();
    assert!(sheet.contains("<title>week 12</title>"));
    for answer in LIST.lines().map(|answer| format!(">{answer}<")) {
        assert!(key.contains(&answer) && !sheet.contains(&answer));
    }
    for outside in ["<script", "<link", "src=", "url(", "@import"] {
        assert!(!html.contains(outside), "{outside}");
    }
}

#[test]
fn the_seed_on_the_key_makes_the_same_sheet_again() {
    let sandbox = classroom();
    let first = print(&sandbox, &[]).stdout;
    let (_, rest) = first.rsplit_once("seed ").unwrap();
    let (seed, _) = rest.split_once('.').unwrap();
    assert_eq!(print(&sandbox, &["--seed", seed, "-o", "s.html"]).stdout, "");
    assert_eq!(read(&sandbox, "s.html"), first);
}

#[test]
fn each_version_is_labelled_and_followed_by_its_key() {
    let html = print(&classroom(), &["--versions", "2"]).stdout;
    let sections: Vec<_> = html.split("<section").skip(1).collect();
    assert_eq!(sections.len(), 4);
    for (index, label) in ["A", "A", "B", "B"].into_iter().enumerate() {
        assert!(sections[index].contains(&format!("Version {label}")));
        assert_eq!(sections[index].contains("Answer key"), index % 2 == 1);
    }
}

#[test]
fn a_long_list_gives_a_pageful_and_says_so() {
    let outcome = Sandbox::new().run(&["print", "--pack", "animals"], "");
    assert_eq!(outcome.stdout.matches(r#"class="puzzle""#).count(), 16);
    assert!(outcome.stderr.contains("16 of the list's"));
    let short = print(&classroom(), &["--count", "5"]);
    assert!(short.stderr.contains("only 3 of the 5"));
}

#[test]
fn the_word_list_is_never_overwritten() {
    let sandbox = classroom();
    let path = sandbox.folder().join("week_12.txt");
    std::fs::hard_link(&path, sandbox.folder().join("link")).unwrap();
    for name in ["week_12.txt", "./week_12.txt", "link"] {
        let outcome = print(&sandbox, &["-o", name]);
        assert_eq!(outcome.code, Some(2));
        assert!(outcome.stderr.contains("is the word list"));
    }
    let mut piped = sandbox.command(&["print", "-d", "-", "-o", "link"]);
    piped.stdin(std::fs::File::open(path).unwrap());
    assert_eq!(piped.output().unwrap().status.code(), Some(2));
    assert_eq!(read(&sandbox, "week_12.txt"), LIST);
}

#[test]
fn a_write_error_names_the_file() {
    let outcome = print(&classroom(), &["-o", "missing/sheet.html"]);
    assert_eq!(outcome.code, Some(1));
    assert!(outcome.stderr.contains("cannot write missing/sheet.html"));
}

#[test]
fn impossible_options_are_refused() {
    let sandbox = classroom();
    for options in [
        ["--given", "100"],
        ["--versions", "0"],
        ["--count", "201"],
        ["-o", "sheet.pdf"],
    ] {
        let outcome = print(&sandbox, &options);
        assert_eq!(outcome.code, Some(2));
        assert!(outcome.stderr.contains(options[1]));
    }
}

#[test]
fn a_week_of_a_spelling_list_prints_as_a_cover_sheet_or_a_test() {
    let week = |kind| {
        let list = ["--pack", "england-3-4", "--week", "2"];
        let args = [&["print", "--sheet", kind][..], &list].concat();
        Sandbox::new().output(&args, "")
    };
    let cover = week("cover");
    assert!(cover.contains("<title>England years 3-4: Week 2</title>"));
    assert_eq!(cover.matches(r#"class="model""#).count(), 10);
    let test = week("test");
    let (sheet, key) = test.split_once(r#"<section class="key""#).unwrap();
    assert!(sheet.contains("Take a deep ") && !sheet.contains("breath"));
    assert!(key.contains("Take a deep breath before you dive in."));
}

#[test]
fn lower_case_and_bare_lines_can_be_asked_for() {
    let sandbox = Sandbox::new();
    sandbox.file("week_12.txt", "ZZZZ - We hear ZZZZ at night\n");
    assert!(print(&sandbox, &[]).stdout.contains(r#""box">Z<"#));
    assert!(print(&sandbox, &["--lower-case"]).stdout.contains(r#""box">z<"#));
    let bare = print(&sandbox, &["--sheet", "test", "--no-sentences"]).stdout;
    assert_eq!(bare.matches("at night").count(), 1);
}

#[test]
fn an_option_that_the_sheet_or_the_list_would_ignore_is_refused() {
    for (options, why) in [
        (&["--sheet", "test", "--word-bank"][..], "only for --sheet puzzles"),
        (&["--no-sentences"], "needs --sheet cover"),
        (&["--week", "1"], "needs a built-in spelling list"),
        (&["--pack", "dolch-1", "--week", "5"], "from Week 1 to Week 4"),
    ] {
        let outcome = Sandbox::new().run(&[&["print"], options].concat(), "");
        assert!(outcome.stderr.contains(why), "{}", outcome.stderr);
        assert_eq!(outcome.code, Some(2));
    }
}
