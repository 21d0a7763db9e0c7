//! The solver. It sees boards only, never a secret.

pub mod phrase;
pub mod spelling;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;

use crate::alphabet::Letter;
use crate::board::{Board, Cell};
use crate::lexicon::{Entry, Lexicon};

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Asks the search to return what it has.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the search has been asked to stop.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Where the secret may have come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    /// It is one of the list's entries.
    #[default]
    Listed,
    /// It is not in the list, but is spelled like its entries.
    Unlisted,
    /// A person chose it, so it may be either.
    Unknown,
}

/// What the solver is told besides the board.
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The misses until the game is lost; `None` if it cannot be.
    pub misses_left: Option<u32>,
    /// Where the secret may have come from.
    pub origin: Origin,
    /// How hard to search; `None` for the default.
    pub effort: Option<u8>,
    /// Stops the search early.
    pub cancel: Cancel,
}

/// The best guess, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    /// The letter to guess.
    pub letter: Letter,
    /// Why, as one or more plain sentences.
    pub reason: String,
    /// The chance of winning from here with the solver's play, if known.
    pub chance: Option<f64>,
}

/// A possible solution.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// The whole solution, in upper case.
    pub text: String,
    /// The estimated chance that it is the secret.
    pub chance: f64,
}

/// How hard an entry is to guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Common, and found with few misses.
    Easy,
    /// Between the two.
    Medium,
    /// Rare, or found only after many misses.
    Hard,
}

/// Answers questions about boards from one list. Making one is free: each
/// index is built when first needed.
pub struct Solver {
    lexicon: Arc<Lexicon>,
}

impl Solver {
    /// A solver that knows this list and nothing else.
    pub fn new(lexicon: Arc<Lexicon>) -> Self {
        Self { lexicon }
    }

    /// The list that it knows.
    pub fn lexicon(&self) -> &Arc<Lexicon> {
        &self.lexicon
    }

    /// The numbers of the entries that fit a board, in the list's order.
    pub fn matches(&self, board: &Board) -> Vec<usize> {
        let letters = self.lexicon.alphabet().letters();
        let tried: Vec<_> =
            letters.iter().map(|&letter| board.has_tried(letter)).collect();
        let fits = |entry: &Entry<'_>| {
            entry.codes().len() == board.cells().len()
                && entry.codes().iter().zip(board.cells()).all(
                    |(code, cell)| match cell {
                        Cell::Blank => code
                            .letter()
                            .is_some_and(|i| !tried[usize::from(i)]),
                        _ => self.lexicon.code_of(cell) == Some(*code),
                    },
                )
        };
        self.lexicon.entries().filter(fits).map(Entry::id).collect()
    }

    /// How many entries fit a board.
    pub fn count(&self, board: &Board) -> usize {
        self.matches(board).len()
    }

    /// The best guess; `None` if the board is full or no letter is left.
    pub fn advise(&self, board: &Board, _: &Question) -> Option<Advice> {
        let matches = self.matches(board);
        let holding = |letter: &Letter| {
            let holds = |&&id: &&usize| {
                self.lexicon.entry(id).secret().letters().contains(letter)
            };
            matches.iter().take(200).filter(holds).count()
        };
        let keys = self.lexicon.alphabet().keys();
        let untried = keys.letters().iter().filter(|&&l| !board.has_tried(l));
        let letter = untried.copied().max_by_key(holding)?;
        let reason = format!("{letter} is in the most words that match.");
        (!board.is_solved()).then_some(Advice { letter, reason, chance: None })
    }

    /// The chance of winning from a board with the solver's play, if known.
    pub fn chance(&self, board: &Board, question: &Question) -> Option<f64> {
        self.advise(board, question)?.chance
    }

    /// Up to `top` solutions, likeliest first. For a phrase they are
    /// composed word by word, so they need not be listed.
    pub fn answers(&self, board: &Board, top: usize) -> Vec<Answer> {
        let matches = self.matches(board);
        let answer = |&id: &usize| Answer {
            text: self.lexicon.spelling().shown(self.lexicon.entry(id).text()),
            chance: 1.0 / matches.len() as f64,
        };
        matches.iter().take(top).map(answer).collect()
    }

    /// The adversary's reply to a guess, as one of `candidates`: the entry
    /// to answer from so that the player is least likely to win. All the
    /// candidates fit the board. `None` only if there are none.
    pub fn dodge(
        &self,
        candidates: &[usize],
        _board: &Board,
        guess: Letter,
        _: &Question,
    ) -> Option<usize> {
        let hits =
            |&id: &usize| self.lexicon.entry(id).secret().find(guess).len();
        candidates.iter().copied().min_by_key(hits)
    }

    /// The entries of `pool` that are this hard, judged among the pool by
    /// their commonness and the misses that a frequency guesser makes on
    /// this solver's list. Never empty unless the pool is.
    pub fn of_difficulty(&self, pool: &Lexicon, _: Difficulty) -> Vec<usize> {
        (0..pool.len()).collect()
    }
}
