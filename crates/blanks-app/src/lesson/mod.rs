//! A lesson: one plan of words, step and support, and one set of marks. A
//! class, a homework, a test on paper and a teacher's preview are each made
//! from a [`Plan`], and every table and summary reads [`Marks`].

mod aids;
mod card;
mod marks;
mod view;

pub use card::Card;
pub(crate) use marks::{Mark, Marks, Verdict};
pub use view::LessonView;

use std::sync::Arc;

use blanks_core::alphabet::{Accents, Alphabet, Lettering};
use blanks_core::dealer::Setup;
use blanks_core::game::Rules;
use rand::Rng;

use crate::lists::ReadyList;
use crate::records::{LessonStep, RoomOptions, Teaching, TestPrompt};
use crate::roster::same_name;
use crate::{Error, Result};

/// What a list's pupils are to play, and how.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plan {
    pub words: Arc<[Setup]>,
    pub teaching: Teaching,
    pub step: LessonStep,
    pub prompt: TestPrompt,
}

impl ReadyList {
    /// The numbers of at most this many entries for a lesson: its first, if it
    /// is taught in order, and otherwise a draw.
    pub(crate) fn lesson_entries(
        &self,
        most: usize,
        rng: &mut impl Rng,
    ) -> Vec<usize> {
        if self.settings.teaching.in_order {
            Vec::from_iter(0..most.min(self.lexicon.len()))
        } else {
            self.sample(most, rng)
        }
    }
}

impl Plan {
    /// Practice of these entries of a list.
    pub fn of(
        list: &ReadyList,
        entries: impl IntoIterator<Item = usize>,
    ) -> Result<Self> {
        let style = list.settings.lesson_style()?;
        let words =
            entries.into_iter().map(|id| list.setup(id, style)).collect();
        Ok(Self { words, teaching: list.settings.teaching, ..Self::default() })
    }

    /// The plan that a room keeps.
    pub fn kept(words: &Arc<[Setup]>, options: &RoomOptions) -> Self {
        let RoomOptions { teaching, step, prompt, .. } = *options;
        Self { words: Arc::clone(words), teaching, step, prompt }
    }

    /// The options of a room that is to keep it.
    pub fn options(&self) -> RoomOptions {
        let Self { teaching, step, prompt, .. } = *self;
        RoomOptions { teaching, step, prompt, ..RoomOptions::default() }
    }

    /// The same, with another's words after its own.
    pub fn and(self, more: &Self) -> Self {
        let words = self.words.iter().chain(&*more.words).cloned().collect();
        Self { words, ..self }
    }

    /// The place of a word among its own.
    pub fn place_of(&self, word: &Setup) -> Option<usize> {
        self.words.iter().position(|it| same_name(&it.secret, &word.secret))
    }

    /// Whether one is a correction of the other, and not another week's words.
    pub fn is_akin_to(&self, other: &Self) -> bool {
        let shared = other.set().iter().filter_map(|it| self.place_of(it));
        2 * shared.count() >= self.set().len().min(other.set().len())
    }

    /// The same words for a step, whose test is given by this prompt.
    pub fn at(self, step: LessonStep, prompt: TestPrompt) -> Self {
        let mut plan = Self { step, prompt, ..self };
        if step != LessonStep::Practise {
            plan.words = dictated(&plan.words, plan.teaching.capitals);
        }
        plan.teaching.in_order |=
            step == LessonStep::Test && prompt == TestPrompt::Teacher;
        plan
    }

    /// How its test is to be given: as was asked, or as the list is taught, or
    /// else by this means of giving words that have no clues.
    pub fn prompt(
        &self,
        asked: Option<TestPrompt>,
        otherwise: TestPrompt,
    ) -> Result<TestPrompt> {
        let unclued = self.words.iter().find(|it| it.clue.is_none());
        match (asked, unclued) {
            (Some(TestPrompt::Clue), Some(word)) => Err(Error::Refused(
                message!("test-needs-clues", word = &word.secret),
            )),
            (Some(prompt), _) => Ok(prompt),
            _ if self.teaching.spoken => Ok(TestPrompt::Spoken),
            (None, Some(_)) => Ok(otherwise),
            (None, None) => Ok(TestPrompt::Clue),
        }
    }

    /// The words that a pupil has to do, which support may make fewer.
    pub fn set(&self) -> &[Setup] {
        &self.words[..self.teaching.size(self.words.len())]
    }
}

/// Words to be written at one try, all with the same keys. Accents count,
/// unless the teacher has chosen Spell it without them.
fn dictated(words: &[Setup], capitals: bool) -> Arc<[Setup]> {
    let strict = |it: &Setup| match it.style.rules {
        Rules::Spelling => it.lettering,
        _ => Lettering { accents: Accents::Strict, ..it.lettering },
    };
    let lettering = words.first().map(strict).unwrap_or_default();
    let letters = words.iter().flat_map(|it| lettering.letters(&it.secret));
    let keys = Alphabet::new(lettering, letters).keys();
    let dictate = |word: &Setup| {
        let mut word =
            Setup { lettering, keys: keys.letters().into(), ..word.clone() };
        (word.style.rules, word.style.capitals) = (Rules::Dictation, capitals);
        word
    };
    words.iter().map(dictate).collect()
}
