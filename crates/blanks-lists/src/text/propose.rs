//! Proposes the forms that a text could have, each with its cost: how much
//! better it must play than one entry a line, to be believed. A form costs
//! the more, the fewer of the lines show its sign.

use std::collections::{BTreeMap, BTreeSet};

use super::cards;
use super::cells::Delimiter;
use super::form::Form;
use super::line::Line;
use super::run_on::{self, Gaps, MARKS, MOST_CLAUSES};
use super::sample::Sample;
use super::split::Separator::{self, *};
use crate::shape::{
    self, begins_in_lower_case, begins_in_upper_case, is_word, number, share,
    word_count,
};
use crate::{Format, Options};
use blanks_core::lexicon::Admit;

/// What a separator costs: one that has no other use, one that sentences have
/// too, and one that does part the clauses of these very lines.
const PLAIN: f32 = 0.02;
const USUAL: f32 = 0.1;
const UNLIKELY: f32 = 0.29;

/// What a form gains where its sign is beyond mistaking.
const EVIDENT: f32 = -0.15;

/// The separators of typed lists.
const TYPED: [Separator; 11] = [
    Tag,
    First("="),
    Dash,
    First(":"),
    First("："),
    Each("  "),
    First(" / "),
    Script,
    Brackets,
    Join(" - "),
    First("/"),
];

/// The widest row of the televised board.
const BOARD_WIDTH: usize = 14;

/// The forms that the options allow, the plainest first, with their costs.
pub fn forms<'a>(
    sample: &Sample<'a>,
    options: &Options,
) -> Vec<(Form<'a>, f32)> {
    let body = Body {
        lines: sample.body().copied().collect(),
        admits_phrases: options.admit == Admit::Phrases,
    };
    let is_allowed = |form: Form| match options.format {
        Some(Format::Grid) => {
            matches!(
                form,
                Form::RunOn(_) | Form::Delimited(_) | Form::Split(Each(_))
            )
        }
        Some(format) => form.format() == format,
        None => options.columns.is_empty() || form.is_tabular(),
    };
    let mut forms = body.forms();
    forms.retain(|it| is_allowed(it.0));
    // A form of which there is no sign would only repeat another.
    let shown = forms.iter().filter_map(|&(form, cost)| Some((form, cost?)));
    let shown = Vec::from_iter(shown);
    let unshown = forms.iter().map(|it| (it.0, 0.0));
    if shown.is_empty() { unshown.collect() } else { shown }
}

/// The sampled lines that hold entries.
struct Body<'a> {
    lines: Vec<Line<'a>>,
    admits_phrases: bool,
}

impl<'a> Body<'a> {
    fn forms(&self) -> Vec<(Form<'a>, Option<f32>)> {
        let mut forms =
            vec![(Form::Lines, Some(self.most(|it| it.contains('\t'))))];
        for mark in ["\t", "|", ",", ";", "，"] {
            forms.extend(self.delimited(mark));
        }
        let typed = TYPED.into_iter().chain(self.own_mark());
        forms.extend(
            typed.map(|it| (Form::Split(it), self.on_some(it, USUAL))),
        );
        forms.extend([false, true].map(|it| self.counts(it)));
        forms.extend(
            ['\t', ',', ':'].map(|it| (Form::Cards(it), self.cards(it))),
        );
        forms.extend([
            (Form::Split(First("-")), self.hyphens()),
            (Form::RunOn(Gaps::Marks), self.along_marks()),
            (Form::RunOn(Gaps::Spaces), self.along_spaces()),
            (Form::RunOn(Gaps::Numbers), self.along_numbers()),
            (Form::Continued, self.continued()),
            (Form::Stacked, self.stacked()),
            (Form::Labelled, self.labelled()),
            (Form::Board, self.board()),
        ]);
        forms
    }

    fn texts(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.lines.iter().map(|it| it.text)
    }

    fn most(&self, test: impl Fn(&str) -> bool) -> f32 {
        share(self.texts(), test)
    }

