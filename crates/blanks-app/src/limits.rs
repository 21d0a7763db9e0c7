//! How large anything may be. A server adds its limits on traffic.

use blanks_core::alphabet::clean;
use jiff::SignedDuration;

use crate::{Error, Result};

/// The entries in a saved list.
pub const LIST_ENTRIES: usize = 100_000;
/// The characters in the name of a list.
pub const LIST_NAME: usize = 60;
/// The lists that one may be split into.
pub const LIST_PARTS: usize = 100;
/// The skipped lines of a file that are offered to be put back.
pub const SKIPPED_LINES: usize = 500;
/// The characters in a nickname or a team's name.
pub const NICKNAME: usize = 24;
/// The characters in a typed clue.
pub const CLUE: usize = 200;
/// The characters in a show's typed category, which may be a list's clue.
pub const SHOW_CATEGORY: usize = 2_000;
/// The shows that the history looks through, and names.
pub const PAST_SHOWS: usize = 20;
/// The rooms that are open at once.
pub const ROOMS: usize = 250;
/// The players in a room.
pub const SEATS: usize = 200;
/// The devices that may be asking for one seat at once.
pub const CLAIMS: usize = 3;
/// How long a request for a seat stands after its device last repeated it.
pub const IDLE_CLAIM: SignedDuration = SignedDuration::from_secs(30);
/// The words in a class.
pub const CLASS_WORDS: usize = 200;
/// The teams at a projector.
pub const TEAMS: usize = 6;
/// The sittings that are kept, and likewise the challenges.
pub const SITTINGS: usize = 10_000;
/// How long a room stays open with nobody playing.
pub const IDLE_ROOM: SignedDuration = SignedDuration::from_hours(24);
/// How long a sitting or a challenge is kept.
pub const IDLE_SITTING: SignedDuration = SignedDuration::from_hours(30 * 24);

/// What was typed in a field, cleaned, if it has at most `most` characters.
pub(crate) fn short_text(
    field: &str,
    text: &str,
    most: usize,
) -> Result<String> {
    let text = clean(text);
    match text.chars().count() <= most {
        true => Ok(text.into_owned()),
        false => Err(Error::Refused(message!("field-too-long", field, most))),
    }
}
