//! Joining a room: what its code shows, and taking a seat in it.

use blanks_core::alphabet::{clean, width};
use serde::{Deserialize, Serialize};

use super::{Activity, Reach, Room};
use crate::fields::BadField;
use crate::records::{Attempt, RoomKind, Seat};
use crate::roster::{Person, sorted_by_name};
use crate::storage::Change;
use crate::{App, Error, Result, fields, limits};

/// A request for a seat.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct JoinRequest {
    /// The room's code, as it was typed.
    pub code: String,
    /// What the player wants to be called.
    pub nickname: String,
    /// A random pass of 32 hexadecimal digits for the seat to have, so that
    /// a lost reply loses nothing.
    pub key: Option<String>,
    /// 32 hexadecimal digits that this browser gives with every name.
    pub device: Option<String>,
}

/// A seat that has been taken.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Joined {
    /// That player's pass.
    id: String,
    kind: RoomKind,
}

/// What anyone with a room's code may know of it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Door {
    kind: RoomKind,
    /// The language of its pages, if the host has fixed one.
    language: Option<String>,
    /// The first names on its register, while its door is open.
    names: Vec<String>,
}

impl Room {
    /// What its code shows.
    pub fn door(&self) -> Door {
        let pupils = self
            .roster
            .pupils
            .iter()
            .filter(|_| !self.heading.options.is_shut);
        let names = pupils.map(|it| it.label.clone());
        Door {
            kind: self.heading.kind,
            language: self.heading.options.language.clone(),
            names: sorted_by_name(names, |it| it),
        }
    }

    /// Seats a new player, once they have paid for that. A request that is
    /// sent again gets the same seat.
    pub fn join(
        &mut self,
        app: &App,
        request: &JoinRequest,
        pay: impl FnOnce() -> Result<()>,
    ) -> Result<(Joined, Reach)> {
        self.in_use(app, |room, app| {
            if let Some(joined) = room.joined_by(request) {
                return Ok((joined, Reach::Host));
            }
            let person = room.newcomer(request)?;
            let pass = app.free_pass(request.key.clone())?;
            let device =
                request.device.clone().map(|it| app.chosen_id(Some(it)));
            let seat = Seat {
                id: app.new_id(),
                pupil: person.pupil(),
                nickname: person.label,
                device: device.transpose()?,
                changed: app.now(),
                pass: Some(pass.clone()),
                support: person.support,
            };
            pay()?;
            let joined = Joined { id: pass, kind: room.heading.kind };
            Ok((joined, room.add_seat(app, seat, Vec::new())?))
        })
    }

    pub(super) fn add_seat(
        &mut self,
        app: &App,
        seat: Seat,
        games: Vec<Attempt>,
    ) -> Result<Reach> {
        app.save([Change::Seat(self.heading.id.clone(), seat.clone())]);
        app.save(
            games
                .iter()
                .map(|it| Change::Attempt(seat.id.clone(), it.clone())),
        );
        let reach = match &mut self.activity {
            Activity::Class(class) => class.admit(app, &seat, games)?,
            Activity::Show(show) => show.admit(&seat),
        };
        self.seats.push(seat);
        Ok(reach)
    }

    /// The seat that this request's key is the pass of, if any is.
    pub(super) fn joined_by(&self, request: &JoinRequest) -> Option<Joined> {
        let id = self.seat(request.key.as_ref()?).ok()?.pass().into();
        Some(Joined { id, kind: self.heading.kind })
    }

    /// Who is joining, if there is room for them.
    fn newcomer(&self, request: &JoinRequest) -> Result<Person> {
        let person = self.person_asking(request)?;
        if !self.seats_of(&person).is_empty() {
            Err(Error::Stale(message!("room-nickname-taken")))
        } else if self.heading.options.is_shut {
            Err(Error::Refused(message!("room-shut")))
        } else if self.seats.len() >= limits::SEATS {
            Err(Error::Refused(message!("room-full")))
        } else {
            Ok(person)
        }
    }

    /// Whom a request says that it is from. A name that is on the register
    /// may be longer than a nickname.
    pub(super) fn person_asking(
        &self,
        request: &JoinRequest,
    ) -> Result<Person> {
        let person = self.person_called(&clean(&request.nickname));
        if !person.is_listed {
            fields::short_text("nickname", &person.name, limits::NICKNAME)?;
        }
        match width(&person.name) {
            0 => Err(Error::Refused(message!("room-no-nickname"))),
            _ => Ok(person),
        }
    }
}

impl App {
    /// The pass that a device has chosen, if no seat has it; or a new one.
    pub(super) fn free_pass(&self, key: Option<String>) -> Result<String> {
        let key = self.chosen_id(key)?;
        match self.journal().room_of_seat(&key).unwrap_or_default() {
            Some(_) => Err(BadField::named("key").into()),
            None => Ok(key),
        }
    }
}
