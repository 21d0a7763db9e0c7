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

mod data;
mod decode;
mod error;
mod forms;
mod intake;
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
pub use options::{Column, Encoding, Format, Options};
pub use reader::{List, Reader, read};
pub use report::{
    ColumnUse, Layout, Reason, Report, Role, SkipCounts, Skipped, Warning,
};
pub use statistics::{LengthCount, LetterCount, Statistics};

/// The most bytes that a list may have, over all its files.
pub const MAX_BYTES: usize = 256 << 20;

/// The most bytes of JSON, or of a spreadsheet once unpacked. Unlike text,
/// these are held as a tree or a grid while they are read.
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;

/// How deep JSON and XML may nest.
pub const MAX_DEPTH: usize = 32;
