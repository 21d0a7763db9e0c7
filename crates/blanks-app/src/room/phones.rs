//! Which phone plays for which of a show's seats.

use std::collections::BTreeMap;

use blanks_core::show::{Refusal, Seats};

use crate::records::Seat;
use crate::{Error, Result};

/// The phones in a room. A team's share a seat, and any without one watch.
pub struct Phones {
    seats: Seats,
    present: Vec<Seat>,
    /// Each phone's seat, by its key. Only those present count.
    places: BTreeMap<String, usize>,
}

impl Phones {
    /// No phones yet, but the places that they had before any restart.
    pub fn new(seats: Seats, places: BTreeMap<String, usize>) -> Self {
        Self { seats, present: Vec::new(), places }
    }

    /// The places, for saving.
    pub fn places(&self) -> &BTreeMap<String, usize> {
        &self.places
    }

    /// The seat of the phone with this key.
    pub fn place_of(&self, phone: &str) -> Option<usize> {
        self.places.get(phone).copied()
    }

    /// For each seat, the nicknames of the phones that have it.
    pub fn teams(&self) -> Vec<Vec<String>> {
        let team = |seat| self.team(seat).map(|it| it.nickname.clone());
        (0..self.seats.len()).map(|seat| team(seat).collect()).collect()
    }

    /// Lets a phone in.
    pub fn admit(&mut self, phone: &Seat) {
        self.present.push(phone.clone());
    }

    /// Forgets a phone, and with it its place.
    pub fn forget(&mut self, phone: &Seat) {
        self.present.retain(|other| other.id != phone.id);
        self.places.remove(&phone.id);
    }

    /// Gives a phone a seat: a free one, unless it `shares`. It may change its
    /// mind until the start.
    pub fn sit(
        &mut self,
        phone: &str,
        (seat, shares): (usize, bool),
        started: bool,
    ) -> Result<()> {
        let wanted = self.seats.get(seat).filter(|it| it.computer.is_none());
        let wanted = wanted.ok_or(Refusal::NoSuchSeat)?;
        let is_taken = !shares && self.team(seat).next().is_some();
        let why = match self.place_of(phone) {
            Some(place) if place == seat => return Ok(()),
            _ if is_taken => message!("show-seat-taken", name = &wanted.name),
            Some(_) if started => message!("show-keep-your-seat"),
            _ => {
                self.places.insert(phone.into(), seat);
                return Ok(());
            }
        };
        Err(Error::Refused(why))
    }

    fn team(&self, seat: usize) -> impl Iterator<Item = &Seat> {
        let has_it =
            move |phone: &&Seat| self.place_of(&phone.id) == Some(seat);
        self.present.iter().filter(has_it)
    }
}
