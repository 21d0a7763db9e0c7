//! A finished game's guesses beside the solver's.

use crate::alphabet::Letter;
use crate::board::{Board, Cell};
use crate::game::{Game, Move, Status};
use crate::solver::{Question, Solver};

/// One guess of a reviewed game.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The letter or answer that was tried.
    pub guess: String,
    /// Whether it revealed anything.
    pub hit: bool,
    /// What the solver would have guessed.
    pub best: Option<Letter>,
    /// The chance of winning before the guess, with the solver's play.
    pub before: Option<f64>,
    /// The same chance once the reply was known.
    pub after: Option<f64>,
}

/// Replays a game, asking the solver about each position once.
pub(super) fn review(
    game: &Game,
    solver: &Solver,
    question: &Question,
) -> Vec<Verdict> {
    let assess = |game: &Game| assess(game, solver, question);
    let mut replay = Game::new(game.rules(), opening_of(game.board()));
    let mut position = assess(&replay);
    let mut verdicts = Vec::new();
    for made in game.moves() {
        let guess = match made {
            Move::Guess { letter, .. } => letter.to_string(),
            Move::Answer { text, .. } => text.clone(),
            _ => continue,
        };
        if question.cancel.is_cancelled() || replay.play(made.clone()).is_err()
        {
            break;
        }
        let (best, before) = std::mem::replace(&mut position, assess(&replay));
        let (hit, after) = (!made.is_miss(), position.1);
        verdicts.push(Verdict { guess, hit, best, before, after });
    }
    verdicts
}

/// The solver's letter for a position, and the chance of winning from it.
fn assess(
    game: &Game,
    solver: &Solver,
    question: &Question,
) -> (Option<Letter>, Option<f64>) {
    let misses_left = game.misses_left();
    let question = Question { misses_left, ..question.clone() };
    let (best, chance) = match game.status() {
        Status::Playing => {
            let analysis = solver.analyse(game.board(), &question);
            (analysis.guess, analysis.chance())
        }
        _ => (None, solver.chance(game.board(), &question)),
    };
    // A game that cannot be lost has no chances worth showing.
    (best, misses_left.and(chance))
}

fn opening_of(board: &Board) -> Board {
    Board::new(board.cells().iter().map(Cell::hidden).collect(), Vec::new())
}
