//! A term as a spreadsheet, with a row for each pupil, lesson and word.

use blanks_core::dealer::Setup;

use super::term::Week;
use crate::lesson::Verdict;
use crate::room::Work;
use crate::roster::Person;
use crate::table::{Download, Table};
use crate::{App, Result};

const HEADINGS: [&str; 9] = [
    "Pupil",
    "Date",
    "List",
    "Word",
    "First time",
    "Wrong guesses",
    "Solved",
    "Typed",
    "Support",
];

impl App {
    /// The term of the register with this key, as a file.
    pub fn term_download(&self, register: &str) -> Result<Download> {
        let term = self.term(register)?;
        let mut rows = Vec::new();
        for pupil in &term.pupils {
            rows.extend(term.weeks.iter().flat_map(|it| it.rows(pupil)));
        }
        let title = format!("{} - term", term.name);
        Ok(Table::new(HEADINGS, rows).download(&title))
    }
}

impl Week {
    fn rows(&self, person: &Person) -> Vec<Vec<String>> {
        let day = self.day().to_string();
        let title = self.title();
        let work = self.work.get(&person.id);
        let row = |(word, setup): (usize, &Setup)| {
            let start = [&person.name, &day, &title, &setup.secret];
            let mut row = Vec::from(start.map(String::from));
            row.extend(
                work.map_or(vec!["absent".into()], |it| result(it, word)),
            );
            row.resize(HEADINGS.len(), String::new());
            row
        };
        self.words.iter().enumerate().map(row).collect()
    }
}

/// The cells that say how one word went.
fn result(work: &Work, word: usize) -> Vec<String> {
    let mark = &work.marks.words[word];
    let verdict = match mark.verdict {
        Verdict::Known => "known",
        Verdict::Missed => "missed",
        Verdict::NotReached => "not reached",
        Verdict::NotSet => "not set",
    };
    vec![
        verdict.into(),
        if mark.is_met() { mark.misses.to_string() } else { String::new() },
        if mark.is_solved { "yes" } else { "no" }.into(),
        mark.typed.join(", "),
        work.support.describe(),
    ]
}
