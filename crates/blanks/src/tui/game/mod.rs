//! A sitting of Hangman or phrase puzzles: one game after another.

mod board;
mod controls;
mod draw;
mod layout;
mod playing;
mod question;
mod review;
mod wording;

use std::sync::Arc;

use blanks_app::App;
use blanks_app::sitting::{Choices, Gap, Sitting};

use super::shell::{Context, Input, Screen, Surface};
use super::widgets::chrome;
use playing::Playing;
use question::Question;

/// The screen on which a sitting's games are played.
pub struct Games {
    player: Player,
    phase: Phase,
}

/// A sitting, and the app that it is played within.
struct Player {
    app: Arc<App>,
    sitting: Sitting,
}

enum Phase {
    Asking(Question),
    Playing(Box<Playing>),
    /// There is no game, for this reason.
    Closed(String),
}

impl Games {
    /// A sitting, from wherever it has got to.
    pub fn new(app: Arc<App>, sitting: Sitting) -> Self {
        let player = Player { app, sitting };
        Self { phase: Phase::of(&player), player }
    }

    /// A new sitting with the pack of this name.
    pub fn begin(
        app: &Arc<App>,
        choices: Choices,
        pack: &str,
    ) -> anyhow::Result<Self> {
        let sitting = Sitting::begin(app, choices, app.ready_list(pack)?)?;
        Ok(Self::new(Arc::clone(app), sitting))
    }
}

impl Phase {
    fn of(player: &Player) -> Self {
        match (player.sitting.game(), player.sitting.gap()) {
            (Some(view), _) => {
                Self::Playing(Playing::new(view, player).into())
            }
            (_, Some(&Gap::Asking(need))) => Self::Asking(Question::new(need)),
            (_, Some(Gap::Nothing(why))) => Self::Closed(why.to_string()),
            (None, None) => Self::Closed(String::new()),
        }
    }
}

impl Screen for Games {
    fn draw(&mut self, surface: &mut Surface) {
        let title = wording::title(&self.player.sitting);
        match &mut self.phase {
            Phase::Asking(question) => question.draw(surface, &title),
            Phase::Playing(game) => draw::draw(game, surface, &title),
            Phase::Closed(why) => {
                let controls = [(Input::Escape, "Leave")];
                let body = chrome::surround(surface, [&title, ""], &controls);
                chrome::message(surface, body, why);
            }
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match (&mut self.phase, input) {
            (Phase::Playing(game), input) => game.accept(input, context),
            (Phase::Closed(_), Input::Enter) | (_, Input::Escape) => {
                context.close();
            }
            (Phase::Asking(question), input) => {
                if question.handle(&input, &mut self.player) {
                    self.phase = Phase::of(&self.player);
                }
            }
            (Phase::Closed(_), _) => {}
        }
    }

    fn advance(&mut self, context: &mut Context) {
        while let Phase::Playing(game) = &mut self.phase
            && let Some(ahead) = game.advance(&mut self.player, context)
        {
            let Player { app, sitting } = &mut self.player;
            match sitting.next(app) {
                Ok(()) => self.phase = Phase::of(&self.player),
                Err(why) => context.notify([why]),
            }
            ahead.into_iter().for_each(|input| self.handle(input, context));
        }
        context.notify(self.player.app.take_notices());
    }
}
