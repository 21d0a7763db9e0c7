//! The ways that people part an entry from what follows it on a line.

use super::line::Line;
use super::run_on::MARKS;
use crate::row::{Kind, MOST_COLUMNS, Row};
use crate::shape::{self, JOINS, Mark, number, trimmed};

/// What stands between the parts of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator<'a> {
    /// This mark between any number of cells, as two spaces can be.
    Each(&'a str),
    /// The first of this mark: `cat: purrs`.
    First(&'a str),
    /// This join, or else the first of the others that we teach.
    Join(&'a str),
    /// Whatever join or mark comes first, while the form is not yet known.
    Any,
    /// A part of speech: `purr (v.) to hum`.
    Tag,
    /// A change of script: `cat кошка`.
    Script,
    /// The first dash or arrow that is not inside a word: `cat - purrs`.
    Dash,
    /// `cat (purrs)`
    Brackets,
    /// `cat 120` or `120 cat`, and perhaps a part of speech as well.
    Count { is_tagged: bool },
}

impl Separator<'_> {
    /// What a report calls it.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Dash | Self::Join(" - " | " – " | " — ") => {
                Some("dashes")
            }
            Self::First(mark) | Self::Each(mark) | Self::Join(mark) => {
                Self::name_of(
                    mark.trim_matches(' ').chars().next().unwrap_or(' '),
                )
            }
            Self::Brackets => Some("brackets"),
            Self::Script | Self::Count { .. } => Some("spaces"),
            Self::Tag | Self::Any => None,
        }
    }

    /// What a report calls a mark.
    pub fn name_of(mark: char) -> Option<&'static str> {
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

    /// A line's cells.
    pub fn row<'l>(self, line: &Line<'l>) -> Row<'l> {
        if line.kind != Kind::Listed || line.clue.is_some() {
            return line.whole(line.text);
        }
        let is_table = match self {
            Self::Any => {
                shape::marks(line.text).filter(Mark::is_delimiter).count() > 1
            }
            _ => matches!(self, Self::Each(_)),
        };
        let most = if is_table { MOST_COLUMNS } else { 2 };
        let mut row = Row::default();
        let (mut column, mut rest) = (0, line.text);
        while column + 1 < most
            && let Some((head, tail)) = self.split(rest)
        {
            row.put(column, unquoted(head).into());
            (column, rest) = (column + 1, tail);
        }
        row.put(column, unquoted(rest).into());
        line.becoming(row)
    }

    /// A line's first part and the rest, if it has both.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let (head, rest) = match self {
            Self::Each(mark) => line.split_once(mark)?,
            Self::First(mark) => {
                let (head, rest) = line.split_once(mark)?;
                (head, rest.trim_start_matches(mark).trim_start_matches('>'))
            }
            Self::Join(usual) => around_join(line, usual)?,
            Self::Any => around_any(line)?,
            Self::Tag => {
                let (head, rest) = shape::around_part_of_speech(line)?;
                Some((head, after_marks(rest)))
                    .filter(|it| !it.1.is_empty())?
            }
            Self::Script => line.split_at(shape::script_change(line)?),
            Self::Dash => around_dash(line)?,
            Self::Brackets => line.strip_suffix(')')?.split_once(" (")?,
            Self::Count { is_tagged } => counted(line, is_tagged)?,
        };
        Some((trimmed(head), trimmed(rest)))
    }
}

/// What stands before the first of the joins that we teach, and that join.
pub fn first_join(line: &str) -> Option<(&str, &'static str)> {
    let found = JOINS.iter().filter_map(|&it| Some((line.find(it)?, it)));
    found.min().map(|(at, join)| (&line[..at], join))
}

/// A line may end in its join, with the clue still to be written. Tabs may
/// line up another join.
fn around_join<'l>(line: &'l str, usual: &str) -> Option<(&'l str, &'l str)> {
    let other = || line.split_once(first_join(line)?.1);
    let unclued = line.strip_suffix(usual.trim_end_matches(' ')).zip(Some(""));
    let (head, rest) = line.split_once(usual).or_else(other).or(unclued)?;
    let lined_up = JOINS.iter().find_map(|it| {
        rest.trim_start().strip_prefix(it.trim_start_matches(' '))
    });
    Some((head, lined_up.filter(|_| usual == "\t").unwrap_or(rest)))
}

fn around_any(line: &str) -> Option<(&str, &str)> {
    let is_gap = |it: &Mark| it.before.is_some() && !it.is_in_word();
    let marked = shape::marks(line).find(is_gap).map(|it| it.start);
    let ends = [marked, line.find(MARKS), line.find("  "), line.find(" (")];
    let (head, rest) = line.split_at(ends.into_iter().flatten().min()?);
    Some((head, after_marks(rest)))
}

fn after_marks(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_whitespace() || shape::is_mark(c))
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

/// The entry and the count on a line of a frequency list. Of several numbers
/// the largest is the count, and the others are ranks or rates.
fn counted(line: &str, is_tagged: bool) -> Option<(&str, &str)> {
    let pieces = line.split_whitespace();
    let numbers = pieces.clone().filter_map(|it| Some((number(it)?, it)));
    let (_, count) = numbers.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let mut words = pieces.filter(|it| number(it).is_none());
    if is_tagged {
        words.next_back().filter(|it| shape::is_part_of_speech(it))?;
    }
    let start = |piece: &str| piece.as_ptr().addr() - line.as_ptr().addr();
    let first = words.next()?;
    let last = words.next_back().unwrap_or(first);
    let entry = start(first)..start(last) + last.len();
    (!entry.contains(&start(count))).then(|| (&line[entry], count))
}

/// One side of a pair, without quotes that are around the whole of it.
fn unquoted(side: &str) -> &str {
    let inner = side.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    inner.filter(|it| !it.contains('"')).unwrap_or(side)
}
