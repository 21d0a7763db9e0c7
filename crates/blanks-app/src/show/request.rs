//! The host's request for a show, and the set-up that it comes to.

use std::collections::HashMap;
use std::fmt::Display;

use blanks_core::lexicon::Lexicon;
use blanks_core::show::{
    BadSeats, BadSetup, Plan, Puzzle, RunningOrder, Seat, Seats, Settings,
    Setup, Slot,
};
use serde::{Deserialize, Serialize};

use super::parts::ShowPart;
use crate::fields::BadField;
use crate::lists::ReadyList;
use crate::{App, Error, Result};

/// The host's request for a show.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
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
    /// The phrases that were taken out of that order, or corrected in it.
    dropped: Option<Vec<String>>,
    /// Requests with the same number draw the same phrases from one list.
    shuffle: Option<u32>,
    /// Whether a plan lays out an order that cannot be played, and says why.
    pub(super) draft: Option<bool>,
}

/// A phrase in its kind of place.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Placed {
    slot: Slot,
    text: String,
    category: Option<String>,
}

impl NewShow {
    /// The show that is asked for, if it can be played.
    pub(crate) fn setup(&self, app: &App, list: &ReadyList) -> Result<Setup> {
        let setup = self.arrange(app, list)?;
        self.check(&setup).map(|()| setup)
    }

    /// Gives each part its phrase. The host's own order is yet to be checked.
    pub(super) fn arrange(
        &self,
        app: &App,
        list: &ReadyList,
    ) -> Result<Setup> {
        let (plan, list) = (self.plan()?, &list.lexicon);
        let seed = app.seed();
        let shuffle = self.shuffle.map_or(seed, u64::from);
        let dropped = self.dropped.as_deref().unwrap_or_default();
        let setup = match (&self.order, self.in_order) {
            (Some(order), _) => {
                let order = read_order(order, list);
                Ok(Setup::draft(plan, order, dropped, list, shuffle))
            }
            (_, Some(true)) => Setup::in_order(plan, list, shuffle),
            _ => Setup::draw(plan, list, shuffle),
        };
        // A shuffle settles the phrases, and must not foretell the spins.
        Ok(Setup { seed, ..setup.map_err(refusal)? })
    }

    /// Refuses the host's own order if it cannot be played.
    pub(super) fn check(&self, setup: &Setup) -> Result<()> {
        if self.order.is_none() {
            return Ok(());
        }
        ShowPart::all_of(setup).iter().try_for_each(ShowPart::check)?;
        setup.check().map_err(refusal)
    }

    fn plan(&self) -> Result<Plan> {
        let players = (1..).zip(&self.players).map(read_seat);
        let players = players.collect::<Result<Vec<_>>>()?;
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
    pub(super) fn new(
        slot: Slot,
        Puzzle { text, category, .. }: &Puzzle,
    ) -> Self {
        Self { slot, text: text.clone(), category: category.clone() }
    }
}

/// A phrase that is the list's own keeps the other forms that it has there.
fn read_order(order: &[Placed], list: &Lexicon) -> RunningOrder {
    let forms: HashMap<_, _> = list
        .entries()
        .filter_map(|it| Some((it.text(), it.written_otherwise()?)))
        .collect();
    let read = |Placed { slot, text, category }: &Placed| {
        let typed = Puzzle::typed(text, category.as_deref());
        let written = forms.get(&*typed.text).map(|&it| it.to_owned());
        (*slot, Puzzle { written, ..typed })
    };
    order.iter().map(read).collect()
}

/// Reads the player of the seat with this number, which a refusal names.
fn read_seat((seat, player): (usize, &String)) -> Result<Seat> {
    player.parse().map_err(|why: BadSeats| {
        Error::Refused(message!("show-bad-seat", seat, why = why.to_string()))
    })
}

fn refusal(why: BadSetup) -> Error {
    match why {
        BadSetup::Setting(setting) => BadField::named(setting.name).into(),
        BadSetup::Rounds => BadField::named("rounds").into(),
        BadSetup::TooFewPuzzles { needed, found } => {
            Error::Refused(message!("show-too-few-phrases", needed, found))
        }
        BadSetup::Puzzle | BadSetup::OrderedRounds(_) => cannot_begin(why),
    }
}

fn cannot_begin(why: impl Display) -> Error {
    Error::Refused(message!("show-cannot-begin", why = why.to_string()))
}
