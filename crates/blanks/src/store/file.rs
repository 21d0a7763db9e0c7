//! Opening the file: whose it is, what format it has and whether it is sound.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::network::is_on_a_network;
use super::private;

/// "Blnk": marks a database as ours.
const APPLICATION_ID: i32 = 0x426c_6e6b;

/// The scripts that take the schema from each version to the next. Once a
/// version is released its scripts never change.
const MIGRATIONS: &[&[&str]] = &[
    &[
        include_str!("schema/version_1/games.sql"),
        include_str!("schema/version_1/shows.sql"),
        include_str!("schema/version_1/lists.sql"),
        include_str!("schema/version_1/rooms.sql"),
        include_str!("schema/version_1/room_shows.sql"),
        include_str!("schema/version_1/sittings.sql"),
    ],
    &[include_str!("schema/version_2.sql")],
    &[include_str!("schema/version_3.sql")],
];

/// Closing a connection copies its log into the file, unless this is set.
const LEAVE_THE_LOG: DbConfig = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;

/// Why a file must be left as it is.
#[derive(Debug, thiserror::Error)]
pub enum Unusable {
    #[error(
        "this file is damaged or is not a Blanks history, and was left as it \
         is; move it away with any -wal file beside it, and restore a copy if \
         you have one"
    )]
    Damaged,
    #[error(
        "this file is from a newer release of Blanks (format {0}), and was \
         left as it is; update Blanks to use it"
    )]
    Newer(u32),
}

/// Opens or makes a database, in the current format.
pub fn open(path: &Path, patience: Duration) -> Result<Connection> {
    let folder = path.parent().unwrap_or(Path::new(""));
    private::make_folder(folder)?;
    private::make_file(path).ok();
    if is_on_a_network(folder) {
        return open_without_a_log(path, patience);
    }
    open_with_a_log(path, patience).or_else(|error| {
        let lacks_shared_memory = !error.is::<Unusable>() && !is_busy(&error);
        if lacks_shared_memory {
            open_without_a_log(path, patience).map_err(|_| error)
        } else {
            Err(error)
        }
    })
}

/// A database with nothing in it, in memory.
pub fn empty() -> Result<Connection> {
    upgraded(Connection::open_in_memory()?)
}

/// A copy in memory, in the current format. The file is left unchanged, and
/// its folder need not be writable.
pub fn copy_of(path: &Path) -> Result<Connection> {
    let copy = |path: &Path| {
        let file = connect(
            path,
            OpenFlags::SQLITE_OPEN_READ_ONLY,
            Duration::from_secs(5),
        )?;
        check(&file)?;
        ensure!(version(&file)? > 0, "this file holds no Blanks history");
        let mut copy = Connection::open_in_memory()?;
        Backup::new(&file, &mut copy)?.step(-1)?;
        upgraded(copy)
    };
    // Even reading a file that has used a log takes files beside it.
    let elsewhere = |error: anyhow::Error| {
        let code = sqlite_code(&error);
        if !matches!(code, Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly)) {
            return Err(error);
        }
        let folder = tempfile::tempdir()?;
        let moved = folder.path().join("blanks.db");
        std::fs::copy(path, &moved)?;
        std::fs::copy(beside(path, "-wal"), beside(&moved, "-wal")).ok();
        copy(&moved)
    };
    copy(path).or_else(elsewhere).map_err(recognised)
}

/// Stops a connection from writing to a file in which it has met damage, and
/// leaves a mark so that the next to open it checks every page first.
pub fn quarantine(connection: &Connection, path: &Path) {
    connection.pragma_update(None, "query_only", true).ok();
    connection.set_db_config(LEAVE_THE_LOG, true).ok();
    let note = "Blanks met damage in the file of this name, and checks all \
                of it before writing to it again.\n";
    std::fs::write(beside(path, "-damaged"), note).ok();
}

/// Checks every page.
pub fn check_whole(connection: &Connection) -> Result<()> {
    let sql = "PRAGMA quick_check(1)";
    let health: String = connection.query_row(sql, [], |row| row.get(0))?;
    ensure!(health == "ok", Unusable::Damaged);
    Ok(())
}

/// An error, as [`Unusable`] if it means that the file is damaged.
pub fn recognised(error: anyhow::Error) -> anyhow::Error {
    match sqlite_code(&error) {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => {
            Unusable::Damaged.into()
        }
        _ => error,
    }
}

/// Whether an error means only that another process is writing.
pub fn is_busy(error: &anyhow::Error) -> bool {
    sqlite_code(error) == Some(ErrorCode::DatabaseBusy)
}

/// The file whose name is this one's with an ending added.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

fn sqlite_code(error: &anyhow::Error) -> Option<ErrorCode> {
    error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code)
}

/// With a log, a commit survives the process being killed without waiting
/// for the disk, and readers never block a writer.
fn open_with_a_log(path: &Path, patience: Duration) -> Result<Connection> {
    let connection = connect(path, OpenFlags::default(), patience)?;
    check_for_writing(&connection, path)?;
    set_journal(&connection, "wal", patience)?;
    connection.pragma_update(None, "synchronous", "NORMAL")?;
    try_the_log(&connection)?;
    connection.busy_timeout(patience)?;
    upgraded(connection)
}

