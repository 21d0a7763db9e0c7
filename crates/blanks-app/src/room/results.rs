//! Which words were hard, and for whom.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use blanks_core::dealer::Setup;
use serde::Deserialize;
use ts_rs::TS;

use super::{Activity, Class, Room, sorted_by_name};
use crate::records::Seat;
use crate::sitting::Lesson;
use crate::table::{Download, Table};
use crate::{Error, Result};

/// Each pupil's nickname, with their games.
pub(crate) type Lessons = Vec<(String, Lesson)>;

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
    /// A copy of its words and its pupils' games, if it has a class.
    pub(crate) fn class(&self) -> Option<(Arc<[Setup]>, Lessons)> {
        let Activity::Class(class) = &self.activity else { return None };
        let owned =
            |(seat, it): (&Seat, &Lesson)| (seat.nickname.clone(), it.clone());
        Some((Arc::clone(&class.words), class.lessons().map(owned).collect()))
    }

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
            tally.lost += u32::from(!outcome.is_known);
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

    /// A row for each pupil, by name.
    pub fn by_pupil(&self) -> Table {
        let row = |(seat, lesson): (&Seat, &Lesson)| {
            vec![
                seat.nickname.clone(),
                lesson.solved().to_string(),
                lesson.known().to_string(),
                lesson.missed().join(", "),
            ]
        };
        let headings =
            ["Pupil", "Solved", "Solved first time", "Words missed"];
        Table::new(headings, self.lessons_by_name().map(row))
    }

    /// A row for each wrong answer to each word, with its commonest first.
    pub fn by_misspelling(&self) -> Table {
        let mut all = BTreeMap::<_, Vec<&str>>::new();
        for (seat, lesson) in self.lessons_by_name() {
            let met =
                BTreeSet::from_iter(lesson.outcomes.iter().map(|it| it.word));
            for word in met {
                for text in lesson.typed_for(word) {
                    all.entry((word, text)).or_default().push(&seat.nickname);
                }
            }
        }
        let mut ranked = Vec::from_iter(all);
        ranked.sort_by_key(|((word, _), by)| (*word, Reverse(by.len())));
        let row = |((word, text), by): ((usize, &str), Vec<&str>)| {
            let word = self.words[word].secret.clone();
            vec![word, text.into(), by.len().to_string(), by.join(", ")]
        };
        Table::new(
            ["Word", "Typed", "Pupils", "Who"],
            ranked.into_iter().map(row),
        )
    }

    pub fn lessons_by_name(&self) -> impl Iterator<Item = (&Seat, &Lesson)> {
        sorted_by_name(self.lessons(), |it| &it.0.nickname).into_iter()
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
