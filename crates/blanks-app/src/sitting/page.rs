//! What a sitting in a page has besides its games: a key, a turn and teams.
//! It is stored whole, so that it outlives a reload or a restart.

use std::sync::{Arc, Mutex};

use super::{Choices, Gap, Need, Sitting, Source};
use crate::lists::ReadyList;
use crate::records::{
    Mode, SavedGame, SavedSitting, SittingPlan, SittingState, TakenBack, Teams,
};
use crate::storage::Change;
use crate::{App, Error, Result, Shared, lock};

/// The part of a [`Sitting`] that only a page needs.
pub(super) struct PagePart {
    pub id: String,
    pub plan: SittingPlan,
    /// Counts the changes from 0. `None` until the first is stored.
    pub turn: Option<usize>,
    /// The teams as they stood before the game on the screen.
    pub teams: Teams,
    pub taken_back: TakenBack,
}

impl Mode {
    /// Whether one game may follow another.
    pub(super) fn has_more(self) -> bool {
        !matches!(self, Self::Daily | Self::DailyPhrase | Self::Challenge)
    }

    /// Whether its games are phrase puzzles.
    pub(super) fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle | Self::DailyPhrase)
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

impl SittingPlan {
    pub(super) fn choices(&self) -> Choices {
        let source = match self.mode {
            Mode::Evil => Source::Adversary,
            Mode::Reverse => Source::Player,
            Mode::Practice => Source::Practice(None),
            Mode::Run => Source::Run(0),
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

impl App {
    /// The sitting with this key. The host's are for the host alone, except
    /// for a game that is played once: that has nothing private in it, and
    /// must not be played afresh just because a cookie has gone.
    pub fn sitting(&self, id: &str, is_host: bool) -> Result<Shared<Sitting>> {
        let load = || Sitting::load(self, id).map(Mutex::new);
        let shared = self.live.sittings.get(id, load)?;
        let mut sitting = lock(&shared);
        let is_private =
            |it: &PagePart| it.plan.hosted && it.plan.mode.has_more();
        if sitting.page.as_ref().is_some_and(is_private) && !is_host {
            return Err(Error::HostOnly);
        }
        sitting.follow_owner(self)?;
        Ok(Arc::clone(&shared))
    }
}

impl Sitting {
    fn load(app: &App, id: &str) -> Result<Self> {
        let gone = || Error::Missing(message!("error-no-sitting"));
        let saved = app.journal().sitting(id)?.ok_or_else(gone)?;
        let SittingState {
            plan,
            turn,
            teams,
            played,
            record,
            daily,
            history,
            taken_back,
        } = saved.state;
        let counted = history.and_then(|it| app.journal().game(&it));
        let list = match &counted {
            Some(game) if plan.mode == Mode::Practice => app.list_of(game),
            _ => app.list_in_play(&plan.list).unwrap_or(ReadyList::none()),
        };
        let mut sitting = Self::empty(app, plan.choices(), list);
        sitting.deck = played;
        sitting.writer = id.into();
        match record {
            Some(record) => {
                let game = counted.unwrap_or_else(|| {
                    sitting.new_game(app, record.setup.clone())
                });
                sitting.seat(SavedGame { record, daily, ..game })?;
            }
            None => sitting.current = Err(plan.mode.gap()),
        }
        let id = saved.id;
        sitting.page =
            Some(PagePart { id, plan, turn: Some(turn), teams, taken_back });
        Ok(sitting)
    }

    /// A number that grows with each change. A command carries the turn that
    /// it was made on.
    pub fn turn(&self) -> usize {
        let page = self.page.as_ref().and_then(|page| page.turn);
        page.or_else(|| Some(self.lesson()?.turn())).unwrap_or(0)
    }

    pub(super) fn is_projector(&self) -> bool {
        self.page.as_ref().is_some_and(|it| it.plan.mode == Mode::Projector)
    }

    /// The teams as they stand now.
    pub(super) fn teams(&self) -> Teams {
        let record = self.saved().map(|it| &it.record);
        self.page.as_ref().map(|it| it.teams.after(record)).unwrap_or_default()
    }

    /// Takes up any edit of the page's list, for the next game.
    pub(super) fn follow_list(&mut self, app: &App) {
        let key = self.page.as_ref().map(|page| &page.plan.list);
        if let Some(Ok(list)) = key.map(|key| app.list_in_play(key)) {
            self.list = list;
        }
    }

    /// Catches up with the owner's daily game or run, which another browser
    /// or a terminal may have played on in. Says whether one had.
    pub(super) fn follow_owner(&mut self, app: &App) -> Result<bool> {
        let latest = |saved: &SavedGame| match saved.as_daily() {
            Some(daily) => app.daily_game(daily),
            None => saved.record.setup.run.and_then(|_| {
                let (_, open) = app.run_of(&saved.list, &app.history());
                open.or_else(|| app.journal().game(&saved.id))
            }),
        };
        let shown = self.saved().filter(|_| self.choices.counts);
        let Some(game) = shown.and_then(latest) else { return Ok(false) };
        let is_same =
            |it: &SavedGame| (&it.id, &it.record) == (&game.id, &game.record);
        if self.saved().is_some_and(is_same) {
            return Ok(false);
        }
        self.seat(game)?;
        self.save_start(app);
        Ok(true)
    }

    /// Counts a change, and gives the sitting as it is then to be stored.
    pub(super) fn page_change(&mut self, app: &App) -> Option<Change> {
        let page = self.page.as_mut()?;
        let game = self.current.as_ref().ok().map(|current| &current.saved);
        let turn = page.turn.map_or(0, |turn| turn + 1);
        page.turn = Some(turn);
        let state = SittingState {
            plan: page.plan.clone(),
            turn,
            played: self.deck.clone(),
            teams: page.teams.clone(),
            taken_back: page.taken_back.clone(),
            record: game.map(|game| game.record.clone()),
            daily: game.and_then(|game| game.daily),
            history: game
                .filter(|_| self.choices.counts)
                .map(|it| it.id.clone()),
        };
        let saved =
            SavedSitting { id: page.id.clone(), touched: app.now(), state };
        Some(Change::Sitting(saved.into()))
    }
}
