//! What a screen may ask of the shell.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::{Event, Screen, terminal};

/// A change of screen.
pub(super) enum Turn {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Close,
}

/// A screen's handle on the shell.
pub struct Context {
    events: Sender<Event>,
    pub(super) turn: Option<Turn>,
    pub(super) deadline: Option<Instant>,
    pub(super) notices: Vec<(String, Instant)>,
    pub(super) parting_words: Option<String>,
}

/// Work on another thread, which wakes the shell when it is done.
pub struct Task<T>(Receiver<T>);

impl<T> Task<T> {
    /// The result, once there is one.
    pub fn finished(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

impl Context {
    pub(super) fn new(events: Sender<Event>) -> Self {
        let (turn, deadline, notices, parting_words) = Default::default();
        Self { events, turn, deadline, notices, parting_words }
    }

    /// Puts a screen on top of this one.
    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.turn = Some(Turn::Open(Box::new(screen)));
    }

    /// Puts a screen in place of this one.
    pub fn replace(&mut self, screen: impl Screen + 'static) {
        self.turn = Some(Turn::Replace(Box::new(screen)));
    }

    /// Makes a screen and opens it, or says why it could not be made.
    pub fn try_open<S: Screen + 'static>(
        &mut self,
        make: impl FnOnce() -> anyhow::Result<S>,
    ) {
        match self.quietly(make) {
            Ok(screen) => self.open(screen),
            Err(error) => self.notify([format!("{error:#}")]),
        }
    }

    /// Does work that may load a list, showing its notices in the screen.
    pub fn quietly<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let (result, notices) = crate::output::gather_notices(work);
        self.notify(notices);
        result
    }

    /// Closes this screen. Closing the last one ends the program.
    pub fn close(&mut self) {
        self.turn = Some(Turn::Close);
    }

    /// Shows notices across the top of the screen.
    pub fn notify(
        &mut self,
        notices: impl IntoIterator<Item = impl ToString>,
    ) {
        let now = Instant::now();
        self.notices
            .extend(notices.into_iter().map(|it| (it.to_string(), now)));
    }

    /// Takes the notices, for a screen that shows them in its own way.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.notices.drain(..).map(|(text, _)| text).collect()
    }

    /// Prints this text once the terminal is given back, where it can be
    /// selected with the mouse.
    pub fn print_on_leaving(&mut self, text: String) {
        self.parting_words = Some(text);
    }

    /// Asks the terminal to put text on the clipboard.
    pub fn copy(&self, text: &str) {
        terminal::copy(text);
    }

    /// Wakes the screen after this long, if nothing else has by then.
    pub fn wake_in(&mut self, wait: Duration) {
        self.deadline = Some(Instant::now() + wait);
    }

    /// Starts work that would hold up the drawing.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        let (sender, receiver) = mpsc::channel();
        let events = self.events.clone();
        std::thread::spawn(move || {
            if sender.send(work()).is_ok() {
                events.send(Event::Wake).ok();
            }
        });
        Task(receiver)
    }
}
