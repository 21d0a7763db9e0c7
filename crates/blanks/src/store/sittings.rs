//! Games in a browser that belong to no room, and challenges to a friend.

use anyhow::Result;
use blanks_app::limits;
use blanks_app::records::Challenge;
use blanks_app::records::SavedSitting;
use jiff::Timestamp;
use rusqlite::{Params, params};
use serde_json::to_string;

use super::tables::{Tables, json, time};

impl Tables {
    pub fn put_sitting(&self, sitting: &SavedSitting) -> Result<()> {
        let sql = "INSERT INTO sittings VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET touched = ?2, state = ?3";
        let touched = sitting.touched.as_microsecond();
        self.run(sql, params![sitting.id, touched, to_string(&sitting.state)?])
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

    pub fn put_challenge(&self, challenge: &Challenge) -> Result<()> {
        let Challenge { id, touched, setup } = challenge;
        let values = params![id, touched.as_microsecond(), to_string(setup)?];
        self.run("REPLACE INTO challenges VALUES (?, ?, ?)", values).map(drop)
    }

    pub fn challenges(
        &self,
        condition: &str,
        values: impl Params,
    ) -> Result<Vec<Challenge>> {
        let sql = format!("SELECT * FROM challenges WHERE {condition}");
        self.rows(("challenge", &sql), values, |row| {
            Ok(Challenge {
                id: row.get("id")?,
                touched: time(row, "touched")?,
                setup: json(row, "setup")?,
            })
        })
    }

    /// Deletes the sittings and challenges last touched before `cutoff`, and
    /// the oldest beyond the limit, which the host's sittings have to
    /// themselves.
    pub fn expire(&self, cutoff: Timestamp) -> Result<()> {
        let hosted = "iif(json_valid(state), state ->> '$.plan.hosted', 0)";
        for (table, pool) in [("sittings", hosted), ("challenges", "NULL")] {
            let old = format!("DELETE FROM {table} WHERE touched < ?");
            self.run(&old, [cutoff.as_microsecond()])?;
            let surplus = format!(
                "DELETE FROM {table} WHERE rowid IN (SELECT rowid FROM (
                    SELECT rowid, row_number()
                        OVER (PARTITION BY {pool} ORDER BY touched DESC) AS place
                    FROM {table}
                ) WHERE place > ?)"
            );
            let most = limits::SITTINGS as i64;
            // Counting spares reading every sitting's state.
            let count = format!("SELECT count(*) FROM {table}");
            if self.column::<i64>(&count, [])?[0] > most {
                self.run(&surplus, [most])?;
            }
        }
        self.purge_lists()
    }

    pub fn sittings(
        &self,
        condition: &str,
        values: impl Params,
    ) -> Result<Vec<SavedSitting>> {
        let sql = format!(
            "SELECT id, touched, state FROM sittings WHERE {condition}"
        );
        self.rows(("sitting", &sql), values, |row| {
            Ok(SavedSitting {
                id: row.get("id")?,
                touched: time(row, "touched")?,
                state: json(row, "state")?,
            })
        })
    }
}
