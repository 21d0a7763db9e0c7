//! Drawing entries so that none repeats until the list is used up.

use foldhash::{HashMap, HashSet};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::lexicon::Lexicon;

/// The most texts that a deck remembers, which bounds the cost of a draw.
const MEMORY: usize = 5_000;

/// The texts that have been dealt, oldest first. Each draw forgets those
/// that no longer matter.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck(Vec<String>);

impl From<Vec<String>> for Deck {
    fn from(dealt: Vec<String>) -> Self {
        Self(dealt)
    }
}

impl Deck {
    /// Draws one of `pool`, the numbers of the entries in play. `None` if
    /// the pool is empty.
    ///
    /// Every entry not yet dealt in this pass through the pool is equally
    /// likely, except that a new pass never opens with the entry just dealt.
    pub fn draw(
        &mut self,
        lexicon: &Lexicon,
        pool: &[usize],
        rng: &mut impl Rng,
    ) -> Option<usize> {
        self.deal(lexicon, pool, |fresh| rng.random_range(0..fresh))
    }

    /// Deals the first of `pool` that has not been dealt in this pass.
    pub fn first(
        &mut self,
        lexicon: &Lexicon,
        pool: &[usize],
    ) -> Option<usize> {
        self.deal(lexicon, pool, |_| 0)
    }

    fn deal(
        &mut self,
        lexicon: &Lexicon,
        pool: &[usize],
        pick: impl FnOnce(u32) -> u32,
    ) -> Option<usize> {
        let spent = self.spend(lexicon, pool);
        let fresh = (pool.len() - spent.len()) as u32;
        let pick = (fresh > 0).then(|| pick(fresh))?;
        let mut unspent = pool.iter().filter(|id| !spent.contains(id));
        let id = *unspent.nth(pick as usize)?;
        self.note(lexicon.entry(id).text());
        Some(id)
    }

    /// Remembers a text that was dealt some other way.
    pub fn note(&mut self, text: &str) {
        self.0.push(text.to_owned());
        self.0.drain(..self.0.len().saturating_sub(MEMORY));
    }

    /// Whether a text is among this many that were dealt last.
    pub fn has_lately(&self, text: &str, many: usize) -> bool {
        self.0.iter().rev().take(many).any(|it| it == text)
    }

    /// The text dealt last.
    pub fn last(&self) -> Option<&str> {
        self.0.last().map(String::as_str)
    }

    /// Forgets the pool's finished passes, and gives the entries that may
    /// not come next. Some always may.
    fn spend(&mut self, lexicon: &Lexicon, pool: &[usize]) -> HashSet<usize> {
        let ids = self.ids(lexicon, pool);
        let (mut spent, mut pass_start) = (HashSet::default(), 0);
        for (place, id) in ids.iter().enumerate() {
            spent.extend(*id);
            if spent.len() == pool.len() {
                spent.clear();
                pass_start = place + 1;
            }
        }
        if spent.is_empty() && pool.len() > 1 {
            spent.extend(ids.iter().flatten().last());
        }
        let mut matters = ids
            .iter()
            .enumerate()
            .map(|(at, id)| at >= pass_start || id.is_none());
        self.0.retain(|_| matters.next() == Some(true));
        spent
    }

    /// For each text, its entry's number if that is in the pool.
    fn ids(&self, lexicon: &Lexicon, pool: &[usize]) -> Vec<Option<usize>> {
        let mut ids: HashMap<&str, Option<usize>> =
            self.0.iter().map(|text| (&**text, None)).collect();
        for &id in pool {
            if let Some(slot) = ids.get_mut(lexicon.entry(id).text()) {
                *slot = Some(id);
            }
        }
        self.0.iter().map(|text| ids[&**text]).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn no_word_repeats_until_the_list_is_used_up() {
        let words = ["ant", "bee", "cat", "dog"];
        let lexicon = Lexicon::of(Default::default(), words);
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let mut deck = Deck::from(vec!["from another list".to_owned()]);
        let mut played = Vec::new();
        for _ in 0..40 {
            let id = deck.draw(&lexicon, &[0, 1, 2, 3], &mut rng).unwrap();
            assert_ne!(played.last(), Some(&words[id]));
            played.push(words[id]);
        }
        for pass in played.chunks_mut(4) {
            pass.sort();
            assert_eq!(pass, words);
        }
        assert_eq!(deck.0.len(), 1 + words.len());
    }
}
