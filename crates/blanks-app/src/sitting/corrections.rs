//! Putting a mistake right at a projector: a misheard guess, an undo too many,
//! or a mistyped secret. The teams' scores follow, as they come from the moves.

use blanks_core::dealer::{Dealer, Keeper, Setup};
use blanks_core::game::{Move, Refusal};

use super::Sitting;
use super::dealing::with_clue;
use crate::records::TakenBack;
use crate::words::Message;
use crate::{App, Result};

impl Sitting {
    /// Withdraws the last move.
    pub(super) fn undo(&mut self, app: &App) -> Result<()> {
        let (dealer, taken_back) = self.correctable()?;
        taken_back.moves.push(dealer.undo()?);
        taken_back.is_news = true;
        self.save_move(app);
        Ok(())
    }

    /// Makes again the move that was last withdrawn.
    pub(super) fn redo(&mut self, app: &App) -> Result<()> {
        let (dealer, taken_back) = self.correctable()?;
        dealer.redo(taken_back.moves.pop().ok_or(Refusal::NotNow)?)?;
        taken_back.is_news = false;
        self.save_move(app);
        Ok(())
    }

    /// Begins a typed word again with another secret. The first is neither
    /// shown nor scored, and its clue stays unless another is given.
    pub(super) fn retype(
        &mut self,
        app: &App,
        text: &str,
        clue: Option<&str>,
    ) -> Result<()> {
        let mistyped = self.typed_setup().ok_or(Refusal::NotNow)?;
        let setup = Setup::typed(text, &self.list.keys, self.choices.style)?;
        let setup = with_clue(setup, clue.or(mistyped.clue.as_deref()))?;
        self.seat(self.new_game(app, setup))?;
        self.forget_taken_back();
        self.save_start(app);
        Ok(())
    }

    /// The game's set-up, if its secret was typed at a projector.
    pub(super) fn typed_setup(&self) -> Option<&Setup> {
        let setup = &self.current.as_ref().ok()?.saved.record.setup;
        (self.is_projector() && setup.keeper == Keeper::Friend)
            .then_some(setup)
    }

    /// Whether a withdrawn move can be made again.
    pub(super) fn can_redo(&self) -> bool {
        self.page.as_ref().is_some_and(|it| !it.taken_back.is_empty())
    }

    /// What was taken back, if that was the latest change.
    pub(super) fn undone(&self) -> Option<Message> {
        let TakenBack { moves, is_news } = &self.page.as_ref()?.taken_back;
        moves.last().filter(|_| *is_news).map(taken_back)
    }

    /// Ends the chance to redo, as a new move or a new word does.
    pub(super) fn forget_taken_back(&mut self) {
        if let Some(page) = &mut self.page {
            page.taken_back = TakenBack::default();
        }
    }

    fn correctable(&mut self) -> Result<(&mut Dealer, &mut TakenBack)> {
        let both = self.current.as_mut().ok().zip(self.page.as_mut());
        let (current, page) = both.ok_or(Refusal::NotNow)?;
        Ok((&mut current.dealer, &mut page.taken_back))
    }
}

/// Names a move that was withdrawn. The secret is hidden again, so an answer
/// that may hold some of it is not quoted.
fn taken_back(made: &Move) -> Message {
    match made {
        Move::Guess { letter, .. } => message!("taken-back", what = letter),
        Move::Answer { text, found } if found.is_empty() => {
            message!("taken-back", what = text)
        }
        Move::Clue | Move::Meaning => {
            message!("taken-back", what = message!("label-clue"))
        }
        _ => message!("taken-back-answer"),
    }
}
