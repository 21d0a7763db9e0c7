//! Reads a text in one form, and accounts for the matter around its entries.

use blanks_core::lexicon::Draft;

use super::form::Form;
use super::rewrite::{self, MOVED};
use super::sample::Sample;
use super::split::{Rows, Separator};
use super::trim::Trim;
use super::{lines, run_on};
use crate::intake::Intake;
use crate::shape::{
    is_comment, is_numbered_heading, is_prose, is_rule, section_name, trimmed,
};
use crate::table::{self, Row, RowSource};
use crate::{Layout, ReadError, Reason};

/// A text, and what is known of the matter around its entries.
#[derive(Clone, Copy)]
pub struct TypedList<'a> {
    text: &'a str,
    pub trim: Trim,
    /// The title nearest to the list.
    title: Option<&'a str>,
    /// The number of the last line above the list, or 0.
    last_title: usize,
    /// Whether it has headings and short entries, so that a sentence is not
    /// one of them.
    may_have_prose: bool,
    /// Whether a line that begins and ends in a letter may still hold a
    /// marker, a clue or a remark.
    may_hide_more: bool,
}

/// Reads a text, or its start, in one form.
pub fn read(
    text: &str,
    sample: &Sample,
    form: Form,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    let list = TypedList::new(text, sample, form, intake);
    let pairs = |text: String, intake: &mut Intake| {
        TypedList { text: &text, ..list }
            .read_rows(Separator::First("\t"), intake)
    };
    match form {
        Form::Lines => list.read_lines(intake),
        Form::RunOn(gaps) => run_on::read(&list, gaps, intake),
        Form::Split(separator) => list.read_rows(separator, intake),
        Form::Stacked => {
            pairs(rewrite::unstacked(text, list.last_title), intake)
        }
        Form::Labelled => {
            let (header, text) = rewrite::unlabelled(text);
            let rows = Rows::new(&text, Separator::Delimiter('\t'));
            intake.report.layout = Layout::Table;
            let table =
                RowSource { header: Some(header), ..RowSource::default() };
            table.read(rows.filter(|row| row.head() != MOVED), intake)
        }
        Form::Continued => pairs(rewrite::continued(text), intake),
        Form::Cards(side) => pairs(rewrite::cards(text, side), intake),
        Form::Board => TypedList { text: &text.replace(';', " "), ..list }
            .read_lines(intake),
    }
}

impl<'a> TypedList<'a> {
    fn new(
        text: &'a str,
        sample: &Sample<'a>,
        form: Form,
        intake: &mut Intake,
    ) -> Self {
        let last_title = sample.last_title(form, intake);
        let title = sample.lines.iter().rfind(|it| it.number <= last_title);
        let may_have_prose = form == Form::Lines && sample.may_have_prose();
        let may_hide_more = sample.trim.has_marker()
            || may_have_prose
            || title.is_some()
            || sample.has_headings()
            || memchr::memchr2(b'\t', b'#', text.as_bytes()).is_some();
        let trim = sample.trim;
        let title = title.map(|line| line.raw);
        Self { text, trim, title, last_title, may_have_prose, may_hide_more }
    }

    fn read_lines(&self, intake: &mut Intake) -> Result<(), ReadError> {
        self.each_line(intake, |number, line, intake| {
            intake.entry(number, self.draft(line))
        })
    }

    /// Passes on the lines that hold entries, and accounts for the others.
    pub fn each_line(
        &self,
        intake: &mut Intake,
        mut take: impl FnMut(usize, &'a str, &mut Intake) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let mut is_under_heading = true;
        for (number, line) in lines(self.text) {
            let line = trimmed(line);
            if !self.is_bare(line) && self.sets_aside(number, line, intake) {
                is_under_heading |= section_name(line).is_some();
            } else if self.may_have_prose
                && self.is_prose(line, is_under_heading)
            {
                intake.skip(number, line, Reason::Prose);
            } else {
                is_under_heading = false;
                take(number, line, intake)?;
            }
        }
        Ok(())
    }

    /// Accounts for a line if it holds no entry, and says whether it did.
    fn sets_aside(
        &self,
        number: usize,
        line: &str,
        intake: &mut Intake,
    ) -> bool {
        let is_trailer = self.trim.is_trailer(':') && line.ends_with(':');
        if line == MOVED {
        } else if line.is_empty() {
            intake.skip(number, line, Reason::Blank);
        } else if let Some(name) = section_name(line).filter(|_| !is_trailer) {
            intake.heading(number, line, name);
        } else if is_comment(line) {
            intake.skip(number, line, Reason::Comment);
        } else if is_rule(line) && (number <= self.last_title || line == "---")
        {
            intake.skip(number, line, Reason::Header);
        } else if number <= self.last_title {
            intake.skip(number, line, Reason::Title);
        } else if self.title.is_some_and(|it| is_sequel(it, line)) {
            intake.heading(number, line, line);
        } else {
            return false;
        }
        true
    }

    /// Among the entries, a long line must also end as a sentence does.
    fn is_prose(&self, line: &str, is_under_heading: bool) -> bool {
        self.trim.start(line) == line
            && is_prose(line)
            && (is_under_heading
                || self.trim.has_marker()
                || line.ends_with('.'))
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
        separator: Separator<'a>,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        let layout = separator.layout();
        intake.report.layout = layout;
        intake.report.separator = separator.name();
        let rows = Rows::new(self.text, separator).trimmed(self.trim);
        let rows = rows.filter(|row| row.head() != MOVED);
        let above = |row: &Row| row.number <= self.last_title;
        for row in rows.clone().take_while(above) {
            table::skip_title(&row, intake);
        }
        let table = RowSource {
            header: None,
            is_word_first: layout != Layout::Table,
            is_counted: layout == Layout::Counts,
            delimiter: separator.delimiter(),
        };
        table.read(rows.skip_while(above), intake)
    }
}

/// Whether a line heads a later part of a list that has this title, as
/// `Stage 2` does below `Stage 1`.
fn is_sequel(title: &str, line: &str) -> bool {
    let stem = |text| str::split_once(text, char::is_numeric).map(|it| it.0);
    let is_next = |it: &str| !it.is_empty() && stem(title) == Some(it);
    stem(line).is_some_and(|it| is_next(it) || is_numbered_heading(line))
}
