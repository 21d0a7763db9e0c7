//! Everything that is fixed when a game begins, and the saved form of a game.

use serde::{Deserialize, Serialize};

use super::Leg;
use crate::alphabet::{Alphabet, Letter, Lettering, clean};
use crate::board::{Board, Detail, Found};
use crate::figure::Figure;
use crate::game::{Game, Move, Refusal, Rules};
use crate::lexicon::{Entry, answers};
use crate::secret::{BadSecret, Secret};

/// Who replies to the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keeper {
    /// A secret drawn from the list.
    List,
    /// A secret that a person typed, which may be in no list.
    Friend,
    /// The adversary, which changes its secret to dodge the guesses.
    Adversary,
    /// The player, who has a word in mind while the computer guesses.
    Player,
}

/// When a clue is shown.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Clues {
    /// From the start.
    #[default]
    Always,
    /// Once the player asks for it.
    Ask,
    /// Not at all, and no category either.
    Never,
}

/// The choices that hold for every game of a sitting.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
pub struct Style {
    /// Which game it is.
    pub rules: Rules,
    /// When clues are shown.
    pub clues: Clues,
    /// The picture that counts the misses.
    pub figure: Figure,
    /// Whether the picture starts whole and is taken away.
    pub vanish: bool,
    /// Whether a missing capital makes a spelling wrong.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub capitals: bool,
}

/// How a game begins. It holds the secret, so it is never sent to a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The rules and the look.
    #[serde(flatten)]
    pub style: Style,
    /// Who replies.
    pub keeper: Keeper,
    /// The secret. For the adversary it is one word that fits the replies so
    /// far, and for the player it is the empty board, such as `___ __`.
    pub secret: String,
    /// The secret as its list writes it, if that gives several forms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
    /// A clue to the secret.
    pub clue: Option<String>,
    /// What the secret means, if it is one of the default words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub meaning: Option<String>,
    /// The group that the secret belongs to.
    pub category: Option<String>,
    /// How the secret's letters are read.
    #[serde(rename = "spelling")]
    pub lettering: Lettering,
    /// The keys on offer, in order.
    pub keys: Vec<Letter>,
    /// In a reverse game, the word that the player named at the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named: Option<String>,
    /// Its place in a run, if it is part of one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<Leg>,
}

impl Setup {
    /// A game of a list's entry. `keys` are that list's.
    pub fn listed(entry: Entry<'_>, keys: &Alphabet, style: Style) -> Self {
        Self {
            written: entry.written_otherwise().map(str::to_owned),
            clue: entry.clue().map(str::to_owned),
            category: entry.category().map(str::to_owned),
            ..Self::bare(Keeper::List, entry.text(), keys, style)
        }
    }

    /// A game against the adversary, on a board shaped like this entry.
    pub fn evil(entry: Entry<'_>, keys: &Alphabet, style: Style) -> Self {
        Self::bare(Keeper::Adversary, entry.text(), keys, style)
    }

    /// A game of a typed secret, with `keys` widened to cover it.
    pub fn typed(
        text: &str,
        keys: &Alphabet,
        style: Style,
    ) -> Result<Self, BadSecret> {
        let secret = Secret::new(text, keys.lettering())?;
        let keys = keys.covering(&secret.letters());
        Ok(Self::bare(Keeper::Friend, secret.text(), &keys, style))
    }

    /// A game in which the computer guesses. `shape` gives the length of
    /// each word, as `5` or `3 4`, or draws the board, as `___'_`.
    pub fn reverse(
        shape: &str,
        keys: &Alphabet,
        style: Style,
    ) -> Result<Self, Refusal> {
        let board = super::reverse::empty_board(&clean(shape), keys)?;
        Ok(Self::bare(Keeper::Player, &board, keys, style))
    }

    /// Whether this game's list must have admitted more than words.
    pub fn is_phrase(&self) -> bool {
        let board = Board::literal(&self.secret, "", self.lettering);
        self.style.rules == Rules::Puzzle || board.is_phrase()
    }

    /// Whether advice must come from someone who does not know the list. So
    /// few phrases share a shape that the list would give this one away.
    pub fn hides_its_pool(&self) -> bool {
        matches!(self.keeper, Keeper::List | Keeper::Friend)
            && self.is_phrase()
    }

