//! The words that may fill one slot of a phrase.

use super::grammar::{Grammar, Role};
use super::usage::Usage;
use super::vocabulary::{Vocabulary, WordId};
use crate::solver::unlisted::beam::{self, Sample};
use crate::solver::unlisted::chain::Chain;
use crate::solver::unlisted::completions::presence;
use crate::solver::unlisted::pattern::{Pattern, Symbol};
use crate::solver::unlisted::words::SameLength;

/// How many known words are weighed against their neighbours.
const KNOWN: usize = 100;
/// How many words the letter chain makes up.
const MADE_UP: usize = 24;
/// Words this much less likely than a slot's likeliest are not made up.
const FAR_FETCHED: f64 = 1e-7;
/// A short chain is quick to learn, and serves as well for a last resort.
const ORDER: usize = 5;
/// It learns from about this many symbols at most, for the same reason.
const SAMPLE: usize = 300_000;

/// What fills a slot.
pub enum Filling {
    /// A word of the vocabulary.
    Known(WordId),
    /// A word that is only spelled like them.
    MadeUp(Vec<Symbol>),
    /// Any word but the other choices, with the chance of each symbol.
    Other(Vec<f64>),
}

impl Filling {
    /// The word's number, if it has one.
    pub fn id(&self) -> Option<WordId> {
        match *self {
            Self::Known(id) => Some(id),
            _ => None,
        }
    }
}

/// One way to fill a slot.
pub struct Choice {
    /// What fills it.
    pub filling: Filling,
    /// How likely that is, whatever the neighbours.
    pub weight: f64,
    /// How it goes with them.
    pub role: Role,
}

impl Choice {
    /// A filling, with the role that it plays.
    pub fn new(
        (filling, weight): (Filling, f64),
        vocabulary: &Vocabulary,
        grammar: &Grammar,
    ) -> Self {
        Self { role: grammar.role(filling.id(), vocabulary), filling, weight }
    }

    /// Whether it can be offered, unlike the choice that stands for many.
    pub fn is_one_word(&self) -> bool {
        !matches!(self.filling, Filling::Other(_))
    }
}

/// The ways to fill one word of a board.
pub struct Slot {
    /// The likeliest words and one choice that stands for all the others, in
    /// the order of their tokens.
    pub choices: Vec<Choice>,
}

/// Finds words for slots.
pub struct Filler {
    /// The words of each length with their chances, likeliest first.
    by_length: Vec<SameLength<(WordId, f32)>>,
    chain: Chain,
    unknown: f64,
}

impl Filler {
    /// Learns how a vocabulary's words are spelled.
    pub fn spelling(Vocabulary { key, words, .. }: &Vocabulary) -> Chain {
        let sample = words.sample(SAMPLE).collect();
        Chain::learn(&sample, key.letters().len(), ORDER)
    }

    /// Groups a vocabulary's words. `chain` is their [`Self::spelling`].
    pub fn new(vocabulary: &Vocabulary, usage: &Usage, chain: Chain) -> Self {
        let words = &vocabulary.words;
        let mut chances: Vec<_> = (0..).zip(usage.chances.clone()).collect();
        chances.sort_by(|a, b| b.1.total_cmp(&a.1));
        let longest = words.iter().map(<[_]>::len).max().unwrap_or(0);
        let mut by_length = vec![SameLength::default(); longest + 1];
        for (id, chance) in chances {
            let word = words.get(id as usize);
            by_length[word.len()].push(word, (id, chance));
        }
        Self { by_length, chain, unknown: usage.unknown.into() }
    }

    /// The ways to fill a pattern, which has at least one cell.
    pub fn fill(
        &self,
        pattern: Pattern,
        vocabulary: &Vocabulary,
        grammar: &Grammar,
    ) -> Slot {
        let sample = beam::complete(&self.chain, &pattern, MADE_UP);
        let mut found = Found::new(&pattern, vocabulary);
        self.look_up(&pattern, &mut found);
        self.make_up(&sample, &mut found);
        let Found { mut named, others, .. } = found;
        let weight = others.iter().map(|other| other.1).sum();
        let letters = vocabulary.key.letters().len();
        let shares = presence(others.into_iter(), &pattern, letters);
        named.push((Filling::Other(shares), weight));
        let choice = |it| Choice::new(it, vocabulary, grammar);
        let mut choices = Vec::from_iter(named.into_iter().map(choice));
        choices.sort_by_key(|choice| choice.role.token);
        Slot { choices }
    }

    fn look_up<'a>(&'a self, pattern: &Pattern, found: &mut Found<'a>) {
        let group = self.by_length.get(pattern.cells().len());
        let fitting = group.into_iter().flat_map(|it| it.fitting(pattern));
        for (word, (id, chance)) in fitting {
            if found.named.len() < KNOWN && found.may_name(word) {
                found.named.push((Filling::Known(id), chance.into()))
            } else {
                found.others.push((word, chance.into()))
            }
        }
    }

    fn make_up<'a>(&self, sample: &'a Sample, found: &mut Found<'a>) {
        let scale = self.unknown * sample.chance();
        let least = found.named.first().map_or(0.0, |it| it.1 * FAR_FETCHED);
        let known = &found.vocabulary.words;
        let is_new = |word| known.find(word).is_none();
        for (word, share) in sample.words.iter().filter(|it| is_new(it.0)) {
            // A sampled word's share also stands for others like it.
            let ln_own = self.chain.ln_chance(word) - sample.ln_chance;
            let mut own = scale * ln_own.exp().min(share);
            if own >= least && found.may_name(word) {
                found.named.push((Filling::MadeUp(word.to_vec()), own))
            } else {
                own = 0.0
            }
            found.others.push((word, scale * share - own));
        }
    }
}

/// The words for a slot so far: those worth naming, and the others.
struct Found<'a> {
    vocabulary: &'a Vocabulary,
    has_blanks: bool,
    named: Vec<(Filling, f64)>,
    others: Vec<(&'a [Symbol], f64)>,
}

impl<'a> Found<'a> {
    fn new(pattern: &Pattern, vocabulary: &'a Vocabulary) -> Self {
        let has_blanks = pattern.cells().contains(&None);
        Self { vocabulary, has_blanks, named: Vec::new(), others: Vec::new() }
    }

    /// An excluded word is never volunteered, but one on show stays there.
    fn may_name(&self, word: &[Symbol]) -> bool {
        !self.has_blanks || self.vocabulary.allows(word)
    }
}
