//! What a piece of text looks like. These are clues to a file's layout; the
//! lexicon alone decides what is an entry.

use blanks_core::alphabet::{Spelling, clean};

/// Words that hold a sentence together, and seldom come up in a word list.
const FUNCTION_WORDS: &str = "a an and are as at be but by for from i in is \
    it my n no not of on or so that the to up was we what with you your \
    de del der des die das du el en et ist la le les los und une y";

/// Words by which a title gives itself away.
const TITLE_WORDS: &str = "words list lists wordlist spelling spellings \
    vocabulary vocab glossary week unit lesson hangman sheet palabras lista \
    vocabulario mots liste vocabulaire wörter wortliste vokabeln";

/// Parts of speech, as dictionaries and frequency lists write them.
const PARTS_OF_SPEECH: &str = "n v vb vt vi adj adv prep conj pron det art \
    interj aux modal num pl phr noun verb adjective adverb preposition \
    conjunction pronoun determiner article interjection plural phrasal";

/// The text without white space or invisible characters at its ends.
#[inline]
pub fn trimmed(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(is_padding),
    }
}

/// Selectors and joiners are not padding: they belong to what precedes them.
fn is_padding(c: char) -> bool {
    let may_be_invisible =
        matches!(c, '\u{200b}' | '\u{200e}'..='\u{206f}' | '\u{feff}');
    c.is_whitespace()
        || (may_be_invisible && clean(c.encode_utf8(&mut [0; 4])).is_empty())
}

/// Whether a character is a control, or stands for bytes that were not text.
pub fn is_fault(c: char) -> bool {
    c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace())
}

/// The text with case and invisible characters ironed out.
pub fn folded(text: &str) -> String {
    Spelling::default().caseless(&clean(text)).into_owned()
}

pub fn has_letter(text: &str) -> bool {
    text.contains(|c| Spelling::default().letter_of(c).is_some())
}

/// Whether it is one word, allowing for a hyphen or an apostrophe.
pub fn is_word(text: &str) -> bool {
    let is_foreign = |c: char| {
        c.is_whitespace()
            || c.is_numeric()
            || (c.is_ascii_punctuation() && !matches!(c, '-' | '\''))
            || matches!(c, '，' | '、' | '：' | '،')
    };
    has_letter(text) && !trimmed(text).contains(is_foreign)
}

pub fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn begins_in_upper_case(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

pub fn begins_in_lower_case(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

pub fn has_function_word(text: &str) -> bool {
    has_word_of(FUNCTION_WORDS, text)
}

/// Whether it reads like the name of a list: `Week 4 spellings`.
pub fn names_a_list(text: &str) -> bool {
    has_word_of(TITLE_WORDS, text)
}

/// Whether it heads one part of a longer list: `Week 4`, `Unit 2 words`.
pub fn is_numbered_heading(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(name, rest)| {
        rest.starts_with(char::is_numeric)
            && is_word(name)
            && names_a_list(name)
    })
}

/// Whether it is only parts of speech: `v.`, `noun`, `n./adj.`
pub fn is_part_of_speech(text: &str) -> bool {
    let tags = text.split(['.', ',', '/', ' ']).filter(|it| !it.is_empty());
    share(tags, |tag| is_word(tag) && has_word_of(PARTS_OF_SPEECH, tag)) == 1.0
}

/// What stands before and after the `(v.)` of `abate (v.) to lessen`.
pub fn around_part_of_speech(text: &str) -> Option<(&str, &str)> {
    let (entry, rest) = text.split_once('(')?;
    let (tag, rest) = rest.split_once(')')?;
    let is_tagged = entry.ends_with(' ') && is_part_of_speech(tag);
    is_tagged.then(|| (entry.trim_end(), rest))
}

fn has_word_of(known: &str, text: &str) -> bool {
    let text = folded(text);
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| known.split(' ').any(|other| other == word))
}

/// Whether it is a comment, or the fence of a pasted code block. `#1` is a
/// number instead.
#[inline]
pub fn is_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'#', b'0'..=b'9', ..] => false,
        [b'#', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        _ => false,
    }
}

/// Whether it introduces what follows: `Animals:` or `[Animals]`.
#[inline]
pub fn is_heading(text: &str) -> bool {
    (text.ends_with([':', '：'])
        || (text.starts_with('[')
            && text.ends_with(']')
            && !text.contains(',')))
        && has_letter(text)
}

/// Whether it is a line ruled across the page, as under a title.
pub fn is_rule(text: &str) -> bool {
    text.len() >= 3 && text.chars().all(|c| "-=_*~|+: ".contains(c))
}

/// The value of a count, however its thousands and decimals are marked.
pub fn number(text: &str) -> Option<f32> {
    if !text.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let text = text.trim_end_matches('%');
    let groups = text.split([',', '.', '\'', ' ', '\u{a0}', '\u{202f}']);
    let is_grouped = !text.starts_with('0')
        && groups.clone().skip(1).all(|group| group.len() == 3);
    text.parse().ok().or_else(|| match is_grouped {
        true => groups.collect::<String>().parse().ok(),
        false if text.contains('.') => text.replace(',', "").parse().ok(),
        false => text.replace(',', ".").parse().ok(),
    })
}

/// The fraction of the items that pass a test; 0 if there are none.
pub fn share<T>(
    items: impl IntoIterator<Item = T>,
    test: impl Fn(T) -> bool,
) -> f32 {
    let (mut passed, mut all) = (0.0, 0.0_f32);
    for item in items {
        passed += f32::from(test(item));
        all += 1.0;
    }
    passed / all.max(1.0)
}

/// Whether numbers count up by one, perhaps starting again or with a slip.
pub fn counts_up(numbers: &[f32]) -> bool {
    let steps = numbers.windows(2);
    share(steps.clone(), |pair| pair[1] == pair[0] + 1.0) >= 0.6
        && share(steps, |pair| pair[1] > pair[0] || pair[1] == 1.0) >= 0.9
}
