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

/// Whether both texts have digits, and not the same ones. A board shows its
/// digits, so an answer may leave them out, but may not change them.
pub fn numbers_differ(a: &str, b: &str) -> bool {
    let digits = |text: &str| text.replace(|c: char| !c.is_numeric(), "");
    let (a, b) = (digits(a), digits(b));
    let order = collator(None, Strength::Primary);
    !a.is_empty() && !b.is_empty() && order.compare(&a, &b).is_ne()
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

    #[test]
    fn a_number_may_be_left_out_but_not_changed() {
        assert!(numbers_differ("Apollo 11", "Apollo 13"));
        assert!(!numbers_differ("Apollo", "Apollo 13"));
        assert!(!numbers_differ("20000 leagues", "20,000 Leagues"));
        assert!(!numbers_differ("أبولو 13", "أبولو ١٣"));
    }
}
