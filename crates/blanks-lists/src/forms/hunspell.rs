//! Hunspell dictionaries: a count, then `stem/FLAGS` on each line.

use std::borrow::Cow;

use blanks_core::lexicon::Draft;

use crate::intake::Intake;
use crate::shape::{has_letter, share};
use crate::text::numbered;
use crate::{Layout, ReadError, Reason};

/// The count may have a comment or another number after it.
pub fn recognises(text: &str) -> bool {
    let Some((first, rest)) = text.split_once('\n') else { return false };
    let first = first.split(['#', '\t']).next().unwrap_or_default();
    let Ok(count) = first.trim().parse::<usize>() else { return false };
    let lines = || rest.lines().filter(|line| !is_remark(line)).take(1_000);
    let is_plain = |line| {
        let stem = stem(line);
        !stem.contains([' ', ',', ';']) && has_letter(&stem)
    };
    let has_flags = lines().any(|line| line.contains('/'));
    share(lines(), is_plain) > 0.8
        && (has_flags || count == rest.lines().count())
}

/// Reads the stems. Their affixes are in another file, and would only add
/// plurals and tenses.
pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    intake.report.layout = Layout::Hunspell;
    for (number, line) in numbered(text) {
        if number == 1 {
            intake.skip(number, line, Reason::Header);
        } else if is_remark(line) {
            intake.skip(number, line, Reason::Comment);
        } else {
            intake.entry(number, Draft::plain(&stem(line)))?;
        }
    }
    Ok(())
}

fn is_remark(line: &str) -> bool {
    line.starts_with(['\t', ' ', '#', '/'])
}

/// A line without its flags, or fields such as `po:noun`.
fn stem(line: &str) -> Cow<'_, str> {
    let mut ends = line.match_indices(['/', '\t']).map(|it| it.0);
    let end = ends.find(|&at| !line[..at].ends_with('\\'));
    let stem = &line[..end.unwrap_or(line.len())];
    let before_field =
        stem.split_once(':').and_then(|(it, _)| it.rsplit_once(' '));
    let stem = before_field.map_or(stem, |(stem, _)| stem);
    if stem.contains('\\') {
        stem.replace("\\/", "/").into()
    } else {
        stem.into()
    }
}
