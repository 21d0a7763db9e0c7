//! Reading what is kept: the archive's answer, brought up to date with the
//! backlog. What play can do without is empty if it cannot be read.

use std::cmp::Reverse;

use blanks_core::dealer::{Deck, Setup};

use super::{Archive, Change, Journal, Memory, Rooms, Stored};
use crate::records::{
    Daily, Digest, History, Key, ListHeading, ListRef, ListVersion, Practice,
    Record, Register, RoomContents, RoomHeading, RoomSetup, SavedGame,
    SavedShow, SavedSitting,
};

impl Journal {
    pub fn everything(&mut self) -> Stored<Vec<Record>> {
        let stored = self.ask(|it| it.everything())?;
        if self.backlog.len() == 0 {
            return Ok(stored);
        }
        let mut all = Memory::default();
        stored.into_iter().for_each(|it| all.take_in(&it.key(), Some(it)));
        all.write(&self.backlog.in_order())?;
        all.everything()
    }

    pub fn game(&mut self, id: &str) -> Option<SavedGame> {
        let waiting = self.games().into_iter().rfind(|game| game.id == id);
        waiting.or_else(|| self.ask(|it| it.game(id)).ok()?)
    }

    /// A daily game: the first copy to be finished, or else the one played last.
    pub fn daily_game(&mut self, daily: Daily) -> Option<SavedGame> {
        let mut games =
            self.ask(|it| it.daily_games(daily.date)).unwrap_or_default();
        games.extend(self.games());
        games.retain(|it| it.as_daily() == Some(daily));
        games.sort_by_key(|game| game.touched);
        let finished = games.iter().find(|game| game.is_over());
        finished.or(games.last()).cloned()
    }

    pub fn unfinished_game(
        &mut self,
        wanted: &dyn Fn(&SavedGame) -> bool,
    ) -> Option<SavedGame> {
        let waiting = self.games();
        let is_current = |game: &SavedGame| {
            wanted(game) && waiting.iter().all(|later| later.id != game.id)
        };
        let latest = waiting.iter().rfind(|it| !it.is_over() && wanted(it));
        (latest.cloned())
            .or_else(|| self.ask(|it| it.unfinished_game(&is_current)).ok()?)
    }

    pub fn history(&mut self) -> History {
        self.digest(|archive| archive.history())
    }

    pub fn practice(&mut self) -> Practice {
        self.digest(|archive| archive.practice())
    }

    pub fn deck(&mut self, list: &ListRef) -> Deck {
        match self.backlog.get(Key::Deck(list.clone())) {
            Some(Change::Deck(_, deck)) => deck.clone(),
            _ => self.ask(|it| it.deck(list)).unwrap_or_default(),
        }
    }

    pub fn list(&mut self, id: &str) -> Stored<Option<ListVersion>> {
        match self.backlog.get(Key::List(id.into())) {
            Some(Change::List(version)) => Ok(Some(version.clone())),
            _ => self.ask(|it| it.list(id)),
        }
    }

    /// Every saved list, the latest first.
    pub fn list_headings(&mut self) -> Stored<Vec<ListHeading>> {
        let mut all = self.ask(|it| it.list_headings())?;
        all.retain(|it| !self.has_changed(Key::List(it.id.clone())));
        all.extend(self.backlog.iter().filter_map(|change| match change {
            Change::List(it) if !it.deleted => Some(ListHeading::from(it)),
            _ => None,
        }));
        all.sort_by_key(|heading| Reverse(heading.revision));
        Ok(all)
    }

    pub fn sitting(&mut self, id: &str) -> Stored<Option<SavedSitting>> {
        match self.backlog.get(Key::Sitting(id.into())) {
            Some(Change::Sitting(sitting)) => Ok(Some((**sitting).clone())),
            _ => self.ask(|it| it.sitting(id)),
        }
    }

    /// The sittings at a projector, the latest first.
    pub fn projectors(&mut self, most: usize) -> Stored<Vec<SavedSitting>> {
        let mut all = self.ask(|it| it.projectors(most))?;
        all.retain(|it| !self.has_changed(Key::Sitting(it.id.clone())));
        all.extend(self.backlog.iter().filter_map(|change| match change {
            Change::Sitting(it) if it.is_projector() => Some((**it).clone()),
            _ => None,
        }));
        all.sort_by_key(|sitting| Reverse(sitting.touched));
        all.truncate(most);
        Ok(all)
    }

