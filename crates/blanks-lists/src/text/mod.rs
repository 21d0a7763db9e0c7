//! Reads text that has no syntax of its own: lists as people type them. What
//! fits the grammar is parsed, and only the rest is judged.

mod cards;
mod form;
mod grammar;
mod headings;
mod propose;
mod run_on;
mod sample;
mod split;
mod trim;
mod typed_list;

use blanks_core::lexicon::Draft;

use crate::intake::Intake;
use crate::report::excerpt;
use crate::{Format, ReadError, Warning, judge};
use form::Form;
use propose::{FAR_FETCHED, Proposer};
pub use run_on::reads_as_list;
pub use sample::opening;
use sample::{Line, Sample};
pub use split::{Rows, Separator, rows_of};

/// Works out how a text is laid out, and reads it.
pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    if intake.options.format == Some(Format::Lines) {
        return lines(text).try_for_each(|(number, line)| {
            intake.entry(number, Draft::plain(line))
        });
    }
    if let Some(code) = stated_language(text) {
        intake.state_language(code);
    }
    let sample = Sample::of(text);
    let form = evident_form(&sample, intake)
        .unwrap_or_else(|| judged_form(opening(text), &sample, intake));
    typed_list::read(text, &sample, form, intake)
}

/// Reads the paragraphs or cells in which a list was typed, each with its
/// place in its file.
pub fn read_placed(
    lines: Vec<(usize, String)>,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    let text = lines.iter().map(|(_, line)| line.replace('\n', " ") + "\n");
    intake.places = lines.iter().map(|(place, _)| *place).collect();
    let outcome = read(&String::from_iter(text), intake);
    intake.places.clear();
    outcome
}

/// Whether a text fits the grammar, and has no markup for Markdown or YAML to
/// find.
pub fn is_typed(text: &str) -> bool {
    let sample = Sample::of(text);
    let is_markup = |line: &Line| {
        line.is_indented
            || line.text.contains(['*', '_', '`', '<', '>', '|', '[', '#'])
    };
    !sample.has_titles()
        && !sample.body().any(is_markup)
        && sample.lines.len().max(2) < 2 * sample.body().count()
        && grammar::form(&sample).is_some()
}

/// The form that Excel's `sep=;` names, or that the grammar gives.
fn evident_form(sample: &Sample, intake: &Intake) -> Option<Form<'static>> {
    let first = sample.lines.first().map_or("", |line| line.raw);
    if let Some(named) = first.strip_prefix("sep=") {
        let delimiter = named.chars().next().unwrap_or('\t');
        return Some(Form::Split(Separator::Delimiter(delimiter)));
    }
    let options = intake.options;
    let is_free = options.format.is_none() && options.columns.is_empty();
    is_free.then(|| grammar::form(sample)).flatten()
}

/// Tries each likely form on the start of a text, and takes the best.
fn judged_form<'a>(
    start: &str,
    sample: &Sample<'a>,
    intake: &mut Intake,
) -> Form<'a> {
    let proposer = Proposer::new(sample, intake.admits_phrases());
    let tried = allowed(proposer.forms(), intake).into_iter().filter_map(
        |(form, cost)| {
            let trial = intake
                .rehearse(|it| typed_list::read(start, sample, form, it))?;
            Some((form, trial.costing(cost)))
        },
    );
    let Some(verdict) = judge::choose(tried) else {
        // Reading it says what is wrong with the options.
        let forms = allowed(proposer.forms(), intake).into_iter();
        let cheapest = forms.min_by(|a, b| a.1.total_cmp(&b.1));
        return cheapest.map_or(Form::Lines, |it| it.0);
    };
    let best = verdict.best;
    let rival = verdict.rivals.iter().find(|it| {
        it.description() != best.description()
            && (it.format() == Format::Lines
                || !is_tabular(**it)
                || !is_tabular(best))
    });
    if let Some(&rival) = rival {
        intake.warn(doubt(proposer.example([best, rival]), best, rival));
    }
    best
}

/// Whether a form has an entry and then other things on each line.
fn is_tabular(form: Form) -> bool {
    matches!(form, Form::Split(_))
}

/// The forms that the options leave: the likely ones, or else any.
fn allowed<'a>(
    mut forms: Vec<(Form<'a>, f32)>,
    intake: &Intake,
) -> Vec<(Form<'a>, f32)> {
    let options = intake.options;
    forms.retain(|&(form, _)| match options.format {
        Some(Format::Grid) => {
            matches!(form, Form::RunOn(_))
                || matches!(form, Form::Split(it) if it.layout() == crate::Layout::Table)
        }
        Some(format) => form.format() == format,
        None => options.columns.is_empty() || is_tabular(form),
    });
    if forms.iter().any(|it| it.1 < FAR_FETCHED) {
        forms.retain(|it| it.1 < FAR_FETCHED);
    }
    forms
}

/// Says how a line was read, and how else it could be.
fn doubt(line: &str, best: Form, rival: Form) -> Warning {
    let line = excerpt(line);
    let format = rival.format();
    let (taken, other) = (best.description(), rival.description());
    Warning {
        message: format!("“{line}” was read as {taken}. It could be {other}."),
        option: Some(format!("--format {}", format.name())),
        format: Some(format),
    }
}

/// Each line and its number. This is `str::lines`, but quicker on short ones.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let unended = (!text.ends_with('\n')).then_some(text.len());
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain(unended);
    let mut start = 0;
    (1..).zip(
        ends.map(move |end| {
            &text[std::mem::replace(&mut start, end + 1)..end]
        }),
    )
}

/// The code in an opening comment such as `# language: es`.
fn stated_language(text: &str) -> Option<&str> {
    let opening = text.trim_start().lines().take(20);
    opening.map_while(|line| line.strip_prefix('#')).find_map(|comment| {
        let (key, code) = comment.split_once([':', '='])?;
        crate::forms::is_language_key(key).then_some(code)
    })
}
