//! Checking a list as it is edited.

use std::collections::HashSet;

use blanks_core::alphabet::{Letter, Lettering, MAX_LETTERS, clean};
use blanks_core::lexicon::{
    Admit, Draft, Lexicon, LexiconBuilder, MAX_ENTRY_CHARS, Rejected, Skip,
    forms,
};
use blanks_lists::{Misfit, Neighbours, Statistics};
use serde::Serialize;

use super::separating::Separation;
use crate::records::{ListEntry, SavedList};
use crate::{Error, Result, limits};

/// A list's problems, and the statistics of the rest of it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ListCheck {
    problems: Vec<Problem>,
    /// The entries that are unlike their neighbours. They can be saved.
    doubts: Vec<Remark>,
    /// How each entry is played, if its slashes or brackets can give forms.
    forms: Vec<Remark>,
    /// The entries that a spelling list would mean as several words.
    separations: Vec<Separation>,
    /// How many lists it would make, with one for each category.
    parts: usize,
    size: usize,
    clues: usize,
    /// How often each letter is used.
    letters: Vec<(Letter, usize)>,
    /// How many entries there are of each length.
    lengths: Vec<(usize, usize)>,
}

/// Why one entry cannot be played.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub(super) struct Problem {
    /// Its place in the list, from 0.
    pub entry: usize,
    /// What is wrong, as a sentence.
    pub message: String,
    /// Whether that is only that an earlier entry of its category is the same.
    pub repeats: bool,
}

/// Something that is said about one entry.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Remark {
    /// Its place in the list, from 0.
    entry: usize,
    message: String,
}

impl SavedList {
    /// Its problems and statistics.
    pub fn check(&self) -> Result<ListCheck> {
        let Examined { lexicon, problems, .. } = self.examine()?;
        let Statistics { words, clues, letters, lengths } =
            Statistics::of(&lexicon);
        Ok(ListCheck {
            problems,
            doubts: self.doubts(),
            forms: self.forms(),
            separations: self.separations(),
            parts: self.by_category().len(),
            size: words,
            clues,
            letters: letters
                .iter()
                .map(|it| (it.letter, it.occurrences))
                .collect(),
            lengths: lengths.iter().map(|it| (it.length, it.words)).collect(),
        })
    }

    fn doubts(&self) -> Vec<Remark> {
        let mut neighbours = Neighbours::default();
        self.drafts().for_each(|it| neighbours.add(&it));
        let remark = |Misfit { entry, message }| Remark { entry, message };
        neighbours.misfits().map(remark).collect()
    }

    fn forms(&self) -> Vec<Remark> {
        let describe = |(entry, row): (usize, &ListEntry)| {
            let forms = forms(&clean(&row.text));
            let message = match forms.split_first()? {
                (plain, []) => message!("list-form", plain),
                (plain, others) => {
                    message!("list-forms", plain, others = others.join(", "))
                }
            };
            Some(Remark { entry, message: message.to_string() })
        };
        let rows = if self.is_vocabulary() { &self.entries[..] } else { &[] };
        rows.iter().enumerate().filter_map(describe).collect()
    }

    /// Tries each entry. A row with nothing in it is no problem, and nor is a
    /// word that comes again in another category, as in a later week.
    pub(super) fn examine(&self) -> Result<Examined> {
        check_size(self.entries.len())?;
        let lettering = self.settings.lettering();
        let mut builder = LexiconBuilder::new(lettering, Admit::Phrases);
        let mut met = Met::new(lettering);
        let mut problems = Vec::new();
        let mut returning = Vec::new();
        for (entry, draft) in self.drafts().enumerate() {
            let is_new_here = met.add(&draft);
            match builder.add(draft) {
                Ok(()) => {}
                Err(Rejected::Skipped(Skip::Blank))
                    if !self.entries[entry].has_clue() => {}
                Err(Rejected::Skipped(Skip::Duplicate)) if is_new_here => {
                    let alone = Lexicon::of_drafts(lettering, [draft]);
                    let place = builder.len() + returning.len();
                    let row = ListEntry::all_of(&alone).pop();
                    returning.extend(row.map(|it| (place, it)));
                }
                Err(why) => problems.push(Problem {
                    entry,
                    message: explain(why),
                    repeats: why == Rejected::Skipped(Skip::Duplicate),
                }),
            }
        }
        Ok(Examined { lexicon: builder.finish(), returning, problems })
    }
}

/// What a list's entries come to.
pub(super) struct Examined {
    /// Those that can be played, each word once.
    pub lexicon: Lexicon,
    /// The rows of words that come again, each with its place among all rows.
    returning: Vec<(usize, ListEntry)>,
    pub problems: Vec<Problem>,
}

impl Examined {
    /// Every row that has no problem, cleaned.
    pub fn rows(self) -> Vec<ListEntry> {
        let mut firsts = ListEntry::all_of(&self.lexicon).into_iter();
        let mut rows = Vec::new();
        for (place, row) in self.returning {
            rows.extend(firsts.by_ref().take(place - rows.len()));
            rows.push(row);
        }
        rows.extend(firsts);
        rows
    }
}

/// The words that each category has had.
pub(super) struct Met {
    lettering: Lettering,
    words: HashSet<(String, String)>,
}

impl Met {
    pub fn new(lettering: Lettering) -> Self {
        Self { lettering, words: HashSet::new() }
    }

    /// Notes an entry, and says whether its category lacked it.
    pub fn add(&mut self, draft: &Draft) -> bool {
        let written = clean(draft.text);
        let forms = if draft.has_forms { forms(&written) } else { Vec::new() };
        let text = forms.first().map_or(&*written, String::as_str);
        let category = clean(draft.category.unwrap_or_default());
        self.words
            .insert((category.into(), self.lettering.caseless(text).into()))
    }
}

/// Refuses more entries than a saved list may have.
pub(super) fn check_size(entries: usize) -> Result<()> {
    let most = limits::LIST_ENTRIES;
    if entries <= most {
        Ok(())
    } else {
        Err(Error::Refused(message!("list-too-long", entries, most)))
    }
}

fn explain(why: Rejected) -> String {
    match why {
        Rejected::Skipped(Skip::Blank) => "This clue needs its word.".into(),
        Rejected::Skipped(Skip::Duplicate) => {
            "This is in the list already.".into()
        }
        Rejected::Skipped(Skip::NotLetters) => {
            "This needs a letter to guess, and nothing unreadable.".into()
        }
        Rejected::Skipped(Skip::TooLong) => {
            format!("This has more than {MAX_ENTRY_CHARS} characters.")
        }
        Rejected::TooManyLetters => {
            format!("A list can use only {MAX_LETTERS} different letters.")
        }
    }
}
