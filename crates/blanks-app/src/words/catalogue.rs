//! One language's messages.

use std::collections::BTreeMap;

use blanks_core::alphabet::{Language, has_right_to_left};
use blanks_core::wording::grouped;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::languages::{HOSTS, SOURCES};
use super::{Argument, Message};

/// The messages that a page is given to show by itself begin with this.
const LABEL: &str = "label-";

/// The marks before and after a text that has a direction of its own.
pub(super) const ISOLATES: [char; 2] = ['\u{2068}', '\u{2069}'];

/// Stands between thousands until the language's own separator is put there.
const SEPARATOR: &str = "\u{2063}";

/// Says messages in one language, and in English where that lacks one.
pub struct Catalogue {
    code: &'static str,
    bundle: FluentBundle<FluentResource>,
    separator: String,
    is_right_to_left: bool,
}

impl Catalogue {
    /// The catalogue of a language, from its Fluent source. Entries that do
    /// not parse are left out.
    pub fn new(code: &'static str, source: &str) -> Self {
        let resource = FluentResource::try_new(source.into())
            .unwrap_or_else(|(sound_part, _)| sound_part);
        let mut bundle =
            FluentBundle::new_concurrent(code.parse().into_iter().collect());
        // Only the text that needs them gets the marks: see `formatted`.
        bundle.set_use_isolating(false);
        bundle.add_builtins().ok();
        bundle.add_resource_overriding(resource);
        let fact = |id| format(&bundle, id, &FluentArgs::new());
        let separator = fact("language-separator").unwrap_or(",".into());
        let is_right_to_left =
            fact("language-direction").is_some_and(|it| it == "rtl");
        bundle.set_formatter(Some(if is_right_to_left {
            |value, _| formatted(value, |text| text.contains(is_writing))
        } else {
            |value, _| formatted(value, has_right_to_left)
        }));
        Self { code, bundle, separator, is_right_to_left }
    }

    /// The way that its language runs, as HTML's `dir` has it.
    pub fn direction(&self) -> &'static str {
        if self.is_right_to_left { "rtl" } else { "ltr" }
    }

    /// Its language's code.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.code.parse().unwrap_or(Language::ENGLISH)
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
        let lines = SOURCES[0].text.lines().chain(HOSTS.lines());
        let ids = lines.filter_map(|it| it.split_once(" ="));
        let label = |(id, _): (&'static str, _)| {
            Some((id.strip_prefix(LABEL)?, self.say(Message::named(id))))
        };
        ids.filter_map(label).collect()
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let text = format(&self.bundle, id, arguments)?;
        Some(text.replace(SEPARATOR, &self.separator))
    }
}

fn format(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    arguments: &FluentArgs,
) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let gaps = &mut Vec::new();
    Some(bundle.format_pattern(pattern, Some(arguments), gaps).into())
}

/// Pictures, such as a day's ticks and crosses, run the way of their sentence.
fn is_writing(c: char) -> bool {
    c.is_ascii() || c.is_alphanumeric()
}

/// Parts a number's thousands, and keeps a text that may run the other way
/// from reordering the sentence around it.
fn formatted(
    value: &FluentValue,
    may_run_against: fn(&str) -> bool,
) -> Option<String> {
    let [open, close] = ISOLATES;
    match value {
        FluentValue::Number(number) if number.options.use_grouping => {
            Some(grouped(number.value as u64).replace(',', SEPARATOR))
        }
        FluentValue::String(text) if !text.contains(open) => {
            may_run_against(text).then(|| format!("{open}{text}{close}"))
        }
        _ => None,
    }
}
