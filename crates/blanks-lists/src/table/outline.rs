//! Tells the report what a table's columns hold, and how each was used.

use super::guess::Body;
use super::scheme::Scheme;
use crate::report::excerpt;
use crate::{ColumnOutline, ColumnUse, Layout, Outline, Report};

/// The most columns that a report or an error lists.
const MOST_LISTED: usize = 12;

/// The most columns that an outline has.
const MOST_OUTLINED: usize = 40;

/// How many of each column's cells an outline shows.
const EXAMPLES: usize = 3;

/// Describes the first table of a file.
pub fn report(scheme: &Scheme, body: &Body, report: &mut Report) {
    if scheme.is_grid && report.layout == Layout::Table {
        report.layout = Layout::Grid;
    }
    if report.outline.is_some() {
        return;
    }
    let columns = Vec::from_iter(columns(scheme, body).take(MOST_OUTLINED));
    if !matches!(report.layout, Layout::Pairs | Layout::Counts | Layout::Grid)
    {
        let used = columns.iter().filter_map(|it| {
            let (number, name) = (it.number, it.name.clone());
            Some(ColumnUse { number, name, role: it.role? })
        });
        report.columns = used.take(MOST_LISTED).collect();
    }
    let has_header =
        body.table.header.is_none().then_some(scheme.header.is_some());
    report.outline = Some(Outline { has_header, columns });
}

/// The columns that there are, for an error to list.
pub fn describe(scheme: &Scheme, body: &Body) -> String {
    let describe = |it: ColumnOutline| match it.name {
        Some(name) => format!("{} ({name})", it.number),
        None => it.number.to_string(),
    };
    let listed =
        Vec::from_iter(columns(scheme, body).take(MOST_LISTED).map(describe));
    if listed.is_empty() { "none".into() } else { listed.join(", ") }
}

fn columns(
    scheme: &Scheme,
    body: &Body,
) -> impl Iterator<Item = ColumnOutline> {
    body.profiles.iter().map(|profile| {
        let column = profile.column;
        let cells = body.rows.iter().filter_map(|row| row.get(column));
        ColumnOutline {
            number: column + 1,
            name: scheme.name(column).map(excerpt),
            role: scheme.role(column),
            examples: cells.take(EXAMPLES).map(excerpt).collect(),
        }
    })
}
