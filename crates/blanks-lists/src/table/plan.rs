//! Gives each column its role: by the user's word, then by the header's,
//! then by what is in it.

use std::collections::BTreeMap;

use super::header::{self, Top};
use super::names::{Name, marks_a_reply};
use super::profile::{self, Profile};
use super::{Row, Table};
use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::folded;
use crate::{Column, ColumnUse, Format, Layout, ReadError, Reason, Role};

/// The most columns that a report or an error lists.
const MOST_LISTED: usize = 12;

/// How to read the rows of one table.
pub struct Plan<'a> {
    pub header: Option<Row<'a>>,
    /// A header that was only guessed at counts as a title, so that its
    /// loss is announced.
    pub header_reason: Reason,
    /// The number of the first row below the titles.
    pub first_row: usize,
    pub roles: BTreeMap<usize, Role>,
    /// Whether every column without a role holds entries.
    pub is_grid: bool,
    /// Whether a category also holds for the rows below that have none.
    pub is_grouped: bool,
}

impl<'a> Plan<'a> {
    pub fn of(
        table: &Table<'a>,
        sample: &[Row<'a>],
        intake: &mut Intake,
    ) -> Result<Self, ReadError> {
        let (mut plan, body) = Self::below_top(table, sample, intake);
        let profiles = profile::profiles(body);
        plan.obey_options(&profiles, intake)?;
        if intake.options.format == Some(Format::Grid) {
            plan.is_grid = true;
        } else {
            plan.obey_header();
            plan.guess_groups(&profiles, body);
            if plan.column(Role::Word).is_none() {
                plan.guess_words(table, &profiles, body.len(), intake);
            }
        }
        if !plan.is_grid {
            plan.guess_details(&profiles);
        }
        plan.report(&profiles, intake);
        Ok(plan)
    }

    /// The first column with this role.
    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles
            .iter()
            .find(|(_, it)| **it == role)
            .map(|(column, _)| *column)
    }

    pub fn is_word(&self, column: usize) -> bool {
        self.roles
            .get(&column)
            .map_or(self.is_grid, |role| *role == Role::Word)
    }

    /// The clue just after a column of entries, as in `Word, Clue, Word,
    /// Clue`; or for the first such column, the clue wherever it is.
    pub fn clue_for(&self, word: usize) -> Option<usize> {
        match self.roles.range(word + 1..).next() {
            Some((column, Role::Clue)) => Some(*column),
            _ if self.column(Role::Word) == Some(word) => {
                self.column(Role::Clue)
            }
            _ => None,
        }
    }

    /// In a grid, the header names each column's category.
    pub fn category_above(&self, column: usize) -> Option<&str> {
        self.name(column)
            .filter(|name| self.is_grid && Name::of(name).is_none())
    }

    pub fn name(&self, column: usize) -> Option<&str> {
        self.header.as_ref()?.get(column)
    }

    /// A plan with no roles yet, and the sampled rows that hold entries.
    fn below_top<'s>(
        table: &Table<'a>,
        sample: &'s [Row<'a>],
        intake: &mut Intake,
    ) -> (Self, &'s [Row<'a>]) {
        let mut plan = Self {
            header: table.header.clone(),
            header_reason: Reason::Header,
            first_row: 0,
            roles: BTreeMap::new(),
            is_grid: false,
            is_grouped: false,
        };
        if plan.header.is_some()
            || intake.options.format == Some(Format::Lines)
        {
            return (plan, sample);
        }
        let top = header::top(sample, intake.options);
        let (Top::Named(first) | Top::Likely(first) | Top::Bare(first)) = top;
        plan.first_row = sample.get(first).map_or(0, |row| row.number);
        match top {
            Top::Bare(_) => {
                table.doubt_first_entry(&sample[first..], intake);
                return (plan, &sample[first..]);
            }
            Top::Likely(_) => {
                plan.header_reason = Reason::Title;
                table.doubt_header(&sample[first], intake);
            }
            Top::Named(_) => {
                table.doubt_named_header(&sample[first..], intake)
            }
        }
        plan.header = Some(sample[first].clone());
        (plan, &sample[first + 1..])
    }

    fn obey_options(
        &mut self,
        profiles: &[Profile],
        intake: &Intake,
    ) -> Result<(), ReadError> {
        let roles = [Role::Word, Role::Clue, Role::Category];
        for (wanted, role) in intake.options.columns.iter().zip(roles) {
            let is_wanted = |&column: &usize| match wanted {
                Column::Number(number) => column + 1 == number.get(),
                Column::Name(name) => {
                    self.name(column).map(folded) == Some(folded(name))
                }
            };
            let named = self
                .header
                .iter()
                .flat_map(|row| &row.cells)
                .map(|cell| cell.0);
            let mut columns = profiles.iter().map(|it| it.column).chain(named);
            let Some(column) = columns.find(is_wanted) else {
                let present = self.describe(profiles);
                return Err(ReadError::NoSuchColumn {
                    wanted: wanted.clone(),
                    present,
                });
            };
            self.roles.entry(column).or_insert(role);
        }
        Ok(())
    }

    fn obey_header(&mut self) {
        let cells = self.header.iter().flat_map(|row| &row.cells);
        let is_reply = cells.clone().any(|(_, text)| marks_a_reply(text));
        let names: Vec<_> = cells
            .filter_map(|(column, text)| Some((*column, Name::of(text)?)))
            .filter(|(_, name)| !(is_reply && name.is_last_resort()))
            .collect();
        for role in [Role::Word, Role::Clue, Role::Category, Role::Count] {
            let mut claims = names.clone();
            claims.retain(|(column, name)| {
                name.role == Some(role) && !self.roles.contains_key(column)
            });
            let best = claims.iter().map(|(_, name)| name.rank).min();
            claims.retain(|(_, name)| Some(name.rank) == best);
            // `Word 1, Word 2` are both entries, but `English word, French
            // word` are an entry and its clue.
            let is_repeated = claims.iter().all(|(_, name)| name.is_telling);
            claims.truncate(if is_repeated { claims.len() } else { 1 });
            if self.column(role).is_none() {
                self.roles
                    .extend(claims.iter().map(|(column, _)| (*column, role)));
            }
        }
    }

    fn report(&self, profiles: &[Profile], intake: &mut Intake) {
        let report = &mut intake.report;
        if self.is_grid && report.layout == Layout::Table {
            report.layout = Layout::Grid;
        }
        let role = |column| match self.is_word(column) {
            true => Some(Role::Word),
            false => self.roles.get(&column).copied(),
        };
        let used =
            profiles.iter().filter_map(|&Profile { column, .. }| {
                let name = self.name(column).map(excerpt);
                Some(ColumnUse {
                    number: column + 1,
                    name,
                    role: role(column)?,
                })
            });
        if report.columns.is_empty()
            && !matches!(
                report.layout,
                Layout::Pairs | Layout::Counts | Layout::Grid
            )
        {
            report.columns = used.take(MOST_LISTED).collect();
        }
    }

    fn describe(&self, profiles: &[Profile]) -> String {
        let describe = |it: &Profile| match self.name(it.column) {
            Some(name) => format!("{} ({})", it.column + 1, excerpt(name)),
            None => (it.column + 1).to_string(),
        };
        let listed: Vec<_> =
            profiles.iter().take(MOST_LISTED).map(describe).collect();
        if listed.is_empty() { "none".into() } else { listed.join(", ") }
    }
}
