//! What a player can do, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::alphabet::Letter;
use crate::board::Found;
use crate::solver::Reason;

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
        /// The try: in upper case, unless its case matters.
        text: String,
        /// Every hidden cell if it was right, and none if it was wrong.
        found: Vec<Found>,
    },
    /// The answer was misspelt, under rules that keep its right letters.
    Misspelling {
        /// The try: in upper case, unless its case matters.
        text: String,
        /// The hidden cells that it had right.
        found: Vec<Found>,
    },
    /// Before anything else, the player was given a start.
    Support {
        /// The cells that were given.
        found: Vec<Found>,
        /// The misses that are allowed beyond the rules' own.
        misses: u32,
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
        /// Why it was made. Games of format version 1 lack it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<Reason>,
    },
    /// The clue was asked for.
    Clue,
    /// The word's meaning was asked for, in place of a clue.
    Meaning,
    /// The player gave up.
    GiveUp,
}

impl Move {
    /// Whether this is a guess at a letter or at the answer.
    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Guess { .. } | Self::Answer { .. })
            || self.is_misspelling()
    }

    /// Whether it is a wrong try at spelling the answer.
    pub fn is_misspelling(&self) -> bool {
        matches!(self, Self::Misspelling { .. })
    }

    /// Whether it is help that the history records.
    pub fn is_hint(&self) -> bool {
        matches!(self, Self::Hint { .. } | Self::Meaning)
    }

    /// Whether it only put a clue on show, which outdates no advice.
    pub fn is_clue(&self) -> bool {
        matches!(self, Self::Clue | Self::Meaning)
    }

    /// The cells that it revealed.
    pub fn found(&self) -> &[Found] {
        match self {
            Self::Guess { found, .. }
            | Self::Answer { found, .. }
            | Self::Misspelling { found, .. }
            | Self::Support { found, .. } => found,
            _ => &[],
        }
    }

    /// Whether it counts against the player.
    pub fn is_miss(&self) -> bool {
        matches!(self, Self::Slip { .. } | Self::Misspelling { .. })
            || self.is_guess() && self.found().is_empty()
    }
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Nothing was typed.
    Blank,
    /// What was typed holds no letter.
    NotALetter,
    /// One letter was typed where only a whole answer counts.
    OnlyALetter,
    /// No key is in this letter's script.
    OtherScript(Letter),
    /// This letter is on the board already.
    RepeatedHit(Letter),
    /// This letter has missed already.
    RepeatedMiss(Letter),
    /// This answer has been tried already.
    RepeatedAnswer(String),
    /// It is neither one letter nor as long as the answer.
    WrongLength {
        /// The letters that were typed.
        typed: usize,
        /// The letters that the answer has.
        wanted: usize,
    },
    /// It is longer than any answer can be.
    TooLong,
    /// Its digits are not those on the board.
    WrongNumber,
    /// The phrase puzzle's answer was wrong, which costs nothing.
    NotThePhrase,
    /// The letter never begins a syllable, and so could reveal none.
    InsideASyllable,
    /// There is no clue to give.
    NoClue,
    /// There is no hint to give.
    NoHint,
    /// A run has no hints or clues.
    NoHelpInARun,
    /// There is no move to withdraw.
    NothingToTakeBack,
    /// What the player of a reverse game said cannot be so.
    Contradiction(BadReply),
    /// The game has ended.
    Over,
    /// It makes no sense at this point.
    NotNow,
}

/// What is wrong with something that the player of a reverse game said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadReply {
    /// It gives no length that a word could have.
    Shape,
    /// It puts the guess where another letter is.
    Taken {
        /// The letter that is there.
        shown: Letter,
        /// The letter being guessed.
        guess: Letter,
    },
    /// It puts the guess on a space or a mark.
    NoLetterThere,
    /// It names a place beyond the word.
    NoSuchPlace {
        /// The place, counting from 1.
        place: usize,
        /// How many letters the word has.
        letters: usize,
    },
    /// It says nothing about this guess.
    Unclear(Letter),
    /// It moves this letter, which was placed earlier.
    Moved(Letter),
    /// It shows this letter, which has not been guessed.
    NotGuessed(Letter),
    /// It names this word, which has another shape than the board.
    Misfit(String),
}
