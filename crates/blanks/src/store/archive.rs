//! The database as the application layer sees it.

use blanks_app::records::Record;
use blanks_app::records::{
    History, ListHeading, ListRef, ListVersion, Practice, Register,
    RoomContents, RoomHeading, SavedGame, SavedShow, SavedSitting,
};
use blanks_app::storage::{Archive, Change, Rooms, Stored};
use blanks_core::dealer::{Deck, Setup};
use jiff::civil::Date;

use super::{Database, Tables};

impl Archive for Database {
    fn write(&mut self, changes: &[&Change]) -> Stored<()> {
        self.write_all(changes)
    }

    fn is_lasting(&self) -> bool {
        true
    }

    fn everything(&mut self) -> Stored<Vec<Record>> {
        self.with(Tables::everything)
    }

    fn take_damaged(&mut self) -> Vec<String> {
        self.tables.take_damaged()
    }

    fn game(&mut self, id: &str) -> Stored<Option<SavedGame>> {
        self.with(|tables| tables.game(id))
    }

    fn daily_games(&mut self, day: Date) -> Stored<Vec<SavedGame>> {
        self.with(|tables| tables.daily_games(day))
    }

    fn unfinished_game(
        &mut self,
        wanted: &dyn Fn(&SavedGame) -> bool,
    ) -> Stored<Option<SavedGame>> {
        self.with(|tables| tables.unfinished_game(wanted))
    }

    fn history(&mut self) -> Stored<History> {
        self.with(Tables::digest)
    }

    fn practice(&mut self) -> Stored<Practice> {
        self.with(Tables::digest)
    }

    fn deck(&mut self, list: &ListRef) -> Stored<Deck> {
        self.with(|tables| tables.deck(list))
    }

    fn list(&mut self, id: &str) -> Stored<Option<ListVersion>> {
        self.with(|tables| Ok(tables.lists("id = ?", [id])?.pop()))
    }

    fn list_headings(&mut self) -> Stored<Vec<ListHeading>> {
        self.with(Tables::list_headings)
    }

    fn sitting(&mut self, id: &str) -> Stored<Option<SavedSitting>> {
        self.with(|tables| tables.sitting(id))
    }

    fn projectors(&mut self, most: usize) -> Stored<Vec<SavedSitting>> {
        self.with(|tables| tables.projectors(most))
    }

    fn challenge(&mut self, id: &str) -> Stored<Option<Setup>> {
        self.with(|tables| {
            Ok(tables.challenges("id = ?", [id])?.pop().map(|it| it.setup))
        })
    }

    fn rooms(&mut self, which: Rooms) -> Stored<Vec<RoomHeading>> {
        self.with(|tables| tables.rooms(which))
    }

    fn room(&mut self, id: &str) -> Stored<Option<RoomContents>> {
        self.with(|tables| tables.room(id))
    }

    fn room_of_seat(&mut self, seat: &str) -> Stored<Option<String>> {
        self.with(|tables| tables.room_of_seat(seat))
    }

    fn registers(&mut self) -> Stored<Vec<Register>> {
        self.with(Tables::registers)
    }

    fn unfinished_show(&mut self) -> Stored<Option<SavedShow>> {
        self.with(Tables::unfinished_show)
    }

    fn latest_shows(&mut self, most: usize) -> Stored<Vec<SavedShow>> {
        self.with(|tables| tables.latest_shows(most))
    }
}
