//! Rewrites the forms whose entries are not one a line, so that they are. A
//! line that is moved leaves a mark, which keeps the numbers of the others.

use super::lines;
use crate::shape::{is_comment, section_name, trimmed};
use crate::table::Row;

/// Stands in the place of a line that has been read with another.
pub const MOVED: &str = "\u{fffe}";

/// Puts each card of `cat,purrs;dog,barks` on a line. A semicolon is between
/// cards only if it is the last before a card's sides are parted.
pub fn cards(text: &str, side: char) -> String {
    let mut plain = String::with_capacity(text.len());
    for (place, piece) in
        text.trim().trim_end_matches(';').split(';').enumerate()
    {
        let sides = piece.split_once(side).filter(|(_, back)| {
            side == '\t' || !(back.starts_with(' ') || piece.starts_with(' '))
        });
        if place > 0 {
            plain.push(if sides.is_some() { '\n' } else { ';' });
        }
        let piece = match sides {
            Some((front, back)) => format!("{}\t{back}", front.trim()),
            None => piece.into(),
        };
        plain.push_str(&piece.replace('\n', " "));
    }
    plain
}

/// Moves every other line up, as the clue to the one above.
pub fn unstacked(text: &str, last_title: usize) -> String {
    let mut awaits_clue = false;
    joined(text, '\t', |number, line| {
        let is_listed = number > last_title && is_listed(line);
        let is_clue = is_listed && awaits_clue;
        awaits_clue =
            (awaits_clue && line.is_empty()) || (is_listed && !is_clue);
        is_clue
    })
}

/// Moves each line with no tab up, as more of the clue just above.
pub fn continued(text: &str) -> String {
    let mut is_in_card = false;
    joined(text, ' ', |_, line| {
        let is_more = is_in_card && !line.contains('\t') && is_listed(line);
        is_in_card = is_more || line.contains('\t');
        is_more
    })
}

/// Makes a table of `Word: cat` and `Clue: purrs` on lines of their own: the
/// labels are its header, and the first begins each row.
pub fn unlabelled(text: &str) -> (Row<'_>, String) {
    const MOST_LABELS: usize = 16;
    let (mut labels, mut rows) =
        (Vec::new(), Vec::<(usize, Vec<&str>)>::new());
    for (number, line) in lines(text).filter(|it| is_listed(it.1)) {
        let Some((label, value)) = line.split_once(':') else { continue };
        let label = trimmed(label);
        if !labels.contains(&label) && labels.len() < MOST_LABELS {
            labels.push(label);
        }
        let Some(column) = labels.iter().position(|&it| it == label) else {
            continue;
        };
        rows.extend((column == 0).then_some((number, Vec::new())));
        if let Some((_, cells)) =
            rows.last_mut().filter(|it| it.1.len() <= column)
        {
            cells.resize(column, "");
            cells.push(trimmed(value));
        }
    }
    let cells = labels.into_iter().map(Into::into).enumerate().collect();
    let rows =
        rows.into_iter().map(|(number, cells)| (number, cells.join("\t")));
    (Row { cells, ..Row::default() }, numbered(rows))
}

/// A text that has each of these lines at its number, or as soon after as
/// the others allow.
pub fn numbered(
    lines: impl IntoIterator<Item = (usize, impl AsRef<str>)>,
) -> String {
    let (mut text, mut next) = (String::new(), 1);
    for (number, line) in lines {
        let gap = number.saturating_sub(next);
        text.extend(std::iter::repeat_n([MOVED, "\n"], gap).flatten());
        text.extend([&line.as_ref().replace('\n', " "), "\n"]);
        next += gap + 1;
    }
    text
}

fn is_listed(line: &str) -> bool {
    let line = trimmed(line);
    !line.is_empty() && !is_comment(line) && section_name(line).is_none()
}

/// The text with some lines joined on to the last that has anything.
fn joined(
    text: &str,
    glue: char,
    mut moves_up: impl FnMut(usize, &str) -> bool,
) -> String {
    let (mut plain, mut owed) =
        (String::with_capacity(text.len()), String::new());
    for (number, line) in lines(text) {
        if moves_up(number, line) {
            plain.push(glue);
            plain.push_str(trimmed(line));
            owed.extend([MOVED, "\n"]);
        } else if trimmed(line).is_empty() {
            owed.push('\n');
        } else {
            plain.extend([&std::mem::take(&mut owed), line]);
            owed.push('\n');
        }
    }
    plain + &owed
}
