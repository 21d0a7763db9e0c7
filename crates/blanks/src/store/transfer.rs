//! Moving everything to another machine. An export is a copy of the
//! database, so there is only one format to keep readable.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rusqlite::backup::Backup;
use rusqlite::types::Value;
use rusqlite::{Connection, OpenFlags, params_from_iter};

use super::{SavedGame, Store, inspect, version};

/// How much an import added.
#[derive(Debug, PartialEq, Eq)]
pub struct Imported {
    /// Games that were new, or had been played further.
    pub games: usize,
    /// Rows of any other kind: lists, classes and shows.
    pub others: usize,
}

impl Store {
    /// Writes a copy of everything to a new file.
    pub fn export(&self, path: &Path) -> Result<()> {
        let name = path.display();
        ensure!(!path.exists(), "{name} already exists; choose another name");
        let target = std::path::absolute(path)?;
        let target = target.to_str().context("the name is not valid text")?;
        let written = self.connection.execute("VACUUM INTO ?", [target]);
        written.map(drop).with_context(|| format!("cannot write {name}"))
    }

    /// Adds whatever an export has and this store lacks: all of it or none.
    pub fn import(&self, path: &Path) -> Result<Imported> {
        let name = || path.display().to_string();
        let source = Self::copy_of(path).with_context(name)?;
        let games = source.games_where("1", []).with_context(name)?;
        let change = rusqlite::Transaction::new_unchecked(
            &self.connection,
            rusqlite::TransactionBehavior::Immediate,
        )?;
        let mut imported = Imported { games: 0, others: 0 };
        for game in games {
            imported.games += usize::from(self.merge_game(game)?);
        }
        for table in self.other_tables()? {
            imported.others += self.merge_rows(&source, &table)?;
        }
        change.commit()?;
        Ok(imported)
    }

    /// A copy in memory, so that an older export can be upgraded unchanged.
    fn copy_of(path: &Path) -> Result<Self> {
        ensure!(path.is_file(), "there is no such file; --export makes one");
        let file = inspect(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        ensure!(version(&file)? > 0, "this file holds no Blanks history");
        let mut copy = Connection::open_in_memory()?;
        Backup::new(&file, &mut copy)?.step(-1)?;
        Self::upgraded(copy)
    }

    /// Keeps the longer of two copies of a game, or both if they parted
    /// ways. Says whether anything changed.
    fn merge_game(&self, mut theirs: SavedGame) -> Result<bool> {
        let Some(ours) = self.game(&theirs.id)? else {
            return self.add_game(&theirs).map(|()| true);
        };
        let (old, new) = (&ours.record.moves, &theirs.record.moves);
        if old.starts_with(new) {
            Ok(false)
        } else if new.starts_with(old) {
            self.replace_game(&theirs, old)
        } else {
            // A key that the next import of this file will arrive at too.
            theirs.id.push('+');
            self.merge_game(theirs)
        }
    }

    /// The tables besides `games`, with those referred to coming first.
    fn other_tables(&self) -> Result<Vec<String>> {
        let mut query = self.connection.prepare(
            "SELECT name FROM sqlite_schema
             WHERE type = 'table' AND name != 'games' ORDER BY rowid",
        )?;
        let names = query.query_map([], |row| row.get(0))?;
        Ok(names.collect::<Result<_, _>>()?)
    }

    /// Copies the rows whose keys are new. Every table's key is random.
    fn merge_rows(&self, source: &Self, table: &str) -> Result<usize> {
        let mut query =
            source.connection.prepare(&format!("SELECT * FROM {table}"))?;
        let columns = query.column_count();
        let slots = vec!["?"; columns].join(", ");
        let insert = format!("INSERT OR IGNORE INTO {table} VALUES ({slots})");
        let (mut rows, mut added) = (query.query([])?, 0);
        while let Some(row) = rows.next()? {
            let values =
                (0..columns).map(|column| row.get::<_, Value>(column));
            let values: Vec<_> = values.collect::<Result<_, _>>()?;
            added +=
                self.connection.execute(&insert, params_from_iter(values))?;
        }
        Ok(added)
    }
}
