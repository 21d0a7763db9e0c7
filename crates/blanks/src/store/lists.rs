//! Word lists that were saved in the browser.

use anyhow::Result;
use blanks_core::alphabet::{Accents, Language, Spelling, clean};
use blanks_core::figure::Figure;
use blanks_core::game::USUAL_MISSES;
use blanks_core::lexicon::{Draft, Entry, Lexicon};
use jiff::Timestamp;
use rusqlite::{OptionalExtension, params};
use serde::{Deserialize, Serialize};
use serde_json::{from_str, to_string};

use super::Store;

/// A list with a name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedList {
    /// What people and `--pack` call it.
    pub name: String,
    /// How it is played.
    #[serde(flatten)]
    pub settings: ListSettings,
    /// Its words and phrases.
    pub entries: Vec<ListEntry>,
}

/// How a saved list is played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListSettings {
    /// Its language, if one was chosen.
    pub language: Option<Language>,
    /// Whether accents matter.
    pub accents: Accents,
    /// The picture that counts the misses.
    pub figure: Figure,
    /// The miss that loses a game.
    pub misses: u32,
}

/// One word or phrase of a saved list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListEntry {
    /// The word or phrase.
    pub text: String,
    /// A clue to it.
    pub clue: Option<String>,
    /// The group that it belongs to.
    pub category: Option<String>,
}

/// A saved list without its entries.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ListHeading {
    /// Its key.
    pub id: String,
    /// Its name.
    pub name: String,
    /// How many entries it has.
    pub size: u32,
}

impl Default for ListSettings {
    /// Lists are mostly for classes, so the figure is a gentle one.
    fn default() -> Self {
        let (language, accents) = Default::default();
        let (figure, misses) = (Figure::Balloons, USUAL_MISSES);
        Self { language, accents, figure, misses }
    }
}

impl ListSettings {
    /// How the list's letters are read.
    pub fn spelling(self) -> Spelling {
        Spelling { language: self.language, accents: self.accents }
    }
}

impl ListEntry {
    /// The entry, ready to be added to a lexicon.
    pub fn draft(&self) -> Draft<'_> {
        let (clue, category) =
            (self.clue.as_deref(), self.category.as_deref());
        Draft { clue, category, ..Draft::plain(&self.text) }
    }

    /// Every entry of a lexicon.
    pub fn all_of(lexicon: &Lexicon) -> Vec<Self> {
        let owned = |entry: Entry<'_>| Self {
            text: entry.text().to_owned(),
            clue: entry.clue().map(str::to_owned),
            category: entry.category().map(str::to_owned),
        };
        lexicon.entries().map(owned).collect()
    }
}

impl SavedList {
    /// Its entries, read by this spelling.
    pub fn lexicon(&self, spelling: Spelling) -> Lexicon {
        Lexicon::of_drafts(spelling, self.entries.iter().map(ListEntry::draft))
    }
}

impl ListHeading {
    /// Whether this is its name, in any case.
    pub fn is_called(&self, name: &str) -> bool {
        let spelling = Spelling::default();
        spelling.caseless(&self.name) == spelling.caseless(&clean(name))
    }
}

impl Store {
    /// Stores a list under this key, in place of any that had it.
    pub fn put_list(&self, id: &str, list: &SavedList) -> Result<()> {
        self.connection.execute(
            "REPLACE INTO lists VALUES (?, ?, ?, ?, ?)",
            params![
                id,
                list.name,
                Timestamp::now().as_microsecond(),
                to_string(&list.settings)?,
                to_string(&list.entries)?,
            ],
        )?;
        Ok(())
    }

    /// The list with this key.
    pub fn list(&self, id: &str) -> Result<Option<SavedList>> {
        let sql = "SELECT name, settings, entries FROM lists WHERE id = ?";
        let row = self.connection.query_row(sql, [id], |row| row.try_into());
        let read = |(name, settings, entries): (String, String, String)| {
            let (settings, entries) =
                (from_str(&settings)?, from_str(&entries)?);
            Ok(SavedList { name, settings, entries })
        };
        row.optional()?.map(read).transpose()
    }

    /// Every saved list, the latest first.
    pub fn list_headings(&self) -> Result<Vec<ListHeading>> {
        let mut query = self.connection.prepare(
            "SELECT id, name, json_array_length(entries) FROM lists
             ORDER BY touched DESC",
        )?;
        let headings = query.query_map([], |row| {
            let (id, name, size) = row.try_into()?;
            Ok(ListHeading { id, name, size })
        })?;
        Ok(headings.collect::<Result<_, _>>()?)
    }

    /// Deletes a list. The results of its classes stay.
    pub fn delete_list(&self, id: &str) -> Result<()> {
        self.connection.execute("DELETE FROM lists WHERE id = ?", [id])?;
        Ok(())
    }
}
