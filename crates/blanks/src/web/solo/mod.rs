//! Games on one screen: alone, from a friend's challenge, or at a projector.

mod plan;
mod sitting;
mod teams;

pub use sitting::Sitting;

use std::sync::{Arc, Mutex};

use axum::extract::{Path, State};
use axum::{Extension, Json};
use blanks_core::alphabet::{Alphabet, Language, Spelling};
use blanks_core::dealer::Style;
use serde::Deserialize;
use serde_json::{Value, json};

use super::app::{App, Shared, lock};
use super::fault::Reply;
use super::guard::Visitor;
use super::scene::Order;
use crate::store::{ListSettings, new_id};
use plan::Request;

/// A secret for a friend.
#[derive(Deserialize)]
pub struct Challenge {
    secret: String,
    clue: Option<String>,
    language: Option<Language>,
}

/// Begins a sitting.
pub async fn begin(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Json(request): Json<Request>,
) -> Reply<Json<Value>> {
    app.limits.beginnings.spend(visitor.address)?;
    think(app, move |app| Ok(Sitting::begin(app, request, visitor)?.view()))
        .await
}

/// A sitting as it stands.
pub async fn view(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
) -> Reply<Json<Value>> {
    think(app, move |app| Ok(lock(&*find(app, &id, visitor)?).view())).await
}

/// Carries out a command, and gives the sitting as it then stands.
pub async fn command(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Path(id): Path<String>,
    Json(order): Json<Order>,
) -> Reply<Json<Value>> {
    think(app, move |app| {
        let sitting = find(app, &id, visitor)?;
        let mut sitting = lock(&sitting);
        sitting.obey(app, order)?;
        Ok(sitting.view())
    })
    .await
}

/// Keeps a secret, and gives a link that is only a random key to it.
pub async fn challenge(
    State(app): Shared,
    Extension(visitor): Extension<Visitor>,
    Json(Challenge { secret, clue, language }): Json<Challenge>,
) -> Reply<Json<Value>> {
    app.limits.beginnings.spend(visitor.address)?;
    app.work(move |app| {
        let spelling = Spelling { language, ..Spelling::default() };
        let keys = Alphabet::new(spelling, []).keys();
        let style = Style {
            figure: ListSettings::default().figure,
            ..Style::default()
        };
        let (id, setup) =
            (new_id(), plan::typed(&secret, clue, &keys, style)?);
        app.database.with(|store| store.add_challenge(&id, &setup))?;
        let shared = app.address.shared();
        let address = shared.clone().unwrap_or_else(|| app.address.local());
        let link = format!("{address}/play?challenge={id}");
        Ok(Json(json!({ "id": id, "link": link, "shared": shared.is_some() })))
    })
    .await
}

fn find(app: &App, id: &str, visitor: Visitor) -> Reply<Arc<Mutex<Sitting>>> {
    let sitting =
        app.sittings.get(id, || Sitting::load(app, id).map(Mutex::new))?;
    if lock(&sitting).is_the_hosts() {
        visitor.must_be_host()?;
    }
    app.limits.moves.spend(id.to_owned())?;
    Ok(sitting)
}

/// Does work that may need the solver, when it is this request's turn.
async fn think(
    app: Arc<App>,
    work: impl FnOnce(&App) -> Reply<Value> + Send + 'static,
) -> Reply<Json<Value>> {
    let permit = Arc::clone(&app.limits.thinkers).acquire_owned().await;
    app.work(move |app| {
        // Held here, so that a request that is dropped still counts.
        let _permit = permit;
        work(app).map(Json)
    })
    .await
}
