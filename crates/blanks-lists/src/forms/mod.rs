//! Readers for the forms that have a syntax of their own.

pub mod anki;
pub mod hunspell;
pub mod json;
mod json_tree;
pub mod kvtml;
mod ods;
pub mod workbook;
mod xml;

/// Whether a key or a comment of this name states a list's language.
pub fn is_language_key(key: &str) -> bool {
    matches!(&*crate::shape::folded(key), "lang" | "language" | "locale")
}
