//! Rules that turn one listed word into another, such as -ING to -ED.

use super::pattern::Symbol;
use super::words::{Words, hash};

/// How many bits hold a rule's number.
pub const RULE_BITS: u32 = 17;
/// The fewest letters that a rule leaves alone.
const MIN_STEM: usize = 3;
/// The most letters that a rule takes off or puts on.
const MAX_AFFIX: usize = 7;
/// How many of the commonest affixes at each end take part in rules.
const AFFIXES: usize = 2000;
/// The fewest stems that make a rule.
const FEWEST_EXAMPLES: u32 = 5;
/// A rule that is right less often than this is noise.
const LEAST_CONFIDENCE: f32 = 0.005;
/// A stem with more affixes than this is an accident, and slow to pair.
const MAX_FAMILY: usize = 150;
/// About how many symbols are read to choose the affixes.
const AFFIX_SAMPLE: usize = 400_000;
/// About how many words' worth of stems are read to pair the affixes.
const STEM_SAMPLE: usize = 400_000;

/// The end of a word that a rule changes.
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

    /// The letter of an affix that touches the stem.
    fn inmost(self, affix: &[Symbol]) -> Option<&Symbol> {
        match self {
            Self::Front => affix.last(),
            Self::Back => affix.first(),
        }
    }

    /// Every way to cut a word, shortest affix first.
    fn cuts(
        self,
        word: &[Symbol],
    ) -> impl Iterator<Item = (&[Symbol], &[Symbol])> {
        let cuts = (word.len() + 1).saturating_sub(MIN_STEM);
        (0..cuts.min(MAX_AFFIX + 1)).map(move |len| self.cut(word, len))
    }
}

/// Swaps one affix for another. Either may be empty.
#[derive(Clone, Copy)]
pub struct Rule {
    /// Where it does so.
    pub end: End,
    from: u16,
    to: u16,
    /// The share of its results that are listed.
    pub confidence: f32,
}

/// A list's words, and the rules that relate them.
pub struct Rewriter {
    words: Words,
    affixes: [Affixes; 2],
    /// The surest first.
    rules: Vec<Rule>,
}

impl Rewriter {
    /// Finds the rules that relate these words.
    pub fn learn(words: Words) -> Self {
        let affixes = [End::Front, End::Back].map(|e| Affixes::of(&words, e));
        let mut rules: Vec<_> =
            affixes.iter().flat_map(|end| end.rules(&words)).collect();
        rules.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        rules.truncate(1 << RULE_BITS);
        Self { words, affixes, rules }
    }

    /// The listed words.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The rules, surest first.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// How many letters a rule puts on.
    pub fn added(&self, rule: Rule) -> usize {
        self.affixes[rule.end as usize].texts.get(rule.to.into()).len()
    }

    /// The listed words that a rule turns into words of `len` letters.
    pub fn sources(&self, rule: Rule, len: usize) -> &[u32] {
        let affixes = &self.affixes[rule.end as usize];
        let removed = affixes.texts.get(rule.from.into()).len();
        let wanted = (len + removed).saturating_sub(self.added(rule));
        let holders = &affixes.holders[usize::from(rule.from)];
        let shorter_than = |len| {
            holders.partition_point(|&id| self.words.get(id as _).len() < len)
        };
        &holders[shorter_than(wanted)..shorter_than(wanted + 1)]
    }

    /// Appends what a rule makes of one of its sources.
    #[inline]
    pub fn apply(&self, rule: Rule, source: u32, word: &mut Vec<Symbol>) {
        let texts = &self.affixes[rule.end as usize].texts;
        let [from, to] = [rule.from, rule.to].map(|id| texts.get(id.into()));
        let (stem, _) = rule.end.cut(self.words.get(source as _), from.len());
        let (first, second) = match rule.end {
            End::Front => (to, stem),
            End::Back => (stem, to),
        };
        word.extend_from_slice(first);
        word.extend_from_slice(second);
    }
}

/// The commonest affixes at one end of a list's words.
struct Affixes {
    end: End,
    texts: Words,
    /// The words that have each affix, shortest first.
    holders: Vec<Vec<u32>>,
}

impl Affixes {
    fn of(words: &Words, end: End) -> Self {
        let texts = commonest_affixes(words, end);
        let mut holders = vec![Vec::new(); texts.len()];
        let mut ids: Vec<_> = (0..words.len() as u32).collect();
        ids.sort_by_key(|&id| words.get(id as usize).len());
        for id in ids {
            let cuts = end.cuts(words.get(id as usize));
            for affix in cuts.map_while(|(_, affix)| texts.find(affix)) {
                holders[affix].push(id);
            }
        }
        Self { end, texts, holders }
    }

    /// A rule for each two affixes that share enough stems.
    fn rules(&self, words: &Words) -> Vec<Rule> {
        let (shared, count) = (self.shared_stems(words), self.texts.len());
        let inmost = |affix| self.end.inmost(self.texts.get(affix));
        let rule = |pair: usize| {
            let (from, to) = (pair / count, pair % count);
            let stems = shared[from * count + from];
            // A rule with few examples is less sure than they make it look.
            let confidence = (shared[pair] - 1) as f32 / (stems + 4) as f32;
            // If both affixes begin alike, a shorter rule does the same.
            let is_useful =
                inmost(from) != inmost(to) && confidence > LEAST_CONFIDENCE;
            let (from, to) = (from as u16, to as u16);
            is_useful.then_some(Rule { end: self.end, from, to, confidence })
        };
        let pairs =
            (0..shared.len()).filter(|&i| shared[i] >= FEWEST_EXAMPLES);
        pairs.filter_map(rule).collect()
    }

    /// A square table of how many stems take each two affixes.
    fn shared_stems(&self, words: &Words) -> Vec<u32> {
        let (stems, count) = (self.stems(words), self.texts.len());
        let mut shared = vec![0; count * count];
        let families = stems.chunk_by(|a, b| a >> 16 == b >> 16);
        for family in families.filter(|family| family.len() <= MAX_FAMILY) {
            let affixes = family.iter().map(|&stem| usize::from(stem as u16));
            for from in affixes.clone() {
                affixes.clone().for_each(|to| shared[from * count + to] += 1);
            }
        }
        shared
    }

    /// Each stem's hash with an affix in its low 16 bits, sorted.
    fn stems(&self, words: &Words) -> Vec<u64> {
        let sampled =
            u64::MAX / words.len().div_ceil(STEM_SAMPLE).max(1) as u64;
        let mut stems = Vec::new();
        for (affix, holders) in self.holders.iter().enumerate() {
            let len = self.texts.get(affix).len();
            let stem = |&id: &u32| self.end.cut(words.get(id as _), len).0;
            let hashes = holders.iter().map(|id| hash(stem(id)));
            let kept = hashes.filter(|&hash| hash <= sampled);
            stems.extend(kept.map(|hash| hash << 16 | affix as u64));
        }
        stems.sort_unstable();
        stems
    }
}

fn commonest_affixes(words: &Words, end: End) -> Words {
    let (mut all, mut counts) = (Words::default(), Vec::new());
    for (_, affix) in words.sample(AFFIX_SAMPLE).flat_map(|w| end.cuts(w)) {
        let id = all.add(affix);
        counts.resize(all.len(), 0_u32);
        counts[id] += 1;
    }
    let mut ids: Vec<_> = (0..all.len()).filter(|&i| counts[i] > 1).collect();
    ids.sort_by_key(|&id| std::cmp::Reverse(counts[id]));
    ids.into_iter().take(AFFIXES).map(|id| all.get(id)).collect()
}
