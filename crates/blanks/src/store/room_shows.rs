//! Game shows that are played in a room.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use blanks_core::show::Move;
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use serde_json::{from_str, to_string};

use super::Store;

/// All that has happened in a room's show.
#[derive(Default, Serialize, Deserialize)]
pub struct ShowProgress {
    /// The moves so far.
    pub moves: Vec<Move>,
    /// Whether the show is paused.
    pub paused: bool,
    /// The turn number that pages were last given.
    pub turn: usize,
    /// The show's seat that each player took, by that player's key.
    pub places: BTreeMap<String, usize>,
}

impl Store {
    /// Stores a room's show as it stands.
    pub fn put_show_progress(
        &self,
        room: &str,
        progress: &ShowProgress,
    ) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO room_shows VALUES (?, ?)";
        self.connection.execute(sql, [room, &to_string(progress)?])?;
        Ok(())
    }

    /// A room's show as it was left.
    pub fn show_progress(&self, room: &str) -> Result<ShowProgress> {
        let sql = "SELECT progress FROM room_shows WHERE room = ?";
        let json = self.connection.query_row(sql, [room], |row| row.get(0));
        let json: Option<String> = json.optional()?;
        let progress = json.as_deref().map(from_str).transpose();
        Ok(progress.context("a saved show is damaged")?.unwrap_or_default())
    }
}
