//! A page's request for a sitting.

use std::sync::Mutex;

use blanks_core::alphabet::clean;
use blanks_core::dealer::{Clues, Setup, Style};
use blanks_core::figure::Figure;
use blanks_core::game::Rules;
use blanks_core::solver::Difficulty;
use blanks_lists::packs;
use jiff::civil::Date;
use serde::Deserialize;
use ts_rs::TS;

use super::dealing::with_clue;
use super::page::PagePart;
use super::{Choices, Sitting, Source};
use crate::lists::{ReadyList, is_public};
use crate::records::{ListSettings, Mode, SittingPlan, Teams};
use crate::words::Catalogue;
use crate::{App, Error, Result, Shared, lock};

/// A request for a sitting. Whatever it leaves out is the list's own choice.
#[derive(Default, Deserialize, TS)]
#[serde(default, deny_unknown_fields)]
#[ts(optional_fields = nullable)]
pub struct NewSitting {
    mode: Option<Mode>,
    /// A pack's name or a saved list's key.
    list: Option<String>,
    figure: Option<Figure>,
    misses: Option<u32>,
    clues: Option<Clues>,
    difficulty: Option<Difficulty>,
    /// For the daily word, the player's own date.
    #[ts(as = "Option<String>")]
    date: Option<Date>,
    /// The key of the challenge to play.
    challenge: Option<String>,
    /// The sitting that this browser last had for this date or challenge.
    earlier: Option<String>,
    /// At a projector, the first secret.
    secret: Option<String>,
    /// A clue to that secret.
    clue: Option<String>,
    /// At a projector, the names of the teams.
    teams: Option<Vec<String>>,
    /// At a projector, whether the list is played as it is written.
    in_order: Option<bool>,
}

impl App {
    /// Begins a sitting in a page, or goes back to the one in which a game
    /// that is played only once was begun.
    pub fn begin_sitting(
        &self,
        request: NewSitting,
        is_host: bool,
    ) -> Result<Shared<Sitting>> {
        if let Some(earlier) = request.earlier(self, is_host) {
            let mut sitting = lock(&earlier);
            self.together(|app| sitting.claim_daily(app, is_host))?;
            drop(sitting);
            return Ok(earlier);
        }
        let id = self.new_id();
        let begin =
            || request.begin(self, id.clone(), is_host).map(Mutex::new);
        self.live.sittings.get(&id, begin)
    }
}

impl NewSitting {
    /// Calls each team whose name was left blank by its number.
    pub(crate) fn name_blank_teams(&mut self, words: &Catalogue) {
        for (number, name) in (1_usize..).zip(self.teams.iter_mut().flatten())
        {
            if clean(name).is_empty() {
                *name = words.say(message!("label-team-number", number));
            }
        }
    }

    /// The thinking that beginning it would otherwise wait for, if there is
    /// any: sorting its list by difficulty. It may be run on any thread.
    pub fn groundwork(
        &self,
        app: &App,
        is_host: bool,
    ) -> Option<impl FnOnce() + use<>> {
        let level = self.difficulty?;
        let key =
            Some(self.list_key(None)).filter(|it| is_host || is_public(it));
        let list = app.ready_list(&key?).ok()?;
        (!list.is_sorted(level)).then_some(move || _ = list.pool(Some(level)))
    }

    fn mode(&self) -> Mode {
        self.mode.unwrap_or_default()
    }

    fn day(&self, app: &App) -> Option<Date> {
        (self.mode() == Mode::Daily)
            .then(|| self.date.unwrap_or_else(|| app.today()))
    }

    fn earlier(&self, app: &App, is_host: bool) -> Option<Shared<Sitting>> {
        let shared = app.sitting(self.earlier.as_ref()?, is_host).ok()?;
        let sitting = lock(&shared);
        let mode = sitting.page.as_ref()?.plan.mode;
        let is_same = mode == self.mode() && sitting.daily() == self.day(app);
        (is_same && !mode.has_more()).then(|| shared.clone())
    }

    fn begin(&self, app: &App, id: String, hosted: bool) -> Result<Sitting> {
        let mode = self.mode();
        let challenge = self.challenge(app)?;
        let key = self.list_key(challenge.as_ref());
        let is_hosts = matches!(mode, Mode::Projector | Mode::Practice);
        if !hosted && (is_hosts || !is_public(&key)) {
            return Err(Error::HostOnly);
        }
        let teams = Teams::named(self.teams.as_deref().unwrap_or_default())?;
        let list = app.ready_list(&key)?;
        let style = self.style(list.settings)?;
        let in_order = mode == Mode::Projector
            && self.in_order.unwrap_or(list.settings.teaching.in_order);
        let plan = SittingPlan {
            mode,
            list: key,
            style,
            hosted,
            difficulty: self.difficulty,
            in_order,
        };
        let first = self.secret(&list, style)?.or(challenge);
        let mut choices = Choices { first, ..plan.choices() };
        choices.source = self.day(app).map_or(choices.source, Source::Daily);
        let mut sitting = Sitting::empty(app, choices, list);
        sitting.writer.clone_from(&id);
        sitting.page = Some(PagePart { id, plan, turn: None, teams });
        sitting.deal(app)?;
        Ok(sitting)
    }

    fn challenge(&self, app: &App) -> Result<Option<Setup>> {
        let id = self.challenge.as_deref().unwrap_or_default();
        (self.mode() == Mode::Challenge).then(|| app.challenge(id)).transpose()
    }

    fn secret(&self, list: &ReadyList, style: Style) -> Result<Option<Setup>> {
        let typed = |text: &String| {
            with_clue(
                Setup::typed(text, &list.keys, style)?,
                self.clue.as_deref(),
            )
        };
        let secret = self.secret.as_ref();
        secret
            .filter(|_| self.mode() == Mode::Projector)
            .map(typed)
            .transpose()
    }

    fn list_key(&self, challenge: Option<&Setup>) -> String {
        let language = challenge.and_then(|setup| setup.lettering.language);
        let pack = match (self.mode(), &self.list) {
            (Mode::Challenge, _) => language.and_then(packs::for_language),
            (Mode::Daily | Mode::Practice, _) => None,
            (_, Some(list)) => return list.clone(),
            (Mode::Puzzle, None) => Some(&packs::PHRASES),
            (_, None) => None,
        };
        pack.unwrap_or(&packs::ENGLISH).name.into()
    }

    fn style(&self, usual: ListSettings) -> Result<Style> {
        let figure = self.figure.unwrap_or(usual.figure);
        let misses = self.misses.unwrap_or(usual.misses);
        let mut style = ListSettings { figure, misses, ..usual }.style()?;
        style.clues = self.clues.unwrap_or_default();
        if self.mode() == Mode::Puzzle {
            style.rules = Rules::Puzzle;
        }
        Ok(style)
    }
}

impl Sitting {
    /// Makes a daily game that the owner began as a guest count as theirs,
    /// unless they have another for that day.
    fn claim_daily(&mut self, app: &App, is_host: bool) -> Result<()> {
        let claims = is_host && self.daily().is_some() && !self.choices.counts;
        if let Some(page) = self.page.as_mut().filter(|_| claims) {
            page.plan.hosted = true;
            self.choices.counts = true;
            self.follow_daily(app)?;
            self.save_start(app);
        }
        Ok(())
    }
}
