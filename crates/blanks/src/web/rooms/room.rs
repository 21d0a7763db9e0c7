//! One room: its seats, its activity and those who watch it.

use std::sync::Mutex;

use blanks_core::alphabet::{Spelling, width};
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use tokio::sync::watch;

use super::{Activity, Audience, Reach};
use crate::store::{SavedRoom, Seat, new_id};
use crate::web::app::{App, lock};
use crate::web::database::Database;
use crate::web::fault::{Fault, Reply};
use crate::web::limits;

/// A room in memory. Its commands are carried out one at a time, in the order
/// that they reach its lock.
pub struct Room {
    state: Mutex<State>,
    hosts: watch::Sender<()>,
    players: watch::Sender<()>,
}

struct State {
    saved: SavedRoom,
    seats: Vec<Seat>,
    activity: Activity,
}

impl Room {
    /// Brings back a stored room. A new room is stored and then loaded too.
    pub(super) fn load(app: &App, id: &str) -> Reply<Self> {
        let gone = "There is no such room. It may have been deleted.";
        let saved = app.database.with(|store| store.room(id))?;
        let saved = saved.ok_or_else(|| Fault::missing(gone))?;
        let seats = app.database.with(|store| store.seats(id))?;
        let mut activity = Activity::load(app, &saved)?;
        for seat in &seats {
            activity.seat(seat, &app.database)?;
        }
        let state = Mutex::new(State { saved, seats, activity });
        let (hosts, players) = Default::default();
        Ok(Self { state, hosts, players })
    }

    /// What an audience may see: the activity's view, and what every kind of
    /// room has.
    pub fn view(&self, audience: &Audience) -> Reply<Value> {
        let state = lock(&self.state);
        let seat = state.seat_of(audience)?;
        let mut view = state.activity.view(audience, state.saved.open);
        view["kind"] = state.saved.kind.clone().into();
        view["title"] = state.saved.title.clone().into();
        view["code"] = state.saved.code.clone().into();
        view["open"] = state.saved.open.into();
        if let Some(seat) = seat {
            view["nickname"] = seat.nickname.clone().into();
        }
        Ok(view)
    }

    /// Reads the room and its activity as they stand.
    pub fn read<T>(&self, read: impl FnOnce(&SavedRoom, &Activity) -> T) -> T {
        let state = lock(&self.state);
        read(&state.saved, &state.activity)
    }

    /// Tells of each change to an audience's view.
    pub fn watch(&self, audience: &Audience) -> watch::Receiver<()> {
        match audience {
            Audience::Host | Audience::Stage => self.hosts.subscribe(),
            Audience::Seat(_) => self.players.subscribe(),
        }
    }

    /// Passes a command to the activity.
    pub fn obey(
        &self,
        from: &Audience,
        command: Value,
        database: &Database,
    ) -> Reply<()> {
        self.change(database, |state| {
            state.seat_of(from)?;
            state.activity.obey(from, command, database)
        })
    }

    /// Lets the activity change by itself, as a timer does.
    pub fn act(
        &self,
        database: &Database,
        act: impl FnOnce(&mut Activity) -> Reply<Reach>,
    ) -> Reply<()> {
        self.change(database, |state| act(&mut state.activity))
    }

    /// Seats a new player, and gives the key to their seat.
    pub(super) fn join(
        &self,
        nickname: &str,
        database: &Database,
    ) -> Reply<String> {
        let id = new_id();
        self.change(database, |state| {
            let seat =
                Seat { id: id.clone(), nickname: state.admit(nickname)? };
            database.with(|store| store.add_seat(&state.saved.id, &seat))?;
            let seated = state.activity.seat(&seat, database);
            match seated {
                Ok(_) => state.seats.push(seat),
                Err(_) => database.keep(|store| store.delete_seat(&id)),
            }
            seated
        })?;
        Ok(id)
    }

    /// Removes a player, with their results.
    pub(super) fn remove(
        &self,
        nickname: &str,
        database: &Database,
    ) -> Reply<()> {
        self.change(database, |state| {
            let place =
                state.seats.iter().position(|it| it.nickname == nickname);
            let place = place.ok_or_else(|| {
                Fault::refused("Nobody here has that nickname.")
            })?;
            database
                .with(|store| store.delete_seat(&state.seats[place].id))?;
            state.activity.unseat(&state.seats.remove(place));
            Ok(Reach::Everyone)
        })
    }

    /// Ends the room for its players. Its results stay.
    pub(super) fn close(&self, database: &Database) -> Reply<()> {
        let mut state = lock(&self.state);
        let closed = SavedRoom { open: false, ..state.saved.clone() };
        database.with(|store| store.update_room(&closed))?;
        state.saved = closed;
        self.tell(Reach::Everyone);
        Ok(())
    }

    /// Makes a change that only an open room allows, and tells of it.
    fn change(
        &self,
        database: &Database,
        change: impl FnOnce(&mut State) -> Reply<Reach>,
    ) -> Reply<()> {
        let mut state = lock(&self.state);
        if !state.saved.open {
            return Err(Fault::refused("This room has been closed."));
        }
        let reach = change(&mut state)?;
        let now = Timestamp::now();
        if now > state.saved.touched + SignedDuration::from_mins(1) {
            state.saved.touched = now;
            database.keep(|store| store.update_room(&state.saved));
        }
        self.tell(reach);
        Ok(())
    }

    fn tell(&self, reach: Reach) {
        self.hosts.send_replace(());
        if reach == Reach::Everyone {
            self.players.send_replace(());
        }
    }
}

impl State {
    /// A player's seat, which must still be theirs. The host has none.
    fn seat_of(&self, audience: &Audience) -> Reply<Option<&Seat>> {
        let Audience::Seat(id) = audience else { return Ok(None) };
        let seat = self.seats.iter().find(|seat| seat.id == *id);
        seat.map(Some).ok_or_else(no_seat)
    }

    /// A new player's nickname, cleaned, if there is room for them and it.
    fn admit(&self, nickname: &str) -> Reply<String> {
        let nickname =
            limits::short_text(nickname, limits::NICKNAME, "A nickname")?;
        let caseless = |text| Spelling::default().caseless(text);
        let is_taken = (self.seats.iter())
            .any(|seat| caseless(&seat.nickname) == caseless(&nickname));
        let why = if width(&nickname) == 0 {
            "Please type a nickname."
        } else if is_taken {
            "Someone here has that nickname. Please choose another."
        } else if self.seats.len() >= limits::SEATS {
            "Sorry, this room is full."
        } else {
            return Ok(nickname);
        };
        Err(Fault::refused(why))
    }
}

pub(super) fn no_seat() -> Fault {
    Fault::missing("You are not in this room any more. Please join again.")
}
