//! Reading the names that a teacher pastes.

use blanks_core::alphabet::{clean, width};

use crate::records::Pupil;
use crate::room::same_name;
use crate::{Error, Result, limits};

/// What a spreadsheet's first row may call its columns of names.
const HEADINGS: [&str; 14] = [
    "child", "children", "first", "forename", "full", "last", "name", "names",
    "no", "pupil", "pupils", "student", "students", "surname",
];

/// The pupils in a text: one on each line, or all on one with commas. Cells
/// of one row make one name, and a heading or a numbering is left out.
pub(super) fn read(text: &str) -> Result<Vec<Pupil>> {
    let mut rows = Vec::from_iter(text.split(['\n', '\r']));
    rows.retain(|row| !row.trim().is_empty());
    if let [only] = rows[..] {
        rows = only.split([',', ';', '،']).collect();
    }
    let has_heading = rows.len() > 1 && is_heading(rows[0]);
    let mut pupils = Vec::<Pupil>::new();
    for row in rows.into_iter().skip(has_heading.into()).map(unnumbered) {
        let Some(name) = tidied(row)? else { continue };
        if pupils.iter().any(|it| same_name(&it.name, &name)) {
            return Err(Error::Refused(message!("register-twice", name)));
        }
        pupils.push(Pupil::called(name));
    }
    if pupils.is_empty() { Err(no_names()) } else { Ok(pupils) }
}

/// One name, as it was typed.
pub(super) fn one(text: &str) -> Result<String> {
    tidied(text)?.ok_or_else(no_names)
}

fn no_names() -> Error {
    Error::Refused(message!("register-empty"))
}

/// A name with single spaces, unless it is blank. It must fit a nickname.
fn tidied(text: &str) -> Result<Option<String>> {
    let name = clean(&text.replace('\t', " ")).into_owned();
    let most = limits::NICKNAME;
    if name.chars().count() > most {
        Err(Error::Refused(message!("register-long-name", name, most)))
    } else {
        Ok((width(&name) > 0).then_some(name))
    }
}

fn is_heading(row: &str) -> bool {
    let mut words = row
        .split(|c: char| !c.is_alphabetic())
        .filter(|it| !it.is_empty())
        .peekable();
    words.peek().is_some()
        && words.all(|word| HEADINGS.iter().any(|it| same_name(it, word)))
}

/// A row without its number or bullet. A number alone is taken for a name.
fn unnumbered(row: &str) -> &str {
    let row = row.trim();
    let rest = row.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = rest.strip_prefix(['.', ')', '\t', ' ', '-', '•', '*']);
    name.filter(|it| !it.trim().is_empty()).unwrap_or(row)
}
