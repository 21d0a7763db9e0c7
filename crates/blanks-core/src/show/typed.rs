//! Amounts and wedges as people type them.

use icu_properties::CodePointMapData;
use icu_properties::props::GeneralCategory;

use super::{Money, Wedge};
use crate::alphabet::Lettering;

/// A piece of a text that could not be read with confidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unclear {
    /// It is neither an amount nor anything else that is wanted.
    Word(String),
    /// It could be one amount or several.
    Commas(String),
}

/// Reads amounts: `1000,2000`, `£1,000 £2,000` or `25k; 50k`.
pub fn read_amounts(text: &str) -> Result<Vec<Money>, Unclear> {
    items(text)?
        .into_iter()
        .map(|it| amount(&it).ok_or(Unclear::Word(it)))
        .collect()
}

/// Reads exactly one amount.
pub fn read_amount(text: &str) -> Result<Money, Unclear> {
    let whole =
        text.replace(|c: char| c.is_whitespace() || is_currency(c), "");
    amount(&whole).ok_or_else(|| Unclear::Word(text.trim().into()))
}

/// Reads wedges: amounts, `Top`, `Bankrupt` and `Lose a turn`.
pub fn read_wedges(text: &str) -> Result<Vec<Wedge>, Unclear> {
    let text = Lettering::default().caseless(text).replace('_', " ");
    let words = Vec::from_iter(text.split_whitespace()).join(" ");
    let text = ["lose a turn", "lose-a-turn", "lose turn"]
        .iter()
        .fold(words, |text, name| text.replace(name, "loseaturn"));
    let wedge = |item: String| match &*item {
        "top" => Ok(Wedge::Top),
        "bankrupt" => Ok(Wedge::Bankrupt),
        "loseaturn" => Ok(Wedge::LoseATurn),
        other => amount(other).map(Wedge::Cash).ok_or(Unclear::Word(item)),
    };
    items(&text)?.into_iter().map(wedge).collect()
}

/// The items of a list, each with any commas that part its thousands.
fn items(text: &str) -> Result<Vec<String>, Unclear> {
    let is_gap = |c: char| c.is_whitespace() || matches!(c, ';' | '/' | '|');
    let mut items = Vec::new();
    for word in text.replace(is_currency, " ").split(is_gap) {
        let word = word.trim_matches(',');
        let pieces =
            Vec::from_iter(word.split(',').filter(|it| !it.is_empty()));
        match commas_part_thousands(&pieces) {
            Some(true) => items.push(word.into()),
            Some(false) => items.extend(pieces.into_iter().map(String::from)),
            None => return Err(Unclear::Commas(word.into())),
        }
    }
    Ok(items)
}

/// Whether the commas between these pieces part thousands or part amounts,
/// unless it could be either.
fn commas_part_thousands(pieces: &[&str]) -> Option<bool> {
    let Some((first, later)) = pieces.split_first() else {
        return Some(false);
    };
    let has_zeros = later.iter().any(|it| it.len() > 1 && it.starts_with('0'));
    if is_grouped(pieces) {
        return match (first.len(), later.len()) {
            _ if has_zeros => Some(true),
            (..3, 1) => Some(true),
            (3, 2..) => Some(false),
            _ => None,
        };
    }
    let could_join =
        pieces.windows(2).any(|it| it[0].len() == 1 && is_grouped(it));
    (!has_zeros && !could_join).then_some(false)
}

/// Whether several pieces could be the groups of one number.
fn is_grouped(pieces: &[&str]) -> bool {
    let has_digits = |text: &str, least| {
        (least..=3).contains(&text.len())
            && text.bytes().all(|it| it.is_ascii_digit())
    };
    matches!(pieces, [first, later @ ..] if !later.is_empty()
        && has_digits(first, 1)
        && later.iter().all(|it| has_digits(it, 3)))
}

/// `2500`, `2,500`, `2.500`, `2500.00` or `25k`. `000` is the broken end of
/// some other amount.
fn amount(item: &str) -> Option<Money> {
    let item = item.strip_suffix(".00").unwrap_or(item);
    if let Some(thousands) = item.strip_suffix(['k', 'K']) {
        return thousands.parse::<Money>().ok()?.checked_mul(1000);
    }
    let groups = Vec::from_iter(item.split([',', '.']));
    let digits =
        if is_grouped(&groups) { groups.concat() } else { item.into() };
    digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'))
}

fn is_currency(c: char) -> bool {
    CodePointMapData::<GeneralCategory>::new().get(c)
        == GeneralCategory::CurrencySymbol
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_are_read_as_they_were_meant() {
        for (text, amounts) in [
            ("1000,2000", &[1000, 2000][..]),
            ("1,000, 2,500", &[1000, 2500]),
            ("£1,000,£2,000 3.000€", &[1000, 2000, 3000]),
            ("500,600,700", &[500, 600, 700]),
            ("100,000; 1,000,000", &[100_000, 1_000_000]),
            ("$25k\n0 500.00", &[25_000, 0, 500]),
            ("", &[]),
        ] {
            assert_eq!(read_amounts(text).as_deref(), Ok(amounts), "{text}");
        }
        assert_eq!(read_amount(" £1 250 "), Ok(1250));
    }

    #[test]
    fn what_could_be_read_two_ways_is_named() {
        for text in ["500,600", "50,100,200", "1,000,2,000", "2,500,1000"] {
            assert_eq!(read_amounts(text), Err(Unclear::Commas(text.into())));
        }
        for (text, word) in [("1 000", "000"), ("2.5", "2.5"), ("-5", "-5")] {
            assert_eq!(read_amounts(text), Err(Unclear::Word(word.into())));
        }
    }

    #[test]
    fn a_wedge_is_named_in_any_case_and_spacing() {
        use Wedge::*;
        let wheel =
            read_wedges("Bankrupt,500,Lose a Turn, TOP lose_a_turn £50");
        let wanted =
            [Bankrupt, Cash(500), LoseATurn, Top, LoseATurn, Cash(50)];
        assert_eq!(wheel.as_deref(), Ok(&wanted[..]));
        assert_eq!(
            read_wedges("500 prize"),
            Err(Unclear::Word("prize".into()))
        );
    }
}
