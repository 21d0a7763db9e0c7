//! Starts a sitting in the face that suits the terminal and the options.

use std::sync::Arc;

use anyhow::Result;
use blanks_app::App;
use blanks_app::records::SavedGame;
use blanks_app::sitting::{Choices, Sitting};
use blanks_core::game::Rules;

use super::list::{Fallback, ListArgs};
use super::{HangmanArgs, WheelArgs, is_full_screen, with_app};
use crate::line::{self, Look};
use crate::output::notice;
use crate::{tui, window};

/// The options of `blanks` with no command.
#[derive(clap::Args)]
pub struct StartArgs {
    /// Play Hangman a line at a time, even on a terminal
    #[arg(long)]
    plain: bool,
    /// Go on with the last unfinished game
    #[arg(long = "continue")]
    resume: bool,
}

/// The face that the options ask for.
#[derive(Default)]
pub struct Face {
    /// Line mode, even on a terminal.
    pub plain: bool,
    /// The figure in words.
    pub describe: bool,
    /// The figure in a desktop window of this size too.
    pub window: Option<u32>,
}

/// `blanks`.
pub fn start(args: &StartArgs) -> Result<()> {
    if is_full_screen(args.plain) && !args.resume {
        return match with_app(true, tui::menu)? {
            tui::Exit::Done => Ok(()),
            tui::Exit::Browser => super::serve::open(),
        };
    }
    with_app(true, |app| {
        let face = Face { plain: args.plain, ..Face::default() };
        face.play(&app, || {
            match args.resume.then(|| unfinished(&app, None)).flatten() {
                Some(saved) => Ok(Sitting::resume(&app, saved)?),
                None => {
                    let list =
                        ListArgs::default().load(Fallback::Words)?.ready();
                    Ok(Sitting::begin(&app, Choices::default(), list)?)
                }
            }
        })
    })
}

/// `blanks hangman`.
pub fn hangman(args: &HangmanArgs) -> Result<()> {
    args.check()?;
    with_app(args.counts(), |app| {
        args.face().play(&app, || args.sitting(&app))
    })
}

/// `blanks wheel`.
pub fn wheel(args: &WheelArgs) -> Result<()> {
    with_app(args.counts(), |app| {
        args.face().play(&app, || args.sitting(&app))
    })
}

/// The latest unfinished game that is like these rules, or of any kind. If
/// there is none, it says so.
pub fn unfinished(app: &App, like: Option<Rules>) -> Option<SavedGame> {
    let is_puzzle = |rules| rules == Rules::Puzzle;
    let saved = app.unfinished_game(|saved| {
        let rules = saved.record.setup.style.rules;
        like.is_none_or(|like| is_puzzle(like) == is_puzzle(rules))
    });
    if saved.is_none() {
        notice("There is no game to continue, so here is a new one.");
    }
    saved
}

impl Face {
    fn play(
        &self,
        app: &Arc<App>,
        begin: impl FnOnce() -> Result<Sitting>,
    ) -> Result<()> {
        let (app, describe) = (Arc::clone(app), self.describe);
        if is_full_screen(self.plain || describe || self.window.is_some()) {
            return tui::play(app, begin);
        }
        let sitting = begin()?;
        let run =
            move |mirror| line::play(app, sitting, Look { describe, mirror });
        let Some(size) = self.window else { return run(None) };
        window::beside(size, |window| {
            run(Some(Box::new(move |drawing, is_new| {
                if is_new {
                    window.open(drawing)
                } else {
                    window.show(drawing)
                }
            })))
        })
    }
}
