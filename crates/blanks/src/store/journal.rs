//! The store as a game uses it: if saving fails, play goes on unsaved.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};

use super::{Store, why};

/// A store that never fails. Its first error turns it off, and leaves one
/// warning for the player. Clones share the store and the warning.
#[derive(Clone, Default)]
pub struct Journal(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    store: Option<Store>,
    warning: Option<String>,
}

impl State {
    fn failed(error: &anyhow::Error) -> Self {
        let warning = format!("Playing on without saving: {}.", why(error));
        Self { store: None, warning: Some(warning) }
    }
}

impl Journal {
    /// A journal on the usual database.
    pub fn open() -> Self {
        let state = match Store::open_usual() {
            Ok(store) => State { store: Some(store), warning: None },
            Err(error) => State::failed(&error),
        };
        Self(Arc::new(Mutex::new(state)))
    }

    /// A journal that neither reads nor writes.
    pub fn off() -> Self {
        Self::default()
    }

    /// The result of using the store, or `None` if it is off or fails.
    pub fn with<T>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T>,
    ) -> Option<T> {
        let mut state = self.lock();
        let store = state.store.as_mut()?;
        let path = store.connection.path().unwrap_or_default().to_owned();
        let result = work(store).context(path);
        result.inspect_err(|error| *state = State::failed(error)).ok()
    }

    /// Why nothing is being saved, the first time that this is asked.
    pub fn take_warning(&self) -> Option<String> {
        self.lock().warning.take()
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
