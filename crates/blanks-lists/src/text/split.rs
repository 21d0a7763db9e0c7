//! Divides text into rows of cells.
//!
//! A strict CSV parser will not do here. Typed lists put a space before a
//! quoted cell, or begin a clue with a quotation, and one stray quote must
//! not swallow the lines after it.

use std::borrow::Cow;

use super::trim::Trim;
use crate::Layout;
use crate::shape::{self, JOINS, number, trimmed};
use crate::table::{MOST_COLUMNS, Row};

/// How far to look for the end of a quoted cell.
const MOST_QUOTED_BYTES: usize = 32 << 10;

/// What stands between the parts of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator<'a> {
    /// This character between any number of cells, which may be quoted.
    Delimiter(char),
    /// The same, but not before a space: `cat,purrs, naps` has two cells.
    Tight(char),
    /// This mark between any number of cells, as two spaces can be.
    Each(&'a str),
    /// The first of this mark: `cat: purrs`.
    First(&'a str),
    /// This join, or else the first of the others that we teach.
    Join(&'a str),
    /// A part of speech: `purr (v.) to hum`.
    Tag,
    /// A change of script: `cat кошка`.
    Script,
    /// The first dash or arrow that is not inside a word: `cat - purrs`.
    Dash,
    /// `cat (purrs)`
    Brackets,
    /// `cat 120`
    CountLast,
    /// `120 cat`
    CountFirst,
    /// `120 cat noun`, with the count in any place.
    CountTagged,
}

impl Separator<'_> {
    pub fn layout(self) -> Layout {
        match self {
            Self::Delimiter(_) | Self::Tight(_) | Self::Each(_) => {
                Layout::Table
            }
            Self::CountLast | Self::CountFirst | Self::CountTagged => {
                Layout::Counts
            }
            _ => Layout::Pairs,
        }
    }

    pub fn delimiter(self) -> Option<char> {
        match self {
            Self::Delimiter(c) | Self::Tight(c) => Some(c),
            _ => None,
        }
    }

    pub fn name(self) -> Option<&'static str> {
        let mark = match self {
            Self::Delimiter(c) | Self::Tight(c) => c,
            Self::Dash | Self::Join(" - " | " – " | " — ") => {
                return Some("dashes");
            }
            Self::First(mark) | Self::Each(mark) | Self::Join(mark) => {
                mark.trim_matches(' ').chars().next().unwrap_or(' ')
            }
            Self::Brackets => return Some("brackets"),
            Self::Tag => return None,
            _ => ' ',
        };
        Some(match mark {
            '\t' => "tabs",
            ' ' => "spaces",
            ',' | '，' | '،' => "commas",
            ';' => "semicolons",
            ':' | '：' => "colons",
            '|' => "bars",
            '=' => "equals signs",
            '/' => "slashes",
            '-' => "hyphens",
            _ => return None,
        })
    }

    /// The cells that one line would have.
    pub fn cells<'l>(self, line: &'l str) -> Vec<Cow<'l, str>>
    where
        Self: 'l,
    {
        let row = Rows::new(line, self).next().unwrap_or_default();
        row.cells.into_iter().map(|(_, text)| text).collect()
    }

    /// The row of one line, which has no quoted cell that goes on below.
    pub fn row(self, number: usize, line: &str) -> Row<'_> {
        let most =
            if matches!(self, Self::Each(_)) { MOST_COLUMNS } else { 2 };
        let mut row = Row::new(number);
        let (mut column, mut rest) = (0, line);
        while column + 1 < most
            && let Some((head, tail)) = self.split(rest)
        {
            row.put(column, unquoted(head).into());
            (column, rest) = (column + 1, tail);
        }
        row.put(column, unquoted(rest).into());
        row
    }

    /// A line's first part and the rest, if it has both.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let (head, rest) = match self {
            Self::Delimiter(c) | Self::Tight(c) => line.split_once(c)?,
            Self::Each(mark) => line.split_once(mark)?,
            Self::First(mark) => {
                let (head, rest) = line.split_once(mark)?;
                (head, rest.trim_start_matches(mark).trim_start_matches('>'))
            }
            Self::Join(usual) => around_join(line, usual)?,
            Self::Tag => {
                let (head, rest) = shape::around_part_of_speech(line)?;
                let rest =
                    rest.trim_start().trim_start_matches(shape::is_mark);
                Some((head, rest)).filter(|_| !rest.is_empty())?
            }
            Self::Script => line.split_at(shape::script_change(line)?),
            Self::Dash => around_dash(line)?,
            Self::Brackets => line.strip_suffix(')')?.split_once(" (")?,
            Self::CountLast => counted(line)?,
            Self::CountTagged => {
                tagged(line).map(|[word, count, _]| (word, count))?
            }
            Self::CountFirst => {
                let (count, word) = line.split_once(char::is_whitespace)?;
                number(count).map(|_| (word, count))?
            }
        };
        let (head, rest) = (trimmed(head), trimmed(rest));
        let is_heading =
            matches!(self, Self::First(":" | "：")) && rest.is_empty();
        (!is_heading).then_some((head, rest))
    }
}

