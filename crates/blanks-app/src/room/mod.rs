//! Rooms: a host opens one, and players join it by its code.
//!
//! This module knows codes, seats and who may see what. What goes on inside
//! a room is a class or a show.

mod claims;
mod class;
mod class_view;
mod command;
mod directory;
mod joining;
mod lockout;
mod opening;
mod outside;
mod phones;
mod results;
mod seats;
mod show;
mod show_view;
mod turns;

pub use claims::{Claim, ClaimState};
pub(crate) use class::Work;
pub use class_view::{ClassResults, ClassStage, PupilView};
pub use command::{RoomCommand, RoomOrder};
pub(crate) use directory::CODE_CHARACTERS;
pub use directory::new_code;
pub use joining::{Door, JoinRequest, Joined};
pub use opening::{NewClass, NewRoom};
pub(crate) use outside::{Handed, Signature};
pub use results::ResultsBy;
pub use show_view::ShowRoomView;

use std::sync::Arc;

use blanks_core::show::Thought;
use jiff::SignedDuration;
use serde::Serialize;

use crate::lesson::Plan;
use crate::records::{
    LessonStep, RoomContents, RoomHeading, RoomKind, RoomOptions, RoomSetup,
    Seat,
};
use crate::roster::Roster;
use crate::show::{Next, Session};
use crate::storage::Change;
use crate::words::Catalogue;
use crate::{App, Error, Result, fields};
use claims::Claims;
use class::Class;
use show::RoomShow;

