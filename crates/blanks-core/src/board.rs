//! The cells as a player sees them. A board holds no secret.

use serde::{Deserialize, Serialize};

use crate::alphabet::{Letter, Lettering, graphemes, is_word_part};

/// One place on a board.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cell {
    /// A letter still to be found.
    Blank,
    /// A letter that has been found.
    Letter {
        /// The key that revealed it.
        letter: Letter,
        /// The letter in upper case, with its accents.
        text: String,
    },
    /// The gap between two words.
    Space,
    /// Punctuation, a digit or a symbol, shown from the start.
    Mark {
        /// The mark itself.
        text: String,
    },
}

impl Cell {
    /// The cell that shows a composed grapheme.
    pub fn showing(grapheme: &str, lettering: Lettering) -> Self {
        match lettering.letter(grapheme) {
            Some(letter) => {
                Self::Letter { letter, text: lettering.shown(grapheme) }
            }
            None if grapheme == " " => Self::Space,
            None => Self::Mark { text: grapheme.to_owned() },
        }
    }

    /// The letter that has been found here, if any.
    pub fn letter(&self) -> Option<Letter> {
        match self {
            Self::Letter { letter, .. } => Some(*letter),
            _ => None,
        }
    }

    /// The cell as it was before any guess.
    pub fn hidden(&self) -> Self {
        match self {
            Self::Letter { .. } => Self::Blank,
            other => other.clone(),
        }
    }

    /// What the cell shows, given how to draw a blank.
    pub fn text<'a>(&'a self, blank: &'a str) -> &'a str {
        match self {
            Self::Blank => blank,
            Self::Space => " ",
            Self::Letter { text, .. } | Self::Mark { text } => text,
        }
    }
}

/// One blank filled in: part of the reply to a guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// The cell's place, counting from 0.
    pub place: usize,
    /// The key that reveals it.
    pub letter: Letter,
    /// The letter in upper case, with its accents.
    pub text: String,
}

/// How much of an answer's spelling a board's letters show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Detail {
    /// Which key is where, and any syllable that is written out, as when a
    /// person replies to the computer.
    Keys,
    /// Whole syllables. Accents are left open, as people type without them.
    #[default]
    Syllables,
    /// Accents too, for an answer that is spelled as its list spells it.
    Accents,
}

/// A puzzle in progress: its cells, and the letters known to be absent.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Board {
    cells: Vec<Cell>,
    missed: Vec<Letter>,
    /// The whole answers that are known to be wrong.
    #[serde(skip)]
    refused: Vec<String>,
    /// The places whose letters are only supposed: see [`Self::pencil`].
    #[serde(skip)]
    pencilled: Vec<usize>,
    /// The puzzle's category, if a solver is to go by it.
    #[serde(skip)]
    category: Option<String>,
    #[serde(skip)]
    detail: Detail,
}

impl Board {
    /// A board with these cells and missed letters.
    pub fn new(cells: Vec<Cell>, missed: Vec<Letter>) -> Self {
        let (refused, pencilled, category, detail) = Default::default();
        Self { cells, missed, refused, pencilled, category, detail }
    }

    /// The same board, whose letters show this much.
    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    /// The board as it was before any guess.
    pub fn opening(&self) -> Self {
        let cells = self.cells.iter().map(Cell::hidden).collect();
        Self::new(cells, Vec::new()).with_detail(self.detail)
    }

    /// Whether the cells of a letter show which of its forms is there.
    pub fn tells_forms_of(&self, letter: Letter) -> bool {
        match self.detail {
            Detail::Keys => false,
            Detail::Syllables => letter.begins_syllables(),
            Detail::Accents => true,
        }
    }

    /// The places that show more than their key, each with what it shows. A
    /// Hangul consonant alone is no syllable, and stands for any of its own.
    pub fn forms(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().enumerate().filter_map(|(place, cell)| {
            let Cell::Letter { letter, text } = cell else { return None };
            let is_bare = text.starts_with(|c| ('ㄱ'..='ㅎ').contains(&c));
            let is_written_out = || {
                letter.begins_syllables()
                    && text.chars().ne([letter.as_char()])
            };
            let tells = self.tells_forms_of(*letter) || is_written_out();
            (tells && !is_bare).then_some((place, &**text))
        })
    }

    /// The same board under a category, which helps to compose a phrase.
    pub fn under(self, category: Option<&str>) -> Self {
        Self { category: category.map(String::from), ..self }
    }

