//! KDE's vocabulary files, as KHangMan and Parley write them.

use blanks_core::lexicon::Draft;
use quick_xml::events::BytesStart;

use super::xml::{self, Node};
use crate::intake::Intake;
use crate::{Column, Layout, ReadError, Reason};

/// More languages than any vocabulary file has side by side.
const MOST_SIDES: usize = 64;

/// Reads version 1 or 2. `--column` picks the language by its number.
pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    intake.report.layout = Layout::Kvtml;
    let mut document =
        Document { word_side: word_side(intake)?, ..Document::default() };
    xml::walk(text, "KVTML", |path, node| {
        let inner = &path[path.len().saturating_sub(3)..];
        let inner: Vec<_> = inner.iter().map(String::as_str).collect();
        match node {
            Node::Open(element) => document.open(&inner, element, intake),
            Node::Text(text) => document.text(&inner, text, intake),
            Node::Close
                if matches!(
                    inner[..],
                    ["kvtml", "e"] | ["kvtml", "entries", "entry"]
                ) =>
            {
                return document.close_entry(intake);
            }
            Node::Close => {}
        }
        Ok(())
    })
}

fn word_side(intake: &Intake) -> Result<usize, ReadError> {
    match intake.options.columns.first() {
        None => Ok(0),
        Some(Column::Number(number)) => Ok(number.get() - 1),
        Some(wanted) => Err(ReadError::NoSuchColumn {
            wanted: wanted.clone(),
            present: "its languages, numbered from 1".into(),
        }),
    }
}

/// An entry in one of its languages.
#[derive(Clone, Default)]
struct Side {
    text: String,
    comment: String,
}

#[derive(Default)]
struct Document {
    word_side: usize,
    /// The language, or the side of the entry, now being read.
    side: usize,
    sides: Vec<Side>,
    entries: usize,
}

impl Document {
    fn open(
        &mut self,
        path: &[&str],
        element: &BytesStart,
        intake: &mut Intake,
    ) {
        let id = || xml::attribute(element, "id")?.parse().ok();
        self.side = match path {
            [.., "e", "o"] => 0,
            [.., "e", "t"] => self.sides.len().max(1),
            [.., "entry", "translation"] => id().unwrap_or(self.sides.len()),
            [.., "identifiers", "identifier"] => id().unwrap_or(0),
            _ => return,
        }
        .min(MOST_SIDES);
        if path.last() != Some(&"identifier") && self.sides.len() <= self.side
        {
            self.sides.resize(self.side + 1, Side::default());
        }
        // Version 1 keeps these in attributes.
        if let (Some(side), Some(remark)) =
            (self.sides.get_mut(self.side), xml::attribute(element, "r"))
        {
            side.comment = remark;
        }
        if let Some(code) = xml::attribute(element, "l")
            .filter(|_| self.side == self.word_side)
        {
            intake.state_language(&code);
        }
    }

    fn text(&mut self, path: &[&str], text: &str, intake: &mut Intake) {
        match (path, self.sides.get_mut(self.side)) {
            ([.., "identifier", "locale"], _)
                if self.side == self.word_side =>
            {
                intake.state_language(text)
            }
            (
                [.., "e", "o" | "t"] | [.., "translation", "text"],
                Some(side),
            ) => side.text += text,
            ([.., "translation", "comment"], Some(side)) => {
                side.comment += text
            }
            _ => {}
        }
    }

    /// The clue is the comment, or else the first other translation.
    fn close_entry(&mut self, intake: &mut Intake) -> Result<(), ReadError> {
        self.entries += 1;
        let mut sides = std::mem::take(&mut self.sides);
        let word = sides
            .get_mut(self.word_side)
            .map(std::mem::take)
            .unwrap_or_default();
        let others = sides.iter().map(|side| &side.text);
        let clue = [&word.comment]
            .into_iter()
            .chain(others)
            .map(|it| it.trim())
            .find(|it| !it.is_empty());
        intake.set_vocabulary(clue.is_some());
        match clue {
            Some(clue) if word.text.trim().is_empty() => {
                intake.skip(self.entries, clue, Reason::NoEntry)
            }
            _ => intake.entry(
                self.entries,
                Draft { clue, ..Draft::plain(&word.text) },
            )?,
        }
        Ok(())
    }
}
