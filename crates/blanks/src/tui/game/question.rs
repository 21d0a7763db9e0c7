//! Asks for what a game needs before it can begin.

use blanks_app::sitting::Need;
use blanks_app::words::english;

use super::Player;
use crate::tui::shell::{Input, Surface};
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

    /// Takes a key, and says whether it was the end of a good answer.
    pub(super) fn handle(
        &mut self,
        input: &Input,
        player: &mut Player,
    ) -> bool {
        match input {
            Input::Enter => {
                let text = std::mem::take(&mut self.field.text);
                match player.sitting.answer(&player.app, &text, None) {
                    Ok(()) => return true,
                    Err(why) => self.complaint = why.to_string(),
                }
            }
            Input::Tab if self.need == Need::Phrase => {
                self.field.masked ^= true
            }
            _ => self.field.edit(input),
        }
        false
    }

    /// Draws the question under a title.
    pub fn draw(&self, surface: &mut Surface, title: &str) {
        let mut controls =
            vec![(Input::Enter, "Play"), (Input::Escape, "Leave")];
        if self.need == Need::Phrase {
            let verb = if self.field.masked { "Show" } else { "Hide" };
            controls.insert(1, (Input::Tab, verb));
        }
        let body = chrome::surround(surface, [title, ""], &controls);
        self.field.ask(surface, body, [&english(self.need), &self.complaint]);
    }
}
