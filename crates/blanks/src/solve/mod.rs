//! `blanks solve`: what fits a board, and what to guess next.

use std::io::Write;

use anyhow::Result;
use blanks_core::board::Board;
use blanks_core::solver::Solver;

use crate::lists::{Fallback, ListArgs};

/// The options of `blanks solve`.
#[derive(clap::Args)]
pub struct Args {
    /// The board, such as or_n_e
    board: String,
    #[command(flatten)]
    list: ListArgs,
}

/// Prints how many entries fit.
pub fn run(args: &Args) -> Result<()> {
    let lexicon = args.list.load(Fallback::Dictionary)?.lexicon;
    let board = Board::literal(&args.board, "", lexicon.spelling());
    let mut out = crate::output::stdout();
    writeln!(out, "{}", Solver::new(lexicon).count(&board))?;
    Ok(out.flush()?)
}
