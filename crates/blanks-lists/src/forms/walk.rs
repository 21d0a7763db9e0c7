//! Finds the list in a tree: arrays of strings, rows or records, perhaps grouped by
//! category, and objects of word to clue.

use blanks_core::lexicon::Draft;

use super::is_language_key;
use super::tree::{Field, Tree};
use crate::intake::Intake;
use crate::report::excerpt;
use crate::row::Row;
use crate::shape::{folded, has_letter, share};
use crate::table::{self, is_usual_name, is_wanted, role_of};
use crate::{Layout, ReadError, Role, Warning};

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

/// A program has no more settings or labels than this in one place.
const MOST_SETTINGS: usize = 8;

pub fn read(
    tree: &Tree,
    layout: Layout,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    intake.report.layout = layout;
    Walk { intake, items: 0 }.value(tree)
}

struct Walk<'a, 'b> {
    intake: &'a mut Intake<'b>,
    /// How many items have been numbered.
    items: usize,
}

impl Walk<'_, '_> {
    fn value(&mut self, value: &Tree) -> Result<(), ReadError> {
        match value {
            Tree::Array(items) => self.array(items),
            Tree::Object(_) if is_record(value) && has_word_key(value) => {
                self.records(&[value])
            }
            // Records may be filed under their numbers or their words.
            Tree::Object(fields)
                if fields.len() > 1
                    && fields
                        .iter()
                        .all(|it| is_record(&it.1) && has_word_key(&it.1)) =>
            {
                self.records(&Vec::from_iter(fields.iter().map(|it| &it.1)))
            }
            Tree::Object(fields)
                if fields.iter().any(|it| it.1.is_container()) =>
            {
                self.group(fields)
            }
            Tree::Object(fields) => {
                fields.iter().try_for_each(|it| self.pair(it))
            }
            scalar => self.entry(Draft::plain(&scalar.cell())),
        }
    }

    fn array(&mut self, items: &[Tree]) -> Result<(), ReadError> {
        let is_row =
            |item: &Tree| matches!(item, Tree::Array(_)) && item.depth() == 1;
        if items.is_empty() {
            Ok(())
        } else if items.iter().all(is_row) {
            self.table(None, &Vec::from_iter(items), |item| match item {
                Tree::Array(cells) => cells.iter().enumerate().collect(),
                _ => Vec::new(),
            })
        } else if items.iter().all(is_record) || are_records(items) {
            self.records(&Vec::from_iter(items))
        } else {
            items.iter().try_for_each(|item| self.value(item))
        }
    }

    /// Objects alike are a table, whose header is their keys.
    fn records(&mut self, records: &[&Tree]) -> Result<(), ReadError> {
        let mut keys: Vec<&str> = Vec::new();
        for (key, _) in records.iter().flat_map(|it| fields(it)) {
            if keys.len() <= MOST_KEYS && !keys.contains(&&**key) {
                keys.push(key);
            }
        }
        let is_word_to_clue = keys.len() * 2 > records.len().min(MOST_KEYS)
            && records
                .iter()
                .all(|it| fields(it).len() == 1 && !has_word_key(it));
        if is_word_to_clue {
            return records
                .iter()
                .flat_map(|it| fields(it))
                .try_for_each(|it| self.pair(it));
        }
        self.table(Some(Row::of(0, keys.iter().copied())), records, |record| {
            let value = |key: &&str| {
                fields(record)
                    .iter()
                    .find(|it| *it.0 == **key)
                    .filter(|it| is_cell(it))
            };
            let values = keys.iter().map(value).enumerate();
            values
                .filter_map(|(column, field)| Some((column, &field?.1)))
                .collect()
        })
    }

    fn table<'j>(
        &mut self,
        header: Option<Row<'j>>,
        items: &[&'j Tree],
        cells: impl Fn(&'j Tree) -> Vec<(usize, &'j Tree)>,
    ) -> Result<(), ReadError> {
        let rows = (self.items + 1..).zip(items).map(|(number, &item)| {
            let mut row = Row::new(number);
            cells(item)
                .into_iter()
                .for_each(|(column, it)| row.put(column, it.cell()));
            row
        });
        self.items += items.len();
        table::read(header, rows, self.intake)
    }

