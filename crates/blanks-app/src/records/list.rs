//! Saved lists.

use std::collections::BTreeSet;
use std::sync::Arc;

use blanks_core::alphabet::{Accents, Language};
use blanks_core::figure::Figure;
use blanks_core::game::USUAL_MISSES;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{CLASS_WORDS, Teaching};

/// A saved list as one save left it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ListVersion {
    /// The list's key.
    pub id: String,
    /// When it was saved, which names this version.
    pub touched: Timestamp,
    /// Whether it is kept only for the sittings that are still playing it.
    pub deleted: bool,
    /// Its name, settings and entries.
    pub list: Arc<SavedList>,
    /// When the versions that it follows from were saved. An archive adds
    /// these to those that it knows of.
    #[serde(default)]
    pub earlier: BTreeSet<Timestamp>,
}

/// A list with a name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default)]
pub struct SavedList {
    /// What people and `--pack` call it.
    pub name: String,
    /// How it is played.
    #[serde(flatten)]
    pub settings: ListSettings,
    /// Its words and phrases.
    pub entries: Vec<ListEntry>,
}

/// How a saved list is played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default)]
pub struct ListSettings {
    /// Its language, if one was chosen.
    pub language: Option<Language>,
    /// Whether accents matter.
    pub accents: Accents,
    /// The picture that counts the misses.
    pub figure: Figure,
    /// The miss that loses a game.
    pub misses: u32,
    /// The game that pupils play, in class and at home.
    #[serde(skip_serializing_if = "is_usual")]
    #[cfg_attr(feature = "types", ts(as = "Option<Preset>", optional))]
    pub rules: Preset,
    /// How its words are given to them.
    #[serde(skip_serializing_if = "is_usual")]
    #[cfg_attr(feature = "types", ts(as = "Option<Teaching>", optional))]
    pub teaching: Teaching,
}

impl Default for ListSettings {
    /// Lists are mostly for classes, so the figure is a gentle one.
    fn default() -> Self {
        Self {
            language: None,
            accents: Accents::default(),
            figure: Figure::Balloons,
            misses: USUAL_MISSES,
            rules: Preset::default(),
            teaching: Teaching::default(),
        }
    }
}

/// The rules that a teacher can set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Preset {
    /// Letters are guessed.
    #[default]
    Hangman,
    /// Only whole answers count.
    Spelling,
}

pub(super) fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// One word or phrase of a saved list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ListEntry {
    /// The word or phrase.
    pub text: String,
    /// A clue to it.
    pub clue: Option<String>,
    /// The group that it belongs to.
    pub category: Option<String>,
    /// The part of a show that it is meant for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional = nullable))]
    pub round: Option<String>,
    /// Whether it is played just as it is written, as `AC/DC` should be, even
    /// in vocabulary, where slashes and brackets give the forms of a word.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "types", ts(as = "Option<bool>", optional))]
    pub literal: bool,
}

/// A saved list without its entries.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ListHeading {
    /// Its key.
    pub id: String,
    /// Its name.
    pub name: String,
    /// How many entries it has.
    pub size: usize,
    /// How many of them a class can have.
    pub class_size: usize,
    /// How it is played.
    #[serde(flatten)]
    pub settings: ListSettings,
    /// Names this version of it. A later one has a higher number.
    pub revision: i64,
}

impl ListHeading {
    /// How many entries of a list of this size a class can have.
    pub fn class_size(size: usize) -> usize {
        size.min(CLASS_WORDS)
    }
}

impl From<&ListVersion> for ListHeading {
    fn from(ListVersion { id, touched, list, .. }: &ListVersion) -> Self {
        Self {
            id: id.clone(),
            name: list.name.clone(),
            size: list.entries.len(),
            class_size: Self::class_size(list.entries.len()),
            settings: list.settings,
            revision: touched.as_microsecond(),
        }
    }
}
