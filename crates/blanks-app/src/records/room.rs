//! Rooms, the players in them, and all that they did.

use std::collections::BTreeMap;
use std::sync::Arc;

use blanks_core::dealer::Setup;
use blanks_core::game::Move;
use blanks_core::show;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::list::is_usual;
use super::{LessonStep, Outside, Support, Teaching, TestPrompt};

/// The most words in a class.
pub const CLASS_WORDS: usize = 200;

/// A room, with all that has happened in it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomContents {
    /// What every kind of room has.
    pub heading: RoomHeading,
    /// What was fixed when it opened.
    pub setup: RoomSetup,
    /// Its players in the order that they joined, each with their games,
    /// oldest first.
    pub seats: Vec<(Seat, Vec<Attempt>)>,
    /// How its show stands, if it has one.
    pub progress: ShowProgress,
    /// Its show's moves.
    pub moves: Arc<Vec<show::Move>>,
}

impl RoomContents {
    /// A room in which nothing has happened.
    pub fn new(heading: RoomHeading, setup: RoomSetup) -> Self {
        Self {
            heading,
            setup,
            seats: Vec::new(),
            progress: ShowProgress::default(),
            moves: Arc::default(),
        }
    }
}

/// What every kind of room has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RoomHeading {
    /// Its key.
    pub id: String,
    /// What players type to join it.
    pub code: String,
    /// What goes on in it.
    pub kind: RoomKind,
    /// What people call it.
    pub title: String,
    /// When it was opened.
    #[cfg_attr(feature = "types", ts(type = "string"))]
    pub started: Timestamp,
    /// When it was last used, to within a minute.
    #[cfg_attr(feature = "types", ts(skip))]
    pub touched: Timestamp,
    /// Whether it can still be joined and played in.
    pub open: bool,
    /// Its language, its register and how it is taught.
    #[serde(default)]
    #[cfg_attr(feature = "types", ts(skip))]
    pub options: RoomOptions,
}

/// What goes on in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum RoomKind {
    /// Each pupil works through a list.
    Class,
    /// The game show.
    Show,
}

/// What a room has besides its words or its puzzles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoomOptions {
    /// The language of everyone's pages, if the host has fixed one.
    pub language: Option<String>,
    /// The key of the register that a class counts in.
    pub register: Option<String>,
    /// The date on which it was opened, by the host's calendar.
    pub day: Option<Date>,
    /// How a class's words are given to its pupils.
    pub teaching: Teaching,
    /// What they do with them.
    #[serde(skip_serializing_if = "is_usual")]
    pub step: LessonStep,
    /// How they are given in a test.
    #[serde(skip_serializing_if = "is_usual")]
    pub prompt: TestPrompt,
    /// The work whose results it holds, if nobody plays in it.
    #[serde(skip_serializing_if = "is_usual")]
    pub outside: Option<Outside>,
    /// Whether it only keeps the words of a homework as that was sent, so that
    /// the codes can be read whatever becomes of the list.
    #[serde(skip_serializing_if = "is_usual")]
    pub is_sending: bool,
    /// Whether the host has closed its door to anyone new.
    pub is_shut: bool,
    /// When the host last changed any of those.
    pub changed: Timestamp,
    /// The keys of the seats that were removed from it, each with when it had
    /// last changed. A copy that was given to someone else since then stays.
    pub removed: BTreeMap<String, Timestamp>,
}

/// What is fixed when a room opens. The words are copies, so that editing or
/// deleting a list changes no class, show or result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomSetup {
    /// A class's words.
    Class(Arc<[Setup]>),
    /// A show's seats, settings and puzzles.
    Show(Arc<show::Setup>),
}

/// A player's place in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Its key.
    pub id: String,
    /// What the player is called, unless a register says who they are.
    pub nickname: String,
    /// The key of the pupil whose it is, if they are on the room's register.
    pub pupil: Option<String>,
    /// What the browser that took it goes by, if it said.
    pub device: Option<String>,
    /// When it was taken, or last changed.
    pub changed: Timestamp,
    /// What its device proves itself by, if that is not the key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pass: Option<String>,
    /// The support that this pupil has, beyond the list's.
    #[serde(default, skip_serializing_if = "Support::is_none")]
    pub support: Support,
}

impl Seat {
    /// What its device proves itself by. Nobody else is told it.
    pub fn pass(&self) -> &str {
        self.pass.as_deref().unwrap_or(&self.id)
    }

    /// Whether this is its key or its pass.
    pub(crate) fn answers_to(&self, key: &str) -> bool {
        self.id == key || self.pass() == key
    }
}

/// One game of one pupil.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// Its key.
    pub id: String,
    /// When it began, which puts a pupil's games in order.
    pub started: Timestamp,
    /// Which of the class's words it is of.
    pub word: usize,
    /// What has happened in it.
    pub moves: Vec<Move>,
}

/// How a room's show stands, besides its moves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShowProgress {
    /// Whether the show is paused.
    pub paused: bool,
    /// The turn number that pages were last given.
    pub turn: usize,
    /// The show's seat that each player took, by that player's key.
    pub places: BTreeMap<String, usize>,
}
