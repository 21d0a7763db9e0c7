//! Which words were hard, and for whom.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use blanks_core::dealer::Setup;
use serde::Deserialize;

use super::{Activity, Room, Work};
use crate::lesson::{Mark, Verdict};
use crate::records::LessonStep;
use crate::roster::{Person, sorted_by_name};
use crate::table::{Download, Table};
use crate::{Error, Result};

/// One of a class's two tables.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ResultsBy {
    /// A row for each word.
    Words,
    /// A row for each pupil.
    Pupils,
}

/// A class's words, and each pupil's work in the order of their names.
pub(super) struct Results<'a> {
    words: &'a [Setup],
    work: Vec<Work>,
    /// Whether each word is only right or wrong, with no game to tell of.
    is_marked: bool,
}

/// How one word went for the pupils who met it.
#[derive(Clone, Copy, Default)]
struct Tally {
    played: u32,
    lost: u32,
    misses: u32,
}

impl Room {
    /// Its words and each pupil's work, if it has a class.
    pub(crate) fn class(&self) -> Option<(Arc<[Setup]>, Vec<Work>)> {
        let Activity::Class(class) = &self.activity else { return None };
        Some((Arc::clone(&class.plan.words), class.work(&self.roster)))
    }

    /// A table of its class's results, as a file.
    pub fn results(&self, by: ResultsBy) -> Result<Download> {
        let none = || Error::Missing(message!("error-no-results"));
        let (words, work) = self.class().ok_or_else(none)?;
        let results = Results::new(self, &words, work);
        let (name, table) = match by {
            ResultsBy::Words => ("words", results.by_word()),
            ResultsBy::Pupils => ("pupils", results.by_pupil()),
        };
        Ok(table.download(&format!("{} - {name}", self.heading.title)))
    }
}

impl<'a> Results<'a> {
    pub fn new(room: &Room, words: &'a [Setup], work: Vec<Work>) -> Self {
        let options = &room.heading.options;
        Self {
            words,
            work: sorted_by_name(work, |it| &it.person.name),
            is_marked: options.step == LessonStep::Test
                || options.outside.is_some(),
        }
    }

    /// A row for each word, the hardest first.
    pub fn by_word(&self) -> Table {
        let tally = |word: usize| {
            let marks = self.work.iter().map(|it| &it.marks.words[word]);
            marks.filter(|it| it.is_met()).fold(Tally::default(), Tally::and)
        };
        let mut ranked =
            Vec::from_iter(self.words.iter().zip((0..).map(tally)));
        ranked.sort_by_key(|(_, tally)| Reverse(tally.hardness()));
        let rows = ranked.into_iter().map(|(word, it)| it.row(&word.secret));
        if self.is_marked {
            let rows = rows.map(|row| row[..3].to_vec());
            return Table::new(["Word", "Tried by", "Missed by"], rows);
        }
        Table::new(
            ["Word", "Played by", "Missed by", "Wrong guesses each"],
            rows,
        )
    }

    /// A row for each pupil.
    pub fn by_pupil(&self) -> Table {
        let row = |Work { person, marks, .. }: &Work| {
            let missed = marks.missed().map(|word| &*self.words[word].secret);
            let counts = if self.is_marked {
                [marks.known(), marks.met()]
            } else {
                [marks.solved(), marks.known()]
            };
            vec![
                person.name.clone(),
                counts[0].to_string(),
                counts[1].to_string(),
                Vec::from_iter(missed).join(", "),
            ]
        };
        let headings = if self.is_marked {
            ["Pupil", "Right", "Out of", "Words missed"]
        } else {
            ["Pupil", "Solved", "Solved first time", "Words missed"]
        };
        Table::new(headings, self.work.iter().map(row))
    }

    /// Which of those rows is someone's.
    pub fn row_of(&self, person: &Person) -> Option<usize> {
        self.work.iter().position(|it| it.person.id == person.id)
    }

    /// A row for each wrong answer to each word, with its commonest first.
    pub fn by_misspelling(&self) -> Table {
        let mut all = BTreeMap::<_, Vec<&str>>::new();
        for Work { person, marks, .. } in &self.work {
            for (word, mark) in marks.words.iter().enumerate() {
                for text in &mark.typed {
                    all.entry((word, &**text)).or_default().push(&person.name);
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
}

impl Tally {
    fn and(self, mark: &Mark) -> Self {
        Self {
            played: self.played + 1,
            lost: self.lost + u32::from(mark.verdict == Verdict::Missed),
            misses: self.misses + mark.misses,
        }
    }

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
