//! Asks for what a game needs before it can begin.

use crate::play::{Need, Round, Table};
use crate::tui::shell::{Input, Page};
use crate::tui::widgets::chrome;
use crate::tui::widgets::field::Field;

/// A question and its answer so far.
pub struct Question {
    need: Need,
    field: Field,
    /// Why the last answer would not do.
    complaint: String,
}

impl Question {
    /// A secret or a phrase is typed unseen, as the guesser may be watching.
    pub fn new(need: Need) -> Self {
        let field = Field { masked: need != Need::Shape, ..Field::default() };
        Self { need, field, complaint: String::new() }
    }

    /// Takes a key, and gives the game once it has a good answer.
    pub fn handle(
        &mut self,
        input: &Input,
        table: &mut Table,
    ) -> Option<Round> {
        match input {
            Input::Enter => {
                match table.deal_typed(&std::mem::take(&mut self.field.text)) {
                    Ok(round) => return Some(round),
                    Err(why) => self.complaint = why.to_string(),
                }
            }
            Input::Tab if self.need == Need::Phrase => {
                self.field.masked ^= true
            }
            _ => self.field.edit(input),
        }
        None
    }

    /// Draws the question under a title.
    pub fn draw(&self, page: &mut Page, title: &str) {
        let mut controls =
            vec![(Input::Enter, "Play"), (Input::Escape, "Leave")];
        if self.need == Need::Phrase {
            let verb = if self.field.masked { "Show" } else { "Hide" };
            controls.insert(1, (Input::Tab, verb));
        }
        let body = chrome::surround(page, [title, ""], &controls);
        self.field.ask(page, body, [self.need.prompt(), &self.complaint]);
    }
}
