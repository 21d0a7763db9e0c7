//! Why a request came to nothing. The server's own faults get their statuses
//! here, and the application layer's errors bring theirs.

use std::fmt::Display;

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use blanks_app::Error;
use blanks_app::api::Reply;
use blanks_app::words::{Catalogue, Message};
use maud::{DOCTYPE, html};

use crate::output::notice;

const PAGE_POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'";
const PAGE_STYLE: &str = "html { color-scheme: light dark; padding: 1em; \
    font: 1.1em/1.4 system-ui, sans-serif } \
    main { max-width: 30em; margin: 10vh auto }";

/// What a request comes to.
pub type Outcome<T> = Result<T, Fault>;

/// A request that changed nothing.
#[derive(Clone, Debug)]
pub enum Fault {
    /// The application layer's reason.
    App(Error),
    /// Its `Host` could be a stranger's name.
    WrongAddress,
    /// It came from another device, and the host lets none join.
    NotShared,
    /// It came from another site's page.
    OtherSite,
    /// Its body is not marked as JSON.
    NotJson,
    /// Its body is over the limit.
    TooLarge,
    /// It took too long.
    TooSlow,
    /// Something went wrong that the host's terminal has been told of.
    Broken,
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
        let wait = matches!(self, Self::App(Error::TooMany))
            .then_some([(header::RETRY_AFTER, "1")]);
        let refusal = Reply::refusal(status.as_u16(), message, words);
        (wait, response(refusal)).into_response()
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
            Self::App(error) => return (status(error.status()), error.into()),
            Self::WrongAddress => (Status::FORBIDDEN, "error-wrong-address"),
            Self::NotShared => (Status::FORBIDDEN, "error-not-shared"),
            Self::OtherSite => (Status::FORBIDDEN, "error-other-site"),
            Self::NotJson => {
                (Status::UNSUPPORTED_MEDIA_TYPE, "error-not-sent-as-json")
            }
            Self::TooLarge => (Status::PAYLOAD_TOO_LARGE, "error-too-large"),
            Self::TooSlow => (Status::REQUEST_TIMEOUT, "error-too-slow"),
            Self::Broken => (Status::INTERNAL_SERVER_ERROR, "error-storage"),
        };
        (status, Message::named(id))
    }
}

/// The application layer's reply, as the framework's.
pub fn response(reply: Reply) -> Response {
    let body = Body::from(reply.body);
    (status(reply.status), AppendHeaders(reply.headers), body).into_response()
}

fn status(number: u16) -> StatusCode {
    StatusCode::from_u16(number).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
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
