//! The one loop of line mode: deal, play, ask about another game.

use anyhow::Result;
use blanks_core::dealer::{Command, Keeper, View};
use blanks_core::game::{Rules, Status};

use super::{Console, Look, screen};
use crate::output::notice;
use crate::play::{Deal, Need, Round, Table};
use crate::window::Window;

/// A sitting in line mode.
pub struct Dialogue {
    table: Table,
    console: Console,
    look: Look,
    window: Option<Window>,
}

impl Dialogue {
    /// A sitting that has not begun.
    pub fn new(table: Table, look: Look, window: Option<Window>) -> Self {
        Self { table, console: Console::new(), look, window }
    }

    /// Plays until the player declines another game or the input ends.
    pub fn run(mut self) -> Result<()> {
        let mut first = true;
        while let Some(mut round) = self.deal()? {
            if std::mem::take(&mut first) {
                self.say_all(screen::welcome(&round.view()))?;
            }
            if !(self.play(&mut round)? && self.again(&mut round)?) {
                break;
            }
        }
        Ok(())
    }

    fn deal(&mut self) -> Result<Option<Round>> {
        let deal = self.table.deal();
        self.warn();
        match deal? {
            Deal::Ready(round) => Ok(Some(*round)),
            Deal::Ask(need) => self.deal_typed(need),
            Deal::Nothing(why) => self.console.say(why).map(|()| None),
        }
    }

    fn deal_typed(&mut self, need: Need) -> Result<Option<Round>> {
        let prompt = format!("{} ", need.prompt());
        loop {
            let typed = match need {
                Need::Phrase => self.console.ask_and_wipe(&prompt)?,
                Need::Secret => self.console.ask_unseen(&prompt)?,
                Need::Shape => self.console.ask(&prompt)?,
            };
            match typed.map(|text| self.table.deal_typed(&text)).transpose() {
                Ok(round) => return Ok(round),
                Err(why) => self.console.say(why)?,
            }
        }
    }

    /// Plays one game. Says whether it reached its end.
    fn play(&mut self, round: &mut Round) -> Result<bool> {
        if let Some(opening) = round.opening() {
            round.send_and_wait(opening)?;
        }
        let mut view = round.view();
        if let Some((window, drawing)) = self.window.as_ref().zip(view.drawing)
        {
            window.open(drawing);
        }
        self.show(&view)?;
        while view.status == Status::Playing {
            let Some(typed) = self.ask_move(&view)? else { return Ok(false) };
            match round.send_and_wait(Command::Type(typed)) {
                Ok(()) => view = self.report(&view, round.view())?,
                Err(refusal) => self.console.say(refusal)?,
            }
        }
        self.say_all(round.share().map(|text| format!("\n{text}")))?;
        self.check_replies(round)
    }

    fn ask_move(&mut self, view: &View) -> Result<Option<String>> {
        match view.rules {
            Rules::Classic => self.console.ask_bare(&screen::prompt(view)),
            _ => self.console.ask(&screen::prompt(view)),
        }
    }

    /// Shows what a command changed, and hands the new view back.
    fn report(&mut self, before: &View, view: View) -> Result<View> {
        if (view.guesses, view.misses) == (before.guesses, before.misses) {
            self.warn();
            self.say_all(screen::aside(before, &view))?;
        } else {
            self.show(&view)?;
        }
        Ok(view)
    }

    fn show(&mut self, view: &View) -> Result<()> {
        self.warn();
        if let Some((window, drawing)) = self.window.as_ref().zip(view.drawing)
        {
            window.show(drawing);
        }
        self.say_all(screen::position(view, self.look))
    }

    /// After the computer loses, asks for the word and checks the replies.
    /// Says whether the player is still there.
    fn check_replies(&mut self, round: &Round) -> Result<bool> {
        let view = round.view();
        if (view.keeper, view.status) != (Keeper::Player, Status::Lost) {
            return Ok(true);
        }
        let word = self.console.ask("What was it? ")?;
        self.say_all(word.as_ref().and_then(|word| round.check_word(word)))?;
        Ok(word.is_some())
    }

    /// Asks whether to play again, giving the review if it is asked for.
    fn again(&mut self, round: &mut Round) -> Result<bool> {
        if self.table.is_one_off() {
            return Ok(false);
        }
        loop {
            let prompt = "Play again? (y/n, or r to review) ";
            let reply = self.console.ask(prompt)?.unwrap_or("n".into());
            match &*reply.trim().to_ascii_lowercase() {
                "y" | "yes" => return Ok(true),
                "n" | "no" | "q" | "quit" => return Ok(false),
                "r" | "review" => self.review(round)?,
                _ => {
                    self.console.say("Please answer y for yes or n for no.")?
                }
            }
        }
    }

    fn review(&mut self, round: &mut Round) -> Result<()> {
        match round.send_and_wait(Command::Review) {
            Ok(()) => {
                let verdicts = round.view().review.unwrap_or_default();
                self.say_all(screen::review(&verdicts))
            }
            Err(refusal) => self.console.say(refusal),
        }
    }

    fn warn(&self) {
        self.table.take_notices().into_iter().for_each(notice);
    }

    fn say_all(
        &mut self,
        lines: impl IntoIterator<Item = impl std::fmt::Display>,
    ) -> Result<()> {
        lines.into_iter().try_for_each(|line| self.console.say(line))
    }
}
