//! The ways in which the games differ.

use serde::{Deserialize, Serialize};

/// The misses that Hangman allows unless told otherwise.
pub const USUAL_MISSES: u32 = 6;
/// The tries at spelling a word.
const SPELLING_TRIES: u32 = 3;

/// Which game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "snake_case")]
pub enum Rules {
    /// Hangman with six misses, where a repeat or a slip costs one.
    Classic,
    /// Hangman where only a wrong letter or a wrong answer costs a miss.
    Standard {
        /// The miss that loses the game.
        misses: u32,
    },
    /// The phrase puzzle, which counts guesses and cannot be lost.
    Puzzle,
    /// Three tries at the whole answer, in which the right letters stay.
    Spelling,
    /// One try at the whole answer, with nothing to go by on the board.
    Dictation,
}

impl Default for Rules {
    fn default() -> Self {
        Self::Standard { misses: USUAL_MISSES }
    }
}

impl Rules {
    /// The miss that loses the game, if one does.
    pub fn miss_limit(self) -> Option<u32> {
        match self {
            Self::Classic => Some(USUAL_MISSES),
            Self::Standard { misses } => Some(misses),
            Self::Puzzle => None,
            Self::Spelling => Some(SPELLING_TRIES),
            Self::Dictation => Some(1),
        }
    }

    /// Whether only a whole answer counts, and it is marked as written.
    pub fn is_spelt(self) -> bool {
        matches!(self, Self::Spelling | Self::Dictation)
    }

    /// Whether single letters are the only moves, and anything else is a
    /// slip that costs a miss.
    pub fn is_strict(self) -> bool {
        self == Self::Classic
    }
}
