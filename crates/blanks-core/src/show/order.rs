//! A running order: which phrase goes in which part of a show.

use std::cmp::Reverse;
use std::collections::VecDeque;

use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom, index};
use serde::{Deserialize, Serialize};

use super::settings::MOST_TOSS_UPS;
use super::{BadSetup, MAX_ROUNDS, Plan, Puzzle};
use crate::alphabet::Lettering;
use crate::lexicon::{Entry, Lexicon};

/// How many puzzles are kept back for tie-breaks, if the list has them.
pub(super) const SPARES: usize = 3;

/// The kinds of place in a show, in the order that they come.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize,
)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Slot {
    /// An opening toss-up.
    TossUp,
    /// A main round.
    Round,
    /// The bonus round.
    Bonus,
    /// Kept back to break a tie.
    Spare,
}

/// A show's puzzles, each in its kind of place.
pub type RunningOrder = Vec<(Slot, Puzzle)>;

/// What a list's `round` column says of an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    slot: Slot,
    /// Which of its kind it is, counting from 1.
    number: Option<usize>,
}

impl Mark {
    /// Reads `3`, `Round 3`, `toss-up`, `T2`, `bonus`, `finale` or `spare`.
    pub fn read(text: &str) -> Option<Self> {
        let text = Lettering::default().caseless(text);
        let name = text.replace(|c: char| !c.is_alphabetic(), "");
        let mut numbers = text.split(|c: char| !c.is_ascii_digit());
        let number = numbers.find_map(|it| it.parse().ok());
        let slot = match name.trim_end_matches("round") {
            "" if name.is_empty() && number.is_none() => return None,
            "" | "r" | "main" => Slot::Round,
            "tossup" | "toss" | "t" | "tu" => Slot::TossUp,
            "bonus" | "br" | "b" | "final" | "finale" => Slot::Bonus,
            "spare" | "tie" | "tiebreak" | "tiebreaker" => Slot::Spare,
            _ => return None,
        };
        Some(Self { slot, number })
    }

    fn of(entry: Entry<'_>) -> Option<Self> {
        Self::read(entry.round()?)
    }
}

/// Draws an order by chance, keeping to whatever the list has marked.
pub(super) fn drawn(
    plan: &Plan,
    list: &Lexicon,
    rng: &mut impl Rng,
) -> Result<RunningOrder, BadSetup> {
    if list.entries().any(|it| Mark::of(it).is_some()) {
        return Ok(Hat::of(list).draw(plan, rng));
    }
    plan.check_enough(list.len())?;
    let wanted = list.len().min(plan.puzzles_needed() + SPARES);
    let ids = index::sample(rng, list.len(), wanted);
    let mut drawn = Vec::from_iter(ids.iter().map(|id| list.entry(id)));
    arrange(&mut drawn, |it| it.letter_count(), plan, rng);
    Ok(plan.slots().zip(drawn.into_iter().map(Puzzle::from)).collect())
}

/// Puts phrases in a plan's order by chance, but with the longest in the
/// rounds, where they pay the most.
pub(super) fn arrange<T>(
    phrases: &mut [T],
    length: impl Fn(&T) -> usize,
    plan: &Plan,
    rng: &mut impl Rng,
) {
    phrases.sort_by_key(|it| Reverse(length(it)));
    phrases[..plan.rounds].shuffle(rng);
    phrases[plan.rounds..].shuffle(rng);
    phrases[..plan.rounds + plan.toss_ups()].rotate_left(plan.rounds);
}

