//! Homework: one list, sent home to be played as a class's pupil would.
//!
//! The list travels sealed, in a link, a page or a SCORM package. Whoever
//! plays it keeps their own progress, and hands in a code. Only the words that
//! were sent are stored, to read that code by.

mod code;
mod link;
mod package;
mod play;
mod progress;
mod version_1;

pub(crate) use code::{Cipher, Receipt};
pub use package::{HomeworkForm, Template};
pub use play::{HomeworkRequest, HomeworkView};

use serde::{Deserialize, Serialize};

use crate::invitation::qr;
use crate::lesson::Plan;
use crate::lists::ReadyList;
use crate::records::{
    LessonStep, ListEntry, ListSettings, Outside, Preset, RoomHeading,
    RoomOptions, SavedList, Steps, TestPrompt,
};
use crate::seal::{checksum, seal};
use crate::words::{Catalogue, Message};
use crate::{App, Error, Result, limits, lock};

/// The longest link that gets a QR code. A denser one is hard to scan.
const LONGEST_SCANNED: usize = 1500;

/// A list that is ready to be sent.
pub struct Homework {
    /// A pack's name or a saved list's key.
    key: String,
    sent: Sent,
    sealed: String,
    /// How many entries its list has, which may be more than pupils play.
    out_of: usize,
    /// The words from earlier weeks that come after the list's own.
    revised: Vec<String>,
    public_address: Option<String>,
}

/// What is sealed. It is part of the form of a link.
#[derive(Serialize, Deserialize)]
struct Sent {
    #[serde(flatten)]
    list: SavedList,
    /// Which list it was made from, so that an edit leaves it the same
    /// homework. Version 1 lacks this.
    of: Option<String>,
    /// Version 1 lacks these, and is practice.
    #[serde(default = "only_practice")]
    steps: Steps,
    #[serde(default)]
    prompt: TestPrompt,
}

/// What a homework is to be, and where a link to it is to lead.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct HomeworkChoice {
    /// By default, all three.
    steps: Option<Steps>,
    /// How a test's words are given; by default, as suits the list.
    prompt: Option<TestPrompt>,
    /// The key of a register, a few of whose unknown words are to be added.
    revise: Option<String>,
    /// The address of a hosted `blanks.html`.
    address: Option<String>,
}

/// What can be sent home from a list.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct HomeworkOffer {
    /// What the pupils will get, in a few sentences.
    about: String,
    /// How its test's words are given.
    prompt: TestPrompt,
    /// Why no file can be made, and the cure, if none can.
    no_files: Option<String>,
    /// The address to suggest for a link, if Blanks is known to be at one.
    public_address: Option<String>,
    /// The link, if an address was given.
    link: Option<String>,
    /// Why that link may not reach the pupils.
    warnings: Vec<String>,
    /// The link as SVG, if it is short enough to scan.
    qr: Option<String>,
    /// The sealed list, with which the teacher can try it.
    sealed: String,
}

fn only_practice() -> Steps {
    Steps::Practise
}

impl HomeworkChoice {
    /// These steps, and otherwise what is usual.
    pub(crate) fn of(steps: Steps) -> Self {
        Self { steps: Some(steps), ..Self::default() }
    }
}

impl App {
    /// The homework of a pack or a saved list. A list longer than a class's
    /// gives the same draw each time, so that its link and files agree.
    pub fn homework(
        &self,
        key: &str,
        choice: &HomeworkChoice,
    ) -> Result<Homework> {
        let ready = self.ready_list(key)?;
        let drawn = ready
            .lesson_entries(limits::CLASS_WORDS, &mut self.chance(Some(0)));
        let all = ListEntry::all_of(&ready.lexicon);
        let plan = Plan::of(&ready, drawn.iter().copied())?;
        let revise = |register: &String| self.words_to_revise(register, &plan);
        let more = choice
            .revise
            .as_ref()
            .map(revise)
            .transpose()?
            .unwrap_or_default();
        let revised = more.iter().map(|it| it.text.clone()).collect();
        let language = ready.lexicon.lettering().language;
        let list = SavedList {
            name: ready.title.clone(),
            settings: ListSettings { language, ..ready.settings },
            entries: drawn
                .iter()
                .map(|&id| all[id].clone())
                .chain(more)
                .collect(),
        };
        // At home there is no teacher to read the words out.
        let asked = choice.prompt.filter(|&it| it != TestPrompt::Teacher);
        let prompt = practice(&list)?.prompt(asked, TestPrompt::Spoken)?;
        let steps = choice.steps.unwrap_or_default();
        let sent = Sent { list, of: Some(fingerprint(key)), steps, prompt };
        Ok(Homework {
            key: key.into(),
            sealed: seal(&sent),
            sent,
            out_of: all.len(),
            revised,
            public_address: self.platform.public_address(),
        })
    }
}

