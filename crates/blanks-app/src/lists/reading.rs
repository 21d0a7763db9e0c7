//! What is understood of pasted text or a file, and what is skipped.

use std::num::NonZeroUsize;

use blanks_core::alphabet::{Language, Lettering};
use blanks_core::lexicon::{Admit, Draft, Lexicon};
use blanks_lists::{
    Column, Options, Outline, ReadError, Reader, Reason, Report, Restored,
    Role, Skipped, TableChoices, Warning,
};
use serde::de::{IntoDeserializer, value};
use serde::{Deserialize, Serialize};

use super::FileKind;
use super::check::{Met, check_size};
use super::moving::{FileName, list_in};
use crate::records::{ListEntry, ListSettings, SavedList};
use crate::{Error, Result, limits};

/// What the host may say about a file, to overrule what it looks like.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct ReadingHints {
    language: Option<Language>,
    format: Option<String>,
    /// Whether a table's first row names its columns.
    header: Option<bool>,
    /// The columns to use, by number, as in `2:word,1:clue`.
    roles: Option<String>,
}

/// The entries that were found, and how.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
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

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct SkippedLine {
    place: String,
    text: String,
    reason: &'static str,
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
        let (lexicon, mut report, skipped) = read(bytes, hints.options()?)
            .map_err(|why| message!("list-unreadable", why = why.to_string()))
            .map_err(Error::Refused)?;
        check_size(lexicon.len())?;
        let (entries, skipped) = with_returning_words(&lexicon, skipped);
        report
            .skipped
            .forget(Reason::Duplicate, entries.len() - lexicon.len());
        let telling = report.skipped.iter().filter(|it| it.0 != Reason::Blank);
        Ok(Self {
            kind,
            entries,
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

/// A list, its report, and more of its skipped lines than that keeps. One that
/// has too many kanji is read by its kana.
fn read(
    bytes: &[u8],
    options: Options,
) -> Result<(Lexicon, Report, Vec<Skipped>), ReadError> {
    let mut skipped = Vec::new();
    let mut reader = Reader::new(&options);
    reader.watch(|line| {
        if line.reason != Reason::Blank
            && skipped.len() < limits::SKIPPED_LINES
        {
            skipped.push(line.clone());
        }
    });
    let report = reader.read(bytes);
    let lexicon = reader.finish();
    match report {
        Err(ReadError::TooManyLetters { kana: Some(column), .. })
            if options.columns.is_empty()
                && options.table.roles.is_empty() =>
        {
            let columns = NonZeroUsize::new(column).map(Column::Number);
            let columns = Vec::from_iter(columns);
            let mut kana = read(bytes, Options { columns, ..options })?;
            let why = message!("list-kana", column).to_string();
            kana.1.warnings.push(Warning::plain(why));
            Ok(kana)
        }
        _ => Ok((lexicon, report?, skipped)),
    }
}

/// The entries, with a row for each word that comes again in another
/// category; and the lines that are still skipped.
fn with_returning_words(
    lexicon: &Lexicon,
    lines: Vec<Skipped>,
) -> (Vec<ListEntry>, Vec<Skipped>) {
    let mut entries = ListEntry::all_of(lexicon);
    let mut met = Met::new(lexicon.lettering());
    let mut is_new = |it: &ListEntry| {
        met.add(&Draft { has_forms: !it.literal, ..it.draft() })
    };
    entries.iter().for_each(|it| _ = is_new(it));
    let mut skipped = Vec::new();
    for mut line in lines {
        line.restored.place += entries.len() - lexicon.len();
        let row = entry(&line.restored);
        if line.reason == Reason::Duplicate && is_new(&row) {
            entries.insert(line.restored.place, row);
        } else {
            skipped.push(line);
        }
    }
    (entries, skipped)
}

fn entry(line: &Restored) -> ListEntry {
    let Restored { text, clue, category, .. } = line.clone();
    ListEntry { text, clue, category, round: None, literal: false }
}

impl SkippedLine {
    fn of(skipped: Skipped, report: &Report) -> Self {
        Self {
            place: format!("{} {}", report.layout.unit(), skipped.line),
            text: skipped.text,
            reason: skipped.reason.label(),
            entry: entry(&skipped.restored),
            after: skipped.restored.place,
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
