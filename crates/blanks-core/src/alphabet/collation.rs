//! Each language's own order. Unicode's data for those is a third of a
//! megabyte even when packed, so WebAssembly has it only by asking.

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::{Collator, CollatorBorrowed};
use icu_locale::LanguageIdentifier;

use super::Language;

/// Compares text by a language's rules, or by Unicode's own without one.
pub(super) fn collator(
    language: Option<Language>,
    strength: Strength,
) -> CollatorBorrowed<'static> {
    let mut options = CollatorOptions::default();
    options.strength = Some(strength);
    // English has no rules of its own.
    let Some(language) = language.filter(|&it| it != Language::ENGLISH) else {
        return CollatorBorrowed::new_root(options);
    };
    #[cfg(target_family = "wasm")]
    let tailored = TAILORED.get().expect("this build has only English order");
    tailored(language.id(), options)
}

fn tailored(
    id: LanguageIdentifier,
    options: CollatorOptions,
) -> CollatorBorrowed<'static> {
    Collator::try_new((&id).into(), options)
        .expect("compiled-in collation falls back to the root locale")
}

#[cfg(target_family = "wasm")]
static TAILORED: std::sync::OnceLock<
    fn(LanguageIdentifier, CollatorOptions) -> CollatorBorrowed<'static>,
> = std::sync::OnceLock::new();

/// Links in every language's order. A build that never calls this panics at
/// the letters of any language but English.
#[cfg(target_family = "wasm")]
pub fn include_every_order() {
    TAILORED.get_or_init(|| tailored);
}
