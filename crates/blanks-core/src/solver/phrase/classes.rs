//! Which kinds of word go together, for pairs that were never seen.

use std::cmp::Reverse;

use super::forms::{Form, SHAPES};
use super::reading::Listing;
use super::vocabulary::WordId;

/// How many classes there are, so that one fits a byte.
const CLASSES: usize = 256;
/// The class of words that have no shape and are in no list of words. Those
/// in a list, such as names, take one of the next few.
const UNKNOWN: u8 = SHAPES as u8;
/// The first of the classes that hold one common word each.
const FIRST_OWN: u8 = UNKNOWN + 4;
/// How many uses earn a word a class of its own.
const COMMON: u32 = 20;
/// How many pairs it takes to believe that two classes go together.
const DOUBT: f32 = 4.0;

/// A kind of word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Class(u8);

impl Class {
    /// Whether it holds just one common word.
    pub fn is_one_word(self) -> bool {
        self.0 >= FIRST_OWN
    }
}

/// A class for each word, and how much each class draws each other.
pub struct Classes {
    by_word: Vec<u8>,
    lifts: Vec<f32>,
}

impl Classes {
    /// Classes the words, and counts the classes of some distinct pairs.
    pub fn learn(
        uses: &[u32],
        listings: &[Listing],
        forms: &[Form],
        pairs: &[[WordId; 2]],
    ) -> Self {
        let by_word = classify(uses, listings, forms);
        let mut seen = vec![0.0; CLASSES * CLASSES];
        let (mut firsts, mut seconds) = ([0.0; CLASSES], [0.0; CLASSES]);
        for pair in pairs {
            let [first, second] =
                pair.map(|id| usize::from(by_word[id as usize]));
            seen[first * CLASSES + second] += 1.0;
            firsts[first] += 1.0;
            seconds[second] += 1.0;
        }
        let lift = |(place, seen): (usize, f32)| {
            let both = firsts[place / CLASSES] * seconds[place % CLASSES];
            (seen + DOUBT) / (both / pairs.len().max(1) as f32 + DOUBT)
        };
        let lifts = seen.into_iter().enumerate().map(lift).collect();
        Self { by_word, lifts }
    }

    /// A word's class. `None` is a word that no list has.
    pub fn of(&self, word: Option<WordId>) -> Class {
        Class(word.map_or(UNKNOWN, |id| self.by_word[id as usize]))
    }

    /// How many times more often than by chance one class follows another.
    #[inline]
    pub fn lift(&self, Class(first): Class, Class(second): Class) -> f32 {
        self.lifts[usize::from(first) * CLASSES + usize::from(second)]
    }
}

fn classify(uses: &[u32], listings: &[Listing], forms: &[Form]) -> Vec<u8> {
    let class = |(form, listing): (&Form, &Listing)| match form.shape {
        0 => UNKNOWN + listing.source.map_or(0, |list| list.min(2) + 1),
        shape => shape,
    };
    let mut classes: Vec<_> = forms.iter().zip(listings).map(class).collect();
    let mut common: Vec<_> =
        (0..uses.len()).filter(|&id| uses[id] >= COMMON).collect();
    common.sort_by_key(|&id| Reverse(uses[id]));
    for (class, id) in (FIRST_OWN..=u8::MAX).zip(common) {
        classes[id] = class;
    }
    classes
}
