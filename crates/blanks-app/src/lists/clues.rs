//! Clues for the entries that lack one, from the built-in packs.

use std::collections::HashMap;

use blanks_core::alphabet::{Language, Lettering, clean};
use blanks_lists::packs::{self, Kind};
use serde::Serialize;
use ts_rs::TS;

use crate::Result;
use crate::records::{ListEntry, SavedList};

/// The clues that an entry could have, the best first.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Suggestion {
    /// Its place in the list, from 0.
    pub entry: usize,
    /// A meaning, a theme's clue or a picture.
    pub clues: Vec<String>,
}

impl SavedList {
    /// What the packs in its language offer for the entries with no clue.
    pub fn suggest_clues(&self) -> Result<Vec<Suggestion>> {
        let lexicon = self.examine()?.lexicon;
        let lettering = lexicon.lettering();
        let is_english = lettering.is_english(lexicon.alphabet().letters());
        let language =
            lettering.language.or(is_english.then_some(Language::ENGLISH));
        let known = language.map(known_clues).unwrap_or_default();
        let suggest = |(entry, row): (usize, &ListEntry)| {
            let word = key(&row.text, language);
            let clues = known.get(&word).filter(|_| !row.has_clue())?.clone();
            Some(Suggestion { entry, clues })
        };
        Ok(self.entries.iter().enumerate().filter_map(suggest).collect())
    }
}

fn known_clues(language: Language) -> HashMap<String, Vec<String>> {
    let mut all = HashMap::<_, Vec<_>>::new();
    let mut add = |word: &str, clue: &str| {
        all.entry(key(word, Some(language))).or_default().push(clue.into());
    };
    if language == Language::ENGLISH {
        packs::each_meaning(&mut add);
    }
    let has_clues = |kind| matches!(kind, Kind::Theme | Kind::Pictures);
    let ours = packs::all().filter(|it| it.language() == language);
    for pack in ours.filter(|it| has_clues(it.kind)) {
        for entry in pack.lexicon(Lettering::default()).entries() {
            entry.clue().inspect(|clue| add(entry.text(), clue));
        }
    }
    all
}

fn key(word: &str, language: Option<Language>) -> String {
    Lettering { language, ..Lettering::default() }
        .caseless(&clean(word))
        .into()
}
