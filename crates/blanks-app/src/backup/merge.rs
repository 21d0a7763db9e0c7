//! Adding their records to ours. Of two copies of one thing, the later is
//! kept if it follows from the earlier, and otherwise both are.

use std::collections::BTreeMap;

use blanks_core::dealer::Deck;
use jiff::Timestamp;

use super::Restored;
use crate::App;
use crate::records::{
    Key, ListHeading, ListRef, ListVersion, Record, Register, SavedGame,
    SavedShow,
};

/// How their copy of something stands to ours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Theirs {
    /// We have none.
    New,
    /// It follows from ours.
    Ahead,
    /// It adds nothing.
    Behind,
    /// Each has something that the other lacks.
    Apart,
}

pub(super) struct Merge<'a> {
    pub app: &'a App,
    /// Our records, with what has been taken so far.
    pub ours: BTreeMap<Key, Record>,
    /// The keys of those that have changed, in that order.
    changed: Vec<Key>,
    /// The secrets of the games that are new to us, by their lists.
    dealt: BTreeMap<ListRef, Vec<String>>,
    pub restored: Restored,
}

/// The records to store, so that ours have all that theirs do.
pub(super) fn merge(
    app: &App,
    ours: Vec<Record>,
    mut theirs: Vec<Record>,
) -> (Vec<Record>, Restored) {
    let mut merge = Merge {
        app,
        ours: ours.into_iter().map(|it| (it.key(), it)).collect(),
        changed: Vec::new(),
        dealt: BTreeMap::new(),
        restored: Restored::default(),
    };
    // A deleted list is kept only if a sitting that plays it is there first.
    theirs.sort_by_key(|it| matches!(it, Record::List(_)));
    theirs.into_iter().for_each(|record| merge.take(record));
    merge.decks();
    let Merge { mut ours, changed, restored, .. } = merge;
    (changed.iter().filter_map(|key| ours.remove(key)).collect(), restored)
}

impl Theirs {
    /// By two sequences, one of which may go on from the other.
    pub fn of<T: PartialEq>(ours: &[T], theirs: &[T]) -> Self {
        match (ours.starts_with(theirs), theirs.starts_with(ours)) {
            (true, _) => Self::Behind,
            (_, true) => Self::Ahead,
            _ => Self::Apart,
        }
    }
}

