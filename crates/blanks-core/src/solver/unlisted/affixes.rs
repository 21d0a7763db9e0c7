//! The commonest beginnings and endings of a list's words.

use foldhash::HashMap;

use super::pattern::{SYMBOL_BITS, Symbol};
use super::print::Print;
use super::words::{Words, hash};

/// The fewest letters that an affix leaves.
pub const MIN_STEM: usize = 3;
/// The most letters in a stem. Longer words give themselves away.
pub const MAX_STEM: usize = 32;
/// The most letters in an affix.
const MAX_AFFIX: usize = 7;
/// How many of the commonest affixes are kept at each end.
const AFFIXES: usize = 500;
/// A stem with more affixes than this is an accident, and slow to pair.
const MAX_FAMILY: usize = 40;
/// About how many symbols are read to choose the affixes.
const AFFIX_SAMPLE: usize = 400_000;
/// About how many words' worth of stems are read to pair the affixes.
const STEM_SAMPLE: usize = 400_000;

/// One end of a word.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum End {
    /// Its beginning.
    Front,
    /// Its ending.
    Back,
}

impl End {
    /// A word's stem, and its affix of `len` letters.
    #[inline]
    pub fn cut(self, word: &[Symbol], len: usize) -> (&[Symbol], &[Symbol]) {
        match self {
            Self::Front => (&word[len..], &word[..len]),
            Self::Back => word.split_at(word.len() - len),
        }
    }

    /// The letter that is this far in from the end.
    #[inline]
    fn letter(self, word: &[Symbol], depth: usize) -> Symbol {
        word[[depth, word.len() - 1 - depth][self as usize]]
    }

    /// Up to three letters at this end.
    #[inline]
    pub fn tip(self, word: &[Symbol]) -> Tip {
        let add = |tip: u32, depth| {
            tip << SYMBOL_BITS | u32::from(self.letter(word, depth))
        };
        Tip((0..word.len().min(MIN_STEM)).rev().fold(0, add))
    }

    /// Puts an affix on a stem of `len` letters.
    #[inline]
    pub fn attach(self, stem: Print, len: usize, affix: &Affix) -> Print {
        match self {
            Self::Front => stem.with(affix.print.before(len)),
            Self::Back => stem.before(affix.len).with(affix.print),
        }
    }

    /// Takes a word's affix off, which leaves `len` letters.
    #[inline]
    pub fn detach(self, word: Print, len: usize, affix: &Affix) -> Print {
        match self {
            Self::Front => word.with(affix.print.before(len)),
            Self::Back => word.with(affix.print).closed_up(affix.len),
        }
    }
}

/// Up to three letters from an end of a word inwards, as one number.
#[derive(Clone, Copy, Hash)]
pub struct Tip(u32);

impl Tip {
    /// Only the outer letters.
    pub fn outer(self, letters: usize) -> Self {
        Self(self.0 % (1 << (letters * SYMBOL_BITS)))
    }

    /// A stem's tip once an affix is put on it.
    pub fn under(self, affix: &Affix) -> Self {
        let covered = affix.len.min(MIN_STEM) * SYMBOL_BITS;
        Self(self.0 << covered | affix.tip.0).outer(MIN_STEM)
    }
}

/// What is needed to put an affix on or take it off.
pub struct Affix {
    /// How many letters it has, which may be none.
    pub len: usize,
    print: Print,
    tip: Tip,
    /// The words that have it, by the length of their stems.
    holders: [Vec<u32>; MAX_STEM + 1],
}

impl Affix {
    /// The words in which it leaves a stem of `len` letters.
    pub fn holders(&self, len: usize) -> &[u32] {
        self.holders.get(len).map_or(&[], Vec::as_slice)
    }
}

/// The commonest affixes at one end, numbered from the commonest.
pub struct Affixes {
    /// The end.
    pub end: End,
    /// Their letters.
    pub texts: Words,
    /// The rest that is known of them.
    pub all: Vec<Affix>,
}

