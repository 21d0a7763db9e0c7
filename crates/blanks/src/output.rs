//! Writing for people on a terminal, without the panics of `println!`.

use std::fmt::Display;
use std::io::{BufWriter, Write};

/// Buffered standard output, which drops colours where they are not wanted.
/// Flush it to learn of errors.
pub fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout())
}

/// Writes a line to standard error, with any control character disarmed.
pub fn notice(message: impl Display) {
    let disarm = |c: char| match c.is_control() && c != '\n' {
        true => char::REPLACEMENT_CHARACTER,
        false => c,
    };
    let line: String = message.to_string().chars().map(disarm).collect();
    // With standard error gone, there is nowhere left to complain.
    writeln!(std::io::stderr(), "{line}").ok();
}