/// A pasted table that is no list of words: its delimiter, and each row that
/// has anything in it, with a cell for each column up to its last.
pub fn rows_of(text: &str) -> (char, Vec<Vec<String>>) {
    let text = text.replace('\r', "\n");
    let lines_with =
        |c: &char| text.lines().filter(|it| it.contains(*c)).count();
    let mark = [';', ','].into_iter().rev().max_by_key(lines_with);
    let delimiter = mark.filter(|_| !text.contains('\t')).unwrap_or('\t');
    let cells = |row: Row<'_>| {
        let mut cells = Vec::new();
        for (column, cell) in row.cells {
            cells.resize(column, String::new());
            cells.push(cell.into_owned());
        }
        cells.iter().any(|it| !it.is_empty()).then_some(cells)
    };
    let rows = Rows::new(&text, Separator::Delimiter(delimiter));
    (delimiter, rows.filter_map(cells).collect())
}

/// The entry and the first of the numbers that end a line.
pub fn counted(line: &str) -> Option<(&str, &str)> {
    let peel = |text| {
        let (head, last) = str::rsplit_once(text, char::is_whitespace)?;
        number(last).map(|_| (head.trim_end(), last))
    };
    std::iter::successors(peel(line), |&(head, _)| peel(head)).last()
}

/// The word, the count and the tag on a line of a tagged frequency list. Of
/// several numbers the largest is the count, and the others ranks or rates.
pub fn tagged(line: &str) -> Option<[&str; 3]> {
    let pieces = line.split_whitespace();
    let numbers = pieces.clone().filter_map(|it| Some((number(it)?, it)));
    let (_, count) = numbers.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let mut texts = pieces.filter(|it| number(it).is_none());
    let (word, tag) = (texts.next()?, texts.next()?);
    texts.next().is_none().then_some([word, count, tag])
}

/// A line may end in its join, with the clue still to be written.
fn around_join<'l>(line: &'l str, usual: &str) -> Option<(&'l str, &'l str)> {
    let others = JOINS.iter().filter_map(|it| line.split_once(it));
    let unclued = line.strip_suffix(usual.trim_end_matches(' ')).zip(Some(""));
    line.split_once(usual).or(others.min_by_key(|it| it.0.len())).or(unclued)
}

fn around_dash(line: &str) -> Option<(&str, &str)> {
    line.match_indices(['-', '–', '—', '→']).find_map(|(at, dash)| {
        let head = &line[..at];
        let rest = &line[at + dash.len()..];
        let rest = rest.strip_prefix(['-', '>']).unwrap_or(rest);
        let is_apart = dash != "-"
            || head.ends_with(char::is_whitespace)
            || rest.starts_with(char::is_whitespace);
        (is_apart && !head.is_empty()).then_some((head, rest))
    })
}

/// The rows of a text, numbered by the line that each begins on.
#[derive(Clone)]
pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: Separator<'a>,
    trim: Option<Trim>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Separator<'a>) -> Self {
        Self { rest: text, line: 0, separator, trim: None }
    }

    /// Drops bullets and numbers from the front of each row.
    pub fn trimmed(self, trim: Trim) -> Self {
        Self { trim: Some(trim), ..self }
    }

    fn take_line(&mut self) -> &'a str {
        let (line, rest) =
            self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.rest = rest;
        trimmed(line)
    }

    fn split_cells(&mut self, delimiter: char, row: &mut Row<'a>) {
        for column in 0..MOST_COLUMNS {
            let quoted = self.take_quoted(delimiter);
            row.is_quoted |= quoted.is_some() && row.cells.is_empty();
            let cell = quoted.unwrap_or_else(|| {
                let cell = trimmed(self.take_bare(delimiter));
                let trim = self.trim.filter(|_| row.cells.is_empty());
                trim.map_or(cell, |trim| trim.start(cell)).into()
            });
            row.put(column, unguarded(cell));
            match self.rest.strip_prefix(delimiter) {
                Some(rest) => self.rest = rest,
                None => break,
            }
        }
        row.put(MOST_COLUMNS, self.take_line().into());
    }

    fn take_bare(&mut self, delimiter: char) -> &'a str {
        let is_tight = matches!(self.separator, Separator::Tight(_));
        let mut ends = self.rest.match_indices([delimiter, '\n']);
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
    fn take_quoted(&mut self, delimiter: char) -> Option<Cow<'a, str>> {
        let is_padding = |c| c == ' ' && delimiter != ' ';
        let body =
            self.rest.trim_start_matches(is_padding).strip_prefix('"')?;
        let end = closing_quote(body)?;
        let rest = body[end + 1..].trim_start_matches(is_padding);
        if !rest.is_empty() && !rest.starts_with([delimiter, '\n']) {
            return None;
        }
        let cell = trimmed(&body[..end]);
        self.line += body[..end].matches('\n').count();
        self.rest = rest;
        Some(if cell.contains('"') {
            cell.replace("\"\"", "\"").into()
        } else {
            cell.into()
        })
    }
}

/// One side of a pair, without quotes that are around the whole of it.
fn unquoted(side: &str) -> &str {
    let inner = side.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|it| !it.contains('"')).unwrap_or(side)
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

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        self.line += 1;
        let Some(delimiter) = self.separator.delimiter() else {
            let line = self.take_line();
            let line = self.trim.map_or(line, |trim| trim.line(line));
            return Some(self.separator.row(self.line, line));
        };
        let mut row = Row::new(self.line);
        self.split_cells(delimiter, &mut row);
        Some(row)
    }
}
