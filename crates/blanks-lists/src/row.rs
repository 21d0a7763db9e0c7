//! What every form of list comes down to: rows of cells.

use std::borrow::Cow;

use blanks_core::lexicon::Draft;

use crate::Reason;
use crate::intake::Intake;
use crate::shape;

/// As many columns as a spreadsheet can have.
pub const MOST_COLUMNS: usize = 16_384;

/// What a line or a row is to its list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    /// It may hold entries.
    #[default]
    Listed,
    /// It names the category of those below.
    Heading,
    /// It is no part of the list.
    Aside(Reason),
}

/// The cells of one row that have something in them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row<'a> {
    pub number: usize,
    /// Each cell's column from 0, in order, and its text.
    pub cells: Vec<(usize, Cow<'a, str>)>,
    pub kind: Kind,
    /// Whether it had a bullet or a number.
    pub is_marked: bool,
}

impl<'a> Row<'a> {
    /// A row of these cells, from the first column on.
    pub fn of<T: Into<Cow<'a, str>>>(
        number: usize,
        cells: impl IntoIterator<Item = T>,
    ) -> Self {
        let mut row = Self::new(number);
        for (column, cell) in cells.into_iter().enumerate() {
            row.put(column, cell.into());
        }
        row
    }

    pub fn new(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    /// Sets a cell to the right of any so far.
    pub fn put(&mut self, column: usize, text: Cow<'a, str>) {
        if !is_unfilled(&text) {
            self.cells.push((column, text));
        }
    }

    pub fn get(&self, column: usize) -> Option<&str> {
        let place = self.cells.binary_search_by_key(&column, |cell| cell.0);
        place.ok().map(|place| &*self.cells[place].1)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|(_, text)| &**text)
    }

    /// Its first cell that has anything.
    pub fn head(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }

    /// Its first cells, as a notice shows them.
    pub fn joined(&self) -> String {
        self.texts().take(20).collect::<Vec<_>>().join(" | ")
    }

    pub fn is_listed(&self) -> bool {
        self.kind == Kind::Listed && !self.cells.is_empty()
    }

    /// The same row, as a heading if it has nothing else: `Unit 2,,`.
    pub fn perhaps_heading(self) -> Self {
        let is_alone = self.is_listed() && self.cells.len() == 1;
        match shape::section_name(self.head()).filter(|_| is_alone) {
            Some(name) => Self {
                kind: Kind::Heading,
                ..Self::of(self.number, [name.to_owned()])
            },
            None => self,
        }
    }

    /// Whether it sums the rows above. In a frequency list the word "total"
    /// is in lower case.
    pub fn is_total(&self) -> bool {
        let mut texts = self.texts();
        matches!(texts.next(), Some("Total" | "TOTAL" | "Totals" | "Total:"))
            && self.cells.len() > 1
            && texts.all(|text| shape::number(text).is_some())
    }

    /// Notes that it gives no entry.
    pub fn skip(&self, reason: Reason, intake: &mut Intake) {
        let draft =
            Draft { clue: self.texts().nth(1), ..Draft::plain(self.head()) };
        intake.skip_draft(self.number, &self.joined(), draft, reason);
    }
}

/// Whether a cell is empty, or has the name that pandas gives to a column
/// with none.
pub fn is_unfilled(text: &str) -> bool {
    let number = text.strip_prefix("Unnamed: ");
    text.is_empty() || number.is_some_and(|it| it.parse::<u32>().is_ok())
}
