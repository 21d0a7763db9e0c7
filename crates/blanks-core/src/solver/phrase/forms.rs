//! Which words are another word with an ending added.
//!
//! The endings that a word has or takes hint at its part of speech, in any
//! language that has endings, without a grammar of any.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::vocabulary::WordId;
use crate::solver::unlisted::pattern::Symbol;
use crate::solver::unlisted::words::Words;

/// How many shapes a word may have.
pub const SHAPES: usize = (1 << ENDINGS) + ENDINGS;
/// How many of the commonest endings are told apart.
const ENDINGS: usize = 7;
/// The most letters in an ending.
const MAX_ENDING: usize = 3;
/// The fewest letters in a stem.
const MIN_STEM: usize = 3;

/// How one word is related to others.
#[derive(Clone, Copy)]
pub struct Form {
    /// The word without its ending, or else the word itself.
    pub stem: WordId,
    /// Equal for words that have the same ending, or have none and take the
    /// same ones.
    pub shape: u8,
}

/// The form of each word.
pub fn forms(words: &Words) -> Vec<Form> {
    let plain = |stem| Form { stem, shape: 0 };
    let mut forms: Vec<_> = (0..words.len() as WordId).map(plain).collect();
    let endings = commonest_endings(words);
    for (ending, pairs) in endings.iter().enumerate() {
        for &(stem, _) in pairs {
            forms[stem as usize].shape |= 1 << ending;
        }
    }
    for (ending, pairs) in endings.iter().enumerate().rev() {
        for &(stem, word) in pairs {
            let shape = (1 << ENDINGS) + ending as u8;
            forms[word as usize] = Form { stem, shape };
        }
    }
    forms
}

/// For each common ending, the stems that take it and what they become.
fn commonest_endings(words: &Words) -> Vec<Vec<(WordId, WordId)>> {
    let mut endings = HashMap::<&[Symbol], Vec<_>>::default();
    for (id, word) in (0..).zip(words.iter()) {
        for cut in (MIN_STEM..word.len()).rev().take(MAX_ENDING) {
            let (stem, ending) = word.split_at(cut);
            if let Some(stem) = words.find(stem) {
                endings.entry(ending).or_default().push((stem as WordId, id));
            }
        }
    }
    let mut endings = Vec::from_iter(endings);
    endings.sort_by_key(|(ending, pairs)| (Reverse(pairs.len()), *ending));
    endings.into_iter().take(ENDINGS).map(|(_, pairs)| pairs).collect()
}
