//! Spreadsheets, which are zip archives: xlsx here and ods next door.

use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::trimmed;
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
    rows: Vec<Row<'static>>,
}

impl Workbook {
    pub fn begin_sheet(&mut self, name: String) {
        self.sheets.retain(|sheet| !sheet.rows.is_empty());
        self.sheets.push(Sheet { name, rows: Vec::new() });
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

/// Reads every sheet, with its name as the category. But where some sheets
/// have a header, the others are likely to be notes.
fn read_sheets(
    mut sheets: Vec<Sheet>,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    sheets.retain(|sheet| !sheet.rows.is_empty());
    let options = intake.options;
    let has_header =
        |sheet: &Sheet| table::has_header(sheet.rows.iter().cloned(), options);
    if sheets.iter().any(has_header) {
        for sheet in sheets.extract_if(.., |sheet| !has_header(sheet)) {
            let name = excerpt(&sheet.name);
            let message = format!(
                "The sheet “{name}” was left out, as it has no header like the rest."
            );
            intake.warn(Warning { message, option: None });
        }
    }
    for sheet in &sheets {
        if sheets.len() > 1 {
            intake.begin_section(&sheet.name);
        }
        Table::default().read(sheet.rows.iter().cloned(), intake)?;
    }
    Ok(())
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::damaged(FORM, cause)
}
