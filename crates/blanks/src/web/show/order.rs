//! What pages send, and whether it has come too late.

use blanks_core::show::{Command, Move};
use serde::Deserialize;
use serde_json::Value;

use crate::web::fault::{Fault, Reply, parse};
use crate::web::limits;

/// The characters in a typed answer, which is stored even if it is wrong.
const ANSWER: usize = 500;

/// A command, as a page sends it.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Order {
    /// The host puts up the first puzzle.
    Start,
    /// A phone takes a seat.
    Sit { seat: usize },
    /// Something for the referee.
    #[serde(untagged)]
    Play {
        #[serde(flatten)]
        command: Command,
        /// The turn of the view that it answers.
        turn: usize,
        /// Whom the host is playing for, which a buzz has to say.
        #[serde(rename = "for")]
        seat: Option<usize>,
    },
}

impl Order {
    /// Reads an order. Every route names one by `command`, where the core
    /// says `kind`.
    pub fn read(mut json: Value) -> Reply<Self> {
        if let Some(fields) = json.as_object_mut() {
            let name = fields.remove("command").unwrap_or_default();
            fields.insert("kind".into(), name);
        }
        let text = json["text"].as_str().unwrap_or_default();
        limits::short_text(text, ANSWER, "An answer")?;
        let unknown = "That is not a command of the show, with its turn.";
        parse(json).map_err(|_| Fault::refused(unknown))
    }
}

/// Numbers a show's changes. A show moves by itself, so a command is stale
/// only if it missed a change that could alter its meaning.
pub struct Turns {
    now: usize,
    /// The turn of the latest such change.
    moved: usize,
    /// The turn of the host's latest skip, so that a double tap skips once.
    skipped: usize,
}

impl Turns {
    /// Goes on from a stored turn.
    pub fn starting_at(now: usize) -> Self {
        Self { now, moved: now, skipped: now }
    }

    /// The turn that views carry.
    pub fn now(&self) -> usize {
        self.now
    }

    /// Counts a change, with the move that it added, if any. Another cell
    /// spoils no buzz, one bonus pick no other, and a correction nothing.
    pub fn advance(&mut self, step: Option<&Move>) {
        use Move::{Correct, Pick, Reveal};
        self.now += 1;
        if !matches!(step, Some(Reveal(_) | Pick(_) | Correct { .. })) {
            self.moved = self.now;
        }
    }

    /// Notes that the latest change was a skip.
    pub fn note_skip(&mut self) {
        self.skipped = self.now;
    }

    /// Refuses a command that was made on a turn too long ago.
    pub fn admit(&self, command: &Command, turn: usize) -> Reply<()> {
        let earliest = match command {
            Command::Pause | Command::Resume | Command::Correct { .. } => 0,
            Command::Skip => self.moved.max(self.skipped),
            _ => self.moved,
        };
        Fault::unless_current(turn, turn.clamp(earliest, self.now))
    }
}
