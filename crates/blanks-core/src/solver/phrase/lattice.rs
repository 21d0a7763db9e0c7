//! Weighs every way of choosing one word for each slot of a phrase.

use super::grammar::Grammar;
use super::slot::{Choice, Slot};
use super::vocabulary::BOUNDARY;

/// The fewest partial phrases that a search keeps.
const MIN_WIDTH: usize = 30;
/// The most, however many answers are wanted.
const MAX_WIDTH: usize = 2000;

/// For each slot, and each choice in the slot before it, the chance of each
/// choice, given the whole board.
pub struct Lattice<'a> {
    slots: &'a [Slot],
    steps: Vec<Vec<Vec<f64>>>,
}

/// The last choice of a partial phrase.
#[derive(Clone, Copy)]
struct Path {
    choice: usize,
    /// Its place among the partial phrases that are one word shorter.
    before: usize,
    chance: f64,
}

impl<'a> Lattice<'a> {
    /// Works back from the last slot, so that each step allows for all the
    /// words to come.
    pub fn new(slots: &'a [Slot], grammar: &Grammar) -> Self {
        let boundary = [Choice::known(BOUNDARY, 1.0)];
        let mut layers = vec![&boundary[..]];
        layers.extend(slots.iter().map(|slot| &slot.choices[..]));
        layers.push(&boundary);
        let (mut steps, mut onward) = (Vec::new(), vec![1.0]);
        for [earlier, later] in layers.array_windows().rev() {
            let row = |first: &Choice| -> Vec<f64> {
                let weight = |(second, onward): (&Choice, &f64)| {
                    let lift = grammar.lift(first.id(), second.id());
                    f64::from(lift) * second.weight * onward
                };
                later.iter().zip(&onward).map(weight).collect()
            };
            let mut rows: Vec<_> = earlier.iter().map(row).collect();
            onward = rows.iter_mut().map(|row| normalise(row)).collect();
            normalise(&mut onward);
            steps.push(rows);
        }
        Self { slots, steps: steps.into_iter().skip(1).rev().collect() }
    }

    /// For each slot, the chance of each choice.
    pub fn chances(&self) -> Vec<Vec<f64>> {
        let mut all = vec![vec![1.0]];
        for (slot, rows) in self.slots.iter().zip(&self.steps) {
            let before = &all[all.len() - 1];
            let chance = |choice: usize| {
                rows.iter().zip(before).map(|(row, p)| row[choice] * p).sum()
            };
            all.push((0..slot.choices.len()).map(chance).collect());
        }
        all.split_off(1)
    }

    /// Up to `top` phrases as a choice for each slot, likeliest first.
    pub fn likeliest(&self, top: usize) -> Vec<(Vec<usize>, f64)> {
        let width = top.clamp(MIN_WIDTH, MAX_WIDTH);
        let mut paths = vec![Path { choice: 0, before: 0, chance: 1.0 }];
        let mut history = Vec::new();
        for (slot, rows) in self.slots.iter().zip(&self.steps) {
            let mut next = Vec::new();
            for (before, path) in paths.iter().enumerate() {
                next.extend(slot.named().map(|choice| {
                    let chance = path.chance * rows[path.choice][choice];
                    Path { choice, before, chance }
                }));
            }
            next.sort_by(|a, b| b.chance.total_cmp(&a.chance));
            history.push(paths);
            paths = next.iter().take(width).copied().collect();
        }
        let phrase = |last: &Path| (trace(*last, &history), last.chance);
        paths.iter().take(top).map(phrase).collect()
    }
}

fn trace(mut path: Path, history: &[Vec<Path>]) -> Vec<usize> {
    let mut choices = vec![0; history.len()];
    for (choice, earlier) in choices.iter_mut().zip(history).rev() {
        *choice = path.choice;
        path = earlier[path.before];
    }
    choices
}

/// Scales weights to add up to 1, and gives their former total.
fn normalise(weights: &mut [f64]) -> f64 {
    let total = weights.iter().sum::<f64>().max(f64::MIN_POSITIVE);
    weights.iter_mut().for_each(|weight| *weight /= total);
    total
}
