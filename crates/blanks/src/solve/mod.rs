//! `blanks solve`: what fits a board, and what to guess next.

mod batch;
mod bot;
mod comparison;
mod json;
mod referee;
mod report;
mod secrets;
mod self_play;
mod solvers;

pub use batch::run as batch;
pub use referee::Rival;
pub use self_play::run as self_play;
pub use solvers::Solvers;

use std::io::Write;
use std::time::Duration;

use anyhow::{Result, bail};
use blanks_app::solving::notation as typed;
use blanks_app::words::english;
use blanks_core::board::Board;
use blanks_core::solver::{Cancel, Origin, Question};
use indicatif::ProgressBar;

use crate::output::{self, Misuse};

/// The exit code of a program stopped by Ctrl+C.
const INTERRUPTED: i32 = 130;

/// How often a spinner or a progress bar is redrawn.
const TICK: Duration = Duration::from_millis(200);

/// How to solve, and how to report. `cli/solve.rs` explains each.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each is the option of its name")]
pub struct Options {
    pub misses: u32,
    pub top: usize,
    pub crossword: bool,
    pub unlisted: bool,
    pub effort: u8,
    pub exact: bool,
    pub json: bool,
    /// Whether no list was asked for, so that phrases need one of their own.
    pub is_dictionary: bool,
}

impl Options {
    /// What to tell the solver once this many letters have missed.
    fn question(&self, missed: usize, cancel: &Cancel) -> Question {
        Question {
            misses_left: Some(self.misses.saturating_sub(missed as u32)),
            origin: if self.unlisted {
                Origin::Unlisted
            } else {
                Origin::Listed
            },
            effort: Some(if self.exact {
                Question::EXACT
            } else {
                self.effort
            }),
            cancel: cancel.clone(),
        }
    }
}

/// One board from the arguments that the shell split it into.
pub fn joined(first: &str, rest: &[String]) -> Result<String> {
    // A board may begin with dashes, so clap lets a mistyped option through.
    let is_option = first.strip_prefix("--").is_some_and(|name| {
        name.starts_with(|c: char| c.is_ascii_lowercase())
    });
    if is_option && !rest.is_empty() {
        bail!(Misuse(format!(
            "there is no option {first}; if it begins the board, put the \
             board in quotes"
        )));
    }
    Ok(rest.iter().fold(first.to_owned(), |board, more| board + " " + more))
}

/// Answers one board, as it was typed with its missed letters.
pub fn one(
    solvers: &Solvers,
    typed: &str,
    wrong: &str,
    category: Option<&str>,
) -> Result<()> {
    let options = &solvers.options;
    let board =
        typed::board(typed, wrong, solvers.lettering())?.under(category);
    check_category(solvers, &board);
    if solvers.bench.is_foreign(&board) {
        output::notice(
            "The list has none of this board's letters. \
             Choose another with --words or --lang.",
        );
    }
    let reply = if options.exact {
        stoppably(&solvers.cancel, || solvers.reply(&board))
    } else {
        solvers.reply(&board)
    };
    if let Some(likelier) = solvers.bench.solver_for(&board).oversight(&board)
    {
        output::notice(english(&likelier));
    }
    let mut out = output::stdout();
    if options.json {
        json::write_reply(&mut out, &reply, options)?
    } else {
        report::write(&mut out, &reply, options)?
    }
    Ok(out.flush()?)
}

/// Says so if a board's category will make no difference.
fn check_category(solvers: &Solvers, board: &Board) {
    let Some(category) = board.category() else { return };
    if solvers.options.crossword || !solvers.bench.composes(board) {
        return output::notice("A category helps only to compose a phrase.");
    }
    let known = solvers.bench.solver_for(board).categories();
    match known.names().join(", ") {
        _ if known.knows(category) => {}
        names if names.is_empty() => {
            output::notice("The list's phrases have no categories to go by.");
        }
        names => output::notice(format_args!(
            "No known phrase has that category. These are known: {names}."
        )),
    }
}

/// Runs a long search under a spinner. Ctrl+C ends it with what it has, and
/// a second one quits.
fn stoppably<T>(cancel: &Cancel, search: impl FnOnce() -> T) -> T {
    let cancel = cancel.clone();
    let stop = move || {
        if cancel.is_cancelled() {
            std::process::exit(INTERRUPTED);
        }
        cancel.cancel();
    };
    // Without a handler Ctrl+C still ends the program, only less kindly.
    ctrlc::set_handler(stop).ok();
    let spinner = ProgressBar::new_spinner()
        .with_message("Searching every letter. Press Ctrl+C to stop early.");
    spinner.enable_steady_tick(TICK);
    let found = search();
    spinner.finish_and_clear();
    found
}
