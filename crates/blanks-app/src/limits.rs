//! How large anything may be. A server adds its limits on traffic.

use jiff::SignedDuration;

pub use crate::records::CLASS_WORDS;

/// The bytes in a request's body.
pub const BODY: usize = 16 << 10;
/// The bytes in a visitor's diary, which is 15 years of days.
pub const DIARY_BODY: usize = 256 << 10;
/// The bytes in a pasted register, which may be a whole spreadsheet.
pub const NAMES_BODY: usize = 1 << 20;
/// The bytes in a list that the host sends.
pub const LIST_BODY: usize = 16 << 20;
/// The bytes in a backup that the host sends.
pub const BACKUP_BODY: usize = 256 << 20;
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
/// The characters in a name on a register.
pub const PUPIL_NAME: usize = 100;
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
/// The teams at a projector.
pub const TEAMS: usize = 6;
/// The host's sittings that are kept; and likewise, each by themselves,
/// everyone else's sittings and the challenges.
pub const SITTINGS: usize = 10_000;
/// How long a room stays open with nobody playing.
pub const IDLE_ROOM: SignedDuration = SignedDuration::from_hours(24);
/// How long a sitting or a challenge is kept.
pub const IDLE_SITTING: SignedDuration = SignedDuration::from_hours(30 * 24);

/// The results in one paste of messages.
pub const PASTED_RESULTS: usize = 2_000;

/// The characters in a homework's code, with its hyphens.
pub const LONGEST_CODE: usize = 70;
