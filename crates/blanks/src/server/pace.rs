//! Does what a room's show says is due, for as long as anyone is watching.

use std::sync::Arc;

use blanks_app::room::{Reach, Room};
use blanks_app::show::Next;
use blanks_app::{App, lock};
use blanks_core::solver::Cancel;
use tokio::task::JoinSet;

use super::live::Audience;
use super::state::Server;
use super::thinkers::Asker;

/// Keeps a room's show moving until the result is dropped. Every live stream
/// holds one of these, and they take over from each other.
pub fn keep_pace(
    server: &Arc<Server>,
    audience: &Arc<Audience>,
) -> JoinSet<Option<()>> {
    let (server, audience) = (Arc::clone(server), Arc::clone(audience));
    let mut task = JoinSet::new();
    task.spawn(Pacer { server, audience }.run());
    task
}

struct Pacer {
    server: Arc<Server>,
    audience: Arc<Audience>,
}

impl Pacer {
    /// Ends when the room is closed.
    async fn run(self) -> Option<()> {
        let _baton = match self.audience.baton.try_lock() {
            Ok(held) => {
                // Time that passed with nobody watching must not count.
                self.change(Room::restart_wait).await?;
                held
            }
            Err(_) => self.audience.baton.lock().await,
        };
        let mut changes = self.audience.hosts.subscribe();
        loop {
            changes.mark_unchanged();
            match self.next().await? {
                Next::Person => changes.changed().await.ok()?,
                Next::Thought(job) => {
                    let asker = Asker::Game(self.audience.id.clone());
                    let thinking = self.server.thinkers.run(
                        asker,
                        Cancel::default(),
                        || job.run(),
                    );
                    let thought = thinking.await.ok()?;
                    self.change(|room, app| room.conclude(app, thought))
                        .await?;
                }
                Next::Tick { id, after, .. } => tokio::select! {
                    _ = changes.changed() => {}
                    () = tokio::time::sleep(after) => {
                        self.change(move |room, app| room.tick(app, id)).await?;
                    }
                },
            }
        }
    }

    async fn next(&self) -> Option<Next> {
        let room = Arc::clone(&self.audience.room);
        self.server
            .work(move |server| Ok(lock(&room).next(&server.app)))
            .await
            .ok()?
    }

    async fn change(
        &self,
        change: impl FnOnce(&mut Room, &App) + Send + 'static,
    ) -> Option<()> {
        let audience = Arc::clone(&self.audience);
        let changing = self.server.work(move |server| {
            change(&mut lock(&audience.room), &server.app);
            audience.tell(Reach::Everyone);
            Ok(())
        });
        changing.await.ok()
    }
}
