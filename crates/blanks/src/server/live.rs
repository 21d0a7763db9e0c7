//! Live updates, as server-sent events.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use blanks_app::room::{Reach, Room, RoomKind, Viewer};
use blanks_app::words::Catalogue;
use blanks_app::{Shared, lock};
use tokio::sync::watch;

use super::fault::{Fault, Reply};
use super::guard::Visitor;
use super::pace::keep_pace;
use super::state::Server;

/// The least time between two events. Changes within it become one event.
const BREATH: Duration = Duration::from_millis(100);

/// Those who are watching each room, by the room's key.
#[derive(Default)]
pub struct Audiences(Mutex<HashMap<String, Weak<Audience>>>);

/// Those who are watching one room.
pub struct Audience {
    /// The room's key.
    pub id: String,
    /// The room, which stays loaded while it is watched.
    pub room: Shared<Room>,
    /// Told of each change that the host's pages show.
    pub hosts: watch::Sender<()>,
    players: watch::Sender<()>,
    /// Held by the one watcher whose task is running a show's clock.
    pub baton: tokio::sync::Mutex<()>,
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

    fn of(&self, id: &str, room: Shared<Room>) -> Arc<Audience> {
        let mut all = lock(&self.0);
        all.get(id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let (hosts, players, baton) = Default::default();
            let audience = Arc::new(Audience {
                id: id.into(),
                room,
                hosts,
                players,
                baton,
            });
            all.retain(|_, other| other.strong_count() > 0);
            all.insert(id.into(), Arc::downgrade(&audience));
            audience
        })
    }
}

impl Audience {
    /// Tells of a change.
    pub fn tell(&self, reach: Reach) {
        self.hosts.send_replace(());
        if reach == Reach::Everyone {
            self.players.send_replace(());
        }
    }
}

/// One page's place in an audience.
struct Watcher {
    server: Arc<Server>,
    room: Shared<Room>,
    viewer: Viewer,
    words: &'static Catalogue,
    changes: watch::Receiver<()>,
    pause: Duration,
    /// Whatever must last for as long as the stream does.
    _held: Box<dyn Send + Sync>,
}

/// Streams a viewer's view of a room: now, and again after each change, until
/// there is none to give. Every event is a whole view, so a page that
/// reconnects has missed nothing.
pub async fn stream(
    server: Arc<Server>,
    id: String,
    viewer: Viewer,
    Visitor { words, afar, .. }: Visitor,
) -> Reply<Response> {
    let asking = viewer.clone();
    let (audience, kind) = server
        .work(move |server| {
            let room = server.app.room(&id)?;
            // A stream cannot say why it has nothing, so this says it first.
            lock(&room).view(&server.app, &asking, words)?;
            let kind = lock(&room).heading().kind;
            Ok((server.audiences.of(&id, room), kind))
        })
        .await?;
    let own = match (&viewer, afar) {
        (Viewer::Seat(seat), Some(_)) => {
            Some(server.limits.guest_stream(seat)?)
        }
        _ => None,
    };
    let is_player = matches!(viewer, Viewer::Seat(_));
    let permit = is_player
        .then(|| Arc::clone(&server.limits.streams).try_acquire_owned());
    let permit = permit.transpose().map_err(|_| Fault::TooMany)?;
    let mut changes =
        if is_player { &audience.players } else { &audience.hosts }
            .subscribe();
    changes.mark_changed();
    let pacer =
        (kind == RoomKind::Show).then(|| keep_pace(&server, &audience));
    let (room, pause) = (Arc::clone(&audience.room), Duration::ZERO);
    let _held = Box::new((own, permit, pacer, audience));
    let watcher =
        Watcher { server, room, viewer, words, changes, pause, _held };
    let events = futures_util::stream::unfold(watcher, Watcher::next);
    Ok(Sse::new(events).keep_alive(KeepAlive::default()).into_response())
}

impl Watcher {
    async fn next(mut self) -> Option<(Result<Event, axum::Error>, Self)> {
        tokio::time::sleep(std::mem::replace(&mut self.pause, BREATH)).await;
        self.changes.changed().await.ok()?;
        let (room, viewer, words) =
            (Arc::clone(&self.room), self.viewer.clone(), self.words);
        let view = self.server.work(move |server| {
            Ok(lock(&room).view(&server.app, &viewer, words)?)
        });
        Some((Event::default().json_data(view.await.ok()?), self))
    }
}
