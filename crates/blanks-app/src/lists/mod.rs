//! The owner's saved lists, and any list made ready for play.

mod check;
mod clues;
mod moving;
mod reading;
mod ready;
mod saving;
mod separating;
mod splitting;
mod strangers;

pub use check::ListCheck;
pub use clues::Suggestion;
pub use moving::{AddedFile, FileKind, FileName, FileReceipt};
pub use reading::{ListReading, ReadingHints};
pub use ready::{ReadyList, is_public};
pub use saving::{ListEdit, ListReceipt};
pub use splitting::ListSplit;

use blanks_core::alphabet::{Accents, Lettering, clean};
use blanks_core::dealer::Style;
use blanks_core::figure::MAX_MISSES;
use blanks_core::game::Rules;
use blanks_core::lexicon::{Draft, Entry, Lexicon, forms};
use blanks_lists::packs::{self, Pack};
use serde::{Deserialize, Serialize};

use crate::fields::{self, BadField};
use crate::records::{
    ListEntry, ListHeading, ListSettings, ListVersion, Preset, SavedList,
};
use crate::table::{Download, Table};
use crate::{App, Error, Result};

/// A saved list, as its editor is given it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ListView {
    #[serde(flatten)]
    list: SavedList,
    revision: i64,
}

/// What a request may leave to the list's rules.
#[derive(Deserialize)]
struct Chosen {
    accents: Option<Accents>,
}

impl App {
    /// Every saved list, the latest first.
    pub fn list_headings(&self) -> Result<Vec<ListHeading>> {
        Ok(self.journal().list_headings()?)
    }

    /// The saved list with this key, for its editor.
    pub fn list_view(&self, id: &str) -> Result<ListView> {
        let ListVersion { list, touched, .. } = self.saved_list(id)?;
        let revision = touched.as_microsecond();
        Ok(ListView { list: (*list).clone(), revision })
    }

    /// The saved list with this key, as a file that can be read again.
    pub fn list_download(&self, id: &str) -> Result<Download> {
        let list = self.saved_list(id)?.list;
        let has_rounds = list.entries.iter().any(|it| it.round.is_some());
        let width = if has_rounds { 4 } else { 3 };
        let row = |ListEntry { text, clue, category, round, .. }| {
            let cells = [Some(text), clue, category, round].into_iter();
            cells.take(width).map(Option::unwrap_or_default).collect()
        };
        let headings = ["word", "clue", "category", "round"].into_iter();
        let rows = list.entries.iter().cloned().map(row);
        Ok(Table::new(headings.take(width), rows).download(&list.name))
    }

    /// The saved list that `--pack` would find by this name.
    pub fn list_called(&self, name: &str) -> Result<Option<SavedList>> {
        let headings = self.list_headings()?;
        let found = headings.iter().find(|it| it.is_called(name));
        found.map(|it| Ok(self.list_view(&it.id)?.list)).transpose()
    }

    fn saved_list(&self, id: &str) -> Result<ListVersion> {
        let version = self.journal().list(id)?;
        version.filter(|it| !it.deleted).ok_or_else(no_list)
    }
}

pub(crate) fn no_list() -> Error {
    Error::Missing(message!("error-no-list"))
}

impl ListSettings {
    /// How the list's letters are read.
    pub fn lettering(self) -> Lettering {
        Lettering { language: self.language, accents: self.accents }
    }

    /// Makes accents count, if pupils are to spell the list.
    pub fn count_accents_in_spelling(&mut self) {
        if self.rules == Preset::Spelling {
            self.accents = Accents::Strict;
        }
    }

    /// Hangman with this figure and these misses, if they are in range.
    pub fn style(self) -> Result<Style> {
        let Self { figure, misses, .. } = self;
        if !(1..=MAX_MISSES).contains(&misses) {
            return Err(BadField::named("misses").into());
        }
        let rules = Rules::Standard { misses };
        Ok(Style { rules, figure, ..Style::default() })
    }

    /// The game that pupils play, if all its numbers are in range.
    pub(crate) fn lesson_style(self) -> Result<Style> {
        self.teaching.support.checked()?;
        match self.rules {
            Preset::Hangman => self.style(),
            Preset::Spelling => {
                let capitals = self.teaching.capitals;
                Ok(Style { rules: Rules::Spelling, capitals, ..self.style()? })
            }
        }
    }
}

impl ListEntry {
    /// The entry, ready to be added to a lexicon.
    pub fn draft(&self) -> Draft<'_> {
        let clue = self.clue.as_deref();
        let category = self.category.as_deref();
        let round = self.round.as_deref();
        Draft { clue, category, round, ..Draft::plain(&self.text) }
    }

    fn has_clue(&self) -> bool {
        self.clue.as_ref().is_some_and(|clue| !clue.trim().is_empty())
    }

    /// Every entry of a lexicon.
    pub fn all_of(lexicon: &Lexicon) -> Vec<Self> {
        let owned = |entry: Entry<'_>| Self {
            text: entry.written().to_owned(),
            literal: entry.written_otherwise().is_none()
                && !forms(entry.text()).is_empty(),
            clue: entry.clue().map(str::to_owned),
            category: entry.category().map(str::to_owned),
            round: entry.round().map(str::to_owned),
        };
        lexicon.entries().map(owned).collect()
    }
}

impl SavedList {
    /// Reads a list from a request. In Spell it, accents count unless that
    /// says otherwise.
    pub fn from_json(body: &[u8]) -> Result<Self> {
        // Read by themselves, the settings can say which of them is wrong.
        fields::from_json::<ListSettings>(body)?;
        let mut list: Self = fields::from_json(body)?;
        let Chosen { accents } = fields::from_json(body)?;
        if accents.is_none() {
            list.settings.count_accents_in_spelling();
        }
        Ok(list)
    }

    /// The built-in spelling lists, as an editor would have them.
    pub fn for_spelling() -> Vec<Self> {
        let list = |pack: &Pack| Self {
            name: pack.title.into(),
            settings: ListSettings {
                language: Some(pack.language()),
                ..ListSettings::default()
            },
            entries: ListEntry::all_of(&pack.lexicon(Lettering::default())),
        };
        packs::SPELLING.iter().map(list).collect()
    }

    /// Its entries, read by this lettering.
    pub fn lexicon(&self, lettering: Lettering) -> Lexicon {
        Lexicon::of_drafts(lettering, self.drafts())
    }

    fn drafts(&self) -> impl Iterator<Item = Draft<'_>> {
        let is_vocabulary = self.is_vocabulary();
        self.entries.iter().map(move |it| Draft {
            has_forms: is_vocabulary && !it.literal,
            ..it.draft()
        })
    }

    fn is_vocabulary(&self) -> bool {
        let clued = self.entries.iter().filter(|it| it.has_clue());
        blanks_lists::is_vocabulary(clued.count(), self.entries.len())
    }
}

impl ListHeading {
    /// Whether this is its name, in any case.
    pub fn is_called(&self, name: &str) -> bool {
        let lettering = Lettering::default();
        lettering.caseless(&self.name) == lettering.caseless(&clean(name))
    }
}
