//! Where new phrases come from, for a spoiled puzzle or a rematch.

use super::{Luck, Move, Referee, Refusal, Replacement};
use crate::alphabet::reads_the_same;
use crate::show::order::{SPARES, arrange};
use crate::show::setup::Phrases;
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

    /// How many phrases a rematch would have to be lent, once there is a
    /// winner.
    pub fn phrases_lacking(&self) -> usize {
        if !self.is_over() {
            return 0;
        }
        let needed = self.setup().plan.puzzles_needed();
        needed - self.unused(&[], &[]).take(needed).count()
    }

    pub(super) fn replacement(
        &self,
        next: bool,
        with: Replacement,
    ) -> Result<Move, Refusal> {
        let puzzle = self.puzzle_of(with)?;
        Ok(match next {
            true => Move::Substitute(puzzle),
            false if self.show.is_in_final_round() => {
                Move::ReplaceFinal(puzzle)
            }
            false => Move::Replace(puzzle),
        })
    }

    fn puzzle_of(&self, replacement: Replacement) -> Result<Puzzle, Refusal> {
        let mut unused = self.unused(self.puzzles(), &self.lent);
        match replacement {
            Replacement::Typed(puzzle) => Ok(puzzle),
            Replacement::Unused => {
                unused.next().cloned().ok_or(Refusal::NoPhraseLeft)
            }
            Replacement::OfCategory(wanted) => {
                let is_wanted = |it: &str| reads_the_same(&wanted, it);
                let found = unused
                    .find(|it| it.category.as_deref().is_some_and(is_wanted));
                found.cloned().ok_or(Refusal::NoneOfCategory(wanted))
            }
        }
    }

    pub(super) fn rematch(&self) -> Result<Move, Refusal> {
        if !self.is_over() {
            return Err(Refusal::NotNow);
        }
        let (plan, lettering) = (&self.setup().plan, self.setup().lettering);
        let unused = self.unused(&[], &self.lent).cloned();
        let mut puzzles =
            Vec::from_iter(unused.take(plan.puzzles_needed() + SPARES));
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

    /// The phrases that nobody has seen and the host has not dropped, besides
    /// those `taken`: the list's own, and then those `lent`.
    fn unused<'a>(
        &'a self,
        taken: &[Puzzle],
        lent: &'a [Puzzle],
    ) -> impl Iterator<Item = &'a Puzzle> + use<'a> {
        let setup = self.setup();
        let mut met = Phrases::of(self.show.spent.iter().chain(taken));
        setup.dropped.iter().for_each(|it| _ = met.add(it));
        let all = setup.puzzles.iter().chain(&setup.reserve).chain(lent);
        all.filter(move |it| {
            met.add(&it.text) && setup.secret_of(it).is_some()
        })
    }
}
