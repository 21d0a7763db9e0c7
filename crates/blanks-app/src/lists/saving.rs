//! What a list must be to be saved, and how it gets its name.

use blanks_core::alphabet::Lettering;
use blanks_core::lexicon::Lexicon;
use blanks_lists::packs;
use serde::{Deserialize, Serialize};

use super::check::Problem;
use crate::records::{
    ListEntry, ListHeading, ListSettings, ListVersion, SavedList,
};
use crate::storage::Change;
use crate::{App, Error, Result, fields, limits, lock};

/// What an editor sends beside a list, so that no save undoes another.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct ListEdit {
    /// The revision that was edited. If the list has been saved since, the
    /// edit is stale.
    pub based_on: Option<i64>,
    /// For a new list, a random key of 32 hexadecimal digits for it to have,
    /// so that sending it twice makes one list.
    pub key: Option<String>,
}

/// What a save came to.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ListReceipt {
    /// The list as it was saved.
    #[serde(flatten)]
    pub heading: ListHeading,
    /// Whether it is stored yet, and not only held in memory.
    pub saving: bool,
}

impl App {
    /// A list that has just been saved, and whether it is stored.
    pub(crate) fn receipt(&self, heading: ListHeading) -> ListReceipt {
        ListReceipt { heading, saving: self.is_saving() }
    }

    /// Saves a new list.
    pub fn add_list(
        &self,
        list: SavedList,
        edit: ListEdit,
    ) -> Result<ListHeading> {
        let id = self.chosen_id(edit.key)?;
        let list = list.playable()?;
        let _editing = lock(&self.live.editing);
        Ok(self.save_list(id, list, &self.list_headings()?))
    }

    /// Saves a list over an earlier version.
    pub fn replace_list(
        &self,
        id: &str,
        list: SavedList,
        edit: ListEdit,
    ) -> Result<ListHeading> {
        let _editing = lock(&self.live.editing);
        let current = self.saved_list(id)?;
        let list = list.playable()?;
        if list == *current.list {
            return Ok(ListHeading::from(&current));
        }
        let revision = current.touched.as_microsecond();
        if edit.based_on.is_some_and(|it| it != revision) {
            return Err(Error::Stale(message!("list-changed")));
        }
        Ok(self.save_list(id.into(), list, &self.list_headings()?))
    }

    /// Deletes a list. Its classes' results stay, and its games play on.
    pub fn delete_list(&self, id: &str) -> Result<()> {
        let _editing = lock(&self.live.editing);
        let version = self.journal().list(id)?;
        let deleted =
            |it| ListVersion { deleted: true, touched: self.now(), ..it };
        self.save(version.map(deleted).map(Change::List));
        Ok(())
    }

    /// A saved list that has just these entries, among those that are wanted.
    pub(super) fn list_of_entries(
        &self,
        entries: &[ListEntry],
        is_wanted: impl Fn(&ListHeading) -> bool,
    ) -> Result<Option<ListHeading>> {
        for heading in self.list_headings()?.into_iter().filter(is_wanted) {
            if heading.size == entries.len()
                && self.saved_list(&heading.id)?.list.entries == entries
            {
                return Ok(Some(heading));
            }
        }
        Ok(None)
    }

    /// Saves a list from the command line, and gives its key. The same words
    /// are not saved twice, and no other list is overwritten.
    pub fn import_list(
        &self,
        name: &str,
        lexicon: &Lexicon,
    ) -> Result<String> {
        let lettering = lexicon.lettering();
        let entries = ListEntry::all_of(lexicon);
        let is_as_asked = |it: &ListHeading| {
            [Lettering::default(), it.settings.lettering()]
                .contains(&lettering)
        };
        if let Some(saved) = self.list_of_entries(&entries, is_as_asked)? {
            return Ok(saved.id);
        }
        let Lettering { language, accents } = lettering;
        let settings =
            ListSettings { language, accents, ..Default::default() };
        let name = name.chars().take(limits::LIST_NAME).collect();
        let list = SavedList { name, settings, entries };
        Ok(self.add_list(list, ListEdit::default())?.id)
    }

    /// With no name a list gets one, and with a name that is taken among
    /// `saved` it gets a number too.
    pub(super) fn save_list(
        &self,
        id: String,
        mut list: SavedList,
        saved: &[ListHeading],
    ) -> ListHeading {
        if list.name.is_empty() {
            list.name =
                format!("Words of {}", self.today().strftime("%-d %B"));
        }
        let others = saved.iter().filter(|other| other.id != id).cloned();
        list.take_free_name(&Vec::from_iter(others));
        let version = ListVersion {
            id,
            touched: self.now(),
            deleted: false,
            list: list.into(),
            earlier: Default::default(),
        };
        let heading = ListHeading::from(&version);
        self.save([Change::List(version)]);
        heading
    }
}

impl SavedList {
    /// Puts a number after its name if `--pack` would find something else.
    pub fn take_free_name(&mut self, others: &[ListHeading]) {
        let is_free = |name: &String| {
            packs::find(name).is_none()
                && !others.iter().any(|it| it.is_called(name))
        };
        let stem: String =
            self.name.chars().take(limits::LIST_NAME - 5).collect();
        let numbered = (2..).map(|it| format!("{} {it}", stem.trim_end()));
        let mut names = [self.name.clone()].into_iter().chain(numbered);
        self.name = names.find(is_free).unwrap_or_default();
    }

    /// The list cleaned, if its every entry can be played.
    pub(super) fn playable(self) -> Result<Self> {
        self.settings.lesson_style()?;
        let examined = self.examine()?;
        if let Some(Problem { entry, message, .. }) = examined.problems.first()
        {
            let why =
                message!("list-entry", number = entry + 1, why = message);
            return Err(Error::Refused(why));
        }
        if examined.lexicon.is_empty() {
            return Err(Error::Refused(message!("list-empty")));
        }
        let name = fields::short_text("name", &self.name, limits::LIST_NAME)?;
        Ok(Self { name, entries: examined.rows(), ..self })
    }
}
