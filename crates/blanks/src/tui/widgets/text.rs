//! Prose: measured, wrapped and put in the order that it is seen in.

use blanks_core::alphabet::{self, graphemes};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_bidi::{Level, ParagraphBidiInfo};

/// A count of rows or columns, in the type that ratatui measures in. No
/// terminal is as large as the limit, and sums of it do not overflow.
pub fn cells(count: usize) -> u16 {
    count.min(4096) as u16
}

/// The columns that a text fills.
pub fn width(text: &str) -> u16 {
    cells(alphabet::width(text))
}

/// A text broken into lines of at most this many columns.
pub fn wrap(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    if text.is_empty() {
        return Vec::new();
    }
    let lines = textwrap::wrap(text, usize::from(columns.max(2)));
    lines.iter().map(|line| Line::styled(visual(line), style)).collect()
}

/// [`wrap`] for as many of a text's first sentences as fit whole, if any do.
pub fn sentences(
    text: &str,
    room: Size,
    style: Style,
) -> Option<Vec<Line<'static>>> {
    let gaps = text.rmatch_indices([' ', '\n']).map(|(at, _)| &text[..at]);
    let shorter = gaps.filter(|start| start.ends_with(['.', '!', '?']));
    let starts = [text].into_iter().chain(shorter);
    starts
        .map(|start| wrap(start, room.width, style))
        .find(|lines| lines.len() <= room.height.into())
}

/// A text cut to fit these columns, with an ellipsis if it had to be.
pub fn clip(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return visual(text);
    }
    let mut used = 0;
    let fits = |cell: &&str| {
        used += width(cell);
        used < columns
    };
    visual(&graphemes(text).take_while(fits).chain(["…"]).collect::<String>())
}

/// [`clip`], with spaces added to fill the columns.
pub fn pad(text: &str, columns: u16) -> String {
    let text = clip(text, columns);
    let gap = columns.saturating_sub(width(&text));
    text + &" ".repeat(gap.into())
}

/// One line with its right-to-left runs turned round.
pub fn visual(line: &str) -> String {
    let bidi = ParagraphBidiInfo::new(line, None::<Level>);
    if !bidi.has_rtl() {
        return line.to_owned();
    }
    let (levels, runs) = bidi.visual_runs(0..line.len());
    let ordered = runs.into_iter().flat_map(|run| {
        let mut cells: Vec<_> = graphemes(&line[run.clone()]).collect();
        if levels[run.start].is_rtl() {
            cells.reverse();
        }
        cells
    });
    ordered.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_right_to_left_runs_are_turned_round() {
        assert_eq!(visual("It was אבג."), "It was גבא.");
    }

    #[test]
    fn only_whole_sentences_are_kept() {
        let kept = |rows| {
            let text = "Try E. It is in 2.5 words! Or not.";
            let lines = sentences(text, Size::new(14, rows), Style::new())?;
            Some(Vec::from_iter(lines.iter().map(Line::to_string)).join(" "))
        };
        assert_eq!(kept(0), None);
        assert_eq!(kept(1).unwrap(), "Try E.");
        assert_eq!(kept(2).unwrap(), "Try E. It is in 2.5 words!");
        assert!(kept(3).unwrap().ends_with("Or not."));
    }

    #[test]
    fn a_wide_character_is_never_cut_in_half() {
        assert_eq!(pad("日本語です", 6), "日本… ");
    }
}
