//! Whole words in alphabetical order.

use icu_collator::options::Strength;

use super::Spelling;
use super::language::collator;

impl Spelling {
    /// Puts words and phrases in the order of the language's dictionaries.
    pub fn sort_words(self, words: &mut [&str]) {
        let order = collator(self.language, Strength::Tertiary);
        words.sort_by(|a, b| order.compare(a, b).then(a.cmp(b)));
    }
}
