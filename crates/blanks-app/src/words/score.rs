//! Par, a run and the day's result in words.

use blanks_core::alphabet::Language;
use blanks_core::dealer::{Leg, Run, Score, Standing, Step, View};
use blanks_core::game::{Rules, Status};

use super::Message;
use super::languages::own_name;
use crate::records::Daily;

/// How a finished game compares with par: `2 misses. Par was 1.` A phrase's
/// ending has already given its guesses.
pub fn par(view: &View) -> Option<Message> {
    let Score { yours, par, standing } = view.score?;
    let standing = match standing {
        Standing::Under => "under",
        Standing::Level => "level",
        Standing::Over | Standing::Unsolved => "over",
        Standing::Helped => "helped",
        Standing::BothLost => "both-lost",
    };
    let second = message!("par", standing, par);
    Some(if view.status == Status::Won && view.rules != Rules::Puzzle {
        let first = message!("par-misses", count = yours);
        message!("two-sentences", first, second)
    } else {
        second
    })
}

/// A game's place in its run: `Word 3 · Par 2 · Best 7`.
pub fn leg(view: &View) -> Option<Message> {
    let (Leg { run, par }, _) = view.run?;
    let number = run.solved.saturating_add(1);
    Some(message!("run-leg", number, par, best = run.to_beat))
}

/// What a finished game means for its run, if that is worth saying.
pub fn run_news(view: &View) -> Option<Message> {
    let (Leg { run, .. }, after) = view.run?;
    match view.status {
        Status::Lost => {
            let first = message!("run-over", count = run.solved);
            let second = match run.to_beat {
                best if run.solved > best => message!("run-new-best"),
                0 => return Some(first),
                count => message!("run-best", count),
            };
            Some(message!("two-sentences", first, second))
        }
        Status::Playing => None,
        Status::Won => (Some(after.stock) > view.misses_left)
            .then(|| message!("run-won-back", count = after.stock)),
    }
}

/// A run that is waiting: how far it has got, or else the best to beat.
pub fn run_standing(run: Run) -> Option<Message> {
    match (run.solved > 0, run.best()) {
        (true, _) => {
            Some(message!("run-left", number = run.solved.saturating_add(1)))
        }
        (_, 0) => None,
        (_, count) => Some(message!("run-best", count)),
    }
}

/// A finished daily game's result in brief: `2 misses, par 1`.
pub fn day_result(view: &View) -> Option<Message> {
    let Score { yours: count, par, .. } = view.score?;
    let kind = match (view.status, view.rules) {
        (Status::Won, Rules::Puzzle) => message!("guesses", count),
        (Status::Won, _) => message!("day-misses", count),
        _ => message!("day-unsolved"),
    };
    Some(message!("day-result", result = kind, par))
}

/// The days in a row, if there are any.
pub fn streak(count: usize) -> Option<Message> {
    (count > 0).then(|| message!("day-streak", count))
}

/// The results of a day's word and phrase, with no letter in them. `None`
/// until one is finished.
pub fn share(
    daily: Daily,
    [word, phrase]: &[Option<View>; 2],
    days: usize,
) -> Option<Message> {
    let line = |view: &Option<View>| {
        let view = view.as_ref()?;
        let trail: String = view.trail.iter().map(mark).collect();
        let (result, phrase) =
            (day_result(view)?, view.rules == Rules::Puzzle);
        Some(message!("day-line", phrase, result, trail))
    };
    let results = [word, phrase].into_iter().filter_map(line);
    let lines =
        |first: Message, second: Message| message!("two-lines", first, second);
    let results = results.reduce(lines)?;
    let all = lines(message!("day-heading", day = heading(daily)), results);
    Some(streak(days).into_iter().fold(all, lines))
}

/// The date, and the language unless that is English.
fn heading(Daily { date, language, .. }: Daily) -> String {
    match own_name(language).filter(|_| language != Language::ENGLISH) {
        Some(name) => format!("{date} · {name}"),
        None => date.to_string(),
    }
}

fn mark(step: &Step) -> char {
    match step {
        Step::Hit => '✅',
        Step::Miss | Step::Slip => '❌',
        Step::Hint => '💡',
    }
}
