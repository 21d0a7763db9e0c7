//! Turns bytes into text whose lines all end in a line feed.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::ReadError;
use crate::intake::Intake;
use crate::report::excerpt;

/// The option that overrules a guess made here.
pub const OPTION: &str = "--encoding";

/// How much of a file's start shows whether it is text.
const HEAD_BYTES: usize = 8 << 10;

/// How much text shows which legacy encoding it is in.
const EVIDENCE_BYTES: usize = 256 << 10;

/// Files that people may take for word lists, by how they begin.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich text document"),
    (b"\xD0\xCF\x11\xE0", "an old or password-protected Office file"),
    (b"\x1F\x8B", "a compressed file"),
    (b"\xFF\xFE\0\0", "UTF-32 text"),
    (b"\0\0\xFE\xFF", "UTF-32 text"),
];

/// Decodes a file and reports its encoding. Bytes that are not text become
/// U+FFFD, which costs their entry and no more.
pub fn text<'a>(
    bytes: &'a [u8],
    intake: &mut Intake,
) -> Result<Cow<'a, str>, ReadError> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|s| bytes.starts_with(s.0))
    {
        return Err(ReadError::Unsupported(kind));
    }
    let stated = (Encoding::for_bom(bytes).map(|(encoding, _)| encoding))
        .or(intake.options.encoding.map(|encoding| encoding.0));
    if stated.is_none() && is_binary(&bytes[..bytes.len().min(HEAD_BYTES)]) {
        return Err(ReadError::Binary);
    }
    // The detector would say so too, at a hundredth of the speed.
    let valid = || str::from_utf8(bytes).is_ok().then_some(UTF_8);
    let known = stated.or_else(valid).or_else(|| declared_in_xml(bytes));
    let encoding = known.unwrap_or_else(|| guess(bytes));
    let (text, _, has_faults) = encoding.decode(bytes);
    let text = with_line_feeds(text);
    intake.report.encoding = Some(encoding.name());
    if known.is_none() || has_faults {
        intake.doubt(doubt(&text, encoding, has_faults), OPTION);
    }
    Ok(text)
}

/// Text may have a few stray control characters, but not many.
fn is_binary(head: &[u8]) -> bool {
    let is_odd = |byte: &&u8| matches!(byte, 0..=6 | 14..=26 | 28..=31);
    let odd = head.iter().filter(is_odd).count();
    odd * 25 > head.len() && (odd > 4 || head.contains(&0))
}

fn declared_in_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    let head = String::from_utf8_lossy(head.strip_prefix(b"<?xml")?);
    let (_, value) = head.split_once("?>")?.0.split_once("encoding")?;
    let label = value.split(['"', '\'']).nth(1)?;
    Encoding::for_label_no_replacement(label.as_bytes())
        .filter(|encoding| encoding.is_ascii_compatible())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end =
        bytes.len().min(Encoding::ascii_valid_up_to(bytes) + EVIDENCE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// Says what was assumed, with a line by which the reader can judge it.
fn doubt(text: &str, encoding: &'static Encoding, has_faults: bool) -> String {
    let shows = |line: &&str| {
        if has_faults {
            line.contains(char::REPLACEMENT_CHARACTER)
        } else {
            !line.is_ascii()
        }
    };
    let line = excerpt(text.lines().find(shows).unwrap_or_default());
    let name = encoding.name();
    if has_faults {
        format!("It was read as {name}, but is damaged at “{line}”.")
    } else {
        format!("It was read as {name}, which gives “{line}”.")
    }
}

/// Besides CR and CRLF there are the breaks that word processors paste, and
/// the doubled CR of text converted twice.
fn with_line_feeds(text: Cow<'_, str>) -> Cow<'_, str> {
    const BREAKS: [char; 6] =
        ['\r', '\u{b}', '\u{c}', '\u{1a}', '\u{2028}', '\u{2029}'];
    let bytes = text.as_bytes();
    if memchr::memchr3(b'\r', 0xB, 0xC, bytes).is_none()
        && memchr::memchr2(0x1A, 0xE2, bytes).is_none()
    {
        return text;
    }
    let mut fed = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let body = line.strip_suffix('\n').map(|l| l.trim_end_matches(BREAKS));
        for piece in body.unwrap_or(line).split(BREAKS) {
            fed.push_str(piece);
            fed.push('\n');
        }
    }
    if text.ends_with(BREAKS) {
        fed.pop();
    }
    fed.into()
}
