//! Reading and writing rows. Each table's own statements are in its file.

use std::cell::RefCell;
use std::collections::BTreeMap;

use anyhow::Result;
use blanks_app::records::Record;
use blanks_app::storage::Change;
use jiff::Timestamp;
use rusqlite::{Connection, Params, Row, Transaction, TransactionBehavior};
use serde::de::DeserializeOwned;

/// A connection to a database in the current format.
pub struct Tables {
    pub connection: Connection,
    /// The rows that could not be read, and whether each has been reported.
    damaged: RefCell<BTreeMap<String, bool>>,
}

impl Tables {
    pub fn new(connection: Connection) -> Self {
        Self { connection, damaged: RefCell::default() }
    }

    /// A transaction that holds the write lock from the start.
    pub fn begin_writing(&self) -> rusqlite::Result<Transaction<'_>> {
        Transaction::new_unchecked(
            &self.connection,
            TransactionBehavior::Immediate,
        )
    }

    pub fn write(&self, change: &Change) -> Result<()> {
        match change {
            Change::Game { game, before, spare } => {
                self.put_game(game, before, spare)
            }
            Change::Deck(list, deck) => self.put_deck(list, deck),
            Change::Show { show, unchanged, before, spare } => {
                self.put_show(show, *unchanged, *before, spare)
            }
            Change::List(version) => self.put_list(version),
            Change::Sitting(sitting) => self.put_sitting(sitting),
            Change::Challenge(challenge) => self.put_challenge(challenge),
            Change::Expiry(cutoff) => self.expire(*cutoff),
            Change::Room(heading, setup) => self.put_room(heading, setup),
            Change::RoomDeleted(id) => self.delete("rooms", id),
            Change::Seat(room, seat) => self.put_seat(room, seat),
            Change::SeatDeleted(id) => self.delete("seats", id),
            Change::Attempt(seat, attempt) => self.put_attempt(seat, attempt),
            Change::RoomShow(room, progress, log) => {
                self.put_room_show(room, progress, log)
            }
            Change::Register(register) => self.put_register(register),
            Change::RegisterDeleted(id) => self.delete("registers", id),
        }
    }

    /// Every record that can be read, as they all were at one moment.
    pub fn everything(&self) -> Result<Vec<Record>> {
        let _snapshot = self.connection.unchecked_transaction()?;
        let mut all = self.decks()?;
        all.extend(
            self.games("1 ORDER BY rowid", [])?.into_iter().map(Record::Game),
        );
        all.extend(
            self.latest_shows(usize::MAX)?.into_iter().map(Record::Show),
        );
        all.extend(self.lists("1", [])?.into_iter().map(Record::List));
        all.extend(self.sittings("1", [])?.into_iter().map(Record::Sitting));
        all.extend(
            self.challenges("1", [])?.into_iter().map(Record::Challenge),
        );
        all.extend(self.registers()?.into_iter().map(Record::Register));
        for id in self.column::<String>("SELECT id FROM rooms", [])? {
            all.extend(self.room(&id)?.map(Record::Room));
        }
        Ok(all)
    }

    /// Runs a statement, and says whether it changed any row.
    pub fn run(&self, sql: &str, values: impl Params) -> Result<bool> {
        Ok(self.connection.prepare_cached(sql)?.execute(values)? > 0)
    }

    /// The first column of each row.
    pub fn column<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        values: impl Params,
    ) -> Result<Vec<T>> {
        let mut query = self.connection.prepare_cached(sql)?;
        Ok(query
            .query_map(values, |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    }

    /// Each row that can be read. The first column is its key, by which one
    /// that cannot is noted as a damaged `what`.
    pub fn rows<T>(
        &self,
        (what, sql): (&str, &str),
        values: impl Params,
        read: impl Fn(&Row<'_>) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut all = Vec::new();
        self.scan((what, sql), values, |row| {
            all.push(read(row)?);
            Ok(true)
        })?;
        Ok(all)
    }

    /// Visits rows likewise, for as long as `visit` says to go on.
    pub fn scan(
        &self,
        (what, sql): (&str, &str),
        values: impl Params,
        mut visit: impl FnMut(&Row<'_>) -> Result<bool>,
    ) -> Result<()> {
        let mut query = self.connection.prepare_cached(sql)?;
        let mut rows = query.query(values)?;
        while let Some(row) = rows.next()? {
            match visit(row) {
                Ok(true) => {}
                Ok(false) => break,
                Err(_) => self.note_damage(
                    what,
                    &row.get::<_, String>(0).unwrap_or_default(),
                ),
            }
        }
        Ok(())
    }

    pub fn note_damage(&self, what: &str, id: &str) {
        self.damaged.borrow_mut().entry(format!("{what} {id}")).or_default();
    }

    /// The damaged rows that have not been reported yet.
    pub fn take_damaged(&self) -> Vec<String> {
        let mut all = self.damaged.borrow_mut();
        let fresh = all.iter_mut().filter_map(|(name, is_reported)| {
            (!std::mem::replace(is_reported, true)).then(|| name.clone())
        });
        fresh.collect()
    }

    fn delete(&self, table: &str, id: &str) -> Result<()> {
        self.run(&format!("DELETE FROM {table} WHERE id = ?"), [id]).map(drop)
    }
}

/// A column that holds JSON.
pub fn json<T: DeserializeOwned>(row: &Row<'_>, column: &str) -> Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?)?)
}

/// A column that holds microseconds since 1970.
pub fn time(row: &Row<'_>, column: &str) -> Result<Timestamp> {
    Ok(Timestamp::from_microsecond(row.get(column)?)?)
}
