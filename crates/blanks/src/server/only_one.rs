//! One server to a data folder. A server holds its rooms in memory, so two
//! would overwrite each other's moves.

use std::fs::{File, TryLockError};
use std::path::PathBuf;

use crate::store;

const LOCK: &str = "server.lock";
/// A file of its own, since on Windows a locked one cannot be read.
const ADDRESS: &str = "server.address";

/// The right to serve a folder. The system takes it back however this process
/// ends. A folder that cannot be locked is served unclaimed.
pub struct Claim(Option<(File, PathBuf)>);

/// Another server has the folder.
#[derive(Debug, thiserror::Error)]
#[error(
    "another `blanks serve` is using {}, at {}; use that one or stop it, or \
     set BLANKS_HOME to another folder",
    .folder.display(),
    .address.as_deref().unwrap_or("an address not yet known")
)]
pub struct Taken {
    /// The folder.
    pub folder: PathBuf,
    /// Where that server is, once it has said.
    pub address: Option<String>,
}

impl Claim {
    /// Claims the usual folder, or says where its server is.
    pub fn take() -> Result<Self, Taken> {
        let Some((lock, folder)) = open_lock() else { return Ok(Self(None)) };
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            let address = std::fs::read_to_string(folder.join(ADDRESS));
            let address = address.ok().map(|it| it.trim().to_owned());
            return Err(Taken { folder, address });
        }
        std::fs::remove_file(folder.join(ADDRESS)).ok();
        Ok(Self(Some((lock, folder))))
    }

    /// Leaves this server's address for the next one to find.
    pub fn publish(&self, address: &str) {
        if let Some((_, folder)) = &self.0 {
            std::fs::write(folder.join(ADDRESS), address).ok();
        }
    }
}

fn open_lock() -> Option<(File, PathBuf)> {
    let folder = store::folder().ok()?;
    store::private::make_folder(&folder).ok()?;
    let mut options = File::options();
    let lock = options
        .write(true)
        .create(true)
        .truncate(false)
        .open(folder.join(LOCK));
    Some((lock.ok()?, folder))
}
