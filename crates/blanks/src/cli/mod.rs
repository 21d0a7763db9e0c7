//! The command line: every option, and the choice of a face for each command.
//! Nothing else imports this.

mod games;
mod hangman;
mod history;
mod list;
mod lists;
mod manual;
mod print;
mod serve;
mod show;
mod solve;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use blanks_app::App;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

use crate::{output, system};
use hangman::{HangmanArgs, WheelArgs};

/// How long a move in a terminal waits for another program to finish writing.
const PATIENCE: Duration = Duration::from_secs(2);

/// Hangman and phrase puzzles, from any word list in any alphabet.
///
/// With no command, it opens the menu on a terminal, and otherwise plays
/// Hangman.
#[derive(Parser)]
#[command(name = "blanks", version, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(flatten)]
    start: games::StartArgs,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Guess a word before the figure is complete
    Hangman(HangmanArgs),
    /// Uncover a phrase; guesses are counted
    Wheel(WheelArgs),
    /// The game show: wheel, money, players, rounds
    Show(show::Args),
    /// What fits this board, and what to guess next
    Solve(solve::Args),
    /// What a list holds: statistics, entries, skipped lines
    Words(lists::WordsArgs),
    /// Make a worksheet to print, with its answer key
    Print(print::Args),
    /// The built-in lists
    Packs(lists::PacksArgs),
    /// Your results
    History(history::Args),
    /// All of it in a browser, for one player or a class
    Serve(serve::Args),
    /// Print a script that completes commands in your shell
    Completions {
        /// The shell to write it for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man(manual::ManArgs),
}

impl Cli {
    /// Carries out the command.
    pub fn run(self) -> Result<()> {
        let Some(command) = self.command else {
            return games::start(&self.start);
        };
        match command {
            Command::Hangman(args) => games::hangman(&args),
            Command::Wheel(args) => games::wheel(&args),
            Command::Show(args) => show::run(&args),
            Command::Solve(args) => solve::run(&args),
            Command::Words(args) => lists::words(&args),
            Command::Print(args) => print::run(&args),
            Command::Packs(args) => lists::packs(&args),
            Command::History(args) => history::run(&args),
            Command::Serve(args) => serve::run(&args),
            Command::Completions { shell } => manual::completions(shell),
            Command::Man(args) => manual::man(&args),
        }
    }
}

/// Plays with the history, or else without reading or writing anything.
fn with_app<T>(
    saving: bool,
    play: impl FnOnce(Arc<App>) -> Result<T>,
) -> Result<T> {
    if saving {
        system::saving(PATIENCE, play)
    } else {
        play(system::app(None))
    }
}

fn is_full_screen(plain: bool) -> bool {
    !plain && output::can_move_cursor()
}

/// Parses an option's value from a table of names, which the help lists.
fn one_of<T, const N: usize>(
    choices: [(&'static str, T); N],
) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.map(|(name, _)| name)).map(
        move |given| {
            let chosen = choices.iter().find(|(name, _)| *name == given);
            chosen.expect("clap has checked the name").1
        },
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definitions_are_consistent() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
