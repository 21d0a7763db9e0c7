//! How a lesson is given, to a whole class or to one pupil.

use blanks_core::dealer::Given;
use serde::{Deserialize, Serialize};

/// What makes a lesson easier. By default, nothing does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default)]
pub struct Support {
    /// The letters that are given.
    pub letters: Given,
    /// The misses, or the tries, beyond the list's own.
    pub extra_misses: u32,
    /// How many of the list's words are played, from its start, if not all.
    pub most_words: Option<usize>,
    /// Whether the tiles and the keys are in lower case.
    pub lower_case: bool,
    /// Whether letters and words are spaced more widely.
    pub wide: bool,
    /// Whether the clue is read aloud.
    pub read_clue: bool,
}

impl Support {
    /// Whether it changes nothing.
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

/// How a list's words are given to a pupil, in class or at home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default)]
pub struct Teaching {
    /// Whether each word is spoken, which sends it to the pupil's device.
    pub spoken: bool,
    /// Whether everyone meets the words as the list has them.
    pub in_order: bool,
    /// Whether a missing capital makes a spelling wrong.
    pub capitals: bool,
    /// The support that every pupil has.
    pub support: Support,
}
