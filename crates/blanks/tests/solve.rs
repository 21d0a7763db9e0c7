//! `blanks solve`, run as people and programs run it.

mod common;

use std::io::{BufRead, BufReader, Write};
use std::sync::Arc;

use blanks_core::board::Board;
use blanks_core::solver::{Question, Solver};
use common::Sandbox;
use serde_json::{Value, json};

const LIST: &str = "bat\ncat\nhat\nhut\norange\norrery\n";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", LIST);
    sandbox
}

fn command<'a>(args: &[&'a str]) -> Vec<&'a str> {
    [&["solve", "--words", "list.txt"], args].concat()
}

fn text(args: &[&str]) -> String {
    sandbox().output(&command(args), "")
}

fn reply(args: &[&str]) -> Value {
    serde_json::from_str(&text(&[args, &["--json"]].concat())).unwrap()
}

#[test]
fn a_board_gets_its_matches_its_letters_and_a_reasoned_guess() {
    let wanted = "\
_ _ T
Wrong: C (5 misses left)

3 words fit. The likeliest 2:
  BAT  HAT

How many of the matches hold each letter:
  A 2  67%    H 2  67%    B 1  33%    U 1  33%

Best guess: A
A is in 2 of the 3 answers that fit; no letter is in more. With the best
play from here, you are sure to win.
";
    assert_eq!(text(&["??t", "--wrong", "c", "--top", "2"]), wanted);
}

#[test]
fn json_is_in_upper_case_and_leaves_out_zeros() {
    let wanted = json!({
        "matches": 2, "guess": "A", "letters": {"A": 1, "U": 1},
        "answers": ["HAT", "HUT"], "chance": 0.5,
    });
    assert_eq!(reply(&["h_t", "--wrong", "x, y", "--misses", "3"]), wanted);
    assert_eq!(reply(&["hat"])["guess"], Value::Null);
    assert_eq!(reply(&["h_t", "--top", "0"])["answers"], json!([]));
}

#[test]
fn a_board_may_begin_with_a_dash_and_go_unquoted() {
    for board in
        [&["- U T"][..], &["-", "U", "T"], &["-ut"], &["--t", "--wrong", "a"]]
    {
        assert_eq!(reply(board)["answers"], json!(["HUT"]), "{board:?}");
    }
}

#[test]
fn only_a_crossword_blank_hides_a_letter_on_show() {
    assert_eq!(reply(&["or____"])["matches"], 1);
    assert_eq!(reply(&["or____", "--crossword"])["matches"], 2);
}

#[test]
fn no_match_is_a_normal_answer_with_a_guess() {
    let reply = reply(&["z_t"]);
    assert_eq!((&reply["matches"], &reply["guess"]), (&json!(0), &json!("A")));
}

#[test]
fn an_exact_search_reports_its_proof() {
    let args = ["_at", "--exact", "--misses", "2"];
    assert_eq!(reply(&args)["wins"], json!({"at_least": 2, "at_most": 2}));
    assert!(
        text(&args).contains("Proved: the best play wins 2 of 3 (66.67%)")
    );
}

#[test]
fn a_phrase_is_composed_from_the_built_in_words() {
    let board = ["solve", "th_ p_rpl_ giraff_", "--json", "--top", "1"];
    let reply: Value =
        serde_json::from_str(&sandbox().output(&board, "")).unwrap();
    assert_eq!(reply["answers"], json!(["THE PURPLE GIRAFFE"]));
}

#[test]
fn a_category_comes_from_a_line_or_else_from_the_option() {
    let sandbox = sandbox();
    sandbox.file(
        "puzzles.csv",
        "phrase,category\nbig zorb,Toys\nbig zork,Games\n",
    );
    let args = "solve --words puzzles.csv --phrases --batch --category games";
    let args = Vec::from_iter(args.split(' '));
    let lines = "a zor_\t\ttoys\na zor_\t\na zor_\t\t\n";
    let first =
        |line: &str| line.parse::<Value>().unwrap()["answers"][0].take();
    let answers =
        Vec::from_iter(sandbox.output(&args, lines).lines().map(first));
    assert_eq!(answers, ["A ZORB", "A ZORK", "A ZORK"]);
}

#[test]
fn a_category_that_cannot_help_gets_a_notice() {
    let notice = |board, category| {
        let outcome =
            sandbox().run(&command(&[board, "--category", category]), "");
        assert_eq!(outcome.code, Some(0));
        outcome.stderr
    };
    assert!(notice("b_g c_t", "Opera").contains("Living Thing"));
    assert!(notice("c_t", "Living Thing").contains("only to compose"));
    assert_eq!(notice("b_g c_t", "living things"), "");
}

#[test]
fn a_listed_phrase_that_fits_is_the_first_answer() {
    let sandbox = sandbox();
    sandbox.file("list.txt", "zyx qvo\nthe zoo\n");
    let args = command(&[
        "___ __o",
        "--wrong",
        "t",
        "--phrases",
        "--json",
        "--top",
        "2",
    ]);
    let reply: Value = sandbox.output(&args, "").parse().unwrap();
    assert_eq!(reply["answers"][0], "ZYX QVO");
}

