//! Rooms whose players cannot reach them, because a restart has shut other
//! devices out. The host is asked to let them in, and a show waits.

use super::{Activity, Room};
use crate::{App, lock};

impl App {
    /// Has each of these rooms wait for its players, if it has any.
    pub fn lock_out(&self, rooms: impl IntoIterator<Item = String>) {
        let has_players = |id: &String| {
            self.room(id).is_ok_and(|room| lock(&room).has_players())
        };
        let waiting = rooms.into_iter().filter(has_players).collect();
        *lock(&self.live.locked_out) = waiting;
    }

    /// Whether any room waits for its players.
    pub fn has_locked_out(&self) -> bool {
        !lock(&self.live.locked_out).is_empty()
    }

    /// Ends every such wait, and gives the keys of the rooms that had one.
    pub fn let_in(&self) -> Vec<String> {
        let waiting = Vec::from_iter(lock(&self.live.locked_out).clone());
        for room in waiting.iter().filter_map(|id| self.room(id).ok()) {
            lock(&room).stop_waiting(self);
        }
        waiting
    }
}

impl Room {
    /// Whether it waits for its players to be let in.
    pub(super) fn is_locked_out(&self, app: &App) -> bool {
        self.heading.open
            && lock(&app.live.locked_out).contains(&self.heading.id)
    }

    /// Whether any device has a seat in it. One that watches a show has none.
    pub(super) fn has_players(&self) -> bool {
        match &self.activity {
            Activity::Class(_) => !self.seats.is_empty(),
            Activity::Show(show) => !show.phones.places().is_empty(),
        }
    }

    /// Goes on, if it was waiting, with the whole of the time on its clock.
    pub(super) fn stop_waiting(&mut self, app: &App) {
        let was_waiting = lock(&app.live.locked_out).remove(&self.heading.id);
        if was_waiting {
            self.restart_wait(app);
        }
    }
}
