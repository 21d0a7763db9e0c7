//! What a pupil is given to spell a word by: keys, a look at it, and a voice.

use blanks_core::alphabet::{GAP, Language};
use blanks_core::dealer::{Setup, View};
use serde::Serialize;

use super::card::spoken_language;
use crate::records::{LessonStep, TestPrompt};
use crate::sitting::Lesson;

/// What a pupil needs in order to spell a word.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SpellingAids {
    /// Which of the pupil's games it is for.
    number: usize,
    /// What must be typed between letters, for the keys on the screen.
    marks: Vec<String>,
    /// Whether the keys on the screen are enough to write it.
    keys_suffice: bool,
    /// Whether a missing capital makes it wrong.
    capitals: bool,
    /// The word, until the first try, if it has no clue. Unless a voice says
    /// it, it is to be shown briefly and then covered.
    glimpse: Option<String>,
}

/// What is spoken during a game.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Speech {
    /// Which of the pupil's games it is for, so that each is spoken once.
    number: usize,
    /// The voice's language, if that is known.
    language: Option<Language>,
    /// The secret itself, which is sent only if the teacher chose so.
    word: Option<String>,
    clue: Option<String>,
}

impl Lesson {
    pub(super) fn on_screen(&self) -> Option<&Setup> {
        self.plan.words.get(self.outcomes.last()?.word)
    }

    /// A number that stays the same for the whole of the game on the screen.
    fn game_number(&self) -> usize {
        self.turn() - self.outcomes.last().map_or(0, |it| it.moves)
    }

    /// In a test the keys are those of all its words, so that they tell
    /// nothing of one. In class, the teacher can always say a word.
    pub(super) fn spelling_aids(&self, game: &View) -> Option<SpellingAids> {
        let Setup { secret, lettering, style, keys, .. } = self.on_screen()?;
        let (keyed, may_look) = match self.plan.step {
            LessonStep::Learn => (vec![&**secret], false),
            LessonStep::Practise => (vec![&**secret], true),
            LessonStep::Test => (
                self.plan.words.iter().map(|it| &*it.secret).collect(),
                self.is_at_home(),
            ),
        };
        let keyed = keyed.join(" ");
        let is_unasked = game.clue.is_none() && game.guesses == 0;
        style.rules.is_spelt().then(|| SpellingAids {
            number: self.game_number(),
            marks: lettering.marks_in(&keyed),
            keys_suffice: lettering.can_be_keyed(&keyed, keys),
            capitals: style.capitals,
            glimpse: (may_look && is_unasked).then(|| secret.clone()),
        })
    }

    pub(super) fn speech(&self, clue: Option<String>) -> Option<Speech> {
        let setup = self.on_screen()?;
        let teaching = self.plan.teaching;
        let is_dictated = match self.plan.step {
            LessonStep::Learn => true,
            LessonStep::Practise => false,
            LessonStep::Test => self.plan.prompt == TestPrompt::Spoken,
        };
        let is_spoken = is_dictated
            || teaching.spoken && self.plan.step == LessonStep::Practise;
        let word = is_spoken.then(|| setup.secret.clone());
        // A voice would read a gap as so many underscores.
        let clue = clue.filter(|_| is_dictated || teaching.support.read_clue);
        let clue =
            clue.map(|it| it.replace(GAP, word.as_deref().unwrap_or("…")));
        (word.is_some() || clue.is_some()).then_some(Speech {
            number: self.game_number(),
            language: spoken_language(setup),
            word,
            clue,
        })
    }
}
