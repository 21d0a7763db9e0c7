//! What a show is waiting for.

use super::{Money, Plan, Stage};

/// A stage, with the figures that its title gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// An opening toss-up, for this much.
    TossUp(Money),
    /// A main round.
    Round {
        /// Which it is, counting from 1.
        number: usize,
        /// How many there are.
        rounds: usize,
    },
    /// The round with this number, once the final spin has made it the last.
    FinalRound(usize),
    /// A toss-up among tied leaders.
    TieBreak,
    /// The leader's round.
    Bonus,
}

/// What the room is told while it waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// There is a winner.
    Over,
    /// Play is frozen.
    Paused,
    /// This part is next.
    ComingUp(Part),
    /// A toss-up is open.
    Buzz,
    /// It is up to this seat.
    Seat(usize, Ask),
}

/// What is wanted of a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// To draw the bonus round's envelope.
    Envelope,
    /// A computer's move.
    Thought,
    /// A choice between solving and whichever of these are open.
    Choice {
        /// Whether it may spin.
        spin: bool,
        /// The price of a vowel, if it may have one.
        vowel: Option<Money>,
    },
    /// A consonant, worth this much.
    Consonant(Money),
    /// Any letter, where a consonant is worth this much.
    Letter(Money),
    /// The bonus round's letters.
    Picks(Picks),
    /// Any number of answers, in the bonus round.
    Guesses,
    /// The answer, after a buzz.
    Answer,
}

/// The letters still to be picked in the bonus round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picks {
    /// How many consonants.
    pub consonants: usize,
    /// How many vowels.
    pub vowels: usize,
}

impl Stage {
    /// The figures of its title, in a show of this plan.
    pub fn part(self, plan: &Plan) -> Part {
        match self {
            Self::TossUp(index) => Part::TossUp(plan.settings.toss_ups[index]),
            Self::Round(index) => {
                Part::Round { number: index + 1, rounds: plan.rounds }
            }
            Self::TieBreak(_) => Part::TieBreak,
            Self::Bonus => Part::Bonus,
        }
    }
}
