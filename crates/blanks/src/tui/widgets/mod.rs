//! The parts that screens are made of.

pub mod chrome;
pub mod field;
pub mod font;
pub mod keyboard;
pub mod list;
pub mod text;
pub mod tile;
