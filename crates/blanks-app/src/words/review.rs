//! A finished game's review in words.

use blanks_core::dealer::{Figures, TurningPoint, Verdict};
use blanks_core::wording::{grouped, whole_percent};

use super::{Catalogue, Message};
use crate::table::Table;

/// A review, with a row for each guess.
pub fn review_table(verdicts: &[Verdict], words: &Catalogue) -> Table {
    let row = |verdict: &Verdict| {
        let [first, second] = figures(verdict.figures, words);
        vec![
            verdict.guess.clone(),
            words.say(message!("review-outcome", hit = verdict.hit)),
            verdict.best.map_or("-".into(), |letter| letter.to_string()),
            first,
            second,
        ]
    };
    let [first, second] = match kind(verdicts) {
        "hitting" => ["yours", "theirs"],
        _ => ["before", "after"],
    };
    let headings = ["guess", "result", "solver", first, second]
        .map(|column| words.say(message!("review-heading", column)));
    let mut table = Table::new(headings, verdicts.iter().map(row));
    if !has_figures(verdicts) {
        let rows = table.rows.iter_mut().chain([&mut table.headings]);
        rows.for_each(|row| row.truncate(3));
    }
    table
}

/// What a review opens with: the one guess that mattered.
pub fn turning_point(verdicts: &[Verdict]) -> Option<Message> {
    let (verdict, point) = TurningPoint::among(verdicts)?;
    let guess = &verdict.guess;
    let percent = |it| message!("percentage", percent = whole_percent(it));
    let first = match point {
        TurningPoint::Swing(before, after) => message!(
            "review-swing",
            guess,
            before = percent(before),
            after = percent(after)
        ),
        TurningPoint::LongShot(yours) => {
            message!("review-long-shot", guess, chance = percent(yours))
        }
        TurningPoint::Filling(count) => {
            return Some(message!("review-filling", guess, count));
        }
        TurningPoint::Narrowing(before, after) => {
            return Some(message!("review-narrowing", guess, before, after));
        }
    };
    let is_lucky = matches!(point, TurningPoint::Swing(a, b) if b > a);
    let second = match verdict.best.filter(|_| !is_lucky) {
        Some(letter) if letter.to_string() == *guess => {
            message!("review-unlucky")
        }
        Some(letter) => message!("review-instead", letter),
        None => return Some(first),
    };
    Some(message!("two-sentences", first, second))
}

/// What a review's last two columns are, if it has them.
pub fn review_note(verdicts: &[Verdict]) -> Option<Message> {
    has_figures(verdicts)
        .then(|| message!("review-note", kind = kind(verdicts)))
}

fn has_figures(verdicts: &[Verdict]) -> bool {
    verdicts.iter().any(|it| it.figures != Figures::Hitting(None, None))
}

fn kind(verdicts: &[Verdict]) -> &'static str {
    match verdicts.first().map(|it| it.figures) {
        Some(Figures::Words(..)) => "words",
        Some(Figures::Hitting(..)) => "hitting",
        Some(Figures::Winning(..)) | None => "winning",
    }
}

fn figures(figures: Figures, words: &Catalogue) -> [String; 2] {
    let chance = |chance: Option<f64>| match chance.map(whole_percent) {
        Some(percent) => words.say(message!("percentage", percent)),
        None => "-".into(),
    };
    match figures {
        Figures::Words(a, b) => [a, b].map(|count| grouped(count as u64)),
        Figures::Winning(a, b) | Figures::Hitting(a, b) => [a, b].map(chance),
    }
}
