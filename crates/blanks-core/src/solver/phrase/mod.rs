//! Solves a phrase word by word, whether or not it is listed.
//!
//! Each word of the board is a `slot`, filled from the `vocabulary` of all
//! the lists or else made up. The `grammar` says which words are likely and
//! which go together, with the help of a [corpus](crate::corpus) if a list
//! brings one, and the `lattice` weighs the phrases that they make.

mod categories;
mod classes;
mod forms;
mod grammar;
mod lattice;
mod reading;
mod slot;
mod usage;
mod vocabulary;

use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use self::categories::Categories;
use self::grammar::Grammar;
use self::lattice::{Lattice, MIN_WIDTH, Phrase};
use self::reading::{Puzzle, Reading};
use self::slot::{Choice, Filler, Filling, Slot};
use self::vocabulary::{BOUNDARY, Kind, Vocabulary, split};
use super::unlisted::pattern::Symbol;
use super::{Answer, threads};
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
    puzzles: Vec<Puzzle>,
    categories: OnceLock<Categories>,
    /// What stands before and after every phrase.
    boundary: Choice,
    /// Whoever asks for a board's answers usually wants its letters next.
    latest: Mutex<Option<Arc<Weighed>>>,
}

/// What the lattice makes of one board.
struct Weighed {
    board: Board,
    slots: Vec<Slot>,
    /// The likeliest few phrases.
    phrases: Vec<Phrase>,
    /// For each slot, the chance of each choice.
    chances: Vec<Vec<f64>>,
}

impl Composer {
    /// Learns from a list, with other lists behind it. Any of them may hold
    /// words or phrases, or nothing.
    pub fn new(list: Arc<Lexicon>, behind: &[Arc<Lexicon>]) -> Self {
        let lists: Vec<_> =
            [&list].into_iter().chain(behind).map(Arc::as_ref).collect();
        let mut vocabulary = Vocabulary::new(&lists);
        let reading = Reading::of(&lists, &mut vocabulary);
        let (chain, grammar) = threads::both(
            || Filler::spelling(&vocabulary),
            || Grammar::learn(&vocabulary, &reading),
        );
        let filler = Filler::new(&vocabulary, &grammar.usage, chain);
        let (puzzles, (categories, latest)) =
            (reading.puzzles, Default::default());
        let boundary = (Filling::Known(BOUNDARY), 1.0);
        let boundary = Choice::new(boundary, &vocabulary, &grammar);
        Self {
            vocabulary,
            grammar,
            filler,
            puzzles,
            categories,
            boundary,
            latest,
        }
    }

    /// Up to `top` solutions in upper case, likeliest first.
    pub fn answers(&self, board: &Board, top: usize) -> Vec<Answer> {
        let weighed = self.weighed(board);
        let slots = &weighed.slots;
        let answer = |Phrase { choices, chance, .. }: &Phrase| {
            let chosen =
                slots.iter().zip(choices).map(|(slot, &i)| &slot.choices[i]);
            Answer {
                text: self.write(board, chosen),
                chance: calibrated(*chance),
            }
        };
        let more =
            (top > MIN_WIDTH).then(|| self.lattice(slots).likeliest(top));
        let likeliest = more.as_ref().unwrap_or(&weighed.phrases);
        likeliest.iter().take(top).map(answer).collect()
    }

    /// The chance that each untried letter is present, likeliest first.
    pub fn letter_chances(&self, board: &Board) -> Vec<(Letter, f64)> {
        let Weighed { slots, chances, .. } = &*self.weighed(board);
        let letters =
            |(slot, chances): (_, &Vec<_>)| self.letters(slot, chances);
        let words: Vec<_> = slots.iter().zip(chances).map(letters).collect();
        let key = &self.vocabulary.key;
        key.in_any(&words, &key.untried(board))
    }

    /// The categories of the lists' phrases.
    pub fn categories(&self) -> &Categories {
        let Self { puzzles, vocabulary, grammar, .. } = self;
        let learn = || Categories::learn(puzzles, vocabulary, grammar);
        self.categories.get_or_init(learn)
    }

    fn weighed(&self, board: &Board) -> Arc<Weighed> {
        let latest =
            || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = latest().clone().filter(|it| it.board == *board) {
            return known;
        }
        let (board, slots) = (board.clone(), self.slots(board));
        let lattice = self.lattice(&slots);
        let phrases = lattice.likeliest(MIN_WIDTH);
        let chances = lattice.chances(&phrases);
        let weighed = Arc::new(Weighed { board, slots, phrases, chances });
        latest().insert(weighed).clone()
    }

    fn lattice<'a>(&'a self, slots: &'a [Slot]) -> Lattice<'a> {
        Lattice::new(slots, &self.boundary, &self.grammar)
    }

    fn slots(&self, board: &Board) -> Vec<Slot> {
        let key = &self.vocabulary.key;
        let untried = key.untried(board);
        let slot = |span: Range<usize>| {
            let pattern = key.pattern(&board.cells()[span.clone()], &untried);
            let mut slot =
                self.filler.fill(pattern, &self.vocabulary, &self.grammar);
            if board.cells()[span.clone()].contains(&Cell::Blank) {
                slot.choices.retain(|it| self.has_syllables(it, board, &span));
            }
            slot
        };
        let mut slots = Vec::from_iter(spans(board).into_iter().map(slot));
        if let Some(category) = board.category() {
            self.categories().favour(category, &mut slots, &self.grammar);
        }
        slots
    }

    /// Whether a known word has the syllables that a board shows of it.
    fn has_syllables(
        &self,
        choice: &Choice,
        board: &Board,
        span: &Range<usize>,
    ) -> bool {
        let Some(text) =
            choice.filling.id().and_then(|it| self.vocabulary.text(it))
        else {
            return true;
        };
        let is_syllable = |place: usize| {
            board.cells()[place].letter().is_some_and(Letter::begins_syllables)
        };
        let mut shown = board
            .forms()
            .filter(|it| span.contains(&it.0) && is_syllable(it.0));
        shown.all(|(place, form)| {
            graphemes(text).nth(place - span.start) == Some(form)
        })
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
        let spell = |word: &[Symbol]| word.iter().map(shown).collect();
        match &choice.filling {
            &Filling::Known(id) => match self.vocabulary.text(id) {
                Some(text) => graphemes(text).map(String::from).collect(),
                None => spell(self.vocabulary.words.get(id as usize)),
            },
            Filling::MadeUp(word) => spell(word),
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
