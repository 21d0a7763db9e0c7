//! A new list of the words that are still not known.

use blanks_core::alphabet::{Accents, Language};
use blanks_core::dealer::Setup;
use blanks_core::game::{Rules, USUAL_MISSES};
use blanks_core::lexicon::forms;
use serde::Deserialize;

use super::no_pupil;
use super::term::Unknown;
use crate::lesson::Plan;
use crate::lists::ListEdit;
use crate::records::Teaching;
use crate::records::{
    ListEntry, ListHeading, ListSettings, Preset, SavedList,
};
use crate::roster::same_name;
use crate::{App, Error, Result, limits};

/// The teacher's request for a revision list.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct NewRevision {
    /// Whose words it is to have, if not the whole class's.
    pupil: Option<String>,
    /// As for a list: it makes the request safe to send twice.
    key: Option<String>,
}

/// How many words from earlier weeks may be added to a lesson.
const FEW: usize = 3;

impl App {
    /// The few words that most of a register still do not know, among those
    /// that are in a lesson's language and not in the lesson.
    pub(crate) fn words_to_revise(
        &self,
        register: &str,
        plan: &Plan,
    ) -> Result<Vec<ListEntry>> {
        let language =
            |it: &Setup| it.lettering.language.unwrap_or(Language::ENGLISH);
        let is_wanted = |word: &&Setup| {
            plan.words.iter().all(|it| {
                language(it) == language(word)
                    && !same_name(&it.secret, &word.secret)
            })
        };
        let room =
            FEW.min(limits::CLASS_WORDS.saturating_sub(plan.words.len()));
        let term = self.term(register)?;
        let unknown = term.unknown().into_iter().map(|it| it.0.word);
        Ok(unknown.filter(is_wanted).take(room).map(entry).collect())
    }

    /// Saves a list of a term's unknown words, with their clues. Its name has
    /// no pupil's in it, since a list outlives a pupil who is deleted.
    pub fn add_revision(
        &self,
        register: &str,
        request: NewRevision,
    ) -> Result<ListHeading> {
        let term = self.term(register)?;
        let words = match &request.pupil {
            Some(text) => {
                let person = term.pupils.iter().find(|it| it.answers_to(text));
                term.unknown_to(person.ok_or_else(|| no_pupil(text))?)
            }
            None => term.unknown().into_iter().map(|it| it.0).collect(),
        };
        let all_known = || Error::Refused(message!("register-all-known"));
        let settings = settings_for(&words).ok_or_else(all_known)?;
        let entries = words.iter().map(|it| entry(it.word)).collect();
        let name = format!("Revision, {}", self.today().strftime("%-d %B"));
        let edit = ListEdit { key: request.key, based_on: None };
        let mut list = SavedList { name, settings, entries };
        // Two weeks' words may be one by this list's lettering.
        list.entries = ListEntry::all_of(&list.lexicon(settings.lettering()));
        self.add_list(list, edit)
    }
}

/// The settings of the latest lesson that had any of these words, but marking
/// none of them more loosely than its own lesson did.
fn settings_for(words: &[Unknown]) -> Option<ListSettings> {
    let Unknown { week, word } =
        *words.iter().max_by_key(|it| it.week.room.started)?;
    let any =
        |wanted: fn(&Setup) -> bool| words.iter().any(|it| wanted(it.word));
    let is_spelt = any(|it| it.style.rules.is_spelt());
    let is_strict = any(|it| it.lettering.accents == Accents::Strict);
    let is_shared = |language: &_| {
        words.iter().all(|it| it.word.lettering.language == Some(*language))
    };
    let language = word.lettering.language.filter(is_shared);
    Some(ListSettings {
        language,
        accents: if is_strict { Accents::Strict } else { Accents::Loose },
        figure: word.style.figure,
        misses: match word.style.rules {
            Rules::Standard { misses } => misses,
            _ => USUAL_MISSES,
        },
        rules: if is_spelt { Preset::Spelling } else { Preset::Hangman },
        teaching: Teaching {
            capitals: any(|it| it.style.capitals),
            ..week.room.options.teaching
        },
    })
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
