//! One pupil's way through a class's words.

use std::collections::HashSet;
use std::sync::Arc;

use blanks_core::dealer::{GameRecord, Setup};
use blanks_core::game::{Move, Status};
use rand::Rng;
use rand::seq::IteratorRandom;

use super::{Choices, Sitting, Source};
use crate::lists::ReadyList;
use crate::records::{Attempt, SavedGame, Teaching};
use crate::storage::{Change, Notice};
use crate::{App, Result};

/// How many other games come between missing a word and meeting it again.
const GAP: usize = 2;

/// The words, and how one pupil's games of them have gone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    seat: String,
    pub(crate) words: Arc<[Setup]>,
    pub(crate) teaching: Teaching,
    /// Every game so far. The last is the one on the pupil's screen.
    pub(crate) outcomes: Vec<Outcome>,
}

/// How one game stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// Which of the class's words it is of.
    pub word: usize,
    pub status: Status,
    pub misses: u32,
    pub moves: usize,
    /// Whether it was won and, where spelling is the test, at the first try.
    pub is_known: bool,
    /// The wrong answers, as they were tried.
    pub typed: Vec<String>,
}

impl Outcome {
    /// A game of which nothing else is known.
    pub fn new(word: usize, status: Status) -> Self {
        let is_known = status == Status::Won;
        let typed = Vec::new();
        Self { word, status, misses: 0, moves: 0, is_known, typed }
    }

    /// The turns that it has taken: its dealing, and each move.
    pub fn turns(&self) -> usize {
        self.moves + 1
    }

    fn of(word: usize, record: &GameRecord) -> Option<Self> {
        let game = record.replay().ok()?;
        let was_misspelt = record.moves.iter().any(Move::is_misspelling);
        Some(Self {
            word,
            status: game.status(),
            misses: game.misses(),
            moves: record.moves.len(),
            is_known: game.status() == Status::Won && !was_misspelt,
            typed: game.board().refused().to_vec(),
        })
    }
}

impl Sitting {
    /// A pupil's sitting, at the latest of their games or at a first one.
    pub(crate) fn of_lesson(
        app: &App,
        mut lesson: Lesson,
        attempts: Vec<Attempt>,
    ) -> Result<Self> {
        let games =
            attempts.into_iter().filter_map(|it| lesson.replay(app, it));
        let latest = games.reduce(|_, later| later);
        let source = Source::Lesson(lesson);
        let choices = Choices {
            source,
            counts: false,
            assisted: false,
            ..Choices::default()
        };
        let mut sitting = Self::empty(app, choices, ReadyList::none());
        match latest {
            Some((id, record)) => {
                let game = sitting.new_game(app, record.setup.clone());
                sitting.seat(SavedGame { id, record, ..game })?;
            }
            None => sitting.deal(app)?,
        }
        Ok(sitting)
    }

    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        match &self.choices.source {
            Source::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// Changes how the rest of a lesson is given. A game that has begun keeps
    /// its letters and its misses.
    pub(crate) fn teach(&mut self, teaching: Teaching) {
        if let Source::Lesson(lesson) = &mut self.choices.source {
            lesson.teaching = teaching;
        }
    }

    /// The moves of the game on the screen.
    pub(crate) fn moves(&self) -> &[Move] {
        self.current.as_ref().map_or(&[], |it| &it.saved.record.moves)
    }
}

impl Lesson {
    /// A lesson that has had no games yet. One at home has no seat.
    pub(crate) fn new(
        seat: &str,
        words: Arc<[Setup]>,
        teaching: Teaching,
    ) -> Self {
        Self { seat: seat.into(), words, teaching, outcomes: Vec::new() }
    }

    /// How many of the words this pupil has to play.
    pub(crate) fn size(&self) -> usize {
        let most = self.teaching.support.most_words.unwrap_or(usize::MAX);
        self.words.len().min(most)
    }

    /// The first finished game of each word.
    pub(crate) fn first_meetings(&self) -> impl Iterator<Item = &Outcome> {
        let mut met = HashSet::new();
        let finished =
            self.outcomes.iter().filter(|it| it.status != Status::Playing);
        finished.filter(move |outcome| met.insert(outcome.word))
    }

    /// How many of their words the pupil knew on first meeting them.
    pub(crate) fn known(&self) -> usize {
        let known = self.first_meetings().filter(|it| it.is_known);
        known.filter(|it| it.word < self.size()).count()
    }

    /// The words that they did not know on first meeting them.
    pub(crate) fn missed(&self) -> Vec<&str> {
        let missed = self.first_meetings().filter(|it| !it.is_known);
        missed.map(|it| &*self.words[it.word].secret).collect()
    }

