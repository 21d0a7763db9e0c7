//! How good a clue one text is to another.

use super::entry::is_alien;
use crate::shape::{
    folded, has_letter, is_address, is_part_of_speech, is_pronunciation, marks,
};

/// From 0 to 1. An address, a key or a respelling is no clue, and nor is an
/// example or a plural, which hold the answer.
pub fn merit(entry: &str, clue: &str) -> f32 {
    let is_divider =
        |it: crate::shape::Mark| is_alien(&it) && !it.text.starts_with('_');
    if is_address(clue) || is_pronunciation(clue) {
        0.0
    } else if is_part_of_speech(clue) || holds(clue, entry) {
        0.2
    } else if marks(clue).any(is_divider) {
        0.5
    } else if clue.is_ascii() && !has_letter(clue) {
        0.7
    } else {
        1.0
    }
}

/// Whether a clue spells out its entry, or the longest word of it.
fn holds(clue: &str, entry: &str) -> bool {
    let (clue, entry) = (folded(clue), folded(entry));
    let is_gap = |c: char| !c.is_alphabetic();
    let word = entry.split(is_gap).max_by_key(|it| it.len()).unwrap_or("");
    let is_respelling =
        clue.split(is_gap).flat_map(str::chars).eq(word.chars());
    let has_it =
        |it: &str| it == word || (word.len() > 3 && it.starts_with(word));
    !word.is_empty() && (is_respelling || clue.split(is_gap).any(has_it))
}
