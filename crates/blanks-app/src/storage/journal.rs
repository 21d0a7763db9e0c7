//! Writing that never fails: what cannot be stored now is stored later.

use super::backlog::Backlog;
use super::{Archive, Change, Failure, Memory, Stored};

/// A longer backlog is left to [`Journal::catch_up`], so that no move waits
/// while it is tried in vain.
const SHORT_BACKLOG: usize = 256;

/// Something about storage that the owner should hear.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Changes are being held in memory, for this reason.
    NotSaving(Failure),
    /// They have all been stored since.
    CaughtUp,
    /// The record with this name cannot be read. It is skipped, and kept.
    Damaged(String),
    /// A game's list cannot be had, for this reason.
    ListGone(String),
}

impl std::fmt::Display for Notice {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::NotSaving(why) => {
                write!(f, "Playing on without saving: {why}.")
            }
            Self::CaughtUp => write!(f, "Saving again, with nothing lost."),
            Self::Damaged(name) => {
                write!(
                    f,
                    "The saved {name} is damaged. It is skipped, and kept."
                )
            }
            Self::ListGone(why) => {
                write!(f, "Going on without hints or counts: {why}")
            }
        }
    }
}

/// The archive, and the changes that it has yet to take.
pub struct Journal {
    archive: Box<dyn Archive>,
    pub(super) backlog: Backlog,
    /// Whether the owner has been told that saving has stopped.
    is_failing: bool,
    notices: Vec<Notice>,
}

impl Journal {
    pub fn new(archive: Box<dyn Archive>) -> Self {
        let mut journal = Self::unchecked(archive);
        // Trouble is reported before the first move, not after it.
        journal.write().ok();
        journal
    }

    /// One that has not tried to write, and so has waited for nobody.
    pub fn unchecked(archive: Box<dyn Archive>) -> Self {
        Self {
            archive,
            backlog: Backlog::default(),
            is_failing: false,
            notices: Vec::new(),
        }
    }

    pub fn save(&mut self, changes: impl IntoIterator<Item = Change>) {
        changes.into_iter().for_each(|change| self.backlog.push(change));
        if !self.is_failing || self.backlog.len() <= SHORT_BACKLOG {
            self.catch_up().ok();
        }
    }

    pub fn catch_up(&mut self) -> Stored<()> {
        let is_behind = self.is_failing || self.backlog.len() > 0;
        if is_behind { self.write() } else { Ok(()) }
    }

    pub fn is_saving(&self) -> bool {
        self.archive.is_lasting() && !self.is_failing
    }

    pub fn close(&mut self) {
        self.archive = Box::new(Memory::default());
    }

    pub fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let damaged = self.archive.take_damaged().into_iter();
        self.notices.extend(damaged.map(Notice::Damaged));
        std::mem::take(&mut self.notices)
    }

    /// Asks the archive something.
    pub(super) fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut dyn Archive) -> Stored<T>,
    ) -> Stored<T> {
        question(&mut *self.archive).inspect_err(|why| self.fail(why))
    }

    fn write(&mut self) -> Stored<()> {
        self.archive
            .write(&self.backlog.in_order())
            .inspect_err(|why| self.fail(why))?;
        self.backlog.clear();
        if std::mem::take(&mut self.is_failing) {
            self.notices.push(Notice::CaughtUp);
        }
        Ok(())
    }

    fn fail(&mut self, why: &Failure) {
        if !std::mem::replace(&mut self.is_failing, true) {
            self.notices.push(Notice::NotSaving(why.clone()));
        }
    }
}
