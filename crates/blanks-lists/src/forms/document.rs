//! Headings, lists, tables and the prose between them, from Markdown or Word.

use crate::intake::Intake;
use crate::row::{self, Row};
use crate::shape::{is_prose, share, trimmed, word_count};
use crate::text::{self, Line};
use crate::{Layout, ReadError, Reason, table};

/// So much of a document in tables or in lists makes those its list.
const MAIN_SHARE: f32 = 0.4;

/// What one line or paragraph of a document is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Paragraph,
    /// A heading, with its level from 1.
    Heading(u8),
    /// An item of a list, with its depth from 1.
    Item(u8),
    /// A row of a table.
    Row,
    /// The same, which the document marks as naming the columns.
    Header,
}

#[derive(Clone, Default)]
pub struct Block {
    /// Its line or paragraph, from 1. Later blocks have no smaller numbers.
    pub number: usize,
    pub kind: Kind,
    /// Its text, or a row's cells, or an entry in bold and its clue.
    pub cells: Vec<String>,
}

impl Block {
    /// Adds to its last cell.
    pub fn write(&mut self, text: &str) {
        match self.cells.last_mut() {
            Some(cell) => cell.push_str(text),
            None => self.cells.push(text.into()),
        }
    }

    pub fn end_cell(&mut self) {
        self.write("");
        self.cells.push(String::new());
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|it| it.trim().is_empty())
    }

    pub fn is_row(&self) -> bool {
        matches!(self.kind, Kind::Row | Kind::Header)
    }

    fn is_heading(&self) -> bool {
        matches!(self.kind, Kind::Heading(_))
    }

    fn text(&self) -> &str {
        let mut cells = self.cells.iter().map(|it| trimmed(it));
        cells.find(|it| !it.is_empty()).unwrap_or_default()
    }

    fn row(&self) -> Row<'_> {
        Row::of(self.number, self.cells.iter().map(|it| trimmed(it)))
    }

    fn line(&self) -> Line<'_> {
        let line = Line::new(self.number, self.text());
        Line {
            kind: if self.is_heading() {
                row::Kind::Heading
            } else {
                line.kind
            },
            is_marked: matches!(self.kind, Kind::Item(_)),
            clue: self.cells.get(1).map(|it| trimmed(it)),
            ..line
        }
    }
}

/// Which parts of a document hold its list.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Tables,
    /// Its lists, in which an item below another may be the clue to it.
    Lists {
        are_nested_clues: bool,
    },
    /// Its headings of this level, each with the next block as its clue.
    Headings(u8),
    Paragraphs,
}

/// Reads the part that makes up most of a document.
pub fn read(
    mut blocks: Vec<Block>,
    layout: Layout,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    blocks.retain(|block| !block.is_empty());
    let part = Part::of(&blocks);
    if let Some((kind, block)) = part.passes_over(&blocks) {
        intake.leave_out(kind, &block.row().joined());
    }
    let outcome = match part {
        Part::Tables => read_tables(&blocks, intake),
        _ => text::read_lines(&part.lines(&blocks), intake),
    };
    (intake.report.layout, intake.report.separator) = (layout, None);
    outcome
}

impl Part {
    fn of(blocks: &[Block]) -> Self {
        let body = || blocks.iter().filter(|it| !it.is_heading());
        let rows = share(body(), Block::is_row);
        let items = share(body(), |it| matches!(it.kind, Kind::Item(_)));
        let nested = || body().filter(|it| matches!(it.kind, Kind::Item(2..)));
        let tops = body().filter(|it| it.kind == Kind::Item(1)).count();
        // Many short items below each are a category's words.
        let are_nested_clues = nested().count() * 2 >= tops
            && (nested().count() <= tops * 2
                || share(nested(), |it| word_count(it.text()) > 2) > 0.5);
        if let Some(level) = (1..=6).rev().find(|&it| are_defined(blocks, it))
        {
            Self::Headings(level)
        } else if rows >= MAIN_SHARE.max(items) {
            Self::Tables
        } else if items >= MAIN_SHARE {
            Self::Lists { are_nested_clues }
        } else {
            Self::Paragraphs
        }
    }

