//! A class: each pupil works through one list, in their own order.

use std::sync::Arc;

use blanks_core::dealer::Setup;
use serde::Serialize;
use ts_rs::TS;

use super::{Reach, RoomFacts, RoomView, Viewer, no_seat};
use crate::records::{Attempt, RoomOptions, Seat, Support, Teaching};
use crate::sitting::{Lesson, LessonView, Order, Sitting};
use crate::table::Table;
use crate::words::Catalogue;
use crate::{App, Result};

/// The words and the pupils.
pub(super) struct Class {
    pub words: Arc<[Setup]>,
    teaching: Teaching,
    pupils: Vec<(Seat, Sitting)>,
}

/// A class as its teacher alone may see it, with the words.
#[derive(Serialize, TS)]
pub struct ClassResults {
    #[serde(flatten)]
    room: RoomFacts,
    size: usize,
    words: Table,
    pupils: Table,
    /// The wrong answers to each word, the commonest first.
    typed: Table,
    supports: Vec<PupilSupport>,
    /// The key of the register that it counts in.
    register: Option<String>,
}

#[derive(Serialize, TS)]
struct PupilSupport {
    nickname: String,
    /// What they have beyond the list's.
    own: Support,
    /// All that they have, in words.
    described: String,
}

/// A class as it may be projected, with no word in it.
#[derive(Serialize, TS)]
pub struct ClassStage {
    #[serde(flatten)]
    room: RoomFacts,
    size: usize,
    /// How many have joined and finished, as a sentence.
    summary: String,
    pupils: Vec<PupilProgress>,
}

#[derive(Serialize, TS)]
struct PupilProgress {
    nickname: String,
    solved: usize,
    /// How many words they have, which support may make fewer.
    size: usize,
}

/// A class as one pupil sees it.
#[derive(Serialize, TS)]
pub struct PupilView {
    #[serde(flatten)]
    room: RoomFacts,
    #[serde(flatten)]
    lesson: LessonView,
}

impl Class {
    pub fn load(
        app: &App,
        words: &Arc<[Setup]>,
        teaching: Teaching,
        seats: Vec<(Seat, Vec<Attempt>)>,
    ) -> Result<Self> {
        let words = Arc::clone(words);
        let pupils = Vec::new();
        let mut class = Self { words, teaching, pupils };
        for (seat, attempts) in seats {
            class.admit(app, &seat, attempts)?;
        }
        Ok(class)
    }

    /// Seats a pupil at the latest of their games, or at a first one.
    pub fn admit(
        &mut self,
        app: &App,
        seat: &Seat,
        attempts: Vec<Attempt>,
    ) -> Result<Reach> {
        let teaching = self.teaching.with(seat.support);
        let lesson = Lesson::new(&seat.id, Arc::clone(&self.words), teaching);
        let sitting = Sitting::of_lesson(app, lesson, attempts)?;
        self.pupils.push((seat.clone(), sitting));
        Ok(Reach::Host)
    }

    pub fn forget(&mut self, seat: &Seat) {
        self.pupils.retain(|(other, _)| other.id != seat.id);
    }

    /// Takes in a seat's new name or support.
    pub fn update(&mut self, changed: &Seat) {
        for (seat, sitting) in &mut self.pupils {
            if seat.id == changed.id {
                seat.clone_from(changed);
                sitting.teach(self.teaching.with(seat.support));
            }
        }
    }

    /// Each pupil and their games, in the order that they joined.
    pub fn lessons(&self) -> impl Iterator<Item = (&Seat, &Lesson)> {
        self.pupils.iter().filter_map(|(seat, it)| Some((seat, it.lesson()?)))
    }

    pub fn obey(
        &mut self,
        app: &App,
        seat: &str,
        order: Order,
    ) -> Result<Reach> {
        let pupil = self.pupils.iter_mut().find(|(it, _)| it.id == seat);
        // With no solver, there is never a job to run.
        pupil.ok_or_else(no_seat)?.1.obey(app, order)?;
        Ok(Reach::Host)
    }

    pub fn view(
        &self,
        room: RoomFacts,
        viewer: &Viewer,
        options: &RoomOptions,
        words: &Catalogue,
    ) -> Result<RoomView> {
        Ok(match viewer {
            Viewer::Host => {
                RoomView::Results(self.results(room, options).into())
            }
            Viewer::Stage => RoomView::Stage(self.stage(room, words)),
            Viewer::Seat(id) => RoomView::Pupil(
                self.pupil(room, id, words).ok_or_else(no_seat)?.into(),
            ),
        })
    }

    fn results(&self, room: RoomFacts, options: &RoomOptions) -> ClassResults {
        let support = |(seat, lesson): (&Seat, &Lesson)| PupilSupport {
            nickname: seat.nickname.clone(),
            own: seat.support,
            described: lesson.teaching.support.describe(),
        };
        ClassResults {
            room,
            size: self.words.len(),
            words: self.by_word(),
            pupils: self.by_pupil(),
            typed: self.by_misspelling(),
            supports: self.lessons_by_name().map(support).collect(),
            register: options.register.clone(),
        }
    }

    fn stage(&self, room: RoomFacts, words: &Catalogue) -> ClassStage {
        let progress = |(seat, lesson): (&Seat, &Lesson)| PupilProgress {
            nickname: seat.nickname.clone(),
            solved: lesson.solved(),
            size: lesson.size(),
        };
        let all = Vec::from_iter(self.lessons().map(progress));
        let finished = all.iter().filter(|it| it.solved >= it.size).count();
        let summary = words.say(match (room.open, all.len()) {
            (true, 0) => message!("class-waiting"),
            (true, pupils) => message!("class-count", pupils, finished),
            (false, pupils) => message!("class-ended", pupils, finished),
        });
        ClassStage { room, size: self.words.len(), summary, pupils: all }
    }

    fn pupil(
        &self,
        room: RoomFacts,
        id: &str,
        words: &Catalogue,
    ) -> Option<PupilView> {
        let (_, sitting) =
            self.pupils.iter().find(|(seat, _)| seat.id == id)?;
        let lesson = sitting.lesson_view(room.open, words)?;
        Some(PupilView { room, lesson })
    }
}
