//! Joining a room: what its code shows, and taking a seat in it.

use blanks_core::alphabet::width;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Activity, Reach, Room, same_name, sorted_by_name};
use crate::fields::BadField;
use crate::records::{Pupil, RoomKind, Seat};
use crate::storage::Change;
use crate::{App, Error, Result, fields, limits};

/// A request for a seat.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct JoinRequest {
    /// The room's code, as it was typed.
    pub code: String,
    /// What the player wants to be called.
    pub nickname: String,
    /// A random pass of 32 hexadecimal digits for the seat to have, so that
    /// a lost reply loses nothing.
    pub key: Option<String>,
}

/// A seat that has been taken.
#[derive(Serialize, TS)]
pub struct Joined {
    /// That player's pass.
    id: String,
    kind: RoomKind,
}

/// What anyone with a room's code may know of it.
#[derive(Serialize, TS)]
pub struct Door {
    kind: RoomKind,
    /// The language of its pages, if the host has fixed one.
    language: Option<String>,
    /// The names on its register.
    names: Vec<String>,
}

impl Room {
    /// What its code shows.
    pub fn door(&self, app: &App) -> Door {
        let names = self.register(app).into_iter().map(|it| it.name);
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
            let Pupil { name: nickname, support } =
                room.newcomer(app, request)?;
            let pass = app.free_pass(request.key.clone())?;
            pay()?;
            let joined = Joined { id: pass.clone(), kind: room.heading.kind };
            let id = app.new_id();
            let seat = Seat { id, nickname, pass: Some(pass), support };
            Ok((joined, room.add_seat(app, seat)?))
        })
    }

    fn add_seat(&mut self, app: &App, seat: Seat) -> Result<Reach> {
        app.save([Change::Seat(self.heading.id.clone(), seat.clone())]);
        let reach = match &mut self.activity {
            Activity::Class(class) => class.admit(app, &seat, Vec::new())?,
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

    /// Who is joining, as the register has them, if there is room for them.
    fn newcomer(&self, app: &App, request: &JoinRequest) -> Result<Pupil> {
        let name = request.name()?;
        if self.seat_called(&name).is_some() {
            return Err(Error::Stale(message!("room-nickname-taken")));
        }
        if self.seats.len() >= limits::SEATS {
            return Err(Error::Refused(message!("room-full")));
        }
        let mut listed = self.register(app).into_iter();
        let pupil = listed.find(|it| same_name(&it.name, &name));
        Ok(pupil.unwrap_or_else(|| Pupil::called(name)))
    }

    fn register(&self, app: &App) -> Vec<Pupil> {
        let id = self.heading.options.register.as_deref();
        let register = id.and_then(|id| app.register(id).ok());
        register.map(|it| it.pupils).unwrap_or_default()
    }
}

impl JoinRequest {
    /// Its nickname, cleaned.
    pub(super) fn name(&self) -> Result<String> {
        let name =
            fields::short_text("nickname", &self.nickname, limits::NICKNAME)?;
        match width(&name) {
            0 => Err(Error::Refused(message!("room-no-nickname"))),
            _ => Ok(name),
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
