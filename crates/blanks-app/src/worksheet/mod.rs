//! Worksheets: a list as one self-contained page of HTML, ready to print.

mod layout;
mod page;
mod puzzle;
#[cfg(test)]
mod tests;
mod version;

use blanks_core::alphabet::{clean, graphemes};
use blanks_core::lexicon::Lexicon;
use serde::Deserialize;
use ts_rs::TS;

use crate::words::Catalogue;
use crate::{App, Result};

/// The largest share of a puzzle's letters that may be asked for.
pub const MAX_GIVEN_PERCENT: u8 = 90;
/// The most versions in one file: one for each label from A to Z.
pub const MAX_VERSIONS: usize = 26;
/// The most puzzles on one version.
pub const MAX_COUNT: usize = 200;

/// A list up to this long is taken for a week's words, and printed whole.
const WHOLE_LIST: usize = 30;
/// How many puzzles a longer list gives: a page of them.
const PAGEFUL: usize = 16;
const MAX_TITLE_CELLS: usize = 120;

/// What to print. A number out of bounds counts as the nearest bound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The heading. An empty one becomes "Word puzzles".
    pub title: String,
    /// The share of letters given, up to [`MAX_GIVEN_PERCENT`]. `None` gives
    /// a quarter, or half to a puzzle with no clue and no word bank.
    pub given_percent: Option<u8>,
    /// Whether the answers are listed above the puzzles, alphabetically.
    pub word_bank: bool,
    /// How many different sheets to make, from 1 to [`MAX_VERSIONS`].
    pub versions: usize,
    /// The puzzles on each, from 1 to [`MAX_COUNT`]. `None` takes all of a
    /// short list, and a pageful of a long one.
    pub count: Option<usize>,
    /// Decides the entries, their order and the letters given.
    pub seed: u64,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            title: String::new(),
            given_percent: None,
            word_bank: false,
            versions: 1,
            count: None,
            seed: 0,
        }
    }
}

impl Sheet {
    /// How many puzzles each version of this list has.
    pub fn puzzle_count(&self, lexicon: &Lexicon) -> usize {
        let all = lexicon.len();
        let usual = if all <= WHOLE_LIST { all } else { PAGEFUL };
        self.count.unwrap_or(usual).clamp(1, MAX_COUNT).min(all)
    }

    fn heading(&self, words: &Catalogue) -> String {
        match &*clean(&self.title) {
            "" => words.say(message!("sheet-untitled")),
            title => shortened(title, MAX_TITLE_CELLS),
        }
    }
}

/// The worksheet as an HTML document. Its style is inline, and it has no
/// script and makes no request.
pub fn render(lexicon: &Lexicon, sheet: &Sheet, words: &Catalogue) -> String {
    page::document(lexicon, sheet, &version::deal(lexicon, sheet), words)
}

/// A page's request for a worksheet. Its fields are those of a [`Sheet`].
#[derive(Deserialize, TS)]
#[ts(optional_fields)]
pub struct NewSheet {
    given: Option<u8>,
    bank: Option<bool>,
    versions: Option<usize>,
    count: Option<usize>,
    seed: Option<u64>,
}

impl App {
    /// A worksheet of the list with this key.
    pub fn worksheet(
        &self,
        list: &str,
        request: &NewSheet,
        words: &Catalogue,
    ) -> Result<String> {
        let list = self.ready_list(list)?;
        let usual = Sheet::default();
        let sheet = Sheet {
            title: list.title.clone(),
            given_percent: request.given,
            word_bank: request.bank.unwrap_or(usual.word_bank),
            versions: request.versions.unwrap_or(usual.versions),
            count: request.count,
            seed: request.seed.unwrap_or(usual.seed),
        };
        Ok(render(&list.lexicon, &sheet, words))
    }
}

/// A text of at most this many cells, and an ellipsis if any were cut.
fn shortened(text: &str, most: usize) -> String {
    let kept: String = graphemes(text).take(most).collect();
    if kept.len() < text.len() { kept + "…" } else { kept }
}
