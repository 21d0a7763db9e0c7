//! Checking a list as it is edited.

use blanks_core::alphabet::{Letter, MAX_LETTERS, clean};
use blanks_core::lexicon::{
    Admit, Lexicon, LexiconBuilder, MAX_ENTRY_CHARS, Rejected, Skip, forms,
};
use blanks_lists::Statistics;
use serde::Serialize;
use ts_rs::TS;

use crate::records::{ListEntry, SavedList};
use crate::{Error, Result, limits};

/// A list's problems, and the statistics of the rest of it.
#[derive(Serialize, TS)]
pub struct ListCheck {
    problems: Vec<Problem>,
    forms: Vec<EntryForms>,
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
#[derive(Serialize, TS)]
pub(super) struct Problem {
    /// Its place in the list, from 0.
    pub entry: usize,
    /// What is wrong, as a sentence.
    pub message: String,
    /// Whether that is only that an earlier entry is the same.
    pub repeats: bool,
}

/// An entry whose slashes or brackets can give the forms of a word.
#[derive(Serialize, TS)]
struct EntryForms {
    /// Its place in the list, from 0.
    entry: usize,
    /// How it is played if they do.
    message: String,
}

impl SavedList {
    /// Its problems and statistics.
    pub fn check(&self) -> Result<ListCheck> {
        let (lexicon, problems) = self.examine()?;
        let Statistics { words, clues, letters, lengths } =
            Statistics::of(&lexicon);
        Ok(ListCheck {
            problems,
            forms: self.forms(),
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

    fn forms(&self) -> Vec<EntryForms> {
        let describe = |(entry, row): (usize, &ListEntry)| {
            let forms = forms(&clean(&row.text));
            let message = match forms.split_first()? {
                (plain, []) => message!("list-form", plain),
                (plain, others) => {
                    message!("list-forms", plain, others = others.join(", "))
                }
            };
            Some(EntryForms { entry, message: message.to_string() })
        };
        let rows = if self.is_vocabulary() { &self.entries[..] } else { &[] };
        rows.iter().enumerate().filter_map(describe).collect()
    }

    /// The entries that can be played, and what is wrong with the others. A
    /// row with nothing in it is no problem.
    pub(super) fn examine(&self) -> Result<(Lexicon, Vec<Problem>)> {
        check_size(self.entries.len())?;
        let mut builder =
            LexiconBuilder::new(self.settings.lettering(), Admit::Phrases);
        let mut problems = Vec::new();
        for (entry, draft) in self.drafts().enumerate() {
            match builder.add(draft) {
                Ok(()) => {}
                Err(Rejected::Skipped(Skip::Blank))
                    if !self.entries[entry].has_clue() => {}
                Err(why) => {
                    let repeats = why == Rejected::Skipped(Skip::Duplicate);
                    problems.push(Problem {
                        entry,
                        message: explain(why),
                        repeats,
                    });
                }
            }
        }
        Ok((builder.finish(), problems))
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
