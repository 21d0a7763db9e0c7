//! The game show, for a room of people at one keyboard.

mod board;
mod briefing;
mod controls;
mod draw;
mod lobby;
mod seats;
mod wheel;

pub use briefing::Briefing;
pub use lobby::Lobby;

use std::time::{Duration, Instant};

use blanks_core::show::{
    Action, Announcement, Audience, Command, Cue, Sender, Step, Thought, View,
};

use super::shell::{Context, Input, Page, Screen, Task};
use super::widgets::field::Field;
use crate::show::Session;
use wheel::Spinning;

/// The time between two frames of the wheel.
const FRAME: Duration = Duration::from_millis(33);

/// The screen on which a show is played.
pub struct Studio {
    session: Session,
    /// What the room sees. It stays behind the session while the wheel
    /// turns, so as not to give the wedge away.
    view: View,
    /// What was announced about the latest move.
    news: Vec<Announcement>,
    /// A refusal, shown until the next key.
    remark: Option<String>,
    answer: Option<Field>,
    /// Whether time ran out on the answer. Its field then stays open, lest
    /// the rest of the typing be taken for the next player's calls.
    too_late: bool,
    /// The host's correction of a score.
    correction: Option<Field>,
    spinning: Option<Spinning>,
    thinking: Option<Task<Thought>>,
    scroll: usize,
}

impl Studio {
    /// A show, from wherever it has got to.
    pub fn new(session: Session) -> Self {
        let view = session.view(Audience::Stage);
        let mut studio = Self {
            news: Vec::from_iter(view.announcements.last().cloned()),
            session,
            view,
            remark: None,
            answer: None,
            too_late: false,
            correction: None,
            spinning: None,
            thinking: None,
            scroll: 0,
        };
        studio.open_answer_if_due();
        studio
    }

    /// Whether the person whose turn it is may do this.
    fn may(&self, action: Action) -> bool {
        let seat = self.view.on_turn.map(|seat| &self.view.seats[seat]);
        seat.is_some_and(|s| {
            s.computer.is_none() && s.actions.contains(&action)
        })
    }

    /// The people who may buzz.
    fn buzzers(&self) -> Vec<usize> {
        let seats = self.view.seats.iter().enumerate();
        let people = seats.filter(|(_, seat)| seat.computer.is_none());
        let ready = people.filter(|(_, s)| s.actions.contains(&Action::Buzz));
        ready.map(|(index, _)| index).collect()
    }

    /// Sends a command, and keeps its refusal if there is one.
    fn send(&mut self, sender: Sender, command: Command) {
        let refusal = self.session.handle(sender, command).err();
        self.remark = refusal.map(|why| why.to_string());
        self.follow();
    }

    /// Catches up with the session, first turning the wheel if it has spun.
    fn follow(&mut self) {
        let view = self.session.view(Audience::Stage);
        let spins = [Cue::Spin, Cue::Bankrupt, Cue::LoseATurn];
        let has_spun =
            self.unheard(&view).iter().any(|said| spins.contains(&said.kind));
        match view.spin.filter(|_| has_spun) {
            Some(spin) => {
                self.spinning = Some(Spinning::new(self.view.spin, spin))
            }
            None => self.show(view),
        }
    }

    /// The announcements of a later view that the room has yet to see.
    fn unheard(&self, view: &View) -> Vec<Announcement> {
        let heard = self.view.announcements.last().map_or(0, |a| a.number);
        view.announcements
            .iter()
            .filter(|a| a.number > heard)
            .cloned()
            .collect()
    }

    fn show(&mut self, view: View) {
        let fresh = self.unheard(&view);
        let changed = view.turn != self.view.turn;
        self.view = view;
        if !fresh.is_empty() {
            self.news = fresh;
        }
        if changed {
            self.open_answer_if_due();
        }
    }

    fn stop_wheel(&mut self) {
        self.spinning = None;
        self.show(self.session.view(Audience::Stage));
    }

    /// Someone who can only answer need not ask to.
    fn open_answer_if_due(&mut self) {
        let others = [Action::Spin, Action::Buy, Action::Call, Action::Pick];
        if self.may(Action::Solve) && !others.iter().any(|&a| self.may(a)) {
            self.answer.get_or_insert_default();
        }
    }

    /// What is left of a wait whose clock is running. Without timers, a
    /// toss-up waits for its players at each cell.
    fn time_left(&self) -> Option<Duration> {
        let held = self.view.paused
            || self.view.due?.step == Step::Think
            || !(self.session.has_timers() || self.buzzers().is_empty());
        self.session.time_left().filter(|_| !held)
    }

    fn think(&mut self, context: &Context) {
        if let Some(thought) = self.thinking.as_ref().and_then(Task::finished)
        {
            self.thinking = None;
            self.session.conclude(thought);
            self.follow();
        }
        if self.thinking.is_none() {
            self.thinking = self.session.job().map(|job| context.spawn(job));
        }
    }

    /// Takes a step that is due, or asks to be woken for it.
    fn keep_time(&mut self, context: &mut Context) {
        let Some((due, left)) = self.view.due.zip(self.time_left()) else {
            return;
        };
        if !left.is_zero() {
            // A countdown shows each second.
            let second = Duration::from_nanos(left.subsec_nanos().into());
            let counts = due.step == Step::TimeUp;
            return context.wake_in(if counts { second } else { left });
        }
        if due.step == Step::TimeUp {
            self.answer.take_if(|field| field.text.is_empty());
            self.too_late = self.answer.is_some();
        }
        self.remark = None;
        self.session.tick(due.id);
        self.follow();
        context.wake_in(Duration::ZERO);
    }

    fn leave(&self, context: &mut Context) {
        if self.view.winner.is_none() && self.session.save() {
            let words =
                "The show is saved. Go on with: blanks show --continue";
            context.print_on_leaving(words.into());
        }
        context.close();
    }
}

impl Screen for Studio {
    fn draw(&mut self, page: &mut Page) {
        draw::draw(self, page);
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        self.remark = None;
        match input {
            Input::Escape if self.field().is_none() => self.leave(context),
            _ if self.spinning.is_some() => self.stop_wheel(),
            _ => self.act(input),
        }
    }

    fn advance(&mut self, context: &mut Context) {
        context.notify(self.session.take_warning());
        match &self.spinning {
            Some(spinning) if !spinning.is_over(Instant::now()) => {
                return context.wake_in(FRAME);
            }
            Some(_) => self.stop_wheel(),
            None => {}
        }
        self.think(context);
        self.keep_time(context);
    }
}
