//! The pages, their files and the figures: the same for every visitor.

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use blanks_app::shell::{self, Page};
use blanks_app::table::Download;
use blanks_app::words::Catalogue;
use blanks_core::figure::Figure;
use maud::html;

use super::extract::Path;
use super::fault::{Fault, Reply};
use super::guard::Visiting;
use super::state::Server;

#[derive(rust_embed::Embed)]
#[folder = "static"]
struct Files;

/// Each page's name, which is also its address. Its content is
/// `pages/NAME.html`, and its script is `pages/NAME.js`.
const PAGES: [&str; 14] = [
    "home",
    "play",
    "list",
    "projector",
    "class",
    "results",
    "term",
    "join",
    "pupil",
    "show",
    "stage",
    "desk",
    "podium",
    "solver",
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
        link rel="modulepreload" href={ "/static/pages/" (name) ".js" };
        script type="module" src="/static/served.js" {}
    };
    let (links, content) = (&links.0, &String::from_utf8_lossy(&content));
    Html(Page { name, links, content }.html(words))
}

/// What any other address leads to.
pub async fn not_found(Extension(visitor): Visiting, uri: Uri) -> Response {
    match uri.path().starts_with("/api/") {
        true => Fault::NoRoute.into_response(),
        false => (StatusCode::NOT_FOUND, page("missing", visitor.words))
            .into_response(),
    }
}

/// A script, a style sheet, a font or a picture.
pub async fn file(Path(path): Path<String>, headers: HeaderMap) -> Response {
    let kind = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let Some(file) = Files::get(&path) else {
        return Fault::NoRoute.into_response();
    };
    let hash = file.metadata.sha256_hash();
    let tag: String = hash[..8].iter().map(|b| format!("{b:02x}")).collect();
    let tag = format!("\"{tag}\"");
    let caching = [(header::ETAG, &*tag), (header::CACHE_CONTROL, "no-cache")];
    match headers.get(header::IF_NONE_MATCH).is_some_and(|held| *held == tag) {
        true => (StatusCode::NOT_MODIFIED, caching).into_response(),
        false => (caching, [(header::CONTENT_TYPE, kind)], file.data)
            .into_response(),
    }
}

/// A figure after so many misses.
pub async fn figure(
    Extension(visitor): Visiting,
    Path((figure, limit, moment)): Path<(Figure, u32, String)>,
) -> Reply<Response> {
    let drawing = (figure, limit, &*moment);
    let headers = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CACHE_CONTROL, "max-age=3600"),
        (header::VARY, "accept-language"),
    ];
    Ok((headers, shell::figure(drawing, visitor.words)?).into_response())
}

/// A file for the browser to save.
pub fn attachment(file: Download) -> Response {
    (file.headers(), file.bytes).into_response()
}
