//! Why a request came to nothing. The server's own faults get their statuses
//! here, and the application layer's errors bring theirs.

use std::fmt::Display;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use blanks_app::Error;
use blanks_app::words::{Catalogue, Message};
use maud::{DOCTYPE, html};
use serde::Serialize;

use crate::output::notice;

const PAGE_POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
const PAGE_STYLE: &str = "html { color-scheme: light dark; padding: 1em; \
    font: 1.1em/1.4 system-ui, sans-serif } \
    main { max-width: 30em; margin: 10vh auto }";

/// What a request comes to.
pub type Reply<T> = Result<T, Fault>;

/// A request that changed nothing.
#[derive(Clone, Debug)]
pub enum Fault {
    /// The application layer's reason.
    App(Error),
    /// Its `Host` could be a stranger's name.
    WrongAddress,
    /// It came from another device, and the host lets none join.
    NotShared,
    /// It came from afar, and is for more than joining or playing.
    NotPublic,
    /// It came from another site's page.
    OtherSite,
    /// There is no such route or file.
    NoRoute,
    /// Its body is not marked as JSON.
    NotJson,
    /// Its body is over the limit.
    TooLarge,
    /// It met a limit that waiting will lift.
    TooMany,
    /// It took too long.
    TooSlow,
    /// Something went wrong that the host's terminal has been told of.
    Broken,
}

#[derive(Serialize)]
struct Failed {
    error: String,
}

impl Fault {
    /// The cause may name files or quote secrets, so it goes to the terminal.
    pub fn broken(cause: impl Display) -> Self {
        notice(format_args!("A request failed: {cause}."));
        Self::Broken
    }

    /// The reply, in the viewer's language.
    pub fn worded(&self, words: &Catalogue) -> Response {
        let (status, message) = self.parts();
        let wait = matches!(self, Self::TooMany)
            .then_some([(header::RETRY_AFTER, "1")]);
        (status, wait, Json(Failed { error: words.say(message) }))
            .into_response()
    }

    /// The reply as a page. It stands alone, since our own style sheets
    /// would be refused as well.
    pub fn page(&self, words: &Catalogue) -> Response {
        let (status, message) = self.parts();
        let heading = words.say(Message::named("page-refused"));
        let page = html! {
            (DOCTYPE)
            html lang=(words.code()) dir=(words.direction()) {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (heading) }
                style { (PAGE_STYLE) }
                main { h1 { (heading) } p { (words.say(message)) } }
            }
        };
        let policy = [(header::CONTENT_SECURITY_POLICY, PAGE_POLICY)];
        (status, policy, Html(page.into_string())).into_response()
    }

    fn parts(&self) -> (StatusCode, Message) {
        use StatusCode as Status;
        let (status, id) = match self {
            Self::App(error) => return (status_of(error), error.into()),
            Self::WrongAddress => (Status::FORBIDDEN, "error-wrong-address"),
            Self::NotShared => (Status::FORBIDDEN, "error-not-shared"),
            Self::NotPublic => (Status::FORBIDDEN, "error-not-public"),
            Self::OtherSite => (Status::FORBIDDEN, "error-other-site"),
            Self::NoRoute => (Status::NOT_FOUND, "error-no-route"),
            Self::NotJson => {
                (Status::UNSUPPORTED_MEDIA_TYPE, "error-not-sent-as-json")
            }
            Self::TooLarge => (Status::PAYLOAD_TOO_LARGE, "error-too-large"),
            Self::TooMany => (Status::TOO_MANY_REQUESTS, "error-too-many"),
            Self::TooSlow => (Status::REQUEST_TIMEOUT, "error-too-slow"),
            Self::Broken => (Status::INTERNAL_SERVER_ERROR, "error-storage"),
        };
        (status, Message::named(id))
    }
}

fn status_of(error: &Error) -> StatusCode {
    StatusCode::from_u16(error.status())
        .unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

impl IntoResponse for Fault {
    /// The guard, which knows the viewer's language, puts it into words.
    fn into_response(self) -> Response {
        (self.parts().0, axum::Extension(self)).into_response()
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::App(error)
    }
}
