//! A language, and what Unicode's locale data says about its letters.

use std::collections::BTreeSet;
use std::str::FromStr;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::{Collator, CollatorBorrowed};
use icu_locale::exemplar_chars::ExemplarCharacters;
use icu_locale::{LanguageIdentifier, LocaleExpander, subtags};
use icu_properties::props::Script;
use icu_properties::{CodePointMapData, PropertyNamesShort};
use serde::{Deserialize, Serialize};

/// Alphabets that Unicode's built-in data lacks. Beyond a-z, each has these
/// letters of its own, and then these that are only accented.
const MORE_ALPHABETS: [(&str, [&str; 2]); 5] = [
    ("haw", ["", "āēīōū"]),
    ("kl", ["æøå", ""]),
    ("ln", ["ɛɔ", "áâǎéêěíîǐóôǒú"]),
    ("se", ["áčđŋšŧž", ""]),
    ("smn", ["âčđŋšžäá", ""]),
];

/// A language, named by its ISO 639 code, with its script if that is not the
/// usual one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(feature = "types", ts(type = "string"))]
pub struct Language(subtags::Language, Option<subtags::Script>);

/// Text that is not the code of a language.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a language code; use one such as en, es, de or tr")]
pub struct UnknownLanguage(String);

impl Language {
    /// The language of the default list and the dictionary.
    pub const ENGLISH: Self = Self(subtags::language!("en"), None);

    /// The code, such as `es`, without any script.
    pub fn code(&self) -> &str {
        self.0.as_str()
    }

    /// The language most often written in the script of this letter.
    pub(super) fn usual_for(letter: char) -> Option<Self> {
        let names = PropertyNamesShort::<Script>::new();
        Self::usual_in(names.get_locale_script(script_of(letter))?)
    }

    fn usual_in(script: subtags::Script) -> Option<Self> {
        let mut id = LanguageIdentifier::UNKNOWN;
        id.script = Some(script);
        LocaleExpander::new_common().maximize(&mut id);
        (!id.language.is_unknown()).then_some(Self(id.language, None))
    }

    /// The language most often written in this one's script.
    pub(super) fn usual_neighbour(self) -> Option<Self> {
        Self::usual_in(self.1.or_else(|| usual_script(self.0))?)
    }

    /// Whether its letters are known. If not, none is a guess of its own.
    pub fn has_known_alphabet(self) -> bool {
        !self.characters().is_empty()
    }

    /// Whether dotted and dotless I are two letters.
    pub(super) fn is_turkic(self) -> bool {
        matches!(self.code(), "tr" | "az")
    }

    /// The marks that its words are spelled with, however people type them.
    pub(super) fn marks(self) -> &'static str {
        match self.code() {
            "ca" => "·‧∙",
            "be" | "uk" => "'’`",
            "he" | "yi" => "׳״'’\"",
            "haw" | "sm" | "to" | "ty" | "uz" => "'‘’`",
            _ => "",
        }
    }

    /// The characters that native words use, in lower case.
    pub(super) fn characters(self) -> Vec<char> {
        if let Some(more) = self.listed_letters() {
            return ('a'..='z').chain(more.concat().chars()).collect();
        }
        let Ok(set) = ExemplarCharacters::try_new_main(&self.id().into())
        else {
            return Vec::new();
        };
        let mut all = BTreeSet::from_iter(set.code_points().iter_chars());
        // Some stand only in a pair, as G does in the Māori NG.
        all.extend(set.strings().iter().flat_map(str::chars));
        Vec::from_iter(all)
    }

    /// Whether this is a letter of its own that Unicode's data does not know.
    pub(super) fn lists_as_its_own(self, letter: char) -> bool {
        self.listed_letters().is_some_and(|[own, _]| own.contains(letter))
    }

    fn listed_letters(self) -> Option<[&'static str; 2]> {
        Some(MORE_ALPHABETS.iter().find(|it| it.0 == self.code())?.1)
    }

    fn id(self) -> LanguageIdentifier {
        (self.0, self.1, None).into()
    }
}

pub(super) fn script_of(letter: char) -> Script {
    CodePointMapData::<Script>::new().get(letter)
}

fn usual_script(code: subtags::Language) -> Option<subtags::Script> {
    LocaleExpander::new_extended().get_likely_script(&code.into())
}

/// The script that a code names: `Latn` in `sr-Latn`, or in `sr_RS@latin`.
fn named_script(code: &str) -> Option<subtags::Script> {
    let (tag, modifier) = code.split_once('@').unwrap_or((code, ""));
    let name = match &*modifier.to_ascii_lowercase() {
        "latin" => "Latn",
        "cyrillic" => "Cyrl",
        "devanagari" => "Deva",
        _ => tag.split(['-', '_', '.']).nth(1)?,
    };
    name.parse().ok()
}

/// Compares text by a language's rules, or by Unicode's own without one.
pub(super) fn collator(
    language: Option<Language>,
    strength: Strength,
) -> CollatorBorrowed<'static> {
    let id = language.map_or(LanguageIdentifier::UNKNOWN, Language::id);
    let mut options = CollatorOptions::default();
    options.strength = Some(strength);
    Collator::try_new((&id).into(), options)
        .expect("compiled-in collation falls back to the root locale")
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Reads `es`, `pt-BR`, `de_AT`, `sr-Latn` or `sr@latin`. The region
    /// changes nothing.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |text: &str| {
            let code = text.split(['-', '_', '@', '.']).next()?;
            let code = code.parse::<subtags::Language>().ok()?;
            let usual = usual_script(code).filter(|_| !code.is_unknown())?;
            Some(Self(code, named_script(text).filter(|it| *it != usual)))
        };
        read(text.trim()).ok_or_else(|| UnknownLanguage(text.to_owned()))
    }
}

impl TryFrom<String> for Language {
    type Error = UnknownLanguage;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.id().to_string()
    }
}

impl std::fmt::Display for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&String::from(*self))
    }
}
