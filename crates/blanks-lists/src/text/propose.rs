//! Proposes the forms that a text could have, each with its cost: how much
//! better it must play than one entry a line, to be believed.

use std::collections::BTreeMap;

use super::cards;
use super::form::Form;
use super::run_on::{
    self, Gaps, MARKS, MOST_CLAUSES, reads_as_clauses, reads_as_phrase,
};
use super::sample::{Line, Sample};
use super::split::Separator::{self, *};
use super::split::tagged;
use super::trim::is_marker;
use crate::shape::{
    self, begins_in_lower_case, begins_in_upper_case, has_function_word,
    is_word, number, share, word_count,
};

/// The cost of a form that should be taken only if it is asked for.
pub const FAR_FETCHED: f32 = 2.0;

/// The separators of typed lists, and their costs.
const TYPED: [(Separator, f32); 11] = [
    (Dash, 0.08),
    (First("="), 0.06),
    (First(":"), 0.08),
    (First("："), 0.08),
    (Tag, 0.05),
    (Each("  "), 0.1),
    (Script, 0.11),
    (Brackets, 0.12),
    (Join(" - "), 0.13),
    (First(" / "), 0.1),
    (First("/"), 0.15),
];

/// The widest row of the televised board.
const BOARD_WIDTH: usize = 14;

/// The sampled lines of a text, without their titles, bullets and numbers.
pub struct Proposer<'s, 'a> {
    sample: &'s Sample<'a>,
    lines: Vec<&'a str>,
    admits_phrases: bool,
}

impl<'s, 'a> Proposer<'s, 'a> {
    pub fn new(sample: &'s Sample<'a>, admits_phrases: bool) -> Self {
        let lines = sample.body().map(|line| line.text).collect();
        Self { sample, lines, admits_phrases }
    }

    /// Every form, the plainest first.
    pub fn forms(&self) -> Vec<(Form<'a>, f32)> {
        // A tab is never part of an entry.
        let is_tabbed = self.coverage(Delimiter('\t')) >= 0.1;
        let mut forms = vec![(Form::Lines, unless(is_tabbed, 0.0))];
        let splits = (self.delimiters().into_iter())
            .chain(TYPED.map(|(it, cost)| (it, self.spread(it, cost))))
            .chain(self.own_marks())
            .chain(self.counts())
            .chain([(First("-"), self.hyphens())]);
        forms.extend(splits.map(|(it, cost)| (Form::Split(it), cost)));
        forms.extend([
            (Form::RunOn(Gaps::Marks), self.along_marks()),
            (Form::RunOn(Gaps::Spaces), self.along_spaces()),
            (Form::Continued, self.continued()),
            (Form::Cards('\t'), self.cards('\t')),
            (Form::Cards(','), self.cards(',')),
            (Form::Stacked, self.stacked()),
            (Form::Labelled, self.labelled()),
            (Form::Board, self.board()),
        ]);
        forms
    }

    /// Whether lines of plain words may be entries and clues all the same:
    /// with a hyphen between, or on alternate lines.
    pub fn may_hide_clues(&self) -> bool {
        let is_short =
            self.lines.len() < 6 || self.most(|it| word_count(it) > 2) < 0.3;
        let is_stacked =
            self.stacked() < if is_short { 0.0 } else { FAR_FETCHED };
        is_stacked || self.hyphens() < FAR_FETCHED
    }

