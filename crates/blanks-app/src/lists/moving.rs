//! A saved list as a file that keeps its name and settings, to move it
//! between the program, the one-file page and other people.

use serde::{Deserialize, Serialize};

use super::{ListEdit, ListReceipt, SavedList};
use crate::table::Download;
use crate::{App, Error, Result, fields};

/// The version that is written. Every earlier one must stay readable.
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Written<'a> {
    blanks: u32,
    #[serde(flatten)]
    list: &'a SavedList,
}

#[derive(Deserialize)]
struct Mark {
    blanks: u32,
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

    /// Saves a `.blanks` file as a new list.
    pub fn add_list_file(&self, bytes: &[u8]) -> Result<ListReceipt> {
        match fields::from_json(bytes) {
            Ok(Mark { blanks: VERSION }) => self
                .add_list(SavedList::from_json(bytes)?, ListEdit::default()),
            Ok(_) => Err(Error::Refused(message!("link-later"))),
            Err(_) => Err(Error::Refused(message!("list-file-damaged"))),
        }
    }
}
