//! A term as a spreadsheet, with a row for each pupil, lesson and word.

use blanks_core::dealer::Setup;

use super::term::{Term, Week};
use crate::lesson::Verdict;
use crate::records::Outside;
use crate::room::Work;
use crate::roster::Person;
use crate::table::{Download, Table};
use crate::workbook::{self, Column, Value};
use crate::{App, Result};

const COLUMNS: [Column; 9] = [
    ("Pupil", 22),
    ("Date", 12),
    ("List", 32),
    ("Word", 18),
    ("First time", 13),
    ("Wrong guesses", 18),
    ("Solved", 10),
    ("Typed", 28),
    ("Support", 28),
];

impl App {
    /// The term of the register with this key, as a CSV file.
    pub fn term_download(&self, register: &str) -> Result<Download> {
        let term = self.term(register)?;
        let texts = |row: Vec<_>| row.iter().map(Value::to_string).collect();
        let rows = term.rows().into_iter().map(texts);
        Ok(Table::new(COLUMNS.map(|it| it.0), rows).download(&term.title()))
    }

    /// The same, as an xlsx file.
    pub fn term_workbook(&self, register: &str) -> Result<Download> {
        let term = self.term(register)?;
        workbook::download(&term.title(), &COLUMNS, &term.rows())
    }
}

impl Term {
    fn title(&self) -> String {
        format!("{} - term", self.name)
    }

    fn rows(&self) -> Vec<Vec<Value>> {
        let of_pupil =
            |pupil| self.weeks.iter().flat_map(move |it| it.rows(pupil));
        self.pupils.iter().flat_map(of_pupil).collect()
    }
}

impl Week {
    fn rows(&self, person: &Person) -> Vec<Vec<Value>> {
        let (title, outside) = (self.title(), &self.room.options.outside);
        let work = self.work.get(&person.id);
        let row = |(word, setup): (usize, &Setup)| {
            let mut row = vec![
                Value::Text(person.name.clone()),
                Value::Day(self.day()),
                Value::Text(title.clone()),
                Value::Text(setup.secret.clone()),
            ];
            row.extend(match (work, outside) {
                (Some(work), _) => result(work, word, outside.is_some()),
                (None, Some(Outside::Home { .. })) => vec!["not in".into()],
                (None, _) => vec!["absent".into()],
            });
            row.resize(COLUMNS.len(), Value::Empty);
            row
        };
        self.words.iter().enumerate().map(row).collect()
    }
}

/// The cells that say how one word went. What is handed in counts no guesses.
fn result(work: &Work, word: usize, is_handed: bool) -> Vec<Value> {
    let mark = &work.marks.words[word];
    let verdict = match mark.verdict {
        Verdict::Known => "known",
        Verdict::Missed => "missed",
        Verdict::NotReached => "not reached",
        Verdict::NotSet => "not set",
    };
    vec![
        verdict.into(),
        if mark.is_met() && !is_handed {
            Value::Number(mark.misses)
        } else {
            Value::Empty
        },
        if mark.is_solved { "yes" } else { "no" }.into(),
        Value::Text(mark.typed.join(", ")),
        Value::Text(work.support.describe()),
    ]
}
