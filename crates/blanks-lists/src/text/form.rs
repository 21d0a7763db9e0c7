//! The ways that a text can be laid out.

use super::run_on::Gaps;
use super::split::Separator::{self, Delimiter, Tight};
use crate::{Format, Layout};

/// One reading of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form<'a> {
    /// One entry a line.
    Lines,
    /// One a line, with any clue after this join or another that we teach.
    Clued(&'static str),
    /// One a line, with other things beside it.
    Split(Separator<'a>),
    /// Several a line.
    RunOn(Gaps),
    /// Each clue on the line below its entry.
    Stacked,
    /// `Word: cat`, then `Clue: purrs` on the next line.
    Labelled,
    /// A tab before each clue, which may go on over the lines below.
    Continued,
    /// Cards with semicolons between them, and this between their sides.
    Cards(char),
    /// One puzzle a line, with semicolons between the rows of its board.
    Board,
}

impl Form<'_> {
    /// The format that asks for this form.
    pub fn format(self) -> Format {
        match self {
            Self::Lines => Format::Lines,
            Self::Split(Delimiter('\t')) => Format::Tsv,
            Self::Split(Delimiter(_) | Tight(_)) => Format::Csv,
            Self::Split(it) if it.layout() == Layout::Counts => Format::Counts,
            Self::Clued(_)
            | Self::Split(_)
            | Self::Continued
            | Self::Cards(_) => Format::Pairs,
            Self::RunOn(_) => Format::Grid,
            Self::Stacked | Self::Labelled => Format::Stacked,
            Self::Board => Format::Board,
        }
    }

    /// Its layout, and what stands between the parts of its lines.
    pub fn layout(self) -> (Layout, Option<&'static str>) {
        match self {
            Self::Lines | Self::Board => (Layout::Lines, None),
            Self::Clued(join) => (Layout::Pairs, Separator::Join(join).name()),
            Self::Split(it) => (it.layout(), it.name()),
            Self::RunOn(Gaps::Marks) => (Layout::Grid, None),
            Self::RunOn(Gaps::Spaces) => (Layout::Grid, Some("spaces")),
            Self::Stacked | Self::Cards(_) => (Layout::Pairs, None),
            Self::Continued => (Layout::Pairs, Some("tabs")),
            Self::Labelled => (Layout::Table, None),
        }
    }

    /// What it takes a line for.
    pub fn description(self) -> &'static str {
        match self.format() {
            _ if self == Self::Continued => "more of the clue above it",
            Format::Lines => "one entry",
            Format::Pairs => "an entry and its clue",
            Format::Counts => "an entry and its count",
            Format::Csv | Format::Tsv => "a row of a table",
            Format::Grid => "several entries",
            Format::Stacked => "the clue to the line above it",
            Format::Board => "one puzzle over several rows",
        }
    }
}
