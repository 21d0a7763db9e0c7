//! The routes that every kind of room shares.

use axum::extract::State;
use axum::response::Response;
use axum::{Extension, Json};
use blanks_app::invitation::{Invitation, Whereabouts};
use blanks_app::room::{
    NewRoom, Reach, ResultsBy, RoomHeading, RoomView, Viewer,
};
use blanks_app::{fields, lock};
use serde::Deserialize;

use crate::server::assets::attachment;
use crate::server::extract::{JsonBody, Path, Query};
use crate::server::fault::Reply;
use crate::server::guard::Visiting;
use crate::server::live;
use crate::server::public::Invite;
use crate::server::state::{Served, Server};

/// How many rooms are wanted, if not all.
#[derive(Deserialize)]
pub struct Latest {
    latest: Option<usize>,
}

pub async fn all(
    State(server): Served,
    Query(most): Query<Latest>,
) -> Reply<Json<Vec<RoomHeading>>> {
    server.work(move |it| Ok(Json(it.app.rooms(most.latest)?))).await
}

pub async fn open(
    State(server): Served,
    JsonBody(body): JsonBody,
) -> Reply<Json<RoomHeading>> {
    server
        .work(move |it| {
            Ok(Json(it.app.open_room(&NewRoom::from_json(&body)?)?))
        })
        .await
}

pub async fn view(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Reply<Json<RoomView>> {
    let view = server.work(move |it| {
        Ok(lock(&*it.app.room(&id)?).view(
            &it.app,
            &Viewer::Host,
            visitor.words,
        )?)
    });
    view.await.map(Json)
}

/// The reply is empty, since the command may have come from the stage.
pub async fn command(
    State(server): Served,
    Path(id): Path<String>,
    JsonBody(body): JsonBody,
) -> Reply<Json<()>> {
    let done = server.work(move |it| {
        let (room, order) = (it.app.room(&id)?, fields::command(&body)?);
        let reach = lock(&room).obey_host(&it.app, order)?;
        it.audiences.tell(&id, reach);
        Ok(Json(()))
    });
    done.await
}

pub async fn delete(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Json<()>> {
    let done = server.work(move |it| {
        it.app.delete_room(&id)?;
        it.audiences.tell(&id, Reach::Everyone);
        Ok(Json(()))
    });
    done.await
}

pub async fn invitation(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Json<Invitation>> {
    let made = server.work(move |it| {
        let code = lock(&*it.app.room(&id)?).heading().code.clone();
        Ok(Json(match &it.address.public {
            Some(public) => {
                let place =
                    Whereabouts { address: public.address(), shared: true };
                Invitation::new(code, place, &Invite::query(&id))
            }
            None => Invitation::new(code, it.address.whereabouts(), ""),
        }))
    });
    made.await
}

pub async fn csv(
    State(server): Served,
    Path((id, by)): Path<(String, ResultsBy)>,
) -> Reply<Response> {
    server
        .work(move |it| Ok(attachment(lock(&*it.app.room(&id)?).results(by)?)))
        .await
}

pub async fn host_events(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Reply<Response> {
    live::stream(server, id, Viewer::Host, visitor).await
}

pub async fn stage_events(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Reply<Response> {
    live::stream(server, id, Viewer::Stage, visitor).await
}

pub async fn seat_events(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(seat): Path<String>,
) -> Reply<Response> {
    let viewer = Viewer::Seat(seat.clone());
    let room = server.work(move |it| room_of(it, &seat)).await?;
    live::stream(server, room, viewer, visitor).await
}

pub async fn seat(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(seat): Path<String>,
) -> Reply<Json<RoomView>> {
    let view = server.work(move |it| {
        let room = it.app.room(&room_of(it, &seat)?)?;
        Ok(Json(lock(&room).view(
            &it.app,
            &Viewer::Seat(seat),
            visitor.words,
        )?))
    });
    view.await
}

/// Carries out a player's command, and gives their view.
pub async fn seat_command(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(seat): Path<String>,
    JsonBody(body): JsonBody,
) -> Reply<Json<RoomView>> {
    let view = server.work(move |it| {
        let id = room_of(it, &seat)?;
        let shared = it.app.room(&id)?;
        let mut room = lock(&shared);
        it.audiences.tell(&id, room.obey_seat(&it.app, &seat, &body)?);
        Ok(Json(room.view(&it.app, &Viewer::Seat(seat), visitor.words)?))
    });
    view.await
}

/// The key of a seat's room, at the cost of one of that seat's requests.
fn room_of(server: &Server, seat: &str) -> Reply<String> {
    let room = server.app.room_of_seat(seat)?;
    server.limits.moves.spend(seat.to_owned())?;
    Ok(room)
}
