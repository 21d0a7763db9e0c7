//! Registers of pupils. A pupil is an id, and a name is only a label on it.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Support;

/// The pupils who meet each week.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Register {
    /// Its key.
    pub id: String,
    /// When it last changed.
    pub touched: Timestamp,
    /// What the teacher calls it.
    pub name: String,
    /// When that was last changed.
    pub named: Timestamp,
    /// Its pupils, in the order that they were added.
    pub pupils: Vec<Pupil>,
    /// What has become of those that it no longer has.
    pub markers: Markers,
}

/// One child. Each field that can be edited says when it last was, so that
/// of two copies the later edit can be told.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pupil {
    /// Their key, which their seats hold.
    pub id: String,
    /// When they were added.
    pub added: Timestamp,
    /// What they are called.
    pub name: String,
    /// When that was last changed.
    pub named: Timestamp,
    /// The support that each of their lessons begins with.
    #[serde(skip_serializing_if = "Support::is_none")]
    pub support: Support,
    /// When that was last changed.
    pub supported: Timestamp,
}

/// Merges and deletions, so that no older copy can undo them. They hold keys,
/// and no name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Markers {
    /// Each pupil who was merged, with the one that they were merged into.
    pub merged: BTreeSet<(String, String)>,
    /// The pupils who were deleted.
    pub deleted: BTreeSet<String>,
}

impl Markers {
    /// The merges that hold. One that was made on one machine while either of
    /// its pupils was deleted on another does not, so it deletes nobody else.
    pub fn merges(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_deleted = |id| self.deleted.contains(id);
        let all = self.merged.iter().map(|(from, into)| (&**from, &**into));
        all.filter(move |&(from, into)| !is_deleted(from) && !is_deleted(into))
    }

    /// Every key that is the same child as this one.
    pub fn aliases<'a>(&'a self, id: &'a str) -> BTreeSet<&'a str> {
        let mut found = BTreeSet::from([id]);
        while let Some((from, into)) = self
            .merges()
            .find(|(from, into)| found.contains(from) != found.contains(into))
        {
            found.extend([from, into]);
        }
        found
    }
}
