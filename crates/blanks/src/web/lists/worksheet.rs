//! A saved list on paper.

use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use serde::Deserialize;

use crate::print::{Sheet, render};
use crate::web::app::Shared;
use crate::web::fault::Reply;

/// A worksheet carries its own style, so that it can be saved as one file.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// What to print. A number out of bounds counts as the nearest bound.
#[derive(Deserialize)]
pub struct Choices {
    given: Option<u8>,
    #[serde(default)]
    bank: bool,
    versions: Option<usize>,
    count: Option<usize>,
    seed: Option<u64>,
}

/// The worksheet, as a page to print.
pub async fn worksheet(
    State(app): Shared,
    Path(id): Path<String>,
    Query(choices): Query<Choices>,
) -> Reply<Response> {
    app.work(move |app| {
        let (list, usual) = (app.shelved(&id)?, Sheet::default());
        let sheet = Sheet {
            title: list.title.clone(),
            given_percent: choices.given,
            word_bank: choices.bank,
            versions: choices.versions.unwrap_or(usual.versions),
            count: choices.count,
            seed: choices.seed.unwrap_or(usual.seed),
        };
        let page = Html(render(&list.stock.lexicon, &sheet));
        Ok(([(header::CONTENT_SECURITY_POLICY, POLICY)], page).into_response())
    })
    .await
}
