//! A sitting: one game after another, for one player or one screen.
//!
//! A terminal, a page, a projector and a pupil all play through [`Sitting`].
//! They differ in their [`Source`], which is where the next word comes from.

mod challenge;
mod command;
mod corrections;
mod daily;
mod dealing;
mod lesson;
mod opening;
mod page;
mod run;
mod saving;
mod support;
mod teams;
mod view;

pub use challenge::NewChallenge;
pub use command::{GameCommand, Order};
pub use daily::{usual_clues, usual_pack};
pub use lesson::Lesson;
pub(crate) use lesson::Outcome;
pub use opening::NewSitting;
pub use view::{GameView, SittingView};

use std::sync::Arc;

use blanks_core::alphabet::Language;
use blanks_core::dealer::{
    Command, Dealer, Deck, Job, Keeper, Setup, Style, View,
};
use blanks_core::game::{Refusal, Status};
use blanks_core::solver::Difficulty;
use rand_chacha::ChaCha8Rng;

use crate::lists::ReadyList;
use crate::records::{Daily, ListRef, SavedGame};
use crate::words::Message;
use crate::{App, Error, Result};
use page::PagePart;

/// Where a sitting's secrets come from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Source {
    /// The list.
    #[default]
    List,
    /// The adversary, within the list.
    Adversary,
    /// A friend, who types each one.
    Friend,
    /// The player, while the computer guesses.
    Player,
    /// The schedule: this game, and then the other of its day. Later games
    /// are drawn from this one's pack.
    Daily(Daily),
    /// A run through the list. The owner's best is in their history, and
    /// anyone else's is this.
    Run(u32),
    /// The words that the owner lost or needed hints for, in this list or any.
    Practice(Option<ListRef>),
    /// A class's words, until the pupil has won them all.
    Lesson(Lesson),
}

/// What a sitting is to be, whether options, a menu or a page chose it.
#[derive(Clone, Debug)]
pub struct Choices {
    /// Where its secrets come from.
    pub source: Source,
    /// The rules and the look.
    pub style: Style,
    /// Keeps the draw to entries this hard.
    pub difficulty: Option<Difficulty>,
    /// Takes the list as it is written, and leaves nothing to chance.
    pub in_order: bool,
    /// Makes the draw repeatable.
    pub seed: Option<u64>,
    /// A game to play before any from the source.
    pub first: Option<Setup>,
    /// Whether its games are the owner's, and so go into the history.
    pub counts: bool,
    /// Whether there are hints and match counts. On a teacher's short list
    /// they would give the words away.
    pub assisted: bool,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            source: Source::default(),
            style: Style::default(),
            difficulty: None,
            in_order: false,
            seed: None,
            first: None,
            counts: true,
            assisted: true,
        }
    }
}

/// What must be typed before a game can begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A phrase, which is shown only while it is typed.
    Phrase,
    /// A secret, which is never shown.
    Secret,
    /// The length of the word that the player has in mind.
    Shape,
}

impl From<Need> for Message {
    fn from(need: Need) -> Self {
        match need {
            Need::Phrase => message!("need-phrase"),
            Need::Secret => message!("need-secret"),
            Need::Shape => message!("need-shape"),
        }
    }
}

/// What a sitting has for its player when it has no game.
#[derive(Clone, Debug, PartialEq)]
pub enum Gap {
    /// A question, whose answer goes to [`Sitting::answer`].
    Asking(Need),
    /// No more games, for this reason.
    Nothing(Message),
}

/// What follows a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    /// Another like it.
    Again,
    /// The next word of its run.
    NextWord,
    /// A run from the start.
    NewRun,
    /// The day's other game.
    Daily(Daily),
}

/// One list, one style and any number of games. Each change is stored before
/// anyone can see it.
pub struct Sitting {
    choices: Choices,
    list: Arc<ReadyList>,
    current: Result<Box<Current>, Gap>,
    /// What has been dealt here, for a draw that the history has no say in.
    deck: Deck,
    rng: ChaCha8Rng,
    /// Makes this sitting's copy of a game distinct from anyone else's.
    writer: String,
    /// What a sitting in a page has besides.
    page: Option<PagePart>,
}

/// The game on the screen.
struct Current {
    dealer: Dealer,
    /// The game as it was last saved.
    saved: SavedGame,
    /// Whether the computer has found that it has no guess left to make.
    is_stumped: bool,
}

impl Sitting {
    /// Deals a first game, or comes to the question that must precede it.
    pub fn begin(
        app: &App,
        choices: Choices,
        list: Arc<ReadyList>,
    ) -> Result<Self> {
        let mut sitting = Self::empty(app, choices, list);
        sitting.deal(app)?;
        Ok(sitting)
    }

