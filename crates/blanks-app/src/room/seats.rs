//! The seats of a room, and what the host can change about them.

use blanks_core::alphabet::Lettering;

use super::{Activity, Room, no_seat};
use crate::records::{Attempt, Seat, Support};
use crate::storage::Change;
use crate::{App, Error, Result};

/// Whether two names are one, whatever their case.
pub fn same_name(one: &str, other: &str) -> bool {
    let plain = Lettering::default();
    plain.caseless(one) == plain.caseless(other)
}

/// People in the order of the alphabet.
pub(crate) fn sorted_by_name<T>(
    people: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> &str,
) -> Vec<T> {
    let mut people = Vec::from_iter(people);
    let order = Lettering::default().word_order();
    people.sort_by(|one, other| order(name(one), name(other)));
    people
}

impl Seat {
    /// Whether this is its nickname, in any case.
    pub fn is_called(&self, nickname: &str) -> bool {
        same_name(&self.nickname, nickname)
    }
}

impl Room {
    /// The seat with this pass, which must still be its own.
    pub(super) fn seat(&self, pass: &str) -> Result<&Seat> {
        self.seats.iter().find(|seat| seat.pass() == pass).ok_or_else(no_seat)
    }

    /// The seat with this nickname, if there is one.
    pub(crate) fn seat_called(&self, nickname: &str) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.is_called(nickname))
    }

    /// Removes a player, with their results.
    pub(crate) fn remove(&mut self, app: &App, nickname: &str) -> Result<()> {
        let seat = self.named_seat(nickname)?;
        self.seats.retain(|other| other.id != seat.id);
        app.save([Change::SeatDeleted(seat.id.clone())]);
        match &mut self.activity {
            Activity::Class(class) => class.forget(&seat),
            Activity::Show(show) => show.forget(app, &seat),
        }
        Ok(())
    }

    /// Gives a pupil this support from now on.
    pub(crate) fn support(
        &mut self,
        app: &App,
        nickname: &str,
        support: Support,
    ) -> Result<()> {
        self.replace(app, Seat { support, ..self.named_seat(nickname)? });
        Ok(())
    }

    /// Gives a pupil another name. If a second seat has that already, the two
    /// become one, with the games of both.
    pub(crate) fn rename(
        &mut self,
        app: &App,
        from: &str,
        to: &str,
    ) -> Result<()> {
        let is_either = |it: &&Seat| it.is_called(from) || it.is_called(to);
        let mut seats = self.seats.iter().filter(is_either).cloned();
        let (Some(first), second) = (seats.next(), seats.next()) else {
            return Ok(());
        };
        let first = Seat { nickname: to.into(), ..first };
        match second {
            Some(second) => return self.merge(app, first, &second),
            None => self.replace(app, first),
        }
        Ok(())
    }

    /// Stores a seat that has changed.
    pub(super) fn replace(&mut self, app: &App, seat: Seat) {
        app.save([Change::Seat(self.heading.id.clone(), seat.clone())]);
        if let Activity::Class(class) = &mut self.activity {
            class.update(&seat);
        }
        let same = self.seats.iter_mut().filter(|it| it.id == seat.id);
        same.for_each(|it| it.clone_from(&seat));
    }

    /// The later seat's games follow the earlier's, and its device plays on.
    fn merge(&mut self, app: &App, earlier: Seat, later: &Seat) -> Result<()> {
        let mut contents = app.room_contents(&self.heading.id)?;
        let theirs = contents.seats.iter().filter(|it| it.0.id == later.id);
        let moved = theirs.flat_map(|(_, games)| games).map(|game| {
            let game = Attempt { id: app.new_id(), ..game.clone() };
            Change::Attempt(earlier.id.clone(), game)
        });
        let mut changes = Vec::from_iter(moved);
        let seat = Seat { pass: Some(later.pass().into()), ..earlier };
        changes.push(Change::SeatDeleted(later.id.clone()));
        changes.push(Change::Seat(self.heading.id.clone(), seat));
        changes.iter().for_each(|change| change.apply_to(&mut contents));
        app.save(changes);
        *self = Self::load(app, contents)?;
        Ok(())
    }

    fn named_seat(&self, nickname: &str) -> Result<Seat> {
        let unknown = || Error::Refused(message!("room-no-such-nickname"));
        self.seat_called(nickname).cloned().ok_or_else(unknown)
    }
}
