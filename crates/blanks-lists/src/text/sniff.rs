//! Judges from a sample how a text is laid out.
//!
//! The hard part is that phrases have commas, colons, dashes and numbers of
//! their own. Where both readings are likely, one is taken and the other is
//! named in a warning.

use super::evidence::Evidence;
use super::run_on::{
    self, Gaps, MARKS, MOST_CLAUSES, reads_as_clauses, reads_as_phrase,
};
use super::sample::Sample;
use super::split::Separator::{self, *};
use super::trim::is_marker;
use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::{
    begins_in_lower_case, begins_in_upper_case, has_function_word, is_word,
    number, share, word_count,
};
use crate::{Format, table};

/// How the entries of a text are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One a line.
    Lines,
    /// One a line, with other things beside it.
    Split(Separator),
    /// Several a line.
    RunOn(Gaps),
}

/// Decides on a form, and warns if it is a close call.
pub fn form(sample: &Sample, intake: &mut Intake) -> Form {
    let body: Vec<_> = sample.body().map(|line| line.text).collect();
    let mut judge = Judge { body: &body, evidence: Evidence(&body), intake };
    let declared = declared(sample, judge.intake).map(Form::Split);
    match judge.intake.options.format {
        Some(Format::Grid) => judge.as_grid(),
        Some(Format::Tsv) => Form::Split(Delimiter('\t')),
        Some(Format::Counts) => Form::Split(judge.as_counts()),
        Some(Format::Pairs) => Form::Split(judge.as_pairs()),
        Some(_) => declared.unwrap_or_else(|| judge.as_table()),
        None if !judge.intake.options.columns.is_empty() => {
            declared.unwrap_or_else(|| judge.as_table())
        }
        None => declared.unwrap_or_else(|| judge.freely(sample)),
    }
}

/// The delimiter that a header shows, or that Excel's `sep=;` line names.
fn declared(sample: &Sample, intake: &Intake) -> Option<Separator> {
    let lines = &sample.lines;
    if let Some(named) = lines.first()?.raw.strip_prefix("sep=") {
        return Some(Delimiter(named.chars().next().unwrap_or('\t')));
    }
    (0..lines.len().min(table::MOST_ROWS_ABOVE)).find_map(|place| {
        let (line, below) = (&lines[place], &lines[place + 1..]);
        ['\t', ';', ',', '|'].into_iter().find_map(|c| {
            let names = Delimiter(c).cells(line.raw);
            let is_header = line.raw.contains(c)
                && table::is_certain_header(&names, intake.options)
                && (names.len() > 1
                    || below.iter().all(|l| l.raw.contains(c)));
            is_header.then_some(Delimiter(c))
        })
    })
}

struct Judge<'a, 'b> {
    /// The sampled lines, trimmed, without the titles known so far.
    body: &'a [&'a str],
    evidence: Evidence<'a>,
    intake: &'a mut Intake<'b>,
}

impl Judge<'_, '_> {
    fn freely(&mut self, sample: &Sample) -> Form {
        if self.body.iter().all(|line| is_word(line)) {
            return Form::Lines;
        }
        self.numbered_along()
            .or_else(|| self.labelled_lists())
            .or_else(|| self.single_line())
            .or_else(|| self.tagged())
            .or_else(|| self.separated())
            .or_else(|| self.counts(sample))
            .or_else(|| self.hyphenated())
            .or_else(|| self.wrapped())
            .unwrap_or(Form::Lines)
    }

    fn as_grid(&self) -> Form {
        let has = |test: fn(&&str) -> bool| self.body.iter().any(test);
        match self.evidence.best(|separator| separator.delimiter().is_some()) {
            Some(separator) if has(|line| line.contains('"')) => {
                Form::Split(separator)
            }
            _ if has(|line| line.contains(MARKS)) => Form::RunOn(Gaps::Marks),
            _ if has(|line| line.contains("  ")) => Form::Split(Gap),
            _ => Form::RunOn(Gaps::Spaces),
        }
    }

    fn as_counts(&self) -> Separator {
        if self.tagged().is_some() {
            return CountTagged;
        }
        let is_first = self.evidence.coverage(CountFirst)
            > self.evidence.coverage(CountLast);
        self.evidence
            .best(|separator| self.evidence.coverage(separator) > 0.8)
            .unwrap_or(if is_first { CountFirst } else { CountLast })
    }

