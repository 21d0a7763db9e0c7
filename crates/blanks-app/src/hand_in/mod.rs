//! Results that the teacher enters: homework's codes, and a test on paper.
//!
//! They become the attempts of a closed room in the register, so the term,
//! its revision lists and its files read them as they read a class.

mod reading;
mod thread;
mod view;

pub use view::{HandInView, Sending};

use jiff::tz::Offset;
use serde::Deserialize;

use crate::fields::BadField;
use crate::lesson::Plan;
use crate::lists::no_list;
use crate::records::{Outside, RoomHeading, RoomOptions, Steps};
use crate::room::{Handed, Room, Signature, Work};
use crate::roster::{Person, Roster};
use crate::{App, Error, Result, Shared, limits, lock};
use reading::{Reading, Version};
use view::{HandInMark, Question};

/// What the teacher does with one piece of work's results.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct HandInOrder {
    of: Outside,
    #[serde(flatten)]
    command: HandInCommand,
}

/// One thing to do with them.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "command", rename_all = "snake_case")]
enum HandInCommand {
    /// Nothing.
    Look,
    /// Counts each result in some messages that is plainly one pupil's.
    Paste { text: String },
    /// Makes a code, or a message with one, this pupil's result.
    Enter { pupil: String, text: String },
    /// Makes it this pupil's result that they missed just these words.
    Mark { pupil: String, missed: Vec<usize> },
    /// Takes away this pupil's result.
    Clear { pupil: String },
    /// Gives this pupil back a result that they had.
    Restore { pupil: String, marks: Vec<HandInMark> },
}

/// One register's results for one piece of work.
struct Tray<'a> {
    app: &'a App,
    register: &'a str,
    roster: Roster,
    of: Outside,
    /// Each form that the work has had, the likeliest first.
    versions: Vec<Version>,
    /// Where its results are, once it has any.
    room: Option<Shared<Room>>,
    /// Its words: those of its room, or else of its likeliest form, and then
    /// any that a result has brought from another form.
    plan: Plan,
}

/// What came of a result that was found in a message.
enum Fate {
    Counted,
    Repeated,
    Asked(Question),
}

impl App {
    /// Carries out an order for the register with this key.
    pub fn hand_in(
        &self,
        register: &str,
        order: HandInOrder,
    ) -> Result<HandInView> {
        // Two first results at once would each make a room.
        let _alone = lock(&self.live.editing);
        self.together(|app| {
            let mut tray = Tray::open(app, register, order.of)?;
            let fates = tray.obey(order.command)?;
            Ok(tray.view(fates))
        })
    }
}

impl<'a> Tray<'a> {
    fn open(app: &'a App, register: &'a str, of: Outside) -> Result<Self> {
        let roster = Roster::of(&app.register(register)?);
        let is_its =
            |it: &&RoomHeading| it.options.outside.as_ref() == Some(&of);
        let room = app
            .classes_of(register)?
            .iter()
            .find(is_its)
            .map(|it| app.room(&it.id));
        let room = room.transpose()?;
        let versions = match &of {
            Outside::Home { list, steps, .. } => {
                let sent = Version::sent_as(app, &of)?.into_iter();
                sent.chain(Version::current(app, list, *steps).ok()).collect()
            }
            Outside::Paper { list, .. } => {
                Vec::from_iter(Version::on_paper(app, list).ok())
            }
        };
        let kept = room.as_ref().and_then(|it| lock(it).plan());
        let plan = kept.or(versions.first().map(|it| it.plan.clone()));
        let plan = plan.ok_or_else(no_list)?;
        Ok(Self { app, register, roster, of, versions, room, plan })
    }

    /// `None` unless messages were pasted.
    fn obey(&mut self, command: HandInCommand) -> Result<Option<Vec<Fate>>> {
        match command {
            HandInCommand::Look => {}
            HandInCommand::Paste { text } => {
                return self.paste(&text).map(Some);
            }
            HandInCommand::Enter { pupil, text } => {
                let found = thread::results(&text, &self.versions).pop();
                let reading =
                    self.read(found.as_ref().map_or(&text, |it| &it.text))?;
                self.keep(&self.pupil(&pupil)?, reading)?;
            }
            HandInCommand::Mark { pupil, missed } => {
                let size = self.plan.set().len();
                if missed.iter().any(|&it| it >= size) {
                    return Err(BadField::named("missed").into());
                }
                let mark = |word| Handed {
                    word,
                    is_known: !missed.contains(&word),
                    typed: Vec::new(),
                };
                let work = (0..size).map(mark).collect();
                self.keep(
                    &self.pupil(&pupil)?,
                    Reading { signature: None, work },
                )?;
            }
            HandInCommand::Clear { pupil } => {
                self.clear(&self.pupil(&pupil)?)?
            }
            HandInCommand::Restore { pupil, marks } => {
                let reading = self.read_marks(&marks)?;
                self.keep(&self.pupil(&pupil)?, reading)?
            }
        }
        Ok(None)
    }

    fn pupil(&self, key: &str) -> Result<Person> {
        let unknown =
            || Error::Refused(message!("register-no-pupil", name = key));
        self.roster.find(key).cloned().ok_or_else(unknown)
    }