    /// The keys that a typed text presses.
    pub(super) fn letters(&self, text: &str) -> Vec<Letter> {
        self.lettering.letters_among(text, &self.keys)
    }

    /// The secret in each of its forms.
    pub fn answers(&self) -> Vec<String> {
        answers(&self.secret, self.written.as_deref())
    }

    /// Whether a text is the secret, in any of its forms.
    pub(super) fn is_answered_by(&self, text: &str) -> bool {
        self.answers().iter().any(|it| self.is_same(text, it))
            && !(self.style.capitals && self.wanting_a_capital(text).is_some())
    }

    /// Whether two texts are one answer, under this game's rules.
    pub(super) fn is_same(&self, text: &str, other: &str) -> bool {
        match self.style.rules {
            rules if rules.is_spelt() => self.lettering.writes(text, other),
            _ => self.lettering.spells(text, other),
        }
    }

    /// The form of the secret that a spelling would be, with its capitals.
    pub(super) fn wanting_a_capital(&self, text: &str) -> Option<String> {
        let mut forms = self.answers();
        forms.retain(|it| self.lettering.writes(text, it));
        let lacks = |it: &String| self.lettering.lacks_a_capital(text, it);
        let is_wanting =
            self.style.rules.is_spelt() && forms.iter().all(lacks);
        forms.pop().filter(|_| is_wanting)
    }

    /// A try as it is recorded: in capitals, unless its case matters.
    pub(super) fn recorded(&self, text: &str) -> String {
        if self.style.capitals || self.wanting_a_capital(text).is_some() {
            text.into()
        } else {
            self.lettering.shown(text)
        }
    }

    /// The secret, unless only the player knows it.
    pub(super) fn secret(&self) -> Result<Option<Secret>, BadSecret> {
        let keyed = |secret: Secret| secret.keyed(self.lettering, &self.keys);
        (self.keeper != Keeper::Player)
            .then(|| Secret::new(&self.secret, self.lettering).map(keyed))
            .transpose()
    }

    fn bare(
        keeper: Keeper,
        text: &str,
        keys: &Alphabet,
        style: Style,
    ) -> Self {
        Self {
            style,
            keeper,
            secret: text.to_owned(),
            written: None,
            clue: None,
            meaning: None,
            category: None,
            lettering: keys.lettering(),
            keys: keys.letters().to_vec(),
            named: None,
            run: None,
        }
    }
}

/// A game as it is saved. Everything else is derived by replaying it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    /// How it began.
    pub setup: Setup,
    /// What has happened since.
    pub moves: Vec<Move>,
}

/// A record that no game could have left.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("its moves do not fit its secret")]
pub struct Corrupt;

impl GameRecord {
    /// In a reverse game, the first letter whose reply the player's own word
    /// contradicts.
    pub fn misplaced(&self) -> Option<Letter> {
        let Setup { named, lettering, .. } = &self.setup;
        let word = Secret::new(named.as_ref()?, *lettering).ok()?;
        let places =
            |found: &[Found]| Vec::from_iter(found.iter().map(|it| it.place));
        self.moves.iter().find_map(|made| {
            let Move::Guess { letter, found } = made else { return None };
            (places(found) != places(&word.find(*letter))).then_some(*letter)
        })
    }

    /// The game that these moves lead to. Each recorded reply is trusted, so
    /// the result does not depend on what a guess would cost or find today.
    pub fn replay(&self) -> Result<Game, Corrupt> {
        let setup = &self.setup;
        let secret = setup.secret().map_err(|_| Corrupt)?;
        let opening = match &secret {
            Some(secret) => secret.opening(),
            None => Board::literal(&setup.secret, "", setup.lettering),
        };
        let detail = match setup.keeper {
            Keeper::List | Keeper::Adversary => Detail::Accents,
            Keeper::Friend => Detail::Syllables,
            Keeper::Player => Detail::Keys,
        };
        Game::replay(
            setup.style.rules,
            opening.with_detail(detail),
            &self.moves,
        )
        .ok()
        .filter(|game| secret.is_none_or(|s| s.agrees_with(game.board())))
        .ok_or(Corrupt)
    }
}

impl From<Setup> for GameRecord {
    fn from(setup: Setup) -> Self {
        Self { setup, moves: Vec::new() }
    }
}
