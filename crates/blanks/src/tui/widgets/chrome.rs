//! What every screen has: a title above, and the keys that work below.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::text;
use crate::tui::shell::{Input, Page};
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
    page: &mut Page,
    [title, aside]: [&str; 2],
    controls: &[Control],
) -> Rect {
    let mut body = footer(page, controls);
    header(page, take_top(&mut body, 1), title, aside);
    if page.area().height >= ROOMY_ROWS {
        rule(page, take_top(&mut body, 1));
    }
    body
}

/// The rows that [`surround`] leaves when the controls fit on one.
pub fn rows_between(page: &Page) -> u16 {
    let rows = page.area().height;
    rows - if rows >= ROOMY_ROWS { 4 } else { 2 }
}

/// Draws the controls, which can be clicked, on as few rows as possible.
/// Returns the room above them.
pub fn footer(page: &mut Page, controls: &[Control]) -> Rect {
    let mut body = page.area().inner(Margin::new(1, 0));
    let rows = |gap| pack(controls, body.width, gap).len();
    let gap = [3, 2, 1].into_iter().min_by_key(|&gap| rows(gap)).unwrap_or(1);
    for row in pack(controls, body.width, gap).iter().rev() {
        let place = take_bottom(&mut body, 1);
        let used = row.iter().map(|c| width(c) + gap).sum::<u16>() - gap;
        let mut x = place.x + place.width.saturating_sub(used) / 2;
        for control @ (input, _) in *row {
            let spot = Rect { x, width: width(control), ..place };
            page.render(label(control), spot);
            page.on_click(spot, input.clone());
            x += spot.width + gap;
        }
    }
    if page.area().height >= ROOMY_ROWS {
        rule(page, take_bottom(&mut body, 1));
    }
    body
}

/// Covers the top of the screen with notices.
pub fn banner<'a>(page: &mut Page, notices: impl Iterator<Item = &'a str>) {
    let mut area = page.area();
    let lines =
        notices.flat_map(|n| text::wrap(n, area.width - 2, theme::GOLD));
    let lines: Vec<_> = lines.collect();
    let area = take_top(&mut area, text::cells(lines.len()));
    page.render(Clear, area);
    page.centre(lines, area);
}

/// Says that there is too little room.
pub fn too_small(page: &mut Page) {
    message(page, page.area(), TOO_SMALL);
}

/// Writes a few words in the middle of an area.
pub fn message(page: &mut Page, area: Rect, words: &str) {
    let lines =
        text::wrap(words, area.width.min(ROOMY_COLUMNS), theme::STRONG);
    let rows = Constraint::Length(text::cells(lines.len()));
    page.centre(lines, area.centered_vertically(rows));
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

fn header(page: &mut Page, mut row: Rect, title: &str, aside: &str) {
    // A title that names the program needs no badge.
    if row.width >= ROOMY_COLUMNS && !title.contains("Blanks") {
        page.put((row.x, row.y), " BLANKS ", theme::BLUE);
        take_left(&mut row, 10);
    }
    let aside = text::clip(aside, row.width / 2);
    let room = row.width - text::width(&aside);
    page.put((row.x, row.y), &text::clip(title, room - 1), theme::STRONG);
    page.put((row.x + room, row.y), &aside, theme::MUTED);
}

fn rule(page: &mut Page, row: Rect) {
    page.put((row.x, row.y), &"─".repeat(row.width.into()), theme::MUTED);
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
