//! The rules that turn text into letters.

use std::borrow::Cow;

use icu_casemap::CaseMapperBorrowed;
use icu_collator::options::Strength;
use icu_normalizer::DecomposingNormalizerBorrowed;
use serde::{Deserialize, Serialize};

use super::language::collator;
use super::text::{composed, graphemes, is_letter, is_modifier};
use super::{Language, Letter, fold};

const CASE: CaseMapperBorrowed<'static> = CaseMapperBorrowed::new();

/// Whether an accented letter is a guess of its own.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize,
)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Accents {
    /// A plain key reveals its accented forms: E finds É.
    #[default]
    Loose,
    /// Each accented letter must be guessed, for spelling practice.
    Strict,
}

/// Decides which characters are letters, and which of them are one guess.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize,
)]
pub struct Lettering {
    /// The language whose alphabet, case and order apply, if one is known.
    pub language: Option<Language>,
    /// Whether accents matter.
    pub accents: Accents,
}

impl Lettering {
    /// The key that reveals a composed grapheme, or `None` if it is not a
    /// letter. Only its first character matters, which is how an Indic
    /// syllable comes to be revealed by its first letter.
    pub fn letter(self, grapheme: &str) -> Option<Letter> {
        self.letter_of(grapheme.chars().next()?)
    }

    /// [`Self::letter`] for one character.
    #[inline]
    pub fn letter_of(self, c: char) -> Option<Letter> {
        if c.is_ascii() && !self.is_turkic() {
            return c
                .is_ascii_alphabetic()
                .then(|| Letter(c.to_ascii_uppercase()));
        }
        is_letter(c).then(|| self.key(c))
    }

    /// Whether a character that is no letter still belongs inside a word:
    /// a modifier letter, or a mark that the language spells with.
    pub fn spells_with(self, mark: char) -> bool {
        is_modifier(mark)
            || self.language.is_some_and(|it| it.marks().contains(mark))
    }

    /// The letters of any text, in order, without whatever lies between.
    pub fn letters(self, text: &str) -> Vec<Letter> {
        graphemes(&composed(text)).filter_map(|g| self.letter(g)).collect()
    }

    /// [`Self::letters`] for a game that has these keys. One that was saved
    /// when other keys revealed a letter goes on with those.
    pub fn letters_among(self, text: &str, keys: &[Letter]) -> Vec<Letter> {
        let strict = Self { accents: Accents::Strict, ..self };
        let plain = Self { language: None, ..self };
        let key = |grapheme| {
            let readings = [strict, self, plain].into_iter();
            let mut letters = readings.filter_map(|it| it.letter(grapheme));
            letters.find(|it| keys.contains(it)).or(self.letter(grapheme))
        };
        graphemes(&composed(text)).filter_map(key).collect()
    }

    /// Whether a typed answer spells a text. Case, spacing and punctuation
    /// never matter, and accents only where they make another letter. Equal
    /// keys are not enough, since many syllables share one.
    pub fn spells(self, answer: &str, text: &str) -> bool {
        self.letters(answer) == self.letters(text)
            && super::reads_the_same(
                &self.loosened(answer),
                &self.loosened(text),
            )
    }

    /// Text in upper case as a board shows it. Each cell stays one cell and
    /// keeps its accents, so ß stays ß.
    pub fn shown(self, text: &str) -> String {
        if text.is_ascii() && !self.is_turkic() {
            return text.to_ascii_uppercase();
        }
        graphemes(text).map(|cell| self.shown_cell(cell)).collect()
    }

    /// A shown cell in lower case. A sigma that ends a word has its own form.
    pub fn lowered(self, cell: &str, ends_a_word: bool) -> String {
        match cell {
            "Σ" if ends_a_word => "ς".into(),
            _ => cell.chars().map(|c| self.lower(c)).collect(),
        }
    }

    /// A form of the text that is equal for spellings that differ only by
    /// case.
    pub fn caseless(self, text: &str) -> Cow<'_, str> {
        if text.bytes().all(|b| b.is_ascii() && !b.is_ascii_uppercase()) {
            return Cow::Borrowed(text);
        }
        if text.is_ascii() && !self.is_turkic() {
            return Cow::Owned(text.to_ascii_lowercase());
        }
        let fold = |c| match c {
            'a'..='z' => c,
            _ => CASE.simple_fold(self.lower(c)),
        };
        Cow::Owned(text.chars().map(fold).collect())
    }

    /// Whether words with these keys are English, as far as anyone can tell.
    pub fn is_english(self, keys: &[Letter]) -> bool {
        match self.language {
            Some(language) => language == Language::ENGLISH,
            None => keys.iter().all(|key| key.as_char().is_ascii()),
        }
    }

    /// Puts letters in the language's alphabetical order.
    pub fn sort(self, letters: &mut [Letter]) {
        let order = collator(self.language, Strength::Tertiary);
        letters.sort_by(|a, b| {
            order.compare(&a.to_string(), &b.to_string()).then(a.cmp(b))
        });
    }

    /// The text with each alphabetic letter as its key, so that whatever a
    /// key reveals may be typed as that key. Syllables stay whole.
    pub(super) fn loosened(self, text: &str) -> String {
        let loosen = |c| match self.letter_of(c) {
            Some(key) if !fold::is_hangul(c) => key.as_char(),
            _ => c,
        };
        composed(text).chars().map(loosen).collect()
    }

    fn key(self, c: char) -> Letter {
        let form = fold::standard_form(self.lower(c));
        let form = fold::keyboard_form(form, self.language);
        let key = if form.is_ascii() || self.accents == Accents::Strict {
            form
        } else {
            // A compatibility form such as 𝐀 can decompose to a capital.
            self.lower(fold::without_accent(form, self.language))
        };
        Letter(self.upper(key))
    }

    fn shown_cell(self, cell: &str) -> String {
        let mut chars = cell.chars();
        let Some(first) = chars.next() else { return String::new() };
        let upper = self.upper(first);
        if upper != first || !first.is_lowercase() {
            return composed(&format!("{upper}{}", chars.as_str())).into();
        }
        // ΐ and ǰ have no capitals of their own, but their bases do.
        let parts = DecomposingNormalizerBorrowed::new_nfd().normalize(cell);
        let raised = parts.chars().enumerate().map(|(place, c)| match place {
            0 => self.upper(c),
            _ => c,
        });
        composed(&raised.collect::<String>()).into()
    }

    fn lower(self, c: char) -> char {
        match c {
            'I' if self.is_turkic() => 'ı',
            _ => CASE.simple_lowercase(c),
        }
    }

    /// Title case, because it leaves Georgian in the letters people type.
    fn upper(self, c: char) -> char {
        match c {
            'i' if self.is_turkic() => 'İ',
            _ => CASE.simple_titlecase(c),
        }
    }

    fn is_turkic(self) -> bool {
        self.language.is_some_and(Language::is_turkic)
    }
}
