//! The versions of a sheet: which entries each has, and in what order.

use blanks_core::lexicon::{Entry, Lexicon};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::puzzle::{Puzzle, Setter};
use super::{MAX_VERSIONS, Sheet};

/// How often to redraw a version that repeats an earlier one. A tiny list
/// may have no more to offer.
const REDRAWS: usize = 50;

/// One pupil's sheet.
pub struct Version<'a> {
    /// The puzzles, in their printed order.
    pub puzzles: Vec<Puzzle<'a>>,
    /// Their answers in alphabetical order.
    pub bank: Vec<&'a str>,
}

/// Draws every version. Asking for more leaves the earlier ones as they were.
pub fn deal<'a>(lexicon: &'a Lexicon, sheet: &Sheet) -> Vec<Version<'a>> {
    let mut rng = ChaCha8Rng::seed_from_u64(sheet.seed);
    let mut versions: Vec<Version> = Vec::new();
    for _ in 0..sheet.versions.clamp(1, MAX_VERSIONS) {
        let mut version = Version::draw(lexicon, sheet, &mut rng);
        for _ in 0..REDRAWS {
            if !versions.iter().any(|earlier| earlier.repeats(&version)) {
                break;
            }
            version = Version::draw(lexicon, sheet, &mut rng);
        }
        versions.push(version);
    }
    versions
}

impl<'a> Version<'a> {
    fn draw(lexicon: &'a Lexicon, sheet: &Sheet, rng: &mut impl Rng) -> Self {
        let all: Vec<Entry> = lexicon.entries().collect();
        let mut chosen: Vec<Entry> =
            all.sample(rng, sheet.word_count(lexicon)).copied().collect();
        let lettering = lexicon.lettering();
        let mut bank: Vec<_> = chosen.iter().map(|e| e.text()).collect();
        lettering.sort_words(&mut bank);
        chosen.shuffle(rng);
        // Two puzzles that never follow the bank would be as easy to read.
        while bank.len() > 2 && follows(&chosen, &bank) {
            chosen.shuffle(rng);
        }
        let field = if sheet.word_bank { &chosen } else { &all };
        let setter = Setter { sheet, lettering, field };
        let puzzles = chosen.iter().map(|&e| setter.set(e, rng)).collect();
        Self { puzzles, bank }
    }

    fn repeats(&self, other: &Self) -> bool {
        let mut pairs = self.puzzles.iter().zip(&other.puzzles);
        pairs.all(|(a, b)| a.entry.id() == b.entry.id() && a.board == b.board)
    }
}

fn follows(entries: &[Entry], bank: &[&str]) -> bool {
    entries.iter().map(|entry| entry.text()).eq(bank.iter().copied())
}
