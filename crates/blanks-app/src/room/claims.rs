//! Recovering a seat. A device asks for it, and the host lets it in. The seat
//! then has that device's pass, so the one before it is shut out.
//!
//! Claims are not stored: a device repeats its own until it is answered.

use jiff::Timestamp;
use rand::seq::IteratorRandom;
use serde::Serialize;

use super::{JoinRequest, Joined, Room};
use crate::fields::BadField;
use crate::records::Seat;
use crate::{App, Error, Result, limits};

/// A device that is asking for a seat, as the host sees it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Claim {
    nickname: String,
    /// What the device shows, so that the host can tell which one it is.
    number: usize,
}

/// How a claim stands, as its device sees it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "state", rename_all = "snake_case")]
pub enum ClaimState {
    /// The host has not answered.
    Waiting {
        /// What the device is to show.
        number: usize,
    },
    /// The seat is this device's.
    Granted(Joined),
    /// The host has refused it, or nobody has that nickname.
    Refused,
}

#[derive(Default)]
pub(super) struct Claims(Vec<Asking>);

struct Asking {
    /// The key of the seat that is wanted, and the pass for it to have.
    seat: String,
    pass: String,
    number: usize,
    /// When the device last asked.
    asked: Timestamp,
    is_refused: bool,
}

impl Room {
    /// Asks for the seat with a request's nickname, or asks again.
    pub fn claim(
        &mut self,
        app: &App,
        request: &JoinRequest,
    ) -> Result<ClaimState> {
        self.in_use(app, |room, app| {
            if let Some(joined) = room.joined_by(request) {
                return Ok(ClaimState::Granted(joined));
            }
            let key = request.key.clone().ok_or(BadField::named("key"))?;
            let pass = app.free_pass(Some(key))?;
            match room.seats_of(&room.person_asking(request)?).pop() {
                Some(seat) => Ok(room.claims.ask(app, seat, pass)),
                None => Ok(ClaimState::Refused),
            }
        })
    }

    pub(super) fn waiting_claims(&self, app: &App) -> Vec<Claim> {
        let claim = |it: &Asking| {
            let nickname = self.roster.person(self.claimed(it)?).label;
            Some(Claim { nickname, number: it.number })
        };
        self.claims.waiting(app).filter_map(claim).collect()
    }

    /// Gives a seat to the device that shows this number, and to no rival.
    pub(super) fn grant(&mut self, app: &App, number: usize) -> Result<()> {
        let gone = || Error::Refused(message!("room-no-such-claim"));
        let claim = self.claims.waiting(app).find(|it| it.number == number);
        let claim = claim.ok_or_else(gone)?;
        let pass =
            Some(app.free_pass(Some(claim.pass.clone())).map_err(|_| gone())?);
        let seat = self.claimed(claim).ok_or_else(gone)?.id.clone();
        let answered = self.claims.0.iter_mut().filter(|it| it.seat == seat);
        answered.for_each(|it| it.is_refused = true);
        self.change_seats(app, &[seat], |seat| seat.pass.clone_from(&pass));
        Ok(())
    }

    fn claimed(&self, claim: &Asking) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.id == claim.seat)
    }
}

impl Claims {
    pub fn refuse(&mut self, number: usize) {
        let same = self.0.iter_mut().filter(|it| it.number == number);
        same.for_each(|it| it.is_refused = true);
    }

    fn waiting(&self, app: &App) -> impl Iterator<Item = &Asking> {
        let since = app.platform.now() - limits::IDLE_CLAIM;
        self.0.iter().filter(move |it| !it.is_refused && it.asked > since)
    }

    fn ask(&mut self, app: &App, seat: String, pass: String) -> ClaimState {
        let asked = app.platform.now();
        self.0.retain(|it| it.asked > asked - limits::IDLE_CLAIM);
        let is_it = |it: &&mut Asking| it.seat == seat && it.pass == pass;
        if let Some(claim) = self.0.iter_mut().find(is_it) {
            claim.asked = asked;
            if claim.is_refused {
                return ClaimState::Refused;
            }
            return ClaimState::Waiting { number: claim.number };
        }
        self.make_room_for(&seat);
        let number = self.free_number(app);
        self.0.push(Asking { seat, pass, number, asked, is_refused: false });
        ClaimState::Waiting { number }
    }

    /// Drops the stalest claim to a seat, if it has its fill.
    fn make_room_for(&mut self, seat: &str) {
        let rivals =
            || (0..self.0.len()).filter(|&it| self.0[it].seat == seat);
        let stalest = rivals().min_by_key(|&it| self.0[it].asked);
        if let Some(place) =
            stalest.filter(|_| rivals().count() >= limits::CLAIMS)
        {
            self.0.remove(place);
        }
    }

    /// It has two digits, unless a great many devices are asking.
    fn free_number(&self, app: &App) -> usize {
        let is_free =
            |number: &usize| self.0.iter().all(|it| it.number != *number);
        let free = (10..100.max(self.0.len() + 11)).filter(is_free);
        free.choose(&mut app.chance(None)).unwrap_or_default()
    }
}
