//! A list as a file: out with its name and settings, and in as a list of its
//! own, to move it between the program, the one-file page and other people.

use serde::de::{IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{ListEdit, ListReading, ListReceipt, ReadingHints};
use crate::records::{ListHeading, SavedList};
use crate::table::Download;
use crate::{App, Error, Result, fields, limits};

/// The version that is written. Every earlier one must stay readable.
const VERSION: u32 = 1;

/// What a file holds, whatever it is called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FileKind {
    /// Anything that Blanks did not write.
    #[default]
    Words,
    /// One list, with its name and settings.
    List,
    /// Everything that was kept.
    Backup,
}

/// Looks for the field by which one of our own files says what it is, and in
/// what version. It reads no further, so a file that was cut short is known.
struct Mark<'a>(&'a mut (FileKind, u32));

#[derive(Serialize)]
struct Written<'a> {
    blanks: u32,
    #[serde(flatten)]
    list: &'a SavedList,
}

/// What a file was called, for a list that has no name of its own.
#[derive(Default, Deserialize)]
pub struct FileName {
    name: Option<String>,
}

/// The list that a file came to.
pub struct AddedFile {
    /// The list as it is saved.
    pub heading: ListHeading,
    /// Whether it was saved already.
    pub known: bool,
}

/// What the host is told of that.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct FileReceipt {
    #[serde(flatten)]
    receipt: ListReceipt,
    /// Whether the very same list was saved already.
    known: bool,
}

impl FileKind {
    /// What a file holds, and the version of its format.
    pub fn of(bytes: &[u8]) -> (Self, u32) {
        let text = fields::text(bytes);
        let mut found = (Self::Words, 0);
        let mut json = serde_json::Deserializer::from_str(&text);
        json.deserialize_map(Mark(&mut found)).ok();
        found
    }
}

impl<'de> Visitor<'de> for Mark<'_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(name) = map.next_key::<String>()? {
            let kind = match &*name {
                "blanks" => FileKind::List,
                "blanks_backup" => FileKind::Backup,
                _ => {
                    map.next_value::<IgnoredAny>()?;
                    continue;
                }
            };
            *self.0 = (kind, map.next_value()?);
            break;
        }
        Ok(())
    }
}

impl AddedFile {
    pub(crate) fn receipt(self, app: &App) -> FileReceipt {
        FileReceipt { receipt: app.receipt(self.heading), known: self.known }
    }
}

impl App {
    /// The saved list with this key, as a `.blanks` file.
    pub fn list_file(&self, id: &str) -> Result<Download> {
        let list = &*self.saved_list(id)?.list;
        let bytes =
            serde_json::to_vec_pretty(&Written { blanks: VERSION, list });
        let bytes = bytes.expect("our types are JSON");
        Ok(Download { name: format!("{}.blanks", list.name), bytes })
    }

    /// Saves a file as a list of its own, unless that is saved already.
    pub fn add_list_file(
        &self,
        bytes: &[u8],
        name: FileName,
    ) -> Result<AddedFile> {
        let list = list_in(bytes, name)?.playable()?;
        let has_own_name = FileKind::of(bytes).0 == FileKind::List;
        let is_alike = |it: &ListHeading| {
            it.settings == list.settings
                && (!has_own_name || it.is_numbered(&list.name))
        };
        if let Some(heading) = self.list_of_entries(&list.entries, is_alike)? {
            return Ok(AddedFile { heading, known: true });
        }
        let heading = self.add_list(list, ListEdit::default())?;
        Ok(AddedFile { heading, known: false })
    }
}

impl ListHeading {
    /// Whether this is its name, but for any number that it was given.
    fn is_numbered(&self, name: &str) -> bool {
        let number = self.name.strip_prefix(name);
        number.is_some_and(|it| it.trim().chars().all(|c| c.is_ascii_digit()))
    }
}

pub(super) fn list_in(
    bytes: &[u8],
    FileName { name }: FileName,
) -> Result<SavedList> {
    match FileKind::of(bytes) {
        (FileKind::List, VERSION) => SavedList::from_json(
            fields::text(bytes).as_bytes(),
        )
        .map_err(|why| match why {
            Error::Malformed(_) => {
                Error::Refused(message!("list-file-damaged"))
            }
            other => other,
        }),
        (FileKind::List, _) => Err(Error::Refused(message!("link-later"))),
        (FileKind::Backup, _) => {
            Err(Error::Refused(message!("list-is-a-backup")))
        }
        (FileKind::Words, _) => {
            let name = name.unwrap_or_default();
            let stem = name.rsplit_once('.').map_or(&*name, |it| it.0);
            let name = stem.chars().take(limits::LIST_NAME).collect();
            Ok(ListReading::of(bytes, ReadingHints::default())?
                .into_list(name))
        }
    }
}
