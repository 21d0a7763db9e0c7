//! The lines of a text, or the paragraphs of a document.

use crate::Reason;
use crate::row::{Kind, Row, is_unfilled};
use crate::shape::{is_comment, is_rule, section_name, trimmed};

/// One line, and what is known of it so far.
#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    pub number: usize,
    /// As it stands, but for white space at its ends.
    pub raw: &'a str,
    /// Without its bullet, number or trailing separator; a heading's name.
    pub text: &'a str,
    /// All from its start on, over which a quoted cell may run.
    pub onward: &'a str,
    /// A clue that a document's markup has already parted from it.
    pub clue: Option<&'a str>,
    pub kind: Kind,
    /// Whether it has a bullet or a number.
    pub is_marked: bool,
    /// Whether it begins a block of lines.
    pub is_after_gap: bool,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, whole: &'a str) -> Self {
        let raw = trimmed(whole);
        let kind = if raw.split([',', ';', '\t']).all(is_unfilled) {
            Kind::Aside(Reason::Blank)
        } else if is_rule(raw) || raw.starts_with("sep=") {
            Kind::Aside(Reason::Header)
        } else if is_comment(raw) && section_name(raw).is_none() {
            Kind::Aside(Reason::Comment)
        } else {
            Kind::Listed
        };
        Self { number, raw, text: raw, onward: whole, kind, ..Self::default() }
    }

    /// Whether it is an entry's, a heading or a title.
    pub fn is_shown(&self) -> bool {
        matches!(
            self.kind,
            Kind::Listed | Kind::Heading | Kind::Aside(Reason::Title)
        )
    }

    /// It as one cell, with any clue that it came with.
    pub fn whole(&self, text: &'a str) -> Row<'a> {
        self.becoming(Row::of(0, [text].into_iter().chain(self.clue)))
    }

    /// Some cells as this line's.
    pub fn becoming(&self, row: Row<'a>) -> Row<'a> {
        let Self { number, kind, is_marked, .. } = *self;
        Row { number, kind, is_marked, ..row }
    }
}

/// The lines of a text.
pub fn of(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    numbered(text).map(|(number, line)| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        Line { onward: &text[start..], ..Line::new(number, line) }
    })
}

/// Notes which lines begin a block.
pub fn spaced<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
) -> impl Iterator<Item = Line<'a>> + Clone {
    let mut last = None;
    lines.map(move |line| {
        let is_after_gap = last.is_none_or(|last| line.number > last + 1);
        last = line.is_shown().then_some(line.number).or(last);
        Line { is_after_gap, ..line }
    })
}

/// Each line and its number. This is `str::lines`, but quicker on short ones.
pub fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let unended = (!text.ends_with('\n')).then_some(text.len());
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain(unended);
    let mut start = 0;
    (1..).zip(
        ends.map(move |end| {
            &text[std::mem::replace(&mut start, end + 1)..end]
        }),
    )
}
