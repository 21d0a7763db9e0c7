//! What a room's code leads to: its door, a new seat, or a claim to one.

use axum::extract::State;
use axum::{Extension, Json};
use blanks_app::room::{ClaimState, Door, JoinRequest, Joined, Reach, Room};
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
        if visitor.afar.is_none() {
            it.limits.beginnings.spend(visitor.address)?;
        }
        let (joined, reach) =
            seating(it, visitor, &id, |room| room.join(&it.app, &request))?;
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
        let state =
            seating(it, visitor, &id, |room| room.claim(&it.app, &request))?;
        it.audiences.tell(&id, Reach::Host);
        Ok(Json(state))
    });
    state.await
}

/// Does what may add a seat to a room. One guest from afar cannot fill it.
fn seating<T>(
    server: &Server,
    visitor: Visitor,
    id: &str,
    enter: impl FnOnce(&mut Room) -> blanks_app::Result<T>,
) -> Reply<T> {
    let (shared, seats) = (server.app.room(id)?, &server.limits.guest_seats);
    let (mut room, guest) =
        (lock(&shared), visitor.afar.and_then(|it| it.address));
    guest.map(|it| seats.spend(it)).transpose()?;
    let before = room.players();
    let entered = enter(&mut room);
    guest.filter(|_| room.players() == before).inspect(|it| seats.refund(it));
    Ok(entered?)
}

/// The key of the open room that a code means.
fn room_with_code(
    server: &Server,
    visitor: Visitor,
    code: &str,
) -> Reply<String> {
    if let Some(guest) = visitor.afar
        && let Ok(room) = server.app.room_with_code(code)
        && guest.is_invited_to(&room)
    {
        return Ok(room);
    }
    // Paid in advance, or a guesser could tell a right code by its reply.
    server.limits.wrong_codes.spend(visitor.address)?;
    let room = server.app.room_with_code(code)?;
    server.limits.wrong_codes.refund(&visitor.address);
    Ok(room)
}
