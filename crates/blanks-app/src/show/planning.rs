//! A show's running order, laid out for the host before it begins.

use blanks_core::alphabet::{Lettering, is_right_to_left};
use blanks_core::show::{Slot, Tile, lay_out};
use serde::Serialize;

use super::parts::ShowPart;
use super::request::{NewShow, Placed};
use crate::records::{ListEntry, ListSettings, SavedList};
use crate::{App, Result};

/// A show as it would be played. It holds the answers.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ShowPlan {
    parts: Vec<PlannedPart>,
    /// For a draft, the first reason that the show could not begin.
    problem: Option<String>,
    /// Other phrases of its list, to swap in.
    reserve: Vec<Placed>,
    /// A list, still to be named, that would play this order again.
    list: SavedList,
}

/// One part of a [`ShowPlan`], with its phrase on its board.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct PlannedPart {
    #[serde(flatten)]
    placed: Placed,
    title: String,
    rows: Vec<Vec<Tile>>,
    right_to_left: bool,
    /// In a draft, why it cannot be played. It then has no rows.
    problem: Option<String>,
}

impl App {
    /// The running order that a request would have. Nothing is kept.
    pub fn plan_show(&self, request: &NewShow) -> Result<ShowPlan> {
        let list = self.ready_list(&request.list)?;
        let setup = request.arrange(self, &list)?;
        let problem = match request.check(&setup) {
            Err(why) if request.draft != Some(true) => return Err(why),
            checked => checked.err().map(|why| why.to_string()),
        };
        let parts = ShowPart::all_of(&setup);
        let spare = |puzzle| Placed::new(Slot::Spare, puzzle);
        let Lettering { language, accents } = setup.lettering;
        let mut settings = ListSettings { language, accents, ..list.settings };
        settings.teaching.in_order = true;
        let entries = parts.iter().map(entry).collect();
        Ok(ShowPlan {
            parts: parts.iter().map(PlannedPart::new).collect(),
            problem,
            reserve: setup.reserve.iter().map(spare).collect(),
            list: SavedList { name: String::new(), settings, entries },
        })
    }
}

impl PlannedPart {
    fn new(part: &ShowPart<'_>) -> Self {
        let secret = part.secret();
        let rows = secret.as_ref().map(|it| lay_out(&it.solved(), &[]));
        let first = secret.iter().flat_map(|it| it.letters()).next();
        Self {
            placed: Placed::new(part.slot, part.puzzle),
            title: part.title().to_string(),
            rows: rows.unwrap_or_default(),
            right_to_left: first.is_some_and(is_right_to_left),
            problem: secret.err().map(|why| why.to_string()),
        }
    }
}

/// A part as an entry of a list, marked for its place.
fn entry(part: &ShowPart<'_>) -> ListEntry {
    let round = match part.slot {
        Slot::TossUp => format!("toss-up {}", part.index + 1),
        Slot::Round => (part.index + 1).to_string(),
        Slot::Bonus => "bonus".into(),
        Slot::Spare => "spare".into(),
    };
    ListEntry {
        text: part.puzzle.text.clone(),
        clue: None,
        category: part.puzzle.category.clone(),
        round: Some(round),
        literal: false,
    }
}
