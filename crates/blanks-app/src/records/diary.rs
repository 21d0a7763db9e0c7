//! What one player has to show for coming back: their days and best runs.

use std::collections::BTreeMap;
use std::iter::successors;

use blanks_core::game::Status;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::SavedGame;

/// The owner's is derived from their history. Anyone else's browser keeps
/// their own, and brings it along.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default)]
pub struct Diary {
    /// Each date that has a finished daily game.
    #[cfg_attr(feature = "types", ts(as = "BTreeMap<String, Day>"))]
    pub days: BTreeMap<Date, Day>,
    /// The most words in one run, by the name of its list.
    #[cfg_attr(feature = "types", ts(type = "Record<string, number>"))]
    pub bests: BTreeMap<String, u32>,
}

/// Whether each of a date's games was solved, in any language, if it was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Day {
    /// Its word.
    pub word: Option<bool>,
    /// Its phrase.
    pub phrase: Option<bool>,
}

impl Diary {
    /// Takes in a game as it stands. Taking it in again changes nothing.
    pub fn add(&mut self, saved: &SavedGame) {
        if let Some(run) = saved.record.run() {
            let best = self.bests.entry(saved.list.name()).or_default();
            *best = run.best().max(*best);
        }
        if let Some(daily) = saved.as_daily()
            && let Ok(game) = saved.record.replay()
            && game.status() != Status::Playing
        {
            let solved = Some(game.status() == Status::Won);
            let day = if daily.is_phrase {
                Day { phrase: solved, ..Day::default() }
            } else {
                Day { word: solved, ..Day::default() }
            };
            self.add_day(daily.date, day);
        }
    }

    /// Takes in a day, and keeps the better of two results.
    pub fn add_day(&mut self, date: Date, day: Day) {
        let Day { word, phrase } = self.days.entry(date).or_default();
        (*word, *phrase) = (day.word.max(*word), day.phrase.max(*phrase));
    }

    /// How many days in a row, up to this one, the word was solved. A word
    /// that is still to be played breaks nothing yet.
    pub fn streak(&self, today: Date) -> usize {
        let solved = |date: &Date| self.days.get(date)?.word;
        successors(Some(today), |date| date.yesterday().ok())
            .skip(usize::from(solved(&today).is_none()))
            .take_while(|date| solved(date) == Some(true))
            .count()
    }
}
