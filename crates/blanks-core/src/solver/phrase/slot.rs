//! The words that may fill one slot of a phrase.

use super::usage::Usage;
use super::vocabulary::{Vocabulary, WordId};
use crate::solver::spelling::beam::{self, Sample};
use crate::solver::spelling::chain::Chain;
use crate::solver::spelling::completions::presence;
use crate::solver::spelling::pattern::{Pattern, Symbol};
use crate::solver::spelling::words::{SameLength, Words};

/// How many known words are weighed against their neighbours.
const KNOWN: usize = 60;
/// How many words the letter chain makes up.
const MADE_UP: usize = 24;
/// A short chain is quick to learn, and serves as well for a last resort.
const ORDER: usize = 5;

/// What fills a slot.
pub enum Filling {
    /// A word of the vocabulary.
    Known(WordId),
    /// A word that is only spelled like them.
    MadeUp(Vec<Symbol>),
    /// Any word but the other choices, with the chance of each symbol.
    Other(Vec<f64>),
}

/// One way to fill a slot.
pub struct Choice {
    /// What fills it.
    pub filling: Filling,
    /// How likely that is, whatever the neighbours.
    pub weight: f64,
}

impl Choice {
    /// The choice of a word of the vocabulary.
    pub fn known(id: WordId, weight: f64) -> Self {
        Self { filling: Filling::Known(id), weight }
    }

    /// The word's number, if it has one.
    pub fn id(&self) -> Option<WordId> {
        match self.filling {
            Filling::Known(id) => Some(id),
            _ => None,
        }
    }
}

/// The ways to fill one word of a board.
pub struct Slot {
    /// The likeliest words, then one choice that stands for all the others.
    pub choices: Vec<Choice>,
}

impl Slot {
    /// The places of the choices that are single words.
    pub fn named(&self) -> std::ops::Range<usize> {
        0..self.choices.len() - 1
    }
}

/// Finds words for slots.
pub struct Filler {
    /// The words of each length with their chances, likeliest first.
    by_length: Vec<SameLength<(WordId, f32)>>,
    chain: Chain,
    unknown: f64,
}

impl Filler {
    /// Groups a vocabulary's words, and learns how they are spelled.
    pub fn new(vocabulary: &Vocabulary, usage: &Usage) -> Self {
        let Vocabulary { key, words, .. } = vocabulary;
        let mut chances: Vec<_> = (0..).zip(usage.chances.clone()).collect();
        chances.sort_by(|a, b| b.1.total_cmp(&a.1));
        let longest = words.iter().map(<[_]>::len).max().unwrap_or(0);
        let mut by_length = vec![SameLength::default(); longest + 1];
        for (id, chance) in chances {
            let word = words.get(id as usize);
            by_length[word.len()].push(word, (id, chance));
        }
        let chain = Chain::learn(words, key.letters().len(), ORDER);
        Self { by_length, chain, unknown: usage.unknown.into() }
    }

    /// The ways to fill a pattern, which has at least one cell.
    pub fn fill(&self, pattern: Pattern, vocabulary: &Vocabulary) -> Slot {
        let mut found = Found::default();
        self.look_up(&pattern, &mut found);
        let sample = beam::complete(&self.chain, &pattern, MADE_UP);
        self.make_up(&sample, &vocabulary.words, &mut found);
        let Found { mut choices, others } = found;
        let weight = others.iter().map(|other| other.1).sum();
        let letters = vocabulary.key.letters().len();
        let shares = presence(others.into_iter(), &pattern, letters);
        choices.push(Choice { filling: Filling::Other(shares), weight });
        Slot { choices }
    }

    fn look_up<'a>(&'a self, pattern: &Pattern, found: &mut Found<'a>) {
        let group = self.by_length.get(pattern.cells().len());
        for (word, (id, chance)) in
            group.into_iter().flat_map(|s| s.fitting(pattern))
        {
            match found.choices.len() {
                ..KNOWN => {
                    found.choices.push(Choice::known(id, chance.into()))
                }
                _ => found.others.push((word, chance.into())),
            }
        }
    }

    fn make_up<'a>(
        &self,
        sample: &'a Sample,
        known: &Words,
        found: &mut Found<'a>,
    ) {
        let scale = self.unknown * sample.chance();
        let words = sample.words.iter();
        for (word, share) in
            words.filter(|(word, _)| known.find(word).is_none())
        {
            // A sampled word's share also stands for others like it.
            let ln_own = self.chain.ln_chance(word) - sample.ln_chance;
            let own = ln_own.exp().min(share);
            let filling = Filling::MadeUp(word.to_vec());
            found.choices.push(Choice { filling, weight: scale * own });
            found.others.push((word, scale * (share - own)));
        }
    }
}

/// The words for a slot so far: those worth naming, and the others.
#[derive(Default)]
struct Found<'a> {
    choices: Vec<Choice>,
    others: Vec<(&'a [Symbol], f64)>,
}
