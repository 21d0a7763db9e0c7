//! Clues for the entries that lack one, from the built-in packs.

use std::collections::HashMap;

use blanks_core::alphabet::{Language, Lettering, clean};
use blanks_core::lexicon::forms;
use blanks_lists::packs::{self, Kind};
use serde::Serialize;

use crate::Result;
use crate::records::{ListEntry, Preset, SavedList};

/// What a vocabulary list puts before a word, in the packs' languages.
const ARTICLES: [(&str, &str); 12] = [
    ("ar", "ال"),
    ("de", "der |die |das |ein |eine "),
    ("el", "ο |η |το |οι |τα |ένασ |μια |μία |ένα "),
    ("en", "a |an |the "),
    ("es", "el |la |los |las |un |una |unos |unas "),
    ("fr", "le |la |les |l'|un |une |des |du |de la |de l'"),
    ("he", "ה"),
    ("it", "il |lo |la |i |gli |le |l'|un |uno |una |un'"),
    ("nl", "de |het |een "),
    ("pt", "o |a |os |as |um |uma |uns |umas "),
    ("sv", "en |ett "),
    ("tr", "bir "),
];

/// The clues that an entry could have, the best first.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Suggestion {
    /// Its place in the list, from 0.
    pub entry: usize,
    /// A meaning, a theme's clue, a picture or a sentence.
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
        let Some(known) = language.map(Known::of) else {
            return Ok(Vec::new());
        };
        let suggest = |(entry, row): (usize, &ListEntry)| {
            let clues = known.clues(row, self.settings.rules);
            let is_wanted = !row.has_clue() && !clues.is_empty();
            is_wanted.then_some(Suggestion { entry, clues })
        };
        Ok(self.entries.iter().enumerate().filter_map(suggest).collect())
    }
}

/// The built-in clues of one language, by their words.
struct Known {
    language: Language,
    meanings: HashMap<String, Vec<String>>,
    /// These hold their words, which a game hides.
    sentences: HashMap<String, Vec<String>>,
}

impl Known {
    fn of(language: Language) -> Self {
        let (meanings, sentences) = Default::default();
        let mut known = Self { language, meanings, sentences };
        if language == Language::ENGLISH {
            packs::each_meaning(|word, it| known.add(Kind::Words, word, it));
        }
        let has_clues =
            |kind| !matches!(kind, Kind::Phrases | Kind::Dictionary);
        let ours = packs::all().filter(|it| it.language() == language);
        for pack in ours.filter(|it| has_clues(it.kind)) {
            for entry in pack.lexicon(Lettering::default()).entries() {
                let add = |it: &&str| known.add(pack.kind, entry.text(), it);
                entry.clue().inspect(add);
            }
        }
        known
    }

    fn add(&mut self, kind: Kind, word: &str, clue: &str) {
        let word = self.key(word);
        let all = match kind {
            Kind::Spelling => &mut self.sentences,
            _ => &mut self.meanings,
        };
        let clues = all.entry(word).or_default();
        if !clues.iter().any(|it| it == clue) {
            clues.push(clue.into());
        }
    }

    /// Only a meaning is sought past an article: a sentence about `cat` would
    /// be left whole by a game of `the cat`, and give it away.
    fn clues(&self, row: &ListEntry, rules: Preset) -> Vec<String> {
        let written = self.key(&row.text);
        let plain = forms(&written).into_iter().find(|_| !row.literal);
        let word = plain.unwrap_or(written);
        let mut nouns = [&*word].into_iter().chain(self.past_article(&word));
        let meanings = nouns.find_map(|it| self.meanings.get(it));
        let sentences = self.sentences.get(&word);
        let in_order = match rules {
            Preset::Hangman => [meanings, sentences],
            Preset::Spelling => [sentences, meanings],
        };
        in_order.into_iter().flatten().flatten().cloned().collect()
    }

    /// What is left of a word without each article that it may begin with.
    fn past_article<'a>(&self, word: &'a str) -> Vec<&'a str> {
        let ours = ARTICLES.iter().filter(|it| it.0 == self.language.code());
        let articles = ours.flat_map(|it| it.1.split('|'));
        articles.filter_map(|it| Some(word.strip_prefix(it)?.trim())).collect()
    }

    fn key(&self, word: &str) -> String {
        let language = Some(self.language);
        let lettering = Lettering { language, ..Lettering::default() };
        lettering.caseless(&clean(word)).replace('’', "'")
    }
}
