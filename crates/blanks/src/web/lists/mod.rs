//! The host's saved lists.

mod drafts;
mod saving;
mod worksheet;

pub use drafts::{check, read};
pub use saving::preload;
pub use worksheet::worksheet;

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;

use super::app::Shared;
use super::assets::spreadsheet;
use super::fault::Reply;
use super::scene::Table;
use crate::store::{ListEntry, ListHeading, SavedList, Store, new_id};

/// Every saved list, the latest first.
pub async fn all(State(app): Shared) -> Reply<Json<Vec<ListHeading>>> {
    app.work(|app| app.database.with(Store::list_headings).map(Json)).await
}

/// One list with its entries.
pub async fn view(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Json<SavedList>> {
    app.work(move |app| app.saved_list(&id).map(Json)).await
}

/// Saves a new list.
pub async fn add(
    State(app): Shared,
    Json(list): Json<SavedList>,
) -> Reply<Json<ListHeading>> {
    app.work(|app| saving::save(app, new_id(), list).map(Json)).await
}

/// Saves a list over an earlier one.
pub async fn replace(
    State(app): Shared,
    Path(id): Path<String>,
    Json(list): Json<SavedList>,
) -> Reply<Json<ListHeading>> {
    app.work(|app| {
        app.saved_list(&id)?;
        saving::save(app, id, list).map(Json)
    })
    .await
}

/// Deletes a list.
pub async fn delete(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Json<()>> {
    app.work(move |app| {
        app.database.with(|store| store.delete_list(&id))?;
        app.shelf.unload(&id);
        Ok(Json(()))
    })
    .await
}

/// A list as a file, which can be read again.
pub async fn csv(
    State(app): Shared,
    Path(id): Path<String>,
) -> Reply<Response> {
    app.work(move |app| {
        let SavedList { name, entries, .. } = app.saved_list(&id)?;
        let row = |ListEntry { text, clue, category }| {
            vec![text, clue.unwrap_or_default(), category.unwrap_or_default()]
        };
        let rows = entries.into_iter().map(row).collect();
        let table = Table { headings: &["word", "clue", "category"], rows };
        spreadsheet(&name, table.lines())
    })
    .await
}
