//! Sets of words, and how a guess splits one by its replies.

use std::ops::Range;

use super::field::{Field, MISS};
use super::memo::{Key, scatter};

/// What a search keeps as low as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The words lost, when this many more misses lose the game.
    Losses(u32),
    /// The misses made in finding every word.
    Misses,
}

/// Words that no guess so far has told apart, held in a [`Stack`].
#[derive(Clone, Copy, Debug)]
pub struct Family {
    start: u32,
    hash: u64,
    /// How many words it has.
    pub len: u32,
    /// What counts from here on.
    pub goal: Goal,
    /// Whether its words lack the letter that made it.
    pub missed: bool,
    /// A lower bound on its cost.
    pub floor: u32,
}

impl Family {
    /// The cost, where it takes no search to see.
    pub fn plain_cost(&self) -> Option<u32> {
        match self.goal {
            Goal::Losses(0) => Some(self.len),
            // Every miss rules out at least one word.
            Goal::Losses(left) => (self.len <= left).then_some(0),
            Goal::Misses => (self.len == 1).then_some(0),
        }
    }
}

/// The words and families on the path being searched. Reusing two vectors
/// spares every node an allocation.
pub struct Stack<'a> {
    field: &'a Field,
    words: Vec<u32>,
    /// The families that [`Self::split`] has made.
    pub families: Vec<Family>,
    /// For each reply, its words and their hash during a split, else zero.
    tallies: Vec<(u32, u64)>,
    /// The replies met during a split.
    met: Vec<u16>,
}

impl<'a> Stack<'a> {
    /// A stack that holds these words, and their family.
    pub fn new(
        field: &'a Field,
        words: Vec<u32>,
        goal: Goal,
    ) -> (Self, Family) {
        let hashes = words.iter().map(|&word| field.hash(word));
        let hash = hashes.fold(0, u64::wrapping_add);
        let len = words.len() as u32;
        let (families, met) = Default::default();
        let tallies = vec![(0, 0); field.reply_count()];
        let all =
            Family { start: 0, hash, len, goal, missed: false, floor: 0 };
        (Self { field, words, families, tallies, met }, all)
    }

    /// A family's words, in rising order.
    pub fn words(&self, family: &Family) -> &[u32] {
        &self.words[family.start as usize..][..family.len as usize]
    }

    /// A family's name in the memo.
    pub fn key(&self, family: &Family) -> Key {
        let left = match family.goal {
            Goal::Losses(left) => left,
            Goal::Misses => 0,
        };
        let hash = family.hash.wrapping_add(scatter(!u64::from(left)));
        Key { first: self.words[family.start as usize], hash }
    }

    /// Pushes the families that a guess makes, and says where they are.
    pub fn split(&mut self, parent: &Family, letter: usize) -> Range<usize> {
        let (reply, first) =
            (self.field.replies_to(letter), self.families.len());
        let (start, top) = (parent.start as usize, self.words.len());
        let span = start..start + parent.len as usize;
        for &word in &self.words[span.clone()] {
            let (count, hash) = &mut self.tallies[usize::from(reply(word))];
            if *count == 0 {
                self.met.push(reply(word));
            }
            *count += 1;
            *hash = hash.wrapping_add(self.field.hash(word));
        }
        self.make_room(parent.goal);
        let (below, above) = self.words.split_at_mut(top);
        for &word in &below[span] {
            let (next, _) = &mut self.tallies[usize::from(reply(word))];
            above[*next as usize] = word;
            *next += 1;
        }
        for reply in self.met.drain(..) {
            self.tallies[usize::from(reply)] = (0, 0);
        }
        first..self.families.len()
    }

    /// Removes the families of the latest split.
    pub fn unsplit(&mut self, parent: &Family, families: Range<usize>) {
        self.families.truncate(families.start);
        self.words.truncate(self.words.len() - parent.len as usize);
    }

    /// Pushes a family for each reply met, and turns its count into the
    /// place of its first word.
    fn make_room(&mut self, goal: Goal) {
        let (top, mut offset) = (self.words.len() as u32, 0);
        for &reply in &self.met {
            let tally = &mut self.tallies[usize::from(reply)];
            let (len, hash) = *tally;
            let missed = reply == MISS;
            let goal = match goal {
                Goal::Losses(left) => Goal::Losses(left - u32::from(missed)),
                Goal::Misses => goal,
            };
            let start = top + offset;
            self.families.push(Family {
                start,
                hash,
                len,
                goal,
                missed,
                floor: 0,
            });
            tally.0 = offset;
            offset += len;
        }
        self.words.resize((top + offset) as usize, 0);
    }
}
