//! Reading the parts of a request, with our own faults for the framework's.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use blanks_app::words::Message;
use blanks_app::{Error, fields};
use serde::de::DeserializeOwned;

use super::fault::{Fault, Reply};

/// A body of any kind.
pub struct Upload(pub Bytes);

/// A body that is marked as JSON, for the application layer to read.
pub struct JsonBody(pub Bytes);

/// The part of the address after `?`.
pub struct Query<T>(pub T);

/// The parameters in the route.
pub struct Path<T>(pub T);

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Fault;

    async fn from_request(request: Request, state: &S) -> Reply<Self> {
        let bytes = Bytes::from_request(request, state).await;
        bytes.map(Self).map_err(|why| match why.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Fault::TooLarge,
            _ => Fault::TooSlow,
        })
    }
}

impl<S: Send + Sync> FromRequest<S> for JsonBody {
    type Rejection = Fault;

    async fn from_request(request: Request, state: &S) -> Reply<Self> {
        let kind = request.headers().get(header::CONTENT_TYPE);
        let kind = kind.and_then(|it| it.to_str().ok()?.split(';').next());
        let kind = kind.unwrap_or_default().trim().to_ascii_lowercase();
        if !(kind.starts_with("application/") && kind.ends_with("json")) {
            return Err(Fault::NotJson);
        }
        Ok(Self(Upload::from_request(request, state).await?.0))
    }
}

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Reply<Self> {
        Ok(Self(fields::from_query(parts.uri.query().unwrap_or_default())?))
    }
}

impl<S: Send + Sync, T: DeserializeOwned + Send> FromRequestParts<S>
    for Path<T>
{
    type Rejection = Fault;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Reply<Self> {
        let read = axum::extract::Path::from_request_parts(parts, state).await;
        let unknown = || Error::Malformed(Message::named("error-no-route"));
        Ok(Self(read.map_err(|_| unknown())?.0))
    }
}
