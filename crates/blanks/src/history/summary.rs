//! The figures of a player's history, derived by replaying their games.

use std::collections::{BTreeMap, HashSet};

use blanks_core::dealer::Keeper;
use blanks_core::game::{Rules, Status};
use jiff::Timestamp;
use serde::Serialize;

use crate::store::SavedGame;

/// One finished game.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameResult {
    /// When it ended.
    pub ended: Timestamp,
    /// The kind of game, such as `hangman` or `daily`.
    pub mode: &'static str,
    /// Its list's name.
    pub list: String,
    /// The secret; in a reverse game, as much as the computer found.
    pub answer: String,
    /// Whether the player won. In a reverse game, that is the computer
    /// losing.
    pub won: bool,
    /// The letters and answers tried.
    pub guesses: u32,
    /// The misses made.
    pub misses: u32,
    /// The hints given.
    pub hints: u32,
}

/// Games played and won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    /// Games finished.
    pub played: usize,
    /// Games won.
    pub won: usize,
}

/// Everything that `blanks history` reports.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Summary {
    /// The totals.
    #[serde(flatten)]
    pub total: Tally,
    /// Wins since the last loss.
    pub streak: usize,
    /// The most wins in a row.
    pub best_streak: usize,
    /// How many games of Hangman were won with 0 misses, 1 miss and so on.
    pub wins_by_misses: Vec<usize>,
    /// The totals for each kind of game.
    pub by_mode: BTreeMap<&'static str, Tally>,
    /// The totals for each list.
    pub by_list: BTreeMap<String, Tally>,
}

/// The results of finished games. A daily game counts once, even if it was
/// played on two machines.
pub fn results(finished: &[SavedGame]) -> Vec<GameResult> {
    let mut days = HashSet::new();
    let first =
        |saved: &&SavedGame| saved.daily.is_none_or(|d| days.insert(d));
    finished.iter().filter(first).filter_map(result).collect()
}

fn result(saved: &SavedGame) -> Option<GameResult> {
    let (game, setup) = (saved.record.replay().ok()?, &saved.record.setup);
    let reverse = setup.keeper == Keeper::Player;
    let found = game.board().cells().iter().map(|cell| cell.text("_"));
    let typed = reverse || setup.keeper == Keeper::Friend;
    Some(GameResult {
        ended: saved.touched,
        mode: mode(saved),
        list: if typed { "your own".into() } else { saved.list.name() },
        answer: if reverse { found.collect() } else { setup.secret.clone() },
        won: (game.status() == Status::Won) != reverse,
        guesses: game.guesses(),
        misses: game.misses(),
        hints: game.hints(),
    })
}

/// The name of a game's kind.
pub fn mode(saved: &SavedGame) -> &'static str {
    let setup = &saved.record.setup;
    match (setup.style.rules, setup.keeper) {
        _ if saved.daily.is_some() => "daily",
        (Rules::Puzzle, _) => "wheel",
        (_, Keeper::Adversary) => "evil",
        (_, Keeper::Player) => "reverse",
        _ => "hangman",
    }
}

impl Tally {
    fn add(&mut self, result: &GameResult) {
        self.played += 1;
        self.won += usize::from(result.won);
    }

    /// The share of games won, from 0 to 1.
    pub fn share(self) -> f64 {
        self.won as f64 / self.played.max(1) as f64
    }
}

impl Summary {
    /// Adds up results that are in the order that they ended.
    pub fn of(results: &[GameResult]) -> Self {
        let mut summary = Self::default();
        results.iter().for_each(|result| summary.add(result));
        summary
    }

    fn add(&mut self, result: &GameResult) {
        self.total.add(result);
        self.by_mode.entry(result.mode).or_default().add(result);
        self.by_list.entry(result.list.clone()).or_default().add(result);
        self.streak = if result.won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if result.won && !matches!(result.mode, "wheel" | "reverse") {
            let (wins, misses) =
                (&mut self.wins_by_misses, result.misses as usize);
            wins.resize(wins.len().max(misses + 1), 0);
            wins[misses] += 1;
        }
    }
}
