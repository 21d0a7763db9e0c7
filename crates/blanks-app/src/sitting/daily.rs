//! The daily word, which is the same for everyone on a calendar date.

use std::iter::successors;

use blanks_core::alphabet::{Language, Lettering};
use blanks_core::dealer::{Setup, Step, Style, View};
use blanks_core::game::{Rules, Status};
use blanks_core::lexicon::Lexicon;
use blanks_lists::packs;
use jiff::civil::{Date, date};

use crate::App;
use crate::words::Message;

/// One word a day from [`FIRST_DAY`], and then round again. It is frozen:
/// any change to it would give two releases different words for one day.
const SCHEDULE: &str = include_str!("daily.txt");
const FIRST_DAY: Date = date(2026, 1, 1);

/// A date's game. Only the figure is the player's choice, so that results
/// can be compared.
pub(super) fn setup(day: Date, style: Style) -> Setup {
    let lettering = Lettering {
        language: Some(Language::ENGLISH),
        ..Lettering::default()
    };
    let lexicon = Lexicon::of(lettering, [word(day)]);
    let style = Style { rules: Rules::default(), ..style };
    let keys = lexicon.alphabet().keys();
    let meaning = packs::meaning(word(day));
    Setup { meaning, ..Setup::listed(lexicon.entry(0), &keys, style) }
}

/// How many days in a row the owner has won, up to this one, which they have.
pub(super) fn streak(app: &App, day: Date) -> usize {
    let is_won = |day: &Date| {
        let game = app.journal().daily_game(*day);
        let game = game.and_then(|it| it.record.replay().ok());
        game.is_some_and(|it| it.status() == Status::Won)
    };
    let earlier = successors(day.yesterday().ok(), |it| it.yesterday().ok());
    1 + earlier.take_while(is_won).count()
}

/// A finished game's result, with no letter in it.
pub(super) fn share(
    day: Date,
    view: &View,
    streak: Option<usize>,
) -> Option<Message> {
    let mark = |step: &Step| match step {
        Step::Hit => '✅',
        Step::Miss | Step::Slip => '❌',
        Step::Hint => '💡',
    };
    let trail: String = view.trail.iter().map(mark).collect();
    let day = day.to_string();
    let count = view.misses;
    match view.status {
        Status::Playing => None,
        Status::Lost => Some(message!("daily-lost", day, trail)),
        Status::Won => {
            let result = message!("daily-won", day, count, trail);
            Some(match streak {
                Some(count) => message!("daily-streak", result, count),
                None => result,
            })
        }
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
        let dictionary = blanks_lists::packs::dictionary(Lettering::default());
        let known: std::collections::HashSet<_> =
            dictionary.entries().map(|entry| entry.text()).collect();
        assert_eq!(SCHEDULE.lines().find(|word| !known.contains(word)), None);
    }
}
