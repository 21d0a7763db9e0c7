//! The words that still need practice.

use blanks_core::dealer::Keeper;
use blanks_core::game::{Rules, Status};

use crate::store::SavedGame;

/// For each word that was lost or needed a hint, and has not since been won
/// without one, its latest game. `finished` is in the order that they ended.
pub fn owed(finished: Vec<SavedGame>) -> Vec<SavedGame> {
    let mut owed = std::collections::BTreeMap::new();
    for saved in finished {
        let setup = &saved.record.setup;
        if setup.keeper == Keeper::Player || setup.style.rules == Rules::Puzzle
        {
            continue;
        }
        let word = setup.spelling.caseless(&setup.secret).into_owned();
        let mastered = saved.record.replay().is_ok_and(|game| {
            game.status() == Status::Won && game.hints() == 0
        });
        match mastered {
            true => owed.remove(&word),
            false => owed.insert(word, saved),
        };
    }
    owed.into_values().collect()
}
