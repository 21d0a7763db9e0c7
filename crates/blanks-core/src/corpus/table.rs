//! Runs of words in order, each with a share, packed into a byte or three.
//!
//! A run's key is its tokens side by side. An entry is one number, at seven
//! bits a byte: the gap from the last key, times [`LEVELS`], plus the level
//! of its share. The index has a line for each block of entries, with the
//! first one's key as a `u64` and its place as a `u32`.

use std::sync::LazyLock;

use super::Token;

/// How many sizes of share there are.
const LEVELS: usize = 24;
/// A share is stored as minus its logarithm, in these steps.
const STEP: f32 = 0.55;

static SHARES: LazyLock<[f32; LEVELS]> = LazyLock::new(|| {
    std::array::from_fn(|level| (-STEP * level as f32).exp())
});

/// One line of an index.
type Line = [u8; 12];

/// The runs of one length.
#[derive(Default)]
pub struct Table {
    index: &'static [Line],
    entries: &'static [u8],
}

/// The words that follow one context.
pub struct Row {
    cursor: Cursor,
    /// The key of the context with no word after it, which holds `leftover`.
    context: u64,
    /// The chance that the row's own shares leave to a shorter context.
    leftover: f32,
}

impl Table {
    /// A table from its two sections.
    pub fn new(index: &'static [u8], entries: &'static [u8]) -> Self {
        Self { index: index.as_chunks().0, entries }
    }

    /// The words that follow a context, if any are known.
    pub fn row(&self, context: &[Token]) -> Option<Row> {
        let then = |key: u64, token: &Token| {
            (key | u64::from(token.0.get())) << u16::BITS
        };
        let context = context.iter().fold(0, then);
        let Self { index, entries } = *self;
        let mut cursor = Cursor {
            later: index,
            entries,
            place: 0,
            end: 0,
            key: 0,
            level: 0,
        };
        let leftover = cursor.seek(context)?;
        Some(Row { cursor, context, leftover })
    }
}

impl Row {
    /// The chance of a word here, given its chance after a shorter context.
    /// Ask about the words in the order of their tokens.
    #[inline]
    pub fn chance(&mut self, word: Option<Token>, shorter: f32) -> f32 {
        let key = word.map(|token| self.context | u64::from(token.0.get()));
        let own = key.and_then(|key| self.cursor.seek(key));
        own.unwrap_or(0.0) + self.leftover * shorter
    }
}

/// A place in a table, which only moves forwards.
struct Cursor {
    /// The index of the blocks after this one.
    later: &'static [Line],
    entries: &'static [u8],
    /// Where the next entry starts, and where this block ends.
    place: usize,
    end: usize,
    /// The entry last read.
    key: u64,
    level: usize,
}

impl Cursor {
    /// The share of a key that is not before any sought so far.
    #[inline]
    fn seek(&mut self, key: u64) -> Option<f32> {
        if self.later.first().is_some_and(|line| key_of(line) <= key) {
            self.enter_block_of(key);
        }
        while self.key < key && self.place < self.end {
            self.read();
        }
        (self.key == key).then(|| SHARES[self.level])
    }

    fn enter_block_of(&mut self, key: u64) {
        // Within a row the block is usually near, so look there first.
        let is_passed = |line: &Line| key_of(line) <= key;
        let mut reach = 1;
        while self.later.get(reach).is_some_and(is_passed) {
            reach *= 16;
        }
        let near = &self.later[..reach.min(self.later.len())];
        let (passed, later) =
            self.later.split_at(near.partition_point(is_passed));
        let line = &passed[passed.len() - 1];
        (self.later, self.key, self.place) =
            (later, key_of(line), start_of(line));
        self.end = later.first().map_or(self.entries.len(), start_of);
        self.read();
    }

    #[inline]
    fn read(&mut self) {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = self.entries[self.place];
            number |= u64::from(byte & 0x7F) << shift;
            (self.place, shift) = (self.place + 1, shift + 7);
            if byte < 0x80 {
                break;
            }
        }
        self.key += number / LEVELS as u64;
        self.level = (number % LEVELS as u64) as usize;
    }
}

fn key_of(&[key @ .., _, _, _, _]: &Line) -> u64 {
    u64::from_le_bytes(key)
}

fn start_of(&[.., a, b, c, d]: &Line) -> usize {
    u32::from_le_bytes([a, b, c, d]) as usize
}
