//! Runs a show's timers and computers, for as long as anyone is watching.

use std::sync::Arc;
use std::time::Duration;

use blanks_core::show::{Command, Move, Refusal, Sender, Thought};
use tokio::task::JoinSet;

use super::Show;
use crate::web::app::App;
use crate::web::database::Database;
use crate::web::fault::{Fault, Reply};
use crate::web::rooms::{Activity, Audience, Reach, Room};

/// After this many time-outs in a row, the players have evidently left with
/// the stage still on. The show pauses, so that its room can expire.
const DESERTED: usize = 12;

/// What a show needs next.
enum Need {
    /// Nothing, until someone acts.
    Nothing,
    /// A tick for the wait with this id, after so long.
    Tick(usize, Duration),
    /// A computer's thinking.
    Thought(Box<dyn FnOnce() -> Thought + Send>),
}

/// Keeps a room's show moving, if it has one, until the result is dropped.
/// Every live stream holds one of these, and they take over from each other.
pub fn keep_pace(app: &Arc<App>, room: &Arc<Room>) -> JoinSet<Option<()>> {
    let (app, room) = (Arc::clone(app), Arc::clone(room));
    let mut task = JoinSet::new();
    task.spawn(Pacer { app, room }.run());
    task
}

/// Its methods give `None` for a room that is closed or has no show.
struct Pacer {
    app: Arc<App>,
    room: Arc<Room>,
}

impl Pacer {
    async fn run(self) -> Option<()> {
        let baton = self.read(|show| Arc::clone(&show.baton)).await?;
        let _baton = match baton.try_lock() {
            Ok(held) => {
                // Time that passed with nobody watching must not count.
                self.change(|show, _| show.session.restart_wait()).await?;
                held
            }
            Err(_) => baton.lock().await,
        };
        let mut changes = self.room.watch(&Audience::Stage);
        loop {
            changes.mark_unchanged();
            match self.read(Show::need).await? {
                Need::Nothing => changes.changed().await.ok()?,
                Need::Thought(job) => self.think(job).await?,
                Need::Tick(id, wait) => tokio::select! {
                    _ = changes.changed() => {}
                    () = tokio::time::sleep(wait) => {
                        self.change(move |show, db| show.tick(id, db)).await?;
                    }
                },
            }
        }
    }

    async fn think(
        &self,
        job: impl FnOnce() -> Thought + Send + 'static,
    ) -> Option<()> {
        let thinkers = Arc::clone(&self.app.limits.thinkers);
        let permit = thinkers.acquire_owned().await.ok()?;
        let thinking = Arc::clone(&self.app).work(move |_| {
            let _permit = permit;
            Ok(job())
        });
        let thought = thinking.await.ok()?;
        self.change(|show, _| show.session.conclude(thought)).await
    }

    async fn read<T: Send + 'static>(
        &self,
        read: fn(&Show) -> T,
    ) -> Option<T> {
        let room = Arc::clone(&self.room);
        let reading = Arc::clone(&self.app).work(move |_| {
            Ok(room.read(|saved, activity| match activity {
                Activity::Show(show) if saved.open => Some(read(show)),
                _ => None,
            }))
        });
        reading.await.ok()?
    }

    async fn change(
        &self,
        change: impl FnOnce(&mut Show, &Database) + Send + 'static,
    ) -> Option<()> {
        let room = Arc::clone(&self.room);
        let changing = move |app: &App| -> Reply<()> {
            room.act(&app.database, |activity| {
                let Activity::Show(show) = activity else {
                    return Err(Fault::refused(Refusal::NotNow));
                };
                change(show, &app.database);
                Ok(Reach::Everyone)
            })
        };
        Arc::clone(&self.app).work(changing).await.ok()
    }
}

impl Show {
    fn need(&self) -> Need {
        let (session, referee) = (&self.session, self.session.referee());
        match (session.job(), referee.due().zip(session.time_left())) {
            _ if referee.is_paused() || !self.has_started() => Need::Nothing,
            (Some(job), _) => Need::Thought(Box::new(job)),
            (None, Some((due, left))) => Need::Tick(due.id, left),
            (None, None) => Need::Nothing,
        }
    }

    fn tick(&mut self, id: usize, database: &Database) {
        let before = self.session.referee().moves().len();
        self.session.tick(id);
        let moves = self.session.referee().moves();
        let Some(step) = moves.get(before) else { return };
        self.turns.advance(Some(step));
        if is_deserted(moves) {
            self.handle(Sender::Host, Command::Pause).ok();
        }
        self.save(database);
    }
}

/// A show that is resumed gets as many time-outs again.
fn is_deserted(moves: &[Move]) -> bool {
    let missed = moves.iter().rev().take_while(|&it| *it == Move::TimeUp);
    let missed = missed.count();
    missed > 0 && missed.is_multiple_of(DESERTED)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_run_of_time_outs_means_that_everyone_has_left() {
        let after = |missed| {
            let run = vec![Move::TimeUp; missed];
            is_deserted(&[&[Move::TimeUp, Move::Pass], &*run].concat())
        };
        assert_eq!(Vec::from_iter((0..30).filter(|&n| after(n))), [12, 24]);
    }
}
