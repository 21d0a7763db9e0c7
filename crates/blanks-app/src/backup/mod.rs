//! Everything that is kept as one file, and adding such records to ours.
//! `docs/storage.md` describes the file and the rules.

mod merge;
mod rooms;

use std::collections::BTreeSet;

use blanks_core::wording::counted;
use serde::{Deserialize, Serialize};

use crate::lists::FileKind;
use crate::records::{Key, Record};
use crate::storage::Change;
use crate::table::Download;
use crate::{App, Error, Result, fields, lock};

/// The version that is written. Every earlier one must stay readable.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct File {
    blanks_backup: u32,
    records: Vec<Record>,
}

/// What restoring changed.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games that were new, or had been played further.
    pub games: usize,
    /// Likewise for lists.
    pub lists: usize,
    /// Likewise for everything else, such as classes, registers and shows.
    pub others: usize,
    /// How many of all those had changed on both sides, and are now two.
    pub doubled: usize,
    /// The keys of the rooms in use that show any of it.
    pub(crate) rooms: Vec<String>,
}

/// What the host is told of that.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RestoreReceipt {
    told: String,
    /// Whether it is stored yet, and not only held in memory.
    saving: bool,
}

/// The records in a backup.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>> {
    let damaged = || Error::Refused(message!("backup-damaged"));
    match FileKind::of(bytes) {
        (FileKind::Backup, VERSION) => {
            let file = serde_json::from_str(&fields::text(bytes));
            file.map(|it: File| it.records).map_err(|_| damaged())
        }
        (FileKind::Backup, _) => Err(Error::Refused(message!("link-later"))),
        (FileKind::List, _) => {
            Err(Error::Refused(message!("backup-is-a-list")))
        }
        _ if bytes.starts_with(b"SQLite format 3") => {
            Err(Error::Refused(message!("backup-is-an-export")))
        }
        (FileKind::Words, _) => Err(damaged()),
    }
}

impl App {
    /// Every record, as a file that the program and the page both restore.
    pub fn backup(&self) -> Result<Download> {
        let records = self.journal().everything()?;
        let bytes =
            serde_json::to_vec(&File { blanks_backup: VERSION, records });
        let name = format!("Blanks backup {}.json", self.today());
        Ok(Download { name, bytes: bytes.expect("our types are JSON") })
    }

    /// Adds whatever these records have and ours lack, in one transaction.
    pub fn restore(&self, theirs: Vec<Record>) -> Result<Restored> {
        let _editing = lock(&self.live.editing);
        // A move that was made meanwhile would be overwritten.
        let in_use = self.live.rooms.all();
        let mut in_use = Vec::from_iter(in_use.iter().map(|it| lock(it)));
        let ours = self.journal().everything()?;
        let (records, mut restored) = merge::merge(self, ours, theirs);
        let mut keys = BTreeSet::from_iter(records.iter().map(Record::key));
        self.save(records.into_iter().flat_map(Change::storing));
        for room in &mut in_use {
            let heading = room.heading();
            let register = heading.options.register.clone().map(Key::Register);
            let own = keys.take(&Key::Room(heading.id.clone()));
            if own.is_some() || register.is_some_and(|it| keys.contains(&it)) {
                restored.rooms.push(heading.id.clone());
                room.reload(self)?;
            }
        }
        keys.iter().for_each(|key| self.forget(key));
        Ok(restored)
    }
}

impl Restored {
    pub(crate) fn receipt(&self, app: &App) -> RestoreReceipt {
        let restored = message!(
            "backup-restored",
            lists = counted(self.lists, "list", "lists"),
            games = counted(self.games, "game", "games"),
            others = counted(self.others, "other record", "other records"),
        );
        let told = match (self.lists + self.games + self.others, self.doubled)
        {
            (0, _) => message!("backup-known"),
            (_, 0) => restored,
            (_, doubled) => message!("backup-doubled", restored, doubled),
        };
        RestoreReceipt { told: told.to_string(), saving: app.is_saving() }
    }
}
