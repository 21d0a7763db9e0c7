//! What a column holds, judged by its cells.

use std::collections::{BTreeMap, BTreeSet};

use crate::row::Row;
use crate::shape::{self, has_letter, is_word, share, word_count};

/// A summary of one column's sampled cells.
pub struct Profile {
    pub column: usize,
    /// The share of rows with something in it.
    pub filled: f32,
    /// The share of its cells that are single words.
    pub single: f32,
    /// The share of its cells that repeat an earlier one.
    pub repeated: f32,
    /// The mean number of words in a cell.
    pub words: f32,
    pub content: Content,
    /// Whether most of its cells are Japanese with no kanji.
    pub is_kana: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Words or sentences that differ from row to row.
    Text,
    /// A few labels, over and over.
    Labels,
    /// Emoji and other signs.
    Pictures,
    /// Numbers that do not simply count the rows.
    Amounts,
    /// Row numbers, dates, codes and bullets.
    Other,
}

/// The profile of each column in use, from left to right.
pub fn profiles(rows: &[Row]) -> Vec<Profile> {
    let mut columns = BTreeMap::<usize, Vec<&str>>::new();
    // A row that comes twice does not make its cells labels.
    // One row over and over has nothing else to go by.
    let is_one_row = rows.iter().all(|row| row.cells == rows[0].cells);
    let mut seen = BTreeSet::new();
    let rows = Vec::from_iter(
        rows.iter().filter(|row| is_one_row || seen.insert(&row.cells)),
    );
    for (column, text) in rows.iter().flat_map(|row| &row.cells) {
        let start = &text[..text.floor_char_boundary(1_000)];
        columns.entry(*column).or_default().push(start);
    }
    let profile = |(column, cells): (usize, Vec<&str>)| {
        let words = cells.iter().map(|cell| word_count(cell)).sum::<usize>();
        Profile {
            column,
            filled: cells.len() as f32 / rows.len() as f32,
            single: share(&cells, |cell| is_word(cell)),
            repeated: 1.0
                - BTreeSet::from_iter(&cells).len() as f32
                    / cells.len() as f32,
            words: words as f32 / cells.len() as f32,
            content: content(&cells),
            is_kana: share(&cells, |it| shape::is_kana(it)) > 0.8,
        }
    };
    columns.into_iter().map(profile).collect()
}

fn content(cells: &[&str]) -> Content {
    let numbers: Vec<_> =
        cells.iter().filter_map(|it| shape::number(it)).collect();
    let is_code =
        |cell: &&str| cell.contains(char::is_numeric) && word_count(cell) == 1;
    let distinct = BTreeSet::from_iter(cells).len();
    let repeats = distinct * 3 <= cells.len() * 2;
    if numbers.len() * 10 >= cells.len() * 8 {
        if shape::counts_up(&numbers) {
            Content::Other
        } else {
            Content::Amounts
        }
    } else if share(cells, is_code) > 0.8 {
        Content::Other
    } else if share(cells, |cell| has_letter(cell)) < 0.5 {
        let is_picture = !repeats && share(cells, |it| it.is_ascii()) < 0.5;
        if is_picture { Content::Pictures } else { Content::Other }
    } else if repeats {
        Content::Labels
    } else {
        Content::Text
    }
}

/// Whether the columns are all just words, so that any could be entries.
pub fn are_all_words(profiles: &[Profile]) -> bool {
    let used = || profiles.iter().filter(|it| it.content != Content::Other);
    let is_words =
        |it: &Profile| it.content == Content::Text && it.words < 2.0;
    let cells: f32 = used().map(|it| it.filled).sum();
    let single: f32 = used().map(|it| it.filled * it.single).sum();
    used().count() > 1 && used().all(is_words) && single > 0.7 * cells
}
