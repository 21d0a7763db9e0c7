//! The players and their money, side by side.

use blanks_core::show::{SeatView, Stage, View};
use blanks_core::wording::grouped;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::controls::buzzer;
use crate::tui::shell::Page;
use crate::tui::theme;
use crate::tui::widgets::chrome::take_left;
use crate::tui::widgets::{text, tile};

const WIDEST: u16 = 32;

/// Draws a card for each seat. From three rows up, the cards have frames.
pub fn draw(page: &mut Page, area: Rect, view: &View) {
    let count = text::cells(view.seats.len());
    let each = (area.width / count).min(WIDEST);
    let mut area =
        area.centered_horizontally(Constraint::Length(each * count));
    for index in 0..view.seats.len() {
        draw_card(page, take_left(&mut area, each), view, index);
    }
}

fn draw_card(page: &mut Page, card: Rect, view: &View, index: usize) {
    let seat = &view.seats[index];
    let (mark, style, edge) = match Some(index) {
        this if this == view.winner => ("★ ", theme::GOLD, theme::ADVICE),
        this if this == view.on_turn => ("› ", theme::BLUE, theme::ACCENT),
        _ if seat.locked_out => ("× ", theme::BAD, theme::MUTED),
        _ => ("", theme::STRONG, theme::MUTED),
    };
    let framed = card.height >= 3;
    if framed {
        tile::frame(page, edge, card);
    }
    let inside = card.inner(Margin::new(framed.into(), 0));
    let pad = if framed { " " } else { "" };
    let name = format!("{mark}{} {}", buzzer(index).name(), seat.name);
    let name = text::clip(&name, inside.width - 1 - text::width(pad));
    let name =
        Span::styled(format!("{pad}{name}{pad}"), Style::reset().patch(style));
    page.centre(
        [name.into()].into_iter().chain(money(view, seat, inside)),
        inside,
    );
    page.on_click(card, buzzer(index));
}

/// In a round, its money and the bank; otherwise the bank alone.
fn money(view: &View, seat: &SeatView, card: Rect) -> Vec<Line<'static>> {
    let strong = |amount| Line::styled(grouped(amount), theme::STRONG);
    if !matches!(view.stage, Some(Stage::Round(_))) || view.board.is_solved() {
        return vec![strong(seat.total)];
    }
    let banked = format!("{} banked", grouped(seat.total));
    if card.height >= 4 {
        let banked = text::clip(&banked, card.width);
        return vec![strong(seat.round), Line::styled(banked, theme::MUTED)];
    }
    let beside = |words: String| {
        let round = Span::styled(grouped(seat.round), theme::STRONG);
        Line::from_iter([round, Span::styled(words, theme::MUTED)])
    };
    let forms = [format!(" · {banked}"), format!("/{}", grouped(seat.total))];
    let mut lines = forms.into_iter().map(beside);
    let fitting = lines.find(|line| line.width() + 2 <= card.width.into());
    vec![fitting.unwrap_or_else(|| strong(seat.round))]
}
