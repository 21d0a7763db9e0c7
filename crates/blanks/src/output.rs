//! Writing for people on a terminal, without the panics of `println!`.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{BufWriter, IsTerminal, Write};

thread_local! {
    /// This thread's notices, while [`gather_notices`] is holding them back.
    static GATHERED: RefCell<Option<Vec<String>>> = const { RefCell::new(None) };
}

/// Options that cannot work together, found too late for clap to say so.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misuse(pub String);

/// Whether a person is at a terminal that can do more than print lines.
pub fn can_move_cursor() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    std::io::stdin().is_terminal() && std::io::stdout().is_terminal() && !dumb
}

/// Buffered standard output, which drops colours where they are not wanted.
/// Flush it to learn of errors.
pub fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout())
}

/// Writes a line to standard error, with any control character disarmed.
pub fn notice(message: impl Display) {
    let disarm = |c: char| {
        if c.is_control() && c != '\n' {
            char::REPLACEMENT_CHARACTER
        } else {
            c
        }
    };
    let line: String = message.to_string().chars().map(disarm).collect();
    GATHERED.with_borrow_mut(|gathered| match gathered {
        Some(lines) => lines.extend(line.lines().map(String::from)),
        // With standard error gone, there is nowhere left to complain.
        None => drop(writeln!(std::io::stderr(), "{line}")),
    });
}

/// Lets an error be read. Windows closes the window of a program that was
/// started with a double click, or by dropping a file on it, as it ends.
pub fn keep_window_open() {
    let is_dropped = |argument| {
        let path = std::path::PathBuf::from(argument);
        path.is_absolute() && path.exists()
    };
    let was_clicked = std::env::args_os().skip(1).all(is_dropped);
    if cfg!(windows) && was_clicked && can_move_cursor() {
        writeln!(std::io::stderr(), "Press Enter to close.").ok();
        std::io::stdin().read_line(&mut String::new()).ok();
    }
}

/// The result of some work, and the notices that it would have written. A
/// face that fills the screen shows them in its own way.
pub fn gather_notices<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let outer = GATHERED.replace(Some(Vec::new()));
    let result = work();
    (result, GATHERED.replace(outer).unwrap_or_default())
}
