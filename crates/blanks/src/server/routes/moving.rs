//! A list as a file with its settings, out and in.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use blanks_app::lists::ListReceipt;

use crate::server::assets::attachment;
use crate::server::extract::{Path, Upload};
use crate::server::fault::Reply;
use crate::server::state::Served;

pub async fn download(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Response> {
    server.work(move |it| Ok(attachment(it.app.list_file(&id)?))).await
}

pub async fn add(
    State(server): Served,
    Upload(bytes): Upload,
) -> Reply<Json<ListReceipt>> {
    server.work(move |it| Ok(Json(it.app.add_list_file(&bytes)?))).await
}
