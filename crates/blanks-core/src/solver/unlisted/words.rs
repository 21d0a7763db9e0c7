//! Many words in one allocation.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::pattern::{Pattern, Symbol, mask};
use crate::lexicon::spread;

/// Distinct runs of symbols, numbered from 0 as they were added.
#[derive(Default)]
pub struct Words {
    symbols: Vec<Symbol>,
    ends: Vec<u32>,
    /// Each word's hash and number. Keeping the hash makes growing cheap.
    index: HashTable<(u32, u32)>,
}

impl Words {
    /// No words, and room for about this many.
    pub fn with_room(words: usize) -> Self {
        Self { index: HashTable::with_capacity(words), ..Self::default() }
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The word with this number.
    #[inline]
    pub fn get(&self, id: usize) -> &[Symbol] {
        let start = id.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.symbols[start as usize..self.ends[id] as usize]
    }

    /// Every word, in order.
    pub fn iter(&self) -> impl Iterator<Item = &[Symbol]> {
        (0..self.len()).map(|id| self.get(id))
    }

    /// Words from all over the list, with about `most` symbols at most.
    pub fn sample(&self, most: usize) -> impl Iterator<Item = &[Symbol]> {
        self.iter().step_by(self.symbols.len().div_ceil(most).max(1))
    }

    /// A word's number, if it is here.
    #[inline]
    pub fn find(&self, word: &[Symbol]) -> Option<usize> {
        self.find_hashed(word, hash(word) as u32)
    }

    /// A word's number, which is the next one if the word is new.
    pub fn add(&mut self, word: &[Symbol]) -> usize {
        let hash = hash(word) as u32;
        self.find_hashed(word, hash).unwrap_or_else(|| {
            let id = self.len();
            self.symbols.extend_from_slice(word);
            self.ends.push(self.symbols.len() as u32);
            let rehash = |&(hash, _): &(u32, u32)| spread(hash);
            self.index.insert_unique(spread(hash), (hash, id as u32), rehash);
            id
        })
    }

    #[inline]
    fn find_hashed(&self, word: &[Symbol], hash: u32) -> Option<usize> {
        let same = |&(other, id): &(u32, u32)| {
            other == hash && self.get(id as usize) == word
        };
        self.index.find(spread(hash), same).map(|&(_, id)| id as usize)
    }
}

impl<W: AsRef<[Symbol]>> FromIterator<W> for Words {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        let mut all = Self::default();
        for word in words {
            all.add(word.as_ref());
        }
        all
    }
}

/// Words of one length with a note on each, laid out to be quick to scan.
#[derive(Clone, Default)]
pub struct SameLength<T> {
    symbols: Vec<Symbol>,
    masks: Vec<u64>,
    notes: Vec<T>,
}

impl<T: Copy> SameLength<T> {
    /// Adds a word as long as the others.
    pub fn push(&mut self, word: &[Symbol], note: T) {
        self.symbols.extend_from_slice(word);
        self.masks.push(mask(word));
        self.notes.push(note);
    }

    /// Adds more words of the same length.
    pub fn append(&mut self, more: Self) {
        self.symbols.extend(more.symbols);
        self.masks.extend(more.masks);
        self.notes.extend(more.notes);
    }

    /// The words that fit a pattern of their length, which is not zero.
    pub fn fitting(
        &self,
        pattern: &Pattern,
    ) -> impl Iterator<Item = (&[Symbol], T)> {
        let len = pattern.cells().len();
        let masks = self.masks.iter().enumerate();
        masks
            .filter(|&(_, &mask)| pattern.admits(mask))
            .map(move |(id, _)| {
                (&self.symbols[id * len..][..len], self.notes[id])
            })
            .filter(|(word, _)| pattern.fits(word))
    }
}

/// A hash that is the same in every run.
#[inline]
pub fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
