//! Reads a list and writes it out again in a form that is easy to compare.

// Each test file is its own crate, and uses only part of this module.
#![allow(dead_code)]

pub mod archives;

use blanks_core::lexicon::{Admit, Entry};
use blanks_lists::{List, Options, read};

pub fn words() -> Options {
    Options::default()
}

pub fn phrases() -> Options {
    Options { admit: Admit::Phrases, ..words() }
}

pub fn list(bytes: impl AsRef<[u8]>, options: &Options) -> List {
    let bytes = bytes.as_ref();
    read(bytes, options).unwrap_or_else(|error| {
        panic!("{:?}: {error}", String::from_utf8_lossy(bytes))
    })
}

/// The entries as `cat=purrs@Pets / dog`, for entry, clue and category.
pub fn shown(list: &List) -> String {
    let show = |entry: Entry| {
        let clue = entry.clue().map(|it| format!("={it}"));
        let category = entry.category().map(|it| format!("@{it}"));
        [Some(entry.written().into()), clue, category]
            .into_iter()
            .flatten()
            .collect::<String>()
    };
    list.lexicon.entries().map(show).collect::<Vec<_>>().join(" / ")
}

pub fn refusal(bytes: impl AsRef<[u8]>, options: &Options) -> String {
    read(bytes.as_ref(), options)
        .map(|list| shown(&list))
        .unwrap_err()
        .to_string()
}

/// Asserts what each file gives under each of the options, and the option
/// that its warning names: "" for no warning.
#[track_caller]
pub fn check(options: &[Options], cases: &[(&str, &str, &str)]) {
    let mut faults = Vec::new();
    for &(file, wanted, option) in cases {
        for options in options {
            let got = read(file.as_bytes(), options).map(|list| {
                let warning = list.report.warnings.first();
                let named = warning.and_then(|it| it.option.clone());
                (shown(&list), named.unwrap_or_default())
            });
            let got = got.map_err(|error| error.to_string());
            if got != Ok((wanted.into(), option.into())) {
                faults
                    .push(format!("{file:?} as {:?}: {got:?}", options.admit));
            }
        }
    }
    assert!(faults.is_empty(), "misread:\n{}", faults.join("\n"));
}

/// Asserts that every file gives these entries with no warning, whether or
/// not phrases are admitted.
#[track_caller]
pub fn all_give(wanted: &str, files: &[&str]) {
    let cases: Vec<_> = files.iter().map(|&file| (file, wanted, "")).collect();
    check(&[words(), phrases()], &cases);
}
