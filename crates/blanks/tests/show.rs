//! `blanks show` in line mode, through pipes.

mod common;

use common::Sandbox;

const BOTS: &[&str] =
    &["show", "--plain", "--players", "bot:easy,bot:hard", "--seed", "1"];

/// Red and Blue, playing the phrases of `mine.txt`.
fn ours<'a>(more: &[&'a str]) -> Vec<&'a str> {
    [&["show", "--players", "Red,Blue", "-d", "mine.txt"], more].concat()
}

fn one_round() -> Vec<&'static str> {
    ours(&["--quick", "--rounds", "1"])
}

fn with_phrases(phrases: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("mine.txt", phrases);
    sandbox
}

#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    let mut rest = output;
    for part in parts {
        let found = rest.split_once(part);
        rest = found.unwrap_or_else(|| panic!("no {part:?} in {output}")).1;
    }
}

#[test]
fn a_seeded_show_of_computers_plays_the_same_and_stores_nothing() {
    let sandbox = Sandbox::new();
    let [first, second] = std::thread::scope(|scope| {
        let run = || scope.spawn(|| sandbox.output(BOTS, ""));
        [run(), run()].map(|thread| thread.join().unwrap())
    });
    let parts = ["Toss-up", "Round 3 of 3", "Bonus round", "wins the show"];
    assert_says(&first, &parts);
    assert_eq!(first, second);
    assert!(!sandbox.home().exists());
}

#[test]
fn people_play_with_the_hosts_own_wheel_and_prices() {
    let sandbox = with_phrases("Sea otter");
    sandbox.file("s.json", r#"{"wheel": [700, 700], "vowel_price": 100}"#);
    let args = [one_round(), vec!["--settings", "s.json"]].concat();
    let typed = "t\nspn\n\nt\nbuy e\n/board\nsolve\nsea otter\n";
    assert_says(
        &sandbox.output(&args, typed),
        &[
            "Please spin before",
            "type /help",
            "There are 2 T's, for 1,400.",
            "Red buys E for 100.",
            "Word 1, 3 tiles: blank, E, blank.",
            "Red wins the show with 1,300!",
        ],
    );
}

#[test]
fn through_a_pipe_a_toss_up_waits_for_a_line_at_each_cell() {
    let sandbox = with_phrases("aa bb\ncc dd\nee ff\ngg hh");
    let typed = "\n2\nxx yy\nblue\nRed\n/right\n";
    assert_says(
        &sandbox.output(&ours(&["--rounds", "1"]), typed),
        &[
            "To buzz, type 1 for Red or 2 for Blue",
            "Blue is locked out.",
            "Blue is out of this toss-up.",
            "Scores: Red 1,000; Blue 0.",
        ],
    );
}

#[test]
fn the_host_pauses_corrects_undoes_and_calls_the_final_spin() {
    let typed = "/pause\nspin\n\n/score blue 2,500\n/wrong\n/undo\n/final\n\
        t\n/score red 0\nsea otter\n";
    assert_says(
        &with_phrases("Sea otter").output(&one_round(), typed),
        &[
            "The show is paused.",
            "Blue now has 2,500",
            "takes back",
            "The final spin!",
            "Red calls T.",
            "Red wins the show",
        ],
    );
}

#[test]
fn an_interrupted_show_continues_even_without_its_list() {
    let sandbox = with_phrases("Sea otter");
    assert_says(&sandbox.output(&one_round(), "pass\n"), &["is saved"]);
    std::fs::remove_file(sandbox.folder().join("mine.txt")).unwrap();
    let rest = sandbox.output(&["show", "--continue"], "sea otter\n");
    assert_says(&rest, &["The show continues", "Blue wins the show"]);
    let again = sandbox.run(&["show", "--continue"], "");
    assert_says(&again.stderr, &["There is no show to continue"]);
}

#[test]
fn phrases_that_do_not_fit_are_named_before_the_show() {
    let sandbox = with_phrases("Congratulations Sam\nSea otter");
    let outcome = sandbox.run(&one_round(), "");
    assert_says(&outcome.stderr, &["1 phrase does not fit", "Congratul"]);
    assert!(!outcome.stderr.contains("otter"));
}

#[test]
fn a_short_list_is_refused_with_a_show_that_it_can_fill() {
    let outcome = with_phrases("Sea otter\nPine forest").run(&ours(&[]), "");
    assert_eq!(outcome.code, Some(1));
    let parts = ["needs 6 phrases", "only 2", "--quick --rounds 2"];
    assert_says(&outcome.stderr, &parts);
}

#[test]
fn printed_settings_can_be_read_back_and_bad_ones_are_explained() {
    let sandbox = Sandbox::new();
    let print = ["show", "--print-settings", "--settings", "s.json"];
    let usual = sandbox.output(&print[..2], "");
    assert_eq!(sandbox.file("s.json", &usual).output(&print, ""), usual);
    for (json, fault) in [
        (r#"{"wheel": ["jackpot", 5]}"#, "a wedge must be"),
        (r#"{"vowel": 5}"#, "unknown field"),
        (r#"{"prizes": []}"#, "\"prizes\" must"),
    ] {
        let outcome = sandbox.file("s.json", json).run(&print, "");
        assert_eq!(outcome.code, Some(1));
        assert_says(&outcome.stderr, &["s.json", fault]);
    }
}

#[test]
fn where_only_an_answer_is_asked_for_any_text_is_one() {
    let sandbox = with_phrases("aaaa bbbb\ncccc dddd\neeee ffff\ngggg hhhh");
    let typed = "1\n2\nox\n2\n/right\n2\n/right\n/right\nqxzu\nelk\ny\n";
    assert_says(
        &sandbox.output(&ours(&["--rounds", "1"]), typed),
        &["OX", "Red is locked out.", "Bonus round", "ELK", "Y"],
    );
}

#[test]
fn a_list_is_played_in_order_and_its_finished_show_is_in_the_history() {
    let sandbox =
        with_phrases("phrase,round\nRed fox,2\nSea otter,1\nOld owl,\n");
    let args = ours(&["--in-order", "--quick"]);
    let typed = "solve sea otter\npass\nsolve red fox\nsolve old owl\n";
    let output = sandbox.output(&args, typed);
    assert_says(&output, &["SEA OTTER", "RED FOX", "Round 3 of 3", "OLD OWL"]);
    let history = sandbox.output(&["history"], "");
    assert_says(&history, &["Shows\n", "  Red 3,000; Blue 0\n"]);
}
