//! Memoised branch and bound, as one thread runs it.
//!
//! Every cost here is asked for with a limit. A result below the limit is
//! exact; any other is only a lower bound, which is all that the caller
//! needs in order to move on.

use std::cmp::Reverse;
use std::ops::Range;

use super::family::{Family, Goal, Stack};
use super::field::Choice;
use super::memo::Bounds;
use super::{NO_LIMIT, Search, Stopped};
use crate::solver::threads;

/// Two families of this many words are worth two threads.
const FORK_WORDS: u32 = 100;

/// A set counts as one more node for each this many words.
const WORDS_PER_NODE: u32 = 32;

/// How many nodes a worker visits between looks at the shared budget.
const REPORT_NODES: u64 = 1024;

/// One thread's part in a [`Search`].
pub struct Worker<'a> {
    search: &'a Search<'a>,
    stack: Stack<'a>,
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
        choice: Choice,
        limit: u32,
    ) -> Result<u32, Stopped> {
        let height = self.stack.height();
        let (misses, hits) = self.stack.push_parted(&family, choice);
        let mut total =
            if family.goal == Goal::Misses { misses.len } else { 0 };
        // The misses alone often rule a letter out, so they come first.
        if total < limit {
            total += self.cost(misses, limit - total)?;
        }
        if total < limit {
            let parts = self.stack.push_hits(hits, choice.letter, family.goal);
            total += self.cost_of_all(parts, limit - total)?;
        }
        self.stack.cut(height);
        Ok(total)
    }

    /// A floor for a family's cost: what it costs if guesses are free until
    /// at most this many words remain.
    pub fn cost_with_help(
        &mut self,
        family: Family,
        most: u32,
    ) -> Result<u32, Stopped> {
        let choices = self.push_choices(&family);
        let first = self.choices.drain(choices).next();
        let Some(choice) = first.filter(|_| family.len > most) else {
            return self.cost(family, NO_LIMIT);
        };
        let height = self.stack.height();
        let (mut misses, hits) = self.stack.push_parted(&family, choice);
        misses.goal = family.goal;
        let parts = self.stack.push_hits(hits, choice.letter, family.goal);
        let parts = [&self.stack.families[parts], &[misses]].concat();
        let parts = parts.into_iter().filter(|part| part.len > 0);
        let total = parts.map(|part| self.cost_with_help(part, most)).sum();
        self.stack.cut(height);
        total
    }

    /// Pushes the letters worth trying, most frequent first.
    fn push_choices(&mut self, family: &Family) -> Range<usize> {
        let start = self.choices.len();
        self.search.field.choices(self.stack.words(family), &mut self.choices);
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
        let is_safe = first.holders == family.len;
        let width = if is_safe { 1 } else { self.search.width };
        let mut least = upper;
        for rank in 0..choices.len().min(width) {
            let bar = limit.min(upper);
            let choices = &self.choices[choices.clone()];
            let floor = lower.max(floor(&family, choices, rank));
            if floor >= bar {
                least = least.min(floor);
                break;
            }
            let cost = self.cost_after(family, choices[rank], bar)?;
            least = least.min(cost);
            upper = if cost < bar { cost } else { upper };
        }
        Ok(Bounds { lower: least.max(lower), upper })
    }

    /// The sum of some families' costs.
    fn cost_of_all(
        &mut self,
        parts: Range<usize>,
        limit: u32,
    ) -> Result<u32, Stopped> {
        let families = &mut self.stack.families[parts.clone()];
        families.sort_by_key(|part| Reverse(part.len));
        if families.get(1).is_some_and(|second| second.len >= FORK_WORDS) {
            return self.fork(parts, limit);
        }
        let mut total = 0;
        for index in parts {
            total += self.cost(self.stack.families[index], limit - total)?;
            if total >= limit {
                break;
            }
        }
        Ok(total)
    }

    /// The same sum, with the families searched side by side.
    fn fork(&self, parts: Range<usize>, limit: u32) -> Result<u32, Stopped> {
        let cost = |part: &Family| {
            let words = (self.stack.words(part).to_vec(), part.goal);
            Worker::run(self.search, words, |worker, all| {
                worker.cost(all, limit)
            })
        };
        threads::map(&self.stack.families[parts], cost).into_iter().sum()
    }

    fn count_node(&mut self, family: &Family) -> Result<(), Stopped> {
        let nodes = u64::from(1 + family.len / WORDS_PER_NODE);
        self.unreported += nodes * self.search.field.weight();
        if self.unreported < REPORT_NODES {
            return Ok(());
        }
        self.search.charge(std::mem::take(&mut self.unreported))
    }
}

/// The least that a family can cost if the first guess is the choice of this
/// rank or a later one.
fn floor(family: &Family, choices: &[Choice], rank: usize) -> u32 {
    let missing = family.len - choices[rank].holders;
    let Goal::Losses(left) = family.goal else { return missing };
    // A word is lost unless it holds this letter or one of the next few.
    let others = choices.iter().enumerate().filter(|&(at, _)| at != rank);
    let next = others.take(left as usize - 1);
    next.fold(missing, |lost, (_, next)| lost.saturating_sub(next.holders))
}
