//! A line of text being typed.

use blanks_core::alphabet::graphemes;
use ratatui::layout::{Constraint, Position, Rect};

use super::chrome::take_top;
use super::{text, tile};
use crate::tui::shell::{Input, Surface};
use crate::tui::theme;

/// More than any answer has, so that a huge paste cannot slow the drawing.
const MOST_BYTES: usize = 4096;
const WIDEST: u16 = 56;

/// A text field.
#[derive(Default)]
pub struct Field {
    /// What has been typed.
    pub text: String,
    /// Whether dots are shown in its place.
    pub masked: bool,
}

impl Field {
    /// Takes typing, pasting and rubbing out; ignores any other input.
    pub fn edit(&mut self, input: &Input) {
        match input {
            Input::Char(c) => self.text.push(*c),
            Input::Paste(text) => {
                self.text.push_str(&text.replace(char::is_control, " "))
            }
            Input::Backspace => {
                let last = graphemes(&self.text).last().map_or(0, str::len);
                self.text.truncate(self.text.len() - last);
            }
            Input::Erase => self.text.clear(),
            _ => {}
        }
        self.text.truncate(self.text.floor_char_boundary(MOST_BYTES));
    }

    /// Draws it at the top of an area, in a box if there is room for one.
    pub fn draw(&self, surface: &mut Surface, area: Rect) {
        let area = area.centered_horizontally(Constraint::Max(WIDEST));
        let boxed = area.height >= 3;
        if boxed {
            tile::frame(surface, theme::ACCENT, Rect { height: 3, ..area });
        }
        let (x, y) =
            (area.x + 2 * u16::from(boxed), area.y + u16::from(boxed));
        let shown = self.tail(area.width.saturating_sub(7));
        surface.put((x, y), "›", theme::ACCENT);
        surface.put((x + 2, y), &shown, theme::STRONG);
        surface.cursor = Some(Position::new(x + 2 + text::width(&shown), y));
    }

    /// Draws it in the middle of an area, between a question and whatever
    /// was wrong with the last answer.
    pub fn ask(
        &self,
        surface: &mut Surface,
        area: Rect,
        [question, fault]: [&str; 2],
    ) {
        let mut area =
            area.centered(Constraint::Max(WIDEST), Constraint::Max(9));
        let question = text::wrap(question, area.width, theme::STRONG);
        let rows = text::cells(question.len());
        surface.centre(question, take_top(&mut area, rows));
        self.draw(surface, take_top(&mut area, 3));
        surface.centre(text::wrap(fault, area.width, theme::ADVICE), area);
    }

    /// As much of the end as fits in these columns.
    fn tail(&self, columns: u16) -> String {
        let mask = |cell| if self.masked { "•" } else { cell };
        let cells: Vec<_> = graphemes(&self.text).map(mask).collect();
        let mut used = 0;
        let hidden = cells.iter().rposition(|cell| {
            used += text::width(cell);
            used > columns
        });
        text::visual(&cells[hidden.map_or(0, |last| last + 1)..].concat())
    }
}
