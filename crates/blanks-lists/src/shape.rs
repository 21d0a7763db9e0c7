//! What a piece of text looks like. These are clues to a file's layout; the
//! lexicon alone decides what is an entry.

use blanks_core::alphabet::{Lettering, clean};

/// Words that hold a sentence together, and seldom come up in a word list.
const FUNCTION_WORDS: &str = "a an and are as at be but by for from i in is \
    it my n no not of on or so that the to up was we what with you your \
    de del der des die das du el en et ist la le les los und une y";

/// Words by which a title gives itself away.
const TITLE_WORDS: &str = "words list lists wordlist spelling spellings \
    vocabulary vocab glossary week unit lesson hangman sheet palabras lista \
    vocabulario mots liste vocabulaire wörter wortliste vokabeln \
    palavras parole woorden woordenlijst słówka слова";

/// Words that head one part of a longer list, when a number follows.
const PART_WORDS: &str = "week unit lesson session chapter module level list \
    set group day part section stage topic semana unidad lección tema \
    capítulo semaine unité leçon chapitre woche lektion einheit kapitel \
    settimana lezione unità les vecka tydzień lekcja неделя урок";

/// Parts of speech, as dictionaries and frequency lists write them.
const PARTS_OF_SPEECH: &str = "n v vb vt vi adj adv prep conj pron det art \
    interj aux modal num pl phr noun verb adjective adverb preposition \
    conjunction pronoun determiner article interjection plural phrasal";

/// What the manual teaches to put between an entry and its clue.
pub const JOINS: [&str; 6] = ["\t", " - ", " – ", " — ", ": ", " = "];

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

pub fn has_fault(text: &str) -> bool {
    !text.bytes().all(|byte| byte.is_ascii_graphic())
        && text.contains(is_fault)
}

/// The text with case and invisible characters ironed out.
pub fn folded(text: &str) -> String {
    Lettering::default().caseless(&clean(text)).into_owned()
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether it is only letters and apostrophes, in the scripts up to Cyrillic,
/// which put spaces between words. Such a text can be nothing but an entry.
#[inline]
pub fn is_bare_word(text: &str) -> bool {
    let is_letter = |c: char| c < '\u{530}' && c.is_alphabetic();
    text.starts_with(is_letter)
        && text.chars().all(|c| is_letter(c) || c == '\'')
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

/// Whether it names a whole list, and not a part of one.
pub fn names_only_a_list(text: &str) -> bool {
    names_a_list(text) && !is_numbered_heading(text)
}

/// Whether it has a word such as `week` or `unit`.
pub fn names_a_part(text: &str) -> bool {
    has_word_of(PART_WORDS, text)
}

/// Whether it heads one part of a longer list: `Week 4`, `Unit 2 words`.
pub fn is_numbered_heading(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(name, rest)| {
        rest.starts_with(char::is_numeric)
            && !begins_in_lower_case(name)
            && is_word(name)
            && word_count(rest) <= 5
            && !rest.contains(['\t', ',', ';', '|'])
            && names_a_part(name)
    })
}

/// Whether it is only parts of speech: `v.`, `noun`, `n./adj.`
pub fn is_part_of_speech(text: &str) -> bool {
    if text.len() > 40 {
        return false;
    }
    let tags =
        text.split(['.', ',', '/', ' ', '(', ')']).filter(|it| !it.is_empty());
    share(tags, |tag| is_word(tag) && has_word_of(PARTS_OF_SPEECH, tag)) == 1.0
}

/// What stands before and after the `(v.)` of `abate (v.) to lessen`.
pub fn around_part_of_speech(text: &str) -> Option<(&str, &str)> {
    let bracketed = || {
        let (entry, rest) = text.split_once(" (")?;
        Some((entry, rest.split_once(')')?))
    };
    let dotted = || {
        let (before, rest) = text.split_once('.')?;
        let (entry, tag) = before.rsplit_once([' ', '\t'])?;
        let is_short = tag.len() <= 4 && begins_in_lower_case(tag);
        (is_short && word_count(entry) <= 3).then_some((entry, (tag, rest)))
    };
    let mut found = bracketed().into_iter().chain(dotted());
    let (entry, (_, rest)) = found.find(|it| is_part_of_speech(it.1.0))?;
    Some((entry.trim_end(), rest))
}

/// An entry without the part of speech or the pronunciation after it.
pub fn without_notes(text: &str) -> &str {
    if !text.bytes().any(|byte| b"(./[".contains(&byte)) {
        return text;
    }
    let text = match around_part_of_speech(text) {
        Some((entry, "")) => entry,
        _ => text,
    };
    let start = text.find(" /").or_else(|| text.find(" ["));
    let parts = start.map(|at| text.split_at(at));
    parts.filter(|it| is_pronunciation(it.1.trim())).map_or(text, |it| it.0)
}

/// An item without a bracket or a quote whose other half is on another item.
pub fn without_strays(text: &str) -> &str {
    [('[', ']'), ('"', '"')].into_iter().fold(text, |text, (open, close)| {
        let opened = text.strip_prefix(open).filter(|it| !it.contains(close));
        let closed = text.strip_suffix(close).filter(|it| !it.contains(open));
        opened.or(closed).unwrap_or(text)
    })
}

/// Whether it is in the phonetic alphabet: `/kæt/`.
pub fn is_pronunciation(text: &str) -> bool {
    let is_enclosed =
        text.len() > 2 && text.starts_with('/') && text.ends_with('/');
    let is_stressed = text.contains(['ˈ', 'ˌ', 'ː']) && word_count(text) <= 3;
    is_enclosed || is_stressed
}

/// Whether it is the address of a page or a person, or a file's name.
pub fn is_address(text: &str) -> bool {
    let is_extension = |it: &str| {
        (2..=4).contains(&it.len())
            && it.bytes().all(|b| b.is_ascii_alphanumeric())
            && has_letter(it)
    };
    let extension = text.rsplit_once('.').filter(|it| it.0.len() > 2);
    !text.contains(' ')
        && (text.contains("://")
            || extension.is_some_and(|it| is_extension(it.1)))
}

/// Whether it reads as a remark about a list, where entries are short.
pub fn is_prose(text: &str) -> bool {
    let words = word_count(text);
    words > 4 || (words > 2 && text.ends_with(['.', '!']))
}

/// Whether its letters are all hiragana or katakana.
pub fn is_kana(text: &str) -> bool {
    let mut letters = text.chars().filter(|c| c.is_alphabetic());
    has_letter(text) && letters.all(|c| matches!(c, '\u{3041}'..='\u{30ff}'))
}

pub fn is_latin(c: char) -> bool {
    c.is_alphabetic() && matches!(c, ..'\u{370}' | '\u{1e00}'..='\u{1eff}')
}

/// Where a text goes over from Latin letters to others, or back, between
/// words: at the second word of `cat кошка`.
pub fn script_change(text: &str) -> Option<usize> {
    let mut letters = text.char_indices().filter(|it| it.1.is_alphabetic());
    let first = is_latin(letters.next()?.1);
    let (at, _) = letters.find(|it| is_latin(it.1) != first)?;
    let gap = text[..at].rfind([' ', '\t'])?;
    (!text[..gap].contains(['(', '['])).then_some(gap)
}

/// A run of the signs that can part two things, and its neighbours.
pub struct Mark<'a> {
    pub start: usize,
    pub text: &'a str,
    pub before: Option<char>,
    pub after: Option<char>,
}

