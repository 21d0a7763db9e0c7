//! The rows of the forms in which an entry and its clue are not one line.

use super::split::{Rows, Separator};
use crate::shape::trimmed;
use crate::table::Row;

/// The most lines that one card may have, each with its label.
const MOST_LABELS: usize = 16;

/// The cards of `cat,purrs;dog,barks`. A semicolon is between cards only if
/// it is the last before a card's sides are parted.
pub fn along_a_line(text: &str, side: char) -> Vec<Row<'_>> {
    let mut cards = Vec::<Row>::new();
    for piece in text.trim().trim_end_matches(';').split(';') {
        let sides = piece.split_once(side).filter(|(_, back)| {
            side == '\t' || !(back.starts_with(' ') || piece.starts_with(' '))
        });
        match (sides, cards.last_mut()) {
            (None, Some(card)) => add_to_clue(card, ";", piece),
            _ => {
                let (front, back) = sides.unwrap_or((piece, ""));
                let mut card = Row::new(cards.len() + 1);
                card.put(0, trimmed(front).into());
                card.put(1, back.into());
                cards.push(card);
            }
        }
    }
    cards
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
    let mut is_in_card = false;
    joined(lines, |line| {
        let is_more = is_in_card && line.is_listed() && line.cells.len() == 1;
        is_in_card = is_more || line.cells.len() > 1;
        is_more
    })
}

/// A table of `Word: cat` and `Clue: purrs` on lines of their own. The labels
/// are its header, and the first begins each row.
pub fn labelled(lines: Rows<'_>) -> (Row<'_>, Vec<Row<'_>>) {
    let mut header = Row::default();
    let mut rows = Vec::<Row>::new();
    for Row { number, cells, .. } in lines {
        let Ok([(_, label), (_, value)]) = <[_; 2]>::try_from(cells) else {
            continue;
        };
        let known = header.texts().position(|it| it == label);
        let column = known.unwrap_or(header.cells.len());
        if known.is_none() && column < MOST_LABELS {
            header.put(column, label);
        }
        rows.extend((column == 0).then(|| Row::new(number)));
        let is_free =
            |row: &&mut Row| row.cells.iter().all(|it| it.0 < column);
        if let Some(row) = rows.last_mut().filter(is_free) {
            row.put(column, value);
        }
    }
    (header, rows)
}

/// What parts a label from its value.
pub const LABEL: Separator = Separator::First(":");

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
