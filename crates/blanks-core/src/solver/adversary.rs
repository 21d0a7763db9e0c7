//! The evil game's replies, from a secret that is not yet decided.
//!
//! The adversary can force a win exactly when no play is sure to find every
//! word in time, so it asks the player's own search. A try at the whole
//! answer needs no search of its own: any letter of that answer rules out
//! as much, for no more.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::search::{FULL_WIDTH, Field, MISS, Search, Stopped, widths};
use super::{Cancel, Question, Solver};
use crate::alphabet::Letter;
use crate::board::Board;

/// The nodes for ranking the replies, and again for checking the choice.
const NODES: u64 = 200_000;

/// The nodes for the first, narrowest ranking. If even that is not finished,
/// the reply is the one that leaves the most words.
const FIRST_PASS_NODES: u64 = 4 * NODES;

/// The candidates that give one reply, by their places in the field.
struct Reply {
    words: Vec<u32>,
    /// What it costs the player: 1 or 0.
    misses: u32,
}

impl Solver {
    /// The adversary's reply to a guess, as one of `candidates`: the entry
    /// to answer from so that the player is least likely to win. All the
    /// candidates fit the board. `None` only if there are none.
    ///
    /// The question's misses are those left before the guess.
    pub fn dodge(
        &self,
        candidates: &[usize],
        board: &Board,
        guess: Letter,
        question: &Question,
    ) -> Option<usize> {
        let field = Field::new(self.lexicon(), board, candidates);
        let replies = self.replies(&field, guess);
        let reply = replies.get(choose(&field, &replies, question))?;
        // It may be shown at the end, when a rare word would look unfair.
        let commonness = |id| self.lexicon().entry(id).commonness();
        let ids = reply.words.iter().map(|&word| candidates[word as usize]);
        ids.min_by(|&a, &b| commonness(b).total_cmp(&commonness(a)))
    }

    /// The possible replies, largest first, with a miss first among equals.
    fn replies(&self, field: &Field, guess: Letter) -> Vec<Reply> {
        let index = self.lexicon().alphabet().index_of(guess);
        let mut families = BTreeMap::<_, Vec<u32>>::new();
        for word in 0..field.len() as u32 {
            let shown =
                index.map_or(MISS, |l| field.replies_to(l as u8)(word));
            families.entry(shown).or_default().push(word);
        }
        let reply =
            |(shown, words)| Reply { words, misses: u32::from(shown == MISS) };
        let mut replies = Vec::from_iter(families.into_iter().map(reply));
        replies.sort_by_key(|reply| Reverse(reply.words.len()));
        replies
    }
}

/// The index of the reply to give.
fn choose(field: &Field, replies: &[Reply], question: &Question) -> usize {
    let miss = replies.iter().position(|reply| reply.misses == 1);
    match (question.misses_left, miss) {
        _ if replies.len() < 2 => 0,
        (Some(0 | 1), Some(miss)) => miss,
        (left, _) => {
            let best = costliest(field, replies, &question.cancel);
            let forced = |left| {
                forced_win(field, (replies, best), left, &question.cancel)
            };
            left.filter(|&left| left > 0).and_then(forced).unwrap_or(best)
        }
    }
}

/// The reply that forces the most misses from the best player that the
/// budget can model.
fn costliest(field: &Field, replies: &[Reply], cancel: &Cancel) -> usize {
    let mut search =
        Search::new(field, NODES, cancel).capped(FIRST_PASS_NODES);
    let pass = |width| -> Result<usize, Stopped> {
        search.widen(width);
        let (mut best, mut forced) = (0, 0);
        for (index, reply) in replies.iter().enumerate() {
            while !search.is_sure(&reply.words, forced + 1 - reply.misses)? {
                (best, forced) = (index, forced + 1);
            }
        }
        Ok(best)
    };
    widths(FULL_WIDTH).map(pass).map_while(Result::ok).last().unwrap_or(0)
}

/// The first reply, starting from a favourite, that a perfect player cannot
/// be shown to beat.
fn forced_win(
    field: &Field,
    (replies, favourite): (&[Reply], usize),
    left: u32,
    cancel: &Cancel,
) -> Option<usize> {
    let mut search = Search::new(field, NODES, cancel);
    search.widen(FULL_WIDTH);
    [favourite].into_iter().chain(0..replies.len()).find(|&index| {
        let Reply { words, misses } = &replies[index];
        !search.is_sure(words, left - misses).unwrap_or(false)
    })
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::lexicon::Lexicon;

    #[test]
    fn a_wide_alphabet_is_ranked_within_the_budget_or_not_at_all() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        let mut letter = || char::from_u32(0x4e00 + rng.random_range(0..256));
        let word = |_| String::from_iter((0..4).filter_map(|_| letter()));
        let words = Vec::from_iter((0..20_000).map(word));
        let list =
            Lexicon::of(Default::default(), words.iter().map(|it| &**it));
        let (board, all) =
            (list.entry(0).secret().opening(), Vec::from_iter(0..list.len()));
        let (field, cancel) =
            (Field::new(&list, &board, &all), Cancel::default());
        let search =
            Search::new(&field, NODES, &cancel).capped(FIRST_PASS_NODES);
        let words = Vec::from_iter(0..list.len() as u32);
        assert!((1..256).any(|left| search.is_sure(&words, left).is_err()));
        assert!(search.nodes() < 2 * FIRST_PASS_NODES);
    }
}
