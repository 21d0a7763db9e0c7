//! Games in a browser that belong to no room, and challenges to a friend.

use anyhow::Result;
use blanks_core::dealer::Setup;
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;

impl Store {
    /// A store that lasts only as long as the process.
    pub fn in_memory() -> Result<Self> {
        Self::upgraded(Connection::open_in_memory()?)
    }

    /// Stores a sitting as it now stands.
    pub fn put_sitting(&self, id: &str, state: &impl Serialize) -> Result<()> {
        self.put_json("REPLACE INTO sittings VALUES (?, ?, ?)", id, state)
    }

    /// The sitting with this key.
    pub fn sitting<T: DeserializeOwned>(&self, id: &str) -> Result<Option<T>> {
        self.json("SELECT state FROM sittings WHERE id = ?", id)
    }

    /// Stores a challenge.
    pub fn add_challenge(&self, id: &str, setup: &Setup) -> Result<()> {
        self.put_json("INSERT INTO challenges VALUES (?, ?, ?)", id, setup)
    }

    /// The challenge with this key.
    pub fn challenge(&self, id: &str) -> Result<Option<Setup>> {
        self.json("SELECT setup FROM challenges WHERE id = ?", id)
    }

    /// Deletes the sittings and challenges last touched before `cutoff`, and
    /// the oldest of each beyond the `most` that are kept.
    pub fn forget_sittings(&self, cutoff: Timestamp, most: u32) -> Result<()> {
        for table in ["sittings", "challenges"] {
            let sql = format!(
                "DELETE FROM {table} WHERE touched < ? OR id NOT IN
                 (SELECT id FROM {table} ORDER BY touched DESC LIMIT ?)"
            );
            let values = params![cutoff.as_microsecond(), most];
            self.connection.execute(&sql, values)?;
        }
        Ok(())
    }

    fn put_json(
        &self,
        sql: &str,
        id: &str,
        value: &impl Serialize,
    ) -> Result<()> {
        let now = Timestamp::now().as_microsecond();
        let json = serde_json::to_string(value)?;
        self.connection.execute(sql, params![id, now, json])?;
        Ok(())
    }

    fn json<T: DeserializeOwned>(
        &self,
        sql: &str,
        id: &str,
    ) -> Result<Option<T>> {
        let text: Option<String> = self
            .connection
            .query_row(sql, [id], |row| row.get(0))
            .optional()?;
        Ok(text.map(|text| serde_json::from_str(&text)).transpose()?)
    }
}
