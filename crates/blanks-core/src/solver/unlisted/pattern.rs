//! Letters as small numbers, and what a board says about one word.

use crate::alphabet::Letter;
use crate::board::{Board, Cell};
use crate::lexicon::Lexicon;

/// A letter's place in a [`Key`], or one of the constants below.
pub type Symbol = u16;

/// How many bits hold any symbol, even after adding one to it.
pub const SYMBOL_BITS: usize = 9;
/// The start or the end of a word.
pub const EDGE: Symbol = 510;
/// An apostrophe within a word.
pub const APOSTROPHE: Symbol = 509;
/// A letter on the board that the key lacks.
pub const FOREIGN: Symbol = 508;

/// Numbers the letters of one or more lists.
pub struct Key {
    letters: Vec<Letter>,
}

impl Key {
    /// Numbers the lists' letters, then the rest of their languages', which
    /// an unlisted word may use. The first list keeps its own numbering.
    pub fn of(lists: &[&Lexicon]) -> Self {
        let used = lists.iter().map(|list| list.alphabet().clone());
        let offered = lists.iter().map(|list| list.alphabet().keys());
        let mut letters = Vec::new();
        for alphabet in used.chain(offered) {
            for letter in alphabet.letters() {
                if !letters.contains(letter) {
                    letters.push(*letter);
                }
            }
        }
        letters.truncate(FOREIGN.into());
        Self { letters }
    }

    /// The letters, indexed by symbol.
    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// A letter's symbol.
    pub fn symbol(&self, letter: Letter) -> Symbol {
        let place = self.letters.iter().position(|&other| other == letter);
        place.map_or(FOREIGN, |place| place as Symbol)
    }

    /// The symbols that a blank on this board may hide.
    pub fn untried(&self, board: &Board) -> Vec<Symbol> {
        let numbered = (0..).zip(&self.letters);
        numbered.filter(|(_, l)| !board.has_tried(**l)).map(|n| n.0).collect()
    }

    /// What some cells say about one word. A mark counts as an apostrophe.
    pub fn pattern(&self, cells: &[Cell], untried: &[Symbol]) -> Pattern {
        let symbol = |cell: &Cell| match cell {
            Cell::Blank => None,
            Cell::Letter { letter, .. } => Some(self.symbol(*letter)),
            Cell::Space | Cell::Mark { .. } => Some(APOSTROPHE),
        };
        let cells = Vec::from_iter(cells.iter().map(symbol));
        let closed = !mask(untried);
        let shown = mask(cells.iter().flatten()) & closed;
        let mut is_open = [false; 1 << SYMBOL_BITS];
        for &symbol in untried {
            is_open[usize::from(symbol)] = true;
        }
        Pattern { cells, is_open, closed, shown }
    }

    /// The chance that each untried letter is in any of a board's words,
    /// likeliest first, given each word's chances by symbol.
    pub fn in_any(
        &self,
        words: &[Vec<f64>],
        untried: &[Symbol],
    ) -> Vec<(Letter, f64)> {
        let chance = |&symbol: &Symbol| {
            let symbol = usize::from(symbol);
            let either =
                |a: f64, word: &Vec<f64>| a + (1.0 - a) * word[symbol];
            (self.letters[symbol], words.iter().fold(0.0, either).min(1.0))
        };
        let mut chances: Vec<_> = untried.iter().map(chance).collect();
        chances.sort_by(|a, b| b.1.total_cmp(&a.1));
        chances
    }
}

/// One word of a board.
pub struct Pattern {
    cells: Vec<Option<Symbol>>,
    is_open: [bool; 1 << SYMBOL_BITS],
    /// The [`mask`] of the symbols that no blank may hide,
    closed: u64,
    /// and of those among them that are on show.
    shown: u64,
}

/// A bit for each of these symbols that is among the first 64.
pub fn mask<'a>(symbols: impl IntoIterator<Item = &'a Symbol>) -> u64 {
    let bit = |&symbol: &Symbol| 1_u64.unbounded_shl(symbol.into());
    symbols.into_iter().map(bit).fold(0, |bits, bit| bits | bit)
}

impl Pattern {
    /// The symbols on show, with `None` for a blank.
    pub fn cells(&self) -> &[Option<Symbol>] {
        &self.cells
    }

    /// Whether a blank may hide this symbol.
    #[inline]
    pub fn is_open(&self, symbol: Symbol) -> bool {
        self.is_open[usize::from(symbol)]
    }

    /// Whether a word with this [`mask`] could fit, which few can.
    #[inline]
    pub fn admits(&self, mask: u64) -> bool {
        mask & self.closed == self.shown
    }

    /// Whether a word of the same length fits.
    #[inline]
    pub fn fits(&self, word: &[Symbol]) -> bool {
        self.cells.iter().zip(word).all(|(cell, &symbol)| {
            cell.map_or(self.is_open(symbol), |shown| shown == symbol)
        })
    }
}
