//! One show in progress, which says what is due next.

use std::sync::Arc;
use std::time::Duration;

use blanks_core::lexicon::Lexicon;
use blanks_core::show::{
    Audience, Command, Move, Puzzle, Referee, Sender, Setup, Step, Thought,
};
use blanks_lists::packs;
use jiff::Timestamp;
use rand::seq::SliceRandom;

use super::countdown::Countdown;
use super::knowledge::Knowledge;
use super::{ShowView, Thinking};
use crate::records::SavedShow;
use crate::storage::{Change, MoveLog};
use crate::words::Catalogue;
use crate::{App, Error, Result};

/// What a show needs next from its face.
pub enum Next {
    /// Nothing, until someone acts.
    Person,
    /// This thinking done, and its result given to [`Session::conclude`].
    Thought(Thinking),
    /// A call of [`Session::tick`], unless someone acts first.
    Tick {
        /// What to give it.
        id: usize,
        /// What will then happen.
        step: Step,
        /// How long to wait.
        after: Duration,
    },
}

/// What every face plays a show through.
pub struct Session {
    /// As it was before the first move, which is how it is saved.
    setup: Arc<Setup>,
    referee: Referee,
    knowledge: Arc<Knowledge>,
    countdown: Countdown,
    /// Whether anyone can be hurried. Through a pipe, nobody can.
    has_clock: bool,
    log: MoveLog,
    /// Where it saves itself. A room's show is saved by its room.
    own_row: Option<OwnRow>,
}

struct OwnRow {
    id: String,
    spare: String,
    /// The version last saved, if there is one.
    saved: Option<Timestamp>,
}

impl Session {
    /// A show at one keyboard, about to begin. Each move will be saved.
    pub fn begin(app: &App, setup: Setup) -> Result<Self> {
        let session = Self::replay(app, setup.into(), Arc::default())?;
        Ok(session.saved_as(app, app.new_id(), None))
    }

    /// A saved show, where it left off.
    pub fn resume(app: &App, saved: SavedShow) -> Result<Self> {
        let session = Self::replay(app, saved.setup, saved.moves)?;
        Ok(session.saved_as(app, saved.id, Some(saved.touched)))
    }

    pub(crate) fn replay(
        app: &App,
        setup: Arc<Setup>,
        moves: Arc<Vec<Move>>,
    ) -> Result<Self> {
        let referee =
            Referee::replay((*setup).clone(), &moves).map_err(|why| {
                Error::Refused(message!(
                    "error-damaged-show",
                    why = why.to_string()
                ))
            })?;
        let mut session = Self {
            referee,
            knowledge: Knowledge::new(Arc::clone(&setup)).into(),
            setup,
            countdown: Countdown::default(),
            has_clock: true,
            log: MoveLog { unchanged: moves.len(), moves },
            own_row: None,
        };
        session.follow_puzzles();
        session.restart_wait(app);
        Ok(session)
    }

    fn saved_as(
        self,
        app: &App,
        id: String,
        saved: Option<Timestamp>,
    ) -> Self {
        Self {
            own_row: Some(OwnRow { id, spare: app.new_id(), saved }),
            ..self
        }
    }

    /// Plays without a clock: a step that needs nobody is due at once, and
    /// any other waits for as long as it takes.
    pub fn stop_the_clock(&mut self) {
        self.has_clock = false;
    }

    /// The show as this audience may see it.
    pub fn view(&self, audience: Audience, words: &Catalogue) -> ShowView {
        ShowView::new(self.referee.view(audience), words)
    }

    pub(crate) fn referee(&self) -> &Referee {
        &self.referee
    }

    /// What the show needs next.
    pub fn next(&self, app: &App) -> Next {
        if let Some(job) = self.referee.job() {
            return Next::Thought(Thinking(
                job.into(),
                Arc::clone(&self.knowledge),
            ));
        }
        match self.referee.due().zip(self.time_left(app)) {
            Some((due, after)) if !self.referee.is_paused() => {
                Next::Tick { id: due.id, step: due.step, after }
            }
            _ => Next::Person,
        }
    }

    /// How long until the next step, which stands still in a pause. `None`
    /// if the show waits for its people.
    pub fn time_left(&self, app: &App) -> Option<Duration> {
        let step = self.referee.due()?.step;
        match self.has_clock {
            _ if self.awaits_buzz() => None,
            true => self.countdown.left(app.platform.uptime()),
            false => (step != Step::TimeUp).then_some(Duration::ZERO),
        }
    }

    /// Whether a toss-up is waiting for a buzz or a skip. It does at each
    /// cell when people have no time limits.
    pub fn awaits_buzz(&self) -> bool {
        let timers = &self.referee.setup().plan.settings.timers;
        let is_race = self.has_clock && timers.answer.is_some();
        !is_race && self.referee.person_may_buzz()
    }

