//! A lesson as its pupil's page draws it.

use blanks_core::alphabet::{GAP, Language};
use blanks_core::dealer::{Setup, View};
use blanks_core::game::{Rules, Status};
use serde::Serialize;
use ts_rs::TS;

use crate::records::Support;
use crate::sitting::{GameView, Lesson, Sitting};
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
    /// What a spelling has besides its game, while it is being played.
    spelling: Option<SpellingAids>,
    /// `null` once their room is closed.
    game: Option<GameView>,
}

/// What a pupil needs in order to spell a word.
#[derive(Serialize, TS)]
struct SpellingAids {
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
        let marks = lesson.marks();
        let solved = marks.solved();
        let size = marks.size();
        let support = lesson.teaching.support;
        let setup = lesson.on_screen()?;
        let playing = game.as_ref().filter(|it| it.status == Status::Playing);
        let speech = playing.and_then(|it| lesson.speech(it.clue.clone()));
        let spelling = playing.and_then(|it| lesson.spelling_aids(it));
        let game = game.map(|it| GameView::new(it, words));
        Some(LessonView {
            turn: self.turn(),
            size,
            solved,
            again: lesson.is_repeating(),
            finished: marks.is_finished(),
            summary: words.say(message!("pupil-summary", solved, size)),
            support,
            speech,
            spelling,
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

    /// A number that stays the same for the whole of the game on the screen.
    fn game_number(&self) -> usize {
        self.turn() - self.outcomes.last().map_or(0, |it| it.moves)
    }

    fn spelling_aids(&self, game: &View) -> Option<SpellingAids> {
        let Setup { secret, lettering, style, keys, .. } = self.on_screen()?;
        let is_unasked = game.clue.is_none() && game.guesses == 0;
        (style.rules == Rules::Spelling).then(|| SpellingAids {
            number: self.game_number(),
            marks: lettering.marks_in(secret),
            keys_suffice: lettering.can_be_keyed(secret, keys),
            capitals: style.capitals,
            glimpse: is_unasked.then(|| secret.clone()),
        })
    }

    fn speech(&self, clue: Option<String>) -> Option<Speech> {
        let Setup { secret, lettering, keys, .. } = self.on_screen()?;
        let word = self.teaching.spoken.then(|| secret.clone());
        // A voice would read a gap as so many underscores.
        let clue = clue.filter(|_| self.teaching.support.read_clue);
        let clue =
            clue.map(|it| it.replace(GAP, word.as_deref().unwrap_or("…")));
        let english = lettering.is_english(keys).then_some(Language::ENGLISH);
        let number = self.game_number();
        let language = lettering.language.or(english);
        (word.is_some() || clue.is_some()).then_some(Speech {
            number,
            language,
            word,
            clue,
        })
    }
}
