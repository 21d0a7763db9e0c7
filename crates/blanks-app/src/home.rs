//! What the home page shows.

use blanks_lists::packs::{self, Kind, Pack};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use crate::records::{SavedSitting, Teams};
use crate::show::ShowResult;
use crate::sitting::usual_pack;
use crate::words::{Catalogue, pack_title};
use crate::{App, Result};

/// How many projector games the teacher's page offers at first.
const PROJECTORS: usize = 5;

/// Who is asking, and the packs that anyone may play.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Home {
    host: bool,
    saving: bool,
    packs: Vec<PackHeading>,
    /// The packs that are played when the viewer names none.
    words: &'static str,
    phrases: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct PackHeading {
    name: &'static str,
    title: String,
    kind: Kind,
}

/// The totals of the owner's own games.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Totals {
    played: usize,
    won: usize,
    streak: usize,
    best_streak: usize,
    /// The latest shows, if any has finished.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(
        feature = "types",
        ts(as = "Option<Vec<ShowResult>>", optional)
    )]
    shows: Vec<ShowResult>,
}

/// A projector game that can be gone back to.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ProjectorHeading {
    id: String,
    title: String,
    #[cfg_attr(feature = "types", ts(type = "string"))]
    touched: Timestamp,
    teams: Teams,
}

impl App {
    /// The date by the owner's calendar.
    pub fn today(&self) -> Date {
        self.platform.today()
    }

    /// The home page of the host, or of anyone else.
    pub fn home(&self, host: bool, words: &Catalogue) -> Home {
        let heading = |pack: &Pack| PackHeading {
            name: pack.name,
            title: pack_title(pack, words),
            kind: pack.kind,
        };
        Home {
            host,
            saving: self.is_saving(),
            packs: packs::all().map(heading).collect(),
            words: usual_pack(words.language(), false).name,
            phrases: usual_pack(words.language(), true).name,
        }
    }

    /// The totals of the owner's own games.
    pub fn totals(&self) -> Totals {
        let summary = self.history().summary;
        Totals {
            played: summary.total.played,
            won: summary.total.won,
            streak: summary.streak,
            best_streak: summary.best_streak,
            shows: self.past_shows(),
        }
    }

    /// The latest projector games, with their scores: this many, or a few.
    pub fn projectors(
        &self,
        most: Option<usize>,
    ) -> Result<Vec<ProjectorHeading>> {
        let sittings =
            self.journal().projectors(most.unwrap_or(PROJECTORS))?;
        let heading = |saved: SavedSitting| ProjectorHeading {
            title: self.list_title(&saved.state.plan.list),
            teams: saved.state.teams.after(saved.state.record.as_ref()),
            touched: saved.touched,
            id: saved.id,
        };
        Ok(sittings.into_iter().map(heading).collect())
    }
}
