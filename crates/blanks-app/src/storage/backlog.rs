//! The changes that have not been stored.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;

use super::Change;
use super::expiry::{Passing, expired};
use crate::records::Key;

/// The latest change to each record, in the order that the records first
/// changed. So a room comes before its seats, and a long wait costs no more
/// than the records that were touched in it.
#[derive(Default)]
pub struct Backlog {
    changes: BTreeMap<Subject, (u64, Change)>,
    count: u64,
}

/// What a change is to.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Record(Key),
    Expiry,
    Seat(String),
    Attempt(String),
    RoomShow(String),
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
        let subject = Subject::of(&change);
        let mut place = self.count;
        if let Some((first_place, earlier)) = self.changes.remove(&subject) {
            absorb(&mut change, earlier);
            // A list's deletion and an expiry go by the sittings before them.
            if !matches!(change, Change::List(_) | Change::Expiry(_)) {
                place = first_place;
            }
        }
        self.changes.insert(subject, (place, change));
    }

    /// The change to a record, if there is one.
    pub fn get(&self, key: Key) -> Option<&Change> {
        self.changes.get(&Subject::Record(key)).map(|(_, change)| change)
    }

    /// Whether the seat with this key has changed or gone.
    pub fn has_seat(&self, id: &str) -> bool {
        self.changes.contains_key(&Subject::Seat(id.into()))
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
        let passing = self.iter().filter_map(|change| match change {
            Change::Sitting(sitting) => Some(Passing::from(&**sitting)),
            Change::Challenge(challenge) => Some(challenge.into()),
            _ => None,
        });
        for key in expired(passing.collect(), cutoff) {
            self.changes.remove(&Subject::Record(key));
        }
    }
}

impl Subject {
    fn of(change: &Change) -> Self {
        Self::Record(match change {
            Change::Game { spare, .. } => Key::Game(spare.clone()),
            Change::Deck(list, _) => Key::Deck(list.clone()),
            Change::Show { spare, .. } => Key::Show(spare.clone()),
            Change::List(version) => Key::List(version.id.clone()),
            Change::Sitting(sitting) => Key::Sitting(sitting.id.clone()),
            Change::Challenge(it) => Key::Challenge(it.id.clone()),
            Change::Room(room, _) => Key::Room(room.id.clone()),
            Change::RoomDeleted(id) => Key::Room(id.clone()),
            Change::Register(register) => Key::Register(register.id.clone()),
            Change::RegisterDeleted(id) => Key::Register(id.clone()),
            Change::Expiry(_) => return Self::Expiry,
            Change::Seat(_, seat) => return Self::Seat(seat.id.clone()),
            Change::SeatDeleted(id) => return Self::Seat(id.clone()),
            Change::Attempt(_, it) => return Self::Attempt(it.id.clone()),
            Change::RoomShow(room, ..) => return Self::RoomShow(room.clone()),
        })
    }
}

/// Makes a change stand for an earlier one that was never stored.
fn absorb(change: &mut Change, earlier: Change) {
    match (change, earlier) {
        (Change::Game { before, .. }, Change::Game { before: first, .. }) => {
            *before = first;
        }
        (
            Change::Show { unchanged, before, .. },
            Change::Show { unchanged: stored, before: first, .. },
        ) => {
            *unchanged = stored.min(*unchanged);
            *before = first;
        }
        (Change::RoomShow(.., log), Change::RoomShow(.., first)) => {
            log.unchanged = log.unchanged.min(first.unchanged);
        }
        _ => {}
    }
}
