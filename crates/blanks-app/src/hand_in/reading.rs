//! Reads a code by each form in which its homework was sent.

use blanks_core::alphabet::clean;
use blanks_core::dealer::Setup;
use blanks_core::lexicon::MAX_ENTRY_CHARS;

use super::view::HandInMark;
use super::{Tray, homework_title};
use crate::fields::BadField;
use crate::homework::{Cipher, HomeworkChoice, Receipt};
use crate::lesson::{Plan, Verdict};
use crate::records::{LessonStep, Outside, RoomHeading, Steps, TestPrompt};
use crate::room::{Handed, Work};
use crate::roster::same_name;
use crate::seal::{is_sealed, unseal};
use crate::{App, Error, Result, limits, lock};

/// The most wrong answers to one word that are taken from a message.
const MOST_TYPED: usize = 10;

/// A list as it was when it was sent, or as it is now.
pub struct Version {
    pub title: String,
    pub plan: Plan,
    pub cipher: Cipher,
    /// Where it was kept, if it was.
    pub sent: Option<RoomHeading>,
}

/// One pupil's result.
pub struct Reading {
    /// Whose it says that it is.
    pub name: Option<String>,
    pub work: Vec<Handed>,
}

impl Version {
    /// Each form in which a homework was sent, the latest first, and then the
    /// one that it would have now.
    pub fn all_of(app: &App, list: &str, steps: Steps) -> Result<Vec<Self>> {
        let of = Some(Outside::Home { list: list.into(), steps });
        let sent = app
            .sent_rooms()?
            .into_iter()
            .filter(|it| it.options.outside == of);
        let kept = sent.filter_map(|it| Self::kept(app, it));
        Ok(kept.chain(Self::current(app, list, steps).ok()).collect())
    }

    /// A list's first words, in its order, as a test sheet has them.
    pub fn on_paper(app: &App, list: &str) -> Result<Self> {
        let list = app.ready_list(list)?;
        let plan =
            Plan::of(&list, 0..list.lexicon.len().min(limits::CLASS_WORDS))?;
        let mut plan = plan.at(LessonStep::Test, TestPrompt::Teacher);
        plan.teaching.support = Default::default();
        Ok(Self::new(list.title.clone(), plan, Steps::Test))
    }

    fn kept(app: &App, room: RoomHeading) -> Option<Self> {
        let Outside::Home { steps, .. } = *room.options.outside.as_ref()?
        else {
            return None;
        };
        let plan = lock(&*app.room(&room.id).ok()?).plan()?;
        let version = Self::new(room.title.clone(), plan, steps);
        Some(Self { sent: Some(room), ..version })
    }

    fn current(app: &App, list: &str, steps: Steps) -> Result<Self> {
        let plan =
            app.homework(list, &HomeworkChoice::of(steps))?.marked_plan()?;
        Ok(Self::new(app.list_title(list), plan, steps))
    }

    fn new(title: String, plan: Plan, steps: Steps) -> Self {
        Self { title, cipher: Cipher::of(&plan, steps), plan, sent: None }
    }
}

impl Tray<'_> {
    /// A code or a receipt, as marks for our words. A word that has since been
    /// taken out of the list, or corrected, has none.
    pub(super) fn read(&self, text: &str) -> Result<Reading> {
        let receipt = match unseal(text) {
            Ok(receipt) => receipt,
            Err(why)
                if is_sealed(text) && text.len() > limits::LONGEST_CODE =>
            {
                return Err(why);
            }
            Err(_) => Receipt { code: text.into(), ..Receipt::default() },
        };
        let mut readings = self
            .versions
            .iter()
            .filter_map(|it| Some((it, it.cipher.read(&receipt.code)?)));
        let (version, known) =
            readings.next().ok_or_else(|| self.not_ours(&receipt.code))?;
        let handed = |(place, is_known): (usize, bool)| {
            let secret = &version.plan.words[place].secret;
            let word = self
                .plan
                .words
                .iter()
                .position(|it| same_name(&it.secret, secret))?;
            let typed = receipt
                .typed
                .iter()
                .filter(|it| it.0 == place)
                .flat_map(|it| &it.1);
            Some(Handed {
                word,
                is_known,
                typed: typed.take(MOST_TYPED).map(|it| tidy(it)).collect(),
            })
        };
        let work =
            Vec::from_iter(known.into_iter().enumerate().filter_map(handed));
        if work.is_empty() {
            return Err(Error::Refused(message!("hand-in-other-words")));
        }
        Ok(Reading {
            name: Some(tidy(&receipt.name)).filter(|it| !it.is_empty()),
            work,
        })
    }

    /// A result as a view gave it. It names its words, since the list may have
    /// changed by the time that a room's only result is put back.
    pub(super) fn read_marks(&self, marks: &[HandInMark]) -> Result<Reading> {
        let handed = |(word, setup): (usize, &Setup)| {
            let mark = marks.iter().find(|it| it.word == setup.secret)?;
            let typed = mark.typed.iter().take(MOST_TYPED);
            let typed = typed.map(|it| tidy(it)).collect();
            Some(Handed { word, is_known: mark.known, typed })
        };
        let words = self.plan.words.iter().enumerate();
        let work = Vec::from_iter(words.filter_map(handed));
        if work.is_empty() {
            return Err(BadField::named("missed").into());
        }
        Ok(Reading { name: None, work })
    }

    /// Why a code is not this work's: it is another's, or was miscopied.
    fn not_ours(&self, code: &str) -> Error {
        let sent = self.app.sent_rooms().unwrap_or_default().into_iter();
        let mut others = sent.filter_map(|it| Version::kept(self.app, it));
        let other = others.find(|it| it.cipher.read(code).is_some());
        let title = |it: Version| match it.sent?.options.outside? {
            Outside::Home { steps, .. } => {
                Some(homework_title(&it.title, steps))
            }
            Outside::Paper { .. } => None,
        };
        Error::Refused(match other.and_then(title) {
            Some(title) => message!("hand-in-other-homework", title),
            None => message!("hand-in-bad-code"),
        })
    }
}

impl Reading {
    pub fn known(&self) -> usize {
        self.work.iter().filter(|it| it.is_known).count()
    }

    /// Whether it gives the marks that someone has already.
    pub fn agrees_with(&self, work: &Work) -> bool {
        let agrees = |it: &Handed| {
            work.marks.words[it.word].verdict
                == if it.is_known { Verdict::Known } else { Verdict::Missed }
        };
        self.work.iter().all(agrees)
    }

    /// Whether it has misspellings, and they have none.
    pub fn tells_more_than(&self, work: &Work) -> bool {
        self.work.iter().any(|it| !it.typed.is_empty())
            && work.marks.words.iter().all(|it| it.typed.is_empty())
    }
}

/// A text that came from anyone at all, made fit to keep.
fn tidy(text: &str) -> String {
    clean(text).chars().take(MAX_ENTRY_CHARS).collect()
}
