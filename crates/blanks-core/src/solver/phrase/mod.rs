//! Solves a phrase word by word, whether or not it is listed.

mod vocabulary;

use std::sync::Arc;

use self::vocabulary::{Kind, Vocabulary, split};
use super::Answer;
use super::spelling::beam;
use super::spelling::chain::Chain;
use super::spelling::completions::presence;
use super::spelling::pattern::Pattern;
use crate::alphabet::{Letter, graphemes};
use crate::board::{Board, Cell};
use crate::lexicon::{Code, Lexicon};

/// Composes solutions from the words of a list and of the lists behind it.
pub struct Composer {
    vocabulary: Vocabulary,
    weights: Vec<f64>,
    chain: Chain,
}

impl Composer {
    /// Learns from a list, with other lists behind it for more words.
    pub fn new(list: Arc<Lexicon>, behind: &[Arc<Lexicon>]) -> Self {
        let lists: Vec<_> =
            [&list].into_iter().chain(behind).map(Arc::as_ref).collect();
        let (mut vocabulary, mut weights) = (Vocabulary::new(&lists), vec![]);
        for (rank, list) in lists.iter().enumerate() {
            let total: f32 = list.entries().map(|e| e.commonness()).sum();
            let share = if rank == 0 { 1.0 } else { 0.1 };
            vocabulary.read(list, |entry, words| {
                for &id in words {
                    weights.resize(weights.len().max(id as usize + 1), 0.0);
                    weights[id as usize] +=
                        f64::from(share * entry.commonness() / total);
                }
            });
        }
        let letters = vocabulary.key.letters().len();
        let chain = Chain::learn(&vocabulary.words, letters, 5);
        Self { vocabulary, weights, chain }
    }

    /// Up to `top` solutions in upper case, likeliest first.
    pub fn answers(&self, board: &Board, top: usize) -> Vec<Answer> {
        let Vocabulary { key, .. } = &self.vocabulary;
        let mut cells: Vec<_> =
            board.cells().iter().map(|c| c.text("_").to_owned()).collect();
        let mut chance = 1.0;
        for span in spans(board) {
            let slot = &board.cells()[span.clone()];
            let found = self.fill(&key.pattern(slot, &key.untried(board)));
            let total: f64 = found.iter().map(|word| word.2).sum();
            let best = found.iter().max_by(|a, b| a.2.total_cmp(&b.2));
            let Some((_, text, weight)) = best else { return Vec::new() };
            chance *= weight / total;
            for (place, text) in span.zip(graphemes(text)) {
                if board.cells()[place] == Cell::Blank {
                    cells[place] = text.to_owned();
                }
            }
        }
        let answer = Answer { text: cells.concat(), chance };
        [answer].into_iter().take(top).collect()
    }

    /// The chance that each untried letter is present, likeliest first.
    pub fn letter_chances(&self, board: &Board) -> Vec<(Letter, f64)> {
        let Vocabulary { key, .. } = &self.vocabulary;
        let untried = key.untried(board);
        let chances = |span| {
            let pattern = key.pattern(&board.cells()[span], &untried);
            let found = self.fill(&pattern);
            let words = found.iter().map(|word| (&word.0[..], word.2));
            presence(words, &pattern, key.letters().len())
        };
        let words: Vec<_> = spans(board).into_iter().map(chances).collect();
        key.in_any(&words, &untried)
    }

    fn fill(&self, pattern: &Pattern) -> Vec<(Vec<u16>, String, f64)> {
        let len = pattern.cells().len();
        let mut found = Vec::new();
        for (id, word) in self.vocabulary.words.iter().enumerate() {
            if word.len() == len && pattern.fitting(0, word) == len {
                let text = self.vocabulary.text(id as u32).to_owned();
                found.push((word.to_vec(), text, self.weights[id]));
            }
        }
        let (spelled, ln_chance) = beam::complete(&self.chain, pattern, 30);
        let letters = self.vocabulary.key.letters();
        for (word, weight) in spelled.iter() {
            let letter = |&s| letters.get(usize::from(s));
            let text = word.iter().map(letter);
            let text = text.map(|l| l.map_or('\'', |l| l.as_char())).collect();
            let weight = weight * 0.02 * ln_chance.max(-600.0).exp();
            found.push((word.to_vec(), text, weight));
        }
        found
    }
}

fn spans(board: &Board) -> Vec<std::ops::Range<usize>> {
    let kind = |cell: &Cell| match cell {
        Cell::Blank | Cell::Letter { .. } => Kind::Letter,
        _ => Kind::of(Code::of_mark(
            cell.text("").chars().next().unwrap_or(' '),
        )),
    };
    split(&board.cells().iter().map(kind).collect::<Vec<_>>())
}
