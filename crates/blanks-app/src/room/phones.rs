//! Which phone plays for which of a show's seats.

use std::collections::BTreeMap;

use blanks_core::show::{Refusal, Seats};

use crate::storage::Seat;
use crate::{Error, Result};

/// The phones in a room. A seat has at most one, and the rest only watch.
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

    /// For each seat, the nickname of the phone that has it.
    pub fn nicknames(&self) -> Vec<Option<String>> {
        let nickname = |seat| Some(self.holder(seat)?.nickname.clone());
        (0..self.seats.len()).map(nickname).collect()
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

    /// Gives a phone a free seat. It may change its mind until the start.
    pub fn sit(
        &mut self,
        phone: &str,
        seat: usize,
        started: bool,
    ) -> Result<()> {
        let wanted = self.seats.get(seat).filter(|it| it.computer.is_none());
        let wanted = wanted.ok_or(Refusal::NoSuchSeat)?;
        let why = match self.holder(seat) {
            Some(holder) if holder.id == phone => return Ok(()),
            Some(_) => {
                message!("show-seat-taken", name = &wanted.name)
            }
            None if started && self.places.contains_key(phone) => {
                message!("show-keep-your-seat")
            }
            None => {
                self.places.insert(phone.into(), seat);
                return Ok(());
            }
        };
        Err(Error::Refused(why))
    }

    fn holder(&self, seat: usize) -> Option<&Seat> {
        let has_it = |phone: &&Seat| self.place_of(&phone.id) == Some(seat);
        self.present.iter().find(has_it)
    }
}
