//! Multiple-choice templates, as Kahoot and Blooket have. The right answer
//! is the entry, and the question its clue.

use crate::row::Row;
use crate::shape::has_word_of;

/// No template has more.
const MOST_COLUMNS: usize = 24;

/// The columns of a quiz.
#[derive(Clone)]
pub struct Quiz {
    pub question: usize,
    /// Says which of the choices is right, or holds the answer itself.
    pub correct: usize,
    choices: Vec<usize>,
}

impl Quiz {
    /// The quiz that a row is the header of, if it is.
    pub fn of(header: &Row) -> Option<Self> {
        if !(4..=MOST_COLUMNS).contains(&header.cells.len()) {
            return None;
        }
        let named = |words: &'static str, but: &'static str| {
            let cells = header.cells.iter().filter(move |(_, name)| {
                name.len() < 120
                    && has_word_of(words, name)
                    && !has_word_of(but, name)
            });
            cells.map(|cell| cell.0)
        };
        let is_key =
            |&it: &usize| header.get(it).is_some_and(|it| !it.contains('#'));
        let question = named("question", "number no id type").find(is_key)?;
        let correct = named("correct right", "").next().or_else(|| {
            named("answer", "")
                .next()
                .filter(|_| named("answer", "").count() == 1)
        })?;
        let choices = named("answer option choice a b c d", "explanation");
        let choices = Vec::from_iter(
            choices.filter(|it| ![question, correct].contains(it)),
        );
        let is_quiz = choices.len() > 1 && question != correct;
        is_quiz.then_some(Self { question, correct, choices })
    }

    /// A row's right answer, given by its number, its letter or itself. Of
    /// several, the first will do.
    pub fn answer<'r>(&self, row: &'r Row) -> Option<&'r str> {
        let key = row.get(self.correct)?;
        let place = match key.split([',', ';', ' ']).next()?.as_bytes() {
            [digit @ b'1'..=b'9'] => digit - b'1',
            [letter @ b'A'..=b'F'] if key.len() == 1 => letter - b'A',
            [letter @ b'a'..=b'f'] if key.len() == 1 => letter - b'a',
            _ => return Some(key),
        };
        row.get(*self.choices.get(usize::from(place))?)
    }
}
