//! Gives each column its role: by the user's word, then by the header's,
//! then by what it would play.

use std::collections::BTreeMap;

use super::guess::Body;
use super::header::{Top, names_parts};
use super::names::{Name, marks_a_reply};
use super::quiz::Quiz;
use super::{Row, RowSource, outline, profile};
use crate::intake::Intake;
use crate::report::excerpt;
use crate::shape::{folded, share, word_count};
use crate::{Column, Format, ReadError, Role, is_vocabulary};

/// How much likelier a reading is for finding a header of known names.
const NAMED_BONUS: f32 = 0.2;

/// How to read the rows of one table.
#[derive(Clone, Default)]
pub struct Scheme<'a> {
    pub header: Option<Row<'a>>,
    /// Whether the header is beyond doubt. One that was only guessed at
    /// counts as a title, so that its loss is announced.
    pub is_named: bool,
    /// The number of the first row below the titles.
    pub first_row: usize,
    pub roles: BTreeMap<usize, Role>,
    /// Whether it is a grid of entries. With no roles, every cell is one.
    pub is_grid: bool,
    /// Whether its header names the parts of a course, such as weeks.
    pub has_parts: bool,
    /// Whether a category also holds for the rows below that have none.
    pub is_grouped: bool,
    /// Whether a sentence with no clue is unlike its entries.
    pub may_have_prose: bool,
    pub quiz: Option<Quiz>,
    /// How unusual this reading is.
    pub cost: f32,
}

impl<'a> Scheme<'a> {
    pub fn of(
        table: &RowSource<'a>,
        sample: &[Row<'a>],
        intake: &mut Intake,
    ) -> Result<Self, ReadError> {
        let (named, rows) = Self::below_top(table, sample, intake);
        let body = Body { table, rows, profiles: profile::profiles(rows) };
        let mut scheme = named.with_roles(&body, intake)?;
        let clues = scheme.column(Role::Clue);
        let has_clue = |row: &Row| clues.and_then(|it| row.get(it)).is_some();
        let clued = rows.iter().filter(|row| has_clue(row));
        intake
            .set_vocabulary(is_vocabulary(clued.clone().count(), rows.len()));
        scheme.may_have_prose = !scheme.is_named
            && share(rows, has_clue) > 0.4
            && share(clued, |row| word_count(row.head()) <= 3) > 0.8;
        let is_vouched = scheme.is_named
            && body.profiles.len() > 1
            && !(rows.len() == 1 && table.is_word_first);
        let cost = if is_vouched { -NAMED_BONUS } else { body.waste(&scheme) };
        intake.charge(scheme.cost.max(0.0) + cost);
        let is_chosen = !intake.options.columns.is_empty()
            || !intake.options.table.roles.is_empty();
        if let Some(column) = body.table_beside(&scheme).filter(|_| !is_chosen)
        {
            let first = rows.iter().find_map(|row| row.get(column));
            let kind =
                format!("The table in column {} that begins", column + 1);
            intake.leave_out(&kind, first.unwrap_or_default());
        }
        let kana =
            body.profiles.iter().find(|it| it.is_kana && it.filled > 0.5);
        intake.kana = kana.map(|it| it.column + 1);
        outline::report(&scheme, &body, &mut intake.report);
        Ok(scheme)
    }

    /// The first column with this role.
    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().find(|it| *it.1 == role).map(|it| *it.0)
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        let is_all_words = self.is_grid && self.roles.is_empty();
        self.roles.get(&column).copied().or(is_all_words.then_some(Role::Word))
    }

    pub fn is_word(&self, column: usize) -> bool {
        self.role(column) == Some(Role::Word)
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
        self.name(column).filter(|name| {
            self.is_grid && (self.has_parts || Name::of(name).is_none())
        })
    }

    pub fn name(&self, column: usize) -> Option<&str> {
        self.header.as_ref()?.get(column)
    }

    /// What a column's name says about it.
    pub fn meaning(&self, column: usize) -> Option<Name> {
        self.name(column).and_then(Name::of)
    }

    /// Whether a column's name says that it is of no use in a game.
    pub fn is_useless(&self, column: usize) -> bool {
        self.meaning(column).is_some_and(Name::is_useless)
    }

