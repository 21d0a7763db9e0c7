//! Reading a request, so that a mistake names its field and the cure.

use std::borrow::Cow;

use blanks_core::alphabet::clean;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_path_to_error::Segment;

use crate::words::Message;
use crate::{Error, Result};

/// A field whose value is not one that it can have.
#[derive(Debug)]
pub struct BadField {
    /// Its own name, without those of the fields around it. It is empty if
    /// the fault is in the whole.
    pub name: String,
    /// What the parser said, which is of use only to a programmer.
    pub detail: String,
}

impl BadField {
    /// A field whose value was read, but is out of range.
    pub(crate) fn named(name: &str) -> Self {
        Self { name: name.into(), detail: String::new() }
    }
}

impl From<BadField> for Message {
    fn from(BadField { name, detail }: BadField) -> Self {
        match &*name {
            "" => message!("error-incomplete", detail),
            field => message!("field-wrong", field, detail),
        }
    }
}

impl From<BadField> for Error {
    fn from(field: BadField) -> Self {
        Self::Refused(field.into())
    }
}

/// Reads a request from any format.
pub fn read<'de, T: Deserialize<'de>>(
    source: impl Deserializer<'de>,
) -> Result<T, BadField> {
    serde_path_to_error::deserialize(source).map_err(|error| {
        let name = error.path().iter().rev().find_map(|part| match part {
            Segment::Map { key } => Some(key.clone()),
            _ => None,
        });
        let detail = error.inner().to_string();
        BadField { name: name.unwrap_or_default(), detail }
    })
}

/// Reads a request from JSON.
pub fn from_json<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice::<serde::de::IgnoredAny>(body).map_err(|why| {
        Error::Malformed(message!("error-not-json", detail = why.to_string()))
    })?;
    Ok(read(&mut serde_json::Deserializer::from_slice(body))?)
}

/// The text of one of our own files, which an editor may have saved again.
pub(crate) fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Reads a request from the query of an address.
pub fn from_query<T: DeserializeOwned>(query: &str) -> Result<T> {
    let pairs = form_urlencoded::parse(query.as_bytes());
    let request = read(serde_urlencoded::Deserializer::new(pairs));
    request.map_err(|field| Error::Malformed(field.into()))
}

/// Reads a command from JSON. Pages make these, so no person can misspell one.
pub fn command<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    from_json(body).map_err(|error| match error {
        Error::Refused(_) => Error::Refused(message!("error-not-a-command")),
        other => other,
    })
}

/// What was typed in a field, cleaned, if it has at most `most` characters.
pub(crate) fn short_text(
    field: &str,
    text: &str,
    most: usize,
) -> Result<String> {
    let text = clean(text);
    if text.chars().count() > most {
        return Err(Error::Refused(message!("field-too-long", field, most)));
    }
    Ok(text.into_owned())
}
