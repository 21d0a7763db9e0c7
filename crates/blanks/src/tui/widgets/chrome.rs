//! What every screen has: a title above, and the keys that work below.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::text;
use crate::tui::shell::{Input, Surface};
use crate::tui::theme;

/// A key that works now, and what it does.
pub type Control = (Input, &'static str);

/// What is said in place of whatever does not fit.
pub const TOO_SMALL: &str = "Too little room. Please make the window larger.";

/// From this size up, a screen can afford rules and wider gaps.
const ROOMY_ROWS: u16 = 22;
const ROOMY_COLUMNS: u16 = 60;

/// Draws a title, a few words on its right and the controls. Returns the
/// room between them.
pub fn surround(
    surface: &mut Surface,
    [title, aside]: [&str; 2],
    controls: &[Control],
) -> Rect {
    let mut body = footer(surface, controls);
    header(surface, take_top(&mut body, 1), title, aside);
    if surface.area().height >= ROOMY_ROWS {
        rule(surface, take_top(&mut body, 1));
    }
    body
}

/// The rows that [`surround`] leaves when the controls fit on one.
pub fn rows_between(surface: &Surface) -> u16 {
    let rows = surface.area().height;
    rows - if rows >= ROOMY_ROWS { 4 } else { 2 }
}

/// Draws the controls, which can be clicked, on as few rows as possible.
/// Returns the room above them.
pub fn footer(surface: &mut Surface, controls: &[Control]) -> Rect {
    let mut body = surface.area().inner(Margin::new(1, 0));
    let rows = |gap| pack(controls, body.width, gap).len();
    let gap = [3, 2, 1].into_iter().min_by_key(|&gap| rows(gap)).unwrap_or(1);
    for row in pack(controls, body.width, gap).iter().rev() {
        let place = take_bottom(&mut body, 1);
        let used = row.iter().map(|c| width(c) + gap).sum::<u16>() - gap;
        let mut x = place.x + place.width.saturating_sub(used) / 2;
        for control @ (input, _) in *row {
            let spot = Rect { x, width: width(control), ..place };
            surface.render(label(control), spot);
            surface.on_click(spot, input.clone());
            x += spot.width + gap;
        }
    }
    if surface.area().height >= ROOMY_ROWS {
        rule(surface, take_bottom(&mut body, 1));
    }
    body
}

/// Covers the top of the screen with notices.
pub fn banner<'a>(
    surface: &mut Surface,
    notices: impl Iterator<Item = &'a str>,
) {
    let mut area = surface.area();
    let lines =
        notices.flat_map(|n| text::wrap(n, area.width - 2, theme::GOLD));
    let lines: Vec<_> = lines.collect();
    let area = take_top(&mut area, text::cells(lines.len()));
    surface.render(Clear, area);
    surface.centre(lines, area);
}

/// Says that there is too little room.
pub fn too_small(surface: &mut Surface) {
    message(surface, surface.area(), TOO_SMALL);
}

/// Writes a few words in the middle of an area.
pub fn message(surface: &mut Surface, area: Rect, words: &str) {
    let lines =
        text::wrap(words, area.width.min(ROOMY_COLUMNS), theme::STRONG);
    let rows = Constraint::Length(text::cells(lines.len()));
    surface.centre(lines, area.centered_vertically(rows));
}

/// Cuts rows off the top of an area, or as many as it has.
pub fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    area.y += top.height;
    area.height -= top.height;
    top
}

/// Cuts rows off the bottom of an area, or as many as it has.
pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Cuts columns off the left of an area, or as many as it has.
pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    area.x += left.width;
    area.width -= left.width;
    left
}

fn header(surface: &mut Surface, mut row: Rect, title: &str, aside: &str) {
    // A title that names the program needs no badge.
    if row.width >= ROOMY_COLUMNS && !title.contains("Blanks") {
        surface.put((row.x, row.y), " BLANKS ", theme::BLUE);
        take_left(&mut row, 10);
    }
    let aside = text::clip(aside, row.width / 2);
    let room = row.width - text::width(&aside);
    surface.put((row.x, row.y), &text::clip(title, room - 1), theme::STRONG);
    surface.put((row.x + room, row.y), &aside, theme::MUTED);
}

fn rule(surface: &mut Surface, row: Rect) {
    surface.put((row.x, row.y), &"─".repeat(row.width.into()), theme::MUTED);
}

fn label((input, meaning): &Control) -> Line<'static> {
    let key = Span::styled(input.name(), theme::ACCENT);
    Line::from_iter([key, Span::raw(format!(" {meaning}"))])
}

fn width(control: &Control) -> u16 {
    text::cells(label(control).width())
}

/// The controls, split into rows that fit.
fn pack(mut controls: &[Control], columns: u16, gap: u16) -> Vec<&[Control]> {
    let mut rows = Vec::new();
    while !controls.is_empty() {
        let mut used = 0;
        let fitting = controls.iter().take_while(|control| {
            used += width(control) + gap;
            used <= columns + gap
        });
        let (row, rest) = controls.split_at(fitting.count().max(1));
        rows.push(row);
        controls = rest;
    }
    rows
}
