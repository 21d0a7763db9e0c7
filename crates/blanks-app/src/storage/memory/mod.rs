//! The archive that a browser uses, and so does a game that is not saved.

mod shelves;
mod totals;

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use blanks_core::dealer::{Deck, Setup};
use jiff::civil::Date;

use super::{Archive, Change, Rooms, Stored};
use crate::records::{
    History, Key, ListHeading, ListRef, ListVersion, Practice, Record,
    Register, RoomContents, RoomHeading, SavedGame, SavedShow, SavedSitting,
};
use shelves::Shelves;

/// Records in memory, which clones share. Whoever holds a clone can make them
/// last, by copying each record that changes to a store of their own.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Shelves>>);

impl Memory {
    /// Sets a record as the lasting store has it, or has it no longer.
    pub fn take_in(&self, key: &Key, record: Option<Record>) {
        self.shelves().set(key, record);
    }

    /// The records that have changed or gone since this was last asked.
    pub fn take_changed(&self) -> Vec<(Key, Option<Record>)> {
        let mut shelves = self.shelves();
        let keys = std::mem::take(&mut shelves.changed).into_iter();
        keys.map(|key| (key.clone(), shelves.get(&key))).collect()
    }

    /// Says whether the lasting store has taken all that it was given.
    pub fn set_lasting(&self, is_lasting: bool) {
        self.shelves().is_lasting = is_lasting;
    }

    fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Archive for Memory {
    fn write(&mut self, changes: &[&Change]) -> Stored<()> {
        let mut shelves = self.shelves();
        changes.iter().for_each(|change| shelves.write(change));
        Ok(())
    }

    fn is_lasting(&self) -> bool {
        self.shelves().is_lasting
    }

    fn take_damaged(&mut self) -> Vec<String> {
        Vec::new()
    }

    fn everything(&mut self) -> Stored<Vec<Record>> {
        Ok(self.shelves().everything())
    }

    fn game(&mut self, id: &str) -> Stored<Option<SavedGame>> {
        Ok(self.shelves().games.get(id).cloned())
    }

    fn daily_games(&mut self, day: Date) -> Stored<Vec<SavedGame>> {
        let games = &self.shelves().games;
        Ok(games
            .values()
            .filter(|it| it.daily == Some(day))
            .cloned()
            .collect())
    }

    fn unfinished_game(
        &mut self,
        wanted: &dyn Fn(&SavedGame) -> bool,
    ) -> Stored<Option<SavedGame>> {
        let games = &self.shelves().games;
        let found = games.values().filter(|it| wanted(it) && !it.is_over());
        Ok(found.max_by_key(|game| game.touched).cloned())
    }

    fn history(&mut self) -> Stored<History> {
        let shelves = &mut *self.shelves();
        Ok(shelves.history.of(shelves.games.values()).clone())
    }

    fn practice(&mut self) -> Stored<Practice> {
        let shelves = &mut *self.shelves();
        Ok(shelves.practice.of(shelves.games.values()).clone())
    }

    fn deck(&mut self, list: &ListRef) -> Stored<Deck> {
        let shelves = self.shelves();
        let from_games = || {
            let games = shelves.games.values().filter(|it| it.list == *list);
            let mut games = Vec::from_iter(games);
            games.sort_by_key(|game| game.started);
            let dealt = games.into_iter().filter_map(SavedGame::dealt);
            Vec::from_iter(dealt.map(String::from)).into()
        };
        Ok(shelves.decks.get(list).cloned().unwrap_or_else(from_games))
    }

    fn list(&mut self, id: &str) -> Stored<Option<ListVersion>> {
        Ok(self.shelves().lists.get(id).cloned())
    }

    fn list_headings(&mut self) -> Stored<Vec<ListHeading>> {
        let lists = &self.shelves().lists;
        Ok(lists.values().filter(|it| !it.deleted).map(Into::into).collect())
    }

    fn sitting(&mut self, id: &str) -> Stored<Option<SavedSitting>> {
        Ok(self.shelves().sittings.get(id).cloned())
    }

    fn projectors(&mut self, most: usize) -> Stored<Vec<SavedSitting>> {
        let sittings = &self.shelves().sittings;
        let all = sittings.values().filter(|it| it.is_projector());
        Ok(latest(all, |it| it.touched, most))
    }

    fn challenge(&mut self, id: &str) -> Stored<Option<Setup>> {
        Ok(self.shelves().challenges.get(id).map(|it| it.setup.clone()))
    }

    fn rooms(&mut self, which: Rooms) -> Stored<Vec<RoomHeading>> {
        let rooms = &self.shelves().rooms;
        Ok(which.among(rooms.values().map(|it| it.heading.clone()).collect()))
    }

    fn room(&mut self, id: &str) -> Stored<Option<RoomContents>> {
        Ok(self.shelves().rooms.get(id).cloned())
    }

    fn room_of_seat(&mut self, seat: &str) -> Stored<Option<String>> {
        let rooms = &self.shelves().rooms;
        let has_it = |room: &&RoomContents| {
            room.seats.iter().any(|(it, _)| it.answers_to(seat))
        };
        Ok(rooms.values().find(has_it).map(|room| room.heading.id.clone()))
    }

    fn registers(&mut self) -> Stored<Vec<Register>> {
        Ok(self.shelves().registers.values().cloned().collect())
    }

    fn unfinished_show(&mut self) -> Stored<Option<SavedShow>> {
        let shows = &self.shelves().shows;
        let unfinished = shows.values().filter(|it| !it.over);
        Ok(unfinished.max_by_key(|it| it.touched).cloned())
    }

    fn latest_shows(&mut self, most: usize) -> Stored<Vec<SavedShow>> {
        Ok(latest(self.shelves().shows.values(), |it| it.touched, most))
    }
}

fn latest<'a, T: Clone + 'a>(
    all: impl Iterator<Item = &'a T>,
    time: impl Fn(&T) -> jiff::Timestamp,
    most: usize,
) -> Vec<T> {
    let mut all = Vec::from_iter(all);
    all.sort_by_key(|it| Reverse(time(it)));
    all.into_iter().take(most).cloned().collect()
}
