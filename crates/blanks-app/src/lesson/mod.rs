//! A lesson: one plan of words and support, and one set of marks. A class, a
//! homework and a teacher's preview are each made from a [`Plan`], and every
//! table and summary reads [`Marks`].

mod marks;
mod view;

pub(crate) use marks::{Mark, Marks, Verdict};
pub use view::LessonView;

use std::sync::Arc;

use blanks_core::dealer::Setup;
use rand::Rng;

use crate::Result;
use crate::lists::ReadyList;
use crate::records::Teaching;

/// What a list's pupils are to play, and how.
pub(crate) struct Plan {
    /// The numbers of the list's entries that it has, in the list's order.
    pub entries: Vec<usize>,
    /// A game of each of those.
    pub words: Arc<[Setup]>,
    pub teaching: Teaching,
}

impl Plan {
    /// A lesson of at most this many of a list's entries: its first, if it is
    /// taught in order, and otherwise a draw.
    pub fn of(
        list: &ReadyList,
        most: usize,
        rng: &mut impl Rng,
    ) -> Result<Self> {
        let style = list.settings.lesson_style()?;
        let teaching = list.settings.teaching;
        let entries = if teaching.in_order {
            Vec::from_iter(0..most.min(list.lexicon.len()))
        } else {
            list.sample(most, rng)
        };
        let words = entries.iter().map(|&id| list.setup(id, style)).collect();
        Ok(Self { entries, words, teaching })
    }
}
