//! The solver's advice in words.

use blanks_core::alphabet::Letter;
use blanks_core::solver::{Advice, Grounds, Outlook, Rank, Reason, Share};

use super::Message;

/// The letter to try, and why.
pub fn hint(advice: Advice) -> Message {
    let letter = advice.letter;
    match advice.reason {
        Some(why) => message!("hint", letter, reason = reason(letter, why)),
        None => message!("hint-bare", letter),
    }
}

/// The computer's guess in a reverse game.
pub fn computers_guess(advice: Advice) -> Message {
    message!("reverse-guess", letter = advice.letter)
}

/// One or two sentences on why a letter is the best guess.
pub fn reason(letter: Letter, reason: Reason) -> Message {
    match reason {
        Reason::OnlyAnswer => message!("reason-only", letter),
        Reason::NothingLikely => message!("reason-nothing-likely", letter),
        Reason::Counted(held, None) => share(letter, held),
        Reason::Counted(held, Some(ahead)) => message!(
            "two-sentences",
            first = share(letter, held),
            second = outlook(ahead),
        ),
        Reason::Estimated(grounds, percent) => {
            let grounds = match grounds {
                Grounds::Blend => "blend",
                Grounds::Spelling => "spelling",
                Grounds::ListSpelling => "list",
                Grounds::Phrases => "phrases",
            };
            message!("reason-estimated", grounds, letter, percent)
        }
    }
}

fn share(letter: Letter, Share { holders, matches, rank }: Share) -> Message {
    match rank {
        _ if holders == matches => message!("reason-in-all", letter),
        Rank::First => message!("reason-in-most", letter, holders, matches),
        Rank::Joint => message!("reason-in-as-many", letter, holders, matches),
        Rank::Behind(commoner) => {
            message!("reason-in-fewer", letter, holders, matches, commoner)
        }
    }
}

fn outlook(outlook: Outlook) -> Message {
    match outlook {
        Outlook::Wins(100) => message!("outlook-sure"),
        Outlook::Wins(percent) => message!("outlook-wins", percent),
        Outlook::Dodged => message!("outlook-dodged"),
        Outlook::NoMisses => message!("outlook-no-misses"),
        Outlook::Misses(0) => message!("outlook-few-misses"),
        Outlook::Misses(all) => {
            message!("outlook-misses", whole = all / 10, tenths = all % 10)
        }
    }
}
