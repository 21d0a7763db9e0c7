//! Worksheets: a list as one self-contained page of HTML, ready to print.

mod frame;
mod layout;
mod page;
mod puzzle;
mod spelling;
#[cfg(test)]
mod tests;
mod version;

use blanks_core::alphabet::{clean, graphemes};
use blanks_core::lexicon::Lexicon;
use serde::Deserialize;

use self::frame::Frame;
use crate::words::Catalogue;
use crate::{App, Result, limits};

/// The largest share of a puzzle's letters that may be asked for.
pub const MAX_GIVEN_PERCENT: u8 = 90;
/// The most versions in one file: one for each label from A to Z.
pub const MAX_VERSIONS: usize = 26;
/// The most words on one sheet, which are as many as a test can be marked for.
pub const MAX_COUNT: usize = limits::CLASS_WORDS;

/// A list up to this long is taken for a week's words, and printed whole.
const WHOLE_LIST: usize = 30;
/// How many puzzles a longer list gives: a page of them.
const PAGEFUL: usize = 16;
const MAX_TITLE_CELLS: usize = 120;

/// What pupils do on a sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SheetKind {
    /// Fill in the boxes of words in a random order.
    #[default]
    Puzzles,
    /// Look at each word, cover it, write it and check it.
    Cover,
    /// Write the words that the teacher reads out, in the list's order.
    Test,
}

/// What to print. A number out of bounds counts as the nearest bound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// Only puzzles have given letters, a word bank, versions and a seed.
    pub kind: SheetKind,
    /// The heading. An empty one becomes "Word puzzles" or "Spelling".
    pub title: String,
    /// Whether given letters, and a list typed in capitals, are in lower case.
    pub lower_case: bool,
    /// Whether pupils see the clues on a sheet that is not of puzzles.
    pub sentences: bool,
    /// The share of letters given, up to [`MAX_GIVEN_PERCENT`]. `None` gives
    /// a quarter, or half to a puzzle with no clue and no word bank.
    pub given_percent: Option<u8>,
    /// Whether the answers are listed above the puzzles, alphabetically.
    pub word_bank: bool,
    /// How many different sheets to make, from 1 to [`MAX_VERSIONS`].
    pub versions: usize,
    /// The words on each, from 1 to [`MAX_COUNT`]. `None` takes all that it
    /// can, but only a pageful of puzzles from a long list.
    pub count: Option<usize>,
    /// Decides the entries, their order and the letters given.
    pub seed: u64,
}

impl Default for Sheet {
    fn default() -> Self {
        Self {
            kind: SheetKind::default(),
            title: String::new(),
            lower_case: false,
            sentences: true,
            given_percent: None,
            word_bank: false,
            versions: 1,
            count: None,
            seed: 0,
        }
    }
}

impl Sheet {
    /// How many words of this list each version has.
    pub fn word_count(&self, lexicon: &Lexicon) -> usize {
        let all = lexicon.len();
        let is_whole = all <= WHOLE_LIST || self.kind != SheetKind::Puzzles;
        let usual = if is_whole { all } else { PAGEFUL };
        self.count.unwrap_or(usual).clamp(1, MAX_COUNT).min(all)
    }

    fn heading(&self, words: &Catalogue) -> String {
        match &*clean(&self.title) {
            "" if self.kind == SheetKind::Puzzles => {
                words.say(message!("sheet-untitled"))
            }
            "" => words.say(message!("sheet-spelling")),
            title => shortened(title, MAX_TITLE_CELLS),
        }
    }
}

/// The worksheet as an HTML document. Its style is inline, and it has no
/// script and makes no request.
pub fn render(lexicon: &Lexicon, sheet: &Sheet, words: &Catalogue) -> String {
    let frame = Frame::new(lexicon, sheet, words);
    match sheet.kind {
        SheetKind::Puzzles => {
            page::document(frame, &version::deal(lexicon, sheet))
        }
        SheetKind::Cover => spelling::cover_sheet(frame),
        SheetKind::Test => spelling::test_sheet(frame),
    }
}

/// A page's request for a worksheet. Its fields are those of a [`Sheet`].
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct NewSheet {
    kind: Option<SheetKind>,
    /// If it is left out, it is as the list's support has it.
    lower_case: Option<bool>,
    sentences: Option<bool>,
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
        let support = list.settings.teaching.support;
        let sheet = Sheet {
            kind: request.kind.unwrap_or(usual.kind),
            title: list.title.clone(),
            lower_case: request.lower_case.unwrap_or(support.lower_case),
            sentences: request.sentences.unwrap_or(usual.sentences),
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
