//! A list's solvers, asked as the options of one run say.

use std::sync::Arc;

use blanks_app::solving::{Bench, Purpose};
use blanks_core::alphabet::Lettering;
use blanks_core::board::Board;
use blanks_core::lexicon::Lexicon;
use blanks_core::solver::{Analysis, Answer, Cancel, Solver};

use super::Options;

/// Answers boards by one set of options.
pub struct Solvers {
    /// The options.
    pub options: Options,
    /// Stops the current search.
    pub cancel: Cancel,
    /// The solver for each kind of board.
    pub bench: Bench,
}

/// All that is said about one board.
pub struct Reply<'a> {
    /// The board as it was read.
    pub board: &'a Board,
    /// The matches and the guess.
    pub analysis: Analysis,
    /// The likeliest solutions.
    pub answers: Vec<Answer>,
    /// Whether those were composed, and so may be more than the matches.
    pub composed: bool,
}

impl Solvers {
    /// The solvers for a list.
    pub fn new(list: Arc<Lexicon>, options: Options) -> Self {
        let Options { crossword, is_dictionary, .. } = options;
        let bench = Bench::new(list, Purpose { crossword, is_dictionary });
        Self { options, cancel: Cancel::default(), bench }
    }

    /// The list that was loaded.
    pub fn lexicon(&self) -> &Arc<Lexicon> {
        self.bench.lexicon()
    }

    /// The rules to read boards by.
    pub fn lettering(&self) -> Lettering {
        self.lexicon().lettering()
    }

    /// Solves a board.
    pub fn reply<'b>(&self, board: &'b Board) -> Reply<'b> {
        let composed = self.bench.composes(board);
        let solver = self.bench.solver_for(board);
        let question =
            self.options.question(board.missed().len(), &self.cancel);
        let answers = self.answers(solver, board);
        let analysis = solver.analyse(board, &question);
        Reply { board, analysis, answers, composed }
    }

    /// Several words seldom fit a listed phrase by accident, so those that
    /// do come before the composed ones.
    fn answers(&self, solver: &Solver, board: &Board) -> Vec<Answer> {
        let Options { top, unlisted, .. } = self.options;
        let mut composed = solver.answers(board, top);
        if unlisted || !board.is_phrase() {
            return composed;
        }
        let listed = solver.listed_answers(board, top);
        composed.retain(|new| listed.iter().all(|old| old.text != new.text));
        listed.into_iter().chain(composed).take(top).collect()
    }
}
