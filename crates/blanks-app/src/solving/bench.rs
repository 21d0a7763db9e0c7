//! The solvers for one list, each loaded only when a board calls for it.

use std::sync::{Arc, OnceLock};

use blanks_core::board::Board;
use blanks_core::lexicon::{Entry, Lexicon};
use blanks_core::solver::Solver;
use blanks_lists::packs;

/// What a list's solvers are wanted for.
#[derive(Clone, Copy, Debug, Default)]
pub struct Purpose {
    /// Whether a blank may hide a letter that is on show.
    pub crossword: bool,
    /// Whether the list is the dictionary, so that phrases need their own.
    pub is_dictionary: bool,
}

/// A list's solver for words, and its solver for phrases.
pub struct Bench {
    pub(super) purpose: Purpose,
    /// The solver for the list as it was loaded.
    pub(super) plain: Solver,
    /// The solver for phrases, which has dictionaries to load.
    composing: OnceLock<Solver>,
}

impl Bench {
    /// The solvers for a list. Making them is free.
    pub fn new(list: Arc<Lexicon>, purpose: Purpose) -> Self {
        let plain = solver(list, purpose);
        let composing = OnceLock::new();
        Self { purpose, plain, composing }
    }

    /// The list that was loaded.
    pub fn lexicon(&self) -> &Arc<Lexicon> {
        self.plain.lexicon()
    }

    /// Whether a board's answers are composed word by word.
    pub fn composes(&self, board: &Board) -> bool {
        self.plain.composes(board)
    }

    /// The solver that suits a board.
    pub fn solver_for(&self, board: &Board) -> &Solver {
        if self.composes(board) {
            self.composing.get_or_init(|| self.phrase_solver())
        } else {
            &self.plain
        }
    }

    /// Whether a board shows letters, and the list has none of them.
    pub fn is_foreign(&self, board: &Board) -> bool {
        let known = self.lexicon().alphabet();
        let mut shown = board.revealed().peekable();
        shown.peek().is_some() && shown.all(|l| known.index_of(l).is_none())
    }

    /// A solver for a list, with the built-in words behind it if they are
    /// in its language.
    pub fn backed(&self, list: Arc<Lexicon>) -> Solver {
        let behind = words_behind(&list);
        solver(list, self.purpose).with_dictionaries(behind)
    }

    /// An English list has the built-in phrases behind it too, and for the
    /// dictionary they are the list.
    fn phrase_solver(&self) -> Solver {
        let list = self.lexicon();
        if !is_english(list) {
            return self.backed(list.clone());
        }
        let phrases = packs::PHRASES.lexicon(list.lettering());
        if self.purpose.is_dictionary {
            return self.backed(phrases.into());
        }
        let is_new =
            |it: Entry<'_>| self.plain.count(&it.secret().solved()) == 0;
        let mut behind = words_behind(list);
        behind.push(phrases.filtered(is_new).into());
        solver(list.clone(), self.purpose).with_dictionaries(behind)
    }
}

/// The built-in words and names, if they are in a list's language.
fn words_behind(list: &Lexicon) -> Vec<Arc<Lexicon>> {
    let load = |pack: fn(_) -> _| Arc::new(pack(list.lettering()));
    if is_english(list) {
        vec![load(packs::dictionary), load(packs::names)]
    } else {
        Vec::new()
    }
}

fn solver(list: Arc<Lexicon>, purpose: Purpose) -> Solver {
    let solver = Solver::new(list);
    if purpose.crossword { solver.for_crosswords() } else { solver }
}

/// A list that names no language counts as English if it keeps to A to Z.
pub(super) fn is_english(list: &Lexicon) -> bool {
    list.lettering().is_english(list.alphabet().letters())
}