impl Affixes {
    /// Chooses the affixes, and finds the words that have each.
    pub fn of(words: &Words, end: End) -> Self {
        let texts = commonest(words, end);
        let affix = |text: &[Symbol]| Affix {
            len: text.len(),
            print: Print::of(text),
            tip: end.tip(text),
            holders: std::array::from_fn(|_| Vec::new()),
        };
        let all = texts.iter().map(affix).collect();
        let mut affixes = Self { end, texts, all };
        let longer = affixes.longer();
        for (id, word) in (0..).zip(words.iter()) {
            let mut affix = (!affixes.all.is_empty()).then_some(0);
            for stem in (MIN_STEM..=word.len()).rev() {
                let Some(number) = affix else { break };
                let holders = &mut affixes.all[usize::from(number)].holders;
                if let Some(holders) = holders.get_mut(stem) {
                    holders.push(id);
                }
                let next = end.letter(word, word.len() - stem);
                affix = longer.get(&(number, next)).copied();
            }
        }
        affixes
    }

    /// The letter of an affix that touches the stem.
    pub fn inmost(&self, affix: usize) -> Option<Symbol> {
        let text = self.texts.get(affix);
        Some(self.end.letter(text, text.len().checked_sub(1)?))
    }

    /// A square table of how many stems take each two affixes, given the
    /// list's fingerprints. The commoner affix of the two has the row.
    pub fn shared_stems(&self, prints: &[Print]) -> Vec<u32> {
        let count = self.all.len();
        let (mut shared, mut stems) = (vec![0; count * count], Vec::new());
        for len in MIN_STEM..=MAX_STEM {
            self.find_stems(prints, len, &mut stems);
            let families = stems.chunk_by(|a, b| a >> 16 == b >> 16);
            for family in families.filter(|it| it.len() <= MAX_FAMILY) {
                let affix = |stem: &u64| usize::from(*stem as u16);
                for (place, stem) in family.iter().enumerate() {
                    let row = &mut shared[affix(stem) * count..];
                    family[place..].iter().for_each(|it| row[affix(it)] += 1);
                }
            }
        }
        shared
    }

    /// The hashes of the stems of one length, each with an affix in its low
    /// 16 bits, sorted.
    fn find_stems(&self, prints: &[Print], len: usize, stems: &mut Vec<u64>) {
        let sampled =
            u64::MAX / prints.len().div_ceil(STEM_SAMPLE).max(1) as u64;
        stems.clear();
        for (number, affix) in (0..).zip(&self.all) {
            let stem = |&id| self.end.detach(prints[id as usize], len, affix);
            let hashes = affix.holders(len).iter().map(stem).map(hash);
            let kept = hashes.filter(|&hash| hash <= sampled);
            stems.extend(kept.map(|hash| hash << 16 | number));
        }
        stems.sort_unstable();
    }

    /// The affix that each makes with one more letter. An affix is never
    /// commoner than its outer part, so all can be reached from the empty one.
    fn longer(&self) -> HashMap<(u16, Symbol), u16> {
        let link = |(number, text): (usize, &[Symbol])| {
            let outer = self.end.cut(text, text.len().checked_sub(1)?).1;
            let key = (self.texts.find(outer)? as u16, self.inmost(number)?);
            Some((key, number as u16))
        };
        self.texts.iter().enumerate().filter_map(link).collect()
    }
}

fn commonest(words: &Words, end: End) -> Words {
    let (mut all, mut counts) = (Words::default(), Vec::new());
    for word in words.sample(AFFIX_SAMPLE) {
        let cuts = (word.len() + 1).saturating_sub(MIN_STEM);
        for len in 0..cuts.min(MAX_AFFIX + 1) {
            let id = all.add(end.cut(word, len).1);
            counts.resize(all.len(), 0_u32);
            counts[id] += 1;
        }
    }
    let mut ids: Vec<_> = (0..all.len()).filter(|&i| counts[i] > 1).collect();
    ids.sort_by_key(|&id| std::cmp::Reverse(counts[id]));
    ids.into_iter().take(AFFIXES).map(|id| all.get(id)).collect()
}
