//! Ordinary accidents in a terminal lose nothing that was shown.

#![cfg(unix)]

mod common;

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use common::{BINARY, Live, Sandbox, finish, interrupt, with_list};

const ON_LIST: [&str; 5] = ["hangman", "-d", "list.txt", "--misses", "2"];
const SHOW_AGAIN: [&str; 2] = ["show", "--continue"];

fn played(sandbox: &Sandbox) -> u64 {
    let json = sandbox.output(&["history", "--json"], "");
    serde_json::from_str::<serde_json::Value>(&json).unwrap()["played"]
        .as_u64()
        .unwrap()
}

fn with_games(count: usize) -> Sandbox {
    let sandbox = with_list("fig");
    sandbox.output(&ON_LIST, vec!["fig\n"; count].join("y\n"));
    sandbox
}

#[test]
fn saving_resumes_and_catches_up_after_another_programs_long_write() {
    let sandbox = with_list("fig");
    let mut live = Live::start(&sandbox, &ON_LIST, "Wrong guesses");
    let other = sandbox.database();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    live.send("fig", "You won");
    live.send("y\nz\nq", "You lost");
    drop(other);
    live.send("y\nf", "F appears");
    let notices = live.finish().1;
    assert!(notices.contains("another program is writing"), "{notices}");
    assert!(notices.ends_with("Saving again, with nothing lost.\n"));
    assert_eq!(played(&sandbox), 2);
    assert!(sandbox.output(&["--continue"], "").contains("F _ _"));
}

fn two_terminals_on_one_show() -> (Sandbox, [Live; 2]) {
    let sandbox = Sandbox::new();
    sandbox.output(
        &["show", "--players", "Ann,Raj", "--quick"],
        "/score Ann 1\n",
    );
    let both =
        [(); 2].map(|()| Live::start(&sandbox, &SHOW_AGAIN, "continues"));
    (sandbox, both)
}

#[test]
fn an_idle_terminal_erases_no_move_of_a_show() {
    let (sandbox, [mut busy, idle]) = two_terminals_on_one_show();
    busy.send("/score Ann 4321", "4,321");
    for live in [busy, idle] {
        assert!(live.finish().0.contains("The show is saved"));
    }
    assert!(sandbox.output(&SHOW_AGAIN, "").contains("Ann 4,321"));
}

#[test]
fn two_terminals_that_both_play_on_in_a_show_each_keep_theirs() {
    let (sandbox, [mut one, mut other]) = two_terminals_on_one_show();
    one.send("/score Ann 111", "111");
    other.send("/score Raj 222", "222");
    one.send("/score Ann 333", "333");
    assert!(sandbox.output(&SHOW_AGAIN, "").contains("Ann 333; Raj 0"));
    other.send("/score Raj 444", "444");
    assert!(sandbox.output(&SHOW_AGAIN, "").contains("Ann 1; Raj 444"));
}

#[test]
fn after_ctrl_c_the_one_file_holds_everything() {
    let (sandbox, other) = (with_list("fig"), Sandbox::new());
    let mut live = Live::start(&sandbox, &ON_LIST, "Wrong guesses");
    live.send("fig", "You won");
    interrupt(&mut live.0);
    assert_eq!(fs::read_dir(sandbox.home()).unwrap().count(), 1);
    fs::rename(sandbox.home(), other.home()).unwrap();
    assert_eq!(played(&other), 1);
}

#[test]
fn a_damaged_row_is_named_skipped_and_kept() {
    let (sandbox, other) = (with_games(20), Sandbox::new());
    sandbox.output(&ON_LIST, "z\nq\n");
    assert_eq!(played(&sandbox), 21);
    let damage = "UPDATE games SET moves = '[{', id = 'oops' WHERE rowid = 3";
    sandbox.database().execute(damage, []).unwrap();
    for _ in ["added up afresh", "from what was kept"] {
        let outcome = sandbox.run(&["history"], "");
        assert!(
            outcome.stdout.starts_with("Played 20")
                && outcome.stderr.contains("game oops")
        );
    }
    assert!(sandbox.output(&["hangman", "--practice"], "").contains("_ _ _"));
    let export = sandbox.folder().join("export.db");
    let export = export.to_str().unwrap();
    sandbox.output(&["history", "--export", export], "");
    let import = other.run(&["history", "--import", export], "");
    assert!(import.stderr.contains("game oops"));
    assert_eq!(played(&other), 20);
    let kept = "SELECT moves FROM games WHERE id = 'oops'";
    for file in
        [sandbox.database(), rusqlite::Connection::open(export).unwrap()]
    {
        let moves = file.query_row(kept, [], |row| row.get(0));
        assert_eq!(moves, Ok("[{".to_owned()));
    }
}

