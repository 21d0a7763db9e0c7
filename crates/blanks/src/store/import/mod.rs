//! Adding what an export holds. Of two copies of one thing, the later is
//! kept if it follows from the earlier, and otherwise both are.
//!
//! Rows are compared and copied as text, so a damaged one travels too.

mod lists;
mod rooms;

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use blanks_app::history::{History, Practice};
use rusqlite::params_from_iter;
use rusqlite::types::Value;

use super::tables::Tables;
use super::{Database, failure, file};

/// How much an import changed.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Games that were new, or had been played further.
    pub games: usize,
    /// Likewise for everything else: lists, classes, pupils and shows.
    pub others: usize,
    /// How many of all those had changed on both sides, and are now two.
    pub doubled: usize,
}

/// How the export's copy of something stands to ours.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Theirs {
    /// We have none.
    New,
    /// It follows from ours.
    Ahead,
    /// It adds nothing.
    Behind,
    /// Each has something that the other lacks.
    Apart,
}

struct Merge<'a> {
    ours: &'a Tables,
    theirs: &'a Tables,
    imported: Imported,
}

impl Database {
    /// Adds whatever an export has and this lacks: all of it or none.
    pub fn import(&mut self, path: &Path) -> Result<Imported> {
        ensure!(
            path.is_file(),
            "{}: there is no such file; --export makes one",
            path.display()
        );
        let copy = file::copy_of(path).and_then(|copy| {
            file::check_whole(&copy).map_err(file::recognised).map(|()| copy)
        });
        let theirs =
            &Tables::new(copy.map_err(|why| anyhow!(failure(path, &why)))?);
        self.check_writable()?;
        Ok(self.with(|ours| {
            let transaction = ours.begin_writing()?;
            let imported =
                Merge { ours, theirs, imported: Imported::default() }.all()?;
            transaction.commit()?;
            // Better now than while a class is waiting. This also names any
            // game that is damaged.
            ours.digest::<History>().and(ours.digest::<Practice>())?;
            Ok(imported)
        })?)
    }
}

impl Theirs {
    /// By two sequences, one of which may go on from the other.
    fn of<T: PartialEq>(ours: &[T], theirs: &[T]) -> Self {
        match (ours.starts_with(theirs), theirs.starts_with(ours)) {
            (true, _) => Self::Behind,
            (_, true) => Self::Ahead,
            _ => Self::Apart,
        }
    }
}

