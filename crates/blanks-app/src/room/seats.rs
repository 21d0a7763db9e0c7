//! The seats of a room, and what the host can change about them.

use std::sync::Arc;

use super::{Activity, Room, no_seat};
use crate::records::Seat;
use crate::roster::{Person, Roster};
use crate::storage::Change;
use crate::{App, Error, Result};

impl Room {
    /// The seat with this pass, which must still be its own.
    pub(super) fn seat(&self, pass: &str) -> Result<&Seat> {
        self.seats.iter().find(|seat| seat.pass() == pass).ok_or_else(no_seat)
    }

    /// The key of its register, and whose the seat with this pass is.
    pub(crate) fn pupil_in(
        &self,
        pass: &str,
    ) -> Result<(Option<String>, Person)> {
        let register = self.heading.options.register.clone();
        Ok((register, self.roster.person(self.seat(pass)?)))
    }

    /// Takes up its register as that now stands.
    pub(crate) fn follow(&mut self, roster: Arc<Roster>) {
        self.roster = roster;
    }

    /// Whose each seat is.
    pub(crate) fn people(&self) -> impl Iterator<Item = Person> {
        self.seats.iter().map(|seat| self.roster.person(seat))
    }

    /// Whom a player means by a name that they have tapped or typed.
    pub(super) fn person_called(&self, name: &str) -> Person {
        let listed = self.roster.called(name).cloned();
        listed.unwrap_or_else(|| Person::nicknamed(name))
    }

    /// The keys of someone's seats. They have several once two are merged.
    pub(crate) fn seats_of(&self, person: &Person) -> Vec<String> {
        let theirs = self.seats.iter().zip(self.people());
        let theirs = theirs.filter(|(_, owner)| owner.id == person.id);
        theirs.map(|(seat, _)| seat.id.clone()).collect()
    }

    /// The keys of the seats that the host means by a seat's key or a name.
    pub(super) fn seats_called(&self, text: &str) -> Result<Vec<String>> {
        if self.seats.iter().any(|seat| seat.id == text) {
            return Ok(vec![text.into()]);
        }
        let people = [self.person_called(text), Person::nicknamed(text)];
        let found = people
            .iter()
            .map(|it| self.seats_of(it))
            .find(|it| !it.is_empty());
        found.ok_or_else(|| Error::Refused(message!("room-no-such-nickname")))
    }

    /// Changes the seats with these keys, and stores them.
    pub(crate) fn change_seats(
        &mut self,
        app: &App,
        keys: &[String],
        change: impl Fn(&mut Seat),
    ) {
        for seat in self.seats.iter_mut().filter(|it| keys.contains(&it.id)) {
            change(seat);
            seat.changed = app.now();
            app.save([Change::Seat(self.heading.id.clone(), seat.clone())]);
            if let Activity::Class(class) = &mut self.activity {
                class.update(seat);
            }
        }
    }

    /// Removes all someone's seats, with their results.
    pub(crate) fn remove_person(&mut self, app: &App, person: &Person) {
        self.remove(app, &self.seats_of(person));
    }

    /// Removes seats. The room keeps their keys, so that no import undoes it.
    pub(super) fn remove(&mut self, app: &App, keys: &[String]) {
        let gone = self.seats.extract_if(.., |it| keys.contains(&it.id));
        for seat in Vec::from_iter(gone) {
            self.heading.options.removed.insert(seat.id.clone(), seat.changed);
            app.save([Change::SeatDeleted(seat.id.clone())]);
            self.save(app);
            match &mut self.activity {
                Activity::Class(class) => class.forget(&seat),
                Activity::Show(show) => show.forget(app, &seat),
            }
        }
        if !self.has_players() {
            self.stop_waiting(app);
        }
    }

    /// Gives a seat that was taken by mistake to the pupil who played in it.
    pub(super) fn assign(
        &mut self,
        app: &App,
        seat: &str,
        pupil: &str,
    ) -> Result<()> {
        let keys = self.seats_called(seat)?;
        let unknown =
            || Error::Refused(message!("register-no-pupil", name = pupil));
        let person = self.roster.find(pupil).cloned().ok_or_else(unknown)?;
        self.give(app, &keys, &person);
        Ok(())
    }

    /// Makes its class count in a register's term, or in none. Each seat goes
    /// to the pupil there who has its name, if one has.
    pub(super) fn count_in(
        &mut self,
        app: &App,
        register: Option<String>,
    ) -> Result<()> {
        if register == self.heading.options.register {
            return Ok(());
        }
        let roster =
            register.as_deref().map(|id| app.register(id)).transpose()?;
        let people = Vec::from_iter(
            self.seats.iter().map(|it| it.id.clone()).zip(self.people()),
        );
        self.roster =
            roster.as_ref().map(Roster::of).unwrap_or_default().into();
        let roster = Arc::clone(&self.roster);
        for (seat, was) in &people {
            // A first name is not enough if another child has the whole one.
            let is_anothers = |pupil: &Person| {
                let mut others = people.iter().filter(|it| it.1.id != was.id);
                others.any(|it| pupil.answers_to(&it.1.name))
            };
            let pupil = roster.called(&was.name).filter(|it| !is_anothers(it));
            let nicknamed = Person::nicknamed(&was.label);
            let keys = std::slice::from_ref(seat);
            self.give(app, keys, pupil.unwrap_or(&nicknamed));
        }
        self.set_options(app, |options| options.register = register);
        Ok(())
    }

    /// A lesson that has ended keeps the support that it had.
    fn give(&mut self, app: &App, keys: &[String], person: &Person) {
        let is_open = self.heading.open;
        self.change_seats(app, keys, |seat| {
            let was_another_pupils = seat.pupil.is_some() && person.is_listed;
            if is_open && was_another_pupils {
                seat.support = person.support;
            } else if is_open {
                seat.support = person.support.with(seat.support);
            }
            seat.pupil = person.pupil();
            seat.nickname.clone_from(&person.label);
        });
    }
}
