//! Which puzzle follows which, what each one pays, and who wins the show.

use serde::Serialize;

use super::{Current, Event, Money, Phase, Refusal, Show};
use crate::show::Part;

/// A part of the show that has one puzzle. Indexes count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "index", rename_all = "snake_case")]
pub enum Stage {
    /// An opening toss-up.
    TossUp(usize),
    /// A main round.
    Round(usize),
    /// A toss-up among tied leaders.
    TieBreak(usize),
    /// The leader's round, for a hidden prize.
    Bonus,
}

impl Show {
    /// The stage on the board; `None` before the first.
    pub fn stage(&self) -> Option<Stage> {
        self.stages.last().copied()
    }

    /// What a stage's title says.
    pub fn part(&self, stage: Stage) -> Part {
        match (stage, self.final_value) {
            (Stage::Round(index), Some(_)) => Part::FinalRound(index + 1),
            _ => stage.part(&self.setup.plan),
        }
    }

    /// The stage that would follow this one, with the scores as they are.
    pub fn next_stage(&self) -> Option<Stage> {
        self.next_stage_if(self.leaders().len() > 1)
    }

    pub(super) fn next_stage_if(&self, tied: bool) -> Option<Stage> {
        let plan = &self.setup.plan;
        let unplayed = |stage: &Stage| !self.stages.contains(stage);
        let rounds = if self.final_value.is_some() { 0 } else { plan.rounds };
        let mut order = (0..plan.toss_ups())
            .map(Stage::TossUp)
            .chain((0..rounds).map(Stage::Round))
            .chain((0..).map(Stage::TieBreak).take_while(|_| tied))
            .chain(plan.has_bonus().then_some(Stage::Bonus));
        order.find(unplayed)
    }

    /// The seats that have banked the most.
    pub fn leaders(&self) -> Vec<usize> {
        let most = self.totals.iter().max();
        let leads = |&seat: &usize| Some(&self.totals[seat]) == most;
        (0..self.totals.len()).filter(leads).collect()
    }

    /// Whether a tie must be broken, with no puzzle left to break it.
    pub fn needs_lots(&self) -> bool {
        let next = self.next_stage().map(|stage| self.puzzle_for(stage));
        next.is_some_and(|puzzle| puzzle >= self.secrets.len())
    }

    /// What solving the puzzle on the board would bank for the seat to play.
    pub fn winnings(&self) -> Money {
        let settings = self.settings();
        match self.stage() {
            Some(Stage::TossUp(index)) => settings.toss_ups[index],
            Some(Stage::TieBreak(_)) => settings.tie_break,
            Some(Stage::Bonus) => self.current.prize.unwrap_or(0),
            _ => self.current.money[self.seat].max(settings.minimum_win),
        }
    }

    pub(super) fn begin_next(&mut self) -> Result<(), Refusal> {
        self.expect(Phase::Interval)?;
        self.begin(self.next_stage().ok_or(Refusal::NotNow)?)
    }

    pub(super) fn begin(&mut self, stage: Stage) -> Result<(), Refusal> {
        let puzzle = self.puzzle_for(stage);
        let secret = self.secrets.get(puzzle).ok_or(Refusal::NotNow)?;
        let seats = self.totals.len();
        self.current = Current::new(puzzle, secret.opening(), seats);
        self.stages.push(stage);
        self.spent.push(self.puzzles[puzzle].clone());
        let category = self.puzzles[puzzle].category.clone();
        let part = self.part(stage);
        self.events.push(Event::Began { part, category });
        match stage {
            Stage::TossUp(_) => self.phase = Phase::Revealing,
            Stage::TieBreak(_) => self.begin_tie_break(),
            Stage::Round(index) => self.begin_round(self.opener + index),
            Stage::Bonus => {
                (self.seat, self.phase) = (self.leaders()[0], Phase::Sealing);
            }
        }
        Ok(())
    }

    pub(super) fn draw_lots(&mut self, seat: usize) -> Result<(), Refusal> {
        self.expect(Phase::Interval)?;
        if !self.needs_lots() || !self.leaders().contains(&seat) {
            return Err(Refusal::NotNow);
        }
        let paid = self.settings().tie_break;
        self.totals[seat] += paid;
        self.events.push(Event::Lot { seat, paid });
        self.end_if_decided();
        Ok(())
    }

    /// Ends the puzzle as solved by the seat to play.
    pub(super) fn win_puzzle(&mut self) {
        let (seat, paid) = (self.seat, self.winnings());
        self.totals[seat] += paid;
        if let Some(Stage::TossUp(_)) = self.stage() {
            self.opener = seat;
        }
        self.end_puzzle(Event::Solved { seat, answer: self.shown(), paid });
    }

    /// Ends the puzzle with no winner.
    pub(super) fn lose_puzzle(&mut self) {
        let prize = self.current.prize;
        self.end_puzzle(Event::Unsolved { answer: self.shown(), prize });
    }

    pub(super) fn end_if_decided(&mut self) {
        if self.phase == Phase::Interval && self.next_stage().is_none() {
            let seat = self.leaders()[0];
            self.events.push(Event::Won { seat, total: self.totals[seat] });
            self.events.extend(self.evening().map(Event::Evening));
            self.phase = Phase::Over;
        }
    }

    /// The answer as the board shows it, with all its forms.
    pub fn shown(&self) -> String {
        self.setup
            .lettering
            .shown(self.written().unwrap_or(self.secret().text()))
    }

    fn end_puzzle(&mut self, how: Event) {
        self.turn_cells(&self.hidden());
        self.current.money.fill(0);
        self.current.locked_out.clear();
        self.events.push(how);
        self.phase = Phase::Interval;
        self.end_if_decided();
    }

    /// The index of a stage's puzzle.
    pub fn puzzle_for(&self, stage: Stage) -> usize {
        let plan = &self.setup.plan;
        match stage {
            Stage::TossUp(index) => index,
            Stage::Round(index) => plan.toss_ups() + index,
            Stage::Bonus => plan.toss_ups() + plan.rounds,
            Stage::TieBreak(index) => plan.puzzles_needed() + index,
        }
    }
}
