//! Reading version 1's rows, each of which is the last change to a record.

use std::sync::Arc;

use blanks_app::records::{
    ListRef, ListVersion, Record, RoomHeading, RoomSetup, SavedGame,
    SavedSitting, ShowProgress,
};
use blanks_app::storage::{Change, MoveLog};
use blanks_core::dealer::Deck;
use blanks_core::show::Move;
use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
pub struct Entry {
    version: u32,
    /// Its place in the order that the changes are to be made in.
    pub place: u64,
    change: OldChange,
}

/// All that the page could store.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldChange {
    Game { game: SavedGame },
    Deck(ListRef, Deck),
    List(ListVersion),
    Sitting(SavedSitting),
    Expiry(IgnoredAny),
    Room(RoomHeading, RoomSetup),
    RoomDeleted(String),
    RoomShow(String, ShowProgress, Moves),
}

#[derive(Deserialize)]
struct Moves {
    moves: Arc<Vec<Move>>,
}

pub fn read(text: &str) -> Option<Entry> {
    serde_json::from_str(text).ok().filter(|it: &Entry| it.version == 1)
}

impl Entry {
    pub fn changes(self) -> Vec<Change> {
        vec![match self.change {
            OldChange::Game { game } => {
                return Change::storing(Record::Game(game));
            }
            OldChange::Expiry(_) => return Vec::new(),
            OldChange::Deck(list, deck) => Change::Deck(list, deck),
            OldChange::List(mut version) => {
                // Loose accents were the default, and so were nobody's choice.
                Arc::make_mut(&mut version.list)
                    .settings
                    .count_accents_in_spelling();
                Change::List(version)
            }
            OldChange::Sitting(sitting) => Change::Sitting(sitting.into()),
            OldChange::Room(heading, setup) => Change::Room(heading, setup),
            OldChange::RoomDeleted(room) => Change::RoomDeleted(room),
            OldChange::RoomShow(room, progress, Moves { moves }) => {
                Change::RoomShow(
                    room,
                    progress,
                    MoveLog { moves, unchanged: 0 },
                )
            }
        }]
    }
}