    fn parts(
        &self,
        it: Separator,
    ) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.texts().filter_map(move |line| it.split(line))
    }

    /// The cost of a separator that a line with no clue may lack. The fewer
    /// have it, the likelier it is to be punctuation.
    fn on_some(&self, separator: Separator, cost: f32) -> Option<f32> {
        // In `a, b, c/d` on its own, the commas are what part the entries.
        let is_run = |head: &str| {
            self.lines.len() == 1 && head.matches(", ").count() > 1
        };
        let shown = self.most(|line| {
            separator.split(line).is_some_and(|(head, _)| !is_run(head))
        });
        let rarity =
            if self.admits_phrases { 1.5 * UNLIKELY } else { UNLIKELY };
        (shown > 0.0).then_some(shown * (cost + rarity * (1.0 - shown)))
    }

    /// Bars, commas and semicolons, as programs or people put them.
    fn delimited(&self, mark: &'static str) -> Vec<(Form<'a>, Option<f32>)> {
        let parts = || self.parts(First(mark));
        let is_typed = mark != "\t"
            && mark != "|"
            && share(self.texts().filter(|it| it.contains(mark)), |it| {
                it.split(mark).skip(1).all(|it| it.starts_with(' '))
                    && !it.starts_with('"')
            }) >= 0.4;
        // `Waste not, want not` is likelier to be a saying than a pair.
        let is_clause =
            |(head, _)| !is_word(head) && begins_in_upper_case(head);
        let are_sayings =
            self.admits_phrases && share(parts(), is_clause) >= 0.5;
        let cost = match (is_typed, are_sayings) {
            _ if mark == "\t" => parts().next().map(|_| 0.0),
            (false, _) => self.on_some(First(mark), PLAIN),
            (true, _) if self.lines.len() == 1 => {
                self.on_some(First(mark), 2.0 * UNLIKELY)
            }
            (true, false) => self.on_some(First(mark), USUAL),
            (true, true) => self.on_some(First(mark), UNLIKELY),
        };
        let table = |is_tight| {
            let mark = mark.chars().next().unwrap_or('\t');
            Form::Delimited(Delimiter { mark, is_tight })
        };
        let looser =
            if is_typed { Form::Split(First(mark)) } else { table(true) };
        let is_spaced =
            self.texts().any(|it| it.contains(&format!("{mark} ")));
        vec![
            (table(false), cost),
            (looser, cost.filter(|_| is_spaced && mark != "\t")),
        ]
    }

    /// The mark that most lines have first, whatever it is: `##`, `/////`.
    fn own_mark(&self) -> impl Iterator<Item = Separator<'a>> {
        let is_own = |it: &shape::Mark| {
            it.before.is_some()
                && !["-", ",", ";", "/", "_", "\t", "、", "<"]
                    .contains(&it.text)
        };
        let mut tally = BTreeMap::<&str, usize>::new();
        for mark in self.texts().filter_map(|it| shape::marks(it).find(is_own))
        {
            *tally.entry(mark.text).or_default() += 1;
        }
        let usual = tally.into_iter().max_by_key(|it| it.1);
        usual.into_iter().flat_map(|(mark, _)| {
            let is_table = self.most(|it| it.matches(mark).count() > 1) > 0.8;
            is_table.then_some(Each(mark)).into_iter().chain([First(mark)])
        })
    }

    /// `the 120` is a word and its count, but `Apollo 13` is a phrase.
    fn counts(&self, is_tagged: bool) -> (Form<'a>, Option<f32>) {
        let parts = || self.parts(Count { is_tagged });
        let counts = Vec::from_iter(parts().filter_map(|it| number(it.1)));
        let is_named = |it: &Line| {
            begins_in_upper_case(it.text)
                || it.onward.starts_with(char::is_numeric)
        };
        let may_be_phrases = self.admits_phrases
            && counts.len() < 50
            && !(counts.len() > 2 && counts.is_sorted_by(|a, b| a >= b))
            && share(&self.lines, is_named) > 0.5;
        let cost = if may_be_phrases { UNLIKELY } else { PLAIN };
        (
            Form::Split(Count { is_tagged }),
            on_all(counts.len(), self.lines.len(), cost),
        )
    }

    /// A hyphen parts an entry from its clue only on nearly every line.
    fn hyphens(&self) -> Option<f32> {
        let (shown, all) = hyphened(&self.lines);
        on_all(shown, all, if are_defined(&self.lines) { 0.0 } else { 0.06 })
    }

    /// `cat, dog, emu`, perhaps after a label.
    fn along_marks(&self) -> Option<f32> {
        let items =
            |line| run_on::items(run_on::labelled(line).1, Gaps::Marks);
        let all = self.texts().flat_map(items);
        let unwordly = 0.4 * share(all.clone(), |item| !is_word(item));
        let is_defined = |it: &str| {
            run_on::labelled(it).0.is_some_and(begins_in_lower_case)
        };
        let is_saying = |it: &str| {
            self.admits_phrases
                && run_on::labelled(it).0.is_none()
                && run_on::reads_as_clauses(it)
        };
        let is_lone = self.lines.len() == 1;
        let is_wrapped = self.lines.iter().any(|it| it.raw.ends_with(','));
        let is_spaced =
            |it: &str| [", ", "; ", "、"].iter().any(|gap| it.contains(gap));
        let is_run = self.most(is_spaced) >= 0.5
            && (is_wrapped || all.count() > 2 * self.lines.len());
        let is_shown = |it: &&str| {
            is_lone && it.contains(MARKS) || is_run && !it.contains('\t')
        };
        let cost = if self.most(|it| is_saying(it) || is_defined(it)) >= 0.5 {
            UNLIKELY
        } else if is_wrapped || is_lone && unwordly < PLAIN {
            EVIDENT
        } else {
            -PLAIN
        };
        on_all(
            self.texts().filter(is_shown).count(),
            self.lines.len(),
            cost + unwordly,
        )
    }

    /// `cat dog emu`. The last line may be short.
    fn along_spaces(&self) -> Option<f32> {
        let is_lone = self.lines.len() == 1;
        let fewest =
            if self.admits_phrases && !is_lone { MOST_CLAUSES + 1 } else { 3 };
        let is_words = |line: &&str| {
            word_count(line) >= fewest
                && share(run_on::items(line, Gaps::Spaces), is_word) > 0.9
                && (!line.contains("  ") || word_count(line) > MOST_CLAUSES)
                && !run_on::reads_as_phrase(line)
        };
        let full =
            self.texts().take(self.lines.len().saturating_sub(1).max(1));
        let cost = if is_lone && !self.admits_phrases { EVIDENT } else { 0.0 };
        on_all(full.clone().filter(is_words).count(), full.count(), cost)
    }

    /// `1. cat  2. dog`.
    fn along_numbers(&self) -> Option<f32> {
        let is_run = |it: &&Line| {
            it.is_marked && run_on::items(it.text, Gaps::Numbers).count() > 1
        };
        on_all(
            self.lines.iter().filter(is_run).count(),
            self.lines.len(),
            EVIDENT,
        )
    }

    /// A spreadsheet would have put a tab on a line that has no clue.
    fn continued(&self) -> Option<f32> {
        let has_tab =
            |it: &Line| it.onward.lines().take(1).any(|it| it.contains('\t'));
        let tabbed = share(&self.lines, has_tab);
        (0.0 < tabbed && tabbed < 1.0)
            .then_some(PLAIN * (0.4 - tabbed) * (1.0 - tabbed) * 5.0)
    }

    /// Quizlet's export with semicolons between its rows.
    fn cards(&self, side: char) -> Option<f32> {
        let is_run = |line: &&Line| {
            let cards =
                cards::along_lines(std::iter::once(**line), side).len();
            let sides = line
                .text
                .split(side)
                .skip(1)
                .filter(|it| !it.starts_with(' '));
            cards > 1 && cards * 2 > sides.count()
        };
        on_all(
            self.lines.iter().filter(is_run).count(),
            self.lines.len(),
            2.0 * EVIDENT,
        )
    }

    /// Short lines and wordier ones in turn, or lines in twos.
    fn stacked(&self) -> Option<f32> {
        let count = |test: fn(&Line, &Line) -> bool| {
            let twos = self.lines.chunks_exact(2);
            twos.filter(|it| {
                cards::may_be_card(&it[0], &it[1]) && test(&it[0], &it[1])
            })
            .count()
        };
        let all = self.lines.len().div_ceil(2).max(2);
        let evident =
            count(cards::is_set_off).max(count(cards::differ_in_script));
        let evident = on_all(evident, all, EVIDENT);
        let likely = on_all(count(cards::is_defined_by), all, 0.0);
        evident.into_iter().chain(likely).reduce(f32::min)
    }

    /// A few labels that come round in turn, each on a line of its own.
    fn labelled(&self) -> Option<f32> {
        let labels = Vec::from_iter(self.parts(cards::LABEL).map(|it| it.0));
        let distinct = BTreeSet::from_iter(&labels).len();
        let repeats = labels.windows(2).filter(|two| two[0] == two[1]).count();
        let come_round = distinct > 1 && distinct * 2 <= labels.len().min(12);
        let shown =
            labels.len().saturating_sub(4 * repeats) * usize::from(come_round);
        on_all(shown, self.lines.len(), EVIDENT)
    }

    /// Rows that fit the board, and as many as each puzzle needs.
    fn board(&self) -> Option<f32> {
        let rows = |line: &str| line.split(';').count();
        let is_broken =
            |it: &str| rows(it) > 1 && it.contains(' ') && !it.contains("; ");
        let fits = |line: &&str| {
            line.split(';').all(|it| it.chars().count() <= BOARD_WIDTH)
        };
        let first = rows(self.texts().find(|it| is_broken(it))?);
        let is_regular = self.most(|it| rows(it) == first) >= 0.8;
        let is_shouted =
            self.most(|it| !it.contains(char::is_lowercase)) > 0.9;
        let cost = if is_regular {
            UNLIKELY
        } else if is_shouted {
            EVIDENT
        } else {
            USUAL
        };
        on_all(self.texts().filter(fits).count(), self.lines.len(), cost)
    }
}

/// The cost of a form whose sign should be on all the lines.
fn on_all(shown: usize, all: usize, cost: f32) -> Option<f32> {
    let lacking = 1.0 - shown as f32 / all as f32;
    (shown > 0).then_some(cost + 2.0 * lacking * lacking)
}

/// How many lines have only a bare hyphen for a join, and how many should.
/// A few words in a row may well have one of their own.
pub fn hyphened(lines: &[Line]) -> (usize, usize) {
    let is_hyphened =
        |it: &&Line| it.text.contains('-') && Dash.split(it.text).is_none();
    let fewest = if are_defined(lines) { 2 } else { 5 };
    (lines.iter().filter(is_hyphened).count(), lines.len().max(fewest))
}

/// Whether several words follow most of the hyphens.
fn are_defined(lines: &[Line]) -> bool {
    let parts = lines.iter().filter_map(|it| it.text.split_once('-'));
    share(parts, |it| it.1.contains(' ')) > 0.5
}
