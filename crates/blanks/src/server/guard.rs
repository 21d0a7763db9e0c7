//! The checks that every request passes, and the headers on every reply.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use axum::Extension;
use axum::body::Body;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use axum_extra::extract::CookieJar;
use blanks_app::Error;
use blanks_app::api::Role;
use blanks_app::words::Catalogue;
use futures_util::StreamExt;

use super::fault::{Fault, Outcome};
use super::public::{self, Guest, Invite, PublicUrl};
use super::state::{Served, Server};
use super::{host, limits};

/// Headers for any reply that has not chosen its own.
const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; \
         img-src 'self'; connect-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// The cookie in which a page keeps its viewer's choice of language.
const LANGUAGE_COOKIE: &str = "blanks-language";

/// Stands for every guest whose proxy does not say where they are.
const SOMEONE_AFAR: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

/// Who a request is from.
#[derive(Clone, Copy)]
pub struct Visitor {
    /// Whether it carries the host's key.
    pub is_host: bool,
    /// Its address, which many people may share.
    pub address: IpAddr,
    /// The language that they read.
    pub words: &'static Catalogue,
    /// More about them, if they came by the public address.
    pub afar: Option<Guest>,
}

impl Visitor {
    /// How far they are trusted.
    pub fn role(self) -> Role {
        match self.afar {
            Some(_) => Role::Guest,
            None if self.is_host => Role::Host,
            None => Role::Visitor,
        }
    }
}

/// How a handler asks for the [`Visitor`].
pub type Visiting = Extension<Visitor>;

/// Stands before every route.
pub async fn everyone(
    State(server): Served,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let words = language(&request);
    let is_api = request.uri().path().starts_with("/api/");
    let public = server.address.public.as_ref();
    let public = public.filter(|it| it.brought(request.headers()));
    let invite = public.and_then(|_| Invite::cookie(request.uri()));
    let answer = async {
        // A connection that was open when the host shut the door is open still.
        if !peer.ip().is_loopback() && !server.address.is_shared() {
            return Err(Fault::NotShared);
        }
        if public.is_some() && request.uri().path() == "/" {
            return Ok(Redirect::to("/join").into_response());
        }
        let visitor = match public {
            Some(public) => {
                admit_from_afar(public, peer.ip(), &request, words)
            }
            None => admit(&server, peer.ip(), request.headers(), words),
        }?;
        request.extensions_mut().insert(visitor);
        let answer = tokio::time::timeout(limits::PATIENCE, next.run(request));
        answer.await.map_err(|_| Fault::TooSlow)
    };
    let mut response = worded(answer.await.into_response(), words, is_api);
    if !peer.ip().is_loopback() {
        response = ending_when(server.address.unshared(), response);
    }
    if public.is_some() {
        // Otherwise nginx and its like hold a live stream's events back.
        let unbuffered = [("x-accel-buffering", "no")];
        let cookie = invite.map(|it| CookieJar::new().add(it));
        response = (unbuffered, cookie, response).into_response();
    }
    for (name, value) in HEADERS {
        let value = HeaderValue::from_static(value);
        response.headers_mut().entry(name).or_insert(value);
    }
    response
}

/// The language that a request asks for. The viewer's standing choice is only
/// for pages, as each page then asks for all else in its own language.
fn language(request: &Request) -> &'static Catalogue {
    let uri = request.uri();
    let headers = request.headers();
    let is_page = uri.path().rfind('/') == Some(0);
    let chosen = || {
        let cookies = is_page.then(|| CookieJar::from_headers(headers))?;
        Catalogue::of(cookies.get(LANGUAGE_COOKIE)?.value()).ok()
    };
    let accepted = text(headers, header::ACCEPT_LANGUAGE).unwrap_or_default();
    (uri.query().and_then(Catalogue::in_query).or_else(chosen))
        .unwrap_or_else(|| Catalogue::preferred(accepted))
}

/// Puts a fault into words: as a page, for a person who came by a wrong way.
fn worded(response: Response, words: &Catalogue, is_api: bool) -> Response {
    match response.extensions().get::<Fault>() {
        Some(
            fault @ (Fault::WrongAddress
            | Fault::NotShared
            | Fault::App(Error::NotPublic)),
        ) if !is_api => fault.page(words),
        Some(fault) => fault.worded(words),
        None => response,
    }
}

/// Gives a live stream an end. Any other reply is left as it is.
fn ending_when(
    end: impl Future<Output = ()> + Send + 'static,
    response: Response,
) -> Response {
    let kind = text(response.headers(), header::CONTENT_TYPE);
    if kind != Some("text/event-stream") {
        return response;
    }
    response.map(|it| Body::from_stream(it.into_data_stream().take_until(end)))
}

/// Lets in a request that came by no proxy, and says whose it is.
fn admit(
    server: &Server,
    address: IpAddr,
    headers: &HeaderMap,
    words: &'static Catalogue,
) -> Outcome<Visitor> {
    let host = text(headers, header::HOST).unwrap_or_default();
    if !server.address.answers_to(host) {
        return Err(Fault::WrongAddress);
    }
    let is_ours = |origin: &str| origin.strip_prefix("http://") == Some(host);
    if !text(headers, header::ORIGIN).is_none_or(is_ours) {
        return Err(Fault::OtherSite);
    }
    let is_host = host::is_host(server, headers);
    if !is_host {
        server.limits.requests.spend(address)?;
    }
    Ok(Visitor { is_host, address, words, afar: None })
}

/// Lets a guest in, who is never the host. Their requests are not counted by
/// address, which all of them may share, but by seat.
fn admit_from_afar(
    public: &PublicUrl,
    proxy: IpAddr,
    request: &Request,
    words: &'static Catalogue,
) -> Outcome<Visitor> {
    if !public::offers(request.uri().path()) {
        return Err(Error::NotPublic.into());
    }
    let origin = text(request.headers(), header::ORIGIN);
    if origin.is_some_and(|it| it != public.address()) {
        return Err(Fault::OtherSite);
    }
    let guest = Guest::new(proxy, request.headers());
    let address = guest.address.unwrap_or(SOMEONE_AFAR);
    Ok(Visitor { is_host: false, address, words, afar: Some(guest) })
}

fn text(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    Some(headers.get(name)?.to_str().unwrap_or_default())
}
