//! The ways that a text can be laid out, and the rows that each makes of it.

use super::cards;
use super::cells::Delimiter;
use super::line::Line;
use super::run_on::{self, Gaps};
use super::sample::Sample;
use super::split::Separator;
use super::trim::Trim;
use crate::row::{Kind, Row};
use crate::table::{Shape, Table};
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
    /// A table, whose cells may be quoted.
    Delimited(Delimiter),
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

impl<'a> Form<'a> {
    /// The rows that it makes of some lines of a text.
    pub fn rows<'s>(
        self,
        trim: Trim,
        lines: impl Iterator<Item = Line<'a>> + Clone + 's,
    ) -> Box<dyn Iterator<Item = Row<'a>> + 's>
    where
        'a: 's,
    {
        let split =
            |it: Separator<'a>| lines.clone().map(move |line| it.row(&line));
        let tabbed = split(Separator::First("\t"));
        match self {
            // A tab is never part of an entry, so it brings a clue even if
            // the sample had none.
            Self::Lines => Box::new(lines.map(move |line| {
                let entry = if line.kind == Kind::Listed {
                    trim.entry(line.raw)
                } else {
                    line.text
                };
                match entry.split_once('\t') {
                    Some((text, clue)) => {
                        Line { clue: Some(clue), ..line }.whole(text)
                    }
                    None => line.whole(entry),
                }
            })),
            Self::Clued(join) => Box::new(split(Separator::Join(join))),
            Self::Split(separator) => Box::new(split(separator)),
            Self::Delimited(it) => {
                Box::new(it.rows(lines, trim).map(Row::perhaps_heading))
            }
            Self::RunOn(gaps) => {
                Box::new(lines.flat_map(move |it| run_on::rows(it, gaps)))
            }
            Self::Stacked => Box::new(cards::stacked(tabbed).into_iter()),
            Self::Continued => Box::new(cards::continued(tabbed).into_iter()),
            Self::Cards(side) => {
                Box::new(cards::along_lines(lines, side).into_iter())
            }
            Self::Labelled => {
                Box::new(cards::labelled(split(cards::LABEL)).into_iter())
            }
            Self::Board => Box::new(lines.map(|line| {
                line.becoming(Row::of(0, [line.text.replace(';', " ")]))
            })),
        }
    }

    /// The table that it makes of the start of a text.
    pub fn table(self, sample: &Sample<'a>, cost: f32) -> Table<'a> {
        let shape = match self {
            Self::Lines | Self::RunOn(_) | Self::Board => Shape::Entries,
            Self::Clued(_) => Shape::Clued,
            Self::Delimited(it) => Shape::Delimited(it.mark),
            Self::Split(Separator::Each(_)) | Self::Labelled => Shape::Columns,
            Self::Split(Separator::Count { .. }) => Shape::Counts,
            _ => Shape::Pairs,
        };
        let mut rows = self.rows(sample.trim, sample.lines.iter().copied());
        let header = (self == Self::Labelled).then(|| rows.next()).flatten();
        Table { header, shape, cost, ..Table::of(rows) }
    }

    /// The format that asks for this form.
    pub fn format(self) -> Format {
        match self {
            Self::Lines => Format::Lines,
            Self::Delimited(it) if it.mark == '\t' => Format::Tsv,
            Self::Delimited(_) => Format::Csv,
            Self::Split(Separator::Count { .. }) => Format::Counts,
            Self::RunOn(_) => Format::Grid,
            Self::Stacked | Self::Labelled => Format::Stacked,
            Self::Board => Format::Board,
            _ => Format::Pairs,
        }
    }

    /// Its layout, and what stands between the parts of its lines.
    pub fn layout(self) -> (Layout, Option<&'static str>) {
        match self {
            Self::Lines | Self::Board => (Layout::Lines, None),
            Self::Clued(join) => (Layout::Pairs, Separator::Join(join).name()),
            Self::Split(it @ Separator::Each(_)) => (Layout::Table, it.name()),
            Self::Split(it @ Separator::Count { .. }) => {
                (Layout::Counts, it.name())
            }
            Self::Split(it) => (Layout::Pairs, it.name()),
            Self::Delimited(it) => {
                (Layout::Table, Separator::name_of(it.mark))
            }
            Self::RunOn(Gaps::Marks) => (Layout::Grid, None),
            Self::RunOn(Gaps::Spaces) => (Layout::Grid, Some("spaces")),
            Self::Stacked | Self::Cards(_) => (Layout::Pairs, None),
            Self::Continued => (Layout::Pairs, Some("tabs")),
            Self::Labelled => (Layout::Table, None),
        }
    }

    /// Whether it has an entry and then other things on each line.
    pub fn is_tabular(self) -> bool {
        matches!(self, Self::Split(_) | Self::Delimited(_))
    }

    /// Whether a person would call it another reading than that one.
    pub fn differs_from(self, other: Self) -> bool {
        self.description() != other.description()
            && !(self.is_tabular() && other.is_tabular())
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
