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

use std::sync::Arc;

use anyhow::Result;
use blanks_app::App;
use blanks_app::history::History;
use blanks_app::show::Session;
use blanks_app::sitting::Sitting;

/// Opens the menu.
pub fn menu(app: Arc<App>) -> Result<()> {
    shell::run(|| Ok(menu::Menu::new(app)))
}

/// Begins a sitting, and plays until the player leaves.
pub fn play(
    app: Arc<App>,
    begin: impl FnOnce() -> Result<Sitting>,
) -> Result<()> {
    shell::run(|| Ok(game::Games::new(app, begin()?)))
}

/// Sets a show up, and plays it until the players leave.
pub fn show(
    app: Arc<App>,
    set_up: impl FnOnce() -> Result<Session>,
) -> Result<()> {
    shell::run(|| Ok(show::Briefing::new(app, set_up()?)))
}

/// Shows the figures of the finished games.
pub fn history(history: History) -> Result<()> {
    shell::run(|| Ok(history::sheet(history)))
}
