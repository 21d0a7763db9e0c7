//! How a finished game compares with its par.

use std::cmp::Ordering;

use super::{Clues, Dealer, Keeper, Setup};
use crate::game::{Game, Move, Rules, Status};
use crate::solver::Solver;

/// A finished game beside a good player's. A phrase puzzle is scored in
/// guesses, and any other game in misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The player's.
    pub yours: u32,
    /// The good player's, kept to a score that can be both won and beaten.
    pub par: u32,
    /// What that comes to.
    pub standing: Standing,
}

/// The ways to stand beside par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Solved unaided, and better than par.
    Under,
    /// Solved unaided, and on par.
    Level,
    /// Solved, but worse than par.
    Over,
    /// Solved within par, but with a hint or a clue that par did not have.
    Helped,
    /// Not solved.
    Unsolved,
    /// Not solved, and the good player would have lost too.
    BothLost,
}

impl Setup {
    /// A good player's score, but at least 1, if this game has a par. The adversary
    /// would dodge that player differently, and a person's word cannot be
    /// judged by a solver that has too little of its language.
    pub fn par(&self, solver: &Solver) -> Option<u32> {
        let has_par = match self.keeper {
            Keeper::List => true,
            Keeper::Friend => !solver.is_rough(),
            Keeper::Adversary | Keeper::Player => false,
        };
        let rules = self.style.rules;
        let is_guessed = !(rules.is_strict() || rules.is_spelt());
        let secret = self.secret().ok()?.filter(|_| has_par && is_guessed)?;
        let has_clue = self.clue.is_some()
            && self.style.clues == Clues::Always
            && !self.hides_its_pool();
        Some(points(&solver.par_game(&secret, has_clue), rules).max(1))
    }
}

impl Dealer {
    /// How the game compares with par, once it has ended.
    pub(super) fn score(&self) -> Option<Score> {
        self.game.check_playing().err()?;
        let reckon = || match self.setup.run {
            Some(leg) => Some(leg.par),
            None => self.setup.par(self.solver.as_ref()?),
        };
        let par = (*self.par.get_or_init(reckon))?;
        // A run's par stands however low its stock is.
        let limit =
            self.game.miss_limit().filter(|_| self.setup.run.is_none());
        let most = limit.map_or(par, |it| it.saturating_sub(1).max(1));
        let mut score = Score::of(&self.game, par.min(most));
        if score.standing == Standing::Unsolved && par > most {
            score.standing = Standing::BothLost;
        }
        Some(score)
    }
}

impl Score {
    pub(super) fn of(game: &Game, par: u32) -> Self {
        let yours = points(game, game.rules());
        let is_help = |made: &Move| made.is_hint() || made.is_clue();
        let standing = match (game.status(), yours.cmp(&par)) {
            (Status::Lost | Status::Playing, _) => Standing::Unsolved,
            (_, Ordering::Greater) => Standing::Over,
            _ if game.moves().iter().any(is_help) => Standing::Helped,
            (_, Ordering::Less) => Standing::Under,
            (_, Ordering::Equal) => Standing::Level,
        };
        Self { yours, par, standing }
    }
}

fn points(game: &Game, rules: Rules) -> u32 {
    if rules == Rules::Puzzle { game.guesses() } else { game.misses() }
}
