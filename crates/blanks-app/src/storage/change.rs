//! Everything that can happen to what is kept.

use std::sync::Arc;

use blanks_core::dealer::Deck;
use blanks_core::game::Move;
use blanks_core::show;
use jiff::Timestamp;

use crate::records::{
    Attempt, Challenge, ListRef, ListVersion, Record, Register, RoomContents,
    RoomHeading, RoomSetup, SavedGame, SavedShow, SavedSitting, Seat,
    ShowProgress,
};

/// The new state of one record, or of one part of a room.
#[derive(Clone, Debug, PartialEq)]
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
    Sitting(Box<SavedSitting>),
    /// A secret was typed for a friend.
    Challenge(Challenge),
    /// The sittings and challenges untouched since then are to go, and so
    /// are the oldest beyond the limit.
    Expiry(Timestamp),
    /// A room was opened, used, changed or closed.
    Room(RoomHeading, RoomSetup),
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
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MoveLog {
    /// Every move.
    pub moves: Arc<Vec<show::Move>>,
    /// How many at the start need no writing.
    pub unchanged: usize,
}

impl Change {
    /// The changes that store a record over any that has its key.
    pub fn storing(record: Record) -> Vec<Self> {
        let change = match record {
            Record::Game(game) => {
                let spare = game.id.clone();
                Self::Game { game, before: Vec::new(), spare }
            }
            Record::Deck(list, deck) => Self::Deck(list, deck),
            Record::Show(show) => {
                let spare = show.id.clone();
                Self::Show { show, unchanged: 0, before: None, spare }
            }
            Record::List(version) => Self::List(version),
            Record::Sitting(sitting) => Self::Sitting(sitting.into()),
            Record::Challenge(challenge) => Self::Challenge(challenge),
            Record::Room(room) => return Self::storing_room(room),
            Record::Register(register) => Self::Register(register),
        };
        vec![change]
    }

    fn storing_room(room: RoomContents) -> Vec<Self> {
        let id = room.heading.id.clone();
        let mut removed = room.heading.options.removed.clone();
        removed.retain(|id, _| room.seats.iter().all(|it| it.0.id != *id));
        let mut changes = vec![Self::Room(room.heading, room.setup)];
        changes.extend(removed.into_keys().map(Self::SeatDeleted));
        for (seat, attempts) in room.seats {
            changes.push(Self::Seat(id.clone(), seat.clone()));
            let attempt = |it| Self::Attempt(seat.id.clone(), it);
            changes.extend(attempts.into_iter().map(attempt));
        }
        if room.progress != ShowProgress::default() || !room.moves.is_empty() {
            let log = MoveLog { moves: room.moves, unchanged: 0 };
            changes.push(Self::RoomShow(id, room.progress, log));
        }
        changes
    }

    /// Whether it may erase a child's name or work.
    pub fn erases(&self) -> bool {
        use Change::*;
        matches!(
            self,
            SeatDeleted(_) | RoomDeleted(_) | Register(_) | RegisterDeleted(_)
        )
    }

    /// Makes this change to a room, if it is a change to that room.
    pub(crate) fn apply_to(&self, room: &mut RoomContents) {
        let is_this = |id: &String| *id == room.heading.id;
        match self {
            Self::Room(heading, _) if is_this(&heading.id) => {
                room.heading = heading.clone();
            }
            Self::Seat(id, seat) if is_this(id) => {
                match room.seats.iter_mut().find(|it| it.0.id == seat.id) {
                    Some((earlier, _)) => *earlier = seat.clone(),
                    None => room.seats.push((seat.clone(), Vec::new())),
                }
            }
            Self::SeatDeleted(id) => room.seats.retain(|it| it.0.id != *id),
            Self::Attempt(id, attempt) => {
                let seat = room.seats.iter_mut().find(|it| it.0.id == *id);
                let Some((_, games)) = seat else { return };
                match games.iter_mut().rfind(|game| game.id == attempt.id) {
                    Some(earlier) => *earlier = attempt.clone(),
                    None => games.push(attempt.clone()),
                }
            }
            Self::RoomShow(id, progress, log) if is_this(id) => {
                room.progress = progress.clone();
                room.moves = log.moves.clone();
            }
            _ => {}
        }
    }
}
