//! Why a request came to nothing.

use blanks_core::secret::BadSecret;
use blanks_core::{game, show};

use crate::storage::Failure;
use crate::words::Message;

/// What a request comes to.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A request that changed nothing. It is displayed in English, and a
/// catalogue gives it in a viewer's language.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// It could not be read at all.
    Malformed(Message),
    /// Only the host may make it.
    HostOnly,
    /// It came from afar, and is for more than joining or playing.
    NotPublic,
    /// It met a limit that waiting will lift.
    TooMany,
    /// Nothing has the key or code that it gives.
    Missing(Message),
    /// It was made on a turn or a version that has passed.
    Stale(Message),
    /// The rules or the limits are against it, or a field is wrong.
    Refused(Message),
    /// What it needs could not be read. The cause is for the owner alone.
    Storage(Failure),
}

impl Error {
    /// The HTTP status that a page is given with it, by either transport.
    pub fn status(&self) -> u16 {
        match self {
            Self::Malformed(_) => 400,
            Self::HostOnly | Self::NotPublic => 403,
            Self::Missing(_) => 404,
            Self::Stale(_) => 409,
            Self::Refused(_) => 422,
            Self::TooMany => 429,
            Self::Storage(_) => 500,
        }
    }

    /// Lets a command through only if it was made on the turn that is `now`.
    pub(crate) fn unless_current(turn: usize, now: usize) -> Result<()> {
        (turn == now).then_some(()).ok_or_else(Self::moved_on)
    }

    /// What a command for a board that has passed comes to.
    pub(crate) fn moved_on() -> Self {
        Self::Stale(message!("error-moved-on"))
    }
}

impl From<&Error> for Message {
    fn from(error: &Error) -> Self {
        match error {
            Error::Malformed(why)
            | Error::Missing(why)
            | Error::Stale(why)
            | Error::Refused(why) => why.clone(),
            Error::HostOnly => message!("error-host-only"),
            Error::NotPublic => message!("error-not-public"),
            Error::TooMany => message!("error-too-many"),
            Error::Storage(_) => message!("error-storage"),
        }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Storage(failure) => failure.fmt(f),
            other => Message::from(other).fmt(f),
        }
    }
}

impl std::error::Error for Error {}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Storage(failure)
    }
}

impl From<game::Refusal> for Error {
    fn from(why: game::Refusal) -> Self {
        Self::Refused((&why).into())
    }
}

impl From<show::Refusal> for Error {
    fn from(why: show::Refusal) -> Self {
        Self::Refused((&why).into())
    }
}

impl From<BadSecret> for Error {
    fn from(why: BadSecret) -> Self {
        Self::Refused(why.into())
    }
}
