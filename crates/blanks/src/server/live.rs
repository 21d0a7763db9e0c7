//! Live updates, as server-sent events, and the pace of a show that is watched.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use blanks_app::api::{Pace, Watch};
use blanks_app::records::RoomKind;
use blanks_app::room::{Reach, Room, Viewer};
use blanks_app::{Error, Shared, lock};
use tokio::sync::{OwnedSemaphorePermit, watch};
use tokio::task::JoinSet;

use super::api::think;
use super::fault::Outcome;
use super::guard::Visitor;
use super::state::Server;
use super::thinkers::Asker;

/// The least time between two events. Changes within it become one event.
const BREATH: Duration = Duration::from_millis(100);

/// Those who are watching each room, by the room's key.
#[derive(Default)]
pub struct Audiences(Mutex<HashMap<String, Weak<Audience>>>);

/// Those who are watching one room.
#[derive(Default)]
struct Audience {
    /// Told of each change that the host's pages show.
    hosts: watch::Sender<()>,
    players: watch::Sender<()>,
    /// Held by the one watcher whose task is keeping a show's pace.
    baton: tokio::sync::Mutex<()>,
}

impl Audiences {
    /// Tells of a change in the room with this key.
    pub fn tell(&self, room: &str, reach: Reach) {
        let audience = lock(&self.0).get(room).and_then(Weak::upgrade);
        audience.inspect(|audience| audience.tell(reach));
    }

    /// Tells the host's pages of a change that is in no one room.
    pub fn tell_every_host(&self) {
        let all = lock(&self.0);
        all.values()
            .filter_map(Weak::upgrade)
            .for_each(|it| it.tell(Reach::Host));
    }

    fn of(&self, room: &str) -> Arc<Audience> {
        let mut all = lock(&self.0);
        all.get(room).and_then(Weak::upgrade).unwrap_or_else(|| {
            let audience = Arc::default();
            all.retain(|_, other| other.strong_count() > 0);
            all.insert(room.into(), Arc::downgrade(&audience));
            audience
        })
    }
}

impl Audience {
    fn tell(&self, reach: Reach) {
        self.hosts.send_replace(());
        if reach == Reach::Everyone {
            self.players.send_replace(());
        }
    }
}

/// One page's place in an audience.
#[derive(Clone)]
struct Watcher {
    server: Arc<Server>,
    watch: Watch,
    audience: Arc<Audience>,
}

/// One live stream, with all that lasts for as long as it does.
struct Stream {
    watcher: Watcher,
    changes: watch::Receiver<()>,
    pause: Duration,
    /// A room that is held stays loaded, with its clock and its claims.
    _room: Shared<Room>,
    _permits: Vec<OwnedSemaphorePermit>,
    _pacer: JoinSet<Outcome<()>>,
}

/// Streams a viewer's view of a room: now, and again after each change, until
/// there is none to give. Every event is a whole view, so a page that
/// reconnects has missed nothing.
pub async fn stream(
    server: Arc<Server>,
    watch: Watch,
    visitor: Visitor,
) -> Outcome<Response> {
    let audience = server.audiences.of(&watch.room);
    let watcher = Watcher { server, watch, audience };
    let (room, kind) = watcher
        .work(|watch, app| {
            // A stream cannot say why it has nothing, so this says it first.
            watch.view(app)?;
            let room = app.room(&watch.room)?;
            let kind = lock(&room).heading().kind;
            Ok((room, kind))
        })
        .await?;
    let permits = watcher.permits(visitor)?;
    let mut pacer = JoinSet::new();
    if kind == RoomKind::Show {
        pacer.spawn(watcher.clone().keep_pace());
    }
    let stream = Stream {
        changes: watcher.changes(),
        watcher,
        pause: Duration::ZERO,
        _room: room,
        _permits: permits,
        _pacer: pacer,
    };
    let events = futures_util::stream::unfold(stream, Stream::next);
    Ok(Sse::new(events).keep_alive(KeepAlive::default()).into_response())
}

impl Stream {
    async fn next(mut self) -> Option<(Result<Event, axum::Error>, Self)> {
        tokio::time::sleep(std::mem::replace(&mut self.pause, BREATH)).await;
        self.changes.changed().await.ok()?;
        let view = self.watcher.work(Watch::view).await.ok()?;
        Some((Event::default().json_data(view), self))
    }
}

impl Watcher {
    /// The changes that its views show, beginning with one now.
    fn changes(&self) -> watch::Receiver<()> {
        let mut changes = match self.watch.viewer {
            Viewer::Seat(_) => self.audience.players.subscribe(),
            _ => self.audience.hosts.subscribe(),
        };
        changes.mark_changed();
        changes
    }

    /// Its share of the players' streams. The host's are not counted.
    fn permits(
        &self,
        visitor: Visitor,
    ) -> Result<Vec<OwnedSemaphorePermit>, Error> {
        let Viewer::Seat(seat) = &self.watch.viewer else { return Ok(vec![]) };
        let limits = &self.server.limits;
        let any = Arc::clone(&limits.streams).try_acquire_owned();
        let own = visitor.afar.map(|_| limits.guest_stream(seat));
        own.into_iter().chain([any.map_err(|_| Error::TooMany)]).collect()
    }

    /// Does what a show has due. Each of its watchers runs this, and they
    /// take over from each other.
    async fn keep_pace(self) -> Outcome<()> {
        let _baton = match self.audience.baton.try_lock() {
            Ok(held) => {
                self.work(Watch::begin_pacing).await?;
                self.audience.tell(Reach::Everyone);
                held
            }
            Err(_) => self.audience.baton.lock().await,
        };
        let mut changes = self.audience.hosts.subscribe();
        loop {
            changes.mark_unchanged();
            match self.work(Watch::pace).await? {
                Pace::Moved => {}
                Pace::Think(thinking) => {
                    let asker = Asker::Show(self.watch.room.clone());
                    think(&self.server, asker, thinking, |(), _| Ok(()))
                        .await?;
                }
                Pace::Rest(time) => {
                    let time = time.unwrap_or(Duration::MAX);
                    tokio::time::timeout(time, changes.changed()).await.ok();
                    continue;
                }
            }
            self.audience.tell(Reach::Everyone);
        }
    }

    async fn work<T: Send + 'static>(
        &self,
        work: fn(&Watch, &blanks_app::App) -> blanks_app::Result<T>,
    ) -> Outcome<T> {
        let watch = self.watch.clone();
        self.server.work(move |server| work(&watch, &server.app)).await
    }
}
