//! What is kept. Whatever is serialised here is part of the stored format.

use std::collections::BTreeMap;
use std::sync::Arc;

use blanks_core::alphabet::clean;
use blanks_core::dealer::{Record, Setup};
use blanks_core::game::{Move, Status};
use blanks_core::show;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::lists::SavedList;
use crate::room::RoomHeading;
use crate::sitting::{Support, Teaching};

/// One game of the owner's, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Its key, which stays the same on every machine.
    pub id: String,
    /// When it began.
    pub started: Timestamp,
    /// When it last changed.
    pub touched: Timestamp,
    /// The date whose daily game it is.
    pub daily: Option<Date>,
    /// The list that it was played with.
    pub list: ListRef,
    /// Its set-up and its moves.
    pub record: Record,
}

impl SavedGame {
    /// Whether there is nothing left to continue.
    pub fn is_over(&self) -> bool {
        !self.record.replay().is_ok_and(|it| it.status() == Status::Playing)
    }
}

/// Where a game's list came from.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum ListRef {
    /// The built-in or saved list of this name.
    Pack(String),
    /// These files, by their full paths.
    Files(Vec<String>),
    /// No list: the secret was typed, in a language that has no pack.
    None,
}

impl ListRef {
    /// A short name for people, safe to print.
    pub fn name(&self) -> String {
        let file = |path: &String| {
            let name = std::path::Path::new(path).file_name();
            name.unwrap_or_default().to_string_lossy().into_owned()
        };
        let name = match self {
            Self::Pack(name) => name.clone(),
            Self::Files(paths) => {
                Vec::from_iter(paths.iter().map(file)).join(", ")
            }
            Self::None => "none".into(),
        };
        clean(&name).into_owned()
    }
}

/// A saved list as one save left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListVersion {
    /// The list's key.
    pub id: String,
    /// When it was saved, which names this version.
    pub touched: Timestamp,
    /// Whether it is kept only for the sittings that are still playing it.
    pub deleted: bool,
    /// Its name, settings and entries.
    pub list: Arc<SavedList>,
}

/// A show at one keyboard, as it was left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedShow {
    /// Its key, which stays the same on every machine.
    pub id: String,
    /// When it last changed, which names this version.
    pub touched: Timestamp,
    /// Whether it has a winner.
    pub over: bool,
    /// Its seats, settings and puzzles.
    pub setup: Arc<show::Setup>,
    /// Its moves so far.
    pub moves: Arc<Vec<show::Move>>,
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
    /// What the player is called.
    pub nickname: String,
    /// What its device proves itself by, if that is not the key.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pass: Option<String>,
    /// The support that this pupil has, beyond the list's.
    #[serde(default, skip_serializing_if = "Support::is_none")]
    pub support: Support,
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
}

/// The pupils who meet each week. A seat is a pupil's if it has their name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// Its key.
    pub id: String,
    /// When it last changed.
    pub touched: Timestamp,
    /// What the teacher calls it.
    pub name: String,
    /// Its pupils, in no order.
    pub pupils: Vec<Pupil>,
}

/// One name on a register.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    /// What they are called.
    pub name: String,
    /// The support that each of their lessons begins with.
    #[serde(default, skip_serializing_if = "Support::is_none")]
    pub support: Support,
}

/// One game of one pupil.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// Its key.
    pub id: String,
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

/// A room, with all that has happened in it.
#[derive(Clone, Debug, PartialEq)]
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
        let (seats, progress, moves) = Default::default();
        Self { heading, setup, seats, progress, moves }
    }
}
