//! Records by their keys, and what each change does to them.

use std::collections::{BTreeMap, BTreeSet};

use blanks_core::dealer::Deck;
use jiff::Timestamp;

use super::totals::Total;
use crate::records::{
    Challenge, History, Key, ListRef, ListVersion, Practice, Record, Register,
    RoomContents, SavedGame, SavedShow, SavedSitting,
};
use crate::storage::Change;
use crate::storage::expiry::{Passing, expired};

#[derive(Default)]
pub struct Shelves {
    pub games: BTreeMap<String, SavedGame>,
    pub decks: BTreeMap<ListRef, Deck>,
    pub shows: BTreeMap<String, SavedShow>,
    pub lists: BTreeMap<String, ListVersion>,
    pub sittings: BTreeMap<String, SavedSitting>,
    pub challenges: BTreeMap<String, Challenge>,
    pub rooms: BTreeMap<String, RoomContents>,
    pub registers: BTreeMap<String, Register>,
    pub history: Total<History>,
    pub practice: Total<Practice>,
    /// The records that have been written to or deleted.
    pub changed: BTreeSet<Key>,
    pub is_lasting: bool,
    /// The room that each seat is in, or was.
    seats: BTreeMap<String, String>,
}

impl Shelves {
    pub fn get(&self, key: &Key) -> Option<Record> {
        Some(match key {
            Key::Game(id) => Record::Game(self.games.get(id)?.clone()),
            Key::Deck(it) => {
                Record::Deck(it.clone(), self.decks.get(it)?.clone())
            }
            Key::Show(id) => Record::Show(self.shows.get(id)?.clone()),
            Key::List(id) => Record::List(self.lists.get(id)?.clone()),
            Key::Sitting(id) => {
                Record::Sitting(self.sittings.get(id)?.clone())
            }
            Key::Challenge(id) => {
                Record::Challenge(self.challenges.get(id)?.clone())
            }
            Key::Room(id) => Record::Room(self.rooms.get(id)?.clone()),
            Key::Register(id) => {
                Record::Register(self.registers.get(id)?.clone())
            }
        })
    }

    pub fn everything(&self) -> Vec<Record> {
        let deck = |(list, deck)| Record::Deck(list, deck);
        let mut all = Vec::from_iter(self.decks.clone().into_iter().map(deck));
        all.extend(self.games.values().cloned().map(Record::Game));
        all.extend(self.shows.values().cloned().map(Record::Show));
        all.extend(self.lists.values().cloned().map(Record::List));
        all.extend(self.sittings.values().cloned().map(Record::Sitting));
        all.extend(self.challenges.values().cloned().map(Record::Challenge));
        all.extend(self.rooms.values().cloned().map(Record::Room));
        all.extend(self.registers.values().cloned().map(Record::Register));
        all
    }

    /// Sets or deletes a record, which does not count as a change.
    pub fn set(&mut self, key: &Key, record: Option<Record>) {
        match record {
            Some(record) => self.insert(record),
            None => self.remove(key),
        }
    }

    pub fn write(&mut self, change: &Change) {
        match change.clone() {
            Change::Game { mut game, before, spare } => {
                let stored = self.games.get(&game.id);
                if self.games.contains_key(&spare)
                    || stored.is_some_and(|it| it.record.moves != before)
                {
                    game.id = spare;
                }
                self.put(Record::Game(game));
            }
            Change::Deck(list, deck) => self.put(Record::Deck(list, deck)),
            Change::Show { mut show, before, spare, .. } => {
                let stored = self.shows.get(&show.id).map(|it| it.touched);
                if self.shows.contains_key(&spare) || stored != before {
                    show.id = spare;
                }
                self.put(Record::Show(show));
            }
            Change::List(version) => self.put_list(version),
            Change::Sitting(sitting) => self.put(Record::Sitting(*sitting)),
            Change::Challenge(it) => self.put(Record::Challenge(it)),
            Change::Expiry(cutoff) => self.expire(cutoff),
            Change::Room(it, setup) if !self.rooms.contains_key(&it.id) => {
                self.put(Record::Room(RoomContents::new(it, setup)));
            }
            Change::Room(heading, _) => self.alter_room(heading.id, change),
            Change::RoomShow(room, ..) => self.alter_room(room, change),
            Change::Seat(room, seat) => {
                self.seats.insert(seat.id, room.clone());
                self.alter_room(room, change);
            }
            Change::SeatDeleted(seat) | Change::Attempt(seat, _) => {
                let room = self.seats.get(&seat).cloned();
                self.alter_room(room.unwrap_or_default(), change);
            }
            Change::RoomDeleted(id) => self.delete(Key::Room(id)),
            Change::Register(it) => self.put(Record::Register(it)),
            Change::RegisterDeleted(id) => self.delete(Key::Register(id)),
        }
    }

