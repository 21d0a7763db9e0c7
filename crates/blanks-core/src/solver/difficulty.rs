//! How hard each entry of a pool is to guess.

use std::cmp::Reverse;

use super::playout::play_out;
use super::{Difficulty, Solver};
use crate::alphabet::{Letter, MAX_LETTERS};
use crate::board::Board;
use crate::lexicon::{Entry, Lexicon};

/// The weight of the misses made by calling letters in one fixed order,
/// beside 1 for each other measure. It separates phrases, which the better
/// guesser mostly knows by their shape alone.
const BY_ROTE: f64 = 0.5;

impl Solver {
    /// The entries of `pool` that are this hard, judged among the pool by
    /// their commonness and the misses that a frequency guesser makes on
    /// this solver's list. Never empty unless the pool is.
    pub fn of_difficulty(
        &self,
        pool: &Lexicon,
        difficulty: Difficulty,
    ) -> Vec<usize> {
        let hardness = self.hardness(pool);
        let mut ids = Vec::from_iter(0..pool.len());
        ids.sort_by(|&a, &b| hardness[a].total_cmp(&hardness[b]));
        let third = difficulty as usize;
        let start = ids.len() * third / 3;
        let end = (ids.len() * (third + 1) / 3).max(start + 1);
        let mut chosen = ids.get(start..end).unwrap_or_default().to_vec();
        chosen.sort_unstable();
        chosen
    }

    /// A score for each entry. Ranks put the measures on one scale.
    fn hardness(&self, pool: &Lexicon) -> Vec<f64> {
        let order = by_frequency(pool);
        let guess = |board: &Board, alike: &[usize]| {
            self.frequent_letter(board, (pool, alike), &order)
        };
        let misses = ranks(play_out(pool, guess).into_iter().map(f64::from));
        let by_rote = ranks(pool.entries().map(|e| misses_by_rote(e, &order)));
        let rarity = ranks(pool.entries().map(|e| -f64::from(e.commonness())));
        let score =
            |id: usize| misses[id] + BY_ROTE * by_rote[id] + rarity[id];
        (0..pool.len()).map(score).collect()
    }

    /// The letter in the most matches, or else the next in `order`. `None`
    /// once no more misses can come.
    fn frequent_letter(
        &self,
        board: &Board,
        (pool, alike): (&Lexicon, &[usize]),
        order: &[u8],
    ) -> Option<Letter> {
        let fit = self.fit(board);
        let is_secret = |id: usize| {
            self.lexicon().entry(id).text() == pool.entry(alike[0]).text()
        };
        let is_known =
            alike.len() == 1 && fit.count() == 1 && is_secret(fit.ids()[0]);
        if is_known || board.is_solved() {
            return None;
        }
        let letters = fit.letters(board).into_iter();
        let most = letters.min_by_key(|&(_, count)| Reverse(count));
        let letter =
            |&index: &u8| pool.alphabet().letters()[usize::from(index)];
        let next = || order.iter().map(letter).find(|&l| !board.has_tried(l));
        most.map(|most| most.0).or_else(next)
    }
}

/// The indices of a list's letters, most used first.
pub(super) fn by_frequency(list: &Lexicon) -> Vec<u8> {
    let mut uses = [0usize; MAX_LETTERS];
    let codes = list.entries().flat_map(Entry::codes);
    for index in codes.filter_map(|code| code.letter()) {
        uses[usize::from(index)] += 1;
    }
    let letters = list.alphabet().letters().len();
    let mut order = Vec::from_iter((0..=u8::MAX).take(letters));
    order.sort_by_key(|&index| Reverse(uses[usize::from(index)]));
    order
}

/// The misses made in finding an entry by calling letters in this order.
fn misses_by_rote(entry: Entry<'_>, order: &[u8]) -> f64 {
    let lacks = |index: &&u8| {
        entry.codes().iter().all(|code| code.letter() != Some(**index))
    };
    order.iter().rev().skip_while(lacks).filter(lacks).count() as f64
}

/// Each value's place in rising order. Equal values share their middle one.
fn ranks(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let values = Vec::from_iter(values);
    let mut sorted = values.clone();
    sorted.sort_unstable_by(f64::total_cmp);
    let rank = |value: f64| {
        let below = sorted.partition_point(|&other| other < value);
        let up_to = sorted.partition_point(|&other| other <= value);
        (below + up_to) as f64 / 2.0
    };
    values.into_iter().map(rank).collect()
}