    /// An object with lists inside: either a wrapper with facts about one
    /// list, or one key for each category.
    fn group(&mut self, fields: &[Field]) -> Result<(), ReadError> {
        if is_glossary(fields) {
            return fields.iter().try_for_each(|it| self.pair(it));
        }
        let outer = self.intake.section.clone();
        self.note_facts(fields);
        let own = self.intake.section.clone();
        let is_list = |(key, value): &&Field| {
            value.is_container() && !ASIDES.contains(&&*folded(key))
        };
        let lists = Vec::from_iter(fields.iter().filter(is_list));
        // Beside `words`, even `groups` is something else.
        let is_named = lists.iter().any(|(key, _)| is_usual_name(key));
        let is_the_list =
            if is_named { is_usual_name } else { is_wrapper_key };
        let is_wrapper = lists.iter().any(|(key, _)| is_the_list(key))
            && (is_named || lists.len() == 1 || lists.len() < fields.len());
        if !is_wrapper {
            self.doubt_labels(&lists);
        }
        let are_arrays =
            share(&lists, |it| matches!(it.1, Tree::Array(_))) >= 0.5;
        for field @ (key, value) in lists {
            self.intake.section.clone_from(&own);
            let is_settings = are_arrays
                && matches!(value, Tree::Object(_))
                && value.depth() == 1;
            if is_wrapper && is_the_list(key) {
                self.value(value)?;
            } else if is_wrapper || is_settings {
                if size(value) > 0 || self::fields(value).len() > MOST_SETTINGS
                {
                    self.intake.leave_out("The part", key);
                }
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

    /// Warns of an array that is far shorter than the others, as a program's
    /// labels and colours are beside its words.
    fn doubt_labels(&mut self, lists: &[&Field]) {
        let arrays = lists.iter().filter(|it| matches!(it.1, Tree::Array(_)));
        let most = arrays.clone().map(|it| size(&it.1)).max().unwrap_or(0);
        let is_few = |it: &&&Field| {
            (1..MOST_SETTINGS.min(most / 5)).contains(&size(&it.1))
        };
        if let Some((key, _)) = arrays.clone().find(is_few) {
            let key = excerpt(key);
            self.intake.warn(Warning::plain(format!(
                "“{key}” was played too, though it is much shorter than the \
                 other lists."
            )));
        }
    }

    fn note_facts(&mut self, fields: &[Field]) {
        for (key, value) in fields {
            let Tree::Text(text) = value else { continue };
            if is_language_key(key) {
                self.intake.state_language(text);
            } else if role_of(key) == Some(Role::Category)
                || matches!(&*folded(key), "name" | "title")
            {
                self.intake.begin_section(text);
            } else if role_of(key) == Some(Role::Clue)
                && folded(key) != "description"
            {
                self.intake.leave_out("The part", key);
            }
        }
    }

    /// `"cat": "purrs"`, `"cat": 120`, `"cat": {"hint": …}` or `"1": "cat"`.
    fn pair(&mut self, (key, value): &Field) -> Result<(), ReadError> {
        let detail = |role| {
            fields(value)
                .iter()
                .find(|it| role_of(&it.0) == Some(role))
                .map(|it| it.1.cell())
        };
        let first = matches!(value, Tree::Array(_)).then(|| value.cell());
        let (clue, category) =
            (detail(Role::Clue).or(first), detail(Role::Category));
        let round = detail(Role::Round);
        let mut draft = Draft {
            round: round.as_deref(),
            clue: clue.as_deref(),
            category: category.as_deref(),
            ..Draft::plain(key)
        };
        match value {
            Tree::Text(text) if !has_letter(key) => draft.text = text,
            Tree::Text(text) => draft.clue = Some(text),
            Tree::Number(count) => draft.commonness = Some(*count as f32),
            _ => {}
        }
        self.entry(draft)
    }

    fn entry(&mut self, draft: Draft) -> Result<(), ReadError> {
        self.items += 1;
        self.intake.set_vocabulary(draft.clue.is_some());
        self.intake.entry(self.items, draft)
    }
}

fn fields(value: &Tree) -> &[Field] {
    match value {
        Tree::Object(fields) => fields,
        _ => &[],
    }
}

/// How many texts a value holds in its arrays.
fn size(value: &Tree) -> usize {
    match value {
        Tree::Array(items) => items.iter().map(|it| size(it).max(1)).sum(),
        _ => fields(value).iter().map(|it| size(&it.1)).sum(),
    }
}

/// Whether an object is words with a meaning or two each, where categories
/// would be fewer and have more.
fn is_glossary(fields: &[Field]) -> bool {
    let is_brief = |(_, value): &Field| match value {
        Tree::Array(items) => items.len() <= 2 && value.depth() == 1,
        _ => !value.is_container(),
    };
    fields.len() > 20 && share(fields, is_brief) > 0.7
}

/// Whether a record's field is one text. Of a list, only a name can say so.
fn is_cell((key, value): &Field) -> bool {
    !value.is_container() || is_wanted(key)
}

fn is_wrapper_key(key: &str) -> bool {
    role_of(key) == Some(Role::Word) || WRAPPERS.contains(&&*folded(key))
}

/// Whether an object has its entry under a usual name. A large one is
/// rather a dictionary that happens to define "word".
fn has_word_key(value: &Tree) -> bool {
    let is_word = |(key, value): &Field| {
        matches!(value, Tree::Text(_)) && role_of(key) == Some(Role::Word)
    };
    let named =
        fields(value).iter().filter(|it| role_of(&it.0).is_some()).count();
    fields(value).iter().any(is_word) && named * 4 >= fields(value).len()
}

/// Whether an object is about one entry, not a group of them.
fn is_record(value: &Tree) -> bool {
    let mut lists =
        fields(value).iter().filter(|it| it.1.is_container()).peekable();
    let is_titled = || {
        fields(value).iter().any(|(key, _)| folded(key) == "name")
            && !is_details_of_entry(value)
    };
    matches!(value, Tree::Object(_))
        && (lists.peek().is_none()
            || (has_word_key(value)
                && !is_titled()
                && !lists.any(|(key, _)| is_wrapper_key(key))))
}

/// Whether objects are alike in having several texts and no list of entries,
/// whatever their keys are called.
fn are_records(items: &[Tree]) -> bool {
    let is_plain = |item: &Tree| {
        let texts =
            fields(item).iter().filter(|it| matches!(it.1, Tree::Text(_)));
        let has_list = |(key, value): &Field| match value {
            Tree::Array(items) if items.len() > 4 => {
                !is_details_of_entry(item)
            }
            _ => value.is_container() && is_wrapper_key(key),
        };
        match texts.count() {
            5.. => true,
            texts => {
                (texts > 1 || is_details_of_entry(item))
                    && !fields(item).iter().any(has_list)
            }
        }
    };
    items.len() > 2 && share(items, is_plain) > 0.8
}

fn is_details_of_entry(value: &Tree) -> bool {
    fields(value).iter().any(|it| role_of(&it.0) == Some(Role::Clue))
}

/// Whether an object has a clue but no entry, which must then be its key.
fn is_details(value: &Tree) -> bool {
    is_details_of_entry(value)
        && fields(value).len() < 8
        && !has_word_key(value)
        && !fields(value).iter().any(|it| is_wrapper_key(&it.0))
}
