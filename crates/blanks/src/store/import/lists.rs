//! Merging saved lists, by the versions that each has had.

use anyhow::Result;
use blanks_app::lists::SavedList;

use super::{Merge, Theirs};
use crate::store::tables::Tables;

/// A list's row, and the times of all its saves.
struct Lineage {
    name: String,
    /// Its settings and entries.
    content: String,
    deleted: bool,
    touched: i64,
    saves: Vec<i64>,
}

impl Lineage {
    fn of(tables: &Tables, id: &str) -> Result<Option<Self>> {
        let saves = tables
            .column("SELECT touched FROM list_saves WHERE list = ?", [id])?;
        let sql = "SELECT id, name, settings || entries, deleted, touched FROM lists WHERE id = ?";
        let found = tables.rows(("list", sql), [id], |row| {
            let (_, name, content, deleted, touched): (String, _, _, _, _) =
                row.try_into()?;
            Ok(Self { name, content, deleted, touched, saves: saves.clone() })
        });
        Ok(found?.pop())
    }

    /// An import deletes nothing, and brings back what was deleted.
    fn beside(&self, ours: Option<Self>) -> Theirs {
        match ours {
            None => Theirs::New,
            Some(_) if self.deleted => Theirs::Behind,
            Some(ours) if ours.deleted => Theirs::Ahead,
            Some(ours) if ours.saves.contains(&self.touched) => Theirs::Behind,
            Some(ours) if self.saves.contains(&ours.touched) => Theirs::Ahead,
            Some(ours) if ours.content == self.content => Theirs::Behind,
            Some(_) => Theirs::Apart,
        }
    }
}

impl Merge<'_> {
    pub(super) fn list(&mut self, id: &str) -> Result<()> {
        let Some(theirs) = Lineage::of(self.theirs, id)? else {
            return Ok(());
        };
        let compare = |ours: &Tables, key: &str| {
            Ok(theirs.beside(Lineage::of(ours, key)?))
        };
        let Some(key) = self.key_for(id, '~', compare)? else { return Ok(()) };
        let mut named =
            SavedList { name: theirs.name, ..SavedList::default() };
        if key != id {
            let mut others = self.ours.list_headings()?;
            others.retain(|other| other.id != key);
            named.take_free_name(&others);
        }
        self.copy(
            "lists",
            ("id", id),
            &[("id", key.clone().into()), ("name", named.name.into())],
        )?;
        self.imported.others += usize::from(!theirs.deleted);
        self.copy("list_saves", ("list", id), &[("list", key.into())])
    }
}