    pub fn challenge(&mut self, id: &str) -> Stored<Option<Setup>> {
        match self.backlog.get(Key::Challenge(id.into())) {
            Some(Change::Challenge(it)) => Ok(Some(it.setup.clone())),
            _ => self.ask(|it| it.challenge(id)),
        }
    }

    /// Some rooms, the latest first.
    pub fn rooms(&mut self, which: Rooms) -> Stored<Vec<RoomHeading>> {
        let mut all = self.ask(|it| it.rooms(which))?;
        all.retain(|it| !self.has_changed(Key::Room(it.id.clone())));
        all.extend(self.backlog.iter().filter_map(|change| match change {
            Change::Room(heading, _) => Some(heading.clone()),
            _ => None,
        }));
        Ok(which.among(all))
    }

    pub fn room(&mut self, id: &str) -> Stored<Option<RoomContents>> {
        let stored = self.ask(|it| it.room(id))?;
        let room = match self.backlog.get(Key::Room(id.into())) {
            Some(Change::Room(heading, setup)) => stored.or_else(|| {
                Some(RoomContents::new(heading.clone(), setup.clone()))
            }),
            Some(_deleted) => None,
            None => stored,
        };
        let Some(mut room) = room else { return Ok(None) };
        self.backlog.in_order().iter().for_each(|it| it.apply_to(&mut room));
        Ok(Some(room))
    }

    /// The key of the room that a seat is in, by its key or its pass.
    pub fn room_of_seat(&mut self, key: &str) -> Stored<Option<String>> {
        let waiting = self.backlog.iter().find_map(|change| match change {
            Change::Seat(room, it) if it.answers_to(key) => Some(room.clone()),
            _ => None,
        });
        if waiting.is_some() || self.backlog.has_seat(key) {
            return Ok(waiting);
        }
        self.ask(|it| it.room_of_seat(key))
    }

    /// Every register, the latest to be changed first.
    pub fn registers(&mut self) -> Stored<Vec<Register>> {
        let mut all = self.ask(|it| it.registers())?;
        all.retain(|it| !self.has_changed(Key::Register(it.id.clone())));
        all.extend(self.backlog.iter().filter_map(|change| match change {
            Change::Register(register) => Some(register.clone()),
            _ => None,
        }));
        all.sort_by_key(|register| Reverse(register.touched));
        Ok(all)
    }

    pub fn unfinished_show(&mut self) -> Option<SavedShow> {
        let stored = self.ask(|it| it.unfinished_show()).unwrap_or_default();
        let all = self.with_waiting_shows(Vec::from_iter(stored));
        all.into_iter().filter(|it| !it.over).max_by_key(|it| it.touched)
    }

    /// The shows played last, in rooms or not: this many of each at most.
    pub fn latest_shows(&mut self, most: usize) -> Vec<SavedShow> {
        let stored = self.ask(|it| it.latest_shows(most)).unwrap_or_default();
        let mut all = self.with_waiting_shows(stored);
        let rooms = self.rooms(Rooms::LatestShows(most)).unwrap_or_default();
        for RoomHeading { id, touched, open, .. } in rooms {
            if let Ok(Some(RoomContents { setup, moves, .. })) = self.room(&id)
                && let RoomSetup::Show(setup) = setup
            {
                all.push(SavedShow { id, touched, over: !open, setup, moves });
            }
        }
        all.sort_by_key(|show| Reverse(show.touched));
        all
    }

    fn with_waiting_shows(&self, mut all: Vec<SavedShow>) -> Vec<SavedShow> {
        for change in self.backlog.in_order() {
            if let Change::Show { show, .. } = change {
                all.retain(|earlier| earlier.id != show.id);
                all.push(show.clone());
            }
        }
        all
    }

    fn has_changed(&self, key: Key) -> bool {
        self.backlog.get(key).is_some()
    }

    /// The games in the backlog, with the latest last.
    fn games(&self) -> Vec<SavedGame> {
        let games = self.backlog.iter().filter_map(|change| match change {
            Change::Game { game, .. } => Some(game.clone()),
            _ => None,
        });
        let mut games = Vec::from_iter(games);
        games.sort_by_key(|game| game.touched);
        games
    }

    fn digest<D: Digest>(
        &mut self,
        stored: impl FnOnce(&mut dyn Archive) -> Stored<D>,
    ) -> D {
        let mut digest = self.ask(stored).unwrap_or_default();
        for game in self.games().into_iter().filter(SavedGame::is_over) {
            let earlier = self.ask(|it| it.game(&game.id)).unwrap_or_default();
            if !earlier.is_some_and(|counted| counted.is_over()) {
                digest.add(&game);
            }
        }
        digest
    }
}
