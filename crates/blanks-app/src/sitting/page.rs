//! What a sitting in a page has besides its games: a key, a turn and teams.
//! It is stored whole, so that it outlives a reload or a restart.

use std::sync::{Arc, Mutex};

use blanks_core::dealer::{Deck, Record, Style};
use blanks_core::solver::Difficulty;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Choices, Gap, Need, Sitting, Source, Teams};
use crate::lists::ReadyList;
use crate::storage::{Change, SavedGame};
use crate::{App, Error, Result, Shared, lock};

/// The kinds of sitting that a page offers.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Hangman from a list.
    #[default]
    Hangman,
    /// Phrases, with guesses counted.
    Puzzle,
    /// The one word of a day.
    Daily,
    /// Hangman against the adversary.
    Evil,
    /// The computer guesses the player's word.
    Reverse,
    /// The words that the owner lost or needed hints for.
    Practice,
    /// One secret that a friend typed.
    Challenge,
    /// Hangman for a room full of people, from a list or typed.
    Projector,
}

/// What holds for every game of a page's sitting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PageChoices {
    pub(crate) mode: Mode,
    /// A pack's name or a saved list's key.
    pub(crate) list: String,
    pub(crate) style: Style,
    /// Whether the host began it.
    pub(crate) hosted: bool,
    #[serde(default)]
    pub(crate) difficulty: Option<Difficulty>,
    #[serde(default)]
    pub(crate) in_order: bool,
}

/// A page's sitting as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedSitting {
    /// Its key, which has a column of its own.
    #[serde(skip)]
    pub id: String,
    /// When it last changed, likewise.
    #[serde(skip)]
    pub touched: Timestamp,
    #[serde(rename = "plan")]
    pub(crate) page: PageChoices,
    turn: usize,
    played: Deck,
    pub(crate) teams: Teams,
    /// The game on the screen, if there is one.
    pub(crate) record: Option<Record>,
    daily: Option<Date>,
    /// That game's key in the owner's history, if it counts there.
    history: Option<String>,
}

/// The part of a [`Sitting`] that only a page needs.
pub(super) struct Page {
    pub id: String,
    pub choices: PageChoices,
    /// Counts the changes from 0. `None` until the first is stored.
    pub turn: Option<usize>,
    /// The teams as they stood before the game on the screen.
    pub teams: Teams,
}

impl Mode {
    /// Whether one game may follow another.
    pub(super) fn has_more(self) -> bool {
        !matches!(self, Self::Daily | Self::Challenge)
    }

    /// Why a sitting of this kind may have no game.
    fn gap(self) -> Gap {
        match self {
            Self::Reverse => Gap::Asking(Need::Shape),
            Self::Practice => Gap::Nothing(message!("nothing-to-practise")),
            _ => Gap::Nothing(message!("nothing-to-draw")),
        }
    }
}

impl PageChoices {
    pub(super) fn choices(&self) -> Choices {
        let source = match self.mode {
            Mode::Evil => Source::Adversary,
            Mode::Reverse => Source::Player,
            Mode::Practice => Source::Practice(None),
            _ => Source::List,
        };
        let is_alone = self.mode != Mode::Projector;
        Choices {
            source,
            style: self.style,
            difficulty: self.difficulty,
            in_order: self.in_order,
            counts: self.hosted && is_alone,
            assisted: is_alone,
            ..Choices::default()
        }
    }
}

impl SavedSitting {
    pub(crate) fn is_projector(&self) -> bool {
        self.page.mode == Mode::Projector
    }
}

impl App {
    /// The sitting with this key. The host's are for the host alone, except
    /// for a game that is played once: that has nothing private in it, and
    /// must not be played afresh just because a cookie has gone.
    pub fn sitting(&self, id: &str, is_host: bool) -> Result<Shared<Sitting>> {
        let load = || Sitting::load(self, id).map(Mutex::new);
        let shared = self.sittings.get(id, load)?;
        let mut sitting = lock(&shared);
        let is_private =
            |it: &Page| it.choices.hosted && it.choices.mode.has_more();
        if sitting.page.as_ref().is_some_and(is_private) && !is_host {
            return Err(Error::HostOnly);
        }
        sitting.follow_daily(self)?;
        Ok(Arc::clone(&shared))
    }
}

