//! All that one running Blanks holds, and its housekeeping.

use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use jiff::Timestamp;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::fields::BadField;
use crate::lists::ReadyList;
use crate::loaded::Loaded;
use crate::records::Key;
use crate::room::Room;
use crate::sitting::Sitting;
use crate::storage::{Archive, Change, Failure, Journal, Notice};
use crate::{Platform, Result, limits, lock};

/// What every sitting, room and show is played within.
pub struct App {
    pub(crate) platform: Arc<dyn Platform>,
    journal: Arc<Mutex<Journal>>,
    pub(crate) live: Arc<Live>,
    /// Within [`Self::together`], the changes so far.
    gathered: Option<Mutex<Vec<Change>>>,
}

/// What an app holds only while it runs.
#[derive(Default)]
pub(crate) struct Live {
    /// The last time that [`App::now`] gave, in microseconds.
    latest: AtomicI64,
    pub packs: Loaded<ReadyList>,
    pub saved_lists: Loaded<ReadyList>,
    /// Held while a list or a register is saved, so that two saves see each
    /// other. Only whoever holds it may lock several rooms.
    pub editing: Mutex<()>,
    pub sittings: Loaded<Mutex<Sitting>>,
    pub rooms: Loaded<Mutex<Room>>,
    /// The room of each seat that has been asked for lately.
    pub seats: Mutex<HashMap<String, String>>,
    /// The rooms whose players' devices a restart has locked out.
    pub locked_out: Mutex<BTreeSet<String>>,
    /// Whether the solver's page is for everyone even while a room is open.
    pub allows_solver: AtomicBool,
}

impl App {
    /// An app that holds nothing yet but what its archive has.
    pub fn new(
        platform: impl Platform + 'static,
        archive: impl Archive + 'static,
    ) -> Self {
        Self::on(Arc::new(platform), archive)
    }

    pub(crate) fn on(
        platform: Arc<dyn Platform>,
        archive: impl Archive + 'static,
    ) -> Self {
        Self {
            platform,
            journal: Arc::new(Journal::new(Box::new(archive)).into()),
            live: Arc::default(),
            gathered: None,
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
        self.live.rooms.unload_unused();
        self.live.sittings.unload_unused();
        // An import may have changed them.
        self.live.saved_lists.clear();
        lock(&self.live.seats).clear();
        closed
    }

    /// Forgets whatever was made from a record that has since changed.
    pub fn forget(&self, key: &Key) {
        match key {
            Key::List(id) => self.live.saved_lists.unload(id),
            Key::Sitting(id) => self.live.sittings.unload(id),
            Key::Room(id) => {
                self.live.rooms.unload(id);
                lock(&self.live.seats).retain(|_, room| room != id);
            }
            _ => {}
        }
    }

    /// A new key: 128 random bits, which nobody can guess or collide with.
    pub fn new_id(&self) -> String {
        format!("{:032x}", self.platform.random())
    }

    /// The key that a request has chosen for what it makes, so that it is
    /// safe to send twice; or else a new one.
    pub(crate) fn chosen_id(&self, key: Option<String>) -> Result<String> {
        let id = key.unwrap_or_else(|| self.new_id());
        if id.len() != 32 || !id.bytes().all(|it| it.is_ascii_hexdigit()) {
            return Err(BadField::named("key").into());
        }
        Ok(id)
    }

    /// The time, in whole microseconds as it is stored. It never gives the
    /// same one twice, so times also tell saves apart and put them in order.
    pub(crate) fn now(&self) -> Timestamp {
        let now = self.platform.now();
        self.live.latest.fetch_max(now.as_microsecond(), Ordering::Relaxed);
        let unique = self.live.latest.fetch_add(1, Ordering::Relaxed);
        Timestamp::from_microsecond(unique).unwrap_or(now)
    }

    /// A source of chance: the same each time for a seed, and else fresh.
    pub(crate) fn chance(&self, seed: Option<u64>) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(|| self.seed()))
    }

    pub(crate) fn seed(&self) -> u64 {
        self.platform.random() as u64
    }

    /// Stores all that some work saves in one transaction, or none of it if
    /// the work fails. The work does not see its own saves in what it reads.
    /// Whatever it changes must stay locked until this returns.
    pub(crate) fn together<T>(
        &self,
        work: impl FnOnce(&Self) -> Result<T>,
    ) -> Result<T> {
        let within = Self {
            platform: Arc::clone(&self.platform),
            journal: Arc::clone(&self.journal),
            live: Arc::clone(&self.live),
            gathered: Some(Mutex::default()),
        };
        let done = work(&within)?;
        let changes = within.gathered.iter();
        self.save(changes.flat_map(|it| std::mem::take(&mut *lock(it))));
        Ok(done)
    }

    /// Stores changes together, or queues them until they can be stored.
    pub(crate) fn save(&self, changes: impl IntoIterator<Item = Change>) {
        let changes = Vec::from_iter(changes);
        if let Some(gathered) = &self.gathered {
            return lock(gathered).extend(changes);
        }
        let outdated = Vec::from_iter(changes.iter().filter_map(outdates));
        self.journal().save(changes);
        outdated.iter().for_each(|key| self.forget(key));
    }

    pub(crate) fn journal(&self) -> MutexGuard<'_, Journal> {
        lock(&self.journal)
    }
}

/// The record that a change leaves out of date in memory, if there is one.
/// A sitting or a room is itself the maker of its other changes.
fn outdates(change: &Change) -> Option<Key> {
    match change {
        Change::List(version) => Some(Key::List(version.id.clone())),
        Change::RoomDeleted(id) => Some(Key::Room(id.clone())),
        _ => None,
    }
}
