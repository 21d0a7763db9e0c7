//! How well each separator accounts for some lines.

use super::run_on::{self, Gaps};
use super::sample::MOST_TITLES;
use super::split::Separator::{self, *};
use super::split::tagged;
use crate::shape::{has_letter, is_part_of_speech, is_word, number, share};

/// Separators in the order that they are trusted, other things being equal.
const SEPARATORS: [Separator; 12] = [
    Delimiter('\t'),
    Delimiter('|'),
    Dash,
    First('='),
    First(':'),
    First('：'),
    Delimiter(';'),
    Delimiter(','),
    Delimiter('，'),
    Gap,
    First('/'),
    Brackets,
];

/// Sampled lines, without their bullets and numbers.
#[derive(Clone, Copy)]
pub struct Evidence<'a>(pub &'a [&'a str]);

impl<'a> Evidence<'a> {
    /// The separator, if `c` mostly has no space after it, as in a file that
    /// a program wrote and in no sentence.
    pub fn machine_written(self, c: char) -> Option<Separator> {
        let lines = || self.0.iter().filter(|line| line.contains(c));
        let width = |line: &&str| Tight(c).cells(line).len();
        let first = lines().next().map_or(0, width);
        let is_regular = first > 1 && lines().all(|line| width(line) == first);
        (share(lines(), |line| width(line) > 1 || line.starts_with(['"', c]))
            > 0.6)
            .then_some(if is_regular { Tight(c) } else { Delimiter(c) })
    }

    /// Whether the lines with `c` are runs of more than two single words.
    pub fn runs_on(self, c: char) -> bool {
        let lines = || self.0.iter().filter(|line| line.contains(c));
        let items = || lines().flat_map(|it| run_on::items(it, Gaps::Marks));
        items().count() > 2 * lines().count()
            && share(items(), is_word) > 0.7
            && !self.has_detail_column(c)
    }

    /// Whether spaced cells line up in columns of which one repeats itself
    /// or holds numbers, as a table's do and a run of words' do not.
    pub fn has_detail_column(self, c: char) -> bool {
        let rows: Vec<_> =
            self.0.iter().map(|l| Delimiter(c).cells(l)).collect();
        let width = rows[0].len();
        let is_detail = |column: usize| {
            let cells = || rows.iter().map(move |row| &row[column]);
            cells().all(|cell| number(cell).is_some())
                || cells().skip(1).any(|cell| *cell == rows[0][column])
        };
        width > 2
            && rows.iter().all(|row| row.len() == width)
            && (0..width).any(is_detail)
    }

    /// Of the separators that occur and are eligible, the one on most lines;
    /// then the one with the plainest entries before it.
    pub fn best(
        self,
        is_eligible: impl Fn(Separator) -> bool,
    ) -> Option<Separator> {
        let merit = |separator: Separator| {
            let is_tab = separator == Delimiter('\t')
                && self.coverage(separator) >= 0.5;
            let heads = share(self.parts(separator), |(head, _)| {
                is_word(head.trim_matches('"')) || number(head).is_some()
            });
            (
                is_tab,
                (self.coverage(separator) * 5.0).round() as u8,
                (heads * 2.0).round() as u8,
            )
        };
        let eligible = SEPARATORS
            .into_iter()
            .rev()
            .filter(|&it| self.parts(it).next().is_some() && is_eligible(it));
        eligible.max_by_key(|&separator| merit(separator))
    }

    /// Whether enough lines have a separator for it to be no accident. Fewer
    /// will do if only single words stand before it and without it.
    pub fn is_consistent(self, separator: Separator) -> bool {
        let coverage = self.coverage(separator);
        let head =
            |line: &'a str| separator.split(line).map_or(line, |it| it.0);
        let has_word_heads =
            share(self.listed(separator), |line| is_word(head(line))) >= 0.8;
        let has_letters =
            share(self.parts(separator), |(_, rest)| has_letter(rest)) > 0.5;
        match separator {
            Delimiter('\t') => true,
            Gap if !has_letters => false,
            Delimiter(',') if self.has_commas_in_counts() => false,
            First('/') | Brackets | Gap => coverage >= 0.8 && has_word_heads,
            Delimiter(c) => {
                let is_tight = |line: &&str| Tight(c).cells(line).len() > 1;
                coverage >= 0.8 || share(self.0, is_tight) >= 0.5
            }
            _ => coverage >= 0.8 || (coverage >= 0.2 && has_word_heads),
        }
    }

    /// Whether the lines are words with counts and parts of speech.
    pub fn is_tagged(self) -> bool {
        let tags = self.0.iter().filter_map(|line| tagged(line));
        self.coverage(CountTagged) >= 0.9
            && share(tags, |[word, _, tag]| {
                is_word(word) && is_part_of_speech(tag)
            }) > 0.6
    }

    /// Whether commas only mark the thousands, as in `the 23,135`.
    fn has_commas_in_counts(self) -> bool {
        [CountLast, CountFirst].into_iter().any(|it| {
            self.coverage(it) >= 0.9
                && share(self.parts(it), |(head, count)| {
                    head.contains(',') || count.ends_with(',')
                }) < 0.1
        })
    }

    /// Whether every line is a word, a bare hyphen and, mostly, several
    /// words more: `cat-a small pet`.
    pub fn is_hyphenated(self) -> bool {
        let parts = || self.parts(First('-'));
        self.0.len() > 1
            && self.coverage(First('-')) == 1.0
            && share(parts(), |(head, _)| is_word(head)) > 0.8
            && share(parts(), |(_, rest)| rest.contains(' ')) > 0.5
    }

    /// The share of lines that a separator divides, below any titles.
    pub fn coverage(self, separator: Separator) -> f32 {
        share(self.listed(separator), |line| separator.split(line).is_some())
    }

    /// The two parts of each line that a separator divides.
    pub fn parts(
        self,
        separator: Separator,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.0.iter().filter_map(move |line| separator.split(line))
    }

    /// The lines, less a few at the top that lack the separator.
    fn listed(self, separator: Separator) -> &'a [&'a str] {
        let above = self
            .0
            .iter()
            .take_while(|it| separator.split(it).is_none())
            .count();
        let below = self.0.len() - above;
        let are_titles =
            above <= MOST_TITLES && below >= 2 && above <= below.div_ceil(2);
        &self.0[if are_titles { above } else { 0 }..]
    }
}
