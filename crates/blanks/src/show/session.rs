//! A show with all that the core leaves out: saving, time and knowledge.

use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use blanks_core::lexicon::Lexicon;
use blanks_core::show::{
    Audience, BadSetup, Brain, Command, Referee, Refusal, Sender, Setup,
    Thought, View,
};
use blanks_lists::packs;

use super::countdown::Countdown;
use crate::store::{Journal, SavedShow, new_id};

/// Learning takes a moment, so it waits until a computer first thinks.
type LazyBrain = LazyLock<Brain, Box<dyn FnOnce() -> Brain + Send>>;

/// What every face plays through. Each change is saved as it is made.
pub struct Session {
    id: String,
    referee: Referee,
    journal: Journal,
    countdown: Countdown,
    brain: Arc<LazyBrain>,
}

impl Session {
    /// A show about to begin.
    pub fn new(setup: Setup, journal: Journal) -> Result<Self, BadSetup> {
        Ok(Self::of(new_id(), Referee::new(setup)?, journal))
    }

    /// A saved show, where it left off.
    pub fn resume(saved: SavedShow, journal: Journal) -> Result<Self> {
        let referee = Referee::replay(saved.setup, &saved.moves)
            .context("the saved show cannot go on; start a new one")?;
        Ok(Self::of(saved.id, referee, journal))
    }

    fn of(id: String, referee: Referee, journal: Journal) -> Self {
        let setup = referee.setup().clone();
        let learn = move || brain_for(&setup);
        let brain = Arc::new(LazyBrain::new(Box::new(learn)));
        let mut countdown = Countdown::default();
        countdown.follow(referee.due(), false, Instant::now());
        Self { id, referee, journal, countdown, brain }
    }

    /// The show as this audience may see it.
    pub fn view(&self, audience: Audience) -> View {
        self.referee.view(audience)
    }

    /// The referee, for a face that does its own saving.
    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// Gives the current wait its whole time again.
    pub fn restart_wait(&mut self) {
        self.countdown = Countdown::default();
        self.keep_time();
    }

    /// Whether people have time limits.
    pub fn has_timers(&self) -> bool {
        self.referee.setup().plan.settings.timers.answer.is_some()
    }

    /// Carries out a command, or says why not and changes nothing.
    pub fn handle(
        &mut self,
        sender: Sender,
        command: Command,
    ) -> Result<(), Refusal> {
        self.referee.handle(sender, command)?;
        self.record();
        Ok(())
    }

    /// How long until the view's `due` step. It stands still in a pause.
    pub fn time_left(&self) -> Option<Duration> {
        self.countdown.left(Instant::now())
    }

    /// Takes the step that was due under this id, unless the show is paused
    /// or has moved on.
    pub fn tick(&mut self, id: usize) {
        if self.referee.tick(id) {
            self.record();
        }
    }

    /// The thinking that a computer has to do, if any. Call it on any
    /// thread, and hand the result to [`Self::conclude`].
    pub fn job(&self) -> Option<impl FnOnce() -> Thought + Send + use<>> {
        let (job, brain) = (self.referee.job()?, Arc::clone(&self.brain));
        Some(move || job.run(&brain))
    }

    /// Takes in what the computers thought, unless the show has moved on.
    pub fn conclude(&mut self, thought: Thought) {
        self.referee.conclude(thought);
        self.keep_time();
    }

    /// Why nothing is being saved, the first time that this is asked.
    pub fn take_warning(&self) -> Option<String> {
        self.journal.take_warning()
    }

    /// Saves the show, and says whether it can be continued.
    pub fn save(&self) -> bool {
        self.journal.with(|s| s.save_show(&self.id, &self.referee)).is_some()
    }

    fn record(&mut self) {
        self.save();
        self.keep_time();
    }

    fn keep_time(&mut self) {
        let (due, paused) = (self.referee.due(), self.referee.is_paused());
        self.countdown.follow(due, paused, Instant::now());
    }
}

/// What computers know: built-in lists only, so never the host's phrases.
fn brain_for(setup: &Setup) -> Brain {
    let spelling = setup.spelling;
    if setup.is_english() {
        let words = [packs::dictionary(spelling), packs::names(spelling)];
        let phrases = packs::PHRASES.lexicon(spelling);
        return Brain::new(&setup.puzzles, &phrases, &words.map(Arc::new));
    }
    let known = match spelling.language.and_then(packs::for_language) {
        Some(pack) => pack.lexicon(spelling),
        None => Lexicon::of(spelling, []),
    };
    Brain::new(&setup.puzzles, &known, &[])
}
