//! Draws a show: the board or the wheel, the host's words, the letters and
//! the seats.

use std::time::Instant;

use blanks_app::show::Announcement;
use blanks_core::show::{Action, Cue, Key, Stage, Step};
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::board::Board;
use super::controls::{HOW_TO_BORROW, HOW_TO_CORRECT};
use super::{Studio, seats, wheel};
use crate::tui::shell::Surface;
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
pub fn draw(studio: &mut Studio, surface: &mut Surface) {
    let controls = studio.controls(surface.area().width >= 72);
    let rows = Rows::within(surface.area().height - 3);
    let category = studio.view.category.clone().filter(|_| rows.category == 0);
    let title = category.as_ref().unwrap_or(&studio.view.title);
    let body = chrome::surround(surface, [title, &clock(studio)], &controls);
    let mut body = body.centered_vertically(Constraint::Max(TALLEST));
    seats::draw(surface, take_bottom(&mut body, rows.seats), &studio.view);
    take_bottom(&mut body, rows.gap);
    if let Some(spinning) = &studio.spinning {
        take_bottom(&mut body, rows.category.min(1));
        let wedges = &studio.view.wheel;
        let position = spinning.position(wedges.len(), Instant::now());
        return wheel::draw(surface, body, wedges, position);
    }
    let foot = take_foot(studio, &mut body, &rows);
    draw_foot(studio, surface, foot, rows.keys);
    take_bottom(&mut body, rows.gap);
    draw_stage(studio, surface, body, rows.category);
}

/// Cuts off the rows for the letters and the words. On a low screen, a short
/// board lends them the rows that they need and it does not.
fn take_foot(studio: &Studio, body: &mut Rect, rows: &Rows) -> Rect {
    let usual = rows.speech + rows.keys;
    let wanted = text::cells(least_rows(studio, body.width)) + rows.keys;
    let leaves_the_board = |foot: &u16| {
        let room = Size::new(body.width, body.height.saturating_sub(*foot));
        rows.category == 0
            && studio.view.stage.is_some()
            && Board::fit(&studio.view, room).is_some()
    };
    let foot = (usual..=wanted).rfind(leaves_the_board).unwrap_or(usual);
    take_bottom(body, foot)
}

/// The category and the board; before the first puzzle, the wheel.
fn draw_stage(
    studio: &Studio,
    surface: &mut Surface,
    area: Rect,
    heading: u16,
) {
    let view = &studio.view;
    if view.stage.is_none() {
        return wheel::draw(surface, area, &view.wheel, 0.0);
    }
    let room = Size::new(area.width, area.height.saturating_sub(heading));
    let Some(board) = Board::fit(view, room) else {
        return chrome::message(surface, area, chrome::TOO_SMALL);
    };
    let high = Constraint::Length(heading + board.height());
    let mut area = area.centered_vertically(high);
    let category = view.category.as_deref().unwrap_or_default();
    let category =
        Line::styled(text::clip(category, area.width), theme::ACCENT);
    surface.centre([category], take_top(&mut area, heading));
    board.draw(surface, area);
}

/// The host's words, over a field or under the letters if either is wanted.
/// The letters give way to the latest news, unless one has to be called.
fn draw_foot(
    studio: &mut Studio,
    surface: &mut Surface,
    mut area: Rect,
    rows: u16,
) {
    let view = &studio.view;
    let calls = matches!(view.stage, Some(Stage::Round(_) | Stage::Bonus))
        && !view.board.is_solved();
    let shared = Size::new(area.width, area.height.saturating_sub(rows));
    if let Some(field) = studio.field() {
        let lines = speech(studio, shared);
        let used = text::cells(lines.len()).min(shared.height);
        surface.centre(lines, take_top(&mut area, used));
        return field.draw(surface, area);
    }
    let must_call =
        studio.view.may(Action::Call) || studio.view.may(Action::Pick);
    let has_room = least_rows(studio, area.width) <= shared.height.into();
    if calls && (has_room || must_call && studio.remark.is_none()) {
        let keyboard = Keyboard {
            keys: view.keys.iter().map(key).collect(),
            largest: Scale::Square,
            right_to_left: view.right_to_left,
        };
        keyboard.draw(surface, take_top(&mut area, rows), &mut studio.scroll);
    }
    surface.centre(speech(studio, area.as_size()), area);
}

/// The rows that the latest news and the prompt need.
fn least_rows(studio: &Studio, columns: u16) -> usize {
    let latest = studio.news.last().map_or("", |said| &said.text);
    let rows = |words| text::wrap(words, columns, theme::PLAIN).len();
    rows(studio.remark.as_deref().unwrap_or(latest)) + rows(prompt(studio))
}

/// A refusal or the news, and then the prompt, with no sentence cut short.
/// A refusal matters more than the prompt, and the prompt more than news.
fn speech(studio: &Studio, room: Size) -> Vec<Line<'static>> {
    let fit = |words, room, style| {
        text::sentences(words, room, style).unwrap_or_default()
    };
    let beside = |lines: &[Line]| {
        let height = room.height.saturating_sub(text::cells(lines.len()));
        Size { height, ..room }
    };
    if let Some(remark) = &studio.remark {
        let remark = text::wrap(remark, room.width, theme::ADVICE);
        let prompt = fit(prompt(studio), beside(&remark), theme::STRONG);
        return [remark, prompt].concat();
    }
    let prompt = fit(prompt(studio), room, theme::STRONG);
    [news(&studio.news, beside(&prompt)), prompt].concat()
}

/// As much of the news as fits. The oldest goes first.
fn news(said: &[Announcement], room: Size) -> Vec<Line<'static>> {
    let words = Vec::from_iter(said.iter().map(|said| &*said.text)).join(" ");
    let mut tones = said.iter().rev().filter_map(|said| tone(said.kind));
    let style = tones.next().unwrap_or(theme::PLAIN);
    let is_long =
        text::wrap(&words, room.width, style).len() > room.height.into();
    match said {
        [_, later @ ..] if is_long && !later.is_empty() => news(later, room),
        _ => text::sentences(&words, room, style).unwrap_or_default(),
    }
}

fn prompt(studio: &Studio) -> &str {
    match (&studio.correction, studio.too_late && !studio.view.paused) {
        (Some(_), _) => HOW_TO_CORRECT,
        _ if studio.other_list.is_some() => HOW_TO_BORROW,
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
    match due.zip(studio.session.time_left(&studio.app)) {
        Some((due, left)) if studio.spinning.is_none() => {
            let share = left.as_millis() as f64 / due.after_ms.max(1) as f64;
            let bars = (share * f64::from(CLOCK_BARS)).ceil() as usize;
            let seconds = left.as_secs_f64().ceil();
            format!("{} {seconds:2} s", "■".repeat(bars))
        }
        _ => String::new(),
    }
}
