//! The players and their money, side by side.

use blanks_core::show::{Money, SeatView, View};
use blanks_core::wording::grouped;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::controls::buzzer;
use crate::tui::shell::Surface;
use crate::tui::theme;
use crate::tui::widgets::chrome::take_left;
use crate::tui::widgets::{text, tile};

const WIDEST: u16 = 32;
/// Room for a seat's number and its money in brief.
const NARROWEST: u16 = 5;

/// Draws a card for each seat. From three rows up, the cards have frames.
/// The other cards narrow if the seat in the limelight needs room for its name.
pub fn draw(surface: &mut Surface, area: Rect, view: &View) {
    let others = text::cells(view.seats.len()) - 1;
    let even = (area.width / (others + 1)).min(WIDEST);
    let edges = if area.height >= 3 { 4 } else { 1 };
    let most = area.width.saturating_sub(others * (NARROWEST + edges - 1));
    let lit = view.winner.or(view.on_turn);
    let wanted = lit.map_or(0, |seat| text::width(&label(view, seat)) + edges);
    let wide = wanted.min(most).max(even);
    let narrow = ((area.width - wide) / others).min(even);
    let all = Constraint::Length(wide + narrow * others);
    let mut area = area.centered_horizontally(all);
    for index in 0..view.seats.len() {
        let columns = if Some(index) == lit { wide } else { narrow };
        draw_card(surface, take_left(&mut area, columns), view, index);
    }
}

/// A seat's mark, and the styles of its name and its frame.
fn standing(view: &View, index: usize) -> (&'static str, Style, Style) {
    match Some(index) {
        this if this == view.winner => ("★ ", theme::GOLD, theme::ADVICE),
        this if this == view.on_turn => ("› ", theme::BLUE, theme::ACCENT),
        _ if view.seats[index].locked_out => ("× ", theme::BAD, theme::MUTED),
        _ => ("", theme::STRONG, theme::MUTED),
    }
}

fn label(view: &View, index: usize) -> String {
    let (mark, ..) = standing(view, index);
    format!("{mark}{} {}", buzzer(index).name(), view.seats[index].name)
}

fn draw_card(surface: &mut Surface, card: Rect, view: &View, index: usize) {
    let seat = &view.seats[index];
    let (_, style, edge) = standing(view, index);
    let framed = card.height >= 3;
    if framed {
        tile::frame(surface, edge, card);
    }
    let inside = card.inner(Margin::new(framed.into(), 0));
    let pad = if framed { " " } else { "" };
    let name = label(view, index);
    let name = text::clip(&name, inside.width - 1 - text::width(pad));
    let name =
        Span::styled(format!("{pad}{name}{pad}"), Style::reset().patch(style));
    surface.centre(
        [name.into()].into_iter().chain(money(view, seat, inside)),
        inside,
    );
    surface.on_click(card, buzzer(index));
}

/// In a round, its money and the bank; otherwise the bank alone.
fn money(view: &View, seat: &SeatView, card: Rect) -> Vec<Line<'static>> {
    let strong =
        |amount| Line::styled(brief(amount, card.width), theme::STRONG);
    if !view.is_in_round() {
        return vec![strong(seat.total)];
    }
    let banked = format!("{} banked", grouped(seat.total));
    if card.height >= 4 {
        let banked = if text::width(&banked) <= card.width {
            banked
        } else {
            brief(seat.total, card.width)
        };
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

/// An amount, in thousands if it would otherwise touch its neighbour.
fn brief(amount: Money, columns: u16) -> String {
    let forms = [grouped(amount), amount.to_string()];
    let fitting = forms.into_iter().find(|form| text::width(form) < columns);
    fitting.unwrap_or_else(|| format!("{}k", amount / 1000))
}
