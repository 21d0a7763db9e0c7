//! Rows as an xlsx file. Unlike a CSV, it opens alike in every country.

use std::fmt;

use jiff::civil::Date;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use crate::table::Download;
use crate::{Error, Result};

/// Excel's number for the short date of whichever country it is set to.
const LOCAL_DATE: u8 = 14;

/// What one cell holds.
#[derive(Clone)]
pub enum Value {
    /// Never a formula, a number or a date, whatever it looks like.
    Text(String),
    Number(u32),
    Day(Date),
    Empty,
}

/// A column's heading, and its width in characters.
pub type Column = (&'static str, u8);

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Day(day) => day.fmt(f),
            Self::Empty => Ok(()),
        }
    }
}

/// A file of one sheet, whose headings stay in sight and can filter its rows.
pub fn download(
    title: &str,
    columns: &[Column],
    rows: &[Vec<Value>],
) -> Result<Download> {
    let mut book = Workbook::new();
    let bytes = fill(book.add_worksheet(), columns, rows)
        .and_then(|()| book.save_to_buffer())
        .map_err(|_| Error::Refused(message!("workbook-too-large")))?;
    Ok(Download { name: format!("{title}.xlsx"), bytes })
}

fn fill(
    sheet: &mut Worksheet,
    columns: &[Column],
    rows: &[Vec<Value>],
) -> Result<(), XlsxError> {
    let bold = Format::new().set_bold();
    for (column, &(heading, width)) in (0..).zip(columns) {
        sheet.write_string_with_format(0, column, heading, &bold)?;
        sheet.set_column_width(column, width)?;
    }
    for (row, values) in (1..).zip(rows) {
        for (column, value) in (0..).zip(values) {
            write(sheet, row, column, value)?;
        }
    }
    sheet.set_freeze_panes(1, 0)?;
    sheet.autofilter(0, 0, rows.len() as u32, columns.len() as u16 - 1)?;
    Ok(())
}

fn write<'a>(
    sheet: &'a mut Worksheet,
    row: u32,
    column: u16,
    value: &Value,
) -> Result<&'a mut Worksheet, XlsxError> {
    match value {
        Value::Text(text) => sheet.write_string(row, column, text),
        Value::Number(number) => sheet.write_number(row, column, *number),
        Value::Day(day) => match excel_date(*day) {
            Some(date) => {
                let format = Format::new().set_num_format_index(LOCAL_DATE);
                sheet.write_datetime_with_format(row, column, date, &format)
            }
            None => sheet.write_string(row, column, day.to_string()),
        },
        Value::Empty => Ok(sheet),
    }
}

/// Excel has no dates before 1900.
fn excel_date(day: Date) -> Option<ExcelDateTime> {
    let year = day.year().try_into().ok()?;
    ExcelDateTime::from_ymd(year, day.month() as u8, day.day() as u8).ok()
}
