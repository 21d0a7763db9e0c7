//! The solver's report on a board, in words.

use blanks_core::board::Board;
use blanks_core::solver::Oversight;
use blanks_core::wording::whole_percent;

use super::Message;

/// How many entries fit, and what the `shown` answers that follow are.
pub fn fitting(matches: usize, shown: usize, composed: bool) -> Message {
    let answers = match shown {
        0 => "none",
        _ if composed => "composed",
        _ if shown < matches => "some",
        _ => "all",
    };
    message!("solver-fitting", answers, matches, shown, composed)
}

impl From<&Oversight> for Message {
    fn from(Oversight { letter, answer }: &Oversight) -> Self {
        message!("solver-oversight", letter, answer)
    }
}

/// Why a board has no best guess.
pub fn no_guess(board: &Board) -> Message {
    if board.is_solved() {
        message!("solver-full")
    } else {
        message!("solver-all-tried")
    }
}

/// A chance as a percentage, which does not round a long shot up to 1%.
pub fn chance(chance: f64) -> Message {
    if chance < 0.005 {
        message!("solver-slight")
    } else {
        message!("percentage", percent = whole_percent(chance))
    }
}
