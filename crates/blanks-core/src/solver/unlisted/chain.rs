//! Which letter follows which: an interpolated Kneser-Ney model.
//!
//! The runs of letters seen in the list form a trie, stored breadth first.
//! Each node also links to the same run without its first letter, so a node
//! is all the state that a reader of a word needs.

use std::ops::Range;

use super::pattern::{EDGE, SYMBOL_BITS, Symbol};
use super::words::Words;

/// The longest run that packs into 64 bits.
const MAX_ORDER: usize = 64 / SYMBOL_BITS;
/// A longer list is sampled, which bounds the time and the memory.
const MOST_SYMBOLS: usize = 4_000_000;
/// The empty run.
const ROOT: State = 0;

/// The longest known run that ends the letters read so far.
pub type State = u32;

/// The first node of each depth, from the root's to two past the deepest.
type Levels = [State; MAX_ORDER + 3];

#[derive(Clone, Copy, Default)]
struct Node {
    symbol: Symbol,
    first_child: State,
    /// The same run without its first letter.
    shorter: State,
    /// The chance of `symbol` after the parent's run.
    chance: f32,
    /// The share left for letters never seen after this run.
    leftover: f32,
}

/// The chance of each letter, given the few before it.
pub struct Chain {
    /// The trie, then one more node to end the last one's children.
    nodes: Vec<Node>,
}

impl Chain {
    /// Learns runs of up to `order` symbols. Each of the first `letters`
    /// symbols gets some chance, even if no word has it.
    pub fn learn(words: &Words, letters: usize, order: usize) -> Self {
        let runs = sorted_runs(words, letters, order.min(MAX_ORDER));
        let levels = levels(&runs);
        let (mut chain, mut counts) = Self::grow(runs, &levels);
        chain.link(&mut counts);
        for depth in levels.windows(2).take(MAX_ORDER) {
            chain.smooth(depth[0]..depth[1], &counts);
        }
        chain
    }

    /// The state before a word's first letter.
    pub fn start(&self) -> State {
        self.step(ROOT, EDGE).0
    }

    /// The state after a symbol, and the symbol's chance. An unknown symbol
    /// costs nothing, and what came before it is forgotten.
    pub fn step(&self, mut state: State, symbol: Symbol) -> (State, f32) {
        let mut share = 1.0;
        loop {
            if let Some(child) = self.child(state, symbol) {
                return (child, share * self.node(child).chance);
            } else if state == ROOT {
                return (ROOT, 1.0);
            }
            share *= self.node(state).leftover;
            state = self.node(state).shorter;
        }
    }

    /// The logarithm of a whole word's chance.
    pub fn ln_chance(&self, word: &[Symbol]) -> f64 {
        let (mut state, mut total) = (self.start(), 0.0);
        for &symbol in word.iter().chain(&[EDGE]) {
            let (next, chance) = self.step(state, symbol);
            (state, total) = (next, total + f64::from(chance).ln());
        }
        total
    }

    /// Offers what [`Self::step`] gives for each `wanted` symbol.
    #[inline]
    pub fn steps(
        &self,
        mut state: State,
        wanted: impl Fn(Symbol) -> bool,
        mut offer: impl FnMut(Symbol, State, f32),
    ) {
        let mut offered = [false; 1 << SYMBOL_BITS];
        let mut share = 1.0;
        loop {
            for child in self.children(state) {
                let Node { symbol, chance, .. } = self.nodes[child];
                let offered = &mut offered[usize::from(symbol)];
                if !std::mem::replace(offered, true) && wanted(symbol) {
                    offer(symbol, child as State, share * chance);
                }
            }
            if state == ROOT {
                return;
            }
            share *= self.node(state).leftover;
            state = self.node(state).shorter;
        }
    }

    fn node(&self, state: State) -> &Node {
        &self.nodes[state as usize]
    }

    fn children(&self, state: State) -> Range<usize> {
        let first = |state| self.node(state).first_child as usize;
        first(state)..first(state + 1)
    }

    fn child(&self, state: State, symbol: Symbol) -> Option<State> {
        let children = self.children(state);
        let nodes = &self.nodes[children.clone()];
        let place = nodes.iter().position(|node| node.symbol == symbol)?;
        Some((children.start + place) as State)
    }

    /// Builds the trie, and counts the runs that end at each node.
    fn grow(runs: Vec<u64>, levels: &Levels) -> (Self, Vec<u32>) {
        let end = levels[MAX_ORDER + 1];
        let leaf = Node { first_child: end, leftover: 1.0, ..Node::default() };
        let mut nodes = vec![leaf; end as usize + 1];
        let (mut counts, mut next) = (vec![0; nodes.len()], *levels);
        nodes[ROOT as usize].first_child = next[1];
        for (run, times, new) in distinct(&runs) {
            let last = new.end;
            for place in new {
                let node = &mut nodes[next[place + 1] as usize];
                node.symbol = symbol_at(run, place);
                node.first_child = next[place + 2];
                next[place + 1] += 1;
            }
            counts[next[last] as usize - 1] = times;
        }
        (Self { nodes }, counts)
    }

