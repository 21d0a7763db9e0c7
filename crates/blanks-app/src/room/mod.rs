//! Rooms: a host opens one, and players join it by its code.
//!
//! This module knows codes, seats and who may see what. What goes on inside
//! a room is a class or a show.

mod class;
mod command;
mod directory;
mod opening;
mod phones;
mod results;
mod show;
mod show_view;
mod turns;

pub use class::{ClassResults, ClassStage, PupilView};
pub use command::{RoomCommand, RoomOrder};
pub use directory::{JoinRequest, Joined, new_code};
pub use opening::{NewClass, NewRoom, NewShow};
pub use results::ResultsBy;
pub use show_view::ShowRoomView;

use blanks_core::alphabet::{Spelling, width};
use blanks_core::show::Thought;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::show::Next;
use crate::storage::{Change, RoomContents, RoomSetup, Seat};
use crate::words::Catalogue;
use crate::{App, Error, Result, fields, limits};
use class::Class;
use show::RoomShow;

/// What goes on in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RoomKind {
    /// Each pupil works through a list.
    Class,
    /// The game show.
    Show,
}

/// What every kind of room has.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct RoomHeading {
    /// Its key.
    pub id: String,
    /// What players type to join it.
    pub code: String,
    /// What goes on in it.
    pub kind: RoomKind,
    /// What people call it.
    pub title: String,
    /// When it was opened.
    #[ts(type = "string")]
    pub started: Timestamp,
    /// When it was last used, to within a minute.
    #[serde(skip)]
    pub touched: Timestamp,
    /// Whether it can still be joined and played in.
    pub open: bool,
}

/// Whom a view is for.
#[derive(Clone, Debug)]
pub enum Viewer {
    /// The host in private, who may see answers.
    Host,
    /// The host's screen that everyone can see.
    Stage,
    /// The player in the seat with this key.
    Seat(String),
}

/// Whose views a change shows in, besides its maker's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The host's and the stage's.
    Host,
    /// Every player's too.
    Everyone,
}

/// What every view of a room begins with.
#[derive(Serialize, TS)]
pub struct RoomFacts {
    kind: RoomKind,
    title: String,
    code: String,
    open: bool,
    /// In a player's view, what they are called.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    nickname: Option<String>,
    /// Whether the host should be warned that this is not being stored.
    unsaved: bool,
}

/// A room as one viewer may see it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum RoomView {
    /// A class, for its teacher alone.
    Results(ClassResults),
    /// A class, for the wall.
    Stage(ClassStage),
    /// A class, for one pupil.
    Pupil(Box<PupilView>),
    /// A show, for anyone.
    Show(Box<ShowRoomView>),
}

/// One room. Each change is stored before anyone can see it.
pub struct Room {
    heading: RoomHeading,
    setup: RoomSetup,
    seats: Vec<Seat>,
    activity: Activity,
}

enum Activity {
    Class(Class),
    Show(Box<RoomShow>),
}

impl Room {
    fn load(app: &App, contents: RoomContents) -> Result<Self> {
        let RoomContents { heading, setup, seats, progress, moves } = contents;
        let present = Vec::from_iter(seats.iter().map(|it| it.0.clone()));
        let activity = match &setup {
            RoomSetup::Class(words) => {
                Activity::Class(Class::load(app, words, seats)?)
            }
            RoomSetup::Show(setup) => {
                let stored = (setup.clone(), moves, progress);
                Activity::Show(
                    RoomShow::load(app, &heading.id, stored, &present)?.into(),
                )
            }
        };
        Ok(Self { heading, setup, seats: present, activity })
    }

    /// What every kind of room has.
    pub fn heading(&self) -> &RoomHeading {
        &self.heading
    }

    /// What a viewer may see.
    pub fn view(
        &self,
        app: &App,
        viewer: &Viewer,
        words: &Catalogue,
    ) -> Result<RoomView> {
        let RoomHeading { kind, title, code, open, .. } = self.heading.clone();
        let nickname = match viewer {
            Viewer::Seat(id) => Some(self.seat(id)?.nickname.clone()),
            _ => None,
        };
        let unsaved = nickname.is_none() && !app.is_saving();
        let facts = RoomFacts { kind, title, code, open, nickname, unsaved };
        match &self.activity {
            Activity::Class(class) => class.view(facts, viewer, words),
            Activity::Show(show) => {
                Ok(RoomView::Show(show.view(app, facts, viewer, words).into()))
            }
        }
    }

    /// Carries out the host's command.
    pub fn obey_host(&mut self, app: &App, order: RoomOrder) -> Result<Reach> {
        if let RoomCommand::Close = order.command {
            return Ok(self.close(app));
        }
        self.touch(app)?;
        match (&order.command, &mut self.activity) {
            (RoomCommand::Remove { nickname }, _) => {
                self.remove(app, nickname)
            }
            (_, Activity::Show(show)) => show.obey(app, None, order),
            _ => Err(Error::Refused(message!("error-not-a-command"))),
        }
    }

