//! What surrounds the entries of a typed list: bullets, numbers, quotes and
//! trailing separators.

use super::line::Line;
use crate::shape::{
    counts_up, is_mark, is_prose, section_name, share, trimmed, without_strays,
};

/// Bullets that can be nothing else. The last two are Word's own.
const BULLETS: &str = "•·‣◦▪▫●○■□◆◇►▶➢➤☐☑✓✔★・\u{f0b7}\u{f0a7}";

/// Signs that are bullets when a space follows, or when most lines have one.
const SIGNS: [char; 7] = ['-', '*', '+', '–', '—', '>', '→'];

const TRAILERS: [char; 7] = [',', ';', '|', ':', '，', '、', '،'];

/// The trimmings that one list uses. Each is judged over the whole list, so
/// that `101 Dalmatians` and `J. Smith` keep their beginnings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trim {
    marker: Option<Marker>,
    trailer: Option<char>,
    quote: Option<char>,
}

#[derive(Clone, Copy, Debug)]
enum Marker {
    /// `1.`, `1)`, `(1)`, `1 -`, `#1`
    Number,
    /// `1 cat`, or with any other mark between: `1 | cat`.
    BareNumber,
    /// `a)`, `iv.`, and Word's `o` before a tab.
    Letter,
    /// `-cat`
    Sign,
}

impl Trim {
    pub fn learn(lines: &[&str]) -> Self {
        let is_usual = |test: &dyn Fn(&str) -> bool| {
            share(lines, |line| test(line)) >= 0.5
        };
        let trailer = TRAILERS.into_iter().find(|&c| match c {
            // On only half the lines, these are headings.
            ':' => share(lines, |line| line.ends_with(c)) > 0.9,
            _ => is_usual(&|line| line.ends_with(c)),
        });
        let mut trim =
            Self { marker: Marker::learn(lines), trailer, quote: None };
        trim.quote = ['"', '\'']
            .into_iter()
            .find(|&c| is_usual(&|line| inside(trim.line(line), c).is_some()));
        trim
    }

    pub fn has_marker(self) -> bool {
        self.marker.is_some()
    }

    pub fn is_trailer(self, c: char) -> bool {
        self.trailer == Some(c)
    }

    /// A line with its text trimmed, which knows whether it was marked.
    pub fn apply(self, line: Line<'_>) -> Line<'_> {
        let is_marked = line.is_marked || self.start(line.raw) != line.raw;
        Line { text: self.line(line.raw), is_marked, ..line }
    }

    /// A line without its bullet or number.
    pub fn start(self, line: &str) -> &str {
        let line = after_bullet(line).unwrap_or(line);
        self.marker.and_then(|marker| marker.strip(line)).unwrap_or(line)
    }

    /// A line without its bullet, number or trailing separator.
    fn line(self, line: &str) -> &str {
        let line = self.start(line);
        match self.trailer {
            Some(c) => line.trim_end_matches([c, ' ']),
            None => line,
        }
    }

    /// The entry on a line that holds only one.
    pub fn entry(self, line: &str) -> &str {
        let line = self.line(without_remark(line));
        // A spreadsheet saving one column quotes just the cells with commas.
        let quote = self.quote.or(line.contains(',').then_some('"'));
        let entry =
            quote.and_then(|quote| inside(line, quote)).unwrap_or(line);
        if self.is_trailer(',') { without_strays(entry) } else { entry }
    }
}

impl Marker {
    fn learn(lines: &[&str]) -> Option<Self> {
        let is_numbered = lines.iter().any(|line| line.starts_with('1'));
        let is_aside = |line: &str| {
            section_name(line).is_some()
                || (is_numbered
                    && line.starts_with(char::is_uppercase)
                    && is_prose(line))
        };
        let listed = || lines.iter().filter(|line| !is_aside(line));
        let usage =
            |it: Self| share(listed(), |line| it.strip(line).is_some());
        let bare = listed().filter(|l| Self::BareNumber.strip(l).is_some());
        let numbers: Vec<f32> = bare
            .filter_map(|line| {
                line.split(|c: char| !c.is_numeric()).next()?.parse().ok()
            })
            .collect();
        let begins = |start| listed().any(|line| line.starts_with(start));
        let is_lettered =
            ["a", "A", "(a", "i", "I", "o\t"].into_iter().any(begins)
                && ["b", "B", "(b", "ii", "II", "o\t"].into_iter().any(begins);
        [
            (Self::Number, usage(Self::Number) >= 0.4),
            (
                Self::BareNumber,
                usage(Self::BareNumber) >= 0.6 && counts_up(&numbers),
            ),
            (Self::Letter, usage(Self::Letter) >= 0.6 && is_lettered),
            (Self::Sign, usage(Self::Sign) >= 0.6),
        ]
        .into_iter()
        .find_map(|(marker, is_used)| is_used.then_some(marker))
    }

