//! `blanks solve --self-play` on a test list, and as the referee of a bot.

mod common;

use common::{BINARY, Outcome, Sandbox, with_list};
use serde_json::{Value, json};

const LIST: &str = "bat\ncat\nhat\nhut\norange\norrery\n";
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn play(sandbox: &Sandbox, args: &[&str]) -> Outcome {
    let all = [&["solve", "--self-play", "--words", "list.txt"], args];
    sandbox.run(&all.concat(), "")
}

fn results(sandbox: &Sandbox, args: &[&str]) -> Value {
    let outcome = play(sandbox, &[args, &["--json"]].concat());
    assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
    outcome.stdout.parse().unwrap()
}

/// The options that referee this Python, with time to spare.
fn against(sandbox: &Sandbox, source: &str) -> [String; 2] {
    sandbox.file("bot.py", source);
    let command = format!("--against={PYTHON} bot.py list.txt");
    [command, "--timeout=300".into()]
}

/// A bot that runs this statement for each `line`.
fn each_line(statement: &str) -> String {
    format!("import sys\nfor line in sys.stdin:\n    {statement}\n")
}

#[test]
fn a_test_list_is_played_in_place_of_the_list() {
    let sandbox = with_list(LIST);
    sandbox.file("test.csv", "word,clue\nhut,lived in\nzzz,asleep\n");
    let played = results(&sandbox, &["--secrets", "test.csv"]);
    assert_eq!((&played["games"], &played["wins"]), (&json!(2), &json!(1)));
    assert_eq!(played["hardest"][0]["answer"], "ZZZ");
    let notice = play(&sandbox, &["--secrets", "test.csv"]).stderr;
    assert!(notice.contains("lacks 1 of the 2 secrets"), "{notice}");
    let told = play(&sandbox, &["--secrets", "test.csv", "--unlisted"]);
    assert!(told.stdout.contains("of 2 games") && told.stderr.is_empty());
    assert!(!told.stdout.contains("every tenth"), "{}", told.stdout);
}

#[test]
fn a_secret_that_no_key_can_spell_is_skipped_and_not_won() {
    let sandbox = with_list(LIST);
    sandbox.file("some.txt", "cat\nкот\n").file("all.txt", "кот\n");
    let some = play(&sandbox, &["--secrets", "some.txt", "--misses", "99"]);
    assert!(some.stdout.starts_with("Won 1 of 1 game "), "{}", some.stdout);
    assert!(some.stderr.contains("Skipped 1 secret"), "{}", some.stderr);
    let all = play(&sandbox, &["--secrets", "all.txt"]);
    assert!(all.code == Some(1) && all.stderr.contains("--lang"));
}

#[test]
fn the_options_are_refused_where_they_would_do_nothing() {
    let cases: [(&[&str], i32, &str); 6] = [
        (&["c_t", "--secrets", "list.txt"], 2, "--secrets"),
        (&["--batch", "--against", "bot"], 2, "--against"),
        (&["--against", "bot"], 2, "--self-play"),
        (&["--self-play", "--timeout", "5"], 2, "--against"),
        (&["--self-play", "--secrets=-", "--words=-"], 2, "only one of"),
        (&["--self-play", "--secrets", "lost.txt"], 1, "lost.txt: there is"),
    ];
    for (args, code, message) in cases {
        let outcome = with_list(LIST).run(&[&["solve"], args].concat(), "");
        assert_eq!(outcome.code, Some(code), "{args:?}");
        assert!(outcome.stderr.contains(message), "{}", outcome.stderr);
    }
}

#[test]
fn the_documented_bot_has_ten_lines_and_plays() {
    let docs = include_str!("../../../docs/bots.md");
    let source = docs.split("```").nth(1).unwrap();
    let source = source.strip_prefix("python").unwrap().trim_start();
    assert_eq!(source.lines().count(), 10);
    let sandbox = with_list(LIST);
    let [bot, time] = against(&sandbox, source);
    let played = results(&sandbox, &[&bot, &time]);
    assert_eq!([&played["wins"], &played["against"]["wins"]], [6, 6]);
}

#[test]
fn blanks_ties_with_its_own_batch_on_words_and_phrases() {
    let sandbox = with_list("привет\nпока\nдо свидания\nдобрый день\n");
    sandbox.file("test.txt", "пока\nдобрый вечер\nпривет\nдом\nдо дна\n");
    let options = "--words list.txt --phrases --misses 3";
    let bot = format!("--against=\"{BINARY}\" solve --batch {options}");
    let args = ["--secrets=test.txt", "--phrases", "--misses=3", &bot];
    let played = results(&sandbox, &[&args[..], &["--timeout=300"]].concat());
    let against = &played["against"];
    assert_eq!(
        (&played["games"], &against["wins"]),
        (&json!(5), &played["wins"])
    );
    assert_eq!([&against["only_bot"], &against["only_blanks"]], [0, 0]);
}

/// Guesses from A onwards, and writes down all that it is told.
const ALPHABETICAL: &str = r#"
import json, string, sys
with open("seen.txt", "w") as seen:
    for line in sys.stdin:
        seen.write(line)
        guess = next(c for c in string.ascii_uppercase if c not in line)
        print(json.dumps({"guess": guess.lower()}), flush=True)
"#;

