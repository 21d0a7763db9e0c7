//! A value as text that is safe in a link or a page, and that nobody can
//! read by looking at it. That deters; it does not protect.
//!
//! The form is a version, a full stop, and JSON that has been through zlib
//! and URL-safe Base64. zlib's checksum shows up a text that was cut off.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Result};

/// The version that is written. Every earlier one must stay readable.
pub(crate) const VERSION: u32 = 1;

/// The most JSON that is unpacked, so that a short link cannot fill memory.
const MOST_BYTES: u64 = 16 << 20;

/// Ends every text, as chat programs leave a last `-` or `_` out of a link.
const END: char = 'z';

pub(crate) fn seal(value: &impl Serialize) -> String {
    let json = serde_json::to_vec(value).expect("our types are JSON");
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    let packed = packer.write_all(&json).and_then(|()| packer.finish());
    let packed = packed.expect("memory can be written to");
    format!("{VERSION}.{}{END}", BASE64.encode(packed))
}

/// Whether a text is meant as a sealed one, and not as a key.
pub(crate) fn is_sealed(text: &str) -> bool {
    text.contains('.')
}

pub(crate) fn unseal<T: DeserializeOwned>(text: &str) -> Result<T> {
    let (version, packed) = text.trim().split_once('.').unwrap_or_default();
    let why = match version.parse() {
        Ok(VERSION) => match unpack(packed) {
            Some(json) => match serde_json::from_slice(&json) {
                Ok(value) => return Ok(value),
                Err(_) => message!("link-foreign"),
            },
            None => message!("link-cut-off"),
        },
        Ok(1..) => message!("link-later"),
        _ => message!("link-foreign"),
    };
    Err(Error::Malformed(why))
}

fn unpack(text: &str) -> Option<Vec<u8>> {
    let packed = BASE64.decode(text.strip_suffix(END)?).ok()?;
    let mut unpacker = ZlibDecoder::new(&*packed);
    let mut json = Vec::new();
    (&mut unpacker).take(MOST_BYTES).read_to_end(&mut json).ok()?;
    Some(json)
}

/// A number that tells a text from others.
pub(crate) fn checksum(text: &str) -> u32 {
    let mut checksum = flate2::Crc::new();
    checksum.update(text.as_bytes());
    checksum.sum()
}
