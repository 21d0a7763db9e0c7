//! One game on the screen: its view, its thinking and the keys in waiting.

use std::collections::{BTreeSet, VecDeque};

use blanks_app::Error;
use blanks_app::records::Daily;
use blanks_app::sitting::Onward;
use blanks_app::words::english;
use blanks_core::alphabet::Language;
use blanks_core::dealer::{Command, Job, Keeper, View};
use blanks_core::game::Status;
use blanks_core::solver::Cancel;

use super::{Player, review};
use crate::tui::shell::{Context, Input, Task};
use crate::tui::widgets::field::Field;

/// A game, with all that the screen adds to it.
pub struct Playing {
    pub view: View,
    /// Which daily game it is, if it is one.
    pub daily: Option<Daily>,
    /// What Enter leads to, once it is over.
    pub onward: Onward,
    /// A finished daily game's result.
    pub share: Option<String>,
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
    /// The command that the last key asked for, until it is sent.
    pub wanted: Option<Command>,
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
    pub(super) fn new(view: View, Player { app, sitting }: &Player) -> Self {
        Self {
            view,
            daily: sitting.daily(),
            onward: sitting.onward(app),
            share: sitting.share(app).map(english),
            fresh: Vec::new(),
            remark: sitting.fallback(Language::ENGLISH).map(english),
            field: None,
            cursor: 0,
            marked: BTreeSet::new(),
            scroll: 0,
            done: false,
            wanted: None,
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
    pub(super) fn advance(
        &mut self,
        player: &mut Player,
        context: &mut Context,
    ) -> Option<VecDeque<Input>> {
        if !std::mem::replace(&mut self.started, true) {
            self.thinking =
                player.sitting.opening().map(|job| think(job, context));
        }
        if let Some(thought) =
            self.thinking.as_ref().and_then(|t| t.task.finished())
        {
            self.thinking = None;
            self.send(thought, player, context);
        }
        while !(self.is_thinking() || self.done)
            && let Some(input) = self.waiting.pop_front()
        {
            self.act(input, &player.app, context);
            if let Some(command) = self.wanted.take() {
                self.send(command, player, context);
            }
        }
        if let Some(result) = self.share.clone() {
            context.print_on_leaving(result);
        }
        std::mem::take(&mut self.done)
            .then(|| std::mem::take(&mut self.waiting))
    }

    /// Sends a command. Text that is refused stays in its field, to be
    /// corrected.
    fn send(
        &mut self,
        command: Command,
        player: &mut Player,
        context: &mut Context,
    ) {
        let outcome = player.sitting.send(&player.app, command);
        self.remark = outcome.as_ref().err().map(ToString::to_string);
        let outcome = match outcome {
            Err(Error::Stale(_)) => Ok(None),
            other => other,
        };
        let (Ok(job), Some(view)) = (outcome, player.sitting.game()) else {
            return;
        };
        self.field = None;
        self.thinking = job.map(|job| think(job, context));
        self.share = player.sitting.share(&player.app).map(english);
        self.onward = player.sitting.onward(&player.app);
        let before = std::mem::replace(&mut self.view, view);
        self.notice_changes(&before, context);
    }

    fn notice_changes(&mut self, before: &View, context: &mut Context) {
        let view = &self.view;
        if view.guesses != before.guesses {
            let cells = view.board.cells().iter().zip(before.board.cells());
            let turned =
                cells.enumerate().filter(|(_, (now, was))| now != was);
            self.fresh = turned.map(|(place, _)| place).collect();
        }
        if view.wants_name() && !before.wants_name() {
            self.field = Some(Field::default());
        }
        if view.named != before.named {
            self.remark = view.named.as_ref().map(english);
        }
        if let (None, Some(verdicts)) = (&before.review, &view.review) {
            context.open(review::sheet(verdicts.clone()));
        }
    }
}

fn think(job: Job, context: &Context) -> Thinking {
    Thinking { cancel: job.canceller(), task: context.spawn(|| job.run()) }
}
