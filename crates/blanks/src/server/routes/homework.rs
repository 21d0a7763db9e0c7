//! Sending a list home. Its files are made from the one-file page, which is
//! not part of this program and may not be there.

use std::path::PathBuf;

use axum::extract::State;
use axum::response::Response;
use axum::{Extension, Json};
use blanks_app::homework::{
    HomeworkAddress, HomeworkForm, HomeworkOffer, Template,
};

use crate::server::assets::attachment;
use crate::server::extract::{Path, Query};
use crate::server::fault::Reply;
use crate::server::guard::Visiting;
use crate::server::state::Served;

pub async fn offer(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
    Query(address): Query<HomeworkAddress>,
) -> Reply<Json<HomeworkOffer>> {
    let offer = server.work(move |it| {
        Ok(it.app.homework(&id)?.offer(address, template(), visitor.words)?)
    });
    offer.await.map(Json)
}

pub async fn file(
    State(server): Served,
    Path((id, form)): Path<(String, HomeworkForm)>,
) -> Reply<Response> {
    let file = server
        .work(move |it| Ok(it.app.homework(&id)?.file(form, &template()?)));
    file.await.map(attachment)
}

/// Read each time, so that the page can be added while the server runs.
fn template() -> blanks_app::Result<Template> {
    let page = page_path().and_then(|it| std::fs::read_to_string(it).ok());
    Template::within(page.as_deref())
}

fn page_path() -> Option<PathBuf> {
    let named = std::env::var_os("BLANKS_PAGE").filter(|it| !it.is_empty());
    let beside =
        || Some(std::env::current_exe().ok()?.with_file_name("blanks.html"));
    named.map(PathBuf::from).or_else(beside)
}
