//! Boards on which a letter was filled in at some of its places only.

use super::index::Blanks;
use super::{Answer, Solver};
use crate::alphabet::Letter;
use crate::board::Board;
use crate::secret::Secret;

/// How many answers are compared.
const COMPARED: usize = 20;

/// People seldom miss a place, so such an answer must be this many times as
/// likely as any that fits.
const FAR_LIKELIER: f64 = 100.0;

/// An answer that would fit, but for a letter that is already on show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Oversight {
    /// The first such letter that it has under a blank.
    pub letter: Letter,
    /// The answer, in upper case.
    pub answer: String,
}

impl Solver {
    /// A far likelier answer than any that fits the board as it stands.
    pub fn oversight(&self, board: &Board) -> Option<Oversight> {
        if self.blanks == Blanks::Crossword
            || board.revealed().next().is_none()
        {
            return None;
        }
        let lettering = self.lexicon().lettering();
        let overlooked = |answer: &Answer| {
            let hidden =
                Secret::new(&answer.text, lettering).ok()?.hidden_on(board);
            hidden.iter().map(|it| it.letter).find(|&it| board.shows(it))
        };
        let answers = self.answers(&board.loosened(), COMPARED);
        let best = answers.first()?;
        let letter = overlooked(best)?;
        let fitting = answers.iter().find(|it| overlooked(it).is_none());
        // One that fits, and is not among these, is no likelier than the last.
        let bound =
            fitting.or(answers.get(COMPARED - 1)).map_or(0.0, |it| it.chance);
        let answer = best.text.clone();
        (best.chance > 0.5 && best.chance >= FAR_LIKELIER * bound)
            .then_some(Oversight { letter, answer })
    }
}
