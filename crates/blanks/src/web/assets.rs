//! The pages, their files and the figures: the same for every visitor.

use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use blanks_core::figure::{Drawing, Figure, MAX_MISSES};
use maud::{DOCTYPE, PreEscaped, html};

use super::app::App;
use super::fault::Fault;

#[derive(rust_embed::Embed)]
#[folder = "src/web/static"]
struct Files;

/// Each page's address, name and title. Its content is `pages/NAME.html`, and
/// its script is `pages/NAME.js`.
const PAGES: &[(&str, &str, &str)] = &[
    ("/", "home", "Blanks"),
    ("/play", "play", "Play · Blanks"),
    ("/list", "list", "Word list · Blanks"),
    ("/projector", "projector", "Projector · Blanks"),
    ("/class", "class", "Class · Blanks"),
    ("/results", "results", "Results · Blanks"),
    ("/join", "join", "Join · Blanks"),
    ("/pupil", "pupil", "Your words · Blanks"),
    ("/show", "show", "Set up The Blanks Show"),
    ("/stage", "stage", "The Blanks Show"),
    ("/desk", "desk", "Host's desk · Blanks"),
    ("/podium", "podium", "Your podium · Blanks"),
];

/// A route for each page.
pub fn pages() -> Router<Arc<App>> {
    PAGES.iter().fold(Router::new(), |router, &(path, name, title)| {
        router.route(path, get(move || async move { page(name, title) }))
    })
}

fn page(name: &str, title: &str) -> Html<String> {
    let file = Files::get(&format!("pages/{name}.html"));
    let content = file.map(|file| file.data).unwrap_or_default();
    let script = format!("pages/{name}.js");
    let page = html! {
        (DOCTYPE)
        html lang="en-GB" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                link rel="icon" href="/static/icon.svg";
                link rel="stylesheet" href="/static/styles/all.css";
                @if Files::get(&script).is_some() {
                    script type="module" src={ "/static/" (script) } {}
                }
            }
            body class={ "page-" (name) } {
                (masthead())
                (PreEscaped(String::from_utf8_lossy(&content)))
            }
        }
    };
    Html(page.into_string())
}

fn masthead() -> maud::Markup {
    html! {
        header.masthead {
            a.logo href="/" aria-label="Blanks: home" {
                @for letter in "BLANKS".chars() { span { (letter) } }
            }
            p #connection role="status" {}
            p #trouble role="alert" {}
            noscript { p.notice { "Blanks needs JavaScript. Please turn it on." } }
        }
    }
}

/// What any other address leads to.
pub async fn not_found(uri: Uri) -> Response {
    match uri.path().starts_with("/api/") {
        true => Fault::missing("There is no such route.").into_response(),
        false => {
            (StatusCode::NOT_FOUND, page("missing", "Not found · Blanks"))
                .into_response()
        }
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
        return Fault::missing("There is no such file.").into_response();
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

/// The address of a drawing.
pub fn figure_url(Drawing { figure, limit, misses, .. }: Drawing) -> String {
    format!("/figures/{figure}/{limit}/{misses}")
}

/// A figure after so many misses.
pub async fn figure(
    Path((figure, limit, misses)): Path<(Figure, u32, u32)>,
) -> Response {
    if !(1..=MAX_MISSES).contains(&limit) || misses > limit {
        return Fault::missing("There is no such figure.").into_response();
    }
    let headers = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CACHE_CONTROL, "max-age=3600"),
    ];
    let drawing = Drawing { figure, vanish: false, misses, limit };
    (headers, drawing.svg()).into_response()
}

/// Rows as a CSV file to download. The mark at its start tells spreadsheets
/// that it is UTF-8.
pub fn spreadsheet(
    name: &str,
    rows: Vec<Vec<String>>,
) -> Result<Response, Fault> {
    let csv =
        ["\u{feff}".as_bytes(), &crate::spreadsheet::csv(rows)?].concat();
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    let name: String = name.bytes().map(escape).collect();
    let disposition = format!("attachment; filename*=UTF-8''{name}.csv");
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, &disposition),
    ];
    Ok((headers, csv).into_response())
}
