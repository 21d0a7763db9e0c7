//! What the page for entering results draws.

use blanks_core::dealer::Setup;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::reading::Reading;
use super::thread::Found;
use super::{Fate, Tray, homework_title};
use crate::homework::Receipt;
use crate::lesson::{Mark, Verdict};
use crate::records::{Outside, RoomHeading};
use crate::room::Work;
use crate::roster::{Person, sorted_by_name};
use crate::seal::unseal;
use crate::words::{Message, english};
use crate::{App, Error, Result, lock};

/// How much of a line is quoted in a question.
const QUOTED: usize = 60;

/// One piece of work's results, down a register.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct HandInView {
    title: String,
    words: Vec<String>,
    /// The key of the room that has its results, once there are any.
    room: Option<String>,
    pupils: Vec<HandInPupil>,
    /// How many have a result, and who has not.
    summary: String,
    /// What came of the messages that were just pasted.
    told: Option<String>,
    /// The results among them that were not counted.
    questions: Vec<Question>,
    /// Whether the teacher should be warned that this is not being stored.
    pub(crate) unsaved: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct HandInPupil {
    id: String,
    name: String,
    result: Option<HandInResult>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct HandInResult {
    known: usize,
    met: usize,
    /// The places of the words that they missed.
    missed: Vec<usize>,
    /// All of it, which `restore` takes.
    marks: Vec<HandInMark>,
}

/// How one word of a result went.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct HandInMark {
    pub(super) word: String,
    pub(super) known: bool,
    /// The wrong answers to it.
    pub(super) typed: Vec<String>,
}

/// A result that the teacher must decide on.
#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(rename = "HandInQuestion"))]
pub struct Question {
    /// What is doubtful about it.
    why: String,
    /// What to `enter` for a pupil, unless it cannot be read.
    text: Option<String>,
    /// The key of the pupil whose it probably is.
    pupil: Option<String>,
}

/// A homework that has been sent.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Sending {
    of: Outside,
    title: String,
    #[cfg_attr(feature = "types", ts(type = "string | null"))]
    day: Option<Date>,
}

impl App {
    /// Each homework that has been sent, the latest first.
    pub fn sendings(&self) -> Result<Vec<Sending>> {
        let mut all = Vec::<Sending>::new();
        for RoomHeading { title, options, .. } in self.sent_rooms()? {
            if let Some(of @ Outside::Home { steps, .. }) = options.outside
                && all.iter().all(|it| it.of != of)
            {
                all.push(Sending {
                    of,
                    title: homework_title(&title, steps),
                    day: options.day,
                });
            }
        }
        Ok(all)
    }
}

impl Question {
    pub(super) fn unreadable(found: &Found, why: &Error) -> Self {
        let line = quoted(&match unseal(&found.text) {
            Ok(Receipt { name, code, .. }) => format!("{name} {code}"),
            Err(_) => format!("{} {}", found.beside, found.text),
        });
        let why = english(message!(
            "hand-in-unreadable",
            line,
            why = Message::from(why)
        ));
        Self { why, text: None, pupil: None }
    }

    pub(super) fn whose(
        found: &Found,
        reading: &Reading,
        likely: Option<&Person>,
    ) -> Self {
        let around =
            format!("{} {} {}", found.above, found.beside, found.text);
        let name =
            quoted(reading.signature.as_ref().map_or(&around, |it| &it.name));
        let (known, size) = (reading.known(), reading.work.len());
        Self {
            why: english(message!("hand-in-whose", name, known, size)),
            text: Some(found.text.clone()),
            pupil: likely.map(|it| it.id.clone()),
        }
    }

    pub(super) fn instead(
        found: &Found,
        reading: &Reading,
        work: &Work,
    ) -> Self {
        let (known, size) = (reading.known(), reading.work.len());
        let (name, had) = (&work.person.name, work.marks.known());
        Self {
            why: english(message!("hand-in-instead", name, had, known, size)),
            text: Some(found.text.clone()),
            pupil: Some(work.person.id.clone()),
        }
    }
}

impl Tray<'_> {
    pub(super) fn view(&self, fates: Option<Vec<Fate>>) -> HandInView {
        let work = self.work();
        let pupil = |it: &Person| HandInPupil {
            id: it.id.clone(),
            name: it.name.clone(),
            result: work
                .iter()
                .find(|work| work.person.id == it.id)
                .map(|work| self.result(work)),
        };
        let pupils =
            sorted_by_name(self.roster.pupils.iter().map(pupil), |it| {
                &it.name
            });
        let (told, questions) = fates.map(sorted_out).unzip();
        HandInView {
            title: self.title(),
            words: self
                .plan
                .set()
                .iter()
                .map(|it| it.secret.clone())
                .collect(),
            room: self.room.as_ref().map(|it| lock(it).heading().id.clone()),
            summary: english(summary(&pupils)),
            pupils,
            told: told.map(english),
            questions: questions.unwrap_or_default(),
            unsaved: false,
        }
    }

    fn result(&self, Work { marks, .. }: &Work) -> HandInResult {
        let mark = |(word, mark): (&Setup, &Mark)| HandInMark {
            word: word.secret.clone(),
            known: mark.verdict == Verdict::Known,
            typed: mark.typed.clone(),
        };
        let all = self.plan.words.iter().zip(&marks.words);
        HandInResult {
            known: marks.known(),
            met: marks.met(),
            missed: marks.missed().collect(),
            marks: all.filter(|it| it.1.is_met()).map(mark).collect(),
        }
    }
}

fn summary(pupils: &[HandInPupil]) -> Message {
    let owing = pupils.iter().filter(|it| it.result.is_none());
    let owing = Vec::from_iter(owing.map(|it| &*it.name));
    let (all, done) = (pupils.len(), pupils.len() - owing.len());
    message!(
        "hand-in-summary",
        done,
        all,
        is_whole = done == all,
        owing = owing.join(", ")
    )
}

/// What came of some messages, and each question about them once. A reply
/// often quotes what it answers.
fn sorted_out(fates: Vec<Fate>) -> (Message, Vec<Question>) {
    let (mut counted, mut repeated, mut questions) =
        (0_usize, 0_usize, Vec::new());
    for fate in fates {
        match fate {
            Fate::Counted => counted += 1,
            Fate::Asked(question) if !questions.contains(&question) => {
                questions.push(question)
            }
            _ => repeated += 1,
        }
    }
    let told = match counted + repeated + questions.len() {
        0 => message!("hand-in-none"),
        _ => message!(
            "hand-in-pasted",
            counted,
            repeated,
            asked = questions.len()
        ),
    };
    (told, questions)
}

/// The end of a text, which is nearest to its code.
fn quoted(text: &str) -> String {
    let text = blanks_core::alphabet::clean(text);
    match text.char_indices().nth_back(QUOTED) {
        Some((start, _)) => format!("…{}", &text[start..]),
        None => text.into(),
    }
}
