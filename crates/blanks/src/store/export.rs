//! An export is a copy of the database, so it holds damaged rows too.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use blanks_app::records::Record;

use super::file::{self, beside};
use super::{Database, Tables, failure};

/// The file that an export is written to before it is whole. If that is
/// killed, the next export to the same path deletes it.
#[derive(Clone)]
pub struct Draft(PathBuf);

impl Draft {
    /// The draft of an export to this path.
    pub fn of(path: &Path) -> Result<Self> {
        let name = path.file_name().context("give the name of a file")?;
        let name = format!(".{}.partial", name.to_string_lossy());
        Ok(Self(std::path::absolute(path)?.with_file_name(name)))
    }

    /// Deletes whatever has been written.
    pub fn discard(&self) {
        for path in [self.0.clone(), beside(&self.0, "-journal")] {
            std::fs::remove_file(path).ok();
        }
    }
}

impl Database {
    /// Writes a copy of everything to a new file: all of it, or no file.
    pub fn export(&self, path: &Path) -> Result<()> {
        let name = path.display();
        ensure!(!path.exists(), "{name} already exists; choose another name");
        let draft = Draft::of(path)?;
        draft.discard();
        let written = self
            .write_copy(&draft.0)
            .and_then(|()| Ok(std::fs::rename(&draft.0, path)?));
        draft.discard();
        written.map_err(file::recognised).map_err(|error| {
            if error.is::<file::Unusable>() {
                anyhow!(failure(&self.path, &error))
            } else {
                anyhow!("cannot write {}", failure(path, &error))
            }
        })
    }

    /// The records in an export, and the names of those that are damaged.
    pub fn read_export(path: &Path) -> Result<(Vec<Record>, Vec<String>)> {
        let read = || {
            let copy = Tables::new(file::copy_of(path)?);
            file::check_whole(&copy.connection).map_err(file::recognised)?;
            anyhow::Ok((copy.everything()?, copy.take_damaged()))
        };
        read().map_err(|why| anyhow!(failure(path, &why)))
    }

    fn write_copy(&self, path: &Path) -> Result<()> {
        let name = path.to_str().context("the name is not valid text")?;
        super::private::make_file(path)?;
        self.tables.connection.execute("VACUUM INTO ?", [name])?;
        Ok(std::fs::File::options().write(true).open(path)?.sync_all()?)
    }
}
