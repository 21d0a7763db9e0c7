//! Draws a show: the board or the wheel, the host's words, the letters and
//! the seats.

use std::time::Instant;

use blanks_core::show::{Cue, Key, Stage, Step};
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::Board;
use super::controls::HOW_TO_CORRECT;
use super::{Studio, seats, wheel};
use crate::tui::shell::Page;
use crate::tui::theme;
use crate::tui::widgets::chrome::{self, take_bottom, take_top};
use crate::tui::widgets::keyboard::Keyboard;
use crate::tui::widgets::text;
use crate::tui::widgets::tile::{Scale, Tile};

const TALLEST: u16 = 44;
const CLOCK_BARS: u32 = 10;

/// The rows that each part but the board gets.
struct Rows {
    category: u16,
    speech: u16,
    keys: u16,
    seats: u16,
    gap: u16,
}

impl Rows {
    fn within(height: u16) -> Self {
        let [category, speech, keys, seats, gap] = match height {
            ..14 => [0, 2, 1, 2, 0],
            14..28 => [1, 3, 1, 3, 0],
            28..40 => [1, 3, 3, 4, 0],
            _ => [2, 3, 6, 4, 1],
        };
        Self { category, speech, keys, seats, gap }
    }
}

/// Draws the whole screen.
pub fn draw(studio: &mut Studio, page: &mut Page) {
    let controls = studio.controls(page.area().width >= 72);
    let rows = Rows::within(page.area().height - 3);
    let category = studio.view.category.clone().filter(|_| rows.category == 0);
    let title = category.as_ref().unwrap_or(&studio.view.title);
    let body = chrome::surround(page, [title, &clock(studio)], &controls);
    let mut body = body.centered_vertically(Constraint::Max(TALLEST));
    seats::draw(page, take_bottom(&mut body, rows.seats), &studio.view);
    take_bottom(&mut body, rows.gap);
    if let Some(spinning) = &studio.spinning {
        take_bottom(&mut body, rows.category.min(1));
        let wedges = &studio.view.wheel;
        let position = spinning.position(wedges.len(), Instant::now());
        return wheel::draw(page, body, wedges, position);
    }
    let foot = take_bottom(&mut body, rows.speech + rows.keys);
    draw_foot(studio, page, foot, rows.keys);
    take_bottom(&mut body, rows.gap);
    draw_stage(studio, page, body, rows.category);
}

/// The category and the board; before the first puzzle, the wheel.
fn draw_stage(studio: &Studio, page: &mut Page, area: Rect, heading: u16) {
    let view = &studio.view;
    if view.stage.is_none() {
        return wheel::draw(page, area, &view.wheel, 0.0);
    }
    let room = Size::new(area.width, area.height.saturating_sub(heading));
    let Some(board) = Board::fit(view, room) else {
        return chrome::message(page, area, chrome::TOO_SMALL);
    };
    let high = Constraint::Length(heading + board.height());
    let mut area = area.centered_vertically(high);
    let category = view.category.as_deref().unwrap_or_default();
    let category =
        Line::styled(text::clip(category, area.width), theme::ACCENT);
    page.centre([category], take_top(&mut area, heading));
    board.draw(page, area);
}

/// The host's words, over a field or under the letters if either is wanted.
fn draw_foot(studio: &mut Studio, page: &mut Page, mut area: Rect, rows: u16) {
    let view = &studio.view;
    let calls = matches!(view.stage, Some(Stage::Round(_) | Stage::Bonus))
        && !view.board.is_solved();
    if let Some(field) = studio.field() {
        let height = area.height.saturating_sub(rows);
        let lines = speech(studio, Rect { height, ..area });
        let used = text::cells(lines.len()).min(height);
        page.centre(lines, take_top(&mut area, used));
        return field.draw(page, area);
    }
    if calls {
        let keyboard = Keyboard {
            keys: view.keys.iter().map(key).collect(),
            largest: Scale::Square,
            right_to_left: view.right_to_left,
        };
        keyboard.draw(page, take_top(&mut area, rows), &mut studio.scroll);
    }
    page.centre(speech(studio, area), area);
}

/// The news and then the prompt. If both do not fit, the oldest news goes.
fn speech(studio: &Studio, area: Rect) -> Vec<Line<'static>> {
    let wrap = |words: &str, style| text::wrap(words, area.width, style);
    let prompt = wrap(prompt(studio), theme::STRONG);
    let room = usize::from(area.height).saturating_sub(prompt.len()).max(1);
    let told = |skipped: usize| {
        let news = &studio.news[skipped..];
        let words = Vec::from_iter(news.iter().map(|said| &*said.text));
        let mut tones = news.iter().rev().filter_map(|said| tone(said.kind));
        wrap(&words.join(" "), tones.next().unwrap_or(theme::PLAIN))
    };
    let last = studio.news.len().saturating_sub(1);
    let mut lines = match &studio.remark {
        Some(remark) => wrap(remark, theme::ADVICE),
        None => (0..last)
            .map(told)
            .find(|l| l.len() <= room)
            .unwrap_or_else(|| told(last)),
    };
    lines.extend(prompt);
    lines
}

fn prompt(studio: &Studio) -> &str {
    match (&studio.correction, studio.too_late && !studio.view.paused) {
        (Some(_), _) => HOW_TO_CORRECT,
        (_, true) => "Too late! Press Enter to go on.",
        _ => &studio.view.prompt,
    }
}

fn tone(cue: Cue) -> Option<Style> {
    match cue {
        Cue::Hit | Cue::Solved | Cue::Winner => Some(theme::GOOD),
        Cue::Miss | Cue::Bankrupt | Cue::LoseATurn | Cue::Unsolved => {
            Some(theme::BAD)
        }
        Cue::Spin | Cue::Buzz => Some(theme::ADVICE),
        Cue::Puzzle | Cue::Note => None,
    }
}

fn key(key: &Key) -> Tile {
    match key {
        Key { used: true, .. } => Tile::bare("·", theme::MUTED),
        Key { callable: true, .. } => Tile::new(key.letter, theme::ACCENT),
        _ => Tile::quiet(key.letter),
    }
}

/// The time that a person has left, as a bar and in seconds.
fn clock(studio: &Studio) -> String {
    let due = studio.view.due.filter(|due| due.step == Step::TimeUp);
    match due.zip(studio.session.time_left()) {
        Some((due, left)) if studio.spinning.is_none() => {
            let share = left.as_millis() as f64 / due.after_ms.max(1) as f64;
            let bars = (share * f64::from(CLOCK_BARS)).ceil() as usize;
            let seconds = left.as_secs_f64().ceil();
            format!("{} {seconds:2} s", "■".repeat(bars))
        }
        _ => String::new(),
    }
}
