//! Looking ahead when the secret is one of a known set of entries.
//!
//! A search tries only the most frequent few letters at each turn: its
//! width. It runs in passes of growing width, and answers from the last
//! pass that finished within its budget of nodes, so the answer never
//! depends on the clock or on the threads.

mod family;
mod field;
mod memo;
mod plan;
mod worker;

use std::sync::atomic::{AtomicU64, Ordering};

pub use family::Goal;
pub use field::{Field, MISS};
pub use plan::{Effort, plan};

use super::Cancel;
use family::Family;
use memo::Memo;
use worker::Worker;

/// The width that leaves out no letter.
pub const FULL_WIDTH: usize = usize::MAX;

/// A limit that no cost reaches.
const NO_LIMIT: u32 = u32::MAX;

/// The search ran out of nodes, or was cancelled.
#[derive(Clone, Copy, Debug)]
pub struct Stopped;

/// What the passes and the threads of one search share.
pub struct Search<'a> {
    field: &'a Field,
    cancel: &'a Cancel,
    memo: Memo,
    width: usize,
    budget: u64,
    /// The budget at width 1, which has no branches to run away with.
    narrow_budget: u64,
    nodes: AtomicU64,
}

impl<'a> Search<'a> {
    /// A search that may visit about `budget` nodes. Width 1 may always
    /// finish, so that it has an answer.
    pub fn new(field: &'a Field, budget: u64, cancel: &'a Cancel) -> Self {
        let (memo, nodes) = (Memo::new(field.len()), AtomicU64::new(0));
        let narrow_budget = u64::MAX;
        Self { field, cancel, memo, width: 1, budget, narrow_budget, nodes }
    }

    /// Limits width 1 too, for a caller that asks many questions and can do
    /// without an answer.
    pub fn capped(self, narrow_budget: u64) -> Self {
        Self { narrow_budget, ..self }
    }

    /// Does a job on all the words, at a width no less than any before.
    fn pass<T>(
        &mut self,
        width: usize,
        goal: Goal,
        job: impl FnOnce(&mut Worker<'_>, Family) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        self.widen(width);
        let words = (0..self.field.len() as u32).collect();
        Worker::run(self, (words, goal), job)
    }

    /// Tries this many letters at each turn from now on, if that is more.
    pub fn widen(&mut self, width: usize) {
        if width > self.width {
            self.width = width;
            self.memo.widen();
        }
    }

    /// Whether some play is sure to find any of these words before this
    /// many misses.
    pub fn is_sure(&self, words: &[u32], left: u32) -> Result<bool, Stopped> {
        let words = (words.to_vec(), Goal::Losses(left));
        Worker::run(self, words, |worker, all| Ok(worker.cost(all, 1)? == 0))
    }

    /// How many nodes have been visited.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Ordering::Relaxed)
    }

    /// Counts some nodes.
    fn charge(&self, nodes: u64) -> Result<(), Stopped> {
        let total = self.nodes.fetch_add(nodes, Ordering::Relaxed) + nodes;
        let budget =
            if self.width > 1 { self.budget } else { self.narrow_budget };
        if total > budget || self.cancel.is_cancelled() {
            Err(Stopped)
        } else {
            Ok(())
        }
    }
}

/// The widths of the passes that lead up to one. Each costs several times
/// the one before, so the early ones add little.
pub fn widths(widest: usize) -> impl Iterator<Item = usize> {
    let steps = [1, 2, 3, 5, 9].into_iter();
    steps.filter(move |&width| width < widest).chain([widest])
}
