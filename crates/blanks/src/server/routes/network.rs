//! The host's choice of who may connect, and of the address to give them.

use axum::Json;
use axum::extract::State;
use blanks_app::fields;
use blanks_app::invitation::{Network, NetworkChoice};

use crate::server::extract::JsonBody;
use crate::server::fault::Reply;
use crate::server::state::Served;

pub async fn view(State(server): Served) -> Reply<Json<Network>> {
    server.work(|it| Ok(Json(it.address.network()))).await
}

pub async fn choose(
    State(server): Served,
    JsonBody(body): JsonBody,
) -> Reply<Json<Network>> {
    let NetworkChoice { lan, address } = fields::from_json(&body)?;
    if let Some(address) = address {
        server.work(move |it| Ok(it.address.prefer(address)?)).await?;
    }
    if lan != server.address.is_shared() {
        server.switch.turn(lan).await?;
    }
    view(State(server)).await
}
