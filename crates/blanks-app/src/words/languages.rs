//! The languages that Blanks speaks, and the choice of one for a viewer.

use std::sync::OnceLock;

use blanks_core::alphabet::Language;

use super::Catalogue;
use crate::{Error, Result};

/// One file of `locales/`.
pub(super) struct Source {
    code: &'static str,
    name: &'static str,
    /// Its messages, unless they are to be supplied.
    pub text: &'static str,
}

/// Every language, with English first. As a `const` it would be copied into
/// the program once for each use.
pub(super) static SOURCES: &[Source] =
    include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The messages that are only in English.
pub(super) static HOSTS: &str = include_str!("host.ftl");

/// Each language's code, and what it calls itself.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    SOURCES.iter().map(|it| (it.code, it.name))
}

/// What a language calls itself, if Blanks speaks it.
pub(super) fn own_name(language: Language) -> Option<&'static str> {
    languages().find(|it| it.0 == language.code()).map(|it| it.1)
}

static SUPPLIER: OnceLock<fn(&str) -> String> = OnceLock::new();

/// Says how to get a language's messages from its code. WebAssembly needs
/// this, since it holds only the English.
pub fn supply_translations(supplier: fn(&str) -> String) {
    SUPPLIER.get_or_init(|| supplier);
}

impl Catalogue {
    /// The catalogue that has every message.
    pub fn english() -> &'static Self {
        Self::numbered(0)
    }

    /// The catalogue with this code, such as `de` or `pt-BR`.
    pub fn of(code: &str) -> Result<&'static Self> {
        Self::find(code).ok_or_else(|| {
            let codes = Vec::from_iter(SOURCES.iter().map(|it| it.code));
            let codes = codes.join(", ");
            Error::Refused(message!("no-such-translation", code, codes))
        })
    }

    /// The catalogue for a viewer who reads these languages, best first, as
    /// `Accept-Language` gives them: `de-AT,de;q=0.9,en;q=0.5`.
    pub fn preferred(languages: &str) -> &'static Self {
        languages.split(',').find_map(Self::find).unwrap_or(Self::english())
    }

    /// The catalogue that an address asks for with `lang=` in its query.
    pub fn in_query(query: &str) -> Option<&'static Self> {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        Self::find(&pairs.find(|(name, _)| name == "lang")?.1)
    }

    fn find(tag: &str) -> Option<&'static Self> {
        let code = tag.trim().split(['-', '_', ';']).next()?;
        let is_it = |it: &Source| it.code.eq_ignore_ascii_case(code);
        SOURCES.iter().position(is_it).map(Self::numbered)
    }

    /// A catalogue is parsed when its first viewer comes.
    fn numbered(number: usize) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; SOURCES.len()] =
            [const { OnceLock::new() }; SOURCES.len()];
        let Source { code, text, .. } = SOURCES[number];
        ALL[number].get_or_init(|| match (code, SUPPLIER.get()) {
            ("en", _) => Self::new(code, &[text, HOSTS].concat()),
            (_, Some(supplied)) => Self::new(code, &supplied(code)),
            (_, None) => Self::new(code, text),
        })
    }
}
