//! Games in a browser that belong to no room, and challenges to a friend.

use blanks_core::dealer::{Deck, GameRecord, Setup, Style};
use blanks_core::game::Move;
use blanks_core::solver::Difficulty;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// A page's sitting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSitting {
    /// Its key.
    pub id: String,
    /// When it last changed.
    pub touched: Timestamp,
    /// How it stands.
    pub state: SittingState,
}

impl SavedSitting {
    pub(crate) fn is_projector(&self) -> bool {
        self.state.plan.mode == Mode::Projector
    }
}

/// How a page's sitting stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SittingState {
    pub(crate) plan: SittingPlan,
    pub(crate) turn: usize,
    pub(crate) played: Deck,
    pub(crate) teams: Teams,
    /// The game on the screen, if there is one.
    pub(crate) record: Option<GameRecord>,
    pub(crate) daily: Option<Date>,
    /// That game's key in the owner's history, if it counts there.
    pub(crate) history: Option<String>,
    #[serde(default, skip_serializing_if = "TakenBack::is_empty")]
    pub(crate) taken_back: TakenBack,
}

/// The moves that were undone at a projector, and may yet be redone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TakenBack {
    /// The next to be redone is the last.
    pub moves: Vec<Move>,
    /// Whether the latest change was an undo.
    pub is_news: bool,
}

impl TakenBack {
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }
}

/// What holds for every game of a page's sitting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SittingPlan {
    pub(crate) mode: Mode,
    /// A pack's name or a saved list's key.
    pub(crate) list: String,
    pub(crate) style: Style,
    /// Whether the host began it.
    pub(crate) hosted: bool,
    #[serde(default)]
    pub(crate) difficulty: Option<Difficulty>,
    #[serde(default)]
    pub(crate) in_order: bool,
}

/// The kinds of sitting that a page offers.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Hangman from a list.
    #[default]
    Hangman,
    /// Phrases, with guesses counted.
    Puzzle,
    /// The one word of a day.
    Daily,
    /// Its one phrase.
    DailyPhrase,
    /// Word after word, on one stock of misses.
    Run,
    /// Hangman against the adversary.
    Evil,
    /// The computer guesses the player's word.
    Reverse,
    /// The words that the owner lost or needed hints for.
    Practice,
    /// One secret that a friend typed.
    Challenge,
    /// Hangman for a room full of people, from a list or typed.
    Projector,
}

/// The teams as they stood at some moment. There may be none.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Teams(pub(crate) Vec<Team>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub(crate) struct Team {
    pub name: String,
    pub score: usize,
    pub to_play: bool,
}

/// A secret that was typed for a friend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    /// The key in its link.
    pub id: String,
    /// When it was typed.
    pub touched: Timestamp,
    /// The game that it begins.
    pub setup: Setup,
}
