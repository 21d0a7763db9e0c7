//! Making, changing and deleting a register.

use serde::Deserialize;
use ts_rs::TS;

use super::{RegisterHeading, names};
use crate::room::{Room, same_name};
use crate::sitting::Support;
use crate::storage::{Change, Pupil, Register};
use crate::{App, Error, Result, limits, lock};

/// The teacher's request for a register.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct NewRegister {
    name: Option<String>,
    /// The pupils' names, as they were pasted.
    names: String,
    /// As for a list: it makes the request safe to send twice.
    key: Option<String>,
}

/// A change to a register. A pupil is named as the term's page has them.
#[derive(Deserialize, TS)]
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

/// One register while it is being changed.
struct Edit<'a> {
    app: &'a App,
    register: Register,
}

impl App {
    /// Saves a new register.
    pub fn add_register(
        &self,
        request: NewRegister,
    ) -> Result<RegisterHeading> {
        let (id, pupils) =
            (self.chosen_id(request.key)?, names::read(&request.names)?);
        let name = title(&request.name.unwrap_or_default())?;
        let _editing = lock(&self.editing);
        self.save_register(Register { id, touched: self.now(), name, pupils })
    }

    /// Changes a register, and its pupils' seats with it.
    pub fn change_register(
        &self,
        id: &str,
        command: RegisterCommand,
    ) -> Result<()> {
        let _editing = lock(&self.editing);
        let mut edit = Edit { app: self, register: self.register(id)? };
        edit.obey(command)?;
        self.save_register(Register { touched: self.now(), ..edit.register })
            .map(drop)
    }

    /// Deletes a register, with its classes and all that happened in them.
    pub fn delete_register(&self, id: &str) -> Result<()> {
        let _editing = lock(&self.editing);
        for class in self.classes_of(id)? {
            self.delete_room(&class.id)?;
        }
        self.save([Change::RegisterDeleted(id.into())]);
        Ok(())
    }

    fn save_register(&self, register: Register) -> Result<RegisterHeading> {
        let (heading, most) = (register.heading(), limits::SEATS);
        if register.pupils.len() > most {
            return Err(Error::Refused(message!("register-too-long", most)));
        }
        self.save([Change::Register(register)]);
        Ok(heading)
    }
}

impl Edit<'_> {
    fn obey(&mut self, command: RegisterCommand) -> Result<()> {
        use RegisterCommand::*;
        match command {
            Title { name } => self.register.name = title(&name)?,
            Add { names } => self.register.add(names::read(&names)?),
            Rename { pupil, to } => self.rename(&pupil, names::one(&to)?)?,
            Merge { pupil, into } => self.merge(&pupil, &into)?,
            Remove { pupil } => self.remove(&pupil)?,
            Support { pupil, support } => {
                self.support(&pupil, support.checked()?)?
            }
        }
        Ok(())
    }

    fn rename(&mut self, from: &str, name: String) -> Result<()> {
        let pupil = self.find(from)?;
        if !same_name(from, &name) && self.find(&name).is_ok() {
            return Err(Error::Refused(message!("register-name-taken", name)));
        }
        self.in_each_class(from, |room| room.rename(self.app, from, &name))?;
        if self.register.take(from).is_some() {
            self.register.add([Pupil { name, ..pupil }]);
        }
        Ok(())
    }

    fn merge(&mut self, from: &str, into: &str) -> Result<()> {
        let (lost, mut kept) = (self.find(from)?, self.find(into)?);
        self.in_each_class(from, |room| {
            room.rename(self.app, from, &kept.name)
        })?;
        kept.support = lost.support.with(kept.support);
        let listed = [self.register.take(from), self.register.take(into)];
        self.register.add(listed.iter().any(Option::is_some).then_some(kept));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<()> {
        self.register.take(name);
        self.in_each_class(name, |room| room.remove(self.app, name))
    }

    /// Lessons that have ended keep the support that they had.
    fn support(&mut self, name: &str, support: Support) -> Result<()> {
        let pupil = Pupil { support, ..self.find(name)? };
        self.register.take(name);
        self.register.add([pupil]);
        self.in_each_class(name, |room| match room.heading().open {
            true => room.support(self.app, name, support),
            false => Ok(()),
        })
    }

    /// A pupil who is on the register, or who joined a class without being.
    fn find(&self, name: &str) -> Result<Pupil> {
        let mut found = self.register.pupil(name).cloned();
        self.in_each_class(name, |room| {
            let seated = room.seat_called(name).map(|it| it.nickname.clone());
            found = found.take().or(seated.map(Pupil::called));
            Ok(())
        })?;
        found
            .ok_or_else(|| Error::Refused(message!("register-no-pupil", name)))
    }

    /// Visits each class in which a pupil has a seat. One that is damaged
    /// cannot be changed, and must not stop the rest.
    fn in_each_class(
        &self,
        name: &str,
        mut visit: impl FnMut(&mut Room) -> Result<()>,
    ) -> Result<()> {
        for class in self.app.classes_of(&self.register.id)? {
            let Ok(room) = self.app.room(&class.id) else { continue };
            let mut room = lock(&room);
            if room.seat_called(name).is_some() {
                visit(&mut room)?;
            }
        }
        Ok(())
    }
}

fn title(text: &str) -> Result<String> {
    let name = limits::short_text("name", text, limits::LIST_NAME)?;
    Ok(if name.is_empty() { "My class".into() } else { name })
}
