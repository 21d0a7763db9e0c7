//! Glossaries exported from Moodle.

use blanks_core::lexicon::Draft;

use super::html;
use super::xml::{self, Node};
use crate::intake::Intake;
use crate::{Layout, ReadError};

#[derive(Default)]
struct Entry {
    concept: String,
    definition: String,
    categories: Vec<String>,
}

pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    intake.report.layout = Layout::Moodle;
    intake.set_vocabulary(true);
    let (mut entry, mut count) = (Entry::default(), 0);
    xml::walk(text, "a Moodle glossary", |path, node| {
        let [.., parent, name] = path else { return Ok(()) };
        match (node, &**parent, &**name) {
            (Node::Text(text), "ENTRY", "CONCEPT") => entry.concept += text,
            (Node::Text(text), "ENTRY", "DEFINITION") => {
                entry.definition += text
            }
            (Node::Open(_), "CATEGORY", "NAME") => {
                entry.categories.push(String::new())
            }
            (Node::Text(text), "CATEGORY", "NAME") => {
                entry
                    .categories
                    .last_mut()
                    .into_iter()
                    .for_each(|it| *it += text);
            }
            (Node::Close, _, "ENTRY") => {
                count += 1;
                return std::mem::take(&mut entry).add(count, intake);
            }
            _ => {}
        }
        Ok(())
    })
}

impl Entry {
    fn add(self, number: usize, intake: &mut Intake) -> Result<(), ReadError> {
        let (text, clue) =
            (html::plain(&self.concept), html::plain(&self.definition));
        let category = self.categories.first().map(String::as_str);
        let draft = Draft {
            clue: Some(clue.trim()),
            category,
            ..Draft::plain(text.trim())
        };
        intake.entry(number, draft)
    }
}
