//! Ordered sets of letters: those that a list uses, and the keys on offer.

use std::collections::BTreeSet;

use super::{Language, Letter, Spelling};

/// The most letters that one list may use, so that an index fits a byte.
pub const MAX_LETTERS: usize = 256;

/// How many neighbours in Unicode hide a rare letter among the keys.
const BLOCK: u32 = 32;

/// Distinct letters in alphabetical order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    spelling: Spelling,
    letters: Vec<Letter>,
}

impl Alphabet {
    /// The alphabet of exactly these letters.
    pub fn new(
        spelling: Spelling,
        letters: impl IntoIterator<Item = Letter>,
    ) -> Self {
        let mut letters = Vec::from_iter(BTreeSet::from_iter(letters));
        spelling.sort(&mut letters);
        Self { spelling, letters }
    }

    /// The rules that these letters follow.
    pub fn spelling(&self) -> Spelling {
        self.spelling
    }

    /// The letters, in order.
    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// The place of a letter in the order, if it is here.
    pub fn index_of(&self, letter: Letter) -> Option<usize> {
        self.letters.iter().position(|&other| other == letter)
    }

    /// The keys to offer for a list that uses these letters: all of them,
    /// and the rest of the language's alphabet, so that a short list does
    /// not give its words away. With no language stated, the script's most
    /// usual one stands in.
    pub fn keys(&self) -> Self {
        let usual = usual_language(&self.letters);
        let native = [self.spelling.language, usual]
            .into_iter()
            .flatten()
            .map(|language| self.native_letters(language))
            .find(|native| self.letters.iter().any(|l| native.contains(l)));
        self.with(native.unwrap_or_default())
    }

    /// Keys that can also spell a typed secret, while telling no more about
    /// it than its script and that it has an unusual letter.
    pub fn covering(&self, secret: &[Letter]) -> Self {
        let outside = |keys: &Self| -> Vec<Letter> {
            let missing = |letter: &Letter| !keys.letters.contains(letter);
            secret.iter().copied().filter(missing).collect()
        };
        let native = usual_language(&outside(self))
            .map(|language| self.native_letters(language));
        let native = native.unwrap_or_default();
        let shares_script = secret.iter().any(|l| self.letters.contains(l));
        let keys = if shares_script || native.is_empty() {
            self.with(native)
        } else {
            Self::new(self.spelling, native)
        };
        keys.with(outside(&keys).into_iter().flat_map(|l| self.block(l)))
    }

    fn with(&self, more: impl IntoIterator<Item = Letter>) -> Self {
        Self::new(self.spelling, self.letters.iter().copied().chain(more))
    }

    /// A language's letters, or none if it writes with thousands.
    fn native_letters(&self, language: Language) -> BTreeSet<Letter> {
        let mut characters = language.characters();
        if language.code() == "ko" {
            // One syllable in 588 begins with a new consonant.
            characters = characters.into_iter().step_by(588).collect();
        }
        if characters.len() > MAX_LETTERS {
            characters.retain(|c| ('ぁ'..='ん').contains(c));
        }
        let letter = |c| self.spelling.letter_of(c);
        characters.into_iter().filter_map(letter).collect()
    }

    /// A letter and its neighbours in Unicode.
    fn block(&self, letter: Letter) -> impl Iterator<Item = Letter> {
        let first = u32::from(letter.as_char()) / BLOCK * BLOCK;
        (first..first + BLOCK)
            .filter_map(|c| self.spelling.letter_of(char::from_u32(c)?))
            .chain([letter])
    }
}

/// The usual language for the script that most of these letters are in.
fn usual_language(letters: &[Letter]) -> Option<Language> {
    let languages: Vec<_> = letters
        .iter()
        .filter_map(|letter| Language::usual_for(letter.as_char()))
        .collect();
    let votes =
        |one: &&Language| languages.iter().filter(|l| l == one).count();
    languages.iter().max_by_key(votes).copied()
}
