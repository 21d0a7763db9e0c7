//! One player's day: its word and phrase, their streak, and their run.

use blanks_core::dealer::{Run, View};
use blanks_core::game::Status;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::records::{Daily, Diary, ListRef, SavedGame};
use crate::sitting::usual_pack;
use crate::words::{self, Catalogue};
use crate::{App, lock};

/// Whose day it is. The host's is in their history. Anyone else brings their
/// diary, and the sittings that they last had.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "types", ts(optional_fields = nullable))]
pub struct TodayRequest {
    /// The player's own date.
    #[cfg_attr(feature = "types", ts(as = "Option<String>"))]
    date: Option<Date>,
    diary: Option<Diary>,
    word: Option<String>,
    phrase: Option<String>,
    run: Option<String>,
}

/// How a player's day stands, in the viewer's language.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Today {
    /// Whether this is the host's, so that their browser need keep nothing.
    host: bool,
    word: DayPart,
    phrase: DayPart,
    /// One result for both, once either is finished.
    share: Option<String>,
    streak: Option<String>,
    /// How far the run has got, or else the best.
    run: Option<String>,
    best: u32,
    diary: Diary,
}

/// One of the day's games.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct DayPart {
    /// Nothing, until it is begun.
    status: Option<Status>,
    result: Option<String>,
    /// Whether it is in English, for want of the viewer's language.
    in_english: bool,
}

/// What is known of one player.
struct Player {
    diary: Diary,
    /// Their copies of the day's word and phrase.
    games: [Option<SavedGame>; 2],
    run: Run,
}

impl App {
    /// The day of the host, or of whoever made the request.
    pub fn day(
        &self,
        request: TodayRequest,
        host: bool,
        words: &Catalogue,
    ) -> Today {
        let date = request.date.unwrap_or_else(|| self.today());
        let daily =
            Daily { date, language: words.language(), is_phrase: false };
        let Player { diary, games, run } = if host {
            self.owner(daily, request)
        } else {
            self.visitor(daily, request)
        };
        let views = games.map(|game| self.daily_view(game?));
        let part = |daily: Daily, view: &Option<View>| DayPart {
            status: view.as_ref().map(|it| it.status),
            result: (view.as_ref().and_then(words::day_result))
                .map(|it| words.say(it)),
            in_english: daily.as_played() != daily,
        };
        let streak = diary.streak(date);
        let standing = words::run_standing(run);
        let share = words::share(daily, &views, streak);
        Today {
            host,
            word: part(daily, &views[0]),
            phrase: part(daily.other(), &views[1]),
            share: share.map(|it| words.say(self.with_address(it))),
            streak: words::streak(streak).map(|it| words.say(it)),
            run: standing.map(|it| words.say(it)),
            best: run.best(),
            diary,
        }
    }

    /// The days that this browser played without the host's key count too.
    fn owner(&self, daily: Daily, request: TodayRequest) -> Player {
        let history = self.history();
        let (run, _) = self.run_of(&list_for_runs(daily), &history);
        let mut diary = history.diary;
        for (date, day) in request.diary.unwrap_or_default().days {
            diary.add_day(date, day);
        }
        Player {
            diary,
            games: [daily, daily.other()].map(|it| self.daily_game(it)),
            run,
        }
    }

    fn visitor(&self, daily: Daily, request: TodayRequest) -> Player {
        let TodayRequest { diary, word, phrase, run, .. } = request;
        let mut diary = diary.unwrap_or_default();
        let [word, phrase, leg] = [word, phrase, run].map(|id| {
            let game =
                lock(&*self.sitting(&id?, false).ok()?).saved()?.clone();
            diary.add(&game);
            Some(game)
        });
        let list = list_for_runs(daily);
        let leg = leg.filter(|it| it.list == list);
        let run = leg.as_ref().and_then(|it| it.record.run());
        let to_beat = diary.bests.get(&list.name()).copied().unwrap_or(0);
        let games =
            [(word, daily), (phrase, daily.other())].map(|(game, daily)| {
                game.filter(|it| it.as_daily() == Some(daily.as_played()))
            });
        let run = Run { to_beat, ..run.unwrap_or(Run::new(0)) };
        Player { diary, games, run }
    }
}

fn list_for_runs(Daily { language, .. }: Daily) -> ListRef {
    ListRef::Pack(usual_pack(language, false).name.into())
}
