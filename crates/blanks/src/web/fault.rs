//! Why a request came to nothing, as a status and a sentence for people.

use std::fmt::Display;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use blanks_core::dealer::Corrupt;
use blanks_core::game::Refusal;
use blanks_core::secret::BadSecret;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::output::notice;

/// What a request comes to.
pub type Reply<T> = Result<T, Fault>;

/// A request that changed nothing.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Fault {
    status: StatusCode,
    message: String,
}

impl Fault {
    /// A fault of any status.
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// The request was understood, but the rules or the limits are against it.
    pub fn refused(message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    /// There is nothing by that key.
    pub fn missing(message: impl Display) -> Self {
        Self::new(StatusCode::NOT_FOUND, message)
    }

    /// Only the host may do this.
    pub fn not_host() -> Self {
        Self::new(
            StatusCode::FORBIDDEN,
            "This is for the host only. If that is you, please open the link \
             that “blanks serve” printed.",
        )
    }

    /// Lets a command through only if it was made on the turn that is `now`.
    pub fn unless_current(turn: usize, now: usize) -> Reply<()> {
        let stale =
            || Self::new(StatusCode::CONFLICT, "The game has moved on.");
        (turn == now).then_some(()).ok_or_else(stale)
    }
}

/// Reads JSON whose shape depends on the room that it was sent to.
pub fn parse<T: DeserializeOwned>(json: Value) -> Reply<T> {
    serde_json::from_value(json).map_err(Fault::refused)
}

impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        let wait = (self.status == StatusCode::TOO_MANY_REQUESTS)
            .then_some([(header::RETRY_AFTER, "1")]);
        let body = Json(json!({ "error": self.message }));
        (self.status, wait, body).into_response()
    }
}

impl From<anyhow::Error> for Fault {
    /// The cause may name files or quote secrets, so it goes to the terminal.
    fn from(error: anyhow::Error) -> Self {
        notice(format_args!("A request failed: {error:#}."));
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            "Sorry, that did not work. The host's terminal says why.",
        )
    }
}

impl From<Corrupt> for Fault {
    fn from(error: Corrupt) -> Self {
        anyhow::Error::from(error).context("a saved game is damaged").into()
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::refused(refusal)
    }
}

impl From<BadSecret> for Fault {
    fn from(why: BadSecret) -> Self {
        Self::refused(why)
    }
}
