//! Glossaries whose typography marks the entry, where others have a
//! separator. They are rewritten as plain pairs, line for line.

use super::lines;
use super::run_on::reads_as_list;
use super::sample::Sample;
use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::{
    around_part_of_speech, is_word, share, trimmed, word_count,
};

/// What may stand between an entry and its clue.
const SEPARATORS: [char; 9] = ['\t', ',', ';', '|', ':', '=', '-', '–', '—'];

/// The text as plain pairs, if it is such a glossary.
pub fn plain(
    text: &str,
    sample: &Sample,
    intake: &mut Intake,
) -> Option<String> {
    let body: Vec<_> = sample.body().map(|line| line.text).collect();
    if share(&body, |line| without_marks(line).is_some()) > 0.5 {
        let plain = |(_, line)| {
            without_marks(line).unwrap_or_else(|| line.into()) + "\n"
        };
        return Some(lines(text).map(plain).collect());
    }
    let is_stacked = intake.options.format.is_none()
        && body.len() >= 4
        && share(body.chunks(2), |it| matches!(it, [a, b] if defines(a, b)))
            > 0.9;
    is_stacked.then(|| {
        let (entry, clue) = (excerpt(body[0]), excerpt(body[1]));
        let message = format!("“{clue}” was read as the clue to “{entry}”.");
        intake.doubt(message, "--format lines");
        unstacked(text, sample)
    })
}

/// A line without the bold type of its entry, or the part of speech between
/// that and its clue, if it has either.
fn without_marks(line: &str) -> Option<String> {
    let bold = line.split_once("**").and_then(|(before, rest)| {
        let (entry, after) = rest.split_once("**")?;
        Some((format!("{before}{entry}"), after))
    });
    let unbold = bold.as_ref().map(|(entry, after)| format!("{entry}{after}"));
    let tagged = around_part_of_speech(unbold.as_deref().unwrap_or(line));
    match tagged.filter(|(_, rest)| !rest.trim().is_empty()) {
        Some((entry, rest)) => Some(paired(entry, rest)),
        None => bold.map(|(entry, after)| paired(&entry, after)),
    }
}

/// Joins two parts of a line, with a dash if nothing else divides it.
fn paired(entry: &str, rest: &str) -> String {
    let words = entry.trim_start_matches(|c: char| !c.is_alphabetic());
    let is_divided = words.contains(|c| c != '-' && SEPARATORS.contains(&c))
        || words.contains(" -")
        || rest.trim_start().starts_with(SEPARATORS)
        || rest.trim_start().starts_with('(')
        || rest.trim().is_empty();
    let dash = if is_divided { "" } else { " - " };
    format!("{entry}{dash}{rest}")
}

/// Whether a line reads as the definition of the one above it.
fn defines(above: &str, line: &str) -> bool {
    is_word(above) && word_count(line) > 1 && !reads_as_list(line)
}

/// Moves each definition up beside its word, leaving its own line empty.
fn unstacked(text: &str, sample: &Sample) -> String {
    let mut lines = lines(text).map(|(_, line)| trimmed(line)).peekable();
    let mut plain = String::new();
    while let Some(line) = lines.next() {
        plain.push_str(line);
        if let Some(clue) =
            lines.next_if(|it| defines(sample.trim.line(line), it))
        {
            plain.extend(["\t", clue, "\n"]);
        }
        plain.push('\n');
    }
    plain
}
