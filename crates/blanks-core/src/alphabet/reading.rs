//! Compares texts as a listener would.

use icu_collator::options::Strength;

use super::language::collator;
use super::text::{composed, graphemes, is_letter};

/// Whether two texts say the same, whatever their case, spacing,
/// punctuation and accents. An ampersand may be left out or spelled out.
pub fn reads_the_same(a: &str, b: &str) -> bool {
    let order = collator(None, Strength::Primary);
    ["", "and"].into_iter().any(|ampersand| {
        order.compare(&bare(a, ampersand), &bare(b, ampersand)).is_eq()
    })
}

/// Only the letters. Whole graphemes are kept, since two syllables that
/// share a key are still different answers.
fn bare(text: &str, ampersand: &str) -> String {
    let text = composed(text).replace('&', ampersand).replace('ı', "i");
    graphemes(&text).filter(|cell| cell.starts_with(is_letter)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_letters_of_an_answer_matter() {
        assert!(reads_the_same("Crème brûlée!", " CREMEBRULEE"));
        assert!(reads_the_same("Große Straße", "grosse strasse"));
        assert!(reads_the_same("Salt & pepper", "salt and pepper"));
        assert!(reads_the_same("Salt & pepper", "salt pepper"));
        assert!(reads_the_same("Işık", "ISIK"));
        assert!(!reads_the_same("Pine forest", "pine forests"));
        assert!(!reads_the_same("사과", "수건"));
    }
}
