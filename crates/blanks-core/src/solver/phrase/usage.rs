//! How likely each word is, whatever its neighbours.
//!
//! The words that the phrases use just once are the best guide to the words
//! that they have yet to use (Good-Turing). So each trait of a listed word
//! gets the factor that best explains which of them were used once.

use super::forms::Form;
use super::reading::{Listing, Reading};

/// What is taken from each used word's count.
const DISCOUNT: f32 = 0.7;
/// How many uses the lists of words are worth, even with no phrases,
const LISTED_USES: f32 = 10.0;
/// and how many if a corpus has weighed them.
const CORPUS_USES: f32 = 4000.0;
/// How many uses it takes to believe that a trait matters.
const DOUBT: f32 = 5.0;
/// The letter chain knows less than its chances claim of words such as
/// names, so unknown words get only this much of their Good-Turing share.
const UNKNOWN_SHARE: f32 = 0.5;
/// The least count, so that even the rarest word can be divided by.
const LEAST_COUNT: f32 = 1e-12;

/// The chances of the words.
pub struct Usage {
    /// By word.
    pub chances: Vec<f32>,
    /// The chance of a word that no list has.
    pub unknown: f32,
}

impl Usage {
    /// Weighs words by `uses`, the number of different words that each
    /// follows, and by what the lists of words say.
    pub fn learn(uses: &[u32], reading: &Reading, forms: &[Form]) -> Self {
        let listings = &reading.listings;
        let trust = reading.corpus.map_or(LISTED_USES, |_| CORPUS_USES);
        let once = || (0..uses.len()).filter(|&id| uses[id] == 1);
        let listed =
            once().filter(|&id| listings[id].source.is_some()).count();
        let mut rates: Vec<_> =
            listings.iter().map(|l| l.weight * listed as f32).collect();
        let traits = traits(uses, listings, forms);
        // Each trait's factors shift the others', so all are fitted twice.
        for groups in traits.iter().chain(&traits) {
            fit(&mut rates, uses, groups);
        }
        let count = |id: usize| {
            let used = (uses[id] as f32 - DISCOUNT).max(LEAST_COUNT);
            used + rates[id] / (1.0 + rates[id]) + trust * listings[id].weight
        };
        let unknown = UNKNOWN_SHARE * (once().count() - listed + 1) as f32;
        let known: f64 = (0..uses.len()).map(count).map(f64::from).sum();
        let total = known as f32 + unknown;
        let chances = (0..uses.len()).map(|id| count(id) / total).collect();
        Self { chances, unknown: unknown / total }
    }
}

/// Three ways to group the words: by list and commonness, by how often their
/// other forms are used, and by shape.
fn traits(uses: &[u32], listings: &[Listing], forms: &[Form]) -> [Vec<u8>; 3] {
    let mut family = vec![0; uses.len()];
    for (form, uses) in forms.iter().zip(uses) {
        family[form.stem as usize] += uses;
    }
    let commonness = |listing: &Listing| {
        let level = (-2.0 * listing.weight.log2()).min(63.0) as u8;
        listing.source.unwrap_or(0).min(3) * 64 + level
    };
    let kin = |(id, form): (usize, &Form)| {
        let others: u32 = family[form.stem as usize] - uses[id];
        (others + 1).ilog2().min(3) as u8 * 2
            + u8::from(form.stem as usize != id)
    };
    [
        listings.iter().map(commonness).collect(),
        forms.iter().enumerate().map(kin).collect(),
        forms.iter().map(|form| form.shape).collect(),
    ]
}

/// Scales each group's rates towards the number of its words used once.
fn fit(rates: &mut [f32], uses: &[u32], groups: &[u8]) {
    let (mut seen, mut expected) = ([DOUBT; 256], [DOUBT; 256]);
    for ((&rate, &uses), &group) in rates.iter().zip(uses).zip(groups) {
        if rate > 0.0 && uses <= 1 {
            seen[usize::from(group)] += uses as f32;
            expected[usize::from(group)] += rate / (1.0 + rate);
        }
    }
    for (rate, &group) in rates.iter_mut().zip(groups) {
        *rate *= seen[usize::from(group)] / expected[usize::from(group)];
    }
}