    fn as_pairs(&self) -> Separator {
        match self.evidence.best(|_| true) {
            Some(Delimiter(c)) if c != '\t' => First(c),
            Some(separator) => separator,
            None if self.evidence.coverage(First('-')) == 1.0 => First('-'),
            None => First(' '),
        }
    }

    fn as_table(&self) -> Form {
        let is_csv = self.intake.options.format.is_some();
        let best = self.evidence.best(|separator| match is_csv {
            true => matches!(separator, Delimiter(',' | ';')),
            false => self.evidence.coverage(separator) >= 0.5,
        });
        Form::Split(best.unwrap_or(Delimiter(if is_csv { ',' } else { '\t' })))
    }

    /// `1. cat  2. dog  3. emu`
    fn numbered_along(&self) -> Option<Form> {
        let is_along = |line: &&str| {
            let pieces: Vec<_> = line.split_whitespace().collect();
            let is_number =
                |it: &&str| it.contains(char::is_numeric) && is_marker(it);
            pieces.len() > 2
                && pieces.iter().skip(1).step_by(2).all(is_number)
                && pieces.len() % 2 == 1
        };
        (share(self.body, is_along) > 0.5).then_some(Form::RunOn(Gaps::Spaces))
    }

    /// `Pets: cat, dog, emu`, which could also be a word and its synonyms.
    fn labelled_lists(&mut self) -> Option<Form> {
        let is_labelled = |line: &&str| {
            let (label, items) = run_on::labelled(line);
            let is_code = items.starts_with('[');
            let items = run_on::items(items, Gaps::Marks);
            label.is_some_and(|label| is_code || !begins_in_lower_case(label))
                && items.clone().count() > 2
                && share(items, is_word) > 0.7
        };
        self.body.iter().all(is_labelled).then(|| {
            self.doubt("a category and its entries", "--format pairs");
            Form::RunOn(Gaps::Marks)
        })
    }

    /// A file of one line is a list, unless it reads as a phrase.
    fn single_line(&mut self) -> Option<Form> {
        let &[line] = self.body else { return None };
        if is_pair(line, self.evidence) {
            return None;
        }
        let (gaps, is_phrase) = match line.contains(MARKS) {
            true => (Gaps::Marks, reads_as_clauses(line)),
            false if word_count(line) > 1 => {
                (Gaps::Spaces, reads_as_phrase(line))
            }
            false => return None,
        };
        let is_bare = word_count(line) > 2
            && !has_function_word(line)
            && run_on::items(line, gaps).all(is_word);
        let is_short =
            gaps == Gaps::Spaces && word_count(line) <= MOST_CLAUSES;
        let admits_phrases = self.intake.admits_phrases();
        match (is_phrase, admits_phrases) {
            (true, true) if is_bare => {
                self.doubt("one phrase", "--format grid")
            }
            (true, false) => self.doubt("several words", "--phrases"),
            (false, true) if is_short => {
                self.doubt("several words", "--format lines")
            }
            _ => {}
        }
        Some(if is_phrase && admits_phrases {
            Form::Lines
        } else {
            Form::RunOn(gaps)
        })
    }

    /// Lines that one separator divides consistently.
    fn separated(&mut self) -> Option<Form> {
        let separator =
            self.evidence.best(|it| self.evidence.is_consistent(it))?;
        let heads =
            share(self.evidence.parts(separator), |(head, _)| is_word(head));
        match separator {
            Delimiter('\t' | '|') => Some(Form::Split(separator)),
            Delimiter(c) => Some(self.delimited(c, heads)),
            _ => {
                let is_sure = heads >= 0.5
                    && self.evidence.coverage(separator) == 1.0
                    && self.body.len() > 1;
                if !is_sure && self.intake.admits_phrases() {
                    self.doubt("an entry and its clue", "--format lines");
                }
                Some(Form::Split(separator))
            }
        }
    }

