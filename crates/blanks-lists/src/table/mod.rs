//! Reads rows of cells, whether from text, a spreadsheet or JSON.

mod guess;
mod header;
mod languages;
mod names;
mod outline;
mod profile;
mod quiz;
mod scheme;

use std::borrow::Cow;

use blanks_core::lexicon::Draft;

use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::{self, is_comment, is_rule};
use crate::{ReadError, Reason, Role};
pub use header::{is_header, is_header_line, named_header};
pub use names::{is_usual_name, is_wanted, role_of};
use scheme::Scheme;

/// As many columns as a spreadsheet can have.
pub const MOST_COLUMNS: usize = 16_384;

/// The cells of one row that have something in them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row<'a> {
    pub number: usize,
    /// Each cell's column from 0, in order, and its text.
    pub cells: Vec<(usize, Cow<'a, str>)>,
    /// Whether its first cell was in quotes, and so is no comment.
    pub is_quoted: bool,
    /// Whether its source knows it for a heading.
    pub is_heading: bool,
    /// Why it is no part of the table, if its source knows that.
    pub reason: Option<Reason>,
}

impl<'a> Row<'a> {
    pub fn new(number: usize) -> Self {
        Self { number, ..Self::default() }
    }

    /// Its first cell that has anything.
    pub fn head(&self) -> &str {
        self.texts().next().unwrap_or_default()
    }

    /// Sets a cell to the right of any so far.
    pub fn put(&mut self, column: usize, text: Cow<'a, str>) {
        if !text.is_empty() && !is_placeholder(&text) {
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

    /// Whether it is part of a table, and no heading or remark.
    pub fn is_listed(&self) -> bool {
        self.aside().is_none() && self.heading().is_none()
    }

    fn joined(&self) -> String {
        self.texts().take(20).collect::<Vec<_>>().join(" | ")
    }

    /// Why this row is no part of the table, if it is not.
    fn aside(&self) -> Option<Reason> {
        let Some(first) = self.texts().next() else {
            return Some(Reason::Blank);
        };
        let is_number_sign = first == "#" && self.cells.len() > 1;
        if is_comment(first) && !is_number_sign && !self.is_quoted {
            Some(Reason::Comment)
        } else if self.texts().all(is_rule) || first.starts_with("sep=") {
            Some(Reason::Header)
        } else {
            self.reason
        }
    }

    /// Whether it sums the rows above. In a frequency list the word "total"
    /// is in lower case.
    fn is_total(&self) -> bool {
        let mut texts = self.texts();
        matches!(texts.next(), Some("Total" | "TOTAL" | "Totals" | "Total:"))
            && self.cells.len() > 1
            && texts.all(|text| shape::number(text).is_some())
    }

    fn heading(&self) -> Option<&str> {
        if self.is_heading {
            return Some(self.head());
        }
        let is_alone = self.cells.len() == 1 && self.reason.is_none();
        shape::section_name(self.head()).filter(|_| is_alone)
    }

    /// Notes that it gives no entry.
    fn skip(&self, reason: Reason, intake: &mut Intake) {
        let draft =
            Draft { clue: self.texts().nth(1), ..Draft::plain(self.head()) };
        intake.skip_draft(self.number, &self.joined(), draft, reason);
    }

    /// Accounts for it if it is no part of any table, and says whether so.
    fn set_aside(&self, intake: &mut Intake) -> bool {
        match (self.heading(), self.aside()) {
            (Some(name), _) if self.is_heading => {
                intake.category(self.number, name, name)
            }
            (Some(name), _) => intake.heading(self.number, self.head(), name),
            (_, Some(reason)) => self.skip(reason, intake),
            _ => return false,
        }
        true
    }
}

/// Whether it is the name that pandas gives to a column that has none.
fn is_placeholder(text: &str) -> bool {
    text.strip_prefix("Unnamed: ").is_some_and(|it| it.parse::<u32>().is_ok())
}

/// What a table's source knows about it.
#[derive(Default)]
pub struct RowSource<'a> {
    /// The columns' names, where they come apart from the rows.
    pub header: Option<Row<'a>>,
    /// Whether its form puts the entry first, as `word - clue` does.
    pub is_word_first: bool,
    /// Whether it is certain to be entries and clues, with no title or header.
    pub is_parsed: bool,
    /// Whether its form puts a count second.
    pub is_counted: bool,
    /// What a cell was cut at, if it should have been quoted and was not.
    pub delimiter: Option<char>,
}

impl<'a> RowSource<'a> {
    /// Works out which column is which, and reads every row.
    pub fn read(
        &self,
        rows: impl Iterator<Item = Row<'a>> + Clone,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        if intake.has_enough() {
            return Ok(());
        }
        let scheme = Scheme::of(self, &sample(rows.clone()), intake)?;
        // Pages joined together repeat their header.
        let header = scheme.header.as_ref().filter(|_| self.header.is_none());
        let is_header =
            |row: &Row| header.is_some_and(|it| it.cells == row.cells);
        let mut rows = rows.peekable();
        while let Some(row) = rows.next() {
            let is_last = rows.peek().is_none_or(|it| it.cells.is_empty());
            if row.number < scheme.first_row || (is_last && row.is_total()) {
                skip_title(&row, intake);
            } else if is_header(&row) {
                let is_named = scheme.is_named;
                row.skip(
                    if is_named { Reason::Header } else { Reason::Title },
                    intake,
                );
            } else if row.cells.len() == 1
                && rows.peek().is_some_and(is_header)
            {
                intake.heading(row.number, row.head(), row.head());
            } else if !row.set_aside(intake) {
                self.read_row(&row, &scheme, intake)?;
            }
        }
        Ok(())
    }

