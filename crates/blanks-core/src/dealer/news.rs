//! A game's events as sentences, so that every face says the same thing.

use crate::board::Cell;
use crate::game::{Game, Move, Rules, Status};
use crate::secret::Secret;
use crate::wording::counted;

/// What the last move did.
pub(super) fn latest(game: &Game) -> Option<String> {
    Some(match game.moves().last()? {
        Move::Guess { letter, found } => match found.len() {
            0 => format!("Sorry, there is no {letter}."),
            1 => format!("Yes, {letter} appears once."),
            2 => format!("Yes, {letter} appears twice."),
            times => format!("Yes, {letter} appears {times} times."),
        },
        Move::Answer { text, found } if found.is_empty() => {
            format!("Sorry, it is not {text}.")
        }
        Move::Answer { .. } => "Yes, that is it.".into(),
        // The classic game's own wording.
        Move::Slip { repeated: true } => {
            "You already guessed this letter".into()
        }
        Move::Slip { .. } => "Please enter only a single letter".into(),
        Move::Hint { .. } | Move::Clue | Move::GiveUp => return None,
    })
}

/// How the game ended, if it has. `secret` is `None` in a reverse game.
pub(super) fn ending(game: &Game, secret: Option<&Secret>) -> Option<String> {
    let board = secret.map_or_else(|| game.board().clone(), Secret::solved);
    let text: String = board.cells().iter().map(|c| c.text("_")).collect();
    let is_phrase = board.cells().contains(&Cell::Space);
    let noun = if is_phrase { "phrase" } else { "word" };
    let stop = if text.ends_with(['.', '!', '?']) { "" } else { "." };
    let answer = format!("{noun} was {text}{stop}");
    Some(match (game.status(), secret, game.rules()) {
        (Status::Playing, ..) => return None,
        (Status::Won, None, _) => format!("I won! Your {answer}"),
        (Status::Lost, None, _) => format!("You won! Your {noun} beat me."),
        (Status::Won, _, Rules::Puzzle) => {
            let guesses = counted(game.guesses() as usize, "guess", "guesses");
            format!("Hooray! It took you {guesses}.")
        }
        (Status::Lost, ..) if game.was_given_up() => format!("The {answer}"),
        (Status::Won, ..) => format!("You won! The {answer}"),
        (Status::Lost, ..) => format!("You lost. The {answer}"),
    })
}
