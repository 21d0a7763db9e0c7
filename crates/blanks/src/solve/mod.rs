//! `blanks solve`: what fits a board, and what to guess next.

mod batch;
mod desk;
mod json;
mod report;
mod self_play;
mod typed;

use std::io::Write;
use std::time::Duration;

use anyhow::{Result, bail};
use blanks_core::solver::{Cancel, Origin, Question};
use indicatif::ProgressBar;

use self::desk::Desk;
use crate::cli::Misuse;
use crate::lists::ListArgs;
use crate::output;

/// The exit code of a program stopped by Ctrl+C.
const INTERRUPTED: i32 = 130;

/// How often a spinner or a progress bar is redrawn.
const TICK: Duration = Duration::from_millis(200);

const EXAMPLES: &str = "\
Examples:
  blanks solve or_n_e
  blanks solve '_ A _ _ _ A _' --wrong eo
  blanks solve 'c?o??w?r?' --crossword
  blanks solve 'T_E  E_RL_  __RD' --wrong nsc
  blanks solve --self-play --words list.txt";

/// The options of `blanks solve`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("job").required(true))]
pub struct Args {
    /// The board, with _ ? * - or . for each blank: or_n_e, 'O R _ N _ E'
    #[arg(group = "job", allow_hyphen_values = true)]
    board: Option<String>,
    /// The rest of a board that was typed without quotes
    #[arg(hide = true)]
    rest: Vec<String>,
    /// The letters that have been tried and missed
    #[arg(long, value_name = "LETTERS")]
    #[arg(conflicts_with_all = ["batch", "self_play"])]
    wrong: Vec<String>,
    /// The number of misses that loses the game
    #[arg(long, value_name = "N", default_value_t = 6)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1000))]
    misses: u32,
    /// Show this many answers, or hardest words; 0 for none
    #[arg(long, value_name = "N", default_value_t = 20)]
    top: usize,
    /// Let a blank hide a letter that is on show
    #[arg(long, conflicts_with = "self_play")]
    crossword: bool,
    /// The secret is not in the list, so guess from its spelling
    #[arg(long, conflicts_with = "crossword")]
    unlisted: bool,
    /// Search this many letters at each turn; 0 takes the most frequent
    #[arg(long, value_name = "N", default_value_t = Question::DEFAULT_EFFORT)]
    #[arg(value_parser = clap::value_parser!(u8).range(..=99))]
    effort: u8,
    /// Search every letter and prove the best play; Ctrl+C stops early
    #[arg(long, conflicts_with_all = ["effort", "unlisted", "crossword"])]
    exact: bool,
    /// Reply in JSON
    #[arg(long)]
    json: bool,
    /// Answer each BOARD<tab>MISSED line of standard input with a JSON line
    #[arg(long, group = "job")]
    batch: bool,
    /// Play every entry of the list, and report on the games
    #[arg(long, group = "job")]
    self_play: bool,
    #[command(flatten)]
    list: ListArgs,
}

impl Args {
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

/// Answers one board or a batch of them, or plays the list.
pub fn run(args: &Args) -> Result<()> {
    if args.batch && args.list.words.iter().any(|path| path == "-") {
        bail!(Misuse(
            "--batch reads boards from standard input, so --words needs a file"
                .into()
        ));
    }
    match &args.board {
        Some(first) => solve_one(args, &typed::joined(first, &args.rest)?),
        None if args.batch => batch::run(&Desk::open(args)?),
        None => self_play::run(&Desk::open(args)?),
    }
}

fn solve_one(args: &Args, typed: &str) -> Result<()> {
    let desk = Desk::open(args)?;
    let board = typed::board(typed, &args.wrong.join(" "), desk.spelling())?;
    let known = desk.lexicon().alphabet();
    let mut shown = board.revealed().peekable();
    if shown.peek().is_some() && shown.all(|l| known.index_of(l).is_none()) {
        output::notice(
            "The list has none of this board's letters. \
             Choose another with --words or --lang.",
        );
    }
    let reply = match args.exact {
        true => stoppably(&desk.cancel, || desk.reply(&board)),
        false => desk.reply(&board),
    };
    let mut out = output::stdout();
    match args.json {
        true => json::write_reply(&mut out, &reply, args)?,
        false => report::write(&mut out, &reply, args)?,
    }
    Ok(out.flush()?)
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
