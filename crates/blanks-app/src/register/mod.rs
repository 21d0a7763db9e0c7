//! Registers: the same pupils each week, and the term that they add up to.
//!
//! A class may count in a register. A seat in it holds its pupil's key, so a
//! rename or a merge changes only the register.

mod adding;
mod copies;
mod editing;
mod names;
mod revision;
mod stars;
mod table;
mod term;

pub use adding::{NamesReading, NewRegister, PastedNames};
pub use editing::RegisterCommand;
pub use revision::NewRevision;
pub use stars::StarRow;
pub use term::TermView;

use serde::Serialize;

use crate::records::{Register, RoomHeading};
use crate::{App, Error, Result};

/// A register without its pupils.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RegisterHeading {
    /// Its key.
    pub id: String,
    name: String,
    /// How many pupils it has.
    size: usize,
}

impl App {
    /// Every register, the latest to be changed first.
    pub fn registers(&self) -> Result<Vec<RegisterHeading>> {
        let all = self.journal().registers()?;
        Ok(all.iter().map(Register::heading).collect())
    }

    pub(crate) fn register(&self, id: &str) -> Result<Register> {
        let found =
            self.journal().registers()?.into_iter().find(|it| it.id == id);
        found.ok_or_else(|| Error::Missing(message!("error-no-register")))
    }

    /// The classes that count in a register, the earliest first.
    pub fn classes_of(&self, register: &str) -> Result<Vec<RoomHeading>> {
        let mut all = self.rooms(None)?;
        all.retain(|it| it.options.register.as_deref() == Some(register));
        all.reverse();
        Ok(all)
    }
}

impl Register {
    fn heading(&self) -> RegisterHeading {
        let id = self.id.clone();
        let name = self.name.clone();
        RegisterHeading { id, name, size: self.pupils.len() }
    }
}

fn no_pupil(name: &str) -> Error {
    Error::Refused(message!("register-no-pupil", name))
}
