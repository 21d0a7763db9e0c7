//! What the lists say, before any of it is weighed.

use super::vocabulary::{BOUNDARY, Vocabulary, WordId};
use crate::corpus::Corpus;
use crate::lexicon::{Code, Entry, Lexicon};

/// A list is of phrases if one entry in this many, or more, has a space.
const PHRASE_RARITY: usize = 5;
/// How much a dictionary's say on a word's weight counts beside a corpus's.
const BESIDE_CORPUS: f64 = 0.1;
/// Puzzles use rare words more than speech does, so a word's chance in the
/// corpus counts only to this power.
const FLATNESS: f32 = 0.8;

/// What the lists of words say of one word.
#[derive(Clone, Copy, Default)]
pub struct Listing {
    /// How common it is, beside the other words.
    pub weight: f32,
    /// The first list of words to have it.
    pub source: Option<u8>,
}

/// A listed phrase that has a category.
pub struct Puzzle {
    /// The category.
    pub category: String,
    /// Its words.
    pub words: Vec<WordId>,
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
    /// The phrases that have categories.
    pub puzzles: Vec<Puzzle>,
    /// How the language is used, if any list says.
    pub corpus: Option<&'static Corpus>,
}

impl Reading {
    /// Reads a list and those behind it into a vocabulary.
    pub fn of(lists: &[&Lexicon], vocabulary: &mut Vocabulary) -> Self {
        let corpus = lists.iter().find_map(|list| list.corpus());
        let mut reading = Self { corpus, ..Self::default() };
        for (rank, list) in lists.iter().enumerate() {
            if is_of_phrases(list) {
                vocabulary
                    .read(list, |it, words| reading.add_phrase(it, words));
                continue;
            }
            let (scale, source) =
                (reading.scale(lists, rank), Some(rank as u8));
            vocabulary.read(list, |entry, words| {
                let weight = (f64::from(entry.commonness()) * scale) as f32;
                reading.add_word(words, Listing { weight, source });
            });
        }
        if let Some(corpus) = corpus {
            reading.add_corpus(corpus, lists.len() as u8, vocabulary);
        }
        reading.listings.resize(vocabulary.words.len(), Listing::default());
        reading
    }

    /// What turns the commonness of a list's words into their weight. The
    /// list itself weighs as much as all those behind it, or as the corpus.
    fn scale(&self, lists: &[&Lexicon], rank: usize) -> f64 {
        let peers = if rank == 0 { &lists[..1] } else { &lists[1..] };
        let of_words = peers.iter().filter(|list| !is_of_phrases(list));
        let total: f64 = of_words.map(|list| total_weight(list)).sum();
        let is_dictionary = rank > 0 || lists[rank].corpus().is_some();
        if is_dictionary && self.corpus.is_some() {
            BESIDE_CORPUS / total
        } else {
            1.0 / total
        }
    }

    /// Takes a corpus as one more list of words.
    fn add_corpus(
        &mut self,
        corpus: &Corpus,
        source: u8,
        vocabulary: &mut Vocabulary,
    ) {
        let mut weights = Vec::new();
        vocabulary.read_corpus(corpus, |word, token| {
            weights.push((word, corpus.chance(token).powf(FLATNESS)));
        });
        weights.retain(|&(word, _)| word != BOUNDARY);
        let total: f32 = weights.iter().map(|&(_, weight)| weight).sum();
        for (word, weight) in weights {
            let listing =
                Listing { weight: weight / total, source: Some(source) };
            self.add_word(&[word], listing);
        }
        // The corpus knows which parts go together, and how often.
        self.parts.clear();
    }

    fn add_phrase(&mut self, entry: Entry<'_>, words: &[WordId]) {
        if let Some(category) = entry.category().map(String::from) {
            self.puzzles.push(Puzzle { category, words: words.to_vec() });
        }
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
