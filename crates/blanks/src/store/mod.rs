//! What Blanks remembers, in one SQLite file. See `docs/storage.md`.
//!
//! [`Database`] is the application layer's archive. It looks after the file,
//! and [`Tables`] reads and writes the rows.

mod archive;
mod checkpoints;
mod digests;
mod export;
mod file;
mod games;
mod lists;
mod network;
pub mod private;
mod registers;
mod rooms;
mod shows;
mod sittings;
mod tables;
#[cfg(test)]
mod tests;
mod version_3;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use blanks_app::records::SavedGame;
use blanks_app::storage::{Change, Failure, Stored};
use etcetera::BaseStrategy;
use rusqlite::Connection;

pub use export::Draft;

use checkpoints::Checkpoints;
use file::Unusable;
use tables::Tables;

/// How long opening waits for another process to finish making the file.
const OPENING_PATIENCE: Duration = Duration::from_secs(5);

/// The database, or a stand-in for as long as it cannot be opened.
pub struct Database {
    path: PathBuf,
    /// This comes before the tables so that it stops before they close.
    checkpoints: Option<Checkpoints>,
    tables: Tables,
    standing: Standing,
    /// How long a write waits for another process's.
    patience: Duration,
    /// Whether the last write found the file locked. The next will not wait.
    was_busy: bool,
    /// Whether the log may hold something that has since been erased.
    has_leftovers: bool,
}

enum Standing {
    Open,
    /// The file cannot be written to just now. A copy of it answers reads,
    /// and each write tries the file again.
    Copied,
    /// The same, but it cannot be read either.
    Unreadable(Failure),
    /// The file must be left as it is.
    Halted(Failure),
}

/// The folder for all that is kept: `BLANKS_HOME`, or the platform's.
pub fn folder() -> Result<PathBuf> {
    Ok(match std::env::var_os("BLANKS_HOME") {
        Some(home) if !home.is_empty() => PathBuf::from(home),
        _ => etcetera::base_strategy::choose_native_strategy()
            .context("there is no home folder; set BLANKS_HOME")?
            .data_dir()
            .join("blanks"),
    })
}

/// The database's file.
pub fn usual_path() -> Result<PathBuf> {
    Ok(folder()?.join("blanks.db"))
}

impl Database {
    /// Opens or makes a database. If that fails, so will each write, with
    /// the reason.
    pub fn open(path: &Path, patience: Duration) -> Result<Self> {
        let mut database = Self {
            path: path.into(),
            checkpoints: None,
            tables: Tables::new(Connection::open_in_memory()?),
            standing: Standing::Open,
            patience,
            was_busy: false,
            has_leftovers: false,
        };
        if let Err(error) = database.connect(OPENING_PATIENCE) {
            database.tables.connection = file::empty()?;
            database.stand_in(&error);
        }
        Ok(database)
    }

    /// Opens the usual database for a command that cannot do without reading
    /// it. A folder that cannot be written to is no obstacle.
    pub fn open_to_read() -> Result<Self> {
        let database = Self::open(&usual_path()?, OPENING_PATIENCE)?;
        match &database.standing {
            Standing::Open | Standing::Copied => Ok(database),
            Standing::Unreadable(why) | Standing::Halted(why) => {
                Err(why.clone().into())
            }
        }
    }

    /// The finished games, in the order that they ended.
    pub fn finished_games(&mut self) -> Stored<Vec<SavedGame>> {
        self.with(Tables::finished_games)
    }

    fn connect(&mut self, patience: Duration) -> Result<()> {
        let connection = file::open(&self.path, patience)?;
        connection.busy_timeout(self.patience)?;
        self.checkpoints = Checkpoints::start(&connection, &self.path)?;
        self.tables.connection = connection;
        self.standing = Standing::Open;
        Ok(())
    }

    fn stand_in(&mut self, error: &anyhow::Error) {
        let why = failure(&self.path, error);
        self.standing = if error.is::<Unusable>() {
            Standing::Halted(why)
        } else {
            match file::copy_of(&self.path) {
                Ok(copy) => {
                    self.tables.connection = copy;
                    Standing::Copied
                }
                Err(error) if error.is::<Unusable>() => {
                    Standing::Halted(failure(&self.path, &error))
                }
                Err(_) => Standing::Unreadable(why),
            }
        };
    }

    /// Makes sure that the tables are the file's own, and may be written to.
    fn check_writable(&mut self) -> Stored<()> {
        match &self.standing {
            Standing::Open => Ok(()),
            Standing::Halted(why) => Err(why.clone()),
            Standing::Copied | Standing::Unreadable(_) => {
                let reopened = self.connect(Duration::ZERO);
                reopened.map_err(|error| failure(&self.path, &error))
            }
        }
    }

    fn write_all(&mut self, changes: &[&Change]) -> Stored<()> {
        self.check_writable()?;
        if changes.is_empty() {
            return Ok(());
        }
        let patience = self.patience;
        let was_busy = self.was_busy;
        let written = self.with(|tables| {
            let connection = &tables.connection;
            connection.busy_timeout(if was_busy {
                Duration::ZERO
            } else {
                patience
            })?;
            let transaction = tables.begin_writing();
            connection.busy_timeout(patience)?;
            let transaction = transaction?;
            changes.iter().try_for_each(|change| tables.write(change))?;
            Ok(transaction.commit()?)
        });
        self.was_busy = written.as_ref().is_err_and(|why| why.is_busy);
        written?;
        self.has_leftovers |= changes.iter().any(|it| it.erases());
        if self.has_leftovers {
            // While anyone plays, the log is never idle enough to be emptied.
            self.has_leftovers = !checkpoints::empty(&self.tables.connection);
        }
        Ok(())
    }

    /// Uses the tables. Damage, once met, stops all writing to the file.
    fn with<T>(
        &mut self,
        work: impl FnOnce(&Tables) -> Result<T>,
    ) -> Stored<T> {
        work(&self.tables).map_err(|error| {
            let error = file::recognised(error);
            let why = failure(&self.path, &error);
            if error.is::<Unusable>() {
                self.checkpoints = None;
                file::quarantine(&self.tables.connection, &self.path);
                self.standing = Standing::Halted(why.clone());
            }
            why
        })
    }
}

impl Drop for Database {
    /// Even if other processes keep the log open, the file then has it all.
    fn drop(&mut self) {
        if self.checkpoints.take().is_some() {
            checkpoints::run(&self.tables.connection, "PASSIVE").ok();
        }
    }
}

/// A failure for people. SQLite's own code is left out, since it only repeats
/// the cause before it.
fn failure(path: &Path, error: &anyhow::Error) -> Failure {
    let causes = error.chain().filter(|it| !it.is::<rusqlite::ffi::Error>());
    let causes = Vec::from_iter(causes.map(ToString::to_string)).join(": ");
    let is_busy = file::is_busy(error);
    let cause =
        if is_busy { "another program is writing to it" } else { &causes };
    Failure { cause: format!("{}: {cause}", path.display()), is_busy }
}