    /// A line that shows how two forms differ.
    pub fn example(&self, forms: [Form; 2]) -> &'a str {
        let shows = |line: &&&str| match forms {
            _ if forms.contains(&Form::Continued) => !line.contains('\t'),
            [Form::Split(it), _] | [_, Form::Split(it)] => {
                it.split(line).is_some()
            }
            _ => !is_word(line),
        };
        self.lines.iter().rfind(shows).or(self.lines.last()).unwrap_or(&"")
    }

    fn most(&self, test: impl Fn(&str) -> bool) -> f32 {
        share(&self.lines, |line| test(line))
    }

    fn coverage(&self, separator: Separator) -> f32 {
        self.most(|line| separator.split(line).is_some())
    }

    fn parts(
        &self,
        it: Separator,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.lines.iter().filter_map(move |line| it.split(line))
    }

    /// A separator's cost over the lines that have it. The fewer do, the
    /// likelier it is to be punctuation, or a stray line of a plain list.
    fn spread(&self, separator: Separator, cost: f32) -> f32 {
        let coverage = self.coverage(separator);
        let fewest = if self.admits_phrases { 0.03 } else { 0.2 };
        unless(coverage < fewest, coverage * (cost + 0.3 * (1.0 - coverage)))
    }

    /// Tabs and bars, and commas and semicolons as programs or people put them.
    fn delimiters(&self) -> Vec<(Separator<'a>, f32)> {
        let tabs = unless(self.coverage(Delimiter('\t')) == 0.0, 0.0);
        let bars = self.spread(Delimiter('|'), 0.02);
        let mut found = vec![(Delimiter('\t'), tabs), (Delimiter('|'), bars)];
        for (c, mark) in [(',', ","), (';', ";"), ('，', "，")] {
            let width = |it: Separator, line: &str| it.cells(line).len();
            let regularity = |it| {
                let last = self.lines.last().map_or(0, |line| width(it, line));
                self.most(|line| last > 1 && width(it, line) == last)
            };
            let is_regular = |it| regularity(it) > 0.7;
            let is_tight = |line: &str| {
                width(Tight(c), line) > 1 || line.starts_with(['"', c])
            };
            let is_lone = self.lines.len() == 1;
            if self.most(is_tight) > 0.6 * self.coverage(First(mark)) {
                let exact = is_regular(Tight(c))
                    && regularity(Tight(c)) >= regularity(Delimiter(c))
                    && self.most(|it| it.contains('"')) == 0.0;
                found.extend(exact.then_some((Tight(c), 0.02)));
                found.push((Delimiter(c), if exact { 0.05 } else { 0.02 }));
            } else if self.coverage(First(mark)) > 0.0 {
                let cost = unless(
                    is_lone,
                    self.spread(First(mark), self.clause_cost(mark)),
                );
                let table =
                    if is_regular(Delimiter(c)) { -0.01 } else { 0.05 };
                found.extend([
                    (First(mark), cost),
                    (Delimiter(c), cost + table),
                ]);
            }
        }
        found
    }

    /// `Waste not, want not` is likelier to be a saying than a pair.
    fn clause_cost(&self, mark: &str) -> f32 {
        let is_clause = |(head, _): (&str, _)| {
            !is_word(head) && begins_in_upper_case(head)
        };
        let are_sayings = self.admits_phrases
            && share(self.parts(First(mark)), is_clause) >= 0.5;
        if are_sayings { 0.26 } else { 0.12 }
    }

    /// The mark that most lines have first, whatever it is: `##`, `/////`.
    fn own_marks(&self) -> Vec<(Separator<'a>, f32)> {
        let mut tally = BTreeMap::<&str, usize>::new();
        for line in &self.lines {
            let is_own = |it: &shape::Mark| {
                it.before.is_some()
                    && !["-", ",", ";", "/", "_", "\t", "、", "<"]
                        .contains(&it.text)
            };
            if let Some(mark) = shape::marks(line).find(is_own) {
                *tally.entry(mark.text).or_default() += 1;
            }
        }
        let usual = tally.into_iter().max_by_key(|it| it.1);
        let Some((mark, _)) = usual.filter(|it| it.1 * 2 >= self.lines.len())
        else {
            return Vec::new();
        };
        let cost = self.spread(First(mark), 0.07);
        let is_table = self.most(|line| line.matches(mark).count() > 1) > 0.8;
        vec![(First(mark), cost), (Each(mark), unless(!is_table, cost))]
    }

    /// `the 120` is a word and its count, but `Apollo 13` is a phrase.
    fn counts(&self) -> [(Separator<'a>, f32); 3] {
        let tags = self.lines.iter().filter_map(|line| tagged(line));
        let is_tagged =
            share(tags, |[_, _, tag]| shape::is_part_of_speech(tag)) > 0.6;
        let is_padded = self.sample.body().any(|line| line.is_indented);
        [CountLast, CountFirst, CountTagged].map(|it| {
            let counts =
                Vec::from_iter(self.parts(it).filter_map(|it| number(it.1)));
            let is_ranked =
                counts.len() > 2 && counts.is_sorted_by(|a, b| a >= b);
            let is_named =
                share(self.parts(it), |it| begins_in_upper_case(it.0)) > 0.5;
            let may_be_phrases = self.admits_phrases
                && counts.len() < 50
                && (is_named || (it == CountFirst && !is_padded));
            let cost = match (may_be_phrases, is_ranked) {
                (false, _) => 0.03,
                (true, true) => 0.2,
                (true, false) => 0.3,
            };
            let is_rare =
                self.coverage(it) < 0.7 || (it == CountTagged && !is_tagged);
            (it, unless(is_rare, cost))
        })
    }

    /// A hyphen parts an entry from its clue only on nearly every line.
    fn hyphens(&self) -> f32 {
        let hyphen = First("-");
        let is_defined =
            share(self.parts(hyphen), |it| it.1.contains(' ')) > 0.5;
        let is_rare = self.coverage(hyphen) < 0.95
            || self.coverage(Dash) > 0.3
            || self.lines.len() < if is_defined { 2 } else { 5 };
        unless(is_rare, if is_defined { 0.0 } else { 0.06 })
    }

    /// `cat, dog, emu`, perhaps after a label.
    fn along_marks(&self) -> f32 {
        let items =
            |line| run_on::items(run_on::labelled(line).1, Gaps::Marks);
        let all = || self.lines.iter().flat_map(|line| items(line));
        let unwordly = 0.4 * share(all(), |item| !is_word(item));
        let label =
            |line: &str| run_on::labelled(line).0.map(begins_in_lower_case);
        let is_wrapped = self.sample.body().any(|it| it.raw.ends_with(','));
        let is_spaced = self.most(|it| {
            it.contains(", ") || it.contains("; ") || it.contains('、')
        }) >= 0.5;
        let is_lone = self.lines.len() == 1 && self.lines[0].contains(MARKS);
        let is_run = is_spaced
            && self.coverage(Delimiter('\t')) < 0.5
            && all().count() > 2 * self.lines.len();
        let kind = match self.most(|it| label(it) == Some(true)) > 0.5 {
            true => 0.2,
            false
                if self.admits_phrases
                    && self.most(reads_as_clauses) >= 0.5
                    && self.most(|it| label(it).is_some()) < 0.5 =>
            {
                0.4
            }
            false if is_lone => return 0.0,
            false if is_wrapped => -0.2,
            false => 0.02,
        };
        unless(
            !(is_lone || is_run || (is_wrapped && is_spaced)),
            kind + unwordly,
        )
    }

    /// `cat dog emu`, or `1. cat  2. dog`.
    fn along_spaces(&self) -> f32 {
        let fewest = if self.admits_phrases { MOST_CLAUSES + 1 } else { 3 };
        let is_words = |line: &&str| {
            word_count(line) >= fewest
                && share(line.split_whitespace(), is_word) > 0.9
                && !line.contains('\t')
                && (!line.contains("  ") || word_count(line) > MOST_CLAUSES)
                && !reads_as_phrase(line)
        };
        match self.lines[..] {
            _ if self.most(is_numbered_along) > 0.5 => -0.2,
            [line] if word_count(line) > 1 && !line.contains(MARKS) => {
                self.lone_words(line)
            }
            [ref full @ .., _] => unless(share(full, is_words) < 0.6, 0.0),
            [] => FAR_FETCHED,
        }
    }

    /// A file of one line is a list of words, unless it reads as a phrase.
    fn lone_words(&self, line: &str) -> f32 {
        let is_words = line.split_whitespace().all(is_word);
        let is_bare =
            is_words && word_count(line) > 2 && !has_function_word(line);
        match (reads_as_phrase(line), self.admits_phrases) {
            (false, false) if is_words => -0.1,
            (true, false) | (false, true) => 0.0,
            (true, true) if is_bare => 0.12,
            _ => 0.4,
        }
    }

    /// A spreadsheet would have put a tab on a line that has no clue.
    fn continued(&self) -> f32 {
        let tabs = |line: &Line| line.whole.matches('\t').count();
        let pairs = share(self.sample.body(), |line| tabs(line) == 1);
        let is_possible =
            pairs >= 0.4 && self.sample.body().all(|it| tabs(it) <= 1);
        unless(!is_possible || pairs == 1.0, -0.02 * (1.0 - pairs))
    }

    /// Quizlet's export with semicolons between its rows.
    fn cards(&self, side: char) -> f32 {
        let has_cards = |line: &str| cards::along_a_line(line, side).len() > 1;
        let sides: usize =
            self.lines.iter().map(|it| it.matches(side).count()).sum();
        let is_spaced = side == ','
            && self.most(|it| Tight(side).cells(it).len() > 2) == 0.0;
        let is_run = sides >= 2 * self.lines.len()
            && self.most(has_cards) > 0.6
            && self.most(|it| {
                it.matches(';').count() * 2 >= Tight(side).cells(it).len() - 1
            }) > 0.6;
        unless(!is_run || is_spaced, -0.1)
    }

    /// Short lines and wordier ones in turn, or lines in twos.
    fn stacked(&self) -> f32 {
        let lines = Vec::from_iter(self.sample.body());
        let most = |test: fn(&Line, &Line) -> bool| {
            share(lines.chunks(2), |it| matches!(it, [a, b] if test(a, b)))
                >= 0.8
        };
        let is_marked = |it: &str| {
            it.contains("  ") || shape::marks(it).any(|it| it.text != "、")
        };
        let is_clued = self.most(run_on::reads_as_list) > 0.3
            || self.most(is_marked) > 0.7;
        let is_numbered = lines.iter().all(|it| it.is_marked);
        match lines.len() < 4 || is_clued || is_numbered {
            false
                if most(are_set_off) && !self.sample.has_parts()
                    || most(differ_in_script) =>
            {
                -0.12
            }
            false if most(is_defined_by) => 0.0,
            _ => FAR_FETCHED,
        }
    }

    /// A few labels that come round in turn, each on a line of its own.
    fn labelled(&self) -> f32 {
        let labels = Vec::from_iter(self.parts(First(":")).map(|it| it.0));
        let distinct = std::collections::BTreeSet::from_iter(&labels).len();
        let changes = share(labels.windows(2), |two| two[0] != two[1]);
        let is_form = (2..=6).contains(&distinct)
            && labels.len() >= 2 * distinct
            && changes > 0.9
            && self.coverage(First(":")) > 0.7;
        unless(!is_form, -0.05)
    }

    /// Rows that fit the board, and as many as each puzzle needs.
    fn board(&self) -> f32 {
        let rows = |line: &str| line.split(';').count();
        let fits = |line: &str| {
            line.split(';').all(|it| it.chars().count() <= BOARD_WIDTH)
        };
        let first = self.lines.first().map_or(0, |line| rows(line));
        let is_board = self.most(fits) > 0.9
            && self.most(|it| {
                rows(it) > 1 && it.contains(' ') && !it.contains("; ")
            }) > 0.3
            && self.most(|it| rows(it) == first) < 0.8;
        let is_shouted =
            self.most(|it| !it.contains(char::is_lowercase)) > 0.9;
        unless(!is_board, if is_shouted { -0.2 } else { 0.0 })
    }
}

fn are_set_off(entry: &Line, clue: &Line) -> bool {
    entry.is_after_gap && !clue.is_after_gap
}

fn differ_in_script(entry: &Line, clue: &Line) -> bool {
    entry.text.contains(shape::is_latin) != clue.text.contains(shape::is_latin)
}

/// Whether one line reads as the definition of another, or as its answer.
fn is_defined_by(entry: &Line, clue: &Line) -> bool {
    let words = word_count(entry.text);
    let is_wordier = word_count(clue.text) > words
        && clue.text.split(' ').any(begins_in_lower_case);
    (words <= 3 && is_wordier) || entry.text.ends_with('?')
}

/// The cost, or else that of a form which does not fit at all.
fn unless(is_unfit: bool, cost: f32) -> f32 {
    if is_unfit { FAR_FETCHED + cost.max(0.0) } else { cost }
}

/// `cat  2. dog  3. emu`, which has lost its first number.
fn is_numbered_along(line: &str) -> bool {
    let pieces: Vec<_> = line.split_whitespace().collect();
    let is_number = |it: &&str| it.contains(char::is_numeric) && is_marker(it);
    pieces.len() > 2
        && pieces.iter().skip(1).step_by(2).all(is_number)
        && pieces.len() % 2 == 1
}
