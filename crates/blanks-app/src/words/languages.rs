//! The languages that Blanks speaks, and the choice of one for a viewer.

use std::sync::OnceLock;

use super::Catalogue;
use crate::{Error, Result};

/// Each language's code and messages, with English first. As a `const` it
/// would be copied into the program once for each use.
pub(super) static SOURCES: &[(&str, &str)] =
    include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The messages that are only in English.
pub(super) static HOSTS: &str = include_str!("host.ftl");

/// Each language's code, and what it calls itself.
pub fn languages() -> impl Iterator<Item = (&'static str, &'static str)> {
    SOURCES.iter().map(|&(code, source)| {
        // This spares parsing every catalogue for every viewer.
        let mut lines = source.lines().filter_map(|it| it.split_once(" = "));
        let name = lines.find(|(id, _)| *id == "language-name");
        (code, name.map_or(code, |(_, name)| name))
    })
}

impl Catalogue {
    /// The catalogue that has every message.
    pub fn english() -> &'static Self {
        Self::numbered(0)
    }

    /// The catalogue with this code, such as `de` or `pt-BR`.
    pub fn of(code: &str) -> Result<&'static Self> {
        Self::find(code).ok_or_else(|| {
            let codes = Vec::from_iter(SOURCES.iter().map(|it| it.0));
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
        let is_it = |it: &(&str, &str)| it.0.eq_ignore_ascii_case(code);
        SOURCES.iter().position(is_it).map(Self::numbered)
    }

    /// A catalogue is parsed when its first viewer comes.
    fn numbered(number: usize) -> &'static Self {
        static ALL: [OnceLock<Catalogue>; SOURCES.len()] =
            [const { OnceLock::new() }; SOURCES.len()];
        ALL[number].get_or_init(|| match SOURCES[number] {
            ("en", players) => Self::new("en", &[players, HOSTS].concat()),
            (code, source) => Self::new(code, source),
        })
    }
}
