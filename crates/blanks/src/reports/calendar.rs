//! The owner's daily games of the last few weeks, as lines of text.

use blanks_app::records::{Day, Diary};
use blanks_app::words::{english, streak};
use jiff::ToSpan;
use jiff::civil::Date;

const WEEKS: i32 = 5;
const DAYS: &str = "Mo   Tu   We   Th   Fr   Sa   Su";
const KEY: &str = "● word  ◆ phrase  ○ ◇ not solved";

/// A heading, a row for each week up to today, and a key. There is nothing
/// until a daily game has been finished.
pub fn lines(diary: &Diary, today: Date) -> Vec<String> {
    if diary.days.is_empty() {
        return Vec::new();
    }
    let back = i32::from(today.weekday().to_monday_zero_offset());
    let first = today.saturating_sub((back + 7 * (WEEKS - 1)).days());
    let dates = first.series(1.day()).take_while(|date| *date <= today);
    let cell = |date: &Date| {
        let day = diary.days.get(date).copied().unwrap_or_default();
        format!("{:>2}{:3}", date.day(), marks(day))
    };
    let week = |dates: &[Date]| {
        let cells: String = dates.iter().map(cell).collect();
        let month = dates.iter().find(|date| date.day() == 1);
        let month = month.map(|it| it.strftime("%b").to_string());
        format!("{cells:35}{}", month.unwrap_or_default())
            .trim_end()
            .to_owned()
    };
    let dates = Vec::from_iter(dates);
    let weeks = dates.chunks(7).map(week);
    let heading = streak(diary.streak(today))
        .map_or("Your days".into(), |it| {
            format!("Your days · {}", english(it))
        });
    [heading, DAYS.into()]
        .into_iter()
        .chain(weeks)
        .chain([KEY.into()])
        .collect()
}

fn marks(Day { word, phrase }: Day) -> String {
    let word = word.map(|solved| if solved { '●' } else { '○' });
    let phrase = phrase.map(|solved| if solved { '◆' } else { '◇' });
    word.into_iter().chain(phrase).collect()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn each_day_stands_under_its_weekday_with_its_marks() {
        let day = |word, phrase| Day { word, phrase };
        let days = [
            (date(2026, 11, 30), day(Some(false), None)),
            (date(2026, 12, 30), day(Some(true), Some(false))),
            (date(2026, 12, 31), day(Some(true), Some(true))),
        ];
        let diary = Diary { days: days.into(), ..Diary::default() };
        let lines = lines(&diary, date(2027, 1, 1));
        assert_eq!(lines[0], "Your days · Streak: 2 days");
        assert_eq!(lines[2], "30○   1    2    3    4    5    6   Dec");
        assert_eq!(lines[6], "28   29   30●◇ 31●◆  1             Jan");
    }
}
