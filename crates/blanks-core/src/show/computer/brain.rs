//! What computer players know: words and phrases, but not those in play.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::alphabet::{Letter, graphemes};
use crate::board::{Board, Cell};
use crate::lexicon::{Code, Entry, Lexicon};
use crate::show::Puzzle;
use crate::show::setup::by_frequency;
use crate::solver::Answer;
use crate::solver::phrase::Composer;

/// How many readings of a board come to mind.
const READINGS: usize = 3;

/// The knowledge that all of a show's computer players share.
pub struct Brain {
    composer: Composer,
    phrases: Arc<Lexicon>,
    dictionaries: Vec<Arc<Lexicon>>,
    /// The letters of the known phrases, commonest first.
    common: Vec<Letter>,
}

impl Brain {
    /// Learns some phrases, less any that are in play, and dictionaries of
    /// single words. This takes a moment, so do it once for a show.
    pub fn new(
        in_play: &[Puzzle],
        phrases: &Lexicon,
        dictionaries: &[Arc<Lexicon>],
    ) -> Self {
        let known = Arc::new(without(phrases, in_play));
        Self {
            common: by_frequency(&known),
            composer: Composer::new(Arc::clone(&known), dictionaries),
            phrases: known,
            dictionaries: dictionaries.to_vec(),
        }
    }

    /// The likeliest solutions of a board on which letters are called.
    pub(super) fn answers(&self, board: &Board) -> Vec<Answer> {
        let mut answers = self.composer.answers(board, READINGS);
        if self.has_syllables(board) {
            answers.retain(|answer| self.is_of_known_words(answer, board));
        }
        answers
    }

    /// Whether cells hold more than their keys can spell. The solver makes
    /// words up from keys, and on such a board those are not words at all.
    fn has_syllables(&self, board: &Board) -> bool {
        let lettering = self.phrases.lettering();
        board.cells().iter().any(|cell| match cell {
            Cell::Letter { letter, text } => {
                !lettering.spells(&letter.to_string(), text)
            }
            _ => false,
        })
    }

    /// Whether each word that an answer completes is in one of the lists.
    fn is_of_known_words(&self, answer: &Answer, board: &Board) -> bool {
        let is_known = |word: &str| {
            let lists = self.dictionaries.iter().chain([&self.phrases]);
            let mut entries = lists.flat_map(|list| list.entries());
            entries.any(|entry| entry.text().split(' ').any(|w| w == word))
        };
        let shown = board.cells().split(|cell| *cell == Cell::Space);
        let mut words = answer.text.split(' ').zip(shown);
        words.all(|(word, cells)| {
            !cells.contains(&Cell::Blank) || is_known(word)
        })
    }

    /// The untried letters, likeliest first on this board.
    pub(super) fn likely_letters(&self, board: &Board) -> Vec<Letter> {
        let chances = self.composer.letter_chances(board);
        chances.into_iter().map(|(letter, _)| letter).collect()
    }

    /// Letters by how common they are, whatever the board.
    pub(super) fn common_letters(&self) -> &[Letter] {
        &self.common
    }

    /// The likeliest solution of a toss-up. The solver cannot read one,
    /// since there a blank may hide a letter that is on show elsewhere.
    pub(super) fn glimpse(&self, board: &Board) -> Option<Answer> {
        let in_word = |c: &Cell| !matches!(c, Cell::Space | Cell::Mark { .. });
        let mut answer = Answer { text: String::new(), chance: 1.0 };
        for run in board.cells().chunk_by(|a, b| in_word(a) && in_word(b)) {
            if run.contains(&Cell::Blank) {
                let word = self.word_like(run)?;
                answer.text += &word.text;
                answer.chance *= word.chance;
            } else {
                answer.text.extend(run.iter().map(|cell| cell.text("")));
            }
        }
        Some(answer)
    }

    /// The commonest word that agrees with the cells on show.
    fn word_like(&self, cells: &[Cell]) -> Option<Answer> {
        let lists = self.dictionaries.iter();
        let words: Vec<_> = lists.flat_map(|l| agreeing(l, cells)).collect();
        let weight = |word: &Entry<'_>| f64::from(word.commonness());
        let best =
            words.iter().min_by(|a, b| weight(b).total_cmp(&weight(a)))?;
        let spelled = cells.iter().zip(graphemes(best.text()));
        Some(Answer {
            text: spelled.map(|(cell, letter)| cell.text(letter)).collect(),
            chance: weight(best) / words.iter().map(weight).sum::<f64>(),
        })
    }
}

fn agreeing<'a>(
    list: &'a Lexicon,
    cells: &'a [Cell],
) -> impl Iterator<Item = Entry<'a>> {
    let shown: Vec<_> = cells.iter().map(|cell| list.code_of(cell)).collect();
    list.entries().filter(move |entry| {
        let agrees = |(place, code): (usize, &Code)| match cells[place] {
            Cell::Blank => code.letter().is_some(),
            _ => shown[place] == Some(*code),
        };
        let codes = entry.codes();
        codes.len() == cells.len() && codes.iter().enumerate().all(agrees)
    })
}

/// The phrases that are not in play, however they are punctuated.
fn without(phrases: &Lexicon, in_play: &[Puzzle]) -> Lexicon {
    let lettering = phrases.lettering();
    let barred: BTreeSet<_> =
        in_play.iter().map(|puzzle| lettering.letters(&puzzle.text)).collect();
    let known = phrases
        .entries()
        .filter(|entry| !barred.contains(&lettering.letters(entry.text())));
    Lexicon::of_drafts(lettering, known.map(Entry::draft))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::alphabet::Lettering;

    fn list(entries: &[&str]) -> Lexicon {
        Lexicon::of(Lettering::default(), entries.iter().copied())
    }

    #[test]
    fn the_phrases_in_play_are_forgotten() {
        let phrases = list(&["Farmers' market", "Pine forest"]);
        let puzzle = Puzzle {
            text: "FARMERS MARKET".into(),
            written: None,
            category: None,
        };
        let known = without(&phrases, &[puzzle]);
        let texts: Vec<_> = known.entries().map(Entry::text).collect();
        assert_eq!(texts, ["Pine forest"]);
    }

    #[test]
    fn syllables_are_never_made_up_from_keys() {
        let brain =
            Brain::new(&[], &list(&["자동차", "고구마", "바나나"]), &[]);
        let answers = |cells| {
            let board = Board::literal(cells, "", Lettering::default());
            Vec::from_iter(brain.answers(&board).into_iter().map(|a| a.text))
        };
        assert_eq!(answers("자_차"), ["자동차"]);
        assert_eq!(answers("차_마"), [""; 0]);
    }

    #[test]
    fn a_toss_up_blank_may_hide_a_letter_on_show() {
        let words = Arc::new(list(&["little", "lamb", "limb"]));
        let brain = Brain::new(&[], &list(&["a cat"]), &[words]);
        let board = Board::literal("LIT_LE, L_MB", "", Lettering::default());
        let answer = brain.glimpse(&board).unwrap();
        assert_eq!((&*answer.text, answer.chance), ("LITtLE, LaMB", 0.5));
    }
}
