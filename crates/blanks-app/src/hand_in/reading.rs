//! Reads a code by each form in which its homework was sent.

use blanks_core::alphabet::clean;
use blanks_core::dealer::Setup;
use blanks_core::lexicon::MAX_ENTRY_CHARS;

use super::view::HandInMark;
use super::{Tray, homework_title};
use crate::fields::BadField;
use crate::homework::{Cipher, HomeworkChoice, Receipt};
use crate::lesson::{Plan, Verdict};
use crate::records::{
    LessonStep, Outside, RoomHeading, RoomOptions, Steps, TestPrompt,
};
use crate::room::{Handed, Signature, Work};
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
    pub signature: Option<Signature>,
    pub work: Vec<Handed>,
}

impl Version {
    /// Each form in which a homework was sent, the latest first.
    pub fn sent_as(app: &App, of: &Outside) -> Result<Vec<Self>> {
        let sent = app.sent_rooms()?.into_iter();
        let its = sent.filter(|it| it.options.outside.as_ref() == Some(of));
        Ok(its.filter_map(|it| Self::kept(app, it)).collect())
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

    /// The form that a homework would have now.
    pub fn current(app: &App, list: &str, steps: Steps) -> Result<Self> {
        let plan =
            app.homework(list, &HomeworkChoice::of(steps))?.marked_plan()?;
        Ok(Self::new(app.list_title(list), plan, steps))
    }

    fn new(title: String, plan: Plan, steps: Steps) -> Self {
        Self { title, cipher: Cipher::of(&plan, steps), plan, sent: None }
    }
}

impl Tray<'_> {
    /// A code or a receipt, as marks for our words, to which it adds any that
    /// only its own form of the homework has.
    pub(super) fn read(&mut self, text: &str) -> Result<Reading> {
        let receipt = match unseal(text) {
            Ok(receipt) => receipt,
            Err(why)
                if is_sealed(text) && text.len() > limits::LONGEST_CODE =>
            {
                return Err(why);
            }
            Err(_) => Receipt { code: text.into(), ..Receipt::default() },
        };
        let is_ours = |it: &&Version| {
            it.sent.is_some() || it.plan.is_akin_to(&self.plan)
        };
        let (version, known) = (self.versions.iter().filter(is_ours))
            .find_map(|it| Some((&it.plan, it.cipher.read(&receipt.code)?)))
            .ok_or_else(|| self.not_ours(&receipt.code))?;
        self.plan = widened(&self.plan, version);
        let handed = |(place, is_known): (usize, bool)| {
            let word = self.plan.place_of(&version.words[place])?;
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
        let signature = Signature {
            name: tidy(&receipt.name),
            token: receipt.token.as_deref().map(tidy),
        };
        let signature = Some(signature).filter(|it| !it.name.is_empty());
        Ok(Reading { signature, work })
    }

    /// A result as a view gave it. It names its words, since the list may have
    /// changed by the time that a room's only result is put back.
    pub(super) fn read_marks(
        &mut self,
        marks: &[HandInMark],
    ) -> Result<Reading> {
        let words = || marks.iter().map(|it| &it.word);
        let has_all = |it: &&Version| {
            words()
                .all(|word| it.plan.set().iter().any(|it| it.secret == *word))
        };
        if let Some(version) = self.versions.iter().find(has_all) {
            self.plan = widened(&self.plan, &version.plan);
        }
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
        Ok(Reading { signature: None, work })
    }

    /// Why a code is not this work's: it is another's, or was miscopied.
    fn not_ours(&self, code: &str) -> Error {
        let sent = self.app.sent_rooms().unwrap_or_default().into_iter();
        let mut others = sent.filter_map(|it| Version::kept(self.app, it));
        let other = others.find(|it| it.cipher.read(code).is_some());
        let title = |it: Version| {
            let RoomOptions { outside, day, .. } = it.sent?.options;
            let Outside::Home { steps, .. } = outside? else { return None };
            Some((homework_title(&it.title, steps), day?.to_string()))
        };
        let reads = |it: &Version| it.cipher.read(code).is_some();
        Error::Refused(match other.and_then(title) {
            Some((title, day)) => {
                message!("hand-in-other-homework", title, day)
            }
            None if self.versions.iter().any(reads) => {
                message!("hand-in-other-words")
            }
            None => message!("hand-in-bad-code"),
        })
    }
}

/// A plan with any words that another has besides, all of them set.
fn widened(plan: &Plan, other: &Plan) -> Plan {
    let is_set =
        |word| plan.place_of(word).is_some_and(|it| it < plan.set().len());
    let more = Vec::from_iter(other.set().iter().filter(|it| !is_set(it)));
    let mut plan = plan.clone();
    if !more.is_empty() {
        plan.words = plan.set().iter().chain(more).cloned().collect();
        plan.teaching.support.most_words = None;
    }
    plan
}

impl Reading {
    pub fn known(&self) -> usize {
        self.work.iter().filter(|it| it.is_known).count()
    }

    /// Whether it gives the marks that someone has already.
    pub fn agrees_with(&self, work: &Work) -> bool {
        let agrees = |it: &Handed| {
            let given =
                if it.is_known { Verdict::Known } else { Verdict::Missed };
            work.marks.words.get(it.word).is_some_and(|it| it.verdict == given)
        };
        self.work.len() == work.marks.met() && self.work.iter().all(agrees)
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
