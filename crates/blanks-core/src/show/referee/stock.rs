//! Where new phrases come from, for a spoiled puzzle or a rematch.

use super::{Luck, Move, Referee, Refusal};
use crate::show::order::{SPARES, arrange};
use crate::show::{Money, Puzzle};

impl Referee {
    /// The puzzles of the show under way. It holds the answers.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.show.puzzles
    }

    /// What each seat banked in each show that has finished, rematches too.
    pub fn results(&self) -> impl Iterator<Item = &[Money]> {
        let last = self.is_over().then_some(&self.show.totals);
        self.show.earlier.iter().chain(last).map(Vec::as_slice)
    }

    /// Gives it phrases to fall back on once its own list has run out.
    pub fn lend(&mut self, phrases: Vec<Puzzle>) {
        self.lent = phrases;
    }

    pub(super) fn replacement(
        &self,
        next: bool,
        with: Option<Puzzle>,
    ) -> Result<Move, Refusal> {
        let unused = || self.unused(self.puzzles(), 1).pop();
        let puzzle = with.or_else(unused).ok_or(Refusal::TooFewPhrases(1))?;
        Ok(if next { Move::Substitute(puzzle) } else { Move::Replace(puzzle) })
    }

    pub(super) fn rematch(&self) -> Result<Move, Refusal> {
        if !self.is_over() {
            return Err(Refusal::NotNow);
        }
        let (plan, lettering) = (&self.setup().plan, self.setup().lettering);
        let mut puzzles = self.unused(&[], plan.puzzles_needed() + SPARES);
        if let lacking @ 1.. =
            plan.puzzles_needed().saturating_sub(puzzles.len())
        {
            return Err(Refusal::TooFewPhrases(lacking));
        }
        // The list's own come first, and none of them is to be left a spare.
        let played = &mut puzzles[..plan.puzzles_needed()];
        let length = |it: &Puzzle| lettering.letters(&it.text).len();
        arrange(
            played,
            length,
            plan,
            &mut self.chance(Luck::Move, self.moves().len()),
        );
        Ok(Move::Rematch(puzzles))
    }

    /// At most so many phrases that nobody has seen, besides those `taken`.
    fn unused(&self, taken: &[Puzzle], most: usize) -> Vec<Puzzle> {
        let setup = self.setup();
        let mut found = Vec::<Puzzle>::new();
        for puzzle in
            [&setup.puzzles, &setup.reserve, &self.lent].into_iter().flatten()
        {
            let mut used = self.show.spent.iter().chain(taken).chain(&found);
            let is_fresh =
                found.len() < most && !used.any(|it| it.is(&puzzle.text));
            if is_fresh && setup.secret_of(puzzle).is_some() {
                found.push(puzzle.clone());
            }
        }
        found
    }
}
