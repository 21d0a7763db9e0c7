//! The browser's archive: records in memory, copied to and from the rows of
//! IndexedDB. `docs/page.md` describes their form.

use std::collections::BTreeMap;

use blanks_app::App;
use blanks_app::records::{Key, Record};
use blanks_app::storage::{Archive, Memory};
use serde::{Deserialize, Serialize};

use crate::{json, version_1};

/// The version that is written. Every earlier one must stay readable.
const VERSION: u32 = 2;

/// One record as IndexedDB has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// What names it.
    pub key: String,
    /// What it holds, or nothing once it has been deleted.
    pub text: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Text {
    version: u32,
    record: Record,
}

/// Keeps an archive in memory and its rows in step.
pub struct Rows {
    memory: Memory,
    /// The keys of version 1's rows that have been migrated, and are to go.
    migrated: Vec<String>,
}

impl Rows {
    /// The rows of this archive.
    pub fn of(memory: Memory) -> Self {
        Self { memory, migrated: Vec::new() }
    }

    /// Takes in rows that were stored earlier, or by another tab, and counts
    /// those that cannot be read. They are skipped, and never deleted.
    pub fn take_in(&mut self, app: &App, rows: Vec<Row>) -> usize {
        let mut old = Vec::new();
        let mut skipped = 0;
        for Row { key, text } in rows {
            if let Some((key, record)) = read(&key, text.as_deref()) {
                self.memory.take_in(&key, record);
                app.forget(&key);
            } else if let Some(text) = text {
                match version_1::read(&text) {
                    Some(entry) => old.push((key, entry)),
                    None => skipped += 1,
                }
            }
        }
        old.sort_by_key(|(_, entry)| entry.place);
        for (key, entry) in old {
            let changes = entry.changes();
            self.memory.write(&Vec::from_iter(&changes)).ok();
            self.migrated.push(key);
        }
        skipped
    }

    /// What IndexedDB must be given, in one transaction, to be up to date.
    pub fn take_changed(&mut self) -> Vec<Row> {
        let migrated = self.migrated.drain(..).map(|key| (key, None));
        let mut rows = BTreeMap::from_iter(migrated);
        for (key, record) in self.memory.take_changed() {
            let text = record.map(|record| Text { version: VERSION, record });
            rows.insert(json(&key), text.as_ref().map(json));
        }
        rows.into_iter().map(|(key, text)| Row { key, text }).collect()
    }
}

/// A row of this version, with its record unless that has been deleted.
fn read(key: &str, text: Option<&str>) -> Option<(Key, Option<Record>)> {
    let key = serde_json::from_str(key).ok()?;
    let Some(text) = text else { return Some((key, None)) };
    let Text { version, record } = serde_json::from_str(text).ok()?;
    (version == VERSION).then_some((key, Some(record)))
}
