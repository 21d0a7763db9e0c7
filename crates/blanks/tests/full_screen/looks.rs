//! What the screens look like.

use crate::common::Sandbox;
use crate::pty::*;
use crate::{ON_LIST, open, open_at, open_list, with_list};

/// Compares a screen with its snapshot at each size, after some keys.
pub fn compare(name: &str, start: impl Fn(Size) -> Pty) {
    for size @ (columns, rows) in SIZES {
        let name = format!("{name}-{columns}x{rows}");
        insta::with_settings!({
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, { insta::assert_snapshot!(name, start(size).text()) });
    }
}

#[test]
fn the_menu() {
    compare("menu", |size| open_at(size, &Sandbox::new(), &[]));
}

#[test]
fn a_game_of_hangman() {
    let sandbox = with_list("lantern\nlattice\npattern");
    let args = [&ON_LIST[..], &["--secret", "lantern"]].concat();
    compare("hangman", |size| {
        let mut pty = open_at(size, &sandbox, &args);
        pty.press("esoan").see("N appears twice");
        pty
    });
}

#[test]
fn a_phrase_puzzle() {
    let sandbox = with_list("Look before you leap!");
    compare("phrase", |size| {
        let args = ["wheel", "-d", "list.txt", "--seed", "1"];
        let mut pty = open_at(size, &sandbox, &args);
        pty.press("eto").see("3 guesses");
        pty
    });
}

#[test]
fn the_history() {
    let sandbox = with_list("cat");
    sandbox.output(&ON_LIST, "cat\ny\nq\nw\ne\nr\nu\ni\ny\nq\ncat\ny\ncat\n");
    compare("history", |size| open_at(size, &sandbox, &["history"]));
}

#[test]
fn too_little_room_is_said_and_the_game_comes_back() {
    let sandbox = with_list("cat");
    let mut pty = open_list(&sandbox, &[]);
    pty.resize((39, 12)).see("Too little room.");
    pty.resize((40, 12)).see("6 misses left");
}

#[test]
fn no_colour_means_none() {
    let sandbox = with_list("cat");
    let has_colour = |command: &std::process::Command| {
        let mut pty = Pty::start(command, USUAL);
        pty.see("Leave").press("az").see("no Z").written().contains("38;5;")
    };
    assert!(!has_colour(&sandbox.command(&ON_LIST)));
    assert!(has_colour(sandbox.command(&ON_LIST).env_remove("NO_COLOR")));
}

#[test]
fn wide_letters_line_up_with_their_frames() {
    let sandbox = with_list("日本語");
    let mut pty = open_list(&sandbox, &[]);
    pty.press("本").see("╭────╮▗▄▄▄▄▖╭────╮").see("│    │▐ 本 ▌│    │");
}

#[test]
fn a_right_to_left_board_starts_on_the_right() {
    let sandbox = with_list("אבג");
    open_list(&sandbox, &[]).press("א").see("│   ││   │▐ א ▌");
}

#[test]
fn the_largest_alphabet_scrolls_on_the_smallest_screen() {
    let letters =
        Vec::from_iter(('一'..).take(256).map(|c| format!("{c}{c}")));
    let sandbox = with_list(&letters.join("\n"));
    let mut pty = open_at((40, 12), &sandbox, &ON_LIST);
    let first = pty.see("↓").text();
    assert!(pty.press(END).see("↑").text() != first);
}

#[test]
fn a_long_phrase_is_whole_at_every_size() {
    let phrase = "a ".repeat(40) + &"a".repeat(60);
    let sandbox = with_list("cat");
    for size in [(40, 12), (41, 22), (69, 13), (70, 30), (120, 12), (300, 90)]
    {
        let args = [&ON_LIST[..], &["--secret", &phrase]].concat();
        let mut pty = open_at(size, &sandbox, &args);
        pty.press("z").see("no Z");
        let blanks = pty.text().matches(['_', '╭']).count();
        assert!(blanks >= 100, "{}", pty.text());
    }
}

#[test]
fn the_menu_changes_the_figure_and_remembers_it() {
    let sandbox = Sandbox::new();
    let mut pty = open(&sandbox, &[]);
    pty.press(RIGHT).see("← snowman →").press(ENTER).see("6 misses left");
    pty.press(CTRL_C).finish();
    open(&sandbox, &[]).see("← snowman →");
}
