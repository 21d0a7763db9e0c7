//! Readers for the forms that have a syntax of their own.

mod anki;
pub mod archive;
mod cloze;
mod document;
mod docx;
mod html;
mod hunspell;
mod json;
mod kvtml;
mod markdown;
mod moodle;
mod ods;
mod tree;
mod walk;
mod workbook;
mod xlsx;
mod xml;
mod yaml;

use crate::intake::Intake;
use crate::shape::is_comment;
use crate::text::Text;
use crate::{Layout, MAX_UNPACKED_BYTES, ReadError};

/// Reads a text in the form that its syntax shows, or else as a typed list.
pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let start = text.trim_start();
    if anki::recognises(start) {
        anki::read(text, intake)
    } else if intake.options.format.is_some() {
        Text::new(text).read(intake)
    } else if anki::recognises_bare(start) {
        anki::read(text, intake)
    } else if xml::recognises(start) {
        read_markup(start, intake)
    } else if let Some((layout, tree)) = json::parse(text, intake)? {
        walk::read(&tree, layout, intake)
    } else if hunspell::recognises(text) {
        hunspell::read(text, intake)
    } else {
        read_lines(text, intake)
    }
}

/// A typed list may happen to be Markdown or YAML as well.
fn read_lines(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let lines = Text::new(text);
    if lines.is_typed() {
        lines.read(intake)
    } else if markdown::recognises(text) {
        markdown::read(text, intake)
    } else if let Some(tree) = yaml::parse(text)? {
        walk::read(&tree, Layout::Yaml, intake)
    } else {
        lines.read(intake)
    }
}

fn read_markup(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let is_page = text.starts_with("<?")
        || text.starts_with("<!")
        || text.starts_with("<html");
    if text.contains("<kvtml") {
        kvtml::read(text, intake)
    } else if text.contains("<GLOSSARY") {
        moodle::read(text, intake)
    } else if !is_page && markdown::recognises(text) {
        markdown::read(text, intake)
    } else {
        Err(ReadError::Unsupported("a web page or an XML document"))
    }
}

/// Refuses a text that is too large to hold as a tree.
fn check_size(text: &str) -> Result<(), ReadError> {
    if text.len() > MAX_UNPACKED_BYTES {
        Err(ReadError::TooLargeUnpacked)
    } else {
        Ok(())
    }
}

/// Whether a key or a comment of this name states a list's language.
pub fn is_language_key(key: &str) -> bool {
    matches!(&*crate::shape::folded(key), "lang" | "language" | "locale")
}

/// A text below any comments and inside any code fence.
fn unfenced(text: &str) -> &str {
    let is_above =
        |line: &&str| line.trim().is_empty() || is_comment(line.trim());
    let above: usize =
        text.split_inclusive('\n').take_while(is_above).map(str::len).sum();
    text[above..].trim_end().trim_end_matches('`')
}
