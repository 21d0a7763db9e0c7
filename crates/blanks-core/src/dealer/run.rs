//! A run: word after word, getting harder, on one stock of misses.
//! `docs/benchmarks.md` has the simulation that these figures come from.

use serde::{Deserialize, Serialize};

use super::{Clues, GameRecord, Score, Setup, Standing, Style};
use crate::figure::MAX_MISSES;
use crate::game::{Game, Rules, Status};

/// The misses that a run begins with.
const STOCK: u32 = MAX_MISSES;
/// The par of a run's first words.
const FIRST_PAR: u32 = 1;
/// How many words are dealt at each par.
const WORDS_A_PAR: u32 = 3;

/// How a run stands before one of its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// The words that it has solved.
    pub solved: u32,
    /// The miss that ends it.
    pub stock: u32,
    /// The most that any earlier run solved.
    pub to_beat: u32,
}

/// One game's place in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    /// The run as the game began.
    #[serde(flatten)]
    pub run: Run,
    /// Its par, which is kept because a miss may be won back by it.
    pub par: u32,
}

impl Run {
    /// A run that is yet to begin.
    pub fn new(to_beat: u32) -> Self {
        Self { solved: 0, stock: STOCK, to_beat }
    }

    /// The most words that any run has solved, this one too.
    pub fn best(self) -> u32 {
        self.to_beat.max(self.solved)
    }

    /// The par that its next word should have.
    pub fn wanted_par(self) -> u32 {
        FIRST_PAR + self.solved / WORDS_A_PAR
    }

    /// The style of its next word. A clue would leave nothing to miss.
    pub fn style(self, look: Style) -> Style {
        let rules = Rules::Standard { misses: self.stock };
        Style { rules, clues: Clues::Never, ..look }
    }

    /// Its next game, given that game's par.
    pub fn leg(self, setup: Setup, par: u32) -> Setup {
        Setup { run: Some(Leg { run: self, par }), ..setup }
    }
}

impl Leg {
    /// The run as this game leaves it: further on, or else a new one.
    pub(super) fn after(self, game: &Game) -> Run {
        let Self { run, par } = self;
        let is_under = Score::of(game, par).standing == Standing::Under;
        let left = game.misses_left().unwrap_or(run.stock);
        match game.status() {
            Status::Playing => run,
            Status::Lost => Run::new(run.best()),
            Status::Won => Run {
                solved: run.solved.saturating_add(1),
                stock: (left + u32::from(is_under)).min(MAX_MISSES),
                ..run
            },
        }
    }
}

impl GameRecord {
    /// The run as this game leaves it, if it is part of one.
    pub fn run(&self) -> Option<Run> {
        Some(self.setup.run?.after(&self.replay().ok()?))
    }
}
