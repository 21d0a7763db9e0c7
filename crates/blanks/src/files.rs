//! Fetches the bytes of the user's lists, and says how their reading went.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use blanks_core::alphabet::clean;
use blanks_core::lexicon::Lexicon;
use blanks_lists::{
    MAX_BYTES, Options, ReadError, Reader, Report, SkipCounts, Skipped,
};
use serde::Serialize;

use crate::output::notice;

/// Hears of each skipped line, and the name of its file.
pub type Watcher<'a> = &'a dyn Fn(&str, &Skipped);

/// How one of the user's files was read.
#[derive(Serialize)]
pub struct FileReport {
    /// The file as the user named it.
    pub file: String,
    /// What was found in it.
    #[serde(flatten)]
    pub report: Report,
}

/// Reads the files as one list. An error names the file at fault.
pub fn read(
    paths: &[PathBuf],
    options: &Options,
    watcher: Option<Watcher>,
) -> Result<(Lexicon, Vec<FileReport>)> {
    let mut reader = Reader::new(options);
    let mut reports = Vec::new();
    for path in paths {
        let file = typed_name(path);
        if let Some(watcher) = watcher {
            let file = file.clone();
            reader.watch(move |skipped| watcher(&file, skipped));
        }
        let report = fetch(path).and_then(|bytes| Ok(reader.read(&bytes)?));
        reports
            .push(FileReport { report: report.context(file.clone())?, file });
    }
    Ok((reader.finish(), reports))
}

/// A name for the files together, without their folders.
pub fn short_name(paths: &[PathBuf]) -> String {
    let name =
        |path: &PathBuf| typed_name(path.file_name().map_or(path, Path::new));
    paths.iter().map(name).collect::<Vec<_>>().join(" + ")
}

/// The files' full paths, by which a saved game finds them again.
pub fn full_names(paths: &[PathBuf]) -> Vec<String> {
    let full = |path: &PathBuf| {
        let full = path.canonicalize().unwrap_or_else(|_| path.clone());
        full.to_string_lossy().into_owned()
    };
    paths.iter().map(full).collect()
}

/// Tells the user of every guess that could have gone another way.
pub fn announce_warnings(reports: &[FileReport]) {
    for FileReport { file, report } in reports {
        for warning in &report.warnings {
            notice(format_args!("{file}: {warning}"));
        }
    }
}

/// Counts, in one notice, whatever was skipped.
pub fn announce_skips(reports: &[FileReport]) {
    let skipped: SkipCounts = reports.iter().map(|it| it.report.skipped).sum();
    let Some(summary) = skipped.summary() else { return };
    let files: Vec<_> = reports.iter().map(|it| &*it.file).collect();
    let cure = if reports.iter().any(|it| it.report.needs_phrases) {
        ", and --phrases allows spaces, digits and punctuation"
    } else {
        ""
    };
    notice(format_args!(
        "{}: skipped {summary}. `blanks words --skipped` lists them{cure}.",
        files.join(", ")
    ));
}

fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn typed_name(path: &Path) -> String {
    let name = path.to_string_lossy();
    match is_standard_input(path) {
        true => "standard input".into(),
        false if name.contains(char::is_control) => clean(&name).into(),
        false => name.into(),
    }
}

/// A file's bytes, but never more than it takes to see that it is too large.
fn fetch(path: &Path) -> Result<Vec<u8>> {
    if is_standard_input(path) {
        return bounded(io::stdin().lock(), 0);
    }
    if path.is_dir() {
        bail!("it is a folder. Name a file inside it.");
    }
    let file = File::open(path).map_err(explained)?;
    let size = file.metadata().map_or(0, |it| it.len());
    if size > MAX_BYTES as u64 {
        bail!(ReadError::TooLarge);
    }
    bounded(file, size as usize)
}

fn bounded(input: impl Read, expected: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected);
    input
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(explained)?;
    Ok(bytes)
}

fn explained(error: io::Error) -> anyhow::Error {
    match error.kind() {
        ErrorKind::NotFound => {
            anyhow!("there is no such file. Check its name and folder.")
        }
        ErrorKind::PermissionDenied => {
            anyhow!("you do not have permission to read it.")
        }
        _ => anyhow!("it cannot be read: {error}."),
    }
}
