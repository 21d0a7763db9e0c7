//! Divides text into rows of cells.
//!
//! A strict CSV parser will not do here. Typed lists put a space before a
//! quoted cell, or begin a clue with a quotation, and one stray quote must
//! not swallow the lines after it.

use std::borrow::Cow;

use super::trim::Trim;
use crate::Layout;
use crate::shape::{number, trimmed};
use crate::table::{MOST_COLUMNS, Row};

/// How far to look for the end of a quoted cell.
const MOST_QUOTED_BYTES: usize = 32 << 10;

/// What stands between the parts of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// This character between any number of cells, which may be quoted.
    Delimiter(char),
    /// The same, but not before a space: `cat,purrs, naps` has two cells.
    Tight(char),
    /// Two or more spaces between any number of cells.
    Gap,
    /// The first of this character: `cat: purrs`.
    First(char),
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

impl Separator {
    pub fn layout(self) -> Layout {
        match self {
            Self::Delimiter(_) | Self::Tight(_) | Self::Gap => Layout::Table,
            Self::First(_) | Self::Dash | Self::Brackets => Layout::Pairs,
            Self::CountLast | Self::CountFirst | Self::CountTagged => {
                Layout::Counts
            }
        }
    }

    pub fn delimiter(self) -> Option<char> {
        match self {
            Self::Delimiter(c) | Self::Tight(c) => Some(c),
            _ => None,
        }
    }

    pub fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::Delimiter(c) | Self::Tight(c) | Self::First(c) => match c {
                '\t' => "tabs",
                ',' | '，' | '،' => "commas",
                ';' => "semicolons",
                ':' | '：' => "colons",
                '|' => "bars",
                '=' => "equals signs",
                '/' => "slashes",
                '-' => "hyphens",
                _ => return None,
            },
            Self::Dash => "dashes",
            Self::Brackets => "brackets",
            Self::Gap
            | Self::CountLast
            | Self::CountFirst
            | Self::CountTagged => "spaces",
        })
    }

    /// The cells that one line would have.
    pub fn cells(self, line: &str) -> Vec<Cow<'_, str>> {
        let row = Rows::new(line, self).next().unwrap_or_default();
        row.cells.into_iter().map(|(_, text)| text).collect()
    }

    /// A line's first part and the rest, if it has both.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let (head, rest) = match self {
            Self::Delimiter(c) | Self::Tight(c) => line.split_once(c)?,
            Self::Gap => line.split_once("  ")?,
            Self::First(c) => {
                let (head, rest) = line.split_once(c)?;
                (head, rest.trim_start_matches([c, '>']))
            }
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
        let is_heading = self == Self::First(':') && rest.is_empty();
        (!is_heading).then_some((head, rest))
    }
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
    separator: Separator,
    trim: Option<Trim>,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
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

    fn split_line(&mut self, row: &mut Row<'a>) {
        let line = self.take_line();
        let mut rest = self.trim.map_or(line, |trim| trim.line(line));
        let most =
            if self.separator == Separator::Gap { MOST_COLUMNS } else { 2 };
        let mut column = 0;
        while column + 1 < most
            && let Some((head, tail)) = self.separator.split(rest)
        {
            row.put(column, head.into());
            (column, rest) = (column + 1, tail);
        }
        row.put(column, rest.into());
    }

    fn split_cells(&mut self, delimiter: char, row: &mut Row<'a>) {
        for column in 0..MOST_COLUMNS {
            let cell = self.take_quoted(delimiter).unwrap_or_else(|| {
                let cell = trimmed(self.take_bare(delimiter));
                let trim = self.trim.filter(|_| row.cells.is_empty());
                trim.map_or(cell, |trim| trim.start(cell)).into()
            });
            row.put(column, cell);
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
        Some(match cell.contains('"') {
            true => cell.replace("\"\"", "\"").into(),
            false => cell.into(),
        })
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
        let mut row = Row { number: self.line, cells: Vec::new() };
        match self.separator.delimiter() {
            Some(delimiter) => self.split_cells(delimiter, &mut row),
            None => self.split_line(&mut row),
        }
        Some(row)
    }
}
