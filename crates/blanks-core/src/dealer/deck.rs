//! Drawing entries so that none repeats until the list is used up.

use foldhash::{HashMap, HashSet};
use rand::{Rng, RngExt};

use crate::lexicon::Lexicon;

/// Draws one of `pool`, the numbers of the entries in play, given the texts
/// `played` before, oldest first. `None` if the pool is empty.
///
/// Every entry not yet played in this pass through the pool is equally
/// likely, except that a new pass never opens with the entry just played.
pub fn draw(
    lexicon: &Lexicon,
    pool: &[usize],
    played: &[String],
    rng: &mut impl Rng,
) -> Option<usize> {
    let spent = spent(lexicon, pool, played);
    let fresh = (pool.len() - spent.len()) as u32;
    let pick = (fresh > 0).then(|| rng.random_range(0..fresh))?;
    pool.iter().copied().filter(|id| !spent.contains(id)).nth(pick as usize)
}

/// The entries that may not come next. Some always may.
fn spent(
    lexicon: &Lexicon,
    pool: &[usize],
    played: &[String],
) -> HashSet<usize> {
    let texts: HashSet<&str> = played.iter().map(String::as_str).collect();
    let ids: HashMap<&str, usize> = pool
        .iter()
        .map(|&id| (lexicon.entry(id).text(), id))
        .filter(|(text, _)| texts.contains(text))
        .collect();
    let (mut spent, mut last) = (HashSet::default(), None);
    for &id in played.iter().filter_map(|text| ids.get(text.as_str())) {
        spent.insert(id);
        if spent.len() == pool.len() {
            spent.clear();
        }
        last = Some(id);
    }
    if spent.is_empty() && pool.len() > 1 {
        spent.extend(last);
    }
    spent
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
        let mut played = vec!["from another list".to_owned()];
        for _ in 0..40 {
            let id = draw(&lexicon, &[0, 1, 2, 3], &played, &mut rng).unwrap();
            assert_ne!(played.last().unwrap(), words[id]);
            played.push(words[id].to_owned());
        }
        for pass in played[1..].chunks_mut(4) {
            pass.sort();
            assert_eq!(pass, words);
        }
    }
}
