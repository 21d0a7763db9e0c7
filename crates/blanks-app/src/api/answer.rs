//! What a request comes to, and what must be waited for on the way.

use std::time::Duration;

use blanks_core::solver::Cancel;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;

use crate::room::{RoomView, Viewer};
use crate::show::Next;
use crate::table::Download;
use crate::words::{Catalogue, Message};
use crate::{App, Result, lock};

/// What is left to do once a wait is over.
pub type Resume<T> = Box<dyn FnOnce(&App) -> Result<T> + Send>;

/// How far a request has got. A server and the page differ only in how they
/// wait for each of these.
pub enum Answer {
    /// Its changes are made. Once they are stored, this gives its reply.
    Reply(Resume<Reply>),
    /// This thinking must come first.
    Think(Thinking<Answer>),
    /// It is for a room's view, now and after each change.
    Watch(Watch),
}

/// Work for the solver, to be done on any thread.
pub struct Thinking<T> {
    /// The sitting or the room that it is about, if it is about one.
    pub game: Option<String>,
    /// What stops it early, when nobody waits for it any more.
    pub cancel: Cancel,
    /// Thinks, and gives the way on.
    pub think: Box<dyn FnOnce() -> Resume<T> + Send>,
}

/// One viewer's place before a room.
#[derive(Clone)]
pub struct Watch {
    /// The room's key.
    pub room: String,
    /// Whom its views are for.
    pub viewer: Viewer,
    pub(super) words: &'static Catalogue,
}

/// What a watched room needs next.
pub enum Pace {
    /// It has moved on, which is to be shown.
    Moved,
    /// Nothing for this long, or at all, unless it changes.
    Rest(Option<Duration>),
    /// This thinking, after which it has moved on.
    Think(Thinking<()>),
}

/// A reply, in the shape that HTTP gives it.
#[derive(Serialize)]
pub struct Reply {
    /// Its status.
    pub status: u16,
    /// Its headers, by their names in lower case.
    pub headers: Vec<(&'static str, String)>,
    /// Its content.
    #[serde(skip)]
    pub body: Vec<u8>,
}

impl<T> Thinking<T> {
    /// Thinks on this thread, and goes on.
    pub fn finish(self, app: &App) -> Result<T> {
        (self.think)()(app)
    }
}

impl Watch {
    /// What its viewer may see now.
    pub fn view(&self, app: &App) -> Result<RoomView> {
        lock(&*app.room(&self.room)?).view(app, &self.viewer, self.words)
    }

    /// Begins to keep a show's pace. Time that passed with nobody watching
    /// does not count.
    pub fn begin_pacing(&self, app: &App) -> Result<()> {
        lock(&*app.room(&self.room)?).restart_wait(app);
        Ok(())
    }

    /// Does the one thing that its show has due, if it has any.
    pub fn pace(&self, app: &App) -> Result<Pace> {
        let shared = app.room(&self.room)?;
        let mut room = lock(&shared);
        Ok(match room.next(app) {
            Next::Person => Pace::Rest(None),
            Next::Tick { id, after: Duration::ZERO, .. } => {
                room.tick(app, id);
                Pace::Moved
            }
            Next::Tick { after, .. } => Pace::Rest(Some(after)),
            Next::Thought(job) => {
                let shared = shared.clone();
                let think = move || -> Resume<()> {
                    let thought = job.run();
                    Box::new(move |app| {
                        lock(&shared).conclude(app, thought);
                        Ok(())
                    })
                };
                Pace::Think(Thinking {
                    game: Some(self.room.clone()),
                    cancel: Cancel::default(),
                    think: Box::new(think),
                })
            }
        })
    }
}

impl Reply {
    /// A reply of this media type.
    pub fn of(kind: &str, body: impl Into<Vec<u8>>) -> Self {
        let headers = vec![("content-type", kind.into())];
        Self { status: 200, headers, body: body.into() }
    }

    /// A reply of the media type that a file of this name has.
    pub fn file(name: &str, body: impl Into<Vec<u8>>) -> Self {
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        let is_text = kind.type_() == mime_guess::mime::TEXT;
        let charset = if is_text { "; charset=utf-8" } else { "" };
        Self::of(&format!("{kind}{charset}"), body)
    }

    /// A value as JSON.
    pub fn json(value: impl Serialize) -> Self {
        let body = serde_json::to_vec(&value).expect("our types are JSON");
        Self::of("application/json", body)
    }

    /// Why a request came to nothing, in the viewer's language.
    pub fn refusal(status: u16, why: Message, words: &Catalogue) -> Self {
        let error = serde_json::json!({ "error": words.say(why) });
        Self { status, ..Self::json(error) }
    }

    /// The same, with one more header.
    pub fn with(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.into()));
        self
    }
}

impl From<Download> for Reply {
    fn from(Download { name, bytes }: Download) -> Self {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.');
        let escaped = utf8_percent_encode(&name, ESCAPED);
        let saved = format!("attachment; filename*=UTF-8''{escaped}");
        Self::file(&name, bytes).with("content-disposition", &saved)
    }
}

impl From<Reply> for Answer {
    fn from(reply: Reply) -> Self {
        Self::Reply(Box::new(|_| Ok(reply)))
    }
}

pub(super) fn json(value: impl Serialize) -> Answer {
    Reply::json(value).into()
}

pub(super) fn download(file: Download) -> Answer {
    Reply::from(file).into()
}

/// A view that says whether the request's changes are stored, and so must
/// wait until that is known.
pub(super) fn once_stored<T: Serialize>(
    view: impl FnOnce(&App) -> Result<T> + Send + 'static,
) -> Answer {
    Answer::Reply(Box::new(|app| view(app).map(Reply::json)))
}
