//! One way to read a table, and the entries that it gives.

use std::borrow::Cow;
use std::collections::BTreeMap;

use blanks_core::lexicon::Draft;

use super::names::Name;
use super::quiz::Quiz;
use super::{Shape, Table};
use crate::intake::Intake;
use crate::judge::Trial;
use crate::report::excerpt;
use crate::row::{Kind, Row};
use crate::shape::{self, begins_in_lower_case};
use crate::{ReadError, Reason, Role};

/// How to read the rows of one table.
#[derive(Clone, Default)]
pub struct Scheme<'a> {
    pub shape: Shape,
    pub header: Option<Row<'a>>,
    /// Whether the header is beyond doubt. One that was only guessed at
    /// counts as a title, so that its loss is announced.
    pub is_named: bool,
    /// The number of the row that is its header, or 0.
    pub header_row: usize,
    pub roles: BTreeMap<usize, Role>,
    /// Whether it is a grid of entries. With no roles, every cell is one.
    pub is_grid: bool,
    /// Whether its header names the parts of a course, such as weeks.
    pub has_parts: bool,
    /// Whether a category also holds for the rows below that have none.
    pub is_grouped: bool,
    /// Whether a sentence with no clue is unlike its entries.
    pub may_have_prose: bool,
    /// Whether enough of its entries have clues for it to be vocabulary.
    pub is_vocabulary: bool,
    pub quiz: Option<Quiz>,
    /// How unusual this reading is.
    pub cost: f32,
}

impl<'a> Scheme<'a> {
    /// Reads every row, or accounts for it.
    pub fn read(
        &self,
        rows: impl Iterator<Item = Row<'a>>,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        intake.set_vocabulary(self.is_vocabulary);
        // Pages joined together repeat their header.
        let header = self.header.as_ref().filter(|_| self.header_row > 0);
        let is_header =
            |row: &Row| header.is_some_and(|it| it.cells == row.cells);
        let mut rows = rows.peekable();
        while let Some(row) = rows.next() {
            let next = rows.peek().filter(|it| !it.cells.is_empty());
            match row.kind {
                Kind::Aside(reason) => row.skip(reason, intake),
                Kind::Heading => intake.category(row.number, row.head()),
                _ if row.cells.is_empty() => row.skip(Reason::Blank, intake),
                _ if is_header(&row) && self.is_named => {
                    row.skip(Reason::Header, intake)
                }
                _ if is_header(&row)
                    || row.number < self.header_row
                    || next.is_none() && row.is_total() =>
                {
                    row.skip(Reason::Title, intake)
                }
                _ if row.cells.len() == 1 && next.is_some_and(is_header) => {
                    intake.heading(row.number, row.head())
                }
                _ => self.read_row(&row, intake)?,
            }
        }
        Ok(())
    }

    /// What it would play of a table's first rows.
    pub fn trial(&self, table: &Table) -> Trial {
        let mut trial = Trial::costing(table.cost + self.cost);
        for row in table.sample.iter().filter(|it| it.number > self.header_row)
        {
            match self.lack(row) {
                Some(reason) => trial.lose(reason),
                None => self.words(row).for_each(|(column, text)| {
                    let clue = self.clue(row, column);
                    trial.play(&Draft {
                        clue: clue.as_deref(),
                        ..Draft::plain(text)
                    })
                }),
            }
        }
        trial
    }

    fn read_row(
        &self,
        row: &Row,
        intake: &mut Intake,
    ) -> Result<(), ReadError> {
        let detail = |role| row.get(self.column(role)?);
        if let Some(group) = detail(Role::Category).filter(|_| self.is_grouped)
        {
            intake.section = Some(excerpt(group));
        }
        if let Some(reason) = self.lack(row) {
            row.skip(reason, intake);
            return Ok(());
        }
        self.words(row).try_for_each(|(column, text)| {
            let clue = self.clue(row, column);
            let draft = Draft {
                clue: clue.as_deref(),
                category: detail(Role::Category)
                    .or_else(|| self.category_above(column)),
                commonness: detail(Role::Count).and_then(shape::number),
                round: detail(Role::Round),
                ..Draft::plain(text)
            };
            intake.entry(row.number, draft)
        })
    }

    /// The entries of a row, with their columns.
    fn words<'r>(
        &self,
        row: &'r Row,
    ) -> impl Iterator<Item = (usize, &'r str)> {
        let cells = row.cells.iter().filter(|cell| self.is_word(cell.0));
        cells.filter_map(|(column, text)| {
            let text = match &self.quiz {
                Some(quiz) if quiz.correct == *column => quiz.answer(row)?,
                _ if self.shape == Shape::Entries => text,
                _ => shape::without_notes(text),
            };
            Some((*column, text))
        })
    }

    /// Why a row gives no entry, if it gives none. A template numbers its rows
    /// before they are filled in.
    fn lack(&self, row: &Row) -> Option<Reason> {
        let is_remark = self.may_have_prose
            && row.cells.len() == 1
            && !row.is_marked
            && shape::is_prose(row.head())
            && (!begins_in_lower_case(row.head())
                || self.is_vocabulary && shape::word_count(row.head()) > 6);
        match self.words(row).next() {
            Some(_) => is_remark.then_some(Reason::Prose),
            None if row.texts().any(shape::has_letter) => {
                Some(Reason::NoEntry)
            }
            None => Some(Reason::Blank),
        }
    }

    /// The clue to the entry in a column. One in the last column gets back
    /// the part that ran past the end.
    fn clue<'r>(&self, row: &'r Row, word: usize) -> Option<Cow<'r, str>> {
        let column = self.clue_for(word)?;
        let mut clue = Cow::from(row.get(column)?);
        let last = self.header.as_ref().and_then(|it| it.cells.last());
        if let Shape::Delimited(mark) = self.shape
            && last.is_some_and(|last| last.0 == column)
        {
            for (_, rest) in row.cells.iter().filter(|cell| cell.0 > column) {
                clue.to_mut().extend([mark, ' ']);
                clue.to_mut().push_str(rest);
            }
        }
        Some(clue)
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
    fn clue_for(&self, word: usize) -> Option<usize> {
        match self.roles.range(word + 1..).next() {
            Some((column, Role::Clue)) => Some(*column),
            _ if self.column(Role::Word) == Some(word) => {
                self.column(Role::Clue)
            }
            _ => None,
        }
    }

    /// In a grid, the header names each column's category.
    fn category_above(&self, column: usize) -> Option<&str> {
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
}
