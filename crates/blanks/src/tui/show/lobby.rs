//! Asks who is playing, for a show begun from the menu.

use std::sync::Arc;

use anyhow::{Context as _, Result};
use blanks_app::App;
use blanks_app::show::Session;
use blanks_app::words::{english, title};
use blanks_core::show::{Plan, Setup};
use blanks_lists::packs::PHRASES;

use super::Studio;
use crate::tui::shell::{Context, Input, Screen, Surface};
use crate::tui::widgets::chrome;
use crate::tui::widgets::field::Field;

const QUESTION: &str = "Who is playing? Give two to six names. \
    Computers are bot:easy, bot:medium and bot:hard.";

/// The screen before a show.
pub struct Lobby {
    app: Arc<App>,
    players: Field,
    /// Why the last show could not begin.
    complaint: String,
    can_continue: bool,
}

impl Lobby {
    /// A lobby that suggests one person against one computer.
    pub fn new(app: Arc<App>) -> Self {
        let players =
            Field { text: "Player, bot:medium".into(), masked: false };
        let mut lobby = Self {
            app,
            players,
            complaint: String::new(),
            can_continue: false,
        };
        lobby.uncover();
        lobby
    }

    fn resume(&self) -> Result<Session> {
        let saved =
            self.app.unfinished_show().context("That show has ended.")?;
        Ok(Session::resume(&self.app, saved)?)
    }

    fn begin(&self) -> Result<Session> {
        let plan = Plan::new(self.players.text.parse()?);
        let phrases = self.app.ready_list(PHRASES.name)?;
        let setup = Setup::draw(plan, &phrases.lexicon, rand::random())?;
        Ok(Session::begin(&self.app, setup)?)
    }
}

impl Screen for Lobby {
    fn draw(&mut self, surface: &mut Surface) {
        let mut controls =
            vec![(Input::Enter, "Play"), (Input::Escape, "Leave")];
        if self.can_continue {
            controls.insert(1, (Input::Tab, "Continue"));
        }
        let body =
            chrome::surround(surface, [&english(title(None)), ""], &controls);
        self.players.ask(surface, body, [QUESTION, &self.complaint]);
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        let session = match input {
            Input::Escape => return context.close(),
            Input::Enter => self.begin(),
            Input::Tab if self.can_continue => self.resume(),
            _ => return self.players.edit(&input),
        };
        match session {
            Ok(session) => {
                context.open(Studio::new(Arc::clone(&self.app), session))
            }
            Err(why) => self.complaint = format!("{why:#}"),
        }
    }

    fn uncover(&mut self) {
        self.complaint.clear();
        self.can_continue = self.app.unfinished_show().is_some();
    }
}
