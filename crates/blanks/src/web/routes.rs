//! Every route, in one table. `docs/routes.md` describes them.

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::routing::{get, post};

use super::app::App;
use super::rooms::routes as rooms;
use super::{assets, class, guard, home, host, limits, lists, show, solo};

/// The whole server.
pub fn all(app: Arc<App>) -> Router {
    let hosts = for_the_host().route_layer(from_fn(guard::host_only));
    for_anyone()
        .merge(hosts)
        .fallback(assets::not_found)
        .layer(DefaultBodyLimit::max(limits::BODY))
        .layer(from_fn_with_state(Arc::clone(&app), guard::everyone))
        .with_state(app)
}

fn for_anyone() -> Router<Arc<App>> {
    assets::pages()
        .route("/static/{*path}", get(assets::file))
        .route("/figures/{figure}/{limit}/{misses}", get(assets::figure))
        .route("/host/{key}", get(host::enter))
        .route("/api/home", get(home::overview))
        .route("/api/sittings", post(solo::begin))
        .route("/api/sittings/{id}", get(solo::view).post(solo::command))
        .route("/api/challenges", post(solo::challenge))
        .route("/api/seats", post(rooms::join))
        .route("/api/seats/{id}", get(rooms::seat).post(rooms::seat_command))
        .route("/api/seats/{id}/events", get(rooms::seat_events))
}

fn for_the_host() -> Router<Arc<App>> {
    let list = get(lists::view).put(lists::replace).delete(lists::delete);
    let room = get(rooms::view).post(rooms::command).delete(rooms::delete);
    Router::new()
        .route("/api/lists", get(lists::all).post(lists::add))
        .route("/api/lists/read", post(lists::read))
        .route("/api/lists/check", post(lists::check))
        .route("/api/lists/{id}", list)
        .layer(DefaultBodyLimit::max(limits::LIST_BODY))
        .route("/api/lists/{id}/csv", get(lists::csv))
        .route("/api/lists/{id}/worksheet", get(lists::worksheet))
        .route("/api/lists/{id}/show", get(show::preview))
        .route("/api/history", get(home::history))
        .route("/api/rooms", get(rooms::all).post(rooms::open))
        .route("/api/rooms/{id}", room)
        .route("/api/rooms/{id}/events", get(rooms::host_events))
        .route("/api/rooms/{id}/stage/events", get(rooms::stage_events))
        .route("/api/rooms/{id}/invitation", get(rooms::invitation))
        .route("/api/rooms/{id}/csv/{table}", get(class::csv))
}
