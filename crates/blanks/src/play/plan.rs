//! What a sitting is to be, whether options or a menu chose it.

use blanks_core::dealer::Style;
use blanks_core::solver::Difficulty;
use jiff::civil::Date;

use crate::lists::ListArgs;

/// Where a sitting's secrets come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The list.
    #[default]
    Drawn,
    /// A friend, who types each one.
    Typed,
    /// The adversary.
    Evil,
    /// The player, while the computer guesses.
    Reverse,
    /// The schedule, for this date. Later games are drawn from the list.
    Daily(Date),
    /// The words that the player lost or needed hints for.
    Practice,
}

/// What a sitting is to be.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Where its secrets come from.
    pub mode: Mode,
    /// The rules and the look.
    pub style: Style,
    /// Its list.
    pub list: ListArgs,
    /// Keeps the draw to entries this hard.
    pub difficulty: Option<Difficulty>,
    /// Makes the draw repeatable.
    pub seed: Option<u64>,
    /// The first game's secret.
    pub secret: Option<String>,
}
