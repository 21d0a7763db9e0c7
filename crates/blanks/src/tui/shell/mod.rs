//! The one event loop: it sleeps until there is a key, a finished task or a
//! deadline, and then lets the top screen act and draw.

mod context;
mod input;
#[cfg(unix)]
mod signals;
mod surface;
mod terminal;

pub use context::{Context, Task};
pub use input::Input;
pub use surface::Surface;

use std::io::Write;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::Frame;
use ratatui::layout::{Position, Rect, Size};

use super::theme;
use super::widgets::chrome;
use crate::output::notice;
use context::Turn;
use terminal::Terminal;

/// The least room that any screen is drawn in.
const SMALLEST: Size = Size::new(40, 12);

/// A notice outlasts keys that were pressed before it could be read.
const NOTICE_TIME: Duration = Duration::from_secs(2);

/// One full screen of the program.
pub trait Screen {
    /// Draws it.
    fn draw(&mut self, surface: &mut Surface);

    /// Acts on a key or a click.
    fn handle(&mut self, input: Input, context: &mut Context);

    /// Collects finished tasks and sets deadlines, before each drawing.
    fn advance(&mut self, _context: &mut Context) {}

    /// Catches up after another screen has been on top.
    fn uncover(&mut self) {}
}

/// What wakes the loop.
#[derive(Debug, PartialEq, Eq)]
enum Event {
    Input(Input),
    Click(Position),
    /// A task has finished, a deadline has come or the size has changed.
    Wake,
    /// Something else may have written on the terminal.
    Repaint,
    Suspend,
    Quit,
}

struct Shell {
    screens: Vec<Box<dyn Screen>>,
    context: Context,
    /// What a click means, as last drawn.
    hotspots: Vec<(Rect, Input)>,
}

/// Makes a screen, and takes over the terminal until it closes.
pub fn run<S: Screen + 'static>(
    make: impl FnOnce() -> Result<S>,
) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let mut context = Context::new(sender.clone());
    terminal::leave_on_panic();
    let first = context.quietly(make).inspect_err(|_| {
        context.notices.iter().for_each(|(text, _)| notice(text));
    })?;
    let screens: Vec<Box<dyn Screen>> = vec![Box::new(first)];
    let mut shell = Shell { screens, context, hotspots: Vec::new() };
    shell.serve(Terminal::take_over(sender)?, &events)?;
    if let Some(words) = shell.context.parting_words {
        writeln!(std::io::stdout(), "{words}")?;
    }
    Ok(())
}

impl Shell {
    fn serve(
        &mut self,
        mut terminal: Terminal,
        events: &Receiver<Event>,
    ) -> Result<()> {
        while self.advance() {
            terminal.draw(|frame| self.draw(frame))?;
            match self.wait(events) {
                Event::Input(input) => self.handle(input),
                Event::Click(at) => self.click(at),
                Event::Wake => {}
                Event::Repaint => terminal.forget_frame()?,
                Event::Suspend => terminal.suspend(),
                Event::Quit => break,
            }
        }
        Ok(())
    }

    fn wait(&mut self, events: &Receiver<Event>) -> Event {
        let Some(deadline) = self.context.deadline.take() else {
            return events.recv().unwrap_or(Event::Quit);
        };
        let left = deadline.saturating_duration_since(Instant::now());
        events.recv_timeout(left).unwrap_or(Event::Wake)
    }

    /// Settles which screen is on top. Says whether any is left.
    fn advance(&mut self) -> bool {
        loop {
            self.turn_page();
            let Some(screen) = self.screens.last_mut() else { return false };
            screen.advance(&mut self.context);
            if self.context.turn.is_none() {
                return true;
            }
        }
    }

    fn turn_page(&mut self) {
        match self.context.turn.take() {
            Some(Turn::Open(screen)) => self.screens.push(screen),
            Some(Turn::Replace(screen)) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Some(Turn::Close) => {
                self.screens.pop();
                if let Some(screen) = self.screens.last_mut() {
                    screen.uncover();
                }
            }
            None => {}
        }
    }

    fn click(&mut self, at: Position) {
        let spot = self.hotspots.iter().rfind(|(area, _)| area.contains(at));
        if let Some((_, input)) = spot {
            self.handle(input.clone());
        }
    }

    fn handle(&mut self, input: Input) {
        self.context.notices.retain(|(_, at)| at.elapsed() < NOTICE_TIME);
        if let Some(screen) = self.screens.last_mut() {
            screen.handle(input, &mut self.context);
        }
    }

    fn draw(&mut self, frame: &mut Frame) {
        let Rect { width, height, .. } = frame.area();
        let mut surface = Surface::new(frame.buffer_mut());
        if width < SMALLEST.width || height < SMALLEST.height {
            chrome::too_small(&mut surface);
        } else if let Some(screen) = self.screens.last_mut() {
            screen.draw(&mut surface);
            let notices = self.context.notices.iter();
            chrome::banner(&mut surface, notices.map(|(text, _)| &**text));
        }
        let cursor = surface.cursor;
        self.hotspots = surface.hotspots;
        if let Some(position) = cursor {
            frame.set_cursor_position(position);
        }
        theme::finish(frame.buffer_mut());
    }
}
