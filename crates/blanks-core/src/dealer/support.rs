//! A start for a player who needs one: some letters, and more misses.

use serde::{Deserialize, Serialize};

use super::{GameRecord, Setup};
use crate::board::Found;
use crate::figure::MAX_MISSES;
use crate::game::{Move, Rules};

/// The letters that are on the board from the start.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Given {
    /// No letters.
    #[default]
    None,
    /// The first letter.
    First,
    /// Every vowel.
    Vowels,
}

impl Setup {
    /// This game, begun with these letters and up to so many more misses.
    /// The support is a move, so the game keeps it whatever changes later.
    pub fn supported(self, given: Given, extra_misses: u32) -> GameRecord {
        let limit = self.style.rules.miss_limit().unwrap_or(MAX_MISSES);
        let misses = extra_misses.min(MAX_MISSES.saturating_sub(limit));
        let found = self.given(given).unwrap_or_default();
        let is_any = misses > 0 || !found.is_empty();
        let moves = is_any.then_some(Move::Support { found, misses });
        GameRecord { setup: self, moves: Vec::from_iter(moves) }
    }

    /// The cells to give, unless they are the whole answer. In Hangman a
    /// letter is given wherever it is, as its key would give it.
    fn given(&self, given: Given) -> Option<Vec<Found>> {
        let secret = self.secret().ok()??;
        let mut cells = secret.hidden_on(&secret.opening());
        let (first, all) = (cells.first()?.letter, cells.len());
        match (given, self.style.rules) {
            (Given::None, _) => cells.clear(),
            (Given::First, Rules::Spelling) => cells.truncate(1),
            (Given::First, _) => cells.retain(|it| it.letter == first),
            (Given::Vowels, _) => {
                cells.retain(|it| self.lettering.is_vowel(it.letter));
            }
        }
        (cells.len() < all).then_some(cells)
    }
}
