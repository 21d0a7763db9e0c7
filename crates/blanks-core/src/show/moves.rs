//! What can be done in a show, and why something cannot.

use serde::{Deserialize, Serialize};

use super::Money;
use crate::alphabet::Letter;

/// One step of a show, with whatever chance decided. A move that names no
/// seat is made by, or for, the seat whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Puts up the next puzzle.
    Next,
    /// Spins the wheel, which stops at the wedge with this index.
    Spin(usize),
    /// Calls a consonant, or buys a vowel.
    Call(Letter),
    /// Gives a typed answer.
    Solve(String),
    /// The host rules a spoken answer right or wrong.
    Judge(bool),
    /// Gives up the turn.
    Pass,
    /// The time for a decision runs out.
    TimeUp,
    /// Turns the toss-up's cell at this place.
    Reveal(usize),
    /// This seat buzzes.
    Buzz(usize),
    /// The host makes the final spin, which stops at this wedge.
    FinalSpin(usize),
    /// Seals the prize with this index in the bonus round's envelope.
    Seal(usize),
    /// Picks letters in the bonus round.
    Pick(Vec<Letter>),
    /// This seat wins a tie by lot, since no puzzle is left to break it.
    Lot(usize),
    /// The host sets what a seat has banked.
    Correct {
        /// Whose score it is.
        seat: usize,
        /// What it should be.
        total: Money,
    },
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It makes no sense at this point.
    #[error("That cannot be done just now.")]
    NotNow,
    /// It came from another seat than the one named here.
    #[error("Please wait: it is {0}'s turn.")]
    NotYourTurn(String),
    /// A seat sent one of the host's commands.
    #[error("Only the host can do that.")]
    HostOnly,
    /// The seat named here may not buzz.
    #[error("{0} is out of this toss-up.")]
    LockedOut(String),
    /// A seat tried to play during a pause.
    #[error("The show is paused.")]
    Paused,
    /// The show has a winner.
    #[error("The show is over.")]
    Over,
    /// There is no such seat.
    #[error("There is no such player.")]
    NoSuchSeat,
    /// The text was not one letter.
    #[error("Please choose a single letter.")]
    NotALetter,
    /// The letter has no key.
    #[error("{0} is not in this show's alphabet.")]
    NoSuchKey(Letter),
    /// A consonant was called before a spin.
    #[error("Please spin before you call a consonant.")]
    SpinFirst,
    /// Something other than a consonant followed a spin.
    #[error("You have spun, so please call a consonant.")]
    ConsonantNeeded,
    /// An answer came before a letter, after the final spin.
    #[error("Please call a letter first.")]
    LetterFirst,
    /// Every consonant is on the board.
    #[error("Only vowels remain, so there is nothing to spin for.")]
    OnlyVowels,
    /// Every vowel is on the board, or the alphabet has none.
    #[error("There are no vowels left to buy.")]
    NoVowels,
    /// The seat has less than this price.
    #[error(
        "A vowel costs {} of this round's money.",
        crate::wording::grouped(*.0)
    )]
    CannotAfford(Money),
    /// The letter was given or picked already in the bonus round.
    #[error("You have {0} already. Please pick another letter.")]
    AlreadyPicked(Letter),
    /// The picks are not those still wanted, which are described here.
    #[error("Please pick {0}.")]
    WrongPicks(String),
    /// An answer had no letters.
    #[error("Please give the whole answer.")]
    EmptyAnswer,
    /// A corrected score is beyond any that could be meant.
    #[error("That score is too large.")]
    TooLarge,
    /// No person has done anything yet.
    #[error("There is nothing to undo.")]
    NothingToUndo,
}
