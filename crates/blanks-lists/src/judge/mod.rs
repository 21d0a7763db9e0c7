//! Judges the readings of a list by what each would play.
//!
//! A form proposes its readings, each with a cost for how unusual it is.
//! Every one is tried on the start of the list, and the judge sees only the
//! entries and clues that come out, and how much was lost.

mod clue;
mod entry;

use std::collections::BTreeSet;

use blanks_core::alphabet::MAX_LETTERS;
use blanks_core::lexicon::{Draft, forms};

use crate::Reason;
use crate::report::excerpt;
use crate::shape::{JOINS, mean, share};
use crate::text::reads_as_list;
pub use clue::merit as clue_merit;

/// How many lines or entries at the start of a list are judged.
pub const SAMPLE: usize = 300;

/// Two readings are close if, where they differ, their merits are within
/// this of each other. A single word has a merit of 1.
const CLOSE: f32 = 0.1;

/// An entry with less merit than this does not look like one.
const POOR: f32 = 0.52;

/// So much of a text shows what it is.
const MOST_BYTES: usize = 400;

/// One entry as a reading would play it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Play {
    text: String,
    clue: Option<String>,
}

/// What one reading makes of the start of a list.
#[derive(Default)]
pub struct Trial {
    plays: Vec<Play>,
    /// How many lines with something on them gave no entry.
    lost: f32,
    /// How unusual the reading is, on the scale of merit.
    cost: f32,
}

impl Trial {
    /// The trial of a reading that is this unusual.
    pub fn costing(cost: f32) -> Self {
        Self { cost, ..Self::default() }
    }

    /// Notes an entry, until there are enough to judge by.
    #[inline]
    pub fn play(&mut self, draft: &Draft) {
        if !self.is_full() {
            self.plays.push(Play::of(draft));
        }
    }

    /// Whether there are enough entries to judge by.
    #[inline]
    fn is_full(&self) -> bool {
        self.plays.len() >= SAMPLE
    }

    /// Notes a line that gives no entry.
    pub fn lose(&mut self, reason: Reason) {
        self.lost += match reason {
            _ if self.is_full() => 0.0,
            Reason::NoEntry | Reason::TooLong => 1.0,
            Reason::Prose => 0.5,
            _ => 0.0,
        }
    }

    /// What still looks wrong about the reading that was taken.
    pub fn misgiving(&self) -> Option<String> {
        let merits = entry::merits(self.texts());
        let worst =
            merits.iter().zip(self.texts()).min_by(|a, b| a.0.total_cmp(b.0));
        if share(&merits, |&it| it < POOR) > 0.04 {
            let text = excerpt(worst?.1);
            Some(format!("“{text}” does not look like a word or a phrase."))
        } else if share(&self.plays, Play::is_several) > 0.5 {
            let text = excerpt(self.texts().next()?);
            Some(format!(
                "The line of “{text}” seems to have several entries."
            ))
        } else if self.lost > 3.0 && self.lost * 2.0 > self.plays.len() as f32
        {
            Some("Much of the text gave no entry.".into())
        } else {
            None
        }
    }

    fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.plays.iter().map(|play| &*play.text)
    }

    fn score(&self) -> f32 {
        let merits = entry::merits(self.texts());
        let merit = mean(self.plays.iter().zip(merits), |(play, merit)| {
            let clue = play.clue.as_ref();
            let clue = clue.map_or(1.0, |it| clue_merit(&play.text, it));
            merit * (0.85 + 0.15 * clue)
        });
        let all = self.plays.len().max(1) as f32;
        let repeated =
            1.0 - BTreeSet::from_iter(self.texts()).len() as f32 / all;
        let kept = all / (all + self.lost);
        let fits = if self.has_too_many_letters() { 0.3 } else { 1.0 };
        merit * kept * fits * (1.0 - 0.9 * repeated * repeated) - self.cost
    }

    /// Only Chinese characters are each a letter and so many.
    fn has_too_many_letters(&self) -> bool {
        let chars = self.texts().flat_map(str::chars);
        let han = chars.filter(|c| ('\u{3400}'..='\u{9fff}').contains(c));
        BTreeSet::from_iter(han).len() > MAX_LETTERS
    }

    /// The share of the plays that two readings do not have in common.
    fn difference(&self, other: &Self) -> f32 {
        let lacking = |ours: &Self, theirs: &Self| {
            let theirs = BTreeSet::from_iter(&theirs.plays);
            share(&ours.plays, |play| !theirs.contains(play))
        };
        lacking(self, other).max(lacking(other, self))
    }
}

impl Play {
    /// With a clue an entry is vocabulary, and plays its plainest form.
    #[cold]
    fn of(draft: &Draft) -> Self {
        let start =
            |it: &str| it[..it.floor_char_boundary(MOST_BYTES)].to_owned();
        let (text, clue) = (start(draft.text), draft.clue.map(start));
        let plain =
            clue.as_ref().and_then(|_| forms(&text).into_iter().next());
        Self { text: plain.unwrap_or(text), clue }
    }

    /// Whether it is a list of words, or its clue runs on into another column.
    fn is_several(&self) -> bool {
        let rest = self.clue.as_ref().and_then(|it| it.split_once('\t'));
        reads_as_list(&self.text)
            || rest.is_some_and(|(_, rest)| {
                JOINS.iter().any(|it| rest.contains(it))
            })
    }
}

/// The outcome of judging some readings.
pub struct Verdict<R> {
    /// The reading to take.
    pub best: R,
    /// Those that play otherwise and are nearly as good, the best first.
    pub rivals: Vec<R>,
}

/// Takes the best reading, if there is any. The earlier wins a tie.
pub fn choose<R>(
    mut readings: Vec<R>,
    trial: impl Fn(&R) -> Trial,
) -> Option<Verdict<R>> {
    if readings.len() == 1 {
        return readings.pop().map(|best| Verdict { best, rivals: readings });
    }
    let tried = readings.into_iter().map(|it| (trial(&it), it));
    let scored = tried.map(|(trial, it)| (trial.score(), it, trial));
    let mut scored: Vec<_> = scored.collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut scored = scored.into_iter();
    let (top, best, taken) = scored.next()?;
    let is_close = |(score, _, trial): &(f32, R, Trial)| {
        top - score < CLOSE && top - score < CLOSE * taken.difference(trial)
    };
    let rivals = scored.filter(is_close).map(|it| it.1).collect();
    Some(Verdict { best, rivals })
}
