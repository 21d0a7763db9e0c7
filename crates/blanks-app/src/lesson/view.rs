//! A lesson as its pupil's page draws it.

use blanks_core::alphabet::{Difference, GAP};
use blanks_core::dealer::{Setup, View};
use blanks_core::game::{Rules, Status};
use serde::Serialize;

use super::aids::{Speech, SpellingAids};
use super::{Card, Mark, Marks, Verdict};
use crate::records::{LessonStep, Support, TestPrompt};
use crate::sitting::{GameView, Lesson, Sitting};
use crate::words::{self, Catalogue, Message};

/// One pupil's own game, and how far they have got. Until a test is marked,
/// nothing in it depends on whether an answer was right.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct LessonView {
    turn: usize,
    size: usize,
    /// How many words they have had right.
    solved: usize,
    /// How many they have finished with: solved, or in a test, answered.
    done: usize,
    /// How many words have earned their star.
    pub(crate) stars: usize,
    /// Whether they have met this word before.
    again: bool,
    /// Whether they have finished with every word.
    pub(crate) finished: bool,
    /// The step that `next` goes on to, if there is no game to go on from.
    pub(crate) onward: Option<LessonStep>,
    /// How it has gone, in a sentence or two.
    summary: String,
    /// The support that they have, which their page draws.
    support: Support,
    /// The number by which the teacher reads this word out: to everyone, or
    /// if it is to be spoken, to a pupil whose device has no voice.
    called: Option<usize>,
    /// The word to be learnt, until it has been tried.
    card: Option<Card>,
    /// What their device is to say, if anything.
    speech: Option<Speech>,
    /// What a spelling has besides its game, while it is being played.
    spelling: Option<SpellingAids>,
    /// Where the last try went wrong, once the word is given.
    difference: Option<Difference>,
    /// Each word that they met in a test, once that is marked.
    marked: Vec<MarkedWord>,
    /// `null` once their room is closed, or their test is over.
    game: Option<GameView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct MarkedWord {
    word: String,
    is_right: bool,
    /// How their answer differs, if they gave a wrong one.
    difference: Option<Difference>,
}

impl Sitting {
    /// Its lesson, with the game on the screen for as long as it `is_open`.
    pub(crate) fn lesson_view(
        &self,
        is_open: bool,
        words: &Catalogue,
    ) -> Option<LessonView> {
        let lesson = self.lesson()?;
        let (step, setup) = (lesson.plan.step, lesson.on_screen()?);
        let is_test = step == LessonStep::Test;
        let is_playing = |it: &View| it.status == Status::Playing;
        let game =
            self.game().filter(|it| is_open && (!is_test || is_playing(it)));
        let playing = game.as_ref().filter(|it| is_playing(it));
        let marks = lesson.marks();
        let shown = lesson.may_see(&marks, is_open).then_some(&marks);
        let solved = shown.map_or(0, Marks::solved);
        let is_called = is_test
            && lesson.plan.prompt != TestPrompt::Clue
            && !lesson.is_at_home();
        let is_stalled = is_open && game.is_none() && !marks.is_finished();
        Some(LessonView {
            turn: self.turn(),
            size: marks.size(),
            solved,
            done: marks.done(),
            stars: solved,
            again: lesson.is_repeating(),
            finished: marks.is_finished(),
            onward: is_stalled.then_some(step),
            summary: words.say(
                shown.map_or(message!("test-waiting"), |it| summary(it, step)),
            ),
            support: lesson.plan.teaching.support,
            called: lesson
                .outcomes
                .last()
                .map(|it| it.word + 1)
                .filter(|_| is_called),
            card: playing
                .filter(|_| step == LessonStep::Learn)
                .map(|_| Card::of(setup)),
            speech: playing.and_then(|it| lesson.speech(it.clue.clone())),
            spelling: playing.and_then(|it| lesson.spelling_aids(it)),
            difference: game
                .as_ref()
                .and_then(|it| last_difference(it, setup)),
            marked: shown
                .filter(|_| is_test)
                .map(|it| lesson.marked(it))
                .unwrap_or_default(),
            game: game.map(|it| lesson.game_view(it, setup, words)),
        })
    }
}

impl Lesson {
    /// A test is marked when the teacher ends it, or at home when it is done.
    pub(crate) fn may_see(&self, marks: &Marks, is_open: bool) -> bool {
        self.plan.step != LessonStep::Test
            || !is_open
            || self.is_at_home() && marks.is_finished()
    }

    fn marked(&self, marks: &Marks) -> Vec<MarkedWord> {
        let marked = |(word, mark): (&Setup, &Mark)| MarkedWord {
            word: word.secret.clone(),
            is_right: mark.verdict == Verdict::Known,
            difference: mark
                .typed
                .first()
                .map(|it| word.lettering.difference(it, &word.secret)),
        };
        let all = self.plan.words.iter().zip(&marks.words);
        all.filter(|it| it.1.is_met()).map(marked).collect()
    }

    /// A test's clue must not spell its other words.
    fn without_answers(&self, clue: &str, setup: &Setup) -> String {
        let all = self.plan.set().iter().map(|it| it.secret.clone());
        let all = Vec::from_iter(all);
        let hidden = |it| setup.lettering.blanked(it, &all).replace(GAP, "…");
        Vec::from_iter(clue.split(GAP).map(hidden)).join(GAP)
    }

    fn game_view(
        &self,
        mut game: View,
        setup: &Setup,
        words: &Catalogue,
    ) -> GameView {
        if self.plan.step == LessonStep::Test {
            game.clue = game.clue.map(|it| self.without_answers(&it, setup));
        }
        let rules = game.rules;
        let ending =
            game.ending.as_ref().map(|it| words::lesson_ending(it, rules));
        let mut view = GameView::new(game, words);
        view.ending = ending.map(|it| words.say(it));
        if rules == Rules::Dictation {
            view = view.without_its_board();
        }
        if self.plan.teaching.support.lower_case {
            view = view.in_lower_case(setup.lettering);
        }
        view
    }
}

fn last_difference(game: &View, word: &Setup) -> Option<Difference> {
    let is_missed = game.rules.is_spelt() && game.status == Status::Lost;
    let typed = game.board.refused().last().filter(|_| is_missed)?;
    Some(word.lettering.difference(typed, &word.secret))
}

/// Words that were right only in the end are not passed off as known.
fn summary(marks: &Marks, step: LessonStep) -> Message {
    let (known, solved, size) = (marks.known(), marks.solved(), marks.size());
    match step {
        LessonStep::Learn => message!("pupil-learnt", solved, size),
        LessonStep::Test => message!("pupil-tested", known, size),
        LessonStep::Practise if solved == known => {
            message!("pupil-first-time", known, size)
        }
        LessonStep::Practise => message!(
            "two-sentences",
            first = message!("pupil-first-time", known, size),
            second = message!("pupil-kept-going", more = solved - known),
        ),
    }
}
