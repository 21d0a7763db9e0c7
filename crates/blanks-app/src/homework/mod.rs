//! Homework: one list, sent home to be played as a class's pupil would.
//!
//! The list travels sealed, in a link, a page or a SCORM package. Whoever
//! plays it keeps their own progress, so nothing here is stored.

mod package;
mod play;
mod progress;

pub use package::{HomeworkForm, Template};
pub use play::{HomeworkRequest, HomeworkView};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::invitation::qr;
use crate::records::{ListEntry, ListSettings, SavedList};
use crate::seal::seal;
use crate::words::Catalogue;
use crate::{App, Error, Result, limits};

/// The longest link that gets a QR code. A denser one is hard to scan.
const LONGEST_SCANNED: usize = 1500;

/// A list that is ready to be sent.
pub struct Homework {
    title: String,
    sealed: String,
    size: usize,
    /// How many entries its list has, which may be more.
    out_of: usize,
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
}

impl App {
    /// The homework of a pack or a saved list. A list longer than a class's
    /// gives the same draw each time, so that its link and files agree.
    pub fn homework(&self, key: &str) -> Result<Homework> {
        let list = self.ready_list(key)?;
        let ids = list.sample(limits::CLASS_WORDS, &mut self.chance(Some(0)));
        let all = ListEntry::all_of(&list.lexicon);
        let language = list.lexicon.lettering().language;
        let sent = SavedList {
            name: list.title.clone(),
            settings: ListSettings { language, ..list.settings },
            entries: ids.iter().map(|&id| all[id].clone()).collect(),
        };
        let sealed = seal(&sent);
        let size = ids.len();
        let out_of = all.len();
        Ok(Homework { title: sent.name, sealed, size, out_of })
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
        let Self { size, out_of, .. } = *self;
        let is_all = size == out_of;
        Ok(HomeworkOffer {
            about: words.say(message!("homework-about", size, out_of, is_all)),
            no_files: template.err().map(|why| words.say(&why)),
            qr: scanned.and_then(|it| qr(it)),
            link,
        })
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
