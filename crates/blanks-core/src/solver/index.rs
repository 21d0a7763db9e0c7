//! Bitsets that find the entries which fit a board.
//!
//! The entries of one length share a [`BitTable`], with a row of bits for each
//! place and letter. A board picks rows, and its matches are what is left
//! after keeping some rows and removing others.

use std::sync::{Arc, LazyLock, OnceLock};

use multiversion::multiversion;

use super::appeal::appeal;
use crate::alphabet::{Letter, MAX_LETTERS, graphemes};
use crate::board::{Board, Cell};
use crate::corpus::Corpus;
use crate::lexicon::{Code, Length, Lexicon, MAX_ENTRY_CHARS};

/// The entries that one `u64` stands for.
const BLOCK: usize = 64;

/// Which letters a blank may hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blanks {
    /// Only untried ones, since a guess reveals a letter everywhere.
    Hangman,
    /// Those on show too.
    Crossword,
}

/// A list and its tables, each built when a board first needs it.
pub struct Index {
    lexicon: Arc<Lexicon>,
    /// What weighs the entries, if the list brings no corpus of its own.
    pub corpus: Option<&'static LazyLock<Corpus>>,
    lengths: OnceLock<Vec<Tables>>,
}

/// What is worked out for the entries of one length.
#[derive(Default)]
struct Tables {
    table: OnceLock<BitTable>,
    /// The [`appeal`] of each.
    appeals: OnceLock<Vec<f32>>,
}

impl Index {
    /// An index with nothing built yet.
    pub fn new(lexicon: Arc<Lexicon>) -> Self {
        Self { lexicon, corpus: None, lengths: OnceLock::new() }
    }

    /// The list that it indexes.
    pub fn lexicon(&self) -> &Arc<Lexicon> {
        &self.lexicon
    }

    /// The entries that fit a board.
    pub fn fit(&self, board: &Board, blanks: Blanks) -> Fit<'_> {
        let lexicon = &*self.lexicon;
        let empty = || (0..=MAX_ENTRY_CHARS).map(|_| Tables::default());
        let lengths = self.lengths.get_or_init(|| empty().collect());
        // No entry is empty, so that length serves a board too long for any.
        let len = Some(board.cells().len()).filter(|&it| it < lengths.len());
        let len = len.unwrap_or(0);
        let (entries, tables) = (lexicon.of_length(len), &lengths[len]);
        let table =
            tables.table.get_or_init(|| BitTable::new(lexicon, entries, len));
        let rows = table.rows_for(lexicon, board, blanks);
        let bits = rows.map(|rows| sift(table, &rows)).unwrap_or_default();
        let (corpus, ids) = (self.corpus, &entries.ids);
        let appeals = &tables.appeals;
        let mut fit = Fit { lexicon, corpus, ids, appeals, table, bits };
        fit.check_marks(board);
        fit.check_forms(board);
        fit.drop_refused(board);
        fit
    }
}

/// Rows of bits, with one bit for each entry of some length.
struct BitTable {
    entries: usize,
    length: usize,
    letters: usize,
    /// For each place, a row for each letter and one for all marks. Then the
    /// same for each number of times that one is in an entry.
    rows: Vec<u64>,
    /// The rows of the entries that hold each letter again, a block at a time,
    /// so that counting can skip the blocks with no match.
    holders: Vec<u64>,
}

/// The rows that a match must be in, and those it must not.
struct Rows {
    keep: Vec<usize>,
    remove: Vec<usize>,
}

impl BitTable {
    fn new(lexicon: &Lexicon, all: &Length, length: usize) -> Self {
        let (entries, letters) =
            (all.ids.len(), lexicon.alphabet().letters().len());
        let blocks = entries.div_ceil(BLOCK);
        let rows = vec![0; (2 * length + 1) * (letters + 1) * blocks];
        let holders = Vec::with_capacity(letters * blocks);
        let mut table = Self { entries, length, letters, rows, holders };
        let chunks = all.codes.chunks(BLOCK * length.max(1));
        chunks.enumerate().for_each(|(block, codes)| table.fill(block, codes));
        table
    }

