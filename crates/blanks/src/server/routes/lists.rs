//! The host's lists.

use axum::extract::State;
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Json};
use blanks_app::fields;
use blanks_app::lists::{
    ListCheck, ListHeading, ListReading, ListReceipt, ListView, ReadingHints,
    SavedList, Suggestion,
};
use blanks_app::show::ShowPreview;
use blanks_app::worksheet::NewSheet;

use crate::server::assets::attachment;
use crate::server::extract::{JsonBody, Path, Query, Upload};
use crate::server::fault::Reply;
use crate::server::guard::Visiting;
use crate::server::state::Served;

/// A worksheet carries its own style, so that it can be saved as one file.
const WORKSHEET_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub async fn all(State(server): Served) -> Reply<Json<Vec<ListHeading>>> {
    server.work(|it| Ok(Json(it.app.list_headings()?))).await
}

pub async fn view(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Json<ListView>> {
    server.work(move |it| Ok(Json(it.app.list_view(&id)?))).await
}

pub async fn add(
    State(server): Served,
    JsonBody(body): JsonBody,
) -> Reply<Json<ListReceipt>> {
    server
        .work(move |it| {
            let (list, edit) =
                (SavedList::from_json(&body)?, fields::from_json(&body)?);
            Ok(Json(it.app.add_list(list, edit)?))
        })
        .await
}

pub async fn split(
    State(server): Served,
    JsonBody(body): JsonBody,
) -> Reply<Json<Vec<ListReceipt>>> {
    server
        .work(move |it| {
            Ok(Json(it.app.add_list_in_parts(&SavedList::from_json(&body)?)?))
        })
        .await
}

pub async fn replace(
    State(server): Served,
    Path(id): Path<String>,
    JsonBody(body): JsonBody,
) -> Reply<Json<ListReceipt>> {
    server
        .work(move |it| {
            let (list, edit) =
                (SavedList::from_json(&body)?, fields::from_json(&body)?);
            Ok(Json(it.app.replace_list(&id, list, edit)?))
        })
        .await
}

pub async fn delete(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Json<()>> {
    server.work(move |it| Ok(Json(it.app.delete_list(&id)?))).await
}

pub async fn read(
    State(server): Served,
    Query(hints): Query<ReadingHints>,
    Upload(bytes): Upload,
) -> Reply<Json<ListReading>> {
    server.work(move |_| Ok(Json(ListReading::of(&bytes, hints)?))).await
}

pub async fn check(
    State(server): Served,
    JsonBody(body): JsonBody,
) -> Reply<Json<ListCheck>> {
    server.work(move |_| Ok(Json(SavedList::from_json(&body)?.check()?))).await
}

pub async fn clues(
    State(server): Served,
    JsonBody(body): JsonBody,
) -> Reply<Json<Vec<Suggestion>>> {
    server
        .work(move |_| Ok(Json(SavedList::from_json(&body)?.suggest_clues()?)))
        .await
}

pub async fn csv(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Response> {
    server.work(move |it| Ok(attachment(it.app.list_download(&id)?))).await
}

pub async fn worksheet(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
    Query(request): Query<NewSheet>,
) -> Reply<Response> {
    let page = server
        .work(move |it| Ok(it.app.worksheet(&id, &request, visitor.words)?));
    let policy = [(header::CONTENT_SECURITY_POLICY, WORKSHEET_POLICY)];
    Ok((policy, Html(page.await?)).into_response())
}

pub async fn show(
    State(server): Served,
    Path(id): Path<String>,
) -> Reply<Json<ShowPreview>> {
    server.work(move |it| Ok(Json(it.app.show_preview(&id)?))).await
}
