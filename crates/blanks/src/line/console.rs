//! Prompts and replies, a line at a time, on a terminal or through pipes.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Result, ensure};
use blanks_app::App;
use blanks_core::alphabet::width;
use crossterm::event::{KeyCode, KeyModifiers};
use crossterm::{cursor, execute, terminal};
#[cfg(unix)]
use rustix::termios::{QueueSelector, tcflush};

use crate::keys::Keys;
use crate::output::can_move_cursor;
use crate::system;

/// The longest line that may be typed.
const MAX_LINE_BYTES: usize = 64 << 10;

/// A line without its ending, or `None` at the end of input.
type Line = Result<Option<String>>;

/// What came of a prompt with a time limit.
#[derive(Debug, PartialEq, Eq)]
pub enum Timed {
    /// This was typed in time.
    Line(String),
    /// The time ran out. A line typed later answers the next prompt.
    Late,
    /// The input has ended.
    Ended,
}

/// Standard input and output as a dialogue. It never echoes what it reads.
pub struct Console {
    /// A read that outlived its time limit.
    pending: Option<Receiver<Line>>,
}

impl Console {
    /// Takes over Ctrl-C, which from now on leaves quietly with success.
    /// Every move is stored before it is shown, so nothing is lost.
    pub fn new(app: Arc<App>) -> Self {
        let leave = move || {
            terminal::disable_raw_mode().ok();
            writeln!(io::stderr()).ok();
            system::close(&app);
            std::process::exit(0);
        };
        // If a handler is refused, Ctrl-C still ends the program.
        ctrlc::set_handler(leave).ok();
        Self { pending: None }
    }

    /// Whether a person is typing at a terminal and watching it.
    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    /// Writes a line.
    pub fn say(&mut self, line: impl Display) -> Result<()> {
        Ok(writeln!(io::stdout(), "{line}")?)
    }

    /// Prompts for a line; `None` at the end of input. What is written next
    /// starts on a new line, even when no terminal has echoed the Enter.
    pub fn ask(&mut self, prompt: &str) -> Line {
        let line = self.ask_bare(prompt)?;
        if line.is_some() && !self.is_interactive() {
            self.say("")?;
        }
        Ok(line)
    }

    /// [`Self::ask`], adding nothing to a dialogue that must be exact.
    pub fn ask_bare(&mut self, prompt: &str) -> Line {
        show(prompt)?;
        let line = match self.pending.take() {
            Some(pending) => pending.recv()?,
            None => read_line(),
        };
        if !matches!(line, Ok(Some(_))) {
            self.say("")?;
        }
        line
    }

    /// [`Self::ask`] with a time limit.
    pub fn ask_within(
        &mut self,
        prompt: &str,
        limit: Duration,
    ) -> Result<Timed> {
        show(prompt)?;
        let pending = self.pending.take().unwrap_or_else(|| {
            let (sender, receiver) = mpsc::channel();
            std::thread::spawn(move || sender.send(read_line()));
            receiver
        });
        let reply = match pending.recv_timeout(limit) {
            Ok(line) => line?.map_or(Timed::Ended, Timed::Line),
            Err(RecvTimeoutError::Disconnected) => Timed::Ended,
            Err(RecvTimeoutError::Timeout) => {
                self.pending = Some(pending);
                Timed::Late
            }
        };
        if !(matches!(reply, Timed::Line(_)) && self.is_interactive()) {
            self.say("")?;
        }
        Ok(reply)
    }

    /// Forgets what has been typed at a terminal but not yet taken, so that
    /// it cannot answer the next prompt.
    pub fn discard_typing(&mut self) {
        // A terminal that refuses merely keeps the text.
        #[cfg(unix)]
        tcflush(io::stdin(), QueueSelector::IFlush).ok();
        self.pending.take_if(|pending| pending.try_recv().is_ok());
    }

    /// Shows text on a terminal until Enter is pressed, and then takes it off
    /// the screen. `None` at the end of input.
    pub fn show_briefly(&mut self, text: &str) -> Line {
        if can_move_cursor() {
            return self.ask_and_wipe(text);
        }
        let line = self.ask(text)?;
        let rows = terminal::size().map_or(0, |(_, rows)| rows.into());
        show(&"\n".repeat(rows))?;
        Ok(line)
    }

    /// [`Self::ask`] for a line that a terminal must never show.
    pub fn ask_unseen(&mut self, prompt: &str) -> Line {
        if !io::stdin().is_terminal() {
            return self.ask(prompt);
        }
        terminal::enable_raw_mode()?;
        let line = show(prompt).and_then(|()| read_keys());
        terminal::disable_raw_mode()?;
        self.say("")?;
        line
    }

    /// [`Self::ask`] for a line that is wiped from a terminal once entered.
    pub fn ask_and_wipe(&mut self, prompt: &str) -> Line {
        if !can_move_cursor() {
            return self.ask_unseen(prompt);
        }
        let line = self.ask(prompt)?;
        if let Some(typed) = &line {
            let rows = rows_of(&format!("{prompt}{typed}")).try_into()?;
            let clear = terminal::Clear(terminal::ClearType::FromCursorDown);
            execute!(io::stdout(), cursor::MoveToPreviousLine(rows), clear)?;
        }
        Ok(line)
    }
}

/// The width of the terminal, if output goes to one that knows it.
pub fn columns() -> Option<usize> {
    let size = io::stdout().is_terminal().then(terminal::size)?;
    Some(usize::from(size.ok()?.0)).filter(|&columns| columns > 0)
}

/// The rows of the terminal that a text fills.
fn rows_of(text: &str) -> usize {
    let columns = columns().unwrap_or(usize::MAX);
    text.lines().map(|line| width(line).div_ceil(columns).max(1)).sum()
}

fn show(prompt: &str) -> Result<()> {
    write!(io::stdout(), "{prompt}")?;
    Ok(io::stdout().flush()?)
}

fn read_line() -> Line {
    let mut bytes = Vec::new();
    let mut input = io::stdin().lock().take(MAX_LINE_BYTES as u64 + 2);
    if input.read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    let line = line.strip_suffix(b"\r").unwrap_or(line);
    check_length(line.len())?;
    Ok(Some(String::from_utf8_lossy(line).into_owned()))
}

/// Reads a line from a terminal in raw mode, where nothing is echoed.
fn read_keys() -> Line {
    let (mut line, mut keys) = (String::new(), Keys::default());
    loop {
        let key = keys.next_press()?;
        // AltGr, which types letters, arrives as Ctrl with Alt.
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => {
                return Ok(Some(line));
            }
            (KeyCode::Char('c' | 'd'), true) => return Ok(None),
            (KeyCode::Char('u'), true) => line.clear(),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => {
                line.pop();
            }
            (KeyCode::Char(c), false) => line.push(c),
            _ => {}
        }
        check_length(line.len())?;
    }
}

fn check_length(bytes: usize) -> Result<()> {
    ensure!(
        bytes <= MAX_LINE_BYTES,
        "a line of input is over the limit of 64 KiB; type one guess a line"
    );
    Ok(())
}
