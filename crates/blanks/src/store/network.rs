//! Whether a folder is on another computer, as a school's home folders are.

use std::path::Path;

/// Whether the folder is on a network file system.
#[cfg(target_os = "linux")]
pub fn is_on_a_network(folder: &Path) -> bool {
    /// From `statfs(2)`: NFS, SMB, CIFS, SMB2, NCP, Coda, AFS twice, 9P,
    /// Ceph and Lustre.
    const KINDS: [u32; 11] = [
        0x6969,
        0x517b,
        0xff53_4d42,
        0xfe53_4d42,
        0x564c,
        0x7375_7245,
        0x5346_414f,
        0x6b41_4653,
        0x0102_1997,
        0x00c3_6400,
        0x0bd0_0bd0,
    ];
    rustix::fs::statfs(folder)
        .is_ok_and(|it| KINDS.contains(&(it.f_type as u32)))
}

/// Whether the folder is on a network file system.
#[cfg(target_os = "macos")]
pub fn is_on_a_network(folder: &Path) -> bool {
    const MNT_LOCAL: u32 = 0x1000;
    rustix::fs::statfs(folder).is_ok_and(|it| it.f_flags & MNT_LOCAL == 0)
}

/// Whether the folder is a share, by its own name or behind a drive's letter.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn is_on_a_network(folder: &Path) -> bool {
    use std::path::{Component, Prefix};
    let full = folder.canonicalize().unwrap_or_else(|_| folder.into());
    let Some(Component::Prefix(start)) = full.components().next() else {
        return false;
    };
    matches!(start.kind(), Prefix::UNC(..) | Prefix::VerbatimUNC(..))
}