/// Whom a view is for.
#[derive(Clone, Debug)]
pub enum Viewer {
    /// The host in private, who may see answers.
    Host,
    /// The host's screen that everyone can see.
    Stage,
    /// The player in the seat with this pass.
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
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RoomFacts {
    kind: RoomKind,
    /// What its pupils do, if it has a class.
    step: LessonStep,
    title: String,
    code: String,
    open: bool,
    /// Whether the host has closed its door to anyone new.
    shut: bool,
    /// In a player's view, what they are called.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    nickname: Option<String>,
    /// Whether the host should be warned that this is not being stored.
    unsaved: bool,
    /// Whether its players' devices wait for the host to let them back in.
    locked_out: bool,
    /// The language of everyone's pages, if the host has fixed one.
    language: Option<String>,
    /// In the host's views, the devices that are asking for a seat.
    claims: Vec<Claim>,
}

/// A room as one viewer may see it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum RoomView {
    /// A class, for its teacher alone.
    Results(Box<ClassResults>),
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
    /// The pupils of the register that it counts in, if it counts in one.
    roster: Arc<Roster>,
    activity: Activity,
    claims: Claims,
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
                let plan = Plan::kept(words, &heading.options);
                Activity::Class(Class::load(app, plan, seats)?)
            }
            RoomSetup::Show(setup) => {
                let session = Session::replay(app, setup.clone(), moves)?;
                let show = RoomShow::new(app, &heading.id, session, progress);
                Activity::Show(show.with(&present).into())
            }
        };
        let claims = Claims::default();
        let register = heading.options.register.as_deref();
        let register = register.and_then(|id| app.register(id).ok());
        let roster =
            register.as_ref().map(Roster::of).unwrap_or_default().into();
        Ok(Self { heading, setup, seats: present, roster, activity, claims })
    }

    /// Takes up what its archive has, which something else has changed.
    pub(crate) fn reload(&mut self, app: &App) -> Result<()> {
        *self = Self::load(app, app.room_contents(&self.heading.id)?)?;
        Ok(())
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
        let seat = match viewer {
            Viewer::Seat(pass) => Some(self.seat(pass)?),
            _ => None,
        };
        // Within the room, a player is known by the key of their seat.
        let seated = seat.map(|it| Viewer::Seat(it.id.clone()));
        let viewer = seated.as_ref().unwrap_or(viewer);
        let facts = self.facts(app, seat);
        match &self.activity {
            Activity::Class(class) => {
                self.class_view(class, facts, viewer, words)
            }
            Activity::Show(show) => {
                Ok(RoomView::Show(show.view(app, facts, viewer, words).into()))
            }
        }
    }

    fn facts(&self, app: &App, seat: Option<&Seat>) -> RoomFacts {
        let RoomHeading { kind, title, code, open, options, .. } =
            self.heading.clone();
        let is_host = seat.is_none();
        RoomFacts {
            kind,
            step: options.step,
            title,
            code,
            open,
            shut: options.is_shut,
            nickname: seat.map(|it| self.roster.person(it).label),
            unsaved: is_host && !app.is_saving(),
            locked_out: self.is_locked_out(app),
            language: options.language,
            claims: if is_host && open {
                self.waiting_claims(app)
            } else {
                Vec::new()
            },
        }
    }

    /// Carries out the host's command.
    pub fn obey_host(&mut self, app: &App, order: RoomOrder) -> Result<Reach> {
        use RoomCommand::*;
        let is_class = matches!(self.activity, Activity::Class(_));
        app.together(|app| {
            match order.command.clone() {
                Close => self.close(app),
                Register { register } if is_class => {
                    self.count_in(app, register)?
                }
                Assign { seat, pupil } if is_class => {
                    self.assign(app, &seat, &pupil)?
                }
                Remove { nickname } => {
                    self.remove(app, &self.seats_called(&nickname)?)
                }
                _ => {
                    return self
                        .in_use(app, |room, app| room.steer(app, order));
                }
            }
            Ok(Reach::Everyone)
        })
    }

    /// Carries out one of those that only an open room takes.
    fn steer(&mut self, app: &App, order: RoomOrder) -> Result<Reach> {
        use RoomCommand::*;
        match (order.command.clone(), &mut self.activity) {
            (Door { open }, _) => {
                self.set_options(app, |it| it.is_shut = !open)
            }
            (Admit { claim }, _) => self.grant(app, claim)?,
            (Refuse { claim }, _) => self.claims.refuse(claim),
            (Language { language }, _) => self.fix_language(app, language)?,
            (Support { nickname, support }, Activity::Class(_)) => {
                let support = support.checked()?;
                let seats = self.seats_called(&nickname)?;
                self.change_seats(app, &seats, |seat| seat.support = support);
            }
            (_, Activity::Show(show)) => return show.obey(app, None, order),
            _ => return Err(Error::Refused(message!("error-not-a-command"))),
        }
        Ok(Reach::Everyone)
    }

    /// Carries out a player's command, whose form depends on the room's kind.
    pub fn obey_seat(
        &mut self,
        app: &App,
        pass: &str,
        body: &[u8],
    ) -> Result<Reach> {
        let seat = &self.seat(pass)?.id.clone();
        self.in_use(app, |room, app| match &mut room.activity {
            Activity::Class(class) => {
                class.obey(app, seat, fields::command(body)?)
            }
            Activity::Show(show) => {
                show.obey(app, Some(seat), fields::command(body)?)
            }
        })
    }

    /// What its show needs next, if it has one that can go on.
    pub fn next(&self, app: &App) -> Next {
        let goes_on = self.heading.open && !self.is_locked_out(app);
        match &self.activity {
            Activity::Show(show) if goes_on => show.next(app),
            _ => Next::Person,
        }
    }

    /// See [`Session::tick`](crate::show::Session::tick).
    pub fn tick(&mut self, app: &App, id: usize) {
        self.pace(app, |show, app| show.tick(app, id));
    }

    /// See [`Session::conclude`](crate::show::Session::conclude).
    pub fn conclude(&mut self, app: &App, thought: Thought) {
        self.pace(app, |show, app| show.session.conclude(app, thought));
    }

    /// Gives its show's current wait its whole time again.
    pub fn restart_wait(&mut self, app: &App) {
        self.pace(app, |show, app| show.session.restart_wait(app));
    }

    fn pace(&mut self, app: &App, change: impl FnOnce(&mut RoomShow, &App)) {
        let paced = self.in_use(app, |room, app| {
            if let Activity::Show(show) = &mut room.activity {
                change(show, app);
            }
            Ok(())
        });
        // A room that has closed meanwhile has nothing due.
        paced.ok();
    }

    fn fix_language(&mut self, app: &App, code: Option<String>) -> Result<()> {
        let words = code.as_deref().map(Catalogue::of).transpose()?;
        let code = words.map(|it| it.code().into());
        self.set_options(app, |options| options.language = code);
        Ok(())
    }

    fn set_options(
        &mut self,
        app: &App,
        change: impl FnOnce(&mut RoomOptions),
    ) {
        change(&mut self.heading.options);
        self.heading.options.changed = app.now();
        self.save(app);
    }

    /// Ends the room for its players. Its results stay.
    fn close(&mut self, app: &App) {
        if std::mem::take(&mut self.heading.open) {
            self.save(app);
        }
    }

    /// Does what only an open room allows, in one transaction, and notes that
    /// the room was used unless that is refused.
    fn in_use<T>(
        &mut self,
        app: &App,
        work: impl FnOnce(&mut Self, &App) -> Result<T>,
    ) -> Result<T> {
        if !self.heading.open {
            return Err(Error::Refused(message!("room-closed")));
        }
        app.together(|app| {
            let done = work(self, app)?;
            let since =
                app.platform.now().duration_since(self.heading.touched);
            if since > SignedDuration::from_mins(1) {
                self.heading.touched = app.now();
                self.save(app);
            }
            Ok(done)
        })
    }

    fn save(&self, app: &App) {
        app.save([Change::Room(self.heading.clone(), self.setup.clone())]);
    }
}

fn no_seat() -> Error {
    Error::Missing(message!("error-no-seat"))
}
