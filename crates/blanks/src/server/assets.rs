//! The pages, their files and the figures: the same for every visitor.

use std::sync::Arc;

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use blanks_app::table::Download;
use blanks_app::words::{Catalogue, Message};
use blanks_core::figure::{Drawing, Figure, MAX_MISSES};
use maud::{DOCTYPE, PreEscaped, html};

use super::extract::Path;
use super::fault::{Fault, Reply};
use super::guard::Visiting;
use super::state::Server;

#[derive(rust_embed::Embed)]
#[folder = "static"]
struct Files;

/// Each page's name, which is also its address. Its content is
/// `pages/NAME.html`, and its script is `pages/NAME.js`.
const PAGES: [&str; 12] = [
    "home",
    "play",
    "list",
    "projector",
    "class",
    "results",
    "join",
    "pupil",
    "show",
    "stage",
    "desk",
    "podium",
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
    let labels = words.labels();
    let json = serde_json::to_string(&labels).unwrap_or_default();
    let page = html! {
        (DOCTYPE)
        html lang=(words.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (labels[&*format!("title-{name}")]) }
                link rel="icon" href="/static/icon.svg";
                link rel="stylesheet" href="/static/styles/all.css";
                script #labels type="application/json" {
                    (PreEscaped(json.replace('<', "\\u003c")))
                }
                script type="module" src={ "/static/pages/" (name) ".js" } {}
            }
            body class={ "page-" (name) } {
                (masthead(words))
                (PreEscaped(String::from_utf8_lossy(&content)))
            }
        }
    };
    Html(page.into_string())
}

fn masthead(words: &Catalogue) -> maud::Markup {
    let say = |id| words.say(Message::named(id));
    html! {
        header.masthead {
            a.logo href="/" aria-label=(say("page-home-link")) {
                @for letter in "BLANKS".chars() { span { (letter) } }
            }
            p #connection role="status" {}
            p #trouble role="alert" {}
            p #unsaved .notice role="alert" hidden {}
            p #too-old .notice { (say("page-too-old")) }
            noscript { p.notice { (say("page-needs-scripts")) } }
        }
    }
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
    Path((figure, limit, misses)): Path<(Figure, u32, u32)>,
) -> Reply<Response> {
    if !(1..=MAX_MISSES).contains(&limit) || misses > limit {
        return Err(Fault::NoFigure);
    }
    let headers = [
        (header::CONTENT_TYPE, "image/svg+xml"),
        (header::CACHE_CONTROL, "max-age=3600"),
        (header::VARY, "accept-language"),
    ];
    let drawing = Drawing { figure, vanish: false, misses, limit };
    Ok((headers, drawing.svg(&visitor.words.say(drawing))).into_response())
}

/// A spreadsheet for the browser to save.
pub fn attachment(Download { name, bytes }: Download) -> Response {
    let escape = |byte: u8| match byte.is_ascii_alphanumeric() || byte == b'.'
    {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    let name: String = name.bytes().map(escape).collect();
    let disposition = format!("attachment; filename*=UTF-8''{name}");
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, &disposition),
    ];
    (headers, bytes).into_response()
}
