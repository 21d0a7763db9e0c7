//! The game show in a room. This adds what a room needs to the session: who
//! sits where, which commands are stale, and a wait for the host to start.

use blanks_core::show::{Command, Move, Refusal, Sender};

use super::phones::Phones;
use super::turns::Turns;
use super::{Reach, RoomCommand, RoomOrder};
use crate::records::{Seat, ShowProgress};
use crate::show::{Next, Session};
use crate::storage::Change;
use crate::{App, Error, Result};

/// After this many time-outs in a row, the players have evidently left with
/// the stage still on. The show pauses, so that its room can expire.
const DESERTED: usize = 12;

/// One room's show.
pub(super) struct RoomShow {
    room: String,
    pub session: Session,
    pub phones: Phones,
    pub turns: Turns,
}

impl RoomShow {
    /// A room's show where it left off.
    pub fn new(
        app: &App,
        room: &str,
        mut session: Session,
        progress: ShowProgress,
    ) -> Self {
        let seats = session.referee().setup().plan.seats.clone();
        if progress.paused {
            session.handle(app, Sender::Host, Command::Pause).ok();
        }
        Self {
            room: room.into(),
            session,
            phones: Phones::new(seats, progress.places),
            turns: Turns::starting_at(progress.turn),
        }
    }

    /// The same, with the phones that are in its room.
    pub fn with(mut self, present: &[Seat]) -> Self {
        present.iter().for_each(|phone| self.phones.admit(phone));
        self
    }

    /// Lets a phone in, to watch until it takes a seat.
    pub fn admit(&mut self, phone: &Seat) -> Reach {
        self.phones.admit(phone);
        Reach::Everyone
    }

    /// Forgets a phone, which frees its seat.
    pub fn forget(&mut self, app: &App, phone: &Seat) {
        self.phones.forget(phone);
        self.save(app);
    }

    /// Carries out a command from the phone with this key, or from the host.
    pub fn obey(
        &mut self,
        app: &App,
        phone: Option<&str>,
        order: RoomOrder,
    ) -> Result<Reach> {
        let started = self.has_started();
        match (order.command, phone) {
            (RoomCommand::Sit { seat, team }, Some(phone)) => {
                self.phones.sit(phone, (seat, team), started)?;
            }
            (RoomCommand::Start, Some(_)) => {
                return Err(Refusal::HostOnly.into());
            }
            (RoomCommand::Start, None) if !started => {
                self.handle(app, Sender::Host, Command::Skip)?;
            }
            (RoomCommand::Start | RoomCommand::Sit { .. }, _) => {
                return Err(Refusal::NotNow.into());
            }
            (RoomCommand::Rematch { list: Some(list) }, None) => {
                self.admit_turn(&Command::Rematch, order.turn)?;
                self.session.rematch_from(app, &list)?;
                self.turns.advance(self.session.referee().moves().last());
            }
            (command, _) => {
                let command = Command::try_from(command)?;
                self.admit_turn(&command, order.turn)?;
                self.handle(app, self.sender(phone, order.player)?, command)?;
            }
        }
        self.save(app);
        Ok(Reach::Everyone)
    }

    pub fn next(&self, app: &App) -> Next {
        if self.has_started() { self.session.next(app) } else { Next::Person }
    }

    pub fn tick(&mut self, app: &App, id: usize) {
        let before = self.moves().len();
        self.session.tick(app, id);
        let moves = self.session.referee().moves();
        let Some(step) = moves.get(before) else { return };
        self.turns.advance(Some(step));
        if is_deserted(moves) {
            self.handle(app, Sender::Host, Command::Pause).ok();
        }
        self.save(app);
    }

    /// Until the host starts it, a show waits for its players.
    pub fn has_started(&self) -> bool {
        self.moves().contains(&Move::Next)
    }

    fn moves(&self) -> &[Move] {
        self.session.referee().moves()
    }

    fn admit_turn(
        &self,
        command: &Command,
        turn: Option<usize>,
    ) -> Result<()> {
        let is_in_time = self.has_started()
            || matches!(command, Command::Replace { next: true, .. });
        match turn {
            None => Err(Error::Refused(message!("error-not-a-command"))),
            Some(_) if !is_in_time => Err(Refusal::NotNow.into()),
            Some(turn) => self.turns.admit(command, turn),
        }
    }

    /// A phone speaks for its own seat alone. The host may name any.
    fn sender(
        &self,
        phone: Option<&str>,
        named: Option<usize>,
    ) -> Result<Sender> {
        let Some(phone) = phone else {
            return Ok(named.map_or(Sender::Host, Sender::Seat));
        };
        let seat = self.phones.place_of(phone).map(Sender::Seat);
        seat.ok_or_else(|| Error::Refused(message!("show-take-a-seat")))
    }

    fn handle(
        &mut self,
        app: &App,
        sender: Sender,
        command: Command,
    ) -> Result<()> {
        let before = self.moves().len();
        let is_skip = command == Command::Skip;
        self.session.handle(app, sender, command)?;
        self.turns.advance(self.session.referee().moves().get(before));
        if is_skip {
            self.turns.note_skip();
        }
        Ok(())
    }

    fn save(&mut self, app: &App) {
        let progress = ShowProgress {
            paused: self.session.referee().is_paused(),
            turn: self.turns.now(),
            places: self.phones.places().clone(),
        };
        let log = self.session.take_log();
        app.save([Change::RoomShow(self.room.clone(), progress, log)]);
    }
}

/// A show that is resumed gets as many time-outs again.
fn is_deserted(moves: &[Move]) -> bool {
    let missed = moves.iter().rev().take_while(|&it| *it == Move::TimeUp);
    let missed = missed.count();
    missed > 0 && missed.is_multiple_of(DESERTED)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_run_of_time_outs_means_that_everyone_has_left() {
        let after = |missed| {
            let run = vec![Move::TimeUp; missed];
            is_deserted(&[&[Move::TimeUp, Move::Pass], &*run].concat())
        };
        assert_eq!(Vec::from_iter((0..30).filter(|&n| after(n))), [12, 24]);
    }
}