/// Shared memory that cannot be written to shows only on the first write. If
/// another process is writing, it works.
fn try_the_log(connection: &Connection) -> Result<()> {
    connection.busy_timeout(Duration::ZERO)?;
    let tried = connection.execute_batch("BEGIN IMMEDIATE; ROLLBACK");
    match tried.map_err(anyhow::Error::from) {
        Err(error) if !is_busy(&error) => Err(error),
        _ => Ok(()),
    }
}

/// A log needs memory that all its users share, which two computers, and
/// some file systems, do not have.
fn open_without_a_log(path: &Path, patience: Duration) -> Result<Connection> {
    if has_used_a_log(path) {
        // A connection that locks everyone else out needs no shared memory.
        let alone = connect(path, OpenFlags::default(), patience)?;
        alone.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        check_for_writing(&alone, path)?;
        set_journal(&alone, "delete", patience)?;
    }
    let connection = connect(path, OpenFlags::default(), patience)?;
    check_for_writing(&connection, path)?;
    upgraded(connection)
}

/// Reads the header's "file format write version", which is 2 with a log.
fn has_used_a_log(path: &Path) -> bool {
    let mut header = [0; 19];
    let read = std::fs::File::open(path).and_then(|mut file| {
        std::io::Read::read_exact(&mut file, &mut header)
    });
    read.is_ok() && header[18] == 2
}

fn connect(
    path: &Path,
    flags: OpenFlags,
    patience: Duration,
) -> Result<Connection> {
    let flags = flags - OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.busy_timeout(patience)?;
    connection.set_db_config(LEAVE_THE_LOG, true)?;
    Ok(connection)
}

fn check_for_writing(connection: &Connection, path: &Path) -> Result<()> {
    check(connection).map_err(recognised)?;
    let mark = beside(path, "-damaged");
    if mark.exists() {
        check_whole(connection).map_err(recognised)?;
        std::fs::remove_file(mark)?;
    }
    ensure!(
        !connection.is_readonly("main")?,
        "this file may not be written to"
    );
    connection.set_db_config(LEAVE_THE_LOG, false)?;
    Ok(())
}

/// Checks, without writing, that a file is ours and that each table's first
/// row can be reached. That costs the same however large it is.
fn check(connection: &Connection) -> Result<()> {
    // One query, so that all three describe the same moment.
    let (owner, version, tables): (i32, u32, Option<String>) = connection.query_row(
        "SELECT application_id, user_version,
                (SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table')
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if version as usize > MIGRATIONS.len() {
        bail!(Unusable::Newer(version));
    }
    ensure!(owner == APPLICATION_ID || tables.is_none(), Unusable::Damaged);
    for table in tables.iter().flat_map(|names| names.split(',')) {
        let table = table.replace('"', "\"\"");
        let first = format!("SELECT 1 FROM \"{table}\" NOT INDEXED LIMIT 1");
        connection.prepare(&first)?.exists([])?;
    }
    Ok(())
}

fn set_journal(
    connection: &Connection,
    mode: &str,
    patience: Duration,
) -> Result<()> {
    let began = Instant::now();
    loop {
        let read = |row: &rusqlite::Row<'_>| row.get::<_, String>(0);
        match connection.pragma_update_and_check(
            None,
            "journal_mode",
            mode,
            read,
        ) {
            Ok(now) if now == mode => return Ok(()),
            Ok(_) => bail!("its folder does not allow a {mode} journal"),
            // This ignores the busy timeout when two processes race to it.
            Err(error)
                if error.sqlite_error_code()
                    == Some(ErrorCode::DatabaseBusy)
                    && began.elapsed() < patience =>
            {
                std::thread::sleep(Duration::from_millis(25));
            }
            Err(error) => return Err(error.into()),
        }
    }
}

fn upgraded(mut connection: Connection) -> Result<Connection> {
    connection.pragma_update(None, "foreign_keys", true)?;
    // A pupil who is deleted must not linger in the file's free space.
    connection.pragma_update(None, "secure_delete", true)?;
    connection.set_prepared_statement_cache_capacity(64);
    if version(&connection)? < MIGRATIONS.len() {
        migrate(&mut connection).map_err(|error| {
            connection.set_db_config(LEAVE_THE_LOG, true).ok();
            recognised(error)
        })?;
    }
    Ok(connection)
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let change = connection
        .transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another process may have got here first.
    for (version, scripts) in (1..).zip(MIGRATIONS).skip(version(&change)?) {
        scripts.iter().try_for_each(|script| change.execute_batch(script))?;
        if version == 3 {
            super::version_3::give_pupils_keys(&change)?;
        }
    }
    change.pragma_update(None, "application_id", APPLICATION_ID)?;
    change.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
    Ok(change.commit()?)
}

fn version(connection: &Connection) -> Result<usize> {
    let read = |row: &rusqlite::Row<'_>| row.get::<_, u32>(0);
    Ok(connection.pragma_query_value(None, "user_version", read)? as usize)
}
