//! What is asked, by whom, and where.

use serde::Deserialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::Route;
use crate::homework::Template;
use crate::invitation::{Invitation, Network, NetworkChoice, Whereabouts};
use crate::records::RoomHeading;
use crate::room::Reach;
use crate::words::Catalogue;
use crate::{Error, Result, fields};

/// How far a caller is trusted, from least to most. A player is a guest or a
/// visitor whose path has a seat's pass in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Someone from afar, who came through the host's proxy.
    Guest,
    /// Anyone else who can connect.
    Visitor,
    /// Whoever has the host's key, or the one-file page.
    Host,
}

/// A route that its caller may use, and what they have sent to it.
pub struct Request {
    /// What is asked.
    pub route: Route,
    pub(super) body: Vec<u8>,
    pub(super) role: Role,
    pub(super) words: &'static Catalogue,
    keys: Vec<String>,
    query: String,
}

impl Request {
    /// A request with no body yet, so that none is read from a caller who is
    /// refused. Its sentences are to be in the language of `words`.
    pub fn new(
        method: &str,
        address: &str,
        role: Role,
        words: &'static Catalogue,
    ) -> Result<Self> {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let (route, keys) = Route::at(method, path).ok_or_else(no_route)?;
        route.admit(role)?;
        Ok(Self {
            route,
            body: vec![],
            role,
            words,
            keys,
            query: query.into(),
        })
    }

    /// The same, with what was sent. A server holds that to [`Route::body`].
    pub fn with(self, body: Vec<u8>) -> Self {
        Self { body, ..self }
    }

    pub(super) fn is_host(&self) -> bool {
        self.role == Role::Host
    }

    /// The first key in its path, if that has any.
    pub(super) fn id(&self) -> &str {
        self.keys.first().map_or("", String::as_str)
    }

    /// A key in its path that names one of a few things.
    pub(super) fn key<T: DeserializeOwned>(&self, place: usize) -> Result<T> {
        let text = self.keys[place].as_str();
        T::deserialize(text.into_deserializer()).map_err(|_: value::Error| {
            Error::Malformed(message!("error-no-route"))
        })
    }

    pub(super) fn query<T: DeserializeOwned>(&self) -> Result<T> {
        fields::from_query(&self.query)
    }

    /// How many of the latest things its query asks for, if it says.
    pub(super) fn latest(&self) -> Result<Option<usize>> {
        #[derive(Deserialize)]
        struct Query {
            latest: Option<usize>,
        }
        Ok(self.query::<Query>()?.latest)
    }

    pub(super) fn json<T: DeserializeOwned>(&self) -> Result<T> {
        fields::from_json(&self.body)
    }

    pub(super) fn command<T: DeserializeOwned>(&self) -> Result<T> {
        fields::command(&self.body)
    }
}

/// What an address that leads nowhere comes to.
pub fn no_route() -> Error {
    Error::Missing(message!("error-no-route"))
}

/// Where a request is answered: a server, or the one-file page. The defaults
/// are those of a place that no other device can reach.
pub trait Venue {
    /// Where its pages are, for a link to one.
    fn whereabouts(&self) -> Whereabouts;

    /// The page that homework files are made from.
    fn homework_template(&self) -> Result<Template>;

    /// Refuses as that would, if it has no such page.
    fn check_template(&self) -> Result<()> {
        self.homework_template().map(drop)
    }

    /// Whether other devices can join it, now or at the host's word.
    fn has_devices(&self) -> bool {
        false
    }

    /// Takes a cost from the caller's allowance, or refuses it.
    fn spend(&self, _cost: Cost) -> Result<()> {
        Ok(())
    }

    /// Whether the caller is near, or has followed this room's invitation.
    fn is_invited(&self, _room: &str) -> bool {
        true
    }

    /// Notes that the caller is playing, in the room with this key if in any.
    fn note_play(&self, _room: Option<&str>) {}

    /// Tells those who are watching a room that it has changed.
    fn tell(&self, _room: &str, _reach: Reach) {}

    /// How players find a room.
    fn invitation(&self, _room: &RoomHeading) -> Result<Invitation> {
        Err(needs_the_program())
    }

    /// Who may connect, after the host's choice if there is one.
    fn network(&self, _choice: Option<NetworkChoice>) -> Result<Network> {
        Err(needs_the_program())
    }
}

/// Something that nobody may do without limit.
#[derive(Clone, Copy, Debug)]
pub enum Cost<'a> {
    /// Beginning a sitting or a challenge.
    Beginning,
    /// Taking a new seat.
    Seat,
    /// Using the sitting or the seat with this key.
    Move(&'a str),
    /// Trying a code, which is that of the room with this key, or of none.
    Code(Option<&'a str>),
}

pub(super) fn needs_the_program() -> Error {
    Error::Refused(message!("needs-the-program"))
}
