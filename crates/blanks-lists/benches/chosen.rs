//! Games against words that a person might choose, with and without the
//! English corpus's word frequencies. The secrets are the default words, or
//! the lines of a file.
//!
//! `cargo bench -p blanks-lists --bench chosen [-- FILE]`

mod setup;

use std::io::{Result, Write};
use std::sync::Arc;

use blanks_core::lexicon::{Entry, Lexicon};
use blanks_core::solver::{Origin, Question, Solver};
use blanks_lists::packs;

/// The miss that loses.
const MISSES: u32 = 6;

fn main() -> Result<()> {
    let secrets = setup::list_or(&packs::ENGLISH)?;
    let mut out = std::io::stdout();
    writeln!(out, "{} secrets", secrets.len())?;
    for (name, solver) in solvers(packs::dictionary(secrets.lettering())) {
        let (wins, mean) = play(&solver, &secrets);
        writeln!(out, "{name:<30} {wins:>6} wins {mean:>6.2} misses")?;
    }
    Ok(())
}

/// The dictionary with no commonness and with its own, each with and without
/// the corpus.
fn solvers(dictionary: Lexicon) -> [(&'static str, Solver); 4] {
    let (lettering, entries) =
        (dictionary.lettering(), || dictionary.entries());
    let plain = Arc::new(Lexicon::of(lettering, entries().map(Entry::text)));
    let levelled = Lexicon::of_drafts(lettering, entries().map(Entry::draft));
    let weighed = Solver::new(plain.clone()).with_frequencies(&packs::CORPUS);
    [
        ("A plain list", Solver::new(plain)),
        ("A plain list and the corpus", weighed),
        ("SCOWL's levels", Solver::new(levelled.into())),
        ("SCOWL's levels and the corpus", Solver::new(dictionary.into())),
    ]
}

/// The games won, and the mean misses when each is played to its end.
fn play(solver: &Solver, secrets: &Lexicon) -> (usize, f64) {
    let question = Question {
        misses_left: Some(MISSES),
        origin: Origin::Unknown,
        ..Question::default()
    };
    let misses = solver.self_play(secrets, &question, |_| ());
    let wins = misses.iter().filter(|&&count| count < MISSES).count();
    (wins, f64::from(misses.iter().sum::<u32>()) / misses.len() as f64)
}
