//! What can be done in a show, and why something cannot.

use serde::{Deserialize, Serialize};

use super::{Money, Picks, Puzzle};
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
    /// The host begins the part on the board again, with this puzzle.
    /// A round loses its final spin.
    Replace(Puzzle),
    /// The same for the last round, whose final spin stands.
    ReplaceFinal(Puzzle),
    /// The host changes the puzzle that is to come next for this one.
    Substitute(Puzzle),
    /// The same players begin another show, with these puzzles.
    Rematch(Vec<Puzzle>),
}

/// Why a command changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It makes no sense at this point.
    NotNow,
    /// It came from another seat than the one named here.
    NotYourTurn(String),
    /// A seat sent one of the host's commands.
    HostOnly,
    /// The seat named here may not buzz.
    LockedOut(String),
    /// A seat tried to play during a pause.
    Paused,
    /// The show has a winner.
    Over,
    /// There is no such seat.
    NoSuchSeat,
    /// The text was not one letter.
    NotALetter,
    /// The letter has no key.
    NoSuchKey(Letter),
    /// A consonant was called before a spin.
    SpinFirst,
    /// Something other than a consonant followed a spin.
    ConsonantNeeded,
    /// An answer came before a letter, after the final spin.
    LetterFirst,
    /// Every consonant is on the board.
    OnlyVowels,
    /// Every vowel is on the board, or the alphabet has none.
    NoVowels,
    /// The seat has less than this price.
    CannotAfford(Money),
    /// The letter was given or picked already in the bonus round.
    AlreadyPicked(Letter),
    /// The picks are not those still wanted, which are these.
    WrongPicks(Picks),
    /// An answer had no letters.
    EmptyAnswer,
    /// An answer's digits are not those on the board.
    WrongNumber,
    /// An answer was longer than any could be.
    LongAnswer,
    /// A corrected score is beyond any that could be meant.
    TooLarge,
    /// No person has done anything yet.
    NothingToUndo,
    /// A typed phrase has no letters, or letters with no key.
    Unplayable,
    /// No unused phrase is left to replace a puzzle.
    NoPhraseLeft,
    /// No unused phrase has this category.
    NoneOfCategory(String),
    /// A rematch needs this many more phrases than are left.
    TooFewPhrases(usize),
}
