//! The host's request for a show, and the running order that it comes to.

use std::fmt::Display;

use blanks_core::alphabet::{Lettering, is_right_to_left};
use blanks_core::secret::Secret;
use blanks_core::show::{
    BadSetup, Plan, Puzzle, Seat, Seats, Settings, Setup, Slot, Stage, Tile,
    lay_out,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fields::BadField;
use crate::lists::ReadyList;
use crate::records::{ListEntry, ListSettings, SavedList};
use crate::{App, Error, Result, fields, limits, words};

/// The host's request for a show.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct NewShow {
    /// A pack's name or a saved list's key.
    pub(crate) list: String,
    /// As for `--players`: names, or such as `bot:hard`.
    players: Vec<String>,
    rounds: Option<usize>,
    quick: Option<bool>,
    no_timers: Option<bool>,
    /// As in the file for `--settings`.
    settings: Option<Settings>,
    /// Whether the whole list is played as it is written.
    in_order: Option<bool>,
    /// The puzzles to play, in place of any that the list would give.
    order: Option<Vec<Placed>>,
}

/// A phrase in its kind of place.
#[derive(Serialize, Deserialize, TS)]
pub struct Placed {
    slot: Slot,
    text: String,
    category: Option<String>,
}

/// A show as it would be played. It holds the answers.
#[derive(Serialize, TS)]
pub struct ShowPlan {
    parts: Vec<PlannedPart>,
    /// Other phrases of its list, to swap in.
    reserve: Vec<Placed>,
    /// A list, still to be named, that would play this order again.
    list: SavedList,
}

/// One part of a [`ShowPlan`], with its phrase on its board.
#[derive(Serialize, TS)]
struct PlannedPart {
    #[serde(flatten)]
    placed: Placed,
    title: String,
    rows: Vec<Vec<Tile>>,
    right_to_left: bool,
}

impl App {
    /// The running order that a request would have. Nothing is kept.
    pub fn plan_show(&self, request: &NewShow) -> Result<ShowPlan> {
        let list = self.ready_list(&request.list)?;
        let setup = request.setup(self, &list)?;
        let slots =
            Vec::from_iter(setup.plan.slots().take(setup.puzzles.len()));
        let places = slots.iter().enumerate().map(|(place, &slot)| {
            let number =
                slots[..place].iter().filter(|&&it| it == slot).count();
            ((slot, number), &setup.puzzles[place])
        });
        let part = |(place, puzzle)| PlannedPart::new(&setup, place, puzzle);
        let spare = |puzzle| Placed::new(Slot::Spare, puzzle);
        let Lettering { language, accents } = setup.lettering;
        let mut settings = ListSettings { language, accents, ..list.settings };
        settings.teaching.in_order = true;
        let entries = places.clone().map(entry).collect();
        Ok(ShowPlan {
            parts: places.filter_map(part).collect(),
            reserve: setup.reserve.iter().map(spare).collect(),
            list: SavedList { name: String::new(), settings, entries },
        })
    }
}

/// A puzzle as an entry of a list, marked for its place.
fn entry(((slot, number), puzzle): ((Slot, usize), &Puzzle)) -> ListEntry {
    let round = match slot {
        Slot::TossUp => format!("toss-up {}", number + 1),
        Slot::Round => (number + 1).to_string(),
        Slot::Bonus => "bonus".into(),
        Slot::Spare => "spare".into(),
    };
    ListEntry {
        text: puzzle.text.clone(),
        clue: None,
        category: puzzle.category.clone(),
        round: Some(round),
        literal: false,
    }
}

impl NewShow {
    pub(crate) fn setup(&self, app: &App, list: &ReadyList) -> Result<Setup> {
        let plan = self.plan()?;
        let seed = app.seed();
        let setup = match (&self.order, self.in_order) {
            (Some(order), _) => {
                let order = order.iter().map(|it| it.read(list));
                let order = order.collect::<Result<_>>()?;
                Setup::ordered(plan, order, &list.lexicon, seed)
            }
            (_, Some(true)) => Setup::in_order(plan, &list.lexicon, seed),
            _ => Setup::draw(plan, &list.lexicon, seed),
        };
        setup.map_err(|why| match why {
            BadSetup::Setting(setting) => BadField::named(setting.name).into(),
            BadSetup::Rounds => BadField::named("rounds").into(),
            BadSetup::TooFewPuzzles { needed, found } => {
                Error::Refused(message!("show-too-few-phrases", needed, found))
            }
            BadSetup::Puzzle | BadSetup::OrderedRounds(_) => cannot_begin(why),
        })
    }

    fn plan(&self) -> Result<Plan> {
        let players = self.players.iter().map(|player| player.parse());
        let players: Vec<Seat> =
            players.collect::<Result<_, _>>().map_err(cannot_begin)?;
        let mut plan =
            Plan::new(Seats::try_from(players).map_err(cannot_begin)?);
        plan.rounds = self.rounds.unwrap_or(plan.rounds);
        plan.quick = self.quick.unwrap_or_default();
        plan.settings = self.settings.clone().unwrap_or_default();
        if self.no_timers.unwrap_or_default() {
            plan.settings.timers.switch_off();
        }
        Ok(plan)
    }
}

impl Placed {
    fn new(slot: Slot, Puzzle { text, category, .. }: &Puzzle) -> Self {
        Self { slot, text: text.clone(), category: category.clone() }
    }

    /// A phrase that is the list's own keeps the other forms that it has there.
    fn read(&self, list: &ReadyList) -> Result<(Slot, Puzzle)> {
        let typed = typed_puzzle(&self.text, self.category.as_deref())?;
        let listed = list.lexicon.entries().find(|it| it.text() == typed.text);
        let written = listed.and_then(|it| Puzzle::from(it).written);
        Ok((self.slot, Puzzle { written, ..typed }))
    }
}

impl PlannedPart {
    fn new(
        setup: &Setup,
        (slot, number): (Slot, usize),
        puzzle: &Puzzle,
    ) -> Option<Self> {
        let stage = match slot {
            Slot::TossUp => Stage::TossUp(number),
            Slot::Round => Stage::Round(number),
            Slot::Bonus => Stage::Bonus,
            Slot::Spare => Stage::TieBreak(number),
        };
        let secret = setup.secret_of(puzzle)?;
        Some(Self {
            placed: Placed::new(slot, puzzle),
            title: words::title(Some(stage.part(&setup.plan))).to_string(),
            rows: lay_out(&secret.solved(), &[]),
            right_to_left: is_right_to_left(*secret.letters().first()?),
        })
    }
}

/// A phrase and a category that the host has typed, if they are in bounds.
pub(crate) fn typed_puzzle(
    text: &str,
    category: Option<&str>,
) -> Result<Puzzle> {
    let puzzle = Puzzle::typed(text, category);
    let category = puzzle.category.as_deref().unwrap_or_default();
    fields::short_text("clue", category, limits::SHOW_CATEGORY)?;
    Secret::new(&puzzle.text, Lettering::default())?;
    Ok(puzzle)
}

fn cannot_begin(why: impl Display) -> Error {
    Error::Refused(message!("show-cannot-begin", why = why.to_string()))
}
