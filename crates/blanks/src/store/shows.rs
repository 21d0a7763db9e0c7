//! Saved game shows.

use anyhow::{Context, Result};
use blanks_core::show::{Move, Referee, Setup};
use jiff::Timestamp;
use rusqlite::{OptionalExtension, params};
use serde_json::{from_str, to_string};

use super::Store;

/// A show as it was left.
pub struct SavedShow {
    /// Its key, which stays the same on every machine.
    pub id: String,
    /// Its seats, settings and puzzles.
    pub setup: Setup,
    /// Its moves so far.
    pub moves: Vec<Move>,
}

impl Store {
    /// Stores a show as it stands, in place of any earlier state.
    pub fn save_show(&self, id: &str, show: &Referee) -> Result<()> {
        self.connection.execute(
            "INSERT OR REPLACE INTO shows VALUES (?, ?, ?, ?, ?)",
            params![
                id,
                Timestamp::now().as_microsecond(),
                show.is_over(),
                to_string(show.setup())?,
                to_string(show.moves())?,
            ],
        )?;
        Ok(())
    }

    /// The unfinished show that was played most recently.
    pub fn unfinished_show(&self) -> Result<Option<SavedShow>> {
        let latest = "SELECT id, setup, moves FROM shows WHERE NOT over
                      ORDER BY touched DESC LIMIT 1";
        let row = self.connection.query_row(latest, [], |row| row.try_into());
        let read = |(id, setup, moves): (String, String, String)| {
            let (setup, moves) = (from_str(&setup)?, from_str(&moves)?);
            anyhow::Ok(SavedShow { id, setup, moves })
        };
        row.optional()?
            .map(read)
            .transpose()
            .context("a saved show is damaged")
    }
}
