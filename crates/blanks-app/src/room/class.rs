//! A class: each pupil works through one list, in their own order.

use std::sync::Arc;

use blanks_core::dealer::Setup;
use serde::Serialize;
use ts_rs::TS;

use super::{Reach, RoomFacts, RoomView, Viewer, no_seat};
use crate::sitting::{Lesson, LessonView, Order, Sitting};
use crate::storage::{Attempt, Seat};
use crate::table::Table;
use crate::words::Catalogue;
use crate::{App, Result};

/// The words and the pupils.
pub(super) struct Class {
    pub words: Arc<[Setup]>,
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
}

/// A class as it may be projected, with no word in it.
#[derive(Serialize, TS)]
pub struct ClassStage {
    #[serde(flatten)]
    room: RoomFacts,
    size: usize,
    pupils: Vec<PupilProgress>,
}

#[derive(Serialize, TS)]
struct PupilProgress {
    nickname: String,
    solved: usize,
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
        seats: Vec<(Seat, Vec<Attempt>)>,
    ) -> Result<Self> {
        let mut class = Self { words: Arc::clone(words), pupils: Vec::new() };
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
        let sitting =
            Sitting::for_pupil(app, &seat.id, &self.words, attempts)?;
        self.pupils.push((seat.clone(), sitting));
        Ok(Reach::Host)
    }

    pub fn forget(&mut self, seat: &Seat) {
        self.pupils.retain(|(other, _)| other != seat);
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
        words: &Catalogue,
    ) -> Result<RoomView> {
        let size = self.words.len();
        let progress = |(seat, lesson): (&Seat, &Lesson)| PupilProgress {
            nickname: seat.nickname.clone(),
            solved: lesson.solved(),
        };
        Ok(match viewer {
            Viewer::Host => {
                let (words, pupils) = (self.by_word(), self.by_pupil());
                RoomView::Results(ClassResults { room, size, words, pupils })
            }
            Viewer::Stage => {
                let pupils = self.lessons().map(progress).collect();
                RoomView::Stage(ClassStage { room, size, pupils })
            }
            Viewer::Seat(id) => RoomView::Pupil(
                self.pupil(room, id, words).ok_or_else(no_seat)?.into(),
            ),
        })
    }

    fn pupil(
        &self,
        room: RoomFacts,
        id: &str,
        words: &Catalogue,
    ) -> Option<PupilView> {
        let (_, sitting) =
            self.pupils.iter().find(|(seat, _)| seat.id == id)?;
        let mut lesson = sitting.lesson_view(words)?;
        lesson.game = lesson.game.filter(|_| room.open);
        Some(PupilView { room, lesson })
    }
}
