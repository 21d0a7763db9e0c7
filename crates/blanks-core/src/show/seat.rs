//! Who is playing.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::alphabet::{Lettering, clean, width};

/// The most terminal columns that a name may fill.
const MAX_NAME_WIDTH: usize = 20;

/// How well a computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Calls common letters, and solves late.
    Easy,
    /// Reads the board some of the time.
    Medium,
    /// Reads the board, and plays for money.
    Hard,
}

/// A person, a team or a computer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// What the show calls them.
    pub name: String,
    /// How well they play, if they are a computer.
    pub computer: Option<Level>,
}

/// Why these players cannot take their seats.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSeats {
    /// There are too few or too many.
    #[error("a show needs 2 to 6 players, such as Red,Blue,bot:hard")]
    Count,
    /// A name is empty or too long.
    #[error("each player needs a name of 1 to {MAX_NAME_WIDTH} characters")]
    Name,
    /// Two people have one name.
    #[error("two players are called {0}; give each a different name")]
    Twins(String),
    /// A computer's level is unknown.
    #[error("there is no {0}; use bot:easy, bot:medium or bot:hard")]
    Level(String),
}

impl FromStr for Seat {
    type Err = BadSeats;

    /// Reads a name, or `bot:easy`, `bot:medium` or `bot:hard`. After
    /// `person:`, anything is a name.
    fn from_str(text: &str) -> Result<Self, BadSeats> {
        let text = clean(text);
        let (name, computer) = match &*Lettering::default().caseless(&text) {
            "bot:easy" => ("Easy Bot", Some(Level::Easy)),
            "bot:medium" | "bot" => ("Medium Bot", Some(Level::Medium)),
            "bot:hard" => ("Hard Bot", Some(Level::Hard)),
            other if other.starts_with("bot:") => {
                return Err(BadSeats::Level(text.to_string()));
            }
            _ => (text.strip_prefix("person:").unwrap_or(&text).trim(), None),
        };
        if !(1..=MAX_NAME_WIDTH).contains(&width(name)) {
            return Err(BadSeats::Name);
        }
        Ok(Self { name: name.to_owned(), computer })
    }
}

/// Two to six seats with different names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Seat>")]
pub struct Seats(Vec<Seat>);

impl TryFrom<Vec<Seat>> for Seats {
    type Error = BadSeats;

    /// Seats the players in order. Computers of one level are numbered.
    fn try_from(players: Vec<Seat>) -> Result<Self, BadSeats> {
        if !(2..=6).contains(&players.len()) {
            return Err(BadSeats::Count);
        }
        let mut seats = Self(Vec::new());
        for Seat { name: wanted, computer } in players {
            let numbered = (2..=6).map(|n| format!("{wanted} {n}"));
            let name = [wanted.clone()]
                .into_iter()
                .chain(numbered.filter(|_| computer.is_some()))
                .find(|name| !seats.has(name))
                .ok_or_else(|| BadSeats::Twins(wanted.clone()))?;
            seats.0.push(Seat { name, computer });
        }
        Ok(seats)
    }
}

impl FromStr for Seats {
    type Err = BadSeats;

    /// Reads players with commas between them: `Red,Blue,bot:hard`.
    fn from_str(text: &str) -> Result<Self, BadSeats> {
        let players = text.split(',').map(str::parse);
        players.collect::<Result<Vec<Seat>, _>>()?.try_into()
    }
}

impl Seats {
    fn has(&self, name: &str) -> bool {
        let plain = Lettering::default();
        self.iter().any(|s| plain.caseless(&s.name) == plain.caseless(name))
    }
}

impl std::ops::Deref for Seats {
    type Target = [Seat];

    fn deref(&self) -> &[Seat] {
        &self.0
    }
}
