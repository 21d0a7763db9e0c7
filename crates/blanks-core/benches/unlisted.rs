//! Wins on words held out of a list, beside guessing by letter frequency.
//!
//! `cargo bench -p blanks-core --bench unlisted -- LIST GAMES`

mod setup;

use std::collections::HashMap;
use std::io::{Error, Result, Write};
use std::sync::Arc;
use std::time::Instant;

use blanks_core::alphabet::Letter;
use blanks_core::board::Board;
use blanks_core::lexicon::{Code, Entry, Lexicon};
use blanks_core::secret::Secret;
use blanks_core::solver::unlisted::Model;
use blanks_core::solver::{Cancel, Solver};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

/// The miss that loses.
const LIVES: usize = 6;

/// Chooses the guess for a board.
type Guesser<'a> = &'a dyn Fn(&Board) -> Option<Letter>;

fn main() -> Result<()> {
    let games = setup::argument(1).map_or(Ok(2000), |games| games.parse());
    let (known, secrets) =
        deal(&*setup::list()?, games.map_err(Error::other)?);
    let (solver, model) = (Solver::new(known.clone()), Model::learn(known));
    let ahead = |board: &Board| {
        let lives = (LIVES - board.missed().len()) as u32;
        Some(model.best_guess(board, Some(lives), &Cancel::default())?.0)
    };
    let guessers: [(_, Guesser<'_>); 3] = [
        ("Letter frequency", &|board| most_frequent(&solver, board)),
        ("Likeliest letter", &|b| Some(model.letter_chances(b).first()?.0)),
        ("Looking ahead", &ahead),
    ];
    for (name, guesser) in guessers {
        let (start, games) = (Instant::now(), secrets.len());
        let (won, time) = (wins(&secrets, guesser), start.elapsed());
        writeln!(
            std::io::stdout(),
            "{name:<17} {won} of {games} in {time:.1?}"
        )?;
    }
    Ok(())
}

/// Nine tenths of a list, and up to `games` secrets from the other tenth.
fn deal(list: &Lexicon, games: usize) -> (Arc<Lexicon>, Vec<Secret>) {
    let mut entries: Vec<_> = list.entries().collect();
    entries.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
    let (held, known) = entries.split_at(entries.len() / 10);
    let known = Lexicon::of(list.lettering(), known.iter().map(|e| e.text()));
    (Arc::new(known), held.iter().take(games).map(|e| e.secret()).collect())
}

/// Plays every secret. Boards that look alike share one guess.
fn wins(secrets: &[Secret], guesser: Guesser<'_>) -> usize {
    let mut guesses = HashMap::new();
    let is_won = |secret: &&Secret| {
        let mut board = secret.opening();
        while !board.is_solved() && board.missed().len() < LIVES {
            let guess =
                guesses.entry(board.clone()).or_insert_with_key(guesser);
            let Some(letter) = *guess else { break };
            board.record(letter, &secret.find(letter));
        }
        board.is_solved()
    };
    secrets.iter().filter(is_won).count()
}

/// The letter in the most matches, or with none, in the most of a sample.
fn most_frequent(solver: &Solver, board: &Board) -> Option<Letter> {
    let list = solver.lexicon();
    let words: Vec<Entry<'_>> = match &solver.matches(board)[..] {
        [] => list.entries().take(1000).collect(),
        matches => matches.iter().map(|&id| list.entry(id)).collect(),
    };
    let holders = |&(index, _): &(u8, _)| {
        let code = Code::of_letter(index);
        words.iter().filter(|word| word.codes().contains(&code)).count()
    };
    let letters = (0..).zip(list.alphabet().letters().iter().copied());
    let untried = letters.filter(|&(_, letter)| !board.has_tried(letter));
    untried.max_by_key(holders).map(|(_, letter)| letter)
}
