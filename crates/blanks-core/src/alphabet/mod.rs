//! What counts as a letter: all case, accent and grapheme handling.
//!
//! A [`Lettering`] turns text into [`Letter`]s, the keys that a player
//! presses. An [`Alphabet`] is a set of them in order.

mod difference;
mod fold;
mod keys;
mod language;
mod lettering;
mod marking;
mod order;
mod reading;
mod text;
mod vowels;

pub use difference::{Difference, Stretch};
pub use keys::{Alphabet, MAX_LETTERS, foreign_letter};
pub use language::{Language, UnknownLanguage};
pub use lettering::{Accents, Lettering};
pub use marking::GAP;
pub use reading::{numbers_differ, reads_the_same};
pub(crate) use text::bases;
pub use text::{
    clean, graphemes, has_right_to_left, is_right_to_left, is_word_part, width,
};

use serde::{Deserialize, Serialize};

/// One guess: a key in upper case, which stands for all the forms that it
/// reveals. Letters come from [`Lettering::letter`].
///
/// The derived order is by code point, for maps and sets. People get
/// [`Lettering::sort`].
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Letter(char);

impl Letter {
    /// The character on the key.
    pub fn as_char(self) -> char {
        self.0
    }

    /// Whether the cells that it reveals are whole syllables, as in Hindi,
    /// Thai and Korean.
    pub fn begins_syllables(self) -> bool {
        matches!(self.0, '\u{900}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
            || fold::is_hangul(self.0)
    }

    /// Whether this letter stands only inside syllables, as a Hangul vowel
    /// does, and so reveals none.
    pub fn is_never_first(self) -> bool {
        ('ㅏ'..='ㅣ').contains(&self.0)
    }
}

impl std::fmt::Display for Letter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// The letters with a space between them: `E I N`.
pub fn spaced(letters: &[Letter]) -> String {
    letters.iter().map(Letter::to_string).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests;
