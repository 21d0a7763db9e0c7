//! The owner's games.

use blanks_core::alphabet::{Language, clean};
use blanks_core::dealer::{GameRecord, Keeper};
use blanks_core::game::{Rules, Status};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// One game of the owner's, finished or not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Its key, which stays the same on every machine.
    pub id: String,
    /// When it began.
    pub started: Timestamp,
    /// When it last changed.
    pub touched: Timestamp,
    /// The date whose daily game it is.
    pub daily: Option<Date>,
    /// The list that it was played with.
    pub list: ListRef,
    /// Its set-up and its moves.
    pub record: GameRecord,
}

impl SavedGame {
    /// Whether there is nothing left to continue.
    pub fn is_over(&self) -> bool {
        !self.record.replay().is_ok_and(|it| it.status() == Status::Playing)
    }

    /// Which daily game it is, if it is one.
    pub fn as_daily(&self) -> Option<Daily> {
        let setup = &self.record.setup;
        Some(Daily {
            date: self.daily?,
            language: setup.lettering.language.unwrap_or(Language::ENGLISH),
            is_phrase: setup.style.rules == Rules::Puzzle,
        })
    }

    /// The entry that it took from its list's deck, if it took one.
    pub fn dealt(&self) -> Option<&str> {
        let setup = &self.record.setup;
        (setup.keeper == Keeper::List).then_some(&setup.secret)
    }
}

/// One of the games that are the same for everyone on a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Daily {
    /// The date.
    pub date: Date,
    /// The language that it is in.
    pub language: Language,
    /// Whether it is the day's phrase, and not its word.
    pub is_phrase: bool,
}

/// Where a game's list came from.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum ListRef {
    /// The built-in or saved list of this name.
    Pack(String),
    /// These files, by their full paths.
    Files(Vec<String>),
    /// No list: the secret was typed, in a language that has no pack.
    None,
}

impl ListRef {
    /// A short name for people, safe to print.
    pub fn name(&self) -> String {
        let file = |path: &String| {
            let name = std::path::Path::new(path).file_name();
            name.unwrap_or_default().to_string_lossy().into_owned()
        };
        let name = match self {
            Self::Pack(name) => name.clone(),
            Self::Files(paths) => {
                Vec::from_iter(paths.iter().map(file)).join(", ")
            }
            Self::None => "none".into(),
        };
        clean(&name).into_owned()
    }
}
