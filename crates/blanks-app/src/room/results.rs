//! Which words were hard, and for whom.

use std::cmp::Reverse;

use blanks_core::game::Status;
use serde::Deserialize;
use ts_rs::TS;

use super::{Activity, Class, Room};
use crate::sitting::{Lesson, Outcome};
use crate::storage::Seat;
use crate::table::{Download, Table};
use crate::{Error, Result};

/// One of a class's two tables.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ResultsBy {
    /// A row for each word.
    Words,
    /// A row for each pupil.
    Pupils,
}

/// How one word went on the pupils' first meetings with it. Later meetings
/// are left out, since by then they have been shown the answer.
#[derive(Clone, Copy, Default)]
struct Tally {
    played: u32,
    lost: u32,
    misses: u32,
}

impl Room {
    /// A table of its class's results, as a file.
    pub fn results(&self, by: ResultsBy) -> Result<Download> {
        let Activity::Class(class) = &self.activity else {
            return Err(Error::Missing(message!("error-no-results")));
        };
        let (name, table) = match by {
            ResultsBy::Words => ("words", class.by_word()),
            ResultsBy::Pupils => ("pupils", class.by_pupil()),
        };
        Ok(table.download(&format!("{} - {name}", self.heading.title)))
    }
}

impl Class {
    /// A row for each word, the hardest first.
    pub fn by_word(&self) -> Table {
        let mut tallies = vec![Tally::default(); self.words.len()];
        for outcome in self.lessons().flat_map(|(_, it)| it.first_meetings()) {
            let tally = &mut tallies[outcome.word];
            tally.played += 1;
            tally.lost += u32::from(outcome.status == Status::Lost);
            tally.misses += outcome.misses;
        }
        let mut ranked: Vec<_> = self.words.iter().zip(tallies).collect();
        ranked.sort_by_key(|(_, tally)| Reverse(tally.hardness()));
        let rows = ranked.into_iter().map(|(word, it)| it.row(&word.secret));
        Table::new(
            ["Word", "Played by", "Missed by", "Wrong guesses each"],
            rows,
        )
    }

    /// A row for each pupil, in the order that they joined.
    pub fn by_pupil(&self) -> Table {
        let row = |(seat, lesson): (&Seat, &Lesson)| {
            let (won, lost): (Vec<&Outcome>, Vec<_>) = lesson
                .first_meetings()
                .partition(|it| it.status == Status::Won);
            let missed = lost.iter().map(|it| &*self.words[it.word].secret);
            vec![
                seat.nickname.clone(),
                lesson.solved().to_string(),
                won.len().to_string(),
                Vec::from_iter(missed).join(", "),
            ]
        };
        let headings =
            ["Pupil", "Solved", "Solved first time", "Words missed"];
        Table::new(headings, self.lessons().map(row))
    }
}

impl Tally {
    /// Thousandths of the games lost, and then of a miss in each game.
    fn hardness(self) -> Option<(u32, u32)> {
        let share = |count: u32| (count * 1000).checked_div(self.played);
        share(self.lost).zip(share(self.misses))
    }

    fn row(self, word: &str) -> Vec<String> {
        let Self { played, lost, misses } = self;
        let mean = match played {
            0 => String::new(),
            _ => format!("{:.1}", f64::from(misses) / f64::from(played)),
        };
        vec![word.into(), played.to_string(), lost.to_string(), mean]
    }
}
