//! A list to choose from.

use ratatui::layout::Rect;

use super::text;
use crate::tui::shell::{Input, Surface};
use crate::tui::theme;

/// One choice: its name, and a few words on the right.
pub type Row = (String, String);

/// Which row of a list is selected, and how far the list has scrolled.
#[derive(Default)]
pub struct List {
    /// The selected row.
    pub selected: usize,
    top: usize,
}

impl List {
    /// Moves among so many rows. Says which was chosen, if one was.
    pub fn handle(&mut self, input: &Input, rows: usize) -> Option<usize> {
        let wanted = match *input {
            Input::Scroll(by) => self.selected.saturating_add_signed(by),
            Input::Tab => (self.selected + 1) % rows,
            Input::Pick(row) => row,
            _ => self.selected,
        };
        self.selected = wanted.min(rows - 1);
        matches!(input, Input::Enter | Input::Char(' ') | Input::Pick(_))
            .then_some(self.selected)
    }

    /// Draws the rows that fit, keeping the selected one in sight.
    pub fn draw(&mut self, surface: &mut Surface, area: Rect, rows: &[Row]) {
        let height = usize::from(area.height.max(1));
        let lowest = (self.selected + 1).saturating_sub(height);
        self.top = self.top.clamp(lowest, self.selected);
        self.top = self.top.min(rows.len().saturating_sub(height));
        let shown = rows.iter().enumerate().skip(self.top);
        for ((index, row), place) in shown.zip(area.rows()) {
            let place = Rect { width: place.width - 2, ..place };
            draw_row(surface, place, row, index == self.selected);
            surface.on_click(place, Input::Pick(index));
        }
        if self.top > 0 {
            surface.put((area.right() - 1, area.y), "↑", theme::MUTED);
        }
        if self.top + height < rows.len() {
            surface.put(
                (area.right() - 1, area.bottom() - 1),
                "↓",
                theme::MUTED,
            );
        }
    }
}

fn draw_row(
    surface: &mut Surface,
    place: Rect,
    (name, aside): &Row,
    chosen: bool,
) {
    let (mark, style, aside_style) = if chosen {
        ('›', theme::BLUE, theme::BLUE.not_bold())
    } else {
        (' ', theme::PLAIN, theme::MUTED)
    };
    let name = format!(" {mark} {name}");
    let aside =
        text::clip(aside, place.width.saturating_sub(text::width(&name) + 3));
    surface.put((place.x, place.y), &text::pad(&name, place.width), style);
    let x = place.right().saturating_sub(text::width(&aside) + 1);
    surface.put((x, place.y), &aside, aside_style);
}
