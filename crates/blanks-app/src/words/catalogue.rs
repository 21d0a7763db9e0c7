//! One language's messages.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use blanks_core::alphabet::has_right_to_left;
use blanks_core::wording::grouped;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Argument, Message};

/// Each language's code and messages. The first has every message.
const SOURCES: [(&str, &str); 1] =
    [("en", include_str!("../../locales/en.ftl"))];

static CATALOGUES: LazyLock<[Catalogue; SOURCES.len()]> =
    LazyLock::new(|| SOURCES.map(|(code, text)| Catalogue::new(code, text)));

/// The messages that a page is given to show by itself begin with this.
const LABEL: &str = "label-";

/// The marks before and after a text that has a direction of its own.
pub(super) const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Says messages in one language, and in English where that lacks one.
pub struct Catalogue {
    code: &'static str,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    /// The catalogue of a language, from its Fluent source. Entries that do
    /// not parse are left out.
    pub fn new(code: &'static str, source: &str) -> Self {
        let resource = FluentResource::try_new(source.into())
            .unwrap_or_else(|(sound_part, _)| sound_part);
        let mut bundle =
            FluentBundle::new_concurrent(code.parse().into_iter().collect());
        // Only the text that needs them gets the marks: see `isolated`.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| {
            group_digits(value).or_else(|| isolated(value))
        }));
        bundle.add_builtins().ok();
        bundle.add_resource_overriding(resource);
        Self { code, bundle }
    }

    /// The catalogue that has every message.
    pub fn english() -> &'static Self {
        &CATALOGUES[0]
    }

    /// The catalogue for a viewer who reads these languages, best first, as
    /// `Accept-Language` gives them: `de-AT,de;q=0.9,en;q=0.5`.
    pub fn preferred(languages: &str) -> &'static Self {
        let with_code = |tag: &str| {
            let code = tag.trim().split(['-', ';']).next()?;
            CATALOGUES.iter().find(|it| it.code.eq_ignore_ascii_case(code))
        };
        languages.split(',').find_map(with_code).unwrap_or(Self::english())
    }

    /// Its language's code.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// A message, with its arguments in place.
    pub fn say(&self, message: impl Into<Message>) -> String {
        let Message { id, arguments } = message.into();
        let value = |argument| match argument {
            Argument::Text(text) => FluentValue::from(text),
            Argument::Number(number) => number.into(),
            Argument::Message(inner) => self.say(inner).into(),
        };
        let named = arguments.into_iter().map(|(name, it)| (name, value(it)));
        let arguments = FluentArgs::from_iter(named);
        self.format(id, &arguments)
            .or_else(|| Self::english().format(id, &arguments))
            .unwrap_or_else(|| id.into())
    }

    /// Every label of the pages, without its prefix. A gap is left as
    /// `{$name}` for the page to fill, so no label may have a plural.
    pub fn labels(&self) -> BTreeMap<&'static str, String> {
        let ids = SOURCES[0].1.lines().filter_map(|it| it.split_once(" ="));
        let label = |(id, _): (&'static str, _)| {
            Some((id.strip_prefix(LABEL)?, self.say(Message::named(id))))
        };
        ids.filter_map(label).collect()
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let gaps = &mut Vec::new();
        Some(self.bundle.format_pattern(pattern, Some(arguments), gaps).into())
    }
}

fn group_digits(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    number.options.use_grouping.then(|| grouped(number.value as u64))
}

/// Keeps a right-to-left letter from reordering the sentence around it.
fn isolated(value: &FluentValue) -> Option<String> {
    let FluentValue::String(text) = value else { return None };
    let [open, close] = ISOLATES;
    (has_right_to_left(text) && !text.contains(open))
        .then(|| format!("{open}{text}{close}"))
}
