//! A register's term: its pupils by its lessons, and what they do not know.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use blanks_core::dealer::Setup;
use jiff::civil::Date;
use jiff::tz::Offset;
use serde::Serialize;

use crate::lesson::{Marks, Verdict};
use crate::records::{LessonStep, Outside, RoomHeading, Support};
use crate::room::Work;
use crate::roster::{Person, Roster, caseless, sorted_by_name};
use crate::{App, Result, lock};

/// All that a register's classes hold.
pub(super) struct Term {
    pub name: String,
    pub weeks: Vec<Week>,
    /// Those on the register, and any others who have joined, by name.
    pub pupils: Vec<Person>,
}

/// One class of a term.
pub(super) struct Week {
    pub room: RoomHeading,
    pub words: Arc<[Setup]>,
    /// Each word in the form by which it is the same in another week.
    forms: Vec<String>,
    /// What each person did, by their key, unless they were absent.
    pub work: HashMap<String, Work>,
}

/// A word that someone does not know, in the latest week that had it.
#[derive(Clone, Copy)]
pub(super) struct Unknown<'a> {
    pub week: &'a Week,
    pub word: &'a Setup,
}

/// What the term's page draws.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct TermView {
    name: String,
    lessons: Vec<TermLesson>,
    pupils: Vec<TermPupil>,
    /// The words that anyone still does not know, the hardest first.
    unknown: Vec<UnknownWord>,
    /// Whether the teacher should be warned that this is not being stored.
    unsaved: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct TermLesson {
    /// Its room's key.
    id: String,
    title: String,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    day: Date,
    /// The work whose results it has, if they are entered by the teacher.
    outside: Option<Outside>,
    /// The scores of those who were there, added up.
    total: Score,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct TermPupil {
    /// What a command names them by.
    id: String,
    name: String,
    /// What the join screen calls them.
    label: String,
    /// Whether they are on the register, and did not only type a nickname.
    listed: bool,
    /// The support that each of their lessons begins with.
    support: Support,
    /// That support, in words.
    described: String,
    /// For each lesson, how they did, or `null` if they were absent.
    scores: Vec<Option<PupilScore>>,
    /// The words that they still do not know.
    unknown: Vec<String>,
}

/// How many words were known when they were first met, of so many that were.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Score {
    known: usize,
    met: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct PupilScore {
    #[serde(flatten)]
    score: Score,
    /// The support that they had, in words.
    support: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct UnknownWord {
    word: String,
    pupils: Vec<String>,
}

impl App {
    /// The term of the register with this key.
    pub fn term_view(&self, register: &str) -> Result<TermView> {
        let term = self.term(register)?;
        let word = |(unknown, pupils): (Unknown, Vec<&str>)| UnknownWord {
            word: unknown.word.secret.clone(),
            pupils: pupils.into_iter().map(String::from).collect(),
        };
        Ok(TermView {
            name: term.name.clone(),
            lessons: term.weeks.iter().map(Week::view).collect(),
            pupils: term.pupils.iter().map(|it| term.pupil_view(it)).collect(),
            unknown: term.unknown().into_iter().map(word).collect(),
            unsaved: !self.is_saving(),
        })
    }

    /// A class that is damaged is left out, as it is everywhere.
    pub(super) fn term(&self, id: &str) -> Result<Term> {
        let register = self.register(id)?;
        let roster = Arc::new(Roster::of(&register));
        let week = |room: RoomHeading| {
            let loaded = self.room(&room.id).ok()?;
            let mut loaded = lock(&loaded);
            // An import may have changed the register since the room was loaded.
            loaded.follow(Arc::clone(&roster));
            let (words, work) = loaded.class()?;
            Some(Week::new(room, words, work))
        };
        let weeks =
            Vec::from_iter(self.classes_of(id)?.into_iter().filter_map(week));
        let seated = weeks.iter().flat_map(|it| it.work.values());
        let everyone = seated.map(|it| &it.person).chain(&roster.pupils);
        let everyone = BTreeMap::from_iter(everyone.map(|it| (&it.id, it)));
        let pupils =
            sorted_by_name(everyone.into_values().cloned(), |it| &it.name);
        Ok(Term { name: register.name, weeks, pupils })
    }
}

impl Term {
    /// The words that someone missed in the latest lesson that had them, in
    /// the order of those lessons.
    pub fn unknown_to(&self, person: &Person) -> Vec<Unknown<'_>> {
        let mut latest = HashMap::new();
        for (number, week) in self.weeks.iter().enumerate() {
            let marks = week.work.get(&person.id).map(|it| &it.marks.words);
            for (word, mark) in marks.into_iter().flatten().enumerate() {
                match mark.verdict {
                    Verdict::Missed => {
                        latest.insert(&week.forms[word], (number, word))
                    }
                    // A word that was copied a moment later is not yet known.
                    Verdict::Known
                        if week.room.options.step != LessonStep::Learn =>
                    {
                        latest.remove(&week.forms[word])
                    }
                    _ => None,
                };
            }
        }
        let mut places = Vec::from_iter(latest.into_values());
        places.sort_unstable();
        let unknown = |(number, word): (usize, usize)| {
            let week = &self.weeks[number];
            Unknown { week, word: &week.words[word] }
        };
        places.into_iter().map(unknown).collect()
    }

    /// Each word that is unknown, with those to whom; the hardest first.
    pub fn unknown(&self) -> Vec<(Unknown<'_>, Vec<&str>)> {
        let mut all = BTreeMap::new();
        for person in &self.pupils {
            for unknown in self.unknown_to(person) {
                let entry = all.entry(caseless(&unknown.word.secret));
                entry.or_insert((unknown, Vec::new())).1.push(&*person.name);
            }
        }
        let mut ranked = Vec::from_iter(all.into_values());
        ranked.sort_by_key(|(_, pupils)| Reverse(pupils.len()));
        ranked
    }

    fn pupil_view(&self, person: &Person) -> TermPupil {
        let score = |work: &Work| PupilScore {
            score: Score::default().and(&work.marks),
            support: work.support.describe(),
        };
        let work = self.weeks.iter().map(|it| it.work.get(&person.id));
        let unknown = self.unknown_to(person).into_iter();
        TermPupil {
            id: person.id.clone(),
            name: person.name.clone(),
            label: person.label.clone(),
            listed: person.is_listed,
            support: person.support,
            described: person.support.describe(),
            scores: work.map(|it| it.map(score)).collect(),
            unknown: unknown.map(|it| it.word.secret.clone()).collect(),
        }
    }
}

impl Week {
    fn new(room: RoomHeading, words: Arc<[Setup]>, work: Vec<Work>) -> Self {
        let forms = words.iter().map(|it| caseless(&it.secret)).collect();
        let work = work.into_iter().map(|it| (it.person.id.clone(), it));
        Self { room, words, forms, work: work.collect() }
    }

    /// Its date. Format version 1 kept only the time, so that is read as UTC.
    pub fn day(&self) -> Date {
        let utc = || Offset::UTC.to_datetime(self.room.started).date();
        self.room.options.day.unwrap_or_else(utc)
    }

    /// Its list's name, with its step if it was a class that did not practise.
    pub fn title(&self) -> String {
        let RoomHeading { title, options, .. } = &self.room;
        match options.step {
            LessonStep::Learn if options.outside.is_none() => {
                format!("{title} (learn)")
            }
            LessonStep::Test if options.outside.is_none() => {
                format!("{title} (test)")
            }
            _ => title.clone(),
        }
    }

    fn view(&self) -> TermLesson {
        let marks = self.work.values().map(|it| &it.marks);
        TermLesson {
            id: self.room.id.clone(),
            title: self.title(),
            outside: self.room.options.outside.clone(),
            day: self.day(),
            total: marks.fold(Score::default(), Score::and),
        }
    }
}

impl Score {
    fn and(self, marks: &Marks) -> Self {
        Self { known: self.known + marks.known(), met: self.met + marks.met() }
    }
}
