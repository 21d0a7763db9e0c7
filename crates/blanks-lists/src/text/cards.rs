//! The rows of the forms in which an entry and its clue are not one line.

use super::line::Line;
use super::run_on::reads_as_list;
use super::split::Separator;
use crate::Reason;
use crate::row::{Kind, Row};
use crate::shape::{
    self, begins_in_lower_case, is_latin, trimmed, word_count,
};

/// The most lines that one card may have, each with its label.
const MOST_LABELS: usize = 16;

/// What parts a label from its value.
pub const LABEL: Separator = Separator::First(":");

/// The cards of `cat,purrs;dog,barks`. A semicolon is between cards only if
/// it is the last before a card's sides are parted.
pub fn along_lines<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    side: char,
) -> Vec<Row<'a>> {
    let mut cards = Vec::<Row>::new();
    let lines = lines.filter(|it| it.kind == Kind::Listed);
    for piece in lines.flat_map(|it| it.raw.trim_end_matches(';').split(';')) {
        let sides = piece.split_once(side).filter(|(_, back)| {
            side == '\t' || !(back.starts_with(' ') || piece.starts_with(' '))
        });
        match (sides, cards.last_mut()) {
            (None, Some(card)) => add_to_clue(card, ";", piece),
            _ => {
                let (front, back) = sides.unwrap_or((piece, ""));
                cards.push(Row::of(cards.len() + 1, [trimmed(front), back]));
            }
        }
    }
    cards
}

/// Whether two lines are not each complete, with a number or a clue.
pub fn may_be_card(entry: &Line, clue: &Line) -> bool {
    let is_divided = entry.text.contains("  ")
        || reads_as_list(entry.text)
        || shape::marks(entry.text).any(|it| !it.is_in_word());
    !(is_divided || entry.is_marked && clue.is_marked)
}

pub fn is_set_off(entry: &Line, clue: &Line) -> bool {
    entry.is_after_gap && !clue.is_after_gap
}

pub fn differ_in_script(entry: &Line, clue: &Line) -> bool {
    entry.text.contains(is_latin) != clue.text.contains(is_latin)
}

/// Whether one line reads as the definition of another, or as its answer.
pub fn is_defined_by(entry: &Line, clue: &Line) -> bool {
    let words = word_count(entry.text);
    let is_wordier = word_count(clue.text) > words
        && clue.text.split(' ').any(begins_in_lower_case);
    (words <= 3 && is_wordier) || entry.text.ends_with('?')
}

/// Makes every other line the clue to the one above.
pub fn stacked<'a>(lines: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    let mut awaits_clue = false;
    joined(lines, |line| {
        let is_clue = line.is_listed() && awaits_clue;
        if !line.cells.is_empty() {
            awaits_clue = line.is_listed() && !is_clue;
        }
        is_clue
    })
}

/// Makes each line with no tab more of the clue just above.
pub fn continued<'a>(lines: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    let mut last_line = None;
    joined(lines, |line| {
        let is_in_card = last_line.is_some_and(|it| it + 1 == line.number);
        let is_more = is_in_card && line.is_listed() && line.cells.len() == 1;
        last_line = (is_more || line.cells.len() > 1).then_some(line.number);
        is_more
    })
}

/// A table of `Word: cat` and `Clue: purrs` on lines of their own. The labels
/// are its first row, and the first of them begins each of the others.
pub fn labelled<'a>(lines: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    let mut rows =
        vec![Row { kind: Kind::Aside(Reason::Header), ..Row::new(1) }];
    for line in lines {
        if !line.is_listed() || line.cells.len() != 2 {
            rows.extend((line.kind == Kind::Heading).then_some(line));
            continue;
        }
        let (label, value) = (&line.cells[0].1, &line.cells[1].1);
        let known = rows[0].texts().position(|it| it == label);
        let column = known.unwrap_or(rows[0].cells.len());
        if known.is_none() && column < MOST_LABELS {
            rows[0].put(column, label.clone());
        }
        rows.extend((column == 0).then(|| Row::new(line.number)));
        let is_free = |row: &&mut Row| {
            row.kind == Kind::Listed
                && row.cells.iter().all(|it| it.0 < column)
        };
        if let Some(row) = rows.last_mut().filter(is_free) {
            row.put(column, value.clone());
        }
    }
    rows
}

/// The lines, with some of them added to the clue of the last entry.
fn joined<'a>(
    lines: impl Iterator<Item = Row<'a>>,
    mut is_clue: impl FnMut(&Row) -> bool,
) -> Vec<Row<'a>> {
    let mut rows = Vec::<Row>::new();
    let mut last_entry = 0;
    for line in lines {
        if is_clue(&line) {
            let text = Vec::from_iter(line.texts()).join(" ");
            add_to_clue(&mut rows[last_entry], " ", &text);
        } else {
            last_entry =
                if line.is_listed() { rows.len() } else { last_entry };
            rows.push(line);
        }
    }
    rows
}

fn add_to_clue(card: &mut Row, glue: &str, more: &str) {
    match card.cells.last_mut() {
        Some((1, clue)) => clue.to_mut().extend([glue, more]),
        _ => card.put(1, more.to_owned().into()),
    }
}
