//! The one save path. See `docs/storage.md`.
//!
//! Whatever happens becomes a [`Change`]. The journal hands it to the
//! [`Archive`] at once, or holds it in its backlog until the archive takes
//! it. Reading goes through the journal too, so it sees both.

mod backlog;
mod change;
mod expiry;
mod journal;
mod memory;
mod reading;

pub use change::{Change, MoveLog};
pub(crate) use journal::Journal;
pub use journal::Notice;
pub use memory::Memory;

use std::cmp::Reverse;

use blanks_core::dealer::{Deck, Setup};
use jiff::civil::Date;

use crate::records::{
    History, ListHeading, ListRef, ListVersion, Practice, Record, Register,
    RoomContents, RoomHeading, RoomKind, SavedGame, SavedShow, SavedSitting,
};

/// Why the archive could not do something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The cause, which names the file. It is for the owner alone.
    pub cause: String,
    /// Whether another program is writing, and so waiting will cure it.
    pub is_busy: bool,
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.cause.fmt(f)
    }
}

impl std::error::Error for Failure {}

/// What using the archive comes to.
pub type Stored<T> = Result<T, Failure>;

/// Which rooms are wanted.
#[derive(Clone, Copy, Debug)]
pub enum Rooms {
    /// Those that can be joined.
    Open,
    /// At most this many of the latest.
    Latest(usize),
    /// At most this many of the latest that hold a show.
    LatestShows(usize),
}

impl Rooms {
    /// Those of these rooms that are wanted, the latest first.
    fn among(self, mut all: Vec<RoomHeading>) -> Vec<RoomHeading> {
        all.sort_by_key(|room| Reverse(room.started));
        match self {
            Self::Open => all.retain(|room| room.open),
            Self::Latest(most) => all.truncate(most),
            Self::LatestShows(most) => {
                all.retain(|room| room.kind == RoomKind::Show);
                all.truncate(most);
            }
        }
        all
    }
}

/// Where things are kept between runs. A record that cannot be read is left
/// out of every answer, and named by [`Self::take_damaged`].
pub trait Archive: Send {
    /// Stores all of the changes, in order, or none.
    fn write(&mut self, changes: &[&Change]) -> Stored<()>;

    /// Whether all that it has taken will outlast this run.
    fn is_lasting(&self) -> bool;

    /// The names of the damaged records met since this was last asked.
    fn take_damaged(&mut self) -> Vec<String>;

    /// Every record.
    fn everything(&mut self) -> Stored<Vec<Record>>;

    /// The game with this key.
    fn game(&mut self, id: &str) -> Stored<Option<SavedGame>>;

    /// Every copy of each of a date's daily games.
    fn daily_games(&mut self, day: Date) -> Stored<Vec<SavedGame>>;

    /// The unfinished game played last, among those that are `wanted`.
    fn unfinished_game(
        &mut self,
        wanted: &dyn Fn(&SavedGame) -> bool,
    ) -> Stored<Option<SavedGame>>;

    /// What the finished games add up to.
    fn history(&mut self) -> Stored<History>;

    /// The words that the finished games leave to be practised.
    fn practice(&mut self) -> Stored<Practice>;

    /// What the owner has been dealt from a list.
    fn deck(&mut self, list: &ListRef) -> Stored<Deck>;

    /// The list with this key, even one that has been deleted but is still
    /// being played.
    fn list(&mut self, id: &str) -> Stored<Option<ListVersion>>;

    /// Every list that has not been deleted.
    fn list_headings(&mut self) -> Stored<Vec<ListHeading>>;

    /// The sitting with this key.
    fn sitting(&mut self, id: &str) -> Stored<Option<SavedSitting>>;

    /// At most this many of the latest sittings at a projector.
    fn projectors(&mut self, most: usize) -> Stored<Vec<SavedSitting>>;

    /// The challenge with this key.
    fn challenge(&mut self, id: &str) -> Stored<Option<Setup>>;

    /// Some rooms' headings.
    fn rooms(&mut self, which: Rooms) -> Stored<Vec<RoomHeading>>;

    /// The room with this key, and all that has happened in it.
    fn room(&mut self, id: &str) -> Stored<Option<RoomContents>>;

    /// The key of the room that a seat is in, by its key or its pass.
    fn room_of_seat(&mut self, seat: &str) -> Stored<Option<String>>;

    /// Every register.
    fn registers(&mut self) -> Stored<Vec<Register>>;

    /// The unfinished show played last, besides those in rooms.
    fn unfinished_show(&mut self) -> Stored<Option<SavedShow>>;

    /// At most this many of the shows played last, besides those in rooms.
    fn latest_shows(&mut self, most: usize) -> Stored<Vec<SavedShow>>;
}
