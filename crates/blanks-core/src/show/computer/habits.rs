//! How a computer of each level plays what it knows.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{Brain, Choice, Player};
use crate::alphabet::{Letter, Lettering, reads_the_same};
use crate::show::{Action, Level, Money, Stage, View};
use crate::solver::Answer;

/// How far a player's form on one puzzle moves the share that they need.
const FORM: f64 = 0.1;

/// How much less of the board a player needs with nothing to lose.
const BOLDNESS: f64 = 0.2;

/// What sets the levels apart.
struct Habits {
    /// The share of a board that must show before they can see its answer.
    solves_at: f64,
    /// The same for a toss-up, where there is less time to look.
    buzzes_at: f64,
    /// How likely an answer must seem before they risk it.
    sureness: f64,
    /// How often they choose a letter by reading the board.
    reads: f64,
    /// Otherwise, how many of the commonest letters they choose among.
    spread: usize,
    /// How often they buy a vowel that they could use.
    buys: f64,
    /// Knowing the answer, they spin on until they have this many times
    /// the price of a vowel.
    greed: Money,
}

impl Level {
    #[rustfmt::skip]
    fn habits(self) -> Habits {
        match self {
            Self::Easy => Habits {
                solves_at: 0.85, buzzes_at: 0.85, sureness: 0.3,
                reads: 0.15, spread: 7, buys: 0.4, greed: 0,
            },
            Self::Medium => Habits {
                solves_at: 0.72, buzzes_at: 0.74, sureness: 0.5,
                reads: 0.45, spread: 4, buys: 0.6, greed: 0,
            },
            Self::Hard => Habits {
                solves_at: 0.5, buzzes_at: 0.6, sureness: 0.6,
                reads: 1.0, spread: 1, buys: 0.9, greed: 16,
            },
        }
    }
}

/// One computer looking at one position.
pub(super) struct Mind<'a> {
    pub player: Player,
    pub view: &'a View,
    pub brain: &'a Brain,
    /// From -1 if this puzzle comes easily to them, to 1 if it does not.
    pub form: f64,
    pub whim: ChaCha8Rng,
}

impl Mind<'_> {
    /// What to do; `None` only to let a toss-up run on.
    pub fn choose(&mut self) -> Option<Choice> {
        if self.may(Action::Buzz) {
            return self.known_answer().map(|_| Choice::Buzz);
        }
        let choice = if self.may(Action::Call) {
            self.letter().map(Choice::Call)
        } else if self.may(Action::Pick) {
            self.letter().map(Choice::Pick)
        } else {
            self.take_turn()
        };
        Some(choice.unwrap_or(Choice::Pass))
    }

    /// The share of this board that they need to see.
    pub fn insight(&self) -> f64 {
        let habits = self.habits();
        let usual = if self.is_toss_up() {
            habits.buzzes_at
        } else {
            habits.solves_at
        };
        usual + FORM * self.form
    }

    fn take_turn(&mut self) -> Option<Choice> {
        let (spin, buy) = (self.may(Action::Spin), self.may(Action::Buy));
        match self.known_answer() {
            Some(answer) if spin && self.would_play_on(&answer) => {
                Some(Choice::Spin)
            }
            Some(answer) => Some(Choice::Solve(answer.text)),
            None if buy && (!spin || self.wants_vowel()) => {
                self.letter().map(Choice::Call)
            }
            None if spin => Some(Choice::Spin),
            None => self.reading(BOLDNESS).map(|a| Choice::Solve(a.text)),
        }
    }

    fn known_answer(&self) -> Option<Answer> {
        self.reading(0.0).filter(|a| a.chance >= self.habits().sureness)
    }

    /// The best answer not yet ruled out, if they can see enough for one.
    fn reading(&self, boldness: f64) -> Option<Answer> {
        let board = &self.view.board;
        let hidden = board.blanks() as f64 / board.letter_count() as f64;
        if 1.0 - hidden < self.insight() - boldness {
            return None;
        }
        let answers = if self.is_toss_up() {
            Vec::from_iter(self.brain.glimpse(board))
        } else {
            self.brain.answers(board)
        };
        let wrong = &self.view.wrong_answers;
        answers.into_iter().find(|answer| {
            !wrong.iter().any(|said| reads_the_same(said, &answer.text))
        })
    }

    /// Whether the answer hides enough consonants to be worth another spin.
    fn would_play_on(&self, answer: &Answer) -> bool {
        let unused = |letter: &Letter| {
            let mut keys = self.view.keys.iter();
            keys.any(|key| key.letter == *letter && !key.used && !key.vowel)
        };
        let letters = Lettering::default().letters(&answer.text);
        let money = self.view.seats[self.player.seat].round;
        money < self.habits().greed * self.view.vowel_price
            && letters.into_iter().filter(unused).count() >= 2
    }

    /// Vowels are about two letters in five, so they are worth buying while
    /// clearly fewer than that are on show.
    fn wants_vowel(&mut self) -> bool {
        let board = &self.view.board;
        let is_vowel = |letter: &Letter| {
            self.view.keys.iter().any(|k| k.letter == *letter && k.vowel)
        };
        let shown = board.revealed().filter(is_vowel).count();
        let useful = shown * 10 < board.letter_count() * 3;
        useful && self.whim.random_bool(self.habits().buys)
    }

    /// The letter to call, of those that may be.
    fn letter(&mut self) -> Option<Letter> {
        let habits = self.habits();
        let (order, spread) = if self.whim.random_bool(habits.reads) {
            (self.brain.likely_letters(&self.view.board), 1)
        } else {
            (self.brain.common_letters().to_vec(), habits.spread)
        };
        let open = self.view.keys.iter().filter(|key| key.callable);
        let mut letters: Vec<_> = open.map(|key| key.letter).collect();
        // Letters that they know nothing about come last, in any order.
        letters.shuffle(&mut self.whim);
        let rank = |l: &Letter| order.iter().take_while(|&o| o != l).count();
        letters.sort_by_key(rank);
        letters.truncate(spread.min(letters.len().div_ceil(2)));
        letters.choose(&mut self.whim).copied()
    }

    fn may(&self, action: Action) -> bool {
        self.view.seats[self.player.seat].actions.contains(&action)
    }

    fn is_toss_up(&self) -> bool {
        matches!(self.view.stage, Some(Stage::TossUp(_) | Stage::TieBreak(_)))
    }

    fn habits(&self) -> Habits {
        self.player.level.habits()
    }
}
