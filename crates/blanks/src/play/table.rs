//! Deals one game after another.

use std::cell::RefCell;

use anyhow::{Context, Result};
use blanks_core::dealer::{Keeper, Setup, Style, draw};
use blanks_core::game::Rules;
use jiff::civil::Date;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{ListRef, Mode, Plan, Round, Stock, daily, practice};
use crate::cli::Misuse;
use crate::lists::{Fallback, ListArgs};
use crate::store::{Journal, SavedGame};

/// What the table has for the player next.
pub enum Deal {
    /// A game.
    Ready(Box<Round>),
    /// A question, whose answer goes to [`Table::deal_typed`].
    Ask(Need),
    /// No game, for this reason.
    Nothing(&'static str),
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

impl Need {
    /// The question.
    pub fn prompt(self) -> &'static str {
        match self {
            Self::Phrase => "Enter a phrase:",
            Self::Secret => "Enter a secret (it will not be shown):",
            Self::Shape => "Think of a word. How many letters does it have?",
        }
    }
}

/// A sitting: one list, one style and any number of games.
pub struct Table {
    plan: Plan,
    stock: Stock,
    journal: Journal,
    rng: ChaCha8Rng,
    /// The numbers of the entries that may be drawn.
    pool: Vec<usize>,
    /// This sitting's secrets, for when there is no history to ask.
    dealt: Vec<String>,
    /// A saved game to deal before any new one.
    resumed: Option<SavedGame>,
    notices: RefCell<Vec<String>>,
}

impl Table {
    /// Loads a plan's list.
    pub fn new(plan: Plan, journal: Journal) -> Result<Self> {
        let typed = plan.mode == Mode::Typed || plan.secret.is_some();
        let stock = match Stock::load(&plan.list, fallback(plan.style)) {
            // A typed secret can do without a pack for its language.
            Err(error)
                if typed && error.is::<Misuse>() && lacks_pack(&plan.list) =>
            {
                Stock::empty(ListRef::None, plan.list.spelling())
            }
            loaded => loaded?,
        };
        Ok(Self::with_stock(plan, stock, journal))
    }

    /// A table that deals a saved game first, and then more like it. The
    /// game goes on even if its list has gone.
    pub fn resume(saved: SavedGame, journal: Journal) -> Self {
        let setup = &saved.record.setup;
        let mode = match setup.keeper {
            Keeper::List => Mode::Drawn,
            Keeper::Friend => Mode::Typed,
            Keeper::Adversary => Mode::Evil,
            Keeper::Player => Mode::Reverse,
        };
        let list = saved.list.args(setup);
        let plan = Plan { mode, style: setup.style, list, ..Plan::default() };
        let (stock, notice) = restock(&saved);
        let table = Self::with_stock(plan, stock, journal);
        Self {
            notices: Vec::from_iter(notice).into(),
            resumed: Some(saved),
            ..table
        }
    }

    fn with_stock(plan: Plan, stock: Stock, journal: Journal) -> Self {
        let rng =
            ChaCha8Rng::seed_from_u64(plan.seed.unwrap_or_else(rand::random));
        let pool = match plan.difficulty.zip(stock.solver(Keeper::List)) {
            Some((level, solver)) => {
                solver.of_difficulty(&stock.lexicon, level)
            }
            None => (0..stock.lexicon.len()).collect(),
        };
        let (dealt, resumed, notices) = Default::default();
        Self { plan, stock, journal, rng, pool, dealt, resumed, notices }
    }

    /// What the sitting is.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// Where its list came from.
    pub fn list(&self) -> &super::ListRef {
        &self.stock.list
    }

    /// Whether the rules end the sitting after one game.
    pub fn is_one_off(&self) -> bool {
        matches!(
            (self.plan.style.rules, self.plan.mode),
            (Rules::Classic, _) | (Rules::Puzzle, Mode::Typed)
        )
    }

    /// What the player should be told, once: that games are not being
    /// saved, or that a list has gone.
    pub fn take_notices(&self) -> Vec<String> {
        let mut notices = self.notices.take();
        notices.extend(self.journal.take_warning());
        notices
    }

    /// The next game, or what stands in its way.
    pub fn deal(&mut self) -> Result<Deal> {
        if let Some(saved) = self.resumed.take() {
            return self.seat(saved).map(ready);
        }
        if let Some(secret) = self.plan.secret.take() {
            return self.deal_secret(&secret).map(ready);
        }
        match (self.plan.mode, self.plan.style.rules) {
            (Mode::Typed, Rules::Puzzle) => Ok(Deal::Ask(Need::Phrase)),
            (Mode::Typed, _) => Ok(Deal::Ask(Need::Secret)),
            (Mode::Reverse, _) => Ok(Deal::Ask(Need::Shape)),
            (Mode::Daily(day), _) => self.deal_daily(day).map(ready),
            (Mode::Practice, _) => self.deal_practice(),
            (Mode::Drawn | Mode::Evil, _) => self.deal_drawn(),
        }
    }

