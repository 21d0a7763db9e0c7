//! What a room's code leads to: its door, a new seat, or a claim to one.

use axum::extract::State;
use axum::{Extension, Json};
use blanks_app::room::{ClaimState, Door, JoinRequest, Joined, Reach};
use blanks_app::{fields, lock};

use crate::server::extract::{JsonBody, Path};
use crate::server::fault::Reply;
use crate::server::guard::{Visiting, Visitor};
use crate::server::state::{Served, Server};

pub async fn door(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(code): Path<String>,
) -> Reply<Json<Door>> {
    let door = server.work(move |it| {
        let room = it.app.room(&room_with_code(it, visitor, &code)?)?;
        Ok(Json(lock(&room).door(&it.app)))
    });
    door.await
}

pub async fn join(
    State(server): Served,
    Extension(visitor): Visiting,
    JsonBody(body): JsonBody,
) -> Reply<Json<Joined>> {
    let request: JoinRequest = fields::from_json(&body)?;
    let joined = server.work(move |it| {
        let id = room_with_code(it, visitor, &request.code)?;
        it.limits.beginnings.spend(visitor.address)?;
        let (joined, reach) =
            lock(&*it.app.room(&id)?).join(&it.app, &request)?;
        it.audiences.tell(&id, reach);
        Ok(Json(joined))
    });
    joined.await
}

pub async fn claim(
    State(server): Served,
    Extension(visitor): Visiting,
    JsonBody(body): JsonBody,
) -> Reply<Json<ClaimState>> {
    let request: JoinRequest = fields::from_json(&body)?;
    let state = server.work(move |it| {
        let id = room_with_code(it, visitor, &request.code)?;
        let state = lock(&*it.app.room(&id)?).claim(&it.app, &request)?;
        it.audiences.tell(&id, Reach::Host);
        Ok(Json(state))
    });
    state.await
}

/// The key of the open room that a code means.
fn room_with_code(
    server: &Server,
    visitor: Visitor,
    code: &str,
) -> Reply<String> {
    // Paid in advance, or a guesser could tell a right code by its reply.
    server.limits.wrong_codes.spend(visitor.address)?;
    let room = server.app.room_with_code(code)?;
    server.limits.wrong_codes.refund(&visitor.address);
    Ok(room)
}
