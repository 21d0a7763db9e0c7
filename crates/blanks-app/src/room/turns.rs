//! Whether a command to a show has come too late.

use blanks_core::show::{Command, Move};

use crate::{Error, Result};

/// Numbers a show's changes. A show moves by itself, so a command is stale
/// only if it missed a change that could alter its meaning.
pub struct Turns {
    now: usize,
    /// The turn of the latest such change.
    moved: usize,
    /// The turn on which the puzzle went up.
    began: usize,
    /// The turn of the host's latest skip, so that a double tap skips once.
    skipped: usize,
}

impl Turns {
    /// Goes on from a stored turn.
    pub fn starting_at(now: usize) -> Self {
        Self { now, moved: now, began: now, skipped: now }
    }

    /// The turn that views carry.
    pub fn now(&self) -> usize {
        self.now
    }

    /// Counts a change, with the move that it added, if any. Another cell
    /// spoils no buzz, one bonus pick no other, and a correction or a
    /// change of the next puzzle nothing.
    pub fn advance(&mut self, step: Option<&Move>) {
        use Move::{
            Correct, Next, Pick, Replace, ReplaceFinal, Reveal, Substitute,
        };
        self.now += 1;
        if !matches!(
            step,
            Some(Reveal(_) | Pick(_) | Correct { .. } | Substitute(_))
        ) {
            self.moved = self.now;
        }
        if matches!(step, Some(Next | Replace(_) | ReplaceFinal(_))) {
            self.began = self.now;
        }
    }

    /// Notes that the latest change was a skip.
    pub fn note_skip(&mut self) {
        self.skipped = self.now;
    }

    /// Refuses a command that was made on a turn too long ago.
    pub fn admit(&self, command: &Command, turn: usize) -> Result<()> {
        let earliest = match command {
            Command::Pause | Command::Resume | Command::Correct { .. } => 0,
            Command::FinalSpin | Command::Hurry | Command::Replace { .. } => {
                self.began
            }
            Command::Skip => self.moved.max(self.skipped),
            _ => self.moved,
        };
        Error::unless_current(turn, turn.clamp(earliest, self.now))
    }
}
