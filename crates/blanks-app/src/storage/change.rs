//! Everything that can happen to what is kept.

use std::sync::Arc;

use blanks_core::dealer::{Deck, Setup};
use blanks_core::game::Move;
use blanks_core::show;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::mirror::{WholeHeading, whole_sitting};
use super::{
    Attempt, ListRef, ListVersion, Register, RoomSetup, SavedGame, SavedShow,
    Seat, ShowProgress,
};
use crate::room::RoomHeading;
use crate::sitting::SavedSitting;

/// The new state of one record. The one-file page stores these as they are
/// serialised here, so that form must stay readable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    /// One of the owner's games began or moved on.
    Game {
        /// The game as it now stands.
        game: SavedGame,
        /// Its moves when this writer last saw it stored.
        before: Vec<Move>,
        /// The key under which this writer's copy goes, once anyone else has
        /// played on in the game. Neither then loses a move.
        spare: String,
    },
    /// The owner was dealt an entry of this list.
    Deck(ListRef, Deck),
    /// A show at one keyboard began or moved on.
    Show {
        /// The show as it now stands.
        show: SavedShow,
        /// How many of its moves are stored already.
        unchanged: usize,
        /// Its version when this writer last saw it stored.
        before: Option<Timestamp>,
        /// As for a game.
        spare: String,
    },
    /// A list was saved or deleted.
    List(ListVersion),
    /// A page's sitting began or moved on.
    Sitting(#[serde(with = "whole_sitting")] Box<SavedSitting>),
    /// A secret was typed for a friend.
    Challenge {
        /// The key in its link.
        id: String,
        /// When it was typed.
        touched: Timestamp,
        /// The game that it begins.
        setup: Setup,
    },
    /// The sittings and challenges untouched since then are to go, and so
    /// are the oldest beyond the limit.
    Expiry(Timestamp),
    /// A room was opened, used, changed or closed.
    Room(#[serde(with = "WholeHeading")] RoomHeading, RoomSetup),
    /// The room with this key was deleted, with all that happened in it.
    RoomDeleted(String),
    /// A seat was taken or changed in the room with this key.
    Seat(String, Seat),
    /// The player with this key was removed, with all that they did.
    SeatDeleted(String),
    /// The pupil with this key began a game or moved on in it.
    Attempt(String, Attempt),
    /// The show in the room with this key moved on.
    RoomShow(String, ShowProgress, MoveLog),
    /// A register was made or changed.
    Register(Register),
    /// The register with this key was deleted.
    RegisterDeleted(String),
}

/// A show's moves, and how many of them are stored already. The list is
/// shared, so that a move costs the same however many came before it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MoveLog {
    /// Every move.
    pub moves: Arc<Vec<show::Move>>,
    /// How many at the start need no writing.
    pub unchanged: usize,
}

/// Which record a change is to.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub(super) enum Key {
    Game(String),
    Deck(ListRef),
    Show(String),
    List(String),
    Sitting(String),
    Challenge(String),
    Expiry,
    Room(String),
    Seat(String),
    Attempt(String),
    RoomShow(String),
    Register(String),
}

impl Change {
    pub(super) fn key(&self) -> Key {
        match self {
            Self::Game { spare, .. } => Key::Game(spare.clone()),
            Self::Deck(list, _) => Key::Deck(list.clone()),
            Self::Show { spare, .. } => Key::Show(spare.clone()),
            Self::List(version) => Key::List(version.id.clone()),
            Self::Sitting(sitting) => Key::Sitting(sitting.id.clone()),
            Self::Challenge { id, .. } => Key::Challenge(id.clone()),
            Self::Expiry(_) => Key::Expiry,
            Self::Room(room, _) => Key::Room(room.id.clone()),
            Self::RoomDeleted(id) => Key::Room(id.clone()),
            Self::Seat(_, seat) => Key::Seat(seat.id.clone()),
            Self::SeatDeleted(id) => Key::Seat(id.clone()),
            Self::Attempt(_, attempt) => Key::Attempt(attempt.id.clone()),
            Self::RoomShow(room, ..) => Key::RoomShow(room.clone()),
            Self::Register(register) => Key::Register(register.id.clone()),
            Self::RegisterDeleted(id) => Key::Register(id.clone()),
        }
    }

    /// Makes this change stand for an earlier one that was never stored.
    pub(super) fn absorb(&mut self, earlier: Self) {
        match (self, earlier) {
            (Self::Game { before, .. }, Self::Game { before: first, .. }) => {
                *before = first;
            }
            (
                Self::Show { unchanged, before, .. },
                Self::Show { unchanged: stored, before: first, .. },
            ) => (*unchanged, *before) = (stored.min(*unchanged), first),
            (Self::RoomShow(.., log), Self::RoomShow(.., first)) => {
                log.unchanged = log.unchanged.min(first.unchanged);
            }
            _ => {}
        }
    }
}
