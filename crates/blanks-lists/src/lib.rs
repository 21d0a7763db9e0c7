//! Word lists for Blanks: bytes in, a lexicon and a report out.

pub mod packs;
