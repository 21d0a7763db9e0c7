//! Guests from afar, who come through the host's own proxy or tunnel.

use std::net::IpAddr;
use std::str::FromStr;

use axum::extract::Query;
use axum::http::{HeaderMap, Uri, header};
use axum_extra::extract::cookie::{Cookie, CookieJar};
use serde::Deserialize;

/// A request with any of these has come through a proxy.
const PROXY_HEADERS: [&str; 5] = [
    "forwarded",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-real-ip",
];

/// The pages that joining and playing need, and the beginnings of the paths
/// that those use. Each route then says whether it is for guests.
const PAGES: [&str; 3] = ["/join", "/pupil", "/podium"];
const PREFIXES: [&str; 3] = ["/static/", "/figures/", "/api/"];

const INVITE_COOKIE: &str = "blanks-invite";

/// The `https://NAME` at which a proxy offers this server.
#[derive(Clone)]
pub struct PublicUrl {
    /// In lower case, with its port unless that is the usual one.
    authority: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "give https:// and a name with no path, such as \
                            https://games.example.org";
        let uri: Uri = text.parse().map_err(|_| FORM)?;
        let is_bare = uri.scheme_str() == Some("https")
            && uri.path_and_query().is_none_or(|it| it == "/")
            && !text.contains(['@', '#']);
        let authority = uri.authority().filter(|_| is_bare).ok_or(FORM)?;
        Ok(Self { authority: plain(authority.as_str()) })
    }
}

impl PublicUrl {
    /// The address, with no slash at its end.
    pub fn address(&self) -> String {
        format!("https://{}", self.authority)
    }

    /// Whether a request came by this way. A proxy may rewrite `Host`, so any
    /// sign of one counts: a false sign only ever takes rights away.
    pub fn brought(&self, headers: &HeaderMap) -> bool {
        let text = |name| headers.get(name).and_then(|it| it.to_str().ok());
        text(header::HOST).is_some_and(|it| plain(it) == self.authority)
            || text(header::ORIGIN).is_some_and(|it| it == self.address())
            || PROXY_HEADERS.iter().any(|&name| headers.contains_key(name))
    }
}

fn plain(authority: &str) -> String {
    authority.trim_end_matches(":443").to_ascii_lowercase()
}

/// Whether guests from afar are offered this path.
pub fn offers(path: &str) -> bool {
    PAGES.contains(&path) || PREFIXES.iter().any(|it| path.starts_with(it))
}

/// What is known of someone who came through the proxy.
#[derive(Clone, Copy)]
pub struct Guest {
    /// Their own address, if a proxy on this computer has given it.
    pub address: Option<IpAddr>,
    invite: Option<Invite>,
}

impl Guest {
    /// The sender of a request that reached the server from this peer.
    pub fn new(peer: IpAddr, headers: &HeaderMap) -> Self {
        // Only the last address is the proxy's word. The rest are the guest's.
        let last = headers.get_all("x-forwarded-for").iter().next_back();
        let last = last.and_then(|it| it.to_str().ok()?.rsplit(',').next());
        let address = last.and_then(|it| it.trim().parse().ok());
        let cookies = CookieJar::from_headers(headers);
        Self {
            address: address.filter(|_| peer.is_loopback()),
            invite: cookies
                .get(INVITE_COOKIE)
                .and_then(|it| Invite::read(it.value())),
        }
    }

    /// Whether they have followed the link to the room with this key.
    pub fn is_invited_to(self, room: &str) -> bool {
        self.invite.is_some() && self.invite == Invite::read(room)
    }
}

/// The part of a room's link that cannot be guessed, as its code can. Whoever
/// has it is not held up by other people's wrong codes.
#[derive(Clone, Copy, PartialEq)]
pub struct Invite(u64);

impl Invite {
    /// The first half of a room's key, which is random.
    fn read(text: &str) -> Option<Self> {
        u64::from_str_radix(text.get(..16)?, 16).ok().map(Self)
    }

    /// The query for the link to the room with this key.
    pub fn query(room: &str) -> String {
        let query = |it: Self| format!("?invite={:016x}", it.0);
        Self::read(room).map(query).unwrap_or_default()
    }

    /// The cookie that keeps the invite in a page's address, if it has one.
    pub fn cookie(page: &Uri) -> Option<Cookie<'static>> {
        #[derive(Deserialize)]
        struct Link {
            invite: String,
        }
        let Query(Link { invite }) = Query::try_from_uri(page).ok()?;
        let value = format!("{:016x}", Self::read(&invite)?.0);
        let cookie = Cookie::build((INVITE_COOKIE, value)).path("/api");
        Some(cookie.secure(true).http_only(true).build())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_https_and_a_name() {
        let read = |text: &str| text.parse().map(|it: PublicUrl| it.address());
        for (text, address) in [
            ("https://Games.Example.org/", "https://games.example.org"),
            ("https://example.org:443", "https://example.org"),
            ("https://example.org:8443", "https://example.org:8443"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(address));
        }
        for text in [
            "example.org",
            "http://example.org",
            "https://example.org/games",
            "https://me@example.org",
            "https://",
        ] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
