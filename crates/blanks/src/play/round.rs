//! One game that is saved as it is played.

use std::sync::Arc;

use anyhow::Result;
use blanks_core::dealer::{Command, Dealer, Outcome, View};
use blanks_core::game::Refusal;
use blanks_core::solver::Solver;
use jiff::Timestamp;
use jiff::civil::Date;

use super::daily;
use crate::store::{Journal, SavedGame};

/// A [`Dealer`] whose every move is stored before anyone can see it.
pub struct Round {
    dealer: Dealer,
    saved: SavedGame,
    journal: Journal,
}

impl Round {
    /// Begins or resumes a game, storing it if it is new.
    pub fn new(
        saved: SavedGame,
        solver: Option<Arc<Solver>>,
        journal: Journal,
    ) -> Result<Self> {
        let dealer = Dealer::new(saved.record.clone(), solver)?;
        journal.with(|store| store.add_game(&saved));
        Ok(Self { dealer, saved, journal })
    }

    /// The game as its player may see it.
    pub fn view(&self) -> View {
        self.dealer.view()
    }

    /// The date, if this is a daily game.
    pub fn daily(&self) -> Option<Date> {
        self.saved.daily
    }

    /// A finished daily game's result, which gives nothing away.
    pub fn share(&self) -> Option<String> {
        daily::share(self.daily()?, &self.view())
    }

    /// See [`Dealer::opening`].
    pub fn opening(&self) -> Option<Command> {
        self.dealer.opening()
    }

    /// See [`Dealer::check_word`].
    pub fn check_word(&self, word: &str) -> Option<String> {
        self.dealer.check_word(word)
    }

    /// [`Dealer::send`], then saves.
    pub fn send(&mut self, command: Command) -> Outcome {
        let outcome = self.dealer.send(command);
        self.save();
        outcome
    }

    /// [`Dealer::send_and_wait`], then saves.
    pub fn send_and_wait(&mut self, command: Command) -> Result<(), Refusal> {
        let outcome = self.dealer.send_and_wait(command);
        self.save();
        outcome
    }

    fn save(&mut self) {
        let record = self.dealer.record();
        if record != self.saved.record {
            let before = std::mem::replace(&mut self.saved.record, record);
            self.saved.touched = Timestamp::now();
            self.journal.with(|store| {
                store.update_game(&mut self.saved, &before.moves)
            });
        }
    }
}
