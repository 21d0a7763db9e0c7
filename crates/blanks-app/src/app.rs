//! All that one running Blanks holds, and its housekeeping.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::sync::{Mutex, MutexGuard};

use jiff::Timestamp;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::fields::BadField;
use crate::lists::ReadyList;
use crate::loaded::Loaded;
use crate::room::Room;
use crate::sitting::Sitting;
use crate::storage::{Archive, Change, Failure, Journal, Notice};
use crate::{Platform, Result, limits, lock};

/// What every sitting, room and show is played within.
pub struct App {
    pub(crate) platform: Box<dyn Platform>,
    journal: Mutex<Journal>,
    /// The last time that [`Self::now`] gave, in microseconds.
    latest: AtomicI64,
    pub(crate) packs: Loaded<ReadyList>,
    pub(crate) saved_lists: Loaded<ReadyList>,
    /// Held while a list or a register is saved,
    /// so that two saves see each other.
    pub(crate) editing: Mutex<()>,
    pub(crate) sittings: Loaded<Mutex<Sitting>>,
    pub(crate) rooms: Loaded<Mutex<Room>>,
    /// The room of each seat that has been asked for lately.
    pub(crate) seats: Mutex<HashMap<String, String>>,
    /// Whether the solver's page is the host's alone while a room is open.
    pub(crate) bars_solver: AtomicBool,
}

impl App {
    /// With no archive, everything lasts only as long as the app.
    pub fn new(
        platform: impl Platform + 'static,
        archive: Option<Box<dyn Archive>>,
    ) -> Self {
        let (latest, packs, saved_lists, editing) = Default::default();
        let (sittings, rooms, seats) = Default::default();
        Self {
            platform: Box::new(platform),
            journal: Journal::new(archive).into(),
            latest,
            packs,
            saved_lists,
            editing,
            sittings,
            rooms,
            seats,
            bars_solver: false.into(),
        }
    }

    /// Whether everything so far will survive a restart.
    pub fn is_saving(&self) -> bool {
        self.journal().is_saving()
    }

    /// Tries again to store whatever could not be stored.
    pub fn catch_up(&self) -> Result<(), Failure> {
        self.journal().catch_up()
    }

    /// Lets go of the archive, which is then free to close.
    pub fn close(&self) {
        self.journal().close();
    }

    /// What the owner should be told, each thing once.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.journal().take_notices()
    }

    /// Lets go of whatever has expired or is not in use, and gives the keys
    /// of the rooms that it closed.
    pub fn tidy(&self) -> Vec<String> {
        let now = self.now();
        let closed = self.close_rooms_idle_since(now - limits::IDLE_ROOM);
        self.save([Change::Expiry(now - limits::IDLE_SITTING)]);
        self.rooms.unload_unused();
        self.sittings.unload_unused();
        // An import may have changed them.
        self.saved_lists.clear();
        lock(&self.seats).clear();
        closed
    }

    /// A new key: 128 random bits, which nobody can guess or collide with.
    pub fn new_id(&self) -> String {
        format!("{:032x}", self.platform.random())
    }

    /// The key that a request has chosen for what it makes, so that it is
    /// safe to send twice; or else a new one.
    pub(crate) fn chosen_id(&self, key: Option<String>) -> Result<String> {
        let id = key.unwrap_or_else(|| self.new_id());
        match id.len() == 32 && id.bytes().all(|it| it.is_ascii_hexdigit()) {
            true => Ok(id),
            false => Err(BadField::named("key").into()),
        }
    }

    /// The time, in whole microseconds as it is stored. It never gives the
    /// same one twice, so times also tell saves apart and put them in order.
    pub(crate) fn now(&self) -> Timestamp {
        let now = self.platform.now();
        self.latest.fetch_max(now.as_microsecond(), Ordering::Relaxed);
        let unique = self.latest.fetch_add(1, Ordering::Relaxed);
        Timestamp::from_microsecond(unique).unwrap_or(now)
    }

    /// A source of chance: the same each time for a seed, and else fresh.
    pub(crate) fn chance(&self, seed: Option<u64>) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(|| self.seed()))
    }

    pub(crate) fn seed(&self) -> u64 {
        self.platform.random() as u64
    }

    /// Stores changes together, or queues them until they can be stored.
    pub(crate) fn save(&self, changes: impl IntoIterator<Item = Change>) {
        self.journal().save(changes);
    }

    pub(crate) fn journal(&self) -> MutexGuard<'_, Journal> {
        lock(&self.journal)
    }
}
