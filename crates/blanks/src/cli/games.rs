//! Starts a game in the face that suits the terminal and the options.

use anyhow::Result;

use crate::line::{self, Look};
use crate::play::{self, HangmanArgs, Plan, Table, WheelArgs};
use crate::store::Journal;
use crate::tui;

/// The options of `blanks` with no command.
#[derive(clap::Args)]
pub struct StartArgs {
    /// Play Hangman a line at a time, even on a terminal
    #[arg(long)]
    plain: bool,
    /// Go on with the last unfinished game
    #[arg(long = "continue")]
    resume: bool,
}

/// `blanks`.
pub fn start(args: &StartArgs) -> Result<()> {
    let journal = Journal::open();
    if is_full_screen(args.plain) && !args.resume {
        return tui::menu(journal);
    }
    play(args.plain, Look::default(), || {
        let resumed = args.resume.then(|| play::resume(&journal, |_| true));
        match resumed.flatten() {
            Some(table) => Ok(table),
            None => Table::new(Plan::default(), journal),
        }
    })
}

/// `blanks hangman`.
pub fn hangman(args: &HangmanArgs) -> Result<()> {
    play(args.needs_line_mode(), args.look(), || args.table())
}

/// `blanks wheel`.
pub fn wheel(args: &WheelArgs) -> Result<()> {
    play(args.shared.plain, Look::default(), || args.table())
}

fn play(
    plain: bool,
    look: Look,
    lay_table: impl FnOnce() -> Result<Table>,
) -> Result<()> {
    match is_full_screen(plain) {
        true => tui::play(lay_table),
        false => line::play(lay_table()?, look),
    }
}

fn is_full_screen(plain: bool) -> bool {
    !plain && line::can_move_cursor()
}
