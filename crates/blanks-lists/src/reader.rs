//! Reads one or more files into one lexicon.

use blanks_core::lexicon::Lexicon;

use crate::forms::{self, archive};
use crate::intake::{Intake, Watcher};
use crate::{MAX_BYTES, Options, ReadError, Report, Skipped, decode};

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
        let report = self.intake.take_report();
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
    if archive::recognises(bytes) {
        return archive::read(bytes, intake);
    }
    let text = decode::text(bytes, intake)?;
    if text.trim_start().is_empty() {
        Err(ReadError::Empty)
    } else {
        forms::read(&text, intake)
    }
}
