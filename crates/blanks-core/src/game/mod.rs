//! One game under any rules: an opening board and the moves made on it.

mod moves;
mod rules;

pub use moves::{BadReply, Move, Refusal};
pub use rules::{Rules, USUAL_MISSES};

use serde::Serialize;

use crate::alphabet::Letter;
use crate::board::Board;
use crate::figure::MAX_MISSES;

/// How a game stands for whoever is guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// There are moves left to make.
    Playing,
    /// Every letter was found.
    Won,
    /// The misses ran out, or the player gave up.
    Lost,
}

/// A game in progress. Each move brings its own reply, so a game never
/// needs to know the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    board: Board,
    moves: Vec<Move>,
}

impl Game {
    /// A game with no moves yet.
    pub fn new(rules: Rules, opening: Board) -> Self {
        Self { rules, board: opening, moves: Vec::new() }
    }

    /// The game after these moves, if they are all legal.
    pub fn replay(
        rules: Rules,
        opening: Board,
        moves: &[Move],
    ) -> Result<Self, Refusal> {
        let mut game = Self::new(rules, opening);
        moves.iter().try_for_each(|made| game.play(made.clone()))?;
        Ok(game)
    }

    /// Makes a move, or changes nothing. This is the only way a game changes.
    pub fn play(&mut self, made: Move) -> Result<(), Refusal> {
        self.check(&made)?;
        match &made {
            Move::Guess { letter, found } => self.board.record(*letter, found),
            Move::Answer { text, found } => {
                self.board.record_answer(text, found);
            }
            Move::Misspelling { text, found } => {
                self.board.record_answer(text, &[]);
                self.board.reveal(found);
            }
            other => self.board.reveal(other.found()),
        }
        self.moves.push(made);
        Ok(())
    }

    /// Whether a letter may be guessed now.
    pub fn check_letter(&self, letter: Letter) -> Result<(), Refusal> {
        self.check_playing()?;
        if self.board.shows(letter) {
            Err(Refusal::RepeatedHit(letter))
        } else if self.board.has_tried(letter) {
            Err(Refusal::RepeatedMiss(letter))
        } else {
            Ok(())
        }
    }

    /// Whether any move may be made now.
    pub fn check_playing(&self) -> Result<(), Refusal> {
        match self.status() {
            Status::Playing => Ok(()),
            Status::Won | Status::Lost => Err(Refusal::Over),
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn status(&self) -> Status {
        if self.board.is_solved() {
            Status::Won
        } else if self.misses_left() == Some(0) || self.was_given_up() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Whether the player gave up.
    pub fn was_given_up(&self) -> bool {
        self.moves.last() == Some(&Move::GiveUp)
    }

    /// How many moves have counted against the player.
    pub fn misses(&self) -> u32 {
        self.count(Move::is_miss)
    }

    /// The miss that loses the game, with any support, if one does.
    pub fn miss_limit(&self) -> Option<u32> {
        let extra = match self.moves.first() {
            Some(Move::Support { misses, .. }) => *misses,
            _ => 0,
        };
        Some(self.rules.miss_limit()?.saturating_add(extra))
    }

    /// How many more misses lose the game, if any number does.
    pub fn misses_left(&self) -> Option<u32> {
        Some(self.miss_limit()?.saturating_sub(self.misses()))
    }

    /// How many letters and answers have been tried.
    pub fn guesses(&self) -> u32 {
        self.count(Move::is_guess)
    }

    /// How many hints have been given, counting the meaning as one.
    pub fn hints(&self) -> u32 {
        self.count(Move::is_hint)
    }

    fn count(&self, wanted: impl Fn(&Move) -> bool) -> u32 {
        self.moves.iter().filter(|made| wanted(made)).count() as u32
    }

    fn check(&self, made: &Move) -> Result<(), Refusal> {
        self.check_playing()?;
        let strict = self.rules.is_strict();
        let is_spelling = self.rules.is_spelt();
        let leaves_a_blank = made.found().len() < self.board.blanks();
        let allowed = match made {
            Move::Guess { letter, found } => {
                self.check_letter(*letter)?;
                !is_spelling && found.iter().all(|cell| cell.letter == *letter)
            }
            Move::Misspelling { .. } => is_spelling && leaves_a_blank,
            Move::Support { misses, .. } => {
                self.moves.is_empty() && leaves_a_blank && *misses < MAX_MISSES
            }
            Move::Answer { found, .. } => {
                !strict && [0, self.board.blanks()].contains(&found.len())
            }
            Move::Slip { .. } => strict,
            Move::Hint { .. } | Move::Meaning | Move::Clue | Move::GiveUp => {
                !strict
            }
        };
        if allowed && self.board.accepts(made.found()) {
            Ok(())
        } else {
            Err(Refusal::NotNow)
        }
    }
}
