//! Reads rows of cells, whether from text, a spreadsheet or JSON.

mod doubt;
mod guess;
mod header;
mod names;
mod plan;
mod profile;

use std::borrow::Cow;

use blanks_core::lexicon::Draft;

use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::{self, is_comment, is_heading, is_rule};
use crate::{ReadError, Reason, Role};
pub use header::{
    MOST_ROWS_ABOVE, is_certain_header, is_header_line, named_header,
};
pub use names::{is_usual_name, role_of};
use plan::Plan;

/// As many columns as a spreadsheet can have.
pub const MOST_COLUMNS: usize = 16_384;

/// How many rows show what each column holds.
const SAMPLE_ROWS: usize = 300;

/// The cells of one row that have something in them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row<'a> {
    pub number: usize,
    /// Each cell's column from 0, in order, and its text.
    pub cells: Vec<(usize, Cow<'a, str>)>,
}

impl<'a> Row<'a> {
    /// Sets a cell to the right of any so far.
    pub fn put(&mut self, column: usize, text: Cow<'a, str>) {
        if !text.is_empty() {
            self.cells.push((column, text));
        }
    }

    fn get(&self, column: usize) -> Option<&str> {
        let place = self.cells.binary_search_by_key(&column, |cell| cell.0);
        place.ok().map(|place| &*self.cells[place].1)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(|(_, text)| &**text)
    }

    fn joined(&self) -> String {
        self.texts().take(20).collect::<Vec<_>>().join(" | ")
    }

    /// Why this row is no part of the table, if it is not.
    fn aside(&self) -> Option<Reason> {
        let Some(first) = self.texts().next() else {
            return Some(Reason::Blank);
        };
        let is_number_sign = first == "#" && self.texts().any(is_usual_name);
        if is_comment(first) && !is_number_sign {
            Some(Reason::Comment)
        } else if self.texts().all(is_rule) || first.starts_with("sep=") {
            Some(Reason::Header)
        } else {
            None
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
        self.texts().next().filter(|it| {
            self.cells.len() == 1
                && (is_heading(it) || shape::is_numbered_heading(it))
        })
    }
}

/// What a table's source knows about it.
#[derive(Default)]
pub struct Table<'a> {
    /// The columns' names, where they come apart from the rows.
    pub header: Option<Row<'a>>,
    /// Whether its form puts the entry first, as `word - clue` does.
    pub is_word_first: bool,
    /// What a cell was cut at, if it should have been quoted and was not.
    pub delimiter: Option<char>,
}

impl<'a> Table<'a> {
    /// Works out which column is which, and reads every row.
    pub fn read(
        &self,
        rows: impl Iterator<Item = Row<'a>> + Clone,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        let plan = Plan::of(self, &sample(rows.clone()), intake)?;
        // Pages joined together repeat their header.
        let header = plan.header.as_ref().filter(|_| self.header.is_none());
        let mut rows = rows.peekable();
        while let Some(row) = rows.next() {
            let is_last = rows.peek().is_none_or(|it| it.cells.is_empty());
            if row.number < plan.first_row || (is_last && row.is_total()) {
                skip_title(&row, intake);
            } else if let Some(reason) = row.aside() {
                intake.skip(row.number, &row.joined(), reason);
            } else if header.is_some_and(|header| header.cells == row.cells) {
                intake.skip(row.number, &row.joined(), plan.header_reason);
            } else if let Some(heading) = row.heading() {
                intake.heading(row.number, heading);
            } else {
                self.read_row(&row, &plan, intake)?;
            }
        }
        Ok(())
    }

    fn read_row(
        &self,
        row: &Row,
        plan: &Plan,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        let detail = |role| row.get(plan.column(role)?);
        if plan.is_grouped
            && let Some(group) = detail(Role::Category)
        {
            intake.section = Some(excerpt(group));
        }
        let mut words =
            row.cells.iter().filter(|cell| plan.is_word(cell.0)).peekable();
        if words.peek().is_none() {
            intake.skip(row.number, &row.joined(), Reason::NoEntry);
        }
        words.try_for_each(|(column, text)| {
            let clue =
                plan.clue_for(*column).and_then(|it| self.clue(row, it, plan));
            let draft = Draft {
                text: match shape::around_part_of_speech(text) {
                    Some((entry, "")) => entry,
                    _ => text,
                },
                clue: clue.as_deref(),
                category: detail(Role::Category)
                    .or(plan.category_above(*column)),
                commonness: detail(Role::Count).and_then(shape::number),
            };
            intake.entry(row.number, draft)
        })
    }

    /// A clue in the last column gets back the part that ran past the end.
    fn clue<'r>(
        &self,
        row: &'r Row,
        column: usize,
        plan: &Plan,
    ) -> Option<Cow<'r, str>> {
        let mut clue = Cow::from(row.get(column)?);
        let last = plan.header.as_ref().and_then(|header| header.cells.last());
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

/// Accounts for a row that stands above a table.
pub fn skip_title(row: &Row, intake: &mut Intake) {
    match (row.aside(), row.heading()) {
        (Some(reason), _) => intake.skip(row.number, &row.joined(), reason),
        (_, Some(heading)) => intake.heading(row.number, heading),
        _ => intake.skip(row.number, &row.joined(), Reason::Title),
    }
}

fn sample<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    rows.filter(|row| row.aside().is_none() && row.heading().is_none())
        .take(SAMPLE_ROWS)
        .collect()
}
