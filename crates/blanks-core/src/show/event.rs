//! What a move brought about, for a face to announce.

use serde::Serialize;

use super::{Money, Part, Wedge};
use crate::alphabet::Letter;

/// One thing that happened. Seats are given by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each field is what its name says")]
pub enum Event {
    /// The show is about to begin.
    Welcome,
    /// A puzzle was put up.
    Began { part: Part, category: Option<String> },
    /// The wheel stopped.
    Spun { seat: usize, wedge: Wedge, lost: Money },
    /// The final spin set what a consonant pays.
    FinalSpin { value: Money },
    /// A vowel was bought.
    Bought { seat: usize, letter: Letter, price: Money },
    /// A letter was called for nothing.
    Called { seat: usize, letter: Letter },
    /// The letter is there.
    Found { letter: Letter, count: usize, paid: Money },
    /// The letter is not there.
    Absent(Letter),
    /// The letter had been called before.
    Repeated(Letter),
    /// The last consonant has been found.
    OnlyVowels,
    /// The last vowel has been found.
    NoVowels,
    /// Vowels now cost nothing.
    FreeVowels,
    /// A seat stopped a toss-up.
    Buzzed(usize),
    /// An answer was wrong. A spoken one has no text.
    Wrong { seat: usize, said: Option<String> },
    /// A seat is out of this toss-up.
    LockedOut(usize),
    /// A seat gave up its turn.
    Passed(usize),
    /// A seat took too long.
    TimeUp(usize),
    /// The puzzle was solved.
    Solved { seat: usize, answer: String, paid: Money },
    /// The puzzle ended unsolved.
    Unsolved { answer: String, prize: Option<Money> },
    /// The bonus round's own letters were turned.
    Given { seat: usize, letters: Vec<Letter> },
    /// The leader finished picking.
    Picked { seat: usize, letters: Vec<Letter> },
    /// The picks turned this many tiles.
    Turned(usize),
    /// A tie was broken by lot.
    Lot { seat: usize, paid: Money },
    /// The host set a score.
    Corrected { seat: usize, total: Money },
    /// The host took a move back.
    Undone,
    /// The host replaced the puzzle on the board.
    Replaced,
    /// The host changed the puzzle to come. The room is never told this.
    Substituted,
    /// While the show was hurried, a seat called these letters, and now has
    /// this much in the round.
    Meanwhile { seat: usize, letters: Vec<Letter>, amount: Money },
    /// The show has a winner.
    Won { seat: usize, total: Money },
    /// Another show is about to begin.
    Rematch,
    /// What each seat has won in this show and those before it.
    Evening(Vec<Money>),
}

/// The sort of thing that happened, so that a face can pick a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// A new puzzle is up.
    Puzzle,
    /// The wheel stopped on an amount.
    Spin,
    /// The wheel stopped on Bankrupt.
    Bankrupt,
    /// The wheel stopped on Lose a Turn.
    LoseATurn,
    /// Letters were found.
    Hit,
    /// A letter or an answer was wrong, or time ran out.
    Miss,
    /// Someone buzzed.
    Buzz,
    /// The puzzle was solved.
    Solved,
    /// The puzzle ended unsolved.
    Unsolved,
    /// The show has a winner.
    Winner,
    /// Anything else.
    Note,
}

impl Event {
    /// Its sort.
    pub fn cue(&self) -> Cue {
        match self {
            Self::Began { .. } => Cue::Puzzle,
            Self::Spun { wedge: Wedge::Bankrupt, .. } => Cue::Bankrupt,
            Self::Spun { wedge: Wedge::LoseATurn, .. } => Cue::LoseATurn,
            Self::Spun { .. } | Self::FinalSpin { .. } => Cue::Spin,
            Self::Absent(_) | Self::Repeated(_) | Self::Turned(0) => Cue::Miss,
            Self::Wrong { .. } | Self::TimeUp(_) => Cue::Miss,
            Self::Found { .. } | Self::Turned(_) => Cue::Hit,
            Self::Buzzed(_) => Cue::Buzz,
            Self::Solved { .. } => Cue::Solved,
            Self::Unsolved { .. } => Cue::Unsolved,
            Self::Won { .. } => Cue::Winner,
            _ => Cue::Note,
        }
    }
}
