//! A class: each pupil works through one list, in their own order.

use super::{Reach, no_seat};
use crate::lesson::{Marks, Plan};
use crate::records::{Attempt, Seat, Support};
use crate::roster::{Person, Roster};
use crate::sitting::{Lesson, Order, Sitting};
use crate::{App, Result};

/// The words, and the sitting in each seat.
pub(super) struct Class {
    pub plan: Plan,
    pupils: Vec<(Seat, Sitting)>,
}

/// What one person did in a class, in all their seats.
pub(crate) struct Work {
    pub person: Person,
    pub marks: Marks,
    /// All the support that they had, the list's included.
    pub support: Support,
}

impl Class {
    pub fn load(
        app: &App,
        plan: Plan,
        seats: Vec<(Seat, Vec<Attempt>)>,
    ) -> Result<Self> {
        let mut class = Self { plan, pupils: Vec::new() };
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
        let mut plan = self.plan.clone();
        plan.teaching.support = plan.teaching.support.with(seat.support);
        let lesson = Lesson::new(&seat.id, plan);
        let sitting = Sitting::of_lesson(app, lesson, attempts)?;
        self.pupils.push((seat.clone(), sitting));
        Ok(Reach::Host)
    }

    pub fn forget(&mut self, seat: &Seat) {
        self.pupils.retain(|(other, _)| other.id != seat.id);
    }

    /// Takes in a seat's new pupil or support.
    pub fn update(&mut self, changed: &Seat) {
        for (seat, sitting) in &mut self.pupils {
            if seat.id == changed.id {
                seat.clone_from(changed);
                sitting.support(self.plan.teaching.support.with(seat.support));
            }
        }
    }

    /// Each seat and its games, in the order that they were taken.
    pub fn lessons(&self) -> impl Iterator<Item = (&Seat, &Lesson)> + Clone {
        self.pupils.iter().filter_map(|(seat, it)| Some((seat, it.lesson()?)))
    }

    /// The sitting in the seat with this key.
    pub fn sitting(&self, seat: &str) -> Option<&Sitting> {
        self.pupils.iter().find(|it| it.0.id == seat).map(|it| &it.1)
    }

    /// Each person's work, in the order that they joined.
    pub fn work(&self, roster: &Roster) -> Vec<Work> {
        let mut people = Vec::<(Person, Vec<&Lesson>)>::new();
        for (seat, lesson) in self.lessons() {
            let person = roster.person(seat);
            match people.iter_mut().find(|it| it.0.id == person.id) {
                Some((_, lessons)) => lessons.push(lesson),
                None => people.push((person, vec![lesson])),
            }
        }
        people
            .into_iter()
            .filter_map(|(person, it)| Work::of(person, &it))
            .collect()
    }

    pub fn obey(
        &mut self,
        app: &App,
        seat: &str,
        order: Order,
    ) -> Result<Reach> {
        let pupil = self.pupils.iter_mut().find(|(it, _)| it.id == seat);
        pupil.ok_or_else(no_seat)?.1.obey_pupil(app, order)?;
        Ok(Reach::Host)
    }
}

impl Work {
    /// Someone with several seats has the support of the one played in last.
    fn of(person: Person, lessons: &[&Lesson]) -> Option<Self> {
        let mut games =
            Vec::from_iter(lessons.iter().flat_map(|it| &it.outcomes));
        games.sort_by_key(|game| game.started);
        let latest = lessons
            .iter()
            .max_by_key(|it| it.outcomes.last().map(|it| it.started))?;
        let support = latest.plan.teaching.support;
        Some(Self { person, marks: Marks::of(latest, games), support })
    }
}
