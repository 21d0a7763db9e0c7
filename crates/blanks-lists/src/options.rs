//! What the user may say about a list, to overrule what it looks like.

use std::num::NonZeroUsize;
use std::str::FromStr;

use blanks_core::alphabet::Lettering;
use blanks_core::lexicon::Admit;

use crate::Role;

/// How to read a list. By default its content decides.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// With no language here, one that the list states applies.
    pub lettering: Lettering,
    /// Whether phrases are entries.
    pub admit: Admit,
    /// The layout of a text file or a spreadsheet.
    pub format: Option<Format>,
    /// The columns of the entry, the clue and the category, in that order.
    pub columns: Vec<Column>,
    /// The encoding of a text file that has no byte order mark.
    pub encoding: Option<Encoding>,
    /// What someone who has seen a table's outline says about it.
    pub table: TableChoices,
}

/// Corrections to the [outline](crate::Outline) of a table. They never change
/// how a text is divided into columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TableChoices {
    /// Whether its first row names the columns.
    pub has_header: Option<bool>,
    /// The columns to use, counted from 1. If any are given, no other is.
    pub roles: Vec<(NonZeroUsize, Role)>,
}

/// The layouts that can be mistaken for one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Each line is one entry, exactly as it stands.
    Lines,
    /// Each line is an entry, a separator and a clue.
    Pairs,
    /// Each line is an entry and a number.
    Counts,
    /// Each row is one entry, with commas or semicolons between columns.
    Csv,
    /// Each row is one entry, with tabs between columns.
    Tsv,
    /// Every cell or item is an entry.
    Grid,
    /// Each entry has its clue on the next line.
    Stacked,
    /// Each line is a puzzle, with semicolons between the rows of its board.
    Board,
}

impl Format {
    /// What each format is called in options.
    pub const NAMES: [&str; 8] =
        ["lines", "pairs", "counts", "csv", "tsv", "grid", "stacked", "board"];

    const ALL: [Self; 8] = [
        Self::Lines,
        Self::Pairs,
        Self::Counts,
        Self::Csv,
        Self::Tsv,
        Self::Grid,
        Self::Stacked,
        Self::Board,
    ];

    /// What it is called in options.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|it| it.name() == name);
        found.ok_or_else(|| format!("use one of {}", Self::NAMES.join(", ")))
    }
}

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// By its place, counted from 1.
    Number(NonZeroUsize),
    /// By its name in the header, in any case.
    Name(String),
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim() {
            "" | "0" => Err("give a column's name, or its number from 1"),
            text => Ok(text
                .parse()
                .map_or_else(|_| Self::Name(text.into()), Self::Number)),
        }
    }
}

impl std::fmt::Display for Column {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Name(name) => write!(f, "“{name}”"),
        }
    }
}

/// A text encoding, by any name that web browsers know it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
            .map(Self)
            .ok_or(
                "use an encoding such as utf-8, utf-16le, windows-1250, \
                 shift_jis or macintosh",
            )
    }
}
