//! One pupil's way through a class's words.

use blanks_core::dealer::GameRecord;
use blanks_core::game::{Move, Status};
use jiff::Timestamp;
use rand::Rng;
use rand::seq::IteratorRandom;

use super::{Choices, Order, Sitting, Source};
use crate::lesson::Plan;
use crate::lists::ReadyList;
use crate::records::{Attempt, LessonStep, SavedGame, Support};
use crate::storage::{Change, Notice};
use crate::{App, Result};

/// How many other games come between missing a word and meeting it again.
const GAP: usize = 2;

/// The words, and how one pupil's games of them have gone.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lesson {
    seat: String,
    pub(crate) plan: Plan,
    /// Every game so far. The last is the one on the pupil's screen.
    pub(crate) outcomes: Vec<Outcome>,
    /// The turns that were taken besides those that its games show.
    pub(crate) earlier_turns: usize,
}

/// How one game stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome {
    /// Which of the class's words it is of.
    pub word: usize,
    pub status: Status,
    pub misses: u32,
    pub moves: usize,
    pub started: Timestamp,
    /// Whether spelling is the test, and a try was wrong.
    pub was_misspelt: bool,
    /// The wrong answers, as they were tried.
    pub typed: Vec<String>,
}

impl Outcome {
    /// A game of which nothing else is known.
    pub fn new(word: usize, status: Status) -> Self {
        Self {
            word,
            status,
            misses: 0,
            moves: 0,
            started: Timestamp::UNIX_EPOCH,
            was_misspelt: false,
            typed: Vec::new(),
        }
    }

    /// The turns that it has taken: its dealing, and each move.
    pub fn turns(&self) -> usize {
        self.moves + 1
    }

    fn of(
        word: usize,
        started: Timestamp,
        record: &GameRecord,
    ) -> Option<Self> {
        let game = record.replay().ok()?;
        let was_misspelt = record.moves.iter().any(Move::is_misspelling);
        Some(Self {
            word,
            status: game.status(),
            misses: game.misses(),
            moves: record.moves.len(),
            started,
            was_misspelt,
            typed: game.board().refused().to_vec(),
        })
    }
}

impl Sitting {
    /// A pupil's sitting, at the latest of their games or at a first one.
    pub(crate) fn of_lesson(
        app: &App,
        mut lesson: Lesson,
        mut attempts: Vec<Attempt>,
    ) -> Result<Self> {
        attempts.sort_by(|a, b| (a.started, &a.id).cmp(&(b.started, &b.id)));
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
            Some((Attempt { id, started, .. }, record)) => {
                let game = sitting.new_game(app, record);
                sitting.seat(SavedGame { id, started, ..game })?;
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

    /// Changes the support for the rest of a lesson. A game that has begun keeps
    /// its letters and its misses.
    pub(crate) fn support(&mut self, support: Support) {
        if let Source::Lesson(lesson) = &mut self.choices.source {
            lesson.plan.teaching.support = support;
        }
    }

    /// Carries out a pupil's order. A test goes straight on to its next word,
    /// as it has nothing to show of the last.
    pub(crate) fn obey_pupil(
        &mut self,
        app: &App,
        order: Order,
    ) -> Result<()> {
        // With no solver, there is never a job to run.
        self.obey(app, order)?;
        let is_test =
            self.lesson().is_some_and(|it| it.plan.step == LessonStep::Test);
        if is_test && !self.is_playing() && self.has_more() {
            self.deal(app)?;
        }
        Ok(())
    }

    /// The moves of the game on the screen.
    pub(crate) fn moves(&self) -> &[Move] {
        self.current.as_ref().map_or(&[], |it| &it.saved.record.moves)
    }
}

impl Lesson {
    /// A lesson that has had no games yet. One at home has no seat.
    pub(crate) fn new(seat: &str, plan: Plan) -> Self {
        Self { seat: seat.into(), plan, ..Self::default() }
    }

    pub(crate) fn is_at_home(&self) -> bool {
        self.seat.is_empty()
    }

    /// How many of the words this pupil has to play.
    pub(crate) fn size(&self) -> usize {
        self.plan.set().len()
    }

    /// Whether the word on the screen has been met before.
    pub(crate) fn is_repeating(&self) -> bool {
        self.outcomes.split_last().is_some_and(|(last, earlier)| {
            earlier.iter().any(|outcome| outcome.word == last.word)
        })
    }

    /// A number that grows with each move and each new game.
    pub(crate) fn turn(&self) -> usize {
        self.earlier_turns
            + self.outcomes.iter().map(Outcome::turns).sum::<usize>()
    }

    /// Moves on to the next word. `None` when all are done.
    pub(super) fn next(&mut self, rng: &mut impl Rng) -> Option<GameRecord> {
        let Plan { ref words, teaching, step, .. } = self.plan;
        let rng = (!teaching.in_order).then_some(rng);
        let word = match step {
            LessonStep::Test => unmet_word(&self.outcomes, self.size(), rng),
            _ => next_word(&self.outcomes, self.size(), rng),
        }?;
        self.outcomes.push(Outcome::new(word, Status::Playing));
        let Support { letters, extra_misses, .. } = teaching.support;
        Some(match step {
            LessonStep::Practise => {
                words[word].clone().supported(letters, extra_misses)
            }
            _ => words[word].clone().into(),
        })
    }

    /// Takes in the game on the screen, and gives the change that stores it.
    pub(super) fn record(&mut self, game: &SavedGame) -> Option<Change> {
        let last = self.outcomes.last_mut()?;
        *last = Outcome::of(last.word, game.started, &game.record)?;
        let attempt = Attempt {
            id: game.id.clone(),
            started: game.started,
            word: last.word,
            moves: game.record.moves.clone(),
        };
        Some(Change::Attempt(self.seat.clone(), attempt))
    }

    /// Takes in a stored game, unless it is damaged.
    fn replay(
        &mut self,
        app: &App,
        attempt: Attempt,
    ) -> Option<(Attempt, GameRecord)> {
        let Attempt { word, started, .. } = attempt;
        let replayed = self.plan.words.get(word).cloned().and_then(|setup| {
            let record = GameRecord { setup, moves: attempt.moves.clone() };
            Some((Outcome::of(word, started, &record)?, record))
        });
        let Some((outcome, record)) = replayed else {
            app.journal()
                .tell(Notice::Damaged(format!("attempt {}", attempt.id)));
            return None;
        };
        self.outcomes.push(outcome);
        Some((attempt, record))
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
    let unmet = unmet_word(outcomes, size, chance);
    let owed = latest.iter().flatten().copied();
    match owed.filter(|&place| outcomes[place].status != Status::Won).min() {
        Some(place) if unmet.is_none() || place + GAP < outcomes.len() => {
            Some(outcomes[place].word)
        }
        _ => unmet,
    }
}

/// A word that has had no game: any, or without chance the first.
fn unmet_word(
    outcomes: &[Outcome],
    size: usize,
    chance: Option<&mut impl Rng>,
) -> Option<usize> {
    let mut unmet =
        (0..size).filter(|&word| outcomes.iter().all(|it| it.word != word));
    match chance {
        Some(rng) => unmet.choose(rng),
        None => unmet.next(),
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
