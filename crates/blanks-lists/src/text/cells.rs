//! Divides delimited text into rows of cells.
//!
//! A strict CSV parser will not do here. Typed lists put a space before a
//! quoted cell, or begin a clue with a quotation, and one stray quote must
//! not swallow the lines after it.

use std::borrow::Cow;

use super::line::{self, Line};
use super::trim::Trim;
use crate::row::{Kind, MOST_COLUMNS, Row};
use crate::shape::trimmed;

/// How far to look for the end of a quoted cell.
const MOST_QUOTED_BYTES: usize = 32 << 10;

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delimiter {
    pub mark: char,
    /// Whether it parts nothing before a space: `cat,purrs, naps`.
    pub is_tight: bool,
}

/// The rows of a text that has no titles, headings or trimmings.
pub fn delimited(
    text: &str,
    mark: char,
) -> impl Iterator<Item = Row<'_>> + Clone {
    Delimiter { mark, is_tight: false }.rows(line::of(text), Trim::default())
}

/// A pasted table that is no list of words: its delimiter, and each row that
/// has anything in it, with a cell for each column up to its last.
pub fn rows_of(text: &str) -> (char, Vec<Vec<String>>) {
    let text = text.replace('\r', "\n");
    let lines_with =
        |c: &char| text.lines().filter(|it| it.contains(*c)).count();
    let mark = [';', ','].into_iter().rev().max_by_key(lines_with);
    let mark = mark.filter(|_| !text.contains('\t')).unwrap_or('\t');
    let cells = |row: Row<'_>| {
        let mut cells = Vec::new();
        for (column, cell) in row.cells {
            cells.resize(column, String::new());
            cells.push(cell.into_owned());
        }
        cells
    };
    let lines = line::of(&text).map(|it| Line { kind: Kind::Listed, ..it });
    let rows =
        Delimiter { mark, is_tight: false }.rows(lines, Trim::default());
    (mark, rows.filter(Row::is_listed).map(cells).collect())
}

impl Delimiter {
    /// A row for each line, but for those that a quoted cell runs over.
    pub fn rows<'a>(
        self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
        trim: Trim,
    ) -> impl Iterator<Item = Row<'a>> + Clone {
        let mut quoted_lines = 0..0;
        lines.filter_map(move |line| {
            if quoted_lines.contains(&line.number) {
                return None;
            } else if line.kind != Kind::Listed || line.clue.is_some() {
                return Some(line.whole(line.text));
            }
            let mut cursor =
                Cursor { delimiter: self, rest: line.onward, breaks: 0 };
            let row = line.becoming(cursor.row(trim));
            quoted_lines = line.number + 1..line.number + 1 + cursor.breaks;
            Some(row)
        })
    }
}

/// Where the reading of one row has got to.
struct Cursor<'a> {
    delimiter: Delimiter,
    rest: &'a str,
    /// How many line breaks its quoted cells have had.
    breaks: usize,
}

impl<'a> Cursor<'a> {
    fn row(&mut self, trim: Trim) -> Row<'a> {
        let mut row = Row::default();
        for column in 0..MOST_COLUMNS {
            let cell = self.take_quoted().unwrap_or_else(|| {
                let cell = trimmed(self.take_bare());
                if row.cells.is_empty() { trim.start(cell) } else { cell }
                    .into()
            });
            row.put(column, unguarded(cell));
            match self.rest.strip_prefix(self.delimiter.mark) {
                Some(rest) => self.rest = rest,
                None => return row,
            }
        }
        row.put(MOST_COLUMNS, self.rest.lines().next().unwrap_or("").into());
        row
    }

    fn take_bare(&mut self) -> &'a str {
        let Delimiter { mark, is_tight } = self.delimiter;
        let mut ends = self.rest.match_indices([mark, '\n']);
        let end = ends.find(|&(at, found)| {
            let is_prose = self.rest[at + found.len()..].starts_with(' ');
            found == "\n" || !(is_tight && is_prose)
        });
        let end = end.map_or(self.rest.len(), |(at, _)| at);
        let (cell, rest) = self.rest.split_at(end);
        self.rest = rest;
        cell
    }

    /// The next cell, if it is quoted from one end to the other.
    fn take_quoted(&mut self) -> Option<Cow<'a, str>> {
        let mark = self.delimiter.mark;
        let is_padding = |c| c == ' ' && mark != ' ';
        let body =
            self.rest.trim_start_matches(is_padding).strip_prefix('"')?;
        let end = closing_quote(body)?;
        let rest = body[end + 1..].trim_start_matches(is_padding);
        if !rest.is_empty() && !rest.starts_with([mark, '\n']) {
            return None;
        }
        let cell = trimmed(&body[..end]);
        self.breaks += body[..end].matches('\n').count();
        self.rest = rest;
        Some(if cell.contains('"') {
            cell.replace("\"\"", "\"").into()
        } else {
            cell.into()
        })
    }
}

/// A cell without the apostrophes that keep a spreadsheet from taking it, or
/// a part of it after a semicolon, for a formula.
fn unguarded(cell: Cow<'_, str>) -> Cow<'_, str> {
    fn bare(part: &str) -> &str {
        let is_risky =
            |it: &&str| it.trim_start().starts_with(['=', '+', '-', '@']);
        part.strip_prefix('\'').filter(is_risky).unwrap_or(part)
    }
    if cell.contains('\'') {
        cell.split(';').map(bare).collect::<Vec<_>>().join(";").into()
    } else {
        cell
    }
}

/// Where the first quote stands that is not doubled.
fn closing_quote(body: &str) -> Option<usize> {
    let bytes = &body.as_bytes()[..body.len().min(MOST_QUOTED_BYTES)];
    let mut quotes = memchr::memchr_iter(b'"', bytes);
    loop {
        let at = quotes.next()?;
        if bytes.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        quotes.next();
    }
}
