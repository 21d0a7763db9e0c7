//! Text under headings, for a page or a spreadsheet.

use serde::Serialize;

/// Text under headings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Table {
    /// What each column holds.
    pub headings: Vec<String>,
    /// The cells.
    pub rows: Vec<Vec<String>>,
}

/// A file for someone to keep.
pub struct Download {
    /// Its name, with its extension.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

impl Table {
    /// A table of these rows, each as long as the headings.
    pub fn new(
        headings: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let headings = headings.into_iter().map(Into::into).collect();
        Self { headings, rows: rows.into_iter().collect() }
    }

    /// The table as UTF-8 CSV. No cell can be taken for a formula.
    pub fn csv(&self) -> Vec<u8> {
        let mut writer =
            csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        for row in [&self.headings].into_iter().chain(&self.rows) {
            let cells = row.iter().map(|cell| inert(cell));
            writer.write_record(cells).expect("memory can be written to");
        }
        writer.into_inner().expect("memory can be written to")
    }

    /// The CSV as a file. The mark at its start tells spreadsheets that it
    /// is UTF-8.
    pub fn download(&self, title: &str) -> Download {
        let bytes = ["\u{feff}".as_bytes(), &self.csv()].concat();
        Download { name: format!("{title}.csv"), bytes }
    }
}

/// Puts an apostrophe, which spreadsheets read as "this is text", before
/// whatever could start a formula. That includes the place after a semicolon,
/// where a spreadsheet that splits at semicolons would start a new cell.
fn inert(cell: &str) -> String {
    let guard = |part: &str| {
        let risky = part.trim_start().starts_with(['=', '+', '-', '@']);
        if risky { format!("'{part}") } else { part.to_owned() }
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_cell_can_start_a_formula() {
        let bytes =
            super::Table::new(["=A1", " @b", "a;-c", "d, e"], []).csv();
        assert_eq!(bytes, b"'=A1,' @b,a;'-c,\"d, e\"\n");
    }
}
