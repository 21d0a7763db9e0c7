//! Why a list could not be read at all.

use blanks_core::alphabet::MAX_LETTERS;

use crate::{
    Column, MAX_BYTES, MAX_DEPTH, MAX_UNPACKED_BYTES, Reason, Report, Warning,
    decode,
};

/// Why a list could not be read. Each message follows the list's name and a
/// colon.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// There is nothing in it, or only white space.
    #[error("it is empty. Put one word on each line.")]
    Empty,
    /// It was read, and the report says why nothing was kept.
    #[error("it has no words to play{}", why_wordless(.0))]
    NoWords(Box<Report>),
    /// It is past [`MAX_BYTES`].
    #[error(
        "it is larger than the {} MiB that a list may be.",
        MAX_BYTES >> 20
    )]
    TooLarge,
    /// It is past [`MAX_UNPACKED_BYTES`].
    #[error(
        "it holds more than the {} MiB allowed for JSON, YAML, a script, \
         or an unpacked spreadsheet or document. Save it as CSV or plain text.",
        MAX_UNPACKED_BYTES >> 20
    )]
    TooLargeUnpacked,
    /// It is past [`MAX_DEPTH`].
    #[error("it nests deeper than the {MAX_DEPTH} levels allowed.")]
    TooDeep,
    /// The entry at this line or row took it past [`MAX_LETTERS`].
    #[error(
        "it uses more than the {MAX_LETTERS} different letters that a list \
         may have, from line {line} on. {}", fewer_letters(*.kana)
    )]
    TooManyLetters {
        /// Where the limit was passed.
        line: usize,
        /// The number of a column in kana, which has few letters.
        kana: Option<usize>,
    },
    /// It is a kind of file, named here, that holds no list we can read.
    #[error(
        "it is {0}, not a word list. Save the words as plain text, CSV, \
         xlsx, ods or docx."
    )]
    Unsupported(&'static str),
    /// It is not text, unless in an encoding that it does not state.
    #[error(
        "it is a binary file, not a word list. If it is text, save it as \
         UTF-8, or name its encoding, as in --encoding utf-16le."
    )]
    Binary,
    /// It is a deck in Anki's own format.
    #[error(
        "it is an Anki package. Open it in Anki, choose File, then Export, \
         then “Notes in Plain Text”, and use the file that this saves."
    )]
    AnkiPackage,
    /// It is of a known form, but broken.
    #[error(
        "it looks like {form}, but cannot be read: {cause}. Correct it, or \
         save or download it again."
    )]
    Damaged {
        /// What it set out to be.
        form: &'static str,
        /// What is wrong, and where.
        cause: String,
    },
    /// A column was asked for that is not there.
    #[error("it has no column {wanted}. Its columns are: {present}.")]
    NoSuchColumn {
        /// The column asked for.
        wanted: Column,
        /// The columns that there are.
        present: String,
    },
}

impl ReadError {
    pub(crate) fn damaged(form: &'static str, cause: impl ToString) -> Self {
        Self::Damaged {
            form,
            cause: crate::report::excerpt(&cause.to_string()),
        }
    }
}

fn fewer_letters(kana: Option<usize>) -> String {
    match kana {
        Some(column) => format!("To play its kana, use --column {column}."),
        None => "Split it into shorter lists, or play another of its columns."
            .into(),
    }
}

fn why_wordless(report: &Report) -> String {
    let Some(skipped) = report.skipped.summary() else {
        return ". Put one word on each line.".into();
    };
    format!(" (skipped {skipped}). {}", cures(report).join(" "))
}

/// What might give a wordless list some words, the likeliest first.
fn cures(report: &Report) -> Vec<String> {
    let mut warnings = report.warnings.iter();
    let encoding =
        warnings.find(|it| it.option.as_deref() == Some(decode::OPTION));
    let mut cures = Vec::from_iter(encoding.map(Warning::to_string));
    if report.needs_phrases {
        cures.push(
            "Use --phrases to allow spaces, digits and punctuation.".into(),
        );
    }
    if report.columns.len() > 1 && report.skipped.of(Reason::Unreadable) == 0 {
        cures.push("Use --column to choose another column.".into());
    } else if report.skipped.of(Reason::TooLong) > 0 {
        cures.push("Use --format grid if a line holds many words.".into());
    }
    if cures.is_empty() {
        cures.push("Put one word, made of letters, on each line.".into());
    }
    cures
}
