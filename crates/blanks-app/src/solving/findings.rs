//! What the solver makes of a board, as its page shows it.

use blanks_core::alphabet::Letter;
use blanks_core::board::Board;
use blanks_core::solver::{Analysis, Answer, Origin, Question};
use serde::Serialize;

use super::Bench;
use super::phrase::Word;
use crate::words::{self, Catalogue, Message};

/// How many answers are shown.
const ANSWERS: usize = 10;

/// How many of a phrase's answers its words' candidates are drawn from.
const POOL: usize = 200;

/// The answers to a board, and the letter to try.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Findings {
    /// How many entries fit, and what the answers are.
    summary: String,
    /// A far likelier answer, if a letter on show is under a blank as well.
    oversight: Option<String>,
    /// The likeliest first.
    answers: Vec<Prospect>,
    guess: Option<Letter>,
    /// Why that is the best letter, or why there is none.
    reason: String,
    /// Each untried letter that may be there, the likeliest first.
    letters: Vec<Prospect>,
    /// The words of a phrase that have blanks.
    words: Vec<WordChoice>,
}

/// An answer or a letter, with its chance.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Prospect {
    text: String,
    /// From 0 to 1.
    chance: f64,
    /// The chance as it is written.
    percentage: String,
}

/// What one word of a phrase could be.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct WordChoice {
    /// Its place among the phrase's words, from 0.
    word: usize,
    /// The word as the board has it.
    pattern: String,
    /// The likeliest first. A fixed word has only the one.
    candidates: Vec<String>,
}

/// A board that is fit to be solved, and what to solve it with.
pub struct Search<'a> {
    pub bench: &'a Bench,
    /// Where else the words of a phrase are looked up.
    pub dictionary: Option<&'a Bench>,
    /// The board, with its fixed words in pencil.
    pub board: &'a Board,
    /// Its words, if it has several.
    pub parts: &'a [Word],
    pub question: Question,
}

impl Search<'_> {
    /// Solves the board.
    pub fn run(mut self, words: &Catalogue) -> Findings {
        if self.is_any_phrase() {
            self.question.origin = Origin::Unlisted;
        }
        let solver = self.bench.solver_for(self.board);
        let analysis = solver.analyse(self.board, &self.question);
        let answers = self.answers(&analysis);
        let letters = solver.letter_chances(self.board, self.question.origin);
        let letters = letters.into_iter().filter(|letter| letter.1 > 0.0);
        let shown = answers.iter().take(ANSWERS);
        Findings {
            summary: words.say(self.summary(&analysis, shown.len())),
            oversight: solver.oversight(self.board).map(|it| words.say(&it)),
            answers: prospects(shown.map(|it| (&it.text, it.chance)), words),
            guess: analysis.guess,
            reason: words.say(self.reason(&analysis)),
            letters: prospects(letters, words),
            words: self.choices(&answers),
        }
    }

    /// Whoever brings a phrase to the dictionary does not say that it is one
    /// of ours, so a built-in phrase that fits it is no certainty.
    fn is_any_phrase(&self) -> bool {
        self.bench.purpose.is_dictionary && self.board.is_phrase()
    }

    /// The entries that fit, or else composed answers. The two are not mixed,
    /// since each kind's chances leave no room for the other.
    fn answers(&self, analysis: &Analysis) -> Vec<Answer> {
        let solver = self.bench.solver_for(self.board);
        let top = if self.parts.is_empty() { ANSWERS } else { POOL };
        if analysis.matches == 0 || self.is_any_phrase() {
            solver.answers(self.board, top)
        } else {
            solver.listed_answers(self.board, top)
        }
    }

    fn summary(&self, analysis: &Analysis, shown: usize) -> Message {
        let composed = self.bench.composes(self.board);
        match (self.is_any_phrase(), shown) {
            (true, 0) => words::fitting(0, 0, composed),
            (true, _) => message!("solver-composed"),
            _ => words::fitting(analysis.matches, shown, composed),
        }
    }

    fn reason(&self, analysis: &Analysis) -> Message {
        let advice = analysis.advice();
        let why = advice.and_then(|it| Some((it.letter, it.reason?)));
        match why {
            Some((letter, reason)) => words::reason(letter, reason),
            None => words::no_guess(self.board),
        }
    }

    fn choices(&self, answers: &[Answer]) -> Vec<WordChoice> {
        let benches = [self.bench].into_iter().chain(self.dictionary);
        let lists = Vec::from_iter(benches.map(|bench| &bench.plain));
        let choice = |(word, part): (usize, &Word)| WordChoice {
            word,
            pattern: part.alone.spaced("_"),
            candidates: part.candidates(answers, &lists),
        };
        let parts = self.parts.iter().enumerate();
        parts.filter(|(_, it)| !it.alone.is_solved()).map(choice).collect()
    }
}

fn prospects(
    chances: impl Iterator<Item = (impl ToString, f64)>,
    words: &Catalogue,
) -> Vec<Prospect> {
    let prospects = chances.map(|(text, chance)| Prospect {
        text: text.to_string(),
        chance,
        percentage: words.say(words::chance(chance)),
    });
    prospects.collect()
}
