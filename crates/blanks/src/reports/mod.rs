//! Text and JSON for the commands that only report.

pub mod calendar;
mod chart;
pub mod history;
pub mod packs;
pub mod words;

pub use chart::Chart;