    /// Commas or semicolons: a table, a list of items, or only punctuation.
    fn delimited(&mut self, c: char, single_heads: f32) -> Form {
        if let Some(separator) = self.evidence.machine_written(c) {
            return Form::Split(separator);
        }
        let lines = || self.body.iter().filter(|line| line.contains(c));
        let lower = share(lines(), |line| begins_in_lower_case(line));
        let may_be_prose =
            self.intake.admits_phrases() && lower <= 1.0 - single_heads;
        let is_prose = may_be_prose
            && share(lines(), |line| reads_as_clauses(line)) >= 0.5;
        if !is_prose && self.evidence.runs_on(c) {
            if self.intake.admits_phrases() && lower < 0.5 {
                self.doubt("several entries", "--format lines");
            }
            Form::RunOn(Gaps::Marks)
        } else if !is_prose && single_heads > 0.6 {
            self.doubt(
                "an entry and its clue",
                "--format lines or --format grid",
            );
            let is_table = self.evidence.has_detail_column(c);
            Form::Split(if is_table { Delimiter(c) } else { First(c) })
        } else {
            if self.evidence.coverage(Delimiter(c)) == 1.0 {
                self.doubt("one phrase", "--format csv or --format grid");
            }
            Form::Lines
        }
    }

    /// `the 120` is a word and its count, but `Apollo 13` is a phrase.
    fn counts(&mut self, sample: &Sample) -> Option<Form> {
        let is_counted = |&it: &Separator| {
            self.evidence.coverage(it) >= 0.9
                && share(self.evidence.parts(it), |(head, _)| {
                    word_count(head) == 1
                }) > 0.6
        };
        let separator =
            [CountLast, CountFirst].into_iter().find(is_counted)?;
        let counts: Vec<_> = self
            .evidence
            .parts(separator)
            .filter_map(|(_, n)| number(n))
            .collect();
        let is_ranked = counts.len() > 2 && counts.is_sorted_by(|a, b| a >= b);
        let is_named = share(self.evidence.parts(separator), |(head, _)| {
            begins_in_upper_case(head)
        }) > 0.5;
        let is_padded = sample.body().any(|line| line.is_indented);
        let is_doubtful = self.intake.admits_phrases()
            && counts.len() < 50
            && (is_named || (separator == CountFirst && !is_padded));
        if is_doubtful && !is_ranked {
            self.doubt("one phrase", "--format counts");
            return Some(Form::Lines);
        }
        if is_doubtful {
            self.doubt("an entry and its count", "--format lines");
        }
        Some(Form::Split(separator))
    }

    /// `120 cat noun`. With tabs or the like it is a table instead.
    fn tagged(&self) -> Option<Form> {
        let is_spaced = self.evidence.coverage(Delimiter('\t')) < 0.5;
        (is_spaced && self.evidence.is_tagged())
            .then_some(Form::Split(CountTagged))
    }

    /// `cat-a small pet` is a word and its clue, but `x-ray eyes` is not.
    fn hyphenated(&mut self) -> Option<Form> {
        self.evidence.is_hyphenated().then(|| {
            self.doubt("an entry and its clue", "--format lines");
            Form::Split(First('-'))
        })
    }

    /// Words with only spaces between them, over several lines.
    fn wrapped(&mut self) -> Option<Form> {
        let (_, full) = self.body.split_last()?;
        let fewest =
            if self.intake.admits_phrases() { MOST_CLAUSES + 1 } else { 3 };
        let is_words = |line: &&str| {
            word_count(line) >= fewest && line.split_whitespace().all(is_word)
        };
        let is_phrase = |line: &&str| reads_as_phrase(line);
        (share(full, is_words) > 0.9 && share(full, is_phrase) < 0.2).then(
            || {
                self.doubt("several words", "--format lines");
                Form::RunOn(Gaps::Spaces)
            },
        )
    }

    /// Says how a typical line was read.
    fn doubt(&mut self, reading: &str, option: &str) {
        let typical = self.body.iter().rfind(|line| !is_word(line));
        let line = excerpt(typical.unwrap_or(&""));
        self.intake.doubt(format!("“{line}” was read as {reading}."), option);
    }
}

/// Whether a lone line has a clue or a count before any comma.
fn is_pair(line: &str, evidence: Evidence) -> bool {
    let first = run_on::items(line, Gaps::Marks).next().unwrap_or_default();
    let comes_first = |it: Separator| {
        it == Delimiter('\t') || (it != Gap && it.split(first).is_some())
    };
    evidence.best(comes_first).is_some() || CountLast.split(line).is_some()
}
