//! Guesses at words that are not in the list, from how its words are spelled.
//!
//! Most such words are `relatives` of listed ones, made by the list's own
//! `rewrite` rules. The rest are spelled out by a letter `chain` in a `beam`
//! search. Together they are a board's `completions`, against which
//! `lookahead` tries the likeliest letters.

pub(super) mod beam;
pub(super) mod chain;
pub(super) mod completions;
mod lookahead;
pub(super) mod pattern;
mod regression;
mod relatives;
mod rewrite;
pub(super) mod words;

use std::sync::Arc;

use self::chain::Chain;
use self::completions::{Completions, presence, thin};
use self::lookahead::Suspects;
use self::pattern::{Key, Pattern, Symbol};
use self::relatives::Relatives;
use self::words::Words;
use super::Cancel;
use crate::alphabet::Letter;
use crate::board::{Board, Cell};
use crate::lexicon::Lexicon;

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
    chain: Chain,
    relatives: Relatives,
}

impl Model {
    /// Learns from a list's words, and from nothing else. The learning that
    /// serves only one length of word waits for a board of that length.
    pub fn learn(lexicon: Arc<Lexicon>) -> Self {
        let key = Key::of(&[&lexicon]);
        let words = words_of(&lexicon);
        let chain = Chain::learn(&words, key.letters().len(), ORDER);
        Self { key, chain, relatives: Relatives::learn(words) }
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
        let complete = |cells: &[Cell]| {
            let pattern = self.key.pattern(cells, &untried);
            let spelled = beam::complete(&self.chain, &pattern, width);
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

    /// The spelled words and the relatives on one scale: how often a list
    /// like this one would hold them.
    fn unlisted(
        &self,
        pattern: &Pattern,
        spelled: &beam::Sample,
    ) -> Completions {
        let listed = self.relatives.listed();
        let scale = CHAIN_SHARE * (listed.len() + 1) as f64 * spelled.chance();
        let mut all = Completions::default();
        for (word, share) in spelled.words.iter() {
            let kept = listed.find(word).map_or(1.0, |_| LISTED_SHARE);
            all.add(word, scale * share * kept);
        }
        let mut relatives = self.relatives.fitting(pattern);
        thin(&mut relatives, MOST_RELATIVES, |(_, odds)| odds);
        for (word, odds) in relatives {
            all.add(word, odds.into());
        }
        all
    }
}

/// The runs of letters in a list's entries.
fn words_of(lexicon: &Lexicon) -> Words {
    let runs = lexicon
        .entries()
        .flat_map(|entry| entry.codes().split(|code| code.letter().is_none()));
    runs.filter(|run| !run.is_empty())
        .map(|run| run.iter().filter_map(|code| code.letter()))
        .map(|letters| letters.map(Symbol::from).collect::<Vec<_>>())
        .collect()
}

#[cfg(test)]
mod tests;
