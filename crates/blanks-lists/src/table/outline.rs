//! Tells the report what a table's columns hold, and how each was used.

use super::guess::Body;
use super::{Scheme, Shape};
use crate::intake::Intake;
use crate::report::excerpt;
use crate::{ColumnOutline, ColumnUse, Outline};

/// The most columns that a report or an error lists.
const MOST_LISTED: usize = 12;

/// The most columns that an outline has.
const MOST_OUTLINED: usize = 40;

/// How many of each column's cells an outline shows.
const EXAMPLES: usize = 3;

/// Describes the first table of a file.
pub fn report(scheme: &Scheme, body: &Body, intake: &mut Intake) {
    let kana = body.profiles.iter().find(|it| it.is_kana && it.filled > 0.5);
    intake.kana = kana.map(|it| it.column + 1);
    let report = &mut intake.report;
    if report.outline.is_some() || scheme.shape == Shape::Entries {
        return;
    }
    let columns = Vec::from_iter(columns(scheme, body).take(MOST_OUTLINED));
    if matches!(scheme.shape, Shape::Columns | Shape::Delimited(_))
        && !scheme.is_grid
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
