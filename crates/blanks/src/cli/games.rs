//! Starts a game in the face that suits the terminal and the options.

use anyhow::Result;

use crate::line::{self, Look};
use crate::play::{self, HangmanArgs, Plan, Table, WheelArgs};
use crate::store::Journal;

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
    let resumed = args.resume.then(|| play::resume(&journal, |_| true));
    let table = match resumed.flatten() {
        Some(table) => table,
        None => Table::new(Plan::default(), journal)?,
    };
    line::play(table, Look::default())
}

/// `blanks hangman`.
pub fn hangman(args: &HangmanArgs) -> Result<()> {
    line::play(args.table()?, args.look())
}

/// `blanks wheel`.
pub fn wheel(args: &WheelArgs) -> Result<()> {
    line::play(args.table()?, Look::default())
}
