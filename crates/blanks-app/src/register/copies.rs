//! Making one register of two copies. It comes out the same whichever copy
//! is whose, so two machines that exchange theirs agree.

use std::collections::BTreeMap;

use crate::records::{Pupil, Register};
use crate::roster::Roster;

impl Register {
    /// The pupils, merges and deletions of both, and each field's later edit.
    pub(crate) fn united(mut self, other: Self) -> Self {
        if (other.named, &other.name) > (self.named, &self.name) {
            self.name = other.name;
            self.named = other.named;
        }
        self.touched = self.touched.max(other.touched);
        self.markers.merged.extend(other.markers.merged);
        self.markers.deleted.extend(other.markers.deleted);
        let mut pupils = BTreeMap::<_, Pupil>::new();
        for pupil in self.pupils.drain(..).chain(other.pupils) {
            let pupil = match pupils.remove(&pupil.id) {
                Some(ours) => ours.united(pupil),
                None => pupil,
            };
            pupils.insert(pupil.id.clone(), pupil);
        }
        self.pupils = pupils
            .values()
            .filter(|it| self.stands(it, &pupils))
            .cloned()
            .collect();
        self.pupils.sort_by_key(|pupil| pupil.added);
        self
    }

    /// Whether a pupil is the one to stand for all who are the same child.
    /// Two machines may each have merged one into the other.
    fn stands(&self, pupil: &Pupil, all: &BTreeMap<String, Pupil>) -> bool {
        let aliases = self.markers.aliases(&pupil.id).into_iter();
        let is_kept = |id: &&str| self.markers.merges().all(|it| it.0 != *id);
        let kept =
            aliases.filter(|id| all.contains_key(*id)).max_by_key(is_kept);
        !self.markers.deleted.contains(&pupil.id) && kept == Some(&pupil.id)
    }

    /// The keys of those who were deleted, or were the same child as one.
    pub(crate) fn erased(&self) -> impl Iterator<Item = &String> {
        let roster = Roster::of(self);
        let merged =
            self.markers.merged.iter().flat_map(|(from, into)| [from, into]);
        let marked = merged.chain(&self.markers.deleted);
        marked.filter(move |id| roster.with_id(id).is_none())
    }
}

impl Pupil {
    fn united(mut self, other: Self) -> Self {
        self.added = self.added.min(other.added);
        if other.supported > self.supported {
            self.support = other.support;
            self.supported = other.supported;
        }
        if (other.named, &other.name) > (self.named, &self.name) {
            self.name = other.name;
            self.named = other.named;
        }
        self
    }
}
