//! Lists that are not saved yet: reading one, and checking it as it is edited.

use axum::Json;
use axum::body::Bytes;
use axum::extract::{Query, State};
use blanks_core::alphabet::{Language, MAX_LETTERS, Spelling};
use blanks_core::lexicon::{
    Admit, Lexicon, LexiconBuilder, MAX_ENTRY_CHARS, Rejected, Skip,
};
use blanks_lists::{List, Options, Reason, Report, Statistics};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::saving::check_size;
use crate::store::{ListEntry, SavedList};
use crate::web::app::Shared;
use crate::web::fault::{Fault, Reply};

/// What the host may say about a file, to overrule what it looks like.
#[derive(Deserialize)]
pub struct Hints {
    language: Option<Language>,
    format: Option<String>,
}

/// Why one entry cannot be played.
#[derive(Serialize)]
pub struct Problem {
    /// Its place in the list, from 0.
    pub entry: usize,
    /// What is wrong, as a sentence.
    pub message: String,
}

/// What is understood of pasted text or a file, and what is skipped.
pub async fn read(
    State(app): Shared,
    Query(hints): Query<Hints>,
    bytes: Bytes,
) -> Reply<Json<Value>> {
    let format = hints.format.map(|name| name.parse()).transpose();
    let options = Options {
        spelling: Spelling { language: hints.language, ..Spelling::default() },
        admit: Admit::Phrases,
        format: format.map_err(|why| {
            Fault::refused(format!("For the format, {why}."))
        })?,
        ..Options::default()
    };
    app.work(move |_| {
        let List { lexicon, report } = blanks_lists::read(&bytes, &options)
            .map_err(|why| Fault::refused(format!("That cannot be used: {why}")))?;
        check_size(lexicon.len())?;
        Ok(Json(json!({
            "entries": ListEntry::all_of(&lexicon),
            "language": report.language,
            "layout": report.layout_text(),
            "warnings": Vec::from_iter(report.warnings.iter().map(|it| &it.message)),
            "skipped": report.skipped.summary(),
            "examples": examples(&report),
        })))
    })
    .await
}

fn examples(report: &Report) -> Vec<Value> {
    let unit = report.layout.unit();
    let telling =
        report.examples.iter().filter(|it| it.reason != Reason::Blank);
    let example = |skipped: &blanks_lists::Skipped| {
        let place = format!("{unit} {}", skipped.line);
        json!({ "place": place, "text": skipped.text, "reason": skipped.reason.label() })
    };
    telling.map(example).collect()
}

/// A list's problems, and the statistics of the rest of it.
pub async fn check(
    State(app): Shared,
    Json(list): Json<SavedList>,
) -> Reply<Json<Value>> {
    app.work(move |_| {
        let (lexicon, problems) = examine(&list)?;
        let Statistics { words, clues, letters, lengths } =
            Statistics::of(&lexicon);
        let letters = letters.iter().map(|it| (it.letter, it.occurrences));
        let lengths = lengths.iter().map(|it| (it.length, it.words));
        Ok(Json(json!({
            "problems": problems,
            "size": words,
            "clues": clues,
            "letters": Vec::from_iter(letters),
            "lengths": Vec::from_iter(lengths),
        })))
    })
    .await
}

/// The entries that can be played, and what is wrong with the others. A row
/// with nothing in it is no problem.
pub fn examine(list: &SavedList) -> Reply<(Lexicon, Vec<Problem>)> {
    check_size(list.entries.len())?;
    let mut builder =
        LexiconBuilder::new(list.settings.spelling(), Admit::Phrases);
    let mut problems = Vec::new();
    for (entry, row) in list.entries.iter().enumerate() {
        let has_clue =
            row.clue.as_ref().is_some_and(|clue| !clue.trim().is_empty());
        match builder.add(row.draft()) {
            Ok(()) => {}
            Err(Rejected::Skipped(Skip::Blank)) if !has_clue => {}
            Err(why) => {
                problems.push(Problem { entry, message: explain(why) })
            }
        }
    }
    Ok((builder.finish(), problems))
}

fn explain(why: Rejected) -> String {
    match why {
        Rejected::Skipped(Skip::Blank) => "This clue needs its word.".into(),
        Rejected::Skipped(Skip::Duplicate) => {
            "This is in the list already.".into()
        }
        Rejected::Skipped(Skip::NotLetters) => {
            "This needs a letter to guess, and nothing unreadable.".into()
        }
        Rejected::Skipped(Skip::TooLong) => {
            format!("This has more than {MAX_ENTRY_CHARS} characters.")
        }
        Rejected::TooManyLetters => {
            format!("A list can use only {MAX_LETTERS} different letters.")
        }
    }
}
