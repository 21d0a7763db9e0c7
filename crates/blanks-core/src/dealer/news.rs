//! What has happened in a game, for a face to put into words.

use super::Setup;
use crate::alphabet::Letter;
use crate::board::Cell;
use crate::game::{Game, Move, Rules, Status};
use crate::secret::Secret;

/// What the last move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// This letter was guessed, and appears this many times.
    Guessed(Letter, usize),
    /// This answer was tried, and is wrong.
    WrongAnswer(String),
    /// The answer was misspelt, and its right letters stay.
    Misspelt,
    /// Its letters were right, but not what goes between them.
    Mispunctuated,
    /// It was right but for a capital, which counts.
    NoCapital,
    /// The answer was given.
    RightAnswer,
    /// The classic rules charged for a letter guessed before.
    Repeat,
    /// The classic rules charged for something that was no single letter.
    Slip,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Who came off best.
    pub finish: Finish,
    /// The answer as the board shows it, as far as it is known.
    pub answer: String,
    /// The same as its list writes it, if that gives several forms.
    pub written: Option<String>,
    /// Whether the answer has several words.
    pub is_phrase: bool,
    /// The answer as it is written, if it was spelt with a capital missing,
    /// or was lost where its capital counts.
    pub with_its_capital: Option<String>,
}

/// The ways in which a game can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    /// The player found the answer in time.
    Won,
    /// The player uncovered a phrase puzzle in this many guesses.
    Uncovered(u32),
    /// The player ran out of misses.
    Lost,
    /// The player gave up.
    GivenUp,
    /// The computer found the player's word.
    ComputerWon,
    /// The player's word beat the computer.
    ComputerLost,
    /// It seemed to, but did not fit the player's replies.
    Disproved,
}

pub(super) fn latest(game: &Game, setup: &Setup) -> Option<News> {
    Some(match game.moves().last()? {
        Move::Guess { letter, found } => News::Guessed(*letter, found.len()),
        Move::Answer { text, found } if found.is_empty() => {
            News::WrongAnswer(text.clone())
        }
        Move::Answer { .. } => News::RightAnswer,
        Move::Misspelling { text, .. } => misspelling(text, setup),
        Move::Slip { repeated: true } => News::Repeat,
        Move::Slip { .. } => News::Slip,
        Move::Support { .. }
        | Move::Hint { .. }
        | Move::Clue
        | Move::Meaning
        | Move::GiveUp => return None,
    })
}

fn misspelling(text: &str, setup: &Setup) -> News {
    if setup.wanting_a_capital(text).is_some() {
        News::NoCapital
    } else if setup.answers().iter().any(|it| setup.lettering.spells(text, it))
    {
        News::Mispunctuated
    } else {
        News::Misspelt
    }
}

/// `secret` is `None` in a reverse game.
pub(super) fn ending(
    game: &Game,
    secret: Option<&Secret>,
    setup: &Setup,
    is_disproved: bool,
) -> Option<Ending> {
    let finish = match (game.status(), secret, game.rules()) {
        (Status::Playing, ..) => return None,
        (Status::Won, None, _) => Finish::ComputerWon,
        (Status::Lost, None, _) if is_disproved => Finish::Disproved,
        (Status::Lost, None, _) => Finish::ComputerLost,
        (Status::Won, _, Rules::Puzzle) => Finish::Uncovered(game.guesses()),
        (Status::Won, ..) => Finish::Won,
        (Status::Lost, ..) if game.was_given_up() => Finish::GivenUp,
        (Status::Lost, ..) => Finish::Lost,
    };
    let board = secret.map_or_else(|| game.board().clone(), Secret::solved);
    Some(Ending {
        finish,
        answer: board.cells().iter().map(|cell| cell.text("_")).collect(),
        written: setup.written.as_deref().map(|it| setup.lettering.shown(it)),
        is_phrase: board.cells().contains(&Cell::Space),
        with_its_capital: match game.moves().last() {
            _ if setup.style.capitals && game.status() == Status::Lost => {
                setup.wanting_a_capital(
                    &setup.lettering.caseless(&setup.secret),
                )
            }
            Some(
                Move::Answer { text, .. } | Move::Misspelling { text, .. },
            ) => setup.wanting_a_capital(text),
            _ => None,
        },
    })
}
