//! The changes that have not been stored.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::Change;
use super::change::Key;
use crate::limits;

/// The latest change to each record, in the order that the records first
/// changed. So a room comes before its seats, and a long wait costs no more
/// than the records that were touched in it.
#[derive(Default)]
pub struct Backlog {
    changes: BTreeMap<Key, (u64, Change)>,
    count: u64,
    /// The records that have changed since a mirror last asked.
    changed: BTreeSet<Key>,
}

impl Backlog {
    pub fn push(&mut self, mut change: Change) {
        match &change {
            Change::RoomDeleted(room) => self.forget_room(room),
            Change::SeatDeleted(seat) => {
                self.forget_games(&[seat.clone()].into())
            }
            Change::Expiry(cutoff) => self.expire(*cutoff),
            _ => {}
        }
        self.count += 1;
        let (key, mut place) = (change.key(), self.count);
        if let Some((first_place, earlier)) = self.changes.remove(&key) {
            change.absorb(earlier);
            // A list's deletion and an expiry go by the sittings before them.
            if !matches!(key, Key::List(_) | Key::Expiry) {
                place = first_place;
            }
        }
        self.changed.insert(key.clone());
        self.changes.insert(key, (place, change));
    }

    /// Sets a record, at its place in the order, as a mirror has it.
    pub fn restore(&mut self, key: Key, placed: Option<(u64, Change)>) {
        self.count = self.count.max(placed.as_ref().map_or(0, |it| it.0));
        match placed {
            Some(placed) => self.changes.insert(key, placed),
            None => self.changes.remove(&key),
        };
    }

    pub fn take_changed(&mut self) -> BTreeSet<Key> {
        std::mem::take(&mut self.changed)
    }

    pub fn placed(&self, key: &Key) -> Option<(u64, &Change)> {
        self.changes.get(key).map(|(place, change)| (*place, change))
    }

    pub fn get(&self, key: &Key) -> Option<&Change> {
        self.changes.get(key).map(|(_, change)| change)
    }

    /// Every change, in no useful order.
    pub fn iter(&self) -> impl Iterator<Item = &Change> {
        self.changes.values().map(|(_, change)| change)
    }

    /// Every change, in the order to store them.
    pub fn in_order(&self) -> Vec<&Change> {
        let mut all = Vec::from_iter(self.changes.values());
        all.sort_unstable_by_key(|(place, _)| place);
        all.into_iter().map(|(_, change)| change).collect()
    }

    pub fn len(&self) -> usize {
        self.changes.len()
    }

    pub fn clear(&mut self) {
        self.changes.clear();
        self.changed.clear();
    }

    fn forget_room(&mut self, id: &str) {
        let mut seats = BTreeSet::new();
        self.changes.retain(|_, (_, change)| match change {
            Change::Seat(room, seat) if room == id => {
                seats.insert(seat.id.clone());
                false
            }
            Change::RoomShow(room, ..) => room != id,
            _ => true,
        });
        self.forget_games(&seats);
    }

    fn forget_games(&mut self, seats: &BTreeSet<String>) {
        self.changes.retain(|_, (_, change)| {
            !matches!(change, Change::Attempt(seat, _) if seats.contains(seat))
        });
    }

    /// Keeps a backlog that is never stored within the archive's own limits.
    fn expire(&mut self, cutoff: Timestamp) {
        let touched = |change: &Change| match change {
            Change::Sitting(sitting) => Some(sitting.touched),
            Change::Challenge { touched, .. } => Some(*touched),
            _ => None,
        };
        let mut times = Vec::from_iter(self.iter().filter_map(touched));
        times.sort_unstable();
        let last_kept = times.into_iter().nth_back(2 * limits::SITTINGS);
        let cutoff = last_kept.map_or(cutoff, |time| time.max(cutoff));
        self.changes
            .retain(|_, (_, it)| touched(it).is_none_or(|at| at >= cutoff));
        self.changed.retain(|key| self.changes.contains_key(key));
    }
}
