//! Finds the results in a thread of messages, whatever else it has.

use super::reading::Version;
use crate::homework::Receipt;
use crate::room::CODE_CHARACTERS;
use crate::seal::{is_sealed, unseal};

/// How many lines above a code may name its pupil.
const MOST_LINES_ABOVE: usize = 3;

/// How many groups of characters the longest code has.
const MOST_GROUPS: usize = 14;

/// Something that may be a result.
pub struct Found {
    /// A receipt, or else a code.
    pub text: String,
    /// The rest of its line.
    pub beside: String,
    /// The lines just above, below any other result.
    pub above: String,
}

/// Each result, in order. A code that its receipt follows is part of that.
pub fn results(thread: &str, versions: &[Version]) -> Vec<Found> {
    let (mut found, mut above) = (Vec::<Found>::new(), Vec::new());
    let mut may_have_receipt = false;
    for line in thread.lines().filter(|it| it.contains(char::is_alphanumeric))
    {
        let (receipts, words): (Vec<_>, Vec<_>) =
            line.split_whitespace().partition(|it| receipt(it).is_some());
        let (codes, beside) = codes_among(&words, versions);
        let context =
            above[above.len().saturating_sub(MOST_LINES_ABOVE)..].join(" ");
        let result = |text| Found {
            text,
            beside: beside.clone(),
            above: context.clone(),
        };
        let has_results = !codes.is_empty() || !receipts.is_empty();
        may_have_receipt |= !codes.is_empty();
        found.extend(codes.into_iter().map(result));
        for (text, Receipt { code, .. }) in
            receipts.iter().filter_map(|it| receipt(it))
        {
            found.pop_if(|last| may_have_receipt && last.text == code);
            found.push(result(text.into()));
        }
        may_have_receipt = has_results && receipts.is_empty();
        if has_results { above.clear() } else { above.push(line) }
    }
    found
}

/// The receipt that a word is, without any punctuation around it.
fn receipt(word: &str) -> Option<(&str, Receipt)> {
    let text = word.trim_matches(|c: char| !c.is_ascii_alphanumeric());
    Some((text, unseal(Some(text).filter(|it| is_sealed(it))?).ok()?))
}

/// The codes among a line's words, miscopied ones too, and the other words.
fn codes_among(words: &[&str], versions: &[Version]) -> (Vec<String>, String) {
    // A code may follow a name with only a colon between.
    let pieces =
        words.iter().flat_map(|it| it.split([':', '=', ',', ';', '：']));
    let pieces =
        pieces.map(|it| it.trim_matches(|c: char| !c.is_alphanumeric()));
    let pieces = Vec::from_iter(pieces.filter(|it| !it.is_empty()));
    let is_code = |groups: &[&str]| {
        versions.iter().any(|it| it.cipher.read(&groups.concat()).is_some())
    };
    let (mut codes, mut others, mut rest) =
        (Vec::new(), Vec::new(), &pieces[..]);
    while let [first, ..] = rest {
        let groups = rest
            .iter()
            .take(MOST_GROUPS)
            .take_while(|it| strays(it) == 0)
            .count();
        let length = (1..=groups).find(|&it| is_code(&rest[..it]));
        let length = length.or_else(|| is_like_a_code(first).then_some(1));
        match length {
            Some(length) => codes.push(rest[..length].join("-")),
            None => others.push(*first),
        }
        rest = &rest[length.unwrap_or(1)..];
    }
    (codes, others.join(" "))
}

/// Whether a word is in a code's characters, but for a slip. No word is, as
/// those have no vowels, and a telephone number has no letters.
fn is_like_a_code(word: &str) -> bool {
    let length = word.chars().filter(|c| c.is_alphanumeric()).count();
    let is_grouped =
        word.split('-').count() > 1 && word.split('-').all(|it| it.len() <= 5);
    (7..=4 * MOST_GROUPS).contains(&length)
        && word.contains(char::is_alphabetic)
        && strays(word) <= usize::from(is_grouped)
}

/// How many of a word's letters and digits no code has.
fn strays(word: &str) -> usize {
    let is_stray = |c: &char| {
        !u8::try_from(c.to_ascii_uppercase())
            .is_ok_and(|it| CODE_CHARACTERS.contains(&it))
    };
    word.chars().filter(|c| c.is_alphanumeric()).filter(is_stray).count()
}
