//! What is remembered between runs, and what happens when it cannot be.

mod common;

use common::{Live, Sandbox, with_list};
use serde_json::{Value, json};

const ON_LIST: [&str; 5] = ["hangman", "-d", "list.txt", "--misses", "2"];
const CONTINUE: [&str; 2] = ["hangman", "--continue"];

fn history(sandbox: &Sandbox) -> Value {
    serde_json::from_str(&sandbox.output(&["history", "--json"], "")).unwrap()
}

fn database(sandbox: &Sandbox) -> std::path::PathBuf {
    std::fs::create_dir_all(sandbox.home()).unwrap();
    sandbox.home().join("blanks.db")
}

#[test]
fn a_killed_game_continues_with_every_move_that_was_shown() {
    let sandbox = with_list("melon");
    let mut live = Live::start(&sandbox, &ON_LIST, "Wrong guesses");
    live.send("z", "no Z");
    live.send("l", "L appears");
    drop(live);
    let out = sandbox.output(&["--continue"], "");
    assert!(
        out.contains("_ _ L _ _\n\nWrong guesses: Z\n1 miss left"),
        "{out}"
    );
}

#[test]
fn a_game_continues_after_its_list_has_gone() {
    let sandbox = with_list("melon");
    sandbox.output(&ON_LIST, "m\n");
    std::fs::remove_file(sandbox.folder().join("list.txt")).unwrap();
    let outcome = sandbox.run(&CONTINUE, "melon\ny\n");
    assert!(outcome.stdout.contains("You won") && outcome.code == Some(0));
    assert!(outcome.stderr.contains("list.txt"));
}

#[test]
fn two_terminals_on_one_game_both_keep_their_moves() {
    let sandbox = with_list("melon");
    let mut one = Live::start(&sandbox, &ON_LIST, "Wrong guesses");
    let mut other = Live::start(&sandbox, &CONTINUE, "Wrong guesses");
    one.send("z", "no Z");
    other.send("melon", "You won");
    one.send("q", "You lost");
    let history = history(&sandbox);
    assert_eq!((&history["played"], &history["won"]), (&json!(2), &json!(1)));
}

#[test]
fn many_first_runs_at_once_lose_nothing() {
    let sandbox = with_list("fig");
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                let outcome = sandbox.run(&ON_LIST, "fig\ny\nfig\nn\n");
                assert_eq!(outcome.stderr, "");
            });
        }
    });
    assert_eq!(history(&sandbox)["won"], 16);
}

#[test]
fn rehearsed_and_classic_games_leave_no_trace() {
    let sandbox = Sandbox::new();
    for option in [["--seed", "1"], ["--secret", "a"], ["--rules", "classic"]]
    {
        sandbox.output(&["hangman", option[0], option[1]], "a\n");
    }
    assert!(!sandbox.home().exists());
}

#[test]
fn words_do_not_repeat_across_runs_until_the_list_is_used_up() {
    let sandbox = with_list("ant\nbee\ncat\ndog");
    let ending = |_| {
        let out = sandbox.output(&ON_LIST, "z\nq\n");
        out.lines().find(|l| l.starts_with("You lost")).unwrap().to_owned()
    };
    for _pass in 0..2 {
        let endings: std::collections::HashSet<_> =
            (0..4).map(ending).collect();
        assert_eq!(endings.len(), 4);
    }
}

#[test]
fn practice_draws_a_lost_word_until_it_is_won_without_a_hint() {
    let sandbox = with_list("melon");
    let practise = |typed| sandbox.output(&["hangman", "--practice"], typed);
    assert!(practise("").contains("nothing to practise"));
    sandbox.output(&ON_LIST, "z\nq\n");
    let out = practise("?\nmelon\ny\nmelon\ny\n");
    assert_eq!(out.matches("You won").count(), 2);
    assert!(out.contains("nothing to practise"));
}

