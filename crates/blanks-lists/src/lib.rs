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
//! The bytes are decoded, their form is recognised by content, and its
//! reader hands each entry or skipped line to one `Intake`. Whatever has
//! columns, be it CSV, a spreadsheet or JSON objects, goes through `table`.
//! Where there is more than one way to read something, each is rehearsed on
//! the start of the list, and `judge` takes the one that would play best.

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
mod shape;
mod statistics;
mod table;
mod text;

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