    /// Gives the current wait its whole time again.
    pub fn restart_wait(&mut self, app: &App) {
        self.countdown = Countdown::default();
        self.keep_time(app);
    }

    /// Carries out a command, or says why not and changes nothing.
    pub fn handle(
        &mut self,
        app: &App,
        sender: Sender,
        command: Command,
    ) -> Result<()> {
        let draws =
            matches!(command, Command::Rematch | Command::Replace { .. });
        if draws && sender == Sender::Host {
            self.lend(app, &self.built_in_phrases());
        }
        self.obey(app, sender, command)
    }

    /// How many phrases its own list lacks for a rematch, once there is a
    /// winner.
    pub fn phrases_lacking(&self) -> usize {
        self.referee.phrases_lacking()
    }

    /// Begins a rematch, with whatever phrases it lacks from the pack or the
    /// saved list that has this name or key.
    pub fn rematch_from(&mut self, app: &App, list: &str) -> Result<()> {
        let saved = app.list_headings()?;
        let named = saved.iter().find(|it| it.is_called(list));
        let list = app.ready_list(named.map_or(list, |it| &it.id))?;
        self.lend(app, &list.lexicon);
        self.obey(app, Sender::Host, Command::Rematch)
    }

    fn obey(
        &mut self,
        app: &App,
        sender: Sender,
        command: Command,
    ) -> Result<()> {
        self.referee.handle(sender, command)?;
        self.follow_puzzles();
        self.record(app);
        Ok(())
    }

    /// Gives the referee a list to fall back on, in an order of chance.
    fn lend(&mut self, app: &App, list: &Lexicon) {
        let mut all = Vec::from_iter(list.entries().map(Puzzle::from));
        all.shuffle(&mut app.chance(Some(self.setup.seed)));
        self.referee.lend(all);
    }

    /// Enough phrases for any rematch, if there are some in its language.
    fn built_in_phrases(&self) -> Lexicon {
        if self.setup.is_english() {
            packs::PHRASES.lexicon(self.setup.lettering)
        } else {
            Lexicon::of(self.setup.lettering, [])
        }
    }

    /// Makes the computers forget any phrase that has come into the show.
    fn follow_puzzles(&mut self) {
        if self.referee.puzzles() != self.knowledge.setup.puzzles {
            let puzzles = self.referee.puzzles().to_vec();
            let setup = Setup { puzzles, ..(*self.setup).clone() };
            self.knowledge = Knowledge::new(setup.into()).into();
        }
    }

    /// Takes the step that was due under this id, unless the show is paused
    /// or has moved on.
    pub fn tick(&mut self, app: &App, id: usize) {
        if self.referee.tick(id) {
            self.record(app);
        }
    }

    /// Takes in what the computers thought, unless the show has moved on.
    pub fn conclude(&mut self, app: &App, thought: Thought) {
        self.referee.conclude(thought);
        self.keep_time(app);
    }

    /// Makes sure that the show is saved, and says whether it is and can be
    /// continued. A session that has made no move overwrites nothing.
    pub fn leave(&mut self, app: &App) -> bool {
        if self.own_row.as_ref().is_some_and(|row| row.saved.is_none()) {
            self.save(app);
        }
        !self.referee.is_over() && app.catch_up().is_ok() && app.is_saving()
    }

    /// The moves, for saving. From now on they count as stored.
    pub(crate) fn take_log(&mut self) -> MoveLog {
        let log = self.log.clone();
        self.log.unchanged = log.moves.len();
        log
    }

    /// Follows a change, which adds a move or takes some back, or neither.
    fn record(&mut self, app: &App) {
        let moves = self.referee.moves();
        if moves.len() != self.log.moves.len() {
            let logged = Arc::make_mut(&mut self.log.moves);
            logged.truncate(moves.len());
            self.log.unchanged = self.log.unchanged.min(logged.len());
            logged.extend_from_slice(&moves[logged.len()..]);
            self.save(app);
        }
        self.keep_time(app);
    }

    fn save(&mut self, app: &App) {
        let Some(row) = &mut self.own_row else { return };
        let id = row.id.clone();
        let spare = row.spare.clone();
        let touched = app.now();
        let before = row.saved.replace(touched);
        let MoveLog { moves, unchanged } = self.take_log();
        let over = self.referee.is_over();
        let setup = Arc::clone(&self.setup);
        let show = SavedShow { id, touched, over, setup, moves };
        app.save([Change::Show { show, unchanged, before, spare }]);
    }

    fn keep_time(&mut self, app: &App) {
        let due = self.referee.due();
        let paused = self.referee.is_paused();
        self.countdown.follow(due, paused, app.platform.uptime());
    }
}

impl App {
    /// The unfinished show that was played last at one keyboard.
    pub fn unfinished_show(&self) -> Option<SavedShow> {
        self.journal().unfinished_show()
    }
}
