//! A lesson as its pupil's page draws it.

use blanks_core::alphabet::Language;
use blanks_core::dealer::Setup;
use blanks_core::game::Status;
use serde::Serialize;
use ts_rs::TS;

use super::{GameView, Lesson, Sitting};
use crate::records::Support;
use crate::words::Catalogue;

/// One pupil's own game, and how far they have got.
#[derive(Serialize, TS)]
pub struct LessonView {
    turn: usize,
    size: usize,
    solved: usize,
    /// Whether they have met this word before.
    again: bool,
    /// Whether they have solved every word.
    finished: bool,
    /// How many they solved, as a sentence.
    summary: String,
    /// The support that they have, which their page draws.
    support: Support,
    /// What their device is to say, if anything.
    speech: Option<Speech>,
    /// `null` once their room is closed.
    game: Option<GameView>,
}

/// What is spoken during a game.
#[derive(Serialize, TS)]
struct Speech {
    /// Which of the pupil's games it is for, so that each is spoken once.
    number: usize,
    /// The voice's language, if that is known.
    language: Option<Language>,
    /// The secret itself, which is sent only if the teacher chose so.
    word: Option<String>,
    clue: Option<String>,
}

impl Sitting {
    /// Its lesson, with the game on the screen for as long as it `is_open`.
    pub(crate) fn lesson_view(
        &self,
        is_open: bool,
        words: &Catalogue,
    ) -> Option<LessonView> {
        let lesson = self.lesson()?;
        let game = self.game().filter(|_| is_open);
        let solved = lesson.solved();
        let size = lesson.size();
        let support = lesson.teaching.support;
        let setup = lesson.on_screen()?;
        let playing = game.as_ref().filter(|it| it.status == Status::Playing);
        let speech = playing.and_then(|it| lesson.speech(it.clue.clone()));
        let game = game.map(|it| GameView::new(it, words));
        Some(LessonView {
            turn: self.turn(),
            size,
            solved,
            again: lesson.is_repeating(),
            finished: lesson.is_finished(),
            summary: words.say(message!("pupil-summary", solved, size)),
            support,
            speech,
            game: if support.lower_case {
                game.map(|it| it.in_lower_case(setup.lettering))
            } else {
                game
            },
        })
    }
}

impl Lesson {
    fn on_screen(&self) -> Option<&Setup> {
        self.words.get(self.outcomes.last()?.word)
    }

    fn speech(&self, clue: Option<String>) -> Option<Speech> {
        let Setup { secret, lettering, keys, .. } = self.on_screen()?;
        let word = self.teaching.spoken.then(|| secret.clone());
        let clue = clue.filter(|_| self.teaching.support.read_clue);
        let english = lettering.is_english(keys).then_some(Language::ENGLISH);
        let number = self.outcomes.len();
        let language = lettering.language.or(english);
        (word.is_some() || clue.is_some()).then_some(Speech {
            number,
            language,
            word,
            clue,
        })
    }
}
