//! What a sitting is to be, and where each of its secrets comes from.

use blanks_core::alphabet::Alphabet;
use blanks_core::dealer::{Clues, Setup, Style, draw};
use blanks_core::figure::Figure;
use blanks_core::game::Rules;
use blanks_lists::packs;
use serde::{Deserialize, Serialize};

use crate::play::Stock;
use crate::store::ListSettings;
use crate::web::app::App;
use crate::web::fault::{Fault, Reply};
use crate::web::guard::Visitor;
use crate::web::{limits, shelf};

/// The kinds of sitting.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Hangman from a list.
    #[default]
    Hangman,
    /// Phrases, with guesses counted.
    Puzzle,
    /// The one word of today.
    Daily,
    /// Hangman against the adversary.
    Evil,
    /// One secret that a friend typed.
    Challenge,
    /// Hangman for a room full of people, from a list or typed.
    Projector,
}

/// A request for a sitting. Whatever it leaves out is the list's own choice.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    mode: Mode,
    list: Option<String>,
    figure: Option<Figure>,
    misses: Option<u32>,
    clues: Clues,
    /// The key of the challenge to play.
    challenge: Option<String>,
    /// At a projector, the first secret.
    secret: Option<String>,
    /// A clue to that secret.
    clue: Option<String>,
    /// At a projector, the names of the teams.
    pub teams: Vec<String>,
}

/// What holds for every game of a sitting. This is part of the stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    /// Its kind.
    pub mode: Mode,
    /// A pack's name or a saved list's key.
    pub list: String,
    /// The rules and the look.
    pub style: Style,
    /// Whether the host began it, and so alone may see it.
    pub hosted: bool,
}

impl Request {
    /// The plan, if this visitor may have it, and any game that must be first.
    pub fn plan(
        self,
        app: &App,
        visitor: Visitor,
    ) -> Reply<(Plan, Option<Setup>)> {
        let challenge = self.challenge(app)?;
        let list = self.list(challenge.as_ref());
        if self.mode == Mode::Projector || !shelf::is_public(&list) {
            visitor.must_be_host()?;
        }
        let shelved = app.shelved(&list)?;
        let style = self.style(shelved.settings)?;
        let secret = self.secret.filter(|_| self.mode == Mode::Projector);
        let keys = &shelved.stock.keys;
        let first = secret.map(|text| typed(&text, self.clue, keys, style));
        let plan =
            Plan { mode: self.mode, list, style, hosted: visitor.is_host };
        Ok((plan, first.transpose()?.or(challenge)))
    }

    fn challenge(&self, app: &App) -> Reply<Option<Setup>> {
        if self.mode != Mode::Challenge {
            return Ok(None);
        }
        let id = self.challenge.as_deref().unwrap_or_default();
        let gone = "There is no such challenge. Please ask for a new link.";
        let setup = app.database.with(|store| store.challenge(id))?;
        setup.map(Some).ok_or_else(|| Fault::missing(gone))
    }

    fn list(&self, challenge: Option<&Setup>) -> String {
        let language = challenge.and_then(|setup| setup.spelling.language);
        let pack = match (self.mode, &self.list) {
            (Mode::Challenge, _) => language.and_then(packs::for_language),
            (Mode::Daily, _) => None,
            (_, Some(list)) => return list.clone(),
            (Mode::Puzzle, None) => Some(&packs::PHRASES),
            (_, None) => None,
        };
        pack.unwrap_or(&packs::ENGLISH).name.into()
    }

    fn style(&self, usual: ListSettings) -> Reply<Style> {
        let mut style = shelf::style(ListSettings {
            figure: self.figure.unwrap_or(usual.figure),
            misses: self.misses.unwrap_or(usual.misses),
            ..usual
        })?;
        style.clues = self.clues;
        if self.mode == Mode::Puzzle {
            style.rules = Rules::Puzzle;
        }
        Ok(style)
    }
}

impl Plan {
    /// Whether its games count in the owner's history.
    pub fn is_the_owners(&self) -> bool {
        self.hosted && self.mode != Mode::Projector
    }

    /// Whether one game may follow another.
    pub fn has_more(&self) -> bool {
        !matches!(self.mode, Mode::Daily | Mode::Challenge)
    }

    /// A game of an entry that has not been `played` lately.
    pub fn draw(&self, stock: &Stock, played: &[String]) -> Reply<Setup> {
        let pool = Vec::from_iter(0..stock.lexicon.len());
        let id = draw(&stock.lexicon, &pool, played, &mut rand::rng());
        let id =
            id.ok_or_else(|| Fault::refused("This list has no words."))?;
        let entry = stock.lexicon.entry(id);
        Ok(match self.mode {
            Mode::Evil => Setup::evil(entry, &stock.keys, self.style),
            _ => Setup::listed(entry, &stock.keys, self.style),
        })
    }
}

/// A game of a typed secret and clue.
pub fn typed(
    secret: &str,
    clue: Option<String>,
    keys: &Alphabet,
    style: Style,
) -> Reply<Setup> {
    let clue =
        limits::short_text(&clue.unwrap_or_default(), limits::CLUE, "A clue")?;
    let clue = Some(clue).filter(|clue| !clue.is_empty());
    Ok(Setup { clue, ..Setup::typed(secret, keys, style)? })
}
