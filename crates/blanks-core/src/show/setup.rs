//! What is settled before a show begins: its seats, settings and puzzles.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::seq::{SliceRandom, index};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{BadSetting, Seats, Settings};
use crate::alphabet::{Letter, Spelling};
use crate::lexicon::{Entry, Lexicon};
use crate::secret::{BadSecret, Secret};
use crate::wording::counted;

/// The most main rounds that a show may have.
pub const MAX_ROUNDS: usize = 20;

/// How many puzzles are kept back for tie-breaks, if the list has them.
const SPARES: usize = 3;

/// The show that a host asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The players, in the order of their turns.
    pub seats: Seats,
    /// How many main rounds there are.
    pub rounds: usize,
    /// Whether to leave out the opening toss-ups and the bonus round.
    pub quick: bool,
    /// The wedges, prices and timers.
    pub settings: Settings,
}

/// A phrase to be solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The answer.
    pub text: String,
    /// The answer as its list writes it, if that gives several forms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
    /// Its category, or failing that its clue.
    pub category: Option<String>,
}

/// A plan with its puzzles drawn. It holds the answers, so it is for saves
/// and never for players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// What the host asked for.
    pub plan: Plan,
    /// The toss-ups, the rounds, the bonus round, then any spares.
    pub puzzles: Vec<Puzzle>,
    /// How the puzzles are spelled.
    pub spelling: Spelling,
    /// Every letter that may be called, in order.
    pub keys: Vec<Letter>,
    /// The letters given in the bonus round.
    pub given: Vec<Letter>,
    /// Decides the spins, and all other chance.
    pub seed: u64,
}

/// Why a show cannot begin.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSetup {
    /// A setting is out of range.
    #[error(transparent)]
    Setting(#[from] BadSetting),
    /// There are too few or too many rounds.
    #[error("a show has 1 to {MAX_ROUNDS} rounds")]
    Rounds,
    /// The list is too short.
    #[error(
        "this show needs {needed} phrases, but the list has only {}",
        counted(*found, "phrase", "phrases")
    )]
    TooFewPuzzles {
        /// How many the plan calls for.
        needed: usize,
        /// How many there are.
        found: usize,
    },
    /// A puzzle has no letters, or letters with no key.
    #[error("one of the puzzles cannot be played")]
    Puzzle,
}

impl Plan {
    /// A whole show of three rounds, with the usual settings.
    pub fn new(seats: Seats) -> Self {
        Self { seats, rounds: 3, quick: false, settings: Settings::default() }
    }

    /// How many opening toss-ups there are.
    pub fn toss_ups(&self) -> usize {
        if self.quick { 0 } else { self.settings.toss_ups.len() }
    }

    /// How many puzzles the show uses if there is no tie.
    pub fn puzzles_needed(&self) -> usize {
        self.toss_ups() + self.rounds + usize::from(!self.quick)
    }

    fn check(&self, found: usize) -> Result<(), BadSetup> {
        self.settings.check()?;
        if !(1..=MAX_ROUNDS).contains(&self.rounds) {
            return Err(BadSetup::Rounds);
        }
        match self.puzzles_needed() {
            needed if found < needed => {
                Err(BadSetup::TooFewPuzzles { needed, found })
            }
            _ => Ok(()),
        }
    }
}

impl Setup {
    /// Draws different puzzles from a list for a plan.
    pub fn draw(
        plan: Plan,
        list: &Lexicon,
        seed: u64,
    ) -> Result<Self, BadSetup> {
        plan.check(list.len())?;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let wanted = list.len().min(plan.puzzles_needed() + SPARES);
        let ids = index::sample(&mut rng, list.len(), wanted);
        let mut drawn: Vec<_> = ids.iter().map(|id| list.entry(id)).collect();
        // Long phrases make the best rounds, since they pay the most.
        drawn.sort_by_key(|entry| Reverse(entry.letter_count()));
        drawn[..plan.rounds].shuffle(&mut rng);
        drawn[plan.rounds..].shuffle(&mut rng);
        drawn[..plan.rounds + plan.toss_ups()].rotate_left(plan.rounds);
        let keys = list.alphabet().keys().letters().to_vec();
        Ok(Self {
            plan,
            puzzles: drawn.into_iter().map(Puzzle::from).collect(),
            spelling: list.spelling(),
            given: given_letters(list, &keys),
            keys,
            seed,
        })
    }

    /// Whether the puzzles are in English, as far as anyone can tell.
    pub fn is_english(&self) -> bool {
        self.spelling.is_english(&self.keys)
    }

    /// The puzzles ready for play, if the whole set-up is sound.
    pub(super) fn secrets(&self) -> Result<Vec<Secret>, BadSetup> {
        self.plan.check(self.puzzles.len())?;
        let playable = |puzzle: &Puzzle| {
            let secret = Secret::new(&puzzle.text, self.spelling)
                .map_err(|_: BadSecret| BadSetup::Puzzle)?
                .keyed(self.spelling, &self.keys);
            let keyed = secret.letters().iter().all(|l| self.keys.contains(l));
            keyed.then_some(secret).ok_or(BadSetup::Puzzle)
        };
        self.puzzles.iter().map(playable).collect()
    }
}

impl From<Entry<'_>> for Puzzle {
    fn from(entry: Entry<'_>) -> Self {
        let category = entry.category().or(entry.clue()).map(str::to_owned);
        let written = entry.written_otherwise().map(str::to_owned);
        Self { text: entry.text().to_owned(), written, category }
    }
}

/// R S T L N E, or the list's commonest five consonants and vowel.
fn given_letters(list: &Lexicon, keys: &[Letter]) -> Vec<Letter> {
    let spelling = list.spelling();
    if spelling.is_english(keys) {
        return spelling.letters("RSTLNE");
    }
    let (vowels, consonants): (Vec<_>, Vec<_>) = by_frequency(list)
        .into_iter()
        .partition(|&letter| spelling.is_vowel(letter));
    consonants.into_iter().take(5).chain(vowels.first().copied()).collect()
}

/// A list's letters, commonest first.
pub(super) fn by_frequency(list: &Lexicon) -> Vec<Letter> {
    let letters = list.alphabet().letters().iter();
    let mut counts: Vec<_> = letters.map(|&letter| (letter, 0_u64)).collect();
    let codes = list.entries().flat_map(Entry::codes);
    for index in codes.filter_map(|code| code.letter()) {
        counts[usize::from(index)].1 += 1;
    }
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().map(|(letter, _)| letter).collect()
}
