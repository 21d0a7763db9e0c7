//! The game show in a room: a stage, a private host page and phones.
//!
//! The rules are the core's. This module adds what a room needs: who sits
//! where, which commands are stale, and a clock that runs while it is watched.

mod order;
mod pace;
mod phones;
mod request;

pub use pace::keep_pace;
pub use request::{Request, preview};

use std::sync::Arc;

use blanks_core::show::{self, Command, Refusal, SPIN_MS, Sender};
use serde_json::{Value, json};

use super::database::Database;
use super::fault::{Fault, Reply};
use super::rooms::{Audience, Reach};
use crate::show::Session;
use crate::store::{Journal, SavedShow, Seat, ShowProgress};
use order::{Order, Turns};
use phones::Phones;

/// One room's show.
pub struct Show {
    room: String,
    session: Session,
    phones: Phones,
    turns: Turns,
    /// Held by the one watcher whose task is running the clock.
    baton: Arc<tokio::sync::Mutex<()>>,
}

impl Show {
    /// A room's show where it left off, from what [`Request::prepare`] made.
    pub fn load(room: &str, setup: &str, database: &Database) -> Reply<Self> {
        let ShowProgress { moves, paused, turn, places } =
            database.with(|store| store.show_progress(room))?;
        let setup =
            serde_json::from_str(setup).map_err(anyhow::Error::from)?;
        // The room saves it, so that `blanks show --continue` leaves it be.
        let saved = SavedShow { id: room.into(), setup, moves };
        let mut session = Session::resume(saved, Journal::off())?;
        if paused {
            session.handle(Sender::Host, Command::Pause).ok();
        }
        let seats = session.referee().setup().plan.seats.clone();
        Ok(Self {
            room: room.into(),
            session,
            phones: Phones::new(seats, places),
            turns: Turns::starting_at(turn),
            baton: Arc::default(),
        })
    }

    /// Lets a phone in, to watch until it takes a seat.
    pub fn seat(&mut self, phone: &Seat) -> Reach {
        self.phones.admit(phone);
        Reach::Everyone
    }

    /// Forgets a phone, which frees its seat.
    pub fn unseat(&mut self, phone: &Seat) {
        self.phones.forget(phone);
    }

    /// Only the host's view has an answer in it while that is in play.
    pub fn view(&self, audience: &Audience) -> Value {
        let audience = match audience {
            Audience::Host => show::Audience::Host,
            Audience::Stage => show::Audience::Stage,
            Audience::Seat(phone) => (self.phones.place_of(phone))
                .map_or(show::Audience::Stage, show::Audience::Seat),
        };
        json!({
            "turn": self.turns.now(),
            "started": self.has_started(),
            "phones": self.phones.nicknames(),
            "left_ms": self.session.time_left().map(|left| left.as_millis()),
            "spin_ms": SPIN_MS,
            "show": self.session.view(audience),
        })
    }

    /// Carries out a command from the host or a phone.
    pub fn obey(
        &mut self,
        from: &Audience,
        order: Value,
        database: &Database,
    ) -> Reply<Reach> {
        match (Order::read(order)?, from) {
            (Order::Sit { seat }, Audience::Seat(phone)) => {
                self.phones.sit(phone, seat, self.has_started())?;
            }
            (Order::Start, Audience::Seat(_)) => {
                return Err(Fault::refused(Refusal::HostOnly));
            }
            (Order::Start, _) if !self.has_started() => {
                self.handle(Sender::Host, Command::Skip)?;
            }
            (Order::Play { command, turn, seat }, _) if self.has_started() => {
                let sender = self.sender(from, seat)?;
                self.turns.admit(&command, turn)?;
                self.handle(sender, command)?;
            }
            _ => return Err(Fault::refused(Refusal::NotNow)),
        }
        self.save(database);
        Ok(Reach::Everyone)
    }

    /// A phone speaks for its own seat alone. The host may name any.
    fn sender(&self, from: &Audience, named: Option<usize>) -> Reply<Sender> {
        let Audience::Seat(phone) = from else {
            return Ok(named.map_or(Sender::Host, Sender::Seat));
        };
        let seat = self.phones.place_of(phone).map(Sender::Seat);
        seat.ok_or_else(|| Fault::refused("Please take a seat first."))
    }

    fn handle(&mut self, sender: Sender, command: Command) -> Reply<()> {
        let before = self.session.referee().moves().len();
        let is_skip = command == Command::Skip;
        self.session.handle(sender, command).map_err(Fault::refused)?;
        self.turns.advance(self.session.referee().moves().get(before));
        if is_skip {
            self.turns.note_skip();
        }
        Ok(())
    }

    /// Until the host starts it, a show waits for its players.
    fn has_started(&self) -> bool {
        !self.session.referee().moves().is_empty()
    }

    fn save(&self, database: &Database) {
        let referee = self.session.referee();
        let progress = ShowProgress {
            moves: referee.moves().to_vec(),
            paused: referee.is_paused(),
            turn: self.turns.now(),
            places: self.phones.places().clone(),
        };
        database.keep(|store| store.put_show_progress(&self.room, &progress));
    }
}
