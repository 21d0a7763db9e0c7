//! Computer players. They get a view, as people do, and never the set-up.

mod brain;
mod habits;

pub use brain::Brain;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Level, View};
use crate::alphabet::Letter;
use habits::Mind;

/// A computer and its seat.
#[derive(Clone, Copy, Debug)]
pub(super) struct Player {
    pub seat: usize,
    pub level: Level,
}

/// What a computer wants to do. Chance is left to the referee.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Spin,
    Call(Letter),
    Pick(Letter),
    Solve(String),
    Pass,
    Buzz,
}

/// What the computers have decided between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    /// The computer in this seat will act.
    Act(usize, Choice),
    /// None of them will buzz yet.
    Wait,
}

/// Thinking to be done, on any thread.
#[derive(Clone, Debug)]
pub struct Job {
    /// The wait that it belongs to.
    pub(super) id: usize,
    pub(super) view: View,
    pub(super) players: Vec<Player>,
    /// Decides the whims of this one move.
    pub(super) move_seed: u64,
    /// Decides how readily this puzzle comes to each player.
    pub(super) puzzle_seed: u64,
}

/// The result of a [`Job`], for `Referee::conclude`.
#[derive(Clone, Debug)]
pub struct Thought {
    pub(super) id: usize,
    pub(super) intent: Intent,
}

impl Job {
    /// Thinks. The same job and brain always give the same thought.
    pub fn run(&self, brain: &Brain) -> Thought {
        let mut minds: Vec<_> =
            self.players.iter().map(|&p| self.mind(p, brain)).collect();
        // When two would buzz together, the one who saw it sooner is first.
        minds.sort_by(|a, b| a.insight().total_cmp(&b.insight()));
        let act = |mut mind: Mind<'_>| {
            mind.choose().map(|choice| Intent::Act(mind.player.seat, choice))
        };
        let intent = minds.into_iter().find_map(act).unwrap_or(Intent::Wait);
        Thought { id: self.id, intent }
    }

    fn mind<'a>(&'a self, player: Player, brain: &'a Brain) -> Mind<'a> {
        let mut form = ChaCha8Rng::seed_from_u64(self.puzzle_seed);
        form.set_stream(player.seat as u64);
        Mind {
            player,
            view: &self.view,
            brain,
            form: rand::RngExt::random_range(&mut form, -1.0..1.0),
            whim: ChaCha8Rng::seed_from_u64(self.move_seed),
        }
    }
}
