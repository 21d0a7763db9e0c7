//! A word in its sentence, to be learnt or read out.

use blanks_core::alphabet::{GAP, Language};
use blanks_core::dealer::Setup;
use serde::Serialize;

use super::Plan;
use crate::{App, Result, limits};

/// One word, shown whole.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Card {
    word: String,
    /// Its clue, as the teacher wrote it.
    sentence: Option<String>,
    /// The same with a gap for the word, for when that is covered.
    covered: Option<String>,
    /// The parts of the sentence before, between and after the gaps.
    around: Vec<String>,
    /// The voice's language, if that is known.
    language: Option<Language>,
}

impl Card {
    pub(crate) fn of(word: &Setup) -> Self {
        let sentence = word.clue.as_ref().or(word.meaning.as_ref());
        let covered =
            sentence.map(|it| word.lettering.blanked(it, &word.answers()));
        let around = covered.iter().flat_map(|it| it.split(GAP));
        Self {
            word: word.secret.clone(),
            sentence: sentence.cloned(),
            around: around.map(String::from).collect(),
            covered,
            language: spoken_language(word),
        }
    }
}

impl App {
    /// The first words of a pack or a saved list, for a projector.
    pub fn cards(&self, key: &str) -> Result<Vec<Card>> {
        let list = self.ready_list(key)?;
        let plan =
            Plan::of(&list, 0..list.lexicon.len().min(limits::CLASS_WORDS))?;
        Ok(plan.words.iter().map(Card::of).collect())
    }
}

/// The language that a word is to be said in, if that is known.
pub(super) fn spoken_language(
    Setup { lettering, keys, .. }: &Setup,
) -> Option<Language> {
    lettering
        .language
        .or(lettering.is_english(keys).then_some(Language::ENGLISH))
}
