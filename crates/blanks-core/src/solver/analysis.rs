//! Choosing a guess: which method suits the question, and what it found.

use std::cmp::Reverse;

use super::chances::Source;
use super::index::{Blanks, Fit};
use super::search::{Effort, Field, Goal, plan};
use super::{Advice, Origin, Question, Solver};
use crate::alphabet::Letter;
use crate::board::Board;

/// What the solver makes of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// How many entries fit.
    pub matches: usize,
    /// How many of them hold each untried letter, in alphabetical order and
    /// without the zeros.
    pub letters: Vec<(Letter, usize)>,
    /// The best guess; `None` if the board is full or no letter is left.
    pub guess: Option<Letter>,
    /// The matches that can be found in time, if that was searched.
    pub wins: Option<Wins>,
    /// How many nodes the search took.
    pub nodes: u64,
    pub(super) basis: Basis,
}

/// How many of a board's matches can be found before the game is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Wins {
    /// The solver's play finds this many.
    pub at_least: usize,
    /// It is proved that no play finds more.
    pub at_most: usize,
}

/// What a guess rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Basis {
    /// The matches that hold it.
    Frequency,
    /// A search for the most wins.
    Wins,
    /// A search for the fewest misses, which found this many in all.
    Misses(u32),
    /// A model, which gives the letter this chance of being there.
    Estimate(Source, f64),
}

impl Analysis {
    /// The chance of winning with the solver's play, if it was searched.
    pub fn chance(&self) -> Option<f64> {
        self.wins.map(|wins| wins.at_least as f64 / self.matches as f64)
    }

    /// The guess with its reason.
    pub fn advice(&self) -> Option<Advice> {
        let letter = self.guess?;
        Some(Advice { letter, reason: Some(super::reason::of(self, letter)) })
    }

    /// The letter in the most matches, and how many hold it.
    pub(super) fn most_frequent(&self) -> Option<(Letter, usize)> {
        self.letters.iter().copied().min_by_key(|&(_, count)| Reverse(count))
    }
}

impl Solver {
    /// A board's matches, its letters and the best guess.
    pub fn analyse(&self, board: &Board, question: &Question) -> Analysis {
        let fit = self.fit(board);
        let mut analysis = Analysis {
            matches: fit.count(),
            letters: fit.letters(board),
            guess: None,
            wins: None,
            nodes: 0,
            basis: Basis::Frequency,
        };
        if question.origin == Origin::Listed && !analysis.letters.is_empty() {
            analysis.guess = analysis.most_frequent().map(|most| most.0);
            if question.effort != Some(0) && self.blanks == Blanks::Hangman {
                self.look_ahead((board, &fit), question, &mut analysis);
            }
        } else if !board.is_solved()
            && let Some((letter, basis)) = self.estimate(board, question)
        {
            (analysis.guess, analysis.basis) = (Some(letter), basis);
        }
        analysis
    }

    /// The best guess; `None` if the board is full or no letter is left.
    pub fn advise(
        &self,
        board: &Board,
        question: &Question,
    ) -> Option<Advice> {
        self.analyse(board, question).advice()
    }

    /// The chance of winning from a board with the solver's play: 1 once it
    /// is solved and 0 once it is lost. In between it is known only for a
    /// listed secret, with a miss limit and some effort.
    pub fn chance(&self, board: &Board, question: &Question) -> Option<f64> {
        match question.misses_left {
            _ if board.is_solved() => Some(1.0),
            Some(0) => Some(0.0),
            Some(_) if question.origin == Origin::Listed => {
                (self.count(board) > 0)
                    .then(|| self.analyse(board, question).chance())?
            }
            _ => None,
        }
    }

    /// Improves on the most frequent letter by searching.
    fn look_ahead(
        &self,
        (board, fit): (&Board, &Fit<'_>),
        question: &Question,
        analysis: &mut Analysis,
    ) {
        let field = Field::new(self.lexicon(), board, &fit.ids());
        let left = question.misses_left.filter(|&left| left > 0);
        let goal = left.map_or(Goal::Misses, Goal::Losses);
        let effort = Effort::of(question);
        let Some(plan) = plan(&field, goal, effort, &question.cancel) else {
            return;
        };
        let matches = analysis.matches;
        // A letter in every match is free, and makes the plainer advice.
        if analysis.most_frequent().is_some_and(|most| most.1 < matches) {
            analysis.guess = plan.letter.or(analysis.guess);
        }
        analysis.nodes = plan.nodes;
        analysis.basis =
            left.map_or(Basis::Misses(plan.cost), |_| Basis::Wins);
        analysis.wins = left.map(|_| Wins {
            at_least: matches - plan.cost as usize,
            at_most: matches - plan.floor as usize,
        });
    }

    /// The best guess at a secret that may not be listed.
    fn estimate(
        &self,
        board: &Board,
        question: &Question,
    ) -> Option<(Letter, Basis)> {
        let source = self.source(board, question.origin);
        let Question { misses_left, cancel, .. } = question;
        let planned = matches!(source, Source::Unlisted | Source::NoMatch)
            .then(|| self.model().best_guess(board, *misses_left, cancel))
            .flatten()
            .filter(|best| self.untried(board).any(|key| key == best.0));
        let likeliest =
            || self.letter_chances(board, question.origin).first().copied();
        let (letter, chance) = planned.or_else(likeliest)?;
        Some((letter, Basis::Estimate(source, chance)))
    }
}
