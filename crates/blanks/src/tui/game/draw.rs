//! Draws a game.

use blanks_app::words;
use blanks_core::dealer::{Key, KeyState};
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::controls::CLUE;
use super::layout::{Layout, WIDEST_PROSE};
use super::playing::Playing;
use super::wording;
use crate::tui::figure::FigureWidget;
use crate::tui::shell::Surface;
use crate::tui::theme;
use crate::tui::widgets::chrome::{self, take_top};
use crate::tui::widgets::keyboard::Keyboard;
use crate::tui::widgets::text;
use crate::tui::widgets::tile::{Scale, Tile};

/// From this many rows up, the keys have frames.
const TALL: u16 = 30;

/// Draws a game under the title of its sitting.
pub fn draw(game: &mut Playing, surface: &mut Surface, title: &str) {
    let titles = [title, &aside(game)];
    let body = chrome::surround(surface, titles, &game.controls());
    let keys = keyboard(game, surface.area().height);
    let Some(layout) = Layout::new(&game.view, &keys, body) else {
        return chrome::too_small(surface);
    };
    if let Some(drawing) = game.view.drawing {
        let figure = FigureWidget::new(drawing, theme::wants_colour());
        surface.render(figure, layout.figure);
    }
    draw_heading(game, surface, layout.heading);
    layout.tiling.draw(game, surface, layout.board);
    surface.centre(
        [wording::meter(&game.view, layout.meter.width)],
        layout.meter,
    );
    let mut foot =
        Rect { height: body.bottom() - layout.foot.y, ..layout.foot };
    let key_rows = layout.foot.height - layout.message_rows;
    draw_message(game, surface, &mut foot, [layout.message_rows, key_rows]);
    match (&game.field, &game.share) {
        (Some(field), _) => field.draw(surface, foot),
        (_, Some(result)) => {
            // It is printed whole on leaving, and needs its first three lines.
            let lines = text::wrap(result, foot.width, theme::PLAIN);
            if lines.len().min(3) <= foot.height.into() {
                surface.centre(lines, foot);
            }
        }
        _ => {
            keys.draw(surface, take_top(&mut foot, key_rows), &mut game.scroll)
        }
    }
}

fn aside(game: &Playing) -> String {
    match words::matches(&game.view) {
        _ if game.is_thinking() => "Thinking…".into(),
        Some(matches) if !game.is_over() => matches.to_string(),
        _ => String::new(),
    }
}

/// The category and the clue, with a way to the rest of a long one.
fn draw_heading(game: &Playing, surface: &mut Surface, area: Rect) {
    let mut lines = wording::heading(&game.view, area.width.min(WIDEST_PROSE));
    if lines.len() > area.height.into() {
        lines.truncate(area.height.into());
        let more = format!("… {} more", CLUE.name());
        if let Some(last) = lines.last_mut() {
            let room = area.width.saturating_sub(text::width(&more));
            let kept = text::clip(&last.to_string(), room);
            let kept = kept.trim_end_matches('…');
            *last = Line::styled(format!("{kept}{more}"), last.style);
        }
        surface.on_click(area, CLUE);
    }
    surface.centre(lines, area);
}

/// A long message moves the alphabet down, with a blank row between them if
/// there is one to spare. It may take the alphabet's rows, but never a field's.
fn draw_message(
    game: &Playing,
    surface: &mut Surface,
    foot: &mut Rect,
    [rows, key_rows]: [u16; 2],
) {
    let (message, style) = wording::message(game);
    let kept = u16::from(game.field.is_some());
    let room = Size::new(foot.width.min(WIDEST_PROSE), foot.height - kept);
    let lines = text::sentences(&message, room, style)
        .unwrap_or_else(|| text::wrap(&message, room.width, style));
    let written = text::cells(lines.len());
    let gap = u16::from(written + key_rows < room.height);
    let rows = (written + gap).max(rows - kept).min(room.height);
    surface.centre(lines, take_top(foot, rows));
}

fn keyboard(game: &Playing, rows: u16) -> Keyboard {
    let view = &game.view;
    let advised = view.advice.as_ref().map(|advice| advice.letter);
    let tile = |&Key { letter, state }: &Key| match state {
        KeyState::Hit => Tile::new(letter, theme::GREEN),
        KeyState::Miss => {
            Tile::bare(letter, theme::BAD.not_bold().crossed_out())
        }
        _ if advised == Some(letter) => Tile::new(letter, theme::GOLD),
        KeyState::Untried => Tile::quiet(letter),
    };
    Keyboard {
        keys: view.keys.iter().map(tile).collect(),
        largest: if rows >= TALL { Scale::Square } else { Scale::Chip },
        right_to_left: view.right_to_left,
    }
}
