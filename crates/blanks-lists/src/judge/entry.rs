//! How much a text looks like a word or a phrase to guess, and not like
//! code, prose, an address, or two things that should have been parted.

use blanks_core::lexicon::MAX_ENTRY_CHARS;

use crate::shape::{
    self, Mark, has_letter, is_address, is_pronunciation, is_word, marks,
    share, word_count,
};

/// What is left of an entry's merit by something that phrases do have, by
/// something that seldom is within one, and by something that never is.
const ODD: f32 = 0.8;
const DIVIDED: f32 = 0.55;
const ALIEN: f32 = 0.3;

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
    weight(mark) == ALIEN
}

/// The merit of a text, whatever list it is in. Each further word takes a
/// little off.
fn substance(text: &str) -> f32 {
    let words = word_count(text);
    let (first, _) = text.split_once(' ').unwrap_or_default();
    let is_like_a_clue = words > 2 && shape::has_word_of(CLUE_OPENINGS, first)
        || words > 3 && text.ends_with(['?', '.']);
    let kind = if !has_letter(text) || text.chars().count() > MAX_ENTRY_CHARS {
        0.0
    } else if is_address(text)
        || is_pronunciation(text)
        || marks(text).any(|it| is_alien(&it))
    {
        ALIEN
    } else if words == 1 && text.contains(char::is_numeric) {
        DIVIDED
    } else if is_like_a_clue {
        ODD
    } else {
        1.0
    };
    kind * 0.975_f32.powi(words as i32 - 1)
}

/// What a text's punctuation leaves of its merit, where that is suspect.
fn punctuation(text: &str) -> f32 {
    let has_number = text.split(' ').any(|it| shape::number(it).is_some());
    let changes_script =
        !is_word(text) && shape::script_change(text).is_some();
    let signs = [
        (text.contains(['(', '[']) || has_number, ODD),
        (text.contains("  ") || changes_script, DIVIDED),
    ];
    let signs = signs.into_iter().filter(|it| it.0).map(|it| it.1);
    let marks = marks(text).map(|it| weight(&it)).filter(|&it| it != ALIEN);
    signs.chain(marks).product()
}

/// What one mark leaves of an entry's merit.
fn weight(mark: &Mark) -> f32 {
    let is_digit = |c: Option<char>| c.is_some_and(char::is_numeric);
    let is_end = mark.before.is_none() || mark.after.is_none();
    match mark.text {
        _ if is_digit(mark.before)
            && is_digit(mark.after)
            && mark.text.len() == 1 =>
        {
            1.0
        }
        "-" if mark.is_in_word() => 1.0,
        "#" | "@" | "++" if is_end => ODD,
        "," | ";" | ":" if mark.after.is_some_and(|it| it != ' ') => ALIEN,
        "," | ";" | "+" | "，" | "、" | "،" => ODD,
        _ if mark.is_in_word() => ODD,
        "-" | "–" | "—" | ":" | "：" | "/" => DIVIDED,
        _ => ALIEN,
    }
}
