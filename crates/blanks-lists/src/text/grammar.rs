//! The lists that the manual teaches: an entry a line, perhaps numbered or
//! bulleted, perhaps with a clue, under headings. A text that fits has that
//! one reading, and is never judged.

use std::collections::BTreeSet;

use super::form::Form;
use super::line::Line;
use super::run_on::reads_as_list;
use super::sample::Sample;
use super::split::{Separator, first_join};
use super::{cards, propose};
use crate::row::Row;
use crate::shape::{self, begins_in_upper_case, is_word, share, word_count};
use crate::{Role, table};

/// An entry with no clue has no more words than this, among those with clues.
const LONGEST_BARE: usize = 4;

/// No entry begins so, but the second line of a clue may.
const SEQUELS: [&str; 4] = ["and ", "or ", "but ", "which "];

/// The form of a text, if it fits the grammar.
pub fn form(sample: &Sample) -> Option<Form<'static>> {
    let lines = Vec::from_iter(sample.body().copied());
    let is_marked = lines.first()?.is_marked;
    if lines.iter().any(|it| it.is_marked != is_marked) {
        return None;
    }
    let Some(join) = usual_join(&lines) else {
        return are_entries(sample, &lines).then_some(Form::Lines);
    };
    let rows =
        Vec::from_iter(lines.iter().map(|it| Separator::Join(join).row(it)));
    let fits = are_pairs(&rows)
        && !has_categories(&rows, sample.has_parts)
        && !has_header(&rows, join);
    fits.then_some(Form::Clued(join))
}

/// The join that comes first on most lines.
fn usual_join(lines: &[Line]) -> Option<&'static str> {
    let is_tabbed = |it: &Line| it.clue.is_some() || it.text.contains('\t');
    if share(lines, is_tabbed) > 0.5 {
        return Some("\t");
    }
    let firsts = lines.iter().filter_map(|it| Some(first_join(it.text)?.1));
    firsts
        .clone()
        .max_by_key(|join| firsts.clone().filter(|it| it == join).count())
}

/// Whether each line is one entry. Longer ones may be several, or clues.
fn are_entries(sample: &Sample, lines: &[Line]) -> bool {
    let is_short = |line: &Line| line.is_marked || word_count(line.text) <= 2;
    let in_twos = |test: fn(&Line, &Line) -> bool| {
        let is_card = |it: &[Line]| matches!(it, [a, b] if cards::may_be_card(a, b) && test(a, b));
        share(lines.chunks(2), is_card) >= 0.8
    };
    let are_cards = lines.len() >= 4
        && (!sample.has_parts && in_twos(cards::is_set_off)
            || in_twos(cards::differ_in_script))
        || lines.len() >= 6
            && share(lines, |it| word_count(it.text) > 2) >= 0.3
            && in_twos(cards::is_defined_by);
    let (hyphened, all) = propose::hyphened(lines);
    let are_hyphened = hyphened * 20 >= all * 19;
    lines.iter().all(|it| is_plain(sample.trim.entry(it.raw)))
        && share(lines, is_short) >= 0.5
        && !(are_cards || are_hyphened)
}

/// Whether each row is an entry, with its clue if it has one.
fn are_pairs(rows: &[Row]) -> bool {
    let (pairs, bare): (Vec<_>, Vec<_>) =
        rows.iter().partition(|it| it.cells.len() > 1);
    let is_bare_entry = |row: &&Row| {
        is_plain(row.head())
            && word_count(row.head()) <= LONGEST_BARE
            && !SEQUELS.iter().any(|it| row.head().starts_with(it))
    };
    let is_among_words = share(&bare, |it| is_word(it.head())) > 0.6;
    bare.iter().all(is_bare_entry)
        && (pairs.len() >= bare.len() || is_among_words)
        && !pairs.iter().flat_map(|it| it.texts()).any(is_cell)
        && share(&pairs, |it| is_pair(it.head(), &it.cells[1].1)) >= 0.6
}

/// Whether it is quoted or nested, or goes on into another column.
fn is_cell(text: &str) -> bool {
    text.contains('\t')
        || text.starts_with(['"', '[', '{', '&', '*'])
        || text.starts_with('\'') && text.ends_with('\'')
}

/// Whether two sides are an entry and its clue, and not a word and its count,
/// a label and its words, or a question and its answer.
fn is_pair(entry: &str, clue: &str) -> bool {
    let entry = shape::without_notes(entry);
    shape::has_letter(entry)
        && shape::marks(entry).all(|it| it.is_in_word())
        && word_count(entry) <= 2 + word_count(clue)
        && shape::number(clue).is_none()
        && !(begins_in_upper_case(entry) && reads_as_list(clue))
}

/// In `pet: cat`, the left side repeats. So may a word, in a later week.
fn has_categories(rows: &[Row], has_parts: bool) -> bool {
    let heads = rows.iter().filter(|it| it.cells.len() > 1).map(Row::head);
    let all = heads.clone().count();
    let repeats = all - BTreeSet::from_iter(heads).len();
    let most = all / if has_parts { 2 } else { 6 };
    repeats > most.max(1) || repeats > 0 && repeats + 1 == all
}

/// `front - back` is a pair of opposites, and `word - meaning` is not. Only a
/// spreadsheet has a header whose names we do not know.
fn has_header(rows: &[Row], join: &str) -> bool {
    let [first, below @ ..] = rows else { return false };
    let is_label = |it: &str| word_count(it) == 1 || begins_in_upper_case(it);
    let is_grand = |row: &Row| row.texts().any(begins_in_upper_case);
    let stands_out = below.len() > 1
        && first.cells.len() > 1
        && first.texts().all(|it| is_word(it) && begins_in_upper_case(it))
        && !below.iter().any(is_grand);
    let is_meant = is_grand(first)
        || table::is_usual_name(first.head())
            && first.get(1).and_then(table::role_of) == Some(Role::Clue);
    let is_named = first.texts().all(is_label) && table::is_header(first);
    !first.is_marked
        && if join == "\t" {
            is_named || stands_out
        } else {
            is_named && is_meant
        }
}

/// Whether it is words of one script, with only a word's own punctuation.
fn is_plain(text: &str) -> bool {
    text.split(' ').all(|word| is_word(&word.replace(char::is_numeric, "")))
        && shape::marks(text).all(|it| it.text == "-")
        && shape::script_change(text).is_none()
}
