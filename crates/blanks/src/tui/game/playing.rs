//! One game on the screen: its view, its thinking and the keys in waiting.

use std::collections::{BTreeSet, VecDeque};

use blanks_core::dealer::{Command, Job, Keeper, View};
use blanks_core::game::Status;
use blanks_core::solver::Cancel;

use super::review;
use crate::play::Round;
use crate::tui::shell::{Context, Input, Task};
use crate::tui::widgets::field::Field;

/// A game, with all that the screen adds to it.
pub struct Playing {
    pub round: Round,
    pub view: View,
    /// The cells that the last guess turned.
    pub fresh: Vec<usize>,
    /// A refusal or a remark, shown until the next command.
    pub remark: Option<String>,
    /// The answer being typed; after a reverse game, the player's word.
    pub field: Option<Field>,
    /// In a reverse game, the cell that the arrows have reached.
    pub cursor: usize,
    /// In a reverse game, the cells marked as holding the guess.
    pub marked: BTreeSet<usize>,
    /// How many rows a long alphabet has been scrolled.
    pub scroll: usize,
    /// Whether the player has asked for the next game.
    pub done: bool,
    started: bool,
    thinking: Option<Thinking>,
    /// Keys wait here while the computer thinks, so none is lost.
    waiting: VecDeque<Input>,
}

/// A job on its thread, which is told to stop if nobody wants its result.
struct Thinking {
    task: Task<Command>,
    cancel: Cancel,
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Playing {
    /// A game as it was dealt.
    pub fn new(round: Round) -> Self {
        Self {
            view: round.view(),
            round,
            fresh: Vec::new(),
            remark: None,
            field: None,
            cursor: 0,
            marked: BTreeSet::new(),
            scroll: 0,
            done: false,
            started: false,
            thinking: None,
            waiting: VecDeque::new(),
        }
    }

    /// Whether a job is running.
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// Whether the computer is the one guessing.
    pub fn is_reverse(&self) -> bool {
        self.view.keeper == Keeper::Player
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.view.status != Status::Playing
    }

    /// Takes a key. Esc never waits its turn.
    pub fn accept(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Escape if self.field.take().is_some() => self.remark = None,
            Input::Escape => context.close(),
            _ => self.waiting.push_back(input),
        }
    }

    /// Takes in finished thinking, and acts on the keys in waiting. Once the
    /// next game is wanted, hands over the keys that were typed for it.
    pub fn advance(
        &mut self,
        context: &mut Context,
    ) -> Option<VecDeque<Input>> {
        if !std::mem::replace(&mut self.started, true)
            && let Some(opening) = self.round.opening()
        {
            self.send(opening, context);
        }
        if let Some(thought) =
            self.thinking.as_ref().and_then(|t| t.task.finished())
        {
            self.thinking = None;
            self.send(thought, context);
        }
        while !(self.is_thinking() || self.done)
            && let Some(input) = self.waiting.pop_front()
        {
            self.act(input, context);
        }
        if let Some(result) = self.round.share() {
            context.print_on_leaving(result);
        }
        std::mem::take(&mut self.done)
            .then(|| std::mem::take(&mut self.waiting))
    }

    /// Sends a command to the dealer. Says whether it was accepted.
    pub fn send(&mut self, command: Command, context: &mut Context) -> bool {
        let outcome = self.round.send(command);
        self.remark = outcome.as_ref().err().map(ToString::to_string);
        let Ok(job) = outcome else { return false };
        self.thinking = job.map(|job| think(job, context));
        let before = std::mem::replace(&mut self.view, self.round.view());
        self.notice_changes(&before, context);
        true
    }

    fn notice_changes(&mut self, before: &View, context: &mut Context) {
        let view = &self.view;
        if view.guesses != before.guesses {
            let cells = view.board.cells().iter().zip(before.board.cells());
            let turned =
                cells.enumerate().filter(|(_, (now, was))| now != was);
            self.fresh = turned.map(|(place, _)| place).collect();
        }
        let beaten = self.is_reverse() && view.status == Status::Lost;
        if beaten && before.status == Status::Playing {
            self.field = Some(Field::default());
        }
        if let (None, Some(verdicts)) = (&before.review, &view.review) {
            context.open(review::sheet(verdicts.clone()));
        }
    }
}

fn think(job: Job, context: &Context) -> Thinking {
    Thinking { cancel: job.canceller(), task: context.spawn(|| job.run()) }
}
