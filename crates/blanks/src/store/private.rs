//! Files that only their owner can read, since they hold children's names.
//! On Windows, a user's own folders are so already.

use std::fs::{DirBuilder, File};
use std::io::Result;
use std::path::Path;

/// Makes a folder, with any above it, unless it is there.
pub fn make_folder(path: &Path) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Makes an empty file, or keeps others from the one that is there. SQLite
/// gives its log the same rights.
pub fn make_file(path: &Path) -> Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
        options.mode(0o600);
        // It is not opened: closing it would drop this process's locks on it.
        if let Ok(found) = path.metadata() {
            let own = found.permissions().mode() & 0o700;
            return std::fs::set_permissions(
                path,
                PermissionsExt::from_mode(own),
            );
        }
    }
    options.write(true).create_new(true).open(path).map(drop)
}
