//! What a pupil's games come to. Only this module decides a mark.

use blanks_core::game::Status;

use crate::records::LessonStep;
use crate::sitting::{Lesson, Outcome};

/// How a pupil did with a word on first meeting it. Later meetings do not
/// count, since by then they have been shown the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Known,
    Missed,
    /// They have not come to it, or have neither finished nor misspelt it.
    NotReached,
    /// Their support leaves it out, and they have not met it.
    NotSet,
}

/// How one word went for one pupil.
#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub verdict: Verdict,
    /// The wrong guesses in their first meeting with it.
    pub misses: u32,
    /// Whether they have won it, at any meeting.
    pub is_solved: bool,
    /// Every different wrong answer, in the order that they were tried.
    pub typed: Vec<String>,
}

/// A pupil's mark for each word of a lesson, in the lesson's order.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub words: Vec<Mark>,
    /// How many of the words, from the first, they have to solve.
    set: usize,
    /// Whether each word has one try, and does not come back.
    is_test: bool,
}

impl Mark {
    /// Whether it counts for or against them.
    pub fn is_met(&self) -> bool {
        matches!(self.verdict, Verdict::Known | Verdict::Missed)
    }

    fn add(&mut self, game: &Outcome) {
        if !self.is_met()
            && (game.status != Status::Playing || game.was_misspelt)
        {
            let is_known = game.status == Status::Won && !game.was_misspelt;
            self.verdict =
                if is_known { Verdict::Known } else { Verdict::Missed };
            self.misses = game.misses;
        }
        self.is_solved |= game.status == Status::Won;
        for text in &game.typed {
            if !self.typed.contains(text) {
                self.typed.push(text.clone());
            }
        }
    }
}

impl Marks {
    /// The marks for some games of a lesson, in the order that they began.
    pub fn of<'a>(
        lesson: &Lesson,
        games: impl IntoIterator<Item = &'a Outcome>,
    ) -> Self {
        let set = lesson.size();
        let unmet = |word| Mark {
            verdict: if word < set {
                Verdict::NotReached
            } else {
                Verdict::NotSet
            },
            misses: 0,
            is_solved: false,
            typed: Vec::new(),
        };
        let mut words =
            Vec::from_iter((0..lesson.plan.words.len()).map(unmet));
        games.into_iter().for_each(|game| words[game.word].add(game));
        Self { words, set, is_test: lesson.plan.step == LessonStep::Test }
    }

    /// How many words they have to do, with any others that they have done.
    pub fn size(&self) -> usize {
        let others = self.words[self.set..].iter();
        self.set + others.filter(|it| self.is_done(it)).count()
    }

    /// How many they have finished with.
    pub fn done(&self) -> usize {
        self.count(|it| self.is_done(it))
    }

    pub fn met(&self) -> usize {
        self.count(Mark::is_met)
    }

    pub fn known(&self) -> usize {
        self.count(|it| it.verdict == Verdict::Known)
    }

    pub fn solved(&self) -> usize {
        self.count(|it| it.is_solved)
    }

    pub fn is_finished(&self) -> bool {
        self.done() == self.size()
    }

    /// The places of the words that they missed.
    pub fn missed(&self) -> impl Iterator<Item = usize> {
        (0..self.words.len())
            .filter(|&it| self.words[it].verdict == Verdict::Missed)
    }

    fn is_done(&self, mark: &Mark) -> bool {
        if self.is_test { mark.is_met() } else { mark.is_solved }
    }

    fn count(&self, wanted: impl Fn(&Mark) -> bool) -> usize {
        self.words.iter().filter(|it| wanted(it)).count()
    }
}

impl Lesson {
    /// The marks for all its games so far.
    pub(crate) fn marks(&self) -> Marks {
        Marks::of(self, &self.outcomes)
    }
}
