//! Reading the names that a teacher pastes. Only names are kept, whatever
//! else a spreadsheet has beside them.

use blanks_core::alphabet::{clean, width};

use crate::roster::caseless;
use crate::{Error, Result, limits};

/// What a first row may call a column of names, without spaces or case. Words
/// such as `legal` and `student` may come before.
const FIRST: &str = "first firstname forename forenames givenname given prénom \
    vorname nombre nome voornaam förnamn imię имя імя όνομα ad adı";
const LAST: &str = "last lastname surname familyname family nom nachname \
    apellido apellidos cognome sobrenome apelido achternaam efternamn nazwisko \
    фамилия прізвище επώνυμο soyad soyadı";
const WHOLE: &str = "name names fullname pupil pupils student students child \
    children learner élève élèves schüler alumno alumnos naam namn 이름 नाम שם الاسم";
const QUALIFIERS: [&str; 5] =
    ["legal", "pupil", "student", "child", "learner"];

/// What was understood of a pasted text.
pub(super) struct Pasted {
    pub names: Vec<String>,
    /// What its first row calls each column that is left out, or else the
    /// first thing in that column; and then the remarks beside names.
    pub left_out: Vec<String>,
}

type Row = Vec<String>;

/// Reads names: one on each line, in a table's columns, or all on one line.
/// When `is_adding` to a register, `Marsh, Cy` alone is one child and not two.
pub(super) fn read(text: &str, is_adding: bool) -> Result<Pasted> {
    let (separator, mut rows) = blanks_lists::rows_of(text);
    rows.iter_mut().for_each(|row| row[0] = unnumbered(&row[0]).into());
    if let [only] = &rows[..]
        && separator != '\t'
        && !(is_adding && is_one_name(only))
    {
        let cells = only.iter().flat_map(|it| it.split([',', ';', '،']));
        rows = cells.map(|it| vec![it.into()]).collect();
    }
    rows.drain(..title_rows(&rows));
    let first_row = rows.first().cloned().unwrap_or_default();
    let headed = headed_columns(&first_row).filter(|_| rows.len() > 1);
    if headed.is_some() || has_unknown_heading(&rows) {
        rows.remove(0);
    }
    // Under a lone `Name`, a comma is part of `Reed, Ada`.
    let columns = (headed.filter(|_| first_row.len() > 1))
        .unwrap_or_else(|| likely_columns(&rows, separator));
    let others = (0..).zip(first_row).filter(|it| !columns.contains(&it.0));
    let mut left_out = Vec::from_iter(others.map(|it| it.1));
    let mut names = Vec::new();
    for row in &rows {
        let parts = columns.iter().filter_map(|&it| row.get(it).cloned());
        let (name, remark) = without_remark(&Vec::from_iter(parts).join(" "));
        names.extend(tidied(&first_name_first(name))?);
        left_out.push(remark);
    }
    left_out.retain(|it| !it.is_empty());
    if names.is_empty() {
        return Err(no_names());
    }
    Ok(Pasted { names, left_out })
}

/// One name, as it was typed.
pub(super) fn one(text: &str) -> Result<String> {
    tidied(text)?.ok_or_else(no_names)
}

fn no_names() -> Error {
    Error::Refused(message!("register-empty"))
}

/// A name, and what was typed beside it: an address, a date, or a note in
/// brackets or after a dash. A line such as `Total: 2` has no name.
fn without_remark(text: &str) -> (String, String) {
    let (mut name, mut remark) = (Vec::new(), Vec::new());
    let mut is_bracketed = false;
    let mut is_ended = text.contains(':');
    for word in text.split_whitespace() {
        is_ended |= matches!(word, "-" | "–" | "—");
        is_bracketed |= word.starts_with(['(', '[']);
        let is_date = word.chars().filter(|c| c.is_numeric()).count() > 3
            && word.contains(['/', '.', '-']);
        if is_ended || is_bracketed || is_date || word.contains('@') {
            remark.push(word);
        } else {
            name.push(word);
        }
        is_bracketed &= !word.ends_with([')', ']']);
    }
    (name.join(" "), remark.join(" ").trim_start_matches("- ").into())
}

fn first_name_first(name: String) -> String {
    match name.rsplit_once(',') {
        Some((surname, first)) => format!("{first} {surname}"),
        None => name,
    }
}

/// A name with single spaces, unless it is blank.
fn tidied(text: &str) -> Result<Option<String>> {
    let name = clean(text).into_owned();
    let most = limits::PUPIL_NAME;
    if name.chars().count() > most {
        let name = String::from_iter(name.chars().take(limits::NICKNAME));
        return Err(Error::Refused(message!(
            "register-long-name",
            name,
            most
        )));
    }
    Ok((width(&name) > 0).then_some(name))
}

/// How many rows come before a table's headings. Each is narrower than those.
fn title_rows(rows: &[Row]) -> usize {
    let filled = |row: &Row| row.iter().filter(|it| !it.is_empty()).count();
    let heading = rows.iter().position(|it| headed_columns(it).is_some());
    let is_after_titles = |&at: &usize| {
        rows[..at].iter().all(|it| filled(it) < filled(&rows[at]))
    };
    heading.filter(is_after_titles).unwrap_or(0)
}

