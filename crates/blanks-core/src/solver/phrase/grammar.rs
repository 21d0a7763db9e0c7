//! Which word follows which: the lists' own pairs by Kneser-Ney, backed by
//! word classes and by the corpus.

use foldhash::HashMap;

use super::classes::{Class, Classes};
use super::forms::{Form, forms};
use super::reading::Reading;
use super::usage::Usage;
use super::vocabulary::{Vocabulary, WordId};
use crate::corpus::{Corpus, Row, Token};

/// What is taken from each pair's count, for the pairs never seen.
const DISCOUNT: f32 = 0.9;
/// How many more uses each word is allowed, all before unseen followers.
const UNSEEN: f32 = 1.0;

/// How likely each word is, alone and after others.
pub struct Grammar {
    /// How likely each is alone.
    pub usage: Usage,
    classes: Classes,
    forms: Vec<Form>,
    /// The chance that a pair's second word follows its first, going only by
    /// the pair's own count.
    pairs: HashMap<[WordId; 2], f32>,
    /// By word, the chance that its pairs leave over.
    leftovers: Vec<f32>,
    /// By word, whether it is in any pair.
    is_paired: Vec<bool>,
    corpus: Option<&'static Corpus>,
}

/// What the grammar goes by in a word, looked up once for all its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub struct Role {
    /// Its kind.
    pub class: Class,
    /// Its token, if the corpus has it.
    pub token: Option<Token>,
    /// Its chance there, or else 1.
    in_corpus: f32,
    /// Its number, if it is in any of the lists' pairs.
    paired: Option<WordId>,
}

impl Grammar {
    /// Weighs what the lists say about these words.
    pub fn learn(vocabulary: &Vocabulary, reading: &Reading) -> Self {
        let Reading { listings, pairs, parts, corpus, .. } = reading;
        let mut distinct = pairs.clone();
        distinct.sort_unstable();
        distinct.dedup();
        let mut uses = vec![0; listings.len()];
        for &[_, second] in &distinct {
            uses[second as usize] += 1;
        }
        let forms = forms(&vocabulary.words);
        let mut grammar = Self {
            usage: Usage::learn(&uses, reading, &forms),
            classes: Classes::learn(&uses, listings, &forms, &distinct),
            forms,
            pairs: HashMap::default(),
            leftovers: vec![1.0; uses.len()],
            is_paired: vec![false; uses.len()],
            corpus: *corpus,
        };
        grammar.count([&pairs[..], parts].concat());
        grammar
    }

    /// The role of a word. `None` is a word that no list has.
    pub fn role(&self, word: Option<WordId>, vocabulary: &Vocabulary) -> Role {
        let token = word.and_then(|id| vocabulary.token(id));
        let known = self.corpus.zip(token);
        Role {
            class: self.classes.of(word),
            token,
            in_corpus: known.map_or(1.0, |(corpus, it)| corpus.chance(it)),
            paired: word.filter(|&id| self.is_paired[id as usize]),
        }
    }

    /// A word without its ending, or else the word itself.
    pub fn stem(&self, word: WordId) -> WordId {
        self.forms[word as usize].stem
    }

    /// What the corpus knows of the words that follow these two.
    pub fn triples(&self, first: Role, last: Role) -> Option<Row> {
        self.corpus?.after_both(first.token?, last.token?)
    }

    /// Says how many times likelier a word is after `last` than it is alone,
    /// given any `triples` of `last` and the word before it. Ask about the
    /// words in the order of their tokens.
    pub fn lifts(
        &self,
        mut triples: Option<Row>,
        last: Role,
    ) -> impl FnMut(Role) -> f32 {
        let known = self.corpus.zip(last.token);
        let mut pairs = known.and_then(|(corpus, token)| corpus.after(token));
        let leftover =
            last.paired.map_or(1.0, |id| self.leftovers[id as usize]);
        move |next| {
            let mut chance = next.in_corpus;
            for row in [&mut pairs, &mut triples].into_iter().flatten() {
                chance = row.chance(next.token, chance);
            }
            let unseen = self.classes.lift(last.class, next.class) * chance
                / next.in_corpus;
            leftover * unseen + self.seen(last, next).unwrap_or(0.0)
        }
    }

    /// What a pair's own count adds to its lift.
    #[inline]
    fn seen(&self, first: Role, second: Role) -> Option<f32> {
        let pair = [first.paired?, second.paired?];
        Some(self.pairs.get(&pair)? / self.usage.chances[pair[1] as usize])
    }

    fn count(&mut self, mut pairs: Vec<[WordId; 2]>) {
        for &word in pairs.as_flattened() {
            self.is_paired[word as usize] = true;
        }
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
