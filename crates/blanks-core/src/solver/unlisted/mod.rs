//! Guesses at words that are not in the list, from how its words are spelled.
//!
//! Most such words are `relatives` of listed ones, made by `rewrite` rules
//! that swap the list's own `affixes`. The rest are spelled out by a letter
//! `chain` in a `beam` search. Together they are a board's `completions`,
//! against which `lookahead` tries the likeliest letters.

mod affixes;
pub(super) mod beam;
pub(super) mod chain;
pub(super) mod completions;
mod lookahead;
pub(super) mod pattern;
mod print;
mod regression;
mod relatives;
mod rewrite;
pub(super) mod words;

use std::sync::{Arc, OnceLock};

use self::chain::Chain;
use self::completions::{Completions, presence, thin};
use self::lookahead::Suspects;
use self::pattern::{EDGE, Key, Pattern, Symbol};
use self::relatives::Relatives;
use self::words::Words;
use super::{Cancel, threads};
use crate::alphabet::Letter;
use crate::board::{Board, Cell};
use crate::lexicon::{Code, Lexicon};

/// The chain reads six letters to predict a seventh.
const ORDER: usize = 7;
/// About how many letters the chain tries for one board, at most.
const CHAIN_STEPS: usize = 1_000_000;
/// The most words that the chain spells for one board.
const MOST_SPELLED: usize = 700;
/// The most relatives that are weighed for one board.
const MOST_RELATIVES: usize = 5000;
/// The share of words that the chain, not a rule, is taken to explain.
const CHAIN_SHARE: f64 = 0.5;
/// Listed words keep this much weight, for boards that nothing else fits.
const LISTED_SHARE: f64 = 1e-6;
/// How many of the likeliest letters are played out.
const CONTENDERS: usize = 4;
/// A letter this likely is guessed without playing it out.
const SAFE: f64 = 0.97;
/// What a letter's own chance adds to its chance of winning. Playing against
/// a sample flatters the gambles, and a miss is unwelcome in itself.
const CAUTION: f64 = 0.1;

/// How the words of one list are spelled.
pub struct Model {
    key: Key,
    listed: Arc<Words>,
    chain: OnceLock<Chain>,
    relatives: Relatives,
}

impl Model {
    /// The model of a list's words, and of nothing else. Most of the learning
    /// waits for a board, and some for a board of each length.
    pub fn learn(lexicon: Arc<Lexicon>) -> Self {
        let listed = Arc::new(words_of(&lexicon));
        let relatives = Relatives::of(listed.clone());
        let (key, chain) = (Key::of(&[&lexicon]), OnceLock::new());
        Self { key, listed, chain, relatives }
    }

    /// The chance that each untried letter is in the secret, likeliest
    /// first, if the secret is not in the list.
    pub fn letter_chances(&self, board: &Board) -> Vec<(Letter, f64)> {
        self.chances(board, &self.complete(board))
    }

    /// The guess most likely to win with the misses that are left, and the
    /// chance that it is in the secret. `None` if the board is full or no
    /// letter is left.
    pub fn best_guess(
        &self,
        board: &Board,
        misses_left: Option<u32>,
        cancel: &Cancel,
    ) -> Option<(Letter, f64)> {
        let words = self.complete(board);
        let chances = self.chances(board, &words);
        let likeliest = *chances.first().filter(|_| !board.is_solved())?;
        let (Some(lives @ 1..), [(_, word)], ..SAFE) =
            (misses_left, &words[..], likeliest.1)
        else {
            return Some(likeliest);
        };
        let ranked =
            chances.iter().map(|&(letter, _)| self.key.symbol(letter));
        let mut suspects = Suspects::new(word, ranked);
        let contenders = chances.iter().enumerate().take(CONTENDERS);
        let scores = contenders.take_while(|_| !cancel.is_cancelled()).map(
            |(rank, guess)| {
                (*guess, suspects.chance_won(rank, lives) + CAUTION * guess.1)
            },
        );
        let best = scores.min_by(|a, b| b.1.total_cmp(&a.1));
        Some(best.map_or(likeliest, |(guess, _)| guess))
    }

    fn chances(
        &self,
        board: &Board,
        words: &[(Pattern, Completions)],
    ) -> Vec<(Letter, f64)> {
        let shares = |(pattern, word): &(_, Completions)| {
            presence(word.iter(), pattern, self.key.letters().len())
        };
        let words: Vec<_> = words.iter().map(shares).collect();
        self.key.in_any(&words, &self.key.untried(board))
    }

    /// Each word of a board, and what it may be.
    fn complete(&self, board: &Board) -> Vec<(Pattern, Completions)> {
        let untried = self.key.untried(board);
        let steps = (board.blanks() * untried.len()).max(1);
        let width = (CHAIN_STEPS / steps).clamp(1, MOST_SPELLED);
        let is_gap = |c: &Cell| matches!(c, Cell::Space | Cell::Mark { .. });
        if self.chain.get().is_none() && !board.cells().iter().any(is_gap) {
            let len = board.cells().len();
            threads::both(|| self.chain(), || self.relatives.of_length(len));
        }
        let complete = |cells: &[Cell]| {
            let pattern = self.key.pattern(cells, &untried);
            let spelled = beam::complete(self.chain(), &pattern, width);
            // The words of an unlisted phrase may well be listed.
            let words = if cells.len() == board.cells().len() {
                self.unlisted(&pattern, &spelled)
            } else {
                spelled.words
            };
            (pattern, words)
        };
        let words = board.cells().split(is_gap);
        words.filter(|cells| !cells.is_empty()).map(complete).collect()
    }

    fn chain(&self) -> &Chain {
        let letters = self.key.letters().len();
        self.chain.get_or_init(|| Chain::learn(&self.listed, letters, ORDER))
    }

    /// The spelled words and the relatives on one scale: how often a list
    /// like this one would hold them.
    fn unlisted(
        &self,
        pattern: &Pattern,
        spelled: &beam::Sample,
    ) -> Completions {
        let listed = &self.listed;
        let scale = CHAIN_SHARE * (listed.len() + 1) as f64 * spelled.chance();
        let mut all = Completions::default();
        for (word, share) in spelled.words.iter() {
            let kept = listed.find(word).map_or(1.0, |_| LISTED_SHARE);
            all.add(word, scale * share * kept);
        }
        let relatives = self.relatives.of_length(pattern.cells().len());
        let mut relatives =
            relatives.map_or(Vec::new(), |it| it.fitting(pattern).collect());
        thin(&mut relatives, MOST_RELATIVES, |(_, odds)| odds);
        for (word, odds) in relatives {
            all.add(word, odds.into());
        }
        all
    }
}

/// The runs of letters in a list's entries.
fn words_of(lexicon: &Lexicon) -> Words {
    let (mut words, mut word) = (Words::with_room(lexicon.len()), Vec::new());
    for entry in lexicon.entries() {
        word.clear();
        let symbol = |it: &Code| it.letter().map_or(EDGE, Symbol::from);
        word.extend(entry.codes().iter().map(symbol));
        for run in word.split(|&it| it == EDGE).filter(|it| !it.is_empty()) {
            words.add(run);
        }
    }
    words
}

#[cfg(test)]
mod tests;
