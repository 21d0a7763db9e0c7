//! Every route, in one table. `docs/routes.md` describes them.

mod homework;
mod joining;
mod lists;
mod moving;
mod network;
mod registers;
mod rooms;
mod shows;
mod sittings;
mod solver;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use blanks_app::home::{Home, ProjectorHeading, Totals};

use super::fault::Reply;
use super::guard::Visiting;
use super::state::{Served, Server};
use super::{assets, guard, host, limits};

/// The whole server.
pub fn all(server: Arc<Server>) -> Router {
    let hosts = for_the_host().route_layer(from_fn(guard::host_only));
    for_anyone()
        .merge(hosts)
        .fallback(assets::not_found)
        .layer(DefaultBodyLimit::max(limits::BODY))
        .layer(from_fn_with_state(Arc::clone(&server), guard::everyone))
        .with_state(server)
}

fn for_anyone() -> Router<Arc<Server>> {
    assets::pages()
        .route("/static/{*path}", get(assets::file))
        .route("/figures/{figure}/{limit}/{misses}", get(assets::figure))
        .route("/host/{key}", get(host::enter))
        .route("/api/home", get(home))
        .route("/api/sittings", post(sittings::begin))
        .route(
            "/api/sittings/{id}",
            get(sittings::view).post(sittings::command),
        )
        .route("/api/challenges", post(sittings::challenge))
        .route("/api/solver", post(solver::solve))
        .route("/api/doors/{code}", get(joining::door))
        .route("/api/claims", post(joining::claim))
        .route("/api/seats", post(joining::join))
        .route("/api/seats/{id}", get(rooms::seat).post(rooms::seat_command))
        .route("/api/seats/{id}/events", get(rooms::seat_events))
}

fn for_the_host() -> Router<Arc<Server>> {
    let list = get(lists::view).put(lists::replace).delete(lists::delete);
    let room = get(rooms::view).post(rooms::command).delete(rooms::delete);
    let register = get(registers::term)
        .post(registers::command)
        .delete(registers::delete);
    Router::new()
        .route("/api/lists", get(lists::all).post(lists::add))
        .route("/api/lists/read", post(lists::read))
        .route("/api/lists/split", post(lists::split))
        .route("/api/lists/check", post(lists::check))
        .route("/api/lists/clues", post(lists::clues))
        .route("/api/lists/file", post(moving::add))
        .route("/api/lists/{id}", list)
        .route("/api/shows/plan", post(shows::plan))
        .route("/api/rooms", get(rooms::all).post(rooms::open))
        .layer(DefaultBodyLimit::max(limits::LIST_BODY))
        .route("/api/lists/{id}/csv", get(lists::csv))
        .route("/api/lists/{id}/worksheet", get(lists::worksheet))
        .route("/api/lists/{id}/show", get(lists::show))
        .route("/api/lists/{id}/file", get(moving::download))
        .route("/api/lists/{id}/homework", get(homework::offer))
        .route("/api/lists/{id}/homework/{form}", get(homework::file))
        .route("/api/history", get(history))
        .route("/api/network", get(network::view).put(network::choose))
        .route("/api/solver/switch", get(solver::switch).put(solver::turn))
        .route("/api/projectors", get(projectors))
        .route("/api/registers", get(registers::all).post(registers::add))
        .route("/api/registers/{id}", register)
        .route("/api/registers/{id}/csv", get(registers::csv))
        .route("/api/registers/{id}/revision", post(registers::revision))
        .route("/api/shows/settings", post(shows::settings))
        .route("/api/rooms/{id}", room)
        .route("/api/rooms/{id}/events", get(rooms::host_events))
        .route("/api/rooms/{id}/stage/events", get(rooms::stage_events))
        .route("/api/rooms/{id}/invitation", get(rooms::invitation))
        .route("/api/rooms/{id}/csv/{table}", get(rooms::csv))
}

async fn home(
    State(server): Served,
    Extension(visitor): Visiting,
) -> Reply<Json<Home>> {
    server.work(move |it| Ok(Json(it.app.home(visitor.is_host)))).await
}

async fn history(State(server): Served) -> Reply<Json<Totals>> {
    server.work(|it| Ok(Json(it.app.totals()))).await
}

async fn projectors(
    State(server): Served,
) -> Reply<Json<Vec<ProjectorHeading>>> {
    server.work(|it| Ok(Json(it.app.projectors()?))).await
}
