//! Spreadsheets, which are zip archives: xlsx here and ods next door.

use std::io::{Cursor, Read};

use calamine::{DataRef, Dimensions, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::{is_word, share, trimmed};
use crate::table::{self, Row, Table};
use crate::{Layout, MAX_UNPACKED_BYTES, ReadError, Warning};

const FORM: &str = "a spreadsheet";

/// About what a cell costs to keep, besides its text.
const CELL_BYTES: usize = 32;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The cells of the visible sheets. Only those with something in them are
/// kept, so a stray one in a far corner costs nothing.
#[derive(Default)]
pub struct Workbook {
    sheets: Vec<Sheet>,
    bytes: usize,
}

struct Sheet {
    name: String,
    /// A title in a cell that is merged across the top.
    banner: Option<Row<'static>>,
    rows: Vec<Row<'static>>,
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
        is_list && is_alike(&self.rows[0]) && share(&self.rows, is_alike) > 0.5
    }

    fn lacks_header(&self, is_left_out: bool) -> Warning {
        let outcome = match is_left_out {
            true => "it was left out. Give it a header row to include it",
            false => "its columns were read like the rest",
        };
        let name = excerpt(&self.name);
        let message =
            format!("The sheet “{name}” has no header, so {outcome}.");
        Warning { message, option: None }
    }

    /// Sets the first row apart if it is one wide cell, unlike the next.
    fn find_banner(&mut self, merged: &[Dimensions]) {
        let is_wide = |row: &Row| {
            let spans = |it: &Dimensions| {
                it.start.0 as usize + 1 == row.number && it.end.1 > it.start.1
            };
            row.cells.len() == 1 && merged.iter().any(spans)
        };
        if let [first, second, ..] = &self.rows[..]
            && is_wide(first)
            && !is_wide(second)
        {
            self.banner = Some(self.rows.remove(0));
        }
    }
}

impl Workbook {
    pub fn begin_sheet(&mut self, name: String) {
        self.sheets.retain(|sheet| !sheet.rows.is_empty());
        self.sheets.push(Sheet { name, banner: None, rows: Vec::new() });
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
        let mut row = rows
            .pop_if(|last| last.number == number)
            .unwrap_or_else(|| Row { number, cells: Vec::with_capacity(1) });
        row.put(column, trimmed(text).to_owned().into());
        rows.extend((!row.cells.is_empty()).then_some(row));
        Ok(())
    }
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn read(bytes: &[u8], intake: &mut Intake) -> Result<(), ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_unpacked_size(&mut archive)?;
    let has = |name| archive.index_for_name(name).is_some();
    let workbook = if has("xl/workbook.xml") {
        intake.report.layout = Layout::Xlsx;
        xlsx(bytes)?
    } else if has("content.xml") {
        intake.report.layout = Layout::Ods;
        let content = archive.by_name("content.xml").map_err(damaged)?;
        super::ods::read(&std::io::read_to_string(content).map_err(damaged)?)?
    } else if has("word/document.xml") {
        return Err(ReadError::Unsupported("a Word document"));
    } else {
        return Err(ReadError::Unsupported("a zip archive"));
    };
    read_sheets(workbook.sheets, intake)
}

/// An archive can lie about its sizes, so this unpacks it to find out.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), ReadError> {
    let mut room = MAX_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let mut file =
            archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size =
            std::io::copy(&mut file, &mut std::io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(ReadError::TooLargeUnpacked)?;
    }
    Ok(())
}

fn xlsx(bytes: &[u8]) -> Result<Workbook, ReadError> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = file.sheets_metadata().to_vec();
    sheets.retain(|it| {
        it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible
    });
    let mut workbook = Workbook::default();
    for sheet in sheets {
        let mut cells =
            file.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        workbook.begin_sheet(sheet.name.clone());
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            if let Some(text) = cell_text(cell.get_value()) {
                workbook.put((row as usize, column as usize), &text)?;
            }
        }
        drop(cells);
        let merged =
            file.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
        if let Some(sheet) = workbook.sheets.last_mut() {
            sheet.find_banner(&merged);
        }
    }
    Ok(workbook)
}

fn cell_text(value: &DataRef) -> Option<String> {
    match value {
        DataRef::Empty | DataRef::Error(_) => None,
        // Excel turns the words true and false into values.
        value => Some(calamine::Data::from(value.clone()).to_string()),
    }
}

/// Reads every sheet, with its name as the category. Where some sheets have
/// a header, others of the same shape borrow it, and the rest are notes.
fn read_sheets(
    mut sheets: Vec<Sheet>,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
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
            tables.push((sheet, Table { header, ..Table::default() }));
        }
    }
    for (sheet, table) in &tables {
        if tables.len() > 1 {
            intake.begin_section(&sheet.name);
        }
        sheet.banner.iter().for_each(|row| table::skip_title(row, intake));
        table.read(sheet.rows.iter().cloned(), intake)?;
    }
    Ok(())
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::damaged(FORM, cause)
}
