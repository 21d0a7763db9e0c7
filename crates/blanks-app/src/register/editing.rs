//! Making, changing and deleting a register.

use serde::Deserialize;
use ts_rs::TS;

use super::{RegisterHeading, names};
use crate::records::{Pupil, Register, Support};
use crate::room::{Room, same_name};
use crate::storage::Change;
use crate::{App, Error, Result, fields, limits, lock};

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

/// One register while it is being changed, with its classes. Each command
/// is checked before any class changes.
struct Edit<'a> {
    app: &'a App,
    register: Register,
    classes: Vec<&'a mut Room>,
}

impl App {
    /// Saves a new register.
    pub fn add_register(
        &self,
        request: NewRegister,
    ) -> Result<RegisterHeading> {
        let register = Register {
            id: self.chosen_id(request.key)?,
            touched: self.now(),
            pupils: names::read(&request.names)?,
            name: title(&request.name.unwrap_or_default())?,
        };
        register.check_size()?;
        let _editing = lock(&self.live.editing);
        let heading = register.heading();
        self.save([Change::Register(register)]);
        Ok(heading)
    }

    /// Changes a register, and its pupils' seats with it.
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
            let register = Register { touched: app.now(), ..edit.register };
            app.save([Change::Register(register)]);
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

impl Register {
    fn check_size(&self) -> Result<()> {
        let most = limits::SEATS;
        if self.pupils.len() > most {
            return Err(Error::Refused(message!("register-too-long", most)));
        }
        Ok(())
    }
}

impl Edit<'_> {
    fn obey(&mut self, command: RegisterCommand) -> Result<()> {
        use RegisterCommand::*;
        match command {
            Title { name } => self.register.name = title(&name)?,
            Add { names } => {
                self.register.add(names::read(&names)?);
                self.register.check_size()?;
            }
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
        self.in_each_class(from, |room, app| room.rename(app, from, &name))?;
        if self.register.take(from).is_some() {
            self.register.add([Pupil { name, ..pupil }]);
        }
        Ok(())
    }

    fn merge(&mut self, from: &str, into: &str) -> Result<()> {
        let lost = self.find(from)?;
        let mut kept = self.find(into)?;
        self.in_each_class(from, |room, app| {
            room.rename(app, from, &kept.name)
        })?;
        kept.support = lost.support.with(kept.support);
        let listed = [self.register.take(from), self.register.take(into)];
        self.register.add(listed.iter().any(Option::is_some).then_some(kept));
        Ok(())
    }

    fn remove(&mut self, name: &str) -> Result<()> {
        self.register.take(name);
        self.in_each_class(name, |room, app| room.remove(app, name))
    }

    /// Lessons that have ended keep the support that they had.
    fn support(&mut self, name: &str, support: Support) -> Result<()> {
        let pupil = Pupil { support, ..self.find(name)? };
        let is_new = self.register.take(name).is_none();
        self.register.add([pupil]);
        if is_new {
            self.register.check_size()?;
        }
        self.classes.retain(|room| room.heading().open);
        self.in_each_class(name, |room, app| room.support(app, name, support))
    }

    /// A pupil who is on the register, or who joined a class without being.
    fn find(&self, name: &str) -> Result<Pupil> {
        let seat = self.classes.iter().find_map(|room| room.seat_called(name));
        let seated = seat.map(|it| Pupil::called(it.nickname.clone()));
        let found = self.register.pupil(name).cloned().or(seated);
        found
            .ok_or_else(|| Error::Refused(message!("register-no-pupil", name)))
    }

    /// Changes each class in which a pupil has a seat.
    fn in_each_class(
        &mut self,
        name: &str,
        change: impl Fn(&mut Room, &App) -> Result<()>,
    ) -> Result<()> {
        let classes = self.classes.iter_mut();
        let mut attended = classes.filter(|it| it.seat_called(name).is_some());
        attended.try_for_each(|room| change(room, self.app))
    }
}

fn title(text: &str) -> Result<String> {
    let name = fields::short_text("name", text, limits::LIST_NAME)?;
    Ok(if name.is_empty() { "My class".into() } else { name })
}
