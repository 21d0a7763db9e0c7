//! Reads lines that have no syntax of their own: lists as people type them.
//! What fits the grammar is parsed, and only the rest is judged.

mod cards;
mod cells;
mod form;
mod grammar;
mod headings;
mod line;
mod propose;
mod run_on;
mod sample;
mod split;
mod trim;

use blanks_core::lexicon::Draft;

use crate::intake::Intake;
use crate::report::excerpt;
use crate::row::{Kind, Row};
use crate::shape::{
    begins_in_upper_case, is_bare_word, is_word, marks, share,
};
use crate::table;
use crate::{Format, Layout, ReadError, Warning};
pub use cells::{delimited, rows_of};
use form::Form;
pub use line::{Line, numbered};
pub use run_on::reads_as_list;
use sample::Sample;
pub use split::Separator;
pub use trim::after_number;

/// So much of a text shows its syntax.
const OPENING_BYTES: usize = 64 << 10;

/// The most entries that are typed for a week or a term.
const SHORT_LIST: usize = 60;

/// A text, sampled and tried against the grammar.
pub struct Text<'a> {
    text: &'a str,
    sample: Sample<'a>,
    parsed: Option<Form<'a>>,
}

impl<'a> Text<'a> {
    pub fn new(text: &'a str) -> Self {
        let sample = Sample::of(line::of(text));
        Self { text, parsed: grammar::form(&sample), sample }
    }

    /// Whether it fits the grammar, and has no markup for Markdown or YAML to
    /// find.
    pub fn is_typed(&self) -> bool {
        let is_markup = |line: &Line| {
            line.onward.starts_with(' ')
                || line.text.contains(['*', '_', '`', '<', '>', '|', '[', '#'])
        };
        let Sample { lines, titles, .. } = &self.sample;
        self.parsed.is_some()
            && titles.numbers.is_empty()
            && !self.sample.body().any(is_markup)
            && lines.len().max(2) < 2 * self.sample.body().count()
    }

    pub fn read(&self, intake: &mut Intake) -> Result<(), ReadError> {
        let Self { text, sample, parsed } = self;
        if intake.options.format == Some(Format::Lines) {
            return numbered(text).try_for_each(|(number, line)| {
                intake.entry(number, Draft::plain(line))
            });
        }
        if let Some(code) = stated_language(text) {
            intake.state_language(code);
        }
        let (form, scheme) = settle(sample, *parsed, intake)?;
        if form == Form::Lines && sample.is_bare() && scheme.header.is_none() {
            self.read_bare(&scheme, intake)
        } else {
            scheme.read(sample.rows(form, line::of(text)), intake)
        }
    }

    /// A dictionary's lines are many, and most need not be made into rows.
    fn read_bare(
        &self,
        scheme: &table::Scheme,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        let (mut number, mut rest) = (0, self.text);
        while !rest.is_empty() {
            number += 1;
            if let Some(below) = intake.first_line(number, rest)? {
                rest = below;
                continue;
            }
            let line;
            (line, rest) = rest.split_once('\n').unwrap_or((rest, ""));
            if is_bare_word(line) {
                intake.entry(number, Draft::plain(line))?;
            } else {
                let line = std::iter::once(Line::new(number, line));
                scheme.read(self.sample.rows(Form::Lines, line), intake)?;
            }
        }
        Ok(())
    }
}

/// Reads the paragraphs or the cells in which a list was typed.
pub fn read_lines(
    lines: &[Line],
    intake: &mut Intake,
) -> Result<(), ReadError> {
    let sample = Sample::of(lines.iter().copied());
    let (form, scheme) = settle(&sample, grammar::form(&sample), intake)?;
    scheme.read(sample.rows(form, lines.iter().copied()), intake)
}

/// A table's cells as lines, if a list was typed or pasted into them.
pub fn typed_in<'r>(rows: &'r [Row]) -> Option<Vec<Line<'r>>> {
    let cells = || {
        let lines = |row: &'r Row| {
            let line =
                |it| Line { kind: row.kind, ..Line::new(row.number, it) };
            row.texts().map(line)
        };
        rows.iter().flat_map(lines)
    };
    let is_divided = |it: Line| {
        after_number(it.raw).is_some()
            || !is_word(it.raw) && marks(it.raw).next().is_some()
    };
    let is_column = rows.iter().all(|it| it.cells.len() == 1);
    let fewest = if is_column { 0.3 } else { 0.9 };
    (share(cells(), is_divided) > fewest).then(|| cells().collect())
}

