//! Copying the log into the file, on a thread of its own so that no move
//! waits for the disk. Soon after the last move, the one file holds it all.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::Result;
use rusqlite::{Connection, OpenFlags};

use super::file::beside;

const INTERVAL: Duration = Duration::from_millis(500);

/// A log that is never idle is started afresh by its writer, at this many
/// pages. By then nearly all of it has been copied.
const LONGEST_LOG: u32 = 16_384;

/// The thread, which stops when this is dropped.
pub struct Checkpoints(Option<(Sender<()>, JoinHandle<()>)>);

impl Checkpoints {
    /// Takes the work over from a connection, if that uses a log.
    pub fn start(
        connection: &Connection,
        path: &Path,
    ) -> Result<Option<Self>> {
        let read = |row: &rusqlite::Row<'_>| row.get::<_, String>(0);
        if connection.pragma_query_value(None, "journal_mode", read)? != "wal"
        {
            return Ok(None);
        }
        connection.pragma_update(None, "wal_autocheckpoint", LONGEST_LOG)?;
        let ((stop, stopped), path) = (mpsc::channel(), PathBuf::from(path));
        let thread = std::thread::Builder::new().spawn(move || {
            let mut seen = None;
            while stopped.recv_timeout(INTERVAL)
                == Err(RecvTimeoutError::Timeout)
            {
                let log = beside(&path, "-wal")
                    .metadata()
                    .ok()
                    .filter(|it| it.len() > 0);
                let changed = log.and_then(|log| log.modified().ok());
                let is_idle = std::mem::replace(&mut seen, changed) == changed;
                if changed.is_some() {
                    copy_log(&path, is_idle).ok();
                }
            }
        })?;
        Ok(Some(Self(Some((stop, thread)))))
    }
}

impl Drop for Checkpoints {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            thread.join().ok();
        }
    }
}

/// Copies a log into its file, in one of SQLite's modes.
pub fn run(connection: &Connection, mode: &str) -> rusqlite::Result<()> {
    connection
        .query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], |_| Ok(()))
}

/// Empties the log now, and says whether nobody kept it from that.
pub fn empty(connection: &Connection) -> bool {
    let sql = "PRAGMA wal_checkpoint(TRUNCATE)";
    connection.query_row(sql, [], |row| row.get(0)) == Ok(false)
}

/// An idle log is emptied too, so that a backup put in the file's place never
/// meets one that is not its own.
fn copy_log(path: &Path, is_idle: bool) -> rusqlite::Result<()> {
    let connection =
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    connection.busy_timeout(Duration::ZERO)?;
    run(&connection, if is_idle { "TRUNCATE" } else { "PASSIVE" })
}