    /// Carries out a player's command, whose form depends on the room's kind.
    pub fn obey_seat(
        &mut self,
        app: &App,
        seat: &str,
        body: &[u8],
    ) -> Result<Reach> {
        self.seat(seat)?;
        self.touch(app)?;
        match &mut self.activity {
            Activity::Class(class) => {
                class.obey(app, seat, fields::command(body)?)
            }
            Activity::Show(show) => {
                show.obey(app, Some(seat), fields::command(body)?)
            }
        }
    }

    /// What its show needs next. `None` if it is closed or has no show.
    pub fn next(&self, app: &App) -> Option<Next> {
        match &self.activity {
            Activity::Show(show) if self.heading.open => Some(show.next(app)),
            _ => None,
        }
    }

    /// See [`Session::tick`](crate::show::Session::tick).
    pub fn tick(&mut self, app: &App, id: usize) {
        self.pace(app, |show| show.tick(app, id));
    }

    /// See [`Session::conclude`](crate::show::Session::conclude).
    pub fn conclude(&mut self, app: &App, thought: Thought) {
        self.pace(app, |show| show.session.conclude(app, thought));
    }

    /// Gives its show's current wait its whole time again.
    pub fn restart_wait(&mut self, app: &App) {
        self.pace(app, |show| show.session.restart_wait(app));
    }

    fn pace(&mut self, app: &App, change: impl FnOnce(&mut RoomShow)) {
        if let (Ok(()), Activity::Show(show)) =
            (self.touch(app), &mut self.activity)
        {
            change(show);
        }
    }

    /// Seats a new player, and gives the key to their seat.
    fn join(&mut self, app: &App, nickname: &str) -> Result<(String, Reach)> {
        self.touch(app)?;
        let seat = Seat { id: app.new_id(), nickname: self.admit(nickname)? };
        app.save([Change::Seat(self.heading.id.clone(), seat.clone())]);
        self.seats.push(seat.clone());
        let reach = match &mut self.activity {
            Activity::Class(class) => class.admit(app, &seat, Vec::new())?,
            Activity::Show(show) => show.admit(&seat),
        };
        Ok((seat.id, reach))
    }

    /// Removes a player, with their results.
    fn remove(&mut self, app: &App, nickname: &str) -> Result<Reach> {
        let place = self.seats.iter().position(|it| it.nickname == nickname);
        let unknown = || Error::Refused(message!("room-no-such-nickname"));
        let seat = self.seats.remove(place.ok_or_else(unknown)?);
        app.save([Change::SeatDeleted(seat.id.clone())]);
        match &mut self.activity {
            Activity::Class(class) => class.forget(&seat),
            Activity::Show(show) => show.forget(app, &seat),
        }
        Ok(Reach::Everyone)
    }

    /// Ends the room for its players. Its results stay.
    fn close(&mut self, app: &App) -> Reach {
        if std::mem::take(&mut self.heading.open) {
            self.save(app);
        }
        Reach::Everyone
    }

    /// Notes a use of the room, which only an open one allows.
    fn touch(&mut self, app: &App) -> Result<()> {
        if !self.heading.open {
            return Err(Error::Refused(message!("room-closed")));
        }
        if app.platform.now()
            > self.heading.touched + SignedDuration::from_mins(1)
        {
            self.heading.touched = app.now();
            self.save(app);
        }
        Ok(())
    }

    fn save(&self, app: &App) {
        app.save([Change::Room(self.heading.clone(), self.setup.clone())]);
    }

    /// A player's seat, which must still be theirs.
    fn seat(&self, id: &str) -> Result<&Seat> {
        self.seats.iter().find(|seat| seat.id == id).ok_or_else(no_seat)
    }

    /// A new player's nickname, cleaned, if there is room for them and it.
    fn admit(&self, nickname: &str) -> Result<String> {
        let nickname =
            limits::short_text("nickname", nickname, limits::NICKNAME)?;
        let why = if width(&nickname) == 0 {
            message!("room-no-nickname")
        } else if self.seats.iter().any(|seat| seat.is_called(&nickname)) {
            message!("room-nickname-taken")
        } else if self.seats.len() >= limits::SEATS {
            message!("room-full")
        } else {
            return Ok(nickname);
        };
        Err(Error::Refused(why))
    }
}

impl Seat {
    /// Whether this is its nickname, in any case.
    pub fn is_called(&self, nickname: &str) -> bool {
        let plain = Spelling::default();
        plain.caseless(&self.nickname) == plain.caseless(nickname)
    }
}

fn no_seat() -> Error {
    Error::Missing(message!("error-no-seat"))
}
