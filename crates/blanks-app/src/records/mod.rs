//! What is stored. Whatever is serialised here is part of a stored format.
//! This module imports nothing else of the crate.

mod diary;
mod game;
mod history;
mod list;
mod practice;
mod register;
mod room;
mod show;
mod sitting;
mod step;
mod support;

pub use diary::{Day, Diary};
pub use game::{Daily, ListRef, SavedGame};
pub(crate) use history::counted;
pub use history::{Digest, GameKind, GameResult, History, Summary, Tally};
pub use list::{
    ListEntry, ListHeading, ListSettings, ListVersion, Preset, SavedList,
};
pub use practice::Practice;
pub use register::{Markers, Pupil, Register};
pub use room::{
    Attempt, CLASS_WORDS, RoomContents, RoomHeading, RoomKind, RoomOptions,
    RoomSetup, Seat, ShowProgress,
};
pub use show::SavedShow;
pub use sitting::{
    Challenge, Mode, SavedSitting, SittingPlan, SittingState, Teams,
};
pub(crate) use sitting::{TakenBack, Team};
pub use step::{LessonStep, Outside, Steps, TestPrompt};
pub use support::{Support, Teaching};

use blanks_core::dealer::Deck;
use serde::{Deserialize, Serialize};

/// One whole thing that is kept, as a browser and a backup hold it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is described by its type")]
pub enum Record {
    Game(SavedGame),
    /// What the owner has been dealt from a list.
    Deck(ListRef, Deck),
    Show(SavedShow),
    List(ListVersion),
    Sitting(SavedSitting),
    Challenge(Challenge),
    Room(RoomContents),
    Register(Register),
}

/// What names a [`Record`].
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each names the record of its kind")]
pub enum Key {
    Game(String),
    Deck(ListRef),
    Show(String),
    List(String),
    Sitting(String),
    Challenge(String),
    Room(String),
    Register(String),
}

impl Key {
    /// Its random part, which a deck's lacks.
    pub fn id(&self) -> &str {
        match self {
            Self::Deck(_) => "",
            Self::Game(id)
            | Self::Show(id)
            | Self::List(id)
            | Self::Sitting(id)
            | Self::Challenge(id)
            | Self::Room(id)
            | Self::Register(id) => id,
        }
    }
}

impl Record {
    /// What names it.
    pub fn key(&self) -> Key {
        match self {
            Self::Game(game) => Key::Game(game.id.clone()),
            Self::Deck(list, _) => Key::Deck(list.clone()),
            Self::Show(show) => Key::Show(show.id.clone()),
            Self::List(version) => Key::List(version.id.clone()),
            Self::Sitting(sitting) => Key::Sitting(sitting.id.clone()),
            Self::Challenge(it) => Key::Challenge(it.id.clone()),
            Self::Room(room) => Key::Room(room.heading.id.clone()),
            Self::Register(register) => Key::Register(register.id.clone()),
        }
    }
}
