//! One frame being drawn, and what its parts mean to the mouse.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::Input;

/// A frame. Whatever falls outside it is dropped.
pub struct Surface<'a> {
    buffer: &'a mut Buffer,
    pub(super) hotspots: Vec<(Rect, Input)>,
    /// Where the terminal's cursor shows, if it does.
    pub cursor: Option<Position>,
}

impl<'a> Surface<'a> {
    /// An empty surface on this buffer.
    pub fn new(buffer: &'a mut Buffer) -> Self {
        Self { buffer, hotspots: Vec::new(), cursor: None }
    }

    /// The whole surface.
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Draws a widget.
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Writes text from a column and a row, in place of whatever was there.
    pub fn put(&mut self, (x, y): (u16, u16), text: &str, style: Style) {
        if self.area().contains(Position { x, y }) {
            self.buffer.set_string(x, y, text, Style::reset().patch(style));
        }
    }

    /// Writes lines down the middle of an area, as far as they fit.
    pub fn centre<'t>(
        &mut self,
        lines: impl IntoIterator<Item = Line<'t>>,
        area: Rect,
    ) {
        for (line, row) in lines.into_iter().zip(area.rows()) {
            if line.width() > row.width.into() {
                self.render(line, row)
            } else {
                self.render(line.centered(), row)
            }
        }
    }

    /// Makes a click in an area stand for an input.
    pub fn on_click(&mut self, area: Rect, input: Input) {
        self.hotspots.push((area, input));
    }
}
