//! The words of a board: what each could be, and fixing one.

use std::ops::Range;

use blanks_core::alphabet::{Lettering, graphemes};
use blanks_core::board::{Board, Cell, Found};
use blanks_core::secret::Secret;
use blanks_core::solver::{Answer, Solver};

/// How many candidates a word is given.
const CANDIDATES: usize = 8;

/// One word of a phrase.
pub struct Word {
    /// Its places on the board, without the punctuation around it.
    places: Range<usize>,
    /// The word as a board of its own, on which every letter that was found
    /// only elsewhere has missed.
    pub alone: Board,
    /// What it has been fixed as, and the blanks that this fills.
    fixed: Option<(String, Vec<Found>)>,
}

/// The words between a board's spaces, each fixed as the text at its place
/// in `fixed` if that fits it. A lone word is no phrase, and gives none.
pub fn words(
    board: &Board,
    fixed: &[String],
    lettering: Lettering,
) -> Vec<Word> {
    let mut words = Vec::new();
    let mut start = 0;
    for cells in board.cells().split(|cell| *cell == Cell::Space) {
        let is_letter = |cell: &Cell| cell.hidden() == Cell::Blank;
        let first = cells.iter().position(is_letter).unwrap_or(0);
        let end = cells.iter().rposition(is_letter).map_or(0, |last| last + 1);
        let mut word = Word::new(board, start + first..start + end);
        word.fixed = (fixed.get(words.len()))
            .and_then(|text| word.filled_by(text, lettering));
        words.push(word);
        start += cells.len() + 1;
    }
    if words.len() > 1 { words } else { Vec::new() }
}

/// The board with its fixed words pencilled in.
pub fn pencilled(board: &Board, words: &[Word]) -> Board {
    let mut board = board.clone();
    for (_, supposed) in words.iter().filter_map(|it| it.fixed.as_ref()) {
        board.pencil(supposed);
    }
    board
}

impl Word {
    fn new(board: &Board, places: Range<usize>) -> Self {
        let cells = board.cells()[places.clone()].to_vec();
        let is_elsewhere =
            |it: &_| cells.iter().all(|cell| cell.letter() != Some(*it));
        let found = board.revealed().filter(is_elsewhere);
        let missed = found.chain(board.missed().iter().copied()).collect();
        Self { places, alone: Board::new(cells, missed), fixed: None }
    }

    /// What it has been fixed as.
    pub fn fixed(&self) -> Option<&str> {
        self.fixed.as_ref().map(|(text, _)| &**text)
    }

    /// What it could be: first what the whole phrase's `answers` make of it,
    /// and then the commonest words that fit in each of the `lists`.
    pub fn candidates(
        &self,
        answers: &[Answer],
        lists: &[&Solver],
    ) -> Vec<String> {
        if let Some(text) = self.fixed() {
            return vec![text.into()];
        }
        let listed = lists
            .iter()
            .flat_map(|list| list.listed_answers(&self.alone, CANDIDATES));
        let all = self.among(answers).into_iter().chain(listed);
        let mut candidates = Vec::new();
        for Answer { text, .. } in all {
            if candidates.len() < CANDIDATES && !candidates.contains(&text) {
                candidates.push(text);
            }
        }
        candidates
    }

    /// What the answers have here, with their chances added up.
    fn among(&self, answers: &[Answer]) -> Vec<Answer> {
        let mut found = Vec::<Answer>::new();
        for &Answer { ref text, chance } in answers {
            let cells = graphemes(text).take(self.places.end);
            let text: String = cells.skip(self.places.start).collect();
            match found.iter_mut().find(|known| known.text == text) {
                Some(known) => known.chance += chance,
                None => found.push(Answer { text, chance }),
            }
        }
        found.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        found
    }

    /// A text as it is shown, and the blanks that it fills, if it fits.
    fn filled_by(
        &self,
        text: &str,
        lettering: Lettering,
    ) -> Option<(String, Vec<Found>)> {
        let word = Secret::new(text, lettering).ok()?;
        let full = word.solved();
        let cells = self.alone.cells();
        // Accents are not compared, since people type boards without them.
        let agree = |(ours, seen): (&Cell, &Cell)| match (ours.letter(), seen)
        {
            (Some(letter), Cell::Blank) => !self.alone.has_tried(letter),
            (letter, _) => *seen != Cell::Blank && letter == seen.letter(),
        };
        let fits = full.cells().len() == cells.len()
            && full.cells().iter().zip(cells).all(agree);
        let mut supposed = word.hidden_on(&self.alone);
        supposed.iter_mut().for_each(|it| it.place += self.places.start);
        (fits && !supposed.is_empty())
            .then(|| (lettering.shown(word.text()), supposed))
    }
}
