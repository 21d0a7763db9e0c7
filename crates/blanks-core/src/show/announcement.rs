//! What the host would say: events as plain sentences.

use serde::Serialize;

use super::event::Event;
use super::{Money, Plan, Stage, Wedge};
use crate::alphabet::{Letter, spaced};
use crate::wording::{counted, grouped};

/// The sort of thing that was announced, so that a face can pick a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// A new puzzle is up.
    Puzzle,
    /// The wheel stopped on an amount.
    Spin,
    /// The wheel stopped on Bankrupt.
    Bankrupt,
    /// The wheel stopped on Lose a Turn.
    LoseATurn,
    /// Letters were found.
    Hit,
    /// A letter or an answer was wrong, or time ran out.
    Miss,
    /// Someone buzzed.
    Buzz,
    /// The puzzle was solved.
    Solved,
    /// The puzzle ended unsolved.
    Unsolved,
    /// The show has a winner.
    Winner,
    /// Anything else.
    Note,
}

/// Something said to the whole room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Announcement {
    /// Rises with each announcement, even after an undo.
    pub number: usize,
    /// What sort it is.
    pub kind: Cue,
    /// One or more whole sentences.
    pub text: String,
}

impl Stage {
    /// Its name: `Round 2 of 3`.
    pub(super) fn title(self, plan: &Plan) -> String {
        match self {
            Self::TossUp(index) => {
                let worth = grouped(plan.settings.toss_ups[index]);
                format!("Toss-up for {worth}")
            }
            Self::Round(index) => {
                format!("Round {} of {}", index + 1, plan.rounds)
            }
            Self::TieBreak(_) => "Tie-break".into(),
            Self::Bonus => "Bonus round".into(),
        }
    }
}

impl Event {
    pub(super) fn cue(&self) -> Cue {
        match self {
            Self::Began { .. } => Cue::Puzzle,
            Self::Spun { wedge: Wedge::Bankrupt, .. } => Cue::Bankrupt,
            Self::Spun { wedge: Wedge::LoseATurn, .. } => Cue::LoseATurn,
            Self::Spun { .. } | Self::FinalSpin { .. } => Cue::Spin,
            Self::Absent(_) | Self::Repeated(_) | Self::Turned(0) => Cue::Miss,
            Self::Wrong { .. } | Self::TimeUp(_) => Cue::Miss,
            Self::Found { .. } | Self::Turned(_) => Cue::Hit,
            Self::Buzzed(_) => Cue::Buzz,
            Self::Solved { .. } => Cue::Solved,
            Self::Unsolved { .. } => Cue::Unsolved,
            Self::Won { .. } => Cue::Winner,
            _ => Cue::Note,
        }
    }

    pub(super) fn sentence(&self, plan: &Plan) -> String {
        let says = |seat: &usize, deed: String| {
            format!("{} {deed}", plan.seats[*seat].name)
        };
        match self {
            Self::Began { stage, category } => began(*stage, category, plan),
            Self::Spun { seat, wedge, lost } => {
                says(seat, spun(*wedge, *lost))
            }
            Self::FinalSpin { value } => final_spin(*value),
            Self::Bought { seat, letter, price } => {
                says(seat, format!("buys {letter} for {}.", grouped(*price)))
            }
            Self::Called { seat, letter } => {
                says(seat, format!("calls {letter}."))
            }
            Self::Found { letter, count, paid } => {
                found(*letter, *count, *paid)
            }
            Self::Absent(letter) => format!("There is no {letter}."),
            Self::Repeated(letter) => {
                format!("{letter} has been called already.")
            }
            Self::OnlyVowels => "Only vowels remain.".into(),
            Self::NoVowels => "No vowels remain.".into(),
            Self::FreeVowels => {
                "Everyone has tried, so vowels are free.".into()
            }
            Self::Buzzed(seat) => says(seat, "buzzes!".into()),
            Self::Wrong { seat, said } => says(seat, wrong(said.as_deref())),
            Self::LockedOut(seat) => says(seat, "is locked out.".into()),
            Self::Passed(seat) => says(seat, "passes.".into()),
            Self::TimeUp(seat) => says(seat, "is out of time.".into()),
            Self::Solved { seat, answer, paid } => {
                let (answer, paid) = (quoted(answer), grouped(*paid));
                says(seat, format!("solves {answer} and banks {paid}!"))
            }
            Self::Unsolved { answer, prize } => unsolved(answer, *prize),
            Self::Given { seat, letters } => {
                let letters = spaced(letters);
                says(
                    seat,
                    format!("draws an envelope, and is given {letters}."),
                )
            }
            Self::Picked { seat, letters } => {
                says(seat, format!("picks {}.", spaced(letters)))
            }
            Self::Turned(0) => "None of them is there.".into(),
            Self::Turned(count) => {
                format!("That turns {}.", counted(*count, "tile", "tiles"))
            }
            Self::Lot { seat, paid } => says(seat, lot(*paid)),
            Self::Corrected { seat, total } => {
                let total = grouped(*total);
                says(
                    seat,
                    format!("now has {total}, by the host's correction."),
                )
            }
            Self::Won { seat, total } => {
                says(seat, format!("wins the show with {}!", grouped(*total)))
            }
        }
    }
}

fn began(stage: Stage, category: &Option<String>, plan: &Plan) -> String {
    let title = stage.title(plan);
    match category {
        Some(text) if text.ends_with(['.', '?', '!']) => {
            format!("{title}. Category: {text}")
        }
        Some(text) => format!("{title}. Category: {text}."),
        None => format!("{title}."),
    }
}

fn spun(wedge: Wedge, lost: Money) -> String {
    match wedge.cash() {
        Some(amount) => format!("spins {}.", grouped(amount)),
        None if wedge == Wedge::LoseATurn => "spins Lose a Turn.".into(),
        None if lost == 0 => "spins Bankrupt, with nothing to lose.".into(),
        None => format!("spins Bankrupt and loses {}!", grouped(lost)),
    }
}

fn final_spin(value: Money) -> String {
    format!(
        "The final spin! Consonants pay {}, vowels are free, and this is \
         the last round.",
        grouped(value)
    )
}

fn found(letter: Letter, count: usize, paid: Money) -> String {
    let there = match count {
        1 => format!("There is one {letter}"),
        _ => format!("There are {count} {letter}'s"),
    };
    match paid {
        0 => format!("{there}."),
        _ => format!("{there}, for {}.", grouped(paid)),
    }
}

fn wrong(said: Option<&str>) -> String {
    match said {
        Some(said) => format!("says {}. That is not it.", quoted(said)),
        None => "answers, but that is not it.".into(),
    }
}

fn unsolved(answer: &str, prize: Option<Money>) -> String {
    let answer = quoted(answer);
    match prize.map(grouped) {
        Some(prize) => format!("It was {answer}. The envelope held {prize}."),
        None => format!("Nobody solves it. It was {answer}."),
    }
}

fn lot(paid: Money) -> String {
    let paid = grouped(paid);
    format!("wins {paid} by lot, as no puzzle is left to break the tie.")
}

fn quoted(text: &str) -> String {
    format!("\"{text}\"")
}
