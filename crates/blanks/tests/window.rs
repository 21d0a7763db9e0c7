//! The desktop window, on an X server of the test's own.
//!
//! Install Xvfb, then run `cargo test --test window -- --include-ignored`.
#![cfg(all(unix, not(target_os = "macos")))]

mod common;
mod screen;

use std::io::Write;
use std::process::{Child, Command};

use common::{Sandbox, finish};
use screen::{Screen, eventually};

const GAME: [&str; 3] = ["hangman", "--words", "words.txt"];
const GRAPHICAL: [&str; 2] = ["--rules", "graphical"];
const WIN: &str = "c\na\nt\n";

/// A game whose secret is "cat", on a machine with no display.
fn headless(sandbox: &Sandbox, options: &[&str]) -> Command {
    let mut command = sandbox.file("words.txt", "cat\n").command(&GAME);
    if !options.starts_with(&GRAPHICAL) {
        command.arg("--window");
    }
    command.args(options);
    for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(display);
    }
    command
}

/// A game in progress, which ends when its input is dropped.
struct Session {
    game: Child,
    screen: Screen,
    _sandbox: Sandbox,
}

impl Session {
    fn start(options: &[&str]) -> Self {
        Self::scaled("1", options)
    }

    fn scaled(factor: &str, options: &[&str]) -> Self {
        let (screen, sandbox) = (Screen::start(), Sandbox::new());
        let game = headless(&sandbox, options)
            .env("DISPLAY", &screen.name)
            .env("WINIT_X11_SCALE_FACTOR", factor)
            .spawn()
            .unwrap();
        Self { game, screen, _sandbox: sandbox }
    }

    fn type_in(&mut self, lines: &str) {
        let input = self.game.stdin.as_mut().unwrap();
        input.write_all(lines.as_bytes()).unwrap();
    }

    /// Ends the input, and gives the output of a game that left cleanly.
    fn end(mut self) -> String {
        drop(self.game.stdin.take());
        eventually("the game to end", || self.game.try_wait().unwrap());
        let output = self.game.wait_with_output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    }
}

#[test]
fn with_no_display_the_game_says_so_once_and_plays_on() {
    let typed = format!("{WIN}y\n{WIN}n\n");
    let outcome = finish(headless(&Sandbox::new(), &[]), typed);
    assert_eq!(outcome.code, Some(0));
    assert_eq!(outcome.stderr.matches("no display").count(), 1);
    assert_eq!(outcome.stdout.matches("You won").count(), 2);
}

#[test]
fn the_graphical_game_prints_its_dictionarys_statistics_once_and_vanishes() {
    let (sandbox, typed) = (Sandbox::new(), format!("x\n{WIN}y\n{WIN}n\n"));
    let game = finish(headless(&sandbox, &GRAPHICAL), &typed).stdout;
    let statistics = sandbox.output(&["words", "words.txt"], "");
    let played = finish(headless(&Sandbox::new(), &["--vanish"]), &typed);
    assert_eq!(game, format!("{statistics}\n{}", played.stdout));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_graphical_game_opens_a_window() {
    let session = Session::start(&GRAPHICAL);
    assert_eq!(session.screen.only_window().size(), (600, 600));
    assert!(session.end().contains("words.txt"));
}

#[test]
#[ignore = "needs Xvfb"]
fn with_a_broken_display_library_the_game_says_so_and_plays_on() {
    let (screen, sandbox) = (Screen::start(), Sandbox::new());
    sandbox.file("libxkbcommon-x11.so", "").file("libxkbcommon-x11.so.0", "");
    let mut game = headless(&sandbox, &[]);
    game.env("DISPLAY", &screen.name).env("LD_LIBRARY_PATH", sandbox.folder());
    let outcome = finish(game, WIN);
    assert_eq!(outcome.code, Some(0));
    assert!(outcome.stderr.contains("libxkbcommon-x11"), "{}", outcome.stderr);
    assert!(outcome.stdout.contains("You won"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_is_titled_600_square_and_declines_the_focus() {
    let session = Session::start(&[]);
    let window = session.screen.only_window();
    assert_eq!(window.property("_NET_WM_NAME"), b"Blanks");
    assert_eq!(window.size(), (600, 600));
    assert_eq!(window.property("_NET_WM_USER_TIME"), [0; 4]);
    session.end();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dense_screen_gets_more_pixels() {
    let session = Session::scaled("2", &["--window-size", "100"]);
    let window = session.screen.only_window();
    assert_eq!(window.size(), (200, 200));
    window.await_card((4, 4), 192);
    session.end();
}

#[test]
#[ignore = "needs Xvfb"]
fn every_miss_changes_the_picture() {
    let options = ["--window-size", "100", "--misses", "12", "--vanish"];
    let mut session = Session::start(&options);
    let mut seen = vec![session.screen.only_window().await_card((2, 2), 96)];
    for miss in "bdefghijklmn".chars() {
        session.type_in(&format!("{miss}\n"));
        let window = session.screen.only_window();
        let fresh = || Some(window.pixels()).filter(|now| !seen.contains(now));
        seen.push(eventually("a new picture", fresh));
    }
    assert!(session.end().contains("You lost"));
}

#[test]
#[ignore = "needs Xvfb"]
fn resizing_keeps_the_picture_square_and_centred() {
    let session = Session::start(&["--window-size", "100"]);
    let window = session.screen.only_window();
    window.await_card((2, 2), 96);
    window.resize(400, 200);
    window.await_card((104, 4), 192);
    window.resize(150, 350);
    window.await_card((3, 103), 144);
    session.end();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_new_game_replaces_the_window() {
    let mut session = Session::start(&["--window-size", "100"]);
    let old = session.screen.only_window();
    let (old_id, opening) = (old.id, old.await_card((2, 2), 96));
    session.type_in(&format!("z\n{WIN}y\n"));
    let is_replaced = || session.screen.only_window().id != old_id;
    eventually("a new window", || is_replaced().then_some(()));
    assert!(session.screen.only_window().await_card((2, 2), 96) == opening);
    session.end();
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_leaves_the_game_and_the_next_brings_one_back() {
    let mut session = Session::start(&["--window-size", "100"]);
    session.screen.only_window().close();
    let is_closed = || session.screen.windows().is_empty();
    eventually("the window to close", || is_closed().then_some(()));
    session.type_in(&format!("z\n{WIN}y\n"));
    session.screen.only_window().await_card((2, 2), 96);
    assert!(session.end().contains("You won"));
}
