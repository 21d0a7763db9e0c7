//! OpenDocument spreadsheets.
//!
//! calamine reads these too, but into a full grid, for which one cell in a
//! far corner would cost gigabytes.

use quick_xml::events::BytesStart;

use super::workbook::Workbook;
use super::xml::{self, Node};
use crate::ReadError;

/// Elements whose text is not in a cell: comments, text boxes and pictures.
const FLOATING: [&str; 5] =
    ["annotation", "custom-shape", "frame", "shapes", "g"];

/// Reads the cells of the visible sheets in an archive's `content.xml`.
pub fn read(content: &str) -> Result<Workbook, ReadError> {
    if !content.contains(":spreadsheet") {
        return Err(ReadError::Unsupported("a text document or a slide show"));
    }
    let mut cursor = Cursor::default();
    xml::walk(content, "a spreadsheet", |path, node| {
        let is_inside = |name| path.iter().any(|it| it == name);
        if FLOATING.into_iter().any(is_inside) {
            return Ok(());
        }
        match (node, path.last().map_or("", String::as_str)) {
            (Node::Open(element), name) => cursor.open(name, element),
            (Node::Text(text), _) if is_inside("p") => cursor.text += text,
            (Node::Close, "table-cell" | "covered-table-cell") => {
                cursor.close_cell()
            }
            (Node::Close, "table-row") => cursor.close_row()?,
            _ => {}
        }
        Ok(())
    })?;
    Ok(cursor.workbook)
}

/// Where the reading has got to. A row or a cell may stand for a run of
/// identical ones, so positions are ranges.
#[derive(Default)]
struct Cursor {
    workbook: Workbook,
    /// The style being defined, and those that hide a sheet.
    style: String,
    hiding: std::collections::BTreeSet<String>,
    is_hidden: bool,
    rows: std::ops::Range<usize>,
    columns: std::ops::Range<usize>,
    text: String,
    cells: Vec<(std::ops::Range<usize>, String)>,
}

impl Cursor {
    fn open(&mut self, name: &str, element: &BytesStart) {
        let after = |end: usize, attribute| {
            let repeats = xml::attribute(element, attribute)
                .and_then(|it| it.parse::<u32>().ok());
            end..end.saturating_add(repeats.unwrap_or(1) as usize)
        };
        let attribute =
            |name| xml::attribute(element, name).unwrap_or_default();
        match name {
            "style" => self.style = attribute("name"),
            "table-properties" if attribute("display") == "false" => {
                self.hiding.insert(self.style.clone());
            }
            "table" => {
                self.is_hidden =
                    self.hiding.contains(&attribute("style-name"));
                self.workbook.begin_sheet(attribute("name"));
                self.rows = 0..0;
            }
            "table-row" => {
                self.rows = after(self.rows.end, "number-rows-repeated");
                self.columns = 0..0;
            }
            "table-cell" | "covered-table-cell" => {
                self.columns =
                    after(self.columns.end, "number-columns-repeated");
                self.text.clear();
                if after(0, "number-columns-spanned").len() > 1 {
                    self.workbook.note_merged(self.rows.start);
                }
            }
            "p" | "s" | "tab" | "line-break" => self.text.push(' '),
            _ => {}
        }
    }

    fn close_cell(&mut self) {
        if !self.text.trim().is_empty() && !self.columns.is_empty() {
            self.cells
                .push((self.columns.clone(), std::mem::take(&mut self.text)));
        }
    }

    fn close_row(&mut self) -> Result<(), ReadError> {
        let cells = std::mem::take(&mut self.cells);
        if cells.is_empty() || self.is_hidden {
            return Ok(());
        }
        for row in self.rows.clone() {
            for (columns, text) in &cells {
                columns.clone().try_for_each(|column| {
                    self.workbook.put((row, column), text)
                })?;
            }
        }
        Ok(())
    }
}
