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
    Table::new(headings, verdicts.iter().map(row))
}

/// What a review opens with: the one guess that mattered.
pub fn turning_point(verdicts: &[Verdict]) -> Option<Message> {
    let Some((verdict, point)) = TurningPoint::among(verdicts) else {
        let is_judged =
            |it: &Verdict| it.figures != Figures::Hitting(None, None);
        return verdicts
            .iter()
            .any(is_judged)
            .then(|| message!("review-even"));
    };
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

/// What a review's last two columns are.
pub fn review_note(verdicts: &[Verdict]) -> Message {
    message!("review-note", kind = kind(verdicts))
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
