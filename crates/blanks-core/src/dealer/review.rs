//! A finished game's guesses beside the solver's.

use super::Keeper;
use crate::alphabet::Letter;
use crate::game::{Game, Move, Status};
use crate::solver::{Origin, Question, Solver};

/// One guess of a reviewed game.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The letter or answer that was tried.
    pub guess: String,
    /// Whether it revealed anything.
    pub hit: bool,
    /// What the solver would have guessed.
    pub best: Option<Letter>,
    /// How good it was.
    pub figures: Figures,
    /// The words that fitted before it and after it.
    pub words: (usize, usize),
    /// The blanks that it filled.
    pub filled: usize,
}

/// The two figures that judge a guess. All of one review's are of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figures {
    /// For a listed word that can be lost: the chance of winning with the
    /// solver's play, before the guess and once its reply was known.
    Winning(Option<f64>, Option<f64>),
    /// Against the adversary, which leaves nothing to chance: the words that
    /// it had, before and after.
    Words(usize, usize),
    /// Otherwise: the chance that the guess would hit, and that the solver's
    /// would.
    Hitting(Option<f64>, Option<f64>),
}

/// Why one guess mattered more than the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TurningPoint {
    /// It moved the chance of winning furthest: from the first to the second.
    Swing(f64, f64),
    /// It missed, and its chance of a hit, which is this, fell furthest short of the best.
    LongShot(f64),
    /// It left the smallest share of the words: of the first, the second.
    Narrowing(usize, usize),
    /// Of the letters, it filled the most blanks: this many.
    Filling(usize),
}

impl TurningPoint {
    /// A change in a chance that is smaller than this is not worth telling.
    const SLIGHT: f64 = 0.05;

    /// The guess of a review that mattered most, if any did.
    pub fn among(verdicts: &[Verdict]) -> Option<(&Verdict, Self)> {
        let weighed = verdicts.iter().filter_map(|verdict| {
            Self::of(verdict).map(|(weight, point)| (weight, verdict, point))
        });
        let most = weighed.min_by(|a, b| b.0.total_cmp(&a.0));
        most.map(|(_, verdict, point)| (verdict, point))
    }

    /// What a guess did, and its weight. A change in a chance outweighs the
    /// other kinds, whose weights are below zero.
    fn of(verdict: &Verdict) -> Option<(f64, Self)> {
        let Verdict { words: (was, now), filled, .. } = *verdict;
        match verdict.figures {
            Figures::Winning(Some(before), Some(after))
                if (after - before).abs() >= Self::SLIGHT =>
            {
                Some(((after - before).abs(), Self::Swing(before, after)))
            }
            Figures::Hitting(Some(yours), Some(best))
                if !verdict.hit && best - yours >= Self::SLIGHT =>
            {
                Some((best - yours, Self::LongShot(yours)))
            }
            Figures::Winning(..) | Figures::Words(..)
                if (1..was).contains(&now) =>
            {
                Some((-(now as f64) / was as f64, Self::Narrowing(was, now)))
            }
            _ => (filled > 0 && verdict.guess.chars().count() == 1)
                .then(|| (-1.0 - 1.0 / filled as f64, Self::Filling(filled))),
        }
    }
}

/// The solver's view of one position.
struct Position {
    best: Option<Letter>,
    winning: Option<f64>,
    words: usize,
}

/// Replays a game, asking the solver about each position once.
pub(super) fn review(
    game: &Game,
    keeper: Keeper,
    solver: &Solver,
    question: &Question,
) -> Vec<Verdict> {
    let is_searched =
        question.origin == Origin::Listed && question.misses_left.is_some();
    let mut replay = Game::new(game.rules(), game.board().opening());
    let mut now = assess(&replay, solver, question);
    let mut verdicts = Vec::new();
    for made in game.moves() {
        let Some(guess) = guess_of(made) else { continue };
        let board = replay.board().clone();
        if question.cancel.is_cancelled() || replay.play(made.clone()).is_err()
        {
            break;
        }
        let was =
            std::mem::replace(&mut now, assess(&replay, solver, question));
        let figures = match keeper {
            Keeper::Adversary => Figures::Words(was.words, now.words),
            _ if solver.is_rough() => Figures::Hitting(None, None),
            _ if is_searched => Figures::Winning(was.winning, now.winning),
            _ => hitting(
                made,
                was.best,
                solver.letter_chances(&board, question.origin),
            ),
        };
        let (hit, best) = (!made.is_miss(), was.best);
        let words = (was.words, now.words);
        let filled = made.found().len();
        verdicts.push(Verdict { guess, hit, best, figures, words, filled });
    }
    verdicts
}

fn guess_of(made: &Move) -> Option<String> {
    match made {
        Move::Guess { letter, .. } => Some(letter.to_string()),
        Move::Answer { text, .. } => Some(text.clone()),
        _ => None,
    }
}

fn assess(game: &Game, solver: &Solver, question: &Question) -> Position {
    let board = game.board();
    let misses_left = question.misses_left.and(game.misses_left());
    let question = Question { misses_left, ..question.clone() };
    let (best, winning) = match game.status() {
        Status::Playing => {
            let analysis = solver.analyse(board, &question);
            (analysis.guess, analysis.chance())
        }
        _ => (None, solver.chance(board, &question)),
    };
    Position { best, winning, words: solver.count(board) }
}

fn hitting(
    made: &Move,
    best: Option<Letter>,
    chances: Vec<(Letter, f64)>,
) -> Figures {
    let chance = |letter| {
        // A model is never certain, either way.
        let known = chances.iter().find(|it| it.0 == letter);
        known.map(|it| it.1.clamp(0.01, 0.99))
    };
    let yours = match made {
        Move::Guess { letter, .. } => chance(*letter),
        _ => None,
    };
    Figures::Hitting(yours, best.and_then(chance))
}
