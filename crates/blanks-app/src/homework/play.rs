//! Playing homework. Each request brings the list and the progress, and each
//! view gives the progress back, for the browser or the school to keep.

use std::sync::Arc;

use blanks_core::dealer::Setup;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::package::fingerprint;
use super::progress::Progress;
use crate::lists::ReadyList;
use crate::records::{ListRef, SavedList};
use crate::seal::{seal, unseal};
use crate::sitting::{Lesson, LessonView, Order, Sitting};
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
    /// What tells this homework from another.
    fingerprint: String,
    /// The percentage of its words that were solved at the first try.
    score: usize,
    /// How it has gone, a sentence a line, for the teacher.
    report: Vec<String>,
    /// What to keep, and send with the next request.
    progress: String,
}

impl HomeworkRequest {
    /// Carries it out. Progress that is of other homework is left aside.
    pub fn answer(self, app: &App, words: &Catalogue) -> Result<HomeworkView> {
        // Its games are the pupil's own to keep, and go into no history.
        let app = App::on(Arc::clone(&app.platform), Memory::default());
        let list: SavedList = unseal(&self.list)?;
        let setups = setups(&list)?;
        let of = fingerprint(&self.list);
        let progress = self.progress.and_then(|it| unseal(&it).ok());
        let progress = progress.filter(|it: &Progress| it.of == of);
        let (earlier, latest) =
            progress.unwrap_or_default().into_games(setups.len());
        let mut lesson = Lesson::new("", setups, list.settings.teaching);
        lesson.outcomes = earlier;
        let mut sitting = Sitting::of_lesson(&app, lesson, latest)?;
        if let Some(order) = self.order {
            sitting.obey(&app, order)?;
        }
        view(&sitting, (list.name, of), words).ok_or_else(foreign)
    }
}

fn setups(list: &SavedList) -> Result<Arc<[Setup]>> {
    if !(1..=limits::CLASS_WORDS).contains(&list.entries.len()) {
        return Err(foreign());
    }
    let style = list.settings.lesson_style().map_err(|_| foreign())?;
    let lexicon = list.lexicon(list.settings.lettering());
    let ReadyList { lexicon, keys, .. } =
        ReadyList::new(ListRef::None, lexicon);
    Ok(lexicon.entries().map(|it| Setup::listed(it, &keys, style)).collect())
}

fn foreign() -> Error {
    Error::Malformed(message!("link-foreign"))
}

fn view(
    sitting: &Sitting,
    (title, fingerprint): (String, String),
    words: &Catalogue,
) -> Option<HomeworkView> {
    let lesson = sitting.lesson()?;
    Some(HomeworkView {
        progress: seal(&Progress::of(fingerprint.clone(), sitting)?),
        lesson: sitting.lesson_view(true, words)?,
        score: (100 * lesson.known()).checked_div(lesson.size())?,
        report: report(lesson, words),
        title,
        fingerprint,
    })
}

/// A missed word is named only at the end, since until then it may return.
fn report(lesson: &Lesson, words: &Catalogue) -> Vec<String> {
    let solved = lesson.solved();
    let size = lesson.size();
    let mut lines = vec![
        message!("homework-solved", solved, size),
        message!("homework-first-time", first_time = lesson.known(), size),
    ];
    if lesson.is_finished() {
        let missed = lesson.missed().join(", ");
        let is_any = !missed.is_empty();
        lines.extend(is_any.then(|| message!("homework-missed", missed)));
        lines.extend((0..size).filter_map(|it| misspellings(lesson, it)));
    }
    lines.into_iter().map(|line| words.say(line)).collect()
}

fn misspellings(lesson: &Lesson, word: usize) -> Option<Message> {
    let typed = lesson.typed_for(word).join(", ");
    let word = &lesson.words[word].secret;
    (!typed.is_empty()).then(|| message!("homework-typed", word, typed))
}
