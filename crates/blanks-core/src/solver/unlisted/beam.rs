//! Fills in a word's blanks with a letter chain.

use super::chain::{Chain, State};
use super::completions::{Completions, thin};
use super::pattern::{EDGE, Pattern, Symbol};

/// How many more paths live on between blanks than go into one. Reading a
/// letter on show is cheap, and tells the good paths from the bad.
const SLACK: usize = 4;
/// Room is made for this many letters in a blank, to save growing.
const USUAL_BRANCHES: usize = 26;
/// Far below any real word's chance, yet safe to multiply.
const LEAST_CHANCE: f64 = 1e-150;

/// One way to fill the blanks so far.
#[derive(Clone, Copy)]
struct Path {
    state: State,
    /// The latest blank's letter.
    symbol: Symbol,
    /// The path's place among those that went into the latest blank.
    before: u32,
    weight: f32,
}

/// Words that stand for all those that fit a pattern.
pub struct Sample {
    /// The words, with weights that add up to about 1.
    pub words: Completions,
    /// The logarithm of the chance that a word fits the pattern.
    pub ln_chance: f64,
}

impl Sample {
    /// The chance that a word fits the pattern, never rounded to zero.
    pub fn chance(&self) -> f64 {
        self.ln_chance.exp().max(LEAST_CHANCE)
    }
}

/// A sample of about `width` words that fit.
pub fn complete(chain: &Chain, pattern: &Pattern, width: usize) -> Sample {
    let start =
        Path { state: chain.start(), symbol: 0, before: 0, weight: 1. };
    let (mut paths, mut history, mut ln_chance) = (vec![start], vec![], 0.0);
    for cell in pattern.cells().iter().chain(&[Some(EDGE)]) {
        if let Some(symbol) = *cell {
            read(chain, &mut paths, symbol);
        } else {
            thin(&mut paths, width, |path| &mut path.weight);
            let mut next = branch(chain, &paths, pattern);
            thin(&mut next, SLACK * width, |path| &mut path.weight);
            history.push(std::mem::replace(&mut paths, next));
        }
        ln_chance += normalise(&mut paths).ln();
    }
    thin(&mut paths, width, |path| &mut path.weight);
    Sample { words: spell(&paths, &history, pattern), ln_chance }
}

fn read(chain: &Chain, paths: &mut [Path], symbol: Symbol) {
    for path in paths {
        let (state, chance) = chain.step(path.state, symbol);
        *path = Path { state, weight: path.weight * chance, ..*path };
    }
}

fn branch(chain: &Chain, paths: &[Path], pattern: &Pattern) -> Vec<Path> {
    let mut next = Vec::with_capacity(paths.len() * USUAL_BRANCHES);
    for (before, path) in (0..).zip(paths) {
        let is_open = |symbol| pattern.is_open(symbol);
        chain.steps(path.state, is_open, |symbol, state, chance| {
            let weight = path.weight * chance;
            next.push(Path { state, symbol, before, weight });
        });
    }
    next
}

/// Scales the weights to add up to 1, or a long word's would round to zero.
/// Gives their former total.
fn normalise(paths: &mut [Path]) -> f64 {
    let total: f64 = paths.iter().map(|path| f64::from(path.weight)).sum();
    for path in paths {
        path.weight = (f64::from(path.weight) / total) as f32;
    }
    total
}

/// Traces each path back to the word that it spells.
fn spell(
    paths: &[Path],
    history: &[Vec<Path>],
    pattern: &Pattern,
) -> Completions {
    let cells = pattern.cells();
    let mut word: Vec<_> = cells.iter().map(|c| c.unwrap_or(0)).collect();
    let mut completions = Completions::default();
    for last in paths {
        let blanks = (0..cells.len()).rev().filter(|&i| cells[i].is_none());
        let mut path = last;
        for (place, earlier) in blanks.zip(history.iter().rev()) {
            word[place] = path.symbol;
            path = &earlier[path.before as usize];
        }
        completions.add(&word, last.weight.into());
    }
    completions
}
