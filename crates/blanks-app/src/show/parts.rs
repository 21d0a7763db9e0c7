//! The parts of a running order, and why one of them cannot be played.

use blanks_core::alphabet::Lettering;
use blanks_core::secret::Secret;
use blanks_core::show::{Puzzle, Refusal, Setup, Slot, Stage};

use crate::words::{self, Message};
use crate::{Error, Result, fields, limits};

/// A puzzle in its place in a show.
pub(super) struct ShowPart<'a> {
    setup: &'a Setup,
    pub slot: Slot,
    /// Which of its kind it is, counting from 0.
    pub index: usize,
    pub puzzle: &'a Puzzle,
}

impl<'a> ShowPart<'a> {
    /// Each part of a show, in order.
    pub fn all_of(setup: &'a Setup) -> Vec<Self> {
        let mut parts = Vec::<Self>::new();
        for (slot, puzzle) in setup.plan.slots().zip(&setup.puzzles) {
            let before = parts.last().filter(|it| it.slot == slot);
            let index = before.map_or(0, |it| it.index + 1);
            parts.push(Self { setup, slot, index, puzzle });
        }
        parts
    }

    /// What the show calls it.
    pub fn title(&self) -> Message {
        let stage = match self.slot {
            Slot::TossUp => Stage::TossUp(self.index),
            Slot::Round => Stage::Round(self.index),
            Slot::Bonus => Stage::Bonus,
            Slot::Spare => Stage::TieBreak(self.index),
        };
        words::title(Some(stage.part(&self.setup.plan)))
    }

    /// Its puzzle ready for play, or why it is not.
    pub fn secret(&self) -> Result<Secret> {
        if self.puzzle.text.is_empty() {
            return Err(Error::Refused(message!("show-no-phrase")));
        }
        check_bounds(self.puzzle)?;
        Ok(self.setup.secret_of(self.puzzle).ok_or(Refusal::Unplayable)?)
    }

    /// Refuses it by its title, if it cannot be played.
    pub fn check(&self) -> Result<()> {
        self.secret().map(drop).map_err(|why| {
            let (part, why) = (self.title(), Message::from(&why));
            Error::Refused(message!("show-bad-part", part, why))
        })
    }
}

/// A phrase and a category that the host has typed, if they are in bounds.
pub(crate) fn typed_puzzle(
    text: &str,
    category: Option<&str>,
) -> Result<Puzzle> {
    let puzzle = Puzzle::typed(text, category);
    check_bounds(&puzzle).map(|()| puzzle)
}

fn check_bounds(puzzle: &Puzzle) -> Result<()> {
    let category = puzzle.category.as_deref().unwrap_or_default();
    fields::short_text("clue", category, limits::SHOW_CATEGORY)?;
    Secret::new(&puzzle.text, Lettering::default())?;
    Ok(())
}
