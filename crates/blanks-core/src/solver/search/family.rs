//! Sets of words, and how a guess splits one by its replies.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::field::{Choice, Field, MISS};
use super::memo::{Key, scatter};

/// What a search keeps as low as it can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The words lost, when this many more misses lose the game.
    Losses(u32),
    /// The misses made in finding every word.
    Misses,
}

impl Goal {
    /// The goal after one more miss.
    fn after_miss(self) -> Self {
        match self {
            Self::Losses(left) => Self::Losses(left - 1),
            Self::Misses => self,
        }
    }

    /// The most words that are sure to cost nothing, given that every miss
    /// rules out at least one.
    fn free_words(self) -> u32 {
        match self {
            Self::Losses(left) => left,
            Self::Misses => 1,
        }
    }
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
}

impl Family {
    /// The cost, where it takes no search to see.
    pub fn plain_cost(&self) -> Option<u32> {
        match self.goal {
            Goal::Losses(0) => Some(self.len),
            goal => (self.len <= goal.free_words()).then_some(0),
        }
    }
}

/// The words and families on the path being searched. Reusing a few vectors
/// spares every node an allocation.
pub struct Stack<'a> {
    field: &'a Field,
    /// Only those before `top` are in use.
    words: Vec<u32>,
    top: usize,
    /// The families that [`Self::push_hits`] has made.
    pub families: Vec<Family>,
    /// For each reply, how many words give it. All zero between splits.
    counts: Vec<u32>,
}

/// A height of the [`Stack`] to return to.
pub struct Height(usize, usize);

impl<'a> Stack<'a> {
    /// A stack that holds these words, and their family.
    pub fn new(
        field: &'a Field,
        words: Vec<u32>,
        goal: Goal,
    ) -> (Self, Family) {
        let (top, counts) = (words.len(), vec![0; field.reply_count()]);
        let stack = Self { field, words, top, families: Vec::new(), counts };
        let all = stack.family(0..top, goal);
        (stack, all)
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

    /// The present height.
    pub fn height(&self) -> Height {
        Height(self.top, self.families.len())
    }

    /// Drops whatever was pushed since the stack had this height.
    pub fn cut(&mut self, Height(top, families): Height) {
        self.top = top;
        self.families.truncate(families);
    }

    /// Pushes the words that lack a letter, and after them those that hold
    /// it. Returns the family of the former, and where the latter are.
    pub fn push_parted(
        &mut self,
        parent: &Family,
        choice: Choice,
    ) -> (Family, Range<usize>) {
        let (reply, start) = (self.field.replies_to(choice.letter), self.top);
        let missing = (parent.len - choice.holders) as usize;
        let (below, above) = grow(&mut self.words, start, parent.len as usize);
        let (mut misses, mut hits, mut hash) = (0, missing, 0u64);
        // No branches: which way a word goes cannot be predicted.
        for &word in &below[parent.start as usize..][..parent.len as usize] {
            let is_miss = reply(word) == MISS;
            above[select_unpredictable(is_miss, misses, hits)] = word;
            hash = hash.wrapping_add(select_unpredictable(
                is_miss,
                self.field.hash(word),
                0,
            ));
            misses += usize::from(is_miss);
            hits += usize::from(!is_miss);
        }
        self.top += parent.len as usize;
        let (goal, len) = (parent.goal.after_miss(), missing as u32);
        let family = Family { start: start as u32, hash, len, goal };
        (family, start + missing..self.top)
    }

    /// Pushes the families of some words by their replies to a letter, less
    /// those too small to cost anything, and says where they are.
    pub fn push_hits(
        &mut self,
        hits: Range<usize>,
        letter: u8,
        goal: Goal,
    ) -> Range<usize> {
        let (reply, first) =
            (self.field.replies_to(letter), self.families.len());
        for &word in &self.words[hits.clone()] {
            self.counts[usize::from(reply(word))] += 1;
        }
        for at in hits.clone() {
            let wanted = reply(self.words[at]);
            let count = std::mem::take(&mut self.counts[usize::from(wanted)]);
            if count > goal.free_words() {
                let span =
                    self.push_where(at..hits.end, |w| reply(w) == wanted);
                self.families.push(self.family(span, goal));
            }
        }
        first..self.families.len()
    }

    /// Pushes the words of a span that pass a test, again without a branch.
    fn push_where(
        &mut self,
        span: Range<usize>,
        test: impl Fn(u32) -> bool,
    ) -> Range<usize> {
        let start = self.top;
        let (below, above) = grow(&mut self.words, start, span.len());
        let mut len = 0;
        for &word in &below[span] {
            above[len] = word;
            len += usize::from(test(word));
        }
        self.top += len;
        start..self.top
    }

    fn family(&self, span: Range<usize>, goal: Goal) -> Family {
        let (start, len) = (span.start as u32, span.len() as u32);
        let hashes =
            self.words[span].iter().map(|&word| self.field.hash(word));
        let hash = hashes.fold(0, u64::wrapping_add);
        Family { start, hash, len, goal }
    }
}

/// The words in use, and room for this many more.
fn grow(
    words: &mut Vec<u32>,
    top: usize,
    more: usize,
) -> (&[u32], &mut [u32]) {
    if words.len() < top + more {
        words.resize(top + more, 0);
    }
    let (below, above) = words.split_at_mut(top);
    (below, above)
}
