//! Thinking that may take a while: hints, dodges and reviews.

use std::sync::Arc;

use super::review::{Verdict, review};
use super::{Command, Dealer, Keeper};
use crate::alphabet::Letter;
use crate::game::Game;
use crate::secret::Secret;
use crate::solver::{Advice, Cancel, Origin, Question, Solver};

/// Work for any thread. It is given the game, never the secret.
pub struct Job {
    task: Task,
    game: Game,
    keeper: Keeper,
    solver: Arc<Solver>,
    question: Question,
}

pub(super) enum Task {
    Advise,
    Review,
    DodgeLetter(Letter),
    DodgeAnswer(String),
}

/// What a [`Job`] found out, for the dealer's eyes only.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    /// The game that was thought about.
    pub(super) game: Box<Game>,
    pub(super) conclusion: Conclusion,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Conclusion {
    Advice(Option<Advice>),
    Review(Vec<Verdict>),
    /// A guess, and the secret to answer it from if that should change.
    Letter(Letter, Option<Secret>),
    /// A try at the answer, likewise.
    Answer(String, Option<Secret>),
}

impl Dealer {
    /// Whether it already has what a job would find out.
    pub fn has_answered(&self, job: &Job) -> bool {
        match job.task {
            Task::Advise => self.advice.is_some(),
            Task::Review => self.review.is_some(),
            Task::DodgeLetter(_) | Task::DodgeAnswer(_) => false,
        }
    }

    pub(super) fn job(&self, task: Task) -> Option<Job> {
        let solver = Arc::clone(self.solver.as_ref()?);
        let is_listed = |secret: &Secret| solver.count(&secret.solved()) > 0;
        let origin = match self.setup.keeper {
            _ if self.setup.hides_its_pool() || solver.is_rough() => {
                Origin::Unknown
            }
            Keeper::List | Keeper::Adversary => Origin::Listed,
            // Once the secret is out, a review may use what it turned out
            // to be: chances of winning are known only for listed words.
            _ if matches!(task, Task::Review)
                && self.secret.as_ref().is_some_and(is_listed) =>
            {
                Origin::Listed
            }
            Keeper::Friend | Keeper::Player => Origin::Unknown,
        };
        // In a run every miss counts, and not only the last.
        let misses_left =
            self.game.misses_left().filter(|_| self.setup.run.is_none());
        Some(Job {
            task,
            game: self.game.clone(),
            keeper: self.setup.keeper,
            solver,
            question: Question { misses_left, origin, ..Question::default() },
        })
    }
}

impl Job {
    /// A handle that makes [`Self::run`] return early.
    pub fn canceller(&self) -> Cancel {
        self.question.cancel.clone()
    }

    /// Does the thinking. Send the result to the dealer that made the job.
    pub fn run(self) -> Command {
        let (solver, question) = (&self.solver, &self.question);
        let conclusion = match &self.task {
            Task::Advise => {
                Conclusion::Advice(solver.advise(self.game.board(), question))
            }
            Task::Review => Conclusion::Review(review(
                &self.game,
                self.keeper,
                solver,
                question,
            )),
            Task::DodgeLetter(letter) => {
                Conclusion::Letter(*letter, self.dodge_letter(*letter))
            }
            Task::DodgeAnswer(text) => {
                Conclusion::Answer(text.clone(), self.dodge_answer(text))
            }
        };
        Command::Thought(Thought { game: self.game.into(), conclusion })
    }

    fn dodge_letter(&self, letter: Letter) -> Option<Secret> {
        let board = self.game.board();
        let candidates = Vec::from_iter(self.candidates().map(|(id, _)| id));
        let id =
            self.solver.dodge(&candidates, board, letter, &self.question)?;
        Some(self.solver.lexicon().entry(id).secret())
    }

    /// Any other word will do, since the next guess is dodged afresh.
    fn dodge_answer(&self, text: &str) -> Option<Secret> {
        let lettering = self.solver.lexicon().lettering();
        let mut secrets = self.candidates().map(|(_, secret)| secret);
        secrets.find(|secret| !lettering.spells(text, secret.text()))
    }

    /// The entries that agree with every reply so far.
    fn candidates(&self) -> impl Iterator<Item = (usize, Secret)> {
        let (lexicon, board) = (self.solver.lexicon(), self.game.board());
        let matches = self.solver.matches(board).into_iter();
        matches
            .map(|id| (id, lexicon.entry(id).secret()))
            .filter(|(_, secret)| secret.explains(board))
    }
}
