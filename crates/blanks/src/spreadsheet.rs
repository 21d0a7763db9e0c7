//! CSV that is safe to open in a spreadsheet.

use anyhow::Result;

/// Rows as UTF-8 CSV. No cell can be taken for a formula.
pub fn csv<Row, Text>(rows: impl IntoIterator<Item = Row>) -> Result<Vec<u8>>
where
    Row: IntoIterator<Item = Text>,
    Text: AsRef<str>,
{
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        let cells = row.into_iter();
        writer.write_record(cells.map(|cell| inert(cell.as_ref())))?;
    }
    Ok(writer.into_inner()?)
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
        let bytes = super::csv([["=A1", " @b", "a;-c", "d, e"]]).unwrap();
        assert_eq!(bytes, b"'=A1,' @b,a;'-c,\"d, e\"\n");
    }
}
