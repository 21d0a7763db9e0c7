//! Why a guess is the best. A hint's reason is saved with its game, so the
//! serialised form must stay readable.

use serde::{Deserialize, Serialize};

use super::analysis::{Analysis, Basis};
use super::chances::Source;
use crate::alphabet::Letter;
use crate::wording::whole_percent;

/// The grounds for a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// One answer fits, and holds it.
    OnlyAnswer,
    /// The answers that fit were counted, and perhaps searched.
    Counted(Share, Option<Outlook>),
    /// A model gives it this percentage chance of being there.
    Estimated(Grounds, u8),
    /// No letter has any chance.
    NothingLikely,
}

/// How many of the answers that fit hold a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    /// The answers that hold it.
    pub holders: usize,
    /// The answers that fit.
    pub matches: usize,
    /// How that compares with the other letters.
    pub rank: Rank,
}

/// A letter's place among the others, by the answers that hold it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rank {
    /// It is in the most.
    First,
    /// Another is in as many.
    Joint,
    /// This letter is in more, but does worse in the long run.
    Behind(Letter),
}

/// What good play comes to from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outlook {
    /// It wins this percentage of games, which is 100 only for all of them.
    Wins(u8),
    /// It never misses again.
    NoMisses,
    /// It averages this many tenths of a miss.
    Misses(u32),
    /// It is not known to beat the adversary.
    Dodged,
}

/// What an estimate goes by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grounds {
    /// The answers that fit, and how words are spelled.
    Blend,
    /// How words are spelled.
    Spelling,
    /// How the list's words are spelled, since none of them fits.
    ListSpelling,
    /// The words that could fill a phrase's blanks.
    Phrases,
}

impl Reason {
    /// As much of it as holds when the secret dodges. A certainty does, but
    /// an average over the answers does not: the adversary takes the worst.
    pub fn against_adversary(self) -> Self {
        match self {
            Self::Counted(_, Some(Outlook::Wins(100) | Outlook::NoMisses)) => {
                self
            }
            Self::Counted(share, _) => {
                Self::Counted(share, Some(Outlook::Dodged))
            }
            _ => self,
        }
    }
}

/// The reason for an analysis's guess.
pub fn of(analysis: &Analysis, letter: Letter) -> Reason {
    let outlook = match analysis.basis {
        Basis::Estimate(source, chance) => return estimate(source, chance),
        _ if analysis.matches == 1 => return Reason::OnlyAnswer,
        Basis::Frequency => None,
        Basis::Misses(0) => Some(Outlook::NoMisses),
        Basis::Misses(total) => {
            let mean = f64::from(total) / analysis.matches as f64;
            Some(Outlook::Misses((mean * 10.0).round() as u32))
        }
        Basis::Wins => analysis.chance().map(whole_percent).map(Outlook::Wins),
    };
    Reason::Counted(share(analysis, letter), outlook)
}

fn share(analysis: &Analysis, letter: Letter) -> Share {
    let held = analysis.letters.iter().find(|held| held.0 == letter);
    let holders = held.map_or(0, |held| held.1);
    let as_many = analysis.letters.iter().filter(|held| held.1 >= holders);
    let rank = match analysis.most_frequent() {
        Some((commoner, most)) if most > holders => Rank::Behind(commoner),
        _ if as_many.count() > 1 => Rank::Joint,
        _ => Rank::First,
    };
    Share { holders, matches: analysis.matches, rank }
}

fn estimate(source: Source, chance: f64) -> Reason {
    if chance <= 0.0 {
        return Reason::NothingLikely;
    }
    let grounds = match source {
        Source::Matches | Source::Blend => Grounds::Blend,
        Source::Unlisted => Grounds::Spelling,
        Source::NoMatch => Grounds::ListSpelling,
        Source::Phrases => Grounds::Phrases,
    };
    // A model is never certain.
    Reason::Estimated(grounds, whole_percent(chance.min(0.99)))
}
