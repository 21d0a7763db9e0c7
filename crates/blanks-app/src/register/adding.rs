//! Making a register, and adding pasted names to one.

use blanks_core::wording::counted;
use serde::{Deserialize, Serialize};

use super::{RegisterHeading, names};
use crate::records::{Pupil, Register};
use crate::roster::{Roster, same_name};
use crate::storage::Change;
use crate::{App, Error, Result, fields, limits, lock};

/// The teacher's request for a register.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct NewRegister {
    name: Option<String>,
    /// The pupils' names, as they were pasted.
    names: String,
    /// As for a list: it makes the request safe to send twice.
    key: Option<String>,
}

/// Names that are to be looked over before they are saved.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct PastedNames {
    names: String,
    /// The key of the register that they are for, unless it is a new one.
    register: Option<String>,
}

/// What saving those would do.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct NamesReading {
    /// The pupils who would be added.
    pupils: Vec<NewPupil>,
    /// What would be left out, a sentence for each reason.
    notes: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct NewPupil {
    name: String,
    /// What the join screen would call them.
    label: String,
}

impl App {
    /// Saves a new register.
    pub fn add_register(
        &self,
        request: NewRegister,
    ) -> Result<RegisterHeading> {
        let id = self.chosen_id(request.key)?;
        let _editing = lock(&self.live.editing);
        let mut register = self.register(&id).unwrap_or_default();
        register.id = id;
        register.retitle(self, &request.name.unwrap_or_default())?;
        register.add(self, names::read(&request.names, false)?.names)?;
        register.touched = self.now();
        let heading = register.heading();
        self.save([Change::Register(register)]);
        Ok(heading)
    }

    /// Reads pasted names, and saves nothing.
    pub fn read_names(&self, pasted: PastedNames) -> Result<NamesReading> {
        let register =
            pasted.register.map(|id| self.register(&id)).transpose()?;
        let read = names::read(&pasted.names, register.is_some())?;
        let mut register = register.unwrap_or_default();
        let (before, given) = (register.pupils.len(), read.names.len());
        register.add(self, read.names)?;
        let added = Roster::of(&register).pupils.split_off(before);
        let known = given - added.len();
        let columns = read.left_out.join(", ");
        let notes = [
            (!columns.is_empty())
                .then(|| message!("register-left-out", columns)),
            (known > 0).then(|| {
                message!(
                    "register-known",
                    names = counted(known, "name is", "names are")
                )
            }),
        ];
        let pupil = |it: crate::roster::Person| NewPupil {
            name: it.name,
            label: it.label,
        };
        Ok(NamesReading {
            pupils: added.into_iter().map(pupil).collect(),
            notes: notes
                .into_iter()
                .flatten()
                .map(|it| it.to_string())
                .collect(),
        })
    }
}

impl Register {
    pub(super) fn retitle(&mut self, app: &App, text: &str) -> Result<()> {
        let name = fields::short_text("name", text, limits::LIST_NAME)?;
        self.name = if name.is_empty() { "My class".into() } else { name };
        self.named = app.now();
        Ok(())
    }

    /// Adds the names that it lacks, so that a whole class can be pasted
    /// again. A name that is given twice is two children.
    pub(super) fn add(
        &mut self,
        app: &App,
        mut names: Vec<String>,
    ) -> Result<()> {
        for pupil in &self.pupils {
            let same = names.iter().position(|it| same_name(it, &pupil.name));
            same.map(|place| names.remove(place));
        }
        names.into_iter().try_for_each(|name| self.enrol(app, name).map(drop))
    }

    /// Adds one pupil, and gives their key.
    pub(super) fn enrol(&mut self, app: &App, name: String) -> Result<String> {
        let most = limits::SEATS;
        if self.pupils.len() >= most {
            return Err(Error::Refused(message!("register-too-long", most)));
        }
        let id = app.new_id();
        let added = app.now();
        self.pupils.push(Pupil {
            id: id.clone(),
            added,
            name,
            named: added,
            ..Pupil::default()
        });
        Ok(id)
    }
}
