//! The one copy in memory of each thing that is in use.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Result;

/// Something that several requests may use, one at a time.
pub type Shared<T> = Arc<Mutex<T>>;

/// Takes a lock. One request's panic must not stop a whole class.
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Things by their keys. Each has its own slot, so that loading one keeps
/// nobody waiting for another.
pub struct Loaded<T>(Mutex<HashMap<String, Slot<T>>>);

type Slot<T> = Shared<Option<Arc<T>>>;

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
        load: impl FnOnce() -> Result<T>,
    ) -> Result<Arc<T>> {
        let slot = Arc::clone(lock(&self.0).entry(id.into()).or_default());
        let mut held = lock(&slot);
        if let Some(loaded) = &*held {
            return Ok(Arc::clone(loaded));
        }
        let loaded = load().inspect_err(|_| {
            // A wrong key must leave nothing behind, unless others await it.
            let mut all = lock(&self.0);
            if Arc::strong_count(&slot) == 2 {
                all.remove(id);
            }
        })?;
        Ok(Arc::clone(held.insert(loaded.into())))
    }

    /// All that are loaded.
    pub fn all(&self) -> Vec<Arc<T>> {
        let slots = Vec::from_iter(lock(&self.0).values().cloned());
        slots.iter().filter_map(|slot| lock(slot).clone()).collect()
    }

    /// Forgets a thing that has changed or gone.
    pub fn unload(&self, id: &str) {
        lock(&self.0).remove(id);
    }

    /// Forgets whatever nobody is using.
    pub fn unload_unused(&self) {
        lock(&self.0).retain(|_, slot| {
            Arc::strong_count(slot) > 1
                || lock(slot).iter().any(|it| Arc::strong_count(it) > 1)
        });
    }

    /// Forgets everything.
    pub fn clear(&self) {
        lock(&self.0).clear();
    }
}
