//! The unlisted words that rules make from listed ones, and their odds.
//!
//! Rules also make words that are listed, which shows what the evidence for
//! a real word looks like: WALKED is backed by WALKS and by WALKING, where
//! CHILDED has only CHILD. A regression learns that from the list itself.

use std::sync::OnceLock;

use super::pattern::{Pattern, Symbol};
use super::regression::{Example, Regression};
use super::rewrite::{End, RULE_BITS, Rewriter, Rule};
use super::words::{SameLength, Words, hash};

/// Longer words give themselves away without help.
const MAX_LEN: usize = 32;
/// For each length, rules are applied this many times per listed word,
const PROPOSALS_PER_WORD: usize = 4;
/// but at least this many times if there are the rules for it,
const FEWEST_PROPOSALS: usize = 250_000;
/// and at most about this many, which bounds the time and the memory.
const MOST_PROPOSALS: usize = 1_500_000;
/// How many of the rules that make a word are heard one by one.
const WITNESSES: usize = 12;
/// Words with lower odds are left to the letter chain.
const LEAST_ODDS: f32 = 0.01;

/// A list's words, and the likely words that it lacks.
pub struct Relatives {
    rewriter: Rewriter,
    /// A game needs one length, so each is made when first asked for.
    by_length: [OnceLock<SameLength<f32>>; MAX_LEN],
}

impl Relatives {
    /// Finds how these words are related.
    pub fn learn(words: Words) -> Self {
        Self {
            rewriter: Rewriter::learn(words),
            by_length: Default::default(),
        }
    }

    /// The listed words.
    pub fn listed(&self) -> &Words {
        self.rewriter.words()
    }

    /// The words that fit, each with the odds that it would be listed.
    pub fn fitting(&self, pattern: &Pattern) -> Vec<(&[Symbol], f32)> {
        let len = pattern.cells().len();
        let group = len.checked_sub(1).and_then(|i| self.by_length.get(i));
        let group = group.map(|group| group.get_or_init(|| self.make(len)));
        group.into_iter().flat_map(|group| group.fitting(pattern)).collect()
    }

    fn make(&self, len: usize) -> SameLength<f32> {
        let proposals = self.propose(len);
        let words = self.spell(&proposals);
        let is_listed = |word: &[Symbol]| self.listed().find(word).is_some();
        let (mut judge, mut group) =
            (Regression::default(), SameLength::default());
        self.examine(&proposals, words.chunks(len), |word, example| {
            judge.learn(example, is_listed(word));
        });
        self.examine(&proposals, words.chunks(len), |word, example| {
            let odds = judge.odds(example);
            if odds > LEAST_ODDS && !is_listed(word) {
                group.push(word, odds);
            }
        });
        group
    }

    /// What the surest rules make of this length, sorted.
    fn propose(&self, len: usize) -> Vec<Proposal> {
        let enough = (self.listed().len() * PROPOSALS_PER_WORD)
            .clamp(FEWEST_PROPOSALS, MOST_PROPOSALS);
        let (mut proposals, mut word) = (Vec::new(), Vec::new());
        for (number, &rule) in (0..).zip(self.rewriter.rules()) {
            for &source in self.rewriter.sources(rule, len) {
                word.clear();
                self.rewriter.apply(rule, source, &mut word);
                let key = hash(&word) << RULE_BITS | number;
                proposals.push(Proposal { key, source });
            }
            if proposals.len() >= enough {
                break;
            }
        }
        proposals.sort_unstable_by_key(|proposal| proposal.key);
        proposals
    }

    /// The proposed words end to end. Their sources lie all over the list,
    /// and a short loop lets the processor wait for many of them at once.
    fn spell(&self, proposals: &[Proposal]) -> Vec<Symbol> {
        let mut words = Vec::new();
        for backers in proposals.chunk_by(Proposal::is_of_same_word) {
            let surest = &backers[0];
            self.rewriter.apply(self.rule(surest), surest.source, &mut words);
        }
        words
    }

    /// Passes on each proposed word with the evidence for it.
    fn examine<'a>(
        &self,
        proposals: &[Proposal],
        words: impl Iterator<Item = &'a [Symbol]>,
        mut each: impl FnMut(&[Symbol], &Example),
    ) {
        let mut example = Example::default();
        let groups = proposals.chunk_by(Proposal::is_of_same_word);
        for (backers, word) in groups.zip(words) {
            let surest = self.rule(&backers[0]);
            example.prior =
                (surest.confidence / (1.0 - surest.confidence)).ln();
            example.features.clear();
            example.features.extend(
                backers.iter().take(WITNESSES).map(|b| hash(b.rule())),
            );
            example.features.extend(self.features(word, backers));
            each(word, &example);
        }
    }

    /// What else bears on a word, which has at least three letters: how its
    /// affix meets its stem, and how many rules back it at each end.
    fn features(&self, word: &[Symbol], backers: &[Proposal]) -> [u64; 9] {
        let (number, rule) = (backers[0].rule(), self.rule(&backers[0]));
        let (end, added) = (rule.end, self.rewriter.added(rule));
        let joint = |stem_letters| end.cut(word, added + stem_letters).1;
        let at_back =
            backers.iter().filter(|b| self.rule(b).end == End::Back).count();
        let [front, back] =
            [backers.len() - at_back, at_back].map(|n| (n * n + 1).ilog2());
        [
            hash((0, number, joint(1))),
            hash((1, end, joint(2))),
            hash((2, end, joint(3))),
            hash((3, end, added)),
            hash((4, end, front, back)),
            hash((5, number, backers.get(1).map(Proposal::rule))),
            hash((6, number, backers.len().min(3))),
            hash((7, End::Back.cut(word, 3).1, back)),
            hash((8, End::Front.cut(word, 3).1, end)),
        ]
    }

    fn rule(&self, proposal: &Proposal) -> Rule {
        self.rewriter.rules()[proposal.rule()]
    }
}

/// One rule's result from one listed word.
struct Proposal {
    /// The result's hash above the rule's number. Sorting by it gathers a
    /// word's proposals, surest first, and shuffles the words for learning.
    key: u64,
    source: u32,
}

impl Proposal {
    fn is_of_same_word(&self, other: &Self) -> bool {
        self.key >> RULE_BITS == other.key >> RULE_BITS
    }

    fn rule(&self) -> usize {
        self.key as usize % (1 << RULE_BITS)
    }
}
