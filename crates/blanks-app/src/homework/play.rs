//! Playing homework. Each request brings the list and the progress, and each
//! view gives the progress back, for the browser or the school to keep.

use std::sync::Arc;

use blanks_core::dealer::Setup;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::progress::Progress;
use super::{Sent, fingerprint};
use crate::lesson::{LessonView, Mark, Marks, Plan, Verdict};
use crate::lists::ReadyList;
use crate::seal::unseal;
use crate::sitting::{Lesson, Order, Sitting};
use crate::storage::Memory;
use crate::words::{Catalogue, Message};
use crate::{App, Error, Result, limits};

/// A look at some homework, or a move in it.
#[derive(Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct HomeworkRequest {
    /// The sealed list.
    list: String,
    /// What the latest view gave to be kept.
    progress: Option<String>,
    order: Option<Order>,
}

/// Homework as its pupil sees it.
#[derive(Serialize, TS)]
pub struct HomeworkView {
    #[serde(flatten)]
    lesson: LessonView,
    title: String,
    /// What tells this homework from another. An edit leaves it the same.
    fingerprint: String,
    /// The percentage of its words that were solved at the first try.
    score: usize,
    /// How it has gone, a sentence a line, for the teacher.
    report: Vec<String>,
    /// The date of the last move, if there has been one that has a date.
    #[ts(type = "string | null")]
    day: Option<Date>,
    /// Each word that has been met, in the list's order.
    marks: Vec<WordMark>,
    /// What to keep, and send with the next request.
    progress: String,
}

#[derive(Serialize, TS)]
struct WordMark {
    word: String,
    /// Whether it was right at the first try.
    known: bool,
    /// The wrong answers to it.
    typed: Vec<String>,
}

impl HomeworkRequest {
    /// Carries it out.
    pub fn answer(self, app: &App, words: &Catalogue) -> Result<HomeworkView> {
        // Its games are the pupil's own to keep, and go into no history.
        let app = App::on(Arc::clone(&app.platform), Memory::default());
        let sent: Sent = unseal(&self.list)?;
        let plan = plan(&app, &sent)?;
        let read =
            |text: String| Progress::read(&text, &self.list, &plan.words);
        let mut progress = self.progress.and_then(read).unwrap_or_default();
        let mut lesson =
            Lesson::new("", Arc::clone(&plan.words), plan.teaching);
        let latest = progress.resume(&mut lesson);
        let mut sitting = Sitting::of_lesson(&app, lesson, latest)?;
        if let Some(order) = self.order {
            sitting.obey(&app, order)?;
            progress.day = Some(app.today());
        }
        progress.follow(&sitting).ok_or_else(foreign)?;
        let marks = sitting.lesson().ok_or_else(foreign)?.marks();
        let report = report(&marks, &plan.words, &progress).into_iter();
        Ok(HomeworkView {
            lesson: sitting.lesson_view(true, words).ok_or_else(foreign)?,
            title: sent.list.name,
            fingerprint: sent.of.unwrap_or_else(|| fingerprint(&self.list)),
            score: 100 * marks.known() / marks.size(),
            report: report.map(|line| words.say(line)).collect(),
            day: progress.day,
            marks: plan
                .words
                .iter()
                .zip(marks.words)
                .filter_map(word_mark)
                .collect(),
            progress: progress.sealed(&plan.words),
        })
    }
}

fn plan(app: &App, Sent { list, .. }: &Sent) -> Result<Plan> {
    let most = limits::CLASS_WORDS;
    let list = Some(list)
        .filter(|it| it.entries.len() <= most)
        .ok_or_else(foreign)?;
    let list = ReadyList::of_saved(list, list.settings.lettering());
    let plan = Plan::of(&list, most, &mut app.chance(None)).ok();
    plan.filter(|it| !it.words.is_empty()).ok_or_else(foreign)
}

fn foreign() -> Error {
    Error::Malformed(message!("link-foreign"))
}

fn word_mark((word, mark): (&Setup, Mark)) -> Option<WordMark> {
    mark.is_met().then(|| WordMark {
        word: word.secret.clone(),
        known: mark.verdict == Verdict::Known,
        typed: mark.typed,
    })
}

/// A missed word is named only once it is solved, since until then it returns.
fn report(
    marks: &Marks,
    words: &[Setup],
    progress: &Progress,
) -> Vec<Message> {
    let size = marks.size();
    let mut lines = vec![
        message!("homework-solved", solved = marks.solved(), size),
        message!("homework-first-time", first_time = marks.known(), size),
    ];
    let mut solved = Vec::from_iter(words.iter().zip(&marks.words));
    solved.retain(|(_, mark)| mark.is_solved);
    let missed = solved.iter().filter(|it| it.1.verdict == Verdict::Missed);
    let missed = Vec::from_iter(missed.map(|it| &*it.0.secret)).join(", ");
    let is_any = !missed.is_empty();
    lines.extend(is_any.then(|| message!("homework-missed", missed)));
    let typed =
        |(word, mark)| misspellings(word, mark, progress.cut_from(word));
    lines.extend(solved.into_iter().filter_map(typed));
    lines
}

fn misspellings(
    word: &Setup,
    mark: &Mark,
    cut: Option<usize>,
) -> Option<Message> {
    let word = &word.secret;
    let typed = mark.typed.join(", ");
    match cut {
        None if typed.is_empty() => None,
        None => Some(message!("homework-typed", word, typed)),
        Some(more) => {
            let typed = if typed.is_empty() { "…".into() } else { typed };
            Some(message!("homework-typed-and-more", word, typed, more))
        }
    }
}
