//! A register's term: its pupils by its lessons, and what they do not know.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use blanks_core::dealer::Setup;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::Serialize;
use ts_rs::TS;

use crate::records::{Pupil, Register, RoomHeading, Support};
use crate::room::{Lessons, same_name, sorted_by_name};
use crate::sitting::Lesson;
use crate::{App, Result, lock};

/// All that a register's classes hold.
pub(super) struct Term {
    pub register: Register,
    pub weeks: Vec<Week>,
    /// Those on the register, and any others who have joined, by name.
    pub pupils: Vec<Pupil>,
}

/// One class of a term.
pub(super) struct Week {
    pub room: RoomHeading,
    pub words: Arc<[Setup]>,
    lessons: Lessons,
}

/// What the term's page draws.
#[derive(Serialize, TS)]
pub struct TermView {
    name: String,
    lessons: Vec<TermLesson>,
    pupils: Vec<TermPupil>,
    /// The words that anyone still does not know, the hardest first.
    unknown: Vec<UnknownWord>,
    /// Whether the teacher should be warned that this is not being stored.
    unsaved: bool,
}

#[derive(Serialize, TS)]
struct TermLesson {
    /// Its room's key.
    id: String,
    title: String,
    #[ts(type = "string")]
    day: Date,
    /// The scores of those who were there, added up.
    total: Score,
}

#[derive(Serialize, TS)]
struct TermPupil {
    name: String,
    /// Whether they are on the register, and did not only type a nickname.
    listed: bool,
    support: Support,
    /// For each lesson, how they did, or `null` if they were absent.
    scores: Vec<Option<PupilScore>>,
    /// The words that they still do not know.
    unknown: Vec<String>,
}

/// How many words were known when they were first met, of so many that were.
#[derive(Default, Serialize, TS)]
struct Score {
    known: usize,
    met: usize,
}

#[derive(Serialize, TS)]
struct PupilScore {
    #[serde(flatten)]
    score: Score,
    /// The support that they had, in words.
    support: String,
}

#[derive(Serialize, TS)]
struct UnknownWord {
    word: String,
    pupils: Vec<String>,
}

impl App {
    /// The term of the register with this key.
    pub fn term_view(&self, register: &str) -> Result<TermView> {
        let term = self.term(register)?;
        let word = |(setup, pupils): (&Setup, Vec<&str>)| UnknownWord {
            word: setup.secret.clone(),
            pupils: pupils.into_iter().map(String::from).collect(),
        };
        Ok(TermView {
            name: term.register.name.clone(),
            lessons: term.weeks.iter().map(Week::view).collect(),
            pupils: term.pupils.iter().map(|it| term.pupil_view(it)).collect(),
            unknown: term.unknown().into_iter().map(word).collect(),
            unsaved: !self.is_saving(),
        })
    }

    /// A class that is damaged is left out, as it is everywhere.
    pub(super) fn term(&self, id: &str) -> Result<Term> {
        let register = self.register(id)?;
        let week = |room: RoomHeading| {
            let loaded = self.room(&room.id).ok()?;
            let (words, lessons) = lock(&loaded).class()?;
            Some(Week { room, words, lessons })
        };
        let weeks =
            Vec::from_iter(self.classes_of(id)?.into_iter().filter_map(week));
        let seated = weeks.iter().flat_map(|it| &it.lessons);
        let mut everyone = register.clone();
        everyone.add(seated.map(|(name, _)| Pupil::called(name.clone())));
        let pupils = sorted_by_name(everyone.pupils, |it| &it.name);
        Ok(Term { register, weeks, pupils })
    }
}

impl Term {
    /// The words that a pupil missed in the latest lesson that had them.
    pub fn unknown_to(&self, name: &str) -> Vec<&Setup> {
        let mut unknown = Vec::<&Setup>::new();
        for lesson in self.weeks.iter().filter_map(|it| it.lesson_of(name)) {
            for outcome in lesson.first_meetings() {
                let word = &lesson.words[outcome.word];
                unknown.retain(|it| !same_name(&it.secret, &word.secret));
                unknown.extend((!outcome.is_known).then_some(word));
            }
        }
        unknown
    }

    /// Each word that is unknown, with those to whom; the hardest first.
    pub fn unknown(&self) -> Vec<(&Setup, Vec<&str>)> {
        let mut all = BTreeMap::new();
        for Pupil { name, .. } in &self.pupils {
            for word in self.unknown_to(name) {
                let key = word.lettering.caseless(&word.secret);
                all.entry(key).or_insert((word, Vec::new())).1.push(&**name);
            }
        }
        let mut ranked = Vec::from_iter(all.into_values());
        ranked.sort_by_key(|(_, pupils)| Reverse(pupils.len()));
        ranked
    }

    fn pupil_view(&self, Pupil { name, support }: &Pupil) -> TermPupil {
        let score = |lesson: &Lesson| PupilScore {
            score: Score::default().and(lesson),
            support: lesson.teaching.support.describe(),
        };
        let unknown = self.unknown_to(name).into_iter();
        TermPupil {
            name: name.clone(),
            listed: self.register.pupil(name).is_some(),
            support: *support,
            scores: self
                .weeks
                .iter()
                .map(|it| it.lesson_of(name).map(score))
                .collect(),
            unknown: unknown.map(|it| it.secret.clone()).collect(),
        }
    }
}

impl Week {
    /// A pupil's games, unless they were absent.
    pub fn lesson_of(&self, name: &str) -> Option<&Lesson> {
        let theirs = self.lessons.iter().find(|it| same_name(&it.0, name));
        theirs.map(|(_, lesson)| lesson)
    }

    /// Its date. Format version 1 kept only the time, so that is read as UTC.
    pub fn day(&self) -> Date {
        let utc = || Offset::UTC.to_datetime(self.room.started).date();
        self.room.options.day.unwrap_or_else(utc)
    }

    fn view(&self) -> TermLesson {
        let lessons = self.lessons.iter().map(|(_, lesson)| lesson);
        TermLesson {
            id: self.room.id.clone(),
            title: self.room.title.clone(),
            day: self.day(),
            total: lessons.fold(Score::default(), Score::and),
        }
    }
}

impl Score {
    fn and(self, lesson: &Lesson) -> Self {
        lesson.first_meetings().fold(self, |score, outcome| Self {
            known: score.known + usize::from(outcome.is_known),
            met: score.met + 1,
        })
    }
}
