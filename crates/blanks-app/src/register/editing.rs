//! Changing and deleting a register.

use serde::Deserialize;

use super::{names, no_pupil};
use crate::records::{Pupil, Register, Support};
use crate::room::Room;
use crate::roster::{Person, Roster};
use crate::storage::Change;
use crate::{App, Error, Result, lock};

/// A change to a register. A pupil is given by their key or their name.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "command", rename_all = "snake_case")]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum RegisterCommand {
    /// Gives the register itself another name.
    Title { name: String },
    /// Adds the pasted names that it lacks.
    Add { names: String },
    /// Gives a pupil a name that nobody has.
    Rename { pupil: String, to: String },
    /// Gives all a pupil's results to another, who is the same child.
    Merge { pupil: String, into: String },
    /// Deletes a pupil, with all that they did in every lesson.
    Remove { pupil: String },
    /// Gives a pupil this support, in any open class and from now on.
    Support { pupil: String, support: Support },
}

/// One register while it is being changed, with its classes. Each command
/// is checked before any class changes.
struct Edit<'a> {
    app: &'a App,
    register: Register,
    classes: Vec<&'a mut Room>,
}

impl App {
    /// Changes a register, and its classes with it.
    pub fn change_register(
        &self,
        id: &str,
        command: RegisterCommand,
    ) -> Result<()> {
        let _editing = lock(&self.live.editing);
        let register = self.register(id)?;
        // A class that is damaged cannot be changed, and must not stop the rest.
        let classes = self.classes_of(id)?;
        let classes =
            Vec::from_iter(classes.iter().flat_map(|it| self.room(&it.id)));
        let mut classes = Vec::from_iter(classes.iter().map(|it| lock(it)));
        self.together(|app| {
            let classes = classes.iter_mut().map(|it| &mut **it).collect();
            let mut edit = Edit { app, register, classes };
            edit.obey(command)?;
            edit.finish();
            Ok(())
        })
    }

    /// Deletes a register, with its classes and all that happened in them.
    pub fn delete_register(&self, id: &str) -> Result<()> {
        let _editing = lock(&self.live.editing);
        self.together(|app| {
            for class in app.classes_of(id)? {
                app.delete_room(&class.id)?;
            }
            app.save([Change::RegisterDeleted(id.into())]);
            Ok(())
        })
    }
}

impl Edit<'_> {
    fn obey(&mut self, command: RegisterCommand) -> Result<()> {
        use RegisterCommand::*;
        match command {
            Title { name } => self.register.retitle(self.app, &name),
            Add { names } => self.add(&names),
            Rename { pupil, to } => {
                self.rename(self.find(&pupil)?, names::one(&to)?)
            }
            Merge { pupil, into } => {
                self.merge(self.find(&pupil)?, self.find(&into)?)
            }
            Remove { pupil } => self.find(&pupil).map(|it| self.remove(&it)),
            Support { pupil, support } => {
                self.support(self.find(&pupil)?, support.checked()?)
            }
        }
    }

    fn finish(mut self) {
        let roster = std::sync::Arc::new(Roster::of(&self.register));
        self.classes.iter_mut().for_each(|it| it.follow(roster.clone()));
        self.register.touched = self.app.now();
        self.app.save([Change::Register(self.register)]);
    }

    /// Whoever has been joining under one of the new names is that pupil.
    fn add(&mut self, pasted: &str) -> Result<()> {
        let before = self.register.pupils.len();
        self.register.add(self.app, names::read(pasted, true)?.names)?;
        let added = self.register.pupils[before..].to_vec();
        for pupil in added {
            self.give_seats(&Person::nicknamed(&pupil.name), &pupil.id);
        }
        Ok(())
    }

    fn rename(&mut self, person: Person, name: String) -> Result<()> {
        if self.find(&name).is_ok_and(|other| other.id != person.id) {
            return Err(Error::Refused(message!("register-name-taken", name)));
        }
        let now = self.app.now();
        let pupil = self.enrolled(&person)?;
        pupil.name = name;
        pupil.named = now;
        Ok(())
    }

    fn merge(&mut self, lost: Person, kept: Person) -> Result<()> {
        if lost.id == kept.id {
            return Ok(());
        }
        let now = self.app.now();
        let pupil = self.enrolled(&kept)?;
        if !lost.support.is_none() {
            pupil.support = lost.support.with(pupil.support);
            pupil.supported = now;
        }
        let id = pupil.id.clone();
        if lost.is_listed {
            self.register.pupils.retain(|it| it.id != lost.id);
            self.register.markers.merged.insert((lost.id, id));
        } else {
            self.give_seats(&lost, &id);
        }
        Ok(())
    }

    fn remove(&mut self, person: &Person) {
        self.classes
            .iter_mut()
            .for_each(|it| it.remove_person(self.app, person));
        if person.is_listed {
            let markers = &mut self.register.markers;
            let aliases = markers.aliases(&person.id).into_iter();
            let aliases = Vec::from_iter(aliases.map(String::from));
            markers.deleted.extend(aliases);
            self.register.pupils.retain(|it| it.id != person.id);
        }
    }

    /// Lessons that have ended keep the support that they had.
    fn support(&mut self, person: Person, support: Support) -> Result<()> {
        let seated =
            Vec::from_iter(self.classes.iter().map(|it| it.seats_of(&person)));
        let now = self.app.now();
        let pupil = self.enrolled(&person)?;
        pupil.support = support;
        pupil.supported = now;
        for (room, seats) in self.classes.iter_mut().zip(seated) {
            if room.heading().open {
                room.change_seats(self.app, &seats, |seat| {
                    seat.support = support
                });
            }
        }
        Ok(())
    }

    /// A pupil who is on the register, or who joined a class without being.
    fn find(&self, text: &str) -> Result<Person> {
        let listed = Roster::of(&self.register).find(text).cloned();
        let mut seated = self.classes.iter().flat_map(|it| it.people());
        let found = listed.or_else(|| seated.find(|it| it.answers_to(text)));
        found.ok_or_else(|| no_pupil(text))
    }

    /// Someone's entry in the register. If they have none, they get one.
    fn enrolled(&mut self, person: &Person) -> Result<&mut Pupil> {
        let mut id = person.id.clone();
        if !person.is_listed {
            id = self.register.enrol(self.app, person.name.clone())?;
            self.give_seats(person, &id);
        }
        let pupil = self.register.pupils.iter_mut().find(|it| it.id == id);
        pupil.ok_or_else(|| no_pupil(&person.name))
    }

    /// Makes all someone's seats those of the pupil with this key.
    fn give_seats(&mut self, person: &Person, pupil: &str) {
        for room in &mut self.classes {
            let seats = room.seats_of(person);
            room.change_seats(self.app, &seats, |seat| {
                seat.pupil = Some(pupil.into())
            });
        }
    }
}
