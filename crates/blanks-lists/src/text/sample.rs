//! The opening lines of a text, from which its layout is judged.

use super::form::Form;
use super::headings::Headings;
use super::lines;
use super::run_on::{MARKS, reads_as_list};
use super::trim::Trim;
use crate::intake::Intake;
use crate::judge::SAMPLE;
use crate::report::excerpt;
use crate::shape::{
    self, JOINS, begins_in_upper_case, is_comment, is_heading, is_rule,
    is_word, section_name, share, trimmed, word_count,
};

/// The most of a text that is tried in each form.
const MOST_BYTES: usize = 64 << 10;
const MOST_LINE_BYTES: usize = 2_000;

/// The most lines that may stand above a list without being part of it.
const MOST_TITLES: usize = 4;

/// The most entries that are typed for a week or a term.
const SHORT_LIST: usize = 60;

/// What divides a line in one layout or another.
const SEPARATORS: [char; 8] = ['\t', ',', ';', '|', ':', '=', '-', '–'];

/// A line with something on it, other than a comment or a rule.
pub struct Line<'a> {
    pub number: usize,
    pub whole: &'a str,
    /// As it stands, but for white space at its ends.
    pub raw: &'a str,
    /// Without its bullet, number or trailing separator.
    pub text: &'a str,
    pub is_indented: bool,
    /// Whether it has a bullet or a number.
    pub is_marked: bool,
    /// Whether it begins a block of lines.
    pub is_after_gap: bool,
    is_heading: bool,
    /// The blank line or rule just below it.
    pub below: Option<&'a str>,
}

pub struct Sample<'a> {
    pub lines: Vec<Line<'a>>,
    pub trim: Trim,
    headings: Headings,
    /// Whether most lines have a colon before a clue.
    has_colons: bool,
    /// How many lines stand above the list.
    titles: usize,
    /// How many headings have entries below them.
    parts: usize,
}

impl<'a> Sample<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut lines = first_lines(text);
        let raw = lines.iter().map(|it| it.raw).filter(|it| !is_comment(it));
        let trim = Trim::learn(&Vec::from_iter(raw));
        for line in &mut lines {
            line.text = trim.line(line.raw);
            line.is_marked = trim.start(line.raw) != line.raw;
        }
        let headings = Headings::learn(&lines);
        let has_colons = share(&lines, |it| it.text.contains(": ")) >= 0.5;
        let mut sample = Self {
            lines: Vec::new(),
            trim,
            headings,
            has_colons,
            titles: 0,
            parts: 0,
        };
        for line in &mut lines {
            line.is_heading =
                sample.heading(line.raw, line.is_after_gap).is_some();
        }
        let is_part = |two: &&[Line]| two[0].is_heading && !two[1].is_heading;
        sample.parts = lines.windows(2).filter(is_part).count();
        sample.titles = titles(&lines, sample.has_parts());
        Self { lines, ..sample }
    }

    /// The category that a line announces, if it is a heading. Among clues
    /// after colons, `cow:` only lacks its clue.
    pub fn heading<'l>(
        &self,
        line: &'l str,
        is_after_gap: bool,
    ) -> Option<&'l str> {
        let is_unclued = self.has_colons
            && !is_after_gap
            && shape::begins_in_lower_case(line);
        self.headings
            .name(line, is_after_gap, self.trim)
            .filter(|_| !is_unclued)
    }

    pub fn has_titles(&self) -> bool {
        self.lines[..self.titles].iter().any(|it| !it.is_heading)
    }

    pub fn has_headings(&self) -> bool {
        self.parts > 0
    }

    /// Whether headings divide it, so that none of them names the whole.
    pub fn has_parts(&self) -> bool {
        self.parts > 1
    }

    /// Whether it has headings, and entries too short or too well marked for
    /// a sentence to be one.
    pub fn may_have_prose(&self) -> bool {
        let is_entry = |it: &Line| it.is_marked || word_count(it.text) <= 2;
        self.has_headings() && share(self.body(), is_entry) >= 0.6
    }

    /// The lines that are neither titles nor headings.
    pub fn body(&self) -> impl Iterator<Item = &Line<'a>> + Clone {
        self.lines[self.titles..].iter().filter(|line| !line.is_heading)
    }

    /// The number of the last line above the list, or 0. A table finds its own.
    pub fn last_title(&self, form: Form, intake: &mut Intake) -> usize {
        if form == Form::Lines {
            self.doubt_the_top(intake);
        }
        let title = self.lines[..self.titles].last();
        let end =
            |it: &Line| it.number + usize::from(it.below.is_some_and(is_rule));
        title.filter(|_| !matches!(form, Form::Split(_))).map_or(0, end)
    }

    /// Warns of a title that could be an entry, or the other way round.
    fn doubt_the_top(&self, intake: &mut Intake) {
        let [first, rest @ ..] = &self.lines[..] else { return };
        let shown = excerpt(first.text);
        let is_like_a_title = self.has_parts()
            || first.below.is_some_and(is_rule)
            || shape::names_a_list(first.text)
            || self.body().any(|it| it.is_marked)
            || share(self.body(), |it| is_word(it.text)) >= 0.6;
        // `word` is a word too, which a short list may well have.
        let is_like_a_header = crate::table::is_usual_name(first.raw)
            && (begins_in_upper_case(first.raw) || rest.len() > SHORT_LIST);
        if self.has_titles() && !is_like_a_title && intake.admits_phrases() {
            let message = format!("“{shown}” was read as a title.");
            intake.doubt(message, "--format lines");
        } else if !self.has_titles() && is_like_a_header && !rest.is_empty() {
            let message = format!(
                "The first line, “{shown}”, was read as an entry, not as a \
                 header."
            );
            intake.doubt(message, format!("--column {shown}"));
        }
    }
}

