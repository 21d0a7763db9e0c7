//! Line mode: the games as a dialogue, for pipes, screen readers and anyone
//! who prefers it.

mod classic;
mod console;
mod dialogue;
mod screen;
mod show;

pub use dialogue::play;
pub use show::play as show;

use blanks_core::figure::Drawing;

use console::Console;

/// How line mode shows the figure.
pub struct Look {
    /// Describe it in words instead of drawing it in text.
    pub describe: bool,
    /// Is given each drawing too, and whether it is a new game's.
    pub mirror: Option<Box<dyn Fn(Drawing, bool)>>,
}
