//! The daily word, which is the same for everyone on a calendar date.

use blanks_core::alphabet::{Language, Spelling};
use blanks_core::dealer::{Setup, Step, Style, View};
use blanks_core::game::{Rules, Status};
use blanks_core::lexicon::Lexicon;
use jiff::civil::{Date, date};

use crate::words::Message;

/// One word a day from [`FIRST_DAY`], and then round again. It is frozen:
/// any change to it would give two releases different words for one day.
const SCHEDULE: &str = include_str!("daily.txt");
const FIRST_DAY: Date = date(2026, 1, 1);

/// A date's game. Only the figure is the player's choice, so that results
/// can be compared.
pub(super) fn setup(day: Date, style: Style) -> Setup {
    let spelling =
        Spelling { language: Some(Language::ENGLISH), ..Spelling::default() };
    let lexicon = Lexicon::of(spelling, [word(day)]);
    let style = Style { rules: Rules::default(), ..style };
    Setup::listed(lexicon.entry(0), &lexicon.alphabet().keys(), style)
}

/// A finished game's result, with no letter in it.
pub(super) fn share(day: Date, view: &View) -> Option<Message> {
    let mark = |step: &Step| match step {
        Step::Hit => '✅',
        Step::Miss | Step::Slip => '❌',
        Step::Hint => '💡',
    };
    let trail: String = view.trail.iter().map(mark).collect();
    let (day, count) = (day.to_string(), view.misses);
    match view.status {
        Status::Playing => None,
        Status::Lost => Some(message!("daily-lost", day, trail)),
        Status::Won => Some(message!("daily-won", day, count, trail)),
    }
}

fn word(day: Date) -> &'static str {
    let words: Vec<_> = SCHEDULE.lines().collect();
    let days = (day - FIRST_DAY).get_days();
    words[days.rem_euclid(words.len() as i32) as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_schedule_is_frozen() {
        let bytes = SCHEDULE.lines().flat_map(|word| word.bytes().chain([0]));
        let mix =
            |sum: u32, b| sum.wrapping_mul(31).wrapping_add(u32::from(b));
        assert_eq!(bytes.fold(0, mix), 3_716_728_684);
        assert_eq!(word(date(2026, 1, 1)), "mansion");
        assert_eq!(word(date(2026, 12, 25)), "gadget");
        assert_eq!(word(date(2025, 12, 31)), "fountain");
    }

    #[test]
    fn the_dictionary_holds_every_daily_word() {
        let dictionary = blanks_lists::packs::dictionary(Spelling::default());
        let known: std::collections::HashSet<_> =
            dictionary.entries().map(|entry| entry.text()).collect();
        assert_eq!(SCHEDULE.lines().find(|word| !known.contains(word)), None);
    }
}
