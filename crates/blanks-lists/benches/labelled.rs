//! Scores the reader on a folder of real files. Its `labels.tsv` has a header,
//! and then each file's name, source, number of entries, first entry and first
//! clue.
//!
//! `cargo bench -p blanks-lists --bench labelled -- FOLDER`

use std::collections::BTreeMap;
use std::error::Error;
use std::io::Write;
use std::path::PathBuf;

use blanks_core::alphabet::Lettering;
use blanks_core::lexicon::Admit;
use blanks_lists::{List, Options, read};

/// How a file should be read.
struct Label<'a> {
    entries: f64,
    entry: &'a str,
    /// How the first clue begins, if it was labelled.
    clue: &'a str,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().skip(1).find(|it| !it.starts_with("--"));
    let folder = PathBuf::from(folder.ok_or("give a folder of files")?);
    let labels = std::fs::read_to_string(folder.join("labels.tsv"))?;
    let options = Options { admit: Admit::Phrases, ..Options::default() };
    let mut out = std::io::stdout();
    let mut tally = BTreeMap::<&str, usize>::new();
    for line in labels.lines().skip(1) {
        let [file, _, entries, entry, clue] =
            Vec::from_iter(line.split('\t'))[..]
        else {
            return Err(format!("“{line}” does not have five cells").into());
        };
        let label = Label { entries: entries.parse()?, entry, clue };
        let (verdict, detail) =
            match read(&std::fs::read(folder.join(file))?, &options) {
                Ok(list) => (label.verdict(&list), describe(&list)),
                Err(why) => ("refused", why.to_string()),
            };
        if verdict != "right" {
            writeln!(out, "{file}: {verdict}: {detail}")?;
        }
        *tally.entry(verdict).or_default() += 1;
    }
    for (verdict, count) in tally {
        writeln!(out, "{count:>4} {verdict}")?;
    }
    Ok(())
}

impl Label<'_> {
    /// The count is approximate, since a few entries of any file are arguable.
    fn verdict(&self, list: &List) -> &'static str {
        let plain =
            |text: &str| Lettering::default().caseless(text).into_owned();
        let first = list.lexicon.entry(0);
        let texts = [first.written(), first.text()].map(plain);
        let is_right = texts.contains(&plain(self.entry))
            && plain(first.clue().unwrap_or(""))
                .starts_with(&plain(self.clue))
            && (0.9..=1.05)
                .contains(&(list.lexicon.len() as f64 / self.entries));
        match (is_right, list.report.warnings.is_empty()) {
            (true, true) => "right",
            (true, false) => "right but doubted",
            (false, false) => "wrong and doubted",
            (false, true) => "silently wrong",
        }
    }
}

fn describe(List { lexicon, report }: &List) -> String {
    let first = lexicon.entry(0);
    let doubts = Vec::from_iter(report.warnings.iter().map(|it| &*it.message));
    format!(
        "{} entries as {}, from {:?} = {:?}. {}",
        lexicon.len(),
        report.layout_text(),
        first.written(),
        first.clue().unwrap_or(""),
        doubts.join(" ")
    )
}
