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
        let mut chain = Self { nodes: vec![Node::default()] };
        let runs = sorted_runs(words, letters, order.min(MAX_ORDER));
        let (mut counts, levels) = chain.grow(&runs);
        chain.count_contexts(&mut counts);
        for parents in levels {
            chain.smooth(parents, &counts);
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

    /// Builds the trie. Gives each node's count, and each depth's nodes.
    fn grow(&mut self, runs: &[u64]) -> (Vec<u32>, Vec<Range<State>>) {
        let (mut counts, mut levels) = (vec![0], Vec::new());
        let (mut groups, mut parent) = (vec![runs], ROOT);
        while !groups.is_empty() {
            let depth = levels.len();
            levels.push(parent..self.nodes.len() as State);
            for group in std::mem::take(&mut groups) {
                self.nodes[parent as usize].first_child = counts.len() as u32;
                let at = |run: &u64| symbol_at(*run, depth);
                for alike in group.chunk_by(|a, b| at(a) == at(b)) {
                    let Some(symbol) = at(&alike[0]) else { continue };
                    self.add_child(parent, symbol);
                    counts.push(alike.len() as u32);
                    groups.push(alike);
                }
                parent += 1;
            }
        }
        self.nodes.push(Node { first_child: parent, ..Node::default() });
        (counts, levels)
    }

    fn add_child(&mut self, parent: State, symbol: Symbol) {
        let shorter = match parent {
            ROOT => None,
            _ => self.child(self.node(parent).shorter, symbol),
        };
        let shorter = shorter.unwrap_or(ROOT);
        self.nodes.push(Node { symbol, shorter, ..Node::default() });
    }

    /// A short run matters only where the longer ones are unknown, so it
    /// counts once for each different letter that comes before it.
    fn count_contexts(&self, counts: &mut [u32]) {
        let mut contexts = vec![0; counts.len()];
        for node in &self.nodes {
            contexts[node.shorter as usize] += 1;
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

fn symbol_at(run: u64, depth: usize) -> Option<Symbol> {
    let field = run << (depth * SYMBOL_BITS) >> (64 - SYMBOL_BITS);
    (field as Symbol).checked_sub(1)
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