#[test]
fn a_daily_game_counts_once_and_its_result_spoils_nothing() {
    let sandbox = Sandbox::new();
    let daily = ["hangman", "--daily", "2026-01-01"];
    sandbox.output(&daily, "z\nm\n");
    let result = "Blanks 2026-01-01\nWord: 1 miss, par 1 ❌✅✅\n";
    assert!(sandbox.output(&daily, "mansion\n").contains(result));
    let again = sandbox.output(&daily, "");
    assert!(again.contains(result) && !again.contains("Your guess"));
    assert_eq!(
        history(&sandbox)["by_mode"],
        json!({"daily": {"played": 1, "won": 1}})
    );
}

#[test]
fn each_language_has_a_day_and_says_when_its_phrase_is_english() {
    let sandbox = Sandbox::new();
    let day = |game, code, typed| {
        sandbox.output(&[game, "--daily", "2026-01-01", "--lang", code], typed)
    };
    let spanish = day("hangman", "es", "cojin\ny\nun album de fotos\nn\n");
    assert!(spanish.contains("The word was COJÍN."));
    assert!(spanish.contains("2026-01-01 · Español\nWord: no misses, par"));
    assert!(spanish.contains("Phrase: 1 guess, par"));
    assert!(!spanish.contains("in English"));
    assert!(day("wheel", "it", "").contains("This game is in English."));
}

#[test]
fn a_run_goes_on_where_it_was_left_and_keeps_its_best() {
    let sandbox = with_list("fig");
    let run = ["hangman", "-d", "list.txt", "--run"];
    sandbox.output(&run, "z\nq\nfig\nn\n");
    let resumed = sandbox.output(&run, "z\n");
    assert!(
        resumed.contains("Word 2 · Par 1") && resumed.contains("10 misses")
    );
    let ended =
        sandbox.output(&["--continue"], "a\nb\nc\nd\ne\nh\nj\nk\nl\ny\n");
    assert!(ended.contains("The run is over, with 1 word solved."));
    assert!(ended.contains("Word 1 · Par 1 · Best 1"));
    assert!(sandbox.output(&["history"], "").contains("list.txt: 1 word"));
}

#[test]
fn history_reports_streaks_misses_modes_and_lists() {
    let sandbox = with_list("fig");
    sandbox.output(&ON_LIST, "fig\ny\nz\nfig\ny\nz\nq\ny\nfig\n");
    sandbox.output(&["wheel"], "=Hi\nh\ni\n");
    let expected = json!({
        "played": 5, "won": 4, "streak": 2, "best_streak": 2,
        "wins_by_misses": [2, 1],
        "by_mode": {
            "hangman": {"played": 4, "won": 3},
            "wheel": {"played": 1, "won": 1},
        },
        "by_list": {
            "list.txt": {"played": 4, "won": 3},
            "your own": {"played": 1, "won": 1},
        },
    });
    assert_eq!(history(&sandbox), expected);
    let text = sandbox.output(&["history"], "");
    assert!(text.starts_with("Played 5, won 4 (80%)\nStreak 2, best 2\n"));
    let csv = sandbox.output(&["history", "--csv"], "");
    assert!(csv.ends_with("Z,wheel,your own,'=Hi,won,2,0,0\n"), "{csv}");
}

#[test]
fn an_export_moves_everything_and_importing_twice_adds_nothing() {
    let (old, new) = (with_list("fig"), Sandbox::new());
    old.output(&ON_LIST, "fig\ny\nf\n");
    assert!(old.carry(&new).starts_with("Imported 2 games"));
    assert!(old.carry(&new).starts_with("Imported 0 games and 0"));
    assert_eq!(history(&new), history(&old));
    assert!(new.output(&CONTINUE, "").contains("F _ _"));
    assert_eq!(
        old.run(&["history", "--export", "list.txt"], "").code,
        Some(1)
    );
    assert_eq!(
        old.run(&["history", "--import", "list.txt"], "").code,
        Some(1)
    );
}

#[test]
fn a_game_continued_on_two_machines_is_imported_as_two() {
    let (here, there) = (with_list("fig"), Sandbox::new());
    here.output(&ON_LIST, "f\n");
    here.carry(&there);
    here.output(&CONTINUE, "fig\n");
    there.output(&CONTINUE, "z\nq\n");
    assert!(there.carry(&here).starts_with("Imported 1 game "));
    assert!(there.carry(&here).starts_with("Imported 0 games"));
    assert_eq!(history(&here)["played"], 2);
}

