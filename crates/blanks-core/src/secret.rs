//! The text behind a board, which answers guesses.

use crate::alphabet::{Letter, Lettering, clean, graphemes};
use crate::board::{Board, Cell, Found};
use crate::lexicon::MAX_ENTRY_CHARS;

/// Why a text cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadSecret {
    /// There is nothing to guess.
    NoLetters,
    /// It is longer than [`MAX_ENTRY_CHARS`].
    TooLong,
}

/// A word or phrase to be guessed. It is deliberately not serialisable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    text: String,
    cells: Vec<Cell>,
}

impl Secret {
    /// Cleans a text and splits it into cells.
    pub fn new(text: &str, lettering: Lettering) -> Result<Self, BadSecret> {
        let text = clean(text).into_owned();
        if text.chars().count() > MAX_ENTRY_CHARS {
            return Err(BadSecret::TooLong);
        }
        let cells: Vec<_> =
            graphemes(&text).map(|g| Cell::showing(g, lettering)).collect();
        if cells.iter().all(|cell| cell.letter().is_none()) {
            return Err(BadSecret::NoLetters);
        }
        Ok(Self { text, cells })
    }

    /// The same secret, for a game that has these keys.
    pub fn keyed(mut self, lettering: Lettering, keys: &[Letter]) -> Self {
        if self.text.is_ascii() {
            return self;
        }
        let mut keyed = lettering.letters_among(&self.text, keys).into_iter();
        for cell in &mut self.cells {
            if let Cell::Letter { letter, .. } = cell {
                *letter = keyed.next().unwrap_or(*letter);
            }
        }
        self
    }

    /// The text as it was spelled.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The letters in order, repeats included.
    pub fn letters(&self) -> Vec<Letter> {
        self.cells.iter().filter_map(Cell::letter).collect()
    }

    /// The board before any guess.
    pub fn opening(&self) -> Board {
        Board::new(self.cells.iter().map(Cell::hidden).collect(), Vec::new())
    }

    /// The board with every letter on show.
    pub fn solved(&self) -> Board {
        Board::new(self.cells.clone(), Vec::new())
    }

    /// The reply to a guess: every cell that the letter reveals.
    pub fn find(&self, letter: Letter) -> Vec<Found> {
        self.all().filter(|found| found.letter == letter).collect()
    }

    /// The letters that a board still hides.
    pub fn hidden_on(&self, board: &Board) -> Vec<Found> {
        let is_blank = |place| board.cells().get(place) == Some(&Cell::Blank);
        self.all().filter(|found| is_blank(found.place)).collect()
    }

    /// Whether guessing at this secret could have led to the board, accents
    /// and all.
    pub fn explains(&self, board: &Board) -> bool {
        let agree = |(ours, seen): (&Cell, &Cell)| match (ours.letter(), seen)
        {
            (Some(letter), Cell::Blank) => !board.has_tried(letter),
            _ => ours == seen,
        };
        self.cells.len() == board.cells().len()
            && self.cells.iter().zip(board.cells()).all(agree)
    }

    /// Whether the board shows nothing but this secret's own text. Unlike
    /// [`Self::explains`], that does not depend on which key finds what.
    pub fn agrees_with(&self, board: &Board) -> bool {
        let agree = |(ours, seen): (&Cell, &Cell)| {
            *seen == Cell::Blank || ours.text("") == seen.text("")
        };
        self.cells.iter().zip(board.cells()).all(agree)
    }

    fn all(&self) -> impl Iterator<Item = Found> {
        self.cells.iter().enumerate().filter_map(|(place, cell)| {
            let (letter, text) = (cell.letter()?, cell.text("").to_owned());
            Some(Found { place, letter, text })
        })
    }
}
