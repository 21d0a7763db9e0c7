//! Text as cells: cleaning it, splitting it and measuring it.

use std::borrow::Cow;

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::props::{
    BidiClass, DefaultIgnorableCodePoint, GeneralCategory,
    GeneralCategoryGroup, VariationSelector,
};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Makes typed or pasted text safe to show and fit to compare.
///
/// It is trimmed and composed, with one space between words. Invisible
/// characters go, except those that shape a script or an emoji. A control
/// character becomes U+FFFD, so it is seen but never obeyed.
pub fn clean(text: &str) -> Cow<'_, str> {
    let is_plain = |word: &[u8]| {
        !word.is_empty() && word.iter().all(u8::is_ascii_graphic)
    };
    if text.as_bytes().split(|&byte| byte == b' ').all(is_plain) {
        return Cow::Borrowed(text);
    }
    let mut kept = String::with_capacity(text.len());
    for c in text.chars() {
        let previous = kept.chars().next_back().unwrap_or(' ');
        if c.is_whitespace() {
            kept.extend((previous != ' ').then_some(' '));
        } else if c.is_control() {
            kept.push(char::REPLACEMENT_CHARACTER);
        } else if !is_invisible(c) || shapes(previous, c) {
            kept.push(c);
        }
    }
    Cow::Owned(composed(kept.trim_end()).into_owned())
}

/// The cells of a text: what a reader takes for single characters.
#[inline]
pub fn graphemes(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut chars = text.chars();
        let first = chars.next()?;
        let is_cell =
            stands_alone(first) && chars.next().is_none_or(stands_alone);
        let len = if is_cell { first.len_utf8() } else { first_cell(text) };
        let cell;
        (cell, text) = text.split_at(len);
        Some(cell)
    })
}

/// The bytes of a text's first cell, by Unicode's rules in full.
fn first_cell(text: &str) -> usize {
    text.graphemes(true).next().map_or(0, str::len)
}

/// The first character of each cell.
#[inline]
pub fn bases(text: &str) -> impl Iterator<Item = char> {
    graphemes(text).filter_map(|cell| cell.chars().next())
}

/// Whether it is Latin, Greek or Cyrillic, and no combining mark. Two of those
/// are always two cells, so the rules, which are slow, need not be asked.
#[inline]
pub(super) fn stands_alone(c: char) -> bool {
    matches!(c, ' '..'\u{300}' | '\u{370}'..'\u{483}')
}

/// The terminal columns that a text fills.
pub fn width(text: &str) -> usize {
    text.width()
}

/// Whether a grapheme that is no letter belongs inside a word in any language.
pub fn is_word_part(grapheme: &str) -> bool {
    grapheme.starts_with(is_modifier)
}

/// Whether it is a modifier letter, such as the ʻokina or the Japanese ー.
pub(super) fn is_modifier(c: char) -> bool {
    !c.is_ascii() && category(c) == GeneralCategory::ModifierLetter
}

/// Whether a letter belongs to a script that runs from right to left.
pub fn is_right_to_left(letter: super::Letter) -> bool {
    runs_leftwards(letter.as_char())
}

/// Whether any of a text runs from right to left.
pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(runs_leftwards)
}

fn runs_leftwards(c: char) -> bool {
    let class = CodePointMapData::<BidiClass>::new().get(c);
    class == BidiClass::RightToLeft || class == BidiClass::ArabicLetter
}

pub(super) fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return Cow::Borrowed(text);
    }
    ComposingNormalizerBorrowed::new_nfc().normalize(text)
}

/// Modifier letters are left out: few keyboards have them.
pub(super) fn is_letter(c: char) -> bool {
    let category = category(c);
    GeneralCategoryGroup::Letter.contains(category)
        && category != GeneralCategory::ModifierLetter
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

fn is_invisible(c: char) -> bool {
    !c.is_ascii()
        && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Whether an invisible character changes how the one before it is drawn.
fn shapes(previous: char, c: char) -> bool {
    match c {
        '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}' => {
            // Latin letters neither join nor make flags.
            previous > '\u{24f}'
        }
        _ => {
            CodePointSetData::new::<VariationSelector>().contains(c)
                && previous != ' '
                && !previous.is_ascii_alphabetic()
        }
    }
}
