//! `blanks words`: what a list holds.

use std::io::{self, Write};

use blanks_core::alphabet::Language;
use blanks_core::lexicon::Lexicon;
use blanks_core::wording::{counted, grouped, percent};
use blanks_lists::{Reason, SkipCounts, Statistics};
use serde::Serialize;

use super::chart::Chart;
use crate::files::FileReport;

/// Everything that `blanks words` says of a list.
#[derive(Serialize)]
pub struct Summary<'a> {
    name: &'a str,
    language: Option<Language>,
    #[serde(flatten)]
    statistics: Statistics,
    skipped: SkipCounts,
    files: &'a [FileReport],
}

/// Writes each entry, with a tab and its clue if it has one.
pub fn write_entries(
    lexicon: &Lexicon,
    out: &mut impl Write,
) -> io::Result<()> {
    lexicon.entries().try_for_each(|entry| match entry.clue() {
        Some(clue) => writeln!(out, "{}\t{clue}", entry.written()),
        None => writeln!(out, "{}", entry.written()),
    })
}

impl<'a> Summary<'a> {
    /// The summary of a list that was read from these files, if from any.
    pub fn of(
        name: &'a str,
        lexicon: &Lexicon,
        files: &'a [FileReport],
    ) -> Self {
        Self {
            name,
            language: lexicon.lettering().language,
            statistics: Statistics::of(lexicon),
            skipped: files.iter().map(|it| it.report.skipped).sum(),
            files,
        }
    }

    /// Writes it as text and charts.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_reading(out)?;
        let skips = self.skipped.iter().next().map(|_| self.skips());
        for chart in skips.into_iter().chain([self.letters(), self.lengths()])
        {
            writeln!(out)?;
            chart.write(out)?;
        }
        Ok(())
    }

    /// How each file was read, and the totals.
    fn write_reading(&self, out: &mut impl Write) -> io::Result<()> {
        let mut fact =
            |label: &str, value: &str| writeln!(out, "{label:<10}{value}");
        if self.files.is_empty() {
            fact("Pack", self.name)?;
        }
        for FileReport { file, report } in self.files {
            fact("File", file)?;
            report.encoding.iter().try_for_each(|it| fact("Encoding", it))?;
            fact("Layout", &report.layout_text())?;
            for (place, column) in report.columns.iter().enumerate() {
                fact(
                    if place == 0 { "Columns" } else { "" },
                    &column.to_string(),
                )?;
            }
        }
        fact(
            "Language",
            self.language.as_ref().map_or("not stated", Language::code),
        )?;
        fact("Entries", &self.total())
    }

    fn total(&self) -> String {
        let Statistics { words, clues, letters, .. } = &self.statistics;
        let all = letters.iter().map(|it| it.occurrences).sum();
        let mut total = format!(
            "{} ({} in all",
            number(*words),
            counted(all, "letter", "letters")
        );
        if *clues > 0 {
            total += &format!(", {}", counted(*clues, "clue", "clues"));
        }
        total + ")"
    }

    fn skips(&self) -> Chart {
        let mut chart = Chart::new(&["Skipped", "First"], &["Count"]);
        for (reason, count) in self.skipped.iter() {
            chart.row(
                [reason.label().into(), self.example(reason), number(count)],
                0,
            );
        }
        chart
    }

    fn example(&self, reason: Reason) -> String {
        let first =
            self.files.iter().find_map(|FileReport { report, .. }| {
                let skipped =
                    report.examples.iter().find(|it| it.reason == reason)?;
                let place =
                    format!("{} {}", report.layout.unit(), skipped.line);
                Some(match skipped.text.chars().count() {
                    1..=40 => format!("{place}: {}", skipped.text),
                    _ => place,
                })
            });
        first.unwrap_or_default()
    }

    fn letters(&self) -> Chart {
        let mut chart =
            Chart::new(&["Letter"], &["Times", "Entries", "Share"]);
        for it in &self.statistics.letters {
            let cells = [
                it.letter.to_string(),
                number(it.occurrences),
                number(it.words),
                self.share(it.words),
            ];
            chart.row(cells, it.occurrences);
        }
        chart
    }

    fn lengths(&self) -> Chart {
        let mut chart = Chart::new(&[], &["Length", "Entries", "Share"]);
        for it in &self.statistics.lengths {
            chart.row(
                [number(it.length), number(it.words), self.share(it.words)],
                it.words,
            );
        }
        chart
    }

    fn share(&self, words: usize) -> String {
        if words * 200 < self.statistics.words {
            "<1%".into()
        } else {
            percent(words as f64 / self.statistics.words as f64)
        }
    }
}

fn number(count: usize) -> String {
    grouped(count as u64)
}
