//! Word lists that were saved in the browser.

use std::collections::BTreeSet;

use anyhow::Result;
use jiff::Timestamp;
use rusqlite::{Params, params};
use serde_json::to_string;

use super::tables::{Tables, json, time};
use blanks_app::records::{ListHeading, ListVersion, SavedList};

impl Tables {
    pub fn put_list(&self, version: &ListVersion) -> Result<()> {
        let ListVersion { id, touched, deleted, list, earlier } = version;
        let settings = to_string(&list.settings)?;
        let entries = to_string(&list.entries)?;
        self.run(
            "INSERT INTO lists VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET name = ?2, touched = ?3, settings = ?4,
                 entries = ?5, deleted = ?6",
            params![
                id,
                list.name,
                touched.as_microsecond(),
                settings,
                entries,
                deleted
            ],
        )?;
        for save in earlier.iter().chain([touched]) {
            let values = params![id, save.as_microsecond()];
            self.run("REPLACE INTO list_saves VALUES (?, ?)", values)?;
        }
        self.purge_lists()
    }

    /// Lets go of the deleted lists that no sitting is playing.
    pub fn purge_lists(&self) -> Result<()> {
        let sql = "DELETE FROM lists WHERE deleted
            AND NOT EXISTS (SELECT 1 FROM sittings WHERE list = lists.id)";
        self.run(sql, []).map(drop)
    }

    pub fn lists(
        &self,
        condition: &str,
        values: impl Params,
    ) -> Result<Vec<ListVersion>> {
        let sql = format!("SELECT * FROM lists WHERE {condition}");
        self.rows(("list", &sql), values, |row| {
            let list = SavedList {
                name: row.get("name")?,
                settings: json(row, "settings")?,
                entries: json(row, "entries")?,
            };
            let id: String = row.get("id")?;
            let touched = time(row, "touched")?;
            Ok(ListVersion {
                earlier: self.other_saves(&id, touched)?,
                deleted: row.get("deleted")?,
                list: list.into(),
                id,
                touched,
            })
        })
    }

    fn other_saves(
        &self,
        id: &str,
        touched: Timestamp,
    ) -> Result<BTreeSet<Timestamp>> {
        let sql =
            "SELECT touched FROM list_saves WHERE list = ? AND touched != ?";
        let saves = self.column(sql, params![id, touched.as_microsecond()])?;
        saves
            .into_iter()
            .map(|it| Ok(Timestamp::from_microsecond(it)?))
            .collect()
    }

    pub fn list_headings(&self) -> Result<Vec<ListHeading>> {
        let sql = "SELECT id, name, touched, settings,
                iif(json_valid(entries), json_array_length(entries), NULL) AS size
            FROM lists WHERE NOT deleted";
        self.rows(("list", sql), [], |row| {
            let size = row.get::<_, u32>("size")? as usize;
            Ok(ListHeading {
                id: row.get("id")?,
                name: row.get("name")?,
                size,
                class_size: ListHeading::class_size(size),
                settings: json(row, "settings")?,
                revision: row.get("touched")?,
            })
        })
    }
}
