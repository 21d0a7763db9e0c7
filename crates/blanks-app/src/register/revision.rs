//! A new list of the words that are still not known.

use blanks_core::dealer::Setup;
use blanks_core::game::{Rules, USUAL_MISSES};
use blanks_core::lexicon::forms;
use serde::Deserialize;
use ts_rs::TS;

use super::term::Term;
use crate::lists::ListEdit;
use crate::records::{
    ListEntry, ListHeading, ListSettings, Preset, SavedList,
};
use crate::{App, Error, Result};

/// The teacher's request for a revision list.
#[derive(Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct NewRevision {
    /// Whose words it is to have, if not the whole class's.
    pupil: Option<String>,
    /// As for a list: it makes the request safe to send twice.
    key: Option<String>,
}

impl App {
    /// Saves a list of a term's unknown words, with their clues. Its name has
    /// no pupil's in it, since a list outlives a pupil who is deleted.
    pub fn add_revision(
        &self,
        register: &str,
        request: NewRevision,
    ) -> Result<ListHeading> {
        let term = self.term(register)?;
        let words = match &request.pupil {
            Some(name) => term.unknown_to(name),
            None => term.unknown().into_iter().map(|it| it.0).collect(),
        };
        let all_known = || Error::Refused(message!("register-all-known"));
        let settings = term.settings_for(words.first().ok_or_else(all_known)?);
        let entries = Vec::from_iter(words.into_iter().map(entry));
        let name = format!("Revision, {}", self.today().strftime("%-d %B"));
        let edit = ListEdit { key: request.key, based_on: None };
        let mut list = SavedList { name, settings, entries };
        // Two weeks' words may be one by this list's lettering.
        list.entries = ListEntry::all_of(&list.lexicon(settings.lettering()));
        self.add_list(list, edit)
    }
}

impl Term {
    /// The settings of the latest lesson that had this word.
    fn settings_for(&self, word: &Setup) -> ListSettings {
        let week = self.weeks.iter().rfind(|it| it.words.contains(word));
        let (rules, misses) = match word.style.rules {
            Rules::Spelling => (Preset::Spelling, USUAL_MISSES),
            other => {
                (Preset::Hangman, other.miss_limit().unwrap_or(USUAL_MISSES))
            }
        };
        ListSettings {
            language: word.lettering.language,
            accents: word.lettering.accents,
            figure: word.style.figure,
            misses,
            rules,
            teaching: week
                .map(|it| it.room.options.teaching)
                .unwrap_or_default(),
        }
    }
}

fn entry(word: &Setup) -> ListEntry {
    ListEntry {
        text: word.written.as_ref().unwrap_or(&word.secret).clone(),
        clue: word.clue.clone().or_else(|| word.meaning.clone()),
        category: word.category.clone(),
        round: None,
        literal: word.written.is_none() && !forms(&word.secret).is_empty(),
    }
}
