//! What the host, or a phone in a show, sends to a room.

use blanks_core::alphabet::clean;
use blanks_core::show::{Command, Money, Refusal, Replacement};
use serde::Deserialize;

use crate::records::Support;
use crate::show::typed_puzzle;
use crate::{Error, Result};

/// A command, with what it needs to be judged by.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct RoomOrder {
    #[serde(flatten)]
    pub(super) command: RoomCommand,
    /// For a command to the referee, the turn of the view that it answers.
    pub(super) turn: Option<usize>,
    /// Whom the host is playing for, which a buzz has to say.
    #[serde(rename = "for")]
    pub(super) player: Option<usize>,
}

/// What can be asked of a room. `docs/routes.md` says who may ask what.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "command", rename_all = "snake_case")]
#[allow(missing_docs, reason = "the rest are the referee's own commands")]
pub enum RoomCommand {
    /// Ends the room for its players.
    Close,
    /// Lets new players in, or keeps them out. Those who are in play on.
    Door {
        open: bool,
    },
    /// Gives a class's seat, open or not, to a pupil on its register.
    Assign {
        seat: String,
        pupil: String,
    },
    /// Removes a player, with their results. A seat's key names just that seat.
    Remove {
        nickname: String,
    },
    /// Gives a seat to the device that is asking for it with this number.
    Admit {
        claim: usize,
    },
    /// Refuses that device.
    Refuse {
        claim: usize,
    },
    /// Fixes the language of everyone's pages, or leaves it to each device.
    Language {
        language: Option<String>,
    },
    /// Makes a class, open or not, count in this register or in none.
    Register {
        register: Option<String>,
    },
    /// Gives one pupil this support for the rest of the class.
    Support {
        nickname: String,
        support: Support,
    },
    /// A phone takes a seat of the show.
    Sit {
        seat: usize,
        /// Whether it means to share the seat with the phones that have it.
        #[serde(default)]
        #[cfg_attr(feature = "types", ts(as = "Option<bool>", optional))]
        team: bool,
    },
    /// Puts up the show's first puzzle.
    Start,
    Spin,
    Call {
        text: String,
    },
    Solve {
        text: String,
    },
    Pass,
    Buzz,
    Judge {
        right: bool,
    },
    FinalSpin,
    Skip,
    Hurry,
    /// Begins another show.
    Rematch {
        /// A pack's name or a saved list's key, for the phrases it lacks.
        #[cfg_attr(feature = "types", ts(optional = nullable))]
        list: Option<String>,
    },
    /// Changes the puzzle on the board or the next, for a typed phrase or
    /// else an unused one, which has the category if that is given.
    Replace {
        next: bool,
        #[cfg_attr(feature = "types", ts(optional = nullable))]
        text: Option<String>,
        #[cfg_attr(feature = "types", ts(optional = nullable))]
        category: Option<String>,
    },
    Undo,
    Redo,
    Correct {
        seat: usize,
        total: f64,
    },
    Pause,
    Resume,
}

impl TryFrom<RoomCommand> for Command {
    type Error = Error;

    fn try_from(command: RoomCommand) -> Result<Self> {
        use RoomCommand::*;
        Ok(match command {
            Spin => Self::Spin,
            Call { text } => Self::Call { text },
            Solve { text } => Self::Solve { text },
            Pass => Self::Pass,
            Buzz => Self::Buzz,
            Judge { right } => Self::Judge { right },
            FinalSpin => Self::FinalSpin,
            Skip => Self::Skip,
            Hurry => Self::Hurry,
            Rematch { .. } => Self::Rematch,
            Replace { next, text, category } => {
                let with = replacement(text.as_deref(), category.as_deref())?;
                Self::Replace { next, with }
            }
            Undo => Self::Undo,
            Redo => Self::Redo,
            Correct { seat, total } => {
                Self::Correct { seat, total: money(total)? }
            }
            Pause => Self::Pause,
            Resume => Self::Resume,
            _ => {
                return Err(Error::Refused(message!("error-not-a-command")));
            }
        })
    }
}

/// What the host means by a phrase and a category, typed or left out.
fn replacement(
    text: Option<&str>,
    category: Option<&str>,
) -> Result<Replacement> {
    Ok(match (text, category.map(clean).filter(|it| !it.is_empty())) {
        (Some(text), _) => Replacement::Typed(typed_puzzle(text, category)?),
        (None, Some(wanted)) => Replacement::OfCategory(wanted.into()),
        (None, None) => Replacement::Unused,
    })
}

/// A typed number as an amount, if it is one.
fn money(number: f64) -> Result<Money, Refusal> {
    let is_whole = number >= 0.0 && number.fract() == 0.0;
    is_whole.then_some(number as Money).ok_or(Refusal::TooLarge)
}