impl Merge<'_> {
    fn take(&mut self, record: Record) {
        match record {
            Record::Game(game) => self.game(game),
            Record::Show(show) => self.show(show),
            Record::List(version) => self.list(version),
            Record::Room(room) => self.room(room),
            Record::Register(register) => self.register(register),
            // Ours are brought up to date from the games.
            Record::Deck(..) => {}
            Record::Sitting(_) | Record::Challenge(_) => {
                let ours = self.ours.get(&record.key());
                if touched(&record) > ours.and_then(touched) {
                    self.put_other(record);
                }
            }
        }
    }

    fn game(&mut self, theirs: SavedGame) {
        let compare = |merge: &Self, id: &str| {
            let Some(Record::Game(ours)) =
                merge.ours.get(&Key::Game(id.into()))
            else {
                return Theirs::New;
            };
            compare_games(ours, &theirs)
        };
        let Some(id) = self.key_for(&theirs.id, '+', compare) else { return };
        if !self.ours.contains_key(&Key::Game(id.clone())) {
            let dealt = self.dealt.entry(theirs.list.clone()).or_default();
            dealt.extend(theirs.dealt().map(String::from));
        }
        self.restored.games += 1;
        self.put(Record::Game(SavedGame { id, ..theirs }));
    }

    /// A list that has no deck gets one from its games when it is next played.
    fn decks(&mut self) {
        for (list, secrets) in std::mem::take(&mut self.dealt) {
            if let Some(Record::Deck(_, ours)) =
                self.ours.get(&Key::Deck(list.clone()))
            {
                let mut deck: Deck = ours.clone();
                secrets.iter().for_each(|secret| deck.note(secret));
                self.put(Record::Deck(list, deck));
            }
        }
    }

    fn show(&mut self, theirs: SavedShow) {
        let compare = |merge: &Self, id: &str| match merge
            .ours
            .get(&Key::Show(id.into()))
        {
            Some(Record::Show(ours)) => Theirs::of(&ours.moves, &theirs.moves),
            _ => Theirs::New,
        };
        if let Some(id) = self.key_for(&theirs.id, '~', compare) {
            self.put_other(Record::Show(SavedShow { id, ..theirs }));
        }
    }

    fn list(&mut self, mut theirs: ListVersion) {
        let compare = |merge: &Self, id: &str| {
            match merge.lists().find(|ours| ours.id == id) {
                Some(ours) => compare_lists(ours, &theirs),
                // It came earlier as a file of its own.
                None if merge.has_list_like(&theirs) => Theirs::Behind,
                None => Theirs::New,
            }
        };
        let Some(id) = self.key_for(&theirs.id, '~', compare) else { return };
        if !theirs.deleted {
            let others = self.lists().filter(|it| it.id != id && !it.deleted);
            let others = Vec::from_iter(others.map(ListHeading::from));
            std::sync::Arc::make_mut(&mut theirs.list).take_free_name(&others);
            self.restored.lists += 1;
        }
        self.put(Record::List(ListVersion { id, ..theirs }));
    }

    fn has_list_like(&self, theirs: &ListVersion) -> bool {
        self.lists().any(|ours| !ours.deleted && ours.list == theirs.list)
    }

    fn lists(&self) -> impl Iterator<Item = &ListVersion> {
        let from_lists = self.ours.range(Key::List(String::new())..);
        from_lists.map_while(|(_, record)| match record {
            Record::List(version) => Some(version),
            _ => None,
        })
    }

    /// The later copy's name and support hold, and no pupil is lost.
    fn register(&mut self, theirs: Register) {
        let Some(Record::Register(ours)) =
            self.ours.get(&Key::Register(theirs.id.clone()))
        else {
            return self.put_other(Record::Register(theirs));
        };
        let (mut later, earlier) = if theirs.touched > ours.touched {
            (theirs, ours.clone())
        } else {
            (ours.clone(), theirs)
        };
        later.add(earlier.pupils);
        if later != *ours {
            self.put_other(Record::Register(later));
        }
    }

    /// The key under which their copy belongs, unless it adds nothing. For
    /// one that has parted from ours, that is its own with a `mark` added,
    /// which restoring it again will arrive at too.
    pub fn key_for(
        &mut self,
        id: &str,
        mark: char,
        compare: impl Fn(&Self, &str) -> Theirs,
    ) -> Option<String> {
        let mut key = id.to_owned();
        loop {
            match compare(self, &key) {
                Theirs::Behind => return None,
                Theirs::Apart => key.push(mark),
                Theirs::Ahead => return Some(key),
                Theirs::New => {
                    self.restored.doubled += usize::from(key != id);
                    return Some(key);
                }
            }
        }
    }

    pub fn put_other(&mut self, record: Record) {
        self.restored.others += 1;
        self.put(record);
    }

    fn put(&mut self, record: Record) {
        self.changed.push(record.key());
        self.ours.insert(record.key(), record);
    }
}

fn touched(record: &Record) -> Option<Timestamp> {
    match record {
        Record::Sitting(sitting) => Some(sitting.touched),
        Record::Challenge(challenge) => Some(challenge.touched),
        _ => None,
    }
}

/// A set-up changes without a move when a reverse game's word is named.
fn compare_games(ours: &SavedGame, theirs: &SavedGame) -> Theirs {
    if ours.record.moves != theirs.record.moves {
        Theirs::of(&ours.record.moves, &theirs.record.moves)
    } else if ours.record == theirs.record || ours.touched > theirs.touched {
        Theirs::Behind
    } else if ours.touched < theirs.touched {
        Theirs::Ahead
    } else {
        Theirs::Apart
    }
}

/// Restoring deletes no list, and brings back one that was deleted.
fn compare_lists(ours: &ListVersion, theirs: &ListVersion) -> Theirs {
    let is_same = ours.list.settings == theirs.list.settings
        && ours.list.entries == theirs.list.entries;
    if theirs.deleted {
        Theirs::Behind
    } else if ours.deleted || theirs.earlier.contains(&ours.touched) {
        Theirs::Ahead
    } else if is_same || ours.earlier.contains(&theirs.touched) {
        Theirs::Behind
    } else {
        Theirs::Apart
    }
}
