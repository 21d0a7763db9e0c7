//! A language, and what Unicode's locale data says about its letters.

use std::str::FromStr;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::{Collator, CollatorBorrowed};
use icu_locale::exemplar_chars::ExemplarCharacters;
use icu_locale::{LanguageIdentifier, LocaleExpander, subtags};
use icu_properties::props::Script;
use icu_properties::{CodePointMapData, PropertyNamesShort};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A language, named by its ISO 639 code.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS,
)]
#[serde(try_from = "String", into = "String")]
#[ts(type = "string")]
pub struct Language(subtags::Language);

/// Text that is not the code of a language.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a language code; use one such as en, es, de or tr")]
pub struct UnknownLanguage(String);

impl Language {
    /// The language of the default list and the dictionary.
    pub const ENGLISH: Self = Self(subtags::language!("en"));

    /// The code, such as `es`.
    pub fn code(&self) -> &str {
        self.0.as_str()
    }

    /// The language most often written in the script of this letter.
    pub(super) fn usual_for(letter: char) -> Option<Self> {
        let script = CodePointMapData::<Script>::new().get(letter);
        let mut id = LanguageIdentifier::UNKNOWN;
        id.script = Some(
            PropertyNamesShort::<Script>::new().get_locale_script(script)?,
        );
        LocaleExpander::new_common().maximize(&mut id);
        (!id.language.is_unknown()).then_some(Self(id.language))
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
        let id = LanguageIdentifier::from(self.0);
        ExemplarCharacters::try_new_main(&id.into())
            .map(|set| set.code_points().iter_chars().collect())
            .unwrap_or_default()
    }
}

/// Compares text by a language's rules, or by Unicode's own without one.
pub(super) fn collator(
    language: Option<Language>,
    strength: Strength,
) -> CollatorBorrowed<'static> {
    let id = language.map_or(LanguageIdentifier::UNKNOWN, |l| l.0.into());
    let mut options = CollatorOptions::default();
    options.strength = Some(strength);
    Collator::try_new((&id).into(), options)
        .expect("compiled-in collation falls back to the root locale")
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Reads `es`, `pt-BR` or `de_AT`. The region changes nothing.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let code = text.trim().split(['-', '_', '@', '.']).next();
        code.and_then(|code| code.parse::<subtags::Language>().ok())
            .filter(|&code| {
                let known = LocaleExpander::new_extended();
                !code.is_unknown()
                    && known.get_likely_script(&code.into()).is_some()
            })
            .map(Self)
            .ok_or_else(|| UnknownLanguage(text.to_owned()))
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
        language.code().to_owned()
    }
}

impl std::fmt::Display for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.code())
    }
}
