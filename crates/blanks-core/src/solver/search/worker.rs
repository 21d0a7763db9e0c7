//! Memoised branch and bound, as one thread runs it.
//!
//! Every cost here is asked for with a limit. A result below the limit is
//! exact; any other is only a lower bound, which is all that the caller
//! needs in order to move on.

use std::ops::Range;

use super::family::{Family, Goal, Stack};
use super::field::Choice;
use super::memo::Bounds;
use super::{Search, Stopped};
use crate::solver::threads;

/// A set of this many words is worth sharing between threads.
const FORK_WORDS: u32 = 400;

/// A set counts as one more node for each this many words.
const WORDS_PER_NODE: u32 = 32;

/// How many nodes a worker visits between looks at the shared budget.
const REPORT_NODES: u64 = 1024;

/// One thread's part in a [`Search`].
pub struct Worker<'a> {
    search: &'a Search<'a>,
    /// The sets on the path being searched.
    pub stack: Stack<'a>,
    choices: Vec<Choice>,
    unreported: u64,
}

impl<'a> Worker<'a> {
    /// Does a job on some words, and charges its nodes to the search.
    pub fn run<T>(
        search: &'a Search<'a>,
        (words, goal): (Vec<u32>, Goal),
        job: impl FnOnce(&mut Self, Family) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        let (stack, all) = Stack::new(search.field, words, goal);
        let mut worker =
            Self { search, stack, choices: vec![], unreported: 0 };
        let result = job(&mut worker, all)?;
        search.charge(worker.unreported).map(|()| result)
    }

    /// The least cost of a family.
    pub fn cost(
        &mut self,
        family: Family,
        limit: u32,
    ) -> Result<u32, Stopped> {
        if let Some(cost) = family.plain_cost() {
            return Ok(cost);
        }
        let key = self.stack.key(&family);
        let mut known = self.search.memo.get(key);
        known.lower = known.lower.max(family.floor);
        if known.lower < limit.min(known.upper) {
            self.count_node(&family)?;
            let choices = self.push_choices(&family);
            known = self.compare(family, choices.clone(), known, limit)?;
            self.choices.truncate(choices.start);
            self.search.memo.set(key, known);
        }
        Ok(known.lower)
    }

    /// The least cost of a family when this letter is guessed first.
    pub fn cost_after(
        &mut self,
        family: Family,
        letter: usize,
        limit: u32,
    ) -> Result<u32, Stopped> {
        let parts = self.stack.split(&family, letter);
        let mut total = self.set_floors(parts.clone());
        if total < limit {
            self.stack.families[parts.clone()]
                .sort_unstable_by_key(|part| (!part.missed, !part.len));
            total = self.add_up(family, parts.clone(), total, limit)?;
        }
        self.stack.unsplit(&family, parts);
        Ok(total)
    }

    /// Pushes the letters worth trying, most frequent first.
    fn push_choices(&mut self, family: &Family) -> Range<usize> {
        let start = self.choices.len();
        self.search.field.choices(self.stack.words(family), &mut self.choices);
        self.choices[start..].sort_unstable();
        start..self.choices.len()
    }

    /// Tightens a family's bounds until they meet or reach the limit.
    fn compare(
        &mut self,
        family: Family,
        choices: Range<usize>,
        Bounds { lower, mut upper }: Bounds,
        limit: u32,
    ) -> Result<Bounds, Stopped> {
        let Some(first) = self.choices[choices.clone()].first() else {
            // The words differ only in their accents.
            return Ok(Bounds { lower: 0, upper: 0 });
        };
        // A letter that cannot miss can only help.
        let is_safe = first.holders() == family.len;
        let width = if is_safe { 1 } else { self.search.width };
        let mut least = upper;
        for rank in 0..choices.len().min(width) {
            let bar = limit.min(upper);
            let floor = lower.max(floor(
                &family,
                &self.choices[choices.clone()],
                rank,
            ));
            if floor >= bar {
                least = least.min(floor);
                break;
            }
            let letter = self.choices[choices.start + rank].letter();
            let cost = self.cost_after(family, letter, bar)?;
            least = least.min(cost);
            upper = if cost < bar { cost } else { upper };
        }
        Ok(Bounds { lower: least.max(lower), upper })
    }

    /// Gives each family what is known of its cost, and returns the least
    /// that the guess which made them can cost.
    fn set_floors(&mut self, parts: Range<usize>) -> u32 {
        let mut total = 0;
        for index in parts {
            let part = self.stack.families[index];
            let floor = part.plain_cost().unwrap_or_else(|| {
                self.search.memo.get(self.stack.key(&part)).lower
            });
            self.stack.families[index].floor = floor;
            let counts_misses = part.missed && part.goal == Goal::Misses;
            total += floor + if counts_misses { part.len } else { 0 };
        }
        total
    }

    /// Raises a total of floors to one of costs, or to the limit.
    fn add_up(
        &mut self,
        parent: Family,
        mut parts: Range<usize>,
        mut total: u32,
        limit: u32,
    ) -> Result<u32, Stopped> {
        while total < limit
            && let Some(index) = parts.next()
        {
            let part = self.stack.families[index];
            if parent.len >= FORK_WORDS && !part.missed {
                return Ok(total + self.fork(index..parts.end, limit - total)?);
            }
            total += self.cost(part, limit - total + part.floor)? - part.floor;
        }
        Ok(total)
    }

    /// How far these families' costs exceed their floors, found side by side.
    fn fork(&self, parts: Range<usize>, slack: u32) -> Result<u32, Stopped> {
        let parts = self.stack.families[parts].iter();
        let open = Vec::from_iter(parts.filter(|p| p.plain_cost().is_none()));
        let excess = |part: &&Family| {
            let words = (self.stack.words(part).to_vec(), part.goal);
            Worker::run(self.search, words, |worker, mut all| {
                all.floor = part.floor;
                Ok(worker.cost(all, slack + part.floor)? - part.floor)
            })
        };
        threads::map(&open, excess).into_iter().sum()
    }

    fn count_node(&mut self, family: &Family) -> Result<(), Stopped> {
        self.unreported += u64::from(1 + family.len / WORDS_PER_NODE);
        if self.unreported < REPORT_NODES {
            return Ok(());
        }
        self.search.charge(std::mem::take(&mut self.unreported))
    }
}

/// The least that a family can cost if the first guess is the choice of this
/// rank or a later one.
fn floor(family: &Family, choices: &[Choice], rank: usize) -> u32 {
    let missing = family.len - choices[rank].holders();
    let Goal::Losses(left) = family.goal else { return missing };
    // A word is lost unless it holds this letter or one of the next few.
    let others = choices.iter().enumerate().filter(|&(at, _)| at != rank);
    let next = others.take(left as usize - 1);
    next.fold(missing, |lost, (_, next)| lost.saturating_sub(next.holders()))
}
