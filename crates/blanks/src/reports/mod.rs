//! Text and JSON for the commands that only report.

mod chart;
pub mod history;
pub mod packs;
pub mod words;

pub use chart::Chart;
