//! One pupil's way through the words.

use blanks_core::dealer::{Corrupt, Dealer, Record, Setup};
use blanks_core::game::{Refusal, Status};
use rand::Rng;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};

use crate::store::{Attempt, Seat, new_id};
use crate::web::database::Database;
use crate::web::fault::{Fault, Reply};
use crate::web::scene::{Order, Scene, Wish};

/// How many other games come between missing a word and meeting it again.
const GAP: usize = 2;

/// How one game stands.
#[derive(Clone, Copy)]
pub struct Outcome {
    /// Which of the class's words it is of.
    pub word: usize,
    /// Whether it is over, and how.
    pub status: Status,
    /// The misses made in it.
    pub misses: u32,
    moves: usize,
}

impl Outcome {
    fn of(word: usize, record: &Record) -> Result<Self, Corrupt> {
        let game = record.replay()?;
        let (status, misses) = (game.status(), game.misses());
        Ok(Self { word, status, misses, moves: record.moves.len() })
    }
}

/// A pupil and their games.
pub struct Pupil {
    /// Who they are.
    pub seat: Seat,
    /// Every game so far. The last is the one on their screen.
    pub outcomes: Vec<Outcome>,
    /// The key and the dealer of the game on their screen.
    current: (String, Dealer),
}

impl Pupil {
    /// A pupil with their stored games, or with a first one.
    pub fn load(
        seat: &Seat,
        words: &[Setup],
        database: &Database,
    ) -> Reply<Self> {
        let mut attempts = database.with(|store| store.attempts(&seat.id))?;
        if attempts.is_empty() {
            attempts.push(begin(seat, &[], words.len(), database)?);
        }
        let (mut outcomes, mut last) = (Vec::new(), None);
        for Attempt { id, word, moves } in attempts {
            let setup = words.get(word as usize).ok_or(Corrupt)?.clone();
            let record = Record { setup, moves };
            outcomes.push(Outcome::of(word as usize, &record)?);
            last = Some((id, record));
        }
        let (id, record) = last.ok_or(Corrupt)?;
        let current = (id, Dealer::new(record, None)?);
        Ok(Self { seat: seat.clone(), outcomes, current })
    }

    /// How many words they have won. A word that is won is not met again.
    pub fn solved(&self) -> usize {
        self.outcomes.iter().filter(|it| it.status == Status::Won).count()
    }

    /// Their own game, while the room is `open`, and how far they have got.
    pub fn view(&self, size: usize, open: bool) -> Value {
        let again =
            self.outcomes.split_last().is_some_and(|(last, earlier)| {
                earlier.iter().any(|outcome| outcome.word == last.word)
            });
        json!({
            "turn": self.turn(),
            "size": size,
            "solved": self.solved(),
            "again": again,
            "game": open.then(|| Scene::from(self.current.1.view())),
        })
    }

    /// Carries out their command, and stores what came of it.
    pub fn obey(
        &mut self,
        order: Order,
        words: &[Setup],
        database: &Database,
    ) -> Reply<()> {
        Fault::unless_current(order.turn, self.turn())?;
        let (id, dealer) = &mut self.current;
        if matches!(order.wish, Wish::Next)
            && dealer.status() != Status::Playing
        {
            return self.move_on(words, database);
        }
        dealer.send_and_wait(order.wish.try_into()?)?;
        let (record, last) =
            (dealer.record(), self.outcomes.last_mut().ok_or(Corrupt)?);
        *last = Outcome::of(last.word, &record)?;
        let attempt = Attempt {
            id: id.clone(),
            word: last.word as u32,
            moves: record.moves,
        };
        database.keep(|store| store.put_attempt(&self.seat.id, &attempt));
        Ok(())
    }

    fn move_on(&mut self, words: &[Setup], database: &Database) -> Reply<()> {
        let attempt =
            begin(&self.seat, &self.outcomes, words.len(), database)?;
        let word = attempt.word as usize;
        let record = Record::from(words[word].clone());
        self.outcomes.push(Outcome::of(word, &record)?);
        self.current = (attempt.id, Dealer::new(record, None)?);
        Ok(())
    }

    /// A number that grows with each move and each new game.
    fn turn(&self) -> usize {
        self.outcomes.iter().map(|outcome| outcome.moves + 1).sum()
    }
}

/// Draws and stores a pupil's next game.
fn begin(
    seat: &Seat,
    outcomes: &[Outcome],
    size: usize,
    database: &Database,
) -> Reply<Attempt> {
    let word =
        next_word(outcomes, size, &mut rand::rng()).ok_or(Refusal::NotNow)?;
    let attempt =
        Attempt { id: new_id(), word: word as u32, moves: Vec::new() };
    database.keep(|store| store.put_attempt(&seat.id, &attempt));
    Ok(attempt)
}

/// A missed word once [`GAP`] games have passed, or else any word not yet
/// met, or else the word missed longest ago. `None` when all are won.
fn next_word(
    outcomes: &[Outcome],
    size: usize,
    rng: &mut impl Rng,
) -> Option<usize> {
    let mut latest = vec![None; size];
    for (place, outcome) in outcomes.iter().enumerate() {
        latest[outcome.word] = Some(place);
    }
    let unmet = (0..size).filter(|&word| latest[word].is_none()).choose(rng);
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
        while let Some(word) = next_word(&outcomes, size, &mut rng) {
            let is_lost = lost.contains(&outcomes.len());
            let status = if is_lost { Status::Lost } else { Status::Won };
            outcomes.push(Outcome { word, status, misses: 0, moves: 0 });
        }
        outcomes.iter().map(|outcome| outcome.word).collect()
    }

    #[test]
    fn each_pupil_meets_every_word_in_their_own_order() {
        let (mut first, second) = (course(8, &[], 1), course(8, &[], 2));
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
