//! The store as the server uses it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;

use super::app::lock;
use super::fault::Reply;
use crate::output::notice;
use crate::store::{Store, why};

/// One connection, shared by every request.
pub struct Database {
    store: Mutex<Store>,
    on_disk: bool,
    failed: AtomicBool,
}

impl Database {
    /// The usual database or, if that is unusable, one in memory.
    pub fn open() -> Result<Self> {
        let usual = Store::open_usual().inspect_err(|error| {
            notice(format_args!("Serving without saving: {}.", why(error)));
        });
        let on_disk = usual.is_ok();
        let store = usual.or_else(|_| Store::in_memory())?.into();
        Ok(Self { store, on_disk, failed: false.into() })
    }

    /// Uses the store for something that the request cannot do without.
    pub fn with<T>(&self, work: impl FnOnce(&Store) -> Result<T>) -> Reply<T> {
        Ok(work(&lock(&self.store))?)
    }

    /// Stores a move. If that fails play goes on, and the host is told once.
    pub fn keep(&self, work: impl FnOnce(&Store) -> Result<()>) {
        if let Err(error) = work(&lock(&self.store))
            && !self.failed.swap(true, Ordering::Relaxed)
        {
            notice(format_args!(
                "Playing on without saving: {}.",
                why(&error)
            ));
        }
    }

    /// Whether a move could not be stored.
    pub fn has_failed(&self) -> bool {
        self.failed.load(Ordering::Relaxed)
    }

    /// Whether everything so far will survive a restart.
    pub fn is_saving(&self) -> bool {
        self.on_disk && !self.has_failed()
    }
}
