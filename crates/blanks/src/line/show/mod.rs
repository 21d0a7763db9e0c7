//! The show as a dialogue: for one keyboard, a pipe or a screen reader.

mod narrator;
mod typed;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use blanks_app::App;
use blanks_app::show::{Next, Session, ShowView};
use blanks_app::words::Catalogue;
use blanks_core::show::{Audience, Step};

use super::Console;
use super::console::Timed;
use crate::output::{gather_notices, notice};
use narrator::Narrator;
use typed::Meaning;

const HOW_TO_BORROW: &str =
    "For more phrases, type /rematch and the name of a pack or a saved list.";

/// Sets a show up, and plays it until the players leave.
pub fn play(
    app: Arc<App>,
    set_up: impl FnOnce() -> Result<Session>,
) -> Result<()> {
    let (session, notices) = gather_notices(set_up);
    let (mut console, narrator) =
        (Console::new(Arc::clone(&app)), Narrator::default());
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
    session.restart_wait(&app);
    if !console.is_interactive() {
        session.stop_the_clock();
    }
    let mut show =
        Dialogue { app, session, console, narrator, answering: None };
    while show.step()?.is_continue() {}
    Ok(())
}

struct Dialogue {
    app: Arc<App>,
    session: Session,
    console: Console,
    narrator: Narrator,
    /// The turn on which someone asked to solve, without saying what.
    answering: Option<usize>,
}

impl Dialogue {
    /// Tells the news, then takes one line or one automatic step.
    fn step(&mut self) -> Result<ControlFlow<()>> {
        let view = self.session.view(Audience::Stage, Catalogue::english());
        self.app.take_notices().into_iter().for_each(notice);
        for line in self.narrator.news(&view) {
            self.console.say(line)?;
        }
        let heard = match self.session.next(&self.app) {
            _ if view.winner.is_some() && !self.offers_a_rematch(&view) => {
                return Ok(Break(()));
            }
            Next::Thought(thinking) => {
                self.session.conclude(&self.app, thinking.run());
                return Ok(Continue(()));
            }
            Next::Person => self.listen(&view, None)?,
            Next::Tick { id, step, after } => {
                let heard = self.listen(&view, Some(after))?;
                if heard == Timed::Late {
                    self.take_step(id, step);
                }
                heard
            }
        };
        match heard {
            Timed::Line(line) => self.obey(&line, &view),
            Timed::Ended => self.leave(),
            Timed::Late => Ok(Continue(())),
        }
    }

    /// A pipe, or a show with nobody in it, ends with its winner.
    fn offers_a_rematch(&self, view: &ShowView) -> bool {
        self.console.is_interactive() && view.people().next().is_some()
    }

    /// Takes the step that is due. Typing that ran out of time is dropped,
    /// but a buzz may span a toss-up's cells.
    fn take_step(&mut self, id: usize, step: Step) {
        if step == Step::TimeUp {
            self.console.discard_typing();
        }
        self.session.tick(&self.app, id);
    }

    /// Waits for a line, for at most this long. A pipe is not waited for.
    fn listen(
        &mut self,
        view: &ShowView,
        limit: Option<Duration>,
    ) -> Result<Timed> {
        let prompt = if self.answering == Some(view.turn) {
            "Your answer: ".into()
        } else {
            narrator::prompt(view, limit)
        };
        match limit {
            Some(limit) if self.console.is_interactive() => {
                self.console.ask_within(&prompt, limit)
            }
            Some(_) => Ok(Timed::Late),
            None => Ok(self
                .console
                .ask(&prompt)?
                .map_or(Timed::Ended, Timed::Line)),
        }
    }

    fn obey(
        &mut self,
        line: &str,
        view: &ShowView,
    ) -> Result<ControlFlow<()>> {
        let meaning = if self.answering.take() == Some(view.turn) {
            typed::read_answer(line, view)
        } else {
            typed::read(line, view, !self.session.awaits_buzz())
        };
        match meaning {
            Meaning::Send(sender, command) => {
                let done = self.session.handle(&self.app, sender, command);
                self.report(done)?;
            }
            Meaning::RematchFrom(list) => {
                let begun = self.session.rematch_from(&self.app, &list);
                self.report(begun)?;
            }
            Meaning::Answer => self.answering = Some(view.turn),
            Meaning::Say(text) => self.console.say(text)?,
            Meaning::Board => self.console.say(narrator::described(view))?,
            Meaning::Nothing => {}
            Meaning::Quit => return self.leave(),
        }
        Ok(Continue(()))
    }

    /// Says why a command was refused, if it was.
    fn report(&mut self, outcome: blanks_app::Result<()>) -> Result<()> {
        let Err(refusal) = outcome else { return Ok(()) };
        self.console.say(refusal)?;
        if self.session.phrases_lacking() > 0 {
            self.console.say(HOW_TO_BORROW)?;
        }
        Ok(())
    }

    fn leave(&mut self) -> Result<ControlFlow<()>> {
        if self.session.leave(&self.app) {
            self.console.say(
                "The show is saved. Go on with: blanks show --continue",
            )?;
        }
        Ok(Break(()))
    }
}
