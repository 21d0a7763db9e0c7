//! Rooms: a host opens one, players join by its code, and all watch it live.
//!
//! This module knows codes, seats and who may see what. What goes on inside
//! a room is its [`Activity`].

mod activity;
mod room;
pub mod routes;

pub use activity::{Activity, Audience, Reach};
pub use room::Room;

use std::sync::Arc;

use anyhow::Result;
use jiff::Timestamp;
use rand::seq::IndexedRandom;

use super::app::App;
use super::fault::{Fault, Reply};
use super::limits;
use crate::store::{SavedRoom, Store, new_id};
use activity::Opening;

/// No vowels, so that a code spells nothing, and no two that look alike.
const CODE_CHARACTERS: &[u8] = b"BCDFGHJKMNPQRTVWXY34679";
const CODE_LENGTH: usize = 5;

impl App {
    /// Opens a room, and gives its key.
    fn open_room(&self, opening: &Opening) -> Reply<SavedRoom> {
        let (kind, title, setup) = opening.prepare(self)?;
        let room = self.database.with(|store| {
            if store.open_rooms()?.len() >= limits::ROOMS {
                return Ok(None);
            }
            let (id, code, now) =
                (new_id(), free_code(store)?, Timestamp::now());
            let (kind, started, touched) = (kind.into(), now, now);
            let room = SavedRoom {
                id,
                code,
                kind,
                title,
                started,
                touched,
                open: true,
            };
            store.add_room(&room, &setup).map(|()| Some(room))
        })?;
        room.ok_or_else(|| {
            let most = limits::ROOMS;
            Fault::refused(format!(
                "{most} rooms are open. Please end one first."
            ))
        })
    }

    /// The room with this key, open or not.
    pub fn room(&self, id: &str) -> Reply<Arc<Room>> {
        self.rooms.get(id, || Room::load(self, id))
    }

    /// The open room that a typed code means, if there is one.
    fn room_with_code(&self, typed: &str) -> Reply<Option<SavedRoom>> {
        let code = typed.replace([' ', '-'], "").to_ascii_uppercase();
        self.database.with(|store| store.room_with_code(&code))
    }

    fn room_of_seat(&self, seat: &str) -> Reply<Arc<Room>> {
        let id = self.database.with(|store| store.room_of_seat(seat))?;
        let room = self.room(&id.ok_or_else(room::no_seat)?)?;
        self.limits.moves.spend(seat.to_owned())?;
        Ok(room)
    }

    /// Closes the rooms that nobody has used since then. Their results stay.
    pub fn close_rooms_idle_since(&self, then: Timestamp) -> Reply<()> {
        let open = self.database.with(Store::open_rooms)?;
        let idle = open.iter().filter(|room| room.touched < then);
        // Each is tried, so that one damaged room keeps no other open.
        let closings: Vec<_> = idle
            .map(|room| self.room(&room.id)?.close(&self.database))
            .collect();
        closings.into_iter().collect()
    }
}

fn free_code(store: &Store) -> Result<String> {
    loop {
        let pick = |_| CODE_CHARACTERS.choose(&mut rand::rng());
        let picks = (0..CODE_LENGTH).filter_map(pick);
        let code: String = picks.map(|&byte| char::from(byte)).collect();
        if store.room_with_code(&code)?.is_none() {
            return Ok(code);
        }
    }
}
