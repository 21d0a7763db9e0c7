//! What the finished games add up to, kept so that a look replays none.

use jiff::Timestamp;

use crate::records::{Digest, SavedGame};

/// A digest, with the time of the last game in it, once one has been wanted.
#[derive(Default)]
pub struct Total<D>(Option<(D, Timestamp)>);

impl<D: Digest> Total<D> {
    /// The digest of these games, which it has followed since it last saw them.
    pub fn of<'a>(
        &mut self,
        games: impl Iterator<Item = &'a SavedGame>,
    ) -> &D {
        let add_up = || {
            let mut finished = Vec::from_iter(games.filter(|it| it.is_over()));
            finished.sort_by_key(|game| game.touched);
            let mut digest = D::default();
            finished.iter().for_each(|game| digest.add(game));
            (digest, finished.last().map_or(Timestamp::MIN, |it| it.touched))
        };
        &self.0.get_or_insert_with(add_up).0
    }

    /// Takes in a game that is new, or takes the place of an earlier state.
    pub fn follow(&mut self, earlier: Option<&SavedGame>, game: &SavedGame) {
        let Some((digest, through)) = &mut self.0 else { return };
        if earlier.is_some_and(SavedGame::is_over) {
            self.0.take_if(|_| earlier != Some(game));
        } else if game.is_over() && game.touched < *through {
            self.0 = None;
        } else if game.is_over() {
            digest.add(game);
            *through = game.touched;
        }
    }
}

#[cfg(test)]
mod tests {
    use blanks_core::alphabet::Alphabet;
    use blanks_core::dealer::{GameRecord, Setup, Style};
    use blanks_core::game::Move;

    use super::*;
    use crate::records::{History, ListRef};

    fn lost_at(second: i64) -> SavedGame {
        let keys = Alphabet::new(Default::default(), []);
        let setup = Setup::typed("ox", &keys, Style::default()).unwrap();
        let touched = Timestamp::from_second(second).unwrap();
        SavedGame {
            id: second.to_string(),
            started: touched,
            touched,
            daily: None,
            list: ListRef::None,
            record: GameRecord { setup, moves: vec![Move::GiveUp] },
        }
    }

    #[test]
    fn only_a_game_that_is_out_of_order_has_the_others_read_again() {
        let mut total = Total::<History>::default();
        let games = [lost_at(1), lost_at(3), lost_at(2)];
        assert_eq!(total.of(games[..1].iter()).summary.total.played, 1);
        total.follow(None, &games[1]);
        let unread = std::iter::from_fn(|| panic!("a game was read again"));
        assert_eq!(total.of(unread).summary.total.played, 2);
        total.follow(None, &games[2]);
        assert_eq!(total.of(games.iter()).latest[2].ended, games[1].touched);
    }
}
