//! The steps that a show takes by itself, and how long it waits for each.

use rand::RngExt;

use super::{Intent, Luck, Move, Phase, Referee, Refusal};
use crate::show::computer::{Choice, Player};
use crate::show::{Audience, Due, Job, Step, Thought};

/// How long a computer waits after a spin, for a face to animate the wheel.
pub const SPIN_MS: u64 = 2000;

/// The longest wait before the first puzzle, in seconds.
const WELCOME: f64 = 2.0;

impl Referee {
    /// What will happen if nobody acts, and when.
    pub fn due(&self) -> Option<Due> {
        let (step, seconds) = self.next_step()?;
        let last = self.moves().last();
        let spun = matches!(last, Some(Move::Spin(_) | Move::FinalSpin(_)));
        let spinning =
            if spun && step == Step::Computer { SPIN_MS } else { 0 };
        let after_ms = (seconds * 1000.0) as u64 + spinning;
        let after_ms = if self.unheard.is_some() { 0 } else { after_ms };
        Some(Due { id: self.wait, step, after_ms })
    }

    /// Takes the step that was due under this id: when its time is up, or
    /// sooner to skip the wait. Says whether it did, which it does not if
    /// the show is paused or has moved on.
    pub fn tick(&mut self, id: usize) -> bool {
        let current = !self.paused && id == self.wait;
        let step = self.due().filter(|_| current).map(|due| due.step);
        step.is_some_and(|step| self.take(step).is_ok())
    }

    /// The thinking that [`Step::Think`] stands for. Run it on any thread,
    /// and hand the result to [`Self::conclude`].
    pub fn job(&self) -> Option<Job> {
        let players = self.thinkers();
        let undecided = self.intent.is_none() && !players.is_empty();
        let puzzle = self.show.current.puzzle;
        (undecided && !self.paused).then(|| Job {
            id: self.wait,
            view: self.view(Audience::Stage),
            players,
            move_seed: self.chance(Luck::Whim, self.moves().len()).random(),
            puzzle_seed: self.chance(Luck::Form, puzzle).random(),
        })
    }

    /// Takes in what the computers thought, unless the show has moved on.
    pub fn conclude(&mut self, thought: Thought) {
        if thought.id == self.wait {
            self.begin_wait(Some(thought.intent));
            self.turn += 1;
        }
    }

    pub(super) fn begin_wait(&mut self, intent: Option<Intent>) {
        self.intent = intent;
        self.wait += 1;
    }

    /// Whether the host may hurry the next step. A person's time is theirs.
    pub(super) fn can_skip(&self) -> bool {
        let step = self.due().map(|due| due.step);
        matches!(step, Some(Step::Computer | Step::Reveal | Step::Next))
    }

    pub(super) fn skip(&mut self) -> Result<(), Refusal> {
        let due = self.due().filter(|_| self.can_skip());
        self.take(due.ok_or(Refusal::NotNow)?.step)
    }

    /// The computers that have something to decide.
    fn thinkers(&self) -> Vec<Player> {
        let involved = |seat: usize| {
            self.show.on_turn() == Some(seat)
                || self.show.check_buzz(seat).is_ok()
        };
        let seats = self.setup().plan.seats.iter().enumerate();
        seats
            .filter(|&(seat, _)| involved(seat))
            .filter_map(|(seat, s)| Some(Player { seat, level: s.computer? }))
            .collect()
    }

    fn next_step(&self) -> Option<(Step, f64)> {
        let timers = &self.show.settings().timers;
        let limit = match (self.show.phase, &self.intent) {
            (_, None) if !self.thinkers().is_empty() => {
                return Some((Step::Think, 0.0));
            }
            // People get most of the cell's time in which to buzz first.
            (Phase::Revealing, Some(Intent::Act(..))) => {
                return Some((Step::Computer, timers.reveal * 0.8));
            }
            (_, Some(Intent::Act(..))) => {
                return Some((Step::Computer, timers.computer));
            }
            (Phase::Revealing, _) => {
                return Some((Step::Reveal, timers.reveal));
            }
            (Phase::Sealing, _) => return Some((Step::Next, timers.computer)),
            (Phase::Interval, _) if self.moves().is_empty() => {
                return Some((Step::Next, timers.interval.min(WELCOME)));
            }
            (Phase::Interval, _) => {
                return Some((Step::Next, timers.interval));
            }
            (Phase::Choosing | Phase::Spun(_) | Phase::Picking, _) => {
                timers.turn
            }
            (Phase::Guessing, _) => timers.bonus,
            (Phase::Over, _) => None,
            _ => timers.answer,
        };
        limit.map(|seconds| (Step::TimeUp, seconds))
    }

    fn take(&mut self, step: Step) -> Result<(), Refusal> {
        let step = match (step, self.intent.clone()) {
            (Step::Computer, Some(Intent::Act(seat, choice))) => {
                self.move_for(seat, choice)
            }
            (Step::Think | Step::Computer, _) => return Err(Refusal::NotNow),
            (Step::Reveal, _) => {
                let hidden = self.show.hidden().into_iter();
                Move::Reveal(self.draw(hidden.map(|cell| cell.place)))
            }
            (Step::TimeUp, _) => Move::TimeUp,
            (Step::Next, _) => self.next(),
        };
        self.play(step)
    }

    fn move_for(&self, seat: usize, choice: Choice) -> Move {
        match choice {
            Choice::Spin => self.spin(),
            Choice::Call(letter) => Move::Call(letter),
            Choice::Pick(letter) => Move::Pick(vec![letter]),
            Choice::Solve(text) => Move::Solve(text),
            Choice::Pass => Move::Pass,
            Choice::Buzz => Move::Buzz(seat),
        }
    }

    fn next(&self) -> Move {
        if self.show.phase == Phase::Sealing {
            Move::Seal(self.draw(0..self.show.settings().prizes.len()))
        } else if self.show.needs_lots() {
            Move::Lot(self.draw(self.show.leaders().into_iter()))
        } else {
            Move::Next
        }
    }
}
