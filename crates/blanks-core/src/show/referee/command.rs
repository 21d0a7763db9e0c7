//! What people ask of the referee.

use crate::show::{Money, Puzzle};

/// Who sent a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sender {
    /// The person in this seat.
    Seat(usize),
    /// The host, who may also play for the person whose turn it is.
    Host,
}

/// A request, with any text just as it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Spins the wheel.
    Spin,
    /// Calls a consonant, buys a vowel, or picks bonus letters.
    Call {
        /// The letter, or several picks.
        text: String,
    },
    /// Answers the puzzle.
    Solve {
        /// The whole answer.
        text: String,
    },
    /// Gives up the turn, or the bonus round.
    Pass,
    /// Stops a toss-up, to answer it. It must come from a seat.
    Buzz,
    /// Host: rules on the spoken answer of the seat to play.
    Judge {
        /// Whether it was right.
        right: bool,
    },
    /// Host: makes the final spin, and with it makes this the last round.
    FinalSpin,
    /// Host: takes the next automatic step at once.
    Skip,
    /// Anyone: lets the computers play on at once, until a person may act.
    Hurry,
    /// Host: changes a puzzle for another.
    Replace {
        /// Whether it is the one to come, and not the one on the board.
        next: bool,
        /// What takes its place.
        with: Replacement,
    },
    /// Host: once there is a winner, begins another show with new phrases.
    Rematch,
    /// Host: goes back to before the last thing that a person did.
    Undo,
    /// Host: sets what a seat has banked.
    Correct {
        /// Whose score it is.
        seat: usize,
        /// What it should be.
        total: Money,
    },
    /// Host: freezes play and every wait.
    Pause,
    /// Host: ends a pause.
    Resume,
}

/// What takes the place of a spoiled puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Replacement {
    /// A phrase that has not been used.
    Unused,
    /// The same, but of this category.
    OfCategory(String),
    /// The host's own.
    Typed(Puzzle),
}

impl Command {
    /// Whether this is a player's move, and not one of the host's powers.
    pub fn is_play(&self) -> bool {
        use Command::{Buzz, Call, Pass, Solve, Spin};
        matches!(self, Spin | Call { .. } | Solve { .. } | Pass | Buzz)
    }
}