    /// A scheme with no roles yet, and the sampled rows that hold entries.
    fn below_top<'s>(
        table: &RowSource<'a>,
        sample: &'s [Row<'a>],
        intake: &mut Intake,
    ) -> (Self, &'s [Row<'a>]) {
        if table.header.is_some()
            || intake.options.format == Some(Format::Lines)
        {
            let header = table.header.clone();
            let is_named = header.is_some();
            return (Self { header, is_named, ..Self::default() }, sample);
        }
        let top = if table.is_parsed {
            Top::default()
        } else {
            Top::of(sample, intake.options)
        };
        let rows = &sample[top.place..];
        let Some(first) = rows.first() else { return (Self::default(), rows) };
        let said = intake.overruling().and_then(|it| it.has_header);
        let is_header = said.unwrap_or(top.is_header());
        if said.is_none() && top.is_doubtful() {
            doubt_top(first, is_header, intake);
        }
        let scheme = Self {
            header: is_header.then(|| first.clone()),
            is_named: is_header && (top.is_named() || said.is_some()),
            first_row: first.number,
            ..Self::default()
        };
        (scheme, &rows[usize::from(is_header)..])
    }

    fn with_roles(
        mut self,
        body: &Body<'_, 'a>,
        intake: &mut Intake,
    ) -> Result<Self, ReadError> {
        self.quiz = self.header.as_ref().and_then(Quiz::of);
        if let Some(said) =
            intake.overruling().filter(|it| !it.roles.is_empty())
        {
            let roles = said.roles.iter();
            self.roles =
                roles.map(|&(it, role)| (it.get() - 1, role)).collect();
            self.is_grouped = self.column(Role::Category).is_some()
                && body.groups(&self).is_some();
            return Ok(self);
        }
        if body.table.is_parsed {
            self.roles = [(0, Role::Word), (1, Role::Clue)].into();
            return Ok(self);
        }
        self.obey_options(body, intake)?;
        self.has_parts = self.roles.is_empty()
            && self.header.as_ref().is_some_and(names_parts);
        if self.has_parts || intake.options.format == Some(Format::Grid) {
            return Ok(Self { is_grid: true, roles: BTreeMap::new(), ..self });
        }
        if let Some(quiz) =
            self.quiz.as_ref().filter(|_| self.roles.is_empty())
        {
            self.roles =
                [(quiz.correct, Role::Word), (quiz.question, Role::Clue)]
                    .into();
        }
        let is_settled = self.column(Role::Word).is_some();
        self.obey_header(body);
        if let Some(column) = body.groups(&self) {
            self.is_grouped = true;
            self.roles.insert(column, Role::Category);
        }
        Ok(if is_settled {
            body.completed(&self)
        } else {
            body.best(&self, intake)
        })
    }

    fn obey_options(
        &mut self,
        body: &Body,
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
            let named = self.header.iter().flat_map(|row| &row.cells);
            let filled = body.profiles.iter().map(|it| it.column);
            let column =
                filled.chain(named.map(|cell| cell.0)).find(is_wanted);
            let column = column.ok_or_else(|| ReadError::NoSuchColumn {
                wanted: wanted.clone(),
                present: outline::describe(self, body),
            })?;
            self.roles.entry(column).or_insert(role);
        }
        Ok(())
    }

    fn obey_header(&mut self, body: &Body) {
        let mut texts = self.header.iter().flat_map(Row::texts);
        let is_reply = texts.any(marks_a_reply);
        let names: Vec<_> = (body.profiles.iter())
            .filter_map(|it| Some((it.column, self.meaning(it.column)?)))
            .filter(|(_, name)| !(is_reply && name.is_last_resort()))
            .collect();
        use Role::*;
        for role in [Word, Clue, Category, Count, Round] {
            let mut claims = names.clone();
            claims.retain(|(column, name)| {
                name.role == Some(role) && !self.roles.contains_key(column)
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
            if self.column(role).is_none() {
                self.roles
                    .extend(claims.iter().map(|(column, _)| (*column, role)));
            }
        }
    }
}

/// Warns of a first row that could be either a header or an entry.
fn doubt_top(first: &Row, is_header: bool, intake: &mut Intake) {
    let row = excerpt(&first.joined());
    if is_header {
        intake.doubt(
            format!("“{row}” was read as a header. It could be an entry."),
            "--header no",
        )
    } else {
        intake.doubt(
            format!("“{row}” was read as an entry. It could be a header."),
            "--header yes",
        )
    }
}
