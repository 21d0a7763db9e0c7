//! Hunspell dictionaries: a count, then `stem/FLAGS` on each line.

use blanks_core::lexicon::Draft;

use crate::intake::Intake;
use crate::shape::share;
use crate::text::lines;
use crate::{Layout, ReadError, Reason};

pub fn recognises(text: &str) -> bool {
    let Some((first, rest)) = text.split_once('\n') else { return false };
    let Ok(count) = first.trim().parse::<usize>() else { return false };
    let stems = || rest.lines().filter(|line| !is_remark(line)).take(1_000);
    let is_plain =
        share(stems(), |line| !stem(line).contains([' ', ',', ';']));
    let has_flags = stems().any(|line| line.contains('/'));
    is_plain > 0.8 && (has_flags || count == rest.lines().count())
}

/// Reads the stems. Their affixes are in another file, and would only add
/// plurals and tenses.
pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    intake.report.layout = Layout::Hunspell;
    for (number, line) in lines(text) {
        if number == 1 {
            intake.skip(number, line, Reason::Header);
        } else if is_remark(line) {
            intake.skip(number, line, Reason::Comment);
        } else {
            intake.entry(number, Draft::plain(stem(line)))?;
        }
    }
    Ok(())
}

fn is_remark(line: &str) -> bool {
    line.starts_with(['\t', ' ', '#', '/'])
}

/// A line without its flags, or fields such as `po:noun`.
fn stem(line: &str) -> &str {
    let stem = line.split(['/', '\t']).next().unwrap_or(line);
    let before_field =
        stem.split_once(':').and_then(|(it, _)| it.rsplit_once(' '));
    before_field.map_or(stem, |(stem, _)| stem)
}
