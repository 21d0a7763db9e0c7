//! How other people find a challenge or a room.

use qrcode::QrCode;
use qrcode::render::svg;
use serde::{Deserialize, Serialize};

use crate::App;
use crate::words::Message;

/// Where the pages are.
pub struct Whereabouts {
    /// Their address, with no slash at its end.
    pub address: String,
    /// Whether other devices can reach it.
    pub shared: bool,
}

/// Whether a server lets other devices join, and by which address.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Network {
    /// Whether it does.
    pub lan: bool,
    /// The computer's addresses that are up, with the likeliest first.
    pub addresses: Vec<String>,
    /// The one in invitations, if other devices can join.
    pub address: Option<String>,
    /// Whether it does so unasked, as they were playing before a restart.
    pub resumed: bool,
    /// The address of the host's own proxy, which invitations to rooms use.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "types", ts(optional))]
    pub public: Option<String>,
}

/// The host's change to the network settings.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields = nullable))]
pub struct NetworkChoice {
    /// Whether other devices may join.
    pub lan: bool,
    /// The address to put in invitations, if it is to change.
    pub address: Option<String>,
}

/// The link to a challenge.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ChallengeLink {
    id: String,
    link: String,
    shared: bool,
}

/// How players find a room: an address, and a QR code that has the code too.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Invitation {
    code: String,
    address: String,
    link: String,
    shared: bool,
    /// The link as SVG.
    qr: String,
}

impl ChallengeLink {
    /// The link to the challenge with this key.
    pub fn new(id: String, place: &Whereabouts) -> Self {
        let link = format!("{}/play?challenge={id}", place.address);
        Self { id, link, shared: place.shared }
    }
}

impl Invitation {
    /// The invitation to the room with this code. Its link may have a query.
    pub fn new(
        code: String,
        Whereabouts { address, shared }: Whereabouts,
        query: &str,
    ) -> Self {
        let link = format!("{address}/join{query}#{code}");
        Self { qr: qr(&link).unwrap_or_default(), code, address, link, shared }
    }
}

impl App {
    /// A result to share, above the address at which its reader can play.
    pub(crate) fn with_address(&self, result: Message) -> Message {
        match self.platform.public_address() {
            Some(address) => {
                message!("two-lines", first = result, second = address)
            }
            None => result,
        }
    }
}

/// A link as a QR code in SVG, if it is short enough to make one.
pub fn qr(link: &str) -> Option<String> {
    let code = QrCode::new(link).ok()?;
    Some(code.render::<svg::Color>().module_dimensions(1, 1).build())
}
