//! The candidates of one search, laid out for counting and splitting.

use std::collections::BTreeMap;

use multiversion::multiversion;

use super::memo::scatter;
use crate::alphabet::{Letter, graphemes};
use crate::board::{Board, Cell};
use crate::lexicon::{Code, Lexicon};

/// The letters that are counted side by side.
const LANES: usize = 32;

/// Where a letter stands in a word, and in what forms, as a small number.
/// Words with the same
/// number give the same reply to that letter.
pub type Reply = u16;

/// One word's replies to a block of letters.
type Row = [Reply; LANES];

/// The reply of a word that lacks the letter.
pub const MISS: Reply = 0;

/// A letter that could be guessed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Choice {
    /// Its index in the list's alphabet.
    pub letter: u8,
    /// How many words hold it.
    pub holders: u32,
}

/// Entries that fit one board. A search calls them words, and numbers them
/// from 0.
pub struct Field {
    letters: Vec<Letter>,
    /// For each [`LANES`] letters of the alphabet, every word's replies.
    replies: Vec<Vec<Row>>,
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
            for (place, form) in forms(lexicon, id, board) {
                let Some(letter) = codes[place].letter().map(usize::from)
                else {
                    continue;
                };
                let reply = &mut replies[letter / LANES][word][letter % LANES];
                *reply = numbers.vary(*reply, (place, form));
            }
        }
        let hashes = (0..ids.len() as u64).map(scatter).collect();
        Self { letters, replies, reply_count: numbers.count(), hashes }
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.hashes.len()
    }

    /// The work of visiting one set, beside that in an alphabet of a few
    /// dozen letters: there are that many times more to count and to try.
    pub fn weight(&self) -> u64 {
        (self.letters.len() / LANES).max(1) as u64
    }

    /// A word's share in the hash of a set.
    pub fn hash(&self, word: u32) -> u64 {
        self.hashes[word as usize]
    }

    /// The letter at an index of the alphabet.
    pub fn letter(&self, index: u8) -> Letter {
        self.letters[usize::from(index)]
    }

    /// One more than the greatest [`Reply`].
    pub fn reply_count(&self) -> usize {
        self.reply_count
    }

    /// Looks up each word's reply to one letter.
    pub fn replies_to(&self, letter: u8) -> impl Fn(u32) -> Reply {
        let letter = usize::from(letter);
        let rows = &self.replies[letter / LANES][..];
        move |word| rows[word as usize][letter % LANES]
    }

    /// Appends the letters that tell some of these words from the others,
    /// most frequent first and then alphabetically.
    pub fn choices(&self, words: &[u32], choices: &mut Vec<Choice>) {
        let start = choices.len();
        for (block, rows) in self.replies.iter().enumerate() {
            census(rows, words, (block * LANES) as u8, choices);
        }
        if self.replies.len() > 1 {
            choices[start..].sort_by_key(|choice| !choice.holders);
        }
    }
}

/// The blanks at which an entry would show more than its key, and what.
fn forms(lexicon: &Lexicon, id: usize, board: &Board) -> Vec<(usize, String)> {
    let entry = lexicon.entry(id);
    if entry.text().is_ascii() {
        return Vec::new();
    }
    let lettering = lexicon.lettering();
    let cells = graphemes(entry.text()).zip(entry.codes()).enumerate();
    let form = |(place, (cell, code)): (usize, (&str, &Code))| {
        let key = lexicon.alphabet().letters()[usize::from(code.letter()?)];
        let is_told = !cell.is_ascii()
            && board.cells()[place] == Cell::Blank
            && board.tells_forms_of(key);
        let shown = is_told.then(|| lettering.shown(cell))?;
        (!shown.chars().eq([key.as_char()])).then_some((place, shown))
    };
    cells.filter_map(form).collect()
}

/// [`Field::choices`] for one block of letters, which begins at `base`.
#[multiversion(targets = "simd")]
fn census(rows: &[Row], words: &[u32], base: u8, choices: &mut Vec<Choice>) {
    let holders = telling_holders(rows, words);
    let keys: [i32; LANES] = std::array::from_fn(|lane| {
        (holders[lane] * LANES as u32) as i32 - lane as i32
    });
    // Ranking by all pairs has no branches, and beats a sort at this size.
    let mut ranks = [0u32; LANES];
    for key in keys {
        for lane in 0..LANES {
            ranks[lane] += u32::from(key > keys[lane]);
        }
    }
    let start = choices.len();
    choices.resize(start + LANES, Choice::default());
    let ranked = &mut choices[start..][..LANES];
    for lane in 0..LANES {
        let (letter, holders) = (base + lane as u8, holders[lane]);
        ranked[ranks[lane] as usize % LANES] = Choice { letter, holders };
    }
    choices.truncate(start + holders.iter().filter(|&&h| h > 0).count());
}

/// How many words hold each letter, or 0 if they all answer it alike.
#[inline(always)]
fn telling_holders(rows: &[Row], words: &[u32]) -> [u32; LANES] {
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
    std::array::from_fn(|lane| {
        holders[lane] * u32::from(differences[lane] != 0)
    })
}

/// Numbers the sets of blanks as they are met, in a trie.
struct ReplyNumbers {
    blanks: usize,
    children: Vec<Reply>,
    /// The replies that differ from another by the form at one place.
    variants: BTreeMap<(Reply, (usize, String)), Reply>,
}

impl ReplyNumbers {
    fn new(blanks: usize) -> Self {
        let blanks = blanks.max(1);
        Self {
            blanks,
            children: vec![MISS; blanks],
            variants: BTreeMap::new(),
        }
    }

    fn count(&self) -> usize {
        self.children.len() / self.blanks
    }

    /// The number of a reply with one more blank filled.
    fn extend(&mut self, reply: Reply, blank: usize) -> Reply {
        let slot = usize::from(reply) * self.blanks + blank;
        if self.children[slot] == MISS {
            self.children[slot] = self.fresh();
        }
        self.children[slot]
    }

    /// The number of a reply that shows this form at a place.
    fn vary(&mut self, reply: Reply, form: (usize, String)) -> Reply {
        let variant = (reply, form);
        let known = self.variants.get(&variant).copied();
        let number = known.unwrap_or_else(|| self.fresh());
        self.variants.insert(variant, number);
        number
    }

    /// When the numbers run out the rest share the last, which only hides
    /// differences.
    fn fresh(&mut self) -> Reply {
        let Ok(fresh) = Reply::try_from(self.count()) else {
            return Reply::MAX;
        };
        self.children.resize(self.children.len() + self.blanks, MISS);
        fresh
    }
}
