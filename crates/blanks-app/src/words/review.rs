//! A finished game's review in words.

use blanks_core::dealer::{Figures, Verdict};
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