/// Plays two games, which must go on with one warning that names the file.
fn assert_plays_unsaved(sandbox: &Sandbox, cause: &str) {
    let outcome = sandbox.run(&ON_LIST, "fig\ny\nfig\nn\n");
    assert_eq!(outcome.stdout.matches("You won").count(), 2);
    assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
    for part in ["without saving", "blanks.db", cause] {
        assert!(outcome.stderr.contains(part), "{}", outcome.stderr);
    }
}

fn assert_left_alone(sandbox: &Sandbox, cause: &str) {
    let before = std::fs::read(database(sandbox)).unwrap();
    assert_plays_unsaved(sandbox, cause);
    assert_eq!(sandbox.run(&["history"], "").code, Some(1));
    assert!(std::fs::read(database(sandbox)).unwrap() == before);
}

#[test]
fn a_damaged_database_is_named_and_left_untouched() {
    let sandbox = with_list("fig");
    sandbox.output(&ON_LIST, "fig\n");
    let mut bytes = std::fs::read(database(&sandbox)).unwrap();
    bytes[4096..8192].fill(0x55);
    for content in
        [&bytes[..], &bytes[..5000], b"a shopping list, not a database"]
    {
        std::fs::write(database(&sandbox), content).unwrap();
        assert_left_alone(&sandbox, "damaged");
    }
}

#[test]
fn a_database_from_a_newer_release_is_named_and_left_untouched() {
    let sandbox = with_list("fig");
    sandbox.output(&ON_LIST, "fig\n");
    let connection = rusqlite::Connection::open(database(&sandbox)).unwrap();
    connection.pragma_update(None, "user_version", 99).unwrap();
    drop(connection);
    assert_left_alone(&sandbox, "newer release");
}

#[test]
fn a_home_that_cannot_be_made_does_not_stop_play() {
    let sandbox = with_list("fig");
    sandbox.file("home", "a file where the folder should be");
    assert_plays_unsaved(&sandbox, "home");
}

#[test]
fn a_write_that_fails_in_mid_game_does_not_stop_play() {
    let sandbox = with_list("fig");
    sandbox.output(&["history"], "");
    let connection = rusqlite::Connection::open(database(&sandbox)).unwrap();
    let full = "CREATE TRIGGER full BEFORE UPDATE ON games
                BEGIN SELECT raise(FAIL, 'disk is full'); END";
    connection.execute_batch(full).unwrap();
    assert_plays_unsaved(&sandbox, "disk is full");
}

#[test]
fn a_reverse_games_history_has_the_word_that_the_player_named() {
    let sandbox = with_list("fig");
    let reverse = ["hangman", "-d", "list.txt", "--reverse", "--misses", "1"];
    sandbox.output(&reverse, "3\nno\nyak\n");
    let csv = sandbox.output(&["history", "--csv"], "");
    assert!(csv.ends_with("reverse,your own,yak,won,1,1,0\n"), "{csv}");
}

#[test]
fn the_totals_that_are_kept_follow_any_change_to_the_games() {
    let sandbox = with_list("fig");
    sandbox.output(&ON_LIST, "fig\ny\n".repeat(30));
    assert_eq!(history(&sandbox)["streak"], 30);
    let lose_the_first =
        r#"UPDATE games SET moves = '[{"move":"give_up"}]' WHERE rowid = 1"#;
    sandbox.database().execute(lose_the_first, []).unwrap();
    assert_eq!(history(&sandbox)["streak"], 29);
    sandbox
        .database()
        .execute("DELETE FROM games WHERE rowid = 2", [])
        .unwrap();
    sandbox.output(&ON_LIST, "fig\ny\nfig\n");
    let kept = history(&sandbox);
    assert_eq!((&kept["played"], &kept["streak"]), (&json!(31), &json!(30)));
    assert_eq!(sandbox.database().execute("DELETE FROM digests", []), Ok(1));
    assert_eq!(history(&sandbox), kept);
}
