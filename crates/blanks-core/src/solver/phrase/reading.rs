//! What the lists say, before any of it is weighed.

use super::vocabulary::{BOUNDARY, Vocabulary, WordId};
use crate::lexicon::{Code, Lexicon};

/// A list is of phrases if one entry in this many, or more, has a space.
const PHRASE_RARITY: usize = 5;

/// What the lists of words say of one word.
#[derive(Clone, Copy, Default)]
pub struct Listing {
    /// How common it is, beside the other words.
    pub weight: f32,
    /// The first list of words to have it.
    pub source: Option<u8>,
}

/// Lists of words tell which words exist, and lists of phrases tell how
/// they are used.
#[derive(Default)]
pub struct Reading {
    /// By word.
    pub listings: Vec<Listing>,
    /// Each word of each phrase with the next, boundaries included.
    pub pairs: Vec<[WordId; 2]>,
    /// The neighbouring parts of listed words such as `DON'T`.
    pub parts: Vec<[WordId; 2]>,
}

impl Reading {
    /// Reads a list and those behind it into a vocabulary.
    pub fn of(lists: &[&Lexicon], vocabulary: &mut Vocabulary) -> Self {
        let mut reading = Self::default();
        let behind = lists.iter().skip(1).filter(|list| !is_of_phrases(list));
        let behind: f64 = behind.map(|list| total_weight(list)).sum();
        for (rank, list) in lists.iter().enumerate() {
            if is_of_phrases(list) {
                vocabulary.read(list, |_, words| reading.add_phrase(words));
                continue;
            }
            // The list itself weighs as much as all those behind it.
            let total = if rank == 0 { total_weight(list) } else { behind };
            vocabulary.read(list, |entry, words| {
                let weight = (f64::from(entry.commonness()) / total) as f32;
                reading.add_word(
                    words,
                    Listing { weight, source: Some(rank as u8) },
                );
            });
        }
        reading.listings.resize(vocabulary.words.len(), Listing::default());
        reading
    }

    fn add_phrase(&mut self, words: &[WordId]) {
        let bounded = [&[BOUNDARY], words, &[BOUNDARY]].concat();
        self.pairs.extend(bounded.array_windows());
    }

    fn add_word(&mut self, parts: &[WordId], listing: Listing) {
        self.parts.extend(parts.array_windows());
        for &part in parts {
            let len = self.listings.len().max(part as usize + 1);
            self.listings.resize(len, Listing::default());
            let known = &mut self.listings[part as usize];
            known.weight += listing.weight;
            known.source = known.source.or(listing.source);
        }
    }
}

fn is_of_phrases(list: &Lexicon) -> bool {
    let spaced = list.entries().filter(|e| e.codes().contains(&Code::SPACE));
    spaced.count() * PHRASE_RARITY >= list.len()
}

fn total_weight(list: &Lexicon) -> f64 {
    list.entries().map(|entry| f64::from(entry.commonness())).sum()
}
