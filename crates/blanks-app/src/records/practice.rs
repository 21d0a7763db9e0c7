//! The words that still need practice.

use std::collections::BTreeMap;

use blanks_core::dealer::Keeper;
use blanks_core::game::{Rules, Status};
use serde::{Deserialize, Serialize};

use super::{Digest, ListRef, SavedGame};

/// Each word that was lost or needed a hint, and has not since been won
/// without one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Practice(BTreeMap<String, Owed>);

/// A word's latest game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Owed {
    pub game: String,
    pub list: ListRef,
    pub secret: String,
}

impl Practice {
    /// The words owed from one list, or from any, in alphabetical order.
    pub(crate) fn owed(self, only: Option<&ListRef>) -> Vec<Owed> {
        let is_wanted = |owed: &Owed| only.is_none_or(|it| *it == owed.list);
        self.0.into_values().filter(is_wanted).collect()
    }
}

impl Digest for Practice {
    const NAME: &str = "practice";

    fn add(&mut self, saved: &SavedGame) {
        let setup = &saved.record.setup;
        if setup.keeper == Keeper::Player || setup.style.rules == Rules::Puzzle
        {
            return;
        }
        let word = setup.lettering.caseless(&setup.secret).into_owned();
        let mastered = saved.record.replay().is_ok_and(|game| {
            game.status() == Status::Won && game.hints() == 0
        });
        let game = saved.id.clone();
        let list = saved.list.clone();
        let owed = Owed { game, list, secret: setup.secret.clone() };
        if mastered {
            self.0.remove(&word);
        } else {
            self.0.insert(word, owed);
        }
    }
}
