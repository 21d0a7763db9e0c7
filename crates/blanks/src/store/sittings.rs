//! Games in a browser that belong to no room, and challenges to a friend.

use anyhow::Result;
use blanks_app::limits;
use blanks_app::sitting::SavedSitting;
use blanks_core::dealer::Setup;
use jiff::Timestamp;
use rusqlite::{Params, params};
use serde_json::to_string;

use super::tables::{Tables, json, time};

impl Tables {
    pub fn put_sitting(&self, sitting: &SavedSitting) -> Result<()> {
        let sql = "INSERT INTO sittings VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET touched = ?2, state = ?3";
        let touched = sitting.touched.as_microsecond();
        self.run(sql, params![sitting.id, touched, to_string(sitting)?])
            .map(drop)
    }

    pub fn sitting(&self, id: &str) -> Result<Option<SavedSitting>> {
        Ok(self.sittings("id = ?", [id])?.pop())
    }

    pub fn projectors(&self, most: usize) -> Result<Vec<SavedSitting>> {
        self.sittings(
            "mode = 'projector' ORDER BY touched DESC LIMIT ?",
            [most as i64],
        )
    }

    pub fn put_challenge(
        &self,
        id: &str,
        touched: Timestamp,
        setup: &Setup,
    ) -> Result<()> {
        let values = params![id, touched.as_microsecond(), to_string(setup)?];
        self.run("REPLACE INTO challenges VALUES (?, ?, ?)", values).map(drop)
    }

    pub fn challenge(&self, id: &str) -> Result<Option<Setup>> {
        let sql = "SELECT id, setup FROM challenges WHERE id = ?";
        Ok(self
            .rows(("challenge", sql), [id], |row| json(row, "setup"))?
            .pop())
    }

    /// Deletes the sittings and challenges last touched before `cutoff`, and
    /// the oldest of each beyond the limit.
    pub fn expire(&self, cutoff: Timestamp) -> Result<()> {
        for table in ["sittings", "challenges"] {
            let sql = format!(
                "DELETE FROM {table} WHERE touched < ? OR rowid IN (SELECT rowid
                    FROM {table} ORDER BY touched DESC LIMIT -1 OFFSET ?)"
            );
            self.run(
                &sql,
                [cutoff.as_microsecond(), limits::SITTINGS as i64],
            )?;
        }
        self.purge_lists()
    }

    fn sittings(
        &self,
        condition: &str,
        values: impl Params,
    ) -> Result<Vec<SavedSitting>> {
        let sql = format!(
            "SELECT id, touched, state FROM sittings WHERE {condition}"
        );
        self.rows(("sitting", &sql), values, |row| {
            let mut sitting: SavedSitting = json(row, "state")?;
            (sitting.id, sitting.touched) =
                (row.get("id")?, time(row, "touched")?);
            Ok(sitting)
        })
    }
}
