//! The solvers that one run needs, each loaded only when a board calls for it.

use std::cell::OnceCell;
use std::sync::Arc;

use blanks_core::alphabet::{Language, Spelling};
use blanks_core::board::Board;
use blanks_core::lexicon::Lexicon;
use blanks_core::solver::{Analysis, Answer, Cancel, Solver};
use blanks_lists::packs;

use super::Options;

/// Answers boards by one set of options.
pub struct Solvers {
    /// The options.
    pub options: Options,
    /// Stops the current search.
    pub cancel: Cancel,
    /// The solver for the list as it was loaded.
    plain: Solver,
    /// The solver for phrases, which has dictionaries to load.
    composing: OnceCell<Solver>,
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
        let (cancel, composing) = Default::default();
        Self { plain: solver(list, &options), options, cancel, composing }
    }

    /// The list that was loaded.
    pub fn lexicon(&self) -> &Arc<Lexicon> {
        self.plain.lexicon()
    }

    /// The rules to read boards by.
    pub fn spelling(&self) -> Spelling {
        self.lexicon().spelling()
    }

    /// Solves a board.
    pub fn reply<'b>(&self, board: &'b Board) -> Reply<'b> {
        let composed = self.plain.composes(board);
        let solver = match composed {
            true => self.composing.get_or_init(|| self.phrase_solver()),
            false => &self.plain,
        };
        let question =
            self.options.question(board.missed().len(), &self.cancel);
        let answers = self.answers(solver, board);
        let analysis = solver.analyse(board, &question);
        Reply { board, analysis, answers, composed }
    }

    /// A solver for a list, with the built-in words behind it if they are
    /// in its language.
    pub fn backed(&self, list: Arc<Lexicon>) -> Solver {
        let dictionaries = match is_english(&list) {
            true => vec![packs::dictionary, packs::names],
            false => Vec::new(),
        };
        let load = |pack: fn(_) -> _| Arc::new(pack(self.spelling()));
        let dictionaries = dictionaries.into_iter().map(load).collect();
        solver(list, &self.options).with_dictionaries(dictionaries)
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

    fn phrase_solver(&self) -> Solver {
        let list = self.lexicon();
        self.backed(match self.options.is_dictionary && is_english(list) {
            true => packs::PHRASES.lexicon(self.spelling()).into(),
            false => list.clone(),
        })
    }
}

fn solver(list: Arc<Lexicon>, options: &Options) -> Solver {
    let solver = Solver::new(list);
    if options.crossword { solver.for_crosswords() } else { solver }
}

/// A list that names no language counts as English if it keeps to A to Z.
fn is_english(list: &Lexicon) -> bool {
    let mut letters = list.alphabet().letters().iter();
    match list.spelling().language {
        Some(language) => language == Language::ENGLISH,
        None => letters.all(|letter| letter.as_char().is_ascii()),
    }
}
