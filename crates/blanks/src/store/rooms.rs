//! Rooms, the players in them, and each pupil's games.

use anyhow::Result;
use blanks_core::game::Move;
use jiff::Timestamp;
use rusqlite::{OptionalExtension, Params, Row, params};
use serde_json::{from_str, to_string};

use super::Store;

/// What every kind of room has.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedRoom {
    /// Its key.
    pub id: String,
    /// What players type to join it.
    pub code: String,
    /// What goes on in it.
    pub kind: String,
    /// What people call it.
    pub title: String,
    /// When it was opened.
    pub started: Timestamp,
    /// When it was last used.
    pub touched: Timestamp,
    /// Whether it can still be joined and played in.
    pub open: bool,
}

/// A player's place in a room.
#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    /// Its key, which only that player is told.
    pub id: String,
    /// What the player is called.
    pub nickname: String,
}

/// One game of one pupil.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    /// Its key.
    pub id: String,
    /// Which of the class's words it is of.
    pub word: u32,
    /// What has happened in it.
    pub moves: Vec<Move>,
}

impl SavedRoom {
    fn from_row(row: &Row<'_>) -> Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            code: row.get("code")?,
            kind: row.get("kind")?,
            title: row.get("title")?,
            started: Timestamp::from_microsecond(row.get("started")?)?,
            touched: Timestamp::from_microsecond(row.get("touched")?)?,
            open: row.get("open")?,
        })
    }
}

impl Store {
    /// Stores a new room, with the JSON that its kind begins from.
    pub fn add_room(&self, room: &SavedRoom, setup: &str) -> Result<()> {
        self.connection.execute(
            "INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                room.id,
                room.code,
                room.kind,
                room.title,
                room.started.as_microsecond(),
                room.touched.as_microsecond(),
                room.open,
                setup,
            ],
        )?;
        Ok(())
    }

    /// Stores when a room was last used, and whether it is open.
    pub fn update_room(&self, room: &SavedRoom) -> Result<()> {
        self.connection.execute(
            "UPDATE rooms SET touched = ?, open = ? WHERE id = ?",
            params![room.touched.as_microsecond(), room.open, room.id],
        )?;
        Ok(())
    }

    /// Deletes a room with all that happened in it.
    pub fn delete_room(&self, id: &str) -> Result<()> {
        self.connection.execute("DELETE FROM rooms WHERE id = ?", [id])?;
        Ok(())
    }

    /// The room with this key.
    pub fn room(&self, id: &str) -> Result<Option<SavedRoom>> {
        Ok(self.rooms_where("id = ?", [id])?.pop())
    }

    /// The open room with this code.
    pub fn room_with_code(&self, code: &str) -> Result<Option<SavedRoom>> {
        Ok(self.rooms_where("open AND code = ?", [code])?.pop())
    }

    /// The open rooms, oldest first.
    pub fn open_rooms(&self) -> Result<Vec<SavedRoom>> {
        self.rooms_where("open", [])
    }

    /// Every room, oldest first.
    pub fn rooms(&self) -> Result<Vec<SavedRoom>> {
        self.rooms_where("1", [])
    }

    /// The JSON that a room was opened with.
    pub fn room_setup(&self, id: &str) -> Result<String> {
        let sql = "SELECT setup FROM rooms WHERE id = ?";
        Ok(self.connection.query_row(sql, [id], |row| row.get(0))?)
    }

    fn rooms_where(
        &self,
        condition: &'static str,
        values: impl Params,
    ) -> Result<Vec<SavedRoom>> {
        let mut query = self.connection.prepare(&format!(
            "SELECT id, code, kind, title, started, touched, open FROM rooms
             WHERE {condition} ORDER BY started"
        ))?;
        query.query_and_then(values, SavedRoom::from_row)?.collect()
    }

    /// Stores a player who has joined a room.
    pub fn add_seat(&self, room: &str, seat: &Seat) -> Result<()> {
        let sql = "INSERT INTO seats VALUES (?, ?, ?)";
        self.connection.execute(sql, [&seat.id, room, &seat.nickname])?;
        Ok(())
    }

    /// Deletes a player with all that they did.
    pub fn delete_seat(&self, id: &str) -> Result<()> {
        self.connection.execute("DELETE FROM seats WHERE id = ?", [id])?;
        Ok(())
    }

    /// A room's players, in the order that they joined.
    pub fn seats(&self, room: &str) -> Result<Vec<Seat>> {
        let mut query = self.connection.prepare(
            "SELECT id, nickname FROM seats WHERE room = ? ORDER BY rowid",
        )?;
        let seats = query.query_map([room], |row| {
            Ok(Seat { id: row.get(0)?, nickname: row.get(1)? })
        })?;
        Ok(seats.collect::<Result<_, _>>()?)
    }

    /// The key of the room that a seat is in.
    pub fn room_of_seat(&self, seat: &str) -> Result<Option<String>> {
        let sql = "SELECT room FROM seats WHERE id = ?";
        let mut query = self.connection.prepare_cached(sql)?;
        Ok(query.query_row([seat], |row| row.get(0)).optional()?)
    }

    /// Stores a pupil's game, or its latest moves.
    pub fn put_attempt(&self, seat: &str, attempt: &Attempt) -> Result<()> {
        let mut insert = self.connection.prepare_cached(
            "INSERT INTO attempts VALUES (?, ?, ?, ?)
             ON CONFLICT DO UPDATE SET moves = excluded.moves",
        )?;
        let moves = to_string(&attempt.moves)?;
        insert.execute(params![attempt.id, seat, attempt.word, moves])?;
        Ok(())
    }

    /// A pupil's games, oldest first.
    pub fn attempts(&self, seat: &str) -> Result<Vec<Attempt>> {
        let mut query = self.connection.prepare_cached(
            "SELECT id, word, moves FROM attempts WHERE seat = ? ORDER BY rowid",
        )?;
        let read = |row: &Row<'_>| {
            let moves = from_str(&row.get::<_, String>(2)?)?;
            Ok(Attempt { id: row.get(0)?, word: row.get(1)?, moves })
        };
        query.query_and_then([seat], read)?.collect()
    }
}
