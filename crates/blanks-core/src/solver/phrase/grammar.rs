//! Which word follows which: Kneser-Ney pairs, backed by word classes.

use foldhash::HashMap;

use super::classes::Classes;
use super::forms::forms;
use super::reading::Reading;
use super::usage::Usage;
use super::vocabulary::WordId;
use crate::solver::spelling::words::Words;

/// What is taken from each pair's count, for the pairs never seen.
const DISCOUNT: f32 = 0.9;
/// How many more uses each word is allowed, all before unseen followers.
const UNSEEN: f32 = 1.0;

/// How likely each word is, alone and after another.
pub struct Grammar {
    /// How likely each is alone.
    pub usage: Usage,
    classes: Classes,
    /// The chance that a pair's second word follows its first, going only by
    /// the pair's own count.
    pairs: HashMap<[WordId; 2], f32>,
    /// By word, the chance that its pairs leave over.
    leftovers: Vec<f32>,
}

impl Grammar {
    /// Weighs what the lists say about these words.
    pub fn learn(words: &Words, reading: Reading) -> Self {
        let Reading { listings, pairs, parts } = reading;
        let mut distinct = pairs.clone();
        distinct.sort_unstable();
        distinct.dedup();
        let mut uses = vec![0; words.len()];
        for &[_, second] in &distinct {
            uses[second as usize] += 1;
        }
        let forms = forms(words);
        let mut grammar = Self {
            usage: Usage::learn(&uses, &listings, &forms),
            classes: Classes::learn(&uses, &listings, &forms, &distinct),
            pairs: HashMap::default(),
            leftovers: vec![1.0; words.len()],
        };
        grammar.count([pairs, parts].concat());
        grammar
    }

    /// How many times likelier a word is after another than it is alone.
    /// `None` is a word that no list has.
    pub fn lift(&self, first: Option<WordId>, second: Option<WordId>) -> f32 {
        let leftover = first.map_or(1.0, |id| self.leftovers[id as usize]);
        let seen = first.zip(second).and_then(|(first, second)| {
            let alone = self.usage.chances[second as usize];
            Some(self.pairs.get(&[first, second])? / alone)
        });
        leftover * self.classes.lift(first, second) + seen.unwrap_or(0.0)
    }

    fn count(&mut self, mut pairs: Vec<[WordId; 2]>) {
        pairs.sort_unstable();
        for followers in pairs.chunk_by(|a, b| a[0] == b[0]) {
            let (total, mut spared) =
                (followers.len() as f32 + UNSEEN, UNSEEN);
            for same in followers.chunk_by(|a, b| a == b) {
                let chance = (same.len() as f32 - DISCOUNT) / total;
                self.pairs.insert(same[0], chance);
                spared += DISCOUNT;
            }
            self.leftovers[followers[0][0] as usize] = spared / total;
        }
    }
}
