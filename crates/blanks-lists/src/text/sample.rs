//! The opening lines of a text, and what they show of all its lines: their
//! trimmings, headings and titles.

use super::form::Form;
use super::headings::Headings;
use super::line::{self, Line};
use super::split::Separator;
use super::trim::Trim;
use crate::Reason;
use crate::judge::SAMPLE;
use crate::row::{Kind, Row};
use crate::shape::{begins_in_lower_case, names_only_a_list, share};
use crate::titles::Titles;

/// So much of a line shows its form.
const MOST_LINE_BYTES: usize = 2_000;

pub struct Sample<'a> {
    /// Its first lines but the blank ones and comments, each as what it is.
    pub lines: Vec<Line<'a>>,
    pub trim: Trim,
    pub titles: Titles,
    headings: Headings,
    /// Whether most lines have a colon before a clue.
    has_colons: bool,
    /// Whether headings divide it, so that none of them names the whole.
    pub has_parts: bool,
}

impl<'a> Sample<'a> {
    pub fn of(lines: impl Iterator<Item = Line<'a>> + Clone) -> Self {
        let is_kept = |it: &Line| {
            it.is_shown() || it.kind == Kind::Aside(Reason::Header)
        };
        let lines = line::spaced(lines).filter(is_kept).take(SAMPLE);
        let lines = Vec::from_iter(lines.map(shortened));
        let shown = lines.iter().filter(|it| it.is_shown());
        let trim =
            Trim::learn(&Vec::from_iter(shown.clone().map(|it| it.raw)));
        let shown = Vec::from_iter(shown.map(|it| trim.apply(*it)));
        let mut sample = Self {
            lines: Vec::new(),
            trim,
            titles: Titles::default(),
            headings: Headings::learn(&shown),
            has_colons: share(&shown, |it| it.text.contains(": ")) >= 0.5,
            has_parts: true,
        };
        let kinds =
            Vec::from_iter(shown.iter().map(|it| sample.sort(*it).kind));
        let parts =
            kinds.windows(2).filter(|it| *it == [Kind::Heading, Kind::Listed]);
        sample.has_parts = parts.count() > 1;
        let rows =
            lines.iter().map(|it| Separator::Any.row(&sample.sort(*it)));
        sample.titles = Titles::of(&Vec::from_iter(rows));
        sample.lines = lines.iter().map(|it| sample.sort(*it)).collect();
        sample
    }

    /// The sampled lines that hold entries.
    pub fn body(&self) -> impl Iterator<Item = &Line<'a>> + Clone {
        self.lines.iter().filter(|it| it.kind == Kind::Listed)
    }

    /// Whether a line that begins and ends in a letter is only an entry.
    pub fn is_bare(&self) -> bool {
        !self.trim.has_marker()
            && self.lines.iter().all(|it| it.kind == Kind::Listed)
    }

    /// The rows that a form makes of any lines of the text.
    pub fn rows<'s>(
        &'s self,
        form: Form<'a>,
        lines: impl Iterator<Item = Line<'a>> + Clone + 's,
    ) -> impl Iterator<Item = Row<'a>> + 's {
        form.rows(self.trim, line::spaced(lines).map(|it| self.sort(it)))
    }

    /// Says what a line is.
    fn sort<'l>(&self, line: Line<'l>) -> Line<'l> {
        let title = Line { kind: Kind::Aside(Reason::Title), ..line };
        let name = match line.kind {
            Kind::Aside(_) => return line,
            Kind::Heading => Some(line.raw.trim_end_matches(':')),
            Kind::Listed => self.heading(&line),
        };
        match name {
            _ if self.titles.numbers.contains(&line.number) => title,
            Some(name) if names_only_a_list(name) && !self.has_parts => title,
            Some(text) => Line { kind: Kind::Heading, text, ..line },
            None => self.trim.apply(line),
        }
    }

    /// Among clues after colons, `cow:` only lacks its clue.
    fn heading<'l>(&self, line: &Line<'l>) -> Option<&'l str> {
        let is_unclued = self.has_colons
            && !line.is_after_gap
            && begins_in_lower_case(line.raw);
        let is_entry = is_unclued || line.is_marked || line.clue.is_some();
        self.headings.name(line, self.trim).filter(|_| !is_entry)
    }
}

fn shortened(line: Line<'_>) -> Line<'_> {
    fn start(text: &str, most: usize) -> &str {
        &text[..text.floor_char_boundary(most)]
    }
    let raw = start(line.raw, MOST_LINE_BYTES);
    let onward = start(line.onward, 4 * MOST_LINE_BYTES);
    Line { raw, text: raw, onward, ..line }
}
