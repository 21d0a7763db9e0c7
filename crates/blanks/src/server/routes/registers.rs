//! Registers and their terms, which are the host's alone.

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use blanks_app::fields;
use blanks_app::lists::ListReceipt;
use blanks_app::register::{RegisterHeading, TermView};
use blanks_app::room::Reach;

use crate::server::assets::attachment;
use crate::server::extract::{JsonBody, Path};
use crate::server::fault::Reply;
use crate::server::state::{Served, Server};

pub async fn all(State(server): Served) -> Reply<Json<Vec<RegisterHeading>>> {
    server.work(|it| Ok(Json(it.app.registers()?))).await
}

pub async fn add(
    State(server): Served,
    JsonBody(body): JsonBody,
) -> Reply<Json<RegisterHeading>> {
    let request = fields::from_json(&body)?;
    server.work(move |it| Ok(Json(it.app.add_register(request)?))).await
}

pub async fn term(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Json<TermView>> {
    server.work(move |it| Ok(Json(it.app.term_view(&id)?))).await
}

/// Changes a register, and gives its term.
pub async fn command(
    State(server): Served,
    Path(id): Path<String>,
    JsonBody(body): JsonBody,
) -> Reply<Json<TermView>> {
    let command = fields::command(&body)?;
    let term = server.work(move |it| {
        telling_classes(it, &id, || it.app.change_register(&id, command))?;
        Ok(Json(it.app.term_view(&id)?))
    });
    term.await
}

pub async fn delete(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Json<()>> {
    let done = server.work(move |it| {
        telling_classes(it, &id, || it.app.delete_register(&id)).map(Json)
    });
    done.await
}

pub async fn csv(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Response> {
    server.work(move |it| Ok(attachment(it.app.term_download(&id)?))).await
}

pub async fn revision(
    State(server): Served,
    Path(id): Path<String>,
    JsonBody(body): JsonBody,
) -> Reply<Json<ListReceipt>> {
    let request = fields::from_json(&body)?;
    server.work(move |it| Ok(Json(it.app.add_revision(&id, request)?))).await
}

/// Makes a change that any of a register's classes may show.
fn telling_classes(
    server: &Server,
    register: &str,
    change: impl FnOnce() -> blanks_app::Result<()>,
) -> Reply<()> {
    let (classes, outcome) = (server.app.classes_of(register)?, change());
    for class in classes {
        server.audiences.tell(&class.id, Reach::Everyone);
    }
    Ok(outcome?)
}
