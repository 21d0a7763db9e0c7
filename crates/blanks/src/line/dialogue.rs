//! The one loop of line mode: deal, play, ask about another game.

use std::fmt::Display;
use std::sync::Arc;

use anyhow::Result;
use blanks_app::sitting::{Gap, Need, Onward, Sitting, Source};
use blanks_app::words::english;
use blanks_app::{App, Error};
use blanks_core::alphabet::Language;
use blanks_core::dealer::{Command, Finish, View};
use blanks_core::game::{Rules, Status};

use super::{Console, Look, screen};
use crate::output::notice;
use crate::reports::calendar;

/// Plays until the player declines another game or the input ends.
pub fn play(app: Arc<App>, sitting: Sitting, look: Look) -> Result<()> {
    let console = Console::new(Arc::clone(&app));
    let mut dialogue = Dialogue { app, sitting, console, look };
    let mut first = true;
    while let Some(view) = dialogue.deal()? {
        if std::mem::take(&mut first) {
            dialogue.say_all(screen::welcome(&view))?;
        }
        if !(dialogue.play(view)? && dialogue.again()?) {
            break;
        }
        dialogue.sitting.next(&dialogue.app)?;
    }
    let run = dialogue.view().and_then(|view| view.run);
    if run.is_some_and(|it| it.1.solved > 0)
        && dialogue.sitting.choices().counts
    {
        notice("Your run is kept. The same command goes on with it.");
    }
    Ok(())
}

struct Dialogue {
    app: Arc<App>,
    sitting: Sitting,
    console: Console,
    look: Look,
}

impl Dialogue {
    /// Asks for whatever a game needs, and gives its first view.
    fn deal(&mut self) -> Result<Option<View>> {
        self.warn();
        while let Some(gap) = self.sitting.gap().cloned() {
            let typed = match gap {
                Gap::Asking(need) => self.ask_for(need)?,
                Gap::Nothing(why) => self.console.say(why).map(|()| None)?,
            };
            let Some(text) = typed else { return Ok(None) };
            let answered = self.sitting.answer(&self.app, &text, None);
            self.say_all(answered.err())?;
        }
        if let Some(job) = self.sitting.opening() {
            self.sitting.send(&self.app, job.run())?;
        }
        self.say_all(self.sitting.fallback(Language::ENGLISH))?;
        Ok(self.view())
    }

    /// A specified dialogue has no place for par.
    fn view(&self) -> Option<View> {
        let mut view = self.sitting.game()?;
        view.score.take_if(|_| self.is_one_off());
        Some(view)
    }

    fn ask_for(&mut self, need: Need) -> Result<Option<String>> {
        let prompt = format!("{} ", english(need));
        match need {
            Need::Phrase => self.console.ask_and_wipe(&prompt),
            Need::Secret => self.console.ask_unseen(&prompt),
            Need::Shape => self.console.ask(&prompt),
        }
    }

    /// Plays one game. Says whether it reached its end.
    fn play(&mut self, mut view: View) -> Result<bool> {
        self.show(&view, true)?;
        while view.status == Status::Playing {
            let Some(typed) = self.ask_move(&view)? else { return Ok(false) };
            if let Some(after) = self.send(Command::Type(typed))? {
                view = self.report(&view, after)?;
            }
        }
        self.close_the_day()?;
        if view.wants_name() { self.ask_word() } else { Ok(true) }
    }

    /// Gives a daily game's result, and the calendar once the day is done.
    fn close_the_day(&mut self) -> Result<()> {
        let Some(result) = self.sitting.share(&self.app) else {
            return Ok(());
        };
        self.console.say(format!("\n{result}\n"))?;
        if self.sitting.onward(&self.app) == Onward::Again {
            let diary = self.app.history().diary;
            self.say_all(calendar::lines(&diary, self.app.today()))?;
        }
        Ok(())
    }

    /// Gives the view after a command, or says why it was refused.
    fn send(&mut self, command: Command) -> Result<Option<View>> {
        match self.sitting.send_and_wait(&self.app, command) {
            Ok(()) => Ok(self.view()),
            Err(moved @ Error::Stale(_)) => {
                self.console.say(moved).map(|()| self.view())
            }
            Err(refusal) => self.console.say(refusal).map(|()| None),
        }
    }

    fn ask_move(&mut self, view: &View) -> Result<Option<String>> {
        match view.rules {
            Rules::Classic => self.console.ask_bare(&screen::prompt(view)),
            _ => self.console.ask(&screen::prompt(view)),
        }
    }

    /// Shows what a command changed, and hands the new view back.
    fn report(&mut self, before: &View, view: View) -> Result<View> {
        let stand = |it: &View| (it.guesses, it.misses, it.status, it.run);
        if stand(&view) == stand(before) {
            self.warn();
            self.say_all(screen::aside(before, &view))?;
        } else {
            self.show(&view, false)?;
        }
        Ok(view)
    }

    fn show(&mut self, view: &View, is_new: bool) -> Result<()> {
        self.warn();
        if let Some((mirror, drawing)) =
            self.look.mirror.as_ref().zip(view.drawing)
        {
            mirror(drawing, is_new);
        }
        self.say_all(screen::position(view, &self.look))
    }

    /// After the computer loses, asks for the word and checks the replies.
    /// Says whether the player is still there.
    fn ask_word(&mut self) -> Result<bool> {
        loop {
            let Some(word) = self.console.ask("What was it? ")? else {
                return Ok(false);
            };
            if word.trim().is_empty() {
                return Ok(true);
            }
            let Some(view) = self.send(Command::Name(word))? else { continue };
            self.say_all(view.named.as_ref().map(english))?;
            let lost = view.ending.filter(|it| it.finish == Finish::Disproved);
            self.say_all(lost.as_ref().map(english))?;
            return Ok(true);
        }
    }

    /// Asks whether to play again, giving the review if it is asked for.
    fn again(&mut self) -> Result<bool> {
        if self.is_one_off() {
            return Ok(false);
        }
        let onward = self.sitting.onward(&self.app);
        loop {
            let reply = self.console.ask(&screen::onward(onward))?;
            match &*reply.unwrap_or("n".into()).trim().to_ascii_lowercase() {
                "y" | "yes" => return Ok(true),
                "" if onward == Onward::NextWord => return Ok(true),
                "n" | "no" | "q" | "quit" => return Ok(false),
                "r" | "review" => self.review()?,
                _ => {
                    self.console.say("Please answer y for yes or n for no.")?
                }
            }
        }
    }

    /// Two of the specified dialogues end after one game.
    fn is_one_off(&self) -> bool {
        let choices = self.sitting.choices();
        matches!(
            (choices.style.rules, &choices.source),
            (Rules::Classic, _) | (Rules::Puzzle, Source::Friend)
        )
    }

    fn review(&mut self) -> Result<()> {
        let verdicts = self.send(Command::Review)?.and_then(|it| it.review);
        self.say_all(verdicts.iter().flat_map(|it| screen::review(it)))
    }

    fn warn(&self) {
        self.app.take_notices().into_iter().for_each(notice);
    }

    fn say_all(
        &mut self,
        lines: impl IntoIterator<Item = impl Display>,
    ) -> Result<()> {
        lines.into_iter().try_for_each(|line| self.console.say(line))
    }
}
