//! Zip archives, which spreadsheets and Word documents are.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::{document, docx, ods, workbook, xlsx};
use crate::intake::Intake;
use crate::{Layout, MAX_UNPACKED_BYTES, ReadError};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn read(bytes: &[u8], intake: &mut Intake) -> Result<(), ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |archive: &Archive, name| archive.index_for_name(name).is_some();
    if ["collection.anki2", "collection.anki21", "collection.anki21b"]
        .iter()
        .any(|it| has(&archive, it))
    {
        return Err(ReadError::AnkiPackage);
    }
    check_unpacked_size(&mut archive)?;
    if has(&archive, "xl/workbook.xml") {
        workbook::read(xlsx::read(bytes)?, Layout::Xlsx, intake)
    } else if has(&archive, "content.xml") {
        let content = part(&mut archive, "content.xml")?;
        workbook::read(ods::read(&content)?, Layout::Ods, intake)
    } else if has(&archive, "word/document.xml") {
        let content = part(&mut archive, "word/document.xml")?;
        document::read(docx::blocks(&content)?, Layout::Docx, intake)
    } else {
        Err(ReadError::Unsupported("a zip archive"))
    }
}

fn part(archive: &mut Archive, name: &str) -> Result<String, ReadError> {
    std::io::read_to_string(archive.by_name(name).map_err(damaged)?)
        .map_err(damaged)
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

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::damaged("a spreadsheet or a document", cause)
}
