//! Asks who is playing, for a show begun from the menu.

use anyhow::{Context as _, Result};
use blanks_core::alphabet::Spelling;
use blanks_core::show::{Plan, Setup, TITLE};
use blanks_lists::packs::PHRASES;

use super::Studio;
use crate::show::Session;
use crate::store::{Journal, SavedShow};
use crate::tui::shell::{Context, Input, Page, Screen};
use crate::tui::widgets::chrome;
use crate::tui::widgets::field::Field;

const QUESTION: &str = "Who is playing? Give two to six names. \
    Computers are bot:easy, bot:medium and bot:hard.";

/// The screen before a show.
pub struct Lobby {
    journal: Journal,
    players: Field,
    /// Why the last show could not begin.
    complaint: String,
    can_continue: bool,
}

impl Lobby {
    /// A lobby that suggests one person against one computer.
    pub fn new(journal: Journal) -> Self {
        let players =
            Field { text: "Player, bot:medium".into(), masked: false };
        let mut lobby = Self {
            journal,
            players,
            complaint: String::new(),
            can_continue: false,
        };
        lobby.uncover();
        lobby
    }

    fn unfinished(&self) -> Option<SavedShow> {
        self.journal.with(|store| store.unfinished_show()).flatten()
    }

    fn resume(&self) -> Result<Session> {
        let saved = self.unfinished().context("That show has ended.")?;
        Session::resume(saved, self.journal.clone())
    }

    fn begin(&self) -> Result<Session> {
        let plan = Plan::new(self.players.text.parse()?);
        let phrases = PHRASES.lexicon(Spelling::default());
        let setup = Setup::draw(plan, &phrases, rand::random())?;
        Ok(Session::new(setup, self.journal.clone())?)
    }
}

impl Screen for Lobby {
    fn draw(&mut self, page: &mut Page) {
        let mut controls =
            vec![(Input::Enter, "Play"), (Input::Escape, "Leave")];
        if self.can_continue {
            controls.insert(1, (Input::Tab, "Continue"));
        }
        let body = chrome::surround(page, [TITLE, ""], &controls);
        self.players.ask(page, body, [QUESTION, &self.complaint]);
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        let session = match input {
            Input::Escape => return context.close(),
            Input::Enter => self.begin(),
            Input::Tab if self.can_continue => self.resume(),
            _ => return self.players.edit(&input),
        };
        match session {
            Ok(session) => context.open(Studio::new(session)),
            Err(why) => self.complaint = format!("{why:#}"),
        }
    }

    fn uncover(&mut self) {
        self.complaint.clear();
        self.can_continue = self.unfinished().is_some();
    }
}
