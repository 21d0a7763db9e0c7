//! Reads a text in one form, and accounts for the matter around its entries.

use blanks_core::lexicon::Draft;

use super::form::Form;
use super::sample::Sample;
use super::split::{Rows, Separator};
use super::{cards, lines, run_on};
use crate::intake::Intake;
use crate::shape::{
    is_comment, is_prose, is_rule, names_only_a_list, trimmed,
};
use crate::table::{Row, RowSource};
use crate::{Layout, ReadError, Reason};

/// A text, and what is known of the matter around its entries.
pub struct TypedList<'a> {
    text: &'a str,
    pub sample: &'a Sample<'a>,
    /// The number of the last line above the list, or 0.
    last_title: usize,
    /// Whether it has headings and short entries, so that a sentence is not
    /// one of them.
    may_have_prose: bool,
    /// Whether a line that begins and ends in a letter may still hold a
    /// marker, a heading, a clue or a remark.
    may_hide_more: bool,
}

/// What one line is.
enum Part<'a> {
    Entry,
    Heading(&'a str),
    Aside(Reason),
}

/// Reads a text, or its start, in one form.
pub fn read(
    text: &str,
    sample: &Sample,
    form: Form,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    let list = TypedList::new(text, sample, form, intake);
    (intake.report.layout, intake.report.separator) = form.layout();
    let pairs = RowSource { is_word_first: true, ..RowSource::default() };
    let tabbed = || list.rows(Separator::First("\t"));
    match form {
        Form::Lines => list.each_line(intake, |number, line, intake| {
            intake.entry(number, list.draft(line))
        }),
        Form::Board => list.each_line(intake, |number, line, intake| {
            intake.entry(number, list.draft(&line.replace(';', " ")))
        }),
        Form::RunOn(gaps) => run_on::read(&list, gaps, intake),
        Form::Clued(join) => RowSource { is_parsed: true, ..pairs }
            .read(list.rows(Separator::Join(join)), intake),
        Form::Split(separator) => list.read_table(separator, intake),
        Form::Stacked => {
            pairs.read(cards::stacked(tabbed()).into_iter(), intake)
        }
        Form::Continued => {
            pairs.read(cards::continued(tabbed()).into_iter(), intake)
        }
        Form::Cards(side) => {
            pairs.read(cards::along_a_line(text, side).into_iter(), intake)
        }
        Form::Labelled => {
            let lines = Rows::new(text, cards::LABEL).trimmed(sample.trim);
            let (header, rows) = cards::labelled(lines);
            RowSource { header: Some(header), ..RowSource::default() }
                .read(rows.into_iter(), intake)
        }
    }
}

impl<'a> TypedList<'a> {
    fn new(
        text: &'a str,
        sample: &'a Sample<'a>,
        form: Form,
        intake: &mut Intake,
    ) -> Self {
        let last_title = sample.last_title(form, intake);
        let may_have_prose = form == Form::Lines && sample.may_have_prose();
        let may_hide_more = sample.trim.has_marker()
            || last_title > 0
            || sample.has_headings()
            || memchr::memchr2(b'\t', b'#', text.as_bytes()).is_some();
        Self { text, sample, last_title, may_have_prose, may_hide_more }
    }

    /// Passes on the lines that hold entries, and accounts for the others.
    pub fn each_line(
        &self,
        intake: &mut Intake,
        mut take: impl FnMut(usize, &'a str, &mut Intake) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        for (number, line, part) in self.parts() {
            match part {
                Part::Entry => take(number, line, intake)?,
                Part::Heading(name) => intake.category(number, line, name),
                Part::Aside(reason) => intake.skip(number, line, reason),
            }
        }
        Ok(())
    }

    /// Each line, with its number and what it is.
    fn parts(
        &self,
    ) -> impl Iterator<Item = (usize, &'a str, Part<'a>)> + Clone {
        let mut is_after_gap = true;
        let mut is_under_heading = true;
        lines(self.text).map(move |(number, line)| {
            let line = trimmed(line);
            let part = match self.part(number, line, is_after_gap) {
                Part::Entry if self.is_prose(line, is_under_heading) => {
                    Part::Aside(Reason::Prose)
                }
                part => part,
            };
            is_after_gap = matches!(part, Part::Aside(_));
            is_under_heading = is_after_gap && is_under_heading
                || matches!(part, Part::Heading(_));
            (number, line, part)
        })
    }

    #[inline]
    fn part(
        &self,
        number: usize,
        line: &'a str,
        is_after_gap: bool,
    ) -> Part<'a> {
        let is_above = number <= self.last_title;
        if self.is_bare(line) {
            Part::Entry
        } else if line.is_empty() {
            Part::Aside(Reason::Blank)
        } else if let Some(name) = self.sample.heading(line, is_after_gap) {
            if self.sample.has_parts() || !names_only_a_list(name) {
                Part::Heading(name)
            } else {
                Part::Aside(Reason::Title)
            }
        } else if is_comment(line) {
            Part::Aside(Reason::Comment)
        } else if is_rule(line) && (is_above || line == "---") {
            Part::Aside(Reason::Header)
        } else if is_above {
            Part::Aside(Reason::Title)
        } else {
            Part::Entry
        }
    }

    /// Among the entries, a long line must also end as a sentence does.
    fn is_prose(&self, line: &str, is_under_heading: bool) -> bool {
        let trim = self.sample.trim;
        self.may_have_prose
            && trim.start(line) == line
            && is_prose(line)
            && !line.starts_with(char::is_lowercase)
            && (is_under_heading || trim.has_marker() || line.ends_with('.'))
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
    fn draft<'l>(&self, line: &'l str) -> Draft<'l> {
        if self.is_bare(line) {
            return Draft::plain(line);
        }
        let entry = self.sample.trim.entry(line);
        match entry.split_once('\t') {
            Some((text, clue)) => {
                Draft { clue: Some(clue), ..Draft::plain(text) }
            }
            None => Draft::plain(entry),
        }
    }

    /// A row for each line, with its entry divided into cells.
    fn rows(
        &self,
        separator: Separator<'a>,
    ) -> impl Iterator<Item = Row<'a>> + Clone {
        self.parts().map(move |(number, line, part)| {
            let whole = |text: &'a str| {
                let mut row = Row::new(number);
                row.put(0, text.into());
                row
            };
            match part {
                Part::Entry => {
                    separator.row(number, self.sample.trim.line(line))
                }
                Part::Heading(name) => Row { is_heading: true, ..whole(name) },
                Part::Aside(reason) => {
                    Row { reason: Some(reason), ..whole(line) }
                }
            }
        })
    }

    /// A quoted cell may go on over several lines.
    fn read_table(
        &self,
        separator: Separator<'a>,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        let layout = separator.layout();
        let table = RowSource {
            is_word_first: layout != Layout::Table,
            is_counted: layout == Layout::Counts,
            delimiter: separator.delimiter(),
            ..RowSource::default()
        };
        if table.delimiter.is_some() {
            let rows =
                Rows::new(self.text, separator).trimmed(self.sample.trim);
            table.read(rows, intake)
        } else {
            table.read(self.rows(separator), intake)
        }
    }
}
