//! Judges a guess by playing the rest of the game against likely words.

use super::completions::{Completions, thin};
use super::pattern::Symbol;

/// The most words that are played against.
const MOST_SUSPECTS: usize = 5000;
/// How many of the likeliest letters are ever guessed: a bit for each.
const LETTERS: usize = u64::BITS as usize;

/// The words that the secret may be.
pub struct Suspects<'a> {
    /// The untried letters, likeliest first.
    ranked: Vec<Symbol>,
    all: Vec<Suspect<'a>>,
}

struct Suspect<'a> {
    word: &'a [Symbol],
    /// A bit for each ranked letter that the word has.
    letters: u64,
    /// A bit for each place that the latest guess revealed.
    reply: u64,
    chance: f32,
}

impl<'a> Suspects<'a> {
    /// A sample of some words, given the untried letters, likeliest first.
    pub fn new(
        words: &'a Completions,
        ranked: impl Iterator<Item = Symbol>,
    ) -> Self {
        let ranked: Vec<_> = ranked.take(LETTERS).collect();
        let total: f64 = words.iter().map(|(_, weight)| weight).sum();
        let chance = |(word, weight)| (word, (weight / total) as f32);
        let mut sample: Vec<(&[Symbol], _)> =
            words.iter().map(chance).collect();
        thin(&mut sample, MOST_SUSPECTS, |(_, chance)| chance);
        let suspect = |(word, chance): (&'a [Symbol], _)| {
            let letters = bits(ranked.iter().map(|s| word.contains(s)));
            Suspect { word, letters, reply: 0, chance }
        };
        let all = sample.into_iter().map(suspect).collect();
        Self { ranked, all }
    }

    /// The chance of winning by guessing the letter of this rank now, and
    /// the likeliest letter ever after. There is at least one life.
    pub fn chance_won(&mut self, rank: usize, lives: u32) -> f64 {
        let game = Game { ranked: &self.ranked, tried: 0, lives };
        game.guess(rank, &mut self.all).into()
    }
}

#[derive(Clone, Copy)]
struct Game<'a> {
    ranked: &'a [Symbol],
    tried: u64,
    lives: u32,
}

impl Game<'_> {
    /// The total chance of the suspects that are found after this guess.
    fn guess(self, rank: usize, suspects: &mut [Suspect<'_>]) -> f32 {
        for suspect in suspects.iter_mut() {
            let places = suspect.word.iter().map(|&s| s == self.ranked[rank]);
            suspect.reply = bits(places);
        }
        suspects.sort_by_key(|suspect| suspect.reply);
        let tried = self.tried | 1 << rank;
        let play_on = |alike: &mut [Suspect<'_>]| {
            let lives = self.lives - u32::from(alike[0].reply == 0);
            Self { tried, lives, ..self }.play(alike)
        };
        suspects.chunk_by_mut(|a, b| a.reply == b.reply).map(play_on).sum()
    }

    /// The total chance of the suspects that are found from here.
    fn play(self, suspects: &mut [Suspect<'_>]) -> f32 {
        if self.lives == 0 {
            return 0.0;
        }
        // Each miss rules out a suspect, so a few cannot all be missed.
        let at_risk = suspects.len() > self.lives as usize;
        match at_risk.then(|| self.likeliest(suspects)).flatten() {
            Some(rank) => self.guess(rank, suspects),
            None => suspects.iter().map(|suspect| suspect.chance).sum(),
        }
    }

    /// The rank of the likeliest untried letter, if any suspect has one.
    fn likeliest(self, suspects: &[Suspect<'_>]) -> Option<usize> {
        let mut chances = [0.0_f32; LETTERS];
        for suspect in suspects {
            let mut letters = suspect.letters & !self.tried;
            while letters != 0 {
                chances[letters.trailing_zeros() as usize] += suspect.chance;
                letters &= letters - 1;
            }
        }
        let held = (0..self.ranked.len()).filter(|&rank| chances[rank] > 0.0);
        held.min_by(|&a, &b| chances[b].total_cmp(&chances[a]))
    }
}

/// The flags as bits, the first lowest. Any beyond 64 wrap round, which only
/// makes a few replies about a very long word look alike.
fn bits(flags: impl DoubleEndedIterator<Item = bool>) -> u64 {
    flags.rfold(0, |bits, flag| bits.rotate_left(1) | u64::from(flag))
}
