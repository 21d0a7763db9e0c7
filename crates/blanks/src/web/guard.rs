//! The checks that every request passes, and the headers on every reply.

use std::net::{IpAddr, SocketAddr};

use axum::Extension;
use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::app::{App, Shared};
use super::fault::{Fault, Reply};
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

/// Who a request is from.
#[derive(Clone, Copy)]
pub struct Visitor {
    /// Whether it carries the host's key.
    pub is_host: bool,
    /// Its address, which many people may share.
    pub address: IpAddr,
}

impl Visitor {
    /// Refuses anyone but the host.
    pub fn must_be_host(self) -> Reply<()> {
        self.is_host.then_some(()).ok_or_else(Fault::not_host)
    }
}

/// Stands before every route.
pub async fn everyone(
    State(app): Shared,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let answer = async {
        let visitor = admit(&app, peer.ip(), request.headers())?;
        request.extensions_mut().insert(visitor);
        let slow = "That took too long. Please try again.";
        let answer = tokio::time::timeout(limits::PATIENCE, next.run(request));
        answer.await.map_err(|_| Fault::new(StatusCode::REQUEST_TIMEOUT, slow))
    };
    let mut response = in_our_words(answer.await.into_response()).await;
    for (name, value) in HEADERS {
        let value = HeaderValue::from_static(value);
        response.headers_mut().entry(name).or_insert(value);
    }
    response
}

/// Stands before the host's routes.
pub async fn host_only(
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Reply<Response> {
    visitor.must_be_host()?;
    Ok(next.run(request).await)
}

fn admit(app: &App, address: IpAddr, headers: &HeaderMap) -> Reply<Visitor> {
    let text = |name| Some(headers.get(name)?.to_str().unwrap_or_default());
    let forbidden = |why| Err(Fault::new(StatusCode::FORBIDDEN, why));
    let host = text(header::HOST).unwrap_or_default();
    if !app.address.answers_to(host) {
        return forbidden(
            "Please use the address that “blanks serve” printed.",
        );
    }
    let is_ours = |origin: &str| origin.strip_prefix("http://") == Some(host);
    if !text(header::ORIGIN).is_none_or(is_ours) {
        return forbidden("Other sites may not use this server.");
    }
    let is_host = host::is_host(app, headers);
    if !is_host {
        app.limits.requests.spend(address)?;
    }
    Ok(Visitor { is_host, address })
}

/// Gives the framework's own refusals, which are plain text, our shape.
async fn in_our_words(response: Response) -> Response {
    let status = response.status();
    let kind = response.headers().get(header::CONTENT_TYPE);
    let is_plain =
        kind.is_some_and(|it| it.as_bytes().starts_with(b"text/plain"));
    if !(status.is_client_error() && is_plain) {
        return response;
    }
    let body = axum::body::to_bytes(response.into_body(), limits::BODY).await;
    let message = match status {
        StatusCode::PAYLOAD_TOO_LARGE => format!(
            "That is too large. A list can have {} MiB, and anything else {} KiB.",
            limits::LIST_BODY >> 20,
            limits::BODY >> 10
        ),
        _ => String::from_utf8_lossy(&body.unwrap_or_default()).into_owned(),
    };
    Fault::new(status, message).into_response()
}
