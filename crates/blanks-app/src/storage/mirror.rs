//! Keeping an app that has no archive. Such an app holds everything in its
//! backlog, and a [`Mirror`] copies that to and from any store of texts by
//! key, such as a browser's. `docs/page.md` describes the form.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Change;
use super::change::Key;
use crate::{App, lock};

/// The version that is written. Every earlier one must stay readable.
const VERSION: u32 = 1;

/// One record as a store has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    /// What names it.
    pub key: String,
    /// What it holds, or nothing once it has been deleted.
    pub text: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Entry<C> {
    version: u32,
    /// Its place in the backlog's order.
    place: u64,
    change: C,
}

/// Knows which of an app's records a store has.
#[derive(Default)]
pub struct Mirror {
    stored: BTreeSet<Key>,
}

impl Mirror {
    /// Gives an app records that were stored earlier, or by another tab, and
    /// counts those that cannot be read. They are skipped, and never deleted.
    pub fn restore(&mut self, app: &App, records: &[Kept]) -> usize {
        records.iter().filter(|it| self.restore_one(app, it).is_none()).count()
    }

    /// What the store must be given to be up to date with an app.
    pub fn take_changes(&mut self, app: &App) -> Vec<Kept> {
        let backlog = &mut app.journal().backlog;
        let mut keys = backlog.take_changed();
        self.stored.extend(keys.iter().cloned());
        keys.extend(
            self.stored.extract_if(.., |it| backlog.get(it).is_none()),
        );
        let kept = |key| Kept {
            key: json(&key),
            text: backlog.placed(&key).map(|(place, change)| {
                json(&Entry { version: VERSION, place, change })
            }),
        };
        keys.into_iter().map(kept).collect()
    }

    fn restore_one(&mut self, app: &App, kept: &Kept) -> Option<()> {
        let key: Key = serde_json::from_str(&kept.key).ok()?;
        let entry = match &kept.text {
            Some(text) => Some(read(text)?),
            None => None,
        };
        match &entry {
            Some(_) => self.stored.insert(key.clone()),
            None => self.stored.remove(&key),
        };
        unload(app, &key, entry.as_ref().map(|(_, change)| change));
        app.journal().backlog.restore(key, entry);
        Some(())
    }
}

fn read(text: &str) -> Option<(u64, Change)> {
    let Entry { version, place, change } = serde_json::from_str(text).ok()?;
    (version == VERSION).then_some((place, change))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types are JSON")
}

/// Forgets whatever was made from a record's earlier state.
fn unload(app: &App, key: &Key, change: Option<&Change>) {
    match (key, change) {
        (Key::List(id), _) => app.saved_lists.unload(id),
        (Key::Sitting(id), _) => app.sittings.unload(id),
        (Key::Room(id) | Key::RoomShow(id), _)
        | (_, Some(Change::Seat(id, _))) => app.rooms.unload(id),
        (Key::Seat(_) | Key::Attempt(_), _) => {
            app.rooms.clear();
            lock(&app.seats).clear();
        }
        _ => {}
    }
}

/// A sitting's own form leaves out its key and its time.
pub(super) mod whole_sitting {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::sitting::SavedSitting;

    pub fn serialize<S: Serializer>(
        sitting: &SavedSitting,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        (&sitting.id, sitting.touched, sitting).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Box<SavedSitting>, D::Error> {
        let mut sitting: Box<SavedSitting>;
        let (id, touched);
        (id, touched, sitting) = Deserialize::deserialize(from)?;
        (sitting.id, sitting.touched) = (id, touched);
        Ok(sitting)
    }
}

/// A room's heading with its time and options, which its view leaves out.
#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::room::RoomHeading")]
pub(super) struct WholeHeading {
    id: String,
    code: String,
    kind: crate::room::RoomKind,
    title: String,
    started: jiff::Timestamp,
    touched: jiff::Timestamp,
    open: bool,
    #[serde(default)]
    options: super::RoomOptions,
}
