//! A screen that is only read, and scrolls if it must.

use ratatui::layout::Constraint;
use ratatui::text::{Line, Text};

use super::shell::{Context, Input, Screen, Surface};
use super::widgets::chrome::{self, Control};
use super::widgets::text;

const WIDEST: u16 = 76;

/// A titled page of lines.
pub struct Sheet {
    title: &'static str,
    /// Writes the lines for a width.
    write: Box<dyn Fn(u16) -> Vec<Line<'static>>>,
    scroll: usize,
}

impl Sheet {
    /// A sheet whose lines are written afresh for each width.
    pub fn new(
        title: &'static str,
        write: impl Fn(u16) -> Vec<Line<'static>> + 'static,
    ) -> Self {
        Self { title, write: Box::new(write), scroll: 0 }
    }

    /// Draws it, naming more keys than its own.
    pub fn draw_with(&mut self, surface: &mut Surface, more: &[Control]) {
        let lines = (self.write)((surface.area().width - 2).min(WIDEST));
        let scroll = [(Input::Scroll(1), "Scroll")];
        let controls = [&scroll, more, &[(Input::Escape, "Leave")]].concat();
        let fits = lines.len() <= chrome::rows_between(surface).into();
        let controls = &controls[usize::from(fits)..];
        let body = chrome::surround(surface, [self.title, ""], controls);
        let hidden = lines.len().saturating_sub(body.height.into());
        self.scroll = self.scroll.min(hidden);
        let all = Text::from(lines);
        let [wide, high] = [all.width(), all.height()]
            .map(|count| Constraint::Length(text::cells(count)));
        let shown = Text::from_iter(all.into_iter().skip(self.scroll));
        surface.render(shown, body.centered(wide, high));
    }
}

impl Screen for Sheet {
    fn draw(&mut self, surface: &mut Surface) {
        self.draw_with(surface, &[]);
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Scroll(rows) => {
                self.scroll = self.scroll.saturating_add_signed(rows);
            }
            Input::Escape | Input::Enter => context.close(),
            _ => {}
        }
    }
}
