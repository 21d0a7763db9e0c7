//! The unlisted words that rules make from listed ones, and their odds.
//!
//! Rules also make words that are listed, which shows what the evidence for
//! a real word looks like: WALKED is backed by WALKS and by WALKING, where
//! CHILDED has only CHILD. A regression learns that from the list itself.

use std::sync::{Arc, OnceLock};

use foldhash::HashSet;

use super::affixes::{End, MAX_STEM, Tip};
use super::print::Print;
use super::regression::{Example, Regression};
use super::rewrite::{RULE_BITS, Rewriter, Rule};
use super::words::{SameLength, Words, hash};
use crate::solver::threads;

/// For each length, rules are applied this many times per listed word,
const PROPOSALS_PER_WORD: usize = 2;
/// but at least this many times if there are the rules for it,
const FEWEST_PROPOSALS: usize = 250_000;
/// and at most about this many, which bounds the time and the memory.
const MOST_PROPOSALS: usize = 1_500_000;
/// How many of the rules that make a word are heard one by one.
const WITNESSES: usize = 12;
/// Words with lower odds are left to the letter chain.
const LEAST_ODDS: f32 = 0.01;

/// The likely words that a list lacks.
pub struct Relatives {
    listed: Arc<Words>,
    rewriter: OnceLock<Rewriter>,
    /// A game needs one length, so each is made when first asked for.
    by_length: [OnceLock<SameLength<f32>>; MAX_STEM],
}

impl Relatives {
    /// Those of these words, of which nothing is learned yet.
    pub fn of(listed: Arc<Words>) -> Self {
        let (rewriter, by_length) = Default::default();
        Self { listed, rewriter, by_length }
    }

    /// Those of one length, each with the odds that it would be listed.
    pub fn of_length(&self, len: usize) -> Option<&SameLength<f32>> {
        let learn = || Rewriter::learn(self.listed.clone());
        let make = || make(self.rewriter.get_or_init(learn), len);
        Some(self.by_length.get(len.checked_sub(1)?)?.get_or_init(make))
    }
}

fn make(rewriter: &Rewriter, len: usize) -> SameLength<f32> {
    let listed = HashSet::from_iter(rewriter.listed(len).map(Proposal::word));
    let half = |half| Candidates::new(rewriter, (len, half), &listed);
    let (first, second) = threads::both(|| half(0), || half(1));
    let mut judge = Regression::default();
    first.teach(&mut judge);
    second.teach(&mut judge);
    let (mut likely, more) =
        threads::both(|| first.likely(&judge), || second.likely(&judge));
    likely.append(more);
    likely
}

/// Half of the words of one length that the surest rules make.
struct Candidates<'a> {
    rewriter: &'a Rewriter,
    /// Sorted, so that each word's are together.
    proposals: Vec<Proposal>,
    words: Vec<Candidate>,
}

/// What a word's proposals do not say of it.
struct Candidate {
    /// Its stem's front and back, by its surest rule.
    tips: [Tip; 2],
    is_listed: bool,
}

impl<'a> Candidates<'a> {
    fn new(
        rewriter: &'a Rewriter,
        (len, half): (usize, u64),
        listed: &HashSet<u64>,
    ) -> Self {
        let proposals = propose(rewriter, len, half);
        // The sources lie all over the list, and a short loop lets the
        // processor wait for many of them at once.
        let candidate = |backers: &[Proposal]| {
            let Proposal { key, source } = backers[0];
            let stem = rewriter.stem(backers[0].rule(rewriter), source);
            let tips = [End::Front, End::Back].map(|end| end.tip(stem));
            Candidate { tips, is_listed: listed.contains(&(key >> RULE_BITS)) }
        };
        let words = proposals.chunk_by(Proposal::is_of_same_word);
        Self { rewriter, words: words.map(candidate).collect(), proposals }
    }

    fn teach(&self, judge: &mut Regression) {
        let mut example = Example::default();
        for (backers, word) in self.iter() {
            self.describe(backers, word, &mut example);
            judge.learn(&example, word.is_listed);
        }
    }

