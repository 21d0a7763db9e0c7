//! Playing homework. Each request brings the list and the progress, and each
//! view gives the progress back, for the browser or the school to keep.

use std::sync::Arc;

use blanks_core::dealer::Setup;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::progress::Progress;
use super::{Cipher, Receipt, Sent, fingerprint, foreign, practice};
use crate::lesson::{LessonView, Mark, Marks, Plan, Verdict};
use crate::records::{LessonStep, Steps};
use crate::seal::{checksum, seal, unseal};
use crate::sitting::{Lesson, Order, Sitting};
use crate::storage::Memory;
use crate::words::{Catalogue, Message};
use crate::{App, Result};

/// A look at some homework, or a move in it.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields = nullable))]
pub struct HomeworkRequest {
    /// The sealed list.
    list: String,
    /// What the latest view gave to be kept.
    progress: Option<String>,
    order: Option<Order>,
    /// Whose it is, for what they hand in.
    name: Option<String>,
}

/// Homework as its pupil sees it.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct HomeworkView {
    #[serde(flatten)]
    lesson: LessonView,
    title: String,
    /// The step that they are at.
    step: LessonStep,
    /// Its steps, in order.
    steps: Vec<LessonStep>,
    /// What there is to hand in, once every step is finished.
    hand_in: Option<HandIn>,
    /// What tells this homework from another. An edit leaves it the same.
    fingerprint: String,
    /// The percentage of its words that were right at the first try, in its
    /// last step.
    score: usize,
    /// How it has gone, a sentence a line, for the teacher.
    report: Vec<String>,
    /// The date of the first move, if that is known.
    #[cfg_attr(feature = "types", ts(type = "string | null"))]
    began: Option<Date>,
    /// The date of the last move, if there has been one that has a date.
    #[cfg_attr(feature = "types", ts(type = "string | null"))]
    day: Option<Date>,
    /// Each word that has been marked in its last step, in the list's order.
    marks: Vec<WordMark>,
    /// A stand-in for each word that has earned its star in this step, so that
    /// a star can outlive the attempt and the list.
    starred: Vec<String>,
    /// What to keep, and send with the next request.
    progress: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct HandIn {
    /// What a child can copy into a book.
    code: String,
    /// What goes just after the code in a message, with the name and the
    /// misspellings.
    receipt: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct WordMark {
    word: String,
    /// Whether it was right at the first try.
    known: bool,
    /// The wrong answers to it.
    typed: Vec<String>,
}

/// One pupil's way through the steps.
struct Course {
    sent: Sent,
    practice: Plan,
    progress: Progress,
}

impl HomeworkRequest {
    /// Carries it out.
    pub fn answer(self, app: &App, words: &Catalogue) -> Result<HomeworkView> {
        // Its games are the pupil's own to keep, and go into no history.
        let app = App::on(Arc::clone(&app.platform), Memory::default());
        let sent: Sent = unseal(&self.list)?;
        let practice = practice(&sent.list)?;
        let read =
            |text: String| Progress::read(&text, &self.list, &practice.words);
        let progress = self
            .progress
            .and_then(read)
            .filter(|it| sent.steps.each().contains(&it.step));
        let progress =
            progress.unwrap_or_else(|| Progress::at(sent.steps.each()[0]));
        let mut course = Course { sent, practice, progress };
        course.follow_a_rewrite();
        let mut sitting = course.sitting(&app)?;
        if let Some(order) = self.order {
            course.obey(&app, &mut sitting, order)?;
        }
        course.progress.follow(&sitting).ok_or_else(foreign)?;
        let of =
            course.sent.of.clone().unwrap_or_else(|| fingerprint(&self.list));
        course
            .view(&sitting, of, self.name.unwrap_or_default(), words)
            .ok_or_else(foreign)
    }
}

impl Course {
    fn plan(&self, step: LessonStep) -> Plan {
        self.practice.clone().at(step, self.sent.prompt)
    }

    /// A list that now has next week's words begins again at its first step.
    fn follow_a_rewrite(&mut self) {
        let [first, _, ..] = *self.sent.steps.each() else { return };
        let aside = self.progress.aside.take();
        let fit = |it: &Progress| it.fit(&self.plan(it.step).words);
        let to_beat = fit(&self.progress);
        let better = match aside {
            Some(it) if fit(&it) > to_beat.max(0) => *it,
            _ if to_beat < 0 => Progress::at(first),
            _ => {
                self.progress.aside = aside;
                return;
            }
        };
        let other = std::mem::replace(&mut self.progress, better);
        self.progress.aside = Some(other.into());
    }

    fn sitting(&self, app: &App) -> Result<Sitting> {
        let mut lesson = Lesson::new("", self.plan(self.progress.step));
        let latest = self.progress.resume(&mut lesson);
        Sitting::of_lesson(app, lesson, latest)
    }

    /// The step that comes next, once this one is finished.
    fn onward(&self, sitting: &Sitting) -> Option<LessonStep> {
        let mut steps = self.sent.steps.each().iter().copied();
        steps.find(|&it| it == self.progress.step)?;
        steps.next().filter(|_| {
            sitting.lesson().is_some_and(|it| it.marks().is_finished())
        })
    }

    fn obey(
        &mut self,
        app: &App,
        sitting: &mut Sitting,
        order: Order,
    ) -> Result<()> {
        match self
            .onward(sitting)
            .filter(|_| order.goes_on_from(sitting.turn()))
        {
            Some(step) => {
                let (turns, began) = (sitting.turn(), self.progress.began);
                let aside = self.progress.aside.take();
                self.progress =
                    Progress { turns, began, aside, ..Progress::at(step) };
                *sitting = self.sitting(app)?;
            }
            None => sitting.obey_pupil(app, order)?,
        }
        self.progress.began =
            self.progress.began.or(self.progress.day).or(Some(app.today()));
        self.progress.day = Some(app.today());
        let token = || format!("{:x}", checksum(&app.new_id()));
        self.progress.token.get_or_insert_with(token);
        Ok(())
    }

    fn view(
        mut self,
        sitting: &Sitting,
        of: String,
        name: String,
        words: &Catalogue,
    ) -> Option<HomeworkView> {
        let (steps, step) = (self.sent.steps, self.progress.step);
        let lesson = sitting.lesson()?;
        let marks = lesson.marks();
        let shown = lesson.may_see(&marks, true).then_some(&marks);
        let counted = shown.filter(|_| step == steps.last());
        let mut view = sitting.lesson_view(true, words)?;
        view.onward = view.onward.or(self.onward(sitting));
        if step != steps.each()[0] {
            view.stars = marks.size();
        }
        let all = || lesson.plan.words.iter();
        let report =
            counted.map(|it| report(it, &lesson.plan, &self.progress));
        Some(HomeworkView {
            hand_in: counted
                .filter(|it| it.is_finished())
                .map(|it| self.hand_in(it, name)),
            lesson: view,
            step,
            steps: steps.each().into(),
            fingerprint: if steps == Steps::Practise {
                of
            } else {
                format!("{of}-{}", steps.name())
            },
            score: counted.map_or(0, |it| 100 * it.known() / it.size()),
            report: report
                .into_iter()
                .flatten()
                .map(|it| words.say(it))
                .collect(),
            began: self.progress.began,
            day: self.progress.day,
            marks: all()
                .zip(counted.into_iter().flat_map(|it| it.words.clone()))
                .filter_map(word_mark)
                .collect(),
            starred: all()
                .zip(shown.into_iter().flat_map(|it| &it.words))
                .filter(|(_, mark)| mark.is_solved)
                .map(|(it, _)| fingerprint(&it.lettering.caseless(&it.secret)))
                .collect(),
            progress: self.progress.sealed(&lesson.plan.words),
            title: self.sent.list.name,
        })
    }

    fn hand_in(&self, marks: &Marks, name: String) -> HandIn {
        let known = marks.words.iter().map(|it| it.verdict == Verdict::Known);
        let code = Cipher::of(&self.practice, self.sent.steps)
            .write(&Vec::from_iter(known));
        let typed = marks.words.iter().map(|it| it.typed.clone()).enumerate();
        let typed = typed.filter(|it| !it.1.is_empty()).collect();
        let receipt = seal(&Receipt {
            code: code.clone(),
            name,
            token: self.progress.token.clone(),
            day: self.progress.day,
            typed,
        });
        HandIn { code, receipt }
    }
}

fn word_mark((word, mark): (&Setup, Mark)) -> Option<WordMark> {
    mark.is_met().then(|| WordMark {
        word: word.secret.clone(),
        known: mark.verdict == Verdict::Known,
        typed: mark.typed,
    })
}

/// Outside a test, a missed word is named only once it is solved, since until
/// then it returns.
fn report(marks: &Marks, plan: &Plan, progress: &Progress) -> Vec<Message> {
    let (size, is_test) = (marks.size(), plan.step == LessonStep::Test);
    let mut lines = Vec::new();
    lines.extend(
        (!is_test).then(|| {
            message!("homework-solved", solved = marks.solved(), size)
        }),
    );
    lines.push(message!(
        "homework-first-time",
        first_time = marks.known(),
        size
    ));
    let mut solved = Vec::from_iter(plan.words.iter().zip(&marks.words));
    solved.retain(|(_, mark)| is_test || mark.is_solved);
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
