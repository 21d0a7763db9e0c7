//! Whole words in alphabetical order.

use icu_collator::options::Strength;

use super::Lettering;
use super::language::collator;

impl Lettering {
    /// Puts words and phrases in the order of the language's dictionaries.
    pub fn sort_words(self, words: &mut [&str]) {
        let order = self.word_order();
        words.sort_by(|a, b| order(a, b));
    }

    /// How two words compare in that order.
    pub fn word_order(self) -> impl Fn(&str, &str) -> std::cmp::Ordering {
        let order = collator(self.language, Strength::Tertiary);
        move |a, b| order.compare(a, b).then(a.cmp(b))
    }
}
