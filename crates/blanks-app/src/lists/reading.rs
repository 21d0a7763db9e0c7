//! What is understood of pasted text or a file, and what is skipped.

use std::num::NonZeroUsize;

use blanks_core::alphabet::{Language, Lettering};
use blanks_core::lexicon::{Admit, Lexicon};
use blanks_lists::{
    Options, Outline, ReadError, Reader, Reason, Report, Restored, Role,
    Skipped, TableChoices,
};
use serde::de::{IntoDeserializer, value};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::FileKind;
use super::check::check_size;
use super::moving::{FileName, list_in};
use crate::records::{ListEntry, ListSettings, SavedList};
use crate::{Error, Result, limits};

/// What the host may say about a file, to overrule what it looks like.
#[derive(Default, Deserialize, TS)]
#[ts(optional_fields)]
pub struct ReadingHints {
    language: Option<Language>,
    format: Option<String>,
    /// Whether a table's first row names its columns.
    header: Option<bool>,
    /// The columns to use, by number, as in `2:word,1:clue`.
    roles: Option<String>,
}

/// The entries that were found, and how.
#[derive(Default, Serialize, TS)]
pub struct ListReading {
    kind: FileKind,
    entries: Vec<ListEntry>,
    language: Option<Language>,
    layout: String,
    warnings: Vec<String>,
    /// Its columns, if it has any.
    outline: Option<Outline>,
    /// How much was skipped, if anything was.
    skipped: Option<String>,
    examples: Vec<SkippedLine>,
    /// How many more lines were skipped than are among the examples.
    unlisted: usize,
}

#[derive(Serialize, TS)]
struct SkippedLine {
    place: String,
    text: String,
    reason: &'static str,
    /// Whether it was skipped only for being in the list already.
    repeats: bool,
    /// The line as an entry, to be put back.
    entry: ListEntry,
    /// How many entries come before it.
    after: usize,
}

impl ListReading {
    /// Reads a file, or pasted text.
    pub fn of(bytes: &[u8], hints: ReadingHints) -> Result<Self> {
        let (kind, _) = FileKind::of(bytes);
        if kind == FileKind::Backup {
            return Ok(Self { kind, ..Self::default() });
        }
        if kind == FileKind::List {
            // Its own faults are told better than a reader of any JSON can.
            list_in(bytes, FileName::default())?;
        }
        let (lexicon, report, skipped) = read(bytes, &hints.options()?)
            .map_err(|why| message!("list-unreadable", why = why.to_string()))
            .map_err(Error::Refused)?;
        check_size(lexicon.len())?;
        let telling = report.skipped.iter().filter(|it| it.0 != Reason::Blank);
        Ok(Self {
            kind,
            entries: ListEntry::all_of(&lexicon),
            language: report.language,
            layout: report.layout_text(),
            warnings: report
                .warnings
                .iter()
                .map(|it| it.message.clone())
                .collect(),
            skipped: report.skipped.summary(),
            unlisted: telling.map(|it| it.1).sum::<usize>() - skipped.len(),
            examples: skipped
                .into_iter()
                .map(|it| SkippedLine::of(it, &report))
                .collect(),
            outline: report.outline,
        })
    }

    /// What was found, as a list of this name.
    pub(super) fn into_list(self, name: String) -> SavedList {
        let settings =
            ListSettings { language: self.language, ..Default::default() };
        SavedList { name, settings, entries: self.entries }
    }
}

/// A list, its report, and more of its skipped lines than that keeps.
fn read(
    bytes: &[u8],
    options: &Options,
) -> Result<(Lexicon, Report, Vec<Skipped>), ReadError> {
    let mut skipped = Vec::new();
    let mut reader = Reader::new(options);
    reader.watch(|line| {
        if line.reason != Reason::Blank
            && skipped.len() < limits::SKIPPED_LINES
        {
            skipped.push(line.clone());
        }
    });
    let report = reader.read(bytes)?;
    let lexicon = reader.finish();
    Ok((lexicon, report, skipped))
}

impl SkippedLine {
    fn of(skipped: Skipped, report: &Report) -> Self {
        let Restored { place, text, clue, category } = skipped.restored;
        Self {
            place: format!("{} {}", report.layout.unit(), skipped.line),
            text: skipped.text,
            reason: skipped.reason.label(),
            repeats: skipped.reason == Reason::Duplicate,
            entry: ListEntry {
                text,
                clue,
                category,
                round: None,
                literal: false,
            },
            after: place,
        }
    }
}

impl ReadingHints {
    fn options(self) -> Result<Options> {
        let format = self.format.map(|name| name.parse()).transpose();
        let unknown = |why| message!("list-format", why = format!("{why}"));
        let roles = self.roles.as_deref().map_or(Some(Vec::new()), roles);
        let roles = roles.ok_or(Error::Refused(message!("list-roles")))?;
        Ok(Options {
            lettering: Lettering {
                language: self.language,
                ..Lettering::default()
            },
            admit: Admit::Phrases,
            format: format.map_err(|why| Error::Refused(unknown(why)))?,
            table: TableChoices { has_header: self.header, roles },
            ..Options::default()
        })
    }
}

/// Reads `2:word,1:clue`, in which some column must hold the entries.
fn roles(text: &str) -> Option<Vec<(NonZeroUsize, Role)>> {
    let role = |item: &str| {
        let (number, name) = item.split_once(':')?;
        let name: value::StrDeserializer<value::Error> =
            name.into_deserializer();
        Some((number.parse().ok()?, Role::deserialize(name).ok()?))
    };
    let roles: Vec<_> = text.split(',').map(role).collect::<Option<_>>()?;
    roles.iter().any(|it| it.1 == Role::Word).then_some(roles)
}
