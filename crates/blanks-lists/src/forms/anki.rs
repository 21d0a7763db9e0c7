//! Anki's text exports: `#key:value` lines, then one note a row.

use std::collections::BTreeMap;

use super::{cloze, html};
use crate::intake::Intake;
use crate::row::Row;
use crate::shape::{folded, is_kana, share};
use crate::text::{Separator, delimited, opening};
use crate::{Layout, ReadError, table};

/// The settings that name a column which is not one of a note's fields.
const NOT_FIELDS: [&str; 3] =
    ["guid column", "notetype column", "tags column"];

/// What gives away an export that has no settings.
const TRACES: [&str; 10] = [
    "[...]", "[sound:", "{{c1::", "&nbsp;", "<br", "<img ", "</div>", "</b>",
    "</i>", "</span>",
];

/// Whether it is notes with no settings above them, as older versions write.
pub fn recognises_bare(text: &str) -> bool {
    let opening = || text.lines().filter(|line| !line.is_empty()).take(300);
    opening().all(|line| line.find(['\t', ';']).is_some_and(|at| at > 0))
        && !opening()
            .take(1)
            .any(|it| table::is_header(&Row::of(0, it.split(['\t', ';']))))
        && opening().any(|line| TRACES.iter().any(|it| line.contains(it)))
}

pub fn recognises(text: &str) -> bool {
    let settings = settings(text);
    let keys = ["separator", "html", "deck column"].iter().chain(&NOT_FIELDS);
    keys.into_iter().any(|key| settings.contains_key(*key))
}

pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    let settings = settings(text.trim_start());
    let mark = delimiter(settings.get("separator"), text);
    intake.report.layout = Layout::Anki;
    intake.report.separator = Separator::name_of(mark);
    let notes = Notes::new(&settings);
    let header = notes.header(settings.get("columns"), mark);
    let rows = delimited(text, mark).map(|row| notes.plain(row));
    table::read(Some(header), rows, intake)
}

fn settings(text: &str) -> BTreeMap<String, &str> {
    let opening =
        text.lines().take(20).map_while(|line| line.strip_prefix('#'));
    let pairs = opening.filter_map(|line| line.split_once(':'));
    pairs.map(|(key, value)| (folded(key), value)).collect()
}

/// The separator that is named, or else the first that every note has.
fn delimiter(setting: Option<&&str>, text: &str) -> char {
    let Some(setting) = setting else {
        let notes = || {
            opening(text)
                .lines()
                .filter(|it| !it.is_empty() && !it.starts_with('#'))
        };
        let is_usual = |&c: &char| share(notes(), |it| it.contains(c)) > 0.7;
        return ['\t', '|', ';', ',']
            .into_iter()
            .find(is_usual)
            .unwrap_or('\t');
    };
    match &*folded(setting) {
        "comma" => ',',
        "semicolon" => ';',
        "pipe" => '|',
        "colon" => ':',
        "space" => ' ',
        _ => setting.parse().unwrap_or('\t'),
    }
}

/// What the settings say about the columns.
struct Notes {
    not_fields: Vec<usize>,
    deck: Option<usize>,
    is_html: bool,
}

impl Notes {
    fn new(settings: &BTreeMap<String, &str>) -> Self {
        let column = |key: &str| {
            settings.get(key)?.trim().parse::<usize>().ok()?.checked_sub(1)
        };
        Self {
            not_fields: NOT_FIELDS.into_iter().filter_map(column).collect(),
            deck: column("deck column"),
            is_html: settings
                .get("html")
                .is_none_or(|it| folded(it) != "false"),
        }
    }

    /// The columns' own names, or else Front and Back for the first fields.
    fn header<'a>(&self, names: Option<&&'a str>, mark: char) -> Row<'a> {
        let mut cells = BTreeMap::new();
        if let Some(row) = names.and_then(|it| delimited(it, mark).next()) {
            cells.extend(row.cells);
        } else {
            let is_field = |it: &usize| {
                !self.not_fields.contains(it) && self.deck != Some(*it)
            };
            cells.extend(
                (0..).filter(is_field).zip(["Front".into(), "Back".into()]),
            );
        }
        cells.retain(|column, _| !self.not_fields.contains(column));
        cells.extend(self.deck.map(|column| (column, "Deck".into())));
        Row { cells: cells.into_iter().collect(), ..Row::default() }
    }

    /// A note's fields as plain text, and its deck without its parents.
    fn plain<'a>(&self, note: Row<'a>) -> Row<'a> {
        if !note.is_listed() {
            return note;
        }
        let mut row = Row::new(note.number);
        for (column, text) in note.cells {
            if self.deck == Some(column) {
                let deck = text.rsplit("::").next().unwrap_or_default();
                row.put(column, deck.to_owned().into());
            } else if !self.not_fields.contains(&column) {
                let mut text = without(&text, "[sound:", |_| true);
                if self.is_html {
                    text = html::plain(&text);
                }
                row.put(column, without_readings(text.trim()).into());
            }
        }
        self.open_cloze(&mut row);
        row
    }

    /// Makes a cloze note's deletion its front, and the sentence its back.
    fn open_cloze(&self, row: &mut Row) {
        let front = row.cells.iter().find(|it| self.deck != Some(it.0));
        let Some(&(front, ref text)) = front else { return };
        let card = || cloze::of_card(text, row.get(front + 1)?);
        let Some((answer, sentence)) = cloze::of_note(text).or_else(card)
        else {
            return;
        };
        row.cells.retain(|it| it.0 != front && it.0 != front + 1);
        row.cells
            .extend([(front, answer.into()), (front + 1, sentence.into())]);
        row.cells.sort_by_key(|it| it.0);
    }
}

/// A text without the readings that follow Japanese words: `猫[ねこ]`.
fn without_readings(text: &str) -> String {
    let bare = without(text, "[", is_kana);
    // A space only shows where the next reading's word begins.
    if bare.len() < text.len() { bare.replace(' ', "") } else { bare }
}

/// A text without the parts from `open` to `]` whose inside is unwanted.
fn without(
    text: &str,
    open: &str,
    is_unwanted: impl Fn(&str) -> bool,
) -> String {
    let kept = text.split_inclusive(']').map(|part| {
        match part.strip_suffix(']').and_then(|it| it.split_once(open)) {
            Some((before, inside)) if is_unwanted(inside) => before,
            _ => part,
        }
    });
    kept.collect()
}
