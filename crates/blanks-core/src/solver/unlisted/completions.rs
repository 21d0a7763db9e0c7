//! The words that a pattern may hide, each with a weight.

use super::pattern::{Pattern, Symbol};
use super::words::Words;

/// Distinct words that fit one pattern.
#[derive(Default)]
pub struct Completions {
    words: Words,
    weights: Vec<f64>,
}

impl Completions {
    /// Adds to a word's weight.
    pub fn add(&mut self, word: &[Symbol], weight: f64) {
        let id = self.words.add(word);
        self.weights.resize(self.words.len(), 0.0);
        self.weights[id] += weight;
    }

    /// Every word, with its weight.
    pub fn iter(&self) -> impl Iterator<Item = (&[Symbol], f64)> {
        self.words.iter().zip(self.weights.iter().copied())
    }
}

/// For each of the first `letters` symbols, the share of the weight that
/// lies on words with that symbol in a blank.
pub fn presence<'a>(
    words: impl Iterator<Item = (&'a [Symbol], f64)>,
    pattern: &Pattern,
    letters: usize,
) -> Vec<f64> {
    let (mut shares, mut total) = (vec![0.0; letters], f64::MIN_POSITIVE);
    let mut last_holder = vec![usize::MAX; letters];
    for (id, (word, weight)) in words.enumerate() {
        total += weight;
        for &symbol in word.iter().filter(|&&s| pattern.is_open(s)) {
            let symbol = usize::from(symbol);
            if std::mem::replace(&mut last_holder[symbol], id) != id {
                shares[symbol] += weight;
            }
        }
    }
    shares.into_iter().map(|share| share / total).collect()
}

/// Leaves about `most` items at most. The heavy ones stay as they are, and
/// evenly spaced light ones stand for the rest, so that the many unlikely
/// words keep their say.
pub fn thin<T>(
    items: &mut Vec<T>,
    most: usize,
    weight: impl Fn(&mut T) -> &mut f32,
) {
    if items.len() <= most {
        return;
    }
    let mut step = f32::INFINITY;
    for _ in 0..3 {
        let (mut heavy, mut light) = (0, 0.0);
        for item in items.iter_mut() {
            let weight = *weight(item);
            heavy += usize::from(weight >= step);
            light += if weight < step { weight } else { 0.0 };
        }
        step = light / most.saturating_sub(heavy).max(1) as f32;
    }
    let mut owed = step / 2.0;
    items.retain_mut(|item| {
        let weight = weight(item);
        if *weight >= step {
            return *weight > 0.0;
        }
        owed += std::mem::replace(weight, step);
        let stays = owed >= step;
        owed -= if stays { step } else { 0.0 };
        stays
    });
}
