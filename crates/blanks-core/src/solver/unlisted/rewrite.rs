//! Rules that turn one listed word into another, such as -ING to -ED.

use std::sync::Arc;

use super::affixes::{Affix, Affixes, End};
use super::pattern::Symbol;
use super::print::Print;
use super::words::Words;
use crate::solver::threads;

/// How many bits hold a rule's number.
pub const RULE_BITS: u32 = 17;
/// The fewest stems that make a rule.
const FEWEST_EXAMPLES: u32 = 5;
/// A rule that is right less often than this is noise.
const LEAST_CONFIDENCE: f32 = 0.005;

/// Swaps one affix for another. Either may be empty.
#[derive(Clone, Copy)]
pub struct Rule {
    /// Where it does so.
    pub end: End,
    from: u16,
    /// The number of the affix that it puts on.
    pub to: u16,
    /// The share of its results that are listed.
    pub confidence: f32,
}

/// A list's words, and the rules that relate them.
pub struct Rewriter {
    words: Arc<Words>,
    prints: Vec<Print>,
    affixes: [Affixes; 2],
    /// The surest first.
    rules: Vec<Rule>,
}

impl Rewriter {
    /// Finds the rules that relate these words.
    pub fn learn(words: Arc<Words>) -> Self {
        let prints = Vec::from_iter(words.iter().map(Print::of));
        let learn = |end| {
            let affixes = Affixes::of(&words, end);
            let rules = surest(rules(&affixes, &prints));
            (affixes, rules)
        };
        let (front, back) =
            threads::both(|| learn(End::Front), || learn(End::Back));
        let rules = surest([front.1, back.1].concat());
        Self { words, prints, affixes: [front.0, back.0], rules }
    }

    /// The listed words.
    pub fn words(&self) -> &Words {
        &self.words
    }

    /// The fingerprints of the listed words of one length.
    pub fn listed(&self, len: usize) -> impl Iterator<Item = Print> {
        let words = self.words.iter().zip(&self.prints);
        words.filter(move |it| it.0.len() == len).map(|it| *it.1)
    }

    /// The rules, surest first.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The affix that a rule puts on.
    pub fn added(&self, rule: Rule) -> &Affix {
        &self.affixes[rule.end as usize].all[usize::from(rule.to)]
    }

    /// The words of `len` letters that a rule makes, each with the number of
    /// the listed word that is its source.
    pub fn results(
        &self,
        rule: Rule,
        len: usize,
    ) -> impl Iterator<Item = (Print, u32)> {
        let (removed, added) = (self.removed(rule), self.added(rule));
        let len = len.saturating_sub(added.len);
        removed.holders(len).iter().map(move |&id| {
            let stem = rule.end.detach(self.prints[id as usize], len, removed);
            (rule.end.attach(stem, len, added), id)
        })
    }

    /// What a rule keeps of one of its sources.
    #[inline]
    pub fn stem(&self, rule: Rule, source: u32) -> &[Symbol] {
        rule.end.cut(self.words.get(source as _), self.removed(rule).len).0
    }

    /// Spells what a rule makes of one of its sources, in place of `word`.
    pub fn apply(&self, rule: Rule, source: u32, word: &mut Vec<Symbol>) {
        let to = self.affixes[rule.end as usize].texts.get(rule.to.into());
        let (first, second) = match rule.end {
            End::Front => (to, self.stem(rule, source)),
            End::Back => (self.stem(rule, source), to),
        };
        first.clone_into(word);
        word.extend_from_slice(second);
    }

    fn removed(&self, rule: Rule) -> &Affix {
        &self.affixes[rule.end as usize].all[usize::from(rule.from)]
    }
}

/// A rule each way for each two affixes that share enough stems.
fn rules(affixes: &Affixes, prints: &[Print]) -> Vec<Rule> {
    let (shared, count) = (affixes.shared_stems(prints), affixes.all.len());
    let mut rules = Vec::new();
    for a in 0..count {
        for b in a + 1..count {
            let examples = shared[a * count + b];
            // If both affixes begin alike, a shorter rule does the same.
            if examples < FEWEST_EXAMPLES
                || affixes.inmost(a) == affixes.inmost(b)
            {
                continue;
            }
            rules.extend([(a, b), (b, a)].map(|(from, to)| {
                let stems = shared[from * count + from];
                // A rule with few examples is less sure than it looks.
                let confidence = (examples - 1) as f32 / (stems + 4) as f32;
                let (from, to) = (from as u16, to as u16);
                Rule { end: affixes.end, from, to, confidence }
            }));
        }
    }
    rules
}

/// As many as can be numbered, the surest first.
fn surest(mut rules: Vec<Rule>) -> Vec<Rule> {
    rules.retain(|rule| rule.confidence > LEAST_CONFIDENCE);
    rules.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    rules.truncate(1 << RULE_BITS);
    rules
}
