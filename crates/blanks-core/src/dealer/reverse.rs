//! The reverse game, in which a person replies to the computer's guesses.

use super::{Dealer, Outcome};
use crate::alphabet::{Alphabet, Letter, graphemes};
use crate::board::{Board, Cell, Found};
use crate::game::{BadReply, Move, Refusal, Status};
use crate::lexicon::MAX_ENTRY_CHARS;
use crate::secret::Secret;

/// The word that the player had in mind, beside their replies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Named {
    /// The word, as a board would show it.
    pub word: String,
    /// The first letter whose reply it contradicts, if there is one.
    pub misplaced: Option<Letter>,
}

impl From<BadReply> for Refusal {
    fn from(why: BadReply) -> Self {
        Self::Contradiction(why)
    }
}

/// The blanks for a shape such as `5`, `3 4` or `___'_`.
pub(super) fn empty_board(
    shape: &str,
    keys: &Alphabet,
) -> Result<String, Refusal> {
    let sizes = 1..=MAX_ENTRY_CHARS;
    let word = |length: &usize| "_".repeat(*length);
    let text = match numbers(shape) {
        Some(lengths) if lengths.iter().all(|n| sizes.contains(n)) => {
            lengths.iter().map(word).collect::<Vec<_>>().join(" ")
        }
        _ => shape.to_owned(),
    };
    let board = Board::literal(&text, "", keys.lettering());
    let is_empty = board.blanks() > 0 && board.revealed().next().is_none();
    if is_empty && sizes.contains(&board.cells().len()) {
        return Ok(text);
    }
    Err(BadReply::Shape.into())
}

impl Dealer {
    /// Reads a typed reply: `no`, `undo`, places such as `1 3`, or the board
    /// with the letter filled in.
    pub(super) fn take_reply(&mut self, text: &str) -> Outcome {
        let word = text.to_ascii_lowercase();
        if matches!(&*word, "u" | "undo" | "back") {
            return self.take_back();
        }
        let letter = self.pending_letter()?;
        match numbers(text) {
            _ if matches!(&*word, "n" | "no" | "none" | "0") => {
                self.take_places(&[])
            }
            Some(numbers) => {
                self.take_places(&self.places_numbered(&numbers)?)
            }
            None => self.take_found(letter, self.found_drawn(text, letter)?),
        }
    }

    pub(super) fn take_places(&mut self, places: &[usize]) -> Outcome {
        let letter = self.pending_letter()?;
        let mut places = places.to_vec();
        places.sort_unstable();
        places.dedup();
        let found = |place| Found { place, letter, text: letter.to_string() };
        self.take_found(letter, places.into_iter().map(found).collect())
    }

    /// Records where the computer's letter is, and thinks of the next.
    fn take_found(&mut self, letter: Letter, found: Vec<Found>) -> Outcome {
        found.iter().try_for_each(|it| self.check_blank(it.place, letter))?;
        self.play(Move::Guess { letter, found })?;
        match self.status() {
            Status::Playing => self.ask_advice(),
            _ => Ok(None),
        }
    }

    pub(super) fn take_back(&mut self) -> Outcome {
        self.undo()?;
        self.ask_advice()
    }

    /// Keeps the word that beat the computer, if it has the board's shape.
    pub(super) fn take_name(&mut self, word: &str) -> Outcome {
        if self.status() != Status::Lost {
            return Err(Refusal::NotNow);
        }
        let lettering = self.setup.lettering;
        let secret =
            Secret::new(word, lettering).map_err(|_| Refusal::NotALetter)?;
        if secret.opening().cells().len() != self.game.board().cells().len() {
            return Err(BadReply::Misfit(lettering.shown(word)).into());
        }
        self.setup.named = Some(secret.text().to_owned());
        Ok(None)
    }

    pub(super) fn named(&self) -> Option<Named> {
        let word = self.setup.lettering.shown(self.setup.named.as_ref()?);
        Some(Named { word, misplaced: self.record().misplaced() })
    }

    fn pending_letter(&self) -> Result<Letter, Refusal> {
        self.game.check_playing()?;
        Ok(self.advice.as_ref().ok_or(Refusal::NotNow)?.letter)
    }

    fn check_blank(
        &self,
        place: usize,
        guess: Letter,
    ) -> Result<(), BadReply> {
        match self.game.board().cells().get(place) {
            Some(Cell::Blank) => Ok(()),
            Some(&Cell::Letter { letter: shown, .. }) => {
                Err(BadReply::Taken { shown, guess })
            }
            _ => Err(BadReply::NoLetterThere),
        }
    }

    /// The cells of the letters with these numbers, counting letters from 1.
    fn places_numbered(
        &self,
        numbers: &[usize],
    ) -> Result<Vec<usize>, BadReply> {
        let places = self.letter_places();
        let letters = places.len();
        let place = |&place: &usize| {
            let found = place.checked_sub(1).and_then(|i| places.get(i));
            found.copied().ok_or(BadReply::NoSuchPlace { place, letters })
        };
        numbers.iter().map(place).collect()
    }

    /// Where a drawn board, such as `_a_a_a` or `사_`, shows the letter.
    fn found_drawn(
        &self,
        text: &str,
        letter: Letter,
    ) -> Result<Vec<Found>, BadReply> {
        let (board, lettering) = (self.game.board(), self.setup.lettering);
        let drawn: Vec<_> = graphemes(text)
            .map(|cell| (cell, lettering.letter(cell)))
            .filter(|(cell, shown)| *cell == "_" || shown.is_some())
            .collect();
        let has_letter = drawn.iter().any(|it| it.1 == Some(letter));
        if drawn.len() != board.letter_count()
            || !text.contains('_') && !has_letter
        {
            return Err(BadReply::Unclear(letter));
        }
        let mut found = Vec::new();
        let places = self.letter_places();
        for (place, (cell, shown)) in places.into_iter().zip(drawn) {
            match shown {
                Some(shown) if shown == letter => {
                    let text = if letter.begins_syllables() {
                        lettering.shown(cell)
                    } else {
                        letter.to_string()
                    };
                    found.push(Found { place, letter, text });
                }
                Some(shown)
                    if board.cells()[place].letter() != Some(shown) =>
                {
                    return Err(misplaced(shown, board));
                }
                _ => {}
            }
        }
        Ok(found)
    }

    fn letter_places(&self) -> Vec<usize> {
        let cells = self.game.board().cells().iter().enumerate();
        let letters = cells.filter(|(_, cell)| cell.hidden() == Cell::Blank);
        letters.map(|(place, _)| place).collect()
    }
}

fn misplaced(letter: Letter, board: &Board) -> BadReply {
    if board.has_tried(letter) {
        BadReply::Moved(letter)
    } else {
        BadReply::NotGuessed(letter)
    }
}

/// The text as one or more numbers, if it is nothing else.
fn numbers(text: &str) -> Option<Vec<usize>> {
    let parts = text.split([' ', ',']).filter(|part| !part.is_empty());
    let numbers: Option<Vec<_>> =
        parts.map(|part| part.parse().ok()).collect();
    numbers.filter(|numbers| !numbers.is_empty())
}