    /// Links each node to its shorter run, and completes the counts. A short
    /// run matters only where the longer ones are unknown, so it counts once
    /// for each different letter that comes before it, if any can.
    fn link(&mut self, counts: &mut [u32]) {
        let mut contexts = vec![0; counts.len()];
        let parents = 1..self.nodes.len() as State - 1;
        for parent in parents.clone() {
            // Its children are among those of its shorter run, in order.
            let mut shorter = self.children(self.node(parent).shorter).start;
            for child in self.children(parent) {
                while self.nodes[shorter].symbol != self.nodes[child].symbol {
                    shorter += 1;
                }
                self.nodes[child].shorter = shorter as State;
                contexts[shorter] += 1;
            }
        }
        for parent in parents.rev() {
            counts[parent as usize] +=
                counts[self.children(parent)].iter().sum::<u32>();
        }
        for (count, contexts) in counts.iter_mut().zip(contexts) {
            if contexts > 0 {
                *count = contexts;
            }
        }
    }

    /// Sets the chances of the children of one depth's nodes.
    fn smooth(&mut self, parents: Range<State>, counts: &[u32]) {
        let first = |state| self.node(state).first_child as usize;
        let level = &counts[first(parents.start)..first(parents.end)];
        let discounts = discounts(level);
        let discount = |count: u32| discounts[count.min(3) as usize - 1];
        for parent in parents {
            let children = self.children(parent);
            let seen = &counts[children.clone()];
            let total = seen.iter().sum::<u32>() as f32;
            let spared: f32 = seen.iter().map(|&count| discount(count)).sum();
            let leftover = if seen.is_empty() { 1.0 } else { spared / total };
            self.nodes[parent as usize].leftover = leftover;
            for (child, &count) in children.zip(seen) {
                let lower = match parent {
                    ROOT => 1.0 / seen.len() as f32,
                    _ => self.node(self.nodes[child].shorter).chance,
                };
                let own = (count as f32 - discount(count)) / total;
                self.nodes[child].chance = own + leftover * lower;
            }
        }
    }
}

/// The run from each place of each word, packed with its start on top.
fn sorted_runs(words: &Words, letters: usize, order: usize) -> Vec<u64> {
    let top = |symbol| u64::from(symbol + 1) << (64 - SYMBOL_BITS);
    let kept = u64::MAX << (64 - order * SYMBOL_BITS);
    let mut runs: Vec<_> =
        (0..letters as Symbol).chain([EDGE]).map(top).collect();
    for word in words.sample(MOST_SYMBOLS) {
        let mut run = top(EDGE);
        for &symbol in word.iter().rev().chain(&[EDGE]) {
            run = (top(symbol) | run >> SYMBOL_BITS) & kept;
            runs.push(run);
        }
    }
    runs.sort_unstable();
    runs
}

/// Each distinct run, how often it comes, and its places that the run before
/// it does not share.
fn distinct(runs: &[u64]) -> impl Iterator<Item = (u64, u32, Range<usize>)> {
    let mut before = 0;
    runs.chunk_by(u64::eq).map(move |alike| {
        let run = alike[0];
        let differences = run ^ std::mem::replace(&mut before, run);
        let shared = differences.leading_zeros() as usize / SYMBOL_BITS;
        let bits = (u64::BITS - run.trailing_zeros()) as usize;
        (run, alike.len() as u32, shared..bits.div_ceil(SYMBOL_BITS))
    })
}

fn levels(runs: &[u64]) -> Levels {
    let mut starts = [1; MAX_ORDER + 3];
    starts[0] = ROOT;
    for (_, _, new) in distinct(runs) {
        for (depth, start) in starts.iter_mut().enumerate() {
            let above = depth.saturating_sub(1).clamp(new.start, new.end);
            *start += (above - new.start) as State;
        }
    }
    starts
}

fn symbol_at(run: u64, place: usize) -> Symbol {
    (run << (place * SYMBOL_BITS) >> (64 - SYMBOL_BITS)) as Symbol - 1
}

/// What to take from counts of one, two and more, judged by how many runs
/// were seen so seldom.
fn discounts(counts: &[u32]) -> [f32; 3] {
    let seen = [1, 2, 3, 4]
        .map(|times| counts.iter().filter(|&&c| c == times).count() as f32)
        .map(|runs| runs + 1.0);
    let ratio = seen[0] / (seen[0] + 2.0 * seen[1]);
    [0, 1, 2].map(|i| {
        let count = (i + 1) as f32;
        let discount = count - (count + 1.0) * ratio * seen[i + 1] / seen[i];
        discount.clamp(0.3 * count, 0.95 * count)
    })
}
