//! What goes on in a room. Each kind of room is one variant of [`Opening`]
//! and one of [`Activity`].

use anyhow::anyhow;
use serde::Deserialize;
use serde_json::Value;

use crate::store::{SavedRoom, Seat};
use crate::web::app::App;
use crate::web::class::{self, Class};
use crate::web::database::Database;
use crate::web::fault::{Reply, parse};
use crate::web::show::{self, Show};

/// Whom a view is for, or a command from.
#[derive(Clone)]
pub enum Audience {
    /// The host in private, who may see answers.
    Host,
    /// The host's screen that everyone can see.
    Stage,
    /// The player in the seat with this key.
    Seat(String),
}

/// Whose live views a change shows in, besides its maker's reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// The host's and the stage's.
    Host,
    /// Every player's too.
    Everyone,
}

/// The host's request for a room.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Opening {
    /// Each pupil works through a list.
    Class(class::Request),
    /// The game show.
    Show(show::Request),
}

impl Opening {
    /// The room's kind, its title, and the JSON that [`Activity::load`] is
    /// to be given, now and after every restart.
    pub fn prepare(&self, app: &App) -> Reply<(&'static str, String, String)> {
        match self {
            Self::Class(request) => {
                let (title, setup) = request.prepare(app)?;
                Ok(("class", title, setup))
            }
            Self::Show(request) => {
                let (title, setup) = request.prepare(app)?;
                Ok(("show", title, setup))
            }
        }
    }
}

/// The state of whatever goes on in a room.
pub enum Activity {
    /// Each pupil works through a list.
    Class(Class),
    /// The game show.
    Show(Box<Show>),
}

impl Activity {
    /// The activity of a stored room, before anyone is seated.
    pub fn load(app: &App, room: &SavedRoom) -> Reply<Self> {
        let setup = app.database.with(|store| store.room_setup(&room.id))?;
        match &*room.kind {
            "class" => Class::new(&setup).map(Self::Class),
            "show" => Show::load(&room.id, &setup, &app.database)
                .map(|show| Self::Show(show.into())),
            kind => Err(anyhow!("{kind:?} is no kind of room").into()),
        }
    }

    /// Seats a player who is new, or who was here before a restart. A fault
    /// turns a new player away.
    pub fn seat(&mut self, seat: &Seat, database: &Database) -> Reply<Reach> {
        match self {
            Self::Class(class) => class.seat(seat, database),
            Self::Show(show) => Ok(show.seat(seat)),
        }
    }

    /// Forgets a player whom the host has removed.
    pub fn unseat(&mut self, seat: &Seat) {
        match self {
            Self::Class(class) => class.unseat(seat),
            Self::Show(show) => show.unseat(seat),
        }
    }

    /// A JSON object of what this audience may see.
    pub fn view(&self, audience: &Audience, open: bool) -> Value {
        match self {
            Self::Class(class) => class.view(audience, open),
            Self::Show(show) => show.view(audience),
        }
    }

    /// Carries out a command and stores the result.
    pub fn obey(
        &mut self,
        from: &Audience,
        command: Value,
        database: &Database,
    ) -> Reply<Reach> {
        match self {
            Self::Class(class) => class.obey(from, parse(command)?, database),
            Self::Show(show) => show.obey(from, command, database),
        }
    }
}
