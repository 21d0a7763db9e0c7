//! Finds where a table begins: below its titles, and perhaps at a header.

use std::collections::BTreeSet;

use super::names::{Name, is_usual_name};
use super::quiz::Quiz;
use super::{Row, sample};
use crate::shape::{
    self, begins_in_upper_case, folded, is_word, share, word_count,
};
use crate::{Column, Options, Role, judge};

/// How far down a header may be.
const MOST_ROWS_ABOVE: usize = 12;

/// How a table begins.
#[derive(Default)]
pub struct Top {
    /// The place in the sample of its first row below any titles.
    pub place: usize,
    /// How likely that row is to be a header, from 0 to 1.
    likelihood: f32,
}

impl Top {
    pub fn of(rows: &[Row], options: &Options) -> Self {
        let is_header = |&place: &usize| {
            let row = &rows[place];
            let is_alone = row.cells.len() == 1
                && row.texts().all(is_usual_name)
                && share(&rows[place..], |row| row.cells.len() == 1) > 0.9;
            let is_named =
                is_certain_header(row.texts(), options) || names_parts(row);
            Quiz::of(row).is_some()
                || ((is_alone || is_named) && is_clear_above(rows, place))
        };
        let named = (0..rows.len().min(MOST_ROWS_ABOVE)).find(is_header);
        if let Some(place) = named {
            return Self { place, likelihood: 1.0 };
        }
        let place = titles(rows);
        match &rows[place..] {
            [row, below @ ..] if options.format.is_none() => {
                Self { place, likelihood: likelihood(row, below) }
            }
            _ => Self { place, likelihood: 0.0 },
        }
    }

    pub fn is_header(&self) -> bool {
        self.likelihood >= 0.5
    }

    /// Whether the header has names that we know, or that the user gave.
    pub fn is_named(&self) -> bool {
        self.likelihood == 1.0
    }

    /// Whether the row could be either a header or an entry.
    pub fn is_doubtful(&self) -> bool {
        (0.35..0.85).contains(&self.likelihood)
    }
}

/// The header of these rows, if it has names that we know.
pub fn named_header<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    options: &Options,
) -> Option<Row<'a>> {
    let mut rows = sample(rows);
    let top = Top::of(&rows, options);
    top.is_named().then(|| rows.swap_remove(top.place))
}

/// Whether cells are mostly known names, or hold one that the user gave.
fn is_certain_header<'a>(
    mut cells: impl Iterator<Item = &'a str> + Clone,
    options: &Options,
) -> bool {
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
    is_certain_header(row.texts(), &Options::default()) || names_parts(row)
}

/// Whether a line of text would be a header, split at its delimiters.
pub fn is_header_line(line: &str) -> bool {
    is_certain_header(line.split(['\t', ',', ';', '|']), &Options::default())
}

/// Whether what stands above a row is titles, not more rows like it: in a
/// list of opposites, `front, back` is no header.
fn is_clear_above(rows: &[Row], place: usize) -> bool {
    let (above, row) = (&rows[..place], &rows[place]);
    let is_apart = above.last().is_some_and(|it| it.number + 1 < row.number);
    let is_second_tier = place == 1 && row.texts().any(is_usual_name);
    let is_title = |it: &Row| {
        it.cells.len() < row.cells.len()
            || it
                .texts()
                .next()
                .is_some_and(|it| !is_word(it) && is_titled(it))
    };
    is_apart || is_second_tier || above.iter().all(is_title)
}

fn is_titled(text: &str) -> bool {
    shape::is_heading(text) || shape::names_a_list(text)
}

/// How many of the first rows are titles, in a table with no known header.
/// A row like the rest is an entry, even if it lacks a clue.
fn titles(rows: &[Row]) -> usize {
    let narrow = rows.iter().take_while(|row| row.cells.len() == 1).count();
    let (above, below) = rows.split_at(narrow.max(1).min(rows.len()));
    let (Some(last), Some(next)) = (above.last(), below.first()) else {
        return 0;
    };
    let is_apart = next.number > last.number + 1
        && below.get(1).is_none_or(|it| it.number == next.number + 1);
    let has_word_heads = share(below, |row| is_word(row.head())) > 0.8;
    let is_full = share(below, |row| row.cells.len() > 1) > 0.9;
    let has_capitals =
        share(below, |it| begins_in_upper_case(it.head())) > 0.3;
    let is_unlike = |row: &Row| {
        let head = row.head();
        let is_longer = has_word_heads && !is_word(head);
        let is_grander = begins_in_upper_case(head) && !has_capitals;
        match narrow {
            0 => is_longer && (is_apart || is_titled(head)),
            _ if is_full && (is_apart || is_grander) => true,
            _ => {
                (is_full || is_longer)
                    && (is_titled(head) || head.split(' ').any(is_usual_name))
                    || (is_longer
                        && (is_apart || !shape::begins_in_lower_case(head)))
            }
        }
    };
    let is_few = above.len() <= below.len().min(MOST_ROWS_ABOVE);
    if is_few && above.iter().all(is_unlike) { above.len() } else { 0 }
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
    (judge::oddness(row, below) + vouched).min(0.99)
}
