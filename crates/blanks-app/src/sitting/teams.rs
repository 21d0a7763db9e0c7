//! Teams that take turns at a projector.
//!
//! A team has one guess a turn. It scores a point for each letter that the
//! guess uncovers, and a bonus if that finishes the word.

use blanks_core::dealer::GameRecord;
use blanks_core::game::Status;

use crate::records::{Team, Teams};
use crate::words::Catalogue;
use crate::{Error, Result, fields, limits};

const BONUS: usize = 3;

impl Teams {
    /// Teams of these names, with the first to play.
    pub(super) fn named(names: &[String]) -> Result<Self> {
        let mut teams = Vec::new();
        for name in names {
            let name = fields::short_text("teams", name, limits::NICKNAME)?;
            teams.push(Team { name, score: 0, to_play: teams.is_empty() });
        }
        if teams.len() > limits::TEAMS {
            return Err(Error::Refused(message!(
                "too-many-teams",
                most = limits::TEAMS
            )));
        }
        Ok(Self(teams))
    }

    /// How these teams stand after a game's moves.
    pub(crate) fn after(&self, record: Option<&GameRecord>) -> Self {
        let mut teams = self.0.clone();
        let up = teams.iter().position(|team| team.to_play);
        let game = up.and_then(|_| record?.replay().ok());
        let Some((mut up, game)) = up.zip(game) else { return Self(teams) };
        let mut guesses =
            game.moves().iter().filter(|it| it.is_guess()).peekable();
        while let Some(guess) = guesses.next() {
            let wins =
                guesses.peek().is_none() && game.status() == Status::Won;
            teams[up].score += guess.found().len() + usize::from(wins) * BONUS;
            teams[up].to_play = false;
            up = (up + 1) % teams.len();
            teams[up].to_play = true;
        }
        Self(teams)
    }

    /// The scores, for a screen reader.
    pub(super) fn spoken(&self, words: &Catalogue) -> String {
        let say = |Team { name, score, to_play }: &Team| {
            words.say(message!("team-standing", name, score, up = *to_play))
        };
        Vec::from_iter(self.0.iter().map(say)).join(" ")
    }
}

#[cfg(test)]
mod tests {
    use blanks_core::alphabet::{Alphabet, Lettering};
    use blanks_core::dealer::{Command, Dealer, Setup, Style};

    use super::*;

    #[test]
    fn teams_alternate_and_score_their_letters_and_the_finish() {
        let keys = Alphabet::new(Lettering::default(), []);
        let setup = Setup::typed("banana", &keys, Style::default()).unwrap();
        let mut dealer = Dealer::new(setup, None).unwrap();
        for guess in ["a", "z", "n", "banana"] {
            dealer.send_and_wait(Command::Type(guess.into())).unwrap();
        }
        let teams = Teams::named(&["Red", "Blue"].map(String::from));
        let Teams(after) = teams.unwrap().after(Some(&dealer.record()));
        let standing: Vec<_> =
            after.iter().map(|it| (it.score, it.to_play)).collect();
        assert_eq!(standing, [(3 + 2, true), (1 + BONUS, false)]);
    }
}
