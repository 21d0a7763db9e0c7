//! How a list was understood, and what was left out of it.

use blanks_core::alphabet::{Language, clean};
use blanks_core::lexicon::MAX_ENTRY_CHARS;
use blanks_core::wording::counted;
use serde::{Deserialize, Serialize, Serializer};

use crate::Format;

/// How one file was read. Its size is bounded whatever the file's, and all
/// its text is free of control characters.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Report {
    /// The text encoding; a spreadsheet has none.
    pub encoding: Option<&'static str>,
    /// The form that the entries came in.
    pub layout: Layout,
    /// What stands between the parts of a line, such as `commas`.
    pub separator: Option<&'static str>,
    /// The columns that were used, if there were columns.
    pub columns: Vec<ColumnUse>,
    /// The language that the file states.
    pub language: Option<Language>,
    /// How many entries it added.
    pub words: usize,
    /// How much was left out, for each reason.
    pub skipped: SkipCounts,
    /// The first [`Report::EXAMPLES`] lines left out for each reason.
    pub examples: Vec<Skipped>,
    /// The guesses that could have gone another way.
    pub warnings: Vec<Warning>,
    /// Whether admitting phrases would have kept more.
    #[serde(skip)]
    pub needs_phrases: bool,
    /// Its first table, if it has one.
    #[serde(skip)]
    pub outline: Option<Outline>,
}

impl Report {
    /// How many skipped lines are kept for each reason.
    pub const EXAMPLES: usize = 20;

    /// The layout in words: `a table, separated by commas`.
    pub fn layout_text(&self) -> String {
        let layout = self.layout.description();
        match self.separator {
            Some(separator) => format!("{layout}, separated by {separator}"),
            None => layout.into(),
        }
    }
}

/// The form that a list's entries came in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// One entry a line.
    #[default]
    Lines,
    /// An entry and its clue on each line.
    Pairs,
    /// An entry and its count on each line.
    Counts,
    /// Delimited text, with one entry a row.
    Table,
    /// Several entries a line.
    Grid,
    /// An Excel workbook.
    Xlsx,
    /// An OpenDocument spreadsheet.
    Ods,
    /// JSON arrays or objects.
    Json,
    /// Notes exported from Anki as text.
    Anki,
    /// A KDE vocabulary file.
    Kvtml,
    /// A spelling dictionary.
    Hunspell,
    /// Literals in a script, or JSON5.
    Script,
    /// YAML sequences or mappings.
    Yaml,
    /// A glossary exported from Moodle.
    Moodle,
    /// A Word document.
    Docx,
    /// A Markdown document.
    Markdown,
}

impl Layout {
    fn description(self) -> &'static str {
        match self {
            Self::Lines => "one entry a line",
            Self::Pairs => "entries and clues",
            Self::Counts => "entries and counts",
            Self::Table => "a table",
            Self::Grid => "several entries a line",
            Self::Xlsx => "an Excel workbook",
            Self::Ods => "an OpenDocument spreadsheet",
            Self::Json => "JSON",
            Self::Anki => "an Anki export",
            Self::Kvtml => "KVTML",
            Self::Hunspell => "a Hunspell dictionary",
            Self::Script => "JavaScript or JSON5",
            Self::Yaml => "YAML",
            Self::Moodle => "a Moodle glossary",
            Self::Docx => "a Word document",
            Self::Markdown => "Markdown",
        }
    }

    /// What a [`Skipped::line`] counts in this layout.
    pub fn unit(self) -> &'static str {
        match self {
            Self::Xlsx | Self::Ods => "row",
            Self::Json
            | Self::Script
            | Self::Yaml
            | Self::Kvtml
            | Self::Moodle => "item",
            Self::Docx => "paragraph",
            _ => "line",
        }
    }
}

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The entries.
    Word,
    /// Their clues.
    Clue,
    /// Their categories.
    Category,
    /// How common they are.
    Count,
    /// The parts of a show that they are meant for.
    Round,
}

/// A table as it was found, for someone to correct.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Outline {
    /// Whether its first row was taken to name the columns. It is `None`
    /// where the form gives the names apart from the rows.
    pub has_header: Option<bool>,
    /// The columns that have anything in them.
    pub columns: Vec<ColumnOutline>,
}

/// One column of an [`Outline`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ColumnOutline {
    /// Its place, from 1.
    pub number: usize,
    /// Its name in the header, if there is one.
    pub name: Option<String>,
    /// What it was taken to hold, if it was used.
    pub role: Option<Role>,
    /// Its first few cells.
    pub examples: Vec<String>,
}

/// A column that was used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ColumnUse {
    /// Its place, from 1.
    pub number: usize,
    /// Its name in the header, if there is one.
    pub name: Option<String>,
    /// What it was taken to hold.
    pub role: Role,
}

impl std::fmt::Display for ColumnUse {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let role = match self.role {
            Role::Word => "entries",
            Role::Clue => "clues",
            Role::Category => "categories",
            Role::Count => "counts",
            Role::Round => "rounds",
        };
        write!(f, "{role} in column {}", self.number)?;
        self.name.iter().try_for_each(|name| write!(f, " ({name})"))
    }
}

