//! JSON lists: arrays of strings, rows or records, perhaps grouped by
//! category, and objects of word to clue.

use std::borrow::Cow;

use blanks_core::lexicon::Draft;

use super::is_language_key;
use super::json_tree::{Field, Json};
use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::{folded, has_letter, is_comment, trimmed};
use crate::table::{Row, Table, role_of};
use crate::{Layout, MAX_DEPTH, MAX_UNPACKED_BYTES, ReadError, Role, Warning};

/// Keys that hold the list without naming a category.
const WRAPPERS: [&str; 9] = [
    "data",
    "items",
    "list",
    "wordlist",
    "cards",
    "results",
    "categories",
    "groups",
    "questions",
];

/// Keys that hold facts about the list, not entries.
const ASIDES: [&str; 5] = ["meta", "metadata", "info", "tags", "authors"];

/// The most different keys that records are searched for.
const MOST_KEYS: usize = 64;

/// The JSON in a text, below any comments and inside any code fence.
pub fn find(text: &str) -> Option<&str> {
    let is_above =
        |line: &&str| line.trim().is_empty() || is_comment(line.trim());
    let above: usize =
        text.split_inclusive('\n').take_while(is_above).map(str::len).sum();
    let json = text[above..].trim_end().trim_end_matches('`');
    opens(json.trim_start()).then_some(json)
}

/// Whether a text opens as JSON does, and not as `[Animals]` or Python.
fn opens(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| {
        matches!(c, '[' | '{') || c.is_whitespace()
    });
    let is_number = rest.starts_with(|c: char| c.is_ascii_digit())
        && text.trim_end().ends_with(']');
    rest.len() < text.len()
        && (rest.is_empty()
            || is_number
            || rest.starts_with(['"', ']', '}'])
            || rest.starts_with("null"))
}

/// Reads one value, or one on each line.
pub fn read(text: &str, intake: &mut Intake) -> Result<(), ReadError> {
    if text.len() > MAX_UNPACKED_BYTES {
        return Err(ReadError::TooLargeUnpacked);
    }
    intake.report.layout = Layout::Json;
    let values = serde_json::Deserializer::from_str(text).into_iter();
    let values: Vec<Json> =
        values.collect::<Result<_, _>>().map_err(|error| {
            match error.to_string().starts_with("recursion limit") {
                true => ReadError::TooDeep,
                false => ReadError::damaged("JSON", error),
            }
        })?;
    if values.iter().any(|value| value.depth() > MAX_DEPTH) {
        return Err(ReadError::TooDeep);
    }
    let mut walk = Walk { intake, items: 0 };
    match &values[..] {
        [value] => walk.value(value),
        lines => walk.array(lines),
    }
}

struct Walk<'a, 'b> {
    intake: &'a mut Intake<'b>,
    /// How many items have been numbered.
    items: usize,
}

impl Walk<'_, '_> {
    fn value(&mut self, value: &Json) -> Result<(), ReadError> {
        match value {
            Json::Array(items) => self.array(items),
            Json::Object(_) if is_record(value) && has_word_key(value) => {
                self.records(std::slice::from_ref(value))
            }
            Json::Object(fields)
                if fields.iter().any(|it| it.1.is_container()) =>
            {
                self.group(fields)
            }
            Json::Object(fields) => {
                fields.iter().try_for_each(|it| self.pair(it))
            }
            scalar => self.entry(Draft::plain(&cell(scalar))),
        }
    }

    fn array(&mut self, items: &[Json]) -> Result<(), ReadError> {
        let is_row =
            |item: &Json| matches!(item, Json::Array(_)) && item.depth() == 1;
        if items.is_empty() {
            Ok(())
        } else if items.iter().all(is_row) {
            self.table(None, items, |item| match item {
                Json::Array(cells) => cells.iter().enumerate().collect(),
                _ => Vec::new(),
            })
        } else if items.iter().all(is_record) {
            self.records(items)
        } else {
            items.iter().try_for_each(|item| self.value(item))
        }
    }

    /// Objects alike are a table, whose header is their keys.
    fn records(&mut self, records: &[Json]) -> Result<(), ReadError> {
        let mut keys: Vec<&str> = Vec::new();
        for (key, _) in records.iter().flat_map(fields) {
            if keys.len() <= MOST_KEYS && !keys.contains(&&**key) {
                keys.push(key);
            }
        }
        let is_word_to_clue = keys.len() == records.len().min(MOST_KEYS + 1)
            && records
                .iter()
                .all(|it| fields(it).len() == 1 && !has_word_key(it));
        if is_word_to_clue {
            return records
                .iter()
                .flat_map(fields)
                .try_for_each(|it| self.pair(it));
        }
        let cells =
            keys.iter().map(|&key| Cow::from(key)).enumerate().collect();
        self.table(Some(Row { number: 0, cells }), records, |record| {
            let value =
                |key: &&str| fields(record).iter().find(|it| *it.0 == **key);
            let values = keys.iter().map(value).enumerate();
            values
                .filter_map(|(column, field)| Some((column, &field?.1)))
                .collect()
        })
    }

