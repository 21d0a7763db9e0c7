//! The lists that the manual teaches: an entry a line, perhaps numbered or
//! bulleted, perhaps with a clue, under headings. A text that fits has that
//! one reading, and is never judged.

use std::collections::BTreeSet;

use super::form::Form;
use super::propose::Proposer;
use super::run_on::reads_as_list;
use super::sample::{Line, Sample};
use super::split::Separator;
use crate::Role;
use crate::shape::{self, JOINS, is_word, share, word_count};
use crate::table::{self, Row};

/// An entry with no clue has no more words than this, among those with clues.
const LONGEST_BARE: usize = 4;

/// How a line begins that goes on from the clue above it.
const SEQUELS: [&str; 4] = ["and ", "or ", "but ", "which "];

/// The form of a text, if it fits the grammar.
pub fn form(sample: &Sample) -> Option<Form<'static>> {
    let lines = Vec::from_iter(sample.body());
    let marked = lines.iter().filter(|it| it.is_marked).count();
    if lines.is_empty() || !(marked == 0 || marked == lines.len()) {
        return None;
    }
    match usual_join(&lines) {
        Some(join) => {
            are_pairs(sample, &lines, join).then_some(Form::Clued(join))
        }
        None => are_entries(sample, &lines).then_some(Form::Lines),
    }
}

/// The join that comes first on most lines.
fn usual_join(lines: &[&Line]) -> Option<&'static str> {
    let first = |line: &&Line| {
        let found =
            JOINS.iter().filter_map(|&it| Some((line.text.find(it)?, it)));
        found.min().map(|(_, join)| join)
    };
    let firsts = Vec::from_iter(lines.iter().filter_map(first));
    let uses = |join: &&str| firsts.iter().filter(|it| *it == join).count();
    let is_tabbed = share(lines, |it| it.text.contains('\t')) > 0.5;
    if is_tabbed {
        Some("\t")
    } else {
        firsts.iter().copied().max_by_key(uses)
    }
}

/// Whether each line is one entry. Longer ones may be several, or clues.
fn are_entries(sample: &Sample, lines: &[&Line]) -> bool {
    let is_short = |line: &&Line| line.is_marked || word_count(line.text) <= 2;
    lines.iter().all(|it| is_plain(sample.trim.entry(it.raw)))
        && share(lines, is_short) >= 0.5
        && !Proposer::new(sample, true).may_hide_clues()
}

/// Whether each line is an entry, with its clue if it has one.
fn are_pairs(sample: &Sample, lines: &[&Line], join: &'static str) -> bool {
    let split = |line: &&Line<'_>| {
        let (entry, clue) = Separator::Join(join).split(line.text)?;
        Some((shape::without_notes(entry).to_owned(), clue.to_owned()))
    };
    let pairs = Vec::from_iter(lines.iter().filter_map(split));
    let bare = Vec::from_iter(lines.iter().filter(|it| split(it).is_none()));
    let is_bare_entry = |line: &&&Line| {
        is_plain(line.text)
            && word_count(line.text) <= LONGEST_BARE
            && !SEQUELS.iter().any(|it| line.text.starts_with(it))
    };
    // In `pet: cat`, the left side repeats. So may a word, in a later week.
    let repeats =
        pairs.len() - BTreeSet::from_iter(pairs.iter().map(|it| &it.0)).len();
    let most = pairs.len() / if sample.has_parts() { 2 } else { 6 };
    let is_one_label = repeats > 0 && repeats + 1 == pairs.len();
    let has_categories = is_one_label || repeats > most.max(1);
    let is_among_words = share(&bare, |it| is_word(it.text)) > 0.6;
    bare.iter().all(is_bare_entry)
        && (pairs.len() >= bare.len() || is_among_words)
        && !has_categories
        && !is_table(lines, &pairs)
}

/// Whether pairs are really a table of another kind: with more columns or a
/// header, or with counts or clues where entries and clues go.
fn is_table(lines: &[&Line], pairs: &[(String, String)]) -> bool {
    let most = |test: fn(&str, &str) -> bool| {
        share(pairs, |(entry, clue)| test(entry, clue)) > 0.5
    };
    let is_cell = |it: &str| {
        it.contains('\t')
            || it.starts_with(['"', '[', '{', '&', '*'])
            || it.starts_with('\'') && it.ends_with('\'')
    };
    pairs.iter().any(|(entry, clue)| is_cell(entry) || is_cell(clue))
        || share(pairs, |it| it.0.contains(shape::is_mark) && !is_plain(&it.0))
            > 0.3
        || most(|entry, _| !shape::has_letter(entry))
        || most(|_, clue| shape::number(clue).is_some())
        || most(|entry, clue| word_count(entry) > 2 + word_count(clue))
        || most(|entry, clue| {
            shape::begins_in_upper_case(entry) && reads_as_list(clue)
        })
        || has_header(lines, pairs)
}

/// Only a spreadsheet has a header whose names we do not know.
fn has_header(lines: &[&Line], pairs: &[(String, String)]) -> bool {
    let row = |(entry, clue): &(String, String)| {
        let cells = vec![(0, entry.clone().into()), (1, clue.clone().into())];
        Row { cells, ..Row::default() }
    };
    let rows = Vec::from_iter(pairs.iter().map(row));
    let [first, below @ ..] = &rows[..] else { return false };
    let is_label =
        |it: &str| word_count(it) == 1 || it.starts_with(char::is_uppercase);
    let is_grand = |row: &Row| row.texts().any(shape::begins_in_upper_case);
    let stands_out = lines[0].text.contains('\t')
        && below.len() > 1
        && first
            .texts()
            .all(|it| is_word(it) && shape::begins_in_upper_case(it))
        && !below.iter().any(is_grand);
    // `front - back` is a pair of opposites, and `word - meaning` is not.
    let is_meant = lines[0].text.contains('\t')
        || is_grand(first)
        || table::is_usual_name(&pairs[0].0)
            && table::role_of(&pairs[0].1) == Some(Role::Clue);
    is_meant
        && !lines[0].is_marked
        && first.texts().all(is_label)
        && (table::is_header(first) || stands_out)
}

/// Whether it is words of one script, with only a word's own punctuation.
fn is_plain(text: &str) -> bool {
    text.split(' ').all(|word| is_word(&word.replace(char::is_numeric, "")))
        && shape::marks(text).all(|it| it.text == "-")
        && shape::script_change(text).is_none()
}
