//! Adding their records to ours. Of two copies of one thing, the later is
//! kept if it follows from the earlier, and otherwise both are.

use std::collections::BTreeMap;
use std::sync::Arc;

use blanks_core::dealer::Deck;
use jiff::Timestamp;

use super::Restored;
use crate::App;
use crate::records::{
    Key, ListHeading, ListRef, ListVersion, Record, Register, SavedGame,
    SavedShow,
};

/// What follows the key of a copy that has parted from another.
const MARK: char = '~';

/// How their copy of something stands to ours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Theirs {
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
    merge.erase_deleted_pupils();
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
        let compare = |ours: &Record| match ours {
            Record::Game(ours) => compare_games(ours, &theirs),
            _ => Theirs::Apart,
        };
        let Some(id) = self.key_for(Key::Game, &theirs.id, compare) else {
            return;
        };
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
        let compare = |ours: &Record| match ours {
            Record::Show(ours) => Theirs::of(&ours.moves, &theirs.moves),
            _ => Theirs::Apart,
        };
        if let Some(id) = self.key_for(Key::Show, &theirs.id, compare) {
            self.put_other(Record::Show(SavedShow { id, ..theirs }));
        }
    }

    fn list(&mut self, mut theirs: ListVersion) {
        // It may have come earlier as a file of its own.
        if self.lists().any(|ours| !ours.deleted && ours.list == theirs.list) {
            return;
        }
        let compare = |ours: &Record| match ours {
            Record::List(ours) => compare_lists(ours, &theirs),
            _ => Theirs::Apart,
        };
        let Some(id) = self.key_for(Key::List, &theirs.id, compare) else {
            return;
        };
        let list = Arc::make_mut(&mut theirs.list);
        if let Some(ours) =
            self.lists().find(|it| it.id == id && id != theirs.id)
        {
            // Each side has numbered the other's copy.
            list.name.clone_from(&ours.list.name);
        }
        if !theirs.deleted {
            let others = self.lists().filter(|it| it.id != id && !it.deleted);
            list.take_free_name(&Vec::from_iter(
                others.map(ListHeading::from),
            ));
            self.restored.lists += 1;
        }
        self.put(Record::List(ListVersion { id, ..theirs }));
    }

    fn lists(&self) -> impl Iterator<Item = &ListVersion> {
        let from_lists = self.ours.range(Key::List(String::new())..);
        from_lists.map_while(|(_, record)| match record {
            Record::List(version) => Some(version),
            _ => None,
        })
    }

    fn register(&mut self, theirs: Register) {
        let key = Key::Register(theirs.id.clone());
        let united = Record::Register(match self.ours.get(&key) {
            Some(Record::Register(ours)) => ours.clone().united(theirs),
            _ => theirs,
        });
        if self.ours.get(&key) != Some(&united) {
            self.put_other(united);
        }
    }

    /// The key under which their copy belongs, unless it adds nothing. Copies
    /// that have parted have one key but for the marks after it, and the two
    /// sides may have marked them differently.
    pub fn key_for(
        &mut self,
        kind: fn(String) -> Key,
        id: &str,
        compare: impl Fn(&Record) -> Theirs,
    ) -> Option<String> {
        let stem = id.trim_end_matches(MARK);
        let family =
            self.ours.range(kind(stem.into())..).map_while(|(key, it)| {
                let marks = key.id().strip_prefix(stem)?;
                Some(
                    marks
                        .chars()
                        .all(|it| it == MARK)
                        .then(|| (compare(it), key.id())),
                )
            });
        let family = Vec::from_iter(family.flatten());
        if family.iter().any(|it| it.0 == Theirs::Behind) {
            return None;
        }
        let ahead = family.iter().filter(|it| it.0 == Theirs::Ahead);
        if let Some((_, key)) = ahead.max_by_key(|it| it.1 == id) {
            return Some((*key).into());
        }
        let mut key = id.to_owned();
        while family.iter().any(|it| it.1 == key) {
            key.push(MARK);
        }
        self.restored.doubled += usize::from(!family.is_empty());
        Some(key)
    }

    pub fn put_other(&mut self, record: Record) {
        self.restored.others += 1;
        self.put(record);
    }

    pub fn put(&mut self, record: Record) {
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
    let is_same = ours.list.plays_as(&theirs.list);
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
