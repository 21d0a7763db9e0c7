//! Merging rooms: a class game by game, and a show as a whole. A class comes
//! out the same whichever copy is whose.

use std::collections::{BTreeMap, BTreeSet};

use super::merge::{Merge, Theirs};
use crate::records::{Attempt, Key, Record, RoomContents, RoomHeading, Seat};
use crate::room::new_code;

impl Merge<'_> {
    pub(super) fn room(&mut self, theirs: RoomContents) {
        let id = &theirs.heading.id;
        let compare = |ours: &Record| match ours {
            Record::Room(ours) => Theirs::of(&ours.moves, &theirs.moves),
            _ => Theirs::Apart,
        };
        let show = self.key_for(Key::Room, id, compare);
        let Some(before) = self.our_room(id).cloned() else {
            return match show {
                Some(key) if key == *id => {
                    self.put_other(Record::Room(theirs))
                }
                Some(key) => self.parted_show(key, &theirs),
                None => {}
            };
        };
        let mut ours = before.clone();
        unite_headings(&mut ours.heading, &theirs.heading);
        match show {
            Some(key) if key == *id => {
                ours.progress = theirs.progress.clone();
                ours.moves = theirs.moves.clone();
            }
            Some(key) => self.parted_show(key, &theirs),
            None => {}
        }
        theirs.seats.into_iter().for_each(|seat| take_seat(&mut ours, seat));
        let removed = &ours.heading.options.removed;
        ours.seats
            .retain(|(seat, _)| removed.get(&seat.id) < Some(&seat.changed));
        if ours != before {
            self.put_other(Record::Room(ours));
        }
    }

    /// Removes the seats of every pupil who was deleted on either side.
    pub(super) fn erase_deleted_pupils(&mut self) {
        let erased = self.ours.values().filter_map(|record| match record {
            Record::Register(register) => Some(register.erased()),
            _ => None,
        });
        let erased = BTreeSet::from_iter(erased.flatten().cloned());
        let is_erased = |(seat, _): &(Seat, _)| {
            seat.pupil.as_ref().is_some_and(|id| erased.contains(id))
        };
        let rooms = self.rooms().filter(|it| it.seats.iter().any(is_erased));
        for mut room in Vec::from_iter(rooms.cloned()) {
            let gone = room.seats.extract_if(.., |it| is_erased(it));
            room.heading
                .options
                .removed
                .extend(gone.map(|(it, _)| (it.id, it.changed)));
            self.put(Record::Room(room));
        }
    }

    fn rooms(&self) -> impl Iterator<Item = &RoomContents> {
        self.ours.values().filter_map(|record| match record {
            Record::Room(room) => Some(room),
            _ => None,
        })
    }

    fn our_room(&self, id: &str) -> Option<&RoomContents> {
        match self.ours.get(&Key::Room(id.into()))? {
            Record::Room(room) => Some(room),
            _ => None,
        }
    }

    /// A show that has parted from ours gets a room of its own, with no
    /// phones in it.
    fn parted_show(&mut self, id: String, theirs: &RoomContents) {
        let rooms = Vec::from_iter(self.rooms().map(|it| it.heading.clone()));
        let code = match self.our_room(&id) {
            Some(earlier) => earlier.heading.code.clone(),
            None => new_code(&rooms, &mut self.app.chance(None)),
        };
        let heading = RoomHeading { id, code, ..theirs.heading.clone() };
        let room =
            RoomContents { heading, seats: Vec::new(), ..theirs.clone() };
        self.put_other(Record::Room(room));
    }
}

fn unite_headings(ours: &mut RoomHeading, theirs: &RoomHeading) {
    // A room may be ended within the minute in which it was last used.
    if (theirs.touched, !theirs.open) > (ours.touched, !ours.open) {
        ours.touched = theirs.touched;
        ours.open = theirs.open;
    }
    let mut removed = ours.options.removed.clone();
    for (seat, &changed) in &theirs.options.removed {
        let latest = removed.entry(seat.clone()).or_insert(changed);
        *latest = changed.max(*latest);
    }
    if theirs.options.changed > ours.options.changed {
        ours.options = theirs.options.clone();
    }
    ours.options.removed = removed;
}

fn take_seat(room: &mut RoomContents, (seat, games): (Seat, Vec<Attempt>)) {
    let Some((ours, our_games)) =
        room.seats.iter_mut().find(|it| it.0.id == seat.id)
    else {
        return room.seats.push((seat, games));
    };
    if (seat.changed, &seat.pupil) > (ours.changed, &ours.pupil) {
        *ours = seat;
    }
    for game in united(our_games.iter().cloned().chain(games)) {
        match our_games.iter_mut().find(|it| it.id == game.id) {
            Some(earlier) => *earlier = game,
            None => our_games.push(game),
        }
    }
}

/// Each game once, as far as it was played. One that was played on in two
/// ways becomes two, the second with a `+` after its key.
fn united(games: impl Iterator<Item = Attempt>) -> Vec<Attempt> {
    let mut copies = BTreeMap::<String, Vec<Attempt>>::new();
    for game in games {
        let known =
            copies.entry(game.id.trim_end_matches('+').into()).or_default();
        if !known.iter().any(|it| it.moves.starts_with(&game.moves)) {
            known.retain(|it| !game.moves.starts_with(&it.moves));
            known.push(game);
        }
    }
    let keyed = copies.into_iter().flat_map(|(id, mut ways)| {
        ways.sort_by_cached_key(|it| serde_json::to_string(&it.moves).ok());
        ways.into_iter().enumerate().map(move |(place, game)| Attempt {
            id: id.clone() + &"+".repeat(place),
            ..game
        })
    });
    keyed.collect()
}