impl Mark<'_> {
    /// Whether it parts cells as a program does, with no space after it.
    pub fn is_delimiter(&self) -> bool {
        self.text.contains(['\t', '|'])
            || self.text.contains([',', ';']) && self.after != Some(' ')
    }

    /// Whether it is a word's own hyphen or slash: `x-ray`, `-ful`, `alto/a`.
    pub fn is_in_word(&self) -> bool {
        let is_tight = |c: Option<char>| c.is_some_and(|c| !c.is_whitespace());
        let is_end = self.before.is_none() || self.after.is_none();
        let touching =
            [self.before, self.after].into_iter().filter(|&it| is_tight(it));
        matches!(self.text, "-" | "/" | "/-")
            && touching.count() == 2 - usize::from(is_end)
    }
}

/// Whether a sign can part two things. Quotes, brackets and the ends of
/// sentences do not.
pub fn is_mark(c: char) -> bool {
    "\t,;:|=/\\-+*#~^@<>_{}`–—→⇒↔，：；、،•＝".contains(c)
}

pub fn marks(text: &str) -> impl Iterator<Item = Mark<'_>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(is_mark)?;
        let rest = text[start..].trim_start_matches(is_mark);
        end = text.len() - rest.len();
        let before = text[..start].chars().next_back();
        Some(Mark {
            start,
            text: &text[start..end],
            before,
            after: rest.chars().next(),
        })
    })
}

/// Whether any word of a text is among some that spaces part.
pub fn has_word_of(known: &str, text: &str) -> bool {
    let text = folded(text);
    let mut words = text.split(|c: char| !c.is_alphabetic());
    words.any(|word| {
        !word.is_empty()
            && known.contains(word)
            && known.split(' ').any(|other| other == word)
    })
}

/// Whether it is a comment, or the fence of a pasted code block. `#1` is a
/// number instead, and `#,Word` a header.
#[inline]
pub fn is_comment(text: &str) -> bool {
    match text.as_bytes() {
        [b'#', b'0'..=b'9' | b',' | b';' | b'\t', ..] => false,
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
        && marks(text).all(|it| !it.is_delimiter())
}

/// The category that a line announces, if it is a heading of any kind:
/// `Animals:`, `[Animals]`, `## Animals` or `Week 2`.
pub fn section_name(line: &str) -> Option<&str> {
    let name = line.trim_start_matches('#');
    let (level, name) =
        (line.len() - name.len(), name.trim_matches(['#', ' ']));
    let is_section = match level {
        0 => is_heading(line) || is_numbered_heading(line),
        1 => is_numbered_heading(name),
        _ => line[level..].starts_with(' ') && has_letter(name),
    };
    is_section.then(|| name.trim_matches(['[', ']', ':', '：']))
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
    mean(items, |item| f32::from(test(item)))
}

/// The mean of a measure over the items; 0 if there are none.
pub fn mean<T>(
    items: impl IntoIterator<Item = T>,
    measure: impl Fn(T) -> f32,
) -> f32 {
    let (mut sum, mut all) = (0.0, 0.0_f32);
    for item in items {
        sum += measure(item);
        all += 1.0;
    }
    sum / all.max(1.0)
}

/// Whether numbers count up by one, perhaps starting again or with a slip.
pub fn counts_up(numbers: &[f32]) -> bool {
    let steps = numbers.windows(2);
    share(steps.clone(), |pair| pair[1] == pair[0] + 1.0) >= 0.6
        && share(steps, |pair| pair[1] > pair[0] || pair[1] == 1.0) >= 0.9
}
