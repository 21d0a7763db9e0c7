//! A page's request for a sitting.

use std::sync::Mutex;

use blanks_core::alphabet::{Language, clean};
use blanks_core::dealer::{Clues, Setup, Style};
use blanks_core::figure::Figure;
use blanks_core::game::Rules;
use blanks_core::solver::Difficulty;
use jiff::civil::Date;
use serde::Deserialize;

use super::dealing::with_clue;
use super::page::PagePart;
use super::{Choices, Sitting, Source, usual_clues, usual_pack};
use crate::lists::{ReadyList, is_public};
use crate::records::{Daily, ListSettings, Mode, SittingPlan, Teams};
use crate::words::Catalogue;
use crate::{App, Error, Result, Shared, lock};

/// A request for a sitting. Whatever it leaves out is the list's own choice.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "types", ts(optional_fields = nullable))]
pub struct NewSitting {
    mode: Option<Mode>,
    /// A pack's name or a saved list's key.
    list: Option<String>,
    figure: Option<Figure>,
    misses: Option<u32>,
    clues: Option<Clues>,
    difficulty: Option<Difficulty>,
    /// For a daily game, the player's own date.
    #[cfg_attr(feature = "types", ts(as = "Option<String>"))]
    date: Option<Date>,
    /// The key of the challenge to play.
    challenge: Option<String>,
    /// The sitting that this browser last had for this daily game, challenge
    /// or run.
    earlier: Option<String>,
    /// The best run so far, of a player who is not the host.
    best: Option<u32>,
    /// The viewer's language, which is played when no list is named.
    #[serde(skip)]
    language: Option<Language>,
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
    /// Begins a sitting in a page, or goes back to the one in which a run, or
    /// a game that is played only once, was begun.
    pub fn begin_sitting(
        &self,
        request: NewSitting,
        is_host: bool,
    ) -> Result<Shared<Sitting>> {
        if let Some(earlier) = request.earlier(self, is_host) {
            let mut sitting = lock(&earlier);
            self.together(|app| sitting.claim_daily(app, is_host))?;
            if sitting.has_more() && !sitting.is_playing() {
                sitting.next(self)?;
            }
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
    /// Takes the viewer's language, and in it calls each team whose name was
    /// left blank by its number.
    pub fn for_viewer(&mut self, words: &Catalogue) {
        self.language = Some(words.language());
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

    fn language(&self) -> Language {
        self.language.unwrap_or(Language::ENGLISH)
    }

    fn daily(&self, app: &App) -> Option<Daily> {
        matches!(self.mode(), Mode::Daily | Mode::DailyPhrase).then(|| Daily {
            date: self.date.unwrap_or_else(|| app.today()),
            language: self.language(),
            is_phrase: self.mode().is_puzzle(),
        })
    }

    fn earlier(&self, app: &App, is_host: bool) -> Option<Shared<Sitting>> {
        let shared = app.sitting(self.earlier.as_ref()?, is_host).ok()?;
        let sitting = lock(&shared);
        let plan = &sitting.page.as_ref()?.plan;
        let is_same = match self.mode() {
            mode if mode != plan.mode => false,
            Mode::Run => {
                (&plan.list, plan.hosted) == (&self.list_key(None), is_host)
            }
            mode => {
                !mode.has_more()
                    && sitting.daily() == self.daily(app).map(Daily::as_played)
            }
        };
        is_same.then(|| shared.clone())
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
        let style = self.style(&list)?;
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
        choices.source = match self.daily(app) {
            Some(daily) => Source::Daily(daily),
            None if mode == Mode::Run => Source::Run(self.best.unwrap_or(0)),
            None => choices.source,
        };
        let mut sitting = Sitting::empty(app, choices, list);
        sitting.writer.clone_from(&id);
        sitting.page = Some(PagePart {
            id,
            plan,
            turn: None,
            teams,
            taken_back: Default::default(),
        });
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
        let language = match (self.mode(), &self.list) {
            (Mode::Challenge, _) => {
                challenge.and_then(|it| it.lettering.language)
            }
            (Mode::Practice, _) => None,
            (Mode::Daily | Mode::DailyPhrase, _) | (_, None) => self.language,
            (_, Some(list)) => return list.clone(),
        };
        let language = language.unwrap_or(Language::ENGLISH);
        usual_pack(language, self.mode().is_puzzle()).name.into()
    }

    fn style(&self, list: &ReadyList) -> Result<Style> {
        let usual = list.settings;
        let figure = self.figure.unwrap_or(usual.figure);
        let misses = self.misses.unwrap_or(usual.misses);
        let mut style = ListSettings { figure, misses, ..usual }.style()?;
        let stands_in = self.list.is_none() && self.mode().has_more();
        let stand_in = list.pack().filter(|_| stands_in);
        style.clues =
            self.clues.or(stand_in.map(usual_clues)).unwrap_or_default();
        if self.mode().is_puzzle() {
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
            self.follow_owner(app)?;
            self.save_start(app);
        }
        Ok(())
    }
}