impl Merge<'_> {
    fn all(mut self) -> Result<Imported> {
        self.each("games", Self::game)?;
        self.each("shows", Self::show)?;
        self.each("lists", Self::list)?;
        self.each("registers", Self::register)?;
        self.each("rooms", Self::room)?;
        for table in ["sittings", "challenges"] {
            self.each(table, |merge, id| merge.later_row(table, id))?;
        }
        if self.imported.games > 0 {
            self.ours.run("DELETE FROM decks", [])?;
        }
        Ok(self.imported)
    }

    fn each(
        &mut self,
        table: &str,
        merge: impl Fn(&mut Self, &str) -> Result<()>,
    ) -> Result<()> {
        let sql = format!("SELECT id FROM {table} ORDER BY rowid");
        let ids: Vec<String> = self.theirs.column(&sql, [])?;
        ids.iter().try_for_each(|id| merge(self, id))
    }

    fn game(&mut self, id: &str) -> Result<()> {
        let read = |tables: &Tables, id: &str| {
            let sql =
                "SELECT id, touched, setup, moves FROM games WHERE id = ?";
            let found = tables.rows(("game", sql), [id], |row| {
                Ok((
                    row.get::<_, i64>(1)?,
                    row.get::<_, String>(2)?,
                    row.get::<_, String>(3)?,
                ))
            });
            anyhow::Ok(found?.pop())
        };
        let Some((touched, setup, moves)) = read(self.theirs, id)? else {
            return Ok(());
        };
        let key = self.key_for(id, '+', |ours, key| {
            Ok(match read(ours, key)? {
                None => Theirs::New,
                Some(it) if it.2 != moves => {
                    Theirs::of(&items(&it.2), &items(&moves))
                }
                Some(it) if it.1 == setup || it.0 > touched => Theirs::Behind,
                Some(it) if it.0 < touched => Theirs::Ahead,
                Some(_) => Theirs::Apart,
            })
        })?;
        if let Some(key) = key {
            self.copy("games", ("id", id), &[("id", key.into())])?;
            self.imported.games += 1;
        }
        Ok(())
    }

    fn show(&mut self, id: &str) -> Result<()> {
        if let Some(key) = self.show_key("shows", id)? {
            self.copy("shows", ("id", id), &[("id", key.clone().into())])?;
            self.copy_moves(id, &key)?;
        }
        Ok(())
    }

    /// Where a show of this table belongs, going by its moves.
    fn show_key(&mut self, table: &str, id: &str) -> Result<Option<String>> {
        let moves = self.theirs.move_texts(id)?;
        self.key_for(id, '~', |ours, key| match touched(ours, table, key)? {
            None => Ok(Theirs::New),
            Some(_) => Ok(Theirs::of(&ours.move_texts(key)?, &moves)),
        })
    }

    fn copy_moves(&mut self, id: &str, key: &str) -> Result<()> {
        self.ours.run("DELETE FROM show_moves WHERE show = ?", [key])?;
        self.imported.others += 1;
        self.copy(
            "show_moves",
            ("show", id),
            &[("show", key.to_owned().into())],
        )
    }

    /// Takes a row that is new, or was touched later than ours.
    fn later_row(&mut self, table: &str, id: &str) -> Result<()> {
        if touched(self.theirs, table, id)? > touched(self.ours, table, id)? {
            self.copy(table, ("id", id), &[])?;
            self.imported.others += 1;
        }
        Ok(())
    }

    /// The key under which their copy belongs, unless it adds nothing. For
    /// one that has parted from ours, that is its own with a `mark` added,
    /// which the next import of it will arrive at too.
    fn key_for(
        &mut self,
        id: &str,
        mark: char,
        compare: impl Fn(&Tables, &str) -> Result<Theirs>,
    ) -> Result<Option<String>> {
        let mut key = id.to_owned();
        loop {
            match compare(self.ours, &key)? {
                Theirs::Behind => return Ok(None),
                Theirs::Apart => key.push(mark),
                found => {
                    self.imported.doubled +=
                        usize::from(found == Theirs::New && key != id);
                    return Ok(Some(key));
                }
            }
        }
    }

    /// Copies their rows in which a column has a value, with some columns
    /// changed, over any of ours that have the same key.
    fn copy(
        &self,
        table: &str,
        (column, value): (&str, &str),
        changes: &[(&str, Value)],
    ) -> Result<()> {
        let names: Vec<String> = self
            .ours
            .column("SELECT name FROM pragma_table_info(?)", [table])?;
        let (all, slots) =
            (names.join(", "), vec!["?"; names.len()].join(", "));
        let fresh =
            Vec::from_iter(names.iter().map(|it| format!("excluded.{it}")))
                .join(", ");
        let insert = format!(
            "INSERT INTO {table} VALUES ({slots}) ON CONFLICT DO UPDATE SET ({all}) = ({fresh})"
        );
        let select = format!("SELECT {all} FROM {table} WHERE {column} = ?");
        let mut query = self.theirs.connection.prepare_cached(&select)?;
        let mut rows = query.query([value])?;
        while let Some(row) = rows.next()? {
            let value = |(place, name): (usize, &String)| {
                let changed = changes.iter().find(|it| it.0 == name);
                changed.map_or_else(|| row.get(place), |it| Ok(it.1.clone()))
            };
            let values: Vec<Value> = names
                .iter()
                .enumerate()
                .map(value)
                .collect::<Result<_, _>>()?;
            self.ours.run(&insert, params_from_iter(values))?;
        }
        Ok(())
    }
}

/// When a row was last touched, if there is such a row.
fn touched(tables: &Tables, table: &str, id: &str) -> Result<Option<i64>> {
    Ok(tables
        .column(&format!("SELECT touched FROM {table} WHERE id = ?"), [id])?
        .pop())
}

/// The items of a JSON array. Anything else is one item.
fn items(text: &str) -> Vec<serde_json::Value> {
    serde_json::from_str(text).unwrap_or_else(|_| vec![text.into()])
}
