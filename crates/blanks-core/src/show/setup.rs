//! What is settled before a show begins: its seats, settings and puzzles.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter::{repeat, repeat_n};

use rand::SeedableRng;
use rand::seq::index;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::order::{self, RunningOrder, Slot};
use super::{BadSetting, Seats, Settings};
use crate::alphabet::{Letter, Lettering, clean};
use crate::lexicon::{Entry, Lexicon};
use crate::secret::Secret;
use crate::wording::counted;

/// The most main rounds that a show may be asked to draw.
pub const MAX_ROUNDS: usize = 20;

/// The most main rounds that a running order may have.
const MOST_ORDERED_ROUNDS: usize = 200;

/// How many more of its list's phrases a show keeps, for rematches.
const RESERVE: usize = 60;

/// The show that a host asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The players, in the order of their turns.
    pub seats: Seats,
    /// How many main rounds there are.
    pub rounds: usize,
    /// Whether to leave out the opening toss-ups and the bonus round.
    pub quick: bool,
    /// Whether to leave out the bonus round alone.
    #[serde(default)]
    pub no_bonus: bool,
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
    /// How the puzzles' letters are read.
    #[serde(rename = "spelling")]
    pub lettering: Lettering,
    /// Every letter that may be called, in order.
    pub keys: Vec<Letter>,
    /// The letters given in the bonus round.
    pub given: Vec<Letter>,
    /// Decides the spins, and all other chance.
    pub seed: u64,
    /// More phrases of the same list, to replace a puzzle or for a rematch.
    #[serde(default)]
    pub reserve: Vec<Puzzle>,
    /// Phrases that the host took out of the running order, or corrected
    /// there. None of them is ever drawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dropped: Vec<String>,
    /// The seat that starts the first round, unless a toss-up decides that.
    #[serde(default)]
    pub opener: usize,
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
    /// A running order has no round, or too many.
    #[error(
        "a running order has 1 to {MOST_ORDERED_ROUNDS} rounds, and this has {0}"
    )]
    OrderedRounds(usize),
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
        let settings = Settings::default();
        Self { seats, rounds: 3, quick: false, no_bonus: false, settings }
    }

    /// How many opening toss-ups there are.
    pub fn toss_ups(&self) -> usize {
        if self.quick { 0 } else { self.settings.toss_ups.len() }
    }

    /// Whether there is a bonus round.
    pub fn has_bonus(&self) -> bool {
        !self.quick && !self.no_bonus
    }

    /// How many puzzles the show uses if there is no tie.
    pub fn puzzles_needed(&self) -> usize {
        self.toss_ups() + self.rounds + usize::from(self.has_bonus())
    }

    /// The kind of each place in its order, and then spares without end.
    pub fn slots(&self) -> impl Iterator<Item = Slot> + use<> {
        repeat_n(Slot::TossUp, self.toss_ups())
            .chain(repeat_n(Slot::Round, self.rounds))
            .chain(self.has_bonus().then_some(Slot::Bonus))
            .chain(repeat(Slot::Spare))
    }

    pub(super) fn check_enough(&self, found: usize) -> Result<(), BadSetup> {
        let needed = self.puzzles_needed();
        (found >= needed)
            .then_some(())
            .ok_or(BadSetup::TooFewPuzzles { needed, found })
    }

    /// Takes on the shape of an order. Added toss-ups pay as the last does.
    fn fit(&mut self, order: &RunningOrder) {
        let count = |slot| order.iter().filter(|it| it.0 == slot).count();
        self.rounds = count(Slot::Round);
        self.quick = count(Slot::TossUp) + count(Slot::Bonus) == 0;
        self.no_bonus = !self.quick && count(Slot::Bonus) == 0;
        let Settings { toss_ups, minimum_win, .. } = &mut self.settings;
        if !self.quick {
            let last = *toss_ups.last().unwrap_or(minimum_win);
            toss_ups.resize(count(Slot::TossUp), last);
        }
    }
}

impl Setup {
    /// Draws different puzzles from a list for a plan. Any that the list has
    /// marked for a part go there.
    pub fn draw(
        plan: Plan,
        list: &Lexicon,
        seed: u64,
    ) -> Result<Self, BadSetup> {
        plan.settings.check()?;
        if !(1..=MAX_ROUNDS).contains(&plan.rounds) {
            return Err(BadSetup::Rounds);
        }
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let order = order::drawn(&plan, list, rng)?;
        Self::ordered(plan, order, list, seed)
    }

    /// Plays a whole list as it is written, in as many rounds as that takes.
    pub fn in_order(
        plan: Plan,
        list: &Lexicon,
        seed: u64,
    ) -> Result<Self, BadSetup> {
        let order = order::as_written(&plan, list);
        Self::ordered(plan, order, list, seed)
    }

    /// Plays this order, which need not keep to the list or the plan's shape.
    pub fn ordered(
        plan: Plan,
        order: RunningOrder,
        list: &Lexicon,
        seed: u64,
    ) -> Result<Self, BadSetup> {
        let setup = Self::draft(plan, order, &[], list, seed);
        setup.check().map(|()| setup)
    }

