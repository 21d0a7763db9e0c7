//! Ordered sets of letters: those that a list uses, and the keys on offer.

use std::collections::BTreeSet;

use super::language::script_of;
use super::{Language, Letter, Lettering};

/// The most letters that one list may use, so that an index fits a byte.
pub const MAX_LETTERS: usize = 256;

/// The most keys that an alphabet may bring to a typed secret, which needs
/// no index. Amharic has 282.
const MOST_TYPED_KEYS: usize = 400;

/// How many neighbours in Unicode hide a rare letter among the keys.
const BLOCK: u32 = 32;

/// How many keys they must make at least, and how far they are looked for.
const CROWD: usize = 8;
const FARTHEST: u32 = 1024;

/// Distinct letters in alphabetical order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    lettering: Lettering,
    letters: Vec<Letter>,
}

impl Alphabet {
    /// The alphabet of exactly these letters.
    pub fn new(
        lettering: Lettering,
        letters: impl IntoIterator<Item = Letter>,
    ) -> Self {
        let mut letters = Vec::from_iter(BTreeSet::from_iter(letters));
        lettering.sort(&mut letters);
        Self { lettering, letters }
    }

    /// The rules that these letters follow.
    pub fn lettering(&self) -> Lettering {
        self.lettering
    }

    /// The letters, in order.
    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// The place of a letter in the order, if it is here.
    pub fn index_of(&self, letter: Letter) -> Option<usize> {
        // Most alphabets are one run of Unicode, or begin with one.
        let first = self.letters.first()?.as_char() as usize;
        let likely = (letter.as_char() as usize).wrapping_sub(first);
        if self.letters.get(likely) == Some(&letter) {
            return Some(likely);
        }
        self.letters.iter().position(|&other| other == letter)
    }

    /// The keys to offer for a list that uses these letters: all of them,
    /// and the rest of the language's alphabet, so that a short list does
    /// not give its words away. With no language stated, the script's most
    /// usual one stands in.
    pub fn keys(&self) -> Self {
        self.with(self.native_for(&self.letters, MAX_LETTERS))
    }

    /// Keys that can also spell a typed secret. They are the same for every
    /// secret in the language's alphabet, and of any other they tell no more
    /// than its script and that it has an unusual letter.
    pub fn covering(&self, secret: &[Letter]) -> Self {
        let outside = |keys: &Self| -> Vec<Letter> {
            let missing = |letter: &Letter| !keys.letters.contains(letter);
            secret.iter().copied().filter(missing).collect()
        };
        let native = self.native_for(secret, MOST_TYPED_KEYS);
        let keys = if native.is_empty() || meet(secret, &self.letters) {
            self.with(native)
        } else {
            Self::new(self.lettering, native)
        };
        let mut foreign = outside(&keys);
        foreign.retain(|&letter| !meet(&[letter], &keys.letters));
        let keys = match &foreign[..] {
            [] => keys,
            foreign => keys.with(self.native_for(foreign, MOST_TYPED_KEYS)),
        };
        keys.with(outside(&keys).into_iter().flat_map(|it| keys.crowd(it)))
    }

    fn with(&self, more: impl IntoIterator<Item = Letter>) -> Self {
        Self::new(self.lettering, self.letters.iter().copied().chain(more))
    }

    /// The alphabet that these letters belong to: the stated language's, if
    /// it is written in their script.
    fn native_for(&self, letters: &[Letter], most: usize) -> Vec<Letter> {
        let stated = self.lettering.language;
        let neighbour = stated.and_then(Language::usual_neighbour);
        let suits = |native: &Vec<Letter>| match letters {
            [] => !native.is_empty(),
            _ => meet(letters, native),
        };
        [stated, usual_language(letters), neighbour]
            .into_iter()
            .flatten()
            .map(|language| self.native_letters(language, most))
            .find(suits)
            .unwrap_or_default()
    }

    /// A language's letters, or none if it writes with more than `most`.
    fn native_letters(&self, language: Language, most: usize) -> Vec<Letter> {
        let mut characters = language.characters();
        if language.code() == "ko" {
            // One syllable in 588 begins with a new consonant.
            characters = characters.into_iter().step_by(588).collect();
        }
        if characters.len() > most {
            characters.retain(|c| ('ぁ'..='ゖ').contains(c));
        }
        let letter = |c| self.lettering.letter_of(c);
        characters.into_iter().filter_map(letter).collect()
    }

    /// A rare letter among its neighbours in Unicode: a block of them, or more
    /// where most of those are only forms of our keys.
    fn crowd(&self, letter: Letter) -> BTreeSet<Letter> {
        let first = u32::from(letter.as_char()) / BLOCK * BLOCK;
        let mut crowd = BTreeSet::from([letter]);
        for c in first..first + FARTHEST {
            if c >= first + BLOCK && crowd.len() >= CROWD {
                break;
            }
            let other =
                char::from_u32(c).and_then(|c| self.lettering.letter_of(c));
            crowd.extend(other.filter(|&it| {
                !self.letters.contains(&it) && meet(&[it], &[letter])
            }));
        }
        crowd
    }
}

/// The first of these letters that is in a script which no key is in, as
/// comes of typing on the wrong keyboard.
pub fn foreign_letter(typed: &[Letter], keys: &[Letter]) -> Option<Letter> {
    typed.iter().copied().find(|&letter| !meet(&[letter], keys))
}

/// Whether any two of their letters are in one script.
fn meet(some: &[Letter], others: &[Letter]) -> bool {
    let script = |letter: &Letter| script_of(letter.as_char());
    some.iter().any(|it| others.iter().any(|to| script(it) == script(to)))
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
