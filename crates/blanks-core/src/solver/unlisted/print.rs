//! Hashes of words that can be cut and joined without reading their letters.

use super::pattern::Symbol;
use super::words::hash;

/// A word's fingerprint: each letter's hash, turned by how many follow it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Print(u64);

impl Print {
    /// The fingerprint of a word, or of part of one.
    #[inline]
    pub fn of(word: &[Symbol]) -> Self {
        let add =
            |print: Self, symbol| print.before(1).with(Self(hash(symbol)));
        word.iter().fold(Self::default(), add)
    }

    /// The same letters with this many places after them.
    #[inline]
    pub fn before(self, places: usize) -> Self {
        Self(self.0.rotate_left(places as u32))
    }

    /// The same letters without this many empty places after them.
    #[inline]
    pub fn closed_up(self, places: usize) -> Self {
        Self(self.0.rotate_right(places as u32))
    }

    /// Puts other letters in their places, or takes them out if they are in.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}
