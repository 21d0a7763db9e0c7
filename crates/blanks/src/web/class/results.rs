//! Which words were hard, and for whom.

use std::cmp::Reverse;

use axum::extract::{Path, State};
use axum::response::Response;
use blanks_core::game::Status;
use serde::Deserialize;

use super::Class;
use super::pupil::{Outcome, Pupil};
use crate::web::app::Shared;
use crate::web::assets::spreadsheet;
use crate::web::fault::{Fault, Reply};
use crate::web::rooms::Activity;
use crate::web::scene::Table;

/// One of the two tables.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Which {
    /// A row for each word.
    Words,
    /// A row for each pupil.
    Pupils,
}

/// A table of results as a file.
pub async fn csv(
    State(app): Shared,
    Path((id, which)): Path<(String, Which)>,
) -> Reply<Response> {
    app.work(move |app| {
        app.room(&id)?.read(|room, activity| {
            let Activity::Class(class) = activity else {
                return Err(Fault::missing("Only a class has results."));
            };
            let (name, table) = match which {
                Which::Words => ("words", by_word(class)),
                Which::Pupils => ("pupils", by_pupil(class)),
            };
            spreadsheet(&format!("{} - {name}", room.title), table.lines())
        })
    })
    .await
}

/// How one word went on the pupils' first meetings with it. Later meetings
/// are left out, since by then they have been shown the answer.
#[derive(Clone, Copy, Default)]
struct Tally {
    played: u32,
    lost: u32,
    misses: u32,
}

impl Tally {
    /// Thousandths of the games lost, and then of a miss in each game.
    fn hardness(self) -> Option<(u32, u32)> {
        let share = |count: u32| (count * 1000).checked_div(self.played);
        share(self.lost).zip(share(self.misses))
    }
}

/// A row for each word, the hardest first.
pub fn by_word(class: &Class) -> Table {
    let mut tallies = vec![Tally::default(); class.words.len()];
    for outcome in class.pupils.iter().flat_map(first_meetings) {
        let tally = &mut tallies[outcome.word];
        tally.played += 1;
        tally.lost += u32::from(outcome.status == Status::Lost);
        tally.misses += outcome.misses;
    }
    let mut ranked: Vec<_> = class.words.iter().zip(tallies).collect();
    ranked.sort_by_key(|(_, tally)| Reverse(tally.hardness()));
    let rows =
        ranked.into_iter().map(|(word, Tally { played, lost, misses })| {
            let mean = f64::from(misses) / f64::from(played);
            let mean =
                if played == 0 { String::new() } else { format!("{mean:.1}") };
            vec![
                word.secret.clone(),
                played.to_string(),
                lost.to_string(),
                mean,
            ]
        });
    let headings = &["Word", "Played by", "Missed by", "Wrong guesses each"];
    Table { headings, rows: rows.collect() }
}

/// A row for each pupil, in the order that they joined.
pub fn by_pupil(class: &Class) -> Table {
    let row = |pupil: &Pupil| {
        let (won, lost): (Vec<&Outcome>, Vec<_>) =
            first_meetings(pupil).partition(|it| it.status == Status::Won);
        let missed = lost.iter().map(|it| &*class.words[it.word].secret);
        vec![
            pupil.seat.nickname.clone(),
            pupil.solved().to_string(),
            won.len().to_string(),
            Vec::from_iter(missed).join(", "),
        ]
    };
    let headings = &["Pupil", "Solved", "Solved first time", "Words missed"];
    Table { headings, rows: class.pupils.iter().map(row).collect() }
}

/// A pupil's first finished game of each word.
fn first_meetings(pupil: &Pupil) -> impl Iterator<Item = &Outcome> {
    let mut met = std::collections::HashSet::new();
    let finished =
        pupil.outcomes.iter().filter(|it| it.status != Status::Playing);
    finished.filter(move |outcome| met.insert(outcome.word))
}