    /// The unlisted ones that are worth weighing, with their odds.
    fn likely(&self, judge: &Regression) -> SameLength<f32> {
        let (mut example, mut letters) = (Example::default(), Vec::new());
        let mut likely = SameLength::default();
        for (backers, word) in self.iter().filter(|it| !it.1.is_listed) {
            self.describe(backers, word, &mut example);
            let odds = judge.odds(&example);
            if odds > LEAST_ODDS {
                let rule = backers[0].rule(self.rewriter);
                self.rewriter.apply(rule, backers[0].source, &mut letters);
                likely.push(&letters, odds);
            }
        }
        likely
    }

    fn iter(&self) -> impl Iterator<Item = (&[Proposal], &Candidate)> {
        self.proposals.chunk_by(Proposal::is_of_same_word).zip(&self.words)
    }

    /// Makes an example of the evidence for a word.
    fn describe(
        &self,
        backers: &[Proposal],
        word: &Candidate,
        example: &mut Example,
    ) {
        let sure = backers[0].rule(self.rewriter).confidence;
        example.prior = sure / (1.0 - sure);
        example.features.clear();
        example.features.extend(self.features(backers, word));
        let witnesses = backers.iter().take(WITNESSES);
        example.features.extend(witnesses.map(|it| hash(it.number())));
    }

    /// What bears on a word besides its rules: how its affix meets its stem,
    /// and how many rules back it at each end.
    fn features(&self, backers: &[Proposal], word: &Candidate) -> [u64; 9] {
        let (number, rule) =
            (backers[0].number(), backers[0].rule(self.rewriter));
        let (end, added) = (rule.end as u8, self.rewriter.added(rule));
        let joint = word.tips[usize::from(end)];
        let mut tips = word.tips;
        tips[usize::from(end)] = joint.under(added);
        let is_at_back =
            |it: &&Proposal| it.rule(self.rewriter).end == End::Back;
        let at_back = backers.iter().filter(is_at_back).count();
        let [front, back] =
            [backers.len() - at_back, at_back].map(|n| (n * n + 1).ilog2());
        [
            hash((0, number, joint.outer(1))),
            hash((1, end, rule.to, joint.outer(2))),
            hash((2, end, rule.to, joint)),
            hash((3, end, added.len as u8)),
            hash((4, end, front, back)),
            hash((5, number, backers.get(1).map_or(0, Proposal::number))),
            hash((6, number, backers.len().min(3) as u8)),
            hash((7, tips[End::Back as usize], back)),
            hash((8, tips[End::Front as usize], end)),
        ]
    }
}

/// What the surest rules make of one length, if its hash is in this half.
fn propose(rewriter: &Rewriter, len: usize, half: u64) -> Vec<Proposal> {
    let enough = (rewriter.words().len() * PROPOSALS_PER_WORD)
        .clamp(FEWEST_PROPOSALS, MOST_PROPOSALS);
    let (mut proposals, mut made) = (Vec::new(), 0);
    for (number, &rule) in (0..).zip(rewriter.rules()) {
        for (word, source) in rewriter.results(rule, len) {
            let word = Proposal::word(word);
            // Taking one back is quicker than a branch that is a coin's toss.
            proposals
                .push(Proposal { key: word << RULE_BITS | number, source });
            proposals
                .truncate(proposals.len() - usize::from(word % 2 != half));
            made += 1;
        }
        if made >= enough {
            break;
        }
    }
    proposals.sort_unstable_by_key(|proposal| proposal.key);
    proposals
}

/// One rule's result from one listed word.
struct Proposal {
    /// The result's hash above the rule's number. Sorting by it gathers a
    /// word's proposals, surest first, and shuffles the words for learning.
    key: u64,
    source: u32,
}

impl Proposal {
    /// The hash that stands for a word.
    fn word(print: Print) -> u64 {
        hash(print) >> RULE_BITS
    }

    fn is_of_same_word(&self, other: &Self) -> bool {
        self.key >> RULE_BITS == other.key >> RULE_BITS
    }

    fn number(&self) -> u32 {
        self.key as u32 % (1 << RULE_BITS)
    }

    fn rule(&self, rewriter: &Rewriter) -> Rule {
        rewriter.rules()[self.number() as usize]
    }
}
