//! Merging rooms: a class pupil by pupil, and a show as a whole; and the
//! registers that classes count in.

use anyhow::Result;
use blanks_app::room::new_code;
use blanks_app::storage::{Rooms, Seat};
use rusqlite::params;
use serde_json::Value;

use super::{Merge, Theirs, items};
use crate::store::tables::Tables;

impl Merge<'_> {
    pub(super) fn room(&mut self, id: &str) -> Result<()> {
        let moved_on = self.show_key("rooms", id)?;
        self.later_row("rooms", id)?;
        self.close_if_theirs_is(id)?;
        if let Some(key) = moved_on.filter(|_| self.has_show(id)) {
            self.room_show(id, &key)?;
        }
        let seats = self.theirs.players(id)?;
        seats.iter().try_for_each(|seat| self.seat(id, seat))
    }

    /// The later copy's name and support hold, and no pupil is lost.
    pub(super) fn register(&mut self, id: &str) -> Result<()> {
        let read = |tables: &Tables| {
            anyhow::Ok(tables.registers()?.into_iter().find(|it| it.id == id))
        };
        let (Some(ours), Some(theirs)) =
            (read(self.ours)?, read(self.theirs)?)
        else {
            return self.later_row("registers", id);
        };
        let (mut later, earlier) = match theirs.touched > ours.touched {
            true => (theirs, ours.clone()),
            false => (ours.clone(), theirs),
        };
        later.add(earlier.pupils);
        self.imported.others += usize::from(later != ours);
        self.ours.put_register(&later)
    }

    fn has_show(&self, id: &str) -> bool {
        let sql = "SELECT 1 FROM room_shows WHERE room = ?";
        self.theirs.column::<i64>(sql, [id]).is_ok_and(|it| !it.is_empty())
    }

    /// A room may be ended within the minute in which it was last touched.
    fn close_if_theirs_is(&mut self, id: &str) -> Result<()> {
        let sql = "SELECT touched FROM rooms WHERE id = ? AND NOT open";
        for touched in self.theirs.column::<i64>(sql, [id])? {
            let close = "UPDATE rooms SET open = 0 WHERE id = ? AND touched = ? AND open";
            self.imported.others +=
                usize::from(self.ours.run(close, params![id, touched])?);
        }
        Ok(())
    }

    /// A show that has parted from ours gets a room of its own, with no
    /// phones in it.
    fn room_show(&mut self, id: &str, key: &str) -> Result<()> {
        let key_text = || key.to_owned().into();
        if key != id {
            let code =
                new_code(&self.ours.rooms(Rooms::Open)?, &mut rand::rng());
            self.copy(
                "rooms",
                ("id", id),
                &[("id", key_text()), ("code", code.into())],
            )?;
        }
        self.copy("room_shows", ("room", id), &[("room", key_text())])?;
        self.copy_moves(id, key)
    }

    /// A pupil who played on in both places becomes two.
    fn seat(&mut self, room: &str, seat: &Seat) -> Result<()> {
        let theirs = course(self.theirs, &seat.id)?;
        let key = self.key_for(&seat.id, '~', |ours, key| {
            match ours.room_of_seat(key)? {
                None => Ok(Theirs::New),
                Some(_) => Ok(Theirs::of(&course(ours, key)?, &theirs)),
            }
        })?;
        let Some(id) = key else { return Ok(()) };
        let mut others = self.ours.players(room)?;
        let same = others.extract_if(.., |it| it.id == id).next();
        let name = same.as_ref().map_or(&seat.nickname, |it| &it.nickname);
        let nickname = free_nickname(&others, name);
        // A second copy must not answer to the first one's device.
        let pass = seat.pass.clone().filter(|_| id == seat.id);
        let ours = Seat { id, nickname, pass, support: seat.support };
        self.ours.put_seat(room, &ours)?;
        self.imported.others += 1;
        self.copy_attempts(&seat.id, &ours.id)
    }

    fn copy_attempts(&self, seat: &str, key: &str) -> Result<()> {
        self.ours.run("DELETE FROM attempts WHERE seat = ?", [key])?;
        let marks = key.strip_prefix(seat).unwrap_or_default();
        for (id, word, moves) in attempts(self.theirs, seat)? {
            let values = params![id + marks, key, word, moves];
            self.ours
                .run("REPLACE INTO attempts VALUES (?, ?, ?, ?)", values)?;
        }
        Ok(())
    }
}

fn free_nickname(others: &[Seat], wanted: &str) -> String {
    let numbered = (2..).map(|number| format!("{wanted} {number}"));
    let mut names = [wanted.to_owned()].into_iter().chain(numbered);
    let is_free = |name: &String| !others.iter().any(|it| it.is_called(name));
    names.find(is_free).unwrap_or_default()
}

fn attempts(
    tables: &Tables,
    seat: &str,
) -> Result<Vec<(String, i64, String)>> {
    let sql =
        "SELECT id, word, moves FROM attempts WHERE seat = ? ORDER BY rowid";
    tables.rows(("attempt", sql), [seat], |row| Ok(row.try_into()?))
}

/// All that a pupil did, in order: each word dealt, and then its moves.
fn course(tables: &Tables, seat: &str) -> Result<Vec<Value>> {
    let steps = |(_, word, moves): (String, i64, String)| {
        [word.into()].into_iter().chain(items(&moves))
    };
    Ok(attempts(tables, seat)?.into_iter().flat_map(steps).collect())
}
