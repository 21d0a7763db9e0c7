//! Finished shows, for the history.

use std::cmp::Reverse;

use blanks_core::show::{Money, Referee};
use blanks_core::wording::grouped;
use jiff::Timestamp;
use serde::Serialize;

use crate::records::SavedShow;
use crate::storage::{Archive, Journal, Notice};
use crate::{App, limits};

/// How one show ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ShowResult {
    /// When it, or the last of its rematches, was played.
    #[cfg_attr(feature = "types", ts(type = "string"))]
    pub played: Timestamp,
    /// Each seat's name and money, with the winner first.
    pub scores: Vec<(String, Money)>,
}

impl App {
    /// The latest shows to have had a winner, with the latest first.
    pub fn past_shows(&self) -> Vec<ShowResult> {
        let shows = self.journal().latest_shows(limits::PAST_SHOWS);
        latest(&shows)
    }
}

impl ShowResult {
    /// The same as [`App::past_shows`], from an archive that is only read.
    pub fn latest_in(archive: Box<dyn Archive>) -> (Vec<Self>, Vec<Notice>) {
        let mut journal = Journal::unchecked(archive);
        let shows = journal.latest_shows(limits::PAST_SHOWS);
        (latest(&shows), journal.take_notices())
    }

    /// Its scores, as a line of text.
    pub fn standings(&self) -> String {
        let score =
            |(name, total): &(_, _)| format!("{name} {}", grouped(*total));
        Vec::from_iter(self.scores.iter().map(score)).join("; ")
    }
}

fn latest(shows: &[SavedShow]) -> Vec<ShowResult> {
    shows.iter().flat_map(results).take(limits::PAST_SHOWS).collect()
}

/// The results of a show and its rematches, with the latest first.
fn results(show: &SavedShow) -> Vec<ShowResult> {
    let result = |totals: &[Money]| {
        let names = show.setup.plan.seats.iter().map(|it| it.name.clone());
        let mut scores = Vec::from_iter(names.zip(totals.iter().copied()));
        scores.sort_by_key(|it| Reverse(it.1));
        ShowResult { played: show.touched, scores }
    };
    let referee = Referee::replay((*show.setup).clone(), &show.moves);
    let mut all =
        Vec::from_iter(referee.iter().flat_map(Referee::results).map(result));
    all.reverse();
    all
}
