//! The owner's results, as the faces ask for them.

use std::collections::HashSet;

use crate::App;
use crate::records::{GameResult, History, SavedGame, counted};
use crate::table::Table;

impl App {
    /// What the owner's finished games add up to.
    pub fn history(&self) -> History {
        self.journal().history()
    }

    /// The owner's latest unfinished game, among those that are `wanted`.
    pub fn unfinished_game(
        &self,
        wanted: impl Fn(&SavedGame) -> bool,
    ) -> Option<SavedGame> {
        self.journal().unfinished_game(&wanted)
    }
}

/// A row for each of these games, which are in the order that they ended.
pub fn table(finished: &[SavedGame]) -> Table {
    let mut dailies = HashSet::new();
    let results =
        finished.iter().filter_map(|game| counted(game, &mut dailies));
    let headings = [
        "ended", "mode", "list", "answer", "result", "guesses", "misses",
        "hints",
    ];
    Table::new(headings, results.map(row))
}

fn row(result: GameResult) -> Vec<String> {
    vec![
        format!("{:.0}", result.ended),
        result.mode.name().into(),
        result.list,
        result.answer,
        if result.won { "won" } else { "lost" }.into(),
        result.guesses.to_string(),
        result.misses.to_string(),
        result.hints.to_string(),
    ]
}
