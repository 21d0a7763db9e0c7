//! All that the server holds, and its housekeeping.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use axum::extract::State;
use jiff::Timestamp;

use super::address::Address;
use super::database::Database;
use super::fault::{Fault, Reply};
use super::host::HostKey;
use super::limits::{self, Limits};
use super::rooms::Room;
use super::shelf::Shelf;
use super::solo::Sitting;
use crate::output::notice;

/// How a handler asks for the [`App`].
pub type Shared = State<Arc<App>>;

/// The state that every request shares.
pub struct App {
    /// How the server is reached.
    pub address: Address,
    /// What proves that a request is the host's.
    pub key: HostKey,
    /// Where everything is kept.
    pub database: Database,
    /// What each visitor has used of their allowance.
    pub limits: Limits,
    /// The lists, ready to play.
    pub shelf: Shelf,
    /// The rooms in use.
    pub rooms: Loaded<Room>,
    /// The sittings in use.
    pub sittings: Loaded<Mutex<Sitting>>,
}

impl App {
    /// Opens the database, and lets go of whatever has expired since.
    pub fn new(address: Address) -> Result<Self> {
        let database = Database::open()?;
        let key = HostKey::load(database.is_saving());
        let (limits, shelf, rooms, sittings) = Default::default();
        let app =
            Self { address, key, database, limits, shelf, rooms, sittings };
        app.tidy();
        Ok(app)
    }

    /// The link that makes a browser the host's, and opens a list if given.
    pub fn host_link(&self, list: Option<&str>) -> String {
        let link = format!("{}/host/{}", self.address.local(), self.key);
        list.map_or(link.clone(), |id| format!("{link}?list={id}"))
    }

    /// Does work that may wait for a lock, the disk or the solver, away from
    /// the threads that serve connections.
    pub async fn work<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&Self) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let done = tokio::task::spawn_blocking(move || work(&self)).await;
        done.map_err(|error| Fault::from(anyhow::Error::from(error)))?
    }

    /// Tidies up every few minutes, for ever.
    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(120)).await;
            let app = Arc::clone(&self);
            tokio::task::spawn_blocking(move || app.tidy()).await.ok();
        }
    }

    fn tidy(&self) {
        let now = Timestamp::now();
        if let Err(fault) =
            self.close_rooms_idle_since(now - limits::IDLE_ROOM)
        {
            notice(format_args!("Idle rooms could not be closed. {fault}"));
        }
        self.database.keep(|store| {
            store.forget_sittings(now - limits::IDLE_SITTING, limits::SITTINGS)
        });
        self.limits.tidy();
        // After a failed write, memory has moves that the database lacks.
        if !self.database.has_failed() {
            self.rooms.unload_unused();
            self.sittings.unload_unused();
        }
    }
}

/// The one copy in memory of each thing that has been loaded by its key.
pub struct Loaded<T>(Mutex<HashMap<String, Arc<T>>>);

impl<T> Default for Loaded<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Loaded<T> {
    /// The thing with this key, loaded if need be.
    pub fn get(
        &self,
        id: &str,
        load: impl FnOnce() -> Reply<T>,
    ) -> Reply<Arc<T>> {
        let mut all = lock(&self.0);
        if let Some(loaded) = all.get(id) {
            return Ok(Arc::clone(loaded));
        }
        let loaded = Arc::new(load()?);
        all.insert(id.to_owned(), Arc::clone(&loaded));
        Ok(loaded)
    }

    /// Forgets a thing that has changed or gone.
    pub fn unload(&self, id: &str) {
        lock(&self.0).remove(id);
    }

    fn unload_unused(&self) {
        lock(&self.0).retain(|_, loaded| Arc::strong_count(loaded) > 1);
    }
}

/// Takes a lock. One request's panic must not stop a whole class.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
