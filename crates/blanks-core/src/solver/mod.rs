//! The solver. It sees boards only, never a secret.
//!
//! `docs/solver.md` explains the methods and gives their figures.

mod adversary;
mod analysis;
mod answers;
mod appeal;
mod chances;
mod difficulty;
mod index;
mod oversight;
mod par;
pub mod phrase;
mod playout;
mod reason;
mod search;
mod threads;
pub mod unlisted;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};

use serde::{Deserialize, Serialize};

pub use self::analysis::{Analysis, Wins};
use self::index::{Blanks, Fit, Index};
pub use self::oversight::Oversight;
pub use self::playout::play_out;
pub use self::reason::{Grounds, Outlook, Rank, Reason, Share};
use crate::alphabet::{Alphabet, Letter};
use crate::board::Board;
use crate::corpus::Corpus;
use crate::lexicon::Lexicon;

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
    /// How many letters to search at each turn: 0 for no search, `None` for
    /// [`Self::DEFAULT_EFFORT`], or [`Self::EXACT`].
    pub effort: Option<u8>,
    /// Stops the search early.
    pub cancel: Cancel,
}

impl Question {
    /// The effort when none is given.
    pub const DEFAULT_EFFORT: u8 = 6;

    /// The effort that tries every letter, to prove the best play.
    pub const EXACT: u8 = u8::MAX;
}

/// The best guess, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    /// The letter to guess.
    pub letter: Letter,
    /// Why, unless it comes from a saved game that does not say.
    pub reason: Option<Reason>,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// Common, and found with few misses.
    Easy,
    /// Between the two.
    Medium,
    /// Rare, or found only after many misses.
    Hard,
}

/// Answers questions about boards from one list. Making one is free: each
/// index and model is built when first needed.
pub struct Solver {
    list: Index,
    dictionaries: Vec<Index>,
    blanks: Blanks,
    is_rough: bool,
    keys: OnceLock<Alphabet>,
    rote: OnceLock<Vec<Letter>>,
    model: OnceLock<unlisted::Model>,
    composer: OnceLock<phrase::Composer>,
}

impl Solver {
    /// A solver that knows this list and nothing else.
    pub fn new(lexicon: Arc<Lexicon>) -> Self {
        Self {
            list: Index::new(lexicon),
            dictionaries: Vec::new(),
            blanks: Blanks::Hangman,
            is_rough: false,
            keys: OnceLock::new(),
            rote: OnceLock::new(),
            model: OnceLock::new(),
            composer: OnceLock::new(),
        }
    }

    /// Puts more words behind the list, to compose phrases from. They are
    /// never matches.
    pub fn with_dictionaries(self, dictionaries: Vec<Arc<Lexicon>>) -> Self {
        let dictionaries = dictionaries.into_iter().map(Index::new).collect();
        Self { dictionaries, composer: OnceLock::new(), ..self }
    }

    /// Takes from a corpus how common the list's entries are, unless the
    /// list says so itself.
    pub fn with_frequencies(
        mut self,
        corpus: &'static LazyLock<Corpus>,
    ) -> Self {
        self.list.corpus =
            (!self.lexicon().has_commonness()).then_some(corpus);
        self
    }

    /// Lets a blank hide a letter that is on show, as in a crossword.
    pub fn for_crosswords(self) -> Self {
        Self { blanks: Blanks::Crossword, ..self }
    }

    /// Says that its list has too little of the language for counts and odds
    /// to hold for a secret from elsewhere.
    pub fn rough(self) -> Self {
        Self { is_rough: true, ..self }
    }

    /// Whether it can suggest a letter, but has no figures worth stating.
    pub fn is_rough(&self) -> bool {
        self.is_rough
    }

    /// The list that it knows.
    pub fn lexicon(&self) -> &Arc<Lexicon> {
        self.list.lexicon()
    }

    /// The numbers of the entries that fit a board, in the list's order.
    pub fn matches(&self, board: &Board) -> Vec<usize> {
        self.fit(board).ids()
    }

    /// How many entries fit a board.
    pub fn count(&self, board: &Board) -> usize {
        self.fit(board).count()
    }

    /// Whether the board's solutions are composed word by word, which is
    /// when dictionaries help.
    pub fn composes(&self, board: &Board) -> bool {
        board.is_phrase() || self.lexicon().has_spaces()
    }

    /// The categories that it knows puzzles of.
    pub fn categories(&self) -> &phrase::Categories {
        self.composer().categories()
    }

    fn fit(&self, board: &Board) -> Fit<'_> {
        self.list.fit(board, self.blanks)
    }

    /// The keys that the board has not tried, in alphabetical order.
    fn untried(&self, board: &Board) -> impl Iterator<Item = Letter> {
        let keys = self.keys.get_or_init(|| self.lexicon().alphabet().keys());
        keys.letters().iter().copied().filter(|&key| !board.has_tried(key))
    }

    fn model(&self) -> &unlisted::Model {
        self.model
            .get_or_init(|| unlisted::Model::learn(self.lexicon().clone()))
    }

    fn composer(&self) -> &phrase::Composer {
        self.composer.get_or_init(|| {
            let behind = self.dictionaries.iter().map(Index::lexicon).cloned();
            phrase::Composer::new(
                self.lexicon().clone(),
                &Vec::from_iter(behind),
            )
        })
    }
}
