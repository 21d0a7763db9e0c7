//! How a language is used: which words are common, and which follow which.
//!
//! This is a trigram model, searched where it lies. `scripts/build_corpus.py`
//! writes it as sections that each follow their length, a little-endian
//! `u32`:
//!
//! | Section | Holds |
//! |---|---|
//! | Chances | A byte for each token |
//! | Pairs, then triples | A `table` of each: its index, then its entries |
//! | One for each length, from 0 | The words in order, in upper-case ASCII, each with its token as a `u16` |

mod table;

use std::cmp::Ordering;
use std::num::NonZeroU16;

pub use self::table::Row;
use self::table::Table;

/// A word's chance is stored as minus its logarithm, in these steps.
const WORD_STEP: f32 = 0.1;

/// A word's number in a corpus. The commonest words come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token(NonZeroU16);

/// The words of a language and the runs that they make. An apostrophe goes
/// with the small part of a word, which is a word of its own: `DON`, `'T`.
#[derive(Default)]
pub struct Corpus {
    chances: &'static [u8],
    pairs: Table,
    triples: Table,
    by_length: Vec<&'static [u8]>,
}

impl Corpus {
    /// Finds a model's sections. Any that are missing are empty.
    pub fn new(mut bytes: &'static [u8]) -> Self {
        let mut sections = std::iter::from_fn(|| {
            let (length, rest) = bytes.split_first_chunk()?;
            let length = u32::from_le_bytes(*length) as usize;
            let (section, rest) = rest.split_at_checked(length)?;
            bytes = rest;
            Some(section)
        });
        let mut next = || sections.next().unwrap_or_default();
        Self {
            chances: next(),
            pairs: Table::new(next(), next()),
            triples: Table::new(next(), next()),
            by_length: sections.collect(),
        }
    }

    /// Every word in upper case, with its token. A word with no token is a
    /// slur or a sexual word, which is here only so that it is never offered.
    /// The empty word stands before and after every sentence.
    pub fn words(&self) -> impl Iterator<Item = (&[u8], Option<Token>)> {
        let groups = self.by_length.iter().enumerate();
        let records = |(length, group): (usize, &&'static [u8])| {
            group.chunks_exact(length + size_of::<u16>()).map(word_of)
        };
        groups.flat_map(records)
    }

    /// The token of a word, in either case.
    pub fn find(&self, word: &str) -> Option<Token> {
        let group = self.by_length.get(word.len())?;
        let width = word.len() + size_of::<u16>();
        let wanted = word.bytes().map(|byte| byte.to_ascii_uppercase());
        let mut places = 0..group.len() / width;
        while !places.is_empty() {
            let middle = places.start.midpoint(places.end);
            let (text, token) = word_of(&group[middle * width..][..width]);
            match text.iter().copied().cmp(wanted.clone()) {
                Ordering::Less => places.start = middle + 1,
                Ordering::Equal => return token,
                Ordering::Greater => places.end = middle,
            }
        }
        None
    }

    /// The chance of a word, whatever comes before it.
    pub fn chance(&self, token: Token) -> f32 {
        let level = self.chances.get(usize::from(token.0.get()));
        (-WORD_STEP * f32::from(*level.unwrap_or(&u8::MAX))).exp()
    }

    /// What is known of the words that follow one word.
    pub fn after(&self, last: Token) -> Option<Row> {
        self.pairs.row(&[last])
    }

    /// What is known of the words that follow two, beyond [`Self::after`].
    pub fn after_both(&self, first: Token, last: Token) -> Option<Row> {
        self.triples.row(&[first, last])
    }
}

impl std::fmt::Debug for Corpus {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Corpus").finish_non_exhaustive()
    }
}

fn word_of(record: &[u8]) -> (&[u8], Option<Token>) {
    let (text, token) = record.split_last_chunk().unwrap_or((&[], &[0; 2]));
    (text, NonZeroU16::new(u16::from_le_bytes(*token)).map(Token))
}