    /// Sets one block of every row, working in a column that fits the cache.
    fn fill(&mut self, block: usize, codes: &[Code]) {
        let blocks = self.blocks();
        let mut column = vec![0; self.rows.len() / blocks];
        let mut times = [0; MAX_LETTERS + 1];
        for (bit, entry) in codes.chunks(self.length).enumerate() {
            times[..=self.letters].fill(0_u8);
            for (place, code) in entry.iter().enumerate() {
                let letter = code.letter();
                let before = &mut times[self.row(0, letter)];
                column[self.row(place, letter)] |= 1 << bit;
                column[self.more_than(usize::from(*before), letter)] |=
                    1 << bit;
                *before += 1;
            }
        }
        let holders = &column[self.more_than(0, Some(0))..][..self.letters];
        self.holders.extend(holders);
        // Most rows stay empty, and memory that is never written costs nothing.
        for (row, bits) in self.rows.chunks_exact_mut(blocks).zip(column) {
            if bits != 0 {
                row[block] = bits;
            }
        }
    }

    fn blocks(&self) -> usize {
        self.entries.div_ceil(BLOCK)
    }

    /// The row of a letter, or of the marks, at a place.
    fn row(&self, place: usize, letter: Option<u8>) -> usize {
        place * (self.letters + 1) + letter.map_or(0, |l| usize::from(l) + 1)
    }

    /// The row of the entries that have it more than so many times.
    fn more_than(&self, times: usize, letter: Option<u8>) -> usize {
        self.row(self.length + times, letter)
    }

    /// What a board asks of the rows; `None` if nothing here can fit it.
    fn rows_for(
        &self,
        lexicon: &Lexicon,
        board: &Board,
        blanks: Blanks,
    ) -> Option<Rows> {
        if self.entries == 0 {
            return None;
        }
        let mut keep = Vec::with_capacity(self.length);
        let mut shown = [0_u8; MAX_LETTERS + 1];
        let mut barred = Vec::with_capacity(self.length + 1);
        barred.push(None);
        for (place, cell) in board.cells().iter().enumerate() {
            if *cell != Cell::Blank {
                let letter = lexicon.code_of(cell)?.letter();
                keep.push(self.row(place, letter));
                shown[self.row(0, letter)] += 1;
                if blanks == Blanks::Hangman
                    && !barred.contains(&letter)
                    && !board.is_pencilled(place)
                {
                    barred.push(letter);
                }
            }
        }
        // No blank hides a letter that a match has only as often as is shown.
        let hidden = barred.into_iter().map(|letter| {
            self.more_than(usize::from(shown[self.row(0, letter)]), letter)
        });
        let missed = board.missed().iter().filter_map(|&letter| {
            let index = lexicon.alphabet().index_of(letter)?;
            Some(self.more_than(0, Some(index as u8)))
        });
        Some(Rows { keep, remove: hidden.chain(missed).collect() })
    }
}

/// The entries that are in every row to keep and in none to remove.
#[multiversion(targets = "simd")]
fn sift(table: &BitTable, rows: &Rows) -> Vec<u64> {
    let blocks = table.blocks();
    let mut bits = vec![u64::MAX; blocks];
    bits[blocks - 1] >>= blocks * BLOCK - table.entries;
    for (rows, flip) in [(&rows.keep, 0), (&rows.remove, u64::MAX)] {
        for row in rows {
            let row = &table.rows[row * blocks..][..blocks];
            for (bits, row) in bits.iter_mut().zip(row) {
                *bits &= row ^ flip;
            }
        }
    }
    bits
}

/// How many bits are set.
#[multiversion(targets = "simd")]
fn count_bits(bits: &[u64]) -> usize {
    let mut count = 0;
    for block in bits {
        count += block.count_ones() as usize;
    }
    count
}

/// How many of these entries hold each letter.
#[multiversion(targets = "simd")]
fn count_holders(table: &BitTable, bits: &[u64]) -> Vec<u64> {
    let mut counts = vec![0; table.letters];
    for (block, &bits) in bits.iter().enumerate() {
        if bits != 0 {
            let holders = &table.holders[block * table.letters..];
            for (count, holders) in counts.iter_mut().zip(holders) {
                *count += u64::from((bits & holders).count_ones());
            }
        }
    }
    counts
}

/// The entries that fit one board.
pub struct Fit<'a> {
    lexicon: &'a Lexicon,
    corpus: Option<&'static LazyLock<Corpus>>,
    ids: &'a [u32],
    appeals: &'a OnceLock<Vec<f32>>,
    table: &'a BitTable,
    bits: Vec<u64>,
}

