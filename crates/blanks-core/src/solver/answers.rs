//! Whole solutions to a board, likeliest first.

use super::index::{Blanks, Index};
use super::{Answer, Solver};
use crate::alphabet::Letter;
use crate::board::{Board, Cell};

/// The most solutions that are composed for a crossword's phrase.
const MOST_COMPOSED: usize = 1_000;

impl Solver {
    /// Up to `top` solutions, likeliest first. For a phrase they are
    /// composed word by word, so they need not be listed.
    pub fn answers(&self, board: &Board, top: usize) -> Vec<Answer> {
        if top == 0 {
            return Vec::new();
        }
        let listed = self.listed_answers(board, top);
        let has_syllables = board.revealed().any(Letter::begins_syllables);
        let composed = match self.blanks {
            _ if !self.composes(board) => Vec::new(),
            // The composer knows one word for each run of keys.
            Blanks::Hangman if has_syllables && !listed.is_empty() => {
                Vec::new()
            }
            Blanks::Hangman => self.composer().answers(board, top),
            Blanks::Crossword if listed.is_empty() => self.cross(board, top),
            Blanks::Crossword => Vec::new(),
        };
        if composed.is_empty() { listed } else { composed }
    }

    /// Up to `top` of the entries that fit a board, commonest first.
    pub fn listed_answers(&self, board: &Board, top: usize) -> Vec<Answer> {
        commonest(&self.list, board, (self.blanks, top))
    }

    /// Fills in a crossword's phrase, whose words do not limit each other.
    fn cross(&self, board: &Board, top: usize) -> Vec<Answer> {
        let top = top.min(MOST_COMPOSED);
        let fillings = |cells: &[Cell]| {
            let word = Board::new(cells.to_vec(), board.missed().to_vec());
            let lists = [&self.list].into_iter().chain(&self.dictionaries);
            lists
                .map(|list| commonest(list, &word, (self.blanks, top)))
                .find(|answers| !answers.is_empty())
                .unwrap_or_default()
        };
        let words = board.cells().split(|cell| *cell == Cell::Space);
        let joined = words.map(fillings).reduce(|a, b| join(&a, &b, top));
        joined.unwrap_or_default()
    }
}

/// A list's commonest matches, and otherwise its earliest.
fn commonest(
    list: &Index,
    board: &Board,
    (blanks, top): (Blanks, usize),
) -> Vec<Answer> {
    let mut shares = list.fit(board, blanks).shares();
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    let lexicon = list.lexicon();
    let answer = |(id, chance)| Answer {
        text: lexicon.lettering().shown(lexicon.entry(id).text()),
        chance,
    };
    shares.into_iter().take(top).map(answer).collect()
}

/// The likeliest ways to follow one of `starts` with one of `ends`.
fn join(starts: &[Answer], ends: &[Answer], top: usize) -> Vec<Answer> {
    let mut joined = Vec::new();
    for (rank, start) in starts.iter().enumerate() {
        // Both are sorted, so at least `top` pairs beat any later end.
        joined.extend(ends.iter().take(top / (rank + 1)).map(|end| Answer {
            text: format!("{} {}", start.text, end.text),
            chance: start.chance * end.chance,
        }));
    }
    joined.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    joined.truncate(top);
    joined
}