#[test]
fn a_weaker_bot_is_shown_to_be_so_and_never_sees_a_secret() {
    let sandbox = with_list(&format!("{LIST}cab\nzoo\nsun\n"));
    let [bot, time] = against(&sandbox, ALPHABETICAL);
    let wanted = "\
Both played the same 9 secrets. Miss 6 loses.

Player   Won     Rate  Won alone
Blanks     9  100.00%          8
The bot    1   11.11%          0

The bot's rate less Blanks's: -88.89 points (95% confidence: -100.00 to -36.29).
Blanks is stronger.

Among those that only Blanks won
  BAT  CAT
";
    assert_eq!(play(&sandbox, &[&bot, &time, "--top=2"]).stdout, wanted);
    let against = results(&sandbox, &[&bot, &time])["against"].take();
    assert_eq!([&against["wins"], &against["only_blanks"]], [1, 8]);
    assert_eq!(against["difference"], -8.0 / 9.0);
    assert_eq!(against["interval"][0], -1.0);
    let seen = std::fs::read_to_string(sandbox.folder().join("seen.txt"));
    let seen = seen.unwrap();
    assert!(seen.lines().any(|line| line == "_AB\t"), "{seen}");
    assert!(seen.lines().all(|line| line.contains('_')), "{seen}");
}

#[test]
fn a_bot_at_fault_is_told_how_and_on_which_board() {
    let say = |reply: &str| each_line(&format!("print({reply}, flush=True)"));
    let cases = [
        (say(r#"'{"guess":"Z"}'"#), "repeated Z, which has missed", "Z"),
        (say(r#"'{"guess":"T"}'"#), "repeated T, which is on the board", ""),
        (say(r#"'{"guess":"AB"}'"#), "gave no letter", ""),
        (say(r#"'{"guess":null}'"#), "gave no letter", ""),
        (say(r"'Loading\x1b[2J'"), "Reply: Loading\u{fffd}[2J", ""),
        (say("''"), "Reply: (an empty line)", ""),
        (say("'x' * 2**21"), "over 1 MiB", ""),
        (each_line("sys.exit(7)"), ": 7). Check its command", ""),
        (each_line("1 / 0"), "ZeroDivisionError", ""),
    ];
    for (source, report, missed) in cases {
        let sandbox = with_list("cat\n");
        let [bot, time] = against(&sandbox, &source);
        let Outcome { code, stdout, stderr } = play(&sandbox, &[&bot, &time]);
        assert_eq!((code, &*stdout), (Some(1), ""), "{stderr}");
        assert!(stderr.contains(report), "{stderr}");
        assert!(stderr.contains(&format!("<tab>{missed}\n")), "{stderr}");
        assert!(stderr.ends_with("finished 0 of 1 game.\n"), "{stderr}");
    }
}

#[test]
fn a_command_that_does_not_exist_is_reported() {
    let args = ["--against=no-such-bot", "--timeout=300"];
    let Outcome { code, stderr, .. } = play(&with_list(LIST), &args);
    assert!(code == Some(1) && stderr.contains("Check its command"));
}

/// Never replies. It holds our standard error, so a test that reads that to
/// its end finishes only if the bot has been ended.
const SLEEPER: &str = "\
import sys, time
print('asleep', file=sys.stderr, flush=True)
time.sleep(9999)";

#[test]
fn a_bot_that_hangs_is_reported_and_ended_with_its_shell() {
    let sandbox = with_list(LIST);
    let bot = against(&sandbox, SLEEPER)[0].clone() + " && echo";
    let Outcome { code, stderr, .. } = play(&sandbox, &[&bot, "--timeout=1"]);
    assert_eq!(code, Some(1));
    assert!(stderr.contains("no reply within 1 second."), "{stderr}");
}

#[cfg(unix)]
mod signals {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    /// Signals a referee whose bot hangs, and gives its exit code once both
    /// have gone. `launcher` is the program that runs it.
    fn code_after(launcher: &str, signals: &[Signal]) -> Option<i32> {
        // Lest the referee inherit a `nohup` that these tests run under.
        let unread = std::sync::Arc::new(false.into());
        signal_hook::flag::register(Signal::HUP.as_raw(), unread).unwrap();
        let sandbox = with_list(LIST);
        let mut child = Command::new(launcher)
            .args([common::BINARY, "solve", "--self-play", "--words=list.txt"])
            .args(against(&sandbox, SLEEPER))
            .current_dir(sandbox.folder())
            .env("BLANKS_HOME", sandbox.home())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut said = BufReader::new(child.stderr.take().unwrap()).lines();
        assert_eq!(said.next().unwrap().unwrap(), "asleep");
        for &signal in signals {
            kill_process(Pid::from_child(&child), signal).unwrap();
        }
        assert_eq!(said.count(), 0);
        child.wait().unwrap().code()
    }

    #[test]
    fn a_signal_that_ends_the_referee_ends_the_bot_too() {
        let signals = [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM];
        let codes = signals.map(|it| code_after("env", &[it]));
        assert_eq!(codes, [129, 130, 131, 143].map(Some));
    }

    #[test]
    fn a_referee_under_nohup_outlives_a_hang_up() {
        let signals = [Signal::HUP, Signal::TERM];
        assert_eq!(code_after("nohup", &signals), Some(143));
    }
}
