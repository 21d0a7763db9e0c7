//! The host's changes of puzzle: for one that is spoiled, or for a rematch.

use super::{Event, Money, Phase, Puzzle, Refusal, Show, Stage};
use crate::show::Setup;

impl Show {
    /// The stage whose puzzle the host should expect next. A tie counts only
    /// once the puzzle on the board has ended.
    pub fn coming(&self) -> Option<Stage> {
        let stage = match self.phase {
            Phase::Over => None,
            Phase::Interval => self.next_stage(),
            _ => self.next_stage_if(false),
        };
        stage.filter(|&it| self.puzzle_for(it) < self.puzzles.len())
    }

    /// What each seat has won in all, if this show is a rematch.
    pub fn evening(&self) -> Option<Vec<Money>> {
        let shows = || self.earlier.iter().chain([&self.totals]);
        let total = |seat: usize| shows().map(|it| it[seat]).sum();
        let totals = (0..self.totals.len()).map(total);
        (!self.earlier.is_empty()).then(|| totals.collect())
    }

    /// The stage whose puzzle is on the board and still to be solved.
    pub fn stage_in_play(&self) -> Option<Stage> {
        let has_ended = matches!(self.phase, Phase::Interval | Phase::Over);
        self.stage().filter(|_| !has_ended)
    }

    /// Whether the puzzle in play is the one that had the final spin.
    pub fn is_in_final_round(&self) -> bool {
        let is_round = matches!(self.stage_in_play(), Some(Stage::Round(_)));
        is_round && self.final_value.is_some()
    }

    /// Whatever was won or called in the spoiled puzzle goes with it.
    pub(super) fn replace(&mut self, puzzle: &Puzzle) -> Result<(), Refusal> {
        let stage = self.take_down_for(puzzle)?;
        if let Stage::Round(_) = stage {
            self.final_value = None;
        }
        self.begin(stage)
    }

    /// The same, but the wheel stays where the final spin left it.
    pub(super) fn replace_final(
        &mut self,
        puzzle: &Puzzle,
    ) -> Result<(), Refusal> {
        let spin = self.current.spin;
        let stage = self.take_down_for(puzzle)?;
        self.begin(stage)?;
        self.current.spin = spin;
        Ok(())
    }

    /// Changes the puzzle in play, and gives the stage to begin again.
    fn take_down_for(&mut self, puzzle: &Puzzle) -> Result<Stage, Refusal> {
        let stage = self.stage_in_play().ok_or(Refusal::NotNow)?;
        self.put(stage, puzzle)?;
        self.stages.pop();
        self.events.push(Event::Replaced);
        Ok(stage)
    }

    pub(super) fn substitute(
        &mut self,
        puzzle: &Puzzle,
    ) -> Result<(), Refusal> {
        self.put(self.coming().ok_or(Refusal::NotNow)?, puzzle)
    }

    pub(super) fn rematch(
        &mut self,
        puzzles: &[Puzzle],
    ) -> Result<(), Refusal> {
        self.expect(Phase::Over)?;
        let setup = Setup { puzzles: puzzles.to_vec(), ..self.setup.clone() };
        let next = Self::new(setup).map_err(|_| Refusal::Unplayable)?;
        let last = std::mem::replace(self, next);
        (self.setup, self.moves) = (last.setup, last.moves);
        (self.spent, self.earlier) = (last.spent, last.earlier);
        self.earlier.push(last.totals);
        self.events.push(Event::Rematch);
        self.events.extend(self.evening().map(Event::Evening));
        Ok(())
    }

    fn put(&mut self, stage: Stage, puzzle: &Puzzle) -> Result<(), Refusal> {
        let place = self.puzzle_for(stage);
        self.secrets[place] =
            self.setup.secret_of(puzzle).ok_or(Refusal::Unplayable)?;
        self.spent
            .push(std::mem::replace(&mut self.puzzles[place], puzzle.clone()));
        Ok(())
    }
}
