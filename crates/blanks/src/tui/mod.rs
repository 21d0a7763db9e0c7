//! The full-screen face. [`shell`] looks after the terminal and a stack of
//! screens; each screen turns keys into commands and draws views.

mod figure;
mod game;
mod history;
mod menu;
mod packs;
mod sheet;
mod shell;
mod show;
mod theme;
mod widgets;

use anyhow::Result;

use crate::history::GameResult;
use crate::play::Table;
use crate::show::Session;
use crate::store::Journal;

/// Opens the menu.
pub fn menu(journal: Journal) -> Result<()> {
    shell::run(|| Ok(menu::Menu::new(journal)))
}

/// Lays a table, and plays games at it until the player leaves.
pub fn play(lay_table: impl FnOnce() -> Result<Table>) -> Result<()> {
    shell::run(|| game::Sitting::new(lay_table()?))
}

/// Sets a show up, and plays it until the players leave.
pub fn show(set_up: impl FnOnce() -> Result<Session>) -> Result<()> {
    shell::run(|| set_up().map(show::Briefing::new))
}

/// Shows the figures of these games.
pub fn history(games: Vec<GameResult>) -> Result<()> {
    shell::run(|| Ok(history::sheet(games)))
}