impl Fit<'_> {
    /// How many there are.
    pub fn count(&self) -> usize {
        count_bits(&self.bits)
    }

    /// Their numbers, in the list's order.
    pub fn ids(&self) -> Vec<usize> {
        self.slots().map(|slot| self.ids[slot] as usize).collect()
    }

    /// Their numbers, each with the chance that a person would choose it.
    pub fn shares(&self) -> Vec<(usize, f64)> {
        let appeals = self.appeals.get_or_init(|| {
            let corpus =
                self.lexicon.corpus().or(self.corpus.map(LazyLock::force));
            let entries =
                self.ids.iter().map(|&id| self.lexicon.entry(id as _));
            entries.map(|entry| appeal(entry, corpus)).collect()
        });
        let weigh =
            |at: usize| (self.ids[at] as usize, f64::from(appeals[at]));
        let weights = Vec::from_iter(self.slots().map(weigh));
        let total: f64 = weights.iter().map(|&(_, weight)| weight).sum();
        weights.into_iter().map(|(id, weight)| (id, weight / total)).collect()
    }

    /// How many of them hold each letter that the board has not tried, in
    /// alphabetical order and without the zeros.
    pub fn letters(&self, board: &Board) -> Vec<(Letter, usize)> {
        let alphabet = self.lexicon.alphabet();
        let mut shown = [false; MAX_LETTERS];
        for index in board.revealed().filter_map(|l| alphabet.index_of(l)) {
            shown[index] = true;
        }
        let counts = count_holders(self.table, &self.bits);
        let mut letters = Vec::with_capacity(counts.len());
        for (index, count) in counts.into_iter().enumerate() {
            if count > 0 && !shown[index] {
                letters.push((alphabet.letters()[index], count as usize));
            }
        }
        letters
    }

    fn slots(&self) -> impl Iterator<Item = usize> {
        self.bits.iter().enumerate().flat_map(|(block, &bits)| {
            let without_lowest =
                |&bits: &u64| Some(bits & bits.wrapping_sub(1));
            std::iter::successors(Some(bits), without_lowest)
                .take_while(|&bits| bits != 0)
                .map(move |bits| {
                    block * BLOCK + bits.trailing_zeros() as usize
                })
        })
    }

    fn drop_refused(&mut self, board: &Board) {
        for wrong in board.refused() {
            let lettering = self.lexicon.lettering();
            let letters = lettering.letters(wrong);
            let keys = self.lexicon.alphabet().letters();
            for slot in Vec::from_iter(self.slots()) {
                let entry = self.lexicon.entry(self.ids[slot] as usize);
                let codes = entry.codes().iter().filter_map(|it| it.letter());
                if codes.map(|it| &keys[usize::from(it)]).eq(&letters)
                    && lettering.spells(wrong, entry.text())
                {
                    self.bits[slot / BLOCK] &= !(1 << (slot % BLOCK));
                }
            }
        }
    }

    /// The rows say only which key is at a place, not which of its forms.
    fn check_forms(&mut self, board: &Board) {
        let forms = Vec::from_iter(board.forms());
        if forms.is_empty() {
            return;
        }
        let lettering = self.lexicon.lettering();
        let is_plain = forms.iter().all(|it| it.1.is_ascii());
        for slot in Vec::from_iter(self.slots()) {
            let text = self.lexicon.entry(self.ids[slot] as usize).text();
            let agrees = |&(place, form): &(usize, &str)| {
                graphemes(text)
                    .nth(place)
                    .is_some_and(|it| lettering.shown(it) == form)
            };
            if !(is_plain && text.is_ascii() || forms.iter().all(agrees)) {
                self.bits[slot / BLOCK] &= !(1 << (slot % BLOCK));
            }
        }
    }

    /// The rows say only that some mark is at a place, not which.
    fn check_marks(&mut self, board: &Board) {
        for (place, cell) in board.cells().iter().enumerate() {
            if !matches!(cell, Cell::Space | Cell::Mark { .. }) {
                continue;
            }
            let mark = self.lexicon.code_of(cell);
            for slot in Vec::from_iter(self.slots()) {
                let entry = self.lexicon.entry(self.ids[slot] as usize);
                if Some(entry.codes()[place]) != mark {
                    self.bits[slot / BLOCK] &= !(1 << (slot % BLOCK));
                }
            }
        }
    }
}
