//! Where the solver runs: on threads that give way to everything else, shared
//! fairly among those who ask, and only for as long as they wait.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, Weak};

use blanks_app::lock;
use blanks_core::solver::Cancel;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::fault::{Fault, Outcome};

/// How many jobs run at once.
const AT_ONCE: usize = 4;
/// How many of those may be one asker's.
const EACH: usize = 2;

/// Whom some thinking is for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Asker {
    /// The host.
    Host,
    /// Whoever is at this address.
    Address(IpAddr),
    /// The computer players of the room with this key.
    Show(String),
    /// Whoever would think about the room or the sitting with this key.
    Game(String),
}

/// The queues for the solver.
pub struct Thinkers {
    all: Arc<Semaphore>,
    each: Mutex<HashMap<Asker, Weak<Semaphore>>>,
}

/// Stops a search whose asker has left.
struct Abandon(Cancel);

impl Drop for Abandon {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Thinkers {
    /// Empty queues. The threads that searches share give way from now on.
    pub fn new() -> Self {
        let pool =
            rayon::ThreadPoolBuilder::new().start_handler(|_| give_way());
        pool.build_global().ok();
        Self { all: Semaphore::new(AT_ONCE).into(), each: Mutex::default() }
    }

    /// Waits until nothing else is being thought about in a game.
    pub async fn alone_in(&self, game: &str) -> Outcome<OwnedSemaphorePermit> {
        self.admit(Asker::Game(game.into()), 1).await
    }

    /// Thinks, when it is this asker's turn. An asker has only a few places
    /// in the queue, so one who asks much does not keep the others waiting.
    /// If this future is dropped, the thinking is cancelled.
    pub async fn run<T: Send + 'static>(
        &self,
        asker: Asker,
        cancel: Cancel,
        think: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        let _abandon = Abandon(cancel);
        let own = self.admit(asker, EACH).await?;
        let any = Arc::clone(&self.all).acquire_owned().await;
        let (done, result) = oneshot::channel();
        let thread = std::thread::Builder::new().spawn(move || {
            // Held here, so that work still winding down still counts.
            let _permits = (own, any);
            give_way();
            done.send(think()).ok();
        });
        thread.map_err(Fault::broken)?;
        result.await.map_err(Fault::broken)
    }

    async fn admit(
        &self,
        asker: Asker,
        places: usize,
    ) -> Outcome<OwnedSemaphorePermit> {
        let queue = {
            let mut each = lock(&self.each);
            each.retain(|_, queue| queue.strong_count() > 0);
            let known = each.get(&asker).and_then(Weak::upgrade);
            let queue = known.unwrap_or_else(|| Semaphore::new(places).into());
            each.insert(asker, Arc::downgrade(&queue));
            queue
        };
        queue.acquire_owned().await.map_err(Fault::broken)
    }
}

/// Lowers this thread's priority. Elsewhere than on Linux that would lower
/// the whole server's, so there only the queues protect it.
fn give_way() {
    #[cfg(target_os = "linux")]
    rustix::process::nice(12).ok();
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    /// Starts thinking that ends only when it is cancelled.
    fn hog(
        thinkers: &Arc<Thinkers>,
        began: &mpsc::Sender<Cancel>,
    ) -> tokio::task::JoinHandle<()> {
        let thinkers = Arc::clone(thinkers);
        let began = began.clone();
        let cancel = Cancel::default();
        let watched = cancel.clone();
        let think = move || {
            began.send(watched.clone()).ok();
            while !watched.is_cancelled() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        };
        let asker = Asker::Address([127, 0, 0, 1].into());
        tokio::spawn(
            async move { drop(thinkers.run(asker, cancel, think).await) },
        )
    }

    #[tokio::test(flavor = "multi_thread")]
    async fn one_asker_cannot_take_every_thinker_and_leaving_stops_theirs() {
        let (thinkers, (began, running)) =
            (Arc::new(Thinkers::new()), mpsc::channel());
        let hogs =
            Vec::from_iter((0..3 * AT_ONCE).map(|_| hog(&thinkers, &began)));
        let searches = Vec::from_iter(running.iter().take(EACH));
        let answer = thinkers.run(Asker::Host, Cancel::default(), || 42).await;
        assert_eq!((answer.ok(), running.try_iter().count()), (Some(42), 0));
        for hog in hogs {
            hog.abort();
            hog.await.ok();
        }
        assert!(searches.iter().all(Cancel::is_cancelled));
    }
}
