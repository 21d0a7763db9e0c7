//! The misses that the adversary forces, beside keeping the largest family.
//!
//! `cargo bench -p blanks-core --features rayon --bench adversary -- LIST`

mod setup;

use std::collections::BTreeMap;
use std::io::{Result, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use blanks_core::alphabet::Letter;
use blanks_core::board::Board;
use blanks_core::lexicon::{Entry, Lexicon};
use blanks_core::solver::{Question, Solver};

/// The lengths played.
const LENGTHS: std::ops::RangeInclusive<usize> = 4..=9;

/// Picks the entry that answers a guess.
type Rule = fn(&Solver, &Board, Letter) -> usize;

fn main() -> Result<()> {
    let (list, mut out) = (setup::list()?, std::io::stdout());
    writeln!(
        out,
        "Lists   Player effort  Games  Largest family  Ours  Slowest"
    )?;
    for (parts, effort) in [(1, 0), (20, 0), (20, 3)] {
        let solvers =
            Vec::from_iter((0..parts).map(|n| part(&list, n, parts)));
        let [(largest, _), (ours, slowest)] = [largest_family, searching]
            .map(|rule| mean(&solvers, effort, rule));
        let games = parts * LENGTHS.count();
        writeln!(
            out,
            "{parts:>5} {effort:>15} {games:>6} {largest:>15.2} {ours:>5.2} \
             {slowest:>8.0?}"
        )?;
    }
    Ok(())
}

/// A solver for one of several equal parts of a list.
fn part(list: &Lexicon, number: usize, parts: usize) -> Solver {
    let words = list.entries().skip(number).step_by(parts).map(Entry::text);
    Solver::new(Arc::new(Lexicon::of(list.lettering(), words)))
}

/// The mean misses of a game, played to the end, and the slowest reply.
fn mean(solvers: &[Solver], effort: u8, rule: Rule) -> (f64, Duration) {
    let player = Question { effort: Some(effort), ..Question::default() };
    let (mut misses, mut games, mut slowest) = (0, 0, Duration::ZERO);
    for (solver, length) in
        solvers.iter().flat_map(|s| LENGTHS.map(move |l| (s, l)))
    {
        let mut board =
            Board::literal(&"_".repeat(length), "", Default::default());
        while solver.count(&board) > 1
            && let Some(advice) = solver.advise(&board, &player)
        {
            let start = Instant::now();
            let entry =
                solver.lexicon().entry(rule(solver, &board, advice.letter));
            slowest = slowest.max(start.elapsed());
            board.record(advice.letter, &entry.secret().find(advice.letter));
        }
        (misses, games) = (misses + board.missed().len(), games + 1);
    }
    (misses as f64 / f64::from(games), slowest)
}

fn searching(solver: &Solver, board: &Board, guess: Letter) -> usize {
    let candidates = solver.matches(board);
    let reply = solver.dodge(&candidates, board, guess, &Question::default());
    reply.unwrap_or(candidates[0])
}

/// Ties go to the reply that reveals least.
fn largest_family(solver: &Solver, board: &Board, guess: Letter) -> usize {
    let mut families = BTreeMap::<Vec<usize>, Vec<usize>>::new();
    for id in solver.matches(board) {
        let found = solver.lexicon().entry(id).secret().find(guess);
        let places = found.iter().map(|found| found.place).collect();
        families.entry(places).or_default().push(id);
    }
    let rank = |(places, ids): &(Vec<_>, Vec<_>)| (!ids.len(), places.len());
    families.into_iter().min_by_key(rank).map_or(0, |family| family.1[0])
}