#[test]
fn damage_that_is_met_late_stops_all_writing_from_then_on() {
    let sandbox = with_games(100);
    let last_leaf = "SELECT max(pageno) FROM dbstat WHERE name = 'games'";
    let page: u32 =
        sandbox.database().query_row(last_leaf, [], |row| row.get(0)).unwrap();
    let path = sandbox.home().join("blanks.db");
    let (sound, start) =
        (fs::read(&path).unwrap(), (page as usize - 1) * 4096);
    let mut damaged = sound.clone();
    damaged[start..start + 4096].fill(0x55);
    fs::write(&path, &damaged).unwrap();
    assert!(sandbox.run(&["history", "--csv"], "").stderr.contains("damaged"));
    let show =
        sandbox.run(&["show", "--players", "Ann,Raj", "--quick"], "pass\n");
    assert!(
        show.stderr.contains("damaged") && fs::read(&path).unwrap() == damaged
    );
    fs::write(&path, sound).unwrap();
    assert_eq!(played(&sandbox), 100);
}

/// Runs it from a shell that has limited the size of its files.
fn export_onto_a_small_disk(sandbox: &Sandbox, prelude: &str) -> Option<i32> {
    let script = format!(
        "{prelude} ulimit -f 200; exec \"$0\" history --export out.db"
    );
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, BINARY]).current_dir(sandbox.folder());
    shell.env("BLANKS_HOME", sandbox.home()).output().unwrap().status.code()
}

#[test]
fn an_export_that_fails_or_is_killed_leaves_no_file_and_can_be_tried_again() {
    let sandbox = with_games(400);
    played(&sandbox);
    let files = || fs::read_dir(sandbox.folder()).unwrap().count();
    let before = files();
    assert_eq!(export_onto_a_small_disk(&sandbox, "trap '' XFSZ;"), Some(1));
    assert_eq!(files(), before);
    assert_eq!(export_onto_a_small_disk(&sandbox, "ulimit -c 0;"), None);
    assert!(!sandbox.folder().join("out.db").exists());
    sandbox.output(&["history", "--export", "out.db"], "");
    assert_eq!(files(), before + 1);
}

/// Runs it as someone whom permissions bind, which they do not bind root.
fn unprivileged(sandbox: &Sandbox, home: &str, args: &[&str]) -> String {
    let copy = sandbox.folder().join("blanks");
    if !copy.exists() {
        // Copied by another process, so that no thread here has it open.
        Command::new("cp").arg(BINARY).arg(&copy).status().unwrap();
    }
    let mut command = Command::new(copy);
    command.args(args).current_dir(sandbox.folder()).env("BLANKS_HOME", home);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    if rustix::process::geteuid().is_root() {
        command.uid(65_534);
    }
    let outcome = finish(command, "fig\n");
    assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
    outcome.stdout + &outcome.stderr
}

#[test]
fn a_read_only_folder_is_read_exported_and_imported_from() {
    let sandbox = with_games(2);
    let allow = |path: &std::path::Path, mode| {
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap()
    };
    allow(sandbox.folder(), 0o777);
    allow(&sandbox.home().join("blanks.db"), 0o444);
    allow(&sandbox.home(), 0o555);
    let run = |home, args: &[&str]| unprivileged(&sandbox, home, args);
    assert!(run("home", &["history"]).starts_with("Played 2"));
    assert!(run("home", &ON_LIST).contains("without saving"));
    run("home", &["history", "--export", "out.db"]);
    for (home, file) in [("one", "out.db"), ("other", "home/blanks.db")] {
        assert!(
            run(home, &["history", "--import", file])
                .starts_with("Imported 2 games")
        );
    }
    allow(&sandbox.home(), 0o755);
}

#[test]
fn a_folder_in_which_a_log_cannot_work_is_saved_to_without_one() {
    let sandbox = with_games(1);
    fs::create_dir(sandbox.home().join("blanks.db-shm")).unwrap();
    for games in 2..4 {
        assert_eq!(sandbox.run(&ON_LIST, "fig\n").stderr, "");
        assert_eq!(played(&sandbox), games);
    }
}
