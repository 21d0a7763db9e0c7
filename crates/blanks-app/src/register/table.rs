//! A term as a spreadsheet, with a row for each pupil, lesson and word.

use blanks_core::dealer::Setup;
use blanks_core::game::Status;

use super::term::Week;
use crate::sitting::Lesson;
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
            rows.extend(term.weeks.iter().flat_map(|it| it.rows(&pupil.name)));
        }
        let title = format!("{} - term", term.register.name);
        Ok(Table::new(HEADINGS, rows).download(&title))
    }
}

impl Week {
    fn rows(&self, name: &str) -> Vec<Vec<String>> {
        let day = self.day().to_string();
        let lesson = self.lesson_of(name);
        let row = |(word, setup): (usize, &Setup)| {
            let start = [name, &day, &self.room.title, &setup.secret];
            let mut row = Vec::from(start.map(String::from));
            row.extend(
                lesson.map_or(vec!["absent".into()], |it| result(it, word)),
            );
            row.resize(HEADINGS.len(), String::new());
            row
        };
        self.words.iter().enumerate().map(row).collect()
    }
}

/// The cells that say how one word went.
fn result(lesson: &Lesson, word: usize) -> Vec<String> {
    let first = lesson.first_meetings().find(|it| it.word == word);
    let mut games = lesson.outcomes.iter().filter(|it| it.word == word);
    let is_solved = games.any(|it| it.status == Status::Won);
    let verdict = match first {
        Some(first) if first.is_known => "known",
        Some(_) => "missed",
        None if word < lesson.size() => "not reached",
        None => "not set",
    };
    vec![
        verdict.into(),
        first.map(|it| it.misses.to_string()).unwrap_or_default(),
        if is_solved { "yes" } else { "no" }.into(),
        lesson.typed_for(word).join(", "),
        lesson.teaching.support.describe(),
    ]
}
