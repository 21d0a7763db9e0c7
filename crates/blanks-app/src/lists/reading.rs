//! What is understood of pasted text or a file, and what is skipped.

use blanks_core::alphabet::{Language, Spelling};
use blanks_core::lexicon::Admit;
use blanks_lists::{List, Options, Reason, Report, Skipped};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ListEntry;
use super::check::check_size;
use crate::{Error, Result};

/// What the host may say about a file, to overrule what it looks like.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct ReadingHints {
    language: Option<Language>,
    format: Option<String>,
}

/// The entries that were found, and how.
#[derive(Serialize, TS)]
pub struct ListReading {
    entries: Vec<ListEntry>,
    language: Option<Language>,
    layout: String,
    warnings: Vec<String>,
    /// How much was skipped, if anything was.
    skipped: Option<String>,
    examples: Vec<SkippedLine>,
}

#[derive(Serialize, TS)]
struct SkippedLine {
    place: String,
    text: String,
    reason: &'static str,
}

impl ListReading {
    /// Reads a file, or pasted text.
    pub fn of(bytes: &[u8], hints: ReadingHints) -> Result<Self> {
        let List { lexicon, report } =
            blanks_lists::read(bytes, &hints.options()?)
                .map_err(|why| {
                    message!("list-unreadable", why = why.to_string())
                })
                .map_err(Error::Refused)?;
        check_size(lexicon.len())?;
        Ok(Self {
            entries: ListEntry::all_of(&lexicon),
            language: report.language,
            layout: report.layout_text(),
            warnings: report
                .warnings
                .iter()
                .map(|it| it.message.clone())
                .collect(),
            skipped: report.skipped.summary(),
            examples: examples(&report),
        })
    }
}

impl ReadingHints {
    fn options(self) -> Result<Options> {
        let format = self.format.map(|name| name.parse()).transpose();
        let unknown = |why| message!("list-format", why = format!("{why}"));
        Ok(Options {
            spelling: Spelling {
                language: self.language,
                ..Spelling::default()
            },
            admit: Admit::Phrases,
            format: format.map_err(|why| Error::Refused(unknown(why)))?,
            ..Options::default()
        })
    }
}

fn examples(report: &Report) -> Vec<SkippedLine> {
    let telling =
        report.examples.iter().filter(|it| it.reason != Reason::Blank);
    let example = |skipped: &Skipped| SkippedLine {
        place: format!("{} {}", report.layout.unit(), skipped.line),
        text: skipped.text.clone(),
        reason: skipped.reason.label(),
    };
    telling.map(example).collect()
}