    /// An order that the host is working on, which may not pass
    /// [`Self::check`]. Of several bonus puzzles, all but the last become
    /// rounds. A phrase counts as `dropped` unless it is back in the order.
    pub fn draft(
        mut plan: Plan,
        mut order: RunningOrder,
        dropped: &[String],
        list: &Lexicon,
        seed: u64,
    ) -> Self {
        let bonuses = order.iter_mut().filter(|it| it.0 == Slot::Bonus);
        bonuses.rev().skip(1).for_each(|it| it.0 = Slot::Round);
        order.sort_by_key(|it| it.0);
        plan.fit(&order);
        let puzzles = Vec::from_iter(order.into_iter().map(|it| it.1));
        let keys = keys_for(list, &puzzles);
        let person = plan.seats.iter().position(|it| it.computer.is_none());
        let mut taken = Phrases::of(&puzzles);
        let mut dropped = dropped.to_vec();
        dropped.retain(|it| taken.add(it));
        Self {
            plan,
            reserve: reserve(list, taken, seed),
            dropped,
            puzzles,
            lettering: list.lettering(),
            given: given_letters(list, &keys),
            keys,
            seed,
            opener: person.unwrap_or(0),
        }
    }

    /// Whether a show could begin with it, or why not.
    pub fn check(&self) -> Result<(), BadSetup> {
        self.secrets().map(drop)
    }

    /// Whether the puzzles are in English, as far as anyone can tell.
    pub fn is_english(&self) -> bool {
        self.lettering.is_english(&self.keys)
    }

    /// The puzzles ready for play, if the whole set-up is sound.
    pub(super) fn secrets(&self) -> Result<Vec<Secret>, BadSetup> {
        self.plan.settings.check()?;
        if !(1..=MOST_ORDERED_ROUNDS).contains(&self.plan.rounds) {
            return Err(BadSetup::OrderedRounds(self.plan.rounds));
        }
        self.plan.check_enough(self.puzzles.len())?;
        let playable = |it| self.secret_of(it).ok_or(BadSetup::Puzzle);
        self.puzzles.iter().map(playable).collect()
    }

    /// A puzzle ready for play, if it has letters and they all have keys.
    pub fn secret_of(&self, puzzle: &Puzzle) -> Option<Secret> {
        let secret = Secret::new(&puzzle.text, self.lettering).ok()?;
        let secret = secret.keyed(self.lettering, &self.keys);
        let is_keyed =
            secret.letters().iter().all(|it| self.keys.contains(it));
        is_keyed.then_some(secret)
    }
}

impl Puzzle {
    /// A phrase and its category as the host typed them.
    pub fn typed(text: &str, category: Option<&str>) -> Self {
        let category = category.map(clean).filter(|it| !it.is_empty());
        Self {
            text: clean(text).into(),
            written: None,
            category: category.map(Into::into),
        }
    }

    /// Whether this is its phrase, in any case.
    pub fn is(&self, text: &str) -> bool {
        let plain = Lettering::default();
        plain.caseless(&self.text) == plain.caseless(text)
    }
}

impl From<Entry<'_>> for Puzzle {
    fn from(entry: Entry<'_>) -> Self {
        let category = entry.category().or(entry.clue()).map(str::to_owned);
        let written = entry.written_otherwise().map(str::to_owned);
        Self { text: entry.text().to_owned(), written, category }
    }
}

/// A set of phrases, in which case makes no difference.
pub(super) struct Phrases(HashSet<String>);

impl Phrases {
    pub fn of<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Self {
        let mut all = Self(HashSet::new());
        puzzles.into_iter().for_each(|it| _ = all.add(&it.text));
        all
    }

    /// Adds a phrase, and says whether it is new.
    pub fn add(&mut self, text: &str) -> bool {
        self.0.insert(Lettering::default().caseless(&clean(text)).into_owned())
    }
}

/// A list's keys, with any more that a typed phrase needs.
fn keys_for(list: &Lexicon, puzzles: &[Puzzle]) -> Vec<Letter> {
    let mut keys = list.alphabet().keys();
    let mut used = Vec::from_iter(
        puzzles.iter().flat_map(|it| list.lettering().letters(&it.text)),
    );
    if used.iter().any(|it| keys.index_of(*it).is_none()) {
        used.extend(keys.letters());
        keys = keys.covering(&used);
    }
    keys.letters().to_vec()
}

/// Phrases of a list, drawn by chance from those that are not `taken`.
fn reserve(list: &Lexicon, mut taken: Phrases, seed: u64) -> Vec<Puzzle> {
    let rng = &mut ChaCha8Rng::seed_from_u64(!seed);
    let enough = list.len().min(RESERVE + taken.0.len());
    let ids = index::sample(rng, list.len(), enough);
    let drawn = ids.iter().map(|id| list.entry(id));
    let others = drawn.filter(|it| taken.add(it.text()));
    others.take(RESERVE).map(Puzzle::from).collect()
}

/// R S T L N E, or the list's commonest five consonants and vowel.
fn given_letters(list: &Lexicon, keys: &[Letter]) -> Vec<Letter> {
    let lettering = list.lettering();
    if lettering.is_english(keys) {
        return lettering.letters("RSTLNE");
    }
    let (vowels, consonants): (Vec<_>, Vec<_>) = by_frequency(list)
        .into_iter()
        .partition(|&letter| lettering.is_vowel(letter));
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
