//! The rules and the solver of Blanks.

pub mod alphabet;
pub mod board;
pub mod figure;
pub mod lexicon;
pub mod secret;
pub mod solver;
pub mod wording;
