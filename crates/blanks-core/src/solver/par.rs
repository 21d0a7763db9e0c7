//! Par: how a good player does on one secret, seeing only its boards.
//!
//! That player is not the search, which is slow and can turn on a rounding.
//! It only adds, multiplies and divides, so every machine agrees, and it is
//! quick enough to come with a game's ending.

use std::collections::BTreeMap;

use super::Solver;
use super::difficulty::by_frequency;
use super::index::{Blanks, Index};
use crate::alphabet::Letter;
use crate::board::{Board, Cell};
use crate::game::{Game, Move, Rules};
use crate::secret::Secret;

/// With fewer entries a list is no language, and knowing it by heart would
/// give its words away.
const A_LANGUAGE: usize = 10_000;
/// Among this many readings of a phrase's words, sense picks out the right one.
const READINGS: f64 = 2_000.0;
/// The chance of filling one blank of a word that is not known.
const BY_SPELLING: f64 = 0.1;

impl Solver {
    /// The game of a good player, who plays on past any limit on misses.
    /// `has_clue` says that a clue is on show from the start.
    pub fn par_game(&self, secret: &Secret, has_clue: bool) -> Game {
        let words = self.dictionaries.first().unwrap_or(&self.list);
        let player = Player {
            words,
            rote: self.rote.get_or_init(|| rote(words)),
            has_clue,
        };
        let mut game = Game::new(Rules::Puzzle, secret.opening());
        while game.play(player.next(game.board(), secret)).is_ok() {}
        game
    }
}

struct Player<'a> {
    words: &'a Index,
    /// The letters, commonest first.
    rote: &'a [Letter],
    has_clue: bool,
}

/// One word of a board.
struct Slot {
    board: Board,
    /// The entries that come to mind, each with its share of the chance.
    shares: Vec<(usize, f64)>,
}

impl Player<'_> {
    /// Its next move. The secret gives the reply, and says when to stop.
    fn next(&self, board: &Board, secret: &Secret) -> Move {
        let slots = self.slots(board);
        let is_read = board.is_phrase() && self.reads(board, &slots, secret);
        match self.letter(board, &slots).filter(|_| !is_read) {
            Some(letter) => Move::Guess { letter, found: secret.find(letter) },
            None => Move::Answer {
                text: secret.text().into(),
                found: secret.hidden_on(board),
            },
        }
    }

    fn knows_the_language(&self) -> bool {
        self.words.lexicon().len() >= A_LANGUAGE
    }

    fn slots(&self, board: &Board) -> Vec<Slot> {
        let recalls =
            self.has_clue || self.knows_the_language() || is_half_shown(board);
        let slot = |cells: &[Cell]| {
            let is_elsewhere = |letter: &Letter| {
                cells.iter().all(|cell| cell.letter() != Some(*letter))
            };
            let absent = board.revealed().filter(is_elsewhere);
            let absent = absent.chain(board.missed().iter().copied());
            let board = Board::new(cells.to_vec(), absent.collect());
            let shares = recalls.then(|| self.shares(&board));
            Slot { board, shares: shares.unwrap_or_default() }
        };
        words_of(board).map(slot).collect()
    }

    fn shares(&self, word: &Board) -> Vec<(usize, f64)> {
        let lexicon = self.words.lexicon();
        let weight = |id: usize| f64::from(lexicon.entry(id).commonness());
        let ids = self.words.fit(word, Blanks::Hangman).ids();
        let total: f64 = ids.iter().copied().map(weight).sum();
        ids.into_iter().map(|id| (id, weight(id) / total)).collect()
    }

    /// The letter that most words are likely to hold, or else the commonest.
    fn letter(&self, board: &Board, slots: &[Slot]) -> Option<Letter> {
        let lexicon = self.words.lexicon();
        let mut chances = BTreeMap::<Letter, f64>::new();
        for slot in slots {
            let holding = super::chances::holding(lexicon, &slot.shares);
            for (&letter, share) in
                lexicon.alphabet().letters().iter().zip(holding)
            {
                *chances.entry(letter).or_default() += share;
            }
        }
        let chance = |letter| chances.get(letter).copied().unwrap_or(0.0);
        let untried = self.rote.iter().filter(|it| !board.has_tried(**it));
        untried.min_by(|a, b| chance(*b).total_cmp(&chance(*a))).copied()
    }

    /// Whether enough of a phrase is showing for it to be read off.
    fn reads(&self, board: &Board, slots: &[Slot], secret: &Secret) -> bool {
        if !self.knows_the_language() {
            return is_half_shown(board);
        }
        let lexicon = self.words.lexicon();
        let chance = |(slot, word): (&Slot, &[Cell])| {
            let codes = || word.iter().map(|cell| lexicon.code_of(cell));
            let is_it = |(id, _): &&(usize, f64)| {
                codes().eq(lexicon
                    .entry(*id)
                    .codes()
                    .iter()
                    .copied()
                    .map(Some))
            };
            let spelt = || (0..slot.board.blanks()).map(|_| BY_SPELLING);
            (slot.shares.iter().find(is_it))
                .map_or_else(|| spelt().product(), |it| it.1)
        };
        let solved = secret.solved();
        let all: f64 =
            slots.iter().zip(words_of(&solved)).map(chance).product();
        all * READINGS >= 1.0 || 4 * board.blanks() <= board.letter_count()
    }
}

fn is_half_shown(board: &Board) -> bool {
    2 * board.blanks() <= board.letter_count()
}

/// The runs of letters between a board's spaces and marks.
fn words_of(board: &Board) -> impl Iterator<Item = &[Cell]> {
    board.cells().split(|cell| cell.hidden() != Cell::Blank)
}

fn rote(words: &Index) -> Vec<Letter> {
    let lexicon = words.lexicon();
    let letter = |index| lexicon.alphabet().letters()[usize::from(index)];
    by_frequency(lexicon).into_iter().map(letter).collect()
}
