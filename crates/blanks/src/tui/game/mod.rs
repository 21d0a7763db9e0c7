//! A sitting of Hangman or phrase puzzles: one game after another.

mod board;
mod controls;
mod draw;
mod layout;
mod playing;
mod question;
mod review;
mod wording;

use anyhow::Result;

use super::shell::{Context, Input, Page, Screen};
use super::widgets::chrome;
use crate::play::{Deal, Round, Table};
use playing::Playing;
use question::Question;

/// The screen on which games are played.
pub struct Sitting {
    table: Table,
    phase: Phase,
}

enum Phase {
    Asking(Question),
    Playing(Box<Playing>),
    /// There is no game, for this reason.
    Closed(&'static str),
}

impl Sitting {
    /// Deals the table's first game.
    pub fn new(mut table: Table) -> Result<Self> {
        Ok(Self { phase: Phase::deal(&mut table)?, table })
    }
}

impl Phase {
    fn deal(table: &mut Table) -> Result<Self> {
        Ok(match table.deal()? {
            Deal::Ready(round) => Self::playing(*round),
            Deal::Ask(need) => Self::Asking(Question::new(need)),
            Deal::Nothing(why) => Self::Closed(why),
        })
    }

    fn playing(round: Round) -> Self {
        Self::Playing(Box::new(Playing::new(round)))
    }
}

impl Screen for Sitting {
    fn draw(&mut self, page: &mut Page) {
        let title = wording::title(&self.table);
        match &mut self.phase {
            Phase::Asking(question) => question.draw(page, &title),
            Phase::Playing(game) => draw::draw(game, page, &title),
            Phase::Closed(why) => {
                let controls = [(Input::Escape, "Leave")];
                let body = chrome::surround(page, [&title, ""], &controls);
                chrome::message(page, body, why);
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
                if let Some(round) = question.handle(&input, &mut self.table) {
                    self.phase = Phase::playing(round);
                }
            }
            (Phase::Closed(_), _) => {}
        }
    }

    fn advance(&mut self, context: &mut Context) {
        while let Phase::Playing(game) = &mut self.phase
            && let Some(ahead) = game.advance(context)
        {
            match context.quietly(|| Phase::deal(&mut self.table)) {
                Ok(phase) => self.phase = phase,
                Err(error) => context.notify([format!("{error:#}")]),
            }
            ahead.into_iter().for_each(|input| self.handle(input, context));
        }
        context.notify(self.table.take_notices());
    }
}
