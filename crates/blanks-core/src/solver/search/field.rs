//! The candidates of one search, laid out for counting and splitting.

use multiversion::multiversion;

use super::memo::scatter;
use crate::alphabet::Letter;
use crate::board::{Board, Cell};
use crate::lexicon::{Code, Lexicon};

/// The letters that are counted side by side.
const LANES: usize = 32;

/// Where a letter stands in a word, as a small number. Words with the same
/// number give the same reply to that letter.
pub type Reply = u16;

/// The reply of a word that lacks the letter.
pub const MISS: Reply = 0;

/// A letter that could be guessed, and how many candidates hold it. The
/// order puts the most frequent first, and ties alphabetically.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice(u64);

impl Choice {
    fn new(letter: usize, holders: u32) -> Self {
        Self(u64::from(!holders) << 8 | letter as u64)
    }

    /// The letter's index in the list's alphabet.
    pub fn letter(self) -> usize {
        (self.0 & 0xff) as usize
    }

    /// How many candidates hold it.
    pub fn holders(self) -> u32 {
        !(self.0 >> 8) as u32
    }
}

/// Entries that fit one board. A search calls them words, and numbers them
/// from 0.
pub struct Field {
    letters: Vec<Letter>,
    /// For each [`LANES`] letters of the alphabet, every word's replies.
    replies: Vec<Vec<[Reply; LANES]>>,
    reply_count: usize,
    hashes: Vec<u64>,
}

impl Field {
    /// Lays out these entries, which all fit the board.
    pub fn new(lexicon: &Lexicon, board: &Board, ids: &[usize]) -> Self {
        let letters = lexicon.alphabet().letters().to_vec();
        let is_blank = |&place: &usize| board.cells()[place] == Cell::Blank;
        let blanks = Vec::from_iter((0..board.cells().len()).filter(is_blank));
        let mut numbers = ReplyNumbers::new(blanks.len());
        let mut replies = vec![
            vec![[MISS; LANES]; ids.len()];
            letters.len().div_ceil(LANES)
        ];
        for (word, &id) in ids.iter().enumerate() {
            let codes = lexicon.entry(id).codes();
            for (blank, &place) in blanks.iter().enumerate() {
                let letter = codes.get(place).copied().and_then(Code::letter);
                let Some(letter) = letter.map(usize::from) else { continue };
                let reply = &mut replies[letter / LANES][word][letter % LANES];
                *reply = numbers.extend(*reply, blank);
            }
        }
        let hashes = (0..ids.len() as u64).map(scatter).collect();
        Self { letters, replies, reply_count: numbers.count(), hashes }
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.hashes.len()
    }

    /// A word's share in the hash of a set.
    pub fn hash(&self, word: u32) -> u64 {
        self.hashes[word as usize]
    }

    /// The letter at an index of the alphabet.
    pub fn letter(&self, index: usize) -> Letter {
        self.letters[index]
    }

    /// One more than the greatest [`Reply`].
    pub fn reply_count(&self) -> usize {
        self.reply_count
    }

    /// Looks up each word's reply to one letter.
    pub fn replies_to(&self, letter: usize) -> impl Fn(u32) -> Reply {
        let rows = &self.replies[letter / LANES][..];
        move |word| rows[word as usize][letter % LANES]
    }

    /// Appends the letters that tell some of these words from the others.
    pub fn choices(&self, words: &[u32], choices: &mut Vec<Choice>) {
        for (block, rows) in self.replies.iter().enumerate() {
            let (holders, mut telling) = census(rows, words);
            while telling != 0 {
                let lane = telling.trailing_zeros() as usize;
                choices.push(Choice::new(block * LANES + lane, holders[lane]));
                telling &= telling - 1;
            }
        }
    }
}

/// How many words hold each letter, and a bit for each letter that they do
/// not all answer alike.
#[multiversion(targets = "simd")]
fn census(rows: &[[Reply; LANES]], words: &[u32]) -> ([u32; LANES], u32) {
    let first = rows[words[0] as usize];
    let (mut holders, mut differences) = ([0; LANES], [0; LANES]);
    // Narrow counters fit twice as many letters in a register.
    for words in words.chunks(u16::MAX.into()) {
        let mut counts = [0u16; LANES];
        for &word in words {
            let row = &rows[word as usize];
            for lane in 0..LANES {
                counts[lane] += u16::from(row[lane] != MISS);
                differences[lane] |= row[lane] ^ first[lane];
            }
        }
        for lane in 0..LANES {
            holders[lane] += u32::from(counts[lane]);
        }
    }
    let mut telling = 0;
    for (lane, &difference) in differences.iter().enumerate() {
        telling |= u32::from(difference != 0) << lane;
    }
    (holders, telling)
}

/// Numbers the sets of blanks as they are met, in a trie.
struct ReplyNumbers {
    blanks: usize,
    children: Vec<Reply>,
}

impl ReplyNumbers {
    fn new(blanks: usize) -> Self {
        let blanks = blanks.max(1);
        Self { blanks, children: vec![MISS; blanks] }
    }

    fn count(&self) -> usize {
        self.children.len() / self.blanks
    }

    /// The number of a reply with one more blank filled. When the numbers
    /// run out the rest share the last, which only hides differences.
    fn extend(&mut self, reply: Reply, blank: usize) -> Reply {
        let slot = usize::from(reply) * self.blanks + blank;
        if self.children[slot] == MISS {
            let Ok(fresh) = Reply::try_from(self.count()) else {
                return Reply::MAX;
            };
            self.children[slot] = fresh;
            self.children.resize(self.children.len() + self.blanks, MISS);
        }
        self.children[slot]
    }
}
