//! Toss-ups: cells appear one by one until someone buzzes.

use super::{Event, Phase, Refusal, Show};

impl Show {
    /// Whether a seat may buzz, or why not.
    pub fn check_buzz(&self, seat: usize) -> Result<(), Refusal> {
        let seats = &self.setup.plan.seats;
        let name = &seats.get(seat).ok_or(Refusal::NoSuchSeat)?.name;
        match self.phase {
            _ if self.current.locked_out.contains(&seat) => {
                Err(Refusal::LockedOut(name.clone()))
            }
            Phase::Revealing => Ok(()),
            Phase::Buzzed if seat != self.seat => {
                Err(Refusal::NotYourTurn(seats[self.seat].name.clone()))
            }
            _ => Err(Refusal::NotNow),
        }
    }

    pub(super) fn begin_tie_break(&mut self) {
        let leaders = self.leaders();
        let behind = (0..self.totals.len()).filter(|s| !leaders.contains(s));
        self.current.locked_out = behind.collect();
        self.phase = Phase::Revealing;
    }

    /// Turns one cell. The last one ends the toss-up with no winner.
    pub(super) fn reveal(&mut self, place: usize) -> Result<(), Refusal> {
        self.expect(Phase::Revealing)?;
        let cell = self.hidden().into_iter().find(|cell| cell.place == place);
        self.turn_cells(&[cell.ok_or(Refusal::NotNow)?]);
        if self.current.board.is_solved() {
            self.lose_puzzle();
        }
        Ok(())
    }

    pub(super) fn buzz(&mut self, seat: usize) -> Result<(), Refusal> {
        self.check_buzz(seat)?;
        (self.seat, self.phase) = (seat, Phase::Buzzed);
        self.events.push(Event::Buzzed(seat));
        Ok(())
    }

    pub(super) fn lock_out(&mut self) {
        self.current.locked_out.push(self.seat);
        self.events.push(Event::LockedOut(self.seat));
        self.phase = Phase::Revealing;
        if self.current.locked_out.len() == self.totals.len() {
            self.lose_puzzle();
        }
    }
}
