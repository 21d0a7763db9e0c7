//! Runs a program in a pseudo-terminal, and reads its screen.

// The unit test of panics uses only part of this module.
#![allow(dead_code)]

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{
    Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system,
};

pub const ENTER: &str = "\r";
pub const ESCAPE: &str = "\x1b";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const END: &str = "\x1b[F";
pub const BACKSPACE: &str = "\x7f";
pub const CTRL_C: &str = "\x03";

/// Columns and rows.
pub type Size = (u16, u16);
pub const USUAL: Size = (80, 24);
pub const SIZES: [Size; 3] = [(40, 12), USUAL, (200, 60)];

/// No test waits this long unless it has failed.
const PATIENCE: Duration = Duration::from_secs(120);
const FRAME_BEGINS: &[u8] = b"\x1b[?2026h";
const FRAME_ENDS: &[u8] = b"\x1b[?2026l";

/// A running program and its terminal.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    /// All that the program has written, and how much has been displayed.
    written: Vec<u8>,
    displayed: usize,
    parser: vt100::Parser,
}

impl Pty {
    /// Starts a command, with its folder and environment.
    pub fn start(command: &Command, size: Size) -> Self {
        let pair = native_pty_system().openpty(pty_size(size)).unwrap();
        let child = pair.slave.spawn_command(builder(command)).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, chunks) = mpsc::channel();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                sender.send(chunk[..length].to_vec()).ok();
            }
        });
        Self {
            child,
            keys: pair.master.take_writer().unwrap(),
            master: pair.master,
            chunks,
            written: Vec::new(),
            displayed: 0,
            parser: vt100::Parser::new(some(size.1), some(size.0), 0),
        }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Clicks on the last place where this text shows.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.see(text).text();
        let before = &screen[..screen.rfind(text).unwrap()];
        let row = before.split('\n').count();
        let left = before.rsplit('\n').next().unwrap();
        let column = blanks_core::alphabet::width(left) + 1;
        self.press(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m"))
    }

    pub fn resize(&mut self, size: Size) -> &mut Self {
        self.parser.screen_mut().set_size(some(size.1), some(size.0));
        self.master.resize(pty_size(size)).unwrap();
        self
    }

    /// Waits until this text shows.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.text().contains(text))
    }

    /// Waits until something is so. Only whole frames are looked at.
    #[track_caller]
    pub fn until(
        &mut self,
        what: &str,
        is: impl Fn(&Self) -> bool,
    ) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !is(self) {
            let alive = self.receive(deadline);
            assert!(alive, "never saw {what} in:\n{}", self.text());
        }
        self
    }

    /// Waits for the program to end, and reads all that it wrote.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline) {}
        assert!(Instant::now() < deadline, "still running:\n{}", self.text());
        self.child.wait().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The screen's text, without trailing spaces.
    pub fn text(&self) -> String {
        let rows = self.screen().rows(0, u16::MAX);
        let rows = Vec::from_iter(rows.map(|row| row.trim_end().to_owned()));
        rows.join("\n")
    }

    /// All that the program has written, escape sequences included.
    pub fn written(&self) -> String {
        String::from_utf8_lossy(&self.written).into_owned()
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Checks that a shell would find the terminal as it had left it.
    #[track_caller]
    pub fn assert_restored(&self) {
        let screen = self.screen();
        assert!(self.written().contains("\x1b[?1049h"), "never full screen");
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert!(!screen.bracketed_paste());
        assert_eq!(
            screen.mouse_protocol_mode(),
            vt100::MouseProtocolMode::None
        );
        let modes = self.master.get_termios().unwrap().local_flags;
        let cooked = ["ECHO", "ICANON", "ISIG"];
        let set = modes.iter_names().filter(|(name, _)| cooked.contains(name));
        assert_eq!(set.count(), cooked.len(), "still raw: {modes:?}");
    }

    /// Takes in more output. Says whether there was any.
    fn receive(&mut self, deadline: Instant) -> bool {
        let left = deadline.saturating_duration_since(Instant::now());
        let Ok(chunk) = self.chunks.recv_timeout(left) else { return false };
        self.written.extend(chunk);
        let last = |mark: &[u8]| {
            self.written.windows(mark.len()).rposition(|bytes| bytes == mark)
        };
        let unfinished =
            last(FRAME_BEGINS).filter(|&at| Some(at) > last(FRAME_ENDS));
        let end = unfinished.unwrap_or(self.written.len()).max(self.displayed);
        self.parser.process(&self.written[self.displayed..end]);
        self.displayed = end;
        true
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.child.kill().ok();
            self.child.wait().ok();
        }
    }
}

fn some(count: u16) -> std::num::NonZero<u16> {
    count.try_into().unwrap()
}

fn pty_size((cols, rows): Size) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

fn builder(command: &Command) -> CommandBuilder {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.env("TERM", "xterm-256color");
    if let Some(folder) = command.get_current_dir() {
        builder.cwd(folder);
    }
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    builder
}
