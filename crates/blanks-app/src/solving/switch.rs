//! Who may use the solver's page, on what, and when.

use std::sync::atomic::Ordering;

use serde::{Deserialize, Serialize};

use crate::lists::is_public;
use crate::storage::Rooms;
use crate::{App, Error, Result};

/// The host's choice. It lasts as long as the app, and begins as barred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SolverSwitch {
    /// Whether others may use the solver while a class or a show is open.
    pub during_rooms: bool,
}

impl App {
    /// How the host's switch stands.
    pub fn solver_switch(&self) -> SolverSwitch {
        let during_rooms = self.live.allows_solver.load(Ordering::Relaxed);
        SolverSwitch { during_rooms }
    }

    /// Sets the host's switch.
    pub fn turn_solver_switch(&self, switch: SolverSwitch) -> SolverSwitch {
        self.live.allows_solver.store(switch.during_rooms, Ordering::Relaxed);
        switch
    }

    /// Lets someone other than the host solve on this list, if they may. A
    /// saved list is refused before it is looked for, which tells nothing.
    pub(super) fn admit_to_solver(&self, list: &str) -> Result<()> {
        if !is_public(list) {
            return Err(Error::HostOnly);
        }
        let is_allowed = self.solver_switch().during_rooms
            || self.journal().rooms(Rooms::Open)?.is_empty();
        let off = || Error::Refused(message!("solver-off"));
        is_allowed.then_some(()).ok_or_else(off)
    }
}
