//! What a host should know before a show.

use blanks_core::lexicon::{Entry, Lexicon};
use blanks_core::show::{Mark, Settings, fits_the_board};
use blanks_core::wording::{counted, grouped};
use serde::Serialize;

use crate::{App, Result};

/// How many of the phrases that need a larger board are named.
const NAMED_MISFITS: usize = 10;

/// Which of a list's phrases get a larger board, and the usual settings.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ShowPreview {
    misfits: Option<String>,
    unread_rounds: Option<String>,
    settings: Settings,
}

impl App {
    /// What to know before a show with the list that has this key.
    pub fn show_preview(&self, list: &str) -> Result<ShowPreview> {
        let list = &self.ready_list(list)?.lexicon;
        let misfits = misfits(list);
        let unread_rounds = unread_rounds(list);
        Ok(ShowPreview {
            misfits,
            unread_rounds,
            settings: Settings::default(),
        })
    }
}

/// A notice that names the phrases too long for the usual board, if any is.
pub fn misfits(list: &Lexicon) -> Option<String> {
    // Whatever fills no more than one row needs no laying out.
    let too_long = |entry: &Entry<'_>| {
        entry.codes().len() > 14 && !fits_the_board(&entry.secret().opening())
    };
    let phrases: Vec<_> = list.entries().filter(too_long).collect();
    let mut lines = vec![format!(
        "{} not fit the usual board, and will get a larger one:",
        counted(phrases.len(), "phrase does", "phrases do")
    )];
    let (named, rest) = phrases.split_at(phrases.len().min(NAMED_MISFITS));
    lines.extend(named.iter().map(|entry| format!("  {}", entry.text())));
    if !rest.is_empty() {
        lines.push(format!("  and {} more", grouped(rest.len() as u64)));
    }
    (!phrases.is_empty()).then(|| lines.join("\n"))
}

/// A notice that names a value of the `round` column that means nothing here.
pub fn unread_rounds(list: &Lexicon) -> Option<String> {
    let mut rounds = list.entries().filter_map(Entry::round);
    let text = rounds.find(|it| !it.is_empty() && Mark::read(it).is_none())?;
    Some(message!("show-unread-round", text).to_string())
}
