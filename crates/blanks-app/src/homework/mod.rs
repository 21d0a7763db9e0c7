//! Homework: one list, sent home to be played as a class's pupil would.
//!
//! The list travels sealed, in a link, a page or a SCORM package. Whoever
//! plays it keeps their own progress, so nothing here is stored.

mod package;
mod play;
mod progress;
mod version_1;

pub use package::{HomeworkForm, Template};
pub use play::{HomeworkRequest, HomeworkView};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::invitation::qr;
use crate::lesson::Plan;
use crate::records::{ListEntry, ListSettings, Preset, SavedList};
use crate::seal::{checksum, seal};
use crate::words::{Catalogue, Message};
use crate::{App, Error, Result, limits};

/// The longest link that gets a QR code. A denser one is hard to scan.
const LONGEST_SCANNED: usize = 1500;

/// A list that is ready to be sent.
pub struct Homework {
    sent: Sent,
    sealed: String,
    /// How many entries its list has, which may be more than pupils play.
    out_of: usize,
}

/// What is sealed. It is part of the form of a link.
#[derive(Serialize, Deserialize)]
struct Sent {
    #[serde(flatten)]
    list: SavedList,
    /// Which list it was made from, so that an edit leaves it the same
    /// homework. Version 1 lacks this.
    of: Option<String>,
}

/// Where a link to homework is to lead.
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct HomeworkAddress {
    /// The address of a hosted `blanks.html`.
    address: Option<String>,
}

/// What can be sent home from a list.
#[derive(Serialize, TS)]
pub struct HomeworkOffer {
    /// What the pupils will get, as a sentence.
    about: String,
    /// Why no file can be made, and the cure, if none can.
    no_files: Option<String>,
    /// The link, if an address was given.
    link: Option<String>,
    /// The link as SVG, if it is short enough to scan.
    qr: Option<String>,
    /// The sealed list, with which the teacher can try it.
    sealed: String,
}

impl App {
    /// The homework of a pack or a saved list. A list longer than a class's
    /// gives the same draw each time, so that its link and files agree.
    pub fn homework(&self, key: &str) -> Result<Homework> {
        let ready = self.ready_list(key)?;
        let plan =
            Plan::of(&ready, limits::CLASS_WORDS, &mut self.chance(Some(0)))?;
        let all = ListEntry::all_of(&ready.lexicon);
        let language = ready.lexicon.lettering().language;
        let list = SavedList {
            name: ready.title.clone(),
            settings: ListSettings { language, ..ready.settings },
            entries: plan.entries.iter().map(|&id| all[id].clone()).collect(),
        };
        let sent = Sent { list, of: Some(fingerprint(key)) };
        Ok(Homework { sealed: seal(&sent), sent, out_of: all.len() })
    }
}

impl Homework {
    /// Its link, and whether files can be made of it.
    pub fn offer(
        &self,
        HomeworkAddress { address }: HomeworkAddress,
        template: Result<Template>,
        words: &Catalogue,
    ) -> Result<HomeworkOffer> {
        let link = address.map(|it| self.link(&it)).transpose()?;
        let scanned = link.as_ref().filter(|it| it.len() <= LONGEST_SCANNED);
        Ok(HomeworkOffer {
            about: words.say(self.about()),
            no_files: template.err().map(|why| words.say(&why)),
            qr: scanned.and_then(|it| qr(it)),
            link,
            sealed: self.sealed.clone(),
        })
    }

    fn about(&self) -> Message {
        let SavedList { settings, entries, .. } = &self.sent.list;
        let size = settings.teaching.size(entries.len());
        message!(
            "homework-about",
            size,
            out_of = self.out_of,
            is_all = size == self.out_of,
            in_order = settings.teaching.in_order,
            is_spelt = settings.rules == Preset::Spelling,
        )
    }

    fn link(&self, address: &str) -> Result<String> {
        let page = address.trim().split('#').next().unwrap_or_default();
        let is_hosted =
            page.split_once("://").is_some_and(|(scheme, rest)| {
                matches!(scheme, "http" | "https")
                    && !rest.is_empty()
                    && !rest.contains(char::is_whitespace)
            });
        if is_hosted {
            Ok(format!("{page}#/homework?list={}", self.sealed))
        } else {
            Err(Error::Refused(message!("homework-bad-address")))
        }
    }
}

/// A short stand-in for a text, which tells it from others.
fn fingerprint(text: &str) -> String {
    format!("{:08x}", checksum(text.trim()))
}
