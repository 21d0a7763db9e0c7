//! Lists that run along their lines: `cat, dog, emu`.

use blanks_core::lexicon::MAX_ENTRY_CHARS;

use super::line::Line;
use super::trim::is_marker;
use crate::row::{Kind, Row};
use crate::shape::{
    begins_in_lower_case, begins_in_upper_case, has_function_word, is_word,
    share, trimmed, without_strays, word_count,
};

/// What parts one item from the next, other than a space.
pub const MARKS: [char; 8] = [',', ';', '\t', '|', '，', '、', '،', '•'];

/// More words or items than this on a line are a list, not a saying.
const LONGEST_SAYING: usize = 14;
pub const MOST_CLAUSES: usize = 5;

/// What the items of a line are parted by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gaps {
    /// Commas and the like, so that an item may hold a space.
    Marks,
    /// Those, or white space.
    Spaces,
}

/// A row for each item of a line, below one for its label.
pub fn rows(line: Line<'_>, gaps: Gaps) -> impl Iterator<Item = Row<'_>> {
    let (label, rest) = match line.kind {
        Kind::Listed => labelled(line.text),
        _ => (Some(line.text), ""),
    };
    let kind =
        if line.kind == Kind::Listed { Kind::Heading } else { line.kind };
    let label = label.map(|it| Line { kind, ..line }.whole(it));
    label.into_iter().chain(items(rest, gaps).map(move |it| line.whole(it)))
}

/// Parts `Pets: cat, dog` into its label and its items.
pub fn labelled(line: &str) -> (Option<&str>, &str) {
    match line.split_once([':', '：', '=']) {
        Some((label, items)) if !label.contains(MARKS) => {
            (Some(label.trim()), items.trim())
        }
        _ => (None, line),
    }
}

/// The items of a line, without the quotes and brackets of program code.
pub fn items(line: &str, gaps: Gaps) -> impl Iterator<Item = &str> + Clone {
    let is_gap = move |c: char| {
        MARKS.contains(&c) || (gaps == Gaps::Spaces && c.is_whitespace())
    };
    let line = line.trim_start_matches(['[', '{']);
    let line = line.trim_end_matches([']', '}', ';', '.', '。']);
    line.split(is_gap).map(bare).filter(|item| !is_marker(item))
}

fn bare(item: &str) -> &str {
    let item = trimmed(item);
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let unquoted = pairs.into_iter().find_map(|(open, close)| {
        item.strip_prefix(open)?.strip_suffix(close)
    });
    let last = || item.strip_prefix("and ").filter(|rest| is_word(rest));
    let numbered = || {
        let (marker, rest) = item.split_once(' ')?;
        is_marker(marker).then_some(rest)
    };
    unquoted.or_else(last).or_else(numbered).unwrap_or(without_strays(item))
}

/// Whether a line's commas part the clauses of a saying, not a list's items.
pub fn reads_as_clauses(line: &str) -> bool {
    let items: Vec<_> = items(line, Gaps::Marks).collect();
    let is_sentence = line.ends_with(['!', '?'])
        || (begins_in_upper_case(line)
            && items.iter().any(|it| begins_in_lower_case(it)));
    let is_couplet = items.len() == 2 && !items.iter().all(|it| is_word(it));
    let is_spaced = line.contains(", ") || line.contains("; ");
    is_spaced && items.len() <= MOST_CLAUSES && (is_sentence || is_couplet)
}

/// Whether a line's spaces part the words of a phrase, not a list's items.
pub fn reads_as_phrase(line: &str) -> bool {
    let words = word_count(line);
    let in_sentence_case = begins_in_upper_case(line)
        && line.split_whitespace().any(begins_in_lower_case);
    let is_prose = in_sentence_case
        && has_function_word(line)
        && line.chars().count() <= MAX_ENTRY_CHARS;
    let is_sentence = !line.split_whitespace().all(is_word)
        || has_function_word(line)
        || in_sentence_case;
    let is_name =
        words == 2 || (words <= MOST_CLAUSES && !begins_in_lower_case(line));
    let is_punctuated = line.ends_with(['.', '!', '?']);
    is_punctuated
        || is_prose
        || (words <= LONGEST_SAYING && (is_sentence || is_name))
}

/// Whether a line is plainly several words with commas or the like between.
pub fn reads_as_list(line: &str) -> bool {
    let items = items(line, Gaps::Marks);
    items.clone().count() > 2
        && share(items, is_word) > 0.7
        && !reads_as_clauses(line)
}
