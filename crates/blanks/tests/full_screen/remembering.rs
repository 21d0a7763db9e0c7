//! What the full screen stores, and what it says when it cannot.

use std::time::Duration;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rustix::process::Signal;

use crate::common::Sandbox;
use crate::pty::*;
use crate::restoring::signal;
use crate::{ON_LIST, open, open_list, with_list};

/// The set-up and the moves of each stored game.
fn records(sandbox: &Sandbox) -> Vec<(String, String)> {
    let path = sandbox.home().join("blanks.db");
    let database = rusqlite::Connection::open(path).unwrap();
    let sql = "SELECT setup, moves FROM games ORDER BY touched";
    let mut query = database.prepare(sql).unwrap();
    let rows = query.query_map([], |row| row.try_into()).unwrap();
    rows.map(Result::unwrap).collect()
}

#[test]
fn one_script_leaves_one_record_in_both_faces() {
    let script = ["e", "z", "z", "?", "7", "orchid", "R", "Orange"];
    let [line, full] = [(); 2].map(|()| with_list("orange"));
    line.output(&ON_LIST, script.join("\n"));
    let keys = script.map(|typed| match typed.len() {
        1 => typed.to_owned(),
        _ => format!("\r{typed}\r"),
    });
    open_list(&full, &[]).press(&keys.concat()).see("You won!");
    assert_eq!(records(&full), records(&line));
    assert_eq!(records(&full)[0].1.matches("\"move\"").count(), 6);
}

/// The count on a phrase puzzle's screen.
fn guesses(pty: &Pty) -> usize {
    let text = pty.text();
    let before = text.split(" guess").next().unwrap();
    before.split_whitespace().last().unwrap().parse().unwrap()
}

#[test]
fn a_game_killed_at_any_moment_keeps_every_move_that_was_shown() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..6 {
        let sandbox = with_list("a lazy dog");
        let mut letters = Vec::from_iter('a'..='y');
        letters.shuffle(&mut rng);
        let mut pty = open(&sandbox, &["wheel", "-d", "list.txt"]);
        let least = rng.random_range(1..15);
        pty.press(&String::from_iter(&letters));
        pty.until("some guesses", |pty| guesses(pty) >= least);
        // This only moves the kill about: nothing waits on it.
        std::thread::sleep(Duration::from_micros(rng.random_range(0..9000)));
        signal(&pty, Signal::KILL);
        pty.finish();
        let kept = guesses(&open(&sandbox, &["wheel", "--continue"]));
        assert!(kept >= guesses(&pty), "kept {kept} of:\n{}", pty.text());
    }
}

#[test]
fn the_menu_continues_a_game() {
    let sandbox = with_list("orange");
    sandbox.output(&ON_LIST, "r\nz\n");
    let mut pty = open(&sandbox, &[]);
    pty.see("_ R _ _ _ _").press(ENTER).see("5 misses left · Z");
    pty.press(ESCAPE).see("Evil Hangman");
}

#[test]
fn notices_are_shown_in_the_screen_and_nowhere_else() {
    let sandbox = with_list("orange");
    let mut pty = open(&sandbox, &["hangman", "--continue"]);
    pty.see("There is no game to continue").press(CTRL_C).finish();
    assert_eq!(pty.text().trim(), "");
}

#[test]
fn a_damaged_database_is_named_and_play_goes_on() {
    let sandbox = with_list("cat");
    std::fs::create_dir(sandbox.home()).unwrap();
    sandbox.file("home/blanks.db", "This is not a database. ".repeat(50));
    let mut pty = open_list(&sandbox, &[]);
    pty.see("Playing on without saving").press("cat").see("You won!");
}
