//! What a page sends to a game.

use blanks_core::dealer::{Command, Job};
use serde::Deserialize;

use super::Sitting;
use crate::{App, Error, Result};

/// A command, and the turn of the view that it was made on. That makes it
/// safe to send twice.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Order {
    turn: usize,
    #[serde(flatten)]
    command: GameCommand,
}

/// What a player asks of a game.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "command", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum GameCommand {
    /// A letter or the whole answer, as it was typed.
    Guess { text: String },
    /// The solver's letter.
    Hint,
    /// The clue.
    Clue,
    /// The end of this game.
    GiveUp,
    /// The solver's view of a finished game.
    Review,
    /// Another game.
    Next,
    /// A game of this secret at a projector, or of this length in reverse.
    Secret {
        text: String,
        #[cfg_attr(feature = "types", ts(optional))]
        clue: Option<String>,
    },
    /// At a projector, this secret in place of one that was mistyped.
    Retype {
        text: String,
        #[cfg_attr(feature = "types", ts(optional))]
        clue: Option<String>,
    },
    /// In a reverse game, the cells that hold the computer's guess.
    Places { places: Vec<usize> },
    /// In a reverse game or at a projector, the withdrawal of the last move.
    TakeBack,
    /// At a projector, the move that was last withdrawn.
    Redo,
    /// After a reverse game, the word that beat the computer.
    Name { text: String },
}

impl Order {
    /// Whether it asks for what comes next, on this turn.
    pub(crate) fn goes_on_from(&self, turn: usize) -> bool {
        self.turn == turn && matches!(self.command, GameCommand::Next)
    }
}

impl Sitting {
    /// Takes a page's order, if it has one, and goes as far as can be gone
    /// without thinking. A job is to be run on any thread and its result given
    /// to [`Self::conclude`], and then this is to be called again.
    pub fn advance(
        &mut self,
        app: &App,
        order: &mut Option<Order>,
    ) -> Result<Option<Job>> {
        if let Some(job) = self.opening() {
            return Ok(Some(job));
        }
        let job = order.take().map(|it| self.obey(app, it)).transpose()?;
        Ok(job.flatten().or_else(|| self.opening()))
    }

    pub(super) fn obey(
        &mut self,
        app: &App,
        order: Order,
    ) -> Result<Option<Job>> {
        Error::unless_current(order.turn, self.turn())?;
        let command = match order.command {
            GameCommand::Next => return self.next(app).map(|()| None),
            GameCommand::Secret { text, clue } => {
                return self
                    .answer(app, &text, clue.as_deref())
                    .map(|()| None);
            }
            GameCommand::TakeBack if self.is_projector() => {
                return self.undo(app).map(|()| None);
            }
            GameCommand::Redo => return self.redo(app).map(|()| None),
            GameCommand::Retype { text, clue } => {
                return self
                    .retype(app, &text, clue.as_deref())
                    .map(|()| None);
            }
            GameCommand::Guess { text } => Command::Type(text),
            GameCommand::Hint => Command::Hint,
            GameCommand::Clue => Command::Clue,
            GameCommand::GiveUp => Command::GiveUp,
            GameCommand::Review => Command::Review,
            GameCommand::Places { places } => Command::Places(places),
            GameCommand::TakeBack => Command::TakeBack,
            GameCommand::Name { text } => Command::Name(text),
        };
        self.send(app, command)
    }

    /// Whether another request has done a job's thinking meanwhile.
    pub fn has_answered(&self, job: &Job) -> bool {
        self.current.as_ref().is_ok_and(|it| it.dealer.has_answered(job))
    }

    /// Takes in the result of a job that was made on this turn.
    pub fn conclude(
        &mut self,
        app: &App,
        turn: usize,
        result: Command,
    ) -> Result<()> {
        Error::unless_current(turn, self.turn())?;
        self.send(app, result).map(drop)
    }
}
