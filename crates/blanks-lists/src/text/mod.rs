//! Reads text that has no syntax of its own: lists as people type them.

mod evidence;
mod glossary;
mod run_on;
mod sample;
mod sniff;
mod split;
mod trim;

use blanks_core::lexicon::Draft;

use crate::intake::Intake;
use crate::shape::{
    is_comment, is_heading, is_numbered_heading, is_rule, trimmed,
};
use crate::table::{self, Row, Table};
use crate::{Format, Layout, ReadError, Reason};
use sample::Sample;
use sniff::Form;
pub use split::{Rows, Separator};
use trim::Trim;

/// Works out how a text is laid out, and reads it.
pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    if intake.options.format == Some(Format::Lines) {
        return lines(text).try_for_each(|(number, line)| {
            intake.entry(number, Draft::plain(line))
        });
    }
    if is_run_of_cards(text) {
        return read(&text.replace(';', "\n"), intake);
    }
    if let Some(code) = stated_language(text) {
        intake.state_language(code);
    }
    let sample = Sample::of(text);
    match glossary::plain(text, &sample, intake) {
        Some(plain) => read_sampled(&plain, &Sample::of(&plain), intake),
        None => read_sampled(text, &sample, intake),
    }
}

fn read_sampled(
    text: &str,
    sample: &Sample,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    let form = sniff::form(sample, intake);
    let last_title = sample.last_title(form == Form::Lines, intake);
    let may_hide_more = sample.trim.has_marker()
        || memchr::memchr2(b'\t', b'#', text.as_bytes()).is_some();
    let title = sample.lines.iter().rfind(|it| it.number <= last_title);
    let title = title.map(|line| line.raw);
    let page =
        Page { text, trim: sample.trim, title, last_title, may_hide_more };
    match form {
        Form::Lines => page.each_line(intake, |number, line, intake| {
            intake.entry(number, page.draft(line))
        }),
        Form::RunOn(gaps) => run_on::read(&page, gaps, intake),
        Form::Split(separator) => page.read_rows(separator, intake),
    }
}

/// Each line and its number. This is `str::lines`, but quicker on short ones.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let unended = (!text.ends_with('\n')).then_some(text.len());
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain(unended);
    let mut start = 0;
    (1..).zip(
        ends.map(move |end| {
            &text[std::mem::replace(&mut start, end + 1)..end]
        }),
    )
}

/// Whether the text is one line of `cat,purrs;dog,barks`: a Quizlet export
/// with semicolons between its rows.
fn is_run_of_cards(text: &str) -> bool {
    let line = text.trim().trim_end_matches(';');
    let has_two_sides = |card: &str| {
        let sides = card.trim().split_once(['\t', ',']);
        sides.is_some_and(|(_, back)| back.starts_with(|c| c != ' '))
    };
    !line.contains('\n')
        && line.contains(';')
        && line.split(';').all(has_two_sides)
}

/// The code in an opening comment such as `# language: es`.
fn stated_language(text: &str) -> Option<&str> {
    let opening = text.trim_start().lines().take(20);
    opening.map_while(|line| line.strip_prefix('#')).find_map(|comment| {
        let (key, code) = comment.split_once([':', '='])?;
        crate::forms::is_language_key(key).then_some(code)
    })
}

/// Whether a line heads a later part of a list that has this title, as
/// `Level 2` does below `Level 1`.
fn is_sequel(title: &str, line: &str) -> bool {
    let stem = |text| str::split_once(text, char::is_numeric).map(|it| it.0);
    let is_next = |it: &str| !it.is_empty() && stem(title) == Some(it);
    stem(line).is_some_and(|it| is_next(it) || is_numbered_heading(line))
}

/// A text, and what is known of the matter around its entries.
struct Page<'a> {
    text: &'a str,
    trim: Trim,
    /// The title nearest to the list.
    title: Option<&'a str>,
    /// The number of the last line above the list, or 0.
    last_title: usize,
    /// Whether a line that begins and ends in a letter may still hold a
    /// marker, a clue or a remark.
    may_hide_more: bool,
}

impl<'a> Page<'a> {
    /// Passes on the lines that hold entries, and accounts for the others.
    fn each_line(
        &self,
        intake: &mut Intake,
        mut take: impl FnMut(usize, &'a str, &mut Intake) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        for (number, line) in lines(self.text) {
            let line = trimmed(line);
            if line.is_empty() {
                intake.skip(number, line, Reason::Blank);
            } else if is_comment(line) {
                intake.skip(number, line, Reason::Comment);
            } else if is_heading(line) && !self.trim.is_trailer(':') {
                intake.heading(number, line);
            } else if number <= self.last_title && is_rule(line) {
                intake.skip(number, line, Reason::Header);
            } else if number <= self.last_title {
                intake.skip(number, line, Reason::Title);
            } else if self.title.is_some_and(|it| is_sequel(it, line)) {
                intake.heading(number, line);
            } else {
                take(number, line, intake)?;
            }
        }
        Ok(())
    }

    /// Whether a line plainly has nothing to trim, judged without a loop.
    #[inline]
    fn is_bare(&self, line: &str) -> bool {
        let ends = line.as_bytes().first().zip(line.as_bytes().last());
        !self.may_hide_more
            && ends.is_some_and(|(first, last)| {
                first.is_ascii_alphabetic() && last.is_ascii_alphabetic()
            })
    }

    /// The entry on a line of a plain list. A tab is never part of one, so
    /// it brings a clue even if the sample had none.
    #[inline]
    fn draft(&self, line: &'a str) -> Draft<'a> {
        if self.is_bare(line) {
            return Draft::plain(line);
        }
        let entry = self.trim.entry(line);
        match entry.split_once('\t') {
            Some((text, clue)) => {
                Draft { clue: Some(clue), ..Draft::plain(text) }
            }
            None => Draft::plain(entry),
        }
    }

    fn read_rows(
        &self,
        separator: Separator,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        intake.report.layout = separator.layout();
        intake.report.separator = separator.name();
        let rows = Rows::new(self.text, separator).trimmed(self.trim);
        let above = |row: &Row| row.number <= self.last_title;
        for row in rows.clone().take_while(above) {
            table::skip_title(&row, intake);
        }
        let table = Table {
            header: None,
            is_word_first: intake.report.layout != Layout::Table,
            delimiter: separator.delimiter(),
        };
        table.read(rows.skip_while(above), intake)
    }
}
