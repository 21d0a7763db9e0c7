//! Excel workbooks, with dates and percentages as Excel displays them.

use std::io::Cursor;

use calamine::{
    Data, DataRef, NumberFormat, Reader, SheetType, SheetVisible, Xlsx,
};
use ssfmt::{DateSystem, FormatOptions};

use super::workbook::Workbook;
use crate::ReadError;

/// The last day that Excel can show, at the end of the year 9999.
const LAST_DAY: f64 = 2_958_465.0;

/// No number format that a person chooses is longer.
const MOST_FORMAT_BYTES: usize = 80;

/// Reads the cells of the visible sheets.
pub fn read(bytes: &[u8]) -> Result<Workbook, ReadError> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = file.sheets_metadata().to_vec();
    sheets.retain(|it| {
        it.typ == SheetType::WorkSheet && it.visible == SheetVisible::Visible
    });
    let mut workbook = Workbook::default();
    for sheet in sheets {
        workbook.begin_sheet(sheet.name.clone());
        read_cells(&mut file, &sheet.name, &mut workbook)?;
        let merged =
            file.merge_cells_by_sheet_name(&sheet.name).map_err(damaged)?;
        let wide = merged.iter().filter(|it| it.end.1 > it.start.1);
        wide.for_each(|it| workbook.note_merged(it.start.0 as usize));
    }
    Ok(workbook)
}

fn read_cells(
    file: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    workbook: &mut Workbook,
) -> Result<(), ReadError> {
    let date_system = if file.has_1904_epoch() {
        DateSystem::Date1904
    } else {
        DateSystem::Date1900
    };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let mut cells = file.worksheet_cells_reader(sheet).map_err(damaged)?;
    while let Some((cell, style)) =
        cells.next_cell_with_style_id().map_err(damaged)?
    {
        let (row, column) = cell.get_position();
        let format =
            cells.styles().get(style).and_then(|it| it.number_format.as_ref());
        let shown =
            format.and_then(|it| displayed(cell.get_value(), it, &options));
        if let Some(text) = shown.or_else(|| plain(cell.get_value())) {
            workbook.put((row as usize, column as usize), &text)?;
        }
    }
    Ok(())
}

/// A date, a time or a percentage in its format.
fn displayed(
    value: &DataRef,
    format: &NumberFormat,
    options: &FormatOptions,
) -> Option<String> {
    let code = match format.format_id {
        // These follow the computer's region, which the file does not say.
        Some(14) => "yyyy-mm-dd",
        Some(22) => "yyyy-mm-dd hh:mm",
        _ => &format.format_code,
    };
    let number = match *value {
        DataRef::DateTime(time) => time.as_f64(),
        DataRef::Float(number) if code.contains('%') => number,
        _ => return None,
    };
    // The formatter overflows on more digits than a number has.
    let digits = code.matches(['0', '#', '?']).count();
    let is_usual = digits <= 9
        && number.abs() <= LAST_DAY
        && code.len() <= MOST_FORMAT_BYTES;
    is_usual.then(|| ssfmt::format(number, code, options).ok())?
}

fn plain(value: &DataRef) -> Option<String> {
    match value {
        DataRef::Empty | DataRef::Error(_) => None,
        // Excel turns the words true and false into values.
        value => Some(Data::from(value.clone()).to_string()),
    }
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::damaged("a spreadsheet", cause)
}