    /// Its blocks as lines, and the rest as headings or asides.
    fn lines(self, blocks: &[Block]) -> Vec<Line<'_>> {
        let aside = |block: &'_ Block, reason| match block.kind {
            Kind::Heading(_) => row::Kind::Heading,
            _ => row::Kind::Aside(reason),
        };
        let mut lines = Vec::new();
        let mut blocks = blocks.iter().peekable();
        while let Some(block) = blocks.next() {
            let line = block.line();
            lines.push(if self.has_entry(block) {
                let below = blocks
                    .next_if(|next| line.clue.is_none() && self.is_clue(next));
                let clue = below.map(Block::text).or(line.clue);
                Line {
                    clue,
                    kind: if block.is_heading() {
                        row::Kind::Listed
                    } else {
                        line.kind
                    },
                    ..line
                }
            } else if self.is_clue(block) {
                // More about an entry that has its clue is no loss.
                Line { kind: aside(block, Reason::Comment), ..line }
            } else {
                Line { kind: aside(block, Reason::Prose), ..line }
            });
        }
        lines
    }

    fn has_entry(self, block: &Block) -> bool {
        match self {
            Self::Headings(level) => block.kind == Kind::Heading(level),
            Self::Lists { are_nested_clues: true } => {
                block.kind == Kind::Item(1)
            }
            Self::Lists { .. } => matches!(block.kind, Kind::Item(_)),
            _ => !block.is_heading() && !block.is_row(),
        }
    }

    /// Whether a block is the clue to the entry above it.
    fn is_clue(self, block: &Block) -> bool {
        match self {
            Self::Headings(_) => !block.is_heading(),
            Self::Lists { are_nested_clues: true } => {
                matches!(block.kind, Kind::Item(2..))
            }
            _ => false,
        }
    }

    /// The first of a table or a list of words that is outside this part.
    fn passes_over(self, blocks: &[Block]) -> Option<(&str, &Block)> {
        let is_out = |it: &Block| match self {
            Self::Tables => !it.is_row(),
            _ => !self.has_entry(it) && !self.is_clue(it),
        };
        let is_word = |it: &Block| {
            matches!(it.kind, Kind::Item(1) | Kind::Paragraph)
                && word_count(it.text()) <= 2
        };
        let run = |test: &dyn Fn(&Block) -> bool| {
            let mut runs = blocks.windows(2);
            runs.find(|run| run.iter().all(|it| is_out(it) && test(it)))
                .map(|it| &it[0])
        };
        (run(&Block::is_row).map(|it| ("The table that begins", it)))
            .or(run(&is_word).map(|it| ("The list that begins", it)))
    }
}

/// Whether the headings of a level are terms, each with a definition below.
fn are_defined(blocks: &[Block], level: u8) -> bool {
    let terms =
        || blocks.windows(2).filter(|it| it[0].kind == Kind::Heading(level));
    let is_defined = |two: &[Block]| {
        let below = two[1].text();
        let head = text::Separator::Join("\t").split(below).map(|it| it.0);
        word_count(two[0].text()) <= 4
            && two[1].cells.len() == 1
            && !two[1].is_heading()
            && is_prose(below)
            && !text::reads_as_list(below)
            && head.is_none_or(|it| word_count(it) > 3)
    };
    let short = blocks
        .iter()
        .filter(|it| !it.is_heading() && word_count(it.text()) <= 2);
    let count = terms().count();
    count > 2
        && count * 12 > blocks.len()
        && short.count() < count
        && share(terms(), is_defined) > 0.7
}

/// Reads each table by its own header, under the heading above it.
fn read_tables(
    blocks: &[Block],
    intake: &mut Intake,
) -> Result<(), ReadError> {
    for run in blocks.chunk_by(|a, b| a.is_row() && b.kind == Kind::Row) {
        let first = &run[0];
        let rows =
            Vec::from_iter(run.iter().map(|it| it.row().perhaps_heading()));
        if first.is_heading() {
            intake.heading(first.number, first.text().trim_end_matches(':'));
        } else if !first.is_row() {
            first.row().skip(Reason::Prose, intake);
        } else if first.kind == Kind::Header && run.len() > 1 {
            rows[0].skip(Reason::Header, intake);
            table::read(Some(first.row()), rows[1..].iter().cloned(), intake)?;
        } else if let Some(lines) = text::typed_in(&rows) {
            text::read_lines(&lines, intake)?;
        } else {
            table::read(None, rows.into_iter(), intake)?;
        }
    }
    Ok(())
}