impl Homework {
    /// Its link, and whether files can be made of it.
    pub fn offer(
        &self,
        choice: &HomeworkChoice,
        has_template: Result<()>,
        words: &Catalogue,
    ) -> Result<HomeworkOffer> {
        let link = choice
            .address
            .as_ref()
            .map(|it| link::to(it, &self.sealed))
            .transpose()?;
        let scanned = link.as_ref().filter(|it| it.len() <= LONGEST_SCANNED);
        let warnings = link.iter().flat_map(|it| link::warnings(it));
        Ok(HomeworkOffer {
            about: Vec::from_iter(self.about().map(|it| words.say(it)))
                .join(" "),
            prompt: self.sent.prompt,
            no_files: has_template.err().map(|why| words.say(&why)),
            qr: scanned.and_then(|it| qr(it)),
            warnings: warnings.map(|it| words.say(it)).collect(),
            link,
            public_address: self.public_address.clone(),
            sealed: self.sealed.clone(),
        })
    }

    /// Keeps its words, unless they are kept already. A list that has been
    /// given mostly new words is another homework.
    pub fn note_sent(&self, app: &App) -> Result<()> {
        let (list, steps) = (self.key.clone(), self.sent.steps);
        let plan = self.marked_plan()?;
        let again_of = |room: &RoomHeading| match &room.options.outside {
            Some(Outside::Home { list: its, steps: how, again }) => {
                Some(*again).filter(|_| (its, *how) == (&list, steps))
            }
            _ => None,
        };
        let latest = app.outside_rooms()?.into_iter().filter_map(|room| {
            let kept = || lock(&*app.room(&room.id).ok()?).plan();
            Some((again_of(&room)?, room.options.is_sending, kept()?))
        });
        let latest = latest.rev().max_by_key(|it| (it.0, it.1));
        let again = latest.as_ref().map_or(0, |(again, _, kept)| {
            again + u32::from(!kept.is_akin_to(&plan))
        });
        if !latest.is_some_and(|(_, is_sent, kept)| is_sent && kept == plan) {
            let outside = Some(Outside::Home { list, steps, again });
            let day = Some(app.today());
            let options = RoomOptions {
                outside,
                is_sending: true,
                day,
                ..plan.options()
            };
            app.add_closed_room(
                self.sent.list.name.clone(),
                &plan,
                options,
                app.now(),
            )?;
        }
        Ok(())
    }

    /// The plan by which its results are kept: each word at one try.
    pub(crate) fn marked_plan(&self) -> Result<Plan> {
        let plan =
            practice(&self.sent.list)?.at(LessonStep::Test, self.sent.prompt);
        Ok(Plan { step: self.sent.steps.last(), ..plan })
    }

    fn about(&self) -> impl Iterator<Item = Message> {
        let Sent {
            list: SavedList { settings, entries, .. },
            steps,
            prompt,
            ..
        } = &self.sent;
        let size = settings.teaching.size(entries.len() - self.revised.len());
        let words = message!(
            "homework-about",
            steps = steps.name(),
            size,
            out_of = self.out_of,
            is_all = size == self.out_of,
            in_order = settings.teaching.in_order,
            is_spelt = settings.rules == Preset::Spelling,
        );
        let revised = (!self.revised.is_empty()).then(|| {
            message!("homework-revised", words = self.revised.join(", "))
        });
        let test = (steps.last() == LessonStep::Test).then(|| {
            message!(
                "homework-test",
                is_spoken = *prompt == TestPrompt::Spoken
            )
        });
        [Some(words), revised, test].into_iter().flatten()
    }
}

/// Practice of every word of a list that was sent.
fn practice(list: &SavedList) -> Result<Plan> {
    let list = Some(list)
        .filter(|it| it.entries.len() <= limits::CLASS_WORDS)
        .ok_or_else(foreign)?;
    let list = ReadyList::of_saved(list, list.settings.lettering());
    let plan = Plan::of(&list, 0..list.lexicon.len()).ok();
    plan.filter(|it| !it.words.is_empty()).ok_or_else(foreign)
}

fn foreign() -> Error {
    Error::Malformed(message!("link-foreign"))
}

/// A short stand-in for a text, which tells it from others.
fn fingerprint(text: &str) -> String {
    format!("{:08x}", checksum(text.trim()))
}
