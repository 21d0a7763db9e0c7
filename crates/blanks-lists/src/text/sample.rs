//! The opening lines of a text, from which its layout is judged.

use super::form::Form;
use super::lines;
use super::run_on::{MARKS, reads_as_list};
use super::trim::Trim;
use crate::intake::Intake;
use crate::judge::SAMPLE;
use crate::report::excerpt;
use crate::shape::{
    self, is_comment, is_heading, is_rule, is_word, section_name, share,
    trimmed,
};

/// The most of a text that is tried in each form.
const MOST_BYTES: usize = 64 << 10;
const MOST_LINE_BYTES: usize = 2_000;

/// The most lines that may stand above a list without being part of it.
const MOST_TITLES: usize = 4;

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
    /// The blank line or rule just below it.
    pub below: Option<&'a str>,
}

pub struct Sample<'a> {
    pub lines: Vec<Line<'a>>,
    pub trim: Trim,
    /// How many lines are titles, whatever the layout.
    titles: usize,
    /// How many of them a blank line or a rule sets off.
    set_off: usize,
    has_headings: bool,
}

impl<'a> Sample<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut lines = first_lines(text);
        let raw: Vec<_> = lines.iter().map(|line| line.raw).collect();
        let trim = Trim::learn(&raw);
        for line in &mut lines {
            line.text = trim.line(line.raw);
        }
        let set_off = above_break(&lines);
        let titles =
            above_markers(&lines, trim).max(set_off).max(above_run_on(&lines));
        let has_headings = opening(text)
            .lines()
            .any(|it| section_name(trimmed(it)).is_some());
        Self { lines, trim, titles, set_off, has_headings }
    }

    pub fn has_headings(&self) -> bool {
        self.has_headings
    }

    /// Whether it has headings, and entries too short or too well marked for
    /// a sentence to be one.
    pub fn may_have_prose(&self) -> bool {
        let is_entry = |line: &Line| {
            shape::word_count(line.text) <= 2 || line.text != line.raw
        };
        self.has_headings && share(self.body(), is_entry) >= 0.6
    }

    /// The lines that are neither titles nor headings.
    pub fn body(&self) -> impl Iterator<Item = &Line<'a>> + Clone {
        self.lines[self.titles..]
            .iter()
            .filter(|line| section_name(line.text).is_none())
    }

    /// The number of the last line above the list, or 0.
    pub fn last_title(&self, form: Form, intake: &mut Intake) -> usize {
        let is_plain = form == Form::Lines;
        let titles = match self.titles {
            // A table finds the rest of its own titles.
            _ if matches!(form, Form::Split(it) if it.delimiter().is_some()) => {
                self.set_off
            }
            0 if is_plain => usize::from(self.has_bare_title(intake)),
            titles => titles,
        };
        let Some(title) = self.lines[..titles].last() else { return 0 };
        let is_ruled = title.below.is_some_and(is_rule);
        let is_plain_phrase = is_plain
            && intake.admits_phrases()
            && !(is_ruled
                || is_heading(title.text)
                || shape::names_a_list(title.text))
            && self.body().all(|line| line.text == line.raw)
            && (title.below.is_none()
                || share(self.body(), |it| is_word(it.text)) < 0.6);
        if is_plain_phrase {
            let message =
                format!("“{}” was read as a title.", excerpt(title.text));
            intake.doubt(message, "--format lines");
        }
        title.number + usize::from(is_ruled)
    }

    /// Whether a plain list's first line is a title with nothing to set it
    /// off. A lone word never is.
    fn has_bare_title(&self, intake: &mut Intake) -> bool {
        let [first, rest @ ..] = &self.lines[..] else { return false };
        let shown = excerpt(first.text);
        if is_word(first.text) {
            if crate::table::is_usual_name(first.text) && !rest.is_empty() {
                let message = format!(
                    "The first line, “{shown}”, was read as an entry, not as \
                     a header."
                );
                intake.doubt(message, format!("--column {shown}"));
            }
            return false;
        }
        let is_small = |line: &Line| {
            is_word(line.text) && shape::begins_in_lower_case(line.text)
        };
        let stands_out = shape::begins_in_upper_case(first.text)
            && shape::word_count(first.text) > 1
            && !first.text.ends_with(['!', '?', '.'])
            && rest.len() > 2
            && rest.iter().all(is_small);
        stands_out
            || (shape::names_a_list(first.text)
                && share(rest, |line| is_word(line.text)) > 0.6)
    }
}

/// The start of a text, which is all that is judged.
pub fn opening(text: &str) -> &str {
    let start = &text[..text.floor_char_boundary(MOST_BYTES)];
    let mut filled = lines(start).filter(|it| {
        !it.1.is_empty() && !is_comment(it.1) && it.1 != super::MOVED
    });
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
        } else if !is_comment(raw) && raw != super::MOVED {
            let is_indented = whole.starts_with(' ');
            kept.push(Line {
                number,
                whole: &whole[..end],
                raw,
                text: raw,
                is_indented,
                below: None,
            });
        }
    }
    kept
}

/// How many lines stand unmarked above a numbered or bulleted list.
fn above_markers(lines: &[Line], trim: Trim) -> usize {
    let is_marked = |line: &Line| trim.start(line.raw) != line.raw;
    let above = lines.iter().take_while(|line| !is_marked(line)).count();
    let listed = lines[above..].iter().filter(|line| {
        section_name(line.raw).is_none() && !shape::is_prose(line.raw)
            || is_marked(line)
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
        (is_underlined || !is_word(line.text)) && !shares_separator(line, next)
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

/// Whether one line stands above `cat, dog, emu`, as a count of titles.
fn above_run_on(lines: &[Line]) -> usize {
    let [first, second, ..] = lines else { return 0 };
    let is_title = !first.text.contains(MARKS)
        && !shape::begins_in_lower_case(first.text)
        && reads_as_list(second.text)
        && lines[2..].iter().all(|line| line.text.contains(MARKS));
    usize::from(is_title)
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
