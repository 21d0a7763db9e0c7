//! What Blanks remembers, in one SQLite file. See `docs/storage.md`.

mod games;
mod journal;
mod lists;
mod room_shows;
mod rooms;
mod shows;
mod sittings;
mod transfer;

pub use games::SavedGame;
pub use journal::Journal;
pub use lists::{ListEntry, ListHeading, ListSettings, SavedList};
pub use room_shows::ShowProgress;
pub use rooms::{Attempt, SavedRoom, Seat};
pub use shows::SavedShow;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

/// "Blnk": marks a database as ours.
const APPLICATION_ID: i32 = 0x426c_6e6b;

/// The scripts that take the schema from each version to the next. Once a
/// version is released its scripts never change.
const MIGRATIONS: &[&[&str]] = &[&[
    include_str!("schema/games.sql"),
    include_str!("schema/shows.sql"),
    include_str!("schema/lists.sql"),
    include_str!("schema/rooms.sql"),
    include_str!("schema/room_shows.sql"),
    include_str!("schema/sittings.sql"),
]];

/// How long to wait for another process to finish writing.
const PATIENCE: Duration = Duration::from_secs(5);

/// An open database with the current schema.
pub struct Store {
    connection: Connection,
}

impl Store {
    /// The database's file: in `BLANKS_HOME`, or the platform's data folder.
    pub fn usual_path() -> Result<PathBuf> {
        let folder = match std::env::var_os("BLANKS_HOME") {
            Some(home) if !home.is_empty() => PathBuf::from(home),
            _ => etcetera::base_strategy::choose_native_strategy()
                .context("there is no home folder; set BLANKS_HOME")?
                .data_dir()
                .join("blanks"),
        };
        Ok(folder.join("blanks.db"))
    }

    /// Opens the usual database, making it if need be.
    pub fn open_usual() -> Result<Self> {
        Self::open(&Self::usual_path()?)
    }

    /// Opens or makes a database. One that is damaged, or from a newer
    /// release, is left untouched and named in the error.
    pub fn open(path: &Path) -> Result<Self> {
        let open = || {
            path.parent().map(std::fs::create_dir_all).transpose()?;
            let connection = inspect(path, OpenFlags::default())?;
            use_write_ahead_log(&connection)?;
            Self::upgraded(connection)
        };
        open().with_context(|| path.display().to_string())
    }

    fn upgraded(mut connection: Connection) -> Result<Self> {
        connection.pragma_update(None, "foreign_keys", true)?;
        if version(&connection)? < MIGRATIONS.len() {
            let change = connection
                .transaction_with_behavior(TransactionBehavior::Immediate)?;
            // Another process may have got here first.
            let pending = MIGRATIONS.iter().skip(version(&change)?);
            for script in pending.copied().flatten() {
                change.execute_batch(script)?;
            }
            let latest = MIGRATIONS.len() as u32;
            change.pragma_update(None, "application_id", APPLICATION_ID)?;
            change.pragma_update(None, "user_version", latest)?;
            change.commit()?;
        }
        Ok(Self { connection })
    }
}

/// A new primary key: 128 random bits, which nobody can guess or collide
/// with.
pub fn new_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// A failure of the store, for people. SQLite's own code is left out, since
/// it only repeats the cause before it.
pub fn why(error: &anyhow::Error) -> String {
    let causes = error.chain().filter(|c| !c.is::<rusqlite::ffi::Error>());
    Vec::from_iter(causes.map(ToString::to_string)).join(": ")
}

/// Opens a file and checks, without writing to it, that we can use it.
fn inspect(path: &Path, flags: OpenFlags) -> Result<Connection> {
    const HOLD_BACK: DbConfig = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
    let flags = flags - OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(PATIENCE)?;
    connection.set_db_config(HOLD_BACK, true)?;
    check(&connection).map_err(|error| {
        let code =
            error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
        match code {
            Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
                anyhow::anyhow!(DAMAGED)
            }
            _ => error,
        }
    })?;
    connection.set_db_config(HOLD_BACK, false)?;
    Ok(connection)
}

const DAMAGED: &str = "this file is damaged or is not a Blanks history, and \
    was left as it is; restore it from a copy, or move it away";

fn check(connection: &Connection) -> Result<()> {
    // One query, so that all three describe the same moment.
    let (owner, version, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version,
                (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if version as usize > MIGRATIONS.len() {
        bail!(
            "this file is from a newer release of Blanks (format {version}), \
             and was left as it is; update Blanks to use it"
        );
    }
    let health: String =
        connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(
        health == "ok" && (owner == APPLICATION_ID || tables == 0),
        DAMAGED
    );
    Ok(())
}

/// With a log, a commit survives the process being killed without waiting
/// for the disk, and readers never block a writer.
fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    const TRIES: u32 = 200;
    let switch = || connection.pragma_update(None, "journal_mode", "WAL");
    // This pragma ignores the busy timeout when two processes race to it.
    for _ in 0..TRIES {
        match switch().err().and_then(|error| error.sqlite_error_code()) {
            Some(ErrorCode::DatabaseBusy) => {
                std::thread::sleep(PATIENCE / TRIES)
            }
            _ => break,
        }
    }
    switch()?;
    Ok(connection.pragma_update(None, "synchronous", "NORMAL")?)
}

fn version(connection: &Connection) -> Result<usize> {
    let read = |row: &rusqlite::Row<'_>| row.get::<_, u32>(0);
    Ok(connection.pragma_query_value(None, "user_version", read)? as usize)
}
