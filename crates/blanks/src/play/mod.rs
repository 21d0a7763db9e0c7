//! A sitting of Hangman or phrase puzzles, whichever face shows it: the
//! options, the list, the draw and the saving of each move.

mod args;
pub mod daily;
mod plan;
mod practice;
mod round;
mod stock;
mod table;

pub use args::{HangmanArgs, WheelArgs, resume};
pub use plan::{Mode, Plan};
pub use round::Round;
pub use stock::{ListRef, Stock};
pub use table::{Deal, Need, Table};
