//! The headings of a typed list. Besides those that any list may have, such
//! as `Animals:` and `Week 2`, it may have its own, which follow a pattern.

use super::line::Line;
use super::split::first_join;
use super::trim::Trim;
use crate::shape::{self, section_name, word_count};

/// How far down the first heading may be.
const MOST_LINES_ABOVE: usize = 4;

/// How one list's own headings are known.
pub enum Headings {
    None,
    /// They have this word, and each begins a block.
    Opening(String),
    /// They have this word, which names a part of a course or has a number.
    Part(String),
    /// Each block opens with one, and only they have capitals or lack a clue.
    Blocks,
    /// They have no number or bullet, and the entries do.
    Unmarked,
}

impl Headings {
    pub fn learn(lines: &[Line]) -> Self {
        let labels =
            || lines.iter().filter(|it| !it.is_marked && is_label(it.raw));
        let top = lines.iter().take(MOST_LINES_ABOVE + 1);
        let candidates =
            top.filter(|it| !it.is_marked).flat_map(|it| words(it.raw));
        let blocks = lines.iter().filter(|it| it.is_after_gap).count();
        let is_numbered = |it: &Line| {
            it.raw.ends_with(char::is_numeric) && !is_divided(it.raw)
        };
        // Among words with their counts, one that is there twice heads nothing.
        let are_counted = shape::share(lines, is_numbered) > 0.8;
        let pattern = |word: String| {
            let users = labels().filter(|it| words(it.raw).contains(&word));
            let (count, opening) = (
                users.clone().count(),
                users.clone().filter(|it| it.is_after_gap),
            );
            if count < 2 || count * 5 > lines.len() * 2 {
                None
            } else if shape::names_a_part(&word)
                || !are_counted && users.clone().all(is_numbered)
            {
                Some((count, Self::Part(word)))
            } else {
                let is_regular =
                    opening.count() == count && count * 2 >= blocks;
                is_regular.then_some((count, Self::Opening(word)))
            }
        };
        let heads = |pair: &&[Line]| {
            !pair[0].is_marked && is_label(pair[0].raw) && pair[1].is_marked
        };
        let marked = lines.iter().filter(|it| it.is_marked).count();
        if lines.windows(2).filter(heads).count() > 1
            && marked * 2 > lines.len()
        {
            return Self::Unmarked;
        }
        let commonest = candidates.filter_map(pattern).max_by_key(|it| it.0);
        let plain =
            if open_every_block(lines) { Self::Blocks } else { Self::None };
        commonest.map_or(plain, |it| it.1)
    }

    /// The category that a line announces, if it is a heading.
    pub fn name<'a>(&self, line: &Line<'a>, trim: Trim) -> Option<&'a str> {
        let Line { raw: line, is_after_gap, .. } = *line;
        let is_own = || {
            let is_label = || trim.start(line) == line && is_label(line);
            match self {
                Self::None => false,
                Self::Opening(_) | Self::Blocks if !is_after_gap => false,
                Self::Opening(word) | Self::Part(word) => {
                    is_label() && words(line).contains(word)
                }
                Self::Blocks => is_grand(line),
                Self::Unmarked => is_label(),
            }
        };
        let is_trailer = trim.is_trailer(':') && line.ends_with(':');
        (section_name(line).filter(|_| !is_trailer))
            .or_else(|| is_own().then_some(line))
    }
}

/// Whether each block opens with a line that stands out from the others, with
/// or without a blank line below it.
fn open_every_block(lines: &[Line]) -> bool {
    let opens = |line: &Line| line.is_after_gap && is_grand(line.raw);
    let (firsts, others): (Vec<&Line>, Vec<&Line>) =
        lines.iter().partition(|it| opens(it));
    let is_headless =
        |two: &[Line]| two[1].is_after_gap && !two.iter().any(opens);
    let is_shouted = |it: &&Line| !it.text.contains(char::is_lowercase);
    firsts.len() > 1
        && others.len() >= 2 * firsts.len()
        && opens(&lines[0])
        && !lines.windows(2).any(is_headless)
        && (others.iter().all(|it| !shape::begins_in_upper_case(it.text))
            || others.iter().all(|it| is_divided(it.text))
            || firsts.iter().all(is_shouted) && !others.iter().any(is_shouted))
}

/// Whether a line has a capital and no clue.
fn is_grand(line: &str) -> bool {
    shape::begins_in_upper_case(line) && is_label(line) && !is_divided(line)
}

fn is_divided(line: &str) -> bool {
    line.contains('-') || stem(line) != line
}

/// Whether a line could be a heading, and is no sentence or row of a table.
fn is_label(line: &str) -> bool {
    let is_numbered = line.contains(char::is_numeric);
    shape::has_letter(line)
        && (is_numbered || !shape::begins_in_lower_case(line))
        && word_count(stem(line)) <= 5
        && !shape::is_comment(line)
        && !line.ends_with(['.', '!', '?'])
        && !stem(line).contains([',', ';', '|'])
        && !line.contains('\t')
}

/// The words that a line may share with other headings, with every number
/// alike. A lone word with no number is an entry.
fn words(line: &str) -> Vec<String> {
    let stem = shape::folded(stem(line));
    if !is_label(line) || shape::is_word(&stem) {
        return Vec::new();
    }
    let words = stem.split(' ').filter(|it| !shape::has_function_word(it));
    let plain = words.map(|it| it.replace(char::is_numeric, ""));
    plain.filter(|it| shape::has_letter(it)).collect()
}

/// The `Week 1` of `Week 1 - Silent letters`.
fn stem(line: &str) -> &str {
    first_join(line).map_or(line, |it| it.0)
}
