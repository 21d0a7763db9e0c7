//! Remembers the entries so far, to know a duplicate.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::window::Hash;

const SHELVES: usize = 1024;

/// Each entry's hash and number, shelved by how it begins. Long lists are
/// nearly always sorted, so the shelf in use stays in the processor's cache,
/// where one large table would miss it for every entry.
pub struct Seen(Vec<HashTable<(u32, u32)>>);

impl Seen {
    pub fn new() -> Self {
        Self(vec![HashTable::new(); SHELVES])
    }

    /// Notes an entry by the text that was hashed. Gives `false` if an earlier
    /// entry `is_same`.
    #[inline(always)]
    pub fn claim(
        &mut self,
        (text, hash): (&str, Hash),
        id: u32,
        is_same: impl Fn(u32) -> bool,
    ) -> bool {
        let letter =
            |at| text.as_bytes().get(at).map_or(0, |it| usize::from(it & 31));
        let shelf = &mut self.0[letter(0) * 32 + letter(1)];
        let hash = (hash.0 >> 32) as u32;
        let is_match =
            |&(other, id): &(u32, u32)| other == hash && is_same(id);
        match shelf.entry(spread(hash), is_match, |&(hash, _)| spread(hash)) {
            Entry::Occupied(_) => false,
            Entry::Vacant(slot) => {
                slot.insert((hash, id));
                true
            }
        }
    }
}

/// A `HashTable` reads both ends of a 64-bit hash.
pub fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
