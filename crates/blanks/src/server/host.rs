//! The host's key, and how a browser comes to hold it.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use axum::extract::{self, Query, State};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use blanks_app::App;
use constant_time_eq::constant_time_eq;
use serde::Deserialize;

use super::state::{Served, Server};
use crate::output::notice;
use crate::store;

const FILE: &str = "host.key";

/// The secret in the host's link.
pub struct HostKey(String);

impl HostKey {
    /// The key of earlier runs, so that their link still works; or, if it
    /// cannot be kept, one for this run only. It has a file of its own because
    /// the database is exported and passed around.
    pub fn load(app: &App) -> Self {
        let fresh = app.new_id();
        let stored =
            store::folder().and_then(|it| stored_key(&it.join(FILE), &fresh));
        // A folder that saves nothing has been reported already.
        if let (Err(why), true) = (&stored, app.is_saving()) {
            notice(format_args!("This link is for this run only: {why:#}."));
        }
        Self(stored.unwrap_or(fresh))
    }

    /// The key that a server of this folder uses, if it could keep one.
    pub fn kept_in(folder: &Path) -> Option<Self> {
        read_key(&folder.join(FILE)).map(Self)
    }

    /// The host's link to the server at this address.
    pub fn link(&self, address: &str) -> String {
        format!("{address}/host/{}", self.0)
    }

    fn is(&self, offered: &str) -> bool {
        constant_time_eq(self.0.as_bytes(), offered.as_bytes())
    }
}

fn read_key(path: &Path) -> Option<String> {
    let found = std::fs::read_to_string(path).ok()?;
    is_id(found.trim()).then(|| found.trim().to_owned())
}

fn stored_key(path: &Path, fresh: &str) -> Result<String> {
    if let Some(key) = read_key(path) {
        return Ok(key);
    }
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file =
        options.write(true).create(true).truncate(true).open(path)?;
    writeln!(file, "{fresh}")?;
    Ok(fresh.into())
}

fn is_id(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Cookies ignore ports, so each port's server needs its own name.
fn cookie_name(server: &Server) -> String {
    format!("blanks-host-{}", server.address.port)
}

/// Whether a request carries the key, as a cookie or a bearer token.
pub fn is_host(server: &Server, headers: &HeaderMap) -> bool {
    let cookies = CookieJar::from_headers(headers);
    let cookie = cookies.get(&cookie_name(server)).map(Cookie::value);
    let token = headers.get(header::AUTHORIZATION);
    let token = token.and_then(|it| it.to_str().ok()?.strip_prefix("Bearer "));
    cookie.into_iter().chain(token).any(|it| server.key.is(it))
}

/// Where the host's link leads.
#[derive(Deserialize)]
pub struct Destination {
    list: Option<String>,
}

/// Moves the key from the address bar to a cookie that no script can read.
pub async fn enter(
    State(server): Served,
    extract::Path(key): extract::Path<String>,
    Query(destination): Query<Destination>,
) -> Response {
    if !server.key.is(&key) {
        return Redirect::to("/#wrong-key").into_response();
    }
    let cookie = Cookie::build((cookie_name(&server), key))
        .path("/api")
        .http_only(true)
        .same_site(SameSite::Strict);
    let list = destination.list.filter(|id| is_id(id.trim_end_matches('~')));
    let page = list.map_or("/".into(), |id| format!("/list#{id}"));
    (CookieJar::new().add(cookie), Redirect::to(&page)).into_response()
}