    /// The game for the answer to a [`Deal::Ask`]. An error is a sentence
    /// for the player, who may try again.
    pub fn deal_typed(&mut self, text: &str) -> Result<Round> {
        let (keys, style) = (&self.stock.keys, self.plan.style);
        match self.plan.mode {
            Mode::Reverse => self.begin(Setup::reverse(text, keys, style)?),
            _ => self.begin(Setup::typed(text, keys, style)?),
        }
    }

    /// A game of `--secret`, with its clue if the list has one.
    fn deal_secret(&mut self, text: &str) -> Result<Round> {
        let (keys, style) = (&self.stock.keys, self.plan.style);
        let typed = Setup::typed(text, keys, style)
            .map_err(|why| Misuse(format!("--secret: {why}")))?;
        let caseless = |text| typed.spelling.caseless(text);
        let wanted = caseless(&typed.secret);
        let listed = (self.stock.lexicon.entries())
            .find(|entry| caseless(entry.text()) == wanted)
            .map(|entry| Setup::listed(entry, keys, style));
        self.begin(listed.unwrap_or(typed))
    }

    fn deal_drawn(&mut self) -> Result<Deal> {
        let stock = &self.stock;
        let history = self.journal.with(|s| s.secrets_dealt(&stock.list));
        let played = history.as_ref().unwrap_or(&self.dealt);
        let Some(id) = draw(&stock.lexicon, &self.pool, played, &mut self.rng)
        else {
            return Ok(Deal::Nothing(
                "There is no list to draw another from.",
            ));
        };
        let (entry, style) = (stock.lexicon.entry(id), self.plan.style);
        let setup = match self.plan.mode {
            Mode::Evil => Setup::evil(entry, &stock.keys, style),
            _ => Setup::listed(entry, &stock.keys, style),
        };
        self.begin(setup).map(ready)
    }

    /// A day counts once: its game is resumed, or shown as it ended.
    fn deal_daily(&mut self, day: Date) -> Result<Round> {
        self.plan.mode = Mode::Drawn;
        let stored =
            self.journal.with(|store| store.daily_game(day)).flatten();
        let saved = stored.unwrap_or_else(|| {
            let record = daily::setup(day, self.plan.style).into();
            SavedGame::new(record, self.stock.list.clone(), Some(day))
        });
        self.seat(saved)
    }

    fn deal_practice(&mut self) -> Result<Deal> {
        let finished = self.journal.with(|store| store.finished_games());
        let mut owed = practice::owed(finished.unwrap_or_default());
        if self.plan.list.names_a_list() {
            owed.retain(|saved| saved.list == self.stock.list);
        }
        if owed.len() > 1 {
            let last = self.dealt.last();
            owed.retain(|saved| Some(&saved.record.setup.secret) != last);
        }
        let Some(earlier) = owed.choose(&mut self.rng) else {
            return Ok(Deal::Nothing(NOTHING_TO_PRACTISE));
        };
        if earlier.list != self.stock.list {
            self.stock = restock(earlier).0;
        }
        let mut setup = earlier.record.setup.clone();
        setup.style = self.plan.style;
        if setup.keeper == Keeper::Adversary {
            setup.keeper = Keeper::List;
        }
        self.begin(setup).map(ready)
    }

    fn begin(&mut self, setup: Setup) -> Result<Round> {
        self.dealt.push(setup.secret.clone());
        self.seat(SavedGame::new(setup.into(), self.stock.list.clone(), None))
    }

    fn seat(&self, saved: SavedGame) -> Result<Round> {
        let solver = self.stock.solver(saved.record.setup.keeper);
        Round::new(saved, solver, self.journal.clone())
            .context("this game cannot be played")
    }
}

const NOTHING_TO_PRACTISE: &str = "There is nothing to practise. Words come here \
    when you lose them or need a hint.";

fn ready(round: Round) -> Deal {
    Deal::Ready(Box::new(round))
}

fn fallback(style: Style) -> Fallback {
    match style.rules {
        Rules::Puzzle => Fallback::Phrases,
        _ => Fallback::Words,
    }
}

fn lacks_pack(list: &ListArgs) -> bool {
    let pack = list.lang.and_then(blanks_lists::packs::for_language);
    !list.names_a_list() && list.lang.is_some() && pack.is_none()
}

/// A saved game's list; or, if it has gone, an empty one and a notice.
fn restock(saved: &SavedGame) -> (Stock, Option<String>) {
    let setup = &saved.record.setup;
    let empty = || Stock::empty(saved.list.clone(), setup.spelling);
    if saved.list == ListRef::None {
        return (empty(), None);
    }
    match Stock::load(&saved.list.args(setup), fallback(setup.style)) {
        Ok(stock) => (stock, None),
        Err(error) => {
            let notice =
                format!("Going on without hints or counts: {error:#}");
            (empty(), Some(notice))
        }
    }
}
