//! How far a pupil has got. Sealed, it fits the 4,096 characters that
//! SCORM 1.2 keeps, so a finished game leaves only its result.

use blanks_core::game::{Move, Status};
use serde::{Deserialize, Serialize};

use crate::records::Attempt;
use crate::sitting::{Outcome, Sitting};

/// The bytes of wrong answers that are kept, with a few for each one's place.
const TYPED_BYTES: usize = 800;

/// Part of the stored format.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Progress {
    /// The fingerprint of the homework that it is of.
    pub of: String,
    /// The word of each earlier game.
    words: Vec<usize>,
    /// Whether each of those was won.
    won: Vec<bool>,
    /// Whether each was misspelt on the way. It ends at the last that was.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    misspelt: Vec<bool>,
    /// The earliest wrong answers, each with its game's place in `words`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    typed: Vec<(usize, String)>,
    /// The turns that they took in all, so that the count never goes back.
    turns: usize,
    /// The word on the screen, and the moves in it.
    playing: Option<(usize, Vec<Move>)>,
}

impl Progress {
    pub fn of(fingerprint: String, sitting: &Sitting) -> Option<Self> {
        let (now, earlier) = sitting.lesson()?.outcomes.split_last()?;
        let kept = telling(earlier);
        let is_misspelt =
            |it: &&Outcome| it.status == Status::Won && !it.is_known;
        let mut misspelt = Vec::from_iter(kept.iter().map(is_misspelt));
        misspelt.truncate(
            misspelt.iter().rposition(|&it| it).map_or(0, |it| it + 1),
        );
        Some(Self {
            of: fingerprint,
            misspelt,
            typed: earliest_typed(&kept),
            words: kept.iter().map(|it| it.word).collect(),
            won: kept.iter().map(|it| it.status == Status::Won).collect(),
            turns: earlier.iter().map(Outcome::turns).sum(),
            playing: Some((now.word, sitting.moves().to_vec())),
        })
    }

    /// The earlier games of a homework with this many words, and the latest.
    pub fn into_games(self, size: usize) -> (Vec<Outcome>, Vec<Attempt>) {
        let outcome = |(place, (&word, &won))| {
            let status = if won { Status::Won } else { Status::Lost };
            let typed = self.typed.iter().filter(|it| it.0 == place);
            Outcome {
                is_known: won && self.misspelt.get(place) != Some(&true),
                typed: typed.map(|it| it.1.clone()).collect(),
                ..Outcome::new(word, status)
            }
        };
        let games = self.words.iter().zip(&self.won).enumerate().map(outcome);
        let mut earlier = Vec::from_iter(games.filter(|it| it.word < size));
        let spare_turns = self.turns.saturating_sub(earlier.len());
        if let Some(first) = earlier.first_mut() {
            first.moves = spare_turns;
        }
        let attempt =
            |(word, moves)| Attempt { id: String::new(), word, moves };
        (earlier, self.playing.map(attempt).into_iter().collect())
    }
}

/// Each word's first game, which is scored, and its last, which says when
/// it returns. Those between them change nothing.
fn telling(games: &[Outcome]) -> Vec<&Outcome> {
    let is_telling = |&(place, game): &(usize, &Outcome)| {
        let lacks =
            |part: &[Outcome]| part.iter().all(|it| it.word != game.word);
        lacks(&games[..place]) || lacks(&games[place + 1..])
    };
    games.iter().enumerate().filter(is_telling).map(|(_, it)| it).collect()
}

fn earliest_typed(games: &[&Outcome]) -> Vec<(usize, String)> {
    let all = games.iter().enumerate().flat_map(|(place, game)| {
        game.typed.iter().map(move |text| (place, text.clone()))
    });
    let mut bytes = 0;
    let fits = |(_, text): &(usize, String)| {
        bytes += text.len() + 4;
        bytes <= TYPED_BYTES
    };
    all.take_while(fits).collect()
}
