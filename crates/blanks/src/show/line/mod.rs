//! The show as a dialogue: for one keyboard, a pipe or a screen reader.

mod narrator;
mod typed;

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::Result;
use blanks_core::show::{Audience, Command, Due, Sender, Step, View};

use super::Session;
use crate::line::Console;
use crate::line::console::Timed;
use crate::output::{gather_notices, notice};
use narrator::Narrator;
use typed::{Request, buzzers};

/// Sets a show up, and plays it until it has a winner or the players leave.
pub fn play(set_up: impl FnOnce() -> Result<Session>) -> Result<()> {
    let (session, notices) = gather_notices(set_up);
    let (mut console, narrator) = (Console::new(), Narrator::default());
    // A notice may quote an answer, so it must not stay above the board.
    if notices.is_empty() || session.is_err() || !console.is_interactive() {
        notices.iter().for_each(notice);
    } else {
        let text = format!("{}\nPress Enter to begin. ", notices.join("\n"));
        if console.show_briefly(&text)?.is_none() {
            return Ok(());
        }
    }
    let mut session = session?;
    session.restart_wait();
    let mut show = Dialogue { session, console, narrator, answering: None };
    while show.step()?.is_continue() {}
    Ok(())
}

struct Dialogue {
    session: Session,
    console: Console,
    narrator: Narrator,
    /// The turn on which someone asked to solve, without saying what.
    answering: Option<usize>,
}

impl Dialogue {
    /// Tells the news, then takes one line or one automatic step.
    fn step(&mut self) -> Result<ControlFlow<()>> {
        let view = self.session.view(Audience::Stage);
        self.session.take_warning().inspect(|warning| notice(warning));
        for line in self.narrator.news(&view) {
            self.console.say(line)?;
        }
        if view.winner.is_some() {
            return Ok(Break(()));
        }
        if let Some(think) = self.session.job() {
            self.session.conclude(think());
            return Ok(Continue(()));
        }
        match (self.listen(&view)?, view.due) {
            (Timed::Line(line), _) => return self.obey(&line, &view),
            (Timed::Ended, _) => return self.leave(),
            (Timed::Late, Some(due)) => self.take_step(due),
            (Timed::Late, None) => {}
        }
        Ok(Continue(()))
    }

    /// Takes the step that is due. Typing that ran out of time is dropped,
    /// but a buzz may span a toss-up's cells.
    fn take_step(&mut self, due: Due) {
        if due.step == Step::TimeUp {
            self.console.discard_typing();
        }
        self.session.tick(due.id);
    }

    /// Waits for a line. Through a pipe nothing is timed: a step that needs
    /// nobody is taken at once, and any other waits for its line.
    fn listen(&mut self, view: &View) -> Result<Timed> {
        let live = self.console.is_interactive();
        let waits = view.paused
            || (!buzzers(view).is_empty() && !self.toss_ups_run())
            || (!live && view.due.is_some_and(|d| d.step == Step::TimeUp));
        let limit = self.session.time_left().filter(|_| !waits);
        let prompt = match self.answering == Some(view.turn) {
            true => "Your answer: ".into(),
            false => narrator::prompt(view, limit),
        };
        match limit {
            Some(limit) if live => self.console.ask_within(&prompt, limit),
            Some(_) => Ok(Timed::Late),
            None => Ok(self
                .console
                .ask(&prompt)?
                .map_or(Timed::Ended, Timed::Line)),
        }
    }

    /// Whether a toss-up's cells appear by the clock, and not by Enter.
    fn toss_ups_run(&self) -> bool {
        self.console.is_interactive() && self.session.has_timers()
    }

    fn obey(&mut self, line: &str, view: &View) -> Result<ControlFlow<()>> {
        let request = match self.answering.take() == Some(view.turn) {
            true => typed::read_answer(line, view),
            false => typed::read(line, view, self.toss_ups_run()),
        };
        match request {
            Request::Send(sender, command) => self.send(sender, command)?,
            Request::Answer => self.answering = Some(view.turn),
            Request::Say(text) => self.console.say(text)?,
            Request::Board => self.console.say(narrator::described(view))?,
            Request::Nothing => {}
            Request::Quit => return self.leave(),
        }
        Ok(Continue(()))
    }

    fn send(&mut self, sender: Sender, command: Command) -> Result<()> {
        match self.session.handle(sender, command) {
            Ok(()) => Ok(()),
            Err(refusal) => self.console.say(refusal),
        }
    }

    fn leave(&mut self) -> Result<ControlFlow<()>> {
        if self.session.save() {
            self.console.say(
                "The show is saved. Go on with: blanks show --continue",
            )?;
        }
        Ok(Break(()))
    }
}
