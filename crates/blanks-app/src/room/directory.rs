//! Opening rooms, finding them by key, code or seat, and letting them go.

use std::sync::Mutex;

use jiff::Timestamp;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::opening::Prepared;
use super::{NewRoom, Room, no_seat};
use crate::records::{RoomContents, RoomHeading, RoomOptions};
use crate::storage::{Change, Rooms};
use crate::{App, Error, Result, Shared, limits, lock};

/// No vowels, so that a code spells nothing, and no two that look alike.
pub(crate) const CODE_CHARACTERS: &[u8] = b"BCDFGHJKMNPQRTVWXY34679";
const CODE_LENGTH: usize = 5;

/// A code that none of these open rooms has.
pub fn new_code(open: &[RoomHeading], rng: &mut impl Rng) -> String {
    loop {
        let picks =
            (0..CODE_LENGTH).filter_map(|_| CODE_CHARACTERS.choose(rng));
        let code: String = picks.map(|&byte| char::from(byte)).collect();
        if !code.contains("KKK") && open.iter().all(|room| room.code != code) {
            return code;
        }
    }
}

impl App {
    /// Opens a room.
    pub fn open_room(&self, request: &NewRoom) -> Result<RoomHeading> {
        let Prepared { kind, title, setup, options } =
            request.prepare(self)?;
        let mut journal = self.journal();
        let open = journal.rooms(Rooms::Open)?;
        let most = limits::ROOMS;
        if open.len() >= most {
            return Err(Error::Refused(message!("too-many-rooms", most)));
        }
        let id = self.new_id();
        let now = self.now();
        let code = new_code(&open, &mut self.chance(None));
        let heading = RoomHeading {
            id,
            code,
            kind,
            title,
            started: now,
            touched: now,
            open: true,
            options: RoomOptions { day: Some(self.today()), ..options },
        };
        journal.save([Change::Room(heading.clone(), setup)]);
        Ok(heading)
    }

    /// The latest rooms first: this many, or else all.
    pub fn rooms(&self, most: Option<usize>) -> Result<Vec<RoomHeading>> {
        let all = self.journal().rooms(Rooms::Latest(usize::MAX))?.into_iter();
        let shown = all.filter(|it| !it.options.is_sending);
        Ok(shown.take(most.unwrap_or(usize::MAX)).collect())
    }

    /// The room with this key, open or not.
    pub fn room(&self, id: &str) -> Result<Shared<Room>> {
        let load =
            || Room::load(self, self.room_contents(id)?).map(Mutex::new);
        self.live.rooms.get(id, load)
    }

    pub(super) fn room_contents(&self, id: &str) -> Result<RoomContents> {
        let gone = || Error::Missing(message!("error-no-room"));
        self.journal().room(id)?.ok_or_else(gone)
    }

    /// The key of the open room that a typed code means.
    pub fn room_with_code(&self, typed: &str) -> Result<String> {
        let code = typed.replace([' ', '-'], "").to_ascii_uppercase();
        let open = self.journal().rooms(Rooms::Open)?;
        let found = open.into_iter().find(|room| room.code == code);
        Ok(found.ok_or_else(|| Error::Missing(message!("error-no-code")))?.id)
    }

    /// The key of the room that the seat with this pass is in.
    pub fn room_of_seat(&self, seat: &str) -> Result<String> {
        if let Some(room) = lock(&self.live.seats).get(seat) {
            return Ok(room.clone());
        }
        let room = self.journal().room_of_seat(seat)?.ok_or_else(no_seat)?;
        lock(&self.live.seats).insert(seat.into(), room.clone());
        Ok(room)
    }

    /// Deletes a room with its results, even one that cannot be loaded.
    pub fn delete_room(&self, id: &str) -> Result<()> {
        match self.room(id) {
            // Whoever still holds it can then make no move in it.
            Ok(room) => lock(&room).heading.open = false,
            Err(_) if self.rooms(None)?.iter().any(|it| it.id == id) => {}
            Err(why) => return Err(why),
        }
        self.save([Change::RoomDeleted(id.into())]);
        Ok(())
    }

    /// Closes the rooms that nobody has used since then, and gives their keys.
    pub(crate) fn close_rooms_idle_since(
        &self,
        then: Timestamp,
    ) -> Vec<String> {
        let open = self.journal().rooms(Rooms::Open).unwrap_or_default();
        let idle = open.into_iter().filter(|room| room.touched < then);
        let close = |RoomHeading { id, .. }| {
            lock(&*self.room(&id).ok()?).close(self);
            Some(id)
        };
        idle.filter_map(close).collect()
    }
}