/// The whole list as it is written: the toss-ups, then rounds, and last the
/// bonus. An entry that is marked goes where its mark says.
pub(super) fn as_written(plan: &Plan, list: &Lexicon) -> RunningOrder {
    let hat = Hat::of(list);
    let mut rest = VecDeque::from(hat.plain.clone());
    let [mut toss_ups, numbered, mut bonus, spares] =
        [Slot::TossUp, Slot::Round, Slot::Bonus, Slot::Spare]
            .map(|it| hat.marked_for(it));
    // The first plain phrase is kept for a round, if none is marked as one.
    let kept = usize::from(numbered.is_empty());
    if bonus.is_empty() && plan.has_bonus() && rest.len() > kept {
        bonus.extend(rest.pop_back());
    }
    if toss_ups.is_empty() {
        let count = plan.toss_ups().min(rest.len().saturating_sub(kept));
        toss_ups.extend(rest.drain(..count));
    }
    let mut rounds = Vec::new();
    for entry in numbered {
        let number =
            Mark::of(entry).and_then(|it| it.number).unwrap_or(usize::MAX);
        let gap = number.saturating_sub(rounds.len() + 1);
        rounds.extend(rest.drain(..gap.min(rest.len())));
        rounds.push(entry);
    }
    rounds.extend(rest);
    let parts = [
        (Slot::TossUp, toss_ups),
        (Slot::Round, rounds),
        (Slot::Bonus, bonus),
        (Slot::Spare, spares),
    ];
    let placed = |(slot, entries): (Slot, Vec<Entry<'_>>)| {
        let slot =
            if plan.quick && slot != Slot::Spare { Slot::Round } else { slot };
        Vec::from_iter(entries.into_iter().map(|it| (slot, it.into())))
    };
    parts.into_iter().flat_map(placed).collect()
}

/// A list's entries, by whether they are marked for a part.
struct Hat<'a> {
    marked: Vec<(Mark, Entry<'a>)>,
    plain: Vec<Entry<'a>>,
}

impl<'a> Hat<'a> {
    fn of(list: &'a Lexicon) -> Self {
        let marked = list.entries().filter_map(|it| Some((Mark::of(it)?, it)));
        let plain = list.entries().filter(|&it| Mark::of(it).is_none());
        Self { marked: marked.collect(), plain: plain.collect() }
    }

    /// Those marked for a kind of place: by number, and then as written.
    fn marked_for(&self, slot: Slot) -> Vec<Entry<'a>> {
        let mut same =
            Vec::from_iter(self.marked.iter().filter(|it| it.0.slot == slot));
        same.sort_by_key(|(mark, _)| mark.number.unwrap_or(usize::MAX));
        same.into_iter().map(|it| it.1).collect()
    }

    /// Each part gets a phrase that is marked for it, or else a plain one.
    /// A part that can have neither is left out.
    fn draw(mut self, plan: &Plan, rng: &mut impl Rng) -> RunningOrder {
        let unless_quick = |count| if plan.quick { 0 } else { count };
        let counts = [
            (Slot::Round, self.count(Slot::Round, plan.rounds, MAX_ROUNDS)),
            (Slot::Bonus, unless_quick(1)),
            (
                Slot::TossUp,
                unless_quick(self.count(
                    Slot::TossUp,
                    plan.toss_ups(),
                    MOST_TOSS_UPS,
                )),
            ),
            (Slot::Spare, SPARES),
        ];
        let mut order = RunningOrder::new();
        for (slot, count) in counts {
            let marks = (1..=count).map(|it| Mark { slot, number: Some(it) });
            order
                .extend(marks.filter_map(|it| {
                    Some((slot, self.take(it, rng)?.into()))
                }));
        }
        order
    }

    /// How many parts of a kind to have: all that are marked, unless they are
    /// so many as to be a stock to draw from.
    fn count(&self, slot: Slot, usual: usize, most: usize) -> usize {
        let marks = self.marked.iter().filter(|it| it.0.slot == slot);
        let highest = marks.clone().filter_map(|it| it.0.number).max();
        match marks.count() {
            count if count > most => usual,
            count => count.max(usual).max(highest.unwrap_or(0).min(most)),
        }
    }

    fn take(&mut self, wanted: Mark, rng: &mut impl Rng) -> Option<Entry<'a>> {
        let is_its = |mark: Mark| {
            mark.slot == wanted.slot
                && (mark.number <= wanted.number || mark.slot == Slot::Bonus)
        };
        let places =
            || (0..self.marked.len()).filter(|&it| is_its(self.marked[it].0));
        let exact =
            places().filter(|&it| self.marked[it].0 == wanted).choose(rng);
        let is_stock =
            places().count() > MAX_ROUNDS || wanted.slot == Slot::Bonus;
        let any =
            || if is_stock { places().choose(rng) } else { places().next() };
        if let Some(place) = exact.or_else(any) {
            return Some(self.marked.remove(place).1);
        }
        let place = (0..self.plain.len()).choose(rng)?;
        Some(self.plain.swap_remove(place))
    }
}