    /// Goes on with a saved game, and then with more like it. The game goes
    /// on even if its list has gone.
    pub fn resume(app: &App, saved: SavedGame) -> Result<Self> {
        let Setup { keeper, style, run, .. } = saved.record.setup;
        let source = match saved.as_daily() {
            Some(daily) => Source::Daily(daily),
            None if run.is_some() => Source::Run(0),
            None => keeper.into(),
        };
        let choices = Choices { source, style, ..Choices::default() };
        let mut sitting = Self::empty(app, choices, app.list_of(&saved));
        sitting.seat(saved)?;
        Ok(sitting)
    }

    fn empty(app: &App, choices: Choices, list: Arc<ReadyList>) -> Self {
        Self {
            rng: app.chance(choices.seed),
            current: Err(Gap::Nothing(message!("nothing-to-draw"))),
            deck: Deck::default(),
            writer: app.new_id(),
            page: None,
            choices,
            list,
        }
    }

    /// What the sitting is.
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    /// The list that is being played.
    pub fn list(&self) -> &ReadyList {
        &self.list
    }

    /// The game as its player may see it, if there is one.
    pub fn game(&self) -> Option<View> {
        let mut view = self.current.as_ref().ok()?.dealer.view();
        if view.keeper == Keeper::Adversary {
            // It had no word to explain until now.
            let word = view.ending.as_ref().map(|it| &*it.answer);
            view.meaning = word.and_then(|it| self.list.meaning(it));
        }
        Some(view)
    }

    /// Why there is no game, if there is none.
    pub fn gap(&self) -> Option<&Gap> {
        self.current.as_ref().err()
    }

    /// The game on the screen, as it was last saved.
    pub fn saved(&self) -> Option<&SavedGame> {
        self.current.as_ref().ok().map(|it| &it.saved)
    }

    /// What [`Self::next`] leads to.
    pub fn onward(&self, app: &App) -> Onward {
        let run = self.saved().and_then(|it| it.record.run());
        match (self.daily_due(app), run) {
            (Some(daily), _) => Onward::Daily(daily),
            (_, Some(run)) if run.solved == 0 => Onward::NewRun,
            (_, Some(_)) => Onward::NextWord,
            _ => Onward::Again,
        }
    }

    /// A remark for a viewer who wanted another language than the English
    /// that is being played.
    pub fn fallback(&self, viewers: Language) -> Option<Message> {
        let wanted = match self.choices.source {
            Source::Daily(asked) => asked.language,
            _ => viewers,
        };
        let played = self.list.pack()?.language();
        let is_english = |it: Language| it.code() == Language::ENGLISH.code();
        (is_english(played) && !is_english(wanted))
            .then(|| message!("in-english"))
    }

    /// The thinking that must come before the player can act, which is the
    /// computer's guess. Run it, and [`Self::send`] the result.
    pub fn opening(&mut self) -> Option<Job> {
        let dealer = &mut self
            .current
            .as_mut()
            .ok()
            .filter(|it| !it.is_stumped)?
            .dealer;
        dealer.send(dealer.opening()?).ok()?
    }

    /// Carries out a command, and stores what came of it. A job is to be run
    /// on any thread, and its result sent back.
    pub fn send(
        &mut self,
        app: &App,
        command: Command,
    ) -> Result<Option<Job>> {
        // A page catches up as it is asked for.
        let is_run = matches!(self.choices.source, Source::Run(_));
        if is_run && self.page.is_none() && self.follow_owner(app)? {
            return Err(Error::moved_on());
        }
        let current = self.current.as_mut().map_err(|_| Refusal::NotNow)?;
        let is_thought = matches!(command, Command::Thought(_));
        let outcome = current.dealer.send(command);
        current.is_stumped =
            is_thought && matches!(outcome, Err(Refusal::NoHint));
        let job = outcome?;
        if current.dealer.record() != current.saved.record {
            self.forget_taken_back();
        }
        self.save_move(app);
        Ok(job)
    }

    /// [`Self::send`], doing any thinking on this thread.
    pub fn send_and_wait(
        &mut self,
        app: &App,
        command: Command,
    ) -> Result<()> {
        match self.send(app, command)? {
            Some(job) => self.send_and_wait(app, job.run()),
            None => Ok(()),
        }
    }

    /// Once a game is over, moves on to the next.
    pub fn next(&mut self, app: &App) -> Result<()> {
        if self.is_playing() || !self.has_more() {
            return Err(Refusal::NotNow.into());
        }
        self.deal(app)
    }

    /// Whether there is a game, and it goes on.
    pub fn is_playing(&self) -> bool {
        let current = self.current.as_ref();
        current.is_ok_and(|it| it.dealer.status() == Status::Playing)
    }

    /// Whether one game may follow another.
    fn has_more(&self) -> bool {
        match &self.choices.source {
            Source::Lesson(lesson) => !lesson.marks().is_finished(),
            _ => self.page.as_ref().is_none_or(|it| it.plan.mode.has_more()),
        }
    }
}
