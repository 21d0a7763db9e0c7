//! How far a pupil has got. It goes by each word's own text, so it outlives
//! an edit of the list. Sealed, it fits what SCORM 1.2 keeps.

use blanks_core::dealer::Setup;
use blanks_core::game::{Move, Status};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::version_1::OldProgress;
use crate::lesson::{Marks, Verdict};
use crate::records::{Attempt, LessonStep};
use crate::seal::checksum;
use crate::seal::{seal, unseal};
use crate::sitting::{Lesson, Outcome, Sitting};

/// The characters in `cmi.suspend_data`.
const MOST_SEALED: usize = 4096;

/// Part of the stored format.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Progress {
    /// Each word that has been finished with, the last to be played last.
    pub words: Vec<Played>,
    /// The turns that they took in all, so that the count never goes back.
    pub turns: usize,
    /// The key of the word on the screen, and the moves in it.
    pub playing: Option<(u32, Vec<Move>)>,
    /// When the last move was made.
    pub day: Option<Date>,
    /// When the first was.
    #[serde(default)]
    pub began: Option<Date>,
    /// What tells this attempt from another child's that is just like it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<String>,
    /// The step that they are at. Earlier ones are finished, and not kept.
    #[serde(default)]
    pub step: LessonStep,
    /// The progress in the list as it was before it was rewritten, in case
    /// the pupil opens that copy again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aside: Option<Box<Self>>,
}

/// All the games of one word.
#[derive(Serialize, Deserialize)]
pub(super) struct Played {
    pub key: u32,
    pub known: bool,
    pub solved: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub typed: Vec<String>,
    /// How many more wrong answers there was no room for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cut: Option<usize>,
}

/// What a word is known by. To spell it is another task than to guess it.
pub(super) fn key_of(word: &Setup) -> u32 {
    let is_spelt = word.style.rules.is_spelt();
    checksum(&format!("{is_spelt} {}", word.lettering.caseless(&word.secret)))
}

impl Progress {
    /// The start of a step.
    pub fn at(step: LessonStep) -> Self {
        Self { step, ..Self::default() }
    }

    /// The progress in a sealed text, if that has any for this sealed list.
    pub fn read(text: &str, list: &str, words: &[Setup]) -> Option<Self> {
        let old = || unseal::<OldProgress>(text).ok()?.migrated(list, words);
        old().or_else(|| unseal(text).ok())
    }

    /// How many of the words that it has met are among these, less the rest.
    pub fn fit(&self, words: &[Setup]) -> isize {
        let keys = Vec::from_iter(words.iter().map(key_of));
        let playing = self.playing.iter().map(|it| it.0);
        let met = self.words.iter().map(|it| it.key).chain(playing);
        met.map(|it| if keys.contains(&it) { 1 } else { -1 }).sum()
    }

    /// Gives a lesson its earlier games, and gives back the one on the screen.
    pub fn resume(&self, lesson: &mut Lesson) -> Vec<Attempt> {
        let keys = Vec::from_iter(lesson.plan.words.iter().map(key_of));
        let place = |key| keys.iter().position(|it| *it == key);
        let mut wins_after_a_miss = Vec::new();
        for played in &self.words {
            let Some(word) = place(played.key) else { continue };
            let status = if played.known { Status::Won } else { Status::Lost };
            let first = Outcome {
                typed: played.typed.clone(),
                ..Outcome::new(word, status)
            };
            if played.solved && !played.known {
                wins_after_a_miss.push(first);
                lesson.outcomes.push(Outcome::new(word, Status::Won));
            } else {
                lesson.outcomes.push(first);
            }
        }
        lesson.outcomes.splice(..0, wins_after_a_miss);
        lesson.earlier_turns =
            self.turns.saturating_sub(lesson.outcomes.len());
        let attempt = |(key, moves)| {
            Some(Attempt { word: place(key)?, moves, ..Attempt::default() })
        };
        Vec::from_iter(self.playing.clone().and_then(attempt))
    }

    /// Takes in a sitting's games. Words that its list has lost stay, in case
    /// the pupil goes back to an earlier copy of it.
    pub fn follow(&mut self, sitting: &Sitting) -> Option<()> {
        let lesson = sitting.lesson()?;
        let (now, earlier) = lesson.outcomes.split_last()?;
        let keys = Vec::from_iter(lesson.plan.words.iter().map(key_of));
        let mut marks = Vec::from_iter(
            Marks::of(lesson, earlier).words.into_iter().enumerate(),
        );
        marks.retain(|(_, mark)| mark.is_met());
        marks.sort_by_cached_key(|(word, _)| {
            earlier.iter().rposition(|it| it.word == *word)
        });
        let played = marks.into_iter().map(|(word, mark)| Played {
            key: keys[word],
            known: mark.verdict == Verdict::Known,
            solved: mark.is_solved,
            typed: mark.typed,
            cut: self.cut_from(&lesson.plan.words[word]),
        });
        let played = Vec::from_iter(played);
        self.words.retain(|it| !keys.contains(&it.key));
        self.words.extend(played);
        self.turns = sitting.turn() - now.turns();
        self.playing = Some((keys[now.word], sitting.moves().to_vec()));
        Some(())
    }

    /// How many of a word's wrong answers there has been no room for.
    pub fn cut_from(&self, word: &Setup) -> Option<usize> {
        let key = key_of(word);
        self.words.iter().find(|it| it.key == key)?.cut
    }

    /// As text. If it must, it lets go of the words that this list has lost,
    /// and then of the last wrong answers to the words that have most.
    pub fn sealed(&mut self, words: &[Setup]) -> String {
        let mut sealed = seal(self);
        if sealed.len() > MOST_SEALED {
            let keys = Vec::from_iter(words.iter().map(key_of));
            self.words.retain(|it| keys.contains(&it.key));
            self.aside = None;
            sealed = seal(self);
        }
        while sealed.len() > MOST_SEALED {
            let fullest =
                self.words.iter_mut().max_by_key(|it| it.typed.len());
            let Some(word) = fullest.filter(|it| !it.typed.is_empty()) else {
                break;
            };
            word.typed.pop();
            *word.cut.get_or_insert(0) += 1;
            sealed = seal(self);
        }
        sealed
    }
}
