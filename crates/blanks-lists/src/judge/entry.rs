//! How much a text looks like a word or a phrase to guess, and not like
//! code, prose, an address, or two things that should have been parted.

use blanks_core::lexicon::MAX_ENTRY_CHARS;

use crate::shape::{
    self, Mark, has_letter, is_address, is_pronunciation, is_word, marks,
    share, word_count,
};

/// How clues and questions begin, and phrases seldom do.
const CLUE_OPENINGS: &str =
    "it this these something someone used what which who where how why";

/// The merit of each entry of a list, from 0 to 1. Punctuation is natural
/// on a few phrases among others, but suspect on most, or among words.
pub fn merits<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<f32> {
    let looks: Vec<_> = texts.map(|it| (it, punctuation(it))).collect();
    let unmarked = looks.iter().filter(|it| it.1 == 1.0);
    let is_plain = |text: &str| match word_count(text) {
        2 => shape::begins_in_lower_case(text),
        words => words < 2,
    };
    let phrases = 1.0 - share(unmarked, |it| is_plain(it.0));
    let suspicion = 1.0 - phrases * share(&looks, |it| it.1 == 1.0);
    let merit = |&(text, punctuation): &(&str, f32)| {
        substance(text) * (1.0 - (1.0 - punctuation) * suspicion * suspicion)
    };
    looks.iter().map(merit).collect()
}

/// Whether a mark is one that no sentence has.
pub fn is_alien(mark: &Mark) -> bool {
    weight(mark).is_none()
}

/// The merit of a text, whatever list it is in.
fn substance(text: &str) -> f32 {
    if !has_letter(text) || text.chars().count() > MAX_ENTRY_CHARS {
        return 0.0;
    }
    let is_key = word_count(text) == 1 && text.contains(char::is_numeric);
    let kind = if is_address(text) {
        0.1
    } else if is_pronunciation(text) || marks(text).any(|it| is_alien(&it)) {
        0.35
    } else if is_key {
        0.6
    } else {
        1.0
    };
    kind * brevity(text) * unlike_a_clue(text)
}

fn brevity(text: &str) -> f32 {
    // Some scripts put no spaces between their words.
    let unspaced = text.chars().filter(|&c| c >= '\u{3000}').count() / 3;
    match word_count(text).max(unspaced) as f32 {
        ..=1.0 => 1.0,
        words @ ..=3.0 => 1.03 - 0.03 * words,
        words @ ..=10.0 => 1.0 - 0.02 * words,
        words => (1.1 - 0.03 * words).max(0.2),
    }
}

fn unlike_a_clue(text: &str) -> f32 {
    let (first, _) = text.split_once(' ').unwrap_or_default();
    match word_count(text) {
        ..=2 => 1.0,
        4.. if text.ends_with('?') => 0.7,
        _ if shape::has_word_of(CLUE_OPENINGS, first) => 0.78,
        4.. if text.ends_with('.') => 0.85,
        _ if matches!(first, "a" | "an" | "to") => 0.9,
        _ => 1.0,
    }
}

/// What a text's punctuation leaves of its merit, where that is suspect.
fn punctuation(text: &str) -> f32 {
    let has_number = text.split(' ').any(|it| shape::number(it).is_some());
    let signs = [
        (text.contains(['(', '[']), 0.75),
        (text.contains('"'), 0.9),
        (text.contains("  "), 0.55),
        (has_number, 0.75),
        (!is_word(text) && shape::script_change(text).is_some(), 0.55),
    ];
    let signs = signs.into_iter().filter(|it| it.0).map(|it| it.1);
    signs.chain(marks(text).filter_map(|it| weight(&it))).product()
}

/// What one mark leaves of an entry's merit, unless it is alien.
fn weight(mark: &Mark) -> Option<f32> {
    let is_tight = |c: Option<char>| c.is_some_and(|c| !c.is_whitespace());
    let is_digit = |c: Option<char>| c.is_some_and(char::is_numeric);
    let is_inside = is_tight(mark.before) && is_tight(mark.after);
    let is_affix = (mark.before.is_none() && is_tight(mark.after))
        || (mark.after.is_none() && is_tight(mark.before));
    Some(match mark.text {
        "," | ":" | "/" if is_digit(mark.before) && is_digit(mark.after) => {
            1.0
        }
        "-" if is_inside || is_affix => 1.0,
        "#" | "@" | "++" if is_affix => 0.8,
        "," | ";" | ":" if is_tight(mark.after) => return None,
        "," | "+" => 0.85,
        "/" | "/-" if is_inside => 0.8,
        "/" if !is_tight(mark.before) => 0.6,
        ";" | "/" | "，" | "、" | "،" => 0.7,
        "-" | "–" | "—" | ":" | "：" => 0.55,
        _ => return None,
    })
}
