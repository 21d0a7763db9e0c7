//! The routes that every kind of room shares.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::response::Response;
use axum::{Extension, Json};
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Audience, Opening, Room};
use crate::store::{SavedRoom, Store};
use crate::web::app::{App, Shared};
use crate::web::fault::{Fault, Reply};
use crate::web::guard::Visitor;
use crate::web::{limits, live, show};

/// A request for a seat.
#[derive(Deserialize)]
pub struct Knock {
    code: String,
    nickname: String,
}

/// What the host can do in any kind of room.
#[derive(Deserialize)]
#[serde(tag = "command", rename_all = "snake_case")]
enum Housekeeping {
    Close,
    Remove { nickname: String },
}

fn heading(room: &SavedRoom) -> Value {
    json!({
        "id": room.id,
        "kind": room.kind,
        "title": room.title,
        "code": room.code,
        "started": room.started,
        "open": room.open,
    })
}

/// Every room, the latest first.
pub async fn all(State(app): Shared) -> Reply<Json<Vec<Value>>> {
    let rooms = app.work(|app| app.database.with(Store::rooms)).await?;
    Ok(Json(rooms.iter().rev().map(heading).collect()))
}

/// Opens a room.
pub async fn open(
    State(app): Shared,
    Json(opening): Json<Opening>,
) -> Reply<Json<Value>> {
    app.work(move |app| Ok(Json(heading(&app.open_room(&opening)?)))).await
}

/// The host's view.
pub async fn view(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Json<Value>> {
    app.work(move |app| app.room(&id)?.view(&Audience::Host).map(Json)).await
}

/// Carries out the host's command. The reply is empty, since the command may
/// have come from the projected page.
pub async fn command(
    State(app): Shared,
    Path(id): Path<String>,
    Json(command): Json<Value>,
) -> Reply<Json<()>> {
    app.work(move |app| {
        let (room, database) = (app.room(&id)?, &app.database);
        match Housekeeping::deserialize(&command) {
            Ok(Housekeeping::Close) => room.close(database),
            Ok(Housekeeping::Remove { nickname }) => {
                room.remove(&nickname, database)
            }
            Err(_) => room.obey(&Audience::Host, command, database),
        }
    })
    .await
    .map(Json)
}

/// Deletes a room with its results.
pub async fn delete(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Json<()>> {
    app.work(move |app| {
        app.room(&id)?.close(&app.database)?;
        app.database.with(|store| store.delete_room(&id))?;
        app.rooms.unload(&id);
        Ok(Json(()))
    })
    .await
}

/// How players find a room: an address, and a QR code that has the code too.
pub async fn invitation(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Json<Value>> {
    app.work(move |app| {
        let code = app.room(&id)?.read(|room, _| room.code.clone());
        let shared = app.address.shared();
        let address = shared.clone().unwrap_or_else(|| app.address.local());
        let link = format!("{address}/join#{code}");
        let qr = QrCode::new(&link).map_err(|why| anyhow::anyhow!("{why}"))?;
        Ok(Json(json!({
            "code": code,
            "address": address,
            "link": link,
            "shared": shared.is_some(),
            "qr": qr.render::<svg::Color>().module_dimensions(1, 1).build(),
        })))
    })
    .await
}

/// The host's view, live.
pub async fn host_events(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Response> {
    let room = Arc::clone(&app).work(move |app| app.room(&id)).await?;
    Ok(events(app, room, Audience::Host, ()))
}

/// The view for a screen that everyone can see, live.
pub async fn stage_events(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Response> {
    let room = Arc::clone(&app).work(move |app| app.room(&id)).await?;
    Ok(events(app, room, Audience::Stage, ()))
}

/// A player's view, live.
pub async fn seat_events(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Response> {
    let seat = Audience::Seat(id.clone());
    let room = Arc::clone(&app).work(move |app| app.room_of_seat(&id)).await?;
    let permit = Arc::clone(&app.limits.streams).try_acquire_owned();
    Ok(events(app, room, seat, permit.map_err(|_| limits::too_many())?))
}

/// A stream of an audience's views, which keeps `held` for as long as it runs.
fn events(
    app: Arc<App>,
    room: Arc<Room>,
    audience: Audience,
    held: impl Send + Sync + 'static,
) -> Response {
    let held = (held, show::keep_pace(&app, &room));
    live::stream(app, room.watch(&audience), move || {
        let _held = &held;
        room.view(&audience)
    })
}

/// Seats a player in the room that their code means.
pub async fn join(
    State(app): Shared,
    Extension(Visitor { address, .. }): Extension<Visitor>,
    Json(knock): Json<Knock>,
) -> Reply<Json<Value>> {
    app.work(move |app| {
        // Paid in advance, or a guesser could tell a right code by its reply.
        app.limits.wrong_codes.spend(address)?;
        let wrong = "No room has that code. Please check it and try again.";
        let saved = app.room_with_code(&knock.code)?;
        let saved = saved.ok_or_else(|| Fault::missing(wrong))?;
        app.limits.wrong_codes.refund(&address);
        app.limits.beginnings.spend(address)?;
        let id = app.room(&saved.id)?.join(&knock.nickname, &app.database)?;
        Ok(Json(json!({ "id": id, "kind": saved.kind })))
    })
    .await
}

/// A player's view.
pub async fn seat(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Json<Value>> {
    app.work(move |app| app.room_of_seat(&id)?.view(&Audience::Seat(id)))
        .await
        .map(Json)
}

/// Carries out a player's command, and gives their view.
pub async fn seat_command(
    State(app): Shared,
    Path(id): Path<String>,
    Json(command): Json<Value>,
) -> Reply<Json<Value>> {
    app.work(move |app| {
        let (room, seat) = (app.room_of_seat(&id)?, Audience::Seat(id));
        room.obey(&seat, command, &app.database)?;
        room.view(&seat).map(Json)
    })
    .await
}
