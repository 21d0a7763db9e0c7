//! Playing homework. Each request brings the list and the progress, and each
//! view gives the progress back, for the browser or the school to keep.

use std::sync::Arc;

use blanks_core::dealer::Setup;
use blanks_core::game::Status;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::package::fingerprint;
use super::progress::Progress;
use crate::lists::{ReadyList, SavedList};
use crate::seal::{seal, unseal};
use crate::sitting::{Lesson, LessonView, Order, Outcome, Sitting};
use crate::storage::ListRef;
use crate::words::Catalogue;
use crate::{App, Error, Platform, Result, limits};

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
    pub fn answer(
        self,
        platform: impl Platform + 'static,
        words: &Catalogue,
    ) -> Result<HomeworkView> {
        // Its games are the pupil's own to keep, and go into no history.
        let app = App::new(platform, None);
        let list: SavedList = unseal(&self.list)?;
        let (setups, of) = (setups(&list)?, fingerprint(&self.list));
        let progress = self.progress.and_then(|it| unseal(&it).ok());
        let progress = progress.filter(|it: &Progress| it.of == of);
        let (earlier, latest) =
            progress.unwrap_or_default().into_games(setups.len());
        let lesson = Lesson::after(setups, earlier);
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
    let style = list.settings.style().map_err(|_| foreign())?;
    let lexicon = list.lexicon(list.settings.spelling());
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
    let (won, lost): (Vec<&Outcome>, Vec<_>) =
        lesson.first_meetings().partition(|it| it.status == Status::Won);
    Some(HomeworkView {
        progress: seal(&Progress::of(fingerprint.clone(), sitting)?),
        lesson: sitting.lesson_view(words)?,
        score: (100 * won.len()).checked_div(lesson.words.len())?,
        report: report(lesson, (won.len(), &lost), words),
        title,
        fingerprint,
    })
}

/// A missed word is named only at the end, since until then it may return.
fn report(
    lesson: &Lesson,
    (first_time, lost): (usize, &[&Outcome]),
    words: &Catalogue,
) -> Vec<String> {
    let (solved, size) = (lesson.solved(), lesson.words.len());
    let missed = lost.iter().map(|it| &*lesson.words[it.word].secret);
    let missed = Vec::from_iter(missed).join(", ");
    let lines = [
        Some(message!("homework-solved", solved, size)),
        Some(message!("homework-first-time", first_time, size)),
        (lesson.is_finished() && !lost.is_empty())
            .then(|| message!("homework-missed", missed)),
    ];
    lines.into_iter().flatten().map(|line| words.say(line)).collect()
}
