//! Setting a show up.

use axum::Json;
use axum::extract::{Path, State};
use blanks_core::show::{Plan, Seat, Seats, Settings, Setup};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::show::misfits;
use crate::web::app::{App, Shared};
use crate::web::fault::{Fault, Reply};

/// The host's request for a show.
#[derive(Deserialize)]
pub struct Request {
    /// A pack's name or a saved list's key.
    list: String,
    /// As for `--players`: names, or such as `bot:hard`.
    players: Vec<String>,
    rounds: Option<usize>,
    #[serde(default)]
    quick: bool,
    #[serde(default)]
    no_timers: bool,
    /// As in the file for `--settings`.
    #[serde(default)]
    settings: Map<String, Value>,
}

impl Request {
    /// The room's title and its set-up. The puzzles are copied, so that
    /// editing or deleting the list changes no show.
    pub fn prepare(&self, app: &App) -> Reply<(String, String)> {
        let list = app.shelved(&self.list)?;
        let cannot =
            |why| Fault::refused(format!("The show cannot begin: {why}."));
        let draw =
            |plan| Ok(Setup::draw(plan, &list.stock.lexicon, rand::random())?);
        let setup = self.plan().and_then(draw).map_err(cannot)?;
        let title = format!("The Blanks Show: {}", list.title);
        Ok((title, json!(setup).to_string()))
    }

    fn plan(&self) -> anyhow::Result<Plan> {
        let players = self.players.iter().map(|player| player.parse());
        let players: Vec<Seat> = players.collect::<Result<_, _>>()?;
        let mut plan = Plan::new(Seats::try_from(players)?);
        plan.rounds = self.rounds.unwrap_or(plan.rounds);
        plan.quick = self.quick;
        plan.settings = Settings::deserialize(&self.settings)?;
        if self.no_timers {
            plan.settings.timers.switch_off();
        }
        Ok(plan)
    }
}

/// What to know before a show with this list: which of its phrases get a
/// larger board, and the usual settings.
pub async fn preview(
    State(app): Shared,
    Path(list): Path<String>,
) -> Reply<Json<Value>> {
    app.work(move |app| {
        let misfits = misfits(&app.shelved(&list)?.stock.lexicon);
        Ok(Json(
            json!({ "misfits": misfits, "settings": Settings::default() }),
        ))
    })
    .await
}