    fn strip(self, line: &str) -> Option<&str> {
        let rest = match self {
            Self::Number => after_number(line)?,
            Self::BareNumber => {
                let rest = after_digits(line)?;
                let entry = rest.trim_start().trim_start_matches(is_mark);
                Some(entry).filter(|it| it.len() < rest.len())?
            }
            Self::Letter => after_letter(line)?,
            Self::Sign if line.starts_with("**") => return None,
            Self::Sign => line.strip_prefix(SIGNS)?,
        };
        Some(trimmed(rest))
    }
}

/// Whether a piece of a line is only a bullet or a number such as `3.`.
pub fn is_marker(piece: &str) -> bool {
    after_number(piece) == Some("")
        || piece.chars().all(|c| BULLETS.contains(c) || SIGNS.contains(&c))
}

fn after_bullet(line: &str) -> Option<&str> {
    let after_sign =
        || line.strip_prefix(SIGNS)?.strip_prefix(char::is_whitespace);
    let rest =
        line.strip_prefix(|c| BULLETS.contains(c)).or_else(after_sign)?;
    let rest = trimmed(rest);
    let mut boxes = ["[ ] ", "[x] "].into_iter();
    Some(boxes.find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest))
}

fn after_digits(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(char::is_numeric);
    (rest.len() < line.len()).then_some(rest)
}

fn after_number(line: &str) -> Option<&str> {
    const ENDS: [char; 7] = ['.', ')', ']', ':', '、', '．', '）'];
    let rest = after_digits(line.trim_start_matches(['(', '[', '#']))?;
    let after_dash = || {
        let rest = rest.trim_start().strip_prefix(['-', '–'])?;
        rest.strip_prefix(char::is_whitespace)
    };
    let after_end = rest.strip_prefix(ENDS);
    let rest = after_end
        .map(|rest| rest.trim_start_matches([')', '-']))
        .or_else(after_dash)
        .or(line.starts_with('#').then_some(rest))?;
    // 3.14 and 10:30 are not the numbers of items.
    let is_longer =
        after_end.is_some_and(|it| it.starts_with(char::is_numeric));
    (!is_longer).then_some(rest)
}

fn after_letter(line: &str) -> Option<&str> {
    let (marker, rest) = line.split_once(char::is_whitespace)?;
    let label = marker.trim_start_matches('(').strip_suffix(['.', ')']);
    let is_label = label.is_some_and(|label| {
        label.len() == 1 || label.chars().all(|c| "ivxIVX".contains(c))
    });
    (is_label || line.starts_with("o\t")).then_some(rest)
}

fn inside(line: &str, quote: char) -> Option<&str> {
    let inner = line.strip_prefix(quote)?.strip_suffix(quote)?;
    (quote == '\'' || !inner.contains(quote)).then_some(inner)
}

/// A line without the comment at its end, as in `cat  # a pet`.
fn without_remark(line: &str) -> &str {
    let remark = memchr::memchr(b'#', line.as_bytes()).filter(|&at| {
        line[..at].ends_with([' ', '\t']) && line[at + 1..].starts_with(' ')
    });
    remark.map_or(line, |at| line[..at].trim_end())
}
