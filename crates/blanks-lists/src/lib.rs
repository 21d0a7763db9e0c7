//! Word lists for Blanks: bytes in, a lexicon and a report out.
//!
//! ```
//! use blanks_lists::{Options, read};
//!
//! let file = b"Pets:\n1. cat - purrs\n2. dog - barks";
//! let list = read(file, &Options::default())?;
//! assert_eq!(list.lexicon.entry(1).text(), "dog");
//! assert_eq!(list.lexicon.entry(1).clue(), Some("barks"));
//! assert_eq!(list.report.skipped.summary().unwrap(), "1 title");
//! # Ok::<(), blanks_lists::ReadError>(())
//! ```
//!
//! The bytes are decoded, and their form is recognised by content. Sheets,
//! arrays and lines of text all become rows of cells. A text that fits the
//! manual's grammar has one reading. For anything else, `table` has `judge`
//! take the reading whose first rows would play best. Each entry or skipped
//! line then goes to one `Intake`.

mod data;
mod decode;
mod error;
mod forms;
mod intake;
mod judge;
mod misfits;
mod options;
pub mod packs;
mod reader;
mod report;
mod row;
mod shape;
mod statistics;
mod table;
mod text;
mod titles;

#[cfg(target_family = "wasm")]
pub use data::supply_data;
pub use error::ReadError;
pub use misfits::{Misfit, Neighbours};
pub use options::{Column, Encoding, Format, Options, TableChoices};
pub use reader::{List, Reader, read};
pub use report::{
    ColumnOutline, ColumnUse, Layout, Outline, Reason, Report, Restored, Role,
    SkipCounts, Skipped, Warning,
};
pub use statistics::{LengthCount, LetterCount, Statistics};

pub use text::rows_of;

/// The most bytes that a list may have, over all its files.
pub const MAX_BYTES: usize = 256 << 20;

/// The most bytes of JSON, YAML or a script, or of a spreadsheet or
/// a document once unpacked. Unlike text, these are held as a tree or a grid while they are read.
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;

/// How deep JSON, YAML, scripts and XML may nest.
pub const MAX_DEPTH: usize = 32;

/// Whether a list is vocabulary, given how many of its entries have clues.
/// Then they need not be all letters, and may each give several forms.
pub fn is_vocabulary(clues: usize, entries: usize) -> bool {
    clues > 0 && clues * 10 >= entries
}