/// A guess that could have gone another way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Warning {
    /// What was assumed, as a sentence.
    pub message: String,
    /// The option that chooses otherwise, if there is one.
    pub option: Option<String>,
    /// The format that chooses otherwise, if one does.
    #[serde(skip)]
    pub format: Option<Format>,
}

impl Warning {
    /// A warning that no option answers.
    pub fn plain(message: String) -> Self {
        Self { message, option: None, format: None }
    }
}

impl std::fmt::Display for Warning {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message)?;
        let mut option = self.option.iter();
        option.try_for_each(|it| write!(f, " If that is wrong, use {it}."))
    }
}

/// Why a line gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// There was nothing on it.
    Blank,
    /// An earlier entry is the same, ignoring case.
    Duplicate,
    /// It has no letters, or something besides that is not admitted.
    NotLetters,
    /// It has more than [`MAX_ENTRY_CHARS`] characters.
    TooLong,
    /// It has a control character, or bytes that are not text.
    Unreadable,
    /// The place for its entry is empty, though the rest is not.
    NoEntry,
    /// It is the title of the list, or of a part of it.
    Title,
    /// It names the columns or describes the file.
    Header,
    /// It is a comment.
    Comment,
    /// It is a sentence between the entries, and not one of them.
    Prose,
}

impl Reason {
    /// Every reason, in the order to show them.
    pub const ALL: [Self; 10] = [
        Self::Blank,
        Self::Duplicate,
        Self::NotLetters,
        Self::TooLong,
        Self::Unreadable,
        Self::NoEntry,
        Self::Title,
        Self::Header,
        Self::Comment,
        Self::Prose,
    ];

    /// The reason in a few words, to stand beside a line.
    pub fn label(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Duplicate => "duplicate",
            Self::NotLetters => "not all letters",
            Self::TooLong => "too long",
            Self::Unreadable => "unreadable",
            Self::NoEntry => "no entry",
            Self::Title => "title",
            Self::Header => "header",
            Self::Comment => "comment",
            Self::Prose => "prose",
        }
    }

    /// So many lines of this kind, in words; `None` where the file plainly
    /// never meant them as entries.
    fn tally(self, count: usize) -> Option<String> {
        let entries = counted(count, "entry", "entries");
        Some(match self {
            Self::Blank => counted(count, "blank line", "blank lines"),
            Self::Duplicate => counted(count, "duplicate", "duplicates"),
            Self::NotLetters => format!("{entries} not all letters"),
            Self::TooLong => {
                format!("{entries} over {MAX_ENTRY_CHARS} characters")
            }
            Self::Unreadable => {
                counted(count, "unreadable entry", "unreadable entries")
            }
            Self::NoEntry => counted(count, "row", "rows") + " with no entry",
            Self::Title => counted(count, "title", "titles"),
            Self::Prose => counted(count, "line", "lines") + " of prose",
            Self::Header | Self::Comment => return None,
        })
    }
}

/// How many lines were left out for each reason. It serialises as an object
/// with a key for every reason.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SkipCounts([usize; Reason::ALL.len()]);

impl SkipCounts {
    /// The count for one reason.
    pub fn of(&self, reason: Reason) -> usize {
        self.0[reason as usize]
    }

    /// The reasons that occurred, with their counts.
    pub fn iter(&self) -> impl Iterator<Item = (Reason, usize)> {
        Reason::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// What a player should hear of, such as `1 blank line, 2 duplicates`.
    pub fn summary(&self) -> Option<String> {
        let tallies = self.iter().filter_map(|(reason, n)| reason.tally(n));
        Some(tallies.collect::<Vec<_>>().join(", ")).filter(|s| !s.is_empty())
    }

    /// Takes back some lines, which have been given a place after all.
    pub fn forget(&mut self, reason: Reason, count: usize) {
        self.0[reason as usize] -= count;
    }

    pub(crate) fn add(&mut self, reason: Reason, count: usize) {
        self.0[reason as usize] += count;
    }
}

impl std::iter::Sum for SkipCounts {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let mut total = Self::default();
        for part in parts {
            part.iter().for_each(|(reason, count)| total.add(reason, count));
        }
        total
    }
}

impl Serialize for SkipCounts {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(Reason::ALL.into_iter().zip(self.0))
    }
}

/// One line, row or item that gave no entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Skipped {
    /// Its number from 1, in the layout's [unit](Layout::unit).
    pub line: usize,
    /// How it begins.
    pub text: String,
    /// Why it was left out.
    pub reason: Reason,
    /// What it would be, were it put back.
    #[serde(skip)]
    pub restored: Restored,
}

/// A skipped line as an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Restored {
    /// How many of the file's entries come before it.
    pub place: usize,
    /// Its text, cut only where it is far too long to play.
    pub text: String,
    /// The clue that it had.
    pub clue: Option<String>,
    /// The category that it stood in.
    pub category: Option<String>,
}

/// The start of a text from a file, made safe to show.
pub(crate) fn excerpt(text: &str) -> String {
    cut_at(text, 80)
}

/// So many characters of a text from a file, made safe to show.
pub(crate) fn cut_at(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", clean(&text[..end])),
        None => clean(text).into_owned(),
    }
}
