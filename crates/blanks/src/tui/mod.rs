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

pub use menu::Exit;

use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use blanks_app::App;
use blanks_app::records::History;
use blanks_app::show::Session;
use blanks_app::show::ShowResult;
use blanks_app::sitting::Sitting;

/// Opens the menu, and says what the player left it for.
pub fn menu(app: Arc<App>) -> Result<Exit> {
    let exit = Rc::default();
    shell::run(|| Ok(menu::Menu::new(app, Rc::clone(&exit))))?;
    Ok(exit.get())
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
pub fn history(history: History, shows: Vec<ShowResult>) -> Result<()> {
    shell::run(|| Ok(history::sheet(history, shows)))
}
