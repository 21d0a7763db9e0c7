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

use std::sync::Arc;
use std::time::{Duration, Instant};

use blanks_app::App;
use blanks_app::show::{Announcement, Next, Session, ShowView};
use blanks_app::words::Catalogue;
use blanks_core::show::{Audience, Command, Cue, Sender, Step, Thought};

use super::shell::{Context, Input, Screen, Surface, Task};
use super::widgets::field::Field;
use wheel::Spinning;

/// The time between two frames of the wheel.
const FRAME: Duration = Duration::from_millis(33);

/// The screen on which a show is played.
pub struct Studio {
    app: Arc<App>,
    session: Session,
    /// What the room sees. It stays behind the session while the wheel
    /// turns, so as not to give the wedge away.
    view: ShowView,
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
    /// The name of the list that a rematch is to take more phrases from.
    other_list: Option<Field>,
    spinning: Option<Spinning>,
    thinking: Option<Task<Thought>>,
    scroll: usize,
}

impl Studio {
    /// A show, from wherever it has got to.
    pub fn new(app: Arc<App>, session: Session) -> Self {
        let view = session.view(Audience::Stage, Catalogue::english());
        let mut studio = Self {
            news: Vec::from_iter(view.announcements.last().cloned()),
            app,
            session,
            view,
            remark: None,
            answer: None,
            too_late: false,
            correction: None,
            other_list: None,
            spinning: None,
            thinking: None,
            scroll: 0,
        };
        studio.open_answer_if_due();
        studio
    }

    /// Sends a command, and keeps its refusal if there is one.
    fn send(&mut self, sender: Sender, command: Command) {
        let refusal = self.session.handle(&self.app, sender, command).err();
        self.remark = refusal.map(|why| why.to_string());
        self.follow();
    }

    /// Catches up with the session, first turning the wheel if it has spun.
    fn follow(&mut self) {
        let view = self.session.view(Audience::Stage, Catalogue::english());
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
    fn unheard(&self, view: &ShowView) -> Vec<Announcement> {
        let heard = self.view.announcements.last().map_or(0, |a| a.number);
        view.announcements
            .iter()
            .filter(|a| a.number > heard)
            .cloned()
            .collect()
    }

    fn show(&mut self, view: ShowView) {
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
        self.show(self.session.view(Audience::Stage, Catalogue::english()));
    }

    /// Someone who can only answer need not ask to.
    fn open_answer_if_due(&mut self) {
        if self.view.may_only_answer() {
            self.answer.get_or_insert_default();
        }
    }

    /// Does what the show needs next, or asks to be woken for it.
    fn keep_pace(&mut self, context: &mut Context) {
        if let Some(thought) = self.thinking.as_ref().and_then(Task::finished)
        {
            self.thinking = None;
            self.session.conclude(&self.app, thought);
            self.follow();
        }
        match self.session.next(&self.app) {
            Next::Person => {}
            Next::Thought(job) => {
                self.thinking
                    .get_or_insert_with(|| context.spawn(|| job.run()));
            }
            Next::Tick { id, step, after } if after.is_zero() => {
                self.take_step(id, step);
                context.wake_in(Duration::ZERO);
            }
            // A countdown shows each second.
            Next::Tick { step: Step::TimeUp, after, .. } => {
                context.wake_in(Duration::from_nanos(
                    after.subsec_nanos().into(),
                ));
            }
            Next::Tick { after, .. } => context.wake_in(after),
        }
    }

    fn take_step(&mut self, id: usize, step: Step) {
        if step == Step::TimeUp {
            self.answer.take_if(|field| field.text.is_empty());
            self.too_late = self.answer.is_some();
        }
        self.remark = None;
        self.session.tick(&self.app, id);
        self.follow();
    }

    fn leave(&mut self, context: &mut Context) {
        if self.session.leave(&self.app) {
            let words =
                "The show is saved. Go on with: blanks show --continue";
            context.print_on_leaving(words.into());
        }
        context.close();
    }
}

impl Screen for Studio {
    fn draw(&mut self, surface: &mut Surface) {
        draw::draw(self, surface);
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
        context.notify(self.app.take_notices());
        match &self.spinning {
            Some(spinning) if !spinning.is_over(Instant::now()) => {
                return context.wake_in(FRAME);
            }
            Some(_) => self.stop_wheel(),
            None => {}
        }
        self.keep_pace(context);
    }
}