    fn table<'j>(
        &mut self,
        header: Option<Row<'j>>,
        items: &'j [Json],
        cells: impl Fn(&'j Json) -> Vec<(usize, &'j Json)>,
    ) -> Result<(), ReadError> {
        let rows = (self.items + 1..).zip(items).map(|(number, item)| {
            let mut row = Row { number, cells: Vec::new() };
            cells(item)
                .into_iter()
                .for_each(|(column, it)| row.put(column, cell(it)));
            row
        });
        self.items += items.len();
        Table { header, ..Table::default() }.read(rows, self.intake)
    }

    /// An object with lists inside: either a wrapper with facts about one
    /// list, or one key for each category.
    fn group(&mut self, fields: &[Field]) -> Result<(), ReadError> {
        let outer = self.intake.section.clone();
        self.note_facts(fields);
        let own = self.intake.section.clone();
        let lists = || {
            fields.iter().filter(|(key, value)| {
                value.is_container() && !ASIDES.contains(&&*folded(key))
            })
        };
        let has_facts = fields.iter().any(|(_, value)| !value.is_container());
        let is_wrapper = lists().any(|(key, _)| is_wrapper_key(key))
            && (has_facts || lists().count() == 1);
        for field @ (key, value) in lists() {
            self.intake.section.clone_from(&own);
            if is_wrapper && is_wrapper_key(key) {
                self.value(value)?;
            } else if is_wrapper {
                let message = format!(
                    "“{}” was left out, being beside the list.",
                    excerpt(key)
                );
                self.intake.warn(Warning { message, option: None });
            } else if is_details(value) {
                self.pair(field)?;
            } else {
                self.intake.begin_section(key);
                self.value(value)?;
            }
        }
        self.intake.section = outer;
        Ok(())
    }

    fn note_facts(&mut self, fields: &[Field]) {
        for (key, value) in fields {
            let Json::Text(text) = value else { continue };
            if is_language_key(key) {
                self.intake.state_language(text);
            } else if role_of(key) == Some(Role::Category)
                || matches!(&*folded(key), "name" | "title")
            {
                self.intake.begin_section(text);
            }
        }
    }

    /// `"cat": "purrs"`, `"cat": 120`, `"cat": {"hint": …}` or `"1": "cat"`.
    fn pair(&mut self, (key, value): &Field) -> Result<(), ReadError> {
        let detail = |role| {
            fields(value)
                .iter()
                .find(|it| role_of(&it.0) == Some(role))
                .map(|it| cell(&it.1))
        };
        let (clue, category) = (detail(Role::Clue), detail(Role::Category));
        let mut draft = Draft {
            clue: clue.as_deref(),
            category: category.as_deref(),
            ..Draft::plain(key)
        };
        match value {
            Json::Text(text) if !has_letter(key) => draft.text = text,
            Json::Text(text) => draft.clue = Some(text),
            Json::Number(count) => draft.commonness = Some(*count as f32),
            _ => {}
        }
        self.entry(draft)
    }

    fn entry(&mut self, draft: Draft) -> Result<(), ReadError> {
        self.items += 1;
        self.intake.entry(self.items, draft)
    }
}

fn fields(value: &Json) -> &[Field] {
    match value {
        Json::Object(fields) => fields,
        _ => &[],
    }
}

/// A value as one cell. Of several hints, the first will do.
fn cell(value: &Json) -> Cow<'_, str> {
    match value {
        Json::Text(text) => trimmed(text).into(),
        Json::Number(number) => number.to_string().into(),
        Json::Array(items) => items.first().map(cell).unwrap_or_default(),
        Json::Nothing | Json::Object(_) => "".into(),
    }
}

fn is_wrapper_key(key: &str) -> bool {
    role_of(key) == Some(Role::Word) || WRAPPERS.contains(&&*folded(key))
}

/// Whether an object has its entry under a usual name. A large one is
/// rather a dictionary that happens to define "word".
fn has_word_key(value: &Json) -> bool {
    let is_word = |(key, value): &Field| {
        matches!(value, Json::Text(_)) && role_of(key) == Some(Role::Word)
    };
    let named =
        fields(value).iter().filter(|it| role_of(&it.0).is_some()).count();
    fields(value).iter().any(is_word) && named * 4 >= fields(value).len()
}

/// Whether an object is about one entry, not a group of them.
fn is_record(value: &Json) -> bool {
    let mut lists =
        fields(value).iter().filter(|it| it.1.is_container()).peekable();
    let is_titled = || {
        fields(value).iter().any(|(key, _)| folded(key) == "name")
            && !is_details_of_entry(value)
    };
    matches!(value, Json::Object(_))
        && (lists.peek().is_none()
            || (has_word_key(value)
                && !is_titled()
                && !lists.any(|(key, _)| is_wrapper_key(key))))
}

fn is_details_of_entry(value: &Json) -> bool {
    fields(value).iter().any(|it| role_of(&it.0) == Some(Role::Clue))
}

/// Whether an object has a clue but no entry, which must then be its key.
fn is_details(value: &Json) -> bool {
    is_details_of_entry(value)
        && fields(value).len() < 8
        && !has_word_key(value)
        && !fields(value).iter().any(|it| is_wrapper_key(&it.0))
}
