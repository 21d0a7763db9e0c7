//! Classic Hangman's words, which are fixed to the character.

use blanks_app::words::english;
use blanks_core::alphabet::spaced;
use blanks_core::dealer::{Step, View};
use blanks_core::game::Status;

pub const WELCOME: &str = "\
Let's play hangman!  I will pick a secret word.
On each turn, you guess a letter.  If the letter is
in the secret word, I will show you where it appears.
You only get 6 incorrect guesses.  Good luck.";

/// What is said after a move, or before the first.
pub fn screen(view: &View) -> Vec<String> {
    let board = view.answer.as_ref().unwrap_or(&view.board).spaced("-");
    let mut lines = Vec::from_iter(complaint(view));
    lines.push(String::new());
    lines.extend(match view.status {
        Status::Playing => vec![
            format!("Secret word:  {board}"),
            format!("Letters guessed: {}", spaced(&view.tried)).trim().into(),
            format!(
                "You have {} wrong guesses left",
                view.misses_left.unwrap_or(0)
            ),
        ],
        Status::Won => vec![
            format!("Secret word:  {board}\n"),
            "Congratulations, you guessed the word!".into(),
            format!("And you only had {} wrong guesses", view.misses),
        ],
        Status::Lost => {
            vec!["Sorry you lost!\n".into(), format!("Secret word: {board}")]
        }
    });
    lines
}

/// The classic game remarks on a slip, and on nothing else.
fn complaint(view: &View) -> Option<String> {
    view.news
        .as_ref()
        .map(english)
        .filter(|_| view.trail.last() == Some(&Step::Slip))
}
