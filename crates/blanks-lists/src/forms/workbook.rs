//! The sheets of a spreadsheet, from xlsx or ods, and how they make one list.

use std::collections::BTreeSet;

use crate::intake::Intake;
use crate::report::excerpt;
use crate::row::{Kind, Row};
use crate::shape::{is_word, share, trimmed};
use crate::titles::Titles;
use crate::{Layout, MAX_UNPACKED_BYTES, ReadError, Warning};
use crate::{Reason, judge, table, text};

/// About what a cell costs to keep, besides its text.
const CELL_BYTES: usize = 32;

/// The cells of the visible sheets. Only those with something in them are
/// kept, so a stray one in a far corner costs nothing.
#[derive(Default)]
pub struct Workbook {
    sheets: Vec<Sheet>,
    bytes: usize,
}

#[derive(Default)]
struct Sheet {
    name: String,
    rows: Vec<Row<'static>>,
    /// The numbers of the rows with a cell that spans several columns.
    merged: BTreeSet<usize>,
}

impl Sheet {
    /// Whether its rows have the shape that another sheet's header gives.
    fn fits(&self, header: &Row) -> bool {
        let columns =
            |row: &Row| Vec::from_iter(row.cells.iter().map(|it| it.0));
        let is_alike = |row: &Row| columns(row) == columns(header);
        let is_list = header.cells.len() > 1
            || (self.rows.len() > 1
                && share(self.rows.iter().flat_map(Row::texts), is_word)
                    > 0.8);
        let rows = || self.rows.iter().filter(|it| it.is_listed());
        is_list
            && rows().take(1).all(is_alike)
            && share(rows(), is_alike) > 0.5
    }

    fn lacks_header(&self, is_left_out: bool) -> Warning {
        let outcome = if is_left_out {
            "it was left out. Give it a header row to include it"
        } else {
            "its columns were read like the rest"
        };
        let name = excerpt(&self.name);
        let message =
            format!("The sheet “{name}” has no header, so {outcome}.");
        Warning::plain(message)
    }

    /// Sets its titles and headings apart. A first row of one merged cell is
    /// a title, unless the next is too.
    fn sort_rows(&mut self) {
        let rows = std::mem::take(&mut self.rows).into_iter();
        self.rows = rows.map(Row::perhaps_heading).collect();
        let is_wide = |row: &Row| {
            row.cells.len() == 1 && self.merged.contains(&row.number)
        };
        let titles = match &self.rows[..] {
            [first, second, ..] if is_wide(first) && !is_wide(second) => {
                first.number..first.number + 1
            }
            rows => Titles::of(&rows[..rows.len().min(judge::SAMPLE)]).numbers,
        };
        let above =
            self.rows.iter_mut().filter(|it| titles.contains(&it.number));
        above
            .filter(|it| it.is_listed())
            .for_each(|it| it.kind = Kind::Aside(Reason::Title));
    }
}

impl Workbook {
    pub fn begin_sheet(&mut self, name: String) {
        self.sheets.pop_if(|sheet| sheet.rows.is_empty());
        self.sheets.push(Sheet { name, ..Sheet::default() });
    }

    /// Notes that a row, counted from 0, has a cell across several columns.
    pub fn note_merged(&mut self, row: usize) {
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.merged.insert(row.saturating_add(1));
        }
    }

    /// Adds a cell after those so far. A small file can repeat one text
    /// without end, so the total is limited here too.
    pub fn put(
        &mut self,
        (row, column): (usize, usize),
        text: &str,
    ) -> Result<(), ReadError> {
        self.bytes += text.len() + CELL_BYTES;
        if self.bytes > MAX_UNPACKED_BYTES {
            return Err(ReadError::TooLargeUnpacked);
        }
        let Some(Sheet { rows, .. }) = self.sheets.last_mut() else {
            return Ok(());
        };
        let number = row.saturating_add(1);
        let mut row =
            rows.pop_if(|last| last.number == number).unwrap_or_else(|| Row {
                cells: Vec::with_capacity(1),
                ..Row::new(number)
            });
        row.put(column, trimmed(text).to_owned().into());
        rows.extend((!row.cells.is_empty()).then_some(row));
        Ok(())
    }
}

/// Reads every sheet, with its name as the category. Where some sheets have
/// a header, others of the same shape borrow it, and the rest are notes.
pub fn read(
    Workbook { mut sheets, .. }: Workbook,
    layout: Layout,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    sheets.iter_mut().for_each(Sheet::sort_rows);
    intake.report.layout = layout;
    let options = intake.options;
    let header_of = |sheet: &Sheet| {
        table::named_header(sheet.rows.iter().cloned(), options)
    };
    let model = sheets.iter().find_map(header_of);
    let mut tables = Vec::new();
    for sheet in &sheets {
        let header = model.clone().filter(|_| header_of(sheet).is_none());
        let is_left_out = header.as_ref().is_some_and(|it| !sheet.fits(it));
        if header.is_some() {
            intake.warn(sheet.lacks_header(is_left_out));
        }
        if !is_left_out {
            tables.push((sheet, header));
        }
    }
    let is_several = tables.len() > 1;
    for (sheet, header) in tables {
        if is_several {
            intake.begin_section(&sheet.name);
        }
        match text::typed_in(&sheet.rows).filter(|_| model.is_none()) {
            Some(lines) => text::read_lines(&lines, intake)?,
            None => table::read(header, sheet.rows.iter().cloned(), intake)?,
        }
        intake.report.layout = layout;
    }
    Ok(())
}
