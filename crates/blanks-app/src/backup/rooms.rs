//! Merging rooms: a class pupil by pupil, and a show as a whole.

use blanks_core::game::Move;

use super::merge::{Merge, Theirs};
use crate::records::{Attempt, Key, Record, RoomContents, RoomHeading, Seat};
use crate::room::new_code;

impl Merge<'_> {
    pub(super) fn room(&mut self, theirs: RoomContents) {
        let id = &theirs.heading.id;
        let Some(before) = self.our_room(id).cloned() else {
            return self.put_other(Record::Room(theirs));
        };
        let mut ours = before.clone();
        if theirs.heading.touched > ours.heading.touched {
            ours.heading = theirs.heading.clone();
        } else if theirs.heading.touched == ours.heading.touched {
            // A room may be ended within the minute in which it was last used.
            ours.heading.open &= theirs.heading.open;
        }
        match self
            .key_for(id, '~', |merge, key| merge.compare_show(key, &theirs))
        {
            Some(key) if key == *id => {
                ours.progress = theirs.progress.clone();
                ours.moves = theirs.moves.clone();
            }
            Some(key) => self.parted_show(key, &theirs),
            None => {}
        }
        for (seat, attempts) in theirs.seats {
            self.seat(&mut ours, seat, attempts);
        }
        if ours != before {
            self.put_other(Record::Room(ours));
        }
    }

    fn our_room(&self, id: &str) -> Option<&RoomContents> {
        match self.ours.get(&Key::Room(id.into()))? {
            Record::Room(room) => Some(room),
            _ => None,
        }
    }

    fn compare_show(&self, id: &str, theirs: &RoomContents) -> Theirs {
        let ours = self.our_room(id);
        ours.map_or(Theirs::New, |it| Theirs::of(&it.moves, &theirs.moves))
    }

    /// A show that has parted from ours gets a room of its own, with no
    /// phones in it.
    fn parted_show(&mut self, id: String, theirs: &RoomContents) {
        let rooms = self.ours.values().filter_map(|record| match record {
            Record::Room(room) => Some(room.heading.clone()),
            _ => None,
        });
        let code = match self.our_room(&id) {
            Some(earlier) => earlier.heading.code.clone(),
            None => {
                new_code(&Vec::from_iter(rooms), &mut self.app.chance(None))
            }
        };
        let heading = RoomHeading { id, code, ..theirs.heading.clone() };
        let room =
            RoomContents { heading, seats: Vec::new(), ..theirs.clone() };
        self.put_other(Record::Room(room));
    }

    /// A pupil who played on in both places becomes two.
    fn seat(
        &mut self,
        room: &mut RoomContents,
        seat: Seat,
        games: Vec<Attempt>,
    ) {
        let place_of =
            |id: &str| room.seats.iter().position(|it| it.0.id == id);
        let compare = |_: &Self, id: &str| match place_of(id) {
            Some(place) => {
                Theirs::of(&course(&room.seats[place].1), &course(&games))
            }
            None => Theirs::New,
        };
        let Some(id) = self.key_for(&seat.id, '~', compare) else { return };
        let place = place_of(&id).unwrap_or(room.seats.len());
        // A second copy must not answer to the first one's device.
        let pass = seat.pass.clone().filter(|_| id == seat.id);
        if place == room.seats.len() {
            let nickname = free_nickname(room, &seat.nickname);
            room.seats
                .push((Seat { id, nickname, ..seat.clone() }, Vec::new()));
        }
        let (ours, our_games) = &mut room.seats[place];
        ours.pass = pass;
        ours.support = seat.support;
        // Each game takes the place of the one that it follows from.
        let mut ids = std::mem::take(our_games).into_iter().map(|it| it.id);
        our_games.extend(games.into_iter().map(|game| {
            let id = ids.next().unwrap_or_else(|| self.app.new_id());
            Attempt { id, ..game }
        }));
    }
}

fn free_nickname(room: &RoomContents, wanted: &str) -> String {
    let numbered = (2..).map(|number| format!("{wanted} {number}"));
    let mut names = [wanted.to_owned()].into_iter().chain(numbered);
    let is_free =
        |name: &String| !room.seats.iter().any(|it| it.0.is_called(name));
    names.find(is_free).unwrap_or_default()
}

/// All that a pupil did, in order: each word dealt, and then its moves.
fn course(games: &[Attempt]) -> Vec<(usize, Option<&Move>)> {
    let mut steps = Vec::new();
    for Attempt { word, moves, .. } in games {
        steps.push((*word, None));
        steps.extend(moves.iter().map(|made| (*word, Some(made))));
    }
    steps
}
