//! Finds where a table begins: below its titles, and perhaps at a header.

use super::names::{Name, is_usual_name};
use super::{Row, sample};
use crate::shape::{
    self, begins_in_lower_case, begins_in_upper_case, folded, is_word, share,
    word_count,
};
use crate::{Column, Options};

/// How far down a header may be.
pub const MOST_ROWS_ABOVE: usize = 12;

/// How a table begins, by places in its sample.
pub enum Top {
    /// A header with names that we know, or that the user gave.
    Named(usize),
    /// A row that only looks like a header.
    Likely(usize),
    /// No header; the entries begin here.
    Bare(usize),
}

pub fn top(rows: &[Row], options: &Options) -> Top {
    let is_header = |&place: &usize| {
        let names: Vec<_> = rows[place].texts().collect();
        let is_alone = names.len() == 1
            && is_usual_name(names[0])
            && share(&rows[place..], |row| row.cells.len() == 1) > 0.9;
        (is_alone || is_certain_header(&names, options))
            && is_clear_above(rows, place)
    };
    if let Some(place) = (0..rows.len().min(MOST_ROWS_ABOVE)).find(is_header) {
        return Top::Named(place);
    }
    let first = titles(rows);
    match &rows[first..] {
        [row, below @ ..]
            if options.format.is_none() && is_likely_header(row, below) =>
        {
            Top::Likely(first)
        }
        _ => Top::Bare(first),
    }
}

/// The header of these rows, if it has names that we know.
pub fn named_header<'a>(
    rows: impl Iterator<Item = Row<'a>>,
    options: &Options,
) -> Option<Row<'a>> {
    let mut rows = sample(rows);
    match top(&rows, options) {
        Top::Named(place) => Some(rows.swap_remove(place)),
        _ => None,
    }
}

/// Whether cells are mostly known names, or hold one that the user gave.
pub fn is_certain_header(
    cells: &[impl AsRef<str>],
    options: &Options,
) -> bool {
    let cells = || cells.iter().map(AsRef::as_ref);
    if let Some(Column::Name(name)) = options.columns.first() {
        return cells().any(|cell| folded(cell) == folded(name));
    }
    let names: Vec<_> = cells().filter_map(Name::of).collect();
    let is_telling = names.iter().any(|name| name.is_telling);
    let has_word = names.iter().any(|it| it.role == Some(crate::Role::Word));
    names.len() >= 2
        && if is_telling {
            names.len() * 4 >= cells().count()
        } else {
            has_word && names.len() * 3 >= cells().count() * 2
        }
}

/// Whether a line of text would be a header, split at its delimiters.
pub fn is_header_line(line: &str) -> bool {
    let cells: Vec<_> = line.split(['\t', ',', ';', '|']).collect();
    is_certain_header(&cells, &Options::default())
}

/// Whether what stands above a row is titles, not more rows like it: in a
/// list of opposites, `front, back` is no header.
fn is_clear_above(rows: &[Row], place: usize) -> bool {
    let (above, row) = (&rows[..place], &rows[place]);
    let is_apart = above.last().is_some_and(|it| it.number + 1 < row.number);
    let is_second_tier = place == 1 && row.texts().any(is_usual_name);
    let is_title = |it: &Row| {
        it.cells.len() < row.cells.len()
            || !it.texts().next().is_some_and(is_word)
    };
    is_apart || is_second_tier || above.iter().all(is_title)
}

/// How many of the first rows are titles, in a table with no known header.
fn titles(rows: &[Row]) -> usize {
    let is_narrow = |row: &&Row| row.cells.len() == 1;
    let narrow = rows.iter().take_while(is_narrow).count();
    let below = &rows[narrow..];
    let words = rows[..narrow].iter().filter(|row| row.texts().all(is_word));
    if narrow > 0 && narrow <= below.len().min(MOST_ROWS_ABOVE) {
        let is_full = share(below, |row| row.cells.len() > 1) > 0.9;
        if words.count() <= usize::from(is_full)
            && (is_full || has_word_heads(below))
        {
            return narrow;
        }
    }
    let [first, rest @ ..] = rows else { return 0 };
    let head = first.texts().next().unwrap_or_default();
    let is_apart = rest.first().is_some_and(|it| it.number > first.number + 1);
    let is_title = !is_word(head)
        && has_word_heads(rest)
        && (is_apart || shape::names_a_list(head));
    usize::from(is_title)
}

fn has_word_heads(rows: &[Row]) -> bool {
    share(rows, |row| row.texts().next().is_some_and(is_word)) > 0.8
}

/// A row of short labels that has one telling name, or capitals above lower
/// case, or words above numbers.
fn is_likely_header(row: &Row, below: &[Row]) -> bool {
    let under =
        |column: usize| below.iter().filter_map(move |it| it.get(column));
    let is_label =
        |text: &str| shape::has_letter(text) && word_count(text) <= 3;
    let is_telling = |text| Name::of(text).is_some_and(|name| name.is_telling);
    let tops = |test: fn(&str) -> bool| {
        row.cells.iter().any(|cell| share(under(cell.0), test) == 1.0)
    };
    let is_capitalised = row.texts().all(begins_in_upper_case)
        && below.len() > 1
        && row.cells.first().is_some_and(|cell| {
            share(under(cell.0), begins_in_upper_case) == 0.0
        })
        && tops(begins_in_lower_case);
    row.cells.len() > 1
        && !below.is_empty()
        && row.texts().all(is_label)
        && (is_capitalised
            || (row.texts().any(is_telling)
                && (row.cells.len() <= 3
                    || row.texts().all(begins_in_upper_case)))
            || (below.len() > 1 && tops(|text| shape::number(text).is_some())))
}
