//! Solves a phrase word by word, whether or not it is listed.
//!
//! Each word of the board is a `slot`, filled from the `vocabulary` of all
//! the lists or else made up. The `grammar` says which words are likely and
//! which go together, and the `lattice` weighs the phrases that they make.

mod classes;
mod forms;
mod grammar;
mod lattice;
mod reading;
mod slot;
mod usage;
mod vocabulary;

use std::ops::Range;
use std::sync::Arc;

use self::grammar::Grammar;
use self::lattice::Lattice;
use self::reading::Reading;
use self::slot::{Choice, Filler, Filling, Slot};
use self::vocabulary::{Kind, Vocabulary, split};
use super::Answer;
use super::spelling::pattern::Symbol;
use crate::alphabet::{Letter, graphemes};
use crate::board::{Board, Cell};
use crate::lexicon::Lexicon;

/// The lattice's odds for an answer are too high by about a half, as
/// measured on held-out puzzles.
const MODESTY: f64 = 0.65;

/// Composes solutions from the words of a list and of the lists behind it.
pub struct Composer {
    vocabulary: Vocabulary,
    grammar: Grammar,
    filler: Filler,
}

impl Composer {
    /// Learns from a list, with other lists behind it. Any of them may hold
    /// words or phrases, or nothing.
    pub fn new(list: Arc<Lexicon>, behind: &[Arc<Lexicon>]) -> Self {
        let lists: Vec<_> =
            [&list].into_iter().chain(behind).map(Arc::as_ref).collect();
        let mut vocabulary = Vocabulary::new(&lists);
        let reading = Reading::of(&lists, &mut vocabulary);
        let grammar = Grammar::learn(&vocabulary.words, reading);
        let filler = Filler::new(&vocabulary, &grammar.usage);
        Self { vocabulary, grammar, filler }
    }

    /// Up to `top` solutions in upper case, likeliest first.
    pub fn answers(&self, board: &Board, top: usize) -> Vec<Answer> {
        let slots = self.slots(board);
        let answer = |(choices, chance): (Vec<usize>, f64)| {
            let chosen =
                slots.iter().zip(choices).map(|(slot, i)| &slot.choices[i]);
            Answer {
                text: self.write(board, chosen),
                chance: calibrated(chance),
            }
        };
        let likeliest = Lattice::new(&slots, &self.grammar).likeliest(top);
        likeliest.into_iter().map(answer).collect()
    }

    /// The chance that each untried letter is present, likeliest first.
    pub fn letter_chances(&self, board: &Board) -> Vec<(Letter, f64)> {
        let (key, slots) = (&self.vocabulary.key, self.slots(board));
        let chances = Lattice::new(&slots, &self.grammar).chances();
        let letters =
            |(slot, chances): (_, &Vec<_>)| self.letters(slot, chances);
        let words: Vec<_> = slots.iter().zip(&chances).map(letters).collect();
        key.in_any(&words, &key.untried(board))
    }

    fn slots(&self, board: &Board) -> Vec<Slot> {
        let key = &self.vocabulary.key;
        let untried = key.untried(board);
        let slot = |span| {
            let pattern = key.pattern(&board.cells()[span], &untried);
            self.filler.fill(pattern, &self.vocabulary)
        };
        spans(board).into_iter().map(slot).collect()
    }

    /// The chance that each symbol is in a slot, given each choice's.
    fn letters(&self, slot: &Slot, chances: &[f64]) -> Vec<f64> {
        let mut letters = vec![0.0; self.vocabulary.key.letters().len()];
        for (choice, chance) in slot.choices.iter().zip(chances) {
            let holds = |word: &[_], symbol| f64::from(word.contains(&symbol));
            for (symbol, total) in (0..).zip(&mut letters) {
                *total += chance
                    * match &choice.filling {
                        Filling::Known(id) => holds(
                            self.vocabulary.words.get(*id as usize),
                            symbol,
                        ),
                        Filling::MadeUp(word) => holds(word, symbol),
                        Filling::Other(shares) => shares[usize::from(symbol)],
                    };
            }
        }
        letters
    }

    /// The board with a word in the blanks of each slot.
    fn write<'a>(
        &self,
        board: &Board,
        chosen: impl Iterator<Item = &'a Choice>,
    ) -> String {
        let mut cells: Vec<_> =
            board.cells().iter().map(|c| c.text("_").to_owned()).collect();
        for (span, choice) in spans(board).into_iter().zip(chosen) {
            for (place, text) in span.zip(self.cells(choice)) {
                if board.cells()[place] == Cell::Blank {
                    cells[place] = text;
                }
            }
        }
        cells.concat()
    }

    /// What each cell of a word shows.
    fn cells(&self, choice: &Choice) -> Vec<String> {
        let letters = self.vocabulary.key.letters();
        let shown = |&symbol: &Symbol| {
            letters
                .get(usize::from(symbol))
                .map(Letter::to_string)
                .unwrap_or_default()
        };
        match &choice.filling {
            Filling::Known(id) => graphemes(self.vocabulary.text(*id))
                .map(String::from)
                .collect(),
            Filling::MadeUp(word) => word.iter().map(shown).collect(),
            Filling::Other(_) => Vec::new(),
        }
    }
}

fn calibrated(chance: f64) -> f64 {
    (MODESTY * chance / (MODESTY * chance + (1.0 - chance))).min(1.0)
}

/// Where a board's words lie.
fn spans(board: &Board) -> Vec<Range<usize>> {
    split(&board.cells().iter().map(Kind::of_cell).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests;
