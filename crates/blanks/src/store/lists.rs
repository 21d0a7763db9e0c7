//! Word lists that were saved in the browser.

use anyhow::Result;
use blanks_app::lists::{ListHeading, SavedList};
use blanks_app::storage::ListVersion;
use rusqlite::params;
use serde_json::to_string;

use super::tables::{Tables, json, time};

impl Tables {
    pub fn put_list(&self, version: &ListVersion) -> Result<()> {
        let ListVersion { id, touched, deleted, list } = version;
        let touched = touched.as_microsecond();
        let (settings, entries) =
            (to_string(&list.settings)?, to_string(&list.entries)?);
        self.run(
            "INSERT INTO lists VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET name = ?2, touched = ?3, settings = ?4,
                 entries = ?5, deleted = ?6",
            params![id, list.name, touched, settings, entries, deleted],
        )?;
        self.run(
            "REPLACE INTO list_saves VALUES (?, ?)",
            params![id, touched],
        )?;
        self.purge_lists()
    }

    /// Lets go of the deleted lists that no sitting is playing.
    pub fn purge_lists(&self) -> Result<()> {
        let sql = "DELETE FROM lists WHERE deleted
            AND NOT EXISTS (SELECT 1 FROM sittings WHERE list = lists.id)";
        self.run(sql, []).map(drop)
    }

    pub fn list(&self, id: &str) -> Result<Option<ListVersion>> {
        let sql = "SELECT * FROM lists WHERE id = ?";
        let found = self.rows(("list", sql), [id], |row| {
            let (settings, entries) =
                (json(row, "settings")?, json(row, "entries")?);
            Ok(ListVersion {
                id: row.get("id")?,
                touched: time(row, "touched")?,
                deleted: row.get("deleted")?,
                list: SavedList { name: row.get("name")?, settings, entries }
                    .into(),
            })
        });
        Ok(found?.pop())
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