    fn put(&mut self, record: Record) {
        self.changed.insert(record.key());
        self.insert(record);
    }

    fn delete(&mut self, key: Key) {
        self.remove(&key);
        self.changed.insert(key);
    }

    fn insert(&mut self, record: Record) {
        match record {
            Record::Game(game) => {
                let earlier = self.games.get(&game.id);
                self.history.follow(earlier, &game);
                self.practice.follow(earlier, &game);
                self.games.insert(game.id.clone(), game);
            }
            Record::Room(room) => {
                let id = &room.heading.id;
                let seats = room.seats.iter().map(|it| it.0.id.clone());
                self.seats.extend(seats.map(|seat| (seat, id.clone())));
                self.rooms.insert(id.clone(), room);
            }
            Record::Deck(list, deck) => _ = self.decks.insert(list, deck),
            Record::Show(it) => _ = self.shows.insert(it.id.clone(), it),
            Record::List(it) => _ = self.lists.insert(it.id.clone(), it),
            Record::Sitting(it) => _ = self.sittings.insert(it.id.clone(), it),
            Record::Challenge(it) => {
                self.challenges.insert(it.id.clone(), it);
            }
            Record::Register(it) => {
                self.registers.insert(it.id.clone(), it);
            }
        }
    }

    fn remove(&mut self, key: &Key) {
        match key {
            Key::Game(id) => {
                if self.games.remove(id).is_some() {
                    self.history = Total::default();
                    self.practice = Total::default();
                }
            }
            Key::Deck(list) => _ = self.decks.remove(list),
            Key::Show(id) => _ = self.shows.remove(id),
            Key::List(id) => _ = self.lists.remove(id),
            Key::Sitting(id) => _ = self.sittings.remove(id),
            Key::Challenge(id) => _ = self.challenges.remove(id),
            Key::Room(id) => _ = self.rooms.remove(id),
            Key::Register(id) => _ = self.registers.remove(id),
        }
    }

    /// A change whose room has gone is dropped.
    fn alter_room(&mut self, id: String, change: &Change) {
        if let Some(room) = self.rooms.get_mut(&id) {
            change.apply_to(room);
            self.changed.insert(Key::Room(id));
        }
    }

    fn put_list(&mut self, mut version: ListVersion) {
        if let Some(last) = self.lists.get(&version.id) {
            version.earlier.extend(last.earlier.iter().chain([&last.touched]));
        }
        version.earlier.remove(&version.touched);
        self.put(Record::List(version));
        self.purge_lists();
    }

    fn expire(&mut self, cutoff: Timestamp) {
        let sittings = self.sittings.values().map(Passing::from);
        let challenges = self.challenges.values().map(Passing::from);
        for key in expired(sittings.chain(challenges).collect(), cutoff) {
            self.delete(key);
        }
        self.purge_lists();
    }

    /// Lets go of the deleted lists that no sitting is playing.
    fn purge_lists(&mut self) {
        let is_played = |id: &str| {
            self.sittings.values().any(|it| it.state.plan.list == id)
        };
        let idle =
            self.lists.values().filter(|it| it.deleted && !is_played(&it.id));
        for key in Vec::from_iter(idle.map(|it| Key::List(it.id.clone()))) {
            self.delete(key);
        }
    }
}
