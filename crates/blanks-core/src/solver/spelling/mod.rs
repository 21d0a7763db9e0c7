//! Guesses at words that are not in the list, from how its words are spelled.

pub(super) mod beam;
pub(super) mod chain;
pub(super) mod completions;
pub(super) mod pattern;
pub(super) mod words;

use std::sync::Arc;

use self::chain::Chain;
use self::completions::{Completions, presence};
use self::pattern::{Key, Pattern, Symbol};
use self::words::Words;
use super::Cancel;
use crate::alphabet::Letter;
use crate::board::{Board, Cell};
use crate::lexicon::Lexicon;

const ORDER: usize = 7;
const WIDTH: usize = 2000;

/// How the words of one list are spelled.
pub struct Model {
    key: Key,
    words: Words,
    chains: [Chain; 2],
}

impl Model {
    /// Learns from a list's words, and from nothing else.
    pub fn learn(lexicon: Arc<Lexicon>) -> Self {
        let key = Key::of(&[&lexicon]);
        let (mut words, mut reversed) = (Words::default(), Words::default());
        for entry in lexicon.entries() {
            for run in entry.codes().split(|code| code.letter().is_none()) {
                let letters = run.iter().filter_map(|code| code.letter());
                let mut word: Vec<_> = letters.map(Symbol::from).collect();
                words.add(&word);
                word.reverse();
                reversed.add(&word);
            }
        }
        let learn = |words| Chain::learn(words, key.letters().len(), ORDER);
        let chains = [&words, &reversed].map(learn);
        Self { key, words, chains }
    }

    /// The chance that each untried letter is in the secret, likeliest
    /// first, if the secret is not in the list.
    pub fn letter_chances(&self, board: &Board) -> Vec<(Letter, f64)> {
        let untried = self.key.untried(board);
        let is_gap = |c: &Cell| matches!(c, Cell::Space | Cell::Mark { .. });
        let chances = |cells| {
            let pattern = self.key.pattern(cells, &untried);
            let words = self.complete(&pattern);
            presence(words.iter(), &pattern, self.key.letters().len())
        };
        let words: Vec<_> = board.cells().split(is_gap).map(chances).collect();
        self.key.in_any(&words, &untried)
    }

    /// The best guess and the chance that it is in the secret. `None` if
    /// the board is full or no letter is left.
    pub fn best_guess(
        &self,
        board: &Board,
        _misses_left: Option<u32>,
        _cancel: &Cancel,
    ) -> Option<(Letter, f64)> {
        let best = self.letter_chances(board).first().copied();
        best.filter(|_| !board.is_solved())
    }

    fn complete(&self, pattern: &Pattern) -> Completions {
        let mut all = Completions::default();
        let mut add = |word: &[Symbol], weight: f64| {
            let listed = self.words.find(word).is_some();
            all.add(word, if listed { weight * 1e-6 } else { weight });
        };
        let (ahead, _) = beam::complete(&self.chains[0], pattern, WIDTH);
        ahead.iter().for_each(|(word, weight)| add(word, weight));
        let back = beam::complete(&self.chains[1], &pattern.reversed(), WIDTH);
        for (word, weight) in back.0.iter() {
            add(&word.iter().rev().copied().collect::<Vec<_>>(), weight);
        }
        all
    }
}
