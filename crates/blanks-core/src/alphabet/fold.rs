//! Finds the key that reveals a character. Everything here is lower case.

use icu_collator::CollatorBorrowed;
use icu_collator::options::Strength;
use icu_normalizer::DecomposingNormalizerBorrowed;

use super::language::{Language, collator};
use super::text::is_letter;

/// The consonants that begin a Hangul syllable, as a keyboard types them.
const HANGUL_INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";

/// The small hiragana, and in the same order the letters that they shrink.
const SMALL_KANA: [&str; 2] =
    ["ぁぃぅぇぉゕゖっゃゅょゎ", "あいうえおかけつやゆよわ"];

/// The letter behind a form that is never a guess of its own: a final form,
/// a katakana or a Hangul syllable.
pub(super) fn standard_form(c: char) -> char {
    match c {
        'ς' => 'σ',
        // Each Hebrew final form comes just before its letter.
        'ך' | 'ם' | 'ן' | 'ף' | 'ץ' => shifted(c, 1),
        'ァ'..='ヶ' => shifted(c, -0x60),
        _ => hangul_initial(c).unwrap_or(c),
    }
}

/// The letter on a language's keyboard, where older files and encodings have
/// a look-alike in its place.
pub(super) fn keyboard_form(c: char, language: Option<Language>) -> char {
    match (language.as_ref().map(Language::code), c) {
        (Some("ro"), 'ş') => 'ș',
        (Some("ro"), 'ţ') => 'ț',
        (Some("fa" | "ur"), 'ي' | 'ى') => 'ی',
        (Some("fa" | "ur"), 'ك') => 'ک',
        _ => c,
    }
}

/// The key for `c` when accents are forgiven: its plain letter, unless the
/// language counts it as a letter in its own right.
pub(super) fn without_accent(c: char, language: Option<Language>) -> char {
    if is_hangul(c) {
        return c;
    }
    let plain = in_plain_letters(c);
    language
        .and_then(|language| own_letter(c, &plain, language))
        .or_else(|| plain.chars().next().map(standard_form))
        .map_or(c, |key| keyboard_form(key, language))
}

/// `c` in plain letters: `é` is `e`, and `ß` is `ss`.
fn in_plain_letters(c: char) -> String {
    let mut parts = decomposed(c);
    parts.retain(is_letter);
    let base = parts.chars().next().unwrap_or(c);
    let root = collator(None, Strength::Primary);
    match base {
        'ß' => "ss".into(),
        'æ' => "ae".into(),
        'œ' => "oe".into(),
        'ı' => "i".into(),
        // Й decomposes, yet no reader takes it for И.
        'а'..='ԯ' if !same(&root, c, base) => c.into(),
        'ぁ'..='ゖ' => full_size(base).into(),
        _ if base.is_ascii() => parts,
        // A stroke, as in ł and ø, does not decompose.
        _ => ('a'..='z')
            .find(|&plain| same(&root, base, plain))
            .map_or(parts, String::from),
    }
}

fn full_size(kana: char) -> char {
    let [small, large] = SMALL_KANA.map(str::chars);
    small.zip(large).find(|pair| pair.0 == kana).map_or(kana, |pair| pair.1)
}

/// The letter of the language's own alphabet that `c` is a form of, if that
/// is not just its `plain` spelling: ñ in Spanish, or â for ấ in Vietnamese.
///
/// A character that native words never use stays with its plain letter,
/// though the language may sort it elsewhere, as Swedish sorts ü with y.
fn own_letter(c: char, plain: &str, language: Language) -> Option<char> {
    if language.lists_as_its_own(c) {
        return Some(c);
    }
    let primary = collator(Some(language), Strength::Primary);
    if primary.compare(&c.to_string(), plain).is_eq() {
        return None;
    }
    let native = language.characters();
    if !native.contains(&c) {
        return None;
    }
    let exact = collator(Some(language), Strength::Tertiary);
    native
        .into_iter()
        .filter(|&other| !other.is_ascii() && same(&primary, c, other))
        .min_by(|a, b| exact.compare(&a.to_string(), &b.to_string()))
}

pub(super) fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | 'ᄀ'..='ᄒ' | 'ㄱ'..='ㅣ')
}

fn hangul_initial(c: char) -> Option<char> {
    if !is_hangul(c) {
        return None;
    }
    let first = u32::from(decomposed(c).chars().next()?);
    let index = first.checked_sub(u32::from('ᄀ'))?;
    Some(HANGUL_INITIALS.chars().nth(index as usize).unwrap_or(c))
}

fn decomposed(c: char) -> String {
    let normalizer = DecomposingNormalizerBorrowed::new_nfkd();
    normalizer.normalize_iter([c].into_iter()).collect()
}

fn same(collator: &CollatorBorrowed<'_>, a: char, b: char) -> bool {
    let (mut left, mut right) = ([0; 4], [0; 4]);
    collator
        .compare(a.encode_utf8(&mut left), b.encode_utf8(&mut right))
        .is_eq()
}

fn shifted(c: char, by: i32) -> char {
    char::from_u32(u32::from(c).wrapping_add_signed(by)).unwrap_or(c)
}
