//! Anki's cloze deletions, as notes hold them and as cards show them.

use crate::MAX_DEPTH;

/// What stands in a clue where its answer was.
const GAP: &str = "…";

/// The first deletion in `It is in {{c1::Paris::city}}`, and the sentence
/// with a gap wherever that answer stood.
pub fn of_note(text: &str) -> Option<(String, String)> {
    let (_, answer) = resolved(text, None);
    let answer = answer.filter(|it| !it.is_empty())?;
    let (sentence, _) = resolved(text, Some(&answer));
    Some((answer, sentence))
}

/// The same from a card, whose front is `It is in [...]` or `It is in
/// [city]` and whose back begins with the whole sentence.
pub fn of_card(front: &str, back: &str) -> Option<(String, String)> {
    let (before, rest) = front.split_once('[')?;
    let (hint, after) = rest.split_once(']')?;
    let rest = back
        .strip_prefix(before)
        .filter(|_| hint == "..." || !before.is_empty())?;
    let until = after.split('[').next().filter(|it| !it.is_empty());
    let answer =
        until.map_or(Some(rest), |it| Some(rest.split_once(it)?.0))?;
    let is_card = !answer.trim().is_empty() && !answer.starts_with('[');
    is_card.then(|| (answer.trim().into(), format!("{before}{GAP}{after}")))
}

/// The text with each deletion as its answer, or as a gap if that is to be
/// hidden; and the answer of the first that is inside no other.
fn resolved(text: &str, hidden: Option<&str>) -> (String, Option<String>) {
    let (mut kept, mut opened, mut first) = (String::new(), Vec::new(), None);
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if let Some(inside) =
            after_opening(rest).filter(|_| opened.len() < MAX_DEPTH)
        {
            opened.push(kept.len());
            rest = inside;
        } else if let Some(after) = rest.strip_prefix("}}")
            && let Some(start) = opened.pop()
        {
            let deletion = kept.split_off(start);
            let answer = deletion.split("::").next().unwrap_or_default();
            kept.push_str(if Some(answer) == hidden { GAP } else { answer });
            first = first.or_else(|| opened.is_empty().then(|| answer.into()));
            rest = after;
        } else {
            kept.push(c);
            rest = &rest[c.len_utf8()..];
        }
    }
    (kept, first)
}

fn after_opening(text: &str) -> Option<&str> {
    let numbered = text.strip_prefix("{{c")?;
    numbered
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix("::")
}
