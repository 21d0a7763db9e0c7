//! Reading version 1's progress, which goes by each word's place in one
//! sealed list.

use blanks_core::dealer::Setup;
use blanks_core::game::Move;
use serde::Deserialize;

use super::fingerprint;
use super::progress::{Played, Progress, key_of};

#[derive(Deserialize)]
pub(super) struct OldProgress {
    /// The fingerprint of its sealed list.
    of: String,
    /// The word of each earlier game.
    words: Vec<usize>,
    /// Whether each of those was won.
    won: Vec<bool>,
    /// Whether each was misspelt on the way. It ends at the last that was.
    #[serde(default)]
    misspelt: Vec<bool>,
    /// Wrong answers, each with its game's place in `words`.
    #[serde(default)]
    typed: Vec<(usize, String)>,
    turns: usize,
    playing: Option<(usize, Vec<Move>)>,
}

impl OldProgress {
    /// The same progress, which is none if it is of another list.
    pub fn migrated(self, list: &str, words: &[Setup]) -> Option<Progress> {
        let mut progress = Progress::default();
        if self.of != fingerprint(list) {
            return Some(progress);
        }
        for (game, (&word, &won)) in
            self.words.iter().zip(&self.won).enumerate()
        {
            let key = key_of(words.get(word)?);
            let known = won && self.misspelt.get(game) != Some(&true);
            let first = Played {
                key,
                known,
                solved: false,
                typed: Vec::new(),
                cut: None,
            };
            let earlier =
                progress.words.extract_if(.., |it| it.key == key).next();
            let mut played = earlier.unwrap_or(first);
            played.solved |= won;
            let typed = self.typed.iter().filter(|it| it.0 == game);
            played.typed.extend(typed.map(|it| it.1.clone()));
            progress.words.push(played);
        }
        progress.turns = self.turns;
        progress.playing = self
            .playing
            .and_then(|(word, moves)| Some((key_of(words.get(word)?), moves)));
        Some(progress)
    }
}