/// The grammar's reading of a text, or else the best of all the others.
fn settle<'a>(
    sample: &Sample<'a>,
    parsed: Option<Form<'a>>,
    intake: &mut Intake,
) -> Result<(Form<'a>, table::Scheme<'a>), ReadError> {
    let options = intake.options;
    let is_free = options.format.is_none() && options.columns.is_empty();
    let is_only_a_header =
        options.table.has_header == Some(true) && sample.body().count() == 1;
    let parsed = is_only_a_header.then_some(Form::Lines).or(parsed);
    let forms = match parsed.filter(|_| is_free) {
        Some(form) => vec![(form, 0.0)],
        None => propose::forms(sample, options),
    };
    let tables =
        Vec::from_iter(forms.iter().map(|it| it.0.table(sample, it.1)));
    let choice = table::choose(&tables, intake)?;
    let form = forms[choice.table].0;
    let mut rivals = choice.rivals.iter().map(|&it| forms[it].0);
    if let Some(rival) =
        rivals.find(|it| options.format.is_none() && it.differs_from(form))
    {
        intake.warn(doubt(sample, form, rival));
    }
    if form == Form::Lines {
        doubt_the_top(sample, intake);
    }
    if is_free {
        doubt_a_lone_header(sample, intake);
    }
    (intake.report.layout, intake.report.separator) = form.layout();
    if choice.scheme.is_grid {
        intake.report.layout = Layout::Grid;
    }
    Ok((form, choice.scheme))
}

/// Says how a line was read, and how else it could be.
fn doubt(sample: &Sample, best: Form, rival: Form) -> Warning {
    let read = |form: Form, line: &Line| {
        let rows = form.rows(sample.trim, std::iter::once(*line));
        Vec::from_iter(rows.map(|it| it.joined()))
    };
    let differing =
        sample.body().filter(|it| read(best, it) != read(rival, it));
    let unclued = sample.body().filter(|it| !it.text.contains('\t'));
    let line = differing.last().or(unclued.last()).map_or("", |it| it.text);
    let (line, format) = (excerpt(line), rival.format());
    let (taken, other) = (best.description(), rival.description());
    Warning {
        message: format!("“{line}” was read as {taken}. It could be {other}."),
        option: Some(format!("--format {}", format.name())),
        format: Some(format),
    }
}

/// Warns of a title that could be an entry, or the other way round.
fn doubt_the_top(sample: &Sample, intake: &mut Intake) {
    let [first, _, ..] = &sample.lines[..] else { return };
    let shown = excerpt(first.text);
    // `word` is a word too, which a short list may well have.
    let is_like_a_header = first.kind == Kind::Listed
        && table::is_usual_name(first.raw)
        && (begins_in_upper_case(first.raw)
            || sample.lines.len() > SHORT_LIST);
    if sample.titles.are_doubtful && intake.admits_phrases() {
        let message = format!("“{shown}” was read as a title.");
        intake.doubt(message, "--format lines");
    } else if is_like_a_header {
        let message = format!(
            "The first line, “{shown}”, was read as an entry, not as a header."
        );
        intake.doubt(message, format!("--column {shown}"));
    }
}

/// Warns of what is left when a table is saved with no rows.
fn doubt_a_lone_header(sample: &Sample, intake: &mut Intake) {
    let mut body = sample.body();
    let (Some(only), None) = (body.next(), body.next()) else { return };
    let cells = only.raw.split([',', ';', '\t', '|']);
    let names = Row::of(0, cells.map(|it| it.trim_matches([' ', '"'])));
    if intake.options.table.has_header.is_none() && table::is_header(&names) {
        let shown = excerpt(only.raw.trim_end_matches([',', ';']));
        let message = format!(
            "“{shown}” was read as entries. It could be a header with no rows \
             below it."
        );
        intake.warn(Warning::plain(message));
    }
}

/// The start of a text.
pub fn opening(text: &str) -> &str {
    &text[..text.floor_char_boundary(OPENING_BYTES)]
}

/// The code in an opening comment such as `# language: es`.
fn stated_language(text: &str) -> Option<&str> {
    let opening = text.trim_start().lines().take(20);
    opening.map_while(|line| line.strip_prefix('#')).find_map(|comment| {
        let (key, code) = comment.split_once([':', '='])?;
        crate::forms::is_language_key(key).then_some(code)
    })
}
