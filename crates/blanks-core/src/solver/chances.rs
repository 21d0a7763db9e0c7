//! The chance that each letter is in the secret, wherever that came from.

use std::collections::BTreeMap;

use super::{Origin, Solver};
use crate::alphabet::{Letter, MAX_LETTERS};
use crate::board::Board;
use crate::lexicon::Lexicon;

/// The chance that a person's secret is unlisted, however many entries fit.
const UNLISTED: f64 = 0.1;

/// What a lone match adds to that, since it may fit by accident. More
/// matches add less.
const UNLISTED_IF_ALONE: f64 = 0.2;

/// Where the chances for a board come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// The matches, all equally likely.
    Matches,
    /// The matches by commonness, and a model for what is not listed.
    Blend,
    /// The spelling model, because the secret is not listed.
    Unlisted,
    /// The spelling model, because nothing fits.
    NoMatch,
    /// The composer of phrases.
    Phrases,
}

type Chances = BTreeMap<Letter, f64>;

impl Solver {
    /// The chance that each untried key is in the secret, likeliest first.
    pub fn letter_chances(
        &self,
        board: &Board,
        origin: Origin,
    ) -> Vec<(Letter, f64)> {
        let chances = match self.source(board, origin) {
            _ if board.is_solved() => Chances::new(),
            Source::Matches => self.among_matches(board),
            Source::Blend => self.blended(board),
            _ => self.modelled(board),
        };
        let chance =
            |key| (key, chances.get(&key).map_or(0.0, |c| c.min(1.0)));
        let mut keys = Vec::from_iter(self.untried(board).map(chance));
        keys.sort_by(|a, b| b.1.total_cmp(&a.1));
        keys
    }

    pub(super) fn source(&self, board: &Board, origin: Origin) -> Source {
        match (origin, self.count(board)) {
            (Origin::Listed, 1..) => Source::Matches,
            (Origin::Unknown, 1..) => Source::Blend,
            _ if self.composes(board) => Source::Phrases,
            (Origin::Unlisted, _) => Source::Unlisted,
            _ => Source::NoMatch,
        }
    }

    fn among_matches(&self, board: &Board) -> Chances {
        let fit = self.fit(board);
        let matches = fit.count() as f64;
        let share = |(letter, count)| (letter, count as f64 / matches);
        fit.letters(board).into_iter().map(share).collect()
    }

    fn modelled(&self, board: &Board) -> Chances {
        Chances::from_iter(if self.composes(board) {
            self.composer().letter_chances(board)
        } else {
            self.model().letter_chances(board)
        })
    }

    fn blended(&self, board: &Board) -> Chances {
        let shares = self.fit(board).shares();
        let unlisted = UNLISTED + UNLISTED_IF_ALONE / shares.len() as f64;
        let mut chances = self.modelled(board);
        chances.values_mut().for_each(|chance| *chance *= unlisted);
        let letters = self.lexicon().alphabet().letters();
        let holding = holding(self.lexicon(), &shares);
        for (&letter, share) in letters.iter().zip(holding) {
            *chances.entry(letter).or_default() += share * (1.0 - unlisted);
        }
        chances
    }
}

/// For each letter of a list, the shares of the entries that hold it.
pub(super) fn holding(
    lexicon: &Lexicon,
    shares: &[(usize, f64)],
) -> [f64; MAX_LETTERS] {
    let mut totals = [0.0; MAX_LETTERS];
    let mut last_holder = [None; MAX_LETTERS];
    for &(id, share) in shares {
        let codes = lexicon.entry(id).codes().iter();
        for letter in codes.filter_map(|c| c.letter()).map(usize::from) {
            if last_holder[letter].replace(id) != Some(id) {
                totals[letter] += share;
            }
        }
    }
    totals
}
