//! Finds a table's header, which may have other rows above it.

use std::collections::BTreeSet;

use super::names::{Name, is_usual_name};
use super::quiz::Quiz;
use super::{Shape, Table};
use crate::row::Row;
use crate::shape::{
    self, begins_in_lower_case, begins_in_upper_case, folded, is_word, share,
    word_count,
};
use crate::{Column, Options, Role, Warning};

/// How far down a header may be.
const MOST_ROWS_ABOVE: usize = 12;

/// The row of a table that may be its header.
#[derive(Default)]
pub struct Top {
    /// Its place in the sample.
    place: usize,
    /// How likely it is to be a header, from 0 to 1.
    likelihood: f32,
}

impl Top {
    /// `said` is the user's word on whether there is a header.
    pub fn of(table: &Table, said: Option<bool>, options: &Options) -> Self {
        let rows = &table.sample[..];
        let [first, below @ ..] = rows else { return Self::default() };
        if table.header.is_some()
            || table.shape == Shape::Entries
            || options.format == Some(crate::Format::Lines)
        {
            return Self::default();
        }
        let is_header = |&place: &usize| {
            let row = &rows[place];
            let is_alone = row.cells.len() == 1
                && is_usual_name(row.head())
                && share(&rows[place..], |row| row.cells.len() == 1) > 0.9;
            let is_named = has_names(row, options) || names_parts(row);
            Quiz::of(row).is_some()
                || ((is_alone || is_named) && is_clear_above(rows, place))
        };
        let is_open = table.shape != Shape::Clued;
        let named = (0..rows.len().min(MOST_ROWS_ABOVE))
            .find(|it| is_open && is_header(it));
        let likelihood = match said {
            Some(said) => f32::from(said),
            None if named.is_some() => 1.0,
            None if is_open && options.format.is_none() => {
                likelihood(first, below)
            }
            None => 0.0,
        };
        Self { place: named.unwrap_or(0), likelihood }
    }

    /// How many of the sampled rows are the header, or above it.
    pub fn rows(&self) -> usize {
        if self.likelihood >= 0.5 { self.place + 1 } else { 0 }
    }

    /// Whether the header has names that we know, or that the user gave.
    pub fn is_named(&self) -> bool {
        self.likelihood == 1.0
    }

    /// Whether the row could be either a header or an entry.
    pub fn is_doubtful(&self) -> bool {
        (0.35..0.85).contains(&self.likelihood)
    }

    /// Says how such a row was read.
    pub fn doubt(&self, row: &str) -> Warning {
        let (taken, other, answer) = match self.rows() {
            0 => ("an entry", "a header", "yes"),
            _ => ("a header", "an entry", "no"),
        };
        let message =
            format!("“{row}” was read as {taken}. It could be {other}.");
        Warning {
            option: Some(format!("--header {answer}")),
            ..Warning::plain(message)
        }
    }
}

/// The header of these rows, if it has names that we know.
pub fn named_header<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    options: &Options,
) -> Option<Row<'a>> {
    let mut table = Table::of(rows);
    let top = Top::of(&table, None, options);
    top.is_named().then(|| table.sample.swap_remove(top.place))
}

/// Whether cells are mostly known names, or hold one that the user gave.
fn has_names(row: &Row, options: &Options) -> bool {
    let mut cells = row.texts();
    if let Some(Column::Name(name)) = options.columns.first() {
        return cells.any(|cell| folded(cell) == folded(name));
    }
    let names: Vec<_> = cells.clone().filter_map(Name::of).collect();
    let languages =
        BTreeSet::from_iter(names.iter().flat_map(|it| it.language));
    let is_telling = names.iter().any(|name| name.is_telling);
    let has_word = names.iter().any(|it| it.role == Some(Role::Word));
    names.len() >= 2
        && if is_telling || languages.len() > 1 {
            names.len() * 4 >= cells.count()
        } else {
            has_word && names.len() * 4 >= cells.count() * 3
        }
}

/// Whether a row is like `Week 1, Week 2`, above a column of words for each.
pub fn names_parts(row: &Row) -> bool {
    let first = folded(row.head());
    let is_alike = |word: &&str| {
        shape::has_letter(word)
            && (shape::names_a_part(word) || first.contains(char::is_numeric))
            && Name::of(word).is_none_or(|it| !it.is_telling)
            && row.texts().all(|it| {
                (2..=4).contains(&word_count(it))
                    && shape::has_word_of(word, it)
            })
    };
    row.cells.len() > 1
        && row.texts().all(begins_in_upper_case)
        && first.split(' ').any(|it| is_alike(&it))
}

/// Whether a row is mostly names that we know.
pub fn is_header(row: &Row) -> bool {
    has_names(row, &Options::default()) || names_parts(row)
}

/// Whether what stands above a row is titles, not more rows like it: in a
/// list of opposites, `front, back` is no header.
fn is_clear_above(rows: &[Row], place: usize) -> bool {
    let (above, row) = (&rows[..place], &rows[place]);
    let is_apart = above.last().is_some_and(|it| it.number + 1 < row.number);
    let is_second_tier = place == 1 && row.texts().any(is_usual_name);
    let is_title = |it: &Row| {
        it.cells.len() < row.cells.len()
            || !is_word(it.head())
                && (shape::is_heading(it.head())
                    || shape::names_a_list(it.head()))
    };
    is_apart || is_second_tier || above.iter().all(is_title)
}

/// How likely a row is to be a header, though its names do not settle it.
fn likelihood(row: &Row, below: &[Row]) -> f32 {
    let is_label =
        |text: &str| shape::has_letter(text) && word_count(text) <= 4;
    if row.cells.len() < 2 || below.is_empty() || !row.texts().all(is_label) {
        return 0.0;
    }
    let names = || row.texts().map(Name::of);
    let known = share(names(), |name| name.is_some());
    let is_telling = names().flatten().any(|name| name.is_telling);
    let vouched = 0.8 * known + if is_telling { 0.5 } else { 0.0 };
    (oddness(row, below) + vouched).min(0.99)
}

/// How far a row of labels stands out from those below it, from 0 to 1: as
/// words do above numbers, or capitals above lower case.
fn oddness(first: &Row, below: &[Row]) -> f32 {
    let is_capitalised = first.texts().all(begins_in_upper_case);
    let column_oddness = |(column, label): &(usize, std::borrow::Cow<str>)| {
        let cells = || below.iter().filter_map(|row| row.get(*column));
        let unlike = |test: &dyn Fn(&str) -> bool| {
            cells().count() > 1 && !test(label) && share(cells(), test) > 0.9
        };
        let recurs =
            |text: &str| cells().filter(|it| *it == text).nth(1).is_some();
        let is_first = *column == first.cells[0].0;
        if unlike(&|it| shape::number(it).is_some() || shape::is_address(it))
            || unlike(&|it| !it.contains(shape::is_latin) && !it.is_ascii())
        {
            0.9
        } else if is_first
            && (is_capitalised && unlike(&begins_in_lower_case)
                || below.len() > 8 && unlike(&recurs))
        {
            0.7
        } else if is_capitalised
            && unlike(&|it| word_count(it) > word_count(label))
        {
            0.4
        } else {
            0.0
        }
    };
    first.cells.iter().map(column_oddness).fold(0.0, f32::max)
}
