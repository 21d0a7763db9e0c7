//! Reads one or more files into one lexicon.

use blanks_core::lexicon::Lexicon;

use crate::forms::{anki, hunspell, json, kvtml, workbook};
use crate::intake::{Intake, Watcher};
use crate::{MAX_BYTES, Options, ReadError, Report, Skipped, decode, text};

/// A list and the story of its reading.
#[derive(Debug)]
pub struct List {
    /// The entries, of which there is at least one.
    pub lexicon: Lexicon,
    /// How they were found.
    pub report: Report,
}

/// Reads one file's bytes, in whatever form they turn out to be.
pub fn read(bytes: &[u8], options: &Options) -> Result<List, ReadError> {
    let mut reader = Reader::new(options);
    let report = reader.read(bytes)?;
    Ok(List { lexicon: reader.finish(), report })
}

/// Reads several files, each in its own form, as one list.
pub struct Reader<'a> {
    intake: Intake<'a>,
    bytes_read: usize,
}

impl<'a> Reader<'a> {
    /// A reader that has no entries yet.
    pub fn new(options: &'a Options) -> Self {
        Self { intake: Intake::new(options), bytes_read: 0 }
    }

    /// Has every skipped line passed to `watcher` as it is met. A report
    /// keeps only a few.
    pub fn watch(&mut self, watcher: impl FnMut(&Skipped) + 'a) {
        self.intake.watcher = Some(Box::new(watcher) as Watcher<'a>);
    }

    /// Adds a file's entries. A file with none is an error.
    pub fn read(&mut self, bytes: &[u8]) -> Result<Report, ReadError> {
        self.bytes_read += bytes.len();
        if self.bytes_read > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let outcome = read_bytes(bytes, &mut self.intake);
        let report = std::mem::take(&mut self.intake.report);
        outcome?;
        // A second file may rightly repeat the whole of the first.
        match report.words + report.skipped.of(crate::Reason::Duplicate) {
            0 => Err(ReadError::NoWords(report.into())),
            _ => Ok(report),
        }
    }

    /// The entries of all the files.
    pub fn finish(self) -> Lexicon {
        self.intake.finish()
    }
}

fn read_bytes(bytes: &[u8], intake: &mut Intake) -> Result<(), ReadError> {
    intake.section = None;
    if workbook::is_zip(bytes) {
        return workbook::read(bytes, intake);
    }
    let text = decode::text(bytes, intake)?;
    let start = text.trim_start();
    if start.is_empty() {
        Err(ReadError::Empty)
    } else if anki::recognises(start) {
        anki::read(&text, intake)
    } else if intake.options.format.is_some() {
        text::read(&text, intake)
    } else if anki::recognises_bare(start) {
        anki::read(&text, intake)
    } else if kvtml::is_markup(start) {
        kvtml::read(start, intake)
    } else if let Some(json) = json::find(&text) {
        json::read(json, intake)
    } else if hunspell::recognises(&text) {
        hunspell::read(&text, intake)
    } else {
        text::read(&text, intake)
    }
}
