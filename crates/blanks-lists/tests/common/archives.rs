//! Small spreadsheets and documents, written as their programs write them.

use std::io::{Cursor, Write};

use blanks_lists::MAX_UNPACKED_BYTES;

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        let quick = zip::write::SimpleFileOptions::default()
            .compression_level(Some(1));
        zip.start_file(*name, quick).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A small archive that unpacks to just past the limit.
pub fn bomb() -> Vec<u8> {
    let one = zipped(&[("part", &"0".repeat(1 << 20))]);
    let mut one = zip::ZipArchive::new(Cursor::new(one)).unwrap();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for copy in 0..=MAX_UNPACKED_BYTES >> 20 {
        let part = one.by_index_raw(0).unwrap();
        zip.raw_copy_file_rename(part, copy.to_string()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn xlsx(cells: &[(&str, &str)]) -> Vec<u8> {
    xlsx_with(cells, "")
}

/// The same, with some XML after the cells.
pub fn xlsx_with(cells: &[(&str, &str)], more: &str) -> Vec<u8> {
    let cell = |(place, text): &(&str, &str)| {
        format!(
            r#"<row><c r="{place}" t="inlineStr"><is><t>{text}</t></is></c></row>"#
        )
    };
    let rows: String = cells.iter().map(cell).collect();
    xlsx_of(&format!("<sheetData>{rows}</sheetData>{more}"), "")
}

/// A workbook of one sheet, from the XML of that and of its styles.
pub fn xlsx_of(sheet: &str, styles: &str) -> Vec<u8> {
    const SCHEMA: &str =
        "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let related = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{SCHEMA}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zipped(&[
        ("xl/styles.xml", &format!("<styleSheet>{styles}</styleSheet>")),
        ("_rels/.rels", &related("officeDocument", "xl/workbook.xml")),
        (
            "xl/_rels/workbook.xml.rels",
            &related("worksheet", "worksheets/a.xml"),
        ),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" r:id="r1"/></sheets></workbook>"#,
        ),
        ("xl/worksheets/a.xml", &format!("<worksheet>{sheet}</worksheet>")),
    ])
}

/// Sheets by name, whose rows each have a number of repeats.
pub fn ods(sheets: &[(&str, &[(u32, &str)])]) -> Vec<u8> {
    let mut xml = String::from("<office:spreadsheet>");
    for (name, rows) in sheets {
        xml += &format!(r#"<t:table t:name="{name}">"#);
        for (repeats, cells) in *rows {
            xml += &format!(
                r#"<t:table-row t:number-rows-repeated="{repeats}">"#
            );
            for cell in cells.split('|') {
                xml +=
                    &format!("<t:table-cell><x:p>{cell}</x:p></t:table-cell>");
            }
            xml += r#"<t:table-cell t:number-columns-repeated="16000"/></t:table-row>"#;
        }
        xml += "</t:table>";
    }
    zipped(&[("content.xml", &(xml + "</office:spreadsheet>"))])
}

/// A workbook of entries beside numbers, each number in its own format.
pub fn formatted(rows: &[(&str, f64, &str)]) -> Vec<u8> {
    let (mut sheet, mut codes, mut styles) =
        (String::new(), String::new(), String::new());
    for name in ["Word", "Clue"] {
        sheet += &format!(r#"<c t="inlineStr"><is><t>{name}</t></is></c>"#);
    }
    sheet = format!(r#"<row r="1">{sheet}</row>"#);
    for (place, (word, number, code)) in (1..).zip(rows) {
        let id = 200 + place;
        sheet += &format!(
            r#"<row><c t="inlineStr"><is><t>{word}</t></is></c><c s="{place}"><v>{number}</v></c></row>"#
        );
        codes += &format!(r#"<numFmt numFmtId="{id}" formatCode="{code}"/>"#);
        styles += &format!(r#"<xf numFmtId="{id}"/>"#);
    }
    xlsx_of(
        &format!("<sheetData>{sheet}</sheetData>"),
        &format!(
            r#"<numFmts>{codes}</numFmts><cellXfs><xf numFmtId="0"/>{styles}</cellXfs>"#
        ),
    )
}

/// A Word document with this body.
pub fn docx(body: &str) -> Vec<u8> {
    let xml = format!("<w:document><w:body>{body}</w:body></w:document>");
    zipped(&[("word/document.xml", &xml)])
}

/// A paragraph of a Word document, with these properties.
pub fn paragraph(properties: &str, text: &str) -> String {
    format!(
        "<w:p><w:pPr>{properties}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"
    )
}
