//! A class as its teacher, its wall and each of its pupils see it.

use serde::Serialize;

use super::results::Results;
use super::{Class, Room, RoomFacts, RoomView, Viewer, Work, no_seat};
use crate::Result;
use crate::lesson::{Card, LessonView};
use crate::records::{LessonStep, Outside, Seat, Support, TestPrompt};
use crate::roster::{Person, sorted_by_name};
use crate::sitting::Lesson;
use crate::table::Table;
use crate::words::Catalogue;

/// A class as its teacher alone may see it, with the words.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ClassResults {
    #[serde(flatten)]
    room: RoomFacts,
    size: usize,
    /// How its words are given, if it is a test.
    prompt: TestPrompt,
    /// The work whose results it has, if they are entered by the teacher.
    outside: Option<Outside>,
    /// The words in their order, if the teacher may have to read them out.
    cards: Vec<Card>,
    words: Table,
    pupils: Table,
    /// The wrong answers to each word, the commonest first.
    typed: Table,
    /// Every seat, in the order of their pupils' names.
    seats: Vec<ClassSeat>,
    /// The key of the register that it counts in.
    register: Option<String>,
    /// That register's pupils, to any of whom a seat can be given.
    listed: Vec<ListedPupil>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct ClassSeat {
    /// What a command names it by.
    id: String,
    /// Whose it is.
    name: String,
    /// Their key, if they are on the register.
    pupil: Option<String>,
    /// Their row in `pupils`, which their other seats share.
    row: Option<usize>,
    /// How many words were solved in it.
    solved: usize,
    /// The support that it has beyond the list's.
    own: Support,
    /// All the support that it has, in words.
    described: String,
    /// The other names that its device has joined by.
    same_device: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct ListedPupil {
    id: String,
    name: String,
}

/// A class as it may be projected, with no word and no surname in it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ClassStage {
    #[serde(flatten)]
    room: RoomFacts,
    size: usize,
    /// How many have joined and finished, as a sentence.
    summary: String,
    pupils: Vec<PupilProgress>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct PupilProgress {
    nickname: String,
    /// In a test, how many they have answered, since the wall shows no marks.
    solved: usize,
    /// How many words they have, which support may make fewer.
    size: usize,
    /// The other names that their device has joined by.
    same_device: Vec<String>,
}

/// A class as one pupil sees it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PupilView {
    #[serde(flatten)]
    room: RoomFacts,
    #[serde(flatten)]
    lesson: LessonView,
}

impl Room {
    pub(super) fn class_view(
        &self,
        class: &Class,
        room: RoomFacts,
        viewer: &Viewer,
        words: &Catalogue,
    ) -> Result<RoomView> {
        Ok(match viewer {
            Viewer::Host => {
                RoomView::Results(self.class_results(class, room).into())
            }
            Viewer::Stage => {
                RoomView::Stage(self.class_stage(class, room, words))
            }
            Viewer::Seat(id) => {
                let lesson = class
                    .sitting(id)
                    .and_then(|it| it.lesson_view(room.open, words));
                let lesson = lesson.ok_or_else(no_seat)?;
                RoomView::Pupil(PupilView { room, lesson }.into())
            }
        })
    }

    fn class_results(&self, class: &Class, room: RoomFacts) -> ClassResults {
        let work = class.work(&self.roster);
        let results = Results::new(self, &class.plan.words, work);
        let seats = class.lessons();
        let seats = seats.map(|(seat, it)| self.seat_view(seat, it, &results));
        let listed = |it: &Person| ListedPupil {
            id: it.id.clone(),
            name: it.name.clone(),
        };
        let is_read_out = class.plan.step == LessonStep::Test
            && class.plan.prompt != TestPrompt::Clue;
        ClassResults {
            room,
            size: class.plan.words.len(),
            prompt: class.plan.prompt,
            outside: self.heading.options.outside.clone(),
            cards: class
                .plan
                .words
                .iter()
                .filter(|_| is_read_out)
                .map(Card::of)
                .collect(),
            words: results.by_word(),
            pupils: results.by_pupil(),
            typed: results.by_misspelling(),
            seats: sorted_by_name(seats, |it| &it.name),
            register: self.heading.options.register.clone(),
            listed: sorted_by_name(
                self.roster.pupils.iter().map(listed),
                |it| &it.name,
            ),
        }
    }

    fn seat_view(
        &self,
        seat: &Seat,
        lesson: &Lesson,
        results: &Results,
    ) -> ClassSeat {
        let person = self.roster.person(seat);
        ClassSeat {
            id: seat.id.clone(),
            pupil: person.pupil(),
            row: results.row_of(&person),
            solved: lesson.marks().solved(),
            own: seat.support,
            described: lesson.plan.teaching.support.describe(),
            same_device: self.sharing_with(seat).map(|it| it.name).collect(),
            name: person.name,
        }
    }

    fn class_stage(
        &self,
        class: &Class,
        room: RoomFacts,
        words: &Catalogue,
    ) -> ClassStage {
        let owners = Vec::from_iter(self.seats.iter().zip(self.people()));
        let progress = |Work { person, marks, .. }| {
            let seats = owners.iter().filter(|it| it.1.id == person.id);
            let others = seats.flat_map(|(seat, _)| self.sharing_with(seat));
            PupilProgress {
                same_device: others.map(|it| it.label).collect(),
                nickname: person.label,
                solved: marks.done(),
                size: marks.size(),
            }
        };
        let all =
            Vec::from_iter(class.work(&self.roster).into_iter().map(progress));
        let finished = all.iter().filter(|it| it.solved >= it.size).count();
        let summary = words.say(match (room.open, all.len()) {
            (true, 0) => message!("class-waiting"),
            (true, pupils) => message!("class-count", pupils, finished),
            (false, pupils) => message!("class-ended", pupils, finished),
        });
        ClassStage { room, size: class.plan.words.len(), summary, pupils: all }
    }

    /// Whoever else has joined from a seat's device.
    fn sharing_with(&self, seat: &Seat) -> impl Iterator<Item = Person> {
        let shares = |other: &&Seat| {
            other.id != seat.id
                && seat.device.is_some()
                && other.device == seat.device
        };
        let others =
            self.seats.iter().filter(shares).map(|it| self.roster.person(it));
        others.filter(|it| it.id != self.roster.person(seat).id)
    }
}
