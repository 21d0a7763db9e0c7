//! Checking a list as it is edited.

use blanks_core::alphabet::{Letter, MAX_LETTERS};
use blanks_core::lexicon::{
    Admit, Lexicon, LexiconBuilder, MAX_ENTRY_CHARS, Rejected, Skip,
};
use blanks_lists::Statistics;
use serde::Serialize;
use ts_rs::TS;

use super::SavedList;
use crate::{Error, Result, limits};

/// A list's problems, and the statistics of the rest of it.
#[derive(Serialize, TS)]
pub struct ListCheck {
    problems: Vec<Problem>,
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
}

impl SavedList {
    /// Its problems and statistics.
    pub fn check(&self) -> Result<ListCheck> {
        let (lexicon, problems) = self.examine()?;
        let Statistics { words, clues, letters, lengths } =
            Statistics::of(&lexicon);
        Ok(ListCheck {
            problems,
            size: words,
            clues,
            letters: letters
                .iter()
                .map(|it| (it.letter, it.occurrences))
                .collect(),
            lengths: lengths.iter().map(|it| (it.length, it.words)).collect(),
        })
    }

    /// The entries that can be played, and what is wrong with the others. A
    /// row with nothing in it is no problem.
    pub(super) fn examine(&self) -> Result<(Lexicon, Vec<Problem>)> {
        check_size(self.entries.len())?;
        let mut builder =
            LexiconBuilder::new(self.settings.spelling(), Admit::Phrases);
        let mut problems = Vec::new();
        for (entry, row) in self.entries.iter().enumerate() {
            let has_clue =
                row.clue.as_ref().is_some_and(|clue| !clue.trim().is_empty());
            match builder.add(row.draft()) {
                Ok(()) => {}
                Err(Rejected::Skipped(Skip::Blank)) if !has_clue => {}
                Err(why) => {
                    problems.push(Problem { entry, message: explain(why) })
                }
            }
        }
        Ok((builder.finish(), problems))
    }
}

/// Refuses more entries than a saved list may have.
pub(super) fn check_size(entries: usize) -> Result<()> {
    let most = limits::LIST_ENTRIES;
    match entries <= most {
        true => Ok(()),
        false => Err(Error::Refused(message!("list-too-long", entries, most))),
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
