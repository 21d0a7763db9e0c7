//! The offer to give each word of `accident(ally)` a row of its own.

use blanks_core::alphabet::{Lettering, clean};
use blanks_core::lexicon::separate_words;
use serde::Serialize;

use crate::records::{ListEntry, Preset, SavedList};

/// An entry that can be read as several words.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub(super) struct Separation {
    /// Its place in the list, from 0.
    entry: usize,
    /// The rows that would take its place.
    rows: Vec<ListEntry>,
}

impl SavedList {
    /// Each entry that can be read so, with what it would become.
    pub(super) fn separations(&self) -> Vec<Separation> {
        let separate = |(entry, row)| {
            Some(Separation { entry, rows: self.separated(row)? })
        };
        self.entries.iter().enumerate().filter_map(separate).collect()
    }

    /// A sentence stays with the word that it uses. Any other clue makes the
    /// entry vocabulary, with forms of one word, unless it is to be spelt.
    fn separated(&self, row: &ListEntry) -> Option<Vec<ListEntry>> {
        let (words, clue) = words_and_clue(row)?;
        let lettering = self.settings.lettering();
        let used = clue.and_then(|it| word_used(it, &words, lettering));
        let is_spelt = self.settings.rules == Preset::Spelling;
        let row_of = |(place, text)| ListEntry {
            text,
            clue: clue.filter(|_| place == used.unwrap_or(0)).map(Into::into),
            ..row.clone()
        };
        (clue.is_none() || used.is_some() || is_spelt)
            .then(|| words.into_iter().enumerate().map(row_of).collect())
    }
}

/// A list's reader takes the brackets of `equip (-ped, -ment)` for a clue, so
/// a clue that only lists endings is put back in them.
fn words_and_clue(row: &ListEntry) -> Option<(Vec<String>, Option<&str>)> {
    let text = clean(&row.text);
    let clue = row.clue.as_deref().filter(|_| row.has_clue());
    let mut found = (separate_words(&text), clue);
    if let Some(endings) = clue.filter(|_| found.0.is_empty()) {
        found = (separate_words(&format!("{text} ({endings})")), None);
    }
    (!row.literal && !found.0.is_empty()).then_some(found)
}

/// The place of the longest word that a clue holds.
fn word_used(
    clue: &str,
    words: &[String],
    lettering: Lettering,
) -> Option<usize> {
    let is_used =
        |&at: &usize| lettering.blanked(clue, &words[at..=at]) != clue;
    (0..words.len()).filter(is_used).max_by_key(|&at| words[at].len())
}
