//! How often a list uses each letter and each length.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use blanks_core::alphabet::Letter;
use blanks_core::lexicon::Lexicon;
use serde::Serialize;

/// The figures of a list, for tables and charts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Statistics {
    /// How many entries there are.
    pub words: usize,
    /// How many of them have a clue.
    pub clues: usize,
    /// Each letter in use, the most frequent first.
    pub letters: Vec<LetterCount>,
    /// Each length in use, the shortest first.
    pub lengths: Vec<LengthCount>,
}

/// How much one letter is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LetterCount {
    /// The letter, standing for all the forms that it reveals.
    pub letter: Letter,
    /// How often it occurs.
    pub occurrences: usize,
    /// How many entries have it.
    pub words: usize,
}

/// How many entries have one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct LengthCount {
    /// The length in letters.
    pub length: usize,
    /// How many entries are that long.
    pub words: usize,
}

impl Statistics {
    /// Counts everything in a lexicon.
    pub fn of(lexicon: &Lexicon) -> Self {
        Self {
            words: lexicon.len(),
            clues: lexicon.entries().filter(|e| e.clue().is_some()).count(),
            letters: letters(lexicon),
            lengths: lengths(lexicon),
        }
    }
}

fn letters(lexicon: &Lexicon) -> Vec<LetterCount> {
    let unused = |&letter| LetterCount { letter, occurrences: 0, words: 0 };
    let mut counts: Vec<_> =
        lexicon.alphabet().letters().iter().map(unused).collect();
    let mut last_entry = vec![None; counts.len()];
    for entry in lexicon.entries() {
        for index in entry.codes().iter().filter_map(|code| code.letter()) {
            let index = usize::from(index);
            let previous = last_entry[index].replace(entry.id());
            counts[index].occurrences += 1;
            counts[index].words += usize::from(previous != Some(entry.id()));
        }
    }
    counts.sort_by_key(|count| Reverse(count.occurrences));
    counts
}

fn lengths(lexicon: &Lexicon) -> Vec<LengthCount> {
    let mut counts = BTreeMap::new();
    for entry in lexicon.entries() {
        *counts.entry(entry.letter_count()).or_insert(0) += 1;
    }
    let count = |(length, words)| LengthCount { length, words };
    counts.into_iter().map(count).collect()
}
