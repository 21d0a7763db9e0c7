//! The slowest replies, which are to empty boards, beside a plain search.
//!
//! `cargo bench -p blanks-core --features rayon --bench search -- LIST EFFORT`

mod plain;
#[path = "../setup/mod.rs"]
mod setup;

use std::error::Error;
use std::io::Write;
use std::time::Instant;

use blanks_core::board::Board;
use blanks_core::lexicon::Entry;
use blanks_core::solver::{Question, Solver};

use self::plain::{Plain, Word};

const MISSES: u32 = 6;

/// One search's wins, and the seconds that it took.
type Run = (usize, f64);

fn main() -> Result<(), Box<dyn Error>> {
    let solver = Solver::new(setup::list()?);
    let effort =
        setup::argument(1).map(|effort| effort.parse()).transpose()?;
    let effort = effort.unwrap_or(Question::DEFAULT_EFFORT).max(1);
    let mut out = std::io::stdout();
    writeln!(out, "Length  Plain wins  seconds  Our wins  seconds     nodes")?;
    let (mut plain_all, mut our_all) = ((0, 0.0), (0, 0.0));
    let lengths = solver.lexicon().entries().map(Entry::letter_count);
    for length in std::collections::BTreeSet::from_iter(lengths) {
        let board =
            Board::literal(&"_".repeat(length), "", Default::default());
        let plain = plainly(&solver, &board, effort);
        let (ours, nodes) = ourselves(&solver, &board, effort);
        writeln!(out, "{length:>6} {} {nodes:>9}", row(plain, ours))?;
        (plain_all, our_all) = (join(plain_all, plain), join(our_all, ours));
    }
    writeln!(out, "   All {}", row(plain_all, our_all))?;
    Ok(writeln!(out, "{}", verdict(plain_all, our_all))?)
}

fn verdict(plain: Run, ours: Run) -> String {
    if ours.0 < plain.0 {
        return "Our budget of nodes cut a search short, so the times do not \
                compare. Use a shorter list."
            .into();
    }
    let ratio = ours.1 / plain.1;
    format!("Our slowest reply takes {ratio:.2} of the plain one's.")
}

/// The wins of both runs, and the time of the slower.
fn join(a: Run, b: Run) -> Run {
    (a.0 + b.0, a.1.max(b.1))
}

fn row(plain: Run, ours: Run) -> String {
    format!("{:>11} {:>8.3} {:>9} {:>8.3}", plain.0, plain.1, ours.0, ours.1)
}

fn plainly(solver: &Solver, board: &Board, effort: u8) -> Run {
    let start = Instant::now();
    let word = |id| {
        let mut word = Word::default();
        for (place, byte) in
            solver.lexicon().entry(id).text().bytes().enumerate()
        {
            word[usize::from(byte - b'a')] |= 1 << (place % 64);
        }
        word
    };
    let words = solver.matches(board).into_iter().map(word).collect();
    let wins = Plain::wins(words, effort.into(), MISSES);
    (wins as usize, start.elapsed().as_secs_f64())
}

fn ourselves(solver: &Solver, board: &Board, effort: u8) -> (Run, u64) {
    let (misses_left, effort) = (Some(MISSES), Some(effort));
    let question = Question { misses_left, effort, ..Question::default() };
    let start = Instant::now();
    let analysis = solver.analyse(board, &question);
    let wins = analysis.wins.map_or(0, |wins| wins.at_least);
    ((wins, start.elapsed().as_secs_f64()), analysis.nodes)
}
