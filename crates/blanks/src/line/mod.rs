//! Line mode: the games as a dialogue, for pipes, screen readers and anyone
//! who prefers it.

mod classic;
pub mod console;
mod dialogue;
mod screen;

pub use console::Console;

use std::io::{IsTerminal, stdin, stdout};

use anyhow::Result;

use crate::play::Table;
use dialogue::Dialogue;

/// How line mode shows the figure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Look {
    /// Describe it in words instead of drawing it in text.
    pub describe: bool,
    /// Also draw it in a desktop window of this size.
    pub window: Option<u32>,
}

/// Whether a person is at a terminal that can do more than print lines.
pub fn can_move_cursor() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    stdin().is_terminal() && stdout().is_terminal() && !dumb
}

/// Plays games at a table until the player leaves.
pub fn play(table: Table, look: Look) -> Result<()> {
    let run = move |window| Dialogue::new(table, look, window).run();
    match look.window {
        Some(size) => crate::window::beside(size, |window| run(Some(window))),
        None => run(None),
    }
}
