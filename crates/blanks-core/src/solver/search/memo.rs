//! What a search has learned about the sets of words that it has met.

use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;

/// Limits on a cost. It is known exactly when they meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// No play within the search's width costs less.
    pub lower: u32,
    /// Some play costs no more.
    pub upper: u32,
}

impl Bounds {
    /// What is known before any search.
    pub const OPEN: Self = Self { lower: 0, upper: u32::MAX };
}

/// A set of words, with the misses left to find one of them.
#[derive(Clone, Copy)]
pub struct Key {
    /// The set's first word.
    pub first: u32,
    /// The sum of a [`scatter`] of each word, and of the misses left.
    pub hash: u64,
}

/// A fixed number that looks random, by SplitMix64's finaliser.
pub fn scatter(number: u64) -> u64 {
    let z = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

type Shard = HashTable<(u64, Bounds)>;

/// A table for each word, of the sets that begin with it.
///
/// Threads only ever work on sets with no word in common. So none waits for
/// a lock or sees another's results early, and a search visits the same
/// nodes however many threads it has.
pub struct Memo(Vec<Mutex<Shard>>);

impl Memo {
    /// An empty memo for sets of this many words.
    pub fn new(words: usize) -> Self {
        Self((0..words).map(|_| Mutex::default()).collect())
    }

    /// What is known of a set.
    pub fn get(&self, key: Key) -> Bounds {
        let table = self.table(key);
        let found = table.find(key.hash, |entry| entry.0 == key.hash);
        found.map_or(Bounds::OPEN, |entry| entry.1)
    }

    /// Replaces what is known of a set.
    pub fn set(&self, key: Key, bounds: Bounds) {
        self.table(key)
            .entry(key.hash, |entry| entry.0 == key.hash, |entry| entry.0)
            .insert((key.hash, bounds));
    }

    /// Forgets the lower bounds, which a wider search may beat.
    pub fn widen(&mut self) {
        for table in &mut self.0 {
            let table =
                table.get_mut().unwrap_or_else(PoisonError::into_inner);
            table.iter_mut().for_each(|entry| entry.1.lower = 0);
        }
    }

    fn table(&self, key: Key) -> MutexGuard<'_, Shard> {
        let table = &self.0[key.first as usize];
        table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
