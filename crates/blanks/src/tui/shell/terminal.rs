//! Takes the terminal over, and gives it back however the program ends.
//!
//! Signals and panics give it back from other threads. Each change of mode
//! and each frame holds the lock on standard output, so none is torn.

use std::io::{BufWriter, Result, Stdout, Write, stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::style::Print;
use crossterm::{cursor, event, execute, terminal};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

use super::{Event, input};
use crate::keys::Keys;
use crate::output;

/// We lay out right-to-left text ourselves, so a terminal that could must
/// not turn it round again (ECMA-48's bidirectional support mode).
const OUR_DIRECTION: &str = "\x1b[8l";
const ITS_DIRECTION: &str = "\x1b[8h";

/// The exit code of a Rust program that has panicked.
const PANICKED: i32 = 101;

/// How soon, on Windows, the keyboard is let go after the terminal is.
const GLANCE: Duration = Duration::from_millis(100);

type Backend = CrosstermBackend<BufWriter<Stdout>>;

/// The terminal in full-screen mode, until this is dropped.
// Ratatui's own drop would panic if the terminal had gone.
pub struct Terminal(ManuallyDrop<ratatui::Terminal<Backend>>);

impl Terminal {
    /// Enters full-screen mode, and sends on all that happens there.
    pub fn take_over(events: Sender<Event>) -> Result<Self> {
        let backend = Backend::new(BufWriter::new(stdout()));
        let this = Self(ManuallyDrop::new(ratatui::Terminal::new(backend)?));
        #[cfg(unix)]
        super::signals::watch(events.clone())?;
        enter()?;
        std::thread::spawn(move || {
            read(&events).ok();
            events.send(Event::Quit).ok();
        });
        Ok(this)
    }

    /// Draws a frame, unless the terminal has been given back.
    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> Result<()> {
        let mut out = stdout().lock();
        if is_ours() {
            execute!(out, terminal::BeginSynchronizedUpdate)?;
            self.0.draw(draw)?;
            execute!(out, terminal::EndSynchronizedUpdate)?;
        }
        Ok(())
    }

    /// Makes the next frame start from a clear screen.
    pub fn forget_frame(&mut self) -> Result<()> {
        let _lock = stdout().lock();
        if is_ours() {
            self.0.size().and_then(|size| self.0.resize(size.into()))
        } else {
            Ok(())
        }
    }

    /// Does what Ctrl-Z does, where there is such a thing.
    pub fn suspend(&self) {
        #[cfg(unix)]
        super::signals::suspend();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

/// Asks for text to be put on the clipboard. No reply says whether it was.
pub fn copy(text: &str) {
    execute!(stdout(), CopyToClipboard::to_clipboard_from(text)).ok();
}

fn is_ours() -> bool {
    terminal::is_raw_mode_enabled().unwrap_or(false)
}

pub(super) fn enter() -> Result<()> {
    let mut out = stdout().lock();
    terminal::enable_raw_mode()?;
    execute!(out, terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
    // An old Windows console has neither, and can do without.
    execute!(out, event::EnableBracketedPaste, Print(OUR_DIRECTION)).ok();
    Ok(())
}

/// Undoes [`enter`]. Errors are ignored: the terminal may have gone.
pub(super) fn leave() {
    let mut out = stdout().lock();
    if !is_ours() {
        return;
    }
    execute!(out, terminal::EndSynchronizedUpdate).ok();
    execute!(out, event::DisableBracketedPaste, Print(ITS_DIRECTION)).ok();
    execute!(out, event::DisableMouseCapture).ok();
    execute!(out, terminal::LeaveAlternateScreen, cursor::Show).ok();
    out.flush().ok();
    terminal::disable_raw_mode().ok();
}

/// A panic on any thread ends the program, with its message left readable.
pub(super) fn leave_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let _lock = stdout().lock();
        leave();
        report(panic);
        output::keep_window_open();
        std::process::exit(PANICKED);
    }));
}

/// Passes input on until the terminal or the shell has gone.
fn read(events: &Sender<Event>) -> anyhow::Result<()> {
    let mut keys = Keys::default();
    loop {
        // A read that waited on would take the key that closes the window.
        while cfg!(windows) && !event::poll(GLANCE)? {
            if !is_ours() {
                return Ok(());
            }
        }
        for raw in keys.next_events()? {
            input::translate(raw).map(|it| events.send(it)).transpose()?;
        }
    }
}

#[cfg(all(test, unix))]
#[path = "../../../tests/full_screen/pty.rs"]
mod pty;

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;

    /// Set when this test runs itself again, inside a pseudo-terminal.
    const INSIDE: &str = "BLANKS_TEST_PANIC";

    #[test]
    fn a_panic_on_any_thread_gives_the_terminal_back() {
        if std::env::var_os(INSIDE).is_some() {
            leave_on_panic();
            let _terminal = Terminal::take_over(std::sync::mpsc::channel().0);
            std::thread::spawn(|| panic!("on purpose")).join().ok();
            unreachable!("the panic ends the process");
        }
        let mut again = Command::new(std::env::current_exe().unwrap());
        again.args(["a_panic_on_any_thread", "--nocapture"]).env(INSIDE, "1");
        let mut pty =
            pty::Pty::start(again.env("RUST_BACKTRACE", "0"), pty::USUAL);
        assert_eq!(pty.finish().exit_code(), PANICKED as u32);
        pty.assert_restored();
        assert!(pty.text().contains("on purpose"));
    }
}
