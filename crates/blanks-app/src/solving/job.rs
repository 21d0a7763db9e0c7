//! A question from the solver's page, and its answer. Nothing is kept
//! between questions, so any of them is safe to send twice.

use std::sync::Arc;

use blanks_core::alphabet::{Letter, clean, is_right_to_left};
use blanks_core::board::{Board, Cell};
use blanks_core::solver::{Cancel, Question};
use blanks_lists::packs;
use serde::{Deserialize, Serialize};

use super::bench::is_english;
use super::findings::{Findings, Search};
use super::{notation, phrase};
use crate::lists::ReadyList;
use crate::records::ListSettings;
use crate::words::Catalogue;
use crate::{App, Error, Result};

/// A board to solve.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default)]
pub struct SolverRequest {
    /// The board, in any notation that `blanks solve` reads.
    pub board: String,
    /// Whether it is instead written cell for cell, with `_` the only blank.
    pub literal: bool,
    /// The letters that have missed.
    pub wrong: String,
    /// What each word of a phrase is taken to be, or an empty text. One that
    /// does not fit is ignored.
    pub fixed: Vec<String>,
    /// A pack's name or a saved list's key; by default, the dictionary.
    #[cfg_attr(feature = "types", ts(optional))]
    pub list: Option<String>,
    /// The miss that loses the game; by default, the list's own.
    #[cfg_attr(feature = "types", ts(optional))]
    pub misses: Option<u32>,
}

/// All that the solver's page draws.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SolverView {
    /// The board as it was read.
    board: Board,
    /// For each cell, the letter that a fixed word puts there, if any.
    pencilled: Vec<Option<String>>,
    /// The request's `fixed`, without the words that do not fit.
    fixed: Vec<String>,
    right_to_left: bool,
    /// The list's alphabet.
    keys: Vec<Letter>,
    /// What is amiss with the board. It is still drawn, so as to be mended.
    problem: Option<String>,
    /// Nothing for a board that is empty, or that no game could reach.
    findings: Option<Findings>,
}

/// The thinking for one request, to be run on any thread.
pub struct SolverJob {
    board: Board,
    fixed: Vec<String>,
    question: Question,
    list: Arc<ReadyList>,
    /// Where else the words of an English phrase are looked up.
    dictionary: Option<Arc<ReadyList>>,
}

impl App {
    /// Reads a request, if its asker may make it.
    pub fn solver_job(
        &self,
        request: SolverRequest,
        is_host: bool,
    ) -> Result<SolverJob> {
        let key = request.list.as_deref().unwrap_or(packs::DICTIONARY.name);
        if !is_host {
            self.admit_to_solver(key)?;
        }
        let list = self.ready_list(key)?;
        if list.lexicon.is_empty() {
            return Err(Error::Refused(message!("list-empty")));
        }
        let board = request.read(&list)?;
        let question = request.question(&board, list.settings)?;
        let dictionary = (board.is_phrase() && is_english(&list.lexicon))
            .then(|| self.ready_list(packs::DICTIONARY.name))
            .transpose()?;
        let fixed = request.fixed;
        Ok(SolverJob { board, fixed, question, list, dictionary })
    }
}

impl SolverRequest {
    fn read(&self, list: &ReadyList) -> Result<Board> {
        let cells = if self.literal {
            clean(&self.board).into_owned()
        } else {
            notation::plain(&self.board)
        };
        notation::unchecked(&cells, &self.wrong, list.lexicon.lettering())
    }

    fn question(&self, board: &Board, own: ListSettings) -> Result<Question> {
        let misses = self.misses.unwrap_or(own.misses);
        ListSettings { misses, ..own }.style()?;
        let left = misses.saturating_sub(board.missed().len() as u32);
        Ok(Question { misses_left: Some(left), ..Question::default() })
    }
}

impl SolverJob {
    /// What stops it early, when nobody waits for it any more.
    pub fn canceller(&self) -> Cancel {
        self.question.cancel.clone()
    }

    /// Thinks, and says what it found in the viewer's language.
    pub fn run(self, words: &Catalogue) -> SolverView {
        let lettering = self.list.lexicon.lettering();
        let parts = phrase::words(&self.board, &self.fixed, lettering);
        let supposed = phrase::pencilled(&self.board, &parts);
        let (problem, findings) = match notation::check(&self.board) {
            _ if self.board.cells().is_empty() => (None, None),
            Err(why) => (Some(words.say(&why)), None),
            Ok(()) if self.list.bench().is_foreign(&self.board) => {
                (Some(words.say(message!("solver-foreign"))), None)
            }
            Ok(()) => (None, Some(self.search(&supposed, &parts).run(words))),
        };
        let text = |word: &phrase::Word| word.fixed().unwrap_or("").into();
        SolverView {
            pencilled: pencil_marks(&supposed),
            fixed: parts.iter().map(text).collect(),
            right_to_left: self.is_right_to_left(),
            keys: self.list.keys.letters().to_vec(),
            board: self.board,
            problem,
            findings,
        }
    }

    fn search<'a>(
        &'a self,
        board: &'a Board,
        parts: &'a [phrase::Word],
    ) -> Search<'a> {
        let dictionary = self.dictionary.as_deref().map(ReadyList::bench);
        let bench = self.list.bench();
        let question = self.question.clone();
        Search { bench, dictionary, board, parts, question }
    }

    /// A board goes the way of its first letter, or else of its list.
    fn is_right_to_left(&self) -> bool {
        let listed = self.list.keys.letters().last().copied();
        self.board.revealed().next().or(listed).is_some_and(is_right_to_left)
    }
}

fn pencil_marks(board: &Board) -> Vec<Option<String>> {
    let mark = |(place, cell): (usize, &Cell)| {
        board.is_pencilled(place).then(|| cell.text("").to_owned())
    };
    board.cells().iter().enumerate().map(mark).collect()
}