    /// How many of their words have been won. Those are not met again.
    pub(crate) fn solved(&self) -> usize {
        let won = self.outcomes.iter().filter(|it| it.status == Status::Won);
        let words = won.map(|it| it.word).filter(|&it| it < self.size());
        HashSet::<usize>::from_iter(words).len()
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.solved() >= self.size()
    }

    /// Every different wrong answer to a word, in the order they were tried.
    pub(crate) fn typed_for(&self, word: usize) -> Vec<&str> {
        let games = self.outcomes.iter().filter(|it| it.word == word);
        let all = games.flat_map(|it| &it.typed);
        let mut seen = HashSet::new();
        all.map(String::as_str).filter(|it| seen.insert(*it)).collect()
    }

    /// Whether the word on the screen has been met before.
    pub(crate) fn is_repeating(&self) -> bool {
        self.outcomes.split_last().is_some_and(|(last, earlier)| {
            earlier.iter().any(|outcome| outcome.word == last.word)
        })
    }

    /// A number that grows with each move and each new game.
    pub(crate) fn turn(&self) -> usize {
        self.outcomes.iter().map(Outcome::turns).sum()
    }

    /// Moves on to the next word. `None` when all are won.
    pub(super) fn next(&mut self, rng: &mut impl Rng) -> Option<GameRecord> {
        let rng = (!self.teaching.in_order).then_some(rng);
        let word = next_word(&self.outcomes, self.size(), rng)?;
        self.outcomes.push(Outcome::new(word, Status::Playing));
        let setup = &self.words[word];
        let support = self.teaching.support;
        Some(setup.clone().supported(support.letters, support.extra_misses))
    }

    /// Takes in the game on the screen, and gives the change that stores it.
    pub(super) fn record(&mut self, game: &SavedGame) -> Option<Change> {
        let last = self.outcomes.last_mut()?;
        *last = Outcome::of(last.word, &game.record)?;
        let id = game.id.clone();
        let moves = game.record.moves.clone();
        let attempt = Attempt { id, word: last.word, moves };
        Some(Change::Attempt(self.seat.clone(), attempt))
    }

    /// Takes in a stored game, unless it is damaged.
    fn replay(
        &mut self,
        app: &App,
        attempt: Attempt,
    ) -> Option<(String, GameRecord)> {
        let Attempt { id, word, moves } = attempt;
        let record = self
            .words
            .get(word)
            .cloned()
            .map(|setup| GameRecord { setup, moves });
        let Some(outcome) =
            record.as_ref().and_then(|it| Outcome::of(word, it))
        else {
            app.journal().tell(Notice::Damaged(format!("attempt {id}")));
            return None;
        };
        self.outcomes.push(outcome);
        Some((id, record?))
    }
}

/// A missed word once [`GAP`] games have passed, or else any word not yet
/// met (the first, without chance), or else the word missed longest ago.
/// `None` when all are won.
fn next_word(
    outcomes: &[Outcome],
    size: usize,
    chance: Option<&mut impl Rng>,
) -> Option<usize> {
    let mut latest = vec![None; size];
    for (place, outcome) in outcomes.iter().enumerate() {
        if let Some(latest) = latest.get_mut(outcome.word) {
            *latest = Some(place);
        }
    }
    let mut unmet = (0..size).filter(|&word| latest[word].is_none());
    let unmet = match chance {
        Some(rng) => unmet.choose(rng),
        None => unmet.next(),
    };
    let owed = latest.iter().flatten().copied();
    match owed.filter(|&place| outcomes[place].status != Status::Won).min() {
        Some(place) if unmet.is_none() || place + GAP < outcomes.len() => {
            Some(outcomes[place].word)
        }
        _ => unmet,
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    /// The words met by a pupil who loses only the games at these places.
    fn course(size: usize, lost: &[usize], seed: u64) -> Vec<usize> {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let mut outcomes = Vec::new();
        while let Some(word) = next_word(&outcomes, size, Some(&mut rng)) {
            let is_lost = lost.contains(&outcomes.len());
            let status = if is_lost { Status::Lost } else { Status::Won };
            outcomes.push(Outcome::new(word, status));
        }
        outcomes.iter().map(|outcome| outcome.word).collect()
    }

    #[test]
    fn each_pupil_meets_every_word_in_their_own_order() {
        let mut first = course(8, &[], 1);
        let second = course(8, &[], 2);
        assert_ne!(first, second);
        first.sort_unstable();
        assert_eq!(first, Vec::from_iter(0..8));
    }

    #[test]
    fn a_missed_word_returns_after_two_others_until_it_is_won() {
        let met = course(8, &[0, 3], 1);
        assert_eq!((met[3], met[6], met.len()), (met[0], met[0], 10));
    }

    #[test]
    fn a_missed_word_returns_at_once_when_no_other_is_left() {
        assert_eq!(course(1, &[0, 1], 1), [0, 0, 0]);
    }
}
