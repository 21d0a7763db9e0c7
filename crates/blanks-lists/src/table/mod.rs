//! Reads rows of cells, whether from text, a spreadsheet or JSON. This is the
//! one place where readings are judged.

mod guess;
mod header;
mod languages;
mod names;
mod outline;
mod profile;
mod quiz;
mod roles;
mod scheme;

use crate::intake::Intake;
use crate::judge::{self, SAMPLE};
use crate::row::{Kind, Row};
use crate::{ReadError, TableChoices};
use guess::Body;
pub use header::{is_header, named_header};
pub use names::{is_usual_name, is_wanted, role_of};
pub use scheme::Scheme;

/// What a table's source says of its columns.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    /// Nothing.
    #[default]
    Columns,
    /// Nothing, but a cell that should have been quoted was cut at this mark.
    Delimited(char),
    /// The entry probably comes first, as in `word - clue`.
    Pairs,
    /// The same, with a count second.
    Counts,
    /// Each row is certainly an entry and its clue.
    Clued,
    /// Each row is certainly one entry, as it stands.
    Entries,
}

/// The start of one table that a file may be read as.
#[derive(Default)]
pub struct Table<'a> {
    /// The columns' names, where they come apart from the rows.
    pub header: Option<Row<'a>>,
    pub shape: Shape,
    /// How unusual it is to read a file so.
    pub cost: f32,
    pub has_headings: bool,
    /// Its first rows that may hold entries.
    pub sample: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    pub fn of(rows: impl Iterator<Item = Row<'a>>) -> Self {
        let mut has_headings = false;
        let rows = rows.inspect(|it| has_headings |= it.kind == Kind::Heading);
        let sample = rows.filter(Row::is_listed).take(SAMPLE).collect();
        Self { sample, has_headings, ..Self::default() }
    }
}

/// How to read a file.
pub struct Choice<'a> {
    /// The place of the best table among those proposed.
    pub table: usize,
    pub scheme: Scheme<'a>,
    /// The places of the others that play nearly as well.
    pub rivals: Vec<usize>,
}

/// Reads the rows of a sheet, an array or a document's table.
pub fn read<'a>(
    header: Option<Row<'a>>,
    rows: impl Iterator<Item = Row<'a>> + Clone,
    intake: &mut Intake,
) -> Result<(), ReadError> {
    let tables = [Table { header, ..Table::of(rows.clone()) }];
    choose(&tables, intake)?.scheme.read(rows, intake)
}

/// Chooses among the tables that a file may be, and the ways to read each.
/// The user's corrections wait until the table is chosen, so that they apply
/// to the same columns as were shown.
pub fn choose<'a>(
    tables: &[Table<'a>],
    intake: &mut Intake,
) -> Result<Choice<'a>, ReadError> {
    let (said, unsaid) = (&intake.options.table, TableChoices::default());
    let is_thorough = intake.may_judge_table();
    let judged = |places: std::ops::Range<usize>, said: &TableChoices| {
        let (mut readings, mut fault) = (Vec::new(), None);
        for place in places {
            match Body::of(&tables[place], said, intake.options).schemes() {
                Ok(schemes) => {
                    readings.extend(schemes.into_iter().map(|it| (place, it)))
                }
                Err(error) => fault = fault.or(Some(error)),
            }
        }
        readings.truncate(if is_thorough { usize::MAX } else { 1 });
        let trial =
            |(place, scheme): &(usize, Scheme)| scheme.trial(&tables[*place]);
        judge::choose(readings, trial).ok_or(fault.unwrap_or(ReadError::Empty))
    };
    let mut verdict = judged(0..tables.len(), &unsaid)?;
    let table = verdict.best.0;
    let rivals = verdict.rivals.iter().map(|it| it.0).collect();
    if *said != unsaid {
        verdict = judged(table..table + 1, said)?;
    }
    let others = verdict.rivals.into_iter().filter(|it| it.0 == table);
    let scheme = verdict.best.1;
    let body = Body::of(&tables[table], said, intake.options);
    body.warn(&scheme, others.map(|it| it.1).collect(), intake);
    outline::report(&scheme, &body, intake);
    Ok(Choice { table, scheme, rivals })
}
