//! The solver, checked against plain filters and brute force.

mod adversary;
mod advice;
mod brute;
mod matching;
mod search;

use std::sync::Arc;

use blanks_core::alphabet::{Letter, Lettering};
use blanks_core::board::Board;
use blanks_core::lexicon::{Draft, Lexicon};
use blanks_core::solver::{Question, Solver};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn solver(words: &[impl AsRef<str>]) -> Solver {
    let words = words.iter().map(AsRef::as_ref);
    Solver::new(Arc::new(Lexicon::of(Lettering::default(), words)))
}

fn weighted(words: &[(&str, f32)]) -> Arc<Lexicon> {
    let drafts = words.iter().map(|&(text, commonness)| Draft {
        commonness: Some(commonness),
        ..Draft::plain(text)
    });
    Arc::new(Lexicon::of_drafts(Lettering::default(), drafts))
}

fn board(cells: &str, missed: &str) -> Board {
    Board::literal(cells, missed, Lettering::default())
}

fn letter(c: char) -> Letter {
    Lettering::default().letter_of(c).unwrap()
}

fn left(misses: u32) -> Question {
    Question { misses_left: Some(misses), ..Question::default() }
}

/// A few distinct words of three letters, close enough to be confused.
fn small_list() -> impl Strategy<Value = Vec<String>> {
    proptest::collection::btree_set("[a-g]{3}", 2..13).prop_map(Vec::from_iter)
}