impl Sitting {
    fn load(app: &App, id: &str) -> Result<Self> {
        let gone = || Error::Missing(message!("error-no-sitting"));
        let saved = app.journal().sitting(id)?.ok_or_else(gone)?;
        let SavedSitting { id, page: choices, turn, teams, .. } = saved;
        let counted =
            saved.history.as_ref().and_then(|it| app.journal().game(it));
        let list = match &counted {
            Some(game) if choices.mode == Mode::Practice => app.list_of(game),
            _ => app
                .list_in_play(&choices.list)
                .unwrap_or_else(|_| ReadyList::none()),
        };
        let mut sitting = Self::empty(app, choices.choices(), list);
        (sitting.deck, sitting.writer) = (saved.played, id.clone());
        match saved.record {
            Some(record) => {
                let game = counted.unwrap_or_else(|| {
                    sitting.new_game(app, record.setup.clone())
                });
                sitting.seat(SavedGame {
                    record,
                    daily: saved.daily,
                    ..game
                })?;
            }
            None => sitting.current = Err(choices.mode.gap()),
        }
        sitting.page = Some(Page { id, choices, turn: Some(turn), teams });
        Ok(sitting)
    }

    /// A number that grows with each change. A command carries the turn that
    /// it was made on.
    pub fn turn(&self) -> usize {
        let page = self.page.as_ref().and_then(|page| page.turn);
        page.or_else(|| Some(self.lesson()?.turn())).unwrap_or(0)
    }

    pub(super) fn is_projector(&self) -> bool {
        self.page.as_ref().is_some_and(|it| it.choices.mode == Mode::Projector)
    }

    /// The teams as they stand now.
    pub(super) fn teams(&self) -> Teams {
        let record = self.current.as_ref().ok().map(|it| &it.saved.record);
        self.page.as_ref().map(|it| it.teams.after(record)).unwrap_or_default()
    }

    /// Takes up any edit of the page's list, for the next game.
    pub(super) fn follow_list(&mut self, app: &App) {
        let key = self.page.as_ref().map(|page| &page.choices.list);
        if let Some(Ok(list)) = key.map(|key| app.list_in_play(key)) {
            self.list = list;
        }
    }

    /// Catches up with the owner's daily game, which another browser or a
    /// terminal may have played on in.
    pub(super) fn follow_daily(&mut self, app: &App) -> Result<()> {
        let day = self.daily().filter(|_| self.choices.counts);
        let Some(game) = day.and_then(|day| app.journal().daily_game(day))
        else {
            return Ok(());
        };
        let is_same =
            |it: &SavedGame| (&it.id, &it.record) == (&game.id, &game.record);
        if !self.current.as_ref().is_ok_and(|it| is_same(&it.saved)) {
            self.seat(game)?;
            self.save_start(app);
        }
        Ok(())
    }

    /// Counts a change, and gives the sitting as it is then to be stored.
    pub(super) fn page_change(&mut self, app: &App) -> Option<Change> {
        let page = self.page.as_mut()?;
        let game = self.current.as_ref().ok().map(|current| &current.saved);
        let turn = page.turn.map_or(0, |turn| turn + 1);
        page.turn = Some(turn);
        Some(Change::Sitting(Box::new(SavedSitting {
            id: page.id.clone(),
            touched: app.now(),
            page: page.choices.clone(),
            turn,
            played: self.deck.clone(),
            teams: page.teams.clone(),
            record: game.map(|game| game.record.clone()),
            daily: game.and_then(|game| game.daily),
            history: game
                .filter(|_| self.choices.counts)
                .map(|it| it.id.clone()),
        })))
    }
}
