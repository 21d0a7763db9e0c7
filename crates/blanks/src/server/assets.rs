//! The pages and their files: the same for every visitor.

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use blanks_app::api::{Reply, no_route};
use blanks_app::shell::Shell;
use blanks_app::words::Catalogue;
use maud::html;

use super::fault::{Outcome, response};
use super::guard::Visiting;
use super::state::Server;

#[derive(rust_embed::Embed)]
#[folder = "static"]
struct Files;

/// Each page's name, which is also its address. Its content is
/// `pages/NAME.html`, and its script is `pages/NAME.js`.
const PAGES: [&str; 18] = [
    "home",
    "teach",
    "play",
    "list",
    "projector",
    "cards",
    "class",
    "results",
    "term",
    "hand-in",
    "join",
    "pupil",
    "show",
    "stage",
    "desk",
    "podium",
    "solver",
    "homework",
];

/// A route for each page.
pub fn pages() -> Router<Arc<Server>> {
    PAGES.into_iter().fold(Router::new(), |router, name| {
        let path = format!("/{}", if name == "home" { "" } else { name });
        let serve =
            move |Extension(it): Visiting| async move { page(name, it.words) };
        router.route(&path, get(serve))
    })
}

fn page(name: &str, words: &Catalogue) -> Html<String> {
    let file = Files::get(&format!("pages/{name}.html"));
    let content = file.map(|file| file.data).unwrap_or_default();
    let links = html! {
        link rel="icon" href="/static/icon.svg";
        link rel="stylesheet" href="/static/styles/all.css";
        script type="module" src={ "/static/pages/" (name) ".js" } {}
        script type="module" src="/static/served.js" {}
    };
    let content = &String::from_utf8_lossy(&content);
    Html(Shell { name, links: &links.0, content }.html(words))
}

/// What any other address leads to.
pub async fn not_found(Extension(visitor): Visiting) -> Response {
    (StatusCode::NOT_FOUND, page("missing", visitor.words)).into_response()
}

/// A script, a style sheet, a font or a picture.
pub async fn file(uri: Uri, headers: HeaderMap) -> Outcome<Response> {
    let path = uri.path().trim_start_matches("/static/");
    let file = Files::get(path).ok_or_else(no_route)?;
    let hash = file.metadata.sha256_hash();
    let tag: String = hash[..8].iter().map(|b| format!("{b:02x}")).collect();
    let tag = format!("\"{tag}\"");
    let caching = [(header::ETAG, &*tag), (header::CACHE_CONTROL, "no-cache")];
    if headers.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    Ok((caching, response(Reply::file(path, file.data))).into_response())
}
