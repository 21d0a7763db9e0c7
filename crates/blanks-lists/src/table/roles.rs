//! The roles that the user and the header give to a table's columns.

use std::collections::BTreeMap;

use super::guess::Body;
use super::header::names_parts;
use super::names::marks_a_reply;
use super::quiz::Quiz;
use super::{Scheme, Shape, outline};
use crate::row::Row;
use crate::shape::folded;
use crate::{Column, Format, ReadError, Role};

/// What is said of a table's columns.
pub enum Said<'a> {
    /// All that there is to say.
    All(Scheme<'a>),
    /// Which column has the entries, and perhaps more.
    Entries(Scheme<'a>),
    /// At most what a header suggests.
    Little(Scheme<'a>),
}

/// Gives each column its role: by the user's word, then by the header's.
pub fn said<'a>(body: &Body<'_, 'a>) -> Result<Said<'a>, ReadError> {
    let mut scheme = body.blank.clone();
    scheme.quiz = scheme.header.as_ref().and_then(Quiz::of);
    if !body.said.roles.is_empty() {
        let roles = body.said.roles.iter();
        scheme.roles = roles.map(|&(it, role)| (it.get() - 1, role)).collect();
        scheme.is_grouped = scheme.column(Role::Category).is_some()
            && body.groups(&scheme).is_some();
        return Ok(Said::All(scheme));
    }
    if matches!(scheme.shape, Shape::Clued | Shape::Entries) {
        scheme.roles = [(0, Role::Word), (1, Role::Clue)].into();
        return Ok(Said::All(scheme));
    }
    obey_options(&mut scheme, body)?;
    scheme.has_parts = scheme.roles.is_empty()
        && scheme.header.as_ref().is_some_and(names_parts);
    if scheme.has_parts || body.options.format == Some(Format::Grid) {
        let roles = BTreeMap::new();
        return Ok(Said::All(Scheme { is_grid: true, roles, ..scheme }));
    }
    if let Some(quiz) =
        scheme.quiz.as_ref().filter(|_| scheme.roles.is_empty())
    {
        scheme.roles =
            [(quiz.correct, Role::Word), (quiz.question, Role::Clue)].into();
    }
    let is_settled = scheme.column(Role::Word).is_some();
    obey_header(&mut scheme, body);
    if let Some(column) = body.groups(&scheme) {
        scheme.is_grouped = true;
        scheme.roles.insert(column, Role::Category);
    }
    Ok(if is_settled { Said::Entries(scheme) } else { Said::Little(scheme) })
}

fn obey_options(scheme: &mut Scheme, body: &Body) -> Result<(), ReadError> {
    let roles = [Role::Word, Role::Clue, Role::Category];
    for (wanted, role) in body.options.columns.iter().zip(roles) {
        let is_wanted = |&column: &usize| match wanted {
            Column::Number(number) => column + 1 == number.get(),
            Column::Name(name) => {
                scheme.name(column).map(folded) == Some(folded(name))
            }
        };
        let named = scheme.header.iter().flat_map(|row| &row.cells);
        let filled = body.profiles.iter().map(|it| it.column);
        let column = filled.chain(named.map(|cell| cell.0)).find(is_wanted);
        let column = column.ok_or_else(|| ReadError::NoSuchColumn {
            wanted: wanted.clone(),
            present: outline::describe(scheme, body),
        })?;
        scheme.roles.entry(column).or_insert(role);
    }
    Ok(())
}

fn obey_header(scheme: &mut Scheme, body: &Body) {
    let mut texts = scheme.header.iter().flat_map(Row::texts);
    let is_reply = texts.any(marks_a_reply);
    let names: Vec<_> = (body.profiles.iter())
        .filter_map(|it| Some((it.column, scheme.meaning(it.column)?)))
        .filter(|(_, name)| !(is_reply && name.is_last_resort()))
        .collect();
    use Role::*;
    for role in [Word, Clue, Category, Count, Round] {
        let mut claims = names.clone();
        claims.retain(|(column, name)| {
            name.role == Some(role) && !scheme.roles.contains_key(column)
        });
        let best = claims.iter().map(|(_, name)| name.rank).min();
        claims.retain(|(_, name)| Some(name.rank) == best);
        // `Easy word, Hard word` are both entries, but `English word, French
        // word` are an entry and its clue.
        let is_repeated = claims.iter().all(|(_, name)| {
            name.is_telling
                || role == Word
                    && name.language.is_none()
                    && !name.is_last_resort()
        });
        claims.truncate(if is_repeated { claims.len() } else { 1 });
        if scheme.column(role).is_none() {
            scheme
                .roles
                .extend(claims.iter().map(|(column, _)| (*column, role)));
        }
    }
}
