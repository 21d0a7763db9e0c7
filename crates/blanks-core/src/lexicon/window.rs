//! Text read 16 bytes at a time. A loop over a word's bytes mispredicts where
//! it will stop, and a dictionary has many words.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

/// How many bytes are read together.
pub const WIDTH: usize = size_of::<u128>();

/// In each byte, a bit that ASCII letters have. The next bit down is a letter's
/// case.
const LETTER_BITS: u128 = u128::from_le_bytes([0x40; WIDTH]);

/// The hash of a text, whatever the case of its ASCII letters.
#[derive(Clone, Copy, Default)]
pub struct Hash(pub u64);

impl Hash {
    pub fn of(text: &str) -> Self {
        let add = |hash: Self, bytes: &[u8]| {
            let mut window = [0; WIDTH];
            window[..bytes.len()].copy_from_slice(bytes);
            hash.then(&window, bytes.len())
        };
        text.as_bytes().chunks(WIDTH).fold(Self::default(), add)
    }

    /// Takes in the start of a window, which is at least one byte.
    #[inline]
    pub fn then(self, window: &[u8; WIDTH], len: usize) -> Self {
        let bytes = u128::from_le_bytes(*window) << (8 * (WIDTH - len));
        let lowered = bytes | (bytes & LETTER_BITS) >> 1;
        Self(FixedState::with_seed(self.0).hash_one(lowered))
    }
}
