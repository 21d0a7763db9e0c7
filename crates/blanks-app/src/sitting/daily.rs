//! The day's word and phrase, which are the same for everyone who plays in one
//! language on a calendar date.

use blanks_core::alphabet::Language;
use blanks_core::dealer::{Clues, Dealer, Keeper, Setup, Style, View};
use blanks_core::game::Rules;
use blanks_lists::packs::{self, Kind, Pack};
use jiff::civil::{Date, date};

use super::{Sitting, Source};
use crate::records::{Daily, SavedGame};
use crate::words::{self, Message};
use crate::{App, Result};

/// Each schedule begins on this day, and goes round again when it runs out.
const FIRST_DAY: Date = date(2026, 1, 1);

impl Daily {
    /// The other game of its day.
    pub fn other(self) -> Self {
        Self { is_phrase: !self.is_phrase, ..self }
    }

    /// The pack that it comes from: its language's, or else the English one.
    pub fn pack(self) -> &'static Pack {
        usual_pack(self.language, self.is_phrase)
    }

    /// The same, in the language that it is really played in.
    pub fn as_played(self) -> Self {
        Self { language: self.pack().language(), ..self }
    }

    /// What is to be guessed.
    pub fn secret(self) -> String {
        let schedule = self.pack().schedule().unwrap_or_default();
        let entries = Vec::from_iter(schedule.lines());
        let days = (self.date - FIRST_DAY).get_days();
        let place = days.checked_rem_euclid(entries.len() as i32);
        place.map(|it| entries[it as usize].into()).unwrap_or_default()
    }

    /// Its game. Only the figure is the player's choice, so that results can
    /// be compared, and a clue counts as help in every language.
    fn setup(self, app: &App, look: Style) -> Result<Setup> {
        let rules =
            if self.is_phrase { Rules::Puzzle } else { Rules::default() };
        let style = Style { rules, ..look };
        let list = app.ready_list(self.pack().name)?;
        let setup = list.setup_for(&self.secret(), style)?;
        let meaning = setup.clue.clone().or(setup.meaning.clone());
        Ok(Setup { keeper: Keeper::List, clue: None, meaning, ..setup })
    }
}

/// The words or the phrases to play in a language when no list is named, or
/// else the English ones.
pub fn usual_pack(language: Language, is_of_phrases: bool) -> &'static Pack {
    if is_of_phrases {
        let own = packs::phrases_for(language);
        own.filter(|it| it.kind == Kind::Phrases).unwrap_or(&packs::PHRASES)
    } else {
        packs::for_language(language).unwrap_or(&packs::ENGLISH)
    }
}

/// When to show the clues of a pack that nobody chose. A picture gives its
/// word away.
pub fn usual_clues(pack: &Pack) -> Clues {
    if pack.kind == Kind::Pictures { Clues::Ask } else { Clues::Always }
}

impl App {
    /// The owner's copy of a daily game, if they have begun it.
    pub fn daily_game(&self, daily: Daily) -> Option<SavedGame> {
        self.journal().daily_game(daily.as_played())
    }

    /// Whether the owner has finished a daily game.
    pub fn has_finished(&self, daily: Daily) -> bool {
        self.daily_game(daily).is_some_and(|it| it.is_over())
    }

    /// A daily game as its player sees it.
    pub(crate) fn daily_view(&self, saved: SavedGame) -> Option<View> {
        let list = self.ready_list(saved.as_daily()?.pack().name).ok()?;
        let solver = list.solver_for(&saved.record.setup);
        Some(Dealer::new(saved.record, solver).ok()?.view())
    }
}

impl Sitting {
    /// Which daily game is on the screen, if one is.
    pub fn daily(&self) -> Option<Daily> {
        self.saved()?.as_daily()
    }

    /// The day's result, once a daily game is over. It gives nothing away.
    pub fn share(&self, app: &App) -> Option<Message> {
        let mut daily = self.daily().filter(|_| !self.is_playing())?;
        if let Source::Daily(asked) = self.choices.source {
            daily.language = asked.language;
        }
        let counts = self.choices.counts;
        let other = counts.then(|| app.daily_game(daily.other())).flatten();
        let mut games = [self.game(), other.and_then(|it| app.daily_view(it))];
        games.rotate_left(usize::from(daily.is_phrase));
        let streak = counts.then(|| app.history().diary.streak(daily.date));
        words::share(daily, &games, streak.unwrap_or(0))
            .map(|it| app.with_address(it))
    }

    /// The daily game that comes next: the one that was asked for, and then
    /// the day's other one unless that is finished.
    pub(super) fn daily_due(&self, app: &App) -> Option<Daily> {
        let Source::Daily(asked) = self.choices.source else { return None };
        let Some(shown) = self.daily() else { return Some(asked) };
        let is_done = self.choices.counts && app.has_finished(asked.other());
        (shown == asked.as_played() && !is_done).then(|| asked.other())
    }

    /// A daily game counts once: it is resumed, or shown as it ended.
    pub(super) fn daily_game(
        &mut self,
        app: &App,
        daily: Daily,
    ) -> Result<SavedGame> {
        self.list = app.ready_list(daily.pack().name)?;
        let earlier = self.choices.counts.then(|| app.daily_game(daily));
        if let Some(earlier) = earlier.flatten() {
            return Ok(earlier);
        }
        let setup = daily.setup(app, self.choices.style)?;
        Ok(SavedGame { daily: Some(daily.date), ..self.new_game(app, setup) })
    }
}
