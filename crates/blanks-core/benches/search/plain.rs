//! The baseline: memoised branch and bound, written the obvious way.

use std::cmp::Reverse;

use foldhash::HashMap;

/// For each of A to Z, a bit for each place where the word has it.
pub type Word = [u64; 26];

/// A search over the most frequent few letters at each turn.
pub struct Plain {
    words: Vec<Word>,
    width: usize,
    /// For a set and the misses left: its losses, and whether that number
    /// is exact or only a lower bound.
    memo: HashMap<(Vec<u32>, u32), (u32, bool)>,
}

impl Plain {
    /// How many of these words can be found before this many misses.
    pub fn wins(words: Vec<Word>, width: usize, left: u32) -> u32 {
        let all = Vec::from_iter(0..words.len() as u32);
        let count = all.len() as u32;
        let mut search = Self { words, width, memo: HashMap::default() };
        count - search.losses(all, left, count + 1)
    }

    /// Exact if below the limit, and otherwise a lower bound.
    fn losses(&mut self, set: Vec<u32>, left: u32, limit: u32) -> u32 {
        if left == 0 || set.len() <= left as usize {
            return if left == 0 { set.len() as u32 } else { 0 };
        }
        let key = (set, left);
        match self.memo.get(&key) {
            Some(&(known, exact)) if exact || known >= limit => return known,
            _ => {}
        }
        let mut best = limit;
        for letter in self.letters(&key.0) {
            best = best.min(self.after(&key, letter, best));
        }
        self.memo.insert(key, (best, best < limit));
        best
    }

    /// The losses after one guess, taking the words that lack it first.
    fn after(
        &mut self,
        at: &(Vec<u32>, u32),
        letter: usize,
        limit: u32,
    ) -> u32 {
        let places = |&word: &u32| self.words[word as usize][letter];
        let mut set = at.0.clone();
        set.sort_by_key(places);
        let families = set.chunk_by(|a, b| places(a) == places(b));
        let left = |word| at.1 - u32::from(places(word) == 0);
        let families = Vec::from_iter(families.map(|f| (f, left(&f[0]))));
        let mut total = 0;
        for (family, left) in families {
            if total >= limit {
                break;
            }
            total += self.losses(family.to_vec(), left, limit - total);
        }
        total
    }

    /// The most frequent letters that split a set, or one that cannot miss.
    fn letters(&self, set: &[u32]) -> Vec<usize> {
        let first = &self.words[set[0] as usize];
        let (mut holders, mut splits) = ([0; 26], [false; 26]);
        for &word in set {
            for (letter, &places) in
                self.words[word as usize].iter().enumerate()
            {
                holders[letter] += usize::from(places != 0);
                splits[letter] |= places != first[letter];
            }
        }
        let mut letters = Vec::from_iter((0..26).filter(|&l| splits[l]));
        letters.sort_by_key(|&letter| Reverse(holders[letter]));
        let is_safe = holders[letters[0]] == set.len();
        letters.truncate(if is_safe { 1 } else { self.width });
        letters
    }
}