#[test]
fn bad_boards_and_options_are_told_apart_and_explained() {
    let cases: [(&[&str], i32, &str); 6] = [
        (&["c_t", "--wrong", "t"], 1, "T is on the board and among the wrong"),
        (&["c_t", "--wrong", "4"], 1, "4 is not a letter"),
        (&["123"], 1, "no letters or blanks"),
        (&["--jsno", "c_t"], 2, "there is no option --jsno"),
        (&["--batch", "--words", "-"], 2, "--words needs a file"),
        (&[], 2, "required"),
    ];
    for (args, code, message) in cases {
        let outcome = sandbox().run(&command(args), "");
        assert_eq!(outcome.code, Some(code), "{args:?}");
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn a_bad_line_gets_an_error_and_the_batch_goes_on() {
    let long = "_".repeat(70_000);
    let bad = [
        "",
        "words",
        "c_t\tt",
        "c_t\ta\tb\tc",
        "c\u{1b}t\t",
        &long[..201],
        &long,
    ];
    let mut typed = bad.join("\n").into_bytes();
    typed.extend(b"\n\xff_\t\n_at\tDEFGIJKL\r\n?at\t\nh_t");
    let output = sandbox().output(&command(&["--batch"]), typed);
    let replies: Vec<Value> =
        output.lines().map(|line| line.parse().unwrap()).collect();
    let (errors, answered) = replies.split_at(bad.len() + 1);
    assert!(errors.iter().all(|reply| reply["error"].is_string()), "{output}");
    let matches =
        Vec::from_iter(answered.iter().map(|reply| &reply["matches"]));
    assert_eq!(matches, [3, 0, 2]);
    assert_eq!(answered[0]["guess"], "B");
}

#[test]
fn lines_that_are_answered_together_get_the_replies_they_would_alone() {
    let long = "_".repeat(70_000);
    let lines = ["c_t\t", "", "_at\tch\r", &long, "words", "______"];
    let typed = lines.repeat(60).join("\n");
    let args = command(&["--batch", "--effort", "0"]);
    let alone = lines.map(|it| sandbox().output(&args, format!("{it}\n")));
    assert_eq!(sandbox().output(&args, typed), alone.concat().repeat(60));
}

#[test]
fn a_batch_replies_before_it_waits_for_the_rest_of_a_line() {
    let sandbox = sandbox();
    let args = command(&["--batch", "--effort", "0"]);
    let mut child = sandbox.command(&args).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"c_t\t\nh_").unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap())
        .read_line(&mut line)
        .unwrap();
    assert!(line.contains("\"CAT\""), "{line}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn self_play_counts_wins_misses_and_lengths() {
    let results = reply(&["--self-play", "--misses", "2", "--top", "1"]);
    let wanted = json!({
        "games": 6, "wins": 5, "misses": 4, "histogram": [3, 2, 1],
        "lengths": {
            "3": {"games": 4, "wins": 3, "misses": 4},
            "6": {"games": 2, "wins": 2, "misses": 0},
        },
        "hardest": [{"answer": "HAT", "misses": 2}],
    });
    assert_eq!(results, wanted);
    assert!(text(&["--self-play"]).starts_with("Won 6 of 6 games (100.00%)."));
}

#[test]
fn unlisted_self_play_keeps_a_tenth_from_the_solver() {
    let sandbox = sandbox();
    let words = ('a'..='t').map(|first| format!("{first}ax\n"));
    sandbox.file("list.txt", String::from_iter(words));
    let args = command(&["--self-play", "--unlisted", "--json"]);
    let results: Value = sandbox.output(&args, "").parse().unwrap();
    assert_eq!(results["games"], 2);
}

#[test]
fn a_search_visits_the_same_nodes_on_any_number_of_threads() {
    let list = blanks_lists::packs::dictionary(Default::default());
    let solver = Solver::new(Arc::new(list));
    let board = Board::literal("____", "", Default::default());
    let question = Question {
        misses_left: Some(5),
        effort: Some(3),
        ..Default::default()
    };
    let [alone, shared] = [1, 4].map(|threads| {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(|| solver.analyse(&board, &question))
    });
    assert!(alone.nodes > 1_000, "{alone:?}");
    assert_eq!(alone, shared);
}

#[test]
fn a_word_with_punctuation_is_composed_like_a_phrase() {
    for (board, answer) in [("d_n't", "DON'T"), ("w_ll-kn_wn", "WELL-KNOWN")] {
        let out = Sandbox::new().output(&["solve", board, "--top", "1"], "");
        assert!(out.contains(answer), "{out}");
    }
}

#[test]
fn a_board_in_another_script_gets_a_pointer_to_its_list() {
    let outcome = Sandbox::new().run(&["solve", "п_и_ет"], "");
    assert!(outcome.stderr.contains("--lang") && outcome.code == Some(0));
}
