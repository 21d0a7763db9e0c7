//! Turns bytes into text whose lines all end in a line feed.

use std::borrow::Cow;

use blanks_core::alphabet::Language;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252,
};

use crate::ReadError;
use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::{is_fault, is_latin, share};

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
    let stated = Encoding::for_bom(bytes)
        .map(|(encoding, _)| encoding)
        .or(intake.options.encoding.map(|encoding| encoding.0));
    let (encoding, is_guess) = match stated {
        Some(encoding) => (encoding, false),
        None => detect(bytes, intake.options.lettering.language)?,
    };
    let (text, _, has_faults) = encoding.decode(bytes);
    let text = with_line_feeds(text);
    intake.report.encoding = Some(encoding.name());
    if is_guess || has_faults {
        intake.doubt(doubt(&text, encoding, has_faults), OPTION);
    }
    Ok(text)
}

/// The likeliest encoding, and whether that is only a guess.
fn detect(
    bytes: &[u8],
    language: Option<Language>,
) -> Result<(&'static Encoding, bool), ReadError> {
    let head = &bytes[..bytes.len().min(HEAD_BYTES)];
    if is_binary(head) {
        let encoding = unmarked_utf16(head);
        let encoding = encoding.ok_or(ReadError::Unsupported("a binary file"));
        return Ok((encoding?, false));
    }
    if is_mostly_utf8(bytes) {
        return Ok((UTF_8, false));
    }
    Ok(match declared_in_xml(head) {
        Some(encoding) => (encoding, false),
        None => (or_mac_roman(legacy(bytes, language), bytes), true),
    })
}

/// Text may have a few stray control characters, but not many.
fn is_binary(head: &[u8]) -> bool {
    let is_odd = |byte: &&u8| matches!(byte, 0..=6 | 14..=26 | 28..=31);
    let odd = head.iter().filter(is_odd).count();
    odd * 25 > head.len() && (odd > 4 || head.contains(&0))
}

/// The byte order, if any, in which these bytes read as lines of text.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let ascii_in = |encoding: &'static Encoding| {
        let (text, _) = encoding.decode_without_bom_handling(head);
        // The head may end in the middle of a character.
        let is_text = !text.chars().rev().skip(1).any(is_fault);
        let ascii = text.chars().filter(char::is_ascii_graphic).count()
            + text.matches(['\n', '\r', ' ']).count();
        (is_text && ascii > 1 && ascii * 50 > head.len()).then_some(ascii)
    };
    let scored = [UTF_16LE, UTF_16BE].map(|e| Some((ascii_in(e)?, e)));
    let best = scored.into_iter().flatten().max_by_key(|&(ascii, _)| ascii);
    best.map(|(_, encoding)| encoding)
}

/// Legacy text seldom forms UTF-8 characters by chance, so where those are
/// as many as the faults, it is the faults that are the accident.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes)..];
    if Encoding::utf8_valid_up_to(rest) == rest.len() {
        return true;
    }
    let (mut characters, mut faults) = (0, 0);
    for chunk in rest.utf8_chunks() {
        characters += chunk.valid().bytes().filter(|&b| b >= 0xC0).count();
        faults += usize::from(!chunk.invalid().is_empty());
    }
    characters >= faults
}

fn declared_in_xml(head: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(head.strip_prefix(b"<?xml")?);
    let (_, value) = head.split_once("?>")?.0.split_once("encoding")?;
    let label = value.split(['"', '\'']).nth(1)?;
    Encoding::for_label_no_replacement(label.as_bytes())
        .filter(|encoding| encoding.is_ascii_compatible())
}

fn legacy(bytes: &[u8], language: Option<Language>) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(16);
    let end = bytes.len().min(start + EVIDENCE_BYTES);
    let evidence = &bytes[start..end];
    let accented = evidence.iter().filter(|byte| !byte.is_ascii()).count();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(evidence, end == bytes.len());
    let guess = |domain: Option<&str>| {
        detector.guess(domain.map(str::as_bytes), Utf8Detection::Deny)
    };
    // With too few accents to go on, this is by far the most common.
    let unaided = if accented < 3 { WINDOWS_1252 } else { guess(None) };
    let domains = language.as_ref().map_or("", |it| countries(it.code()));
    let aided =
        Vec::from_iter(domains.split_whitespace().map(|it| guess(Some(it))));
    if aided.contains(&unaided) {
        return unaided;
    }
    // Of equals, the last is taken: the language's likeliest.
    let guesses = [unaided].into_iter().chain(aided.into_iter().rev());
    let scored = guesses.map(|it| (merit(it, evidence), it));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(unaided, |it| it.1)
}

/// The share of the words beyond ASCII that an encoding makes well formed.
fn merit(encoding: &'static Encoding, bytes: &[u8]) -> f32 {
    let (text, _) = encoding.decode_without_bom_handling(bytes);
    let words = text.split(|c: char| c.is_ascii() && !c.is_alphabetic());
    share(words.filter(|word| !word.is_ascii()), is_well_formed)
}

/// The detector does not know Mac Roman. Lines that end in CR alone point to
/// an old Mac, so there it is chosen if it gives likelier words.
fn or_mac_roman(guess: &'static Encoding, bytes: &[u8]) -> &'static Encoding {
    let bytes = &bytes[..bytes.len().min(EVIDENCE_BYTES)];
    let is_from_mac = bytes.contains(&b'\r') && !bytes.contains(&b'\n');
    if is_from_mac && merit(MACINTOSH, bytes) > merit(guess, bytes) {
        MACINTOSH
    } else {
        guess
    }
}

/// Whether a word is all letters of one script, with no stray capital.
fn is_well_formed(word: &str) -> bool {
    word.chars().all(|c| c.is_alphabetic() || c == '’')
        && (word.chars().all(|c| is_latin(c) || c == '’')
            || !word.contains(is_latin))
        && !(word.contains(char::is_lowercase)
            && word.chars().skip(1).any(char::is_uppercase))
}

/// The detector takes its hint as a country's internet domain. A language
/// with two scripts has one for each, and an unlisted one gives no hint.
fn countries(language: &str) -> &'static str {
    match language {
        "ar" | "fa" | "ur" => "sa",
        "bs" => "hr rs",
        "sr" => "rs hr",
        "be" | "bg" | "mk" | "ru" | "uk" => "ru",
        "cs" | "hr" | "ro" | "sk" => "cz",
        "hu" | "pl" | "sl" => "pl",
        "el" => "gr",
        "he" | "yi" => "il",
        "is" | "fo" => "is",
        "ja" => "jp",
        "ko" => "kr",
        "lt" | "lv" => "lt",
        "th" => "th",
        "az" | "tr" => "tr",
        "vi" => "vn",
        "zh" => "cn tw",
        "af" | "ca" | "cy" | "da" | "de" | "en" | "es" | "et" | "eu"
        | "fi" | "fr" | "ga" | "gl" | "it" | "nb" | "nl" | "nn" | "no"
        | "pt" | "sv" => "uk",
        _ => "",
    }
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