/// The start of a text, which is all that is judged.
pub fn opening(text: &str) -> &str {
    let start = &text[..text.floor_char_boundary(MOST_BYTES)];
    let mut filled =
        lines(start).filter(|it| !it.1.is_empty() && !is_comment(it.1));
    let last = filled
        .nth(SAMPLE)
        .map(|(_, line)| line.as_ptr().addr() - start.as_ptr().addr());
    let whole = start
        .rfind('\n')
        .filter(|&at| start.len() < text.len() && at > MOST_BYTES / 2);
    let start = &start[..last.or(whole).unwrap_or(start.len())];
    // A long notice may stand above the list.
    if lines(start).all(|it| it.1.is_empty() || is_comment(it.1)) {
        &text[..text.floor_char_boundary(16 * MOST_BYTES)]
    } else {
        start
    }
}

fn first_lines(text: &str) -> Vec<Line<'_>> {
    let mut kept: Vec<Line> = Vec::new();
    for (number, whole) in lines(text) {
        let end = whole.floor_char_boundary(MOST_LINE_BYTES);
        let raw = trimmed(&whole[..end]);
        if raw.is_empty() || is_rule(raw) {
            if let Some(above) = kept.last_mut() {
                above.below.get_or_insert(raw);
            }
        } else if kept.len() == SAMPLE {
            break;
        } else if !is_comment(raw) || section_name(raw).is_some() {
            let is_indented = whole.starts_with(' ');
            kept.push(Line {
                number,
                whole: &whole[..end],
                raw,
                text: raw,
                is_indented,
                is_marked: false,
                is_after_gap: kept.last().is_none_or(|it| it.below.is_some()),
                is_heading: false,
                below: None,
            });
        }
    }
    kept
}

/// How many lines stand above a list.
fn titles(lines: &[Line], has_parts: bool) -> usize {
    let unmarked = above_break(lines).max(above_unlike(lines));
    let is_title =
        |it: &Line| !it.is_marked && !shape::begins_in_lower_case(it.text);
    let unmarked = match lines.iter().position(|it| it.is_heading) {
        Some(first @ ..=2)
            if has_parts && lines[..first].iter().all(is_title) =>
        {
            first
        }
        Some(first) => unmarked.min(first),
        None => unmarked,
    };
    unmarked.max(above_markers(lines))
}