    fn read_row(
        &self,
        row: &Row,
        scheme: &Scheme,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        if intake.has_enough() {
            return Ok(());
        }
        let detail = |role| row.get(scheme.column(role)?);
        if scheme.is_grouped
            && let Some(group) = detail(Role::Category)
        {
            intake.section = Some(excerpt(group));
        }
        if let Some(reason) = lack(row, scheme) {
            row.skip(reason, intake);
            return Ok(());
        }
        let category = detail(Role::Category);
        let commonness = detail(Role::Count).and_then(shape::number);
        words(row, scheme).try_for_each(|(column, text)| {
            let clue = scheme
                .clue_for(column)
                .and_then(|it| self.clue(row, it, scheme));
            let draft = Draft {
                clue: clue.as_deref(),
                category: category.or_else(|| scheme.category_above(column)),
                commonness,
                round: detail(Role::Round),
                ..Draft::plain(shape::without_notes(text))
            };
            intake.entry(row.number, draft)
        })
    }

    /// A clue in the last column gets back the part that ran past the end.
    fn clue<'r>(
        &self,
        row: &'r Row,
        column: usize,
        scheme: &Scheme,
    ) -> Option<Cow<'r, str>> {
        let mut clue = Cow::from(row.get(column)?);
        let last =
            scheme.header.as_ref().and_then(|header| header.cells.last());
        if let Some(delimiter) = self.delimiter
            && last.is_some_and(|last| last.0 == column)
        {
            for (_, rest) in row.cells.iter().filter(|cell| cell.0 > column) {
                clue.to_mut().extend([delimiter, ' ']);
                clue.to_mut().push_str(rest);
            }
        }
        Some(clue)
    }
}

/// The entries of a row, with their columns.
fn words<'r>(
    row: &'r Row,
    scheme: &Scheme,
) -> impl Iterator<Item = (usize, &'r str)> {
    let cells = row.cells.iter().filter(|cell| scheme.is_word(cell.0));
    cells.filter_map(|(column, text)| match &scheme.quiz {
        Some(quiz) if quiz.correct == *column => {
            Some((*column, quiz.answer(row)?))
        }
        _ => Some((*column, text)),
    })
}

/// Why a row of a table gives no entry, if it gives none. A template numbers
/// its rows before they are filled in.
fn lack(row: &Row, scheme: &Scheme) -> Option<Reason> {
    let is_remark = row.cells.len() == 1
        && scheme.may_have_prose
        && shape::word_count(row.head()) > 6;
    match words(row, scheme).next() {
        Some(_) => is_remark.then_some(Reason::Prose),
        None if row.texts().any(shape::has_letter) => Some(Reason::NoEntry),
        None => Some(Reason::Blank),
    }
}

/// Accounts for a row that stands above a table.
pub fn skip_title(row: &Row, intake: &mut Intake) {
    if !row.set_aside(intake) {
        row.skip(Reason::Title, intake);
    }
}

fn sample<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    rows.filter(Row::is_listed).take(crate::judge::SAMPLE).collect()
}