/// The columns that a row names as having names, with any first name first.
fn headed_columns(row: &Row) -> Option<Vec<usize>> {
    let column = |known: &str| {
        row.iter().position(|cell| {
            let cell = caseless(cell).replace("'s", "").replace("’s", "");
            let cell = cell.replace(|c: char| !c.is_alphabetic(), "");
            let bare = QUALIFIERS.iter().find_map(|it| cell.strip_prefix(it));
            let is_it = |it| it == cell || Some(it) == bare;
            known
                .split_whitespace()
                .any(|it| is_it(it) || caseless(it) == cell)
        })
    };
    match (column(FIRST), column(LAST), column(WHOLE)) {
        // Beside a column of first names, `Name` is the surname.
        (Some(first), Some(last), _) | (Some(first), None, Some(last)) => {
            Some(vec![first, last])
        }
        (None, _, Some(only))
        | (Some(only), None, None)
        | (None, Some(only), None) => Some(vec![only]),
        (None, None, None) => None,
    }
}

/// Whether a first row has words over a column that has none below.
fn has_unknown_heading(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_headed = |(column, heading): (usize, &String)| {
        let mut below = cells(rest, column).peekable();
        is_wordy(heading) && below.peek().is_some() && !below.any(is_wordy)
    };
    first.iter().enumerate().any(is_headed)
}

/// The first column of words, and the next if that has the rest of each name.
fn likely_columns(rows: &[Row], separator: char) -> Vec<usize> {
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let first =
        (0..width).find(|&it| cells(rows, it).any(is_wordy)).unwrap_or(0);
    let is_name =
        |it: &str| is_wordy(it) && !it.starts_with(char::is_lowercase);
    let beside = || {
        rows.iter()
            .filter(|row| row.get(first + 1).is_some_and(|it| !it.is_empty()))
    };
    let is_mostly_whole =
        beside().filter(|it| it[first].contains(' ')).count() * 2
            > beside().count();
    let has_rest = cells(rows, first + 1).next().is_some()
        && cells(rows, first + 1).all(is_name)
        && !is_mostly_whole;
    match separator {
        _ if !has_rest => vec![first],
        ',' if width == first + 2 => vec![first + 1, first],
        _ => vec![first, first + 1],
    }
}

fn is_one_name(row: &Row) -> bool {
    row.len() == 2 && !row.iter().all(|it| it.contains(' '))
}

fn cells(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    let cells = rows.iter().filter_map(move |row| row.get(column));
    cells.map(String::as_str).filter(|it| !it.is_empty())
}

/// Whether a cell could be a name, and is no number, date, class or address.
fn is_wordy(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains(|c: char| c.is_numeric() || c == '@')
}

/// A cell without its number or bullet. A number alone is left as it is.
fn unnumbered(cell: &str) -> &str {
    let rest = cell.trim_start_matches(|c: char| c.is_ascii_digit());
    let name =
        rest.strip_prefix(['.', ')', ' ', '-', '•', '*']).map(str::trim);
    name.filter(|it| it.contains(char::is_alphabetic)).unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_names_are_read_however_they_are_pasted() {
        for pasted in [
            "Ada Reed\r\n\r\n Bo  Lind \r",
            "1. Ada Reed\n2) Bo Lind",
            "Ada Reed, Bo Lind",
            "Reed, Ada\nLind, Bo",
            "Name\nAda Reed\nBo Lind",
            "Name\tClass\tNeeds\nAda Reed\t4B\tDyslexia\nBo Lind\t4B\t",
            "Oak class\nAutumn,\nSurname,First name\nReed,Ada\nLind,Bo",
            "Ada Reed\tDyslexia\nBo Lind",
            "Teacher: Mrs Oak\nAda Reed - nut allergy\nBo (EAL) Lind\nTotal: 2",
            "Ada Reed <ada@example.org>\nBo Lind 01/02/2018",
            "Name\nReed, Ada\nLind, Bo",
            "Reed, Ada\t4B\nLind, Bo\t4B",
            "Ada Reed,glasses\nBo Lind,none",
            "Firstname\tLastname\nAda\tReed\nBo\tLind",
            "No.\tLegal Surname\tLegal Forename\n1\tReed\tAda\n2\tLind\tBo",
            "1\tAda\tReed\t4B\n2\tBo\tLind\t4B",
            "Parent's name,Pupil's name\nJo Reed,Ada Reed\nAl Lind,Bo Lind",
            "Name,Email\n\"Ada Reed\",ada@example.org\nBo Lind,bo@example.org",
            "Name;Vorname;Klasse\nReed;Ada;4b\nLind;Bo;4b",
            "Oppilas\tLuokka\nAda Reed\t4B\nBo Lind\t4B",
        ] {
            let names = super::read(pasted, false).unwrap().names;
            assert_eq!(names, ["Ada Reed", "Bo Lind"], "{pasted:?}");
        }
    }

    #[test]
    fn a_surname_and_a_first_name_that_are_added_alone_are_one_child() {
        let read =
            |text, is_adding| super::read(text, is_adding).unwrap().names;
        assert_eq!(read("Marsh, Cy", true), ["Cy Marsh"]);
        assert_eq!(read("Ann, Ben, Cy", true), ["Ann", "Ben", "Cy"]);
        assert_eq!(read("Ann, Ben", false), ["Ann", "Ben"]);
    }
}
