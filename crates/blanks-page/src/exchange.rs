//! A request and its reply, in the shape that HTTP gives them.

use blanks_app::table::Download;
use blanks_app::words::{Catalogue, Message};
use blanks_app::{Error, Result};
use serde::Serialize;
use serde::de::value::StrDeserializer;
use serde::de::{DeserializeOwned, value};
use wasm_bindgen::prelude::wasm_bindgen;

/// What a page asks.
pub struct Request<'a> {
    pub method: &'a str,
    /// The parts of its address between slashes.
    pub path: Vec<&'a str>,
    /// The part of its address after `?`.
    #[cfg_attr(not(feature = "whole"), expect(dead_code))]
    pub query: &'a str,
    pub body: &'a [u8],
    pub words: &'static Catalogue,
}

/// What a page is answered.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    /// Its HTTP status.
    pub status: u16,
    /// Its headers, as JSON: a list of names with their values.
    pub headers: String,
    /// Its content.
    pub body: Vec<u8>,
}

#[derive(Serialize)]
struct Failed {
    error: String,
}

impl<'a> Request<'a> {
    pub fn new(
        (method, address, body): (&'a str, &'a str, &'a [u8]),
        languages: &str,
    ) -> Self {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.split('/').skip(1).collect();
        Self {
            method,
            path,
            query,
            body,
            words: Catalogue::in_query(query)
                .unwrap_or_else(|| Catalogue::preferred(languages)),
        }
    }
}

impl Reply {
    pub(crate) fn text(text: String) -> Self {
        Self { status: 200, headers: "[]".into(), body: text.into() }
    }

    pub(crate) fn json(value: impl Serialize) -> Self {
        let headers = json(&[("content-type", "application/json")]);
        Self { headers, ..Self::text(json(&value)) }
    }

    pub(crate) fn refusal(why: &Error, words: &Catalogue) -> Self {
        let failed = Failed { error: words.say(why) };
        Self { status: why.status(), ..Self::json(failed) }
    }
}

impl From<Download> for Reply {
    fn from(file: Download) -> Self {
        Self { status: 200, headers: json(&file.headers()), body: file.bytes }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types are JSON")
}

/// Reads a part of an address that names one of a few things.
pub fn segment<T: DeserializeOwned>(text: &str) -> Result<T> {
    T::deserialize(StrDeserializer::<value::Error>::new(text))
        .map_err(|_| no_route())
}

pub fn no_route() -> Error {
    Error::Missing(Message::named("error-no-route"))
}