/// How many lines stand unmarked above a numbered or bulleted list.
fn above_markers(lines: &[Line]) -> usize {
    let is_marked = |line: &Line| line.is_marked;
    let above = lines.iter().take_while(|line| !is_marked(line)).count();
    let listed = lines[above..].iter().filter(|line| {
        !line.is_heading && !shape::is_prose(line.raw) || is_marked(line)
    });
    let is_list = share(listed, is_marked) >= 0.8
        && above <= MOST_TITLES.min(lines.len() - above);
    // A numbered table's header is not numbered.
    let is_header = |line: &Line| {
        line.raw.contains(['\t', ',', ';', '|'])
            && shares_separator(line, &lines[above])
    };
    if is_list {
        lines[..above].iter().take_while(|l| !is_header(l)).count()
    } else {
        0
    }
}

/// How many lines are set off above the list by a blank line or a rule, and
/// do not look like its entries.
fn above_break(lines: &[Line]) -> usize {
    let Some(last) = lines.iter().position(|line| line.below.is_some()) else {
        return 0;
    };
    let (above, rest) = lines.split_at(last + 1);
    let Some(next) = rest.first() else { return 0 };
    let is_double_spaced = rest.len() > 1
        && share(&rest[..rest.len() - 1], |line| line.below.is_some()) > 0.4;
    let is_underlined = above[last].below.is_some_and(is_rule);
    let is_unlike = |line: &Line| {
        let is_grander = last == 0
            && begins_in_upper_case(line.text)
            && line.text.contains(char::is_numeric)
            && shape::begins_in_lower_case(next.text);
        (is_underlined || !is_word(line.text))
            && (is_grander || !shares_separator(line, next))
    };
    // Among phrases, only so much can be told from a blank line.
    let is_plausible = share(rest, |line| is_word(line.text)) > 0.6
        || above.iter().any(|line| shape::names_a_list(line.text))
        || (above.len() == 1 && (rest.len() > 1 || is_underlined));
    let is_title = above.len() <= MOST_TITLES
        && !is_double_spaced
        && is_plausible
        && above.iter().all(is_unlike);
    if is_title { above.len() } else { 0 }
}

/// Whether the first line is a title with nothing to set it off, as a count
/// of titles: `Spelling list 7` above words, or `Our pets` above lines that
/// all have more on them.
fn above_unlike(lines: &[Line]) -> usize {
    let [first, rest @ ..] = lines else { return 0 };
    let is_divided = |line: &Line| {
        line.text.contains(MARKS)
            || JOINS.iter().any(|it| line.text.contains(it))
    };
    let stem = first.text.split(SEPARATORS).next().unwrap_or_default();
    let is_named = shape::names_a_list(stem) && !is_word(first.text);
    let is_grander = rest.iter().all(|it| !begins_in_upper_case(it.text));
    let is_above_pairs = rest.iter().all(is_divided)
        && rest.first().is_some_and(|next| {
            reads_as_list(next.text)
                || rest.len() > 2 && is_grander && !is_word(first.text)
        });
    let is_title = if is_divided(first) {
        is_named && is_grander && rest.len() > 1 && !first.text.contains(MARKS)
    } else {
        is_above_pairs
            || is_named
                && share(rest, |it| is_word(it.text) || is_divided(it)) > 0.6
    };
    usize::from(is_title && !shape::begins_in_lower_case(first.text))
}

/// Whether a line may be an entry or a header, being divided like another.
fn shares_separator(one: &Line, other: &Line) -> bool {
    let is_counted = |line: &Line| super::split::counted(line.raw).is_some();
    let in_both = |&c: &char| one.raw.contains(c) && other.raw.contains(c);
    let is_alike = SEPARATORS.iter().any(in_both)
        || (is_counted(one) && is_counted(other));
    let head = one.raw.split(SEPARATORS).next().unwrap_or_default();
    let is_title = is_heading(one.raw) || shape::names_a_list(head);
    (is_alike && !is_title) || crate::table::is_header_line(one.raw)
}
