//! What the home page shows.

use axum::extract::State;
use axum::{Extension, Json};
use blanks_lists::packs::{self, Pack};
use serde_json::{Value, json};

use super::app::Shared;
use super::fault::Reply;
use super::guard::Visitor;
use crate::history::{Summary, results};

/// Who is asking, and the packs that anyone may play.
pub async fn overview(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
) -> Json<Value> {
    let pack = |pack: &Pack| json!({ "name": pack.name, "title": pack.title, "kind": pack.kind });
    Json(json!({
        "host": visitor.is_host,
        "saving": app.database.is_saving(),
        "packs": Vec::from_iter(packs::all().map(pack)),
    }))
}

/// The totals of the owner's own games.
pub async fn history(State(app): Shared) -> Reply<Json<Value>> {
    app.work(|app| {
        let finished = app.database.with(|store| store.finished_games())?;
        let summary = Summary::of(&results(&finished));
        Ok(Json(json!({
            "played": summary.total.played,
            "won": summary.total.won,
            "streak": summary.streak,
            "best_streak": summary.best_streak,
        })))
    })
    .await
}
