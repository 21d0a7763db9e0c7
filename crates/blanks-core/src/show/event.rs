//! What a move brought about.

use super::{Money, Stage, Wedge};
use crate::alphabet::Letter;

/// One thing that happened. Seats are given by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Event {
    Began { stage: Stage, category: Option<String> },
    Spun { seat: usize, wedge: Wedge, lost: Money },
    FinalSpin { value: Money },
    Bought { seat: usize, letter: Letter, price: Money },
    Called { seat: usize, letter: Letter },
    Found { letter: Letter, count: usize, paid: Money },
    Absent(Letter),
    Repeated(Letter),
    OnlyVowels,
    NoVowels,
    FreeVowels,
    Buzzed(usize),
    Wrong { seat: usize, said: Option<String> },
    LockedOut(usize),
    Passed(usize),
    TimeUp(usize),
    Solved { seat: usize, answer: String, paid: Money },
    Unsolved { answer: String, prize: Option<Money> },
    Given { seat: usize, letters: Vec<Letter> },
    Picked { seat: usize, letters: Vec<Letter> },
    Turned(usize),
    Lot { seat: usize, paid: Money },
    Corrected { seat: usize, total: Money },
    Won { seat: usize, total: Money },
}