    /// The category that it was put [`Self::under`].
    pub fn category(&self) -> Option<&str> {
        self.category.as_deref()
    }

    /// Reads composed text cell for cell, with `_` as the only blank.
    pub fn literal(text: &str, missed: &str, lettering: Lettering) -> Self {
        let cell = |grapheme| match grapheme {
            "_" => Cell::Blank,
            _ => Cell::showing(grapheme, lettering),
        };
        let mut cells = Vec::with_capacity(text.len());
        cells.extend(graphemes(text).map(cell));
        let empty = Self::new(cells, Vec::with_capacity(missed.len()));
        lettering.letters(missed).into_iter().fold(empty, |mut board, miss| {
            board.miss(miss);
            board
        })
    }

    /// The cells, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The letters known to be absent, in the order they were tried.
    pub fn missed(&self) -> &[Letter] {
        &self.missed
    }

    /// The whole answers that were tried and were wrong, in that order.
    pub fn refused(&self) -> &[String] {
        &self.refused
    }

    /// The letters on show, once for each cell.
    pub fn revealed(&self) -> impl Iterator<Item = Letter> {
        self.cells.iter().filter_map(Cell::letter)
    }

    /// Whether the letter is on show, other than in pencil.
    pub fn shows(&self, letter: Letter) -> bool {
        self.cells.iter().enumerate().any(|(place, cell)| {
            cell.letter() == Some(letter) && !self.is_pencilled(place)
        })
    }

    /// Whether the letter at this place is only supposed.
    pub fn is_pencilled(&self, place: usize) -> bool {
        self.pencilled.contains(&place)
    }

    /// Whether the letter is on show or known to be absent.
    pub fn has_tried(&self, letter: Letter) -> bool {
        self.missed.contains(&letter) || self.shows(letter)
    }

    /// How many letters are still hidden.
    pub fn blanks(&self) -> usize {
        self.cells.iter().filter(|cell| **cell == Cell::Blank).count()
    }

    /// How many letters the answer has.
    pub fn letter_count(&self) -> usize {
        self.blanks() + self.revealed().count()
    }

    /// Whether spaces, punctuation or digits part the letters.
    pub fn is_phrase(&self) -> bool {
        self.cells.iter().any(|cell| match cell {
            Cell::Mark { text } => !is_word_part(text),
            other => *other == Cell::Space,
        })
    }

    /// Whether every letter has been found.
    pub fn is_solved(&self) -> bool {
        self.blanks() == 0
    }

    /// Whether a reply fills only blanks.
    pub fn accepts(&self, found: &[Found]) -> bool {
        found.iter().all(|f| self.cells.get(f.place) == Some(&Cell::Blank))
    }

    /// Fills in blanks. Places that are not blanks are left alone.
    pub fn reveal(&mut self, found: &[Found]) {
        for Found { place, letter, text } in found.iter().cloned() {
            if let Some(cell @ Cell::Blank) = self.cells.get_mut(place) {
                *cell = Cell::Letter { letter, text };
            }
        }
    }

    /// Fills in blanks on a hunch. Their letters stay untried, so the other
    /// blanks may still hide them.
    pub fn pencil(&mut self, supposed: &[Found]) {
        if self.accepts(supposed) {
            self.pencilled.extend(supposed.iter().map(|it| it.place));
            self.reveal(supposed);
        }
    }

    /// The same board, on which a blank may also hide a letter that is on
    /// show.
    pub fn loosened(&self) -> Self {
        let is_shown = |&place: &usize| self.cells[place].letter().is_some();
        let pencilled = (0..self.cells.len()).filter(is_shown).collect();
        Self { pencilled, ..self.clone() }
    }

    /// Records the reply to a guess: a miss if it found nothing.
    pub fn record(&mut self, letter: Letter, found: &[Found]) {
        match found {
            [] => self.miss(letter),
            _ => self.reveal(found),
        }
    }

    /// Records the reply to a whole answer: wrong if it found nothing.
    pub fn record_answer(&mut self, text: &str, found: &[Found]) {
        match found {
            [] => self.refused.push(text.to_owned()),
            _ => self.reveal(found),
        }
    }

    /// The cells with a space between them: `O R _ N _ E`.
    pub fn spaced(&self, blank: &str) -> String {
        let cells = self.cells.iter().map(|cell| cell.text(blank));
        cells.collect::<Vec<_>>().join(" ")
    }

    fn miss(&mut self, letter: Letter) {
        if !self.missed.contains(&letter) {
            self.missed.push(letter);
        }
    }
}
