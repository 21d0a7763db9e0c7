//! What a player can do, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::alphabet::Letter;
use crate::board::Found;

/// One thing that happened in a game, with its reply. Saved games are lists
/// of these, so their serialised form must stay readable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "move", rename_all = "snake_case")]
pub enum Move {
    /// A letter was guessed.
    Guess {
        /// The letter.
        letter: Letter,
        /// The cells that it revealed: none for a miss.
        found: Vec<Found>,
    },
    /// The whole answer was tried.
    Answer {
        /// The try, in upper case.
        text: String,
        /// Every hidden cell if it was right, and none if it was wrong.
        found: Vec<Found>,
    },
    /// Something was typed that the classic rules charge a miss for.
    Slip {
        /// Whether it was a letter already guessed.
        repeated: bool,
    },
    /// The solver suggested a letter.
    Hint {
        /// The suggestion.
        letter: Letter,
    },
    /// The clue was asked for.
    Clue,
    /// The player gave up.
    GiveUp,
}

impl Move {
    /// Whether this is a guess at a letter or at the answer.
    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Guess { .. } | Self::Answer { .. })
    }

    /// The cells that it revealed.
    pub fn found(&self) -> &[Found] {
        match self {
            Self::Guess { found, .. } | Self::Answer { found, .. } => found,
            _ => &[],
        }
    }

    /// Whether it counts against the player.
    pub fn is_miss(&self) -> bool {
        matches!(self, Self::Slip { .. })
            || self.is_guess() && self.found().is_empty()
    }
}

/// Why a command changed nothing. The message is for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Refusal {
    #[error("You did not type anything. Please enter a letter.")]
    Blank,
    #[error("That is not a letter. Please enter a letter.")]
    NotALetter,
    #[error("Please enter one letter at a time, or the whole answer.")]
    SeveralLetters,
    #[error("You have already found {0}. Please try another letter.")]
    RepeatedHit(Letter),
    #[error("You have already tried {0}, and it is not there.")]
    RepeatedMiss(Letter),
    #[error("You have already tried {0}, and it is not the answer.")]
    RepeatedAnswer(String),
    #[error("The answer has {}.", crate::wording::counted(*.0, "letter", "letters"))]
    WrongLength(usize),
    #[error("That is not the phrase. Please keep guessing.")]
    NotThePhrase,
    #[error(
        "A syllable is found by its first letter. Please try a consonant."
    )]
    InsideASyllable,
    #[error("There is no clue for this one.")]
    NoClue,
    #[error("Sorry, there is no hint to give.")]
    NoHint,
    #[error("There is no reply to take back.")]
    NothingToTakeBack,
    #[error("{0}")]
    Contradiction(String),
    #[error("This game is over.")]
    Over,
    #[error("That is not possible at this point in the game.")]
    NotNow,
}