    fn paste(&mut self, text: &str) -> Result<Vec<Fate>> {
        let found = thread::results(text, &self.versions);
        if found.len() > limits::PASTED_RESULTS {
            return Err(Error::Refused(message!(
                "hand-in-too-many",
                most = limits::PASTED_RESULTS
            )));
        }
        found.iter().map(|it| self.take(it)).collect()
    }

    /// Counts a result if it is plainly one pupil's first, and else asks.
    fn take(&mut self, found: &thread::Found) -> Result<Fate> {
        let reading = match self.read(&found.text) {
            Ok(reading) => reading,
            Err(why) => {
                return Ok(Fate::Asked(Question::unreadable(found, &why)));
            }
        };
        let signature = reading.signature.as_ref();
        let name = signature.map_or(&found.beside, |it| &it.name).clone();
        let signed = || lock(self.room.as_ref()?).signed(signature?);
        let Some(person) =
            self.roster.plainly_called(&name).cloned().or_else(signed)
        else {
            let named = self.roster.named_in(&name);
            let likely = named.or_else(|| self.roster.named_in(&found.above));
            let is_theirs = |it: &Person| {
                self.work_of(it).is_some_and(|it| reading.agrees_with(&it))
            };
            return Ok(match likely {
                Some(person) if is_theirs(person) && signature.is_none() => {
                    Fate::Repeated
                }
                _ => Fate::Asked(Question::whose(found, &reading, likely)),
            });
        };
        match self.work_of(&person) {
            None => self.keep(&person, reading).map(|()| Fate::Counted),
            Some(work) if !reading.agrees_with(&work) => {
                Ok(Fate::Asked(Question::instead(found, &reading, &work)))
            }
            Some(work) if reading.tells_more_than(&work) => {
                self.keep(&person, reading).map(|()| Fate::Repeated)
            }
            Some(_) => Ok(Fate::Repeated),
        }
    }

    fn work(&self) -> Vec<Work> {
        let class = self.room.as_ref().and_then(|it| lock(it).class());
        class.map(|it| it.1).unwrap_or_default()
    }

    fn work_of(&self, person: &Person) -> Option<Work> {
        self.work().into_iter().find(|it| it.person.id == person.id)
    }

    fn keep(&mut self, person: &Person, reading: Reading) -> Result<()> {
        let room = self.room_for_every_word()?;
        let unsigned = Signature { name: person.label.clone(), token: None };
        let signature = reading.signature.unwrap_or(unsigned);
        lock(&room).hand_in(self.app, person, signature, &reading.work)
    }

    /// A room's words never change, so one that lacks some is replaced.
    fn room_for_every_word(&mut self) -> Result<Shared<Room>> {
        let is_whole = |it: &&Shared<Room>| {
            lock(it).plan().is_some_and(|it| it.words == self.plan.words)
        };
        if let Some(room) = self.room.as_ref().filter(is_whole) {
            return Ok(room.clone());
        }
        let room = self.add_room()?;
        if let Some(old) = self.room.replace(room.clone()) {
            lock(&room).take_over(self.app, &lock(&old))?;
            let id = lock(&old).heading().id.clone();
            self.app.delete_room(&id)?;
        }
        Ok(room)
    }

    /// Work with no results left is no lesson of the term.
    fn clear(&mut self, person: &Person) -> Result<()> {
        if let Some(room) = &self.room {
            lock(room).remove_person(self.app, person);
        }
        let is_empty = self.work().is_empty();
        match self.room.take_if(|_| is_empty) {
            Some(room) => {
                let id = lock(&room).heading().id.clone();
                self.app.delete_room(&id)
            }
            None => Ok(()),
        }
    }

    /// It takes its place in the term from when it was sent or sat.
    fn add_room(&self) -> Result<Shared<Room>> {
        let (app, version) = (self.app, self.versions.first());
        let sent = version.and_then(|it| it.sent.as_ref());
        let (day, started) = match self.of {
            Outside::Paper { day, .. } if day != app.today() => {
                (Some(day), Offset::UTC.to_timestamp(day.at(12, 0, 0, 0)).ok())
            }
            _ => {
                (sent.and_then(|it| it.options.day), sent.map(|it| it.started))
            }
        };
        let options = RoomOptions {
            register: Some(self.register.into()),
            day: day.or(Some(app.today())),
            outside: Some(self.of.clone()),
            ..self.plan.options()
        };
        let started = started.unwrap_or_else(|| app.now());
        app.add_closed_room(self.title(), &self.plan, options, started)
    }

    fn title(&self) -> String {
        let kept =
            self.room.as_ref().map(|it| lock(it).heading().title.clone());
        let list = self.versions.first().map_or("", |it| &it.title);
        kept.unwrap_or_else(|| match self.of {
            Outside::Home { steps, .. } => homework_title(list, steps),
            Outside::Paper { .. } => format!("{list} (on paper)"),
        })
    }
}

fn homework_title(list: &str, steps: Steps) -> String {
    match steps {
        Steps::All => format!("{list} (homework)"),
        _ => format!("{list} (homework: {})", steps.name()),
    }
}
